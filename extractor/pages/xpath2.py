"""XPath 2.0 for axioms and hand-edited rules, by elementpath, with no way to files, the network or the clock."""

from __future__ import annotations

import locale
import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import Any, TypeAlias

from extractor.pages.text import Element

XPath2: TypeAlias = Callable[[Element | None, Mapping[str, Any]], list[Any]]

_STRING_OR_VARIABLE = re.compile(r"""'[^']*'|"[^"]*"|\$(\w+)(\s+in\b)?""")
# By default elementpath compares strings by the process's locale, under which `contains` goes wrong.
_BY_CODE_POINT = "http://www.w3.org/2005/xpath-functions/collation/codepoint"
_REFUSED = {
    **dict.fromkeys(("doc", "doc-available", "collection"), "it reads files or the network"),
    **dict.fromkeys(("current-date", "current-dateTime", "current-time", "implicit-timezone"), "it reads the clock"),
    "trace": "it writes to the log",
    "to": "a range can fill the memory",
}


@lru_cache(256)
def compile_xpath2(expression: str) -> XPath2:
    """A function from a context element and variables to the result: elements, strings, numbers and the like.

    Both this and the function raise ValueError with the cause.
    """
    from elementpath import ElementPathError, XPathContext  # a fifth of a second

    try:
        parsed = _parser_class()(default_collation=_BY_CODE_POINT).parse(expression)
    except (ElementPathError, ArithmeticError, RecursionError) as error:
        raise ValueError(_cause(error)) from None

    def evaluate(element: Element | None, variables: Mapping[str, Any]) -> list[Any]:
        try:
            if element is None:
                context = XPathContext(item="", variables=dict(variables))
            else:
                item: Any = element  # elementpath reads lxml's trees, though its types do not say so
                context = XPathContext(item.getroottree(), item=item, variables=dict(variables))
            return list(parsed.select_results(context))
        except (ElementPathError, ArithmeticError, TypeError, RecursionError, locale.Error) as error:
            raise ValueError(_cause(error)) from None

    return evaluate


@lru_cache(256)
def variables_in(expression: str) -> list[str]:
    """Those that it needs to be given."""
    found = [each for each in _STRING_OR_VARIABLE.findall(expression) if each[0]]
    bound = {name for name, binding in found if binding}
    return list(dict.fromkeys(name for name, _ in found if name not in bound))


@cache
def _parser_class() -> Any:
    from elementpath import XPath2Parser

    class Parser(XPath2Parser):
        """Refuses as it reads, since elementpath evaluates what it can while it parses."""

        def expression(self, rbp: int = 0) -> Any:
            parsed = super().expression(rbp)
            for token in parsed.iter(*_REFUSED):
                raise ValueError(f"'{token.symbol}' is not allowed, since {_REFUSED[token.symbol]}")
            return parsed

    return Parser


def _cause(error: Exception) -> str:
    return "it is nested too deeply" if isinstance(error, RecursionError) else " ".join(str(error).split())

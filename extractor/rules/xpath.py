"""Compiles a rule's XPath: by lxml where it is XPath 1.0, and by elementpath where a person wrote more."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

from lxml import etree

from extractor.errors import RulesError
from extractor.pages.text import Element

Query = Callable[[Element], Any]
_TOKEN = re.compile(r"""("[^"]*"|'[^']*'|[\d.]+|\$?[^\W\d][\w.-]*(?::[^\W\d][\w.-]*)?|::|\S)(\s*)""")
_FUNCTIONS_OF_1_0 = frozenset(
    [
        "last",
        "position",
        "count",
        "id",
        "local-name",
        "namespace-uri",
        "name",
        "string",
        "concat",
        "starts-with",
        "contains",
        "substring-before",
        "substring-after",
        "substring",
        "string-length",
        "normalize-space",
        "translate",
        "boolean",
        "not",
        "true",
        "false",
        "lang",
        "number",
        "sum",
        "floor",
        "ceiling",
        "round",
        "text",
        "node",
        "comment",
        "processing-instruction",
        "and",
        "or",
        "div",
        "mod",
    ]
)
_BEFORE_AN_OPERAND = frozenset(["@", "::", "(", "[", ",", "/", "|", "+", "-", "=", "!", "<", ">"]) | {""}


@lru_cache(4096)
def compile_xpath(expression: str) -> Query:
    if (query := _compile_1_0(expression)) is not None:
        return query
    from extractor.pages.xpath2 import compile_xpath2

    try:
        evaluate = compile_xpath2(expression)
    except ValueError as error:
        raise RulesError(f"{expression!r} is no XPath: {error}") from None
    return lambda context: evaluate(context, {})


def is_xpath_1_0(expression: str) -> bool:
    return _compile_1_0(expression) is not None


def with_prefix(expression: str, prefix: str) -> str:
    """The XPath 1.0 expression with its element names in a namespace."""
    return "".join(f"{prefix}:{text}" if is_element else text for text, is_element in _names_marked(expression))


def literal(text: str) -> str:
    if "'" not in text:
        return f"'{text}'"
    if '"' not in text:
        return f'"{text}"'
    return "concat('" + text.replace("'", "', \"'\", '") + "')"


def _compile_1_0(expression: str) -> Query | None:
    tokens = [token for token, _ in _TOKEN.findall(expression)]
    for token, following in zip(tokens, [*tokens[1:], ""], strict=True):
        is_call = following == "(" and token[0].isalpha()
        if token[0] == "$" or (is_call and token not in _FUNCTIONS_OF_1_0) or (token[0].isalpha() and ":" in token):
            return None
    try:
        return etree.XPath(expression, smart_strings=False, regexp=False)
    except (etree.XPathSyntaxError, ValueError):
        return None


def _names_marked(expression: str) -> Iterator[tuple[str, bool]]:
    """Tells element names from operators, functions, axes and attributes, as section 3.7 of XPath 1.0 does."""
    tokens = _TOKEN.findall(expression)
    expects_operand, previous = True, ["", ""]
    for (token, space), (following, _) in zip(tokens, [*tokens[1:], ("", "")], strict=True):
        is_name = token[0].isalpha() or token[0] == "_"
        is_attribute = previous[1] == "@" or previous == ["attribute", "::"]
        yield token + space, is_name and expects_operand and not is_attribute and following not in ("(", "::")
        is_operator = not expects_operand and (is_name or token == "*")
        expects_operand, previous = is_operator or token in _BEFORE_AN_OPERAND, [previous[1], token]

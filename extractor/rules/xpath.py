"""Compiles a rule's XPath, for the browser's tree or for its lxml copy, and rewrites its names."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from typing import Any

import turbohtml
from lxml import etree

from extractor.errors import RulesError
from extractor.pages.text import Element

Query = Callable[[Element], Any]
_TOKEN = re.compile(r"""("[^"]*"|'[^']*'|[\d.]+|\$?[^\W\d][\w.-]*(?::[^\W\d][\w.-]*)?|::|\S)(\s*)""")
_FUNCTIONS_OF_1_0 = re.compile(
    "last|position|count|id|(local-)?name|namespace-uri|string(-length)?|concat|starts-with|contains|normalize-space|"
    "substring(-before|-after)?|translate|boolean|not|true|false|lang|number|sum|floor|ceiling|round|"
    "text|node|comment|processing-instruction|and|or|div|mod"
)
_SVG = frozenset(
    {"svg", "g", "use", "path", "circle", "ellipse", "rect", "line", "polyline", "polygon", "symbol", "defs"}
)
_SVG_STEP = re.compile(r"(?<![@\w:])\*\[name\(\)='([a-z]+)'\]")
_CLASS_STEP = re.compile(r"\[contains\(concat\(' ', normalize-space\(@class\), ' '\), ' ([\w-]+) '\)\]")
_FIRST_STEP = re.compile(
    rf"\.?//(?!html|json)([a-z][a-z\d-]*|\*(?=\[))(?:{_CLASS_STEP.pattern}|\[contains\(@class, '([\w -]+)'\)\]"
    r"|\[@(id|class|itemprop|data-[a-z-]+)='([\w -]+)'\])?"
)
_INNERMOST_PREDICATE = re.compile(r"""\[(?:[^][\'"]|'[^']*'|"[^"]*")*\]""")
_STEPS = re.compile(r"(?://?@?(?:[\w-]+::)?(?:[\w-]+(?:\(\))?|\*))*")
_BEFORE_AN_OPERAND = frozenset(["@", "::", "(", "[", ",", "/", "|", "+", "-", "=", "!", "<", ">"]) | {""}


@lru_cache(4096)
def compile_for_tree(expression: str) -> Callable[[Any], Any] | None:
    """For the browser's tree. None where the expression is not XPath 1.0. Two slow steps get quicker forms."""
    tokens = [token for token, _ in _TOKEN.findall(expression)]
    for token, following in pairwise([*tokens, ""]):
        is_later_call = following == "(" and token[0].isalpha() and not _FUNCTIONS_OF_1_0.fullmatch(token)
        if token[0] == "$" or is_later_call or (token[0].isalpha() and ":" in token):
            return None
    try:
        return turbohtml.XPath(_CLASS_STEP.sub(r"[contains(@class, '\1')]\g<0>", _SVG_STEP.sub(r"\1", expression)))
    except (ValueError, TypeError):
        return None


@lru_cache(4096)
def compile_xpath(expression: str) -> Query:
    """For the lxml copy: by lxml where it is XPath 1.0, and by elementpath where a person wrote more."""
    if is_xpath_1_0(expression):
        with suppress(etree.XPathSyntaxError, ValueError):
            return etree.XPath(expression, smart_strings=False, regexp=False)
    from extractor.pages.xpath2 import compile_xpath2

    try:
        evaluate = compile_xpath2(expression)
    except ValueError as error:
        raise RulesError(f"{expression!r} is no XPath: {error}") from None
    return lambda context: evaluate(context, {})


def split_selector(expression: str) -> tuple[str | None, str]:
    """A path's first step in CSS, which is several times as quick, and the steps that follow, if it can be so split."""
    if not (step := _FIRST_STEP.match(expression)):
        return None, ""
    rest = bare = expression[step.end() :]
    while bare != (shorter := _INNERMOST_PREDICATE.sub("", bare)):
        bare = shorter
    if rest[:1] not in "/" or not _STEPS.fullmatch(bare):
        return None, ""
    tag, word, part, name, value = step.groups()
    test = f"[class~='{word}']" if word else f"[class*='{part}']" if part else f"[{name}='{value}']" if name else ""
    return tag + test, rest


def is_xpath_1_0(expression: str) -> bool:
    return compile_for_tree(expression) is not None


def with_prefix(expression: str, prefix: str) -> str:
    """The XPath 1.0 expression with its element names in a namespace."""
    return "".join(f"{prefix}:{text}" if is_element else text for text, is_element in names_marked(expression))


def for_browsers(expression: str) -> str:
    """In a browser's console a plain name finds only the elements of HTML, and not those of a drawing."""
    names = names_marked(expression)
    return "".join(
        f"*[name()='{text.strip()}']" if is_name and text.strip() in _SVG else text for text, is_name in names
    )


def has_changed_name(expression: str) -> bool:
    """Whether it may name an element or an attribute as the lxml copy does, such as `fb_like` for `fb:like`."""
    return "_" in expression and any("_" in token and token[0] not in "'\"" for token, _ in _TOKEN.findall(expression))


def literal(text: str) -> str:
    if "'" not in text:
        return f"'{text}'"
    if '"' not in text:
        return f'"{text}"'
    return "concat('" + text.replace("'", "', \"'\", '") + "')"


def names_marked(expression: str) -> Iterator[tuple[str, bool]]:
    """Tells element names from operators, functions, axes and attributes, as section 3.7 of XPath 1.0 does."""
    tokens = _TOKEN.findall(expression)
    expects_operand, previous = True, ["", ""]
    for (token, space), (following, _) in zip(tokens, [*tokens[1:], ("", "")], strict=True):
        is_name = token[0].isalpha() or token[0] == "_"
        is_attribute = previous[1] == "@" or previous == ["attribute", "::"]
        yield token + space, is_name and expects_operand and not is_attribute and following not in ("(", "::")
        is_operator = not expects_operand and (is_name or token == "*")
        expects_operand, previous = is_operator or token in _BEFORE_AN_OPERAND, [previous[1], token]

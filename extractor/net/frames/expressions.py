"""The XPath 1.0 of prototypes, with a few functions more. None of them can read a file or reach the network."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from lxml import etree

from extractor.pages.dom import xml_safe
from extractor.pages.text import BLOCKS, UNSHOWN, Element, line_text

_LISTS = frozenset({"ul", "ol", "dl", "table"})
_BLOCKS_WITH_CONTENT = BLOCKS - {"br"}


def compiled(expression: str) -> etree.XPath:
    return etree.XPath(expression, extensions=[_FUNCTIONS], smart_strings=False, regexp=False)


def texts_of(result: Any) -> list[str]:
    """An XPath's result as the texts that are not empty."""
    if isinstance(result, list):
        return [text for each in result for text in texts_of(each)]
    if isinstance(result, bool):
        return [str(result).lower()]
    if isinstance(result, float):
        return [] if result != result else [repr(result).removesuffix(".0")]
    text = " ".join(result.split()) if isinstance(result, str) else line_text(result)
    return [text] if text else []


def _string(result: Any) -> str:
    return xml_safe(result if isinstance(result, str) else next(iter(texts_of(result)), ""))


def _line(element: Element, skipped: frozenset[str]) -> str:
    return " ".join(xml_safe(_text_without(element, skipped)).split())


def _text_without(element: Element, skipped: frozenset[str]) -> str:
    pieces = [element.text or ""]
    for child in element:
        if child.tag in skipped or child.tag in UNSHOWN:
            pieces.append(" ")
        else:
            inner = _text_without(child, skipped)
            pieces.append(f" {inner} " if child.tag in BLOCKS else inner)
        pieces.append(child.tail or "")
    return "".join(pieces)


def _split(_: Any, text: Any, separators: str) -> list[str]:
    return re.split(f"[{re.escape(separators)}]", _string(text))


_FUNCTIONS: dict[tuple[None, str], Callable[..., Any]] = {
    (None, "own-text"): lambda context: _line(context.context_node, _BLOCKS_WITH_CONTENT),
    (None, "text-outside-lists"): lambda context: _line(context.context_node, _LISTS),
    (None, "lower-case"): lambda _, text: _string(text).lower(),
    (None, "unlabel"): lambda _, text: _string(text).rstrip(":： "),
    (None, "choose"): lambda _, condition, then, otherwise: _string(then if condition else otherwise),
    (None, "split"): _split,
}

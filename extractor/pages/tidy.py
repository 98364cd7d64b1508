"""A page as well-formed XHTML, through Tidy.

Left to itself Tidy drops custom and empty elements, splits an inline element that holds blocks, and rewrites
attributes. So it is given the page's outline, in which each element is a numbered stand-in that it leaves alone, and
the real names and attributes are put back into what it returns.
"""

from __future__ import annotations

import logging
from copy import deepcopy
from functools import cache
from html import escape
from typing import Any

from lxml import etree

from extractor.pages.dom import parse
from extractor.pages.page import Page
from extractor.pages.text import BLOCKS, UNSHOWN, Element

XHTML = "http://www.w3.org/1999/xhtml"
_OPTIONS = {
    "output-xhtml": 1,
    "show-body-only": 1,
    "force-output": 1,
    "drop-empty-elements": 0,
    "numeric-entities": 1,
    "indent": 0,
    "wrap": 0,
    "vertical-space": "auto",
    "show-warnings": 0,
    "show-errors": 0,
    "quiet": 1,
}
_TABLE_PARTS = frozenset({"table", "caption", "colgroup", "col", "thead", "tbody", "tfoot", "tr", "td", "th", "br"})
_VERBATIM = UNSHOWN | {"pre", "math"}


def clean(page: Page) -> Element:
    """The page's tree as Tidy gives it back, or as it is where Tidy is missing or would lose any of it."""
    root = parse(page)
    body = next(root.iterchildren("body"))
    if (tidied := _tidied(body)) is not None:
        root.replace(body, tidied)
    return root


def to_xhtml(tree: Element) -> bytes:
    markup = etree.tostring(tree, encoding="utf-8")
    declared = f'<?xml version="1.0" encoding="UTF-8"?>\n<html xmlns="{XHTML}"'.encode()
    return declared + markup.removeprefix(b"<html") + b"\n"


@cache
def _libtidy() -> Any:
    from tidylib import Tidy

    try:
        tidy = Tidy()
        tidy.tidy_document("", _OPTIONS)
        return tidy
    except (OSError, ValueError) as problem:  # a Tidy from before HTML5, such as that of macOS, lacks some options
        logging.getLogger("extractor").warning(
            f"libtidy {'was not found' if isinstance(problem, OSError) else 'is too old'}, so the page is not tidied. "
            "To install it: apt install libtidy-dev, dnf install libtidy, or brew install tidy-html5"
        )
        return None


def _tidied(body: Element) -> Element | None:
    """None where Tidy is missing, or lost, moved or ran together any of the text."""
    if (tidy := _libtidy()) is None:
        return None
    originals: list[Element] = []
    outline = ["<!DOCTYPE html><title></title><body>"]
    _outline(body, originals, outline)
    markup, _ = tidy.tidy_document("".join(outline), _OPTIONS)
    try:
        tidied = etree.fromstring(f'<div n="0">{markup}</div>', etree.XMLParser(huge_tree=True))
    except etree.XMLSyntaxError:
        return None
    restored = set()
    for element in list(tidied.iter()):
        if number := element.get("n"):
            restored.add(number)
            _restore(element, originals[int(number)])
    if len(restored) < len(originals) or _words(tidied) != _words(body):
        return None
    return tidied


def _outline(element: Element, originals: list[Element], outline: list[str]) -> bool:
    """Append the element's stand-in, and tell whether it is a block."""
    tag, number, opening = element.tag, len(originals), len(outline)
    originals.append(element)
    outline.append("")
    is_block = tag in BLOCKS and tag != "br"
    if tag not in _VERBATIM:
        if element.text:
            outline.append(escape(element.text, quote=False))
        for child in element:
            is_block |= _outline(child, originals, outline)
            if child.tail:
                outline.append(escape(child.tail, quote=False))
    stand_in = tag if tag in _TABLE_PARTS else "div" if is_block else "span"
    if number:
        outline[opening] = f'<{stand_in!s} n="{number}">'
        outline.append("" if tag in ("br", "col") else f"</{stand_in!s}>")
    return is_block


def _restore(element: Element, original: Element) -> None:
    element.attrib.clear()
    element.tag = original.tag
    element.attrib.update(original.items())
    if original.tag in _VERBATIM:
        element.text = original.text
        element.extend(map(deepcopy, original))
    else:
        element.text = _respaced(element.text, original.text)
    element.tail = _respaced(element.tail, original.tail)


def _respaced(tidied: str | None, original: str | None) -> str | None:
    """Tidy trims the spaces at a block's edges, and some stand-ins are blocks where their elements are not."""
    return original if (tidied or "").split() == (original or "").split() else tidied


def _words(element: Element) -> list[str]:
    return "".join(element.itertext()).split()

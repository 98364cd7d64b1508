"""A page as well-formed XHTML, through Tidy.

Left to itself Tidy drops custom and empty elements, splits an inline element that holds blocks, and rewrites
attributes. So it is given the page's outline, in which each element is a numbered stand-in that it leaves alone, and
the real names and attributes are put back into what it returns.
"""

from __future__ import annotations

import logging
import re
from functools import cache, lru_cache
from html import escape
from typing import Any

from lxml import etree

from extractor.pages.dom import parse, xml_safe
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
_NOT_IN_NAME = re.compile(r"^(?![A-Za-z_])|[^A-Za-z0-9_.-]")


def clean(page: Page) -> Element:
    """The tidied `html` element. Its names carry no namespace, so that XPaths read as they do in a browser."""
    plain = parse(page, mend=True)
    root = _copy(plain, deep=False)
    for part in plain:
        tidied = _tidied(part) if part.tag == "body" else None
        root.append(_copy(part) if tidied is None else tidied)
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
            f"libtidy {'was not found' if isinstance(problem, OSError) else 'is too old'}, so lxml alone cleans pages. "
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
    markup, _ = tidy.tidy_document(xml_safe("".join(outline)), _OPTIONS)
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
    element.tag = _xml_name(str(original.tag))
    _copy_attributes(original, element)
    if original.tag in _VERBATIM:
        _copy_content(original, element)
    else:
        element.text = _respaced(element.text, original.text)
    element.tail = _respaced(element.tail, original.tail)


def _respaced(tidied: str | None, original: str | None) -> str | None:
    """Tidy trims the spaces at a block's edges, and some stand-ins are blocks where their elements are not."""
    return original and xml_safe(original) if (tidied or "").split() == (original or "").split() else tidied


def _copy(original: Element, deep: bool = True) -> Element:
    element = etree.Element(_xml_name(str(original.tag)))
    _copy_attributes(original, element)
    if deep:
        _copy_content(original, element)
    return element


def _copy_content(original: Element, element: Element) -> None:
    element.text = original.text and xml_safe(original.text)
    for child in original:
        element.append(copy := _copy(child))
        copy.tail = child.tail and xml_safe(child.tail)


def _copy_attributes(original: Element, element: Element) -> None:
    for name, value in original.items():
        if name != "xmlns":
            element.set(_xml_name(name), xml_safe(value))


@lru_cache(4096)
def _xml_name(name: str) -> str:
    """`fb:like` and `@click` are no XML names without a namespace; `fb_like` and `_click` are."""
    return _NOT_IN_NAME.sub("_", name)


def _words(element: Element) -> list[str]:
    return xml_safe("".join(element.itertext())).split()

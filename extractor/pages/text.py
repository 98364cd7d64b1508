"""The text of an element as a reader sees it. The stylesheet that `export` writes does the same in XSLT."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TypeAlias

from lxml import etree

from extractor.pages.encoding import xml_safe

Element: TypeAlias = etree._Element


def _tags(names: str) -> frozenset[str]:
    return frozenset(names.split())


UNSHOWN = _tags("script style template svg iframe select datalist textarea object audio video canvas")
SHOWN_ATTRIBUTE = {"meta": "content", "link": "href", "img": "alt"}  # what stands for an element that has no text
BLOCKS = _tags(
    "address article aside blockquote body br caption center dd details dialog div dl dt fieldset figcaption figure "
    "footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html json legend li main menu nav noscript ol p pre section "
    "summary table tbody td tfoot th thead title tr ul"
)
PREFORMATTED = _tags("pre json")
BREAK = "\0"  # no parsed text holds one
_INVISIBLE = re.compile("[\xad\u200b\u2060\ufeff]")  # the joiners U+200C and U+200D are part of a word's spelling


def visible(text: str) -> str:
    """Without soft hyphens and spaces of no width."""
    return text if text.isascii() else _INVISIBLE.sub("", text)


def on_one_line(text: str) -> str:
    text = " ".join(text.split())
    return text if text.isprintable() else " ".join(xml_safe(visible(text)).split())


def line_text(element: Element) -> str:
    """The text on one line, with single spaces."""
    if not len(element):
        return on_one_line(element.text or "")
    pieces: list[str] = []
    _gather(element, pieces, " ", False)
    return on_one_line("".join(pieces))


def block_text(element: Element) -> str:
    """The text with a line for each paragraph, heading and list item."""
    pieces: list[str] = []
    _gather(element, pieces, BREAK, element.tag in PREFORMATTED)
    return in_lines("".join(pieces))


def flowing_text(nodes: Iterable[Element | str]) -> str:
    """As `block_text`, for neighbouring elements and the texts between them."""
    pieces: list[str] = []
    for node in nodes:
        if isinstance(node, str):
            pieces.append(node)
        elif node.tag not in UNSHOWN:
            pieces.append(gap := BREAK * (node.tag in BLOCKS))
            _gather(node, pieces, BREAK, node.tag in PREFORMATTED)
            pieces.append(gap)
    return in_lines("".join(pieces))


def in_lines(text: str) -> str:
    """A line for each stretch between two BREAKs that is not blank."""
    lines = filter(None, map(str.strip, text.split(BREAK)))
    # Most lines are spaced rightly already, and seeing so is quicker than taking them apart.
    spaced = [line if "  " not in line and line.isprintable() else on_one_line(line) for line in lines]
    return "\n".join(filter(None, spaced))


def _gather(element: Element, pieces: list[str], gap: str, preformatted: bool) -> None:
    if text := element.text:
        pieces.append(text.replace("\n", gap) if preformatted else text)
    for child in element:
        tag = child.tag
        if tag in BLOCKS:
            pieces.append(gap)
            if len(child) or preformatted or tag in PREFORMATTED:
                _gather(child, pieces, gap, preformatted or tag in PREFORMATTED)
            elif text := child.text:  # as most blocks are, and a call costs more than the rest
                pieces.append(text)
            pieces.append(gap)
        elif tag not in UNSHOWN:
            _gather(child, pieces, gap, preformatted)
        if text := child.tail:
            pieces.append(text.replace("\n", gap) if preformatted else text)

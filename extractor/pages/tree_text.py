"""What `text` gives for lxml's elements, for those of the browser's tree, with the walking left to the library."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from functools import lru_cache

from extractor.pages.text import BLOCKS, BREAK, PREFORMATTED, UNSHOWN, in_lines, on_one_line
from extractor.pages.tree import HtmlElement, join_texts

_UNSHOWN, _PREFORMATTED = ",".join(sorted(UNSHOWN)), ",".join(sorted(PREFORMATTED))
_NOT_INLINE = BLOCKS | UNSHOWN


def line_text(element: HtmlElement) -> str:
    for inner in element.iter_elements():
        if inner.tag in _NOT_INLINE:
            return on_one_line(_with_breaks(element).replace(BREAK, " "))
    return on_one_line(element.text)


def block_text(element: HtmlElement) -> str:
    return in_lines(_with_breaks(element))


def flowing_text(nodes: Iterable[object]) -> str:
    pieces = []
    for node in nodes:
        if isinstance(node, str):
            pieces.append(node)
        elif isinstance(node, HtmlElement) and node.tag not in UNSHOWN:
            gap = BREAK * (node.tag in BLOCKS)
            pieces += gap, _with_breaks(node), gap
    return in_lines("".join(pieces))


@lru_cache(1024)
def _as_selector(tag: str) -> str:
    return "".join(f"\\{ord(letter):x} " for letter in tag) if not tag.isalnum() else tag


def _with_breaks(element: HtmlElement) -> str:
    """Once only blocks are left in a copy, a block starts or ends between any two of its text nodes."""
    tags = {inner.tag for inner in element.iter_elements()}
    if tags.isdisjoint(_NOT_INLINE):
        text = element.text
    else:
        element = copy(element)
        if not tags.isdisjoint(UNSHOWN):
            element.remove(_UNSHOWN)
        if inline := tags - _NOT_INLINE:
            element.strip_tags(",".join(map(_as_selector, inline)))
        join_texts(element)
        if not tags.isdisjoint(PREFORMATTED):
            for block in element.select(_PREFORMATTED):
                block.text = BREAK.join(block.strings).replace("\n", BREAK)
        edges = [BREAK * (type(element[end]) is HtmlElement) for end in (0, -1)] if len(element) else []
        text = BREAK.join(element.strings).join(edges)
    return text.replace("\n", BREAK) if element.tag in PREFORMATTED else text

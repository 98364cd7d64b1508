"""How far apart neighbouring mentions are: first by the DOM, and within one element by the text."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from operator import attrgetter

from extractor.matching.lattice.candidates import FieldCandidate, Sheet
from extractor.matching.page.text_tree import Node

_FRAME = frozenset({"head", "navigation", "footer", "aside", "declared"})
_OPENERS = frozenset({"hr", "h1", "h2", "h3", "h4", "h5", "h6", "dt"})
_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_SENTENCE_END = re.compile(r"(?<![A-Z][a-z])(?<![A-Z])[.!?](?: |$)|[;。]")
_SENTENCE, _LINE, _PARAGRAPH = 1, 2, 3
_WIDEST_ROW = 24  # mentions


@dataclass(frozen=True, slots=True)
class Gap:
    height: int  # greater for an element nearer the root. An element's paragraphs count as subtrees of it.
    width: int = 0  # whether a sentence, a line or a paragraph ends in it
    length: int = 0  # characters
    between_rows: bool = False  # it parts two things of one make, which give different values for a field
    across_zones: bool = False

    @property
    def size(self) -> tuple[int, int]:
        return self.height, self.width


def line_of(mention: FieldCandidate) -> list[Node]:
    """The elements from the root down to it."""
    return [*reversed(list(mention.value.node.ancestors())), mention.value.node]


def gaps_around(sheet: Sheet, mentions: Sequence[FieldCandidate]) -> list[Gap]:
    """The gap before each mention, and the one after the last."""
    lines = list(map(line_of, mentions))
    gaps: list[Gap] = []
    sides = []
    for (left, above_left), (right, above_right) in pairwise(zip(mentions, lines, strict=True)):
        depth = sum(one is other for one, other in zip(above_left, above_right, strict=False))
        sides.append(above_left[depth : depth + 1] + above_right[depth : depth + 1])
        text = sheet.tokens.text[left.value.end : right.value.start]
        if _BLANK_LINE.search(text) or _is_parted(sheet, left.value.end, right.value.start, above_right[depth - 1 :]):
            width = _PARAGRAPH
        else:
            width = _LINE if "\n" in text else _SENTENCE * bool(_SENTENCE_END.search(text))
        zones = left.value.facts & _FRAME != right.value.facts & _FRAME
        gaps.append(Gap((width == _PARAGRAPH) - 2 * depth, width, len(text), False, zones))
    gaps = [Gap(1), *gaps, Gap(1)]
    for at, nodes in enumerate(sides, 1):
        is_of_one_make = gaps[at].width == _PARAGRAPH or (len(nodes) == 2 and nodes[0].step == nodes[1].step)
        if is_of_one_make and _are_rows(_side(mentions, gaps, at, -1), _side(mentions, gaps, at, 1)):
            gaps[at] = replace(gaps[at], between_rows=True)
    return gaps


def _side(mentions: Sequence[FieldCandidate], gaps: list[Gap], at: int, step: int) -> dict[str, int]:
    """What the mentions on one side of a gap name, as far as the next gap that is as high."""
    values: dict[str, int] = {}
    for beyond in range(at + step, at + step * _WIDEST_ROW, step):
        mention = mentions[beyond - (step > 0)]
        values.setdefault(mention.field.name, mention.entity)
        if gaps[beyond].height >= gaps[at].height:
            break
    return values


def _are_rows(one: dict[str, int], other: dict[str, int]) -> bool:
    return len(one | other) > 1 and any(other.get(name, entity) != entity for name, entity in one.items())


def _is_parted(sheet: Sheet, end: int, start: int, line: list[Node]) -> bool:
    """Whether a heading, a rule or an empty line among the children of `line[0]` opens something new."""
    if "\n" not in sheet.tokens.text[end:start]:
        return False
    children = line[0].children
    last = line[1].position + 1 if len(line) > 1 else bisect_right(children, start, key=attrgetter("start"))
    between = [child for child in children[max(0, last - 6) : last] if child.start >= end]
    breaks = [child.start for child in between if child.tag == "br"]
    return len(breaks) > len(set(breaks)) or any(child.tag in _OPENERS for child in between)

"""How far apart neighbouring mentions are: first by the DOM, and within one element by the text."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from extractor.matching.document import Node
from extractor.matching.lattice.candidates import Candidate, Sheet

_FRAME = frozenset({"head", "navigation", "footer", "aside", "declared"})
_OPENERS = frozenset({"hr", "h1", "h2", "h3", "h4", "h5", "h6", "dt"})
_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_SENTENCE_END = re.compile(r"(?<![A-Z][a-z])(?<![A-Z])[.!?](?: |$)|[;。]")


@dataclass(frozen=True, slots=True)
class Gap:
    height: int  # minus the depth of the lowest element that holds both
    width: int  # 0 within a sentence, 1 a sentence's end, 2 a line's, 3 a paragraph's
    length: int = 0  # characters
    between_rows: bool = False  # the two stand in siblings of one make, and each of those holds a same field
    across_zones: bool = False

    @property
    def size(self) -> tuple[int, int]:
        return self.height, self.width


EDGE = Gap(1, 0)


def gaps_around(sheet: Sheet, mentions: Sequence[Candidate]) -> list[Gap]:
    """The gap before each mention, and the one after the last."""
    lines = [[*reversed(list(each.spot.node.ancestors())), each.spot.node] for each in mentions]
    fields: dict[Node, set[str]] = {}
    for mention, line in zip(mentions, lines, strict=True):
        for node in line:
            fields.setdefault(node, set()).add(mention.field.name)
    gaps = [EDGE]
    for (left, above_left), (right, above_right) in pairwise(zip(mentions, lines, strict=True)):
        depth = sum(one is other for one, other in zip(above_left, above_right, strict=False))
        sides = above_left[depth : depth + 1] + above_right[depth : depth + 1]
        end, start = left.spot.end, right.spot.start
        text = sheet.tokens.text[end:start]
        width = 2 + bool(_BLANK_LINE.search(text)) if "\n" in text else bool(_SENTENCE_END.search(text))
        if width == 2 and _is_parted(above_left[depth - 1], sides, end, start):
            width = 3
        rows = len(sides) == 2 and sides[0].step == sides[1].step and _are_rows(fields[sides[0]], fields[sides[1]])
        zones = left.spot.facts & _FRAME != right.spot.facts & _FRAME
        gaps.append(Gap(-depth, width, len(text), rows, zones))
    return [*gaps, EDGE]


def _are_rows(one: set[str], other: set[str]) -> bool:
    return not one.isdisjoint(other) and len(one | other) > 1


def _is_parted(parent: Node, sides: list[Node], end: int, start: int) -> bool:
    """Whether a heading, a rule or an empty line opens something new between two offsets."""
    if sides:
        at = sides[-1].position
        near = parent.children[max(0, at - 4) : at + 5]
    else:
        near = parent.children[:200]
    between = [
        child
        for child in near
        if end <= child.start <= start and child.end <= max(start, sides[-1].end if sides else 0)
    ]
    breaks = [child.start for child in between if child.tag == "br"]
    return len(breaks) > len(set(breaks)) or any(child.tag in _OPENERS for child in between)

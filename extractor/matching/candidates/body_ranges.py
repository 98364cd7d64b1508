"""Where a body has no element of its own: the stretches of an element's content that it could run over."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice, product
from typing import NamedTuple

from extractor.matching.candidates.candidate import Candidate
from extractor.matching.page.prose import Prose
from extractor.matching.page.side_boxes import Sides
from extractor.matching.page.text_tree import Node, TextTree
from extractor.pages.text import BLOCKS

_MOST_PLAIN = 3  # pieces without prose that may still end a body


class Stretch(NamedTuple):
    """What stands between two of an element's children, which are given by their positions."""

    start: int
    end: int
    after: int
    before: int


def stretches_of(
    node: Node, document: TextTree, prose: Prose, sides: Sides, name: Candidate | None
) -> Iterator[Stretch]:
    pieces = list(_pieces(node, document))
    worths = [_worth(piece, prose) for piece in pieces]
    wordy = [n for n, each in enumerate(pieces) if prose.amount(each.start, each.end) > 0.4 * (each.end - each.start)]
    if not wordy:
        return
    named = next((n for n, each in enumerate(pieces) if name and each.start <= name.start < each.end), -1)
    best_first, best_last = _best_run(worths)
    firsts = {wordy[0], best_first, *[n for n in wordy if n > named][:1]}
    firsts.update([n for n in range(named + 1, wordy[-1]) if _is_heading(pieces[n], prose)][:1])
    broken = (n for n in range(best_first, best_last) if not _is_plain(pieces[n], prose) and n not in wordy)
    lasts = {wordy[-1], best_last, *[n for end in islice(broken, 1) for n in wordy if n < end][-1:]}
    for boxed_only in (True, False):
        core = [n for n in wordy if n > named and not sides.holds(pieces[n].start, pieces[n].end, boxed_only)]
        firsts.update(core[:1] * boxed_only)
        lasts.update(core[-1:])
    for first, last in product(firsts, lasts):
        if first and first - 1 != named and _is_heading(pieces[first - 1], prose):
            first -= 1
        plain = last
        while plain + 1 < min(len(pieces), last + 1 + _MOST_PLAIN) and _is_plain(pieces[plain + 1], prose):
            if sides.holds(*pieces[plain + 1][:2], False) > sides.holds(*pieces[last][:2], False):
                break
            plain += 1
        for end in {last, plain}:
            if first <= end and (first, end) != (0, len(pieces) - 1):
                yield Stretch(pieces[first].start, pieces[end].end, pieces[first].after, pieces[end].before)


def _pieces(node: Node, document: TextTree) -> Iterator[Stretch]:
    """Each child that is a block, and each line of the text between them."""
    after, run = -1, node.first_run
    for child in node.children:
        if child.tag in BLOCKS or "\n" in document.text[child.start : child.end]:
            if child.first_run > run:
                yield Stretch(document.runs[run].start, document.runs[child.first_run - 1].end, after, child.position)
            if child.end > child.start:
                yield Stretch(child.start, child.end, child.position - 1, child.position + 1)
            after, run = child.position, child.end_run
    if node.end_run > run:
        yield Stretch(document.runs[run].start, node.end, after, len(node.children))


def _worth(piece: Stretch, prose: Prose) -> float:
    return sum(
        line.prose or (10 if line.is_section else -40 - len(line.text) if line.is_furniture else -len(line.text) / 2)
        for line in prose.between(piece.start, piece.end)
    )


def _best_run(worths: list[float]) -> tuple[int, int]:
    best, first, total = (-1e9, 0, 0), 0, 0.0
    for number, worth in enumerate(worths):
        first, total = (number, worth) if total <= 0 else (first, total + worth)
        best = max(best, (total, first, number))
    return best[1:]


def _is_heading(piece: Stretch, prose: Prose) -> bool:
    lines = prose.between(piece.start, piece.end)
    return len(lines) == 1 and lines[0].is_section


def _is_plain(piece: Stretch, prose: Prose) -> bool:
    return not any(line.is_furniture or line.is_particular for line in prose.between(piece.start, piece.end))

"""Scores the candidates in rounds, since each path is evidence for the next."""

from __future__ import annotations

from collections.abc import Sequence

from extractor.matching.lattice.candidates import AllOdds, FieldCandidate, Sheet
from extractor.matching.lattice.coreference import Mentions, add_repeats
from extractor.matching.lattice.formatting import Formatting
from extractor.matching.lattice.paths import best_paths

_ROUNDS = 3
_POSSIBLE = -2.0  # log odds


def settle(sheets: Sequence[Sheet], odds: AllOdds) -> None:
    """Leave each sheet with its candidates scored and its best path."""
    formatting = Formatting(sheets)
    for sheet in sheets:
        sheet.decide("found", ())
        sheet.look_again()
        for candidate in sheet.candidates():
            candidate.degrees = {}
            sheet.ask_taggers(candidate)
            candidate.score(odds, {})
        sheet.path = mention_paths(sheet, 1)[0]
    for _ in range(_ROUNDS):
        before = [sheet.path for sheet in sheets]
        formatting.induce()
        for sheet in sheets:
            _score_again(sheet, odds)
        if before == [sheet.path for sheet in sheets]:
            break


def mention_paths(sheet: Sheet, count: int) -> list[list[FieldCandidate]]:
    least = 0 if count == 1 else 3 * _POSSIBLE
    nodes = [(*_extent(each), each.log_odds, each) for each in sheet.candidates() if each.log_odds > least]
    return [path for _, path in best_paths(nodes, count)]


def with_possible(sheet: Sheet, path: list[FieldCandidate]) -> list[FieldCandidate]:
    """The path, and in its gaps the candidates that fell a little short."""
    taken = {point for each in path for point in range(*_extent(each))}
    likely = list(path)
    possible = [each for each in sheet.candidates() if _POSSIBLE < each.log_odds <= 0]
    for each in sorted(possible, key=lambda candidate: -candidate.log_odds):
        if taken.isdisjoint(points := range(*_extent(each))):
            taken.update(points)
            likely.append(each)
    return sorted(likely, key=_extent)


def _score_again(sheet: Sheet, odds: AllOdds) -> None:
    mentions = Mentions(with_possible(sheet, sheet.path))
    sheet.decide("found", ((each.field.name, each.span) for each in sheet.path if each.span[1] > each.span[0]))
    add_repeats(sheet)
    sheet.look_again()
    # All borrow from the last round, before any is scored anew.
    for candidate, borrowed in [(each, mentions.degrees(each)) for each in sheet.candidates()]:
        candidate.score(odds, borrowed)
    sheet.path = mention_paths(sheet, 1)[0]


def _extent(candidate: FieldCandidate) -> tuple[int, int]:
    """Odd points are tokens, and even ones the places between them."""
    first, end = candidate.span
    return (2 * first + 1, 2 * end) if end > first else (2 * first, 2 * first + 1)

"""Grows instance candidates from mentions, within a class's cardinalities and axioms, and finds the best of them.

An instance scores its members' log odds plus those of the class's own evidence, which is Prospector's rule. A mention
that it skips costs what that mention would have added.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import nlargest
from itertools import groupby
from operator import attrgetter

from extractor.domain.axioms import holds
from extractor.domain.model import MANY, Field, RecordClass
from extractor.matching.lattice.candidates import AllOdds, FieldCandidate, Sheet
from extractor.matching.lattice.gaps import Gap, gaps_around
from extractor.matching.lattice.paths import best_paths
from extractor.records.typed import plain_value

_BEAM = 4
_PAGE_BEAM = 32
_WIDEST = 24  # mentions from an instance's first to its last
_MOST_SKIPPED = 2
_MOST_LIMITED = 50  # a higher limit on a page's records is applied after the path is found
_FAR = 600  # characters


@dataclass(frozen=True, slots=True)
class Group:
    """An instance candidate."""

    members: tuple[FieldCandidate, ...] = ()
    held: frozenset[tuple[Field, int]] = frozenset()  # the things that they name
    log_odds: float = 0.0

    def grown(self, mentions: Sequence[FieldCandidate], log_odds: float) -> Group | None:
        """With these mentions of one thing, unless that is one too many."""
        field, entity = thing = mentions[0].field, mentions[0].entity
        if thing not in self.held and sum(each is field for each, _ in self.held) >= field.cardinality[1]:
            return None
        return Group((*self.members, *mentions), self.held | {(field, entity)}, self.log_odds + log_odds)


class Grouper:
    def __init__(self, sheet: Sheet, record_class: RecordClass, odds: AllOdds) -> None:
        self._sheet = sheet
        self._class = record_class
        self._odds = odds[record_class.layouts["instance"]]
        self._observer = sheet.analysis.observer
        tests = {test for each in record_class.layouts["instance"].evidence.values() for test in each.tests}
        self._tests = [(*test, self._observer.bit(test)) for test in tests if test[0] in ("members", "axiom")]
        self._required = [field for field in record_class.fields.values() if field.cardinality[0]]

    def best(self, mentions: Sequence[FieldCandidate], count: int) -> list[tuple[float, list[Group]]]:
        """The `count` best ways to group the mentions, which are in document order."""
        least, most = self._class.per_page
        if most == 1:
            paths = [(each.log_odds, [each]) for each in self._of_whole_page(mentions, count)] + [(0.0, [])]
        else:
            paths = best_paths(
                self._along_the_dom(mentions), count + 8 * bool(least), most if most <= _MOST_LIMITED else None
            )
        if _MOST_LIMITED < most < MANY:
            paths = [(score, _strongest(groups, most)) for score, groups in paths]
        allowed = [path for path in paths if len(path[1]) >= least] or [(0.0, [])]
        return sorted(allowed, key=lambda path: -path[0])[:count]

    def _of_whole_page(self, mentions: Sequence[FieldCandidate], count: int) -> Iterator[Group]:
        """Where a page is one record, each thing is taken or left with all its mentions, the surest first."""
        things = defaultdict(list)
        for mention in mentions:
            things[mention.entity].append(mention)
        accepted = [
            [each for each in thing if each.log_odds > 0] or [max(thing, key=_SCORE)] for thing in things.values()
        ]
        beam = [Group()]
        for thing in nlargest(_MOST_LIMITED, accepted, lambda thing: max(map(_SCORE, thing))):
            grown = (group.grown(thing, max(map(_SCORE, thing))) for group in beam)
            beam = nlargest(_PAGE_BEAM + count, [*beam, *filter(None, grown)], _SCORE)
        for group in beam:
            if group.members and self._is_valid(group):
                sure = len({each.entity for each in group.members if each.log_odds > 0})
                members = tuple(sorted(group.members, key=attrgetter("span")))
                yield Group(members, group.held, group.log_odds + self._class_part(group, (), {"members": sure}))

    def _along_the_dom(self, mentions: Sequence[FieldCandidate]) -> Iterator[tuple[int, int, float, Group]]:
        """From each mention outwards, never into a part of another subtree."""
        gaps = gaps_around(self._sheet, mentions)
        for first, mention in enumerate(mentions):
            beam = list(filter(None, [Group().grown([mention], mention.log_odds)]))
            for last in range(first, min(first + _WIDEST, len(mentions))):
                if last > first:
                    if gaps[last].height > gaps[first].height:
                        break
                    grown = [group.grown(mentions[last : last + 1], mentions[last].log_odds) for group in beam]
                    kept = [group for group in beam if last - first - len(group.members) < _MOST_SKIPPED]
                    if not (beam := nlargest(_BEAM, [*filter(None, grown), *kept], _SCORE)):
                        break
                if any(gap.height > gaps[last + 1].height for gap in gaps[first + 1 : last + 1]):
                    continue
                following = mentions[last + 1].field if last + 1 < len(mentions) else None
                for group in beam:
                    if self._is_valid(group):
                        yield first, last + 1, self._scored(group, gaps[first : last + 2], following), group

    def _scored(self, group: Group, gaps: list[Gap], following: Field | None) -> float:
        inner = gaps[1:-1]
        degrees = {
            "members": float(sum(each.log_odds > 0 for each in group.members)),
            "spread": min(1, max((gap.length for gap in inner), default=0) / _FAR),
        }
        facts = self._shape(group, gaps, following) if inner else ()
        return group.log_odds + self._class_part(group, tuple(facts), degrees)

    def _shape(self, group: Group, gaps: list[Gap], following: Field | None) -> Iterator[str]:
        inner = gaps[1:-1]
        widest, edge = max(gap.size for gap in inner), min(gaps[0].size, gaps[-1].size)
        if edge <= widest:
            yield "open_ended" if edge == widest else "torn"
        if any(gap.between_rows for gap in inner):
            yield "joins_rows"
        if any(gap.across_zones for gap in inner):
            yield "across_zones"
        fields = [
            field
            for field, _ in groupby(
                dict.fromkeys((each.field, each.entity) for each in group.members), lambda thing: thing[0]
            )
        ]
        if len(fields) > len(set(fields)):
            yield "comes_round"
        if following is fields[0]:
            yield "periodic"
        if self._class.name_field in fields[1:] and any(
            field.many for field in fields[: fields.index(self._class.name_field)]
        ):
            yield "late_name"

    def _class_part(self, group: Group, facts: tuple[str, ...], degrees: dict[str, float]) -> float:
        seen = self._observer.facts(facts)
        names = {field.name for field, _ in group.held} if self._tests else set()
        for kind, (argument,), bit in self._tests:
            if argument in names if kind == "members" else holds(argument, _values(group)):
                seen |= bit
        return self._odds.of(seen, degrees)

    def _is_valid(self, group: Group) -> bool:
        if any(sum(each is field for each, _ in group.held) < field.cardinality[0] for field in self._required):
            return False
        values = _values(group) if self._class.axioms else {}
        return all(holds(axiom, values) is not False for axiom in self._class.axioms.values())


_SCORE = attrgetter("log_odds")


def _values(group: Group) -> dict[str, list[object]]:
    values: dict[str, list[object]] = defaultdict(list)
    for each in {member.entity: member for member in sorted(group.members, key=_SCORE)}.values():
        values[each.field.name].append(plain_value(each.field, each.value.text))
    return values


def _strongest(groups: list[Group], count: int) -> list[Group]:
    kept = set(map(id, nlargest(count, groups, _SCORE)))
    return [group for group in groups if id(group) in kept]

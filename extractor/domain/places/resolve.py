"""Chooses what each name in the wording of a place means. What stays ambiguous is left out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, product
from typing import Any, NamedTuple

from extractor.domain.places.gazetteer import Area, Kind, Naming, Sense, area, distance
from extractor.domain.places.names import Gap, Name, has_other_words, names_in

# Scores are on the scale of an area's size, so that 1 stands for ten times the population.
_BY_NAMING = {Naming.MAIN: 0, Naming.OTHER: -0.3, Naming.WEAK: -1.5, Naming.CODE: 0}
_MARGIN, _MARGIN_IN_ONE_COUNTRY, _MARGIN_WITH_A_HINT = 0.8, 0.6, 0.3
_DECLARED, _HOME, _NEIGHBOUR = 3.0, 1.7, 1.7
_STATE_CODE = 2.0  # "Richmond, CA" is in California
_CODED_COUNTRIES = ("US", "CA", "AU")  # whose regions are known by their codes
# Of two towns of one size, that in one of these countries is named far more often on the web.
_OFTEN_NAMED = (
    "US CA AU NZ GB IE DE AT CH FR BE NL LU ES PT IT DK SE NO FI IS PL CZ SK HU RO BG GR RU UA JP KR SG IL AE IN"
)
_MORE_OFTEN = 0.6
_WELL_KNOWN, _BIG, _HUGE = 4.7, 5.0, 6.3
_MOST_PARTS = 4  # a town, its county, its region and its country
_LONGEST_TEXT = 4000


class Place(NamedTuple):
    city: str | None
    region: str | None
    country: str
    latitude: float | None = None
    longitude: float | None = None

    @classmethod
    def of(cls, found: Area) -> Place:
        region = area(found.region).name if found.region else None
        if found.kind is Kind.TOWN:
            return cls(found.name, region, found.country, *found.point)
        return cls(None, region, found.country)

    def as_value(self) -> dict[str, Any]:
        return {part: value for part, value in zip(self._fields, self, strict=True) if value is not None}


class Hints(NamedTuple):
    """What else speaks for one reading of a name, the strongest first."""

    declared: str = ""  # the region and country of the address that the page declares
    home: str | None = None  # the country of the site
    neighbours: tuple[str, ...] = ()  # the countries of the site's other records


class _Reading(NamedTuple):
    """One meaning of a few names that lie one within another."""

    head: Area
    outer: Area  # the next around it that the text names, or itself
    score: float
    naming: Naming


class _Group(NamedTuple):
    names: Sequence[Name]
    readings: list[_Reading]


_NO_HINTS = Hints()


@lru_cache(4096)
def resolve(text: str, hints: Hints = _NO_HINTS) -> tuple[Place, ...]:
    """The places that the text names, in its order."""
    groups, countries = _groups(text)
    declared = [each.head for group in _groups(hints.declared)[0] for each in group.readings]
    favoured = dict.fromkeys(filter(None, [hints.home]), _HOME) | dict.fromkeys(countries, _DECLARED)
    chosen = [_choice(group, favoured, declared) for group in groups]
    if not all(chosen):
        for others in ({each.country for each in chosen if each}, set(hints.neighbours)):
            wider = dict.fromkeys(others, _NEIGHBOUR) | favoured
            chosen = [each or _choice(group, wider, declared) for each, group in zip(chosen, groups, strict=True)]
    chosen = [
        None if each and _is_stray(each, group, chosen) else each for each, group in zip(chosen, groups, strict=True)
    ]
    found = [(each or _surroundings(group), group) for each, group in zip(chosen, groups, strict=True)]
    return tuple(dict.fromkeys(map(Place.of, _distinct([(each, group) for each, group in found if each]))))


@lru_cache(4096)
def is_settled(text: str) -> bool:
    """Whether no hint could change the text's places, so that none need be looked for."""
    return all(
        len({each.head for each in group.readings}) == 1 and not group.names[0].is_piece and _choice(group, {}, [])
        for group in _groups(text)[0]
    )


def meanings(text: str) -> list[Place]:
    """What a person may mean by a name that they type: its one place, or else each likely one, the likeliest first.

    A county gives none, since no place says which county it is in.
    """
    heads: list[Area] = []
    for group in [] if has_other_words(text) else _groups(text)[0]:
        ranked = sorted(group.readings, key=lambda each: -each.score)
        chosen = _choice(group, {}, [])
        heads += [chosen] if chosen else [each.head for each in ranked if each.score > ranked[0].score - 2 * _MARGIN]
    return list(dict.fromkeys(Place.of(each) for each in heads if each.kind is not Kind.COUNTY))


@lru_cache(1024)
def _groups(text: str) -> tuple[list[_Group], set[str]]:
    """The names, cut into as few groups as can each be one place."""
    names, countries = names_in(text[:_LONGEST_TEXT])
    # For the names up to each position: the count of groups, the negated sum of their best scores, and the groups.
    best: list[tuple[int, float, list[_Group]]] = [(0, 0.0, [])]
    for end in range(1, len(names) + 1):
        options = []
        for start in range(end - 1, max(-1, end - 1 - _MOST_PARTS), -1):
            if readings := list(_readings(names[start:end])):
                count, cost, groups = best[start]
                cost -= max(each.score for each in readings)
                options.append((count + 1, cost, [*groups, _Group(names[start:end], readings)]))
        best.append(min(options, key=lambda option: option[:2]))
    return list(_credible(best[-1][2])), countries


def _readings(names: Sequence[Name]) -> Iterator[_Reading]:
    if len(names) == 1:
        yield from (_Reading(each, each, _score(each, naming), naming) for each, naming in names[0].senses)
        return
    has_break = any(name.gap is Gap.BREAK for name in names[1:])
    if any(name.in_street and not name.has_postcode for name in names[:-1]) and not names[-1].is_adjacent:
        return
    for inner, *outers in (names, names[::-1]):
        for around in product(*([sense for sense in name.senses if sense[0].kind] for name in outers)):
            if not all(outer.holds(each) for (each, _), (outer, _) in pairwise(around)):
                continue
            bonus = _STATE_CODE * any(map(_is_state_code, around))
            for head, naming in inner.senses:
                # "Benin/Cotonou" is one place, and "Berlin / Hamburg" two.
                if has_break and (len(names) > 2 or around[0][0].kind is Kind.COUNTY):
                    continue
                if all(outer.holds(head) for outer, _ in around) and not _is_neighbour(head, around[0][0], outers[0]):
                    if inner.is_piece and head.size < _WELL_KNOWN and not inner.has_postcode:
                        head = around[0][0]
                    elif inner is names[-1] and inner.gap in (Gap.HYPHEN, Gap.ASIDE):
                        head = _city_around(head, outers[0])
                    yield _Reading(head, around[0][0], _score(head, naming) + bonus, naming)


def _is_neighbour(town: Area, county: Area, name: Name) -> bool:
    """In "Leeds, Manchester", the second name is another city, and not the county of that name."""
    if county.kind is not Kind.COUNTY or town.size < _BIG:
        return False
    cities = (each for each, _ in name.senses if each.kind is Kind.TOWN and county.holds(each))
    return any(distance(each.point, town.point) > 20 for each in cities)


def _city_around(district: Area, name: Name) -> Area:
    """In "Praha – Michle", the first name is the city, and not just the region of that name."""
    cities = (each for each, _ in name.senses if each.kind is district.kind is Kind.TOWN and each.size > _BIG + 0.9)
    return next((each for each in cities if distance(each.point, district.point) < 60), district)


def _is_state_code(sense: Sense) -> bool:
    return sense[1] is Naming.CODE and sense[0].kind is Kind.REGION and sense[0].country in _CODED_COUNTRIES


def _score(found: Area, naming: Naming) -> float:
    by_kind = -1.0 if found.kind is Kind.COUNTY else 0
    return found.size + _BY_NAMING[naming] + by_kind + _MORE_OFTEN * (found.country in _OFTEN_NAMED)


def _credible(groups: list[_Group]) -> Iterator[_Group]:
    """Less the readings of a name that stands alone and is more likely a word, a street or an unlisted village."""
    for group, after in zip(groups, [*groups[1:], None], strict=False):
        name = group.names[0]
        if len(group.names) > 1:
            yield group
        elif (name.has_postcode or not name.in_street) and not (after and _is_placed_elsewhere(group, after)):
            is_sure = name.is_whole or name.has_postcode
            readings = [
                each
                for each in group.readings
                if (is_sure or (each.head.size >= _WELL_KNOWN and each.naming is not Naming.WEAK))
                and (each.naming is not Naming.CODE or _stands_alone(name, each, group is not groups[0]))
            ]
            if readings:
                yield _Group(group.names, readings)


def _stands_alone(name: Name, code: _Reading, follows: bool) -> bool:
    is_known = code.head.kind is Kind.COUNTRY or _is_state_code((code.head, code.naming))
    return is_known and (name.is_whole or (follows and name.is_adjacent))


def _is_placed_elsewhere(group: _Group, after: _Group) -> bool:
    """As "Paris" is in "Paris, ME", where the gazetteer lacks the village that is meant."""
    name = after.names[0]
    is_town = max(group.readings, key=lambda each: each.score).head.kind is Kind.TOWN
    is_area = all(each.head.kind >= Kind.REGION for each in after.readings)
    is_state = any(map(_is_state_code, name.senses))
    is_small = group.names[0].is_piece or all(each.head.size < _WELL_KNOWN for each in group.readings)
    return is_town and is_area and name.is_adjacent and name.gap < Gap.BREAK and (is_state or is_small)


def _choice(group: _Group, favoured: dict[str, float], declared: list[Area]) -> Area | None:
    def bonus(head: Area) -> float:
        around = [each for each in declared if each == head or each.holds(head)]
        if around:
            return _DECLARED + any(each.kind < Kind.COUNTRY for each in around)
        return favoured.get(head.country, 0)

    def hinted_score(each: _Reading) -> float:
        extra = bonus(each.head)
        return each.score + extra + (extra > 0 and each.naming is Naming.WEAK)  # a hint makes a word a name

    scored = sorted(((hinted_score(each), each) for each in group.readings), key=lambda pair: -pair[0])
    score, best = scored[0]
    # Where a town shares its name with the area around it, as Madrid does, the town is meant.
    for _, other in scored:
        is_namesake = other.naming is Naming.MAIN or best.head.kind is not Kind.COUNTRY
        if other.head.kind is Kind.TOWN and _surrounds(best.head, other.head) and other.naming <= Naming.OTHER:
            if is_namesake and other.head.size > min(best.head.size - 1.6, _HUGE - 0.1):
                best = other
            break
    is_hinted = bonus(best.head) > 0
    name = group.names[0]
    is_doubtful = best.naming is Naming.WEAK or (best.naming is Naming.OTHER and name.is_piece and bool(favoured))
    if is_doubtful and len(group.names) == 1 and not (is_hinted or name.has_postcode):
        return None
    for other_score, other in scored:
        margin = _MARGIN_IN_ONE_COUNTRY if best.head.country == other.head.country else _MARGIN
        if bonus(best.head) > bonus(other.head):
            margin = _MARGIN_WITH_A_HINT
        elif best.head.kind is Kind.REGION and best.head.country == other.head.country and other.head.size > _BIG + 0.7:
            margin = 2 * _MARGIN  # as "Washington" is both
        if score - other_score < margin and not _coincide(best.head, other.head):
            return None
    return best.head


def _is_stray(found: Area, group: _Group, chosen: list[Area | None]) -> bool:
    """A small town abroad beside a place, as in "San Borja, Lima", is more likely an unlisted district of it."""
    others = {each.country for each in chosen if each and each is not found}
    is_small = found.kind is Kind.TOWN and (found.size < _BIG or group.names[0].is_piece)
    return is_small and len(group.names) == 1 and len(others) == 1 and found.country not in others


def _coincide(one: Area, other: Area) -> bool:
    is_close = one.kind is other.kind is Kind.TOWN and distance(one.point, other.point) < 15
    return one == other or is_close or _surrounds(one, other) or _surrounds(other, one)


def _surrounds(outer: Area, inner: Area) -> bool:
    """A capital is often not part of the province around it."""
    is_capital = outer.kind is Kind.REGION and inner.kind < Kind.COUNTRY and inner.size > 5.9
    return outer.holds(inner) or (is_capital and distance(outer.point, inner.point) < 200)


def _surroundings(group: _Group) -> Area | None:
    """Of "Springfield, USA", the country is certain."""
    outers = {each.outer for each in group.readings}
    return outers.pop() if len(group.names) > 1 and len(outers) == 1 else None


def _distinct(found: list[tuple[Area, _Group]]) -> list[Area]:
    """Without the districts of a town that is named beside them, and the areas that only say where a town lies."""
    kept: list[Area] = []
    for current, group in found:
        name = group.names[0]
        if kept and name.gap < Gap.BREAK and (last := kept[-1]).kind is Kind.TOWN and current.kind is Kind.TOWN:
            apart = distance(last.point, current.point)
            is_aside = name.gap is not Gap.COMMA
            least = _HUGE if name.gap is Gap.HYPHEN else _BIG
            if name.is_around and apart < 80:
                continue
            if _is_district(last, current) and not is_aside:
                kept.pop()
            elif _is_district(current, last) or (is_aside and (current.size < least or apart < 40)):
                continue
        kept.append(current)
    return [each for each in kept if not any(each.holds(other) for other in kept)]


def _is_district(small: Area, large: Area) -> bool:
    """A town of a million reaches about 9 km from its middle, and one of nine million three times as far."""
    reach = 10 ** (large.size / 2) / 110
    return large.size - small.size > 0.4 and small.region == large.region and distance(small.point, large.point) < reach

"""The filters by owner and by place: what is kept beside each record for them, and their SQL conditions."""

from __future__ import annotations

import re
import sqlite3
from math import cos, radians, sin
from typing import TYPE_CHECKING

from extractor.errors import UsageError
from extractor.store.fulltext import indexed, phrase

if TYPE_CHECKING:
    from extractor.records.result import Record
    from extractor.store.roles import Roles

USUAL_KM = 30.0
Condition = tuple[str, list[object]]

_PLACE_PARTS = ("city", "region", "country", "latitude", "longitude")
_HAS_PLACE = "EXISTS (SELECT 1 FROM places WHERE entry = entries.id AND {})"
_HAS_WORDS = "entries.id IN (SELECT rowid FROM words WHERE words MATCH ?)"
_POSITION = re.compile(r"\s*(-?\d\d?(?:\.\d+)?)\s*,\s*(-?\d{1,3}(?:\.\d+)?)\s*")
_KM_IN_A_DEGREE = 111.195


def index_for_filters(db: sqlite3.Connection, entry: int, record: Record, meaning: Roles) -> None:
    db.execute("UPDATE entries SET owner = ? WHERE id = ?", [_owner_words(meaning.text(record, "owner")), entry])
    db.execute("DELETE FROM places WHERE entry = ?", [entry])
    places = [(entry, *map(place.get, _PLACE_PARTS)) for place in record.get(meaning.places, ())]
    db.executemany("INSERT INTO places VALUES (?, ?, ?, ?, ?, ?)", places)


def of_owner(name: str) -> Condition:
    return "instr(owner, ?)", [_owner_words(name) if any(map(str.isalnum, name)) else "?"]


def in_place(name: str) -> Condition:
    """By the resolved place, or by the wording. A resolved "New Mexico" is not found by the country "Mexico"."""
    from extractor.domain.places.resolve import meanings

    places = meanings(name)
    is_area = bool(places) and not any(place.city for place in places)
    tests = [f"({_HAS_WORDS} AND NOT {_HAS_PLACE.format(1)})" if is_area else _HAS_WORDS]
    values: list[object] = [f"place: {phrase(name)}"]
    for place in places:
        known = {part: value for part, value in zip(_PLACE_PARTS[:3], place, strict=False) if value}
        tests.append(_HAS_PLACE.format(" AND ".join(f"{part} = ?" for part in known)))
        values += known.values()
    return " OR ".join(tests), values


def near(name: str, km: float) -> list[Condition]:
    """One for each town that the name may mean. Raises UsageError where it means none."""
    return [_within(*point, km) for point in _points(name)]


def _points(name: str) -> list[tuple[float, float]]:
    if found := _POSITION.fullmatch(name):
        if abs(float(found[1])) > 90 or abs(float(found[2])) > 180:
            raise UsageError(f"'{name}' is no position: give the latitude first, as in 53.8,-1.55")
        return [(float(found[1]), float(found[2]))]
    from extractor.domain.places.resolve import meanings

    towns = [(each.latitude, each.longitude or 0.0) for each in meanings(name) if each.latitude is not None]
    if not towns:
        raise UsageError(f"'{name}' is no known town: name one nearby, or give a position such as 53.8,-1.55")
    return towns


def _within(latitude: float, longitude: float, km: float) -> Condition:
    """On a plane, scaled at the latitude between the two points, since not every SQLite has trigonometry."""
    north = f"(latitude - {latitude:f})"
    apart = f"abs(longitude - {longitude:f})"
    scale = f"({cos(radians(latitude)):f} - {radians(sin(radians(latitude))) / 2:f} * {north})"
    east = f"(min({apart}, 360 - {apart}) * {scale})"
    return _HAS_PLACE.format(f"{north} * {north} + {east} * {east} <= ?"), [(km / _KM_IN_A_DEGREE) ** 2]


def _owner_words(name: str) -> str:
    from extractor.store.roles import plain

    return f" {plain(indexed(name.encode(errors='replace').decode()))} "

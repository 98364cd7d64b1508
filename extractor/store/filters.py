"""What the filters of a search compare, kept beside each record: its owner's words and its resolved places."""

from __future__ import annotations

import sqlite3

from extractor.records.result import Record
from extractor.store.fulltext import indexed
from extractor.store.roles import Roles, plain

_PLACE_PARTS = ("city", "region", "country", "latitude", "longitude")


def owner_words(name: str) -> str:
    return f" {plain(indexed(name))} "


def index_for_filters(db: sqlite3.Connection, entry: int, record: Record, meaning: Roles) -> None:
    db.execute("UPDATE entries SET owner = ? WHERE id = ?", [owner_words(meaning.text(record, "owner")), entry])
    db.execute("DELETE FROM places WHERE entry = ?", [entry])
    places = [(entry, *map(place.get, _PLACE_PARTS)) for place in record.get(meaning.places, ())]
    db.executemany("INSERT INTO places VALUES (?, ?, ?, ?, ?, ?)", places)

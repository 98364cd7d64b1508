"""What one run has listed. It is a temporary table, so that memory stays flat however long the list is."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass

import msgspec

from extractor.records.result import Record
from extractor.store.writer import Entry


class Item(msgspec.Struct, array_like=True):
    """One listed record."""

    key: str
    url: str | None  # of its own page
    row: Record  # empty where only a sitemap lists it
    signature: int  # of all that the list says of it


@dataclass(slots=True)
class Task:
    item: Item
    entry: Entry | None


class Worklist:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        db.execute("DROP TABLE IF EXISTS temp.work")
        db.execute("CREATE TEMP TABLE work (key TEXT UNIQUE, has_page INTEGER, turn TEXT, item BLOB)")

    def __contains__(self, key: str) -> bool:
        return bool(self._db.execute("SELECT 1 FROM work WHERE key = ?", [key]).fetchall())

    def add(self, item: Item, entry: Entry | None, is_due: bool) -> None:
        # New records go first, then those longest unchecked, so that runs which are cut short still get round to all.
        turn = f"{min(entry.failures, 9)} {entry.checked_at or ''}" if entry else ""
        data = msgspec.json.encode(item) if is_due else None
        self._db.execute("INSERT INTO work VALUES (?, ?, ?, ?)", [item.key, item.url is not None, turn, data])

    def done(self, key: str) -> None:
        self._db.execute("UPDATE work SET item = NULL WHERE key = ?", [key])

    def count_due(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM work WHERE has_page AND item IS NOT NULL").fetchone()[0])

    def due(self, only_with_pages: bool) -> Iterator[Item]:
        sql = "SELECT rowid FROM work WHERE item IS NOT NULL AND has_page >= ? ORDER BY turn, rowid"
        for (number,) in self._db.execute(sql, [only_with_pages]).fetchall():
            (data,) = self._db.execute("SELECT item FROM work WHERE rowid = ?", [number]).fetchone()
            yield msgspec.json.decode(data, type=Item)

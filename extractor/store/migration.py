"""Brings what an older store derived from its records up to date, once its tables are."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator

import msgspec

from extractor.domain.loading import load_domain
from extractor.records.result import Record
from extractor.store import identity
from extractor.store.boards import board_of, move_to_board
from extractor.store.roles import Roles


def records_to_version_2(db: sqlite3.Connection) -> None:
    """Runs in the migration's transaction. No record counts as changed by it."""
    (name,) = db.execute("SELECT value FROM settings WHERE name = 'domain'").fetchone() or ("jobs",)
    meaning = Roles(load_domain(name))
    for site, url in db.execute("SELECT id, url FROM sites").fetchall():
        move_to_board(db, site, board_of(url))
    db.execute("DELETE FROM hints")
    for entry, record in _records(db):
        db.executemany("INSERT INTO hints VALUES (?, ?)", [(hint, entry) for hint in identity.hints(record, meaning)])


def _records(db: sqlite3.Connection) -> Iterator[tuple[int, Record]]:
    """One at a time, so that the table may be written meanwhile."""
    for (entry,) in db.execute("SELECT entry FROM records").fetchall():
        (text,) = db.execute("SELECT record FROM records WHERE entry = ?", [entry]).fetchone()
        yield entry, msgspec.json.decode(text)

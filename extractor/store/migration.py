"""Brings what an older store derived from its records up to date, once its tables are."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator

import msgspec

from extractor.domain.loading import load_domain
from extractor.pages.about import About
from extractor.pages.page import Page
from extractor.records.result import Record
from extractor.records.typed import RecordMaker
from extractor.store import identity
from extractor.store.boards import board_of, move_to_board
from extractor.store.filters import index_for_filters
from extractor.store.roles import Roles, wordings


def records_to_version_2(db: sqlite3.Connection) -> None:
    """Runs in the migration's transaction. No record counts as changed by it."""
    (name,) = db.execute("SELECT value FROM settings WHERE name = 'domain'").fetchone() or ("jobs",)
    meaning = Roles(load_domain(name))
    for site, url in db.execute("SELECT id, url FROM sites").fetchall():
        move_to_board(db, site, board_of(url))
    db.execute("DELETE FROM hints")
    for entry, row, record in _records(db):
        row, record = (_with_derived(each, record, meaning) for each in (row, record))
        texts = [msgspec.json.encode(each).decode() for each in (row, record)]
        db.execute("UPDATE records SET row = ?, record = ? WHERE entry = ?", [*texts, entry])
        index_for_filters(db, entry, record, meaning)
        db.executemany("INSERT INTO hints VALUES (?, ?)", [(hint, entry) for hint in identity.hints(record, meaning)])


def _with_derived(record: Record, whole: Record, meaning: Roles) -> Record:
    """From its wordings alone. A body gets its own markup when its page is next read."""
    texts = {name: ", ".join(wordings(record, name)) for sources in meaning.derived.values() for name in sources}
    page = Page(b"", url=whole.get(meaning.link) or whole.get("_source"))
    maker = RecordMaker(page, lambda: About([], [], []), meaning.domain.main)
    return record | maker.derived(record, {name: text for name, text in texts.items() if text})


def _records(db: sqlite3.Connection) -> Iterator[tuple[int, Record, Record]]:
    """One at a time, so that the table may be written meanwhile."""
    for (entry,) in db.execute("SELECT entry FROM records").fetchall():
        row, record = db.execute("SELECT row, record FROM records WHERE entry = ?", [entry]).fetchone()
        yield entry, msgspec.json.decode(row), msgspec.json.decode(record)

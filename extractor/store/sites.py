"""What the store remembers of a site between runs: where its list is, its rules, and its runs."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

import msgspec

from extractor.store.boards import move_to_board
from extractor.store.database import transaction
from extractor.store.runs import Outcome
from extractor.urls import authority_of

Origin = Literal["learned", "given", "repaired", "corrected", "system"]


@dataclass(slots=True)
class Site:
    db: sqlite3.Connection
    id: int
    url: str
    host: str
    board: str
    listing_url: str | None
    not_before: str | None
    owner: str | None
    fixed_owner: str | None
    feed: str | None
    is_partial_told: bool
    shapes: list[str]
    id_parameters: frozenset[str]

    @classmethod
    def find(cls, db: sqlite3.Connection, url: str) -> Site | None:
        sql = """SELECT id, url, host, board, listing_url, not_before, owner, fixed_owner, feed, is_partial_told, shapes
                 FROM sites WHERE url = ?"""
        for *facts, shapes in db.execute(sql, [url]).fetchall():
            site = cls(db, *facts, shapes=msgspec.json.decode(shapes), id_parameters=frozenset())  # type: ignore[misc]
            sql = "SELECT value FROM sites, json_each(id_parameters) WHERE board = ?"  # its sites share their keys
            site.id_parameters = frozenset(name for (name,) in db.execute(sql, [site.board]))
            return site
        return None

    @classmethod
    def enter(cls, db: sqlite3.Connection, url: str, board: str | None = None) -> Site:
        """A new site's board is by default its host. A site that was stored under another takes its records along."""
        host = authority_of(url)
        db.execute("INSERT OR IGNORE INTO sites (url, host, board) VALUES (?, ?, ?)", [url, host, board or host])
        site = cls.find(db, url)
        assert site is not None
        if board and board != site.board:
            site.board = board
            with transaction(db):
                move_to_board(db, site.id, board)
        return site

    def keep_parameter(self, name: str) -> None:
        self.id_parameters |= {name}
        text = msgspec.json.encode(sorted(self.id_parameters)).decode()
        self.db.execute("UPDATE sites SET id_parameters = ? WHERE id = ?", [text, self.id])

    def set_owner(self, name: str | None) -> None:
        self.owner = name
        self.db.execute("UPDATE sites SET owner = ? WHERE id = ?", [name, self.id])

    def set_feed(self, request: str | None) -> None:
        self.feed = request
        self.db.execute("UPDATE sites SET feed = ? WHERE id = ?", [request, self.id])

    def set_listing(self, url: str, shapes: list[str]) -> None:
        self.listing_url, self.shapes = url, shapes
        text = msgspec.json.encode(shapes).decode()
        self.db.execute("UPDATE sites SET listing_url = ?, shapes = ? WHERE id = ?", [url, text, self.id])

    def leave_alone_until(self, moment: str) -> None:
        self.db.execute("UPDATE sites SET not_before = ? WHERE host = ?", [moment, self.host])

    def mark_told(self, entries: Iterable[int]) -> None:
        sql = "UPDATE listed SET is_told = 1 WHERE entry = ? AND site = ?"
        with transaction(self.db):
            self.db.executemany(sql, [(entry, self.id) for entry in entries])

    def set_partial_told(self, is_told: bool) -> None:
        self.is_partial_told = is_told
        self.db.execute("UPDATE sites SET is_partial_told = ? WHERE id = ?", [is_told, self.id])

    def rules(self, origin: Origin | None = None) -> tuple[int, str] | None:
        """The number and text of the latest rules, or of the latest of one origin."""
        sql = "SELECT id, text FROM rules WHERE site = ? AND origin = coalesce(?, origin) ORDER BY id DESC LIMIT 1"
        latest: tuple[int, str] | None = self.db.execute(sql, [self.id, origin]).fetchone()
        return latest

    def add_rules(self, text: str, origin: Origin, now: str) -> int:
        sql = "INSERT INTO rules (site, made_at, origin, text) VALUES (?, ?, ?, ?)"
        return self.db.execute(sql, [self.id, now, origin, text]).lastrowid or 0

    def last_finished_start(self) -> str | None:
        sql = "SELECT max(started_at) FROM runs WHERE site = ? AND finished_at IS NOT NULL"
        started: str | None = self.db.execute(sql, [self.id]).fetchone()[0]
        return started

    def start_run(self, now: str) -> int:
        return self.db.execute("INSERT INTO runs (site, started_at) VALUES (?, ?)", [self.id, now]).lastrowid or 0

    def end_run(self, run: int, outcome: Outcome, finished_at: str | None) -> None:
        """A run that was interrupted has an outcome, but no finishing time."""
        text = msgspec.json.encode(outcome).decode()
        self.db.execute("UPDATE runs SET finished_at = ?, outcome = ? WHERE id = ?", [finished_at, text, run])

"""What the store remembers of a site between runs: where its list is, its rules, and its runs."""

from __future__ import annotations

import sqlite3
from dataclasses import dataclass
from typing import Literal

import msgspec

from extractor.store.runs import Outcome
from extractor.urls import authority_of

Origin = Literal["learned", "given", "repaired"]


@dataclass(slots=True)
class Site:
    db: sqlite3.Connection
    id: int
    url: str
    host: str
    listing_url: str | None
    shapes: list[str]
    not_before: str | None
    announced: int

    @classmethod
    def find(cls, db: sqlite3.Connection, url: str) -> Site | None:
        sql = "SELECT id, host, listing_url, shapes, not_before, announced FROM sites WHERE url = ?"
        for site, host, listing_url, shapes, not_before, announced in db.execute(sql, [url]).fetchall():
            return cls(db, site, url, host, listing_url, msgspec.json.decode(shapes), not_before, announced)
        return None

    @classmethod
    def enter(cls, db: sqlite3.Connection, url: str) -> Site:
        db.execute("INSERT OR IGNORE INTO sites (url, host) VALUES (?, ?)", [url, authority_of(url)])
        site = cls.find(db, url)
        assert site is not None
        return site

    def set_listing(self, url: str, shapes: list[str]) -> None:
        self.listing_url, self.shapes = url, shapes
        text = msgspec.json.encode(shapes).decode()
        self.db.execute("UPDATE sites SET listing_url = ?, shapes = ? WHERE id = ?", [url, text, self.id])

    def leave_alone_until(self, moment: str) -> None:
        self.db.execute("UPDATE sites SET not_before = ? WHERE host = ?", [moment, self.host])

    def set_announced(self, entry: int) -> None:
        self.announced = entry
        self.db.execute("UPDATE sites SET announced = ? WHERE id = ?", [entry, self.id])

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

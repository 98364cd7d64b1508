"""The kept pages: the latest copy of each, compressed."""

from __future__ import annotations

import sqlite3
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from extractor.pages.page import Page
from extractor.urls import page_key

_LEVEL = 3  # within a tenth of the default's size, in half its time


@dataclass(frozen=True, slots=True)
class Copy:
    page: Page
    etag: str | None
    modified: str | None


class KeptPages:
    def __init__(self, db: sqlite3.Connection, site: int, keep_days: int) -> None:
        self.db, self.site, self.keep_days = db, site, keep_days

    def keep(self, entry: int, page: Page) -> None:
        self._put(entry, None, None, Copy(page, None, None))

    def keep_listing(self, url: str, copy: Copy) -> None:
        self._put(None, self.site, page_key(url), copy)

    def page_of(self, entry: int) -> Page | None:
        copy = self._get("entry = ?", entry)
        return copy.page if copy else None

    def listing(self, url: str) -> Copy | None:
        return self._get("site = ? AND key = ?", self.site, page_key(url))

    def listings(self, newest_first: bool = False) -> Iterator[Page]:
        """By default the oldest first, so that a record's latest row comes last."""
        sql = f"SELECT id FROM pages WHERE site = ? ORDER BY id {'DESC' * newest_first}"
        for (number,) in self.db.execute(sql, [self.site]).fetchall():
            if copy := self._get("id = ?", number):
                yield copy.page

    def latest(self, most: int) -> Iterator[Page]:
        """The open records' pages that were fetched last."""
        sql = """SELECT pages.id FROM pages JOIN listed USING (entry) JOIN entries ON entries.id = entry
                 WHERE listed.site = ? AND closed_at IS NULL ORDER BY fetched_at DESC, pages.id DESC LIMIT ?"""
        for (number,) in self.db.execute(sql, [self.site, most]).fetchall():
            if copy := self._get("id = ?", number):
                yield copy.page

    def prune(self, now: str) -> None:
        """Drop the pages of records not seen within the retention, and listing pages older than it."""
        values = {"site": self.site, "now": now, "days": self.keep_days}
        self.db.execute(
            """DELETE FROM pages WHERE entry IN (SELECT entry FROM listed JOIN entries ON entries.id = entry
               WHERE site = :site AND julianday(last_seen) <= julianday(:now) - :days)""",
            values,
        )
        self.db.execute(
            "DELETE FROM pages WHERE site = :site AND (NOT :days OR julianday(fetched_at) <= julianday(:now) - :days)",
            values,
        )

    def _put(self, entry: int | None, site: int | None, key: str | None, copy: Copy) -> None:
        page = copy.page
        if self.keep_days and page.fetched_at:
            facts = [page.url, page.fetched_at.isoformat(timespec="seconds"), copy.etag, copy.modified, page.media]
            self.db.execute(
                """REPLACE INTO pages (entry, site, key, url, fetched_at, etag, modified, media, content)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
                [entry, site, key, *facts, zlib.compress(page.content, _LEVEL)],
            )

    def _get(self, where: str, *values: object) -> Copy | None:
        sql = f"SELECT url, fetched_at, etag, modified, media, content FROM pages WHERE {where}"
        for url, fetched_at, etag, modified, media, content in self.db.execute(sql, values).fetchall():
            page = Page(zlib.decompress(content), url, url, datetime.fromisoformat(fetched_at), media)
            return Copy(page, etag, modified)
        return None

"""The listed URLs that gave no record, such as a sitemap's expired or broken pages."""

import sqlite3

_BLANK_TIMES = 2  # once may be an outage
_REST_DAYS, _FORGOTTEN_DAYS = 7, 30


class DeadUrls:
    def __init__(self, db: sqlite3.Connection, site: int, now: str) -> None:
        self._db, self._site, self._now = db, site, now

    def note(self, key: str, signature: int, has_failed: bool) -> int:
        """Gives the number of runs before this one in which it did the same."""
        sql = """INSERT INTO strays VALUES (?, ?, ?, ?, 1, ?) ON CONFLICT (site, key) DO UPDATE
                 SET times = 1 + times * (has_failed = excluded.has_failed), has_failed = excluded.has_failed,
                     signature = excluded.signature, checked_at = excluded.checked_at"""
        self._db.execute(sql, [self._site, key, signature, has_failed, self._now])
        sql = "SELECT times - 1 FROM strays WHERE site = ? AND key = ?"
        return int(self._db.execute(sql, [self._site, key]).fetchone()[0])

    def is_resting(self, key: str, signature: int) -> bool:
        """Whether it has held nothing more than once, lately, and its list still says the same of it."""
        sql = """SELECT 1 FROM strays WHERE site = ? AND key = ? AND signature = ? AND NOT has_failed AND times >= ?
                 AND julianday(checked_at) > julianday(?) - ?"""
        return bool(self._db.execute(sql, [self._site, key, signature, _BLANK_TIMES, self._now, _REST_DAYS]).fetchall())

    def prune(self) -> None:
        sql = "DELETE FROM strays WHERE site = ? AND julianday(checked_at) < julianday(?) - ?"
        self._db.execute(sql, [self._site, self._now, _FORGOTTEN_DAYS])

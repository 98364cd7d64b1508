"""One run's writes to a site's records. The caller holds the board's lock, and makes the transactions."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec

from extractor.records.result import Record
from extractor.store import duplicates, identity, merging
from extractor.store.filters import index_for_filters
from extractor.store.fulltext import indexed
from extractor.store.roles import Roles, stated, wordings
from extractor.store.runs import Outcome
from extractor.store.sites import Site

_MOST_CANDIDATES = 50  # for one hint; more means that the hint tells nothing
_LISTING_LAPSES = "-30 days"  # a start URL that is no longer crawled stops keeping its records open


@dataclass(slots=True)
class Entry:
    """A stored record, and what is known of its page."""

    id: int
    key: str
    closed_at: str | None
    checked_at: str | None
    signature: int | None
    etag: str | None
    modified: str | None
    failures: int
    row: Record
    record: Record

    @property
    def has_page(self) -> bool:
        """Whether its own page was ever read. Until then it is a row, which names its `_listing`."""
        return "_source" in self.record


class Miss(NamedTuple):
    """How a record has been missing from a site's whole lists."""

    lists: int
    since: str
    is_listed_elsewhere: bool  # another start URL of its board had it in its latest whole list


_ENTRIES = """SELECT id, key, closed_at, checked_at, signature, etag, modified, failures, row, record
              FROM entries JOIN records ON records.entry = id"""


class Writer:
    def __init__(self, db: sqlite3.Connection, site: Site, meaning: Roles, run: int, now: str) -> None:
        self.db, self.site, self.meaning, self.run, self.now = db, site, meaning, run, now

    def find(self, key: str) -> Entry | None:
        return next(iter(self._entries("board = ? AND key = ?", self.site.board, key)), None)

    def has_key(self, key: str) -> bool:
        sql = "SELECT 1 FROM entries WHERE board = ? AND key = ?"
        return bool(self.db.execute(sql, [self.site.board, key]).fetchall())

    def unlisted_under(self, prefix: str) -> list[Entry]:
        """The open records whose keys start so, and which this run has not listed."""
        where = """board = ? AND key > ? AND key < ? AND closed_at IS NULL
                   AND (SELECT run FROM listed WHERE listed.entry = id AND site = ?) < ?"""
        return self._entries(where, self.site.board, prefix, prefix + "~", self.site.id, self.run)

    def share_an_id(self, entry: Entry, record: Record) -> bool:
        """Whether they have an id or a number in common that no other record of the site has."""
        sql = """SELECT count(*) FROM (
                     SELECT 1 FROM hints CROSS JOIN listed USING (entry) WHERE hint = ? AND site = ? LIMIT 2
                 )"""
        shared = identity.id_hints(entry.record, self.meaning) & identity.id_hints(record, self.meaning)
        return any(self.db.execute(sql, [hint, self.site.id]).fetchone()[0] == 1 for hint in shared)

    def get(self, entry: int) -> Entry:
        return self._entries("id = ?", entry)[0]

    def latest_with_pages(self, count: int) -> list[Entry]:
        """The site's open records that are likeliest to be still there."""
        latest = """SELECT id FROM entries JOIN listed ON entry = id WHERE site = ? AND closed_at IS NULL
                    AND checked_at IS NOT NULL ORDER BY last_seen DESC, id DESC LIMIT ?"""
        return self._entries(f"id IN ({latest})", self.site.id, count)

    def alike(self, record: Record) -> Iterator[tuple[Entry, bool]]:
        """The site's records that share a hint with this one, each with whether this run has listed it."""
        sql = """SELECT entry, run FROM hints CROSS JOIN listed USING (entry) WHERE hint = ? AND site = ?
                 ORDER BY entry DESC LIMIT ?"""
        shared: dict[tuple[int, int], int] = {}
        for hint in identity.hints(record, self.meaning):
            for found in self.db.execute(sql, [hint, self.site.id, _MOST_CANDIDATES]).fetchall():
                shared[found] = shared.get(found, 0) + 1
        for entry, run in sorted(shared, key=shared.__getitem__, reverse=True):
            yield self.get(entry), run == self.run

    def ids(self, only_unlisted: bool = False) -> list[int]:
        """The site's records, or only the open ones that this run has not listed."""
        sql = """SELECT entry FROM listed JOIN entries ON id = entry
                 WHERE site = ? AND (NOT ? OR run < ? AND closed_at IS NULL) ORDER BY misses, entry"""
        return [entry for (entry,) in self.db.execute(sql, [self.site.id, only_unlisted, self.run])]

    def open_count(self) -> int:
        sql = "SELECT count(*) FROM listed JOIN entries ON id = entry WHERE site = ? AND closed_at IS NULL"
        return int(self.db.execute(sql, [self.site.id]).fetchone()[0])

    def add(self, key: str, row: Record, record: Record) -> int:
        sql = """INSERT INTO entries (board, key, first_run, first_seen, last_seen, published, amount, currency, period)
                 VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"""
        entry = self.db.execute(
            sql, [self.site.board, key, self.run, self.now, self.now, *self._figures(record)]
        ).lastrowid
        assert entry is not None
        self.db.execute("INSERT INTO listed (entry, site, run) VALUES (?, ?, ?)", [entry, self.site.id, self.run])
        self._write(entry, row, record)
        return entry

    def update(self, entry: Entry, key: str, row: Record, record: Record, is_completion: bool = False) -> bool:
        """Store a record's new form, and say whether it changed. Reading its page for the first time is no change."""
        if (key, row, record) == (entry.key, entry.row, entry.record):
            return False
        old_hints = identity.hints(entry.record, self.meaning)
        self.db.executemany("DELETE FROM hints WHERE hint = ? AND entry = ?", [(hint, entry.id) for hint in old_hints])
        self.db.execute("DELETE FROM words WHERE rowid = ?", [entry.id])
        self.db.execute(
            "UPDATE entries SET key = ?, published = ?, amount = ?, currency = ?, period = ? WHERE id = ?",
            [key, *self._figures(record), entry.id],
        )
        changes = {} if is_completion else merging.changes(entry.record, record, self.meaning)
        changes = {
            name: each for name, each in changes.items() if each["old"] is not None or self._was_read(entry, name)
        }
        if changes:
            self.db.execute("UPDATE entries SET changed_at = ?, duplicate_of = NULL WHERE id = ?", [self.now, entry.id])
            self._log(entry.id, "changed", changes=changes)
        self._write(entry.id, row, record)
        return bool(changes)

    def owned(self, record: Record) -> Record:
        """With the owner that the user fixed, or else its own, or else its site's."""
        field = self.meaning.field("owner")
        name = self.site.fixed_owner or record.get(field) or self.site.owner
        return merging.with_value(record, field, name) if field and name != record.get(field) else record

    def fix_owner(self, name: str) -> int:
        """Says how many open records change. An empty name lets their pages say again, as they are next read."""
        self.site.fixed_owner = name or None
        self.db.execute("UPDATE sites SET fixed_owner = ? WHERE id = ?", [name or None, self.site.id])
        if not name:
            sql = "UPDATE entries SET signature = NULL WHERE id IN (SELECT entry FROM listed WHERE site = ?)"
            self.db.execute(sql, [self.site.id])
        entries = (entry for entry in map(self.get, self.ids()) if not entry.closed_at)
        return sum(self.update(entry, entry.key, entry.row, self.owned(entry.record)) for entry in entries)

    def free_key(self, entry: Entry) -> None:
        """Leave a record as it is, and its address and number to another."""
        hints = identity.id_hints(entry.record, self.meaning)
        self.db.executemany("DELETE FROM hints WHERE hint = ? AND entry = ?", [(hint, entry.id) for hint in hints])
        self.db.execute("UPDATE entries SET key = key || ' ~' || id WHERE id = ?", [entry.id])

    def mark_listed(self, entry: int) -> None:
        sql = """INSERT INTO listed (entry, site, run) VALUES (?, ?, ?)
                 ON CONFLICT (entry, site) DO UPDATE SET run = excluded.run, misses = 0, missed_since = NULL"""
        self.db.execute(sql, [entry, self.site.id, self.run])
        self.db.execute("UPDATE entries SET last_seen = ? WHERE id = ? AND closed_at IS NULL", [self.now, entry])

    def list_as_before(self) -> int:
        """Marks all that the run before this one listed, if that run was whole and right. Says how many they are."""
        sql = "SELECT id, outcome FROM runs WHERE site = ? AND id < ? AND started_at >= ? ORDER BY id DESC LIMIT 1"
        (ruled_at,) = self.db.execute("SELECT max(made_at) FROM rules WHERE site = ?", [self.site.id]).fetchone()
        last, text = self.db.execute(sql, [self.site.id, self.run, ruled_at]).fetchone() or (0, None)
        own = "FROM listed WHERE site = ? AND run = ?"
        (count,) = self.db.execute(f"SELECT count(*) {own}", [self.site.id, last]).fetchone()
        if not text or (outcome := msgspec.json.decode(text, type=Outcome)).exit_code or outcome.listed != count:
            return 0
        sql = f"UPDATE entries SET last_seen = ? WHERE closed_at IS NULL AND id IN (SELECT entry {own})"
        self.db.execute(sql, [self.now, self.site.id, last])
        self.db.execute("UPDATE listed SET run = ? WHERE site = ? AND run = ?", [self.run, self.site.id, last])
        return int(count)

    def mark_checked(self, entry: int, signature: int | None, etag: str | None, modified: str | None) -> None:
        self.db.execute(
            "UPDATE entries SET checked_at = ?, signature = ?, etag = ?, modified = ?, failures = 0 WHERE id = ?",
            [self.now, signature, etag, modified, entry],
        )

    def mark_failed(self, entry: int) -> None:
        self.db.execute("UPDATE entries SET failures = failures + 1 WHERE id = ?", [entry])

    def miss(self, entry: int) -> Miss:
        """Count a whole list without a record."""
        values = {"entry": entry, "site": self.site.id, "now": self.now, "lapse": _LISTING_LAPSES}
        own = "entry = :entry AND site = :site"
        self.db.execute(
            f"UPDATE listed SET misses = misses + 1, missed_since = coalesce(missed_since, :now) WHERE {own}", values
        )
        sql = f"""SELECT misses, missed_since, EXISTS (
                      SELECT 1 FROM listed JOIN runs ON runs.id = run WHERE entry = :entry AND listed.site != :site
                      AND NOT misses AND julianday(started_at) > julianday(:now, :lapse)
                  ) FROM listed WHERE {own}"""
        return Miss(*self.db.execute(sql, values).fetchone())

    def close(self, entry: int, reason: str) -> None:
        self.db.execute("UPDATE entries SET closed_at = ? WHERE id = ?", [self.now, entry])
        self._log(entry, "closed", reason=reason)

    def reopen(self, entry: int) -> None:
        self.db.execute("UPDATE entries SET closed_at = NULL, last_seen = ? WHERE id = ?", [self.now, entry])
        self._log(entry, "reopened")

    def _entries(self, where: str, *values: object) -> list[Entry]:
        return [
            Entry(*facts, row=msgspec.json.decode(row), record=msgspec.json.decode(record))  # type: ignore[misc]
            for *facts, row, record in self.db.execute(f"{_ENTRIES} WHERE {where}", values).fetchall()
        ]

    def _was_read(self, entry: Entry, field: str) -> bool:
        """Whether the rules of its last reading had the field. If not, its page may have stated the value all along."""
        sql = """SELECT text FROM rules WHERE site = ? AND made_at <= (
                     SELECT coalesce(checked_at, first_seen) FROM entries WHERE id = ?) ORDER BY id DESC"""
        rules = self.db.execute(sql, [self.site.id, entry.id]).fetchone()
        sources = self.meaning.domain.fields[field].derived_from if field in self.meaning.domain.fields else ()
        return not rules or not _fields_of(rules[0]).isdisjoint([field, *sources])

    def _figures(self, record: Record) -> list[Any]:
        return [self.meaning.text(record, "published")[:10] or None, *self.meaning.money(record)]

    def _log(self, entry: int, event: str, **detail: object) -> None:
        sql = "INSERT INTO history (entry, at, event, detail) VALUES (?, ?, ?, ?)"
        self.db.execute(sql, [entry, self.now, event, as_json(detail)])

    def _write(self, entry: int, row: Record, record: Record) -> None:
        self.db.execute("REPLACE INTO records VALUES (?, ?, ?)", [entry, as_json(row), as_json(record)])
        self.db.execute(
            "INSERT INTO words (rowid, name, place, kind, rest) VALUES (?, ?, ?, ?, ?)", [entry, *self._words(record)]
        )
        index_for_filters(self.db, entry, record, self.meaning)
        hints = identity.hints(record, self.meaning)
        if self.db.execute("SELECT 1 FROM sites WHERE board != ? LIMIT 1", [self.site.board]).fetchall():
            self._mark_duplicate(entry, record, hints)
        self.db.executemany("INSERT OR IGNORE INTO hints VALUES (?, ?)", [(hint, entry) for hint in hints])

    def _words(self, record: Record) -> list[str]:
        meaning = self.meaning
        name, place = meaning.field("name"), meaning.field("place")
        kinds = " ".join(str(record[field]) for field in meaning.choices if field in record)
        apart = (name, place, meaning.link, *meaning.links, *meaning.dates, *meaning.derived)
        others = [field for field in stated(record) if field not in apart]
        rest = "\n".join(wording for field in others for wording in wordings(record, field))
        return [indexed(text) for text in (meaning.text(record, "name"), meaning.text(record, "place"), kinds, rest)]

    def _mark_duplicate(self, entry: int, record: Record, hints: set[int]) -> None:
        sql = """SELECT id FROM hints CROSS JOIN entries ON id = entry
                 WHERE hint = ? AND entry < ? AND board != ? AND closed_at IS NULL LIMIT ?"""
        values = [entry, self.site.board, _MOST_CANDIDATES]
        for other in sorted({other for hint in hints for (other,) in self.db.execute(sql, [hint, *values])}):
            if duplicates.is_copy(self.get(other).record, record, self.meaning):
                self.db.execute("UPDATE entries SET duplicate_of = ? WHERE id = ?", [other, entry])
                return


@lru_cache(16)
def _fields_of(rules: str) -> frozenset[str]:
    from extractor.rules.file import field_types

    return frozenset(field_types(rules))


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()

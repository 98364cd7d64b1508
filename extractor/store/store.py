"""Reading a store: its records, their history, and its sites' health."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from extractor.records.result import Record
from extractor.store.boards import is_named
from extractor.store.database import connect
from extractor.store.health import SiteHealth, site_health
from extractor.store.search import Query, statements

if TYPE_CHECKING:
    from extractor.domain.model import Domain

_MARKS = ("_id", "_site", "_first_seen", "_last_seen", "_changed_at", "_closed_at", "_duplicate_of")
_COLUMNS = """(SELECT record FROM records WHERE entry = entries.id),
              entries.id, board, first_seen, last_seen, changed_at, closed_at, duplicate_of"""


class Store:
    def __init__(self, db: sqlite3.Connection, path: Path) -> None:
        self.db = db
        self.path = path
        db.create_function("is_named", 4, is_named, deterministic=True)

    @classmethod
    @contextmanager
    def open(cls, path: str | Path, create: bool = False, write: bool = False) -> Iterator[Store]:
        """`create` and `write` bring an older store up to date in place. Reading leaves it as it is."""
        with connect(Path(path), create, write) as db:
            yield cls(db, Path(path))

    def records(self, include_closed: bool = False) -> Iterator[Record]:
        """The newest first. `_changed_at`, `_closed_at` and `_duplicate_of` are absent where they do not apply."""
        return self.search(Query(include_closed=include_closed))

    def search(self, query: Query) -> Iterator[Record]:
        """The records that the query finds, as `extractor search` gives them."""
        rows = (row for sql, values in statements(query, _COLUMNS) for row in self.db.execute(sql, values))
        return map(_marked, islice(rows, query.limit))

    def newest(self, query: Query) -> Iterator[Record]:
        """By the time of first sight, wherever the words stand. What a site had at its first run goes by its own date.

        Among equals the order is the site's, since lists start with their newest.
        """
        first_runs = dict(self.db.execute("SELECT board, min(first_run) FROM entries GROUP BY board").fetchall())
        columns = "entries.id, board, first_run, first_seen, coalesce(published, first_seen)"
        found = [
            (min(published, seen) if run == first_runs[board] else seen, published, -entry)
            for sql, values in statements(query, columns)
            for entry, board, run, seen, published in self.db.execute(sql, values)
        ]
        return (self.record(-entry) for _, _, entry in sorted(found, reverse=True)[: query.limit])

    def record(self, id: int) -> Record:
        return _marked(self.db.execute(f"SELECT {_COLUMNS} FROM entries WHERE id = ?", [id]).fetchone())

    def identity(self) -> str:
        """Tells the store from others, wherever its file is moved."""
        first = self.db.execute("SELECT url, started_at FROM runs JOIN sites ON sites.id = site ORDER BY runs.id")
        return " ".join(first.fetchone() or ())

    def untold(self, site: int, limit: int) -> list[Record]:
        """A site's open records that its hook has not heard of, the oldest first."""
        sql = f"""SELECT {_COLUMNS} FROM listed JOIN entries ON id = entry
                  WHERE site = ? AND NOT is_told AND closed_at IS NULL ORDER BY entry LIMIT ?"""
        return [_marked(row) for row in self.db.execute(sql, [site, limit])]

    def history(self, id: int) -> list[dict[str, Any]]:
        """A record's events, the oldest first, each with `at` and `event`: new, changed, closed or reopened.

        A change has `changes`, as `{field: {"old": …, "new": …}}`, and a closing has its `reason`.
        """
        events = self.db.execute(
            """SELECT first_seen, 'new', '{}', 0 AS turn FROM entries WHERE id = :id
               UNION ALL SELECT at, event, detail, id FROM history WHERE entry = :id ORDER BY turn""",
            {"id": id},
        )
        return [{"at": at, "event": event, **msgspec.json.decode(detail)} for at, event, detail, _ in events]

    def domain_name(self) -> str | None:
        """The built-in name or the folder of the records' domain, once a run has set it."""
        row = self.db.execute("SELECT value FROM settings WHERE name = 'domain'").fetchone()
        return str(row[0]) if row else None

    def set_domain(self, name: str) -> None:
        self.db.execute("REPLACE INTO settings VALUES ('domain', ?)", [name])

    def plain_domain(self) -> Domain:
        from extractor.domain.loading import load_domain

        return load_domain(self.domain_name() or "jobs")

    def domain(self) -> Domain:
        """With the fields that its sites' rules add. It reads the rules of every site, so a site's run must not ask."""
        from extractor.rules.file import field_types

        latest = "SELECT DISTINCT text FROM rules WHERE id IN (SELECT max(id) FROM rules GROUP BY site)"
        added = {name: kind for (text,) in self.db.execute(latest) for name, kind in field_types(text).items()}
        return self.plain_domain().with_fields(added)

    def sites(self, runs: int = 10, names: Sequence[str] = ()) -> list[SiteHealth]:
        """All of them, or those that any of the names means."""
        rows = self.db.execute("SELECT id, board, url, listing_url FROM sites ORDER BY board, url").fetchall()
        ids = [site for site, *facts in rows if not names or any(is_named(name, *facts) for name in names)]
        return [site_health(self.db, self.path, site, runs) for site in ids]


def _marked(row: Sequence[Any]) -> Record:
    record: Record = msgspec.json.decode(row[0])
    marks = {name: value for name, value in zip(_MARKS, row[1:], strict=True) if value is not None}
    record["_status"] = "closed" if "_closed_at" in marks else "open"
    record.update(marks)
    if "_listing" in record:  # it is only a row, with no page of its own
        record = {"_source": record.pop("_listing"), **record}
    return record

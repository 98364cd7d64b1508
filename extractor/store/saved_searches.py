"""The searches that a store remembers, what each has matched, and what its recipients have yet to get."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from dataclasses import replace

import msgspec

from extractor.records.result import Record
from extractor.store.database import transaction
from extractor.store.search import statements
from extractor.store.store import Store
from extractor.store.terms import Terms

_FINISHED = """EXISTS (SELECT 1 FROM runs first JOIN runs other ON other.site = first.site
                       WHERE first.id = first_run AND other.finished_at IS NOT NULL AND {})"""
# While the run that found it goes on, a record may still lack its page, and so its pay and its place.
_IS_SETTLED = _FINISHED.format("other.id >= first.id")
_IS_NEWS = "changed_at IS NOT NULL OR " + _FINISHED.format(
    """other.id < first.id
       AND (json_extract(other.outcome, '$.listed') OR NOT coalesce(json_extract(other.outcome, '$.exit_code'), 0))"""
)
_ORIGINAL = "coalesce(duplicate_of, entries.id)"


class _Definition(msgspec.Struct):
    terms: Terms
    recipients: list[int]


def feed_name(name: str) -> str:
    """The path of its feed in a report."""
    words = re.findall(r"\w+", name.lower().replace("++", "pp").replace("#", "sharp"))
    return f"searches/{'-'.join(words)}.xml"


def saved_terms(store: Store) -> Iterator[tuple[str, Terms]]:
    for name, text in store.db.execute("SELECT name, query FROM searches ORDER BY name").fetchall():
        yield name, msgspec.json.decode(text, type=_Definition).terms


class SavedSearch:
    """Each step is one transaction, so that a process may be killed between any two."""

    def __init__(self, store: Store, name: str, terms: Terms, recipients: Collection[int]) -> None:
        """Saves the search. Where it is new or was edited, what it matches now is backlog."""
        self._store, self._terms, self._recipients = store, terms, sorted(recipients)
        db, text = store.db, msgspec.json.encode(_Definition(terms, self._recipients)).decode()
        with transaction(db):
            known = db.execute("SELECT query FROM searches WHERE name = ?", [name]).fetchone()
            before = msgspec.json.decode(known[0], type=_Definition) if known else None
            sql = "INSERT INTO searches (name, query) VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET query = ?"
            db.execute(sql, [name, text, text])
            (self._id,) = db.execute("SELECT id FROM searches WHERE name = ?", [name]).fetchone()
            if before is None or before.terms != terms:
                self._note_matches(is_backlog=True)
            if before and before.recipients != self._recipients:
                self._hand_over(set(before.recipients))

    def look(self) -> None:
        """Note the records that match for the first time, as undelivered to each recipient."""
        with transaction(self._store.db):
            self._note_matches(is_backlog=False)

    def undelivered(self, recipient: int, limit: int) -> list[Record]:
        """The oldest first. One that has closed meanwhile waits until it opens again."""
        sql = """SELECT entry FROM undelivered JOIN entries ON id = entry
                 WHERE search = ? AND recipient = ? AND closed_at IS NULL ORDER BY entry LIMIT ?"""
        entries = self._store.db.execute(sql, [self._id, recipient, limit]).fetchall()
        return [self._store.record(entry) for (entry,) in entries]

    def mark_delivered(self, recipient: int, records: list[Record]) -> None:
        with transaction(self._store.db):
            sql = "DELETE FROM undelivered WHERE search = ? AND recipient = ? AND entry = ?"
            self._store.db.executemany(sql, [(self._id, recipient, record["_id"]) for record in records])

    def _note_matches(self, is_backlog: bool) -> None:
        """Of a record and its duplicates on other sites, only the first that matches is sent."""
        db = self._store.db
        sql = f"SELECT entry, {_ORIGINAL} FROM matches JOIN entries ON id = entry WHERE search = ?"
        originals = dict(db.execute(sql, [self._id]).fetchall())
        matched = set(originals.values())
        query = replace(self._terms.as_query(), include_duplicates=True)
        found = {entry for sql, values in statements(query, "entries.id") for (entry,) in db.execute(sql, values)}
        for entry in sorted(found - originals.keys()):
            sql = f"SELECT {_ORIGINAL}, {_IS_SETTLED}, {_IS_NEWS} FROM entries WHERE id = ?"
            original, is_settled, is_news = db.execute(sql, [entry]).fetchone()
            if not is_settled:
                continue
            db.execute("INSERT INTO matches VALUES (?, ?)", [self._id, entry])
            if is_news and not is_backlog and original not in matched:
                db.executemany(
                    "INSERT INTO undelivered VALUES (?, ?, ?)", [(self._id, to, entry) for to in self._recipients]
                )
            matched.add(original)

    def _hand_over(self, earlier: set[int]) -> None:
        """A mistaken address is corrected by replacing it, so a new recipient gets what a removed one did not."""
        db = self._store.db
        for gone in earlier.difference(self._recipients):
            for new in set(self._recipients) - earlier:
                sql = """INSERT OR IGNORE INTO undelivered
                         SELECT search, ?, entry FROM undelivered WHERE search = ? AND recipient = ?"""
                db.execute(sql, [new, self._id, gone])
            db.execute("DELETE FROM undelivered WHERE search = ? AND recipient = ?", [self._id, gone])

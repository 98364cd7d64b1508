"""A search of the store, as SQL."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime

from extractor.records.periods import PERIODS_IN_A_YEAR
from extractor.store import filters
from extractor.store.database import stamp
from extractor.store.fulltext import parse_query, phrase

_YEARLY = "amount * CASE period " + " ".join(f"WHEN '{p}' THEN {n}" for p, n in PERIODS_IN_A_YEAR.items()) + " END"
_DATE = "coalesce(published, substr(first_seen, 1, 10))"
_MATCHING = "(SELECT rowid FROM words WHERE words MATCH ?)"
# Each site's last finished run, with the killed runs before it, whose records nobody has been told of.
_LAST_RUNS = """(
    SELECT runs.id FROM sites JOIN runs ON runs.site = sites.id AND runs.id > coalesce((
        SELECT id FROM runs WHERE site = sites.id AND finished_at IS NOT NULL ORDER BY id DESC LIMIT 1 OFFSET 1
    ), 0))"""

Statement = tuple[str, list[object]]


@dataclass(frozen=True, slots=True)
class Query:
    text: str = ""
    places: Sequence[str] = ()  # any of them, as with kinds and sites
    kinds: Sequence[str] = ()  # values of fields that are choices
    sites: Sequence[str] = ()
    min_amount: float | None = None
    max_amount: float | None = None
    period: str | None = None  # of the two amounts; without it, figures are compared as they stand
    currency: str | None = None
    since: date | None = None
    until: date | None = None
    only_new: bool = False
    include_closed: bool = False
    include_duplicates: bool = True
    limit: int | None = None
    owners: Sequence[str] = ()  # words of the owner's name; any of them
    near: str | None = None  # a town, or a latitude and a longitude
    within_km: float = filters.USUAL_KM
    first_seen_since: datetime | None = None


def statements(query: Query, columns: str) -> list[Statement]:
    """Selections to run in turn: records whose name matches, then the others, each newest first.

    The index yields that order as it goes, where a rank such as BM25 must first score every match.
    """
    wanted, excluded = parse_query(query.text)
    if query.text.strip() and not wanted and not excluded:
        return []
    conditions, values = _conditions(query)
    kinds = [f"kind: ({' OR '.join(map(phrase, query.kinds))})"] if query.kinds else []
    if not wanted and not kinds:
        if excluded:
            conditions, values = [*conditions, f"entries.id NOT IN {_MATCHING}"], [*values, excluded]
        where = " AND ".join(conditions) or "1"
        return [(f"SELECT {columns} FROM entries WHERE {where} ORDER BY entries.id DESC", values)]
    tiers = [[f"name: ({wanted})"], [f"(({wanted}) NOT name: ({wanted}))"]] if wanted else [[]]
    matches = [" AND ".join(tier + kinds) for tier in tiers]
    where = " AND ".join(["words MATCH ?", "entries.id = words.rowid", *conditions])
    sql = f"SELECT {columns} FROM words CROSS JOIN entries WHERE {where} ORDER BY words.rowid DESC"
    return [(sql, [f"({match}) NOT ({excluded})" if excluded else match, *values]) for match in matches]


def _conditions(query: Query) -> tuple[list[str], list[object]]:
    amount, scale = (_YEARLY, PERIODS_IN_A_YEAR[query.period]) if query.period else ("amount", 1)
    compared = {
        f"{amount} >= {scale} * ?": query.min_amount,
        f"{amount} <= {scale} * ?": query.max_amount,
        "currency = upper(?)": query.currency,
        f"{_DATE} >= ?": query.since and query.since.isoformat(),
        f"{_DATE} <= ?": query.until and query.until.isoformat(),
        "first_seen >= ?": query.first_seen_since and stamp(query.first_seen_since),
    }
    conditions = [condition for condition, value in compared.items() if value is not None]
    values: list[object] = [value for value in compared.values() if value is not None]
    for alternatives in (
        [filters.in_place(name) for name in query.places],
        [filters.of_owner(name) for name in query.owners],
        filters.near(query.near, query.within_km) if query.near else [],
    ):
        if alternatives:
            conditions.append(f"({' OR '.join(sql for sql, _ in alternatives)})")
            values += [value for _, own in alternatives for value in own]
    if query.sites:
        named = " OR ".join(["is_named(?, board, url, listing_url)"] * len(query.sites))
        conditions.append(
            f"entries.id IN (SELECT entry FROM listed WHERE site IN (SELECT id FROM sites WHERE {named}))"
        )
        values += query.sites
    if query.only_new:
        conditions.append(f"first_run IN {_LAST_RUNS}")
    if not query.include_closed:
        conditions.append("closed_at IS NULL")
    if not query.include_duplicates:
        conditions.append(
            "NOT EXISTS (SELECT 1 FROM entries first WHERE first.id = entries.duplicate_of AND first.closed_at IS NULL)"
        )
    return conditions, values

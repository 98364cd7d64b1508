"""Each site's counts, the state of its rules, and its last runs."""

from __future__ import annotations

import sqlite3
from pathlib import Path

import msgspec

from extractor.store.database import is_locked
from extractor.store.runs import Outcome


class Run(Outcome, kw_only=True):
    """Its state may also be running or interrupted."""

    started_at: str
    finished_at: str | None


class SiteHealth(msgspec.Struct):
    name: str  # of the board, which is its records' _site
    url: str
    state: str  # that of the last run
    open: int
    closed: int
    rules: str  # learned, given, repaired, corrected, drifted or none
    rules_at: str | None
    runs: list[Run]  # the latest first
    read_at: str | None = None  # the start of the latest run that got at its list


def site_health(db: sqlite3.Connection, path: Path, site: int, most_runs: int) -> SiteHealth:
    board, url = db.execute("SELECT board, url FROM sites WHERE id = ?", [site]).fetchone()
    total, closed = db.execute(
        "SELECT count(*), count(closed_at) FROM listed JOIN entries ON entries.id = entry WHERE site = ?", [site]
    ).fetchone()
    origin, made_at = db.execute(
        "SELECT origin, made_at FROM rules WHERE site = ? ORDER BY id DESC", [site]
    ).fetchone() or ("none", None)
    runs = []
    for started_at, finished_at, outcome, is_last in db.execute(
        """SELECT started_at, finished_at, outcome,
                  id = (SELECT max(runs.id) FROM runs JOIN sites ON sites.id = site WHERE board = ?)
           FROM runs WHERE site = ? ORDER BY id DESC LIMIT ?""",
        [board, site, most_runs],
    ).fetchall():
        facts = msgspec.json.decode(outcome or "{}") | {"started_at": started_at, "finished_at": finished_at}
        if not finished_at:
            facts["state"] = "running" if is_last and is_locked(path, board) else "interrupted"
        runs.append(msgspec.convert(facts, Run))
    # A run that failed early says nothing of the rules.
    (drifted_at,) = db.execute(
        """SELECT min(started_at) FROM runs WHERE site = :site AND finished_at >= :made_at
           AND json_extract(outcome, '$.state') = 'drift' AND id > (
             SELECT coalesce(max(id), 0) FROM runs WHERE site = :site
             AND finished_at IS NOT NULL AND json_extract(outcome, '$.state') IN ('ok', 'partial'))""",
        {"site": site, "made_at": made_at or ""},
    ).fetchone()
    if drifted_at:
        origin, made_at = "drifted", drifted_at
    (read_at,) = db.execute(
        """SELECT max(started_at) FROM runs WHERE site = ? AND finished_at IS NOT NULL
           AND (json_extract(outcome, '$.listed') OR json_extract(outcome, '$.state') = 'ok')""",
        [site],
    ).fetchone()
    state = runs[0].state if runs else "new"
    return SiteHealth(board, url, state, total - closed, closed, origin, made_at, runs, read_at)

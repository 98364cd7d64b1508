"""How each site's runs went."""

from __future__ import annotations

import sqlite3
from pathlib import Path

import msgspec

from extractor.store.database import is_locked

_STATES = {0: "ok", 1: "failed", 3: "drift"}


class Outcome(msgspec.Struct):
    """What one run did."""

    exit_code: int = 0
    requests: int = 0
    listed: int = 0
    new: int = 0
    changed: int = 0
    closed: int = 0
    reopened: int = 0
    failed: int = 0  # pages
    drifted: int = 0  # pages that the rules did not fit, even after repair
    repaired: bool = False
    messages: list[str] = []

    def summary(self) -> str:
        counts = f"{self.listed:,} listed: {self.new:,} new, {self.changed:,} changed, {self.closed:,} closed"
        extras = {"reopened": self.reopened, "failed": self.failed, "drifted": self.drifted}
        counts += "".join(f", {count:,} {name}" for name, count in extras.items() if count)
        return f"{counts} ({self.requests:,} requests)"


class Run(Outcome, kw_only=True):
    started_at: str
    finished_at: str | None
    state: str  # ok, failed, drift, running or interrupted


class SiteHealth(msgspec.Struct):
    name: str  # the host, which is its records' _site
    url: str
    state: str  # that of the last run
    open: int
    closed: int
    rules: str  # learned, given, repaired, drifted or none
    rules_at: str | None
    runs: list[Run]  # the latest first


def site_health(db: sqlite3.Connection, path: Path, site: int, most_runs: int) -> SiteHealth:
    host, url = db.execute("SELECT host, url FROM sites WHERE id = ?", [site]).fetchone()
    total, closed = db.execute(
        "SELECT count(*), count(closed_at) FROM listed JOIN entries ON entries.id = entry WHERE site = ?", [site]
    ).fetchone()
    origin, made_at = db.execute(
        "SELECT origin, made_at FROM rules WHERE site = ? ORDER BY id DESC", [site]
    ).fetchone() or ("none", None)
    runs = []
    for started_at, finished_at, outcome, is_last in db.execute(
        """SELECT started_at, finished_at, outcome,
                  id = (SELECT max(runs.id) FROM runs JOIN sites ON sites.id = site WHERE host = ?)
           FROM runs WHERE site = ? ORDER BY id DESC LIMIT ?""",
        [host, site, most_runs],
    ).fetchall():
        facts = msgspec.json.decode(outcome or "{}")
        if finished_at:
            state = _STATES[facts["exit_code"]]
        else:
            state = "running" if is_last and is_locked(path, host) else "interrupted"
        runs.append(
            msgspec.convert(facts | {"started_at": started_at, "finished_at": finished_at, "state": state}, Run)
        )
    # A run that failed early says nothing of the rules.
    if next((run.state for run in runs if run.state in ("ok", "drift")), None) == "drift":
        origin = "drifted"
    return SiteHealth(host, url, runs[0].state if runs else "new", total - closed, closed, origin, made_at, runs)

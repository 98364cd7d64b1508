"""What one run of a site did."""

from __future__ import annotations

import msgspec


class Outcome(msgspec.Struct):
    exit_code: int = 0
    state: str = "ok"  # or partial, failed or drift: the worst that applies
    requests: int = 0
    listed: int = 0
    new: int = 0
    changed: int = 0
    closed: int = 0
    reopened: int = 0
    failed: int = 0  # pages
    drifted: int = 0  # pages that the rules did not fit, even after repair
    repaired: bool = False
    partial: str | None = None  # the first reason why the list is not known to be whole
    trouble: str | None = None  # the first reason why it failed or drifted
    remedy: str | None = None  # for the trouble, or else for the partial list, where its cause has one of its own
    doubtful: list[str] = []  # the fields whose learned rules a person should look at
    messages: list[str] = []

    def summary(self) -> str:
        counts = f"{self.listed:,} listed: {self.new:,} new, {self.changed:,} changed, {self.closed:,} closed"
        extras = {"reopened": self.reopened, "failed": self.failed, "drifted": self.drifted}
        counts += "".join(f", {count:,} {name}" for name, count in extras.items() if count)
        return f"{counts} ({self.requests:,} requests){'; the list is partial' if self.partial else ''}"

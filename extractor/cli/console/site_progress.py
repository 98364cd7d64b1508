"""Tells the user, on stderr, how a crawl of many sites is going, and at its end which sites need them."""

from __future__ import annotations

from collections import Counter

from extractor.cli.console.tables import table
from extractor.cli.console.terminal import say
from extractor.crawl.many.advice import problem_of, remedy_for, state_of
from extractor.store.runs import Outcome

_STATES = ("failed", "drift", "partial", "doubtful", "ok")
_MOST_MESSAGES = 5  # of one site; `status` has the rest


class SiteProgress:
    def __init__(self, total: int, quiet: bool) -> None:
        self.exit_code = 0
        self._total, self._quiet = total, quiet
        self._states, self._sum = Counter[str](), Outcome()
        self._troubled: list[tuple[str, Outcome]] = []

    def note(self, site: str, outcome: Outcome) -> None:
        self.exit_code = max(self.exit_code, outcome.exit_code)
        self._states[state := state_of(outcome)] += 1
        for name in ("requests", "listed", "new", "changed", "closed", "reopened"):
            setattr(self._sum, name, getattr(self._sum, name) + getattr(outcome, name))
        if state != "ok":
            self._troubled.append((site, outcome))
        if not self._quiet:
            heading = f"[{self._states.total():,}/{self._total:,}] {site}: {state}, {outcome.summary()}"
            say("\n  ".join([heading, *outcome.messages[:_MOST_MESSAGES]]))

    def finish(self) -> None:
        if self._quiet and not self.exit_code:
            return
        left = self._total - self._states.total()
        rest = f", {left:,} not finished" * bool(left)
        say(f"{self._total:,} site{'s' * (self._total != 1)} ({self._counts()}{rest}); {self._sum.summary()}")
        rows = [["site", "state", "why, and what to do"]]
        for site, outcome in sorted(self._troubled, key=lambda pair: (_STATES.index(state_of(pair[1])), pair[0])):
            rows += [[site, state_of(outcome), " ".join(problem_of(outcome).split())], ["", "", remedy_for(outcome)]]
        if self._troubled:
            say(f"\n{table(rows)}")

    def _counts(self) -> str:
        return ", ".join(f"{self._states[name]:,} {name}" for name in reversed(_STATES) if self._states[name]) or "0 ok"

"""Tells the user, on stderr, how a run over many pages is going and why a page gave nothing."""

from __future__ import annotations

import sys
import time
from collections import Counter

from extractor.cli.console.terminal import say
from extractor.records.result import Reading, Verdict

_QUIET_SECONDS = 2  # a shorter run needs no progress
_HARMLESS_LINES = 50  # of pages that merely hold nothing; a fault is always named


class Progress:
    def __init__(self, quiet: bool = False) -> None:
        self.quiet = quiet
        self.pages = self.records = self.exit_code = 0
        self._others: Counter[Verdict] = Counter()
        self._on_terminal = sys.stderr.isatty()
        self._started = time.monotonic()
        self._next_report = self._started + _QUIET_SECONDS
        self._line_is_open = False

    def note(self, reading: Reading, records: int) -> None:
        self.pages += 1
        self.records += records
        if (verdict := reading.verdict) is not Verdict.FOUND:
            self._others[verdict] += 1
            self.exit_code = max(self.exit_code, verdict.exit_code)
            if verdict.exit_code or (not self.quiet and self._others[verdict] <= _HARMLESS_LINES):
                self._say(f"{reading.source}: {reading.reason or verdict.value}")
        if not self.quiet and (now := time.monotonic()) >= self._next_report:
            self._next_report = now + (0.25 if self._on_terminal else 10)
            if self._on_terminal and not sys.stdout.isatty():
                print(f"\r\x1b[K{self._totals()}", end="", file=sys.stderr, flush=True)
                self._line_is_open = True
            elif not self._on_terminal:
                self._say(self._totals())

    def finish(self, always: bool) -> None:
        long = time.monotonic() - self._started > _QUIET_SECONDS or self.pages > _HARMLESS_LINES
        if not self.quiet and (always or long):
            others = ", ".join(f"{verdict.value}: {count:,}" for verdict, count in self._others.items())
            self._say(self._totals() + (f" ({others})" if others else ""))

    def _totals(self) -> str:
        seconds = time.monotonic() - self._started
        is_telling = seconds > _QUIET_SECONDS and self.pages > 2 * seconds
        rate = f" in {seconds:,.0f} s, {self.pages / seconds:,.0f} pages a second" if is_telling else ""
        return f"{_counted(self.records, 'record')} from {_counted(self.pages, 'page')}{rate}"

    def _say(self, message: str) -> None:
        if self._line_is_open:
            print("\r\x1b[K", end="", file=sys.stderr)
            self._line_is_open = False
        say(message)


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"

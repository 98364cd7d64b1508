"""What reading one page gave: its records, or the reason why there are none."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum
from typing import Any, Literal, TypeAlias

from extractor.errors import DriftError, PageError

Record: TypeAlias = dict[str, Any]
Kind: TypeAlias = Literal["detail", "listing"]


class Verdict(Enum):
    FOUND = "found"
    NOTHING = "nothing"  # another subject, or "no results"
    CLOSED = "closed"  # says that its record has expired or is gone
    APP_SHELL = "app shell"  # empty until its scripts run
    BLOCKED = "blocked"  # a bot check or a login wall
    UNREADABLE = "unreadable"
    DRIFT = "drift"  # holds records that the rules no longer fit

    @property
    def exit_code(self) -> int:
        return {Verdict.BLOCKED: 1, Verdict.UNREADABLE: 1, Verdict.DRIFT: 3}.get(self, 0)


@dataclass(slots=True)
class Reading:
    source: str
    verdict: Verdict
    records: list[Record] = field(default_factory=list)  # under DRIFT, only those whose every value is still sound
    kind: Kind | None = None
    reason: str = ""  # for any verdict but FOUND, a phrase to print after the source
    drifted: tuple[str, ...] = ()  # the fields that no longer fit
    # What a monitor counts: the numbers of the rule file and of its layout, and each record's fields that rules read.
    rule_file: int = 0
    layout: int = 0
    filled: tuple[str, ...] = ()
    template: int = 0  # a digest of the page's markup, where the verdict still waits for the matcher

    def records_or_raise(self) -> list[Record]:
        """For callers who take the records alone, and must not mistake trouble for an empty page."""
        if self.verdict is Verdict.DRIFT:
            raise DriftError(self.source, self.reason)
        if self.verdict.exit_code:
            raise PageError(self.source, self.reason)
        return self.records

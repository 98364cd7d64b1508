"""What reading one page gave: its records, or the reason why there are none."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum
from typing import Any, Literal, TypeAlias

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

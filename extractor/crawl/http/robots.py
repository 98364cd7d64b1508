"""How a host wants to be crawled: its robots.txt (RFC 9309), and the pace of requests."""

from __future__ import annotations

import asyncio
import time
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

from protego import Protego

from extractor.crawl.http.messages import Answer, CutShort, Fault
from extractor.crawl.http.scope import ROBOT_NAME

ROBOTS_LIFETIME = 24 * 3600
_ROBOTS_BYTES = 512 * 1024  # the RFC's least is 500 KiB
_LONGEST_PAUSE = 7 * 86400


@dataclass(frozen=True, slots=True)
class Robots:
    rules: Protego
    unreachable: Answer | None  # then nothing may be fetched

    @classmethod
    def of(cls, answer: Answer) -> Robots:
        """A client error means that there are no rules. A server or network error means that they are unknown."""
        unknown = answer.fault in (Fault.UNAVAILABLE, Fault.ELSEWHERE, Fault.TOO_LARGE) or answer.status == 429
        text = b"" if answer.fault else answer.body
        if len(text) > _ROBOTS_BYTES:
            text = b"\n".join(text[:_ROBOTS_BYTES].splitlines()[:-1])
        return cls(Protego.parse(text.decode("utf-8-sig", "replace")), answer if unknown else None)

    @property
    def delay(self) -> float:
        return self.rules.crawl_delay(ROBOT_NAME) or 0

    def refusal(self, url: str) -> Answer | None:
        if problem := self.unreachable:
            cause = f"was not fetched, since its robots.txt {problem.cause}"
            return Answer(url, fault=Fault.UNAVAILABLE, cause=cause)
        if not self.rules.can_fetch(url, ROBOT_NAME):
            return Answer(url, fault=Fault.DISALLOWED, cause="is disallowed by robots.txt")
        return None


class Throttle:
    """Spaces the starts of one host's requests."""

    def __init__(self, delay: float, deadline: float) -> None:
        self.delay = delay
        self._deadline = deadline
        self._last_start = self._paused_until = -float("inf")
        self._line = asyncio.Lock()

    async def turn(self) -> None:
        async with self._line:
            while True:
                now = time.monotonic()
                start = max(now, self._last_start + self.delay, self._paused_until)
                if start > self._deadline:
                    raise CutShort("the run reached its time limit (--max-time)")
                if start == now:
                    self._last_start = now
                    return
                await asyncio.sleep(start - now)

    def pause(self, seconds: float) -> None:
        self._paused_until = max(self._paused_until, time.monotonic() + seconds)


def retry_after(header: str | None) -> float:
    """The seconds that a Retry-After header asks for, given as a number or as a date."""
    text = (header or "").strip()
    try:
        if text.isdecimal():
            return min(float(text), _LONGEST_PAUSE)
        moment = parsedate_to_datetime(text)
    except (ValueError, OverflowError):
        return 0
    wait = (moment.replace(tzinfo=moment.tzinfo or UTC) - datetime.now(UTC)).total_seconds()
    return min(max(wait, 0), _LONGEST_PAUSE)

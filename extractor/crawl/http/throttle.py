"""The pace of requests to one host."""

from __future__ import annotations

import asyncio
import time
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

from extractor.crawl import remedies
from extractor.crawl.http.messages import CutShort
from extractor.errors import Cause

LONGEST_WAIT = 300  # seconds; a longer Retry-After ends the run
MOST_OPEN = 8  # requests to one host
_LONGEST_PAUSE = 7 * 86400


class Throttle:
    """Spaces the starts of one host's requests, whichever runs they are for."""

    def __init__(self) -> None:
        self.open = asyncio.Semaphore(MOST_OPEN)
        self._last_start = self._paused_until = -float("inf")
        self._line = asyncio.Lock()

    async def turn(self, host: str, delay: float, deadline: float) -> None:
        async with self._line:
            while True:
                now = time.monotonic()
                if (wait := self._paused_until - now) > LONGEST_WAIT:
                    raise left_alone(host, wait)
                start = max(now, self._last_start + delay, self._paused_until)
                if start > deadline:
                    raise CutShort(remedies.past_limit("the run reached its time limit", "--max-time"))
                if start == now:
                    self._last_start = now
                    return
                await asyncio.sleep(start - now)

    def pause(self, seconds: float) -> None:
        self._paused_until = max(self._paused_until, time.monotonic() + seconds)


def left_alone(host: str, seconds: float) -> CutShort:
    return CutShort(Cause(f"{host} asked to be left alone for {seconds / 60:.0f} minutes", remedies.SLOWER), seconds)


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

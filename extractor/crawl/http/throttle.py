"""The pace of requests to one host."""

from __future__ import annotations

import asyncio
import time
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

from extractor.crawl.http.messages import CutShort

_LONGEST_PAUSE = 7 * 86400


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

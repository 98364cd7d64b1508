"""Ends a regular expression that backtracks without end, in the commands that have no worker process to kill."""

from __future__ import annotations

import signal
from types import FrameType

from extractor.errors import ExtractorError

_LOOKS = 12


def watch(seconds: float) -> None:
    """Raise where the main thread has spent so much processor time on one instruction, as only a pattern can."""
    if not hasattr(signal, "setitimer"):
        return
    places: list[tuple[FrameType, int]] = []

    def look(_: int, frame: FrameType | None) -> None:
        if frame is None or not _is_matching(frame):
            places.clear()
            return
        place = frame, frame.f_lasti
        places[:] = [*places, place] if place in places else [place]
        if len(places) >= _LOOKS:
            places.clear()
            raise ExtractorError(f"a regular expression of the domain has run for {seconds:g} s: make it simpler")

    signal.signal(signal.SIGVTALRM, look)
    signal.siginterrupt(signal.SIGVTALRM, False)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds / _LOOKS, seconds / _LOOKS)


def _is_matching(frame: FrameType) -> bool:
    """Elsewhere the main thread may only be waiting, while another uses the processor."""
    module: str = frame.f_globals.get("__name__", "")
    return module.startswith(("extractor.matching", "extractor.rules", "extractor.domain"))

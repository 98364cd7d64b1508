"""Timing that bears a busy machine: rivals take turns, and each one's best counts."""

from __future__ import annotations

import gc
import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

EXTRACTOR = str(Path(sys.executable).with_name("extractor"))
Work = Callable[[], object]


def processor_time() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def best_times(
    *works: Work, rounds: int = 3, clock: Callable[[], float] = processor_time, before: Work = lambda: None
) -> list[float]:
    best = [float("inf")] * len(works)
    for _ in range(rounds):
        for number, work in enumerate(works):
            before()
            started = clock()
            work()
            best[number] = min(best[number], clock() - started)
    return best


def wording_forgetter() -> Work:
    """Empties the caches that hold what is known of a date, a salary or a name once it has been read."""
    caches = [
        each
        for each in gc.get_objects()
        if type(each).__name__ == "_lru_cache_wrapper"
        and str(each.__module__).startswith(("extractor.domain", "extractor.rules", "extractor.records"))
        and each.__module__ != "extractor.rules.xpath"
        and (each.cache_parameters()["maxsize"] or 0) > 1000
    ]
    return lambda: [each.cache_clear() for each in caches]


def command(*words: object, cores: int | None = None) -> Work:
    """A whole process, held to so many cores. It gives the number of lines that it wrote."""

    def pin() -> None:
        if cores:
            os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:cores])

    def run() -> int:
        arguments = [str(word) for word in words]
        done = subprocess.run(arguments, capture_output=True, preexec_fn=pin)
        if done.returncode not in (0, 3):
            raise RuntimeError(f"{' '.join(arguments)} failed: {done.stderr.decode()[-500:]}")
        return done.stdout.count(b"\n")

    return run


def heading(title: str, *columns: str) -> None:
    print(f"\n## {title}\n")
    row(columns)
    row(["---"] + ["--:"] * (len(columns) - 1))


def row(cells: Sequence[object]) -> None:
    print(
        "| " + " | ".join(f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in cells) + " |", flush=True
    )

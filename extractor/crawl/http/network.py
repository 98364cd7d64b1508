"""What the runs of one process share: Scrapy's engine, each host's pace and robots.txt, and the processor.

Each run is a thread, but only one works at a time: it passes its turn on when it waits for a response. So nothing
that runs share need be safe for threads, none waits for another's write to the store, and a crash has one suspect.
"""

from __future__ import annotations

import threading
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import contextmanager
from typing import Any, TypeVar

from extractor.crawl.http.engine import Engine, submit
from extractor.crawl.http.robots import KnownRobots
from extractor.crawl.http.throttle import Throttle

T = TypeVar("T")
_RUNS_AN_ENGINE = 50  # an engine keeps its runs' cookies and idle connections until it is closed


class Network:
    def __init__(self, on_turn: Callable[[int | None], None] = lambda run: None) -> None:
        """`on_turn` hears the number of the run that starts to work, and None when it stops."""
        self.throttles: defaultdict[str, Throttle] = defaultdict(Throttle)
        self.robots = KnownRobots()
        self._on_turn, self._turn = on_turn, threading.Lock()
        self._working: int | None = None
        self._stopped: Future[Any] = Future()
        self._engine: Engine | None = None
        self._users, self._runs = Counter[Engine](), 0

    @contextmanager
    def turn(self, run: int) -> Iterator[None]:
        """A run that shares the network does all its work in this block."""
        self._take(run)
        try:
            yield
        finally:
            self._pass_on()

    def stop(self) -> None:
        """Interrupt each run, as Ctrl-C would, when it next asks for a response."""
        if not self._stopped.done():
            self._stopped.set_result(None)

    def result(self, future: Future[T]) -> T:
        if not future.done():
            with self._waiting():
                wait([future, self._stopped], return_when=FIRST_COMPLETED)
        if self._stopped.done():
            raise KeyboardInterrupt
        return future.result()

    def wait(self, futures: Iterable[Future[Any]], seconds: float) -> None:
        with self._waiting():
            wait(futures, seconds)

    @contextmanager
    def engine(self) -> Iterator[Engine]:
        if self._engine not in self._users or self._runs >= _RUNS_AN_ENGINE:
            self._engine, self._runs = Engine(), 0
            submit(self._engine.open({})).result()
        engine = self._engine
        assert engine
        self._users[engine] += 1
        self._runs += 1
        try:
            yield engine
        finally:
            self._users[engine] -= 1
            if not self._users[engine]:
                del self._users[engine]
                submit(engine.close()).result()

    @contextmanager
    def _waiting(self) -> Iterator[None]:
        run = self._working
        if run is not None:
            self._pass_on()
        try:
            yield
        finally:
            if run is not None:
                self._take(run)

    def _take(self, run: int) -> None:
        self._turn.acquire()
        self._working = run
        self._on_turn(run)

    def _pass_on(self) -> None:
        self._working = None
        self._on_turn(None)
        self._turn.release()

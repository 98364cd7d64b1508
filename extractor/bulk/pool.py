"""Worker processes that keep the order of their results, and lose one item, not the run, when they crash.

The standard library's pools give up all pending work when a worker dies.
"""

from __future__ import annotations

import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from extractor.errors import ExtractorError
from extractor.pages.limits import MAX_SECONDS, MEGABYTE

Item = TypeVar("Item")
Result = TypeVar("Result")

_BATCH_SECONDS = 0.05  # long enough to hide the cost of messages, short enough to share the work evenly
_BATCH_ITEMS = 500
_BATCH_BYTES = 4 * MEGABYTE
_ITEMS_A_WORKER = 8  # a further worker must load everything again, which a few items would not repay
_LOG = logging.getLogger("extractor")


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@dataclass(eq=False)
class _Batch:
    items: list[Any]
    results: list[Any] | None = None


class Pool:
    """Up to `size` workers, started as the work calls for them. An item may take `seconds` of processor time."""

    def __init__(self, size: int, seconds: float = MAX_SECONDS) -> None:
        self.size = size
        self.seconds = seconds
        self._processes: dict[Connection, Any] = {}
        self._busy: dict[Connection, _Batch] = {}
        self._warned: set[str] = set()
        self._batch_size = 1

    def __enter__(self) -> Pool:
        return self

    def __exit__(self, *_: object) -> None:
        for worker in list(self._processes):
            self._stop(worker)

    def map(
        self,
        function: Callable[[Item], Result],
        items: Iterable[Item],
        lost: Callable[[Item, str], Result],
        weight: Callable[[Item], int] = lambda item: 0,
    ) -> Iterator[Result]:
        """Each item's result in order. For an item that kills its worker, it is `lost(item, cause)`."""
        batches = self._batches(items, weight)
        unsent: deque[_Batch] = deque()
        unreported: deque[_Batch] = deque()
        taken = 0
        try:
            while True:
                while True:
                    if not unsent and len(unreported) <= 4 * self.size and (batch := next(batches, None)):
                        unsent.append(batch)
                        unreported.append(batch)
                        taken += len(batch.items)
                    if not unsent or len(self._busy) >= min(self.size, 1 + taken // _ITEMS_A_WORKER):
                        break
                    self._send(function, unsent.popleft())
                if not unreported:
                    return
                if unreported[0].results is not None:
                    yield from unreported.popleft().results or ()
                for worker in wait(list(self._busy), 0 if not unreported or unreported[0].results else None):
                    assert isinstance(worker, Connection)
                    self._receive(worker, lost, unsent, unreported)
        finally:
            for worker in list(self._busy):
                self._stop(worker)

    def _batches(self, items: Iterable[Item], weight: Callable[[Item], int]) -> Iterator[_Batch]:
        batch, size = [], 0
        for item in items:
            batch.append(item)
            size += weight(item)
            if len(batch) >= self._batch_size or size >= _BATCH_BYTES:
                yield _Batch(batch)
                batch, size = [], 0
        if batch:
            yield _Batch(batch)

    def _send(self, function: Callable[[Any], Any], batch: _Batch) -> None:
        worker = next((each for each in self._processes if each not in self._busy), None) or self._start()
        try:
            worker.send((function, batch.items))
        except OSError:  # it died while idle, which is no item's fault
            self._stop(worker)
            worker = self._start()
            worker.send((function, batch.items))
        self._busy[worker] = batch

    def _receive(
        self, worker: Connection, lost: Callable[[Any, str], Any], unsent: deque[_Batch], unreported: deque[_Batch]
    ) -> None:
        batch = self._busy.pop(worker)
        try:
            reply = worker.recv()
        except (EOFError, OSError):
            cause = self._cause_of_death(self._stop(worker))
            if len(batch.items) == 1:
                batch.results = [lost(batch.items[0], cause)]
            else:  # halve it until the guilty item stands alone
                middle = len(batch.items) // 2
                batch.items, rest = batch.items[:middle], _Batch(batch.items[middle:])
                unreported.insert(unreported.index(batch) + 1, rest)
                unsent.extendleft([rest, batch])
            return
        if isinstance(reply, ExtractorError):
            raise reply
        batch.results, seconds, warnings = reply
        fitting = int(_BATCH_SECONDS * len(batch.items) / max(seconds, 1e-6))
        self._batch_size = max(1, min(fitting, 4 * self._batch_size, _BATCH_ITEMS))
        for warning in warnings:
            if warning not in self._warned:
                self._warned.add(warning)
                _LOG.warning(warning)

    def _start(self) -> Connection:
        # A fork starts in a millisecond with everything loaded, but is safe only where no other thread holds a lock.
        forks = sys.platform == "linux" and threading.active_count() == 1
        context: Any = multiprocessing.get_context("fork" if forks else "spawn")
        near, far = context.Pipe()
        process = context.Process(target=_serve, args=(far, near if forks else None, self.seconds), daemon=True)
        process.start()
        far.close()
        self._processes[near] = process
        worker: Connection = near
        return worker

    def _stop(self, worker: Connection) -> int:
        self._busy.pop(worker, None)
        process = self._processes.pop(worker)
        process.kill()
        process.join()
        worker.close()
        code: int = process.exitcode
        return code

    def _cause_of_death(self, code: int) -> str:
        if code == -getattr(signal, "SIGPROF", 0):
            return f"takes more than {self.seconds:g} s to read, the limit for one page"
        return f"crashed the process that read it ({signal.strsignal(-code) if code < 0 else f'exit code {code}'})"


class _Warnings(logging.Handler):
    """Keeps a worker's warnings for the main process, which says each once however many workers meet it."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage())


def _serve(parent: Connection, inherited: Connection | None, seconds: float) -> None:
    if inherited:
        inherited.close()  # or the worker would not notice the main process's death
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    warnings = _Warnings()
    _LOG.handlers, _LOG.propagate = [warnings], False
    try:
        while True:
            function, items = parent.recv()
            started, results = time.process_time(), []
            try:
                for item in items:
                    if hasattr(signal, "setitimer"):
                        signal.setitimer(signal.ITIMER_PROF, seconds)  # unhandled, it also ends a loop inside C code
                    results.append(function(item))
            except ExtractorError as error:
                parent.send(ExtractorError(str(error)))
                continue
            parent.send((results, time.process_time() - started, warnings.messages))
            warnings.messages = []
    except (EOFError, ConnectionError):
        return

"""Hands sites to a worker process, and sees that one which crashes or hangs it costs only itself."""

from __future__ import annotations

import multiprocessing
import signal
import time
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from ctypes import c_long
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count
from multiprocessing.connection import Connection

from extractor.crawl import remedies
from extractor.crawl.http.scope import start_url
from extractor.crawl.many.jobs import AT_ONCE, Job
from extractor.crawl.options import seconds_in
from extractor.crawl.run_log import failure
from extractor.errors import Cause, ExtractorError
from extractor.store.boards import board_of
from extractor.store.database import stamp
from extractor.store.runs import Outcome
from extractor.store.sites import Site
from extractor.store.store import Store

_MOST_CRASHES = 2  # the first may have been another site's doing
_GRACE_SECONDS = 20  # for the runs to stop by themselves
_OVERTIME_SECONDS = 600  # past its own time limit, a run must be stuck

Say = Callable[[Job, str], None]


def crawl_all(
    jobs: Iterable[Job], at_once: int = AT_ONCE, say: Say = lambda job, message: None
) -> Generator[tuple[Job, Outcome]]:
    """Each job with its outcome, as it ends. It starts a process, so a script must guard its `__main__`."""
    with Supervisor(at_once, say) as supervisor:
        for job in jobs:
            supervisor.add(job)
        while supervisor.is_busy:
            yield from supervisor.work(1)


@dataclass(slots=True, eq=False)
class _Ticket:
    job: Job
    board: tuple[object, str]  # with its store
    crashes: int = 0
    deadline: float = 0


class Supervisor:
    """One worker serves all sites, so that a host which many of them share sees one pace."""

    def __init__(self, at_once: int, say: Say) -> None:
        self._at_once, self._say = at_once, say
        self._waiting: list[_Ticket] = []
        self._running: dict[int, _Ticket] = {}
        self._numbers = count(1)
        self._worker: _Worker | None = None

    def __enter__(self) -> Supervisor:
        return self

    def __exit__(self, *_: object) -> None:
        self._dismiss()

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting or self._running)

    def add(self, job: Job) -> None:
        self._waiting.append(_Ticket(job, (job.store, board_of(start_url(job.url)))))

    def work(self, seconds: float) -> list[tuple[Job, Outcome]]:
        """Start what may start, and wait up to so long for news. Gives the jobs that have ended."""
        try:
            self._start_jobs()
            if not self._worker or not self._worker.pipe.poll(seconds):
                stuck = [number for number, ticket in self._running.items() if ticket.deadline < time.monotonic()]
                return self._recover(stuck[0]) if stuck else []
            number, news = self._worker.pipe.recv()
        except (EOFError, ConnectionError):
            return self._recover()
        if isinstance(news, str):
            self._say(self._running[number].job, news)
            return []
        ended = self._running.pop(number).job
        if not self.is_busy:  # a schedule's next run may be hours away
            self._dismiss()
        return [(ended, news)]

    def _start_jobs(self) -> None:
        """Two runs on one board never overlap."""
        while len(self._running) < self._at_once:
            busy = {ticket.board for ticket in self._running.values()}
            if not (ticket := next((each for each in self._waiting if each.board not in busy), None)):
                return
            self._worker = self._worker or _Worker()
            self._waiting.remove(ticket)
            self._running[number := next(self._numbers)] = ticket
            ticket.deadline = time.monotonic() + seconds_in(ticket.job.options.max_time) + _OVERTIME_SECONDS
            self._worker.pipe.send((number, ticket.job, ticket.crashes > 0))

    def _recover(self, stuck: int | None = None) -> list[tuple[Job, Outcome]]:
        """The sites that were under way run again, but for one that is now known to be the cause."""
        assert self._worker
        worker, running, ended = self._worker, self._running, []
        self._worker, self._running = None, {}
        code = worker.end(0 if stuck else _GRACE_SECONDS)
        culprit = worker.working.value or stuck
        if stuck or code == -getattr(signal, "SIGPROF", 0):
            cause = "the run was stuck, and was ended"
        else:
            cause = f"the run crashed ({signal.strsignal(-code) if code < 0 else f'exit code {code}'})"
        for number, ticket in reversed(running.items()):
            if number == culprit or culprit not in running:
                ticket.crashes += _MOST_CRASHES if stuck else 1
            if ticket.crashes < _MOST_CRASHES:
                self._waiting.insert(0, ticket)
            else:
                self._say(ticket.job, cause)
                ended.append((ticket.job, _recorded(ticket.job, failure(Cause(cause, remedies.REPORT)))))
        return ended

    def _dismiss(self) -> None:
        """Runs that are under way store what they have, and stop."""
        worker, self._worker = self._worker, None
        if worker:
            deadline = time.monotonic() + _GRACE_SECONDS
            try:
                with suppress(EOFError, OSError):
                    worker.pipe.send(None)
                    while worker.pipe.poll(max(0, deadline - time.monotonic())):
                        worker.pipe.recv()
            finally:
                worker.end(1)


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")  # a fork would inherit open stores, and other threads' locks
        self.pipe, far = context.Pipe()
        self.working: c_long = context.RawValue(c_long)
        self._process = context.Process(target=_serve, args=(far, self.working))
        self._process.start()
        far.close()

    def end(self, seconds: float) -> int:
        self._process.join(seconds)
        self._process.kill()
        self._process.join()
        self.pipe.close()
        return self._process.exitcode or 0


def _serve(parent: Connection, working: c_long) -> None:
    for stop in (signal.SIGINT, signal.SIGTERM):  # the parent gets them too, and says when to stop
        signal.signal(stop, signal.SIG_IGN)
    from extractor.crawl.many.worker import serve  # only the worker needs Scrapy

    serve(parent, working)


def _recorded(job: Job, outcome: Outcome) -> Outcome:
    url = start_url(job.url)
    with suppress(ExtractorError), Store.open(job.store) as store:
        site, now = Site.enter(store.db, url, board_of(url)), stamp(datetime.now(UTC))
        site.end_run(site.start_run(now), outcome, now)
    return outcome

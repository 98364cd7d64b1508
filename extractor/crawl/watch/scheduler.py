"""Runs a schedule: hands each site to the supervisor when it is due, and tells the hooks what came of it."""

from __future__ import annotations

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from heapq import heappop, heappush
from pathlib import Path

from extractor.crawl.http.scope import start_url
from extractor.crawl.many.advice import remedy_for
from extractor.crawl.many.jobs import Job
from extractor.crawl.many.supervisor import Supervisor
from extractor.crawl.watch.alerts import HookError, inert
from extractor.crawl.watch.config import Schedule, ScheduledCrawl
from extractor.errors import ExtractorError
from extractor.store.boards import board_of
from extractor.store.database import BusyError, board_lock, stamp
from extractor.store.runs import Outcome
from extractor.store.sites import Site
from extractor.store.store import Store

_RECORDS_A_MESSAGE = 100
_NAMED_IN_TEXT = 10
_MOST_MESSAGES = 30
_RETRY_AFTER = timedelta(minutes=5)
_LONGEST_SLEEP = 30  # the clock may jump, as after a suspend


class Watch:
    def __init__(self, schedule: Schedule, say: Callable[[str], None]) -> None:
        self.stopping = threading.Event()
        self.worst_exit = 0
        self._schedule, self._say = schedule, say
        self._coming: list[tuple[datetime, int]] = []  # a heap of the sites' numbers, by when they are due
        self._under_way: dict[Job, tuple[int, datetime]] = {}
        self._stores = {schedule.folder / str(job.store) for job in schedule.jobs} if schedule.searches else set()
        self._alerts_due = dict.fromkeys(self._stores, _now())  # an earlier process may have left some

    def run(self, once: bool = False) -> None:
        """Until `stopping` is set. With `once`, run the sites that are due, and return."""
        for number, site in enumerate(self._schedule.jobs):
            self._plan(number, self._last_start(site))
        for path in self._stores:  # before any run, so that all that it finds is news
            with Store.open(path, write=True) as store:
                for search in self._schedule.searches:
                    search.saved_in(store)
        # Hooks have a thread, so that a slow one holds up no site.
        with ThreadPoolExecutor(1) as hooks, Supervisor(self._schedule.at_once, self._log) as supervisor:
            self._start_due(supervisor)
            self._start_alerts(hooks)
            while not self.stopping.is_set() and (supervisor.is_busy or not once):
                if not supervisor.is_busy:
                    self.stopping.wait(min((self._coming[0][0] - _now()).total_seconds(), _LONGEST_SLEEP))
                if not once and not self.stopping.is_set():
                    self._start_due(supervisor)
                for job, outcome in supervisor.work(0.2):
                    number, started = self._under_way.pop(job)
                    self._log(job, outcome.summary())
                    self.worst_exit = max(self.worst_exit, outcome.exit_code)
                    hooks.submit(self._tell, self._schedule.jobs[number], outcome)
                    if job.store in self._stores:
                        hooks.submit(self._alert, job.store)
                    if not once:  # a run that outlasts its interval skips a turn, and rests the site
                        is_late = self._schedule.jobs[number].due(started, _now()) < _now()
                        self._plan(number, _now() if is_late else started)
                self._start_alerts(hooks)
        self.worst_exit = max(self.worst_exit, bool(self._alerts_due))

    def _start_alerts(self, hooks: ThreadPoolExecutor) -> None:
        for path, due in list(self._alerts_due.items()):
            if due <= _now():
                self._alerts_due[path] = _now() + _RETRY_AFTER
                hooks.submit(self._alert, path)

    def _alert(self, path: Path) -> None:
        """They stay due until all have been delivered. The lock keeps two processes from sending the same."""
        self._alerts_due[path], has_failed = _now() + _RETRY_AFTER, False
        try:
            with board_lock(path, "saved searches"), Store.open(path, write=True) as store:
                for search in self._schedule.searches:
                    for sent in search.deliver(store, self._schedule.folder) if not self.stopping.is_set() else ():
                        has_failed |= isinstance(sent, HookError)
                        remark = f"{sent}; it will be tried again" if isinstance(sent, HookError) else f"sent {sent}"
                        self._say(f"{stamp(_now())} search '{search.name}': {remark}")
                        if self.stopping.is_set():
                            return
        except BusyError:
            return
        except ExtractorError as error:
            self._say(f"{stamp(_now())} searches: {error}")
            return
        if not has_failed:
            del self._alerts_due[path]

    def _plan(self, number: int, last_start: datetime | None) -> None:
        job = self._schedule.jobs[number]
        heappush(self._coming, (due := job.due(last_start, _now()), number))
        if due > _now():
            self._log(job, f"next run at {stamp(due)}")

    def _start_due(self, supervisor: Supervisor) -> None:
        while self._coming and self._coming[0][0] <= _now():
            _, number = heappop(self._coming)
            supervisor.add(job := self._schedule.jobs[number].job(self._schedule.folder))
            self._under_way[job] = number, _now()

    def _last_start(self, job: ScheduledCrawl) -> datetime | None:
        """Of the last run that finished, so that one which was interrupted is made up for."""
        path = self._schedule.folder / str(job.store)
        with Store.open(path, create=True) as store:
            site = Site.find(store.db, start_url(job.url))
            started = site.last_finished_start() if site else None
        return datetime.fromisoformat(started) if started else None

    def _tell(self, job: ScheduledCrawl, outcome: Outcome) -> None:
        if self.stopping.is_set() or not (job.on_new or job.on_trouble):
            return
        url = start_url(job.url)
        about = {"site": board_of(url), "url": url}
        for name, tell in (("on_trouble", self._tell_trouble), ("on_new", self._announce)):
            try:
                tell(job, about, outcome)
            except ExtractorError as error:
                self._log(job, f"{name}: {error}" + "; it will be tried again after the next run" * (name == "on_new"))

    def _tell_trouble(self, job: ScheduledCrawl, about: dict[str, str], outcome: Outcome) -> None:
        """A list may stay partial for good, so that is told once, and again only after it has been whole."""
        is_partial = outcome.state == "partial"
        if outcome.exit_code and not is_partial:  # without the store, which may be what is in trouble
            self._send_trouble(job, about, outcome)
            return
        with Store.open(self._schedule.folder / str(job.store)) as store:
            site = Site.enter(store.db, about["url"], about["site"])
            if is_partial and not site.is_partial_told:
                self._send_trouble(job, about, outcome)
            site.set_partial_told(is_partial and bool(job.on_trouble))

    def _send_trouble(self, job: ScheduledCrawl, about: dict[str, str], outcome: Outcome) -> None:
        lines, remedy = [*outcome.messages, outcome.summary()][-_MOST_MESSAGES:], remedy_for(outcome)
        text = inert("\n".join([f"Trouble with {about['url']}", *lines, f"What to do: {remedy}"]))
        facts = {"exit_code": outcome.exit_code, "partial": bool(outcome.partial), "messages": lines, "remedy": remedy}
        if job.on_trouble:
            job.on_trouble.send({"event": "trouble", **about, **facts, "text": text}, self._schedule.folder)

    def _announce(self, job: ScheduledCrawl, about: dict[str, str], outcome: Outcome) -> None:
        """The store remembers what the hook has heard of, so that a crash or a hook that is down loses no record."""
        if not job.on_new:
            return
        with Store.open(self._schedule.folder / str(job.store)) as store:
            site, name = Site.enter(store.db, about["url"], about["site"]), store.plain_domain().main.name_field.name
            while not self.stopping.is_set() and (records := store.untold(site.id, _RECORDS_A_MESSAGE)):
                names = [str(record.get(name, "")) for record in records[:_NAMED_IN_TEXT]]
                text = inert("\n".join([f"{len(records)} new on {site.board}", *names]))
                job.on_new.send({"event": "new", **about, "text": text, "records": records}, self._schedule.folder)
                site.mark_told(record["_id"] for record in records)

    def _log(self, job: Job | ScheduledCrawl, message: str) -> None:
        self._say(f"{stamp(_now())} {board_of(start_url(job.url))}: {message}")


def _now() -> datetime:
    return datetime.now(UTC)

"""Runs a schedule: a thread keeps each site's time, and each run is a process of its own."""

from __future__ import annotations

import subprocess
import sys
import threading
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, datetime

import msgspec

from extractor.crawl.http.scope import start_url
from extractor.crawl.options import FLAGS, Options, seconds_in
from extractor.crawl.watch.alerts import HookError
from extractor.crawl.watch.config import Schedule, ScheduledCrawl
from extractor.errors import ExtractorError
from extractor.store.database import stamp
from extractor.store.sites import Site
from extractor.store.store import Store
from extractor.urls import authority_of

_RECORDS_A_MESSAGE = 100
_NAMED_IN_TEXT = 10
_GRACE_SECONDS = 20  # for a run to stop by itself
_OVERTIME_SECONDS = 600  # past its own time limit, a run must be stuck
_LONGEST_SLEEP = 30  # the clock may jump, as after a suspend


class Watch:
    def __init__(self, schedule: Schedule, say: Callable[[str], None]) -> None:
        self.stopping = threading.Event()
        self.worst_exit = 0
        self._schedule, self._say = schedule, say
        self._slots = threading.Semaphore(schedule.at_once)
        self._hosts: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)

    def run(self, once: bool = False) -> None:
        """Until `stopping` is set. With `once`, run the sites that are due, and return."""
        threads = [
            threading.Thread(
                target=self._keep,
                args=[job, self._hosts[authority_of(start_url(job.url))], self._last_start(job), once],
            )
            for job in self._schedule.jobs
        ]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()

    def _keep(self, job: ScheduledCrawl, host: threading.Lock, last_start: datetime | None, once: bool) -> None:
        while self._wait_for(job, last_start, once):
            with host, self._slots:
                if self.stopping.is_set():
                    return
                last_start = _now()
                code, lines = self._crawl(job)
            if self.stopping.is_set():
                return
            self.worst_exit = max(self.worst_exit, 1 if code < 0 else code)
            self._tell(job, code, lines)
            if once:
                return
            if (
                job.due(last_start, _now()) < _now()
            ):  # a run that outlasts its interval skips a turn, and rests the site
                last_start = _now()

    def _wait_for(self, job: ScheduledCrawl, last_start: datetime | None, once: bool) -> bool:
        due = job.due(last_start, _now())
        if due > _now():
            self._log(job, f"next run at {stamp(due)}")
        while (wait := (due - _now()).total_seconds()) > 0:
            if once or self.stopping.wait(min(wait, _LONGEST_SLEEP)):
                return False
        return not self.stopping.is_set()

    def _last_start(self, job: ScheduledCrawl) -> datetime | None:
        """Of the last run that finished, so that one which was interrupted is made up for."""
        path = self._schedule.folder / str(job.store)
        with Store.open(path, create=True) as store:
            site = Site.find(store.db, start_url(job.url))
            started = site.last_finished_start() if site else None
        return datetime.fromisoformat(started) if started else None

    def _crawl(self, job: ScheduledCrawl) -> tuple[int, list[str]]:
        command = [
            sys.executable,
            "-P",
            "-m",
            "extractor",
            "crawl",
            f"--store={job.store}",
            *_flags(job),
            "--",
            job.url,
        ]
        lines: deque[str] = deque(maxlen=30)
        try:
            process = subprocess.Popen(
                command,
                cwd=self._schedule.folder,
                stdin=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                encoding="utf-8",
                errors="replace",
            )
        except OSError as error:
            self._log(job, message := f"the run could not be started: {error.strerror}")
            return 1, [message]
        minder = threading.Thread(target=self._mind, args=[process, seconds_in(job.max_time) + _OVERTIME_SECONDS])
        minder.start()
        with process:
            for line in process.stderr or ():
                lines.append(line.rstrip())
                self._log(job, lines[-1])
        minder.join()
        if process.returncode < 0:
            self._log(job, message := f"the run was killed by signal {-process.returncode}")
            lines.append(message)
        return process.returncode, list(lines)

    def _mind(self, process: subprocess.Popen[str], most_seconds: float) -> None:
        """End a run when the watch stops, or when it is stuck."""
        started = _now()
        while process.poll() is None and (_now() - started).total_seconds() < most_seconds:
            if self.stopping.wait(0.2):
                break
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(_GRACE_SECONDS)
        process.kill()

    def _tell(self, job: ScheduledCrawl, code: int, lines: list[str]) -> None:
        url = start_url(job.url)
        with Store.open(self._schedule.folder / str(job.store)) as store:
            site = Site.enter(store.db, url)
            about = {"site": site.board, "url": url}
            try:
                self._tell_trouble(job, site, about, code, lines)
            except HookError as error:
                self._log(job, f"on_trouble: {error}")
            try:
                self._announce(job, store, site, about)
            except ExtractorError as error:
                self._log(job, f"on_new: {error}; it will be tried again after the next run")

    def _tell_trouble(
        self, job: ScheduledCrawl, site: Site, about: dict[str, str], code: int, lines: list[str]
    ) -> None:
        """A list may stay partial for good, so that is told once, and again only after it has been whole."""
        outcome = site.last_outcome()
        is_partial = bool(code == 1 and outcome and outcome.state == "partial")
        if not code:
            site.set_partial_told(False)
        elif job.on_trouble and not (is_partial and site.is_partial_told):
            text = _inert("\n".join([f"Trouble with {site.url}", *lines]))
            message = {"event": "trouble", **about, "exit_code": code, "partial": is_partial, "messages": lines}
            job.on_trouble.send(message | {"text": text}, self._schedule.folder)
            site.set_partial_told(is_partial or site.is_partial_told)

    def _announce(self, job: ScheduledCrawl, store: Store, site: Site, about: dict[str, str]) -> None:
        """The store remembers what the hook has heard of, so that a crash or a hook that is down loses no record."""
        while job.on_new and not self.stopping.is_set() and (records := store.untold(site.id, _RECORDS_A_MESSAGE)):
            name = store.domain().main.name_field.name
            names = [str(record.get(name, "")) for record in records[:_NAMED_IN_TEXT]]
            text = "\n".join([f"{len(records)} new on {site.board}", *names])
            job.on_new.send({"event": "new", **about, "text": _inert(text), "records": records}, self._schedule.folder)
            site.mark_told(record["_id"] for record in records)

    def _log(self, job: ScheduledCrawl, message: str) -> None:
        self._say(f"{stamp(_now())} {authority_of(start_url(job.url))}: {message}")


def _flags(job: ScheduledCrawl) -> Iterator[str]:
    """The job's options as `crawl` takes them. Secrets stay as their names."""
    for option in msgspec.structs.fields(Options):
        value, flag = getattr(job, option.name), FLAGS[option.name]
        if isinstance(value, dict):
            yield from (f"{flag}={key}{':' if option.name == 'headers' else '='}{text}" for key, text in value.items())
        elif isinstance(value, tuple):
            yield from (f"{flag}={item}" for item in value)
        elif value != option.default:
            yield flag if value is True else f"{flag}={value}"


def _inert(text: str) -> str:
    """Chat services read <!channel>, <url|label> and @everyone in a message's text as markup."""
    return text.replace("<", "‹").replace(">", "›").replace("@", "@\u200b")


def _now() -> datetime:
    return datetime.now(UTC)

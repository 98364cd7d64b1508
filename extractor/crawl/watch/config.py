"""The file that `watch` reads: which sites to crawl, when, and whom to tell."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from typing import Annotated, Literal
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import msgspec
from cronsim import CronSim, CronSimError

from extractor.crawl.http.scope import Access, start_url
from extractor.crawl.options import Options, check_durations, seconds_in
from extractor.crawl.watch.alerts import Hook
from extractor.errors import ExtractorError, UsageError
from extractor.yamlfile import line_of, load_yaml

_NICKNAMES = {"@hourly": "0 * * * *", "@daily": "0 0 * * *", "@weekly": "0 0 * * 0", "@monthly": "0 0 1 * *"}


class ScheduleError(ExtractorError):
    """The schedule's file is missing or mistaken."""


class ScheduledCrawl(Options, frozen=True, kw_only=True, forbid_unknown_fields=True):
    url: str
    every: str | None = None
    cron: str | None = None
    timezone: str | None = None  # of the cron line; by default the machine's
    store: str | None = None
    on_new: Hook | None = None
    on_trouble: Hook | None = None

    def description(self) -> str:
        return f"{start_url(self.url)} into {self.store}, " + (
            f"every {self.every}" if self.every else f"at {self.cron}"
        )

    def due(self, last_start: datetime | None, now: datetime) -> datetime:
        """When the next run is due. However many were missed, that is one time in the past, so one run catches up."""
        if last_start is None:
            return now
        last_start = min(last_start, now)  # the clock may have been set back
        if self.every:
            return last_start + timedelta(seconds=seconds_in(self.every))
        line = _NICKNAMES.get(str(self.cron).lower(), str(self.cron))
        if self.timezone:
            return next(CronSim(line, last_start.astimezone(ZoneInfo(self.timezone))))
        # Without an offset, so that the machine's own rules for summer time apply to the day of the next run.
        return next(CronSim(line, last_start.astimezone().replace(tzinfo=None))).astimezone()


class _File(msgspec.Struct, forbid_unknown_fields=True):
    sites: Annotated[list[ScheduledCrawl], msgspec.Meta(min_length=1)]
    version: Literal[1] = 1
    store: str | None = None
    at_once: Annotated[int, msgspec.Meta(ge=1)] = 4
    timezone: str | None = None
    on_new: Hook | None = None
    on_trouble: Hook | None = None


@dataclass(frozen=True, slots=True)
class Schedule:
    folder: Path  # what the file's paths are relative to
    jobs: list[ScheduledCrawl]
    at_once: int


def load_schedule(path: Path) -> Schedule:
    """Every mistake is found now, and not when a site's turn comes in the night."""
    file = load_yaml(path, _File, ScheduleError)

    @contextmanager
    def at(*keys: str | int) -> Iterator[None]:
        try:
            yield
        except UsageError as error:
            raise ScheduleError(f"{path}, line {line_of(path, keys)}: {error}") from None

    jobs: list[ScheduledCrawl] = []
    for number, given in enumerate(file.sites):
        shared = {
            key: getattr(given, key) or getattr(file, key) for key in ("store", "timezone", "on_new", "on_trouble")
        }
        job = msgspec.structs.replace(given, **shared)
        with at("sites", number):
            Access([job.url], job)
            check_durations(job)
            if not job.store:
                raise UsageError("no store is named, for this site or at the top of the file")
            if any((start_url(other.url), other.store) == (start_url(job.url), job.store) for other in jobs):
                raise UsageError("this site is listed twice")
        with at("sites", number, "rules"):
            if job.rules and not (path.parent / job.rules).is_file():
                raise UsageError(f"there is no file {job.rules}")
        with at("sites", number, "cron" if job.cron else "every"):
            _check_timing(job)
        for key in ("on_new", "on_trouble"):
            with at(*(("sites", number, key) if getattr(given, key) else (key,))):
                if hook := getattr(job, key):
                    hook.check()
        jobs.append(job)
    return Schedule(path.resolve().parent, jobs, file.at_once)


def _check_timing(job: ScheduledCrawl) -> None:
    if bool(job.every) == bool(job.cron):
        raise UsageError('a site needs either `every: 6h` or `cron: "0 7 * * *"`')
    if job.every and (not job.every[-1].isalpha() or seconds_in(job.every) < 1):
        raise UsageError(f"write '{job.every}' with its unit, as 30m, 6h or 1d")
    try:
        now = datetime.now().astimezone()
        job.due(now, now)
    except (CronSimError, StopIteration) as error:
        raise UsageError(f"'{job.cron}' is no cron line: {str(error).lower() or 'its day never comes'}") from None
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise UsageError(f"'{job.timezone}' is no time zone, such as Europe/Prague") from None

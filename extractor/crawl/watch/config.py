"""The file that `watch` reads: which sites to crawl, when, and whom to tell."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import msgspec
from cronsim import CronSimError

from extractor.crawl.http.scope import Access, start_url
from extractor.crawl.many.jobs import AT_ONCE, Job
from extractor.crawl.many.site_list import SiteListError, sites_from
from extractor.crawl.options import Options, check_durations, seconds_in
from extractor.crawl.watch.alerts import Hook
from extractor.crawl.watch.cron import next_after
from extractor.crawl.watch.searches import Search
from extractor.domain.loading import built_in_domains
from extractor.errors import ExtractorError, MissingExtraError, UsageError
from extractor.store.saved_searches import feed_name
from extractor.yamlfile import Keys, line_of, load_yaml

_SHARED = ("store", "timezone", "on_new", "on_trouble")  # may stand at the top of the file too
_USUAL_INTERVAL = "1d"


class ScheduleError(ExtractorError):
    """The schedule's file is missing or mistaken."""


class _Settings(Options, frozen=True, kw_only=True, forbid_unknown_fields=True):
    every: str | None = None
    cron: str | None = None
    timezone: str | None = None  # of the cron line; by default the machine's
    store: str | None = None
    on_new: Hook | None = None
    on_trouble: Hook | None = None


class ScheduledCrawl(_Settings, frozen=True, kw_only=True, forbid_unknown_fields=True):
    url: str

    def description(self) -> str:
        timing = f"every {self.every}" if self.every else f"at {self.cron}"
        return f"{start_url(self.url)}{f' ({self.company})' if self.company else ''} into {self.store}, {timing}"

    def due(self, last_start: datetime | None, now: datetime) -> datetime:
        """When the next run is due. However many were missed, that is one time in the past, so one run catches up."""
        if last_start is None:
            return now
        last_start = min(last_start, now)  # the clock may have been set back
        if self.every:
            return last_start + timedelta(seconds=seconds_in(self.every))
        return next_after(str(self.cron), last_start, ZoneInfo(self.timezone) if self.timezone else None)

    def job(self, folder: Path) -> Job:
        options = {name: getattr(self, name) for name in Options.__struct_fields__}
        if self.rules:
            options["rules"] = str(folder / self.rules)
        if self.domain and (folder / self.domain).exists() and self.domain not in built_in_domains():
            options["domain"] = str(folder / self.domain)
        return Job(self.url, folder / str(self.store), Options(**options))


class _File(msgspec.Struct, forbid_unknown_fields=True):
    sites: Annotated[list[str | ScheduledCrawl], msgspec.Meta(min_length=1)]
    version: Literal[1] = 1
    defaults: _Settings = _Settings()
    store: str | None = None
    at_once: Annotated[int, msgspec.Meta(ge=1)] = AT_ONCE
    timezone: str | None = None
    on_new: Hook | None = None
    on_trouble: Hook | None = None
    searches: list[Search] = []


@dataclass(frozen=True, slots=True)
class Schedule:
    folder: Path  # what the file's paths are relative to
    jobs: list[ScheduledCrawl]
    at_once: int
    searches: Sequence[Search] = ()


def load_schedule(path: Path) -> Schedule:
    """Every mistake is found now, and not when a site's turn comes in the night."""
    file, written = load_yaml(path, _File, ScheduleError), load_yaml(path, dict, ScheduleError)
    defaults = {key: getattr(file, key) for key in _SHARED} | {
        key: getattr(file.defaults, key) for key in written.get("defaults", ())
    }
    jobs: dict[tuple[str, str | None], ScheduledCrawl] = {}
    for number, given in enumerate(file.sites):
        own = {} if isinstance(given, str) else {key: getattr(given, key) for key in written["sites"][number]}
        timing = {"every": None, "cron": None} if own.keys() & {"every", "cron"} else {}
        places = {key: (key,) for key in _SHARED} | {key: ("defaults", key) for key in written.get("defaults", ())}
        at = partial(_at, path, ("sites", number), places | {key: ("sites", number, key) for key in own})
        with at("url"):
            named = _sites_named(given, file.defaults.domain, path.parent) if isinstance(given, str) else [own]
        for site in named:
            job = msgspec.structs.replace(ScheduledCrawl(url=""), **defaults | timing | site)
            job = job if job.every or job.cron else msgspec.structs.replace(job, every=_USUAL_INTERVAL)
            _check(job, path.parent, at)
            with at("url"):
                if jobs.setdefault((start_url(job.url), job.store), job) is not job and len(named) == 1:
                    raise UsageError("this site is listed twice")
    return Schedule(path.resolve().parent, list(jobs.values()), file.at_once, _checked(file.searches, path))


def _checked(searches: list[Search], path: Path) -> list[Search]:
    feeds: dict[str, Search] = {}
    for number, search in enumerate(searches):
        at = partial(_at, path, ("searches", number), {"notify": ("searches", number, "notify")})
        with at("name"):
            search.check()
            if (other := feeds.setdefault(feed_name(search.name), search)) is not search:
                raise UsageError(f"this name is too like '{other.name}': give each search its own")
        with at("notify"):
            if search.notify:
                search.notify.check()
    return searches


@contextmanager
def _at(path: Path, site: Keys, places: Mapping[str, Keys], key: str) -> Iterator[None]:
    """Give a mistake the line on which the key was set."""
    try:
        yield
    except (UsageError, SiteListError, MissingExtraError) as error:
        raise ScheduleError(f"{path}, line {line_of(path, places.get(key, site))}: {error}") from None


def _sites_named(name: str, domain: str | None, folder: Path) -> list[dict[str, Any]]:
    sites = sites_from(name, domain, folder)
    for site in sites:
        if site.line and not site.url:
            raise UsageError(f"{name}, line {site.line}: {site.mistake}")
    return [{"url": site.url} | ({"company": site.name} if site.name else {}) for site in sites]


def _check(job: ScheduledCrawl, folder: Path, at: Callable[[str], AbstractContextManager[None]]) -> None:
    with at("url"):
        Access([job.url], job)
        check_durations(job)
        if not job.store:
            raise UsageError("no store is named, for this site or at the top of the file")
    with at("rules"):
        if job.rules and not (folder / job.rules).is_file():
            raise UsageError(f"there is no file {job.rules}")
    with at("cron" if job.cron else "every"):
        _check_timing(job)
    for key in ("on_new", "on_trouble"):
        with at(key):
            if hook := getattr(job, key):
                hook.check()


def _check_timing(job: ScheduledCrawl) -> None:
    if job.every and job.cron:
        raise UsageError("give either `every` or `cron`")
    if job.every and (not job.every[-1].isalpha() or seconds_in(job.every) < 1):
        raise UsageError(f"write '{job.every}' with its unit, as 30m, 6h or 1d")
    try:
        now = datetime.now().astimezone()
        job.due(now, now)
    except (CronSimError, StopIteration) as error:
        raise UsageError(f"'{job.cron}' is no cron line: {str(error).lower() or 'its day never comes'}") from None
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise UsageError(f"'{job.timezone}' is no time zone, such as Europe/Prague") from None

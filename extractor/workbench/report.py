"""A store's records as the files of a static site."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any, BinaryIO
from urllib.parse import quote

from extractor.net.view import write_records_view
from extractor.output import feed, view
from extractor.output.document import ExtractionXml
from extractor.output.values import readable
from extractor.records.result import Record
from extractor.store.database import stamp
from extractor.store.health import SiteHealth
from extractor.store.saved_searches import feed_name, saved_terms
from extractor.store.search import Query
from extractor.store.store import Store
from extractor.workbench.difference import difference

FEED_ENTRIES = 200


class Report:
    """Marks say what was found when each site was last read, or what happened in the last `days` if given."""

    def __init__(
        self,
        store: Store,
        title: str | None = None,
        days: float | None = None,
        served: bool = False,
        base_url: str = "",
    ) -> None:
        store.db.execute("BEGIN")  # one snapshot for all the files, even while a crawl writes
        now = datetime.now(UTC)
        self.domain = store.domain()
        self._store = store
        self._title, self._base_url = title, base_url
        self._fields = list(self.domain.keys.values())
        about = {"title": title, "generated": stamp(now), "report": "served" if served else "folder"}
        sites = store.sites(runs=1)
        self._document = ExtractionXml(self.domain, self._fields, about, list(_states(sites)))
        self._recent_since: dict[str, str] = {}
        for site in sites:
            since = site.read_at or "" if days is None else stamp(now - timedelta(days=days))
            if since:
                self._recent_since[site.name] = min(since, self._recent_since.get(site.name, since))

    @property
    def files(self) -> dict[str, Callable[[BinaryIO], None]]:
        """What writes each file, by its name."""
        everything = partial(self._feed, "feed.xml", self._title, Query())
        files: dict[str, Callable[[BinaryIO], None]] = {"index.html": self._html, "index.xml": self._xml}
        files |= {"feed.xml": everything, "net.html": self._net}
        for name, terms in saved_terms(self._store):
            query = replace(terms.as_query(), include_duplicates=bool(terms.site))
            files[feed_name(name)] = partial(self._feed, feed_name(name), name, query)
        return files

    def records(self) -> Iterator[Record]:
        """Each stored record, the newest first, with its `_mark` and `_changes`."""
        for record in self._store.newest(Query(include_closed=True)):
            since = self._recent_since.get(record["_site"], "")
            events = self._store.history(record["_id"])
            record["_changes"] = [step for event in events for step in self._steps(event, since)]
            if mark := _mark(record, {event["event"] for event in events if event["at"] >= since}):
                record["_mark"] = mark
            yield record

    def _steps(self, event: dict[str, Any], since: str) -> Iterator[dict[str, Any]]:
        is_recent = event["at"] >= since
        step = {"at": event["at"], "event": event["event"], "reason": event.get("reason"), "recent": is_recent or None}
        for name, change in event.get("changes", {}).items():
            old, new = readable(change.get("old")), readable(change.get("new"))
            if name in self.domain.fields and self.domain.fields[name].type == "body":
                yield step | {"field": name, "difference": difference(old, new)}
            else:
                yield step | {"field": name, "old": old or None, "new": new or None}
        if event["event"] not in ("new", "changed"):
            yield step

    def _html(self, stream: BinaryIO) -> None:
        view.write_html(self.records(), stream, self._document)

    def _xml(self, stream: BinaryIO) -> None:
        view.write_viewable_xml(self.records(), stream, self._document, page="index.html")

    def _feed(self, path: str, title: str | None, query: Query, stream: BinaryIO) -> None:
        records = self._store.newest(replace(query, limit=FEED_ENTRIES))
        address = self._base_url and self._base_url + quote(path)
        feed.write(records, stream, self.domain, self._fields, title, f"{self._store.identity()} {path}", address)

    def _net(self, stream: BinaryIO) -> None:
        write_records_view(self._store.newest(Query(include_duplicates=False)), self.domain, stream)


def _mark(record: Record, recent_events: Collection[str]) -> str | None:
    if record["_status"] == "closed":
        return "closed"
    return next((event for event in ("new", "reopened", "changed") if event in recent_events), None)


def _states(sites: Sequence[SiteHealth]) -> Iterator[dict[str, Any]]:
    sharing = Counter(site.name for site in sites)
    for site in sites:
        facts = {"name": site.url if sharing[site.name] > 1 else site.name, "state": site.state, "open": site.open}
        for run in site.runs:
            facts |= {"read": site.read_at, "tried": run.started_at, "trouble": run.trouble or run.partial}
        yield facts

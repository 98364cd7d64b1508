"""A store's records as the files of a static site."""

from __future__ import annotations

from collections.abc import Callable, Iterator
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
from extractor.store.saved_searches import feed_name, saved_terms
from extractor.store.search import Query
from extractor.store.store import Store

FEED_ENTRIES = 200


class Report:
    """Marks say what each site's latest run found, or what happened in the last `days` where they are given."""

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
        self._document = ExtractionXml(self.domain, self._fields, about)
        self._recent_since: dict[str, str] = {}
        for site in store.sites():
            latest = next((run.started_at for run in site.runs if run.finished_at), "")
            since = latest if days is None else stamp(now - timedelta(days=days))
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
        for record in self._store.records(include_closed=True):
            record["_changes"] = [step for event in self._store.history(record["_id"]) for step in self._steps(event)]
            if mark := self._mark(record):
                record["_mark"] = mark
            yield record

    def _mark(self, record: Record) -> str | None:
        since = self._recent_since.get(record["_site"], "")
        if record["_status"] == "closed":
            return "closed"
        if record["_first_seen"] >= since:
            return "new"
        return "changed" if any(step["at"] >= since for step in record["_changes"]) else None

    def _steps(self, event: dict[str, Any]) -> Iterator[dict[str, Any]]:
        step = {"at": event["at"], "event": event["event"], "reason": event.get("reason")}
        for name, change in event.get("changes", {}).items():
            is_long = name in self.domain.fields and self.domain.fields[name].type == "body"
            values = {} if is_long else {side: readable(change.get(side)) or None for side in ("old", "new")}
            yield step | {"field": name} | values
        if event["event"] not in ("new", "changed"):
            yield step

    def _html(self, stream: BinaryIO) -> None:
        view.write_html(self.records(), stream, self._document)

    def _xml(self, stream: BinaryIO) -> None:
        view.write_viewable_xml(self.records(), stream, self._document, page="index.html")

    def _feed(self, path: str, title: str | None, query: Query, stream: BinaryIO) -> None:
        records = self._store.newest(query, FEED_ENTRIES)
        address = self._base_url and self._base_url + quote(path)
        feed.write(records, stream, self.domain, self._fields, title, f"{self._store.identity()} {path}", address)

    def _net(self, stream: BinaryIO) -> None:
        write_records_view(self._store.records(), self.domain, stream)

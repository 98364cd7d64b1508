"""Takes in what a list or a sitemap names: marks known records as seen, and decides whose pages to fetch."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable
from datetime import timedelta
from itertools import islice
from urllib.parse import urlsplit

from extractor.crawl.discover.sitemaps import MissingSitemap, pages_in, shape_of
from extractor.crawl.options import seconds_in
from extractor.crawl.session import Session
from extractor.crawl.sync.queue import Item, Worklist
from extractor.crawl.sync.row_keys import RowKeys
from extractor.crawl.sync.site_rules import SiteRules
from extractor.crawl.sync.stored_drift import moved_fields
from extractor.errors import PageError
from extractor.records.result import Record
from extractor.store.database import stamp, transaction
from extractor.store.roles import digest
from extractor.store.writer import Entry
from extractor.urls import authority_of

_RECHECK = timedelta(hours=20)  # so that a daily run, whose hour may vary, always does
_ROWS_COMPARED = 6
_BATCH = 500


class Intake:
    def __init__(self, session: Session, rulebook: SiteRules, worklist: Worklist) -> None:
        self._session, self._rulebook, self._worklist = session, rulebook, worklist
        self._ledger, self._meaning = session.ledger, session.meaning
        self._keys = RowKeys(session.ledger)
        self._contents: set[int] = set()
        self.link_of_shape: dict[str, str] = {}  # one row's link for each shape that they have
        recheck = session.options.recheck
        self._stale_before = stamp(session.clock() - (timedelta(seconds=seconds_in(recheck)) if recheck else _RECHECK))

    def take_rows(self, rows: list[Record], listing_url: str) -> bool:
        """Says whether any row is new to this run. The same row with another parameter in its link is not."""
        before = len(self._contents)
        for item in self._keys.items(rows, listing_url):
            item.url = item.url if item.url and self._session.page_of(item.row, item.url) else None
            if self._take(item):
                self._contents.add(digest(item.key.partition("?")[0], item.signature))
        self.link_of_shape |= {
            shape_of(link): link for link in map(self._link, rows[:_ROWS_COMPARED]) if authority_of(link)
        }
        return len(self._contents) > before

    def take_sitemaps(self, sitemaps: Iterable[str], shapes: Collection[str], under: str | None = None) -> int:
        """Says how many pages they list. With `under`, they are optional, and add to a listing below that path."""
        session, count = self._session, 0
        entries = pages_in(sitemaps, session.get, session.path_names_lists)
        while batch := list(islice(entries, _BATCH)):
            with transaction(self._ledger.db):
                urls = [
                    entry[0] for entry in batch if not isinstance(entry, PageError) and shape_of(entry[0]) in shapes
                ]
                self._keys.learn_from(urls, map(str, map(digest, urls)))  # a sitemap names each page once
                for entry in batch:
                    if isinstance(entry, PageError):
                        if under is None or not isinstance(entry, MissingSitemap):
                            session.report.page_failed(entry.source, entry.cause)
                    elif shape_of(entry[0]) in shapes and urlsplit(entry[0]).path.startswith(under or ""):
                        count += 1
                        url = session.fetcher.access.secrets.hide_in_text(entry[0])  # a packed file was not searched
                        self._take(Item(self._keys.key_of(url), url, {}, digest(entry[1])))
        return count

    def take_links(self, links: Iterable[str], shapes: Collection[str]) -> None:
        links = [link for link in links if shape_of(link) in shapes]
        with transaction(self._ledger.db):
            self._keys.learn_from(links, [""] * len(links))
            for link in links:
                self._take(Item(self._keys.key_of(link), link, {}, 0))

    def moved_fields(self, rows: list[Record]) -> list[str]:
        """The fields that hold another field's old value, in most of the known rows."""
        entries = (
            (row, self._ledger.find(self._keys.key_of(self._link(row))))
            for row in rows
            if authority_of(self._link(row))
        )
        known = list(islice(((row, entry) for row, entry in entries if entry and entry.row), _ROWS_COMPARED))
        counts = Counter(field for row, entry in known for field in moved_fields(entry.row, row, self._meaning))
        return [field for field, count in counts.items() if count > max(1, len(known) / 2)]

    def _link(self, row: Record) -> str:
        return self._meaning.text(row, "link")

    def _take(self, item: Item) -> bool:
        if item.key in self._worklist:
            return False
        entry = self._ledger.find(item.key)
        if entry:
            self._ledger.mark_listed(entry.id)
        self._worklist.add(item, entry, self._is_due(item, entry))
        self._session.report.outcome.listed += 1
        return True

    def _is_due(self, item: Item, entry: Entry | None) -> bool:
        if not entry or entry.closed_at:
            return bool(item.row) or not self._session.strays.is_resting(item.key, item.signature)
        if entry.failures or entry.signature != digest(item.signature, self._rulebook.number):
            return True
        is_cheap = (entry.etag or entry.modified) and not self._session.options.recheck
        return bool(is_cheap) or (entry.checked_at or "") <= self._stale_before

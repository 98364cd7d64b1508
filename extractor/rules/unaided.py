"""Reads a page for which no rules were given: by those of its hiring system, by its keys, or else by the matcher."""

from __future__ import annotations

from collections.abc import Collection
from datetime import datetime
from pathlib import Path

from msgspec.structs import replace

from extractor.domain.loading import load_domain
from extractor.domain.model import Domain
from extractor.matching import matcher
from extractor.matching.page.language import for_pages
from extractor.pages.page import Page, PageLike, as_page
from extractor.records.result import Reading, Record
from extractor.rules.feeds.layout import feed_layout
from extractor.rules.rules import Rules
from extractor.rules.schema import VERSION, Health, Layout, RuleFile
from extractor.rules.systems.catalogue import reader_of


def extract(
    page: PageLike, domain: str | Path = "jobs", *, url: str | None = None, fetched_at: datetime | None = None
) -> list[Record]:
    """The page's records, with no rules. Raises PageError if it cannot be read, or is a bot check or a login wall."""
    return read(as_page(page, url, fetched_at), load_domain(domain)).records_or_raise()


def read(page: Page, domain: Domain, fields: Collection[str] | None = None) -> Reading:
    rules = feed_rules(page, domain)
    return rules.read(page, fields) if rules else matcher.read(page, domain, fields)


def feed_rules(page: Page, domain: Domain) -> Rules | None:
    """Rules that find records in this response, where it is a system's, or JSON or XML with telling keys."""
    if known := reader_of(page, domain):
        return known[0].rules
    if page.media not in ("json", "xml") or not (found := feed_layout([page], domain := for_pages(domain, [page]))):
        return None
    rules = found.layout.fields
    healthy = {name: Health(0, each, checksum=rules[name].checksum) for name, each in found.confidences.items()}
    return _if_fitting(replace(found.layout, healthy=healthy), domain, page)


def _if_fitting(layout: Layout, domain: Domain, page: Page) -> Rules | None:
    rules = Rules(RuleFile(version=VERSION, domain=domain.name, layouts=(layout,)), domain)
    return rules if (rows := rules.find(page)) and not rows.is_thin else None

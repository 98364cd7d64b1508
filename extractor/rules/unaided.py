"""Reads a page for which no rules were given: by those of its hiring system, by its keys, or else by the matcher."""

from __future__ import annotations

from collections.abc import Collection
from datetime import datetime
from pathlib import Path

from extractor.domain.loading import load_domain
from extractor.domain.model import Domain
from extractor.matching import matcher
from extractor.pages.page import Page, PageLike, as_page
from extractor.records.result import Reading, Record
from extractor.rules.feeds.finding import feed_finder
from extractor.rules.rules import Rules


def extract(
    page: PageLike, domain: str | Path = "jobs", *, url: str | None = None, fetched_at: datetime | None = None
) -> list[Record]:
    """The page's records, with no rules. Raises PageError if it cannot be read, or is a bot check or a login wall."""
    return read(as_page(page, url, fetched_at), load_domain(domain)).records_or_raise()


def read(page: Page, domain: Domain, fields: Collection[str] | None = None) -> Reading:
    rules = feed_rules(page, domain)
    return rules.read(page, fields) if rules else matcher.read(page, domain, fields)


def feed_rules(page: Page, domain: Domain) -> Rules | None:
    return Rules.of(finder) if (finder := feed_finder(page, domain)) else None

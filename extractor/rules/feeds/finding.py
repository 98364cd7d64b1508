"""Reads a feed for which no rules were given."""

from __future__ import annotations

from msgspec.structs import replace

from extractor.domain.model import Domain
from extractor.matching.page.language import for_pages
from extractor.pages.page import Page
from extractor.rules.feeds.layout import feed_layout
from extractor.rules.finder import Finder
from extractor.rules.schema import VERSION, Health, RuleFile
from extractor.rules.systems.catalogue import reader_of


def feed_finder(page: Page, domain: Domain) -> Finder | None:
    """What finds records in this response, where it is a system's, or JSON or XML with telling keys."""
    if known := reader_of(page, domain):
        return known[0].finder
    if page.media not in ("json", "xml") or not (found := feed_layout([page], domain := for_pages(domain, [page]))):
        return None
    rules = found.layout.fields
    healthy = {name: Health(0, each, checksum=rules[name].checksum) for name, each in found.confidences.items()}
    layout = replace(found.layout, healthy=healthy)
    finder = Finder(RuleFile(version=VERSION, domain=domain.name, layouts=(layout,)), domain)
    return finder if (rows := finder.find(page)) and not rows.is_thin else None

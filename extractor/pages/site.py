"""Which site a page is from."""

from __future__ import annotations

from extractor.pages.page import Page
from extractor.pages.tree import parse_markup
from extractor.urls import host_of


def site_of(page: Page) -> str | None:
    """The host, without "www.", of the page's address, or else of the address that the page gives for itself."""
    if page.url or page.media != "html":
        return host_of(page.url)
    tags = parse_markup(page.content.decode()).select('link[rel="canonical" i], meta[property="og:url"], base')
    addresses = (tag.attr("href") or tag.attr("content") or "" for tag in tags)
    return next(filter(None, (host_of(address.strip()) for address in addresses)), None)

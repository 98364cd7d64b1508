"""Which site a page is from, told without parsing it."""

from __future__ import annotations

import re

from extractor.pages.page import Page
from extractor.urls import host_of

_SELF_REFERENCE = re.compile(rb"""<(?:link\s[^<>]*?rel=["']?canonical|meta\s[^<>]*?=["']?og:url|base\s)[^<>]*>""", re.I)
_ADDRESS = re.compile(rb"""\s(?:href|content)\s*=\s*["']?\s*([^\s"'>]+)""", re.I)


def site_of(page: Page) -> str | None:
    """The host, without "www.", of the page's address, or else of the address that the page gives for itself."""
    if page.url:
        return host_of(page.url)
    for tag in _SELF_REFERENCE.finditer(page.content):
        if (address := _ADDRESS.search(tag[0])) and (host := host_of(address[1].decode(errors="replace"))):
            return host
    return None

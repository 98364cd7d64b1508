"""What a page says about itself: its address, base, language and currency."""

from __future__ import annotations

import re
from urllib.parse import urljoin, urlsplit

from lxml import etree

from extractor.pages.searching import Words
from extractor.pages.text import Element

_ADDRESSES = etree.XPath(
    "head/link[@rel='canonical']/@href | head/meta[@property='og:url']/@content", smart_strings=False
)
_LOCALES = etree.XPath("@lang | head/meta[@property='og:locale']/@content", smart_strings=False)
_LOCALE = re.compile(r"\s*([a-z]{2})(?:[-_]([a-z]{2}))?\b", re.I)
_CURRENCY_WORD = Words("urrency")
_CURRENCY = re.compile(rb"""urrency\\?["']?\s*(?::|=|content=)\s*\\?["']([A-Z]{3})\b""")


def own_address(tree: Element) -> str | None:
    return next((address.strip() for address in _ADDRESSES(tree) if host_of(address.strip())), None)


def base_of(tree: Element, url: str | None) -> str | None:
    """What the page's links are relative to."""
    address = url or own_address(tree)
    base = tree.find("head/base[@href]")
    if base is None:
        return address
    try:
        joined = urljoin(address or "", base.get("href", "").strip())
    except ValueError:
        return address
    return joined if host_of(joined) else address


def host_of(url: str | None) -> str | None:
    """The host's name in lower case, without `www.` or a port. None for anything but an HTTP URL."""
    try:
        parts = urlsplit(url or "")
    except ValueError:
        return None
    name = parts.hostname if parts.scheme in ("http", "https") else None
    return (name or "").rstrip(".").removeprefix("www.") or None


def locale_of(tree: Element) -> tuple[str | None, str | None]:
    """The declared language and country, such as ("en", "GB")."""
    found = next(filter(None, map(_LOCALE.match, _LOCALES(tree))), None)
    return (found[1].lower(), found[2] and found[2].upper()) if found else (None, None)


def declared_currency(content: bytes) -> str | None:
    """The one currency that the page's data names, if there is just one."""
    codes = {found[1] for start in _CURRENCY_WORD.starts(content) if (found := _CURRENCY.match(content, start))}
    return codes.pop().decode() if len(codes) == 1 else None

"""Where a link leads, written so that two links to one page are equal."""

from __future__ import annotations

import posixpath
from hashlib import blake2b
from urllib.parse import unquote, urljoin, urlsplit, urlunsplit

from extractor.pages.page import Page


def page_address(page: Page) -> str:
    return (page.url and resolved(page.url, "")) or posixpath.normpath(page.source.replace("\\", "/"))


def page_id(address: str) -> str:
    return f"page.{digest(address)}"


def digest(text: str) -> str:
    return blake2b(text.encode(errors="replace"), digest_size=6).hexdigest()


def resolved(link: str, base: str) -> str | None:
    """Without its fragment or password. The base is an address, or a saved page's path. None where it leads nowhere."""
    try:
        on_the_web = bool(urlsplit(base).netloc)
        parts = urlsplit(urljoin(base, link) if on_the_web else link)
    except ValueError:
        return None
    if parts.scheme in ("javascript", "data", "about", "blob", "vbscript"):
        return None
    if parts.scheme or parts.netloc:
        host = parts.netloc.rpartition("@")[2].lower()
        return urlunsplit((parts.scheme or "https", host, parts.path or "/" * bool(host), parts.query, ""))
    path = posixpath.normpath(posixpath.join(posixpath.dirname(base), unquote(parts.path))) if parts.path else base
    return f"{path}?{parts.query}" if parts.query else path

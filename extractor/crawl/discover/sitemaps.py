"""Reads sitemaps (sitemaps.org), and tells the kinds of page in them apart by the shapes of their URLs."""

from __future__ import annotations

import re
import zlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from io import BytesIO
from urllib.parse import urlsplit

from lxml import etree

from extractor.crawl.discover.links import absolute
from extractor.crawl.http.messages import Fault, Request, Response
from extractor.errors import PageError
from extractor.pages.limits import MEGABYTE
from extractor.urls import authority_of, page_key, without_tracking

MAX_SITEMAP_BYTES = 50 * MEGABYTE  # the protocol's limit, unpacked
_MOST_SITEMAPS = 500
_GZIP = b"\x1f\x8b"
_ROOT = re.compile(rb"<(?:\w+:)?(?:urlset|sitemapindex)[\s>]")
_ADDRESS_LINE = re.compile(rb"(?:\xef\xbb\xbf)?\s*https?://\S+[ \t]*(?:[\r\n]|\Z)")
_BARE_AMPERSAND = re.compile(rb"(<!\[CDATA\[[^<]*?\]\]>)|&(?!#?\w+;)")


class MissingSitemap(PageError):
    """There is none at this URL, or none that we may read. That is no fault of the site."""


def is_sitemap(response: Response) -> bool:
    try:
        start = _unpacked(response.body, 4096)[:4096]
        return bool(_ROOT.search(start) or _ADDRESS_LINE.match(start))
    except zlib.error:
        return False


def shape_of(url: str) -> str:
    """The same for /offer/12-cook and /offer/13-nurse, but not for /news/12 or /offer/by-town/brno."""
    parts = urlsplit(without_tracking(url))
    segments = parts.path.strip("/").split("/")
    first = re.sub(r"\d+", "#", segments[0]) if len(segments) > 1 or parts.query else "*"
    return f"{authority_of(url)}/{first}" + "/*" * (len(segments) - 1)


def pages_in(
    sitemaps: Iterable[str], get: Callable[[Request], Response], is_promising: Callable[[str], bool]
) -> Iterator[tuple[str, str] | PageError]:
    """Each page's URL and `lastmod`. Where some of an index's sitemaps look promising, only those are read."""
    waiting, seen = deque(_preferred(list(sitemaps), is_promising)), set()
    while waiting:
        url = waiting.popleft()
        if page_key(url) in seen:
            continue
        seen.add(page_key(url))
        if len(seen) > _MOST_SITEMAPS:
            yield PageError(url, f"was not read: the site has more than {_MOST_SITEMAPS} sitemaps")
            return
        response = get(Request(url, is_page=False, max_bytes=MAX_SITEMAP_BYTES))
        if response.fault or not is_sitemap(response):
            is_missing = response.fault not in (Fault.UNAVAILABLE, Fault.FAILED, Fault.TOO_LARGE)
            yield (MissingSitemap if is_missing else PageError)(url, response.cause or "is no sitemap")
            continue
        children = []
        try:
            for kind, link, modified in _entries(response):
                if kind == "url":
                    yield link, modified
                else:
                    children.append(link)
        except (etree.XMLSyntaxError, zlib.error):
            yield PageError(url, f"is a broken sitemap, or larger than {MAX_SITEMAP_BYTES // MEGABYTE} MB")
        waiting += _preferred(children, is_promising)


def _preferred(urls: list[str], is_promising: Callable[[str], bool]) -> list[str]:
    return [url for url in urls if is_promising(url)] or urls


def _entries(response: Response) -> Iterator[tuple[str, str, str]]:
    content = _unpacked(response.body, MAX_SITEMAP_BYTES).lstrip()
    if _ADDRESS_LINE.match(content):  # the protocol's text format
        if len(content) >= MAX_SITEMAP_BYTES:
            raise zlib.error
        lines = content.decode("utf-8-sig", "replace").split()
        yield from (("url", line, "") for line in lines if authority_of(line))
        return
    # Many sites forget to escape their addresses.
    source = BytesIO(_BARE_AMPERSAND.sub(lambda found: found[1] or b"&amp;", content))
    for _, entry in etree.iterparse(source, tag=("{*}url", "{*}sitemap"), resolve_entities=False, no_network=True):
        if link := absolute(entry.findtext("{*}loc", ""), response.url):
            yield etree.QName(entry).localname, link, entry.findtext("{*}lastmod", "").strip()
        entry.clear()


def _unpacked(body: bytes, limit: int) -> bytes:
    return zlib.decompressobj(zlib.MAX_WBITS | 16).decompress(body, limit) if body.startswith(_GZIP) else body

"""One input document, decoded, with what is known about where and when it was fetched."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, Protocol, TypeAlias, runtime_checkable

from extractor.errors import PageError
from extractor.files import cause_of
from extractor.pages import compression, saved
from extractor.pages.encoding import plain_line_ends, to_utf8
from extractor.pages.limits import MAX_PAGE_BYTES
from extractor.pages.media import Media as Media
from extractor.pages.media import foreign_kind, media_of


@dataclass(frozen=True, slots=True)
class Page:
    content: bytes  # always valid UTF-8 without a BOM or NULs, whatever the page declares
    source: str = "<page>"
    url: str | None = None
    fetched_at: datetime | None = None
    media: Media = "html"

    @classmethod
    def from_bytes(
        cls,
        data: bytes,
        source: str = "<page>",
        url: str | None = None,
        fetched_at: datetime | None = None,
        content_type: str | None = None,
    ) -> Page:
        """Decode bytes as saved or served. Raises PageError where they are no page.

        A saved page that records its own address or date keeps them; `url` and `fetched_at` serve for the others.
        """
        served = content_type is not None
        try:
            if compression.within_limit(data).startswith(compression.MAGIC):
                data = compression.unpack_page(data)
            if not data.startswith(b"<"):
                if kind := foreign_kind(data):
                    raise ValueError(f"is {kind}, not a page")
                if data.startswith(b"{\\rtf"):
                    data, content_type = saved.rtf_text(data), "text/plain"
                elif saved.is_mhtml(data):
                    data, content_type, own_url, saved_at = saved.open_mhtml(data)
                    url, fetched_at = own_url or url, saved_at or fetched_at
            content = to_utf8(data, content_type, url)
        except ValueError as problem:
            raise PageError(source, str(problem)) from None
        if not content or content.isspace():
            raise PageError(source, "is empty")
        if not served:  # a live site's page may carry the mark of a page that its author once copied
            url = saved.saved_from(content) or url
            content = saved.viewed_source(content) or content
        media = media_of(content, source, content_type)
        if media != "html":  # the HTML parser sees to it for nothing
            content = plain_line_ends(content)
        return cls(content, source, url, fetched_at, media)


@runtime_checkable
class HttpResponse(Protocol):
    """What Scrapy, requests and httpx give."""

    @property
    def url(self) -> Any: ...

    @property
    def headers(self) -> Any: ...


PageLike: TypeAlias = Page | Path | bytes | str | HttpResponse
_CLIENTS_GUESSES = ("ascii", "utf-8", "cp1252", "iso-8859-1")  # where nothing names a charset
# A text that is one word with a slash or a dot in it, or that ends as a page's file name does.
_NAMES_A_PAGE = re.compile(r"(?i)\s*([^<\s]*[/\\.][^<\s.][^<\s]*|[^<\s]+/|[^<\n]+\.(m?html?|xhtml|txt|json|xml))\s*")


def as_page(page: PageLike, url: str | None = None, fetched_at: datetime | None = None) -> Page:
    """What the Python interface accepts as a page: a Page, a file's Path, bytes, HTML in a str, or a response."""
    if isinstance(page, Page):
        if (url and not page.url) or (fetched_at and not page.fetched_at):
            return Page(page.content, page.source, page.url or url, page.fetched_at or fetched_at, page.media)
        return page
    if isinstance(page, Path):
        return Page.from_bytes(read_file(str(page)), printable(str(page)), url, fetched_at)
    if isinstance(page, str):
        if len(page) < 4096 and page.lstrip()[:1] not in "{[" and _NAMES_A_PAGE.fullmatch(page):
            raise PageError(
                page, "is a name, not a page: give a file as Path(...), and an address to crawl() or a client"
            )
        return Page.from_bytes(page.encode(errors="replace"), "<page>", url, fetched_at)
    if isinstance(page, bytes):
        return Page.from_bytes(page, "<page>", url, fetched_at)
    if isinstance(page, HttpResponse):
        return _of_response(page, url, fetched_at)
    raise TypeError(f"a page is a Path, bytes, HTML in a str, or a response, not {type(page).__name__}")


def _of_response(response: Any, url: str | None, fetched_at: datetime | None) -> Page:
    """With its address, its charset, and the time at which it was served."""
    from email.utils import parsedate_to_datetime

    is_scrapys, url = hasattr(response, "body"), url or str(response.url)
    if (status := response.status if is_scrapys else response.status_code) >= 400:
        raise PageError(url, f"answered with HTTP status {status}")
    headers = {key.title(): said for key, said in response.headers.to_tuple_list()} if is_scrapys else response.headers
    with suppress(ValueError):
        fetched_at = fetched_at or parsedate_to_datetime(headers.get("Date", ""))
    media = headers.get("Content-Type") or "text/html"
    if (charset := (getattr(response, "encoding", None) or "ascii").lower()) not in _CLIENTS_GUESSES:
        media = f"{media.partition(';')[0]}; charset={charset}"
    return Page.from_bytes(response.body if is_scrapys else response.content, url, url, fetched_at, media)


def read_file(path: str) -> bytes:
    """A file's bytes, or enough of them to show that it is past the limit. Raises PageError."""
    try:
        file = os.open(path, os.O_RDONLY | getattr(os, "O_BINARY", 0))  # open() would double the system calls
        try:
            size = os.fstat(file).st_size
            parts = [os.read(file, min(size, MAX_PAGE_BYTES) + 1)]
            length = len(parts[0])
            while length != size and length <= MAX_PAGE_BYTES and parts[-1]:  # a pipe gives its bytes in pieces
                parts.append(os.read(file, 1 << 20))
                length += len(parts[-1])
            return b"".join(parts)
        finally:
            os.close(file)
    except OSError as problem:
        raise PageError(printable(path), cause_of(problem)) from None


def printable(name: str) -> str:
    """A file's name as valid Unicode, also where the file system holds it in another encoding."""
    return name if name.isascii() else name.encode(errors="surrogateescape").decode(errors="backslashreplace")

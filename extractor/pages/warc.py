"""The pages in a WARC file, each with the address, date and charset of its response."""

from __future__ import annotations

import io
import zlib
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from warcio.archiveiterator import WARCIterator
from warcio.bufferedreaders import ChunkedDataReader
from warcio.exceptions import ArchiveLoadFailed

from extractor.errors import PageError
from extractor.pages.compression import TRUNCATED, Eager
from extractor.pages.document import Document
from extractor.pages.limits import MAX_PAGE_BYTES
from extractor.pages.media import media_of_type
from extractor.pages.page import printable


def read_warc(name: str, stream: io.BufferedReader) -> Iterator[Document | PageError]:
    """Requests, redirects, error pages, pictures and scripts are passed over. Raises ValueError where it is damaged."""
    try:
        for record in WARCIterator(Eager(stream)):
            if record.length is None:
                raise ValueError(TRUNCATED)
            found = _page_in(record, name)
            while record.raw_stream.read(1 << 20):
                pass
            if record.raw_stream.limit:
                raise ValueError(TRUNCATED)
            if found:
                yield found
    except (ArchiveLoadFailed, AttributeError):  # warcio trips over a response that lacks its address
        raise ValueError("is a damaged WARC file") from None


def _page_in(record: Any, archive: str) -> Document | PageError | None:
    warc, http = record.rec_headers, record.http_headers
    url = warc.get_header("WARC-Target-URI") or ""
    if record.rec_type not in ("response", "resource") or not url.startswith("http") or url.endswith("/robots.txt"):
        return None
    content_type = http.get_header("Content-Type", "text/html") if http else record.content_type
    if not media_of_type(content_type) or (http and http.get_statuscode() not in ("200", "203")):
        return None
    source = f"{printable(archive)}#{url}"
    if warc.get_header("WARC-Truncated") or warc.get_header("WARC-Segment-Number"):
        return PageError(source, "was archived only in part")
    try:
        fetched_at = datetime.fromisoformat(warc.get_header("WARC-Date", ""))
    except ValueError:
        fetched_at = None
    body = record.raw_stream.read(MAX_PAGE_BYTES + 1)
    if http and len(body) <= MAX_PAGE_BYTES:
        if "chunked" in http.get_header("Transfer-Encoding", "").lower():
            body = ChunkedDataReader(io.BytesIO(body)).read()
        body = _without_content_encoding(body, http.get_header("Content-Encoding", "").lower())
    return Document(source, body, url, fetched_at, content_type)


def _without_content_encoding(body: bytes, encoding: str) -> bytes:
    """Gzip is left to the page's own decoding. Some archivers store a body decoded and keep its header."""
    if encoding == "br":
        import brotli

        try:
            return bytes(brotli.Decompressor().process(body, output_buffer_limit=MAX_PAGE_BYTES + 1))
        except brotli.error:
            return body
    if encoding == "deflate":
        has_header = body[:1] == b"\x78"  # servers send it both ways
        try:
            return zlib.decompressobj(15 if has_header else -15).decompress(body, MAX_PAGE_BYTES + 1)
        except zlib.error:
            return body
    return body

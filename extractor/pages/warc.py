"""The pages in a WARC file (ISO 28500), each with the address, date and charset of its response.

The records are framed here because warcio takes a file that was cut short for a whole one.
"""

from __future__ import annotations

import io
import re
import zlib
from collections.abc import Iterator
from datetime import datetime
from typing import IO

from extractor.errors import PageError
from extractor.pages.compression import TRUNCATED
from extractor.pages.document import Document, Found
from extractor.pages.limits import MAX_PAGE_BYTES, MEGABYTE, TOO_LARGE
from extractor.pages.media import media_of_type
from extractor.pages.page import printable

_DAMAGED = "is a damaged WARC file"
_CHUNK_SIZE = re.compile(rb"(?:\r?\n)?([0-9a-fA-F]{1,8})(?:[; \t][^\n]*)?\r?\n")


def read_warc(name: str, stream: IO[bytes]) -> Iterator[Found]:
    """Requests, redirects, error pages, pictures and scripts are passed over. Raises ValueError where it is damaged."""
    while line := stream.readline(MEGABYTE):
        if line.isspace():
            continue
        if not line.startswith(b"WARC/"):
            raise ValueError(_DAMAGED)
        fields = _read_fields(stream)
        if fields is None:
            raise ValueError(TRUNCATED)
        if not fields.get("content-length", "").isdecimal():
            raise ValueError(_DAMAGED)
        length = int(fields["content-length"])
        block = stream.read(min(length, MAX_PAGE_BYTES))
        unread = length - len(block)
        while unread and (skipped := stream.read(min(unread, MEGABYTE))):
            unread -= len(skipped)
        if unread:
            raise ValueError(TRUNCATED)
        if found := _page_in(fields, block, printable(name)):
            yield found if length <= MAX_PAGE_BYTES else PageError(found.source, TOO_LARGE)


def _read_fields(stream: IO[bytes]) -> dict[str, str] | None:
    """A WARC or HTTP header up to its blank line, with names in lower case. None where it has no end."""
    fields: dict[str, str] = {}
    name, room = "", MEGABYTE
    while (line := stream.readline(room).decode(errors="replace")).endswith("\n"):
        room = max(0, room - len(line))
        if line.isspace():
            return fields
        if line[0] in " \t" and name:
            fields[name] = f"{fields[name]} {line.strip()}".strip()
        else:
            name, _, value = line.partition(":")
            name = name.strip().lower()
            fields[name] = value.strip()
    return None


def _page_in(fields: dict[str, str], block: bytes, archive: str) -> Found | None:
    url = fields.get("warc-target-uri", "").strip("<>")  # WARC 1.0's grammar has the brackets, and Wget writes them
    kind = fields.get("warc-type")
    if kind not in ("response", "resource") or not url.startswith("http") or url.endswith("/robots.txt"):
        return None
    source = f"{archive}#{url}"
    body = io.BytesIO(block)
    http: dict[str, str] | None = {"content-type": fields.get("content-type", "")}
    if kind == "response":
        if body.readline(MEGABYTE).split()[1:2] not in ([b"200"], [b"203"]):
            return None
        http = _read_fields(body)
    if http is None:
        return PageError(source, "has a damaged HTTP header")
    content_type = http.get("content-type", "text/html")
    if not media_of_type(content_type):
        return None
    if "warc-truncated" in fields or "warc-segment-number" in fields:
        return PageError(source, "was archived only in part")
    try:
        fetched_at = datetime.fromisoformat(fields.get("warc-date", ""))
    except ValueError:
        fetched_at = None
    data = body.read()
    if "chunked" in http.get("transfer-encoding", "").lower():
        data = _without_chunks(data)
    data = _without_content_encoding(data, http.get("content-encoding", "").lower())
    return Document(source, data, url, fetched_at, content_type)


def _without_chunks(body: bytes) -> bytes:
    chunks, position = [], 0
    while found := _CHUNK_SIZE.match(body, position):
        position = found.end() + int(found[1], 16)
        chunks.append(body[found.end() : position])
    return b"".join(chunks) if chunks else body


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

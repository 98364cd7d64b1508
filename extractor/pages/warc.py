"""The pages in a WARC file (ISO 28500), each with the address, date and charset of its response.

The records are framed here because warcio takes a file that was cut short for a whole one.
"""

from __future__ import annotations

import io
from collections.abc import Iterator
from datetime import datetime
from typing import IO

from extractor.errors import PageError
from extractor.pages.compression import TRUNCATED
from extractor.pages.document import Document, Found
from extractor.pages.http_bodies import IN_PART, decoded_body
from extractor.pages.limits import MAX_PAGE_BYTES, MEGABYTE, TOO_LARGE
from extractor.pages.media import foreign_kind, media_of_type
from extractor.pages.page import printable

_DAMAGED = "is a damaged WARC file"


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
    fields: dict[str, list[str]] = {}
    name, room = "", MEGABYTE
    while (line := stream.readline(room).decode(errors="replace")).endswith("\n"):
        room = max(0, room - len(line))
        if line.isspace():
            return {name: " ".join(lines).strip() for name, lines in fields.items()}
        if line[0] in " \t" and name:
            fields[name].append(line.strip())
        else:
            name, _, value = line.partition(":")
            name = name.strip().lower()
            fields[name] = [value.strip()]
    return None


def _page_in(fields: dict[str, str], block: bytes, archive: str) -> Found | None:
    url = fields.get("warc-target-uri", "").strip("<>")  # WARC 1.0's grammar has the brackets, and Wget writes them
    kind = fields.get("warc-type")
    if kind not in ("response", "resource") or url[:4].lower() != "http" or url.endswith("/robots.txt"):
        return None
    source = f"{archive}#{url}"
    body = io.BytesIO(block)
    http: dict[str, str] | None = {"content-type": fields.get("content-type", "")}
    if kind == "response":
        if _final_status(body) not in (b"200", b"203"):
            return None
        http = _read_fields(body)
    if http is None:
        return PageError(source, "has a damaged HTTP header")
    content_type = http.get("content-type") or "text/html"
    if not media_of_type(content_type):
        return None
    if "warc-truncated" in fields or "warc-segment-number" in fields:
        return PageError(source, IN_PART)
    try:
        fetched_at = datetime.fromisoformat(fields.get("warc-date", ""))
    except ValueError:
        fetched_at = None
    try:
        data = decoded_body(body.read(), http)
    except ValueError as problem:
        return PageError(source, str(problem))
    if not http.get("content-type") and foreign_kind(data):
        return None
    return Document(source, data, url, fetched_at, content_type)


def _final_status(response: IO[bytes]) -> bytes:
    """Interim responses, such as 100 Continue and 103 Early Hints, may come first."""
    while (status := b"".join(response.readline(MEGABYTE).split()[1:2])).startswith(b"1"):
        _read_fields(response)
    return status

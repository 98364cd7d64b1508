"""What browsers and word processors write under "Save as": MHTML, RTF, and the marks on a saved page."""

from __future__ import annotations

import re
from collections.abc import Container
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from extractor.pages.compression import TRUNCATED
from extractor.pages.tree import parse_markup

# "Web page, complete" keeps a page's pictures and frames in a folder named after it, in the browser's language.
_COMPANION = re.compile(
    r"(.+)(?:[_.-](?:files|filer|dateien|fichiers|archivos|arquivos|ficheiros|fitxers|bestanden|pliki|soubory|file))",
    re.I,
)
_SAVED_FROM = re.compile(
    rb"(?:saved from url=\(\d{4}\)|Page saved with SingleFile\s+url: )(https?://[^\s>]+?)(?:\s|-->)"
)
_MHTML_START = re.compile(rb"(?:[\w-]+:.*\n(?:[ \t].*\n)*)*?content-type:\s*multipart/related", re.I)


class Snapshot(NamedTuple):
    data: bytes
    content_type: str | None
    url: str | None
    saved_at: datetime | None


def belongs_to_saved_page(folder: str, files_beside: Container[str]) -> bool:
    found = _COMPANION.fullmatch(folder)
    return found is not None and any(f"{found[1]}.{suffix}" in files_beside for suffix in ("html", "htm", "xhtml"))


def saved_from(content: bytes) -> str | None:
    if content.find(b" url", 0, 1024) < 0:  # far quicker than the pattern, and nearly always the answer
        return None
    found = _SAVED_FROM.search(content, 0, 4096)
    return found[1].decode() if found else None


def viewed_source(content: bytes) -> bytes | None:
    """The markup that a saved view-source tab of Chrome, Edge or Firefox shows."""
    if content.find(b'="line-gutter-backdrop"', 0, 1024) < 0 and content.find(b'<body id="viewsource"', 0, 1024) < 0:
        return None
    lines = parse_markup(content.decode()).select("td.line-content, body#viewsource pre")
    return "\n".join(line.text for line in lines).encode() or None


def is_mhtml(data: bytes) -> bool:
    return _MHTML_START.match(data, 0, 8192) is not None


def open_mhtml(data: bytes) -> Snapshot:
    """The main page of an MHTML file. Raises ValueError."""
    import email
    import email.errors
    import email.utils

    try:
        message = email.message_from_bytes(data)
        parts = list(message.walk())
    except RecursionError:
        raise ValueError("is an MHTML file whose parts are nested too deeply") from None
    pages = [part for part in parts if part.get_content_type() in ("text/html", "application/xhtml+xml")]
    if not pages:
        raise ValueError("is an MHTML file with no page in it")
    start = message.get_param("start")
    main = next((page for page in pages if start and page["Content-ID"] == start), pages[0])
    if main is parts[-1] and any(isinstance(d, email.errors.CloseBoundaryNotFoundDefect) for d in message.defects):
        raise ValueError(TRUNCATED)
    saved_at = None
    with suppress(ValueError):
        saved_at = email.utils.parsedate_to_datetime(str(message["Date"]))
    url = "".join(str(main["Content-Location"]).split())
    body = main.get_payload(decode=True)
    assert isinstance(body, bytes)
    return Snapshot(body, str(main["Content-Type"]), url if url.startswith(("http:", "https:")) else None, saved_at)


def rtf_text(data: bytes) -> bytes:
    """The plain text of an RTF document, in UTF-8. Raises ValueError."""
    from striprtf.striprtf import rtf_to_text

    try:
        text: str = rtf_to_text(data.decode("latin-1"))  # type: ignore[no-untyped-call]
        return text.encode("utf-16", "surrogatepass").decode("utf-16").encode()  # RTF writes surrogate pairs
    except (ValueError, LookupError, TypeError, OverflowError):
        raise ValueError("is a damaged RTF document") from None

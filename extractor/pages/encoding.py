"""Bytes become UTF-8, and text becomes what XML can hold."""

from __future__ import annotations

import codecs
import re

NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")  # not even as references
_STRAY_BYTES = 20  # more, and more than the sound letters beyond ASCII, mean that the declaration is wrong
_latest = b"", ""


def to_utf8(data: bytes, content_type: str | None = None) -> bytes:
    """Valid UTF-8 is kept whatever it declares, since saved pages keep old declarations. Raises ValueError."""
    try:
        decoded(unmarked := data.removeprefix(codecs.BOM_UTF8))
        data = unmarked
    except UnicodeDecodeError:
        data = _decode(data, content_type).encode()
    if b"\0" in data:
        if data.count(b"\0", 0, 256) > min(len(data), 256) // 4:
            raise ValueError("is binary, or UTF-16 without a byte order mark: save it as UTF-8")
        data = data.replace(b"\0", b"")
    return data


def decoded(content: bytes) -> str:
    """A page is decoded to check it, and parsed straight after, so the latest text is kept."""
    global _latest
    if (known := _latest)[0] is not content:
        known = _latest = content, content.decode()
    return known[1]


def plain_line_ends(data: bytes) -> bytes:
    return data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")


def xml_safe(text: str) -> str:
    """Control characters, which XML cannot hold, become spaces, so that offsets stay."""
    return NOT_XML.sub(" ", text)


def _decode(data: bytes, content_type: str | None) -> str:
    from w3lib.encoding import html_to_unicode

    name, text = html_to_unicode(content_type, data)
    broken = text.count("\ufffd")
    if broken > max(len(text) - len(text.encode("ascii", "ignore")) - broken, _STRAY_BYTES):
        raise ValueError(f"declares {name} but is in another encoding: save it as UTF-8")
    return text

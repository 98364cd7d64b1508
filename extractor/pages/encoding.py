"""Bytes become UTF-8, and text becomes what XML can hold."""

from __future__ import annotations

import codecs
import re

NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")  # not even as references
_STRAY_BYTES = 20
_SOUND_BY_CHANCE = 5  # letters of another encoding that happen to be UTF-8
_PASTED_SIGNS = {0xDC00 + sign.encode("cp1252")[0]: sign for sign in "€…‘’“”•–—™\xa0£©«®°·»"}  # by their stray bytes
_STRAY_LETTER = re.compile(f"[\udc80-\udcff](?<![{''.join(map(chr, _PASTED_SIGNS))}])")
_latest = b"", ""


def to_utf8(data: bytes, content_type: str | None = None, url: str | None = None) -> bytes:
    """Valid UTF-8 is kept whatever it declares, since saved pages keep old declarations. Raises ValueError."""
    try:
        decoded(unmarked := data.removeprefix(codecs.BOM_UTF8))
        data = unmarked
    except UnicodeDecodeError:
        data = _decode(data, content_type, url).encode()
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
    return text if text.isprintable() else NOT_XML.sub(" ", text)


def _decode(data: bytes, content_type: str | None, url: str | None) -> str:
    """As a browser does, except that the bytes, and no declaration, tell whether they are UTF-8."""
    from w3lib.encoding import html_body_declared_encoding, html_to_unicode, http_content_type_encoding

    declared = http_content_type_encoding(content_type) or html_body_declared_encoding(data)
    if declared in (None, "utf-8") and not _STRAY_LETTER.search(text := data.decode("utf-8-sig", "surrogateescape")):
        return text.translate(_PASTED_SIGNS)
    text = data.decode("utf-8-sig", "replace")
    broken = text.count("\ufffd")
    sound = len(text) - len(text.encode("ascii", "ignore")) - broken
    if sound > broken + _SOUND_BY_CHANCE:
        return text
    if declared == "utf-8" and (broken > _STRAY_BYTES or not sound):  # servers and templates say so by default
        content_type = "text/html; charset=" + html_to_unicode(None, re.sub(rb"(?i)utf-?8", b"", data), url=url)[0]
    return html_to_unicode(content_type, data, url=url)[1]

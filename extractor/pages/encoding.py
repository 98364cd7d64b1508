"""Bytes become UTF-8, or are refused with the cause."""

from __future__ import annotations

import codecs
import re

NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")  # not even as references
_STRAY_BYTES = 2  # a real page may hold a character cut in half; more than a few means another encoding


def to_utf8(data: bytes, content_type: str | None = None) -> bytes:
    """Valid UTF-8 is kept whatever it declares, since saved pages keep old declarations. Raises ValueError."""
    data = data.removeprefix(codecs.BOM_UTF8) if _is_utf8(data) else _decode_as_declared(data, content_type).encode()
    if b"\0" in data:
        if data.count(b"\0", 0, 256) > min(len(data), 256) // 4:
            raise ValueError("is binary, or UTF-16 without a byte order mark: save it as UTF-8")
        data = data.replace(b"\0", b"")
    return data


def plain_line_ends(data: bytes) -> bytes:
    return data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")


def _is_utf8(data: bytes) -> bool:
    try:
        return data.isascii() or bool(data.decode())
    except UnicodeDecodeError:
        return False


def _decode_as_declared(data: bytes, content_type: str | None) -> str:
    from w3lib import encoding

    if not (
        encoding.read_bom(data)[0]
        or encoding.http_content_type_encoding(content_type)
        or encoding.html_body_declared_encoding(data)
    ):
        raise ValueError("is not UTF-8 and declares no other encoding: save it as UTF-8")
    name, text = encoding.html_to_unicode(content_type, data)
    broken = text.count("\ufffd")
    sound = len(text) - len(text.encode("ascii", "ignore")) - broken
    if broken > max(sound, _STRAY_BYTES):
        raise ValueError(f"declares {name} but is in another encoding: save it as UTF-8")
    return text

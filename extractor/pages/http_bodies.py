"""Undoes the transfer and content encodings of an archived HTTP response."""

from __future__ import annotations

import io
import re
import sys
import zlib

from extractor.pages.limits import MAX_PAGE_BYTES

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

IN_PART = "was archived only in part"
_CHUNK_SIZE = re.compile(rb"(?:\r?\n)?([0-9a-fA-F]{1,8})(?:[; \t][^\n]*)?\r?\n")
_ROOM = MAX_PAGE_BYTES + 1


def decoded_body(body: bytes, header: dict[str, str]) -> bytes:
    """Gzip is left to the page's own decoding. Raises ValueError where the body breaks off.

    Some archivers store a body decoded and keep its header, so one that does not decode is taken as it is.
    """
    if "chunked" in header.get("transfer-encoding", "").lower():
        body = _without_chunks(body)
    decompress = _DECOMPRESSORS.get(header.get("content-encoding", "").lower())
    if not decompress:
        return body
    content, is_whole = decompress(body)
    if is_whole or len(content) >= _ROOM:
        return content
    if body.lstrip().startswith((b"<", b"{", b"[")):  # plain text can pass for the start of a stream
        return body
    raise ValueError(IN_PART)


def _without_chunks(body: bytes) -> bytes:
    chunks, position = [], 0
    while found := _CHUNK_SIZE.match(body, position):
        position = found.end() + int(found[1], 16)
        chunks.append(body[found.end() : position])
    if chunks and (chunks[-1] or position > len(body)):  # the last chunk is an empty one
        raise ValueError(IN_PART)
    return b"".join(chunks) if chunks else body


def _brotli(body: bytes) -> tuple[bytes, bool]:
    import brotli

    stream = brotli.Decompressor()
    try:
        return stream.process(body, output_buffer_limit=_ROOM), stream.is_finished()
    except brotli.error:
        return body, True


def _deflate(body: bytes) -> tuple[bytes, bool]:
    stream = zlib.decompressobj(15 if body[:1] == b"\x78" else -15)  # servers send it with a header and without
    try:
        return stream.decompress(body, _ROOM), stream.eof
    except zlib.error:
        return body, True


def _zstandard(body: bytes) -> tuple[bytes, bool]:
    try:
        return zstd.ZstdFile(io.BytesIO(body)).read(_ROOM), True
    except EOFError:
        return b"", False
    except zstd.ZstdError:
        return body, True


_DECOMPRESSORS = {"br": _brotli, "deflate": _deflate, "zstd": _zstandard}

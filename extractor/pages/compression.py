"""Decompression that stops at the limits, so that a bomb is refused before it costs much."""

from __future__ import annotations

import io
from typing import IO, Any, cast

from extractor.pages.limits import EXPANSION_ALLOWANCE, MAX_EXPANSION, MAX_PAGE_BYTES, TOO_LARGE

_GZIP, _XZ = b"\x1f\x8b\x08", b"\xfd7zXZ\0"
MAGIC = (_GZIP, _XZ, *(b"BZh%d1AY" % level for level in range(1, 10)))

TRUNCATED = "ends too early: it was cut short"


def unpack_page(data: bytes) -> bytes:
    """The content of one compressed page. Raises ValueError."""
    return within_limit(unpacking(io.BytesIO(data)).read(MAX_PAGE_BYTES + 1))


def within_limit(data: bytes) -> bytes:
    if len(data) > MAX_PAGE_BYTES:
        raise ValueError(TOO_LARGE)
    return data


def check_expansion(packed: int, unpacked: int) -> None:
    if unpacked > max(EXPANSION_ALLOWANCE, MAX_EXPANSION * packed):
        raise ValueError(f"unpacks to more than {MAX_EXPANSION:,} times its size, the limit for an archive")


def unpacking(stream: IO[bytes]) -> io.BufferedReader:
    """The stream's content, decompressed if it is gzip, bzip2 or xz. Reading raises ValueError where it is damaged."""
    counted = _Counted(stream)
    packed: io.BufferedReader[Any] = io.BufferedReader(counted)
    start = packed.peek(8)
    if start.startswith(MAGIC):
        return io.BufferedReader(_Unpacked(packed, start, counted))
    return packed


class _Counted(io.RawIOBase):
    def __init__(self, stream: IO[bytes]) -> None:
        self.stream = stream
        self.count = 0

    def readable(self) -> bool:
        return True

    def take(self, size: int) -> bytes:
        return self.stream.read(size)

    def readinto(self, buffer: Any) -> int:
        data = self.take(min(len(buffer), 1 << 20))
        buffer[: len(data)] = data
        self.count += len(data)
        return len(data)


class _Unpacked(_Counted):
    def __init__(self, packed: IO[bytes], start: bytes, source: _Counted) -> None:
        import bz2
        import gzip
        import lzma
        import zlib

        module = gzip if start.startswith(_GZIP) else lzma if start.startswith(_XZ) else bz2
        self.file = cast(io.BufferedIOBase, module.open(packed))
        self.source = source
        self.faults = (OSError, zlib.error, lzma.LZMAError)
        self.count = 0

    def take(self, size: int) -> bytes:
        check_expansion(self.source.count, self.count)
        try:
            return self.file.read1(size)  # read() would drop what it had unpacked before a fault
        except EOFError:
            raise ValueError(TRUNCATED) from None
        except self.faults as fault:
            raise ValueError(f"is damaged and cannot be unpacked ({fault})") from None

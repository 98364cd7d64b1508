"""The documents in WARC, zip and tar archives, streamed. Nothing is ever unpacked to disk."""

from __future__ import annotations

import io
import tarfile
import zipfile
import zlib
from collections.abc import Container, Iterator
from itertools import accumulate
from typing import IO

from extractor.errors import PageError
from extractor.files import cause_of
from extractor.pages.compression import TRUNCATED, check_expansion, unpacking
from extractor.pages.document import Document, Found, in_natural_order, is_archive, is_hidden, is_named_as_input
from extractor.pages.limits import MAX_PAGE_BYTES, TOO_LARGE
from extractor.pages.media import starts_as_html, suffix_of
from extractor.pages.page import printable
from extractor.pages.saved import belongs_to_saved_page


def unpack(name: str, stream: IO[bytes], nested: bool = False) -> Iterator[Found]:
    """What a stream holds, whether an archive or one page. A fault ends it, after the documents before the fault."""
    try:
        content = unpacking(stream)
        start = content.peek(512)
        if start.startswith(b"WARC/"):
            from extractor.pages.warc import read_warc

            yield from read_warc(name, content)
        elif start.startswith((b"PK\3\4", b"PK\5\6")) and not nested:
            yield from _in_zip(name, stream if stream.seekable() else _spooled(content))
        elif (start[257:262] == b"ustar" or suffix_of(name) in ("tar", "tgz")) and not nested:
            yield from _in_tar(name, content)
        elif is_archive(name):
            raise ValueError("is an archive inside an archive" if nested else "is no WARC, zip or tar archive")
        else:
            yield Document(name, content.read(MAX_PAGE_BYTES + 1))
    except (ValueError, OSError) as problem:
        yield PageError(printable(name), cause_of(problem))


def _spooled(pipe: IO[bytes]) -> IO[bytes]:
    """A zip's index is at its end, so one that arrives through a pipe waits in a temporary file."""
    import shutil
    import tempfile

    file = tempfile.TemporaryFile()  # noqa: SIM115 - removed when the archive has been read
    shutil.copyfileobj(pipe, file)
    return file


def _in_zip(name: str, stream: IO[bytes]) -> Iterator[Found]:
    size = stream.seek(0, io.SEEK_END)
    try:
        archive = zipfile.ZipFile(stream)
    except (zipfile.BadZipFile, NotImplementedError):
        raise ValueError("is a zip archive that is damaged or was cut short") from None
    names = set(archive.namelist())
    unpacked = 0
    for member in sorted(archive.infolist(), key=lambda member: in_natural_order(member.filename)):
        if member.filename.endswith("/") or _is_clutter(member.filename, names):
            continue
        source = f"{name}/{member.filename}"
        if member.file_size <= MAX_PAGE_BYTES or is_archive(source):
            unpacked += member.file_size
            check_expansion(size, unpacked)
        if member.flag_bits & 1:
            yield PageError(printable(source), "is protected by a password")
        elif member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            # The standard library unpacks the other methods without a bound on their output.
            yield PageError(printable(source), "is packed by an unusual method: unpack the archive first")
        else:
            try:
                with archive.open(member) as file:
                    yield from _in_member(source, file, member.file_size)
            except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError):
                yield PageError(printable(source), "is damaged and cannot be unpacked")


def _in_tar(name: str, stream: io.BufferedReader) -> Iterator[Found]:
    names: set[str] = set()
    reader = _TarReader(stream)
    try:
        with tarfile.open(fileobj=reader, mode="r|") as archive:  # type: ignore[call-overload]
            while member := archive.next():
                archive.members.clear()  # or it keeps every header
                path = member.name.removeprefix("./")
                if member.isfile() and not _is_clutter(path, names):
                    names.add(path)
                    yield from _in_member(f"{name}/{path}", archive.extractfile(member), member.size)
            # The standard library takes a missing or damaged header for the archive's end, which is a block of zeros.
            if (end := reader.block_at(archive.offset)) != bytes(tarfile.BLOCKSIZE):
                raise ValueError(TRUNCATED if len(end) < tarfile.BLOCKSIZE else "is a damaged tar archive")
    except tarfile.TarError:
        raise ValueError(TRUNCATED) from None


class _TarReader:
    def __init__(self, stream: io.BufferedReader) -> None:
        self._stream = stream
        self._position = 0
        self._latest = b""

    def read(self, size: int) -> bytes:
        """Hands over what has arrived, so that a fault further on does not cost the pages before it."""
        data = self._stream.read1(size)
        self._position += len(data)
        self._latest = self._latest[-tarfile.BLOCKSIZE :] + data
        return data

    def block_at(self, offset: int) -> bytes:
        start = offset - (self._position - len(self._latest))
        return self._latest[start : start + tarfile.BLOCKSIZE] if start >= 0 else b""


def _in_member(source: str, file: IO[bytes], size: int) -> Iterator[Found]:
    if is_archive(source):
        yield from unpack(source, file, nested=True)
        return
    start = b"" if is_named_as_input(source) else file.read(4096)
    if is_named_as_input(source) or starts_as_html(start):
        too_large = size > MAX_PAGE_BYTES
        yield PageError(printable(source), TOO_LARGE) if too_large else Document(source, start + file.read(size))


def _is_clutter(path: str, names: Container[str]) -> bool:
    """Whether a member is hidden, or lies in the folder of pictures and frames that belongs to a saved page."""
    folders = accumulate(path.split("/")[:-1], lambda above, name: f"{above}/{name}")
    return is_hidden(path) or any(belongs_to_saved_page(folder, names) for folder in folders)

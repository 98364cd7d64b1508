"""Reading the text files that users edit, and writing results so that a failure loses nothing."""

from __future__ import annotations

import codecs
import os
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from extractor.errors import ExtractorError, UsageError
from extractor.pages.encoding import plain_line_ends, to_utf8

_SQLITE_HEADER = b"SQLite format 3\0"
_SQLITE_COMPANION = re.compile(r"-(wal|shm|journal)$")


def read_text(path: str | Path, error: type[ExtractorError] = ExtractorError) -> str:
    """The text of a file in UTF-8, or in UTF-16 with its BOM, with "\\n" for line ends."""
    try:
        data = Path(path).read_bytes()
        text = data.decode("utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8")
        return plain_line_ends(to_utf8(text.encode())).decode()
    except UnicodeDecodeError:  # its few letters beyond ASCII are too few to guess by
        raise error(f"{path}: is not in UTF-8: save it as UTF-8") from None
    except (OSError, ValueError) as problem:
        raise error(f"{path}: {cause_of(problem)}") from None


def cause_of(problem: Exception) -> str:
    """What went wrong, without the error number and file name that an OSError adds."""
    return getattr(problem, "strerror", None) or str(problem) or type(problem).__name__


def is_database(path: Path) -> bool:
    """Whether it is an SQLite file, or one of those that SQLite keeps beside it."""
    real = str(path.resolve())
    for file in map(Path, {real, _SQLITE_COMPANION.sub("", real)}):
        if file.is_file():  # opening a pipe would wait
            with suppress(OSError), file.open("rb") as stream:
                if stream.read(len(_SQLITE_HEADER)) == _SQLITE_HEADER:
                    return True
    return False


@contextmanager
def replacing(path: str | Path) -> Iterator[BinaryIO]:
    """A binary file that takes the place of `path` only when the block ends without an error."""
    path = Path(path)
    if is_database(path):
        raise UsageError(f"{path}: is a database, which writing would destroy: give another name")
    if path.exists() and not path.is_file():  # a pipe or a device cannot be replaced; a folder fails here
        with path.open("wb") as stream:
            yield stream
        return
    target = path.resolve()  # a symbolic link keeps pointing at the result
    draft = target.with_name(f".extractor-{os.urandom(6).hex()}.part")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        stream = draft.open("xb")
    except OSError as problem:
        raise OSError(problem.errno, problem.strerror, str(path)) from None
    try:
        with stream:
            if target.exists():
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)

"""Files, folders, archives and stdin become a stream of pages. An input that cannot be read becomes a PageError."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from datetime import datetime
from pathlib import Path
from typing import IO

from extractor.errors import PageError
from extractor.files import cause_of
from extractor.pages.document import (
    Document,
    Found,
    in_natural_order,
    is_archive,
    is_closed_archive,
    is_hidden,
    is_named_as_input,
)
from extractor.pages.media import starts_as_html
from extractor.pages.page import HttpResponse, Page, PageLike, as_page, printable
from extractor.pages.saved import belongs_to_saved_page


def read_pages(
    inputs: Iterable[str | Path], url: str | None = None, fetched_at: datetime | None = None
) -> Iterator[Page | PageError]:
    """Each page of the inputs in a stable order, one at a time. "-" is stdin."""
    return decoded(unpacked(find_documents(inputs)), url, fetched_at)


def pages_in(given: Iterable[PageLike] | PageLike) -> Iterator[Page]:
    """The pages that a caller in Python names: one or many, also in folders and archives. Raises PageError."""
    for each in [given] if isinstance(given, str | bytes | Path | Page | HttpResponse) else given:
        if isinstance(each, str | Path) and _holds_pages(each):
            for page in read_pages([each]):
                if isinstance(page, PageError):
                    raise page
                yield page
        else:
            yield as_page(each)


def _holds_pages(name: str | Path) -> bool:
    if isinstance(name, Path):
        return name.is_dir() or is_archive(name.name)
    return 0 < len(name) < 250 and Path(name).is_dir()


def decoded(documents: Iterable[Found], url: str | None, fetched_at: datetime | None) -> Iterator[Page | PageError]:
    for found in documents:
        yield found if isinstance(found, PageError) else found.read(url, fetched_at)


def find_documents(inputs: Iterable[str | Path]) -> Iterator[Found]:
    """The files that the inputs name, unread, with archives still closed."""
    for item in inputs:
        name = str(item)
        if item == "-":
            from extractor.pages.archives import unpack

            yield from unpack("<stdin>", sys.stdin.buffer)
        elif Path(name).is_dir():
            yield from at_least_one(_in_folder(name, frozenset()), name)
        else:
            yield Document(name)


def open_file(path: str) -> IO[bytes]:
    return Path(path).open("rb")


def unpacked(
    documents: Iterable[Found], opener: Callable[[str], AbstractContextManager[IO[bytes]]] = open_file
) -> Iterator[Found]:
    """The same documents, with each archive's content in its place."""
    for found in documents:
        if not is_closed_archive(found):
            yield found
            continue
        from extractor.pages.archives import unpack

        try:
            with opener(found.source) as stream:
                yield from at_least_one(unpack(found.source, stream), found.source)
        except OSError as problem:
            yield PageError(printable(found.source), cause_of(problem))


def at_least_one(found: Iterator[Found], name: str) -> Iterator[Found]:
    yield next(found, PageError(printable(name), "holds no pages"))
    yield from found


def _in_folder(folder: str, around: frozenset[Path]) -> Iterator[Found]:
    real = Path(folder).resolve()
    if real in around:  # a symbolic link that leads back up
        return
    try:
        with os.scandir(folder) as entries:
            is_folder = {e.name: e.is_dir() for e in entries if e.name[0] != "." and _is_no_device(e)}
    except OSError as problem:
        yield PageError(printable(folder), cause_of(problem))
        return
    prefix = "" if folder == "." else folder.rstrip(os.sep) + os.sep
    for name in sorted(is_folder, key=in_natural_order):
        if not is_folder[name]:
            if is_named_as_input(name) or _holds_html(prefix + name):
                yield Document(prefix + name)
        elif not is_hidden(name) and not belongs_to_saved_page(name, is_folder):
            yield from _in_folder(prefix + name, around | {real})


def _is_no_device(entry: os.DirEntry[str]) -> bool:
    """Opening a pipe that lies in a folder would wait for ever. A broken link is kept, to be reported."""
    return entry.is_file() or entry.is_dir() or not Path(entry.path).exists()


def _holds_html(path: str) -> bool:
    try:
        with open_file(path) as file:
            return starts_as_html(file.read(4096))
    except OSError:
        return True  # so that reading it reports the cause

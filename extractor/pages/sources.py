"""Files, folders, archives and stdin become a stream of pages. An input that cannot be read becomes a PageError."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable, Iterator
from datetime import datetime
from pathlib import Path

from extractor.errors import PageError
from extractor.files import cause_of
from extractor.pages.document import Document, in_natural_order, is_archive, is_hidden, is_named_as_input
from extractor.pages.media import starts_as_html
from extractor.pages.page import Page, printable
from extractor.pages.saved import belongs_to_saved_page


def read_pages(
    inputs: Iterable[str | Path], url: str | None = None, fetched_at: datetime | None = None
) -> Iterator[Page | PageError]:
    """Each page of the inputs in a stable order, one at a time. "-" is stdin."""
    for found in find_documents(inputs):
        yield found if isinstance(found, PageError) else found.read(url, fetched_at)


def find_documents(inputs: Iterable[str | Path]) -> Iterator[Document | PageError]:
    for item in inputs:
        name = str(item)
        if item == "-":
            from extractor.pages.archives import unpack

            yield from unpack("<stdin>", sys.stdin.buffer)
        elif Path(name).is_dir():
            yield from _at_least_one(_in_folder(name, frozenset()), name)
        else:
            yield from _in_file(name)


def _at_least_one(found: Iterator[Document | PageError], name: str) -> Iterator[Document | PageError]:
    yield next(found, PageError(printable(name), "holds no pages"))
    yield from found


def _in_file(path: str) -> Iterator[Document | PageError]:
    if not is_archive(path):
        yield Document(path)
        return
    from extractor.pages.archives import unpack

    try:
        with Path(path).open("rb") as stream:
            yield from _at_least_one(unpack(path, stream), path)
    except OSError as problem:
        yield PageError(printable(path), cause_of(problem))


def _in_folder(folder: str, around: frozenset[Path]) -> Iterator[Document | PageError]:
    real = Path(folder).resolve()
    if real in around:  # a symbolic link that leads back up
        return
    try:
        with os.scandir(folder) as entries:
            is_folder = {e.name: e.is_dir() for e in entries if not is_hidden(e.name) and _is_no_device(e)}
    except OSError as problem:
        yield PageError(printable(folder), cause_of(problem))
        return
    prefix = "" if folder == "." else folder.rstrip(os.sep) + os.sep
    for name in sorted(is_folder, key=in_natural_order):
        if not is_folder[name]:
            if is_named_as_input(name) or _holds_html(prefix + name):
                yield from _in_file(prefix + name)
        elif not belongs_to_saved_page(name, is_folder):
            yield from _in_folder(prefix + name, around | {real})


def _is_no_device(entry: os.DirEntry[str]) -> bool:
    """Opening a pipe that lies in a folder would wait for ever. A broken link is kept, to be reported."""
    return entry.is_file() or entry.is_dir() or not Path(entry.path).exists()


def _holds_html(path: str) -> bool:
    try:
        with Path(path).open("rb") as file:
            return starts_as_html(file.read(4096))
    except OSError:
        return True  # so that reading it reports the cause

"""Inputs in object stores and other file systems, such as s3://bucket/crawl/*.warc.gz, through fsspec."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager
from typing import IO, Any

from extractor.errors import MissingExtraError, PageError
from extractor.files import cause_of
from extractor.pages.document import Document, Found, in_natural_order, is_hidden, is_named_as_input
from extractor.pages.limits import MAX_PAGE_BYTES
from extractor.pages.sources import at_least_one, open_file, unpacked

_REMOTE = re.compile(r"[a-z][a-z0-9]+://")


def is_remote(name: str) -> bool:
    return _REMOTE.match(name) is not None


def find_documents(address: str) -> Iterator[Found]:
    """The files at an address, below it, or matching it as a pattern, unread."""
    fsspec = _fsspec()
    try:
        system, path = fsspec.core.url_to_fs(address)
        if "*" in path:
            paths = [name for name, about in system.glob(path, detail=True).items() if about["type"] == "file"]
        elif system.isdir(path):
            paths = [name for name in system.find(path) if is_named_as_input(name) and not is_hidden(name[len(path) :])]
        else:
            return iter([Document(address)])
    except Exception as problem:  # each store's client has errors of its own
        return iter([PageError(address, cause_of(problem))])
    prefix = address[: address.rindex(path)] if path in address else address.partition("://")[0] + "://"
    return at_least_one((Document(prefix + name) for name in sorted(paths, key=in_natural_order)), address)


def opened(documents: Iterable[Found]) -> Iterator[Found]:
    """Archives unpacked and remote files fetched. Local files are left for the worker that reads them."""
    for found in unpacked(documents, _open):
        if isinstance(found, PageError) or found.data is not None or not is_remote(found.source):
            yield found
            continue
        try:
            with _open(found.source) as file:
                yield found._replace(data=file.read(MAX_PAGE_BYTES + 1))
        except OSError as problem:
            yield PageError(found.source, cause_of(problem))


def _open(name: str) -> AbstractContextManager[IO[bytes]]:
    if not is_remote(name):
        return open_file(name)
    fsspec = _fsspec()
    try:
        system, path = fsspec.core.url_to_fs(name)
        file: IO[bytes] = system.open(path, "rb")
    except FileNotFoundError:
        raise OSError("No such file or directory") from None
    except Exception as problem:
        raise OSError(cause_of(problem)) from None
    return file


def _fsspec() -> Any:
    try:
        import fsspec
    except ImportError:
        raise MissingExtraError("Reading from an object store", "cluster") from None
    return fsspec

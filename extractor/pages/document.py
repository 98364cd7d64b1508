"""An input that has been found but not yet read or decoded, so that a worker process can do that part."""

from __future__ import annotations

import re
from datetime import datetime
from typing import NamedTuple, TypeAlias

from extractor.errors import PageError
from extractor.pages.media import MEDIA_OF_SUFFIX, MEDIA_OF_TYPE, suffix_of
from extractor.pages.page import Page, printable, read_file

_ARCHIVE_SUFFIXES = frozenset({"zip", "wacz", "tar", "tgz", "tbz2", "txz", "warc"})
_REFUSED_SUFFIXES = frozenset(
    {"pdf", "doc", "docx", "odt", "webarchive"}
)  # may hold a record, so never pass in silence
_NUMBER = re.compile(r"\d+")
_HIDDEN = re.compile(r"(?:^|/)(?:\.(?!\.?/)|__MACOSX(?:/|$))")


class Document(NamedTuple):
    source: str
    data: bytes | None = None  # None for the file that `source` names
    url: str | None = None
    fetched_at: datetime | None = None
    content_type: str | None = None

    @classmethod
    def of(cls, page: Page) -> Document:
        content_type = next(name for name, media in MEDIA_OF_TYPE.items() if media == page.media)
        return cls(page.source, page.content, page.url, page.fetched_at, content_type)

    def read(self, url: str | None = None, fetched_at: datetime | None = None) -> Page | PageError:
        """The page, with `url` and `fetched_at` where it records none of its own."""
        try:
            data = read_file(self.source) if self.data is None else self.data
            source = printable(self.source)
            return Page.from_bytes(data, source, self.url or url, self.fetched_at or fetched_at, self.content_type)
        except PageError as error:
            return error


Found: TypeAlias = Document | PageError


def is_closed_archive(found: Found) -> bool:
    return isinstance(found, Document) and found.data is None and is_archive(found.source)


def in_natural_order(name: str) -> str:
    """A sort key under which 2.html comes before 10.html."""
    return _NUMBER.sub(lambda number: number[0].zfill(12), name) + "\0" + name


def is_archive(name: str) -> bool:
    return suffix_of(name) in _ARCHIVE_SUFFIXES


def is_hidden(name: str) -> bool:
    return _HIDDEN.search(name) is not None


def is_named_as_input(name: str) -> bool:
    """Whether a file in a folder or an archive is taken for its name. Any other is taken only if it starts as HTML."""
    suffix = suffix_of(name)
    return suffix in MEDIA_OF_SUFFIX or suffix in _ARCHIVE_SUFFIXES or suffix in _REFUSED_SUFFIXES

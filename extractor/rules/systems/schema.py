"""The format of a system's file. docs/reference/systems.md describes it."""

from __future__ import annotations

from typing import Annotated

import msgspec

from extractor.records.result import Kind
from extractor.rules.schema import FieldName, FieldRule

Count = Annotated[int, msgspec.Meta(ge=1)]


class _Part(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Facets(_Part, frozen=True):
    """How a list that stops at its cap is asked for in parts. The paths after the first start at a facet or a value."""

    xpath: str
    name: str
    values: str
    value: str
    count: str
    url: str | None = None
    body: str | None = None


class ListSpec(_Part, frozen=True):
    """The requests for a board's list. With a body they are POSTs."""

    url: str
    body: str | None = None
    first: str | None = None  # the first page's address, where it differs
    size: Count | None = None  # of a full page
    total: str | None = None
    pages: str | None = None
    next: str | None = None  # finds the cursor of the following page
    empty: str | None = None  # true of a board with no record, and not of an unknown one
    cap: Count | None = None  # the most that the system gives, however many there are
    facets: Facets | None = None
    bodies: str | None = None  # the address of the same list, for the rows that have no body in this one

    @property
    def is_paged(self) -> bool:
        return any(name in f"{self.url} {self.body}" for name in ("{offset}", "{page}", "{next}"))


class DetailSpec(_Part, frozen=True):
    link: str  # takes the variables of `url` from a record's public address
    url: str
    body: str | None = None


class OwnerSpec(_Part, frozen=True):
    """Where the name of a board's owner stands."""

    url: str
    xpath: str
    match: str | None = None


class LayoutSpec(_Part, frozen=True):
    kind: Kind
    record: str
    fields: dict[FieldName, str | FieldRule]
    when: str | None = None
    fill: dict[str, Annotated[float, msgspec.Meta(ge=0, le=1)]] = {}  # the share of records that state a field


class SystemFile(_Part, frozen=True, kw_only=True):
    version: int
    domain: str
    hosts: tuple[str, ...] = ()  # the vendor's, with their subdomains
    addresses: tuple[str, ...] = ()  # of a board, a record or a feed on those hosts
    paths: tuple[str, ...] = ()  # that show the system on any host
    feeds: tuple[str, ...] = ()  # paths that others use too, so that only the response can show the system
    not_tokens: tuple[str, ...] = ()
    embeds: tuple[str, ...] = ()  # code in a page that names a board
    marks: tuple[str, ...] = ()  # show that a page is the system's, on its owner's host
    board: str | tuple[str, ...]
    pages: tuple[str, ...] = ()  # further hosts of the board's own pages
    headers: dict[str, str] = {}
    robots: str | None = None  # an address that robots.txt must allow, besides those that are asked for
    has_default_board: bool = False
    top: str = "/html/head/json[@from='script']"
    lists: tuple[ListSpec, ...] = ()  # alternatives, the best first
    detail: DetailSpec | None = None
    owner: OwnerSpec | None = None
    layouts: Annotated[tuple[LayoutSpec, ...], msgspec.Meta(min_length=1)]

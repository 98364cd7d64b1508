"""A request for a page, and what came of it."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from hashlib import blake2b

import msgspec

from extractor.errors import ExtractorError, PageError
from extractor.pages.limits import MAX_PAGE_BYTES
from extractor.pages.page import Page

Headers = tuple[tuple[str, str], ...]


class Fault(Enum):
    GONE = auto()  # 404 or 410
    REFUSED = auto()  # the site does not want us
    UNAVAILABLE = auto()  # even after retries
    TOO_LARGE = auto()
    FAILED = auto()  # a redirect loop, or another status
    DISALLOWED = auto()  # by robots.txt
    ELSEWHERE = auto()  # on a host that the user did not name


class CutShort(ExtractorError):
    """No more requests will be made: a limit is reached, or the site is down or blocks us."""

    def __init__(self, cause: str, wait: float = 0) -> None:
        super().__init__(cause)
        self.wait = wait  # seconds for which the site asked to be left alone


@dataclass(frozen=True, slots=True)
class Request:
    url: str
    etag: str | None = None
    modified: str | None = None
    is_page: bool = True  # where false, it is never rendered
    max_bytes: int = MAX_PAGE_BYTES
    method: str = "GET"
    body: bytes = b""
    headers: Headers = ()
    cookies: Headers = ()  # that a page's script has set
    validated: str | None = None  # the page that `etag` and `modified` are of, if `url` redirected to it

    @classmethod
    def post_json(cls, url: str, value: object, headers: Headers = ()) -> Request:
        kinds = ("Content-Type", "application/json"), ("Accept", "application/json")
        return cls(url, is_page=False, method="POST", body=msgspec.json.encode(value), headers=(*kinds, *headers))

    @property
    def key(self) -> str:
        """Tells requests apart. It is the URL, and more only where the URL does not say what is asked for."""
        if self.method == "GET":
            return self.url
        return f"{self.url}#!{self.method}-{blake2b(self.body, digest_size=8).hexdigest()}"


@dataclass(frozen=True, slots=True)
class Response:
    url: str  # after redirects
    status: int = 0
    body: bytes = b""
    content_type: str = ""
    etag: str | None = None
    modified: str | None = None
    fault: Fault | None = None
    cause: str = ""
    headers: Headers = ()
    elsewhere: str | None = None  # the address out of scope that it is at, or redirects to
    refused: tuple[str, ...] = ()  # what its scripts asked for out of scope
    data: tuple[tuple[Request, Response], ...] = ()  # the JSON that they fetched

    def header(self, name: str) -> str:
        """Its values, joined by commas."""
        return ", ".join(value for each, value in self.headers if each.lower() == name.lower())

    @property
    def is_unchanged(self) -> bool:
        return self.status == 304 and not self.fault

    def page(self, fetched_at: datetime) -> Page:
        """Raises PageError where the response is no page."""
        if self.fault:
            raise PageError(self.url, self.cause)
        return Page.from_bytes(self.body, self.url, self.url, fetched_at, self.content_type)

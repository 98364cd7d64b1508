"""The request by which a page's script gets its list, so that later runs can do without the browser."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from operator import add
from typing import Any, Literal
from urllib.parse import quote, unquote

import msgspec

from extractor.crawl.http.messages import Headers, Request, Response
from extractor.urls import authority_of

_VARIABLE = re.compile(r"\{([^{}]+)\}")
_DEPTH = 6


class ScriptFeed(msgspec.Struct, omit_defaults=True):
    url: str
    method: str = "GET"
    body: str = ""
    headers: Headers = ()
    link: str | None = None  # a record's public address, with `{key}` for the values of its item
    patterns: dict[str, str] = {}  # of those keys whose values have one form, which tells them from their neighbours
    # Where the rest of a record is: in its row, its page as served, the data at `detail`, or its page as rendered.
    details: Literal["rows", "pages", "data", "browser"] = "pages"
    detail: str | None = None

    @property
    def request(self) -> Request:
        return Request(self.url, is_page=False, method=self.method, body=self.body.encode(), headers=self.headers)

    def to_send(self, request: Request) -> Request:
        if self.detail and (url := filled(self.detail, self.values_in(request.url))):
            return replace(request, url=url, is_page=False, headers=self.headers, validated=url)
        return request if self.details == "browser" else replace(request, is_page=False)

    def as_answer(self, request: Request, response: Response) -> Response:
        """A record's data stands for its page, and each item of a list gets the link that the script would build."""
        if self.detail and self.values_in(request.url):
            return replace(response, url=request.url)
        if not self.link or authority_of(response.url) != authority_of(self.url) or (data := data_of(response)) is None:
            return response
        for item in (item for items in item_lists(data) for item in items):
            if link := filled(self.link, values_of(item)):
                item["url"] = link
        return replace(response, body=msgspec.json.encode(data))

    def values_in(self, link: str) -> dict[str, str]:
        parts = _VARIABLE.split(self.link or "")
        groups = [f"({self.patterns.get(key, '[^?#&]+')})" for key in parts[1::2]]
        found = re.fullmatch("".join(map(add, map(re.escape, parts[::2]), [*groups, ""])), link)
        return dict(zip(parts[1::2], map(unquote, found.groups()), strict=True)) if found else {}


def filled(template: str, values: Mapping[str, str]) -> str | None:
    """None where a value is lacking."""
    if not all(map(values.get, _VARIABLE.findall(template))):
        return None
    return _VARIABLE.sub(lambda name: quote(values[name[1]], safe="/:?=&%#+,@~()"), template)


def data_of(response: Response) -> Any:
    try:
        return msgspec.json.decode(response.body)
    except (msgspec.DecodeError, RecursionError):
        return None


def item_lists(value: Any, depth: int = _DEPTH) -> Iterator[list[dict[str, Any]]]:
    if isinstance(value, list) and value and all(isinstance(each, dict) for each in value):
        yield value
    if depth and isinstance(value, dict | list):
        for member in list(value.values()) if isinstance(value, dict) else value[:20]:
            yield from item_lists(member, depth - 1)


def values_of(item: dict[str, Any], depth: int = 2) -> dict[str, str]:
    """Its texts and whole numbers, by their dotted keys."""
    values = {key: str(value) for key, value in item.items() if type(value) in (str, int)}
    for key, value in item.items():
        if isinstance(value, dict) and depth:
            values |= {f"{key}.{inner}": text for inner, text in values_of(value, depth - 1).items()}
    return values

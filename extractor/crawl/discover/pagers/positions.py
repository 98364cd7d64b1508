"""Where in a list a request points: the page number, offset or cursor in its address or body."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qsl, quote, unquote_plus, urlencode, urlsplit

import msgspec

from extractor.crawl.http.messages import Request
from extractor.urls import page_key

# These match the names of parameters as `bare` gives them.
PAGE = re.compile(r"p|pg|pn|pno|paged|\w*page(n[or]?|num(ber)?|index|idx)?|pag(ina)?|pagen\d")
OFFSET = re.compile(r"\w*offset|\w*skip|(limit)?start(row|index|at|pos)?|from|first(result|row)|st")
CURSOR = re.compile(r"\w*cursor|\w*after|(next)?(page)?token|next(page)?|continuation\w*|scrollid|marker|updatedmax")
SIZE = re.compile(r"\w*per(page|pagina)|\w*(limit|size)|rows|count|take|top|ipp|max(results)?|first")
_PAGE_IN_PATH = re.compile(r"(?<![a-z])(?:page|pagina|pg|p|index|list(?:_\d+)?)[\W_]?(\d{1,5})(?:/|\.\w{3,5})?$", re.I)
_INNER_PARAMETER = re.compile(r"(?<=[,;])(\w+)=(\d+)(?=[,;]|$)")
_DIGITS = re.compile(r"(\d{1,9})")
_ENDING = re.compile(r"(/(index|default))?\.\w{3,5}$")
_APPENDED_NUMBER = re.compile(r"\W{0,2}[a-z]{0,8}(?:_\d+)?[\W_]?(\d{1,5})(\.\w+)?", re.I)


def bare(name: str) -> str:
    return re.sub(r"[\W_]", "", name).lower()


def parameters_of(request: Request) -> dict[str, Any]:
    """Those of the query, also inside a value such as `find;limit=20,offset=0`, and those of the body."""
    found: dict[str, Any] = {}
    for name, value in parse_qsl(urlsplit(request.url).query, keep_blank_values=True):
        found |= {name: value} | dict(_INNER_PARAMETER.findall(value))
    if (body := _json_body(request)) is not None:
        return found | {name: value for holder in _objects(body) for name, value in holder.items()}
    return found | dict(parse_qsl(request.body.decode(errors="replace"), keep_blank_values=True))


def name_among(parameters: dict[str, Any], kind: re.Pattern[str]) -> str | None:
    for name, value in parameters.items():
        fits = not isinstance(value, dict | list | bool) if kind is CURSOR else whole_number(value) is not None
        if fits and kind.fullmatch(bare(name)) and (kind is SIZE or not SIZE.fullmatch(bare(name))):
            return name
    return None


def whole_number(value: object) -> int | None:
    text = str(value)
    return int(text) if text.isdecimal() and len(text) < 10 else None


def with_parameter(request: Request, name: str, value: int | str) -> Request:
    """The same request but for one value, which stays where the request has it. A new one goes in the body, if any."""
    request = replace(request, etag=None, modified=None)
    parts = urlsplit(request.url)
    pairs = [pair for pair in parts.query.split("&") if pair]
    if not request.body or name in parameters_of(Request(request.url)):
        return replace(request, url=parts._replace(query="&".join(_with_pair(pairs, name, value))).geturl())
    if (body := _json_body(request)) is None:
        fields = [pair for pair in parse_qsl(request.body.decode(errors="replace"), True) if pair[0] != name]
        return replace(request, body=urlencode([*fields, (name, value)]).encode())
    holders = [holder for holder in _objects(body) if name in holder]
    holder = (holders or [each for each in _objects(body) if name_among(each, SIZE)] or [body])[0]
    holder[name] = str(value) if isinstance(holder.get(name), str) else value
    return replace(request, body=msgspec.json.encode(body))


def advanced(request: Request, rows: int) -> Request | None:
    """The request for the page after this one, where this one has an offset or a page number."""
    parameters = parameters_of(request)
    for kind, step in ((OFFSET, rows), (PAGE, 1)):
        if name := name_among(parameters, kind):
            return with_parameter(request, name, int(parameters[name]) + step)
    parts = urlsplit(request.url)
    if found := _PAGE_IN_PATH.search(parts.path):
        path = f"{parts.path[: found.start(1)]}{int(found[1]) + 1}{parts.path[found.end(1) :]}"
        return replace(request, url=parts._replace(path=path).geturl(), etag=None, modified=None)
    return None


def has_position(url: str) -> bool:
    parameters = parameters_of(Request(url))
    named = any(name_among(parameters, kind) for kind in (PAGE, OFFSET, CURSOR))
    return named or bool(_PAGE_IN_PATH.search(urlsplit(url).path))


def distance(url: str, target: str) -> int | None:
    """By how much the target's position exceeds this page's. None where the two differ by more than a position."""
    here, there = _DIGITS.split(_local(url)), _DIGITS.split(_local(target))
    if here[::2] == there[::2]:
        steps = [int(b) - int(a) for a, b in zip(here[1::2], there[1::2], strict=True) if int(a) != int(b)]
        return steps[0] if len(steps) == 1 else None
    own, other = (parameters_of(Request(each)) for each in (url, target))
    path, other_path = (urlsplit(each).path.rstrip("/") for each in (url, target))
    if _ENDING.sub("", path) == _ENDING.sub("", other_path):
        for kind, first in ((PAGE, 1), (OFFSET, 0)):
            if name := name_among(other, kind):
                return int(other[name]) - (whole_number(own.get(name, first)) or 0) or int(name not in own)
        added = [number for name in other.keys() - own.keys() if (number := whole_number(other[name])) is not None]
        return max(1, added[0] - 1) if len(added) == 1 else None
    stem = _ENDING.sub("", path)
    if other_path.startswith(stem) and (found := _APPENDED_NUMBER.fullmatch(other_path[len(stem) :])):
        return max(1, int(found[1]) - 1)
    return None


def _local(url: str) -> str:
    return page_key(url).partition("?")[0].partition("/")[2] + "?" + page_key(url).partition("?")[2]


def _with_pair(pairs: list[str], name: str, value: int | str) -> list[str]:
    """The other pairs keep their spelling, which a server may depend on."""
    text = quote(str(value), safe="")
    inner = re.compile(rf"((?:[,;]|%2C|%3B){re.escape(name)}(?:=|%3D))\d+", re.I)
    for index, pair in enumerate(pairs):
        written = pair.partition("=")[0]
        if unquote_plus(written) == name:
            return [*pairs[:index], f"{written}={text}", *pairs[index + 1 :]]
        if inner.search(pair):
            return [*pairs[:index], inner.sub(lambda found: found[1] + text, pair), *pairs[index + 1 :]]
    return [*pairs, f"{quote(name, safe='')}={text}"]


def _json_body(request: Request) -> dict[str, Any] | None:
    with suppress(msgspec.DecodeError, RecursionError):
        return msgspec.json.decode(request.body, type=dict[str, Any])
    return None


def _objects(value: dict[str, Any], depth: int = 3) -> Iterator[dict[str, Any]]:
    yield value
    for member in value.values():
        if isinstance(member, dict) and depth:
            yield from _objects(member, depth - 1)

"""Reads how a JSON or XML list goes on: by an address, a cursor, an offset or a page number."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from extractor.crawl.discover.links import absolute
from extractor.crawl.discover.pagers.markup import Paging
from extractor.crawl.discover.pagers.positions import (
    CURSOR,
    OFFSET,
    PAGE,
    SIZE,
    advanced,
    bare,
    name_among,
    parameters_of,
    whole_number,
    with_parameter,
)
from extractor.crawl.http.messages import Request

# These match keys as `bare` gives them.
_NEXT = re.compile(r"(odata)?next(page)?(url|uri|link|href)?")
_NEXT_CURSOR = re.compile(r"(next|end)\w*(cursor|token|after)\w*|next(page)?|cursor|after|continuation\w*|scrollid")
_NEXT_OFFSET = re.compile(r"next(offset|start|skip)")
_TOTAL = re.compile(r"\w*total(?!\w*(page|time|size|unfiltered))\w*|(num)?found|(nb)?hits|recordsfiltered|totalsize")
_COUNT = re.compile(r"(?!page)\w*count|num(berof)?(results|items|records)")
_PAGES = re.compile(r"\w*total(of)?pages?(count)?|(nb|num|numberof|maxnum)?pages|pages?(count|total)|(last|max)page")
_HAS_MORE = re.compile(r"has(more|next)\w*|more(available|results)?")
_IS_LAST = re.compile(r"(is)?last(page)?")
_COMMON_PAGE_SIZES = (10, 12, 15, 20, 24, 25, 30, 50, 100, 200, 250, 500, 1000)
_DEPTH = 5


def data_paging(data: Any, request: Request, headers: dict[str, str], count: int) -> Paging:
    """`count` is the number of rows that were read, if any were. Headers count as keys."""
    arrays = list(_arrays(data))
    rows = min(arrays, key=lambda each: abs(len(each) - count) if count else -len(each), default=[])
    facts = dict(_facts(data, rows))
    facts = {name: value for name, value in headers.items() if re.fullmatch(r"x-(?!rate).*", name)} | facts
    paging = Paging(total=_total(facts, len(rows)))
    has_more = _has_more(facts)
    if has_more is False or not rows:
        paging.next = [] if has_more is False else list(_addresses(facts, request))
    elif addresses := list(_addresses(facts, request)):
        paging.next = addresses[:1]
    else:
        _guess(paging, facts, request, len(rows), bool(has_more))
    return paging


def is_empty_list(data: Any) -> bool:
    members = data.values() if isinstance(data, dict) else ()
    return data == [] or (not any(_arrays(data)) and any(map(is_empty_list, members)))


def _guess(paging: Paging, facts: dict[str, Any], request: Request, rows: int, has_more: bool) -> None:
    asked = parameters_of(request)
    offset, page = _number(asked, OFFSET, facts), _number(asked, PAGE, facts)
    pages, size = _number(facts, _PAGES), _number(facts, SIZE, asked)
    before = offset if offset is not None else (page - 1) * max(rows, size or 0) if page else 0
    is_counted = offset is not None or page is not None or not name_among(asked, CURSOR)
    is_short = paging.total is not None and before + rows < paging.total and is_counted
    paging.says_more = has_more or is_short or (pages is not None and (page or 1) < pages)
    if by_cursor := list(_by_cursor(facts, request)):
        is_whole = paging.total is not None and before + rows >= paging.total
        paging.says_more = has_more or not is_whole
        paging.guesses = by_cursor if paging.says_more else []
        return
    if not paging.says_more and (paging.total is not None or (pages is not None and (page or 1) > pages)):
        return
    if following := advanced(request, rows):
        paging.guesses = [following]
    elif paging.says_more or (rows in (size, *_COMMON_PAGE_SIZES) and pages is None):
        paging.guesses = list(_first_guesses(facts, request, rows, paging.says_more))


def _first_guesses(facts: dict[str, Any], request: Request, rows: int, is_sure: bool) -> Iterator[Request]:
    """A response mostly echoes the parameters that it takes."""
    if name := name_among(facts, OFFSET):
        yield with_parameter(request, name, int(facts[name]) + rows)
    if name := name_among(facts, PAGE):
        yield from (with_parameter(request, each, int(facts[name]) + 1) for each in dict.fromkeys([name, "page"]))
    # Where pages count from 0, page 1 is the next. Elsewhere it brings nothing new, and page 2 is tried.
    usual = [("offset", rows), ("page", 1), ("page", 2), *[(name, rows) for name in ("start", "skip", "from")]]
    yield from (with_parameter(request, name, value) for name, value in usual[: None if is_sure else 3])


def _by_cursor(facts: dict[str, Any], request: Request) -> Iterator[Request]:
    asked = parameters_of(request)
    for key, value in sorted(facts.items(), key=lambda fact: not bare(fact[0]).startswith(("next", "end"))):
        if _NEXT_OFFSET.fullmatch(bare(key)) and whole_number(value):
            yield with_parameter(request, name_among(asked, OFFSET) or bare(key).removeprefix("next"), value)
        elif _NEXT.fullmatch(bare(key)) and (whole_number(value) or 1000) < 1000:
            name = name_among(asked, PAGE) or name_among(asked, OFFSET) or name_among(facts, OFFSET)
            yield with_parameter(request, name or "page", value)
        elif _NEXT_CURSOR.fullmatch(bare(key)) and type(value) in (str, int) and value and value not in asked.values():
            stem = re.sub(r"^(next|end)[_-]?(.?)", lambda found: found[2].lower(), key)
            names = (
                [name_among(asked, CURSOR)] if name_among(asked, CURSOR) else [stem, "cursor", "after", "token", key]
            )
            yield from (with_parameter(request, name, value) for name in dict.fromkeys(names) if name)
        else:
            continue
        return


def _addresses(facts: dict[str, Any], request: Request) -> Iterator[Request]:
    for key, value in facts.items():
        is_address = isinstance(value, str) and re.match(r"https?://|\?|/.*[?/]|/[\w-]+$|[\w./-]+\?\w+=", value)
        if _NEXT.fullmatch(bare(key)) and is_address and (url := absolute(value, request.url)):
            yield replace(request, url=url, etag=None, modified=None) if _is_same_host(url, request) else Request(url)


def _is_same_host(url: str, request: Request) -> bool:
    return url.split("/")[:3] == request.url.split("/")[:3]


def _total(facts: dict[str, Any], rows: int) -> int | None:
    """Of several, the least: the others count what a filter left out."""
    for kind, least in ((_TOTAL, rows), (_COUNT, rows + 1)):
        numbers = [whole_number(value) for key, value in facts.items() if kind.fullmatch(bare(key))]
        if plausible := [number for number in numbers if number is not None and number >= least]:
            return min(plausible)
    return None


def _has_more(facts: dict[str, Any]) -> bool | None:
    for key, value in facts.items():
        if isinstance(value, bool) and (_HAS_MORE.fullmatch(bare(key)) or _IS_LAST.fullmatch(bare(key))):
            return value != bool(_IS_LAST.fullmatch(bare(key)))
    return None


def _number(values: dict[str, Any], kind: re.Pattern[str], otherwise: dict[str, Any] | None = None) -> int | None:
    name = name_among(values, kind)
    return int(values[name]) if name else _number(otherwise, kind) if otherwise else None


def _arrays(value: Any, depth: int = _DEPTH) -> Iterator[list[Any]]:
    if isinstance(value, list) and value and isinstance(value[0], dict | list):
        yield value
    if depth and (isinstance(value, dict) or (isinstance(value, list) and len(value) == 1)):
        for member in value.values() if isinstance(value, dict) else value:
            yield from _arrays(member, depth - 1)


def _facts(value: Any, rows: list[Any], key: str = "", depth: int = _DEPTH) -> Iterator[tuple[str, Any]]:
    """The keys and values that stand outside the rows."""
    if value is rows or not depth:
        return
    if isinstance(value, list):
        for member in value[:10]:
            if isinstance(member, dict) and "rel" in member:
                yield str(member["rel"]), member.get("href") or member.get("url")
            elif any(each is rows for each in _arrays(member)):
                yield from _facts(member, rows, key, depth - 1)
    elif not isinstance(value, dict):
        yield key, value
    else:
        # An outer `hasMore` or `count` is about the wrapper, where the rows stand in its only item.
        wrappers = [each for each in value.values() if isinstance(each, list) and each is not rows and len(each) == 1]
        inner = [each for each in wrappers if any(array is rows for array in _arrays(each))]
        for name, member in [(key, each) for each in inner] or value.items():
            yield from _facts(member, rows, key if name in ("href", "url", "value") else name, depth - 1)

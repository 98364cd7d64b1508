"""How a list goes on from one of its pages, and how long it says that it is."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

import msgspec

from extractor.crawl.discover.links import absolute
from extractor.crawl.discover.pagers.data import data_paging
from extractor.crawl.discover.pagers.markup import Pager, Paging
from extractor.crawl.discover.pagers.positions import advanced, with_parameter
from extractor.crawl.discover.pagers.totals import Totals
from extractor.crawl.discover.rows import ListPage
from extractor.crawl.http.messages import Headers, Request
from extractor.domain.lexicon import Lexicon
from extractor.domain.loading import load_domain
from extractor.errors import UsageError
from extractor.pages.about import own_address
from extractor.pages.page import Page, PageLike, as_page
from extractor.urls import authority_of

_NEXT_IN_HEADER = re.compile(r"""<([^<>]*)>[^<]*?;\s*rel\s*=\s*(?:"[^"]*)?(?<![\w-])next(?![\w-])""", re.I)


def next_pages(page: PageLike, *, url: str | None = None) -> list[str]:
    """The addresses that continue a list, the likeliest first. It needs no rules, and works on any kind of list."""
    listed = ListPage(as_page(page, url))
    address = url or listed.page.url or own_address(listed.tree)
    if not address or not authority_of(address):
        raise UsageError("next_pages needs the page's web address, as in url='https://example.com/list'")
    listed.page = replace(listed.page, url=address)
    paging = paging_of(listed, load_domain().lexicon)
    following = paging.later or paging.guesses[: paging.says_more and listed.page.media != "html"]
    return [request.url for request in following if request.method == "GET"]


def paging_of(listed: ListPage, lexicon: Lexicon, request: Request | None = None, headers: Headers = ()) -> Paging:
    """The request and the response's headers are those that brought the page."""
    page = listed.page
    request = replace(request or Request(""), url=page.url or "")
    named = {name.lower(): value for name, value in headers}
    if page.media == "html":
        paging = _of_markup(listed, lexicon, request)
    else:
        paging = data_paging(data_in(page), request, named, listed.count)
    links = ", ".join(value for name, value in headers if name.lower() == "link")
    if (found := _NEXT_IN_HEADER.search(links)) and (url := absolute(found[1], request.url)):
        paging.next, paging.guesses = [Request(url, is_page=request.is_page)], []
    elif "rel=" in links and page.media != "html" and re.search(r'rel="?(prev|first)', links):
        paging.guesses = []  # it pages by this header, and names no next page
    return paging


def data_in(page: Page) -> Any:
    with suppress(msgspec.DecodeError, RecursionError):
        return msgspec.json.decode(page.content)
    return None


def _of_markup(listed: ListPage, lexicon: Lexicon, request: Request) -> Paging:
    if not listed.count:
        return Pager(listed, lexicon, request).read(is_short=False)
    totals = Totals(listed, lexicon)
    total = totals.rows()
    paging = Pager(listed, lexicon, request).read(is_short=(total or 0) > listed.count)
    paging.total, paging.says_more = total, totals.has_later_page()
    if not paging.later:
        paging.guesses.append(advanced(request, listed.count) or with_parameter(request, "page", 2))
    return paging

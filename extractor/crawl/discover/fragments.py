"""Puts the rows that a "load more" button fetches into the page that they are for, as its script would."""

from __future__ import annotations

import re
from copy import deepcopy
from dataclasses import replace
from typing import Any

from lxml import etree

from extractor.crawl.discover.pagers.data import data_paging
from extractor.crawl.discover.pagers.markup import Paging
from extractor.crawl.discover.paging import data_in
from extractor.crawl.discover.rows import ListPage
from extractor.crawl.http.messages import Request
from extractor.pages.dom import parse
from extractor.pages.page import Page

_WHOLE_PAGE = re.compile(rb"<(?:html|body)[\s>]", re.I)
_TAG = re.compile(r"<[a-zA-Z][^<>]*>")


def in_place_of_rows(fetched: Page, listed: ListPage) -> Page | None:
    """None where what was fetched is a page of its own, or data."""
    markup = _markup_in(fetched)
    if markup is None or listed.container is None:
        return None
    if re.match(r"\s*<tr[\s>]", markup, re.I):  # outside a table, a parser drops these tags
        rows = list(parse(Page(f"<table>{markup}</table>".encode())).xpath("//tr[not(ancestor::tr)]"))
    else:
        rows = list(parse(Page(f"<body>{markup}".encode())).xpath("body/*"))
    tree = deepcopy(listed.tree)
    container = list(tree.iter())[list(listed.tree.iter()).index(listed.container)]
    for control in list(tree.iter("a", "button", "link")):  # the old pager leads to pages that were read
        control.clear(keep_tail=True)
    container[:] = [*(child for child in container if child.find("th") is not None), *rows]
    content = etree.tostring(tree, method="html", encoding="utf-8")
    return replace(listed.page, content=content, fetched_at=fetched.fetched_at)


def paging_after(fetched: Page, request: Request, count: int) -> Paging:
    """How the list goes on, where the rows came without a button of their own."""
    data = data_in(fetched) if fetched.media == "json" else None
    return data_paging((data if isinstance(data, dict) else {}) | {"": [{}] * count}, request, {}, count)


def _markup_in(page: Page) -> str | None:
    if page.media != "json":
        return None if _WHOLE_PAGE.search(page.content) else page.content.decode()
    text = max(_texts(data_in(page)), key=lambda text: len(_TAG.findall(text)), default="")
    return text if _TAG.search(text) else None


def _texts(value: Any, depth: int = 3) -> list[str]:
    members = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return (
        [value] if isinstance(value, str) else [text for each in members if depth for text in _texts(each, depth - 1)]
    )

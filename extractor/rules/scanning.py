"""Follows CSS selectors through a page in one pass, by a scanner that nests as libxml2 does but builds no tree."""

from __future__ import annotations

from functools import cached_property
from html import escape
from typing import TypeAlias

from frostwork._frostwork import Plan  # its public wrapper costs more for each row than the scan does

from extractor.pages.dom import parse_html, without_page_ends
from extractor.pages.text import Element
from extractor.rules.applying import Tree

Query: TypeAlias = tuple[str, str]  # a selector, and "css" or "xpath"
Columns: TypeAlias = list[list[str]]  # for each query, the markup or attribute values that it found

OWN_MARKUP = ".", "xpath"

# The scanner stops at an early </body>, where `dom.parse` reads on. A mark put at the end shows whether it did.
_MARK = b"<extractor-end seen=1>"
_MARK_IN_BODY = "html:first-child > body:first-of-type extractor-end::attr(seen)", "css"
_TAIL = 4096  # bytes, within which a page's proper </body> is looked for
_ABOUT = 'head > base, head > link[rel="canonical"], head > meta[property^="og:"]', "css"
_LANGUAGE = "html::attr(lang)", "css"


class Unsuited(Exception):
    """An assumption of the shortcut does not hold, so the whole page must be parsed."""


class Scan:
    """The queries of one pass."""

    def __init__(self, *queries: Query) -> None:
        self.queries = {query: number for number, query in enumerate(queries)}

    def column(self, query: Query) -> int:
        return self.queries.setdefault(query, len(self.queries))

    @cached_property
    def plan(self) -> Plan:
        return _plan(list(self.queries), [])


class PageScans:
    """All that is looked for in a layout's pages. `page` and `records` share a pass; the others run on demand."""

    def __init__(self, record: str | None) -> None:
        self.record = record
        self.page = Scan(_MARK_IN_BODY)
        self.records = Scan()  # within each element that `record` selects
        self.second = Scan()  # of one record's markup, for what the first pass cannot follow
        self.head = Scan(_MARK_IN_BODY, _LANGUAGE, _ABOUT)
        self.declared: int | None = None  # the column of `page` that holds JSON-LD

    @cached_property
    def plan(self) -> Plan:
        within = [(str(number), query) for query, number in self.records.queries.items()]
        return _plan(list(self.page.queries), [((self.record, "css"), within)] if self.record else [])

    @cached_property
    def markup_plan(self) -> Plan:
        return _plan([(self.record or "body", "css")], [])


class ScannedPage(Tree):
    """Stands in for a page's tree. Its root holds only what the page says about itself."""

    def __init__(self, content: bytes, scans: PageScans) -> None:
        self.scans = scans
        self._has_declared, self._has_state = False, True
        self._content = b"".join((memoryview(content)[:-_TAIL], without_page_ends(content[-_TAIL:]), _MARK))
        self.columns, groups = scans.plan.extract_grouped(self._content, "utf-8")
        if not self.columns[0]:
            self._content = without_page_ends(content) + _MARK
            self.columns, groups = scans.plan.extract_grouped(self._content, "utf-8")
            if not self.columns[0]:
                raise Unsuited
        self.records: list[Columns] = groups[0] if groups else [[]]

    @cached_property
    def markups(self) -> list[str]:
        """Of the records."""
        return self.scans.markup_plan.extract(self._content, "utf-8")[0]

    @cached_property
    def head(self) -> Columns:
        plan, end = self.scans.head.plan, self._content.find(b"<body")
        if end >= 0 and (columns := plan.extract(self._content[:end] + b"<body>" + _MARK, "utf-8"))[0]:
            return columns
        return plan.extract(self._content, "utf-8")  # that "<body" was in a script or a comment

    @cached_property
    def root(self) -> Element:  # type: ignore[override]
        _, languages, about, *_ = self.head
        language = f' lang="{escape(languages[0])}"' if languages else ""
        declared = [] if self.scans.declared is None else self.columns[self.scans.declared]
        return parse_html(f"<html{language}><head>{''.join(about + declared)}</head><body>".encode())


def _plan(flat: list[Query], groups: list[tuple[Query, list[tuple[str, Query]]]]) -> Plan:
    try:
        return Plan(flat, groups)
    except ValueError:  # more selectors than one pass can follow
        raise Unsuited from None

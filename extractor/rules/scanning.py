"""Follows CSS selectors through a page in one pass, by a scanner that nests as libxml2 does but builds no tree."""

from __future__ import annotations

from functools import cached_property
from html import escape
from typing import TypeAlias

from frostwork._frostwork import Plan  # its public wrapper costs more for each row than the scan does

from extractor.pages.dom import HEAD_TAGS, parse_html, without_page_ends
from extractor.pages.searching import Word, most_tags
from extractor.pages.text import Element
from extractor.rules.applying import Tree
from extractor.rules.declared import declared_tree

Query: TypeAlias = tuple[str, str]  # a selector, and "css" or "xpath"
Columns: TypeAlias = list[list[str]]  # for each query, the markup or attribute values that it found

OWN_MARKUP = ".", "xpath"

# The scanner stops at an early </body>, where `dom.parse` reads on. A mark put at the end shows whether it did.
END_MARK = "<extractor-end seen=1>"
_MARK = END_MARK.encode()
_MARK_IN_BODY = "html:first-child > body:first-of-type extractor-end::attr(seen)", "css"
_MARK_AFTER_RECORD = "body > extractor-end::attr(seen)", "css"
_BODY = Word(b"<body")
_TAIL = 4096  # bytes, within which a page's proper </body> is looked for
_DEEP = 100  # elements; real pages stay under 60
_HARMLESS = 600_000_000  # tags times bytes; at the very worst, a third of that is copied
_NEVER_CHECKED, _ALWAYS_CHECKED, _START = 40_000, 500_000, 20_000  # bytes
_FIRST_REACH, _FARTHER, _NEARER = 16_000.0, 1.3, 0.985  # so about one page in twenty needs more than its opening
_ABOUT = (
    'head > base, head > link[rel="canonical"], head > meta[property="og:url"], head > meta[property="og:locale"]',
    "css",
)
_DECLARED = 'script[type*="ld+json" i]::text', "css"
_STRANGERS = "head > *" + "".join(f":not({tag})" for tag in sorted(HEAD_TAGS)), "css"  # not for `dom.parse`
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
        self.second = Scan(_MARK_AFTER_RECORD)  # of one record's markup, for what the first pass cannot follow
        self.head = Scan(_MARK_IN_BODY, _STRANGERS, _LANGUAGE, _ABOUT)
        self.lacks_end_tags = False
        self.reach = _FIRST_REACH  # how many bytes of a page have lately been enough for its record's fields
        self.declared = Scan(_DECLARED)
        self.declared_keys: set[str | None] = set()

    @cached_property
    def plan(self) -> Plan:
        within = [(str(number), query) for query, number in self.records.queries.items()]
        return _plan(list(self.page.queries), [((self.record, "css"), within)] if self.record else [])

    def check_nesting(self, content: bytes, has_rows: bool = False) -> None:
        """A scan copies out each match, once for each row around it, so deep nesting would multiply the page."""
        size = len(content)
        if not has_rows and size < _ALWAYS_CHECKED and (size < _NEVER_CHECKED or most_tags(content) * size < _HARMLESS):
            return
        # Stray end tags cost the scanner time for each open element, so the start of a long page is tried alone first.
        for part in (content[:_START], content) if size >= _ALWAYS_CHECKED else (content,):
            (too_deep,), nested_records = self._nesting_plan.extract_grouped(part, "utf-8")
            if too_deep or any(nested_records):
                raise Unsuited

    @cached_property
    def _nesting_plan(self) -> Plan:
        """It must be harmless itself: elements at one depth cannot overlap, and a row with no fields copies nothing."""
        too_deep = "html" + " > *" * (_DEEP - 1) + ":first-child", "css"
        return _plan([too_deep], [((" ".join([self.record] * 3), "css"), [])] if self.record else [])

    @cached_property
    def markup_plan(self) -> Plan:
        return _plan([(self.record or "body", "css")], [])

    @cached_property
    def first_markup_plan(self) -> Plan:
        return _plan([(self.record or "body", "css")], [], first_only=[True])


class ScannedPage(Tree):
    """Stands in for a page's tree, and scans only when asked. Its root holds only what the page says about itself."""

    def __init__(self, content: bytes, scans: PageScans, cut_from: ScannedPage | None = None) -> None:
        self.scans = scans
        self.cut_from = cut_from
        self._content = content
        self._has_declared = self._has_state = True

    @property
    def uncut(self) -> ScannedPage:
        return self.cut_from or self

    def opening(self) -> ScannedPage | None:
        """As much of the page as the site's fields have lately stood in, unless that is all of it."""
        self.scans.reach = reach = max(self.scans.reach * _NEARER, _FIRST_REACH)
        end = self._content.find(b"<", int(reach))
        return ScannedPage(self._content[:end], self.scans, self) if end > 0 else None

    def reach_farther(self) -> None:
        self.scans.reach *= _FARTHER

    def first_record(self) -> tuple[str, Columns] | None:
        """Its markup and the second scan of that. The page is read no further than the record's end."""
        is_stripped = self.scans.lacks_end_tags
        content = without_page_ends(self._content) if is_stripped else self._content
        self.scans.check_nesting(content)
        for markup in self.scans.first_markup_plan.extract(content + _MARK if self.cut_from else content, "utf-8")[0][
            :1
        ]:
            is_cut = self.cut_from and markup.endswith(END_MARK)
            columns = self.scans.second.plan.extract(markup if is_cut else markup + END_MARK)
            if columns[0] or is_stripped or is_cut:
                return markup, columns
            self.scans.lacks_end_tags = True  # so a </body> may have cut it short, here and on the site's other pages
            return self.first_record()
        return None

    def holds(self, scan: Scan) -> bool:
        """Whether the scan's first query finds anything."""
        self.scans.check_nesting(content := without_page_ends(self._content))
        return bool(scan.plan.extract(content, "utf-8")[0])

    @cached_property
    def _whole(self) -> tuple[bytes, Columns, list[list[Columns]]]:
        content, has_rows = self._content, any(query != OWN_MARKUP for query in self.scans.records.queries)
        for tail in (_TAIL,) if self.cut_from else (_TAIL, len(content)):
            marked = b"".join((memoryview(content)[:-tail], without_page_ends(content[-tail:]), _MARK))
            self.scans.check_nesting(marked, has_rows)
            columns, groups = self.scans.plan.extract_grouped(marked, "utf-8")
            if columns[0]:
                return marked, columns, groups
        raise Unsuited

    @cached_property
    def columns(self) -> Columns:
        return self._whole[1]

    @cached_property
    def records(self) -> list[Columns]:
        return self._whole[2][0] if self.scans.record else [[]]

    @cached_property
    def markups(self) -> list[str]:
        """Of the records."""
        return self.scans.markup_plan.extract(self._whole[0], "utf-8")[0]

    @cached_property
    def head(self) -> Columns:
        plan, end = self.scans.head.plan, next(_BODY.starts(self._content), -1)
        if end < 0 or not (columns := plan.extract(self._content[:end] + b"<body>" + _MARK, "utf-8"))[0]:
            columns = plan.extract(self._whole[0], "utf-8")  # that "<body" was in a script or a comment
        if columns[1]:
            raise Unsuited
        return columns

    @cached_property
    def root(self) -> Element:  # type: ignore[override]
        try:
            _, _, languages, about, *_ = self.head
        except Unsuited:
            return parse_html(self._content)
        language = f' lang="{escape(languages[0])}"' if languages else ""
        return parse_html(f"<html{language}><head>{''.join(about)}</head><body>".encode())

    @cached_property
    def declared(self) -> Element:
        return declared_tree(self.scans.declared.plan.extract(self._content, "utf-8")[0], self.scans.declared_keys)


def _plan(
    flat: list[Query], groups: list[tuple[Query, list[tuple[str, Query]]]], first_only: list[bool] | None = None
) -> Plan:
    try:
        return Plan(flat, groups, first_only)
    except ValueError:  # more selectors than one pass can follow
        raise Unsuited from None

"""Follows CSS selectors through a page in one pass, by a scanner that nests as libxml2 does but builds no tree.

A scan copies out each match, so matches inside one another would multiply the page. None runs without a bound on that.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from typing import TypeAlias

from frostwork._frostwork import Plan  # its public wrapper costs more for each row than the scan does

from extractor.pages.about import About
from extractor.pages.dom import HEAD_TAGS, parse_html, without_page_ends
from extractor.pages.searching import Words, in_any_case
from extractor.pages.text import Element
from extractor.rules.apply import Tree
from extractor.rules.declared import declared_tree

Columns: TypeAlias = list[list[str]]  # for each selector, the markup or attribute values that it found

# Put at the end, it shows which elements are open there, and whether the page ends inside a tag or a script.
END_MARK = "<extractor-end seen=1>"
_MARK = END_MARK.encode()
_MARK_IN_BODY = "body extractor-end::attr(seen)"
_BODY = Words("<body")
_DEEP = 100  # elements; real pages stay under 60
_TOO_DEEP = "html" + " > *" * (_DEEP - 1) + ":first-child"  # harmless itself: elements at one depth cannot overlap
_HARMLESS = 200_000_000  # bytes copied at the very worst
_SHORT, _LONG, _START = 40_000, 500_000, 20_000  # bytes
_FIRST_REACH, _FARTHER, _NEARER = 16_000.0, 1.3, 0.985  # so about one page in twenty needs more than its opening
_ABOUT = (  # the parts of an `About`
    'head > link[rel="canonical"]::attr(href), head > meta[property="og:url"]::attr(content)',
    "head > base::attr(href)",
    'html::attr(lang), head > meta[property="og:locale"]::attr(content)',
)
_DECLARED_TYPE = Words(*in_any_case("+jso"), *in_any_case(";jso"))  # the plus may be written as a reference
_DECLARED = 'script[type*="ld+json" i]::text'
_STRANGERS = "head > *" + "".join(f":not({tag})" for tag in sorted(HEAD_TAGS))  # not for `dom.parse`


class Unsuited(Exception):
    """An assumption of the shortcut does not hold, so the whole page must be parsed."""


class Scan:
    """The selectors of one pass."""

    def __init__(self, *selectors: str, stops_early: bool = False) -> None:
        self.selectors = {css: number for number, css in enumerate(selectors)}
        self._stops_early = stops_early  # once each selector has a match

    def column(self, css: str) -> int:
        return self.selectors.setdefault(css, len(self.selectors))

    @cached_property
    def plan(self) -> Plan:
        try:
            return Plan([(css, "css") for css in self.selectors], [], [self._stops_early] * len(self.selectors))
        except ValueError:  # more selectors than one pass can follow
            raise Unsuited from None


_DEPTH = Scan(_TOO_DEEP, stops_early=True)


def check_nesting(markup: bytes | str) -> None:
    """Before a scan for any elements at all. A tag takes three bytes, and a third of tags times bytes can be copied."""
    if (size := len(markup)) < _SHORT:
        return
    if size < _LONG:
        # `replace` leaps from one to the next, where `count` looks at every byte.
        tags = size - len(markup.replace(b"<", b"")) if isinstance(markup, bytes) else markup.count("<")
        if tags * size < 3 * _HARMLESS:
            return
    _check_start(markup)
    _check_depth(markup)


def _check_start(markup: bytes | str) -> None:
    """Stray end tags cost the scanner time for each open element, so the start of a long page is tried alone first."""
    if len(markup) >= _LONG:
        _check_depth(markup[:_START])


def _check_depth(markup: bytes | str) -> None:
    if _DEPTH.plan.extract(markup, "utf-8")[0]:
        raise Unsuited


class PageScans:
    """All that is looked for in a layout's pages. Each scan runs on demand."""

    def __init__(self, record: str | None, telltales: Sequence[Sequence[Words]]) -> None:
        self.record = record
        self.page = Scan(_MARK_IN_BODY, *([_TOO_DEEP, record] if record else []))
        self.first = Scan(record or "body", stops_early=True)
        self.within = Scan()  # one record's markup
        self.head = Scan(_MARK_IN_BODY, _STRANGERS, *_ABOUT)
        self.declared = Scan(_DECLARED, "extractor-end::attr(seen)")
        self.declared_keys: set[str | None] = set()
        self.reach = _FIRST_REACH  # how many bytes of a page have lately been enough for its record's fields
        self._telltales = telltales

    def check_records(self, content: bytes) -> None:
        """Before a scan for the records alone, which are seldom so many that their depth matters."""
        if len(content) >= _SHORT:
            _check_start(content)
            most = max(_DEEP, _HARMLESS // len(content))
            if all(sum(words.count(content) for words in each) > most for each in self._telltales):
                _check_depth(content)


class ScannedPage(Tree):
    """Stands in for a page's tree, and scans only when asked. It has no root."""

    def __init__(self, content: bytes, scans: PageScans, cut_from: ScannedPage | None = None) -> None:
        self.scans = scans
        self.cut_from = cut_from
        self._content = content
        self._has_declared = self._has_state = True
        self._marked: bytes | None = None

    @property
    def uncut(self) -> ScannedPage:
        return self.cut_from or self

    def opening(self) -> ScannedPage | None:
        """As much of the page as the site's fields have lately stood in, unless that is all of it."""
        self.scans.reach = reach = max(self.scans.reach * _NEARER, _FIRST_REACH)
        end = self._content.find(b"<", int(reach))
        return ScannedPage(self._content[:end], self.scans, self) if end > 0 else None

    def fell_short(self, is_missed: bool = True) -> None:
        """Of an opening. Where the page lacks the value altogether, a short opening was little loss, and may stay."""
        size = len(self._content)
        farther = _FARTHER if is_missed else _FARTHER ** (size / len(self.uncut._content))
        self.scans.reach = max(self.scans.reach, size * farther)

    @property
    def marked(self) -> bytes:
        """The scanner would stop at an early </body>, where `dom.parse` reads on."""
        if self._marked is None:
            self._marked = without_page_ends(self._content, _MARK)
        return self._marked

    def first_record(self) -> list[str]:
        """Its markup, if there is one. The page is scanned no further than the record's end."""
        self.scans.check_records(self.marked)
        found = self._unmarked(self.scans.first.plan.extract(self.marked, "utf-8")[0][:1])
        for markup in found:
            check_nesting(markup)
        return found

    def records(self) -> list[str]:
        """The markup of each."""
        _, too_deep, markups, *_ = self.columns
        if too_deep or sum(map(len, markups)) > 2 * len(self._content):  # each is scanned again
            raise Unsuited
        return markups

    def holds(self, scan: Scan) -> bool:
        """Whether the scan's first selector finds anything."""
        check_nesting(self.marked)
        return bool(scan.plan.extract(self.marked, "utf-8")[0])

    @cached_property
    def columns(self) -> Columns:
        is_for_records = self.scans.record and len(self.scans.page.selectors) == 3
        (self.scans.check_records if is_for_records else check_nesting)(self.marked)
        columns = self.scans.page.plan.extract(self.marked, "utf-8")
        if not columns[0]:
            raise Unsuited
        return list(map(self._unmarked, columns))

    def _unmarked(self, markups: list[str]) -> list[str]:
        """Only in an opening does the mark mean anything. Elsewhere a path might take it for a last child."""
        return markups if self.cut_from else [each.removesuffix(END_MARK) for each in markups if each != END_MARK]

    @cached_property
    def head(self) -> Columns:
        # Without a mark in the body, that "<body" was in a script or a comment.
        for end in (*islice(_BODY.starts(self._content), 1), None):
            markup = self.marked if end is None else without_page_ends(self._content[:end], b"<body>" + _MARK)
            if len(self.scans.head.selectors) > 2 + len(_ABOUT):  # its own cannot overlap
                check_nesting(markup)
            marks, strangers, *_ = columns = self.scans.head.plan.extract(markup, "utf-8")
            if strangers:
                break
            if marks:
                return columns
        raise Unsuited

    def about(self) -> About:
        try:
            return About(*self.head[2 : 2 + len(_ABOUT)])
        except Unsuited:
            return About.of(parse_html(self._content))

    @cached_property
    def declared(self) -> Element:
        """Such scripts mostly stand early, and the scan can end with the last."""
        content, scan = self._content, self.scans.declared.plan.extract
        end = content.find(b"</script>", max(_DECLARED_TYPE.starts(content), default=0))
        scripts, marks = scan(content[:end] + b"</script>" + _MARK, "utf-8") if end >= 0 else ([], [])
        return declared_tree(scripts if marks else scan(content, "utf-8")[0], self.scans.declared_keys)

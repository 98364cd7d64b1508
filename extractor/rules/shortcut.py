"""Applies a layout without building the page's tree.

One scan of the page finds each record's minimal subtree and the fields in it. A path that needs more than that scan
can follow gets a second scan of the record's bytes, and one that needs more than CSS gets lxml on only those bytes.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from itertools import pairwise
from operator import attrgetter
from typing import Any

from extractor.domain.model import Domain
from extractor.pages.dom import parse_element
from extractor.pages.page import Page
from extractor.pages.text import Element
from extractor.rules.applying import LayoutReader, PathReader, Tree, needs_json, needs_state
from extractor.rules.pieces import normalized_text, text_or_element
from extractor.rules.scanning import Columns, PageScans, Scan, ScannedPage, Unsuited
from extractor.rules.schema import Layout, checksum
from extractor.rules.selectors import Selector, stays_inside, translate, within_record, without_content_test
from extractor.rules.xpath import compile_xpath

_WHOLE_PAGE = "/html/body"
_OWN_MARKUP = ".", "xpath"
_DECLARED = 'script[type*="ld+json" i]', "css"


class _Record:
    """A record's minimal subtree, of which ever more is worked out as its paths ask for it."""

    __slots__ = ("_element", "_number", "_scanned", "_shortcut", "columns", "page")

    def __init__(self, shortcut: Shortcut, page: ScannedPage, number: int) -> None:
        self._shortcut, self.page, self._number = shortcut, page, number
        self.columns = page.records[number]
        self._scanned: Columns | None = None
        self._element: Element | None = None

    @property
    def markup(self) -> str:
        column = self._shortcut.scans.records.queries.get(_OWN_MARKUP)
        return self.page.markups[self._number] if column is None else self.columns[column][0]

    @property
    def scanned(self) -> Columns:
        if self._scanned is None:
            self._scanned = self._shortcut.second_scan.plan.extract(self.markup)
        return self._scanned

    @property
    def element(self) -> Element:
        if self._element is None:
            self._element = parse_element(self.markup)
        return self._element


class _TreePath(PathReader):
    """Reads the tree of the record alone, or that of the page's JSON-LD."""

    def __init__(self, reader: PathReader, has_record: bool) -> None:
        super().__init__(reader.path, reader.field)
        xpath = self.path.xpath.removeprefix("(")
        self.is_declared = xpath.startswith("/html/head/json[") and not needs_state(xpath) and stays_inside(f".{xpath}")
        self.in_reach = self.is_declared or (has_record and not needs_json(xpath) and stays_inside(self.path.xpath))

    def read(self, context: Any, tree: Tree) -> str | None:
        if not self.in_reach:
            raise Unsuited
        return super().read(tree.root if self.is_declared else context.element, tree)


class _ScannedPath(PathReader):
    def __init__(self, slow: _TreePath, selector: Selector, scan: Scan, columns_of: Callable[[Any], Columns]) -> None:
        super().__init__(slow.path, slow.field)
        self._slow, self._columns_of = slow, columns_of
        self._column = scan.column((selector.css, selector.syntax))
        self._label = (scan.column((selector.label[0], "css")), selector.label[1]) if selector.label else None
        self._rest = compile_xpath(selector.rest) if selector.rest else None
        self._item: Callable[[str], Any] = (
            str if selector.is_attribute else parse_element if self._is_body else text_or_element
        )
        self._is_plain = not (self._label or self._rest or self.path.join)

    def read(self, context: Any, tree: Tree) -> str | None:
        columns = self._columns_of(context)
        found = columns[self._column]
        if self._is_plain:
            for markup in found:
                if wording := self._wording(self._item(markup)):
                    return wording
            return None
        if self._label and found:
            fits = [normalized_text(markup) == self._label[1] for markup in columns[self._label[0]]]
            if not all(fits) and any(fits):
                if len(fits) != len(found) or _are_nested(columns[self._label[0]]):
                    return self._slow.read(context, tree)
                found = [markup for markup, fit in zip(found, fits, strict=True) if fit]
            elif not any(fits):
                return None
        if not self._rest:
            return self._chosen(map(self._item, found))
        if _are_nested(found):
            return self._slow.read(context, tree)
        return self._chosen(item for markup in found for item in self._rest(parse_element(markup)))


class Shortcut(LayoutReader):
    """Reads only the `needed` fields. Those of them that take the whole page's tree are `out_of_reach`."""

    def __init__(self, layout: Layout, domain: Domain, needed: Collection[str]) -> None:
        super().__init__(layout, domain)
        record, content = without_content_test(layout.record)
        self.scans = PageScans(None if layout.record == _WHOLE_PAGE else _plain_css(record))
        self.second_scan = Scan()
        self._test = self.scans.page.column((_plain_css(layout.when), "css")) if layout.when else None
        self._content = None
        if content:
            if not (selector := within_record(content)) or selector.rest:
                raise Unsuited
            self._content = self.scans.records.column((selector.css, selector.syntax))
        self.fields = {name: reader for name, reader in self.fields.items() if name in needed}
        self.out_of_reach: set[str] = set()
        for name, reader in self.fields.items():
            reader.main = main = self._quick(reader.main, is_usual=True)
            if isinstance(main, _TreePath) and not main.in_reach:
                self.out_of_reach.add(name)
            if reader.fallback:
                is_usual = reader.is_positional or name not in layout.healthy or layout.healthy[name].fill < 1
                reader.fallback = self._quick(reader.fallback, is_usual)

    def scan(self, page: Page) -> ScannedPage:
        if page.media != "html":
            raise Unsuited
        return ScannedPage(page.content, self.scans)

    def contexts(self, tree: Any) -> list[Any]:
        if self._test is not None and not tree.columns[self._test]:
            return []
        numbers = [n for n, columns in enumerate(tree.records) if self._content is None or columns[self._content]]
        return [_Record(self, tree, number) for number in (numbers[:1] if self.layout.kind == "detail" else numbers)]

    def _quick(self, reader: PathReader, is_usual: bool) -> PathReader:
        """The cheapest way to read a path. One that is seldom asked for must not slow the first scan."""
        xpath, scans = reader.path.xpath, self.scans
        slow = _TreePath(reader, scans.record is not None)
        if slow.is_declared:
            scans.declared = scans.page.column(_DECLARED)
        if needs_json(xpath):
            return slow
        if xpath.startswith("/") or (scans.record is None and stays_inside(xpath)):
            if not (selector := translate(xpath, "html > body")):
                return slow
            if xpath.startswith("/html/head/"):
                return _ScannedPath(slow, selector, scans.head, attrgetter("page.head"))
            return _ScannedPath(slow, selector, scans.page, attrgetter("page.columns"))
        if not slow.in_reach:
            return slow
        if is_usual and (selector := within_record(xpath)):
            return _ScannedPath(slow, selector, scans.records, attrgetter("columns"))
        if is_usual:
            scans.records.column(_OWN_MARKUP)
        selector = translate(xpath, "body > *")
        return _ScannedPath(slow, selector, self.second_scan, attrgetter("scanned")) if selector else slow


def shortcut_for(layout: Layout, domain: Domain, needed: Collection[str]) -> Shortcut | None:
    """None unless learning proved these very paths, and the needed ones are all in reach."""
    if layout.tidy or layout.shortcut != _fingerprint(layout):
        return None
    try:
        shortcut = Shortcut(layout, domain, needed)
    except Unsuited:
        return None
    return None if shortcut.out_of_reach else shortcut


def proof(reader: LayoutReader, domain: Domain, samples: Iterable[tuple[Page, Tree]]) -> str:
    """The mark for the rule file, where the shortcut reads the samples as `reader` reads their trees, or else ""."""
    layout, proven = reader.layout, False
    domain = domain.with_fields({name: each.field.type for name, each in reader.fields.items()})
    try:
        names = layout.fields.keys() - Shortcut(layout, domain, layout.fields).out_of_reach
        shortcut = Shortcut(layout, domain, names)
    except Unsuited:
        return ""
    for page, tree in samples:
        with suppress(Unsuited):
            scanned = shortcut.scan(page)
            if shortcut.rows(shortcut.contexts(scanned), scanned) != reader.rows(reader.contexts(tree), tree, names):
                return ""
            proven = True
    return _fingerprint(layout) if proven else ""


def _fingerprint(layout: Layout) -> str:
    paths = (path.xpath for rule in layout.fields.values() for path in (rule, rule.fallback) if path)
    return checksum(" ".join([layout.record, *paths]).encode())


def _plain_css(xpath: str) -> str:
    selector = translate(xpath)
    if not selector or selector.rest or selector.label or selector.is_attribute:
        raise Unsuited
    return selector.css


def _are_nested(markups: list[str]) -> bool:
    """If so, what is found from each in turn may not be in the page's order."""
    return any(inner in outer and inner != outer for outer, inner in pairwise(markups))

"""Applies a layout without building the page's tree.

One scan of the page cuts out each record's minimal subtree, and a scan of that finds the fields. The scanner builds
nothing, yet nests elements as libxml2 does. lxml sees only those bytes that a path needs beyond what CSS can say.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable
from contextlib import suppress
from functools import cached_property
from html import escape
from itertools import pairwise
from typing import Any

from frostwork._frostwork import Plan  # its public wrapper costs more for each row than the scan does
from lxml import etree

from extractor.domain.model import Domain
from extractor.pages.dom import _PAGE_ENDS, parse_html
from extractor.pages.page import Page
from extractor.pages.text import Element
from extractor.rules.applying import LayoutReader, PathReader, Tree, needs_json, needs_state
from extractor.rules.pieces import element_of, plain_text, text_or_element
from extractor.rules.schema import Layout, checksum
from extractor.rules.selectors import Selector, stays_inside, translate, without_content_test
from extractor.rules.xpath import compile_xpath

Columns = list[list[str]]

_WHOLE_PAGE = "/html/body"
_ROOT_OF_PIECE = "body > *"
# A scan stops at an early </body> and leaves strangers in the head, where the whole page's parser does neither.
_STRAYS = "html > :not(head):not(body), html + *"
_STRAY_TEXT = "html::text"
_ABOUT = 'head > base, head > link[rel="canonical"], head > meta[property^="og:"]'
_DECLARED = 'script[type*="ld+json" i]'
_NORMALIZED = etree.XPath("normalize-space()", smart_strings=False)


class Unsuited(Exception):
    """An assumption of the shortcut does not hold, so the whole page must be parsed."""


class _Scan:
    """Selectors that are all followed in one pass."""

    def __init__(self) -> None:
        self._queries: dict[str, int] = {}

    def column(self, css: str) -> int:
        return self._queries.setdefault(css, len(self._queries))

    @cached_property
    def plan(self) -> Plan:
        try:
            return Plan([(css, "css") for css in self._queries], [])
        except ValueError:  # more selectors than one pass can follow
            raise Unsuited from None


class ScannedPage(Tree):
    """Stands in for a page's tree. Its root holds only what the page says about itself."""

    def __init__(self, columns: Columns, about: list[int], language: int) -> None:
        self.columns = columns
        self._about = about
        self._language = language
        self._has_declared, self._has_state = False, True

    @cached_property
    def root(self) -> Element:  # type: ignore[override]
        language = "".join(f' lang="{escape(value)}"' for value in self.columns[self._language][:1])
        head = "".join(markup for column in self._about for markup in self.columns[column])
        return parse_html(f"<html{language}><head>{head}</head><body>".encode())


class _Piece:
    """A record's markup, scanned for its fields. Fallbacks are scanned for, and a tree is built, only on demand."""

    __slots__ = ("_element", "columns", "markup")

    def __init__(self, markup: str) -> None:
        self.markup = markup
        self.columns: dict[_Scan, Columns] = {}
        self._element: Element | None = None

    def scanned(self, scan: _Scan) -> Columns:
        columns = self.columns[scan] = scan.plan.extract(self.markup)
        return columns

    @property
    def element(self) -> Element:
        if not self.markup:
            raise Unsuited
        if self._element is None:
            self._element = element_of(self.markup)
        return self._element


class _ScannedPath(PathReader):
    def __init__(self, reader: PathReader, selector: Selector | None, scan: _Scan, is_of_page: bool) -> None:
        super().__init__(reader.path, reader.field)
        self._scan = None if is_of_page else scan
        self._column = scan.column(selector.css) if selector else None
        self._label = (scan.column(selector.label[0]), selector.label[1]) if selector and selector.label else None
        self._rest = compile_xpath(selector.rest) if selector and selector.rest else None
        self._is_attribute = bool(selector and selector.is_attribute)
        self._reads_declared, self._stays_inside = _reads_declared(self.path.xpath), stays_inside(self.path.xpath)

    def read(self, context: Any, tree: Any) -> str | None:
        if self._column is None:
            return self._read_tree(context, tree)
        columns = tree.columns if (scan := self._scan) is None else context.columns.get(scan) or context.scanned(scan)
        if not (found := columns[self._column]):
            return None
        if self._is_attribute:
            return self._chosen(found)
        if self._label and (found := _labelled(found, columns[self._label[0]], self._label[1])) is None:
            return self._read_tree(context, tree)
        if not self._rest:
            return self._chosen(map(element_of if self._is_body else text_or_element, found))
        if any(inner in outer for outer, inner in pairwise(found)):  # nested, so that their nodes would be out of order
            return self._read_tree(context, tree)
        return self._chosen(item for markup in found for item in self._rest(element_of(markup)))

    def _read_tree(self, context: _Piece, tree: ScannedPage) -> str | None:
        if self._reads_declared:
            return super().read(tree.root, tree)
        if not self._stays_inside:
            raise Unsuited
        return super().read(context.element, tree)


class Shortcut(LayoutReader):
    """Reads only the `needed` fields. Those of them that take the whole page's tree are `out_of_reach`."""

    def __init__(self, layout: Layout, domain: Domain, needed: Collection[str]) -> None:
        super().__init__(layout, domain)
        self._scan = scan = _Scan()
        self._strays = scan.column(_STRAYS), scan.column(_STRAY_TEXT)
        self._about, self._language = [scan.column(_ABOUT)], scan.column("html::attr(lang)")
        self._test = scan.column(_plain_css(layout.when)) if layout.when else None
        self._mains, fallbacks = _Scan(), _Scan()
        record, content = without_content_test(layout.record)
        self._records = None if layout.record == _WHOLE_PAGE else scan.column(_plain_css(record))
        self._content = self._mains.column(_plain_css(content, _ROOT_OF_PIECE)) if content else None
        self.fields = {name: reader for name, reader in self.fields.items() if name in needed}
        self.out_of_reach: set[str] = set()
        for name, reader in self.fields.items():
            reader.main, in_reach = self._scanned(reader.main, self._mains)
            reader.fallback = reader.fallback and self._scanned(reader.fallback, fallbacks)[0]
            if not in_reach:
                self.out_of_reach.add(name)

    def scan(self, page: Page) -> ScannedPage:
        if page.media != "html":
            raise Unsuited
        columns = self._scan.plan.extract(page.content, "utf-8")
        if self._has_strays(columns):
            columns = self._scan.plan.extract(_PAGE_ENDS.sub(b"", page.content), "utf-8")
            if self._has_strays(columns):
                raise Unsuited
        return ScannedPage(columns, self._about, self._language)

    def contexts(self, tree: Any) -> list[Any]:
        if self._test is not None and not tree.columns[self._test]:
            return []
        found = [""] if self._records is None else tree.columns[self._records]
        pieces = list(map(_Piece, found))
        if self._content is not None:
            pieces = [piece for piece in pieces if piece.scanned(self._mains)[self._content]]
        return pieces[:1] if self.layout.kind == "detail" else pieces

    def _has_strays(self, columns: Columns) -> bool:
        elements, texts = self._strays
        return bool(columns[elements] or "".join(columns[texts]).strip())

    def _scanned(self, reader: PathReader, scan_of_pieces: _Scan) -> tuple[PathReader, bool]:
        xpath = reader.path.xpath
        is_of_page = xpath.startswith("/") or self._records is None
        if _reads_declared(xpath):
            self._about[1:] = [self._scan.column(_DECLARED)]
            return _ScannedPath(reader, None, self._scan, is_of_page), True
        in_reach = not needs_json(xpath) and (xpath.startswith("/") or stays_inside(xpath))
        selector = translate(xpath, "html > body" if is_of_page else _ROOT_OF_PIECE) if in_reach else None
        path = _ScannedPath(reader, selector, self._scan if is_of_page else scan_of_pieces, is_of_page)
        return path, bool(selector) or (in_reach and not is_of_page)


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
    try:
        domain = domain.with_fields({name: each.field.type for name, each in reader.fields.items()})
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


def _plain_css(xpath: str, start: str = "") -> str:
    selector = translate(xpath, start)
    if not selector or selector.rest or selector.label or selector.is_attribute:
        raise Unsuited
    return selector.css


def _reads_declared(xpath: str) -> bool:
    path = xpath.removeprefix("(")
    return path.startswith("/html/head/json[") and not needs_state(xpath) and stays_inside(f".{path}")


def _labelled(values: list[str], labels: list[str], wanted: str) -> list[str] | None:
    """The values whose label has just the wanted text, or None where they cannot be paired."""
    fits = [_label_text(markup) == wanted for markup in labels]
    if all(fits) or not any(fits):
        return values if all(fits) else []
    if len(values) != len(labels) or any(plain_text(markup) is None for markup in labels):
        return None
    return [value for value, fit in zip(values, fits, strict=True) if fit]


def _label_text(markup: str) -> str:
    text = plain_text(markup)
    return text.strip(" ") if text and "  " not in text and text.isprintable() else str(_NORMALIZED(element_of(markup)))

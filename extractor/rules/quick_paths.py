"""The ways to read one path without the page's tree. `shortcut` picks the cheapest that gives the same text."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any

from extractor.pages.dom import parse_element
from extractor.pages.text import Element
from extractor.rules.apply import PathReader, Tree, needs_json, needs_state
from extractor.rules.pieces import normalized_text, text_or_element
from extractor.rules.scanning import END_MARK, Columns, Scan, ScannedPage, Unsuited
from extractor.rules.selectors import MARK, Holders, Selector, stays_inside, without_ancestor_test
from extractor.rules.xpath import compile_xpath

_MARK_TAG = f"<{MARK}></{MARK}>"


class Subtree:
    """A record's minimal subtree, of which ever more is worked out as its paths ask for it."""

    __slots__ = ("_element", "_markup", "_uncut", "columns", "find_uncut", "page")

    def __init__(self, page: ScannedPage, markup: str | None, columns: Columns) -> None:
        """Without `markup` it is the page's body."""
        self.page, self._markup, self.columns = page, markup, columns
        self.find_uncut: Callable[[], Subtree] | None = None  # where this is only the start of the record
        self._uncut: Subtree | None = None
        self._element: Element | None = None

    @property
    def markup(self) -> str:
        if self._markup is None:
            self._markup = "".join(self.page.first_record())
        return self._markup

    @property
    def uncut(self) -> Subtree:
        if self.find_uncut and not self._uncut:
            self._uncut = self.find_uncut()
        return self._uncut or self

    @property
    def element(self) -> Element:
        if self._element is None:
            self._element = parse_element(self.markup)
        return self._element


class QuickPath(PathReader):
    """Tries the start of a record before all of it, where the path takes the first text that it comes to."""

    _takes_first = False

    def read(self, context: Any, tree: Tree) -> str | None:
        if not context.find_uncut:
            return self._read(context, tree)
        if not (self._takes_first and (wording := self._read(context, tree))):
            wording = self._read(context.uncut, tree)
            context.page.fell_short(is_missed=bool(wording) or not self._takes_first)
        return wording

    def _read(self, context: Subtree, tree: Tree) -> str | None:
        raise NotImplementedError


class TreePath(QuickPath):
    """Reads the tree of the record alone, or that of the page's JSON-LD."""

    def __init__(self, reader: PathReader, record: str | None) -> None:
        super().__init__(reader.path, reader.field)
        xpath = self.path.xpath.removeprefix("(")
        self.is_declared = xpath.startswith("/html/head/json[") and not needs_state(xpath) and stays_inside(f".{xpath}")
        inner, enclosed = without_ancestor_test(self.path.xpath, record or "")
        self.in_reach = self.is_declared or bool(record and not needs_json(xpath) and stays_inside(inner))
        self._enclosed = Scan(enclosed) if enclosed else None

    def read(self, context: Any, tree: Tree) -> str | None:
        if not self.in_reach:
            raise Unsuited
        if self.is_declared:
            return PathReader.read(self, context.page.uncut.declared, tree)
        return super().read(context, tree)

    def _read(self, context: Subtree, tree: Tree) -> str | None:
        wording = PathReader.read(self, context.element, tree)
        if wording and self._enclosed and context.page.holds(self._enclosed):
            raise Unsuited
        return wording


class ScannedPath(QuickPath):
    def __init__(self, slow: TreePath, selector: Selector, scan: Scan, columns_of: Callable[[Any], Columns]) -> None:
        super().__init__(slow.path, slow.field)
        self._slow, self._columns_of = slow, columns_of
        self._column = scan.column(selector.css)
        self._label = (scan.column(selector.label[0]), selector.label[1]) if selector.label else None
        self._rest = compile_xpath(selector.rest) if selector.rest else None
        self._item: Callable[[str], Any] = (
            str if selector.is_attribute else parse_element if self._is_body else text_or_element
        )
        self._is_first_step = selector.is_first_step and ":nth-" not in selector.css
        self._is_plain = not (self._label or self._rest or self.path.join)
        self._takes_first = not self.path.join and ":has(" not in selector.css  # which what follows may yet make true

    def _read(self, context: Subtree, tree: Tree) -> str | None:
        columns = self._columns_of(context)
        found = _before_the_cut(columns[self._column]) if context.find_uncut else columns[self._column]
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
        if not _are_nested(found):
            return self._chosen(item for markup in found for item in self._rest(parse_element(markup)))
        if not self._is_first_step:
            return self._slow.read(context, tree)
        holders = (parse_element(markup).getparent() for markup in _outermost(found))
        return self._chosen(item for holder in holders if holder is not None for item in self._items(holder))


class OuterPath(ScannedPath):
    """Reads outside the record, and so from the whole page or head, wherever the record is cut."""

    def read(self, context: Any, tree: Tree) -> str | None:
        return self._read(context, tree)


class HolderPath(QuickPath):
    """For a value beside a mark in running text: parses only the elements that hold such a mark."""

    def __init__(self, slow: TreePath, holders: Holders) -> None:
        super().__init__(slow.path, slow.field)
        self._slow, self._holders = slow, holders
        self._scan = Scan(holders.css)
        self._rest = compile_xpath(holders.rest)
        self._takes_first = not self.path.join and holders.css.count(":has(") == 1

    def _read(self, context: Subtree, tree: Tree) -> str | None:
        markup, word = context.markup, self._holders.word
        if word not in markup:
            return None
        scanned = self._scan.plan.extract(_marked(markup, word) if self._holders.is_text else markup)[0]
        found = [holder.replace(_MARK_TAG, "") for holder in scanned if word in holder]
        found = _before_the_cut(found) if context.find_uncut else found
        if _are_nested(found):
            return self._slow.read(context, tree)
        return self._chosen(item for holder in found for item in self._rest(parse_element(holder)))


def _before_the_cut(markups: list[str]) -> list[str]:
    """An element that is open at the cut holds all that is found after it."""
    for number, markup in enumerate(markups):
        if markup.endswith(END_MARK):
            return markups[:number]
    return markups


def _marked(markup: str, word: str) -> str:
    """With an empty element before each use of the word outside a tag, since CSS can find an element's parent."""
    parts, in_tag = markup.split(word), False
    for number, part in enumerate(parts[:-1]):
        opening, closing = part.rfind("<"), part.rfind(">")
        in_tag = opening > closing or (in_tag and closing < 0)
        if not in_tag:
            parts[number] = part + _MARK_TAG
    return word.join(parts)


def _outermost(markups: list[str]) -> Iterator[str]:
    outer = ""
    for markup in markups:
        if markup not in outer or markup == outer:
            yield (outer := markup)


def _are_nested(markups: list[str]) -> bool:
    """If so, what is found from each in turn may not be in the page's order."""
    return any(inner in outer and inner != outer for outer, inner in pairwise(markups))

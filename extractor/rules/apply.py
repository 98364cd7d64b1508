"""Applies a layout's rules to a tree. This is the hot path: no matching happens here."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import lru_cache
from typing import Any

from lxml import etree

from extractor.domain.model import Domain, Field
from extractor.errors import RulesError
from extractor.pages.about import About
from extractor.pages.embedded import attach_declared, attach_state
from extractor.pages.text import Element, block_text, flowing_text, line_text
from extractor.records.typed import KeyedWording, Several, admits, distinct, stands_alone
from extractor.rules.schema import FieldRule, Layout, Path
from extractor.rules.xpath import compile_xpath, is_xpath_1_0

Row = dict[str, str]  # a record's wordings, by field
ANY_PART = 0  # of a split text: the first that is of the field's type
_BETWEEN_VALUES = re.compile(" [·•|] ")
_POSITION = re.compile(r"(?<!::\*)\[(?:\d+|last\(\))\]")
_admitted = lru_cache(8192)(admits)  # dates and salaries repeat from row to row


class Tree:
    """A page's tree, whose JSON is turned into elements only when a path asks for it."""

    _latest: tuple[str, Element | None, list[Any]] = "", None, []

    def __init__(self, root: Element, has_json: bool = False) -> None:
        self.root = root
        self._has_declared = self._has_state = has_json

    def about(self) -> About:
        return About.of(self.root)

    def lines(self, xpath: str, context: Element, find: Callable[[Element], list[Any]]) -> list[Any]:
        """The different texts that a path finds. Fields that no sample showed sift the same hundreds of them."""
        if self._latest[:2] != (xpath, context):
            items = [line_text(item) if isinstance(item, etree._Element) else item for item in find(context)]
            lines = dict.fromkeys([" ".join(item.split()) if type(item) is str else item for item in items])
            self._latest = xpath, context, list(lines)
        return self._latest[2]

    def provide_json(self, xpath: str) -> None:
        if not self._has_declared:
            self._has_declared = True
            attach_declared(self.root)
        if not self._has_state and needs_state(xpath):
            self._has_state = True
            attach_state(self.root)


def flows(path: Path, field: Field) -> bool:
    """Whether it takes texts and elements alike, which then run on as they do on the page."""
    return path.join and field.type == "body" and "node()" in path.xpath


def is_positional(xpath: str) -> bool:
    return bool(_POSITION.search(xpath))


def needs_json(xpath: str) -> bool:
    return "/json" in xpath


def needs_state(xpath: str) -> bool:
    return needs_json(xpath) and "@from='ld+json'" not in xpath


class PathReader:
    def __init__(self, path: Path, field: Field) -> None:
        self.path = path
        self.field = field
        self._query = compile_xpath(path.xpath)
        self._needs_json = needs_json(path.xpath)
        self._is_body = field.type == "body"
        self._flows = flows(path, field)
        self._is_typed = field.value_type.strict
        self._is_checked = self._is_typed or bool(field.must_match)
        self._cuts = bool(path.split or path.after or path.before or path.find or path.alone)
        self._sifts = path.alone and not (self._is_body or self._needs_json)

    def read(self, context: Element, tree: Tree) -> str | None:
        """The first text that is of the field's type, or all of them joined."""
        if self._needs_json:
            tree.provide_json(self.path.xpath)
        return self._chosen(tree.lines(self.path.xpath, context, self._items) if self._sifts else self._items(context))

    def _chosen(self, items: Iterable[Any]) -> str | None:
        if self._flows:
            return self._cut(flowing_text(items)) or None
        if self.path.join:
            wordings = list(filter(None, map(self._wording, items)))
            if self._is_body:
                return "\n".join(wordings) or None
            different = list(dict.fromkeys(wordings))
            return (Several.of(different) if self.field.many else ", ".join(different)) or None
        for item in items:
            if wording := self._wording(item):
                return wording
        return None

    def wordings(self, context: Element) -> Iterator[str]:
        """Every text that fits."""
        return filter(None, map(self._wording, self._items(context)))

    def places(self, context: Element) -> list[tuple[Element, str]]:
        """Where each text that fits stands: its element, and the step from there to an attribute."""
        items = etree.XPath(self.path.xpath)(context) if is_xpath_1_0(self.path.xpath) else self._items(context)
        places = []
        for item in items if isinstance(items, list) else []:
            if isinstance(item, etree._Element):
                places += [(item, "")] * bool(self._wording(item))
            elif hasattr(item, "getparent") and self._wording(str(item)):
                parent = item.getparent().getparent() if item.is_tail else item.getparent()
                places.append((parent, f"@{item.attrname}" if item.is_attribute else ""))
        return places

    def _items(self, context: Element) -> list[Any]:
        try:
            found = self._query(context)
        except (etree.XPathError, ValueError) as error:
            raise RulesError(f"the XPath of {self.field.name} fails: {error}") from None
        return found if type(found) is list else [found]

    def _wording(self, item: Any) -> str | None:
        if type(item) is str:
            text = item.strip() if self._is_body else " ".join(item.split())
        elif not isinstance(item, etree._Element):
            text = "" if item is False or item != item else str(item).removesuffix(".0")  # NaN differs from itself
        elif self._is_body:
            text = block_text(item)
        elif self._is_typed and len(item) and item.tag == "json":
            text = KeyedWording.of(item)
        else:
            text = line_text(item)
        if self._cuts:
            text = self._cut(text)
        if not text or not self._is_checked:
            return text or None
        return text if (_admitted if type(text) is str and len(text) < 100 else admits)(self.field, text) else None

    def _cut(self, text: str) -> str:
        path = self.path
        if path.split:
            parts = text.split(path.split)
            if path.part == ANY_PART:
                text = next((part for part in map(str.strip, parts) if part and _admitted(self.field, part)), "")
            else:
                text = parts[path.part - (path.part > 0)] if abs(path.part) <= len(parts) else ""
        # Without its marker a text is something else, unless its type shows that it is not.
        if path.after and (path.after in text or not self._is_typed):
            text = text.partition(path.after)[2]
        if path.before:
            text = text.partition(path.before)[0]
        if path.alone:
            text = next((part for part in _BETWEEN_VALUES.split(text) if stands_alone(self.field, part)), "")
        if path.find:
            text = next((text[start:end] for start, end in self.field.value_type.find(text)), "")
        return text.strip()


class FieldReader:
    def __init__(self, rule: FieldRule, field: Field) -> None:
        self.name = field.name
        self.field = field
        self.main = PathReader(rule, field)
        self.fallback = PathReader(rule.fallback, field) if rule.fallback else None
        self.is_positional = field.type != "body" and is_positional(rule.xpath)

    def read(self, context: Element, tree: Tree) -> str | None:
        return self.main.read(context, tree) or (self.fallback.read(context, tree) if self.fallback else None)


class LayoutReader:
    def __init__(self, layout: Layout, domain: Domain) -> None:
        self.layout = layout
        self.record_class = domain.classes[layout.record_class] if layout.record_class else domain.main
        self.fields = {name: FieldReader(rule, domain.fields[name]) for name, rule in layout.fields.items()}
        self._required = self.record_class.name_field.name if self.record_class.name_field.name in self.fields else None
        self.cross_checks = any(each.fallback and each.is_positional for each in self.fields.values())
        self._when = compile_xpath(layout.when) if layout.when else None
        self._record = compile_xpath(layout.record)

    def contexts(self, tree: Tree) -> list[Element]:
        """The minimal subtree of each record."""
        for xpath in (self.layout.when or "", self.layout.record):
            if needs_json(xpath):
                tree.provide_json(xpath)
        try:
            if self._when and self._when(tree.root) in ([], [False], False, "", 0):
                return []
            found = self._record(tree.root)
        except (etree.XPathError, ValueError) as error:
            raise RulesError(f"the XPath of a layout fails: {error}") from None
        elements = [item for item in found if isinstance(item, etree._Element)] if isinstance(found, list) else []
        return elements[:1] if self.layout.kind == "detail" else elements

    def row(self, context: Element, tree: Tree, only: Collection[str] | None = None) -> Row:
        return {
            name: wording
            for name, reader in self.fields.items()
            if (only is None or name in only) and (wording := reader.read(context, tree))
        }

    def rows(self, contexts: list[Element], tree: Tree, only: Collection[str] | None = None) -> list[Row]:
        """The wordings of each record. A row without a name is no record."""
        rows = [self.row(context, tree, only) for context in contexts]
        return distinct([row for row in rows if (self._required in row if self._required else row)], self.record_class)

    def needed_for(self, wanted: Collection[str]) -> set[str]:
        """The fields to read, so that the wanted ones come out as they would with all the rest."""
        needed = set(wanted)
        for name, field in self.record_class.fields.items():
            if name in wanted:
                needed.update(field.derived_from)
            tells_rows_apart = self.layout.kind == "listing" and field.role in ("link", "owner")
            if name == self._required or field.role == "place" or tells_rows_apart:
                needed.add(name)
        return needed

"""Applies a layout's rules to a tree. This is the hot path: no matching happens here."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import Any

from lxml import etree

from extractor.domain.model import Domain, Field
from extractor.domain.regexes import ModelRegex, model_regex
from extractor.domain.separators import FIRM_SEPARATORS
from extractor.errors import RulesError
from extractor.pages import tree_text
from extractor.pages.embedded import as_in_lxml
from extractor.pages.text import Element, flowing_text
from extractor.pages.tree import HtmlElement
from extractor.records.markup import Body
from extractor.records.typed import BETWEEN_PLACES, KeyedWording, Several, admits, distinct, stands_alone
from extractor.rules.queries import Query, body_of, is_element
from extractor.rules.queries import Tree as Tree
from extractor.rules.queries import needs_json as needs_json
from extractor.rules.queries import text_of as text_of
from extractor.rules.schema import FieldRule, Layout, Path
from extractor.rules.xpath import is_xpath_1_0

Row = dict[str, str]  # a record's wordings, by field
ANY_PART = 0  # of a split text: the first that is of the field's type
_BETWEEN_VALUES = re.compile(f" [{FIRM_SEPARATORS}] ")
_POSITION = re.compile(r"(?<!::\*)\[(?:\d+|last\(\))\]")
_FEW_ROWS = 100  # more, if each is left open, may lie deeper than the parser goes
_admitted = lru_cache(8192)(admits)  # dates and salaries repeat from row to row


def _pattern(source: str, owner: str) -> ModelRegex:
    try:
        return model_regex(source)
    except ValueError as error:
        raise RulesError(f"the match of {owner}: {error}") from None


class _Parts:
    """Puts together a value that stands in several nodes: a town and its country, a sum's ends, a text's sections."""

    def __init__(self, path: Path, field: Field) -> None:
        self._names = list(path.parts) if isinstance(path.parts, dict) else None
        xpaths = path.parts.values() if isinstance(path.parts, dict) else path.parts
        self.queries = [Query(xpath, field.name) for xpath in xpaths]
        self._is_body = field.type == "body"

    def items(self, node: Any) -> list[Any]:
        return [item for query in self.queries for item in query.find(node)]

    def wording(self, node: Any) -> str:
        if self._names:
            texts = (next(map(text_of, query.find(node)), "") for query in self.queries)
            return KeyedWording.of_parts({name: text for name, text in zip(self._names, texts, strict=True) if text})
        items = self.items(node)
        if self._is_body:
            return Body.of("\n".join(filter(None, map(body_of, items))), items)
        return ", ".join(filter(None, map(text_of, items)))


def flows(path: Path, field: Field) -> bool:
    """Whether it takes texts and elements alike, which then run on as they do on the page."""
    return path.join and field.type == "body" and "node()" in path.xpath


def is_positional(xpath: str) -> bool:
    return bool(_POSITION.search(xpath))


class PathReader:
    def __init__(self, path: Path, field: Field) -> None:
        self.path = path
        self.field = field
        self.query = Query(path.xpath, field.name)
        self._is_body = field.type == "body"
        self._flows = flows(path, field)
        self._is_typed = field.value_type.strict and not path.unchecked
        self._is_checked = not path.unchecked and bool(self._is_typed or field.must_match or field.role == "place")
        self._cuts = bool(path.split or path.after or path.before or path.find or path.alone)
        self._cuts |= bool(path.match or path.values)
        self._pattern = _pattern(path.match, field.name) if path.match else None
        self.parts = _Parts(path, field) if path.parts else None
        self._sifts = path.alone and not (self._is_body or needs_json(path.xpath))
        takes_first = path.xpath[:1] == "." and not (path.join or path.parts or self._sifts)
        self._first = self.query.selector if takes_first else None

    def read(self, context: Any, tree: Tree) -> str | None:
        """The first text that is of the field's type, or all of them joined."""
        query = self.query
        if self._first and type(context) is HtmlElement:
            if (first := context.select_one(self._first)) is None:
                return None
            if wording := self._wording(first):
                return wording
        items = tree.lines(query, context) if self._sifts else tree.items(query, context)
        if self.parts:
            return self._joined_parts(self.parts, items)
        if self._flows:
            text = (tree_text.flowing_text if type(context) is HtmlElement else flowing_text)(items)
            return self._body(text, items) or None
        if self.path.join:
            wordings = list(filter(None, map(self._wording, items)))
            if self._is_body:
                return Body.joined(wordings) or None
            different = list(dict.fromkeys(wordings))
            return (Several.of(different) if self.field.many else ", ".join(different)) or None
        for item in items:
            if wording := self._wording(item):
                return wording
        return None

    def _joined_parts(self, parts: _Parts, items: list[Any]) -> str | None:
        wordings = filter(None, (self._checked(parts.wording(item)) for item in items if is_element(item)))
        if self._is_typed and not self.path.join:
            return next(wordings, None)
        return (Body.joined if self._is_body else BETWEEN_PLACES.join)(list(dict.fromkeys(wordings))) or None

    def _body(self, text: str, nodes: list[Any]) -> str:
        """A text that was cut has lost its tie to the markup."""
        cut = self._checked(text)
        return Body.of(text, nodes, self._flows) if cut == text else cut or ""

    def wordings(self, context: Element) -> Iterator[str]:
        """Every text that fits."""
        return filter(None, map(self._wording, self.query.find(context)))

    def places(self, context: Element) -> list[tuple[Element, str]]:
        """Where each text that fits stands in the lxml copy: its element, and the step from there to an attribute."""
        items = etree.XPath(self.path.xpath)(context) if is_xpath_1_0(self.path.xpath) else self.query.find(context)
        places = []
        for item in items if isinstance(items, list) else []:
            if isinstance(item, etree._Element):
                places += [(item, "")] * bool(self._wording(item))
            elif hasattr(item, "getparent") and self._wording(str(item)):
                parent = item.getparent().getparent() if item.is_tail else item.getparent()
                places.append((parent, f"@{item.attrname}" if item.is_attribute else ""))
        return places

    def _wording(self, item: Any) -> str | None:
        if self._is_body:
            return self._body(body_of(item), [item]) or None
        if self._is_typed and getattr(item, "tag", "") == "json" and len(keyed := as_in_lxml(item)):
            return self._checked(KeyedWording.of(keyed))
        return self._checked(text_of(item))

    def _checked(self, text: str) -> str | None:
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
        if self._pattern:
            text = (found[min(1, self._pattern.groups)] or "") if (found := self._pattern.search(text)) else ""
        if path.values:
            text = path.values.get(text, text)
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

    def read(self, context: Any, tree: Tree) -> str | None:
        return self.main.read(context, tree) or (self.fallback.read(context, tree) if self.fallback else None)


class LayoutReader:
    def __init__(self, layout: Layout, domain: Domain) -> None:
        self.layout = layout
        self.record_class = domain.classes[layout.record_class] if layout.record_class else domain.main
        self.fields = {name: FieldReader(rule, domain.fields[name]) for name, rule in layout.fields.items()}
        self._required = self.record_class.name_field.name if self.record_class.name_field.name in self.fields else None
        self._link = link.name if (link := self.record_class.with_role("link")) else None
        self._when = Query(layout.when, "a layout") if layout.when else None
        self._record = Query(layout.record, "a layout")
        self._first = self._record.selector if layout.kind == "detail" else None
        paths = [path for each in self.fields.values() for path in (each.main, each.fallback) if path]
        queries = [query for path in paths for query in (path.query, *(path.parts.queries if path.parts else ()))]
        self._needs_copy = not all(query.on_tree for query in (*queries, self._record, self._when) if query)

    def contexts(self, tree: Tree) -> list[Any]:
        """The minimal subtree of each record."""
        if self._needs_copy:  # elementpath, which does XPath 2.0, reads only lxml's trees
            tree.change_to_copy()
        if self._when and tree.items(self._when, tree.root) in ([], [False], [""]):
            return []
        if self._first and type(tree.root) is HtmlElement and (first := tree.root.select_one(self._first)):
            return [first]
        tree.prepare(self._record.preparations)
        elements = list(filter(is_element, self._record.find(tree.root)))
        if not elements or len(elements) > _FEW_ROWS:
            tree.check_size()
        elements = elements[:1] if self.layout.kind == "detail" else elements
        tree.complete(elements)
        return elements

    def row(self, context: Any, tree: Tree, only: Collection[str] | None = None) -> Row:
        return {
            name: wording
            for name, reader in self.fields.items()
            if (only is None or name in only) and (wording := reader.read(context, tree))
        }

    def rows(self, contexts: list[Any], tree: Tree, only: Collection[str] | None = None) -> list[Row]:
        """The wordings of each record. A row without a name is no record."""
        readers = [
            (name, each.main.read, each.fallback) for name, each in self.fields.items() if only is None or name in only
        ]
        rows = []
        for context in contexts:
            row = {}
            for name, read, fallback in readers:
                if wording := read(context, tree) or (fallback and fallback.read(context, tree)):
                    row[name] = wording
            if self._required in row if self._required else row:
                is_told_apart = only is None or len(contexts) == 1 or self._link in row
                rows.append(row if is_told_apart else self.row(context, tree))
        return distinct(rows, self.record_class)

    def needed_for(self, wanted: Collection[str]) -> set[str]:
        """The fields to read, so that the wanted ones come out as they would with all the rest."""
        needed = set(wanted)
        for name in needed & self.record_class.derived.keys():
            needed.update(self.record_class.derived[name].derived_from)
        for name, field in self.record_class.fields.items():
            if name in wanted:
                needed.update(field.derived_from)
            tells_rows_apart = self.layout.kind == "listing" and field.role in ("link", "owner", "id")
            if name == self._required or field.role == "place" or tells_rows_apart:
                needed.add(name)
        return needed

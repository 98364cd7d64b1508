"""Runs a rule's XPath on a page: on the browser's tree or on its lxml copy, which give the same wordings."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from lxml import etree
from turbohtml import Node

from extractor.errors import RulesError
from extractor.pages import tree_text
from extractor.pages.about import About
from extractor.pages.embedded import attach_declared, attach_state, set_string
from extractor.pages.encoding import xml_safe
from extractor.pages.page import Page
from extractor.pages.text import block_text, line_text, on_one_line, visible
from extractor.pages.tree import HtmlElement, build_tree, check_size, join_texts, use_xml_names
from extractor.rules.xpath import compile_for_tree, compile_xpath, has_changed_name, split_selector

Preparation = Callable[["Tree"], None]
_STRUCTURE_TEST = re.compile(r"@(?:key|type|from|id)='[^']*'|contains\(@class, '[^']*'\)|not\(json\)|last\(\)(?:=1)?")
_ANY_TEST = re.compile(r"[=<>@]|\w\s*\(")


class Tree:
    """A page as rules read it. What only some paths need is done just before the first of them."""

    _latest: tuple[str, Any, list[str]] = "", None, []

    def __init__(self, root: Any, has_json: bool = False, page: Page | None = None) -> None:
        self.root = root
        self._page = page
        self._done: set[Preparation] = {Tree._attach_declared, Tree._attach_state} if has_json else set()
        self._long_strings: dict[HtmlElement, str] = {}  # of the JSON-LD, each set only if it is read

    @classmethod
    def of(cls, page: Page) -> Tree:
        return cls(build_tree(page), page=page)

    def about(self) -> About:
        return About.of(self.root)

    def title(self) -> str:
        return on_one_line(self.root.xpath("string(head/title)"))

    def find(self, xpath: str, context: Any = None) -> list[Any]:
        return self.items(_query(xpath), self.root if context is None else context)

    def items(self, query: Query, context: Any) -> list[Any]:
        if query.preparations:
            self.prepare(query.preparations)
        found = query.find(context)
        if self._long_strings and query.is_of_json:
            self.complete(found)
        return found

    def lines(self, query: Query, context: Any) -> list[str]:
        """The different texts that a path finds. Fields that no sample showed sift the same hundreds of them."""
        if self._latest[:2] != (query.xpath, context):
            self._latest = query.xpath, context, list(dict.fromkeys(map(text_of, self.items(query, context))))
        return self._latest[2]

    def prepare(self, steps: Iterable[Preparation]) -> None:
        for step in steps:
            if step not in self._done:
                self._done.add(step)
                step(self)

    def complete(self, items: Iterable[Any]) -> None:
        """Set the long strings in these items."""
        for item in items if self._long_strings else ():
            if type(item) is HtmlElement and item.tag == "json":
                for element in list(item.iter_elements(include_self=True)):
                    if string := self._long_strings.pop(element, None):
                        set_string(element, string)

    def check_size(self) -> None:
        if self._page:
            check_size(self.root, self._page.source)

    def change_to_copy(self) -> None:
        if self._page:
            from extractor.pages.dom import parse

            self.root, self._page, self._done, self._long_strings = parse(self._page), None, set(), {}

    def _join_texts(self) -> None:
        if type(self.root) is HtmlElement:
            join_texts(self.root)

    def _use_xml_names(self) -> None:
        if type(self.root) is HtmlElement:
            use_xml_names(self.root)

    def _attach_declared(self) -> None:
        attach_declared(self.root, self._long_strings if type(self.root) is HtmlElement else None)

    def _attach_state(self) -> None:
        attach_state(self.root)

    def _set_long_strings(self) -> None:
        self.complete(list(self._long_strings))


class Query:
    """An XPath that takes an element of either tree."""

    def __init__(self, xpath: str, owner: str) -> None:
        self.xpath, self._owner = xpath, owner
        self.on_tree = compile_for_tree(xpath)
        start, rest = split_selector(xpath) if self.on_tree else (None, "")
        self.selector = None if rest else start  # finds the first node without looking at the rest of the tree
        self._start = start if xpath[:1] == "." else None
        self._rest = compile_for_tree(f".{rest}") if rest else None
        self.is_of_json = "json" in xpath
        is_needed: dict[Preparation, object] = {
            Tree._join_texts: "text()" in xpath or "node()" in xpath,
            Tree._use_xml_names: has_changed_name(xpath),
            Tree._attach_declared: needs_json(xpath),
            Tree._attach_state: needs_json(xpath) and "@from='ld+json'" not in xpath,
            Tree._set_long_strings: needs_json(xpath) and _ANY_TEST.search(_STRUCTURE_TEST.sub("", xpath)),
        }
        self.preparations = tuple(filter(is_needed.get, is_needed))
        if not self.on_tree:
            compile_xpath(xpath)  # names a mistake when the rules are loaded

    def find(self, context: Any) -> list[Any]:
        query = self.on_tree if self.on_tree and type(context) is HtmlElement else compile_xpath(self.xpath)
        if self._start and type(context) is HtmlElement:
            if not (starts := context.select(self._start)) or not self._rest:
                return starts
            if len(starts) == 1:  # what several lead to would have to be put in order
                query, context = self._rest, starts[0]
        try:
            found = query(context)
        except (etree.XPathError, ValueError, TypeError) as error:
            raise RulesError(f"the XPath of {self._owner} fails: {error}") from None
        return found if type(found) is list else [found]


@lru_cache(256)
def _query(xpath: str) -> Query:
    return Query(xpath, repr(xpath))


def needs_json(xpath: str) -> bool:
    return "/json" in xpath


def is_element(item: Any) -> bool:
    return type(item) is HtmlElement or isinstance(item, etree._Element)


def text_of(item: Any) -> str:
    """The text of whatever an XPath gives, on one line."""
    if type(item) is HtmlElement:
        return tree_text.line_text(item)
    if isinstance(item, str):
        return on_one_line(item)
    if isinstance(item, etree._Element):
        return line_text(item)
    is_nothing = item is False or item != item or isinstance(item, Node)  # NaN differs from itself
    return "" if is_nothing else str(item).removesuffix(".0")


def body_of(item: Any) -> str:
    """As `text_of`, with a line for each paragraph."""
    if type(item) is HtmlElement:
        return tree_text.block_text(item)
    if isinstance(item, str):
        return xml_safe(visible(item)).strip()
    return block_text(item) if isinstance(item, etree._Element) else text_of(item)

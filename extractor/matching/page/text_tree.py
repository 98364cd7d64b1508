"""A DOM as the matcher sees it: one text, and for each element its stretch of that text and what its markup says."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from extractor.domain.punctuation import width
from extractor.matching.page import markup_hints
from extractor.pages.page import Page
from extractor.pages.text import BLOCKS, UNSHOWN, Element, on_one_line

_MENU_ENTRY = 30  # characters, on average
_INPUTS, _HEADINGS = ("input", "select", "textarea"), ("h2", "h3", "h4", "h5")


class Node:
    """An element. Its text is `TextTree.text[start:end]`, made of the runs from `first_run` up to `end_run`."""

    __slots__ = (
        *("children", "element", "end", "end_run", "first_run", "hints", "index", "link", "parent"),
        *("declared", "declares", "position", "start", "step", "tag", "zones"),
    )

    def __init__(self, element: Element, parent: Node | None, first_run: int) -> None:
        self.element = element
        self.tag = str(element.tag)
        self.parent = parent
        self.children: list[Node] = []
        self.first_run = self.end_run = first_run
        self.start = self.end = 0
        self.hints = ""  # the words of its class, id and the like, in lower case
        self.step = self.tag  # its markup, as far as siblings of one kind share it
        self.index = 0  # among its siblings with the same step
        self.position = len(parent.children) if parent else 0  # among all its siblings
        self.zones: frozenset[str] = frozenset()  # facts that descendants inherit
        self.link: Node | None = parent.link if parent else None
        self.declared: str = parent.declared if parent else ""  # the path of declared data down to here
        self.declares = False  # whether it adds to that path

    def ancestors(self) -> Iterator[Node]:
        node = self.parent
        while node:
            yield node
            node = node.parent

    def descendants(self) -> Iterator[Node]:
        """Itself and all below it, in document order."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += node.children[::-1]

    def holds(self, other: Node) -> bool:
        return other is self or self in other.ancestors()


class TextNode(NamedTuple):
    """A text node that is not blank."""

    start: int
    end: int
    node: Node
    ordinal: int  # among its element's text nodes that are not blank
    icon: str  # the hints of the textless elements just before it


class TextTree:
    def __init__(self, page: Page, tree: Element) -> None:
        self.page = page
        self.tree = tree
        self.nodes: list[Node] = []
        self.runs: list[TextNode] = []
        self._pieces: list[str] = []
        self._length = 0
        self._gap = ""
        self._icon = ""
        self.root = self._walk(tree, None)
        self.body = next(child for child in self.root.children if child.tag == "body")
        self.text = "".join(self._pieces)  # a line for each block; plain text stays exactly as it is
        for node in self.nodes:
            self._settle_zones(node)

    def line(self, start: int, end: int) -> str:
        return self.text[start:end].replace("\n", " ")

    def run_at(self, offset: int) -> int:
        return max(0, bisect_right(self._run_starts, offset) - 1)

    @cached_property
    def _run_starts(self) -> list[int]:
        return [run.start for run in self.runs]

    def _walk(self, element: Element, parent: Node | None) -> Node:
        node = Node(element, parent, len(self.runs))
        self.nodes.append(node)
        attributes = dict(element.items())
        if attributes:
            node.hints, node.step, node.zones = markup_hints.markup_of(node.tag, attributes)
            if node.tag == "a" and "href" in attributes:
                node.link = node
            if (declared := markup_hints.declared_path(node.tag, attributes, node.declared)) is not None:
                node.declared, node.declares = declared, True
        is_block = node.tag in BLOCKS
        if is_block:
            self._gap = "\n"
        if node.tag not in UNSHOWN:
            ordinal = self._emit(element.text, node, 0) if element.text else 0
            seen: dict[str, int] = {}
            for child in element:
                below = self._walk(child, node)
                below.index = seen[below.step] = seen.get(below.step, -1) + 1
                node.children.append(below)
                if child.tail:
                    ordinal += self._emit(child.tail, node, ordinal)
        if is_block:
            self._gap = "\n"
        node.end_run = len(self.runs)
        if node.end_run > node.first_run:
            node.start, node.end = self.runs[node.first_run].start, self._length
        else:
            node.start = node.end = self._length
            if node.tag in ("i", "svg", "img", "span", "em", "div") or "icon" in node.tag:
                self._icon = (self._icon + " " + markup_hints.icon_words(element, node.hints))[-160:]
        return node

    def _emit(self, raw: str, node: Node, ordinal: int) -> int:
        """Add a text node, and tell how many runs that made."""
        if node.tag == "pre" and self.page.media == "text":
            text = raw
        elif node.tag in ("pre", "json") and "\n" in raw:
            text = "\n".join(filter(None, map(on_one_line, raw.split("\n"))))
        else:
            text = on_one_line(raw)
        if not self._gap and raw[0].isspace():
            self._gap = " "
        if not text:
            return 0
        gap = self._gap if self._length else ""
        self._pieces.append(gap + text)
        start = self._length + len(gap)
        self._length = start + len(text)
        self.runs.append(TextNode(start, self._length, node, ordinal, self._icon))
        self._gap = " " if raw[-1].isspace() else ""
        self._icon = markup_hints.words_of(text) if markup_hints.is_icon_name(text, node.hints) else ""
        if self._icon and (node.tag == "i" or "mat" in node.hints):
            node.zones |= {"ligature"}
        return 1

    def _width(self, node: Node) -> int:
        return width(self.text[node.start : node.end])

    def _settle_zones(self, node: Node) -> None:
        parent = node.parent
        if parent is None:
            return
        own = node.zones
        if (zone := markup_hints.ZONE_OF_TAG.get(node.tag)) and (zone != "control" or _is_control(node, parent)):
            own |= {zone}
        if node.hints:
            hinted = markup_hints.zones_of_hints(node.hints)
            if node.tag == "json" and node.children and markup_hints.names_other_records(node.hints):
                hinted |= {"related"}
            is_wordy = "navigation" in hinted and self._width(node) > _MENU_ENTRY * (node.end_run - node.first_run)
            own |= hinted - {"navigation"} if is_wordy else hinted
        # A class such as "has-menu" or "modal-open" on the page's wrapper says nothing of what is in it.
        if own and node.end - node.start > 0.6 * (self.body.end - self.body.start) and node.tag != "json":
            own &= {"head", "h1", "heading"}
        # The footer of a card is not the page's.
        if "footer" in own and parent.end - parent.start < 0.2 * (self.body.end - self.body.start):
            own -= {"footer"}
        inherited = parent.zones - {"head"} if node.tag == "json" else parent.zones
        node.zones = inherited | own if own else inherited


def _is_control(node: Node, parent: Node) -> bool:
    """Not so the heading of an accordion, nor a `label` that belongs to no input."""
    if node.tag == "label":
        return "for" in node.element.attrib or any(each.tag in _INPUTS for each in (*node.children, *parent.children))
    return "heading" not in parent.zones and not any(each.tag in _HEADINGS for each in node.children)

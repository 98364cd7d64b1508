"""A DOM as the matcher sees it: one text, and for each element its stretch of that text and what its markup says."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from extractor.pages.embedded import DECLARED
from extractor.pages.page import Page
from extractor.pages.text import BLOCKS, UNSHOWN, Element

NAMING_ATTRIBUTES = ("itemprop", "data-testid", "data-test", "data-qa", "data-cy", "data-automation-id", "key")
_NAMING = re.compile(r"class|id|name|property|itemprop|key|data-.*(?:test|qa|cy|automation|at|ui|role|field|name).*")
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|[^A-Za-z]+")
_NEIGHBOUR = re.compile(r"\b(?:with|without|has|no|below|after) \w+")  # "with-menu" is no menu
_OTHERS = re.compile(r"(?:other|more|latest|recent|featured) (?!detail|location)\w+s$")
_ICON_FONT, _LIGATURE = re.compile("icon|symbols"), re.compile("[a-z_]+")
_MENU_ENTRY = 30  # characters, on average
_DIGITS = re.compile(r"\d+")
_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.I)
_HIDING_CLASS = re.compile(r"(?:^|\s)(?:hidden|hide|d-none|is-hidden|invisible)(?:\s|$)")
_SHOWN_WHEN_WIDE = re.compile(r"\b(?:sm|md|lg|xl)[:-](?:block|flex|inline|grid|table)")
_READER_ONLY = re.compile(r"sr-only|screen-?reader|visually-?hidden|a11y-text|offscreen|assistive", re.I)
_LARGE_CLASS = re.compile(r"(?:^|\s)(?:text-\d?xl|h[1-3]|display-\d|fs-[1-3])(?:\s|$)")
_LARGE_STYLE = re.compile(
    r"font-size\s*:\s*(?:(?:1[89]|[2-6]\d)px|(?:1[4-9]|[23]\d)pt|(?:1\.[3-9]|2)[\d.]*r?em|(?:x+-)?large)"
)
_ZONE_OF_TAG = {
    **dict.fromkeys(("h2", "h3", "h4", "h5", "h6"), "heading"),
    **dict.fromkeys(("b", "strong", "th", "dt"), "bold"),
    **dict.fromkeys(("button", "label"), "control"),
    **{"h1": "h1", "nav": "navigation", "footer": "footer", "aside": "aside", "dialog": "dialog", "time": "time"},
    **{"big": "large", "noscript": "hidden", "head": "head"},
}
_ZONE_OF_ROLE = {
    **dict.fromkeys(("navigation", "menu", "menubar", "search", "listbox"), "navigation"),
    **{"contentinfo": "footer", "dialog": "dialog", "heading": "heading"},
}
_ZONE_OF_HINT = {
    "navigation": re.compile(r"\b(?:nav|navbar|navigation|menu|(?:bread ?)?crumbs?|pagination|facets?|dropdown)\b"),
    "footer": re.compile(r"\b(?:footer|foot|cookies?|consent)\b"),
    "dialog": re.compile(r"\b(?:modal|popup|dialog|tooltip)\b"),
    "related": re.compile(r"\b(?:similar|related|recommend\w*|suggest\w*|also viewed|see also)\b"),
}


class Node:
    """An element. Its text is `Document.text[start:end]`, made of the runs from `first_run` up to `end_run`."""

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
            _read_attributes(node, attributes)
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
                self._icon = (self._icon + " " + _icon_words(node))[-160:]
        return node

    def _emit(self, raw: str, node: Node, ordinal: int) -> int:
        """Add a text node, and tell how many runs that made."""
        if node.tag == "pre" and self.page.media == "text":
            text = raw
        elif node.tag in ("pre", "json") and "\n" in raw:
            text = "\n".join(filter(None, (" ".join(line.split()) for line in raw.split("\n"))))
        else:
            text = " ".join(raw.split())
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
        # An icon font may spell its icon out as text.
        self._icon = words_of(text) if _ICON_FONT.search(node.hints) and _LIGATURE.fullmatch(text) else ""
        if self._icon and (node.tag == "i" or "mat" in node.hints):
            node.zones |= {"ligature"}
        return 1

    def _settle_zones(self, node: Node) -> None:
        parent = node.parent
        if parent is None:
            return
        own = node.zones
        if zone := _ZONE_OF_TAG.get(node.tag):
            own |= {zone}
        if node.hints:
            hinted = _zones_of_hints(node.hints)
            hinted |= {"related"} if node.tag == "json" and node.children and _OTHERS.match(node.hints) else set()
            is_wordy = node.end - node.start > _MENU_ENTRY * (node.end_run - node.first_run)
            own |= hinted - {"navigation"} if is_wordy else hinted
        # A class such as "has-menu" or "modal-open" on the page's wrapper says nothing of what is in it.
        if own and node.end - node.start > 0.6 * (self.body.end - self.body.start) and node.tag != "json":
            own &= {"head", "h1", "heading"}
        # The footer of a card is not the page's.
        if "footer" in own and parent.end - parent.start < 0.2 * (self.body.end - self.body.start):
            own -= {"footer"}
        inherited = parent.zones - {"head"} if node.tag == "json" else parent.zones
        node.zones = inherited | own if own else inherited


def _read_attributes(node: Node, attributes: dict[str, str]) -> None:
    get = attributes.get
    node.hints = " ".join([words_of(value) for name, value in attributes.items() if _is_naming(name)])
    if "-" in node.tag:
        node.hints += " " + words_of(node.tag)
    classes = get("class", "")
    name = next((attributes[name] for name in NAMING_ATTRIBUTES if name in attributes), None)
    if node.tag == "meta":
        name = name or get("property") or get("name")
    node.step = _step(node.tag, name or classes)
    if node.tag == "a" and "href" in attributes:
        node.link = node
    zones = {_ZONE_OF_ROLE[role]} if (role := get("role", "")) in _ZONE_OF_ROLE else set()
    if "hidden" in attributes or _hides(classes) or ("style" in attributes and _HIDING_STYLE.search(get("style", ""))):
        zones.add("hidden")
    is_large = node.tag == "font" and get("size", "").strip() in ("4", "5", "6", "7", "+1", "+2", "+3")
    if is_large or _LARGE_CLASS.search(classes) or _LARGE_STYLE.search(get("style", "")):
        zones.add("large")
    if "from" in attributes and node.tag == "json":
        zones.add("declared" if get("from") == DECLARED else "state")
    node.zones = frozenset(zones)
    if node.tag in ("json", "meta", "link") or "itemprop" in attributes or "itemtype" in attributes:
        node.declared, node.declares = _declared_path(node, attributes), True


def _declared_path(node: Node, attributes: dict[str, str]) -> str:
    """`Offer.seller.name` for JSON-LD and microdata alike, and `meta.og:title` or `link.canonical` for the head."""
    get = attributes.get
    key = get("key") if node.tag == "json" else get("itemprop")
    kind = get("type") if node.tag == "json" else get("itemtype", "").rstrip("/").rpartition("/")[2]
    if kind and (not key or not node.declared or key in ("@graph", "item", "itemListElement", "mainEntity")):
        return kind
    if key:
        return f"{node.declared}.{key.strip()}"
    if node.tag == "json":
        return node.declared
    return f"{node.tag}.{get('property') or get('name') or get('rel') or ''}".lower()


def _icon_words(node: Node) -> str:
    element = node.element
    names = [node.hints]
    for each in element.iter("img", "svg", "use", "title", "span", "i"):
        names.append(words_of((each.text or "") if each.tag == "title" else ""))
        for name, value in each.items():
            if name.endswith(("alt", "href", "src", "icon", "label", "title")) and not value.startswith("data:"):
                names.append(words_of(value.rpartition("/")[2][:60]))
    return " ".join(names)


@lru_cache(16384)
def words_of(name: str) -> str:
    """`jobTitle__main` gives `job title main`."""
    return _WORD_BREAK.sub(" ", name[:300]).strip().lower()


@lru_cache(4096)
def _is_naming(attribute: str) -> bool:
    return bool(_NAMING.fullmatch(attribute))


@lru_cache(8192)
def _step(tag: str, names: str) -> str:
    first = names.split(None, 1)[:1]
    return f"{tag}.{_DIGITS.sub('', first[0]) if _numbered(first[0]) else first[0]}" if first else tag


def _numbered(name: str) -> bool:
    """`row-48213` is one kind of thing with its neighbours, where `col2` is not."""
    return bool(re.search(r"\d{3}", name)) or name.isdigit()


@lru_cache(8192)
def _hides(classes: str) -> bool:
    return bool(
        _READER_ONLY.search(classes) or (_HIDING_CLASS.search(classes) and not _SHOWN_WHEN_WIDE.search(classes))
    )


@lru_cache(8192)
def _zones_of_hints(hints: str) -> frozenset[str]:
    own = _NEIGHBOUR.sub("", hints)
    return frozenset(zone for zone, pattern in _ZONE_OF_HINT.items() if pattern.search(own))

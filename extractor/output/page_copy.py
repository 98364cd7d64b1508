"""A harmless copy of a scraped page, with its matches marked.

Every element becomes a `div` or `span` that keeps no attribute of the page's, so there is nothing that could run,
load, or close one of our own elements. xslt/view/inspect.css gives headings, lists and tables their look back.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from lxml import etree

from extractor.matching.path_table import Mention, PageMatch
from extractor.output.html import Html, tag
from extractor.output.markup import attributes, escape
from extractor.pages.text import BLOCKS, SHOWN_ATTRIBUTE, UNSHOWN, Element

_STYLED = BLOCKS | {"a", "b", "strong", "i", "em", "button", "del", "s", "small", "img", "meta", "link"}
_LONGEST_PHRASE = 600  # a longer match marks its whole element

TextPosition = tuple[Element, bool]  # an element's own first text, or with True the text that follows it


class PageCopy:
    """`data-m` holds the numbers of the mentions, counted through the page's instances in order.

    `data-n` is an element's number in the page's tree, by which the workbench names what was clicked.
    """

    def __init__(self, match: PageMatch, looks: Mapping[str, Mapping[str, str]]) -> None:
        self._match = match
        self._looks = looks  # the attributes that colour and label each field
        self._mentions = [mention for instance in match.instances for mention in instance.mentions]
        self._roots = {root for instance in match.instances for root in instance.row or [instance.root]}
        self._whole: dict[Element, list[int]] = defaultdict(list)
        self._parts: dict[TextPosition, list[tuple[int, int, int]]] = defaultdict(list)
        self._labelled: set[int] = set()
        self._numbers = {element: number for number, element in enumerate(match.tree.iter())}
        for number, mention in enumerate(self._mentions):
            self._place(number, mention)

    def html(self) -> Html:
        """The body, and after it those parts of the head that hold a match."""
        head, body = self._match.tree.find("head"), self._match.tree.find("body")
        holders = {holder for each in self._mentions for holder in (each.node, *each.node.iterancestors())}
        unseen = [self._copy(child) for child in (() if head is None else head) if child in holders]
        data = tag("div.data", tag("h3", "Data in the page's source"), unseen) if unseen else None
        return tag("div.copy", None if body is None else self._copy(body), data, tabindex=0)

    def _place(self, number: int, mention: Mention) -> None:
        is_phrase = len(mention.text) < _LONGEST_PHRASE and "\n" not in mention.text and not mention.siblings
        slots = list(_slots(mention.node))
        if mention.start is not None and mention.end is not None:
            span: tuple[int, int] | None = (mention.start, mention.end)
        elif is_phrase and not mention.source.startswith("@"):
            span = _find(mention.text, "".join(map(_text, slots)))
        else:
            span = None
        if span is None:
            for element in (mention.node, *mention.siblings):
                self._whole[element].append(number)
            return
        offset = 0
        for slot in slots:
            start, end = max(span[0] - offset, 0), min(span[1] - offset, len(_text(slot)))
            if start < end:
                self._parts[slot].append((start, end, number))
            offset += len(_text(slot))

    def _copy(self, top: Element) -> Html:
        pieces = []
        walk = etree.iterwalk(top, events=("start", "end"))
        for event, element in walk:
            name = self._name(element)
            if event == "end":
                pieces += [self._end_tag(name), "" if element is top else self._marked((element, True))]
                continue
            numbers = self._whole.get(element)
            own, marking = self._attributes(element), self._marking(numbers) if numbers else {}
            own |= marking | {"style": ";".join(filter(None, [marking.get("style"), own.get("style")])) or None}
            pieces.append(f"<{name}{attributes(own | {'data-n': self._numbers[element]})}>")
            if element.tag in UNSHOWN:
                walk.skip_subtree()
            else:
                pieces.append(self._text_at_start(element))
        return Html("".join(pieces))

    def _name(self, element: Element) -> str:
        return "div" if element.tag in BLOCKS else "span"

    def _end_tag(self, name: str) -> str:
        return "</div>\n" if name == "div" else "</span>"

    def _text_at_start(self, element: Element) -> str:
        shown = SHOWN_ATTRIBUTE.get(str(element.tag))
        return escape(element.get(shown, "")) if shown else self._marked((element, False))

    def _attributes(self, element: Element) -> dict[str, str | None]:
        get = element.get
        classes = [f"t-{element.tag!s}"] * (element.tag in _STYLED) + ["root"] * (element in self._roots)
        note = get("key") or get("property") or get("name") or get("rel") or get("itemprop")
        return {
            "class": " ".join(classes) or None,
            "data-href": get("href") if element.tag == "a" else None,
            "data-note": note if element.tag in ("json", "meta", "link") else None,
            "data-attribute": "" if element.tag in SHOWN_ATTRIBUTE else None,  # its text is not the page's
        }

    def _marked(self, slot: TextPosition) -> str:
        text = _text(slot)
        if slot not in self._parts:
            return escape(text)
        covering: dict[int, list[int]] = defaultdict(list)
        edges = sorted({0, len(text), *(edge for start, end, _ in self._parts[slot] for edge in (start, end))})
        position = {edge: index for index, edge in enumerate(edges)}
        for start, end, number in self._parts[slot]:
            for edge in edges[position[start] : position[end]]:
                covering[edge].append(number)
        pieces = []
        for start, end in pairwise(edges):
            piece, numbers = escape(text[start:end]), covering[start]
            is_marked = numbers and piece.strip()
            pieces.append(f"<mark{attributes(self._marking(numbers))}>{piece}</mark>" if is_marked else piece)
        return "".join(pieces)

    def _marking(self, numbers: Sequence[int]) -> dict[str, str | None]:
        looks = {number: self._looks[self._mentions[number].field] for number in numbers}
        label = ", ".join(look["label"] for number, look in looks.items() if number not in self._labelled)
        self._labelled.update(numbers)
        return {"data-m": " ".join(map(str, numbers)), "data-label": label or None, "style": looks[numbers[0]]["style"]}


def _slots(top: Element) -> Iterator[TextPosition]:
    """The shown texts within an element, in order."""
    walk = etree.iterwalk(top, events=("start", "end"))
    for event, element in walk:
        if event == "start" and element.tag in UNSHOWN:
            walk.skip_subtree()
        elif event == "start" or element is not top:
            yield element, event == "end"


def _text(slot: TextPosition) -> str:
    return (slot[0].tail if slot[1] else slot[0].text) or ""


def _find(wording: str, text: str) -> tuple[int, int] | None:
    """Where the wording stands, whatever the spacing; as whole words if it can."""
    letters = [found.start() for found in re.finditer(r"\S", text)]
    packed, wanted = "".join(text.split()), "".join(wording.split())
    spans = []
    at = packed.find(wanted) if wanted else -1
    while at >= 0:
        start, end = letters[at], letters[at + len(wanted) - 1] + 1
        if not (text[start - 1 : start].isalnum() or text[end : end + 1].isalnum()):
            return start, end
        spans.append((start, end))
        at = packed.find(wanted, at + 1)
    return spans[0] if spans else None

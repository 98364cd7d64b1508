"""Finds the label of a value: the text before it, the header of its column, or an attribute."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import islice

from extractor.domain.punctuation import ends_with_colon
from extractor.matching.candidates.candidate import Spans, chain_of, is_whole
from extractor.matching.page.text_tree import Node, TextTree

LONGEST_LABEL = 45
_LABEL_ATTRIBUTES = ("title", "aria-label", "data-label", "data-th", "data-title", "data-original-title")
_TERMS = ("dt", "th", "label")
_TERM_HINT = re.compile(r"\b(?:label|term|caption|key)$")
_MOST_COLUMNS = 14
_NO_HEADER = re.compile(r"\d|[:：].")
_LETTER = re.compile(r"\w")


def is_known_label(text: str, lists: Iterable[str], words_in: Callable[[str], dict[str, Spans]]) -> bool:
    """Whether the text is an entry of one of these lists. One that ends with a colon is a label, known or not."""
    return len(text) < LONGEST_LABEL and any(is_whole(text, words_in(text).get(name, [])) for name in lists)


class Labels:
    def __init__(self, document: TextTree, words: str, words_in: Callable[[str], dict[str, Spans]]) -> None:
        self._document = document
        self._labels = words
        self._words_in = words_in
        self._header_of: dict[Node, list[str]] = {}

    def of(self, chain: list[Node], first_run: int, is_own_text: bool) -> str:
        if chain[0].tag == "json":
            return ""
        for node in chain:
            for name in _LABEL_ATTRIBUTES:
                if (value := node.element.get(name)) and self.is_label(value):
                    return value
        for node in [chain[-1], *list(chain[-1].ancestors())[:2]]:
            if node.first_run == first_run and (header := self._column_header(node)):
                return header
        if not is_own_text and (caption := self._caption(chain[-1])):
            return caption
        for run in reversed(self._document.runs[max(0, first_run - 2) : first_run]):
            text = self._document.text[run.start : run.end]
            if _LETTER.search(text):
                if len(text) > LONGEST_LABEL or (text.islower() and len(text) < 4 and is_own_text):
                    return text[-LONGEST_LABEL:] if ends_with_colon(text) else ""
                is_other_link = run.node.link not in (None, chain[0].link) and len(text.split()) > 2
                return "" if is_other_link and not self.is_label(text) else text
        return ""

    def is_label(self, text: str) -> bool:
        return ends_with_colon(text) or self.is_known(text)

    def is_known(self, text: str) -> bool:
        return is_known_label(text, (self._labels,), self._words_in)

    def is_firm(self, label: str, first_run: int) -> bool:
        """Whether the markup or a colon makes it a label, and it is not just the text that happens to come before."""
        if not label or ends_with_colon(label):
            return bool(label)
        before = self._document.runs[first_run - 1]
        if self._document.text[before.start : before.end] != label:
            return self.is_label(label)
        chain, _ = chain_of(before.node)
        pair = chain[-1].parent
        is_pair = pair is not None and pair.first_run == first_run - 1 and pair.end - pair.start < 200
        is_named = self.is_label(label) or any(_TERM_HINT.search(node.hints) for node in chain)
        return any(node.tag in _TERMS for node in chain) or (is_pair and not before.node.link and is_named)

    def _caption(self, node: Node) -> str:
        """A known label under the value, where the two are all that their box holds."""
        box, runs = node.parent, self._document.runs
        if box is None or box.first_run != node.first_run or box.end_run != node.end_run + 1:
            return ""
        text = self._document.text[runs[node.end_run].start : box.end]
        is_own = not ends_with_colon(text) and not runs[node.end_run].node.link
        return (
            text
            if is_own and self.is_label(text) and not self.is_label(self._document.line(node.start, node.end))
            else ""
        )

    def _column_header(self, cell: Node) -> str:
        row = cell.parent
        if row is None or len(row.children) not in self._header_rows:
            return ""
        if row not in self._header_of:
            near = [
                header
                for header in self._header_rows[len(row.children)]
                if header.end <= row.start and _has_same_columns(header, row)
            ]
            is_header = row in self._header_rows[len(row.children)]
            cells = near[-1].children if near and not is_header else []
            self._header_of[row] = [self._document.line(each.start, each.end) for each in cells]
        return self._header_of[row][cell.position] if self._header_of[row] else ""

    @cached_property
    def _header_rows(self) -> dict[int, list[Node]]:
        """By their number of cells. A grid of any elements may have one, and a table's may stand in another table."""
        rows: dict[int, list[Node]] = {}
        for node in self._document.nodes:
            cells = node.children
            if 1 < len(cells) <= _MOST_COLUMNS and 0 < node.end - node.start < 30 * len(cells) and node.tag != "json":
                if node.zones & {"navigation", "footer"} or (node.tag != "tr" and len(cells) < 3):
                    continue
                texts = [self._document.line(each.start, each.end) for each in cells if each.end > each.start]
                is_marked = all(each.tag == "th" or each.end == each.start for each in cells) and len(texts) > 1
                if is_marked or sum(map(self.is_known, texts)) > max(1, len(texts) / 2) or self._heads(node, texts):
                    rows.setdefault(len(cells), []).append(node)
        return {count: found[:40] for count, found in rows.items()}

    def _heads(self, row: Node, texts: list[str]) -> bool:
        """Whether a table's row of like cells has a label or two, and cannot be read as pairs of label and value."""
        below = row.parent.children[row.position + 1 : row.position + 2] if row.tag == "tr" and row.parent else []
        known = [number for number, text in enumerate(texts) if below and self.is_known(text)]
        if not known or any(_NO_HEADER.search(text) for text in texts) or len(set(map(_make, row.children))) > 1:
            return False
        is_set_apart = _make(row.children[0]) not in map(_make, below[0].children)
        return is_set_apart or (len(texts) > 2 and any(number % 2 for number in known))


def _make(cell: Node) -> tuple[str, ...]:
    return tuple(node.step for node in cell.descendants() if node.end > node.start)


def _has_same_columns(header: Node, row: Node) -> bool:
    if row.tag == "tr" or header.tag == "tr":
        table = _table(header)
        is_alone = table is not None and (table.start, table.end) == (header.start, header.end)
        return row.tag == header.tag and (is_alone or _table(row) is table)
    return any(box.start <= row.start < box.end for box in islice(header.ancestors(), 2)) and all(
        one.tag == other.tag for one, other in zip(header.children, row.children, strict=True)
    )


def _table(node: Node) -> Node | None:
    return node.parent.parent if node.tag == "tr" and node.parent else None

"""Finds the label of a value: the text before it, the header of its column, or an attribute."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable

from extractor.domain.punctuation import ends_with_colon
from extractor.matching.candidates.candidate import Spans, chain_of, is_whole
from extractor.matching.page.text_tree import Node, TextTree

LONGEST_LABEL = 45
_LABEL_ATTRIBUTES = ("title", "aria-label", "data-label", "data-th", "data-title", "data-original-title")
_TERMS = ("dt", "th", "label")
_LETTER = re.compile(r"\w")


def is_known_label(text: str, lists: Iterable[str], words_in: Callable[[str], dict[str, Spans]]) -> bool:
    """Whether the text is an entry of one of these lists. One that ends with a colon is a label, known or not."""
    return len(text) < LONGEST_LABEL and any(is_whole(text, words_in(text).get(name, [])) for name in lists)


class Labels:
    def __init__(self, document: TextTree, words: str, words_in: Callable[[str], dict[str, Spans]]) -> None:
        self._document = document
        self._labels = words
        self._words_in = words_in
        self._headers: dict[Node, list[str]] = {}

    def of(self, chain: list[Node], first_run: int, is_own_text: bool) -> str:
        if chain[0].tag == "json":
            return ""
        for node in chain:
            for name in _LABEL_ATTRIBUTES:
                if (value := node.element.get(name)) and self.is_label(value):
                    return value
        for node in [chain[-1], *list(chain[-1].ancestors())[:2]]:
            if node.tag == "td" and node.first_run == first_run and (header := self._column_header(node)):
                return header
        if not is_own_text and (caption := self._caption(chain[-1])):
            return caption
        for run in reversed(self._document.runs[max(0, first_run - 2) : first_run]):
            text = self._document.text[run.start : run.end]
            if _LETTER.search(text):
                if len(text) > LONGEST_LABEL or (text.islower() and len(text) < 4 and is_own_text):
                    return text[-LONGEST_LABEL:] if ends_with_colon(text) else ""
                return text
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
        return any(node.tag in _TERMS for node in chain) or (is_pair and not before.node.link and self.is_label(label))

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
        table = next((node for node in cell.ancestors() if node.tag == "table"), None)
        if row is None or table is None:
            return ""
        if table not in self._headers:
            cells = next((node.children for node in table.descendants() if node.tag == "tr"), [])
            texts = [self._document.line(each.start, each.end) for each in cells]
            headed = all(each.tag == "th" for each in cells) or sum(map(self.is_label, texts)) > max(1, len(texts) / 2)
            self._headers[table] = texts if headed else []
        headers = self._headers[table]
        return headers[row.children.index(cell)] if len(headers) == len(row.children) else ""

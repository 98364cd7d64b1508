"""A page's lines, and which of them read as a record's running text."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import NamedTuple

from extractor.domain.punctuation import FIRM_SEPARATOR, SENTENCE_ENDS, before_colon, ends_with_colon, width
from extractor.matching.page.analysis import PageAnalysis
from extractor.matching.page.text_tree import Node, TextNode

NOT_PROSE = frozenset({"navigation", "footer", "related", "dialog", "control"})
SENTENCE = 60  # characters
_LIST_ITEM, _LONG_ITEM, _HEADING, _FINE_PRINT = 12, 35, 60, 420
_STRESS = ("b", "strong", "em", "i", "u", "a", "mark")
BULLET = re.compile(r"[-•*·–✓✔・●■◆◇○※▪]|\d\d?[.)、] ?\D")
_MOST_LINES, _LEAST_BREAKS, _BROKEN_TEXT = 300, 3, 200


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    start: int
    node: Node
    linked: int  # characters inside links
    prose: int = 0  # its length, if it reads as prose
    phrases: int = 0
    is_section: bool = False
    is_furniture: bool = False  # the site's own: a menu, a button, fine print
    is_particular: bool = False  # a known label, or its value

    @property
    def end(self) -> int:
        return self.start + len(self.text)


class Totals(NamedTuple):
    prose: int
    sections: int
    phrases: int


class Prose:
    def __init__(self, analysis: PageAnalysis) -> None:
        self._analysis = analysis
        self._document = document = analysis.document
        texts = document.text[document.body.start : document.body.end].split("\n")
        self._starts = list(accumulate((len(text) + 1 for text in texts), initial=document.body.start))
        self._typed = sorted(
            candidate.start for candidate in analysis.candidates if candidate.types and candidate.in_text
        )
        self.lines: list[Line] = []
        for text, start in zip(texts, self._starts, strict=False) if document.runs else ():
            self.lines.append(self._line(text, start))
        self._prose_before = list(accumulate((line.prose for line in self.lines), initial=0))
        self.totals = totals_of(self.lines)

    @cached_property
    def main_start(self) -> int | None:
        """Where the prose begins in earnest: the first prose line with a fair part of the rest close behind it."""
        before, total = self._prose_before, self._prose_before[-1]
        for number, line in enumerate(self.lines):
            if line.prose and before[min(number + 8, len(self.lines))] - before[number] > min(400, total / 3):
                return self._starts[number]
        return None

    def first_start(self, start: int, end: int) -> int:
        """Where a stretch's first section or line of prose begins."""
        numbers = range(*self.numbers(start, end))
        return next((self._starts[n] for n in numbers if self.lines[n].prose or self.lines[n].is_section), start)

    def count_in(self, text: str, purpose: str) -> int:
        """How many different section headings or typical phrases a body holds."""
        lines = text.split("\n")[:_MOST_LINES]
        if purpose == "sections":
            return len({line for line in lines if self._is_section(line)})
        return sum(self._analysis.has_words(line[:400], "prose") for line in lines)

    def numbers(self, start: int, end: int) -> tuple[int, int]:
        return bisect_right(self._starts, start) - 1, min(bisect_left(self._starts, end), len(self.lines))

    def between(self, start: int, end: int) -> list[Line]:
        return self.lines[slice(*self.numbers(start, end))]

    def amount(self, start: int, end: int) -> int:
        first, last = self.numbers(start, end)
        return self._prose_before[last] - self._prose_before[first] if end > start else 0

    def _line(self, text: str, start: int) -> Line:
        document, analysis = self._document, self._analysis
        runs = document.runs[document.run_at(start) : document.run_at(start + len(text)) + 1]
        node = max(runs, key=lambda run: run.end - run.start).node
        linked = sum(run.end - run.start for run in runs if run.node.link)
        if _unfolds(node) and self._is_section(text):
            return Line(text, start, node, 0, is_section=True)
        if node.zones & NOT_PROSE or linked > len(text) / 2:
            return Line(text, start, node, linked, is_furniture=bool(node.zones & NOT_PROSE) or "@" not in text)
        is_section = self._is_section(text)
        is_typed = bisect_left(self._typed, start) < bisect_left(self._typed, start + len(text))
        if not is_section and self._is_particular(text):
            return Line(text, start, node, linked, is_particular=True)
        if not self._reads_as_prose(text, node, is_typed) or _is_row_of_values(text, runs):
            return Line(text, start, node, linked, is_section=is_section)
        if len(text) < _FINE_PRINT and ("©" in text or analysis.has_words(text[:400], "fine_print")):
            return Line(text, start, node, linked, is_furniture=True)
        prose = width(text) // 4 if node.zones & {"hidden", "aside"} else width(text)
        is_typical = analysis.has_words(text[:400], "prose") or analysis.has_words(text[:400], "typical")
        return Line(text, start, node, linked, prose, int(is_typical), is_section)

    def _reads_as_prose(self, text: str, node: Node, is_typed: bool) -> bool:
        """A short line does where it goes on from prose or a section's heading, as a list of particulars does not."""
        length = width(text)
        if length < _LIST_ITEM or "h1" in node.zones:
            return False
        if len(node.children) > _LEAST_BREAKS and before_colon(text) == text and _is_broken_text(node):
            return True
        listed = "li" in (node.tag, node.parent and node.parent.tag) or bool(BULLET.match(text))
        for before in self.lines[-1:-3:-1]:
            if before.prose or before.is_section or (ends_with_colon(before.text) and " " in before.text):
                return listed or length >= SENTENCE or (before.node is node and before_colon(text) == text)
        if length < 2 * SENTENCE and not text.endswith(SENTENCE_ENDS) and is_typed:
            return False
        is_headed = bool(self.lines and self.lines[-1].node.zones & {"heading", "bold"})
        return length >= (_LONG_ITEM if listed and is_headed else SENTENCE)

    def _is_particular(self, text: str) -> bool:
        """Whether it is a label, or a short value that stands after one."""
        if width(text) >= 2 * SENTENCE:
            return False
        if self._is_label(before_colon(text)):
            return True
        return bool(self.lines) and self.lines[-1].is_particular and self._is_label(self.lines[-1].text)

    def _is_label(self, text: str) -> bool:
        return self._analysis.labels.is_known(text) and not self._analysis.is_mostly_words(text, "body_labels")

    def _is_section(self, text: str) -> bool:
        heading = before_colon(text)
        return len(heading) < _HEADING and self._analysis.is_mostly_words(heading, "sections", 0.45)


def _is_row_of_values(text: str, runs: list[TextNode]) -> bool:
    """Whether a line is long only because short values stand side by side."""
    if len(text) > _FINE_PRINT / 2 or text[0] == "•":
        return False
    is_pieced = len({run.node for run in runs if run.node.tag not in _STRESS}) > 2
    return len(FIRM_SEPARATOR.findall(text)) > 1 or (is_pieced and all(run.end - run.start < 45 for run in runs))


@lru_cache(8)
def _is_broken_text(node: Node) -> bool:
    """Whether it holds a long text of its own in short lines, as one that was typed into a form does."""
    own = node.end - node.start - sum(child.end - child.start for child in node.children)
    return own > _BROKEN_TEXT and sum(child.tag == "br" for child in node.children) > _LEAST_BREAKS


def _unfolds(node: Node) -> bool:
    """Whether it is the button or the link by which an accordion shows a section."""
    is_switch = "control" in node.zones or (node.link is not None and node.link.element.get("href", "")[:1] == "#")
    return is_switch and not node.zones & (NOT_PROSE - {"control"} | {"menu"})


@lru_cache(4)
def prose_of(analysis: PageAnalysis) -> Prose:
    return Prose(analysis)


def totals_of(lines: Iterable[Line]) -> Totals:
    """A line that is repeated, as for phones, counts once."""
    distinct = {line.text: line for line in sorted(lines, key=lambda line: line.prose)}.values()
    return Totals(sum(d.prose for d in distinct), sum(d.is_section for d in distinct), sum(d.phrases for d in distinct))

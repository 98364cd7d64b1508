"""The parts of a record's page that tell of something beside it: its owner, a contact, a form, reviews."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from extractor.matching.page.analysis import PageAnalysis
from extractor.matching.page.prose import Line, Prose, prose_of
from extractor.matching.page.text_tree import Node

_LONGEST_HEADING = 60  # characters
_MOST = 0.6  # of the page's prose; a box with more is the body, whatever it opens with


class Sides:
    """Lines by their numbers. An author may write of such things too, but only the site puts them in boxes."""

    def __init__(self, analysis: PageAnalysis, prose: Prose) -> None:
        self._analysis, self._prose = analysis, prose
        self.boxed: set[int] = set()
        self.headed: set[int] = set()  # from such a heading to the next of another kind
        for box in self._named_boxes():
            self.boxed.update(range(*prose.numbers(box.start, box.end)))
        until = 0
        for number, line in enumerate(prose.lines):
            if self._is_heading(line):
                holder = next((each for each in (line.node, *line.node.ancestors()) if each.end > line.end), line.node)
                if holder.start == line.start and self._is_minor(holder):
                    self.boxed.update(range(*prose.numbers(holder.start, holder.end)))
                until = holder.end
            elif line.is_section:
                until = 0
            if line.start < until:
                self.headed.add(number)
        self.headed -= self.boxed

    def holds(self, start: int, end: int, boxed_only: bool) -> bool:
        numbers = range(*self._prose.numbers(start, end))
        return all(n in self.boxed or (n in self.headed and not boxed_only) for n in numbers)

    def _named_boxes(self) -> Iterator[Node]:
        waiting = list(self._analysis.document.body.children) if "side_markup" in self._analysis.words else []
        while waiting:
            node = waiting.pop()
            if not self._prose.amount(node.start, node.end):
                continue
            is_named = node.tag == "form" or self._analysis.has_words(node.hints[:200], "side_markup")
            if is_named and self._is_minor(node):
                yield node
            else:
                waiting += node.children

    def _is_minor(self, box: Node) -> bool:
        """Whether it is neither the body nor holds any of the body's own sections."""
        lines = self._prose.between(box.start, box.end)
        headings = [line.text for line in lines if line.is_section and not self._is_heading(line)]
        is_own = len(headings) > 1 or any(self._analysis.is_mostly_words(text, "body_labels") for text in headings)
        return not is_own and self._prose.amount(box.start, box.end) < _MOST * self._prose.totals.prose

    def _is_heading(self, line: Line) -> bool:
        """By its words, or by a lead-in and the owner's name: "About Acme"."""
        analysis, text = self._analysis, line.text
        if len(text) > _LONGEST_HEADING or line.linked:
            return False
        if analysis.is_mostly_words(text, "sides", 0.7):
            return True
        leads = analysis.observer.words_in(text).get(analysis.words.get("side_leads", ""), ())
        is_led = any(not start and not text[end:].lstrip()[:1].islower() for start, end in leads)
        return is_led and not line.is_section and bool(line.node.zones & {"heading", "bold"})


@lru_cache(4)
def sides_of(analysis: PageAnalysis) -> Sides:
    return Sides(analysis, prose_of(analysis))

"""A candidate: a place on a page where a value could stand, with what is known of it."""

from __future__ import annotations

import re
from dataclasses import dataclass

from extractor.matching.page.text_tree import Node
from extractor.records.compare import squash as squash

Spans = list[tuple[int, int]]
LONGEST_VALUE = 250
RANGE_GAP = 9  # characters between the two ends of a range
_LETTER = re.compile(r"\w")


@dataclass(slots=True, eq=False)
class Candidate:
    node: Node
    text: str
    start: int  # in the document's text; an attribute has its element's stretch
    end: int
    facts: frozenset[str] = frozenset()
    source: str = ""  # the XPath step from the node to the text: "@title", "text()[2]", or "" for the element
    cut: str = ""  # which part of the source's text, to tell like parts apart
    label: str = ""  # the text before it, or its column's header
    after: str = ""  # the rest of its source's text
    beside: str = ""  # the neighbouring part, where only a dash or a comma lies between
    declared: str = ""  # its path in the page's declared data
    hints: str = ""
    outer_hints: str = ""
    icon: str = ""
    types: tuple[str, ...] = ()  # the strict types of which the text is one wording
    siblings: tuple[Node, ...] = ()  # further nodes that a body runs over
    bounds: tuple[int, int] | None = None  # of a body that is only what stands between the children at these positions
    degrees: dict[str, float] | None = None
    seen: int = 0  # the tests that it passes, as bits

    @property
    def in_text(self) -> bool:
        return not self.source.startswith("@")

    @property
    def is_text(self) -> bool:
        """Whether it can be a plain text value. A wording that was picked out by its type cannot."""
        return "span" not in self.facts and "parts" not in self.facts

    def overlaps(self, other: Candidate) -> bool:
        if self.in_text and other.in_text:
            return self.start < other.end and other.start < self.end
        return self.node is other.node and self.source == other.source


def is_whole(text: str, spans: Spans) -> bool:
    """Whether one of the spans is all of the text, apart from punctuation."""
    return any(not _LETTER.search(text, 0, start) and not _LETTER.search(text, end) for start, end in spans)


def chain_of(node: Node) -> tuple[list[Node], str]:
    """The node and those of its ancestors that hold no other text, and the hints of the next two above them."""
    chain = [node]
    while (parent := chain[-1].parent) and (parent.first_run, parent.end_run) == (node.first_run, node.end_run):
        chain.append(parent)
    if parent is None:
        return chain, ""
    return chain, f"{parent.hints} | {parent.parent.hints if parent.parent else ''}"

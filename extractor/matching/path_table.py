"""The path table: what matched on a page, where, and why."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field

from extractor.domain.model import RecordClass
from extractor.matching.reading import Kind, Reading, Verdict
from extractor.matching.records import RecordMaker, distinct
from extractor.pages.page import Page
from extractor.pages.text import Element


@dataclass(slots=True)
class Mention:
    field: str
    text: str
    probability: float
    node: Element
    source: str = ""  # the XPath step from the node to the text: "@title", "text()[2]", or "" for the element
    evidence: list[tuple[str, float]] = field(default_factory=list)  # each with what it adds to the log odds
    siblings: tuple[Element, ...] = ()  # further nodes that the text runs over
    start: int | None = None  # offsets, in plain text only
    end: int | None = None

    @property
    def xpath(self) -> str:
        step = self.source.replace("text()", "text()[normalize-space()]")
        return self.node.getroottree().getpath(self.node) + (f"/{step}" if step else "")


@dataclass(slots=True)
class Instance:
    """One record's mentions."""

    record_class: RecordClass
    mentions: list[Mention]
    row: tuple[Element, ...] = ()  # on a listing, the siblings that it runs over

    @property
    def root(self) -> Element:
        """The minimal subtree: the row, or the lowest common ancestor of the mentions that are shown."""
        if self.row:
            return self.row[0]
        lines = [[*reversed(list(each.node.iterancestors())), each.node] for each in self.mentions]
        shown = [line for line in lines if len(line) > 1 and line[1].tag == "body"] or lines
        return [level[0] for level in zip(*shown, strict=False) if len(set(level)) == 1][-1]

    @property
    def wordings(self) -> dict[str, str]:
        return {mention.field: mention.text for mention in reversed(self.mentions)}


@dataclass(slots=True)
class PageMatch:
    page: Page
    tree: Element
    verdict: Verdict
    kind: Kind | None = None
    instances: list[Instance] = field(default_factory=list)
    reason: str = ""
    probability: float = 0.0  # that the page is of this kind

    def reading(self, fields: Collection[str] | None = None) -> Reading:
        records = []
        for record_class in dict.fromkeys(instance.record_class for instance in self.instances):
            rows = [instance.wordings for instance in self.instances if instance.record_class is record_class]
            maker = RecordMaker(self.page, self.tree, record_class, fields)
            records += [maker.make(row, self.kind == "detail") for row in distinct(rows, record_class)]
        return Reading(self.page.source, self.verdict, records, self.kind, self.reason)

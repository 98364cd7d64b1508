"""The path table: what matched on a page, where, and why."""

from __future__ import annotations

import dataclasses
from collections.abc import Collection
from dataclasses import dataclass

from extractor.domain.model import RecordClass
from extractor.pages.page import Page
from extractor.pages.text import Element
from extractor.records.result import Kind, Reading, Verdict
from extractor.records.typed import RecordMaker, Several, distinct


@dataclass(slots=True)
class Mention:
    field: str
    text: str
    probability: float
    node: Element
    source: str = ""  # the XPath step from the node to the text: "@title", "text()[2]", or "" for the element
    evidence: list[tuple[str, float]] = dataclasses.field(
        default_factory=list
    )  # each with what it adds to the log odds
    siblings: tuple[Element, ...] = ()  # further nodes that the text runs over
    start: int | None = None  # offsets, in plain text only
    end: int | None = None
    entity: int | None = None  # in the lattice, the same for all mentions of one thing
    bounds: tuple[int, int] | None = None  # the text is what stands between the node's children at these positions
    restatements: tuple[Mention, ...] = ()  # other places that say the same, and that a rule may prefer
    paraphrase: Mention | None = None  # a place that gives the value in other words, for a rule to fall back on
    upper: Mention | None = None  # the upper end of a range whose ends stand apart
    label: str = ""  # where the value is not whole without it, as a sum is without "Hourly rate"
    is_example: bool = False  # a person gave it, or another in its place

    @property
    def wording(self) -> str:
        """The whole value."""
        text = f"{self.text} – {self.upper.text}" if self.upper else self.text
        return f"{self.label} {text}" if self.label else text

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
    others: tuple[Element, ...] = ()  # on a page of its own, where other records are listed

    @property
    def root(self) -> Element:
        """The minimal subtree: the row, or the lowest common ancestor of the mentions that are shown."""
        if self.row:
            return self.row[0]
        lines = [[*reversed(list(each.node.iterancestors())), each.node] for each in self.mentions]
        shown = [line for line in lines if len(line) > 1 and line[1].tag == "body"] or lines
        common: list[Element] = [level[0] for level in zip(*shown, strict=False) if len(set(level)) == 1]
        return common[-1]

    @property
    def wordings(self) -> dict[str, str]:
        """Of several mentions of one thing, the fullest that is about as sure as any speaks for all."""
        things: dict[str, dict[int | None, Mention]] = {}
        for mention in self.mentions:
            known = things.setdefault(mention.field, {})
            if (other := known.get(mention.entity)) is None or _worth(mention) > _worth(other):
                known[mention.entity] = mention
        return {name: Several.of([each.wording for each in known.values()]) for name, known in things.items()}


def _worth(mention: Mention) -> tuple[bool, int, float]:
    return mention.probability > 0.7, len(mention.text.split()), mention.probability


@dataclass(slots=True)
class PageMatch:
    page: Page
    tree: Element
    verdict: Verdict
    kind: Kind | None = None
    instances: list[Instance] = dataclasses.field(default_factory=list)
    reason: str = ""
    probability: float = 0.0  # that the page is of this kind
    by_lattice: bool = False
    ranked: list[tuple[float, list[Instance]]] = dataclasses.field(
        default_factory=list
    )  # the n best readings, if asked for

    def reading(self, fields: Collection[str] | None = None) -> Reading:
        records = []
        for record_class in dict.fromkeys(instance.record_class for instance in self.instances):
            instances = [instance for instance in self.instances if instance.record_class is record_class]
            if self.by_lattice:
                rows = [instance.wordings for instance in _saying_more(instances)]
            else:
                rows = distinct([instance.wordings for instance in instances], record_class)
            maker = RecordMaker(self.page, self.tree, record_class, fields)
            records += maker.make_all(rows, self.kind == "detail")
        return Reading(self.page.source, self.verdict, records, self.kind, self.reason)


def _saying_more(instances: list[Instance]) -> list[Instance]:
    """Without those that only repeat a part of another, as a footer does."""
    things = [{mention.entity for mention in instance.mentions} for instance in instances]
    holders: dict[int | None, list[int]] = {}
    kept = set()
    for number in sorted(range(len(things)), key=lambda number: -len(things[number])):
        rarest = min((holders.get(entity, []) for entity in things[number]), key=len)
        if not any(things[number] <= things[other] for other in rarest[:50]):
            kept.add(number)
            for entity in things[number]:
                holders.setdefault(entity, []).append(number)
    return [instance for number, instance in enumerate(instances) if number in kept]

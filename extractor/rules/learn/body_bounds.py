"""Proposes the step that takes a stretch of an element's content: by what bounds it, or by what it leaves out."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple

from lxml import etree

from extractor.pages.text import UNSHOWN, Element, line_text
from extractor.rules.learn.costs import BARE
from extractor.rules.learn.step_costs import Step, StepNamer
from extractor.rules.xpath import compile_xpath, literal

_NORMALIZED = etree.XPath("normalize-space()", smart_strings=False)
_IN_PROSE = frozenset({"p", "ul", "ol", "li", "br", "b", "strong", "em", "i", "u", "a", "span", "font", "h3", "h4"})
_TELLING_TAGS = {"form": 1.0, "button": 1.2, "input": 1.5, "h1": 0.8, "dl": 1.5, "hr": 2.0, "table": 2.2, "img": 2.4}
_MOST_MARKERS = 5  # children on each side that are tried as a bound
_SLACK = 0.19  # of the text, by which a bound may be off
_PER_SLACK = 15.0
_OPTIONAL = 0.8
_MOST_ALIKE = 5  # a bound that is counted further would not last
_POSITIONAL = 7.0


class Part(NamedTuple):
    step: str
    cost: float
    start: str = ""  # stands for the child that it starts after


class Stretches:
    def __init__(self, namer: StepNamer, is_fixed: Callable[[str], bool]) -> None:
        """`is_fixed` tells the texts that belong to the template, such as labels and buttons."""
        self._namer = namer
        self._is_fixed = is_fixed

    def between(self, parent: Element, after: int, before: int, length: int) -> Iterator[Part]:
        """For what stands between the children at two positions."""
        children = list(parent)
        texts = [parent.text, *(child.tail for child in children)]
        nodes = "node()" if any(text and text.strip() for text in texts[after + 1 : before + 1]) else "*"
        starts = self._starts(parent, children[: after + 1], nodes, length)
        ends = self._ends(parent, children[before:], length)
        for start, (end, cost) in product(starts, ends):
            yield Part(start.step + end, 0.6 + start.cost + cost, start.start)
        if nodes == "*":
            yield from self.without(children[: after + 1] + children[before:])
        placed = f"*[{after + 1}]/following-sibling::" * (after >= 0)
        yield Part(placed + nodes + (ends[0][0] if ends else ""), _POSITIONAL)
        if nodes == "*":
            yield Part(f"*[position() > {after + 1}][position() <= last() - {len(children) - before}]", _POSITIONAL + 1)

    def without(self, children: Sequence[Element]) -> Iterator[Part]:
        """For all children but these."""
        shown = [child for child in children if line_text(child) and child.tag not in UNSHOWN]
        names = dict(min(self._names(child), key=lambda step: step[1]) for child in shown[:20])
        if 0 < len(names) < 5:
            excluded = " or ".join(f"self::{step}" for step in names)
            yield Part(f"*[not({excluded})]", 0.6 + 0.3 * len(names) + max(names.values()))

    def _starts(self, parent: Element, leading: Sequence[Element], nodes: str, length: int) -> list[Part]:
        options = []
        for marker, slack in _within_slack(leading[::-1], length):
            if marker is None:
                options.append(Part(nodes, slack))
                continue
            # Every record has its heading, and only some have any one of their particulars.
            slack += _OPTIONAL * (next(marker.iter("h1", "h2", "hr"), None) is None)
            own = []
            for step, cost in self._names(marker):
                alike = compile_xpath(step)(parent)
                if 0 < (place := alike.index(marker) + 1 if marker in alike else 0) <= _MOST_ALIKE:
                    more = 0.0 if len(alike) == 1 else 0.6 if place == 1 else 1.5 + 0.3 * place
                    xpath = f"{step}[{place}]/following-sibling::{nodes}"
                    own.append(Part(xpath, slack + cost + more, f"child {parent.index(marker)}"))
            options += sorted(own, key=lambda option: option.cost)[:2]
        return sorted(options, key=lambda option: option.cost)[:6]

    def _ends(self, parent: Element, trailing: Sequence[Element], length: int) -> list[Step]:
        options = []
        for marker, slack in _within_slack(trailing, length):
            if marker is None:
                options.append(("", slack))
                continue
            for step, cost in self._names(marker):
                alike = compile_xpath(step)(parent)
                if alike[:1] == [marker]:  # without the marker, the text runs to the end
                    options.append((f"[not(self::{step} or preceding-sibling::{step})]", slack + cost))
                elif marker in alike[-_MOST_ALIKE:]:
                    later = len(alike) - alike.index(marker)
                    test = f"[following-sibling::{step}{f'[{later}]' * (later > 1)}]"
                    options.append((test, slack + cost + (0.6 if later == 1 else 1.5 + 0.3 * later)))
        return sorted(options, key=lambda option: option[1])[:4]

    def _names(self, child: Element) -> Iterator[Step]:
        """Steps for a child that bounds the text: by its own markup, by something in it, or by its fixed words."""
        tag = str(child.tag)
        for inner in islice(child.iter(), 12):
            for step, cost in self._namer.steps(inner)[:3]:
                if step == inner.tag:
                    cost = _TELLING_TAGS.get(step, BARE + 2 if step in _IN_PROSE else cost)
                if inner is child:
                    yield step, cost / 2 if cost < BARE else cost - 1.2
                elif cost < BARE:
                    yield f"{tag}[.//{step}]", cost / 2 + 0.5
            own = " ".join(re.split(r"[ \t\r\n]+", inner.text or "")).strip(" ")
            words = own.partition(":")[0] + ":" * (":" in own)
            if 2 < len(words) < 45 and self._is_fixed(words) and _NORMALIZED(child).startswith(words):
                yield f"{tag}[starts-with(normalize-space(), {literal(words)})]", 1.0


def _within_slack(outside: Sequence[Element], length: int) -> Iterator[tuple[Element | None, float]]:
    """The children beside a stretch, nearest first and then None for the edge, with the cost of those passed over."""
    passed, tried = 0, 0
    for child in outside:
        if child.tag not in UNSHOWN and child.tag != "br":
            yield child, _PER_SLACK * passed / length
            tried += 1
        passed += len(line_text(child)) * (child.tag not in UNSHOWN) + len((child.tail or "").strip())
        if passed > _SLACK * length or tried == _MOST_MARKERS or next(child.iter("h1"), None) is not None:
            return
    yield None, _PER_SLACK * passed / length

"""Candidates for a record's running text, each with degrees that tell how much of the page's prose it holds."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate

from extractor.matching.document import Node
from extractor.matching.spots import Spot, chain_of
from extractor.matching.survey import Survey

_NOT_PROSE = frozenset({"navigation", "footer", "related", "dialog", "control"})
_SENTENCE, _LIST_ITEM, _HEADING, _SHORT = 60, 15, 60, 200  # characters
_IDEOGRAPH = re.compile(r"[\u4e00-\u9fff]")
_MOST_CANDIDATES = 60


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    prose: int  # its length, if it reads as prose
    linked: int  # characters inside links
    is_section: bool
    phrases: int
    zones: frozenset[str]


class Prose:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._document = document = survey.document
        texts = document.text[document.body.start : document.body.end].split("\n")
        self._starts = list(accumulate((len(text) + 1 for text in texts), initial=document.body.start))
        self.lines = [
            self._line(text, start) for text, start in zip(texts, self._starts, strict=False) if document.runs
        ]
        self._prose_before = list(accumulate((line.prose for line in self.lines), initial=0))
        self._totals = _totals(self.lines)

    def candidates(self, name: Spot | None, declared_length: int) -> list[Spot]:
        spots = [self._spot(nodes, name) for nodes in self._blocks(name)] + self.in_data
        for spot in spots:
            assert spot.degrees is not None
            length = len(spot.text)
            if declared_length and "declared" not in spot.facts:
                spot.degrees["declared_length"] = (min(length, declared_length) / max(length, declared_length)) ** 3
            if length < _SHORT:
                spot.facts |= {"short"}
        return spots

    @cached_property
    def main_start(self) -> int | None:
        """Where the prose begins in earnest: the first prose line with a fair part of the rest close behind it."""
        before, total = self._prose_before, self._prose_before[-1]
        for number, line in enumerate(self.lines):
            if line.prose and before[min(number + 8, len(self.lines))] - before[number] > min(400, total / 3):
                return self._starts[number]
        return None

    def count_in(self, text: str, purpose: str) -> int:
        """How many different section headings or typical phrases a body holds."""
        lines = text.split("\n")[:300]
        if purpose == "sections":
            return len({line for line in lines if self._is_section(line)})
        return sum(map(self._phrases, lines))

    def _line(self, text: str, start: int) -> Line:
        document = self._document
        runs = document.runs[document.run_at(start) : document.run_at(start + len(text)) + 1]
        node = max(runs, key=lambda run: run.end - run.start).node
        linked = sum(run.end - run.start for run in runs if run.node.link)
        if node.zones & _NOT_PROSE or linked > len(text) / 2:
            return Line(text, 0, linked, False, 0, node.zones)
        length = len(text) if text.isascii() else len(text) + 2 * len(_IDEOGRAPH.findall(text))
        listed = "li" in (node.tag, node.parent and node.parent.tag) or text[:1] in "-•*·–"
        prose = len(text) if length >= (_LIST_ITEM if listed else _SENTENCE) else 0
        prose = prose // 4 if node.zones & {"hidden", "aside"} else prose
        return Line(text, prose, linked, self._is_section(text), self._phrases(text) if prose else 0, node.zones)

    def _is_section(self, text: str) -> bool:
        heading = text.partition(":")[0].partition("：")[0]
        return len(heading) < _HEADING and self._survey.is_mostly_words(heading, "sections", 0.45)

    def _phrases(self, text: str) -> int:
        return int(self._survey.has_words(text[:400], "prose"))

    def _range(self, start: int, end: int) -> tuple[int, int]:
        return bisect_right(self._starts, start) - 1, min(bisect_left(self._starts, end), len(self.lines))

    def _prose_of(self, node: Node) -> int:
        first, last = self._range(node.start, node.end)
        return self._prose_before[last] - self._prose_before[first] if node.end > node.start else 0

    def _blocks(self, name: Spot | None) -> list[list[Node]]:
        least = max(1, self._totals[0] // 25)
        nodes, waiting = [], [self._document.body]
        while waiting:
            node = waiting.pop()
            below = [child for child in node.children if child.end - child.start >= 40]
            waiting += [child for child in below if self._prose_of(child) >= least or "descr" in child.hints]
            wraps = any((child.start, child.end) == (node.start, node.end) for child in below)
            if not wraps and node.end > node.start and node.tag not in ("li", "a", "b", "strong", "em"):
                nodes.append(node)
        nodes = sorted(nodes, key=lambda node: -self._prose_of(node))[:_MOST_CANDIDATES]
        runs = {(*run,): None for node in nodes[:12] for run in self._sibling_runs(node, name) if len(run) > 1}
        return [[node] for node in sorted(nodes, key=lambda node: node.start)] + list(map(list, runs))

    def _sibling_runs(self, node: Node, name: Spot | None) -> Iterator[list[Node]]:
        """Where the body has no element of its own: the children that read as prose, or those of one make."""
        children = [child for child in node.children if child.end > child.start]
        if sum(child.end_run - child.first_run for child in children) < node.end_run - node.first_run:
            return  # text between the children would be lost
        named = name is not None and node.start <= name.start < node.end
        later = [child for child in children if not named or (name and child.start >= name.end)]
        wordy = [child for child in later if self._prose_of(child) > 0.4 * (child.end - child.start)]
        if not wordy:
            return
        run = [
            child
            for child in later
            if wordy[0].position <= child.position <= wordy[-1].position or self._heads(child, wordy[0])
        ]
        if sum(child.end - child.start for child in run) < 0.9 * (node.end - node.start) or named:
            yield run
        make = max(wordy, key=self._prose_of).step
        alike = [child for child in later if child.step == make]
        if "." in make and len(alike) < len(children):
            yield alike

    def _heads(self, node: Node, following: Node) -> bool:
        return node.end_run == following.first_run and self._is_section(self._document.text[node.start : node.end])

    def _spot(self, nodes: list[Node], name: Spot | None) -> Spot:
        node, start, end = nodes[0], nodes[0].start, nodes[-1].end
        first, last = self._range(start, end)
        lines = [line for each in nodes for line in self.lines[slice(*self._range(each.start, each.end))]]
        length = sum(each.end - each.start for each in nodes)
        (prose, sections, phrases), (all_prose, all_sections, all_phrases) = _totals(lines), self._totals
        headings = sum(len(line.text) for line in lines if line.is_section and not line.prose)
        degrees = {
            "prose_share": prose / max(1, all_prose),
            "prose_purity": min(1, (prose + headings) / length),
            "section_share": sections / max(1, all_sections),
            "phrase_share": phrases / max(1, all_phrases),
            "link_share": min(1, 3 * sum(line.linked for line in lines) / length),
        }
        facts = {f"holds_{zone}" for line in lines for zone in line.zones & (_NOT_PROSE | {"aside"})}
        if len(nodes) > 1:
            facts.add("siblings")
        if any(self._prose_of(child) > 0.93 * prose for child in (nodes if len(nodes) > 1 else node.children)):
            facts.add("loose")
        if name and "head" not in name.facts and name.node.tag != "json":
            facts |= {"before_name"} if end <= name.start else {"holds_name"} if start <= name.start else set()
        around = self.lines[max(0, first - 1) : first] + self.lines[last : last + 2]
        if any(line.prose > _SENTENCE for line in around) or any(line.is_section for line in around[1:]):
            facts.add("continued")
        chain, outer = chain_of(node) if len({each.step for each in nodes}) == 1 else ([], "")
        hints = " | ".join(each.hints for each in chain)
        zones = node.zones if len(nodes) == 1 or not node.parent else node.parent.zones
        declared = next((each.declared for each in chain if each.declares), "")
        text = "\n".join(self._document.text[each.start : each.end] for each in nodes)
        return Spot(
            node,
            text,
            start,
            end,
            zones | facts,
            declared=declared,
            hints=hints,
            outer_hints=outer,
            degrees=degrees,
            siblings=(*nodes[1:],),
        )

    @cached_property
    def in_data(self) -> list[Spot]:
        """Long strings in the page's JSON, measured against the visible prose or the longest of them."""
        document = self._document
        leaves = [n for n in document.nodes if n.tag == "json" and not n.children and n.end - n.start > 100]
        leaves = [node for node in leaves if " " in document.text[node.start : node.end] or not node.hints.isascii()]
        most = max([self._totals[0], *(node.end - node.start for node in leaves)])
        spots = []
        for node in sorted(leaves, key=lambda node: node.start - node.end)[:12]:
            text = document.text[node.start : node.end]
            degrees = {
                "prose_share": len(text) / most,
                "prose_purity": 0.9 if text.count("{") < 3 else 0.0,
                "section_share": min(1, self.count_in(text, "sections") / max(1, self._totals[1])),
                "phrase_share": min(1, self.count_in(text, "prose") / max(1, self._totals[2])),
            }
            spots.append(
                Spot(
                    node,
                    text,
                    node.start,
                    node.end,
                    node.zones,
                    declared=node.declared,
                    hints=node.hints,
                    degrees=degrees,
                )
            )
        return spots


@lru_cache(4)
def prose_of(survey: Survey) -> Prose:
    return Prose(survey)


def _totals(lines: list[Line]) -> tuple[int, int, int]:
    """Prose, section headings and typical phrases. A line that is repeated, as for phones, counts once."""
    distinct = {line.text: line for line in sorted(lines, key=lambda line: line.prose)}.values()
    return sum(d.prose for d in distinct), sum(d.is_section for d in distinct), sum(d.phrases for d in distinct)

"""Proposes XPaths from a record's subtree to one of its mentions."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import filterfalse, islice, product

from lxml import etree

from extractor.domain.separators import FIRM_SEPARATORS
from extractor.matching.path_table import Mention
from extractor.pages.embedded import DECLARED
from extractor.pages.text import Element, line_text
from extractor.rules.learn.body_bounds import Part, Stretches
from extractor.rules.learn.costs import BARE, COST
from extractor.rules.learn.cuts import TEXT, source_text
from extractor.rules.learn.step_costs import Step, StepNamer, icon_steps
from extractor.rules.xpath import compile_xpath, literal

_NORMALIZED = etree.XPath("normalize-space()", smart_strings=False)
_HEADING = etree.XPath("normalize-space(//h1)", smart_strings=False)
_XML_SPACES = re.compile(r"[ \t\r\n]+")
_NO_LABEL = re.compile(r"[:：]\W*\w|\d|.{50}")
_MOST_ANCESTORS = 6
_MOST_WAYS = 12
_MOST_STEPS_BACK = 4
_WORDING = "wording"  # all labels change together, with the page's language


@dataclass(frozen=True, slots=True)
class Proposal:
    xpath: str
    cost: float
    basis: frozenset[str]  # what it relies on; two paths are independent if they share none of it
    is_wrapper: bool = False  # it leads to an element around the mention's, with the same text
    joins: bool = False  # the value runs over all that it finds


class Proposer:
    def __init__(self, namer: StepNamer, telling: Callable[[str], object] | None, is_label: Callable[[str], bool]):
        self._namer = namer
        self._telling = telling
        self._is_label = is_label
        self._stretches = Stretches(namer, is_label)

    def paths(self, mention: Mention, context: Element, row: tuple[Element, ...], head: str) -> Iterator[Proposal]:
        """`row` has the siblings that the record runs over, and `head` is the step that names the first of them."""
        line = [mention.node, *mention.node.iterancestors()]
        if context in line:
            yield from self._within(mention, line[: line.index(context)], ".")
        elif (
            follower := next((each for each in islice(context.itersiblings(), 20) if each in line), None)
        ) is not None and row:
            # The search stops at the next row, so that a row never takes its neighbour's field.
            inside = line[: line.index(follower)]
            for (start, cost, basis), below in product(
                self._to_follower(follower, context, head), list(self._within(mention, inside, "."))
            ):
                yield Proposal(start + below.xpath[1:], cost / 2 + below.cost, below.basis | {basis})
        elif not row:
            yield from self._within(mention, line[:-1], "")
        else:
            yield from self._outside_row(mention, line, context)

    def _outside_row(self, mention: Mention, line: list[Element], row: Element) -> Iterator[Proposal]:
        """For what a group of rows shares, such as the heading above them."""
        for depth in range(_same_text_depth(mention, line) + 1):
            for (step, cost), (ending, more) in product(self._steps(line[depth]), list(_endings(mention, depth))):
                yield Proposal(f"preceding::{step}[1]{ending}", cost + more + 1, frozenset({step}))
        holder = next(each for each in row.iterancestors() if each in line)
        inside = list(self._within(mention, line[: line.index(holder)], "."))
        for (step, cost), below in product(self._steps(holder)[:3], inside):
            yield Proposal(f"ancestor::{step}[1]{below.xpath[1:]}", cost / 2 + below.cost, below.basis | {step})

    def _to_follower(self, follower: Element, context: Element, head: str) -> Iterator[tuple[str, float, str]]:
        for step, cost in self._steps(follower):
            yield f"following-sibling::*[self::{head} or self::{step}][1]/self::{step}[not(self::{head})]", cost, step
        distance = list(islice(context.itersiblings(), 20)).index(follower) + 1
        yield "/".join([f"following-sibling::*[1][not(self::{head})]"] * distance), COST["position"], "position"

    def paths_to_part(self, mention: Mention, context: Element) -> Iterator[Proposal]:
        """For a text that runs over only some of an element's content."""
        parent = mention.node if mention.bounds else mention.node.getparent()
        assert parent is not None
        if mention.bounds:
            tests = list(self._stretches.between(parent, *mention.bounds, len(mention.text)))
            taken = [child for child in parent[mention.bounds[0] + 1 : mention.bounds[1]] if line_text(child)]
        else:
            taken = [mention.node, *mention.siblings]
            tests = list(self._stretches.without(list(filterfalse(set(taken).__contains__, parent))))
        tests += [Part(step, cost + 0.2) for child in taken[:1] for step, cost in self._steps(child) if cost != BARE]
        ways = [
            each for each in self.paths(Mention(mention.field, "", 0, parent), context, (), "*") if not each.is_wrapper
        ]
        ways.sort(key=lambda each: each.cost)
        for above in islice((each for each in ways if compile_xpath(each.xpath)(context) == [parent]), _MOST_WAYS):
            for test, cost, marker in tests:
                basis = frozenset({marker}) if marker else above.basis | {test} - {"*", "node()"}
                yield Proposal(f"{above.xpath}/{test}", above.cost + cost, basis, joins=True)

    def _steps(self, element: Element) -> list[Step]:
        return self._namer.steps(element, self._telling)

    def _within(self, mention: Mention, line: list[Element], start: str) -> Iterator[Proposal]:
        """`line` leads from the mention's node up to just below where the path starts."""
        if line and line[-1].tag == "head":
            if line[0].tag == "json":
                yield from _into_json(line[:-1])
                return
            start, line = "/html/head", line[:-1]
        for xpath, cost, basis, depth in self._to_element(mention, line, start):
            for ending, more in _endings(mention, depth):
                yield Proposal(xpath + ending, cost + more, frozenset(basis), depth > 0)
        yield from self._to_text_after_marker(mention, start)

    def _to_element(
        self, mention: Mention, line: list[Element], start: str
    ) -> Iterator[tuple[str, float, set[str], int]]:
        """Paths to the node, or to an ancestor `depth` levels up that has the same text."""
        if not line:
            yield start, 0.5, set(), 0
            return
        same = _same_text_depth(mention, line)
        yield start + _by_position(line), COST["position"] + BARE + COST["level"] * len(line), {"position"}, 0
        yield start + _by_tag(line), BARE + COST["tags alone"] + COST["level"] * len(line), {"tags"}, 0
        ends = [(step, cost, depth) for depth in range(same + 1) for step, cost in self._steps(line[depth])]
        down = "/" if start == "/html/head" else "//"
        for step, cost, depth in ends:
            yield f"{start}{down}{step}", cost, {step}, depth
        named = [
            (h, steps) for h in range(1, len(line)) if (steps := [s for s in self._steps(line[h]) if s[1] != BARE])
        ]
        for height, steps in named[:_MOST_ANCESTORS]:
            for anchor, anchor_cost in steps[:3]:
                above, far = f"{start}//{anchor}", COST["anchor's height"] * height
                for step, cost, depth in ends:
                    if depth < height:
                        slash = "/" if height - depth == 1 else "//"
                        dearer = max(cost, anchor_cost) if cost != BARE else anchor_cost + COST["bare below anchor"]
                        yield f"{above}{slash}{step}", dearer + COST["anchor"] + far, {anchor, step}, depth
                for depth in {0, min(same, height - 1)}:
                    below = line[depth:height]
                    yield above + _by_tag(below), anchor_cost + COST["tags below anchor"] + far, {anchor}, depth
                    yield above + _by_position(below), anchor_cost + COST["position"] + far, {anchor, "position"}, depth
                    last = _by_position(below, from_end=True)
                    yield (
                        above + last,
                        anchor_cost
                        + COST["position"]
                        + far
                        + (-0.1 if "[3]" <= _by_position(below)[-3:] <= "[9]" else 0.2),
                        {anchor, "position"},
                        depth,
                    )
        for height in range(min(len(line), same + 3) if start != "/html/head" else 0):
            depth = min(same, height)
            for marker, cost in self._markers(line[height].getprevious(), line[height]):
                after = f"{start}//{marker}/following-sibling::*[1]"
                yield (
                    after + _by_tag(line[depth:height]),
                    cost + (1.8 if "normalize-space()=" not in marker else 0.4) * (height - depth),
                    _basis(marker),
                    depth,
                )
                if height > depth:
                    yield after + _by_position(line[depth:height]), cost + COST["position"], _basis(marker), depth
        yield from self._from_further_back(line[: same + 1], start)
        if opening := _opening_label(mention, self._is_label):
            for step, _ in self._steps(line[0])[:2]:
                cost = COST["label in the text"]
                yield f"{start}//{step}[contains(text(), {literal(opening)})]", cost, {_WORDING}, 0
                yield f"{start}//{step}[contains(., {literal(opening)})]", cost + 0.6, {_WORDING}, 0

    def _from_further_back(self, line: list[Element], start: str) -> Iterator[tuple[str, float, set[str], int]]:
        """From a label that a colon or spacer follows, and from its icon, which is the same in each language."""
        for depth, element in enumerate(line):
            has_label = False
            for count, before in enumerate(islice(element.itersiblings(preceding=True), _MOST_STEPS_BACK), 1):
                text, onward = _NORMALIZED(before), "/following-sibling::*[1]" * count
                if has_label:
                    for step, cost in icon_steps(before, self._namer, self._telling) if not text else ():
                        yield f"{start}//{step}{onward}", cost + COST["icon"], {step}, depth
                    break
                if any(map(str.isalnum, text)):
                    if not (has_label := self._is_label(text)):
                        break
                    if count > 1:
                        yield (
                            f"{start}//{before.tag!s}[normalize-space()={literal(text)}]{onward}",
                            COST["label"] + 0.2,
                            {_WORDING},
                            depth,
                        )

    def _markers(self, before: Element | None, element: Element | None) -> Iterator[Step]:
        """Steps for what stands just before a value and marks it: a label, an icon, or a well-named neighbour."""
        if before is not None and before.tag == "br":
            before = before.getprevious()
        if element is not None and (loose := _text_before(element)) and self._is_label(loose):
            yield f"text()[normalize-space()={literal(_XML_SPACES.sub(' ', loose))}]", COST["loose label"]
        if before is None:
            return
        text = _NORMALIZED(before)
        if not line_text(before):
            is_beside = element is None or len(line_text(element)) < 80
            described = (value for each in islice(before.iter(), 3) for value in each.values())
            is_logo = any("logo" in value.lower() for value in described)  # which only some records have
            more = COST["icon"] if is_beside and not is_logo else 3
            yield from ((step, cost + more) for step, cost in icon_steps(before, self._namer, self._telling))
        elif (is_label := self._is_label(text)) or not (_NO_LABEL.search(text) or self._namer.echoes_value(text)):
            yield f"{before.tag!s}[normalize-space()={literal(text)}]", COST["label"] if is_label else 9.0
        # A neighbour of the value's own make marks nothing but a position.
        if element is None or (before.tag, before.get("class")) != (element.tag, element.get("class")):
            yield from ((step, cost + COST["neighbour"]) for step, cost in self._namer.steps(before)[:2] if cost < BARE)

    def _to_text_after_marker(self, mention: Mention, start: str) -> Iterator[Proposal]:
        """For a bare text node that follows a label or an icon in the same element."""
        if mention.source.startswith("@") or mention.siblings:
            return
        for child in mention.node:
            if child.tail and mention.text in " ".join(child.tail.split()):
                for marker, cost in self._markers(child, None):
                    xpath = f"{start}//{marker}/following-sibling::{TEXT}[1]"
                    yield Proposal(xpath, cost + 0.2, frozenset(_basis(marker)))
                return


def _basis(marker: str) -> set[str]:
    return {_WORDING if "normalize-space()=" in marker else marker}


def _endings(mention: Mention, depth: int) -> Iterator[Step]:
    if mention.siblings:
        return
    if not mention.source:
        yield "", COST["wrapper"] * depth
    elif not depth and mention.source.startswith("@"):
        yield f"/{mention.source}", 0.0
    elif not depth:
        yield "/text()", COST["own text"]
        yield (
            "/" + mention.source.replace("text()", TEXT),
            COST["counted text"] * (1 if mention.source.endswith(("[1]", "[2]")) else 2),
        )
        yield f"/{TEXT}[last()]", COST["counted text"] + 0.1


def _same_text_depth(mention: Mention, line: list[Element]) -> int:
    if mention.source:
        return 0
    length = len(line_text(line[0]))
    return next(
        (d for d in range(min(len(line), 5) - 1) if len(line_text(line[d + 1])) != length), min(len(line), 5) - 1
    )


def _opening_label(mention: Mention, is_label: Callable[[str], bool]) -> str | None:
    """The words just before the value in its own text, such as "Salary:"."""
    if mention.source.startswith("@") or not 0 < len(mention.text) < 200:
        return None
    before, found, _ = source_text(mention).partition(mention.text)
    words = re.split(f"[.{FIRM_SEPARATORS}] ", before)[-1].split()
    return next((label for n in (4, 3, 2, 1) if found and words and is_label(label := " ".join(words[-n:]))), None)


def _text_before(element: Element) -> str:
    previous, parent = element.getprevious(), element.getparent()
    text = previous.tail if previous is not None else parent.text if parent is not None else ""
    return (text or "").strip(" \t\r\n")


def _by_tag(line: list[Element]) -> str:
    return "".join(f"/{element.tag!s}" for element in reversed(line))


def _by_position(line: list[Element], from_end: bool = False) -> str:
    steps = []
    for element in reversed(line):
        earlier = len(list(element.itersiblings(str(element.tag), preceding=True)))
        later = len(list(element.itersiblings(str(element.tag))))
        place = "" if not earlier + later else "[last()]" if from_end and not later else f"[{earlier + 1}]"
        steps.append(f"/{element.tag!s}{place}")
    return "".join(steps)


def json_paths(line: list[Element]) -> Iterator[Step]:
    """From the top of the page to a JSON value: by its keys, from the nearest typed object or from any level."""
    steps = [
        f"json[@key={literal(each.get('key', ''))}]" if not re.search(r"\d{3}", each.get("key", "")) else "json"
        for each in line
    ]
    declared = line[-1].get("from") == DECLARED
    top = f"/html/head/json[@from={literal(line[-1].get('from', ''))}]"
    for height, element in enumerate(line):
        below = "".join(f"/{step}" for step in reversed(steps[:height]))
        typed = f"[@type={literal(element.get('type', ''))}]" if element.get("type") else ""
        if element is line[-1]:
            yield top + typed + below, 0.1 if declared else 0.2
        elif declared and typed:
            yield f"{top}//json{typed}{below}", 0.0 if element.get("key") == "@graph" else 1.2
        elif not declared and height:
            yield f"{top}//{steps[height]}{typed}{below}", 0.2 * abs(height - 2)


def record_paths(record: Element) -> list[str]:
    """XPaths of a declared record: as the only one, and as the one of several that is named as the page's heading."""
    line = [record, *record.iterancestors("json")]
    xpath = min(json_paths(line), key=lambda step: step[1])[0]
    return [xpath, *(xpath + test for test in _heading_tests(record))]


def _heading_tests(record: Element) -> Iterator[str]:
    for name in record:
        if name.text and name.text == _HEADING(record):
            yield f"[json[@key={literal(name.get('key', ''))}]=normalize-space(//h1)]"


def _into_json(line: list[Element]) -> Iterator[Proposal]:
    is_declared, basis = line[-1].get("from") == DECLARED, frozenset({"json"})
    for xpath, cost in json_paths(line):
        cost += COST["declared data" if is_declared else "script data"]
        yield Proposal(xpath, cost, basis)
        for number in () if is_declared else range(2, 6):
            yield Proposal(f"({xpath})[{number}]", cost + COST["position"] + 2, basis)
        # The order of several declared records is not to be trusted.
        for holder in (each for each in line if each.get("type")):
            typed = f"[@type={literal(holder.get('type', ''))}]"
            for test in _heading_tests(holder):
                yield Proposal(xpath.replace(typed, typed + test, 1), cost + 2, basis)

"""Candidates for a record's running text, each with degrees that tell how much of the page's prose it holds."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache

from extractor.matching.candidates.body_ranges import Stretch, stretches_of
from extractor.matching.candidates.candidate import Spot, chain_of
from extractor.matching.page.analysis import Survey
from extractor.matching.page.labels import LONGEST_LABEL
from extractor.matching.page.prose import NOT_PROSE, SENTENCE, Line, prose_of, totals_of
from extractor.matching.page.side_boxes import sides_of
from extractor.matching.page.text_tree import Node

_SHORT = 200  # characters
_FOREIGN = NOT_PROSE | {"aside", "menu"}
_EDGE = 3  # a third of the text counts in full
_MOST_CANDIDATES, _MOST_DIVIDED, _MOST_STRINGS = 60, 8, 12


def candidates(survey: Survey, name: Spot | None, declared_length: int) -> list[Spot]:
    nodes = _wordy_elements(survey)
    spots = [_spot(survey, [node], name) for node in sorted(nodes, key=lambda node: node.start)]
    known = {(spot.start, spot.end, len(spot.text)) for spot in spots}
    for spot in (spot for node in nodes[:_MOST_DIVIDED] for spot in _parts_of(survey, node, name)):
        if (extent := (spot.start, spot.end, len(spot.text))) not in known:
            known.add(extent)
            spots.append(spot)
    spots += strings_in_data(survey)
    for spot in spots:
        assert spot.degrees is not None
        length = len(spot.text)
        if declared_length and "declared" not in spot.facts:
            spot.degrees["declared_length"] = (min(length, declared_length) / max(length, declared_length)) ** 3
        if length < _SHORT:
            spot.facts |= {"short"}
    return spots


@lru_cache(4)
def strings_in_data(survey: Survey) -> list[Spot]:
    """Long strings in the page's JSON, measured against the visible prose or the longest of them."""
    document, prose = survey.document, prose_of(survey)
    leaves = [n for n in document.nodes if n.tag == "json" and not n.children and n.end - n.start > 100]
    leaves = [node for node in leaves if " " in document.text[node.start : node.end] or not node.hints.isascii()]
    most = max([prose.totals.prose, *(node.end - node.start for node in leaves)])
    aside, spots = prose.totals.prose - _core_totals(survey)[0], []
    for node in sorted(leaves, key=lambda node: node.start - node.end)[:_MOST_STRINGS]:
        text = document.text[node.start : node.end]
        spot = Spot(node, text, node.start, node.end, node.zones, declared=node.declared, hints=node.hints)
        spot.outer_hints = node.parent.hints if node.parent else ""
        spot.degrees = {
            "prose_share": len(text) / most,
            "core_share": min(1, len(text) / (most - aside if most == prose.totals.prose else most)),
            "prose_purity": 0.9 if text.count("{") < 3 else 0.0,
            "section_share": min(1, prose.count_in(text, "sections") / max(1, prose.totals.sections)),
            "core_sections": min(1, prose.count_in(text, "sections") / _core_totals(survey)[1]),
            "phrase_share": min(1, prose.count_in(text, "prose") / max(1, prose.totals.phrases)),
        }
        spots.append(spot)
    return spots


def _wordy_elements(survey: Survey) -> list[Node]:
    """The wordiest first."""
    prose = prose_of(survey)
    least = max(1, prose.totals.prose // 25)
    nodes, waiting = [], [survey.document.body]
    while waiting:
        node = waiting.pop()
        below = [child for child in node.children if child.end - child.start >= 40]
        waiting += [child for child in below if prose.amount(child.start, child.end) >= least or "descr" in child.hints]
        wraps = any((child.start, child.end) == (node.start, node.end) for child in below)
        if not wraps and node.end > node.start and node.tag not in ("li", "a", "b", "strong", "em"):
            nodes.append(node)
    return sorted(nodes, key=lambda node: -prose.amount(node.start, node.end))[:_MOST_CANDIDATES]


def _parts_of(survey: Survey, node: Node, name: Spot | None) -> Iterator[Spot]:
    """Stretches of the element's content, and its children of the wordiest make."""
    prose = prose_of(survey)
    is_named = name is not None and node.start <= name.start < node.end
    for stretch in sorted(set(stretches_of(node, survey.document, prose, sides_of(survey), name))):
        if is_named or stretch.end - stretch.start < 0.9 * (node.end - node.start):
            taken = [child for child in node.children[stretch.after + 1 : stretch.before] if child.end > child.start]
            if len(taken) != 1 or (taken[0].start, taken[0].end) != stretch[:2]:
                yield _spot(survey, taken, name, (node, stretch))
    later = [c for c in node.children if c.end > c.start and not (name and is_named and c.start < name.end)]
    make = max(later, key=lambda child: prose.amount(child.start, child.end)).step if later else ""
    alike = [child for child in later if child.step == make]
    if "." in make and 1 < len(alike) < sum(child.end > child.start for child in node.children):
        yield _spot(survey, alike, name)


def _spot(survey: Survey, nodes: list[Node], name: Spot | None, within: tuple[Node, Stretch] | None = None) -> Spot:
    prose = prose_of(survey)
    extents = [within[1][:2]] if within else [(each.start, each.end) for each in nodes]
    node, start, end = within[0] if within else nodes[0], extents[0][0], extents[-1][1]
    text = "\n".join(survey.document.text[slice(*extent)] for extent in extents)
    lines = [line for extent in extents for line in prose.between(*extent)]
    is_run = within is not None or len(nodes) > 1
    facts = {f"holds_{zone}" for line in lines if not line.is_section for zone in line.node.zones & _FOREIGN}
    facts |= {"siblings"} if is_run else set()
    amount = totals_of(lines).prose
    if any(prose.amount(each.start, each.end) > 0.93 * amount for each in (nodes if is_run else node.children)):
        facts.add("loose")
    if name and "head" not in name.facts and name.node.tag != "json":
        facts |= {"before_name"} if end <= name.start else {"holds_name"} if start <= name.start else set()
    first, last = prose.numbers(start, end)
    facts |= _edges(prose.lines[max(0, first - 1) : first], lines, prose.lines[last : last + 2])
    chain, outer = chain_of(nodes[0]) if len({each.step for each in nodes}) == 1 else ([], "")
    spot = Spot(node, text, start, end, (node.parent.zones if nodes[1:] and not within and node.parent else node.zones))
    spot.facts |= facts
    spot.declared = next((each.declared for each in chain if each.declares), "")
    spot.hints, spot.outer_hints = " | ".join(each.hints for each in chain), outer
    spot.degrees = _degrees(survey, lines, len(text)) | _side_degrees(survey, extents, len(text))
    spot.label = next((line.text for line in prose.lines[max(0, first - 1) : first + 1] if _is_label(survey, line)), "")
    if within:
        spot.bounds = within[1].after, within[1].before
    else:
        spot.siblings = (*nodes[1:],)
    return spot


def _edges(before: list[Line], lines: list[Line], after: list[Line]) -> set[str]:
    facts = set()
    if any(line.prose > SENTENCE for line in before + after) or any(line.is_section for line in after):
        facts.add("continued")
    if any(line.prose > SENTENCE for line in before):
        facts.add("follows_prose")
    if lines and (lines[0].prose or lines[0].is_section):
        facts.add("starts_well")
    if lines and lines[-1].prose:
        facts.add("ends_well")
    return facts


def _degrees(survey: Survey, lines: list[Line], length: int) -> dict[str, float]:
    own, all_ = totals_of(lines), prose_of(survey).totals
    headings = sum(len(line.text) for line in lines if line.is_section and not line.prose)
    return {
        "prose_share": own.prose / max(1, all_.prose),
        "prose_purity": min(1, (own.prose + headings) / length),
        "section_share": own.sections / max(1, all_.sections),
        "phrase_share": own.phrases / max(1, all_.phrases),
        "link_share": min(1, 3 * sum(line.linked for line in lines) / length),
        "furniture": min(1, 4 * sum(len(line.text) + 10 for line in lines if line.is_furniture) / length),
    }


def _side_degrees(survey: Survey, extents: list[tuple[int, int]], length: int) -> dict[str, float]:
    """How much of the page's prose on the record itself it holds, and what else it has at its edges."""
    prose, sides = prose_of(survey), sides_of(survey)
    lines = {n: prose.lines[n] for extent in extents for n in range(*prose.numbers(*extent))}
    core = [n for n, line in lines.items() if n not in sides.boxed and (line.prose or line.is_section)]
    told = [n for n in core if n not in sides.headed]
    first, last = (core[0], core[-1]) if core else (len(prose.lines), -1)

    def share(numbers: Iterable[int]) -> float:
        return min(1, _EDGE * sum(len(lines[n].text) for n in numbers) / length)

    return {
        "core_share": totals_of(lines[n] for n in core).prose / _core_totals(survey)[0],
        "core_sections": min(1, totals_of(lines[n] for n in told).sections / _core_totals(survey)[1]),
        "leading_boxes": share(n for n in lines if n < first and n in sides.boxed),
        "trailing_boxes": share(n for n in lines if n > last and n in sides.boxed),
        "trailing_sides": share(n for n in lines if n > max(told, default=-1) and n in sides.headed),
        "leading_bits": share(n for n in lines if n < first and n not in sides.boxed),
        "particulars": share(n for n, line in lines.items() if line.is_particular),
    }


@lru_cache(4)
def _core_totals(survey: Survey) -> tuple[int, int]:
    """The page's prose and its section headings, without those about something else."""
    sides = sides_of(survey)
    core = {n: line for n, line in enumerate(prose_of(survey).lines) if n not in sides.boxed}
    told = (line for n, line in core.items() if n not in sides.headed)
    return max(1, totals_of(core.values()).prose), max(1, totals_of(told).sections)


def _is_label(survey: Survey, line: Line) -> bool:
    return len(line.text) < LONGEST_LABEL and survey.is_mostly_words(line.text, "body_labels")

"""Candidates for a record's running text, each with degrees that tell how much of the page's prose it holds."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache

from extractor.matching.candidates.body_ranges import Stretch, stretches_of
from extractor.matching.candidates.candidate import Candidate, chain_of
from extractor.matching.page.analysis import PageAnalysis
from extractor.matching.page.labels import LONGEST_LABEL
from extractor.matching.page.prose import NOT_PROSE, SENTENCE, Line, prose_of, totals_of
from extractor.matching.page.side_boxes import sides_of
from extractor.matching.page.text_tree import Node

_SHORT = 200  # characters
_FOREIGN = NOT_PROSE | {"aside", "menu"}
_EDGE = 3  # a third of the text counts in full
_MOST_CANDIDATES, _MOST_DIVIDED, _MOST_STRINGS = 60, 8, 12


def body_candidates(analysis: PageAnalysis, name: Candidate | None, declared_length: int) -> list[Candidate]:
    nodes = _wordy_elements(analysis)
    candidates = [_candidate(analysis, [node], name) for node in sorted(nodes, key=lambda node: node.start)]
    known = {(candidate.start, candidate.end, len(candidate.text)) for candidate in candidates}
    for candidate in (candidate for node in nodes[:_MOST_DIVIDED] for candidate in _parts_of(analysis, node, name)):
        if (extent := (candidate.start, candidate.end, len(candidate.text))) not in known:
            known.add(extent)
            candidates.append(candidate)
    candidates += strings_in_data(analysis)
    for candidate in candidates:
        assert candidate.degrees is not None
        length = len(candidate.text)
        if declared_length and "declared" not in candidate.facts:
            candidate.degrees["declared_length"] = (min(length, declared_length) / max(length, declared_length)) ** 3
        if length < _SHORT:
            candidate.facts |= {"short"}
    return candidates


@lru_cache(4)
def strings_in_data(analysis: PageAnalysis) -> list[Candidate]:
    """Long strings in the page's JSON, measured against the visible prose or the longest of them."""
    document, prose = analysis.document, prose_of(analysis)
    leaves = [n for n in document.nodes if n.tag == "json" and not n.children and n.end - n.start > 100]
    leaves = [node for node in leaves if " " in document.text[node.start : node.end] or not node.hints.isascii()]
    most = max([prose.totals.prose, *(node.end - node.start for node in leaves)])
    aside, candidates = prose.totals.prose - _core_totals(analysis)[0], []
    for node in sorted(leaves, key=lambda node: node.start - node.end)[:_MOST_STRINGS]:
        text = document.text[node.start : node.end]
        candidate = Candidate(node, text, node.start, node.end, node.zones, declared=node.declared, hints=node.hints)
        candidate.outer_hints = node.parent.hints if node.parent else ""
        candidate.degrees = {
            "prose_share": len(text) / most,
            "core_share": min(1, len(text) / (most - aside if most == prose.totals.prose else most)),
            "prose_purity": 0.9 if text.count("{") < 3 else 0.0,
            "section_share": min(1, prose.count_in(text, "sections") / max(1, prose.totals.sections)),
            "core_sections": min(1, prose.count_in(text, "sections") / _core_totals(analysis)[1]),
            "phrase_share": min(1, prose.count_in(text, "prose") / max(1, prose.totals.phrases)),
        }
        candidates.append(candidate)
    return candidates


def _wordy_elements(analysis: PageAnalysis) -> list[Node]:
    """The wordiest first."""
    prose = prose_of(analysis)
    least, observer = max(1, prose.totals.prose // 25), analysis.observer
    naming = sum(
        {observer.bits_of(each, "hint") for each in observer.domain.main.fields.values() if each.type == "body"}
    )

    def is_named(hints: str) -> bool:
        return bool(observer.of_markup("hint", hints) & naming)

    nodes, waiting = [], [analysis.document.body]
    while waiting:
        node = waiting.pop()
        below = [child for child in node.children if child.end - child.start >= 40]
        waiting += [child for child in below if prose.amount(child.start, child.end) >= least or is_named(child.hints)]
        wraps = any((child.start, child.end) == (node.start, node.end) for child in below)
        if not wraps and node.end > node.start and node.tag not in ("li", "a", "b", "strong", "em"):
            nodes.append(node)
    return sorted(nodes, key=lambda node: -prose.amount(node.start, node.end))[:_MOST_CANDIDATES]


def _parts_of(analysis: PageAnalysis, node: Node, name: Candidate | None) -> Iterator[Candidate]:
    """Stretches of the element's content, and its children of the wordiest make."""
    prose = prose_of(analysis)
    is_named = name is not None and node.start <= name.start < node.end
    for stretch in sorted(set(stretches_of(node, analysis.document, prose, sides_of(analysis), name))):
        if is_named or stretch.end - stretch.start < 0.9 * (node.end - node.start):
            taken = [child for child in node.children[stretch.after + 1 : stretch.before] if child.end > child.start]
            if len(taken) != 1 or (taken[0].start, taken[0].end) != stretch[:2]:
                yield _candidate(analysis, taken, name, (node, stretch))
    later = [c for c in node.children if c.end > c.start and not (name and is_named and c.start < name.end)]
    make = max(later, key=lambda child: prose.amount(child.start, child.end)).step if later else ""
    alike = [child for child in later if child.step == make]
    if "." in make and 1 < len(alike) < sum(child.end > child.start for child in node.children):
        yield _candidate(analysis, alike, name)


def _candidate(
    analysis: PageAnalysis, nodes: list[Node], name: Candidate | None, within: tuple[Node, Stretch] | None = None
) -> Candidate:
    prose = prose_of(analysis)
    extents = [within[1][:2]] if within else [(each.start, each.end) for each in nodes]
    node, start, end = within[0] if within else nodes[0], extents[0][0], extents[-1][1]
    text = "\n".join(analysis.document.text[slice(*extent)] for extent in extents)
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
    candidate = Candidate(
        node, text, start, end, (node.parent.zones if nodes[1:] and not within and node.parent else node.zones)
    )
    candidate.facts |= facts
    candidate.declared = next((each.declared for each in chain if each.declares), "")
    candidate.hints, candidate.outer_hints = " | ".join(each.hints for each in chain), outer
    candidate.degrees = _degrees(analysis, lines, len(text)) | _side_degrees(analysis, extents, len(text))
    candidate.label = next(
        (line.text for line in prose.lines[max(0, first - 1) : first + 1] if _heads_body(analysis, line)), ""
    )
    if within:
        candidate.bounds = within[1].after, within[1].before
    else:
        candidate.siblings = (*nodes[1:],)
    return candidate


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


def _degrees(analysis: PageAnalysis, lines: list[Line], length: int) -> dict[str, float]:
    own, all_ = totals_of(lines), prose_of(analysis).totals
    headings = sum(len(line.text) for line in lines if line.is_section and not line.prose)
    return {
        "prose_share": own.prose / max(1, all_.prose),
        "prose_purity": min(1, (own.prose + headings) / length),
        "section_share": own.sections / max(1, all_.sections),
        "phrase_share": own.phrases / max(1, all_.phrases),
        "link_share": min(1, 3 * sum(line.linked for line in lines) / length),
        "furniture": min(1, 4 * sum(len(line.text) + 10 for line in lines if line.is_furniture) / length),
    }


def _side_degrees(analysis: PageAnalysis, extents: list[tuple[int, int]], length: int) -> dict[str, float]:
    """How much of the page's prose on the record itself it holds, and what else it has at its edges."""
    prose, sides = prose_of(analysis), sides_of(analysis)
    lines = {n: prose.lines[n] for extent in extents for n in range(*prose.numbers(*extent))}
    core = [n for n, line in lines.items() if n not in sides.boxed and (line.prose or line.is_section)]
    told = [n for n in core if n not in sides.headed]
    first, last = (core[0], core[-1]) if core else (len(prose.lines), -1)

    def share(numbers: Iterable[int]) -> float:
        return min(1, _EDGE * sum(len(lines[n].text) for n in numbers) / length)

    return {
        "core_share": totals_of(lines[n] for n in core).prose / _core_totals(analysis)[0],
        "core_sections": min(1, totals_of(lines[n] for n in told).sections / _core_totals(analysis)[1]),
        "leading_boxes": share(n for n in lines if n < first and n in sides.boxed),
        "trailing_boxes": share(n for n in lines if n > last and n in sides.boxed),
        "trailing_sides": share(n for n in lines if n > max(told, default=-1) and n in sides.headed),
        "leading_bits": share(n for n in lines if n < first and n not in sides.boxed),
        "particulars": share(n for n, line in lines.items() if line.is_particular),
    }


@lru_cache(4)
def _core_totals(analysis: PageAnalysis) -> tuple[int, int]:
    """The page's prose and its section headings, without those about something else."""
    sides = sides_of(analysis)
    core = {n: line for n, line in enumerate(prose_of(analysis).lines) if n not in sides.boxed}
    told = (line for n, line in core.items() if n not in sides.headed)
    return max(1, totals_of(core.values()).prose), max(1, totals_of(told).sections)


def _heads_body(analysis: PageAnalysis, line: Line) -> bool:
    return len(line.text) < LONGEST_LABEL and analysis.is_mostly_words(line.text, "body_labels")

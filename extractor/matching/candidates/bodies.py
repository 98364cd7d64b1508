"""Candidates for a record's running text, each with degrees that tell how much of the page's prose it holds."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from extractor.domain.punctuation import width
from extractor.matching.candidates.body_ranges import Stretch, stretches_of
from extractor.matching.candidates.candidate import Candidate, chain_of
from extractor.matching.page.analysis import PageAnalysis
from extractor.matching.page.labels import LONGEST_LABEL
from extractor.matching.page.prose import NOT_PROSE, SENTENCE, Line, Totals, prose_of, totals_of
from extractor.matching.page.side_boxes import sides_of
from extractor.matching.page.text_tree import Node
from extractor.matching.template.scope import Scope

_SHORT = 200  # characters
_FOREIGN = NOT_PROSE | {"aside", "menu"}
_CUT_SHORT = ("...", "…")
_EDGE = 3  # a third of the text counts in full
_MOST_CANDIDATES, _MOST_DIVIDED, _MOST_STRINGS = 60, 8, 12


class Whole(NamedTuple):
    """What a page or a row has in all, of which each of its bodies has a share."""

    totals: Totals
    core_prose: int  # without the boxes about something else
    core_sections: int


def body_candidates(scope: Scope, declared_length: int) -> list[Candidate]:
    analysis, name, roots = scope.analysis, scope.name, scope.roots if scope.is_row else [scope.analysis.document.body]
    if roots[0].tag == "json":
        return _strings_of(analysis, [node for root in roots for node in root.descendants()], None)
    whole = _whole(analysis, roots[0].start, roots[-1].end)
    nodes = _wordy_elements(analysis, roots, whole)
    candidates = [_candidate(analysis, whole, [node], name) for node in sorted(nodes, key=lambda node: node.start)]
    told = [n for n, root in enumerate(roots) if prose_of(analysis).amount(root.start, root.end)]
    if len(told) > 1:
        candidates.append(_candidate(analysis, whole, roots[told[0] :], name))
    known = {(candidate.start, candidate.end, len(candidate.text)) for candidate in candidates}
    for candidate in (
        candidate for node in nodes[:_MOST_DIVIDED] for candidate in _parts_of(analysis, whole, node, name)
    ):
        if (extent := (candidate.start, candidate.end, len(candidate.text))) not in known:
            known.add(extent)
            candidates.append(candidate)
    candidates += [] if scope.is_row else strings_in_data(analysis)
    for candidate in candidates:
        assert candidate.degrees is not None
        length = len(candidate.text)
        if declared_length and "declared" not in candidate.facts:
            candidate.degrees["declared_length"] = (min(length, declared_length) / max(length, declared_length)) ** 3
        if width(candidate.text) < _SHORT:
            candidate.facts |= {"short"}
    return candidates


@lru_cache(4)
def strings_in_data(analysis: PageAnalysis) -> list[Candidate]:
    """Long strings in the page's JSON, measured against the visible prose or the longest of them."""
    body = analysis.document.body
    return _strings_of(analysis, analysis.document.nodes, _whole(analysis, body.start, body.end))


def _strings_of(analysis: PageAnalysis, nodes: list[Node], shown: Whole | None) -> list[Candidate]:
    document, prose = analysis.document, prose_of(analysis)
    totals, core_prose, core_sections = shown or Whole(Totals(0, 0, 0), 0, 1)
    leaves = [n for n in nodes if n.tag == "json" and not n.children and n.end - n.start > 100]
    leaves = [n for n in leaves if " " in (text := document.text[n.start : n.end]) or not text.isascii()]
    most = max([totals.prose, *(width(document.text[node.start : node.end]) for node in leaves)])
    aside, candidates = totals.prose - core_prose, []
    for node in sorted(leaves, key=lambda node: node.start - node.end)[:_MOST_STRINGS]:
        text = document.text[node.start : node.end]
        candidate = Candidate(node, text, node.start, node.end, node.zones, declared=node.declared, hints=node.hints)
        candidate.outer_hints = node.parent.hints if node.parent else ""
        candidate.degrees = {
            "prose_share": width(text) / most,
            "core_share": min(1, width(text) / (most - aside if most == totals.prose else most)),
            "prose_purity": 0.9 if text.count("{") < 3 else 0.0,
            "section_share": min(1, prose.count_in(text, "sections") / max(1, totals.sections)),
            "core_sections": min(1, prose.count_in(text, "sections") / core_sections),
            "phrase_share": min(1, prose.count_in(text, "prose") / max(1, totals.phrases)),
        }
        candidates.append(candidate)
    return candidates


def _wordy_elements(analysis: PageAnalysis, roots: list[Node], whole: Whole) -> list[Node]:
    """The wordiest first."""
    prose = prose_of(analysis)
    least, observer = max(1, whole.totals.prose // 25), analysis.observer
    naming = sum(
        {observer.bits_of(each, "hint") for each in observer.domain.main.fields.values() if each.type == "body"}
    )

    def is_named(hints: str) -> bool:
        return bool(observer.of_markup("hint", hints) & naming)

    nodes, waiting = [], list(roots)
    while waiting:
        node = waiting.pop()
        below = [child for child in node.children if child.end - child.start >= 40]
        waiting += [child for child in below if prose.amount(child.start, child.end) >= least or is_named(child.hints)]
        wraps = any((child.start, child.end) == (node.start, node.end) for child in below)
        if not wraps and node.end > node.start and node.tag not in ("li", "a", "b", "strong", "em"):
            nodes.append(node)
    return sorted(nodes, key=lambda node: -prose.amount(node.start, node.end))[:_MOST_CANDIDATES]


def _parts_of(analysis: PageAnalysis, whole: Whole, node: Node, name: Candidate | None) -> Iterator[Candidate]:
    """Stretches of the element's content, and its children of the wordiest make."""
    prose = prose_of(analysis)
    is_named = name is not None and node.start <= name.start < node.end
    for stretch in sorted(set(stretches_of(node, analysis.document, prose, sides_of(analysis), name))):
        if is_named or stretch.end - stretch.start < 0.9 * (node.end - node.start):
            taken = [child for child in node.children[stretch.after + 1 : stretch.before] if child.end > child.start]
            if len(taken) != 1 or (taken[0].start, taken[0].end) != stretch[:2]:
                yield _candidate(analysis, whole, taken, name, (node, stretch))
    later = [c for c in node.children if c.end > c.start and not (name and is_named and c.start < name.end)]
    make = max(later, key=lambda child: prose.amount(child.start, child.end)).step if later else ""
    alike = [child for child in later if child.step == make]
    if "." in make and 1 < len(alike) < sum(child.end > child.start for child in node.children):
        yield _candidate(analysis, whole, alike, name)


def _candidate(
    analysis: PageAnalysis,
    whole: Whole,
    nodes: list[Node],
    name: Candidate | None,
    within: tuple[Node, Stretch] | None = None,
) -> Candidate:
    prose = prose_of(analysis)
    extents = [within[1][:2]] if within else [(each.start, each.end) for each in nodes]
    node, start, end = within[0] if within else nodes[0], extents[0][0], extents[-1][1]
    text = "\n".join(analysis.document.text[slice(*extent)] for extent in extents)
    lines = [line for extent in extents for line in prose.between(*extent)]
    is_run = within is not None or len(nodes) > 1
    facts = {f"holds_{zone}" for line in lines if not line.is_section for zone in line.node.zones & _FOREIGN}
    facts |= {"siblings"} if is_run else {"whole_page"} if node.tag == "body" else set()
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
    candidate.degrees = _degrees(whole, lines, width(text)) | _side_degrees(analysis, whole, extents, len(text))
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


def _degrees(whole: Whole, lines: list[Line], length: int) -> dict[str, float]:
    own, all_ = totals_of(lines), whole.totals
    headings = sum(len(line.text) for line in lines if line.is_section and not line.prose)
    return {
        "prose_share": own.prose / max(1, all_.prose),
        "prose_purity": min(1, (own.prose + headings) / length),
        "section_share": own.sections / max(1, all_.sections),
        "phrase_share": own.phrases / max(1, all_.phrases),
        "repeated_lines": min(1, 3 * (sum(line.prose for line in lines) - own.prose) / length),
        "link_share": min(1, 3 * sum(line.linked for line in lines) / length),
        "furniture": min(1, 4 * sum(len(line.text) + 10 for line in lines if line.is_furniture) / length),
    }


def _side_degrees(
    analysis: PageAnalysis, whole: Whole, extents: list[tuple[int, int]], length: int
) -> dict[str, float]:
    """How much of the page's prose on the record itself it holds, and what else it has at its edges."""
    prose, sides = prose_of(analysis), sides_of(analysis)
    lines = {n: prose.lines[n] for extent in extents for n in range(*prose.numbers(*extent))}
    core = [n for n, line in lines.items() if n not in sides.boxed and (line.prose or line.is_section)]
    told = [n for n in core if n not in sides.headed]
    first, last = (core[0], core[-1]) if core else (len(prose.lines), -1)

    def share(numbers: Iterable[int]) -> float:
        return min(1, _EDGE * sum(len(lines[n].text) for n in numbers) / length)

    return {
        "core_share": totals_of(lines[n] for n in core).prose / whole.core_prose,
        "core_sections": min(1, totals_of(lines[n] for n in told).sections / whole.core_sections),
        "leading_boxes": share(n for n in lines if n < first and n in sides.boxed),
        "trailing_boxes": share(n for n in lines if n > last and n in sides.boxed),
        "trailing_sides": share(n for n in lines if n > max(told, default=-1) and n in sides.headed),
        "leading_bits": share(n for n in lines if n < first and n not in sides.boxed),
        "particulars": share(n for n, line in lines.items() if line.is_particular),
    }


@lru_cache(4)
def _whole(analysis: PageAnalysis, start: int, end: int) -> Whole:
    prose, sides = prose_of(analysis), sides_of(analysis)
    core = {n: prose.lines[n] for n in range(*prose.numbers(start, end)) if n >= 0 and n not in sides.boxed}
    told = (line for n, line in core.items() if n not in sides.headed)
    totals = totals_of(prose.between(start, end))
    return Whole(totals, max(1, totals_of(core.values()).prose), max(1, totals_of(told).sections))


def _heads_body(analysis: PageAnalysis, line: Line) -> bool:
    return len(line.text) < LONGEST_LABEL and analysis.is_mostly_words(line.text, "body_labels")


def tells_in_full(analysis: PageAnalysis, roots: list[Node]) -> bool:
    """Whether a row has a text of its own, of several paragraphs, and no mere excerpt."""
    start, end = roots[0].start, roots[-1].end
    if end - start < _SHORT / 2:
        return False
    if roots[0].tag == "json":
        texts = [analysis.document.text[each.start : each.end] for each in roots[0].descendants() if not each.children]
        return any(width(text) > 2 * _SHORT and " " in text and not text.endswith(_CUT_SHORT) for text in texts)
    lines = [line.text for line in prose_of(analysis).between(start, end) if line.prose]
    is_linked = any(node.link and node.end > node.start for node in roots[0].descendants())
    is_long = sum(map(width, lines)) > (2 * _SHORT if is_linked else _SHORT / 2) and len(lines) > 3 * is_linked
    return is_long and not any(line.endswith(_CUT_SHORT) for line in lines)

"""Widens a chosen candidate to the rest of its value, where the markup has parted that."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby, islice
from typing import Any

from extractor.domain.model import Field
from extractor.matching.candidates.candidate import Candidate, chain_of
from extractor.matching.evidence.word_tests import LOWER_END, UPPER_END
from extractor.matching.page.analysis import PageAnalysis
from extractor.matching.page.text_tree import Node
from extractor.records.typed import admits, plain_value

_LONGEST = 90  # characters
_MOST_RUNS = 8
_MOST_VALUES = 40
_LONGEST_VALUE = 120  # characters
_KNOWN = 0.6  # of like siblings


def widened(candidate: Candidate, field: Field, analysis: PageAnalysis) -> Candidate:
    if field.role == "place" or field.many or (field.type == "choice" and candidate.node.tag == "json"):
        return _with_more_values(candidate, field, analysis)
    if field.type == "salary" and candidate.node.tag != "json":
        return _whole_sum(candidate, field, analysis)
    if field.type == "choice" and not candidate.cut and "answer" not in candidate.facts:
        for wider in _around(candidate, analysis):
            if ", " in wider.text and field.value_type.find(wider.text) == [(0, len(wider.text))]:
                return wider
    return candidate


def qualifying_label(candidate: Candidate, field: Field) -> str:
    """Its label, where only that gives a sum's period or currency, as "Hourly rate" does, or what "Yes" answers."""
    if "answer" in candidate.facts:
        return candidate.label
    if field.type != "salary" or "firm_label" not in candidate.facts or not (label := candidate.label.strip()):
        return ""
    value, fuller = plain_value(field, candidate.text), plain_value(field, f"{label} {candidate.text}")
    return label if says_more(fuller, value) and _figures(fuller) == _figures(value) else ""


def range_ends(
    candidate: Candidate, field: Field, others: Iterable[Candidate], analysis: PageAnalysis
) -> tuple[Candidate, Candidate | None]:
    """The candidate, or else the two ends of the range that it is one end of, where each has a label or a key."""

    def end_of(each: Candidate) -> str | None:
        found = analysis.observer.words_in(f"{each.hints.partition(' |')[0]} {each.label}")
        ends = [end for end in (LOWER_END, UPPER_END) if end in found]
        return ends[0] if len(ends) == 1 and len(_figures(plain_value(field, each.text))) == 1 else None

    if field.type != "salary" or not (own := end_of(candidate)):
        return candidate, None
    for other in others:
        is_close = abs(other.start - candidate.start) < _LONGEST or other.node.parent is candidate.node.parent
        if is_close and other.in_text and not other.overlaps(candidate) and end_of(other) not in (None, own):
            lower, upper = (candidate, other) if own == LOWER_END else (other, candidate)
            if len(_figures(plain_value(field, f"{lower.text} – {upper.text}"))) == 2:
                return lower, upper
    return candidate, None


def _whole_sum(candidate: Candidate, field: Field, analysis: PageAnalysis) -> Candidate:
    """With the "from", the second figure, the currency or the period that stands in an element beside it."""
    value = plain_value(field, candidate.text)
    for wider in _around(candidate, analysis) if value else ():
        spans = field.value_type.find(wider.text)
        if len(spans) > 1:
            offset = candidate.start - wider.start
            start, end = next((span for span in spans if span[1] > offset), spans[-1])
            wider = replace(wider, text=wider.text[start:end], start=wider.start + start, end=wider.start + end)
        if spans and says_more(fuller := plain_value(field, wider.text), value) and admits(field, wider.text):
            candidate, value = wider, fuller
    return candidate


def says_more(fuller: Any, value: Any) -> bool:
    """Whether one sum has all of another, and a further figure, an open end, a currency or a period."""
    if not (fuller and value) or fuller == value or not _figures(value) <= _figures(fuller):
        return False
    is_open = None in (value["min"], value["max"])
    keeps_all = all(value[key] in (None, fuller[key]) for key in ("currency", "period"))
    return keeps_all and not (is_open and fuller["min"] == fuller["max"])


def _figures(value: Any) -> set[float]:
    return {value["min"], value["max"]} - {None} if value else set()


def _around(candidate: Candidate, analysis: PageAnalysis) -> Iterator[Candidate]:
    """The whole of its element, and the boxes around that, as far as they are short."""
    extent = candidate.start, candidate.end
    for node in (candidate.node, *islice(candidate.node.ancestors(), 5)) if candidate.in_text else ():
        if node.end - node.start > _LONGEST or node.end_run - node.first_run > _MOST_RUNS:
            return
        if (node.start, node.end) != extent:
            text, extent = analysis.document.line(node.start, node.end), (node.start, node.end)
            yield replace(candidate, node=node, text=text, start=node.start, end=node.end, source="", cut="")


def _with_more_values(candidate: Candidate, field: Field, analysis: PageAnalysis) -> Candidate:
    """The candidate with its like siblings, where several values are listed in elements of their own."""
    if candidate.source or candidate.cut:
        return candidate
    if candidate.node.tag == "json":
        nodes = _like_members(candidate.node)
    else:
        items = [child for child in candidate.node.children if child.end > child.start]
        is_list = (field.many or "lines" in candidate.facts) and len(items) > 1 and len(set(map(_make, items))) == 1
        is_list = is_list and (field.many or items[0].tag == "li")
        nodes = items if is_list else _like_siblings(chain_of(candidate.node)[0][-1], field, analysis)
    if not 1 < len(nodes) <= _MOST_VALUES or any(each.end - each.start > _LONGEST_VALUE for each in nodes):
        return candidate
    return replace(candidate, node=nodes[0], siblings=(*nodes[1:],))


def _like_siblings(node: Node, field: Field, analysis: PageAnalysis) -> list[Node]:
    """Only if the markup names them all as the field, or most are known values and none is something else."""
    observer = analysis.observer
    siblings = [each for each in node.parent.children if each.end - each.start > 1] if node.parent else []
    runs = (list(run) for _, run in groupby(siblings, key=_make))
    nodes = next((run for run in runs if node in run), [])[: _MOST_VALUES + 1]
    texts = [analysis.document.line(each.start, each.end) for each in nodes]
    if len(nodes) < 2 or any(map(analysis.labels.is_label, texts)):
        return []
    if field.many:
        return nodes
    own = observer.bits_of(field, "has", "covered_by")
    owner = observer.domain.main.with_role("owner")
    foreign = observer.bits_of(owner, "has") & ~own if owner else 0  # "Oxford Ltd" is no place
    known = [bool(seen & own and not seen & foreign) for seen in map(observer.of_text, texts)]
    is_named = observer.of_markup("hint", node.hints) & observer.bits_of(field, "hint")
    if all(known) or (is_named and len({each.hints for each in nodes}) == 1 and any(known)):
        return nodes
    icons = {analysis.document.runs[each.first_run].icon for each in nodes}
    unknown = [text for text, is_known in zip(texts, known, strict=True) if not is_known]
    is_other = any(observer.words_in(text) or any(map(str.isdigit, text)) for text in unknown)
    return nodes if len(unknown) <= (1 - _KNOWN) * len(nodes) and len(icons) == 1 and not is_other else []


def _make(node: Node) -> tuple[str, bool]:
    return node.step, any(each.link for each in node.descendants())


def _like_members(node: Node) -> list[Node]:
    """The same member of each object of a list in the page's data, which lies within one record."""
    steps: list[str] = []
    for holder in (node, *islice(node.ancestors(), 2)):
        parent = holder.parent
        if (
            parent is None
            or parent.tag != "json"
            or len(holder.children) > _MOST_RUNS
            or holder.end - holder.start > 400
        ):
            break
        if len(nodes := [each for each in parent.children if each.step == holder.step]) > 1:
            if holder is not node and node.declared.count(".") <= len(steps):
                break  # these are the records themselves
            for step in reversed(steps):
                nodes = [child for each in nodes for child in each.children if child.step == step]
            return nodes
        steps.append(holder.step)
    return []

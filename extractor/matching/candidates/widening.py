"""Widens a chosen candidate to the rest of its value, where the markup has parted that."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from extractor.domain.model import Field
from extractor.matching.candidates.candidate import Candidate, chain_of
from extractor.matching.page.analysis import PageAnalysis
from extractor.records.typed import plain_value

_LONGEST = 65  # characters
_MOST_RUNS = 5
_MOST_VALUES = 30


def widened(candidate: Candidate, field: Field, analysis: PageAnalysis) -> Candidate:
    if field.role == "place":
        return _with_more_values(candidate, field, analysis)
    if field.type == "salary" and candidate.node.tag != "json":
        value = plain_value(field, candidate.text)
        for wider in _around(candidate, analysis) if value and not value["period"] else ():
            fuller = plain_value(field, wider.text)
            if fuller and fuller["period"] and fuller | {"period": None} == value:
                return wider  # only the label says what time the sum is for
    if field.type == "choice" and not candidate.cut and candidate.node.tag != "json":
        for wider in _around(candidate, analysis):
            if ", " in wider.text and field.value_type.find(wider.text) == [(0, len(wider.text))]:
                return wider
    return candidate


def _around(candidate: Candidate, analysis: PageAnalysis) -> Iterator[Candidate]:
    """The whole of its element, and the box around that, as far as they are short."""
    for node in filter(None, (candidate.node, chain_of(candidate.node)[0][-1].parent)) if candidate.in_text else ():
        if (
            node.end - node.start <= _LONGEST + 25 * (node is candidate.node)
            and node.end_run - node.first_run <= _MOST_RUNS
        ):
            text = analysis.document.line(node.start, node.end)
            yield replace(candidate, node=node, text=text, start=node.start, end=node.end, source="", cut="")


def _with_more_values(candidate: Candidate, field: Field, analysis: PageAnalysis) -> Candidate:
    """The candidate with the like siblings after it, where several values are listed in elements of their own."""
    node, observer = chain_of(candidate.node)[0][-1], analysis.observer
    if candidate.source or candidate.cut or node.parent is None:
        return candidate
    more, own_words = [], observer.bits_of(field, "has", "covered_by")
    for sibling in node.parent.children[node.position + 1 : node.position + _MOST_VALUES]:
        text = analysis.document.line(sibling.start, sibling.end)
        if sibling.step != node.step or len(text) > 120 or not observer.of_text(text) & own_words:
            break
        more.append(sibling)
    is_all = len(more) + 1 == sum(each.step == node.step for each in node.parent.children)
    return replace(candidate, node=node, siblings=(*more,)) if more and is_all else candidate

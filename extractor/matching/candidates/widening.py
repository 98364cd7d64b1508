"""Widens a chosen spot to the rest of its value, where the markup has parted that."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from extractor.domain.model import Field
from extractor.matching.candidates.candidate import Spot, chain_of
from extractor.matching.page.analysis import Survey
from extractor.records.typed import plain_value

_LONGEST = 65  # characters
_MOST_RUNS = 5
_MOST_VALUES = 30


def widened(spot: Spot, field: Field, survey: Survey) -> Spot:
    if field.role == "place":
        return _with_more_values(spot, field, survey)
    if field.type == "salary" and spot.node.tag != "json":
        value = plain_value(field, spot.text)
        for wider in _around(spot, survey) if value and not value["period"] else ():
            fuller = plain_value(field, wider.text)
            if fuller and fuller["period"] and fuller | {"period": None} == value:
                return wider  # only the label says what time the sum is for
    if field.type == "choice" and not spot.cut and spot.node.tag != "json":
        for wider in _around(spot, survey):
            if ", " in wider.text and field.value_type.find(wider.text) == [(0, len(wider.text))]:
                return wider
    return spot


def _around(spot: Spot, survey: Survey) -> Iterator[Spot]:
    """The whole of its element, and the box around that, as far as they are short."""
    for node in filter(None, (spot.node, chain_of(spot.node)[0][-1].parent)) if spot.in_text else ():
        if node.end - node.start <= _LONGEST + 25 * (node is spot.node) and node.end_run - node.first_run <= _MOST_RUNS:
            text = survey.document.line(node.start, node.end)
            yield replace(spot, node=node, text=text, start=node.start, end=node.end, source="", cut="")


def _with_more_values(spot: Spot, field: Field, survey: Survey) -> Spot:
    """The spot with the like siblings after it, where several values are listed in elements of their own."""
    node, observer = chain_of(spot.node)[0][-1], survey.observer
    if spot.source or spot.cut or node.parent is None:
        return spot
    more, own_words = [], observer.bits_of(field, "has", "covered_by")
    for sibling in node.parent.children[node.position + 1 : node.position + _MOST_VALUES]:
        text = survey.document.line(sibling.start, sibling.end)
        if sibling.step != node.step or len(text) > 120 or not observer.of_text(text) & own_words:
            break
        more.append(sibling)
    is_all = len(more) + 1 == sum(each.step == node.step for each in node.parent.children)
    return replace(spot, node=node, siblings=(*more,)) if more and is_all else spot

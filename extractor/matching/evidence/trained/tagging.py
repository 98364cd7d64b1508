"""Trained taggers as further evidence: their spans become candidates, and their opinions degrees."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from extractor.matching.lattice.candidates import Sheet
from extractor.matching.page.tokens import Span

CRF_FILE, HMM_FILE = "crf.json", "hmm.json"
_NO_CHANCE = 1e-4


class Tagging(NamedTuple):
    spans: list[tuple[str, Span]]  # each with its field's name
    probability: Callable[[str, Span], float]


class Tagger(Protocol):
    name: str

    def tag(self, sheet: Sheet) -> Tagging: ...


def apply_taggers(sheet: Sheet, taggers: Sequence[Tagger]) -> None:
    apply_taggings(sheet, {tagger.name: tagger.tag(sheet) for tagger in taggers})


def apply_taggings(sheet: Sheet, taggings: dict[str, Tagging]) -> None:
    sheet.opinions = {name: opinion_of(name, tagging) for name, tagging in taggings.items()}
    for name, tagging in taggings.items():
        for field in sheet.by_field:
            sheet.add(field, [span for tagged, span in tagging.spans if tagged == field.name])
        sheet.decide(name, tagging.spans)


def opinion_of(name: str, tagging: Tagging) -> Callable[[str, Span], dict[str, float]]:
    def degrees(field: str, span: Span) -> dict[str, float]:
        probability = tagging.probability(field, span)
        return {name: probability, f"{name}_doubt": math.log(max(probability, _NO_CHANCE), _NO_CHANCE)}

    return degrees

"""The evidence that a field's own settings imply: its labels, its name, its patterns and its schema.org property."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from extractor.domain.lexicon import Lexicon
from extractor.domain.model import Evidence, Method

LABELS = "field_labels"  # the list that `labels:` fills, a section for each field
_FIRST_LABELS = "first_field_labels"
_LABELLED = 0.85  # the precision of a label, against the prior of 0.01 that the common prototypes have
_SHORTEST_STEM = 4  # letters


def word_lists(lexicon: Lexicon, method: Method) -> dict[str, str]:
    """The list for each purpose, where the class names none. A label may lead to its value with no colon between."""
    labels = {"labels": LABELS} if LABELS in lexicon else {}
    if method == "lattice":
        return labels
    return labels | {"related": "other_records"} | ({"leads": LABELS} if labels else {})


def of_labels(name: str, labels: Sequence[str], lexicon: Lexicon) -> dict[str, Evidence]:
    """Also adds the labels to the lexicon. Where a page has several of them, the first is preferred."""
    if not labels:
        return {}
    endings = lexicon.written_entries("plural_endings")
    lexicon.add(f"{LABELS}.{name}", [form for label in labels for form in _forms(label, endings)])
    lexicon.add(f"{_FIRST_LABELS}.{name}", _forms(labels[0], endings))
    return {"labelled": Evidence(_LABELLED, label=f"{LABELS}.{name}")}


def by_default(name: str, settings: Mapping[str, Any], schema: str) -> dict[str, Evidence]:
    """For a field that names no prototype. `schema` is the type under which pages declare its class."""
    evidence = {}
    if declared := settings.get("schema"):
        evidence["declared"] = Evidence(_LABELLED, declared=rf"^{re.escape(f'{schema}.{declared}')}(?:\.name)?$")
    if own := _in_markup(name):
        evidence["named so"] = Evidence(0.1, hint=rf"\b{own}\b")
    if settings.get("find"):
        evidence["fits its pattern"] = Evidence(0.1, pattern=settings["find"])
    return evidence


def in_layouts(name: str, labels: Sequence[str], settings: Mapping[str, Any]) -> dict[str, Evidence]:
    """Weaker signs, which help where the samples of a template vote."""
    evidence = {}
    if labels:
        evidence["has its first label"] = Evidence(0.04, label=f"{_FIRST_LABELS}.{name}", fact="whole_label")
        evidence["a label's word is close by"] = Evidence(0.03, near=f"{LABELS}.{name}")
    if named := "|".join(words for each in (name, *labels) if len(words := _in_markup(each)) > 2):
        evidence["named so"] = Evidence(0.1, hint=rf"\b(?:{named})\b")
    if settings.get("find"):
        evidence["fits its pattern"] = Evidence(0.2, recall=0.95, pattern=settings["find"])
    return evidence


def of_shape(settings: Mapping[str, Any]) -> dict[str, Evidence]:
    """It says next to nothing where it is seen, and vetoes where it is absent."""
    shape = settings.get("must_match")
    return {"of its shape": Evidence(1.001 * settings.get("prior", 0.01), recall=1, regex=shape)} if shape else {}


def _in_markup(name: str) -> str:
    return " ?".join(re.findall("[a-z]+", name.lower())) if name.isascii() else ""


def _forms(label: str, endings: Sequence[str]) -> Iterator[str]:
    """In the singular and the plural."""
    yield label
    for ending in endings if label[-1:].isalpha() else ():
        yield label + ending
        if len(stem := label.removesuffix(ending)) >= _SHORTEST_STEM:
            yield stem

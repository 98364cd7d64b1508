"""What a slot's values show together, over the rows of a listing or the pages of a site."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise

from extractor.domain.model import Field
from extractor.matching.candidates.candidate import Candidate
from extractor.matching.template.scope import Scope
from extractor.records.typed import plain_value

_MOST_DATES = 12


def coverage(count: int, present: int, samples: int) -> dict[str, float]:
    """Of so many samples, `present` have something in the slot's place, and `count` a possible value."""
    return {
        "absent": 1 - count / samples,
        "mixed": 1 - count / present,
        "rare": min(1, max(0, math.log(samples / count / 4)) / 2),
        "lone": float(count == 1 and samples > 3),
    }


def variety(field: Field, values: Sequence[Candidate], is_listing: bool) -> dict[str, float]:
    degrees = {"repeats": 1 - len({each.text for each in values}) / len(values)}
    if is_listing:
        links = {each.node.link.element.get("href") for each in values if each.node.link}
        degrees["own_links"] = max(0, len(links) - 1) / (len(values) - 1)
    if is_listing and field.type == "date":
        days = [day for each in values[:_MOST_DATES] if (day := plain_value(field, each.text))]
        later, earlier = sum(a < b for a, b in pairwise(days)), sum(a > b for a, b in pairwise(days))
        steps = max(1, len(days))
        degrees["ascending"], degrees["descending"] = max(0, later - earlier) / steps, max(0, earlier - later) / steps
        degrees["unsorted"] = 2 * min(later, earlier) / steps
    return degrees


def fixed_edge(members: Mapping[Scope, Candidate], own_words: int) -> float:
    """How far values that differ start or end with one text in an element of its own, as a badge or a label is."""
    edges: Counter[str] = Counter()
    for scope, value in {each.text: (scope, each) for scope, each in members.items()}.values():
        if "composite" in value.facts and not value.cut:
            document, observer = scope.analysis.document, scope.analysis.observer
            runs = document.runs[value.node.first_run], document.runs[value.node.end_run - 1]
            texts = {document.text[run.start : run.end] for run in runs}
            edges.update(text for text in texts if not observer.of_text(text) & own_words)
    most = max(edges.values(), default=0)
    return min(1, 3 * most / len(members)) if most > 1 else 0.0

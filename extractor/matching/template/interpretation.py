"""A way to read a page, and the measures that both kinds of layout are weighed by."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from extractor.matching.page.text_tree import Node
from extractor.matching.template.scope import Scope
from extractor.records.result import Kind

LONG_ROW = 700  # characters
SAMPLE_ROWS = 12  # enough to weigh a listing by


@dataclass(eq=False)
class Interpretation:
    """One way to read a page."""

    kind: Kind
    scopes: list[Scope]
    seen: int
    degrees: dict[str, float]
    log_odds: float
    rows: list[Node]

    @property
    def log_odds_as_list(self) -> float:
        """That the rows are records at all, be they the page's own or not."""
        observer = self.scopes[0].analysis.observer
        aside = dict.fromkeys(("related", "hidden", "page_share"), 0.0)
        return observer.odds[observer.domain.main.layouts["listing"]].of(self.seen, self.degrees | aside)


def likeness(rows: Sequence[Node]) -> float:
    """How much of their markup neighbouring rows share. The columns and sections of a page share little."""
    makes = [{node.step for node in row.descendants()} for row in rows]
    return fmean([len(one & other) / len(one | other) for one, other in pairwise(makes)] or [0.7])


def field_degrees(scopes: Sequence[Scope]) -> dict[str, float]:
    shares: dict[str, float] = dict.fromkeys(("name", "link", "body", "fields"), 0.0)
    for scope in scopes:
        for field, choice in scope.choices.items():
            if field.role in ("name", "link", "body"):
                shares[field.role] += choice.probability / len(scopes)
            elif field.role != "tags":
                shares["fields"] += choice.probability / len(scopes) / 3
    return shares | {"fields": min(1, shares["fields"])}

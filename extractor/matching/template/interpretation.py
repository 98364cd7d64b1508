"""A way to read a page, and the measures that both kinds of layout are weighed by."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from extractor.domain.punctuation import width
from extractor.matching.page.analysis import PageAnalysis
from extractor.matching.page.text_tree import Node
from extractor.matching.template.scope import Scope
from extractor.records.result import Kind

_TELLING_TEXT = 3000  # characters of a body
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
    doubt: float = 0.0  # the part of its log odds that only a person's word for the page gave

    def add(self, facts: Iterable[str] = (), **degrees: float) -> float:
        """Weigh it again with further evidence, and tell what that added."""
        observer = self.scopes[0].analysis.observer
        odds, seen = observer.odds[observer.domain.main.layouts[self.kind]], self.seen | observer.facts(facts)
        gain = odds.of(seen, self.degrees | degrees) - odds.of(self.seen, self.degrees)
        self.seen, self.degrees, self.log_odds = seen, self.degrees | degrees, self.log_odds + gain
        return gain

    @property
    def log_odds_as_list(self) -> float:
        """That the rows are records at all, be they the page's own or not."""
        observer = self.scopes[0].analysis.observer
        aside = dict.fromkeys(("related", "hidden", "page_share"), 0.0)
        seen = self.seen & ~observer.fact("vouched")
        return observer.odds[observer.domain.main.layouts["listing"]].of(seen, self.degrees | aside)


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


def vocabulary(analysis: PageAnalysis, body: str) -> dict[str, float]:
    """How many different words of the kind's own a body has."""
    lexicon, text = analysis.observer.domain.lexicon, body[:_TELLING_TEXT]

    def count_of(*purposes: str) -> int:
        names = filter(None, map(analysis.words.get, purposes))
        return len({entry for name in names for _, _, entry in lexicon[name].find_entries(text)})

    count, untypical = count_of("typical", "prose"), count_of("untypical")
    return {
        "other_words": untypical / (untypical + count + 1),
        "some_words": min(1, count / 3),
        "many_words": min(1, count / 10),
        "dense_words": min(1, 120 * count / (width(text) + 200)),
    }

"""A stretch of a page that may hold one record, with its candidates and the fields that were found in it."""

from __future__ import annotations

from dataclasses import dataclass, field

from extractor.domain.model import Field
from extractor.matching.candidates.candidate import Candidate
from extractor.matching.page.analysis import PageAnalysis
from extractor.matching.page.text_tree import Node


@dataclass(slots=True)
class Choice:
    candidate: Candidate
    probability: float
    reasons: list[tuple[str, float]]  # each piece of evidence, with what it adds to the log odds
    restatements: tuple[Choice, ...] = ()
    paraphrase: Choice | None = None
    upper: Candidate | None = None  # the upper end of a range whose ends stand apart
    label: str = ""  # where the value is not whole without it
    is_example: bool = False


@dataclass(eq=False)
class Scope:
    """A whole page, or a row of a listing, which may run over several siblings."""

    analysis: PageAnalysis
    roots: list[Node]
    is_row: bool
    choices: dict[Field, Choice] = field(default_factory=dict)
    seen: dict[Candidate, int] = field(default_factory=dict)
    name: Candidate | None = None
    body: Candidate | None = None
    other_records: list[Node] = field(default_factory=list)
    place: Candidate | None = None

    def mark(self, rows: list[Node], fact: str) -> None:
        bit = self.analysis.observer.fact(fact)
        for node in (node for row in rows for node in row.descendants()):
            for candidate in self.analysis.candidates_of.get(node, ()):
                self.seen[candidate] |= bit

    def is_of_other_record(self, candidate: Candidate) -> bool:
        return any(record.start <= candidate.start < record.end for record in self.other_records)

"""The other places that give a chosen value, for a rule to prefer or to fall back on."""

from __future__ import annotations

import math

from extractor.domain.model import Field
from extractor.matching.candidates.candidate import Candidate
from extractor.matching.evidence.log_odds import sigmoid
from extractor.matching.evidence.word_tests import Observer
from extractor.matching.template.agreement import alike, is_complete, is_data, says_the_same, wording_of
from extractor.matching.template.scope import Choice, Scope
from extractor.matching.template.slots import Ballot
from extractor.records.typed import plain_value

NEARLY_AS_GOOD = 5.0  # log odds
TRUE = 2.5  # log odds of a value that would win if it stood alone
_MOST_RESTATEMENTS = 3


class Alternatives:
    def __init__(self, field: Field, ballots: list[Ballot], observer: Observer) -> None:
        self._field = field
        self._ballots = ballots
        self._observer = observer
        self._may_be_several = field.type == "choice" or field.role == "place"

    def add_to(self, choice: Choice, scope: Scope, winner: Ballot) -> None:
        choice.paraphrase = other = self._paraphrase(scope, choice.candidate)
        if other and self._says_more(other.candidate, choice.candidate):
            choice.candidate, other.candidate = other.candidate, choice.candidate
            choice.reasons = [(f"says more exactly what {other.candidate.text[:60]!r} says", 0.0)]
        choice.restatements = self._restatements(scope, choice.candidate, winner)

    def _restatements(self, scope: Scope, candidate: Candidate, winner: Ballot) -> tuple[Choice, ...]:
        """Other places with the same text, or bodies that are nearly as good, each with its odds over the winner's."""
        if self._field.type == "body":
            likely = [each for each in self._ballots[1:] if each.log_odds > max(0, winner.log_odds - NEARLY_AS_GOOD)]
            likely = [each for each in likely if each.members.keys() >= winner.members.keys()]
            likely = [
                each for each in likely if all(_overlap(s, each.members[r]) > 0.7 for r, s in winner.members.items())
            ]
        else:
            likely = [each for each in self._ballots[:12] if each.log_odds > 0 and scope in each.members]
            likely = [each for each in likely if each.members[scope].text == candidate.text and not candidate.siblings]
            likely = list(
                {each.members[scope]: each for each in likely if each.members[scope] is not candidate}.values()
            )
        return tuple(
            Choice(each.members[scope], math.exp(min(0, each.log_odds - winner.log_odds)), [])
            for each in likely[: _MOST_RESTATEMENTS + 2 * (self._field.type == "body")]
        )

    def _paraphrase(self, scope: Scope, candidate: Candidate) -> Choice | None:
        """The value in other words: best as the page shows it, where it was read from data, or the other way round."""
        if candidate.degrees is not None or scope.is_row:
            return None
        others = [(each.members[scope], each) for each in self._ballots[:12] if scope in each.members]
        for other, ballot in sorted(others, key=lambda entry: is_data(entry[0]) == is_data(candidate)):
            is_across = is_data(other) != is_data(candidate)
            is_apart = self._is_second_slot(ballot) and not other.overlaps(candidate)
            is_true = alike(self._field, candidate, other) or (
                is_across and self._may_be_several and ballot.log_odds > TRUE
            )
            if ballot.log_odds > 1 and is_true and (is_across or (is_apart and not is_data(other))):
                return Choice(other, sigmoid(ballot.log_odds), [])
        return None

    def _is_second_slot(self, ballot: Ballot) -> bool:
        """Whether a name may serve as a fallback. A place away from the record's name may be the site's own address."""
        near, before = (bool(ballot.seen[0] & self._observer.fact(fact)) for fact in ("near_name", "before_name"))
        is_safe = self._field.role == "owner" or (self._field.role == "place" and near and not before)
        return is_safe and not ballot.seen[0] & self._observer.fact("in_body")

    def _says_more(self, one: Candidate, other: Candidate) -> bool:
        """Whether data gives the day for "3 days ago" or a sum's currency or period, or the page a town's region."""
        if self._field.role == "place":
            return is_data(other) and not is_data(one) and one.text.startswith(f"{other.text}, ")
        if not is_data(one):
            return False
        fuller, value = (plain_value(self._field, wording_of(each)) for each in (one, other))
        if self._field.type == "date":
            return fuller is not None and value is None
        return (
            isinstance(value, dict)
            and is_complete(fuller) > is_complete(value)
            and says_the_same(self._field, one, other)
        )


def _overlap(one: Candidate, other: Candidate) -> float:
    """The share of two bodies' lines, by length, that both have."""
    first, second = set(one.text.split("\n")), set(other.text.split("\n"))
    return sum(map(len, first & second)) / sum(map(len, first | second))

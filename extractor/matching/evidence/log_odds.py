"""Combines evidence by Bayes' rule, in log odds.

With conditionally independent evidence, the log odds of a hypothesis are those of its prior plus, for each piece of
evidence, logit(q) - logit(prior), where q is the precision if the evidence is seen and follows from its recall if not.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from extractor.domain.model import Evidence, Hypothesis, Test

VETO = -50.0  # the weight of a precision of 0; finite, so that samples can be averaged


def logit(probability: float) -> float:
    if not 0 < probability < 1:
        return VETO if probability <= 0 else -VETO
    return math.log(probability / (1 - probability))


def sigmoid(log_odds: float) -> float:
    return 1 / (1 + math.exp(-max(log_odds, -700)))


@dataclass(frozen=True, slots=True)
class Term:
    name: str
    needs: int  # the bits of its tests
    degree: str | None
    group: str | None
    weight: float  # what seeing it adds to the log odds, over not seeing it


class Odds:
    """The log odds of one hypothesis, given the tests that passed as the bits of an integer."""

    def __init__(self, hypothesis: Hypothesis, bit_of: Callable[[Test], int], fitted: Mapping[str, float]) -> None:
        """`fitted` replaces the prior, under the key "prior", and the precisions that it names."""
        prior = hypothesis.prior
        self.base = logit(fitted.get("prior", prior))
        self.terms: list[Term] = []
        self.relevant = 0
        for name, evidence in hypothesis.evidence.items():
            needs = sum(bit_of(test) for test in evidence.tests if test[0] != "degree")
            absent = _weight_when_absent(evidence, prior)
            seen = logit(fitted.get(name, evidence.precision)) - logit(prior)
            self.terms.append(Term(name, needs, evidence.degree, evidence.group, seen - absent))
            self.base += absent
            self.relevant |= needs
        self.terms.sort(key=lambda term: -term.weight)
        self._graded = [term for term in self.terms if term.degree]
        self._has_groups = any(term.group for term in self.terms)
        # A candidate passes few tests, so each term is looked up by one of its own.
        self._by_bit: dict[int, list[Term]] = {}
        for term in self.terms:
            if not term.degree:
                self._by_bit.setdefault(term.needs.bit_length(), []).append(term)
        self._known: dict[int, float] = {}

    def of(self, seen: int, degrees: Mapping[str, float] | None = None) -> float:
        seen &= self.relevant
        log_odds = self._known.get(seen)
        if log_odds is None:
            if len(self._known) > 50_000:
                self._known.clear()
            log_odds = self._known[seen] = self.base + sum([term.weight for term in self._seen_terms(seen)])
        if degrees:
            log_odds += sum(term.weight * strength for term, strength in self._graded_terms(seen, degrees))
        return log_odds

    def reasons(self, seen: int, degrees: Mapping[str, float] | None = None) -> list[tuple[Term, float]]:
        """The evidence that is seen, each with its strength between 0 and 1."""
        terms = sorted(self._seen_terms(seen & self.relevant), key=lambda term: -term.weight)
        return [(term, 1.0) for term in terms] + self._graded_terms(seen, degrees or {})

    def _seen_terms(self, seen: int) -> list[Term]:
        terms, rest, by_bit = list(self._by_bit.get(0, ())), seen, self._by_bit
        while rest:
            highest = rest.bit_length()
            rest ^= 1 << highest - 1
            for term in by_bit.get(highest, ()):
                if seen & term.needs == term.needs:
                    terms.append(term)
        if not self._has_groups:
            return terms
        terms.sort(key=lambda term: -term.weight)
        groups = [term.group for term in terms]
        return [term for index, term in enumerate(terms) if not term.group or groups.index(term.group) == index]

    def _graded_terms(self, seen: int, degrees: Mapping[str, float]) -> list[tuple[Term, float]]:
        return [
            (term, strength)
            for term in self._graded
            if (strength := degrees.get(term.degree or "")) and seen & term.needs == term.needs
        ]


def _weight_when_absent(evidence: Evidence, prior: float) -> float:
    if not evidence.recall or not evidence.precision:
        return 0.0
    return logit((1 - evidence.recall) * prior / (1 - evidence.recall * prior / evidence.precision)) - logit(prior)

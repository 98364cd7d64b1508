"""Fits a domain's evidence to sites whose right values are known, and judges the fit on sites that were left out."""

from __future__ import annotations

import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from extractor.domain.fitted import Fitted
from extractor.domain.model import Domain, Field, Hypothesis
from extractor.matching.candidates.candidate import Candidate
from extractor.matching.candidates.widening import widened
from extractor.matching.evidence.log_odds import logit, sigmoid
from extractor.matching.evidence.word_tests import Observer, observer_for
from extractor.matching.matcher import Appraisal, appraise, decide
from extractor.matching.page.language import for_pages
from extractor.matching.template.agreement import wording_of
from extractor.matching.template.interpretation import Interpretation
from extractor.matching.template.scope import Scope
from extractor.matching.template.slots import Ballot
from extractor.pages.page import Page
from extractor.records.compare import squash
from extractor.training.conditional import Contest, Contests, Weights

Labels = Mapping[str, Sequence[Any]]  # a record's accepted values by field; none means that any value is wrong
Judge = Callable[[Field, str, Sequence[Any]], float]  # how far a wording is among the accepted values, from 0 to 1
_OWN_SPREAD, _FAMILY_SPREAD = 1.3, 0.6  # how far, in log odds, a hand-written weight is expected to be off
_WITHOUT_FIELD = 0.08  # the weight of a made-up choice in which the field is not stated
_RESTATING = frozenset({"declared", "state", "attribute"})  # where a typed value may stand again in other words
_WITHOUT_LAYOUT = 0.1  # likewise, of one in which a page that was vouched for has no records
_WITHOUT_PARTICULARS = 0.05  # likewise, of one in which a record has only its name and body
_MOST_CANDIDATES, _MOST_MEMBERS = 40, 20


@dataclass(frozen=True, slots=True)
class Case:
    """Pages of one layout of one site, each with the labels of its records."""

    site: str
    pages: list[tuple[Page, list[Labels]]]
    is_listing: bool
    weight: float = 1.0
    domain: Domain | None = None  # to match it by, where that has not the word lists of the pages' own languages
    vouched_weight: float = 1.0  # of the choice of its layout where a person vouches for the pages


class Fit:
    """Gathers the choices that the matcher faces on labelled pages, and fits the weights to them."""

    def __init__(self, domain: Domain, judge: Judge) -> None:
        self._domain = domain
        self._judge = judge
        self._hypotheses: list[Hypothesis] = [*domain.fields.values(), *domain.main.layouts.values()]
        names = [(each.name, name) for each in self._hypotheses for name in ("prior", *each.evidence)]
        self.columns = {name: number for number, name in enumerate(names)}
        hand = Observer(domain, {}).odds
        weights = {(each.name, term.name): term.weight for each in self._hypotheses for term in hand[each].terms}
        weights |= {(each.name, "prior"): hand[each].base for each in self._hypotheses}
        self.hand_written: Weights = np.array([weights[name] for name in names])

    def contests(self, case: Case) -> list[Contest]:
        """With the pages voting together, and with the first alone."""
        observer = observer_for(case.domain or for_pages(self._domain, [page for page, _ in case.pages]))
        appraisals = [appraise(page, observer, {}) for page, _ in case.pages]
        labels = {each.analysis: records for each, (_, records) in zip(appraisals, case.pages, strict=True)}
        contests = [one for each in appraisals for one in self._layout_contests(each, labels[each.analysis], case)]

        def witness(field: Field, scopes: Sequence[Scope], ballots: list[Ballot]) -> None:
            wanted = dict(self._aligned(scopes, labels, field, ballots))
            contests.extend(self._field_contest(field, wanted, ballots[:_MOST_CANDIDATES], case.site))
            for rival in self._domain.main.fields.values() if field.type == "date" and not wanted else ():
                if rival.type == field.type and (theirs := dict(self._aligned(scopes, labels, rival, ballots))):
                    contests.extend(self._rivals_contest(field, rival, theirs, ballots[:_MOST_CANDIDATES], case.site))

        for group in [appraisals] + ([appraisals[:1]] if len(appraisals) > 1 and not case.is_listing else []):
            decide(group, witness)
        return [replace(each, weight=each.weight * case.weight) for each in contests]

    def weights(self, contests: Sequence[Contest]) -> Weights:
        families = {name: number for number, name in enumerate(dict.fromkeys(name for _, name in self.columns))}
        family_of = [families[name] for _, name in self.columns]
        return self._problem(contests).fit(self.hand_written, family_of, _OWN_SPREAD, _FAMILY_SPREAD)

    def left_out(self, contests: Sequence[Contest], folds: int) -> list[tuple[set[str], Weights]]:
        """For each fold its sites, and the weights that were fitted without them."""
        sites = sorted({each.site for each in contests}, key=lambda site: zlib.crc32(site.encode()))
        groups = [set(sites[number::folds]) for number in range(min(folds, len(sites)))]
        return [
            (group, self.weights([each for each in contests if each.site not in group] or contests)) for group in groups
        ]

    def gains(self, contests: Sequence[Contest], folds: list[tuple[set[str], Weights]]) -> dict[tuple[str, str], float]:
        """For each piece of evidence, by how much the loss on left-out sites would rise without it."""
        gains = np.zeros(len(self.columns))
        for sites, weights in folds:
            for name in {each.hypothesis for each in contests}:
                tested = [each for each in contests if each.site in sites and each.hypothesis == name]
                if tested:
                    problem = self._problem(tested)
                    loss, _ = problem.loss(weights)
                    for column in {column for each in tested for candidate in each.candidates for column in candidate}:
                        gains[column] += problem.loss(np.where(np.arange(len(weights)) == column, 0, weights))[0] - loss
        return {name: float(gains[column]) for name, column in self.columns.items() if name[1] != "prior"}

    def left_out_loss(self, contests: Sequence[Contest], folds: list[tuple[set[str], Weights]]) -> float:
        tested = [([each for each in contests if each.site in sites], weights) for sites, weights in folds]
        return sum(self._problem(some).loss(weights)[0] for some, weights in tested if some)

    def as_precisions(self, weights: Weights) -> Fitted:
        """Only what differs from the hand-written model."""
        priors = {each.name: each.prior for each in self._hypotheses}
        fitted: Fitted = {}
        for (hypothesis, name), column in self.columns.items():
            weight = float(weights[column])
            if abs(weight - self.hand_written[column]) > 0.02:
                written = next(each for each in self._hypotheses if each.name == hypothesis)
                precision = priors[hypothesis] if name == "prior" else written.evidence[name].precision
                if precision:
                    moved = sigmoid(logit(precision) + weight - self.hand_written[column])
                    fitted.setdefault(hypothesis, {})[name] = float(f"{moved:.3g}")
        return fitted

    def _problem(self, contests: Sequence[Contest]) -> Contests:
        return Contests(evened(contests), len(self.columns))

    def _evidence(
        self, observer: Observer, hypothesis: Hypothesis, seen: Sequence[int], degrees: Sequence[Mapping[str, float]]
    ) -> dict[int, float]:
        """The mean strength of each piece of evidence over a slot's members."""
        strengths = {self.columns[hypothesis.name, "prior"]: 1.0}
        seen, degrees = seen[:: 1 + len(seen) // _MOST_MEMBERS], degrees[:: 1 + len(seen) // _MOST_MEMBERS]
        for each_seen, each_degrees in zip(seen, degrees, strict=True):
            for term, strength in observer.odds[hypothesis].reasons(each_seen, each_degrees):
                column = self.columns[hypothesis.name, term.name]
                strengths[column] = strengths.get(column, 0) + strength / len(seen)
        return strengths

    def _layout_contests(self, appraisal: Appraisal, records: list[Labels], case: Case) -> Iterator[Contest]:
        """Also puts the right layout first, so that its fields can be learned from where the matcher would err."""
        layouts = appraisal.layouts
        merits = [self._merit(layout, records, case.is_listing) for layout in layouts]
        right = [merit >= max(0.6, max(merits) - 0.02) for merit in merits]
        observer, hypotheses = appraisal.analysis.observer, self._domain.main.layouts
        plain, vouched = (
            [self._evidence(observer, hypotheses[each.kind], [each.seen | bit], [each.degrees]) for each in layouts]
            for bit in (0, observer.fact("vouched"))
        )
        appraisal.layouts = sorted(layouts, key=lambda each: not right[layouts.index(each)]) if any(right) else []
        for layout in appraisal.layouts[:1]:
            layout.log_odds = 1.0
        if records and not any(right):
            return  # no weights could get this right
        if case.domain is None:  # without its words, only a person can say what a page lists
            yield Contest("layout", case.site, 1, plain, right)
            if records and not case.is_listing:
                bare = [
                    self._bare(each) if each.kind == "detail" else one for each, one in zip(layouts, plain, strict=True)
                ]
                yield Contest("layout", case.site, _WITHOUT_PARTICULARS, bare, right, is_made_up=True)
        yield Contest("vouched", case.site, case.vouched_weight, vouched, right)
        rest = [one for one, each, merit in zip(vouched, layouts, merits, strict=True) if each.rows and not merit]
        if case.is_listing and records and rest:
            yield Contest("vouched", case.site, _WITHOUT_LAYOUT, rest, [False] * len(rest), is_made_up=True)

    def _bare(self, detail: Interpretation) -> dict[int, float]:
        """Labelled pages nearly always have more than a name and a body, and a small site's often have not."""
        observer = detail.scopes[0].analysis.observer
        stated = (f"has_{kind}" for field in detail.scopes[0].choices for kind in (field.type, field.role))
        seen = detail.seen & ~observer.facts((*stated, "declares_one", "action", "site_of_the_kind"))
        degrees = detail.degrees | dict.fromkeys(("fields", "labels", "pairs"), 0.0)
        return self._evidence(observer, self._domain.main.layouts["detail"], [seen], [degrees])

    def _merit(self, layout: Interpretation, records: list[Labels], is_listing: bool) -> float:
        if not records or is_listing != (layout.kind == "listing"):
            return 0.0
        if not is_listing:
            return 1.0
        named = sum(self._labels_of(scope.name, records) is not None for scope in layout.scopes) / len(layout.scopes)
        return named * min(len(layout.rows), len(records)) / max(len(layout.rows), len(records)) * 0.4 + 0.6 * named

    def _labels_of(self, name: Candidate | None, records: Sequence[Labels]) -> Labels | None:
        field = self._domain.main.name_field
        return next(
            (each for each in records if name and self._judge(field, name.text, each.get(field.name, ()))), None
        )

    def _aligned(
        self, scopes: Sequence[Scope], labels: Mapping[Any, list[Labels]], field: Field, ballots: list[Ballot]
    ) -> Iterator[tuple[Scope, Sequence[Any]]]:
        """Each scope with the values that are accepted for the field there."""
        unused = {analysis: list(records) for analysis, records in labels.items()}
        for scope in scopes:
            records = unused[scope.analysis]
            names = [scope.name] if scope.name else [each.members.get(scope) for each in ballots]
            record = (
                next(filter(None, (self._labels_of(name, records) for name in names)), None)
                if scope.is_row
                else records[0]
            )
            if record is not None:
                records.remove(record)
                if field.name in record:
                    yield scope, record[field.name]

    def _field_contest(
        self, field: Field, wanted: Mapping[Scope, Sequence[Any]], ballots: list[Ballot], site: str
    ) -> Iterator[Contest]:
        # "Negotiable" is no value, yet it stands in the field's slot, and so is neither right nor wrong.
        unvalued = [(r, s) for each in ballots for r, s in each.members.items() if field.is_unvalued(s.text)]
        wanted = {scope: values for scope, values in wanted.items() if values or scope not in dict(unvalued)}
        stated = sum(map(bool, wanted.values()))
        scored = []
        for ballot in ballots:
            members = [(scope, value) for scope, value in ballot.members.items() if scope in wanted]
            given = [(_whole_wording(field, scope, value), wanted[scope]) for scope, value in members]
            if given:
                right = sum(self._judge(field, wording, accepted) for wording, accepted in given)
                scored.append((2 * right / (len(given) + stated), right / len(given), ballot))
        best = max((f1 for f1, _, _ in scored), default=0)
        if not scored or (stated and best < 0.5):
            return  # no weights could get this right
        # Nearly as good as the best is neither right nor wrong.
        kept = [(f1 > 0 and f1 >= best - 0.03, each) for f1, _, each in scored if not best - 0.15 < f1 < best - 0.03]
        candidates = [
            self._evidence(next(iter(each.members)).analysis.observer, field, each.seen, each.degrees)
            for _, each in kept
        ]
        yield Contest(field.name, site, 1, candidates, [is_right for is_right, _ in kept])
        # Labelled sites nearly always state a field. Without its slots, the rest show what one that does not is like.
        if stated and field.role not in ("name", "link", "body"):
            true = [value for f1, _, each in scored if f1 for value in each.members.values()][:200]
            rest = [
                evidence
                for evidence, (_, each) in zip(candidates, kept, strict=True)
                if not field.value_type.strict or not each.members[next(iter(each.members))].facts & _RESTATING
                if not any(_related(value, other) for value in list(each.members.values())[:3] for other in true)
            ]
            if rest:
                yield Contest(field.name, site, _WITHOUT_FIELD, rest, [False] * len(rest), is_made_up=True)

    def _rivals_contest(
        self, field: Field, rival: Field, theirs: Mapping[Scope, Sequence[Any]], ballots: list[Ballot], site: str
    ) -> Iterator[Contest]:
        """A deadline is labelled only where there is one. Elsewhere, the day of posting is known to be none."""
        wrong = [
            self._evidence(next(iter(each.members)).analysis.observer, field, each.seen, each.degrees)
            for each in ballots
            if all(self._judge(rival, value.text, theirs.get(scope, ())) for scope, value in each.members.items())
        ]
        if wrong:
            yield Contest(field.name, site, 1, wrong, [False] * len(wrong))


def evened(contests: Sequence[Contest]) -> list[Contest]:
    """Each site counts the same for each field, however many pages it has."""
    counts = Counter((each.site, each.hypothesis) for each in contests if not each.is_made_up)
    return [replace(each, weight=2 * each.weight / counts[each.site, each.hypothesis] ** 0.75) for each in contests]


def _whole_wording(field: Field, scope: Scope, candidate: Candidate) -> str:
    return wording_of(widened(candidate, field, scope.analysis) if field.type == "salary" else candidate)


def _related(one: Candidate, other: Candidate) -> bool:
    return squash(one.text) in squash(other.text) or squash(other.text) in squash(one.text)

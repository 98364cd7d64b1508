"""Fills a set of scopes with fields."""

from __future__ import annotations

from collections.abc import Sequence

from extractor.domain.model import Field, RecordClass
from extractor.matching.candidates.bodies import body_candidates, strings_in_data, tells_in_full
from extractor.matching.evidence.context import accept, data_holder
from extractor.matching.template.scope import Scope
from extractor.matching.template.slots import Samples
from extractor.matching.template.vote import THRESHOLD, BallotHook, Election

NAME_THRESHOLD = 0.03  # the layout's own evidence decides on the rest


def fill(scopes: Sequence[Scope], fields: Sequence[Field], witness: BallotHook | None = None) -> None:
    """Elect each field in turn, since what one takes is evidence about the next."""
    samples = Samples(scopes)
    name_field = scopes[0].analysis.observer.domain.main.name_field
    for number, field in enumerate(fields):
        if field.type == "body":
            if scopes[0].is_row and 2 * sum(tells_in_full(each.analysis, each.roots) for each in scopes) <= len(scopes):
                continue  # most rows have an excerpt at best
            for scope in scopes:
                _add_bodies(scope, field, samples)
        election = Election(field, samples, [each for each in fields[number + 1 :] if _are_rivals(field, each)])
        if witness:
            witness(field, scopes, election.ballots)
        for scope, choice in election.choices(NAME_THRESHOLD if field is name_field else THRESHOLD).items():
            accept(scope, field, choice)


def election_order(record_class: RecordClass) -> list[Field]:
    """The surest first: the name, the body, typed values, and then those that only their context gives away."""

    def rank(field: Field) -> int:
        if field is record_class.name_field:
            return 0
        if field.derived_from:
            return 7
        by_role = {"link": 1, "body": 2, "place": 4, "owner": 5}
        return by_role.get(field.role or "", 3 if field.value_type.strict else 6)

    return sorted((field for field in record_class.fields.values() if field.evidence), key=rank)


def _are_rivals(field: Field, later: Field) -> bool:
    """Whether the two are easily taken for each other, as a place and a university that is named after it are."""
    return bool(field.role and later.role) and field.type == later.type and field.role != "name"


def _add_bodies(scope: Scope, field: Field, samples: Samples) -> None:
    analysis = scope.analysis
    observer = analysis.observer
    declaring = observer.bits_of(field, "declared")
    declared = [s for s in strings_in_data(analysis) if not scope.is_row and observer.observe(s) & declaring]
    candidates = body_candidates(scope, len(declared[0].text) if len(declared) == 1 else 0)
    holder = data_holder(scope.name) if scope.name and "state" in scope.name.facts else None
    # A row's text is often folded away until it is asked for.
    ignored = observer.facts(scope.roots[0].zones | {"hidden"}) if scope.is_row else 0
    for candidate in candidates:
        scope.seen[candidate] = observer.observe(candidate) & ~ignored | observer.fact(
            "row" if scope.is_row else "page"
        )
        elsewhere = holder and "state" in candidate.facts and not holder.holds(candidate.node)
        if elsewhere or scope.is_of_other_record(candidate):
            scope.seen[candidate] |= observer.fact("other_record")
        elif scope.other_records and "declared" in candidate.facts:
            scope.seen[candidate] |= observer.fact("one_of_several")
    samples.add(scope, candidates)

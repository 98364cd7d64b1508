"""Fills a set of regions with fields."""

from __future__ import annotations

from collections.abc import Sequence

from extractor.domain.model import Field, RecordClass
from extractor.matching.candidates.bodies import candidates, strings_in_data
from extractor.matching.template.scope import Region, data_holder
from extractor.matching.template.slots import Samples
from extractor.matching.template.vote import THRESHOLD, Election, Witness

NAME_THRESHOLD = 0.03  # the layout's own evidence decides on the rest


def fill(regions: Sequence[Region], fields: Sequence[Field], witness: Witness | None = None) -> None:
    """Elect each field in turn, since what one takes is evidence about the next."""
    samples = Samples(regions)
    name_field = regions[0].survey.observer.domain.main.name_field
    waiting = list(fields)
    while waiting:
        field = waiting.pop(0)
        if field.type == "body":
            if regions[0].is_row:
                continue  # a row has an excerpt at best
            for region in regions:
                _add_bodies(region, field, samples)
        election = Election(field, samples)
        rival = next((each for each in waiting if field.role == "place" and each.role == "owner"), None)
        if rival and election.gives_way_to(rival):
            waiting.insert(waiting.index(rival) + 1, field)
            continue
        if witness:
            witness(field, regions, election.ballots)
        for region, choice in election.choices(NAME_THRESHOLD if field is name_field else THRESHOLD).items():
            region.accept(field, choice)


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


def _add_bodies(region: Region, field: Field, samples: Samples) -> None:
    survey = region.survey
    observer = survey.observer
    declaring = observer.bits_of(field, "declared")
    declared = [s for s in strings_in_data(survey) if observer.observe(s) & declaring]
    spots = candidates(survey, region.name, len(declared[0].text) if len(declared) == 1 else 0)
    holder = data_holder(region.name) if region.name and "state" in region.name.facts else None
    for spot in spots:
        region.seen[spot] = observer.observe(spot)
        elsewhere = holder and "state" in spot.facts and not holder.holds(spot.node)
        if elsewhere or region.is_of_other_record(spot):
            region.seen[spot] |= observer.fact("other_record")
        elif region.other_records and "declared" in spot.facts:
            region.seen[spot] |= observer.fact("one_of_several")
    samples.add(region, spots)

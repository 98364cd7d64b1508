"""A page's n best readings, for those who would rather choose than trust the first."""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from dataclasses import replace
from heapq import nlargest
from operator import itemgetter

from extractor.domain.model import Domain, Field
from extractor.matching.evidence.log_odds import sigmoid
from extractor.matching.evidence.word_tests import observer_for
from extractor.matching.matcher import appraise, decide, match, mention_of
from extractor.matching.page.language import for_pages
from extractor.matching.path_table import Instance, PageMatch
from extractor.matching.template.scope import Choice, Scope
from extractor.matching.template.slots import Ballot
from extractor.pages.page import Page
from extractor.records.result import Reading, Record

_WAYS_A_READING = 3  # several slots often say the same


def read_n_best(page: Page, domain: Domain, count: int, fields: Collection[str] | None = None) -> Reading:
    """The records of up to `count` different readings, each with its reading's `_rank` and `_probability`.

    The probability is the reading's share among those that were weighed. The first is what `read` gives.
    """
    found = match([page], domain)[0]
    if found.by_lattice:
        from extractor.matching.lattice.reader import match_by_lattice

        ranked = match_by_lattice([page], domain, count=count + 1)[0].ranked
    else:
        ranked = _by_ballots(page, domain, _WAYS_A_READING * count, fields) if found.instances else []
    first = found.reading(fields)
    readings: dict[str, tuple[list[Record], float]] = {_values_of(first.records): (first.records, 0.0)}
    for score, instances in ranked:
        records = replace(found, instances=instances).reading(fields).records
        records, weight = readings.get(key := _values_of(records), (records, 0.0))
        readings[key] = records, max(weight, math.exp(score - ranked[0][0]))
    total = sum(weight for _, weight in readings.values())
    ranked_records = [
        record | {"_rank": rank, "_probability": round(weight / total, 4) if total else 1.0}
        for rank, (records, weight) in enumerate([each for each in readings.values() if each[0]][:count], 1)
        for record in records
    ]
    return replace(first, records=ranked_records)


def _values_of(records: list[Record]) -> str:
    """Readings that only word their values differently are one."""
    return repr([sorted((record.get("_text", {}) | record | {"_text": None}).items()) for record in records])


def _by_ballots(
    page: Page, domain: Domain, count: int, fields: Collection[str] | None
) -> list[tuple[float, list[Instance]]]:
    """Each field's slot is a choice of its own, between its best ballots and none."""
    elections: list[tuple[Field, Sequence[Scope], list[Ballot]]] = []
    observer = observer_for(for_pages(domain, [page]))
    found: PageMatch = decide([appraise(page, observer, {})], lambda *vote: elections.append(vote))[0]
    named = [scope for scope in elections[0][1] if scope.name]
    ways = [(0.0, found.instances)]
    for field, _, ballots in elections:
        if fields is not None and field.name not in fields:
            continue
        chosen = {scope: scope.choices[field].candidate for scope in named if field in scope.choices}
        own = max(
            (each.log_odds for each in ballots if any(chosen.get(r) is s for r, s in each.members.items())), default=0
        )
        options: list[Ballot | None] = [*ballots[:count], *([] if field is domain.main.name_field else [None])]
        changed = [
            (score + min(0, (option.log_odds if option else 0) - own), _with(instances, named, field, option))
            for score, instances in ways
            for option in options
            if option is None or any(chosen.get(scope) is not candidate for scope, candidate in option.members.items())
            if option or chosen
        ]
        ways = nlargest(count, ways + changed, itemgetter(0))
    return ways


def _with(instances: list[Instance], scopes: list[Scope], field: Field, ballot: Ballot | None) -> list[Instance]:
    changed = []
    for instance, scope in zip(instances, scopes, strict=True):
        candidate = ballot.members.get(scope) if ballot else None
        mentions = [each for each in instance.mentions if each.field != field.name or (ballot and not candidate)]
        if candidate and ballot:
            mentions.append(mention_of(field, Choice(candidate, sigmoid(ballot.log_odds), [])))
        changed.append(replace(instance, mentions=mentions))
    return changed

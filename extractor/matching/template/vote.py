"""Samples vote on a field: a slot pools the evidence of its members.

The samples are the pages of a site or the rows of a listing. This is how a slot is recognised even where most of its
values are unknown words.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from heapq import nlargest
from statistics import fmean

from extractor.domain.model import Field
from extractor.matching.candidates.candidate import Candidate
from extractor.matching.candidates.widening import qualifying_label, range_ends, widened
from extractor.matching.evidence.columns import coverage, fixed_edge, variety
from extractor.matching.evidence.log_odds import Odds, sigmoid
from extractor.matching.page.text_tree import Node
from extractor.matching.template.agreement import alike, wording_of
from extractor.matching.template.alternatives import NEARLY_AS_GOOD, TRUE, Alternatives
from extractor.matching.template.field_facts import FieldFacts
from extractor.matching.template.scope import Choice, Scope
from extractor.matching.template.slots import Ballot, Samples
from extractor.records.compare import squash
from extractor.records.typed import admits

THRESHOLD = 0.5
EXAMPLE = "given as an example"
_EXAMPLE_WEIGHT = 60.0  # outweighs all else, and leaves the rest to choose between its occurrences
_VARIANT_THRESHOLD = 0.85  # for a second slot, which serves the samples that lack the first
_HOPELESS = -7.5  # log odds of a candidate that no vote can save
_APART = 5.0  # log odds between two kinds of thing in one slot
_LIKELY, _CLEARLY = 1.0, 2.0  # log odds
_OUTLIER = 7.5  # log odds below its slot's mean
_CANDIDATES = {False: 30, True: 5}  # a page, a row


BallotHook = Callable[[Field, Sequence[Scope], list[Ballot]], None]


class Election:
    """Chooses one field's candidate in each sample."""

    def __init__(self, field: Field, samples: Samples, rivals: Sequence[Field] = ()) -> None:
        self._field = field
        self._samples = samples
        self._observer = observer = samples.scopes[0].analysis.observer
        self._odds: Odds = observer.odds[field]
        self._rivals = [observer.odds[each] for each in rivals]
        self._own_labels = observer.bits_of(field, "label", "near")
        self._vouching = observer.bits_of(field, "label", "near", "hint", "declared")
        self._own_words = observer.bits_of(field, "has", "covered_by")
        self._type = field.words or field.type
        self._may_be_several = field.type == "choice" or field.role == "place"
        self._eligible = {scope: self._eligible_in(scope) for scope in samples.scopes}
        self._examples = {candidate for scope in samples.scopes for candidate in self._examples_in(scope)}
        self._facts = FieldFacts(field, observer, self._eligible)

    @cached_property
    def ballots(self) -> list[Ballot]:
        """Best first."""
        distinct: dict[tuple[Candidate, ...], Ballot] = {}
        for slot in self._samples.slots_with(self._promising()):
            members = {}
            for scope, candidates in slot.items():
                eligible = self._eligible[scope]
                if self._field.type == "body":
                    candidates = sorted(candidates, key=lambda each: -self._odds.of(scope.seen[each], each.degrees))
                for candidate in candidates:
                    if candidate in eligible:
                        members[scope] = candidate
                        break
            if members and (key := tuple(members.values())) not in distinct:
                distinct[key] = self._ballot(members, len(slot))
        kept: list[Ballot] = []
        kept_with: dict[Node, list[Ballot]] = {}
        for key in sorted(distinct, key=len, reverse=True):
            ballot = distinct[key]
            if not any(self._is_mere_part(ballot, wider) for wider in kept_with.get(key[0].node, ())):
                kept.append(ballot)
                for candidate in key:
                    kept_with.setdefault(candidate.node, []).append(ballot)
        if self._field.role == "name":  # one row's tooltip is no rival to the slot that names them all
            named = {scope for each in kept if len(each.members) > 2 and each.log_odds > 0 for scope in each.members}
            kept = [
                each
                for each in kept
                if len(each.members) > 1 or named.isdisjoint(each.members) or self._is_example(each)
            ]
        return sorted(kept, key=lambda ballot: -ballot.log_odds)

    def _is_mere_part(self, few: Ballot, slot: Ballot) -> bool:
        """Whether a slot has all of these members and more. Typed wordings that overlap are one member."""
        if few.members.items() < slot.members.items():
            return not _stands_out(few, slot)
        if not (self._field.value_type.strict and slot.log_odds > 0 and few.members.keys() < slot.members.keys()):
            return False
        pairs = ((one, slot.members[scope]) for scope, one in few.members.items())
        return all(one.node is other.node and one.overlaps(other) for one, other in pairs) and not self._is_example(few)

    def _is_example(self, ballot: Ballot) -> bool:
        return not self._examples.isdisjoint(ballot.members.values())

    def choices(self, threshold: float = THRESHOLD) -> dict[Scope, Choice]:
        if self._samples.scopes[0].analysis.examples.get(self._field.name) == "" or not self.ballots:
            return {}
        winner = self.ballots[0]
        probability = self._probability(winner)
        if probability < threshold:
            return {}
        winner = winner if self._is_example(winner) else self._sites_own(winner)
        chosen = self._choices_of(winner, probability)
        if self._is_example(winner):
            for choice in chosen.values():
                choice.reasons.insert(0, (EXAMPLE, _EXAMPLE_WEIGHT))
                choice.is_example = True
            return chosen
        alternatives = Alternatives(self._field, self.ballots, self._observer)
        for scope, choice in chosen.items():
            choice.candidate = widened(choice.candidate, self._field, scope.analysis)
            alternatives.add_to(choice, scope, winner)
            choice.candidate, choice.upper = range_ends(
                choice.candidate, self._field, self._eligible[scope], scope.analysis
            )
            choice.label = qualifying_label(choice.candidate, self._field)
        for ballot in self.ballots:
            if self._is_variant(ballot, winner, chosen):
                chosen = self._choices_of(ballot, min(probability, _VARIANT_THRESHOLD)) | chosen
        return chosen

    def _sites_own(self, winner: Ballot) -> Ballot:
        """Where several values can be true, the site's slot is better than a line that one author wrote."""
        if not (self._may_be_several and self._is_authors(winner)):
            return winner
        least = max(TRUE, winner.log_odds - NEARLY_AS_GOOD)
        rivals = (each for each in self.ballots if each.log_odds > least and not self._is_authors(each))
        return next((each for each in rivals if each.members.keys() >= winner.members.keys()), winner)

    def _is_authors(self, ballot: Ballot) -> bool:
        return bool(ballot.seen[0] & self._observer.fact("in_body"))

    def _is_variant(self, ballot: Ballot, winner: Ballot, chosen: dict[Scope, Choice]) -> bool:
        """Whether a second slot serves samples that lack the first, and says the same wherever both are."""
        members = zip(ballot.members, ballot.each_log_odds, strict=True)
        own = [log_odds for scope, log_odds in members if scope not in winner.members and scope not in chosen]
        # It is not held against a variant that the other samples lack it.
        absence = self._odds.of(0, {"absent": ballot.degrees[0]["absent"]}) - self._odds.of(0)
        if not own or sigmoid(fmean(own) - absence) < _VARIANT_THRESHOLD:
            return False
        shared = [
            (candidate, winner.members[scope]) for scope, candidate in ballot.members.items() if scope in winner.members
        ]
        is_place = self._field.role == "place"  # one slot may give all the places, and another the first
        same = sum(one.text == other.text or (is_place and alike(self._field, one, other)) for one, other in shared)
        return same >= 0.75 * len(shared)

    def _probability(self, winner: Ballot) -> float:
        """A sample has one value at most, so slots that say something else compete, and so does "none"."""
        if self._field.type == "image":  # the runners-up are mostly other pictures of the same thing
            return sigmoid(winner.log_odds)
        agreeing, total = 0.0, math.exp(min(-winner.log_odds, 700))
        for ballot in self.ballots:
            if (share := math.exp(ballot.log_odds - winner.log_odds)) < 1e-3:
                break
            if (agrees := self._agree(ballot, winner)) is not None:
                total += share
                agreeing += share * (agrees or self._are_both_true(ballot, winner))
        return agreeing / total

    def _are_both_true(self, one: Ballot, other: Ballot) -> bool:
        """As several choices can be, two likely places, or the names of an owner and of its branch."""
        if self._field.role == "place":
            return all(each.seen[0] & self._own_labels or each.log_odds > _LIKELY for each in (one, other))
        if self._field.role == "owner":
            first, second = (next(iter(each.members.values())).text.split()[:1] for each in (one, other))
            return first == second and len(first[0]) > 3 and not self._observer.words_in(first[0])
        return self._field.type == "choice"

    def _agree(self, one: Ballot, other: Ballot) -> bool | None:
        """Whether two slots say the same. None if they share no sample."""
        shared = [
            (candidate, other.members[scope]) for scope, candidate in one.members.items() if scope in other.members
        ][:10]
        return sum(alike(self._field, *pair) for pair in shared) >= 0.75 * len(shared) if shared else None

    def _choices_of(self, ballot: Ballot, probability: float) -> dict[Scope, Choice]:
        members = zip(ballot.members.items(), ballot.seen, ballot.degrees, ballot.each_log_odds, strict=True)
        least = min(-2, fmean(ballot.each_log_odds) - _OUTLIER)
        return {
            scope: Choice(
                candidate, probability, [(t.name, t.weight * s) for t, s in self._odds.reasons(seen, degrees)]
            )
            for (scope, candidate), seen, degrees, log_odds in members
            if (log_odds > least and (self._field.role != "place" or admits(self._field, candidate.text)))
            or candidate in self._examples
        }

    def _eligible_in(self, scope: Scope) -> dict[Candidate, int]:
        field, candidates = self._field, scope.seen.items()
        if field.type == "body":
            return {candidate: seen for candidate, seen in candidates if candidate.degrees is not None}
        if field.type in ("url", "image"):
            return {
                candidate: seen
                for candidate, seen in candidates
                if "address" in candidate.facts and not _is_dead_link(candidate.text)
            }
        if field.value_type.strict:
            kind, vouching = self._type, self._vouching
            return {
                s: seen for s, seen in candidates if kind in s.types or (seen & vouching and self._stands_for_value(s))
            }
        return {s: seen for s, seen in candidates if s.degrees is None and "address" not in s.facts and s.is_text}

    def _examples_in(self, scope: Scope) -> list[Candidate]:
        """A person's example is eligible whatever it looks like. For a body, any passage of it will do."""
        name, analysis = self._field.name, scope.analysis
        if self._field.type == "body" and (passage := squash(analysis.examples.get(name, ""))):
            return [candidate for candidate in self._eligible[scope] if passage in squash(candidate.text)]
        candidates = [candidate for candidate in analysis.exemplified.get(name, ()) if candidate in scope.seen]
        self._eligible[scope] |= {candidate: scope.seen[candidate] for candidate in candidates}
        return candidates

    def _stands_for_value(self, candidate: Candidate) -> bool:
        """Where a label vouches for it, a bare number will do, or a word that says why there is none."""
        if candidate.degrees is not None or "address" in candidate.facts:
            return False
        if "parts" in candidate.facts:
            return admits(self._field, wording_of(candidate))
        return (
            len(candidate.text) < 40
            and not candidate.facts & {"lines", "holds_label"}
            and admits(self._field, candidate.text)
        )

    def _promising(self) -> Iterator[tuple[Scope, Candidate]]:
        of = self._odds.of
        for scope, eligible in self._eligible.items():
            yield from ((scope, candidate) for candidate in self._examples_in(scope))
            declared = {squash(candidate.text) for candidate in self._facts.declared_in(scope)}
            extra = self._observer.fact("typed")
            scored = [
                (
                    10 if declared and squash(candidate.text) in declared else of(seen | extra, candidate.degrees),
                    -number,
                    candidate,
                )
                for number, (candidate, seen) in enumerate(eligible.items())
            ]
            for log_odds, _, candidate in nlargest(_CANDIDATES[scope.is_row], scored):
                if log_odds > _HOPELESS:
                    yield scope, candidate

    def _ballot(self, members: dict[Scope, Candidate], present: int) -> Ballot:
        count, is_listing, pooled = len(members), next(iter(members)).is_row, 0
        seen = [self._facts.of(scope, candidate) for scope, candidate in members.items()]
        shared = coverage(count, present, len(self._samples.scopes))
        if count >= (3 if is_listing else 2):
            shared |= variety(self._field, list(members.values()), is_listing)
            shared["fixed_edge"] = fixed_edge(members, self._own_words * (self._field.role == "place"))
            pooled = self._observer.fact("constant" if shared["repeats"] > 1 - 1.5 / count else "varied")
            # A column of which a third are known towns is one of towns.
            shared["recognised"] = min(1, 3 * sum(bool(each & self._own_words) for each in seen) / count)
            seen = [each | pooled for each in seen]
        if self._rivals:
            shared["wanted"] = max(sigmoid(fmean(map(odds.of, seen[:12])) - _CLEARLY) for odds in self._rivals)
        degrees = [shared | candidate.degrees if candidate.degrees else shared for candidate in members.values()]
        if self._field.type == "body":
            each = list(map(self._odds.of, seen, degrees))
        else:
            known = {bits: self._odds.of(bits, shared) for bits in set(seen)}
            each = [known[bits] for bits in seen]
        exemplary = _EXAMPLE_WEIGHT * (not self._examples.isdisjoint(members.values()))
        return Ballot(members, seen, degrees, each, sum(each) / count + exemplary)


def _stands_out(few: Ballot, slot: Ballot) -> bool:
    """Whether some members of a slot are another thing than the rest, and not just its best-known values."""
    if len(few.members) <= 0.15 * (len(slot.members) - len(few.members)):
        return False
    odds = dict(zip(slot.members, slot.each_log_odds, strict=True))
    inside = [odds.pop(scope) for scope in few.members]
    return fmean(inside) - fmean(odds.values()) > _APART


def _is_dead_link(address: str) -> bool:
    return address in ("#", "#!") or address[:11].lower().startswith(("javascript:", "mailto:", "tel:", "data:"))

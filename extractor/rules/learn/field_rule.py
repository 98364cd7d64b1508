"""Chooses a field's rule: the path that reproduces the path table and is likeliest to last, and a second beside it."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import replace

import msgspec

from extractor.domain.model import Domain, Field
from extractor.domain.punctuation import is_cut_short
from extractor.matching.path_table import Mention
from extractor.pages.text import line_text
from extractor.rules.apply import PathReader, is_positional, needs_json
from extractor.rules.learn.candidates import PathCandidates
from extractor.rules.learn.costs import BARE
from extractor.rules.learn.field_paths import Proposal
from extractor.rules.learn.samples import Sample
from extractor.rules.learn.scoring import Judge, Option, Trial
from extractor.rules.learn.step_costs import StepNamer
from extractor.rules.schema import FieldRule, Path
from extractor.rules.xpath import literal

_LINK = re.compile(r"/a(?:\[[^/]*\])?$")
_PER_LOG_ODDS = 2.0  # by which a body is less likely than the best
_STURDY = 2.8  # the most that a fallback may cost, since it speaks where the main path is silent
_DOUBTFUL = 5.0  # the cost above which declared data is better, though its words may differ
_STURDY_STRETCH = 5.5  # for a part of an element, whose bounds add to the cost
_FOR_DATA = 2.5  # more for one behind declared data, which sites leave off some of their pages
_MOST_SAMPLES = 60


class Chooser:
    def __init__(self, field: Field, domain: Domain, namer: StepNamer, head: str, is_partial: bool) -> None:
        self._field = field
        self._is_partial = is_partial
        self._may_be_unlinked = field.type == "text" and not field.many and (field.role != "name" or head == "*")
        self._options = PathCandidates(field, domain, namer, head)
        self._judge = Judge(field, is_partial)

    def choose(self, samples: Sequence[Sample], declared: Path | None = None) -> FieldRule | None:
        """`declared` is where the page's declared data has the field, if that agrees with the samples."""
        samples = _thinned(samples)
        wanted = {number for number, sample in enumerate(samples) if sample.mention}
        if self._field.type == "body":
            rule = self._choose_body(samples, wanted)
            return rule and _rule(rule, declared if declared and not needs_json(rule.xpath) else rule.fallback)
        mentions = [each.mention for each in samples if each.mention]
        if any(each.upper or each.label for each in mentions):
            if path := self._composed(samples, wanted):
                return _rule(path, declared)
            if any(each.upper for each in mentions):  # one end alone would pass for the whole
                return _rule(declared, None) if declared else None
        options = self._options.of(samples, wanted)
        best = self._judge.best(options, samples, wanted)
        if declared and (best is None or best.total > _DOUBTFUL or wanted - best.right):
            reader = PathReader(declared, self._field)
            if all(reader.read(samples[number].context, samples[number].tree) for number in wanted):
                return _rule(declared, None)
        if best is None:
            reworded = _reworded(samples)
            return self.choose(reworded, declared) if reworded else None
        if missed := wanted - best.right:
            second = self._judge.best(self._options.of(samples, missed), samples, missed, best.right, is_fallback=True)
            if second and second.wrong <= len(second.right) / 20 and second.cost < 8:
                return _rule(best.path, second.path)
        if declared and not needs_json(best.path.xpath):
            return _rule(best.path, declared)
        second = None if missed else self._fallback(best, options, samples, wanted)
        return _rule(best.path, second.path if second else None)

    def _composed(self, samples: Sequence[Sample], wanted: set[int]) -> Path | None:
        """One XPath for a value that stands in pieces: a range's two ends, or a text with the label that it needs."""
        mentions = [each.mention for each in samples if each.mention]
        if not (xpath := self._piece(samples, wanted)):
            return None
        pieces = [xpath]
        if having := {number for number in wanted if (mention := samples[number].mention) and mention.upper}:
            if not (upper := self._piece([replace(s, mention=s.mention and s.mention.upper) for s in samples], having)):
                return None
            pieces += ["' – '", upper]
        labels = {each.label.strip() for each in mentions if each.label}
        if len(labels) > 1:
            pieces = [f"({xpath})[1]/preceding::text()[normalize-space()][1]", "' '", *pieces]
        elif labels:
            # "Remote" on its own would be a value, so the label goes where "No" is missing.
            label = literal(f"{labels.pop()} ")
            pieces.insert(0, f"substring({label}, 1 div boolean({xpath}))" if self._field.type == "choice" else label)
        return Path(f"concat({', '.join(pieces)})")

    def _piece(self, samples: Sequence[Sample], wanted: set[int]) -> str | None:
        whole = [(each, path) for each, path in self._options.of(samples, wanted) if path == Path(path.xpath)]
        best = Judge(replace(self._field, type="text"), self._is_partial).best(whole, samples, wanted)
        return best.path.xpath if best else None

    def _fallback(
        self, main: Trial, options: list[Option], samples: Sequence[Sample], wanted: set[int]
    ) -> Trial | None:
        if wrapper := self._unlinked(main, options, samples, wanted) or self._shown(samples, wanted):
            return wrapper
        if self._is_partial:
            return None
        most = _STURDY + 2.5 * (self._field.type == "choice")  # whose few words guard against strays
        most += _FOR_DATA * needs_json(main.path.xpath)

        def independent(options: list[Option], samples: Sequence[Sample]) -> Trial | None:
            apart = [
                (p, path) for p, path in options if p.cost <= most and not p.basis & main.basis and path != main.path
            ]
            trial = self._judge.best(apart[:25], samples, wanted, is_fallback=True)
            return self._unlinked(trial, options, samples, wanted) or trial if trial and trial.total <= most else None

        if (same := independent(options, samples)) or is_positional(main.path.xpath):
            return same  # a path by position is checked against its fallback, which must use the same words
        reworded = _reworded(samples)
        return independent(self._options.of(reworded, wanted), reworded) if reworded else None

    def _unlinked(
        self, trial: Trial, options: list[Option], samples: Sequence[Sample], wanted: set[int]
    ) -> Trial | None:
        """A path to what is around the trial's link, since a value that is a link on some pages is plain on others."""
        if not (_LINK.search(trial.path.xpath) and self._may_be_unlinked):
            return None
        wrappers = [(each, path) for each, path in options if each.is_wrapper and not _LINK.search(path.xpath)]
        return self._judge.best(wrappers[:40], samples, wanted, is_fallback=True)

    def _shown(self, samples: Sequence[Sample], wanted: set[int]) -> Trial | None:
        """A path to the text that was cut short on every sample, since a shorter value needs no tooltip to give it."""
        if not all(_is_tooltip(each.mention) for each in samples if each.mention):
            return None
        shown = [replace(each, mention=each.mention and _as_shown(each.mention)) for each in samples]
        options = self._options.of(shown, wanted)
        wrappers = [(each, path) for each, path in options if each.is_wrapper]
        return self._judge.best((wrappers or options)[:40], shown, wanted, is_fallback=True)

    def _choose_body(self, samples: Sequence[Sample], wanted: set[int]) -> FieldRule | None:
        """A body's edges are a matter of degree, so one that is a little less likely may have the better path."""
        first = next(sample.mention for sample in samples if sample.mention)
        rivals = []
        for rank, odds in enumerate([1.0, *(each.probability for each in first.restatements)]):
            ranked = [replace(each, mention=_ranked(each.mention, rank)) for each in samples]
            rivals.append((ranked, self._options.of(ranked, wanted), -_PER_LOG_ODDS * math.log(odds)))

        def best(admitted: Callable[[Proposal, Sequence[Sample]], bool]) -> tuple[Trial, bool] | None:
            trials = [
                (trial.total + doubt, trial, any(map(_holds_name, ranked)))
                for ranked, options, doubt in rivals
                if (trial := self._judge.best([each for each in options if admitted(each[0], ranked)], ranked, wanted))
            ]
            return min(trials, key=lambda entry: entry[0])[1:] if trials else None

        if not (chosen := best(lambda proposal, ranked: True)):
            return None
        main, is_wide = chosen
        # A fallback that took in the heading too would hide a redesign behind a slightly wrong value.
        second = best(
            lambda proposal, ranked: (
                proposal.cost < (_STURDY_STRETCH if proposal.joins else BARE)
                and not proposal.basis & main.basis
                and not proposal.xpath.startswith(main.path.xpath)
                and any(map(_holds_name, ranked)) <= is_wide
            )
        )
        return _rule(main.path, second[0].path if second else None)


def _rule(path: Path, fallback: Path | None) -> FieldRule:
    return msgspec.structs.replace(FieldRule(**msgspec.structs.asdict(path)), fallback=fallback)


def _reworded(samples: Sequence[Sample]) -> list[Sample] | None:
    if any(each.mention and not each.mention.paraphrase for each in samples):
        return None
    return [replace(each, mention=each.mention and each.mention.paraphrase) for each in samples]


def _is_tooltip(mention: Mention) -> bool:
    return mention.source.startswith("@") and is_cut_short(line_text(mention.node), mention.text)


def _as_shown(mention: Mention) -> Mention:
    return replace(mention, text=line_text(mention.node), source="", restatements=())


def _holds_name(sample: Sample) -> bool:
    mention, name = sample.mention, sample.element("name")
    return name is not None and mention is not None and not mention.bounds and mention.node in name.iterancestors()


def _ranked(mention: Mention | None, rank: int) -> Mention | None:
    if mention is None:
        return None
    return replace(
        mention.restatements[rank - 1] if 0 < rank <= len(mention.restatements) else mention, restatements=()
    )


def _thinned(samples: Sequence[Sample]) -> Sequence[Sample]:
    """Evenly spread samples with the field and without it, so that a rare field is still seen."""
    kept: list[Sample] = []
    for has in (True, False):
        alike = [sample for sample in samples if bool(sample.mention) is has]
        kept += alike[:: -(-len(alike) // _MOST_SAMPLES) or 1]
    return kept

"""Fits a domain that is read by the lattice: its taggers, and the weights of all its evidence with theirs among it."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from extractor.domain.fitted import Fitted
from extractor.domain.model import Domain
from extractor.domain.patterns import LONGEST_MATCH
from extractor.matching.evidence.log_odds import Odds
from extractor.matching.evidence.trained.crf import Crf, CrfWeights, token_features
from extractor.matching.evidence.trained.hmm import Hmm, HmmCounts, symbol_choices
from extractor.matching.evidence.trained.tagging import Tagging, apply_taggings
from extractor.matching.evidence.word_tests import Observer
from extractor.matching.lattice.candidates import AllOdds, Sheet
from extractor.matching.lattice.paths import best_paths
from extractor.matching.lattice.reader import page_match, sheet_of, written_odds
from extractor.matching.lattice.rounds import settle
from extractor.matching.page.tokens import Span
from extractor.matching.path_table import PageMatch
from extractor.records.compare import squash
from extractor.training.conditional import Contest, Contests
from extractor.training.labelled import Labelled
from extractor.training.scoring import is_right_wording
from extractor.training.site_fit import Fit
from extractor.training.taggers import fit_crf, fit_hmm

Example = tuple[str, tuple[tuple[int, float], ...], bool]  # a field, a candidate's evidence, and whether it is right
_MOST_VALUES = 4  # of a field on one page count in full, so that one long list does not set the weights
_HOPELESS = -10.0  # log odds of a wrong candidate that teaches nothing
_PASSES = 2  # what mentions lend each other depends on the weights, so they are fitted again


@dataclass(eq=False)
class LabelledSheet:
    """A labelled text or page as the taggers see it."""

    labelled: Labelled
    spans: list[tuple[str, Span]]
    features: list[list[str]]
    symbols: list[tuple[str, str]]
    taggings: dict[str, Tagging]  # by taggers that were trained without it


class LatticeFit(Fit):
    def __init__(self, domain: Domain) -> None:
        main = replace(domain.main, fields=domain.fields)  # so that every class's fields get their weights
        super().__init__(replace(domain, classes={main.name: main}), is_right_wording)
        self._observer = Observer(domain, {})

    def lesson(self, labelled: Labelled) -> LabelledSheet:
        sheet = self._sheet(labelled)
        spans = _spans_of_values(sheet, labelled) if labelled.spans is None else _spans_of_offsets(sheet, labelled)
        chosen = best_paths((*span, (span[1] - span[0]) ** 2, (field, span)) for field, span in spans)[0][1]
        return LabelledSheet(labelled, chosen, token_features(sheet), symbol_choices(sheet), {})

    def fitted(self, lessons: Sequence[LabelledSheet], taggers: Collection[str]) -> Fitted:
        sheets = [self._tagged(lesson, taggers) for lesson in lessons]
        fitted: Fitted = {}
        for _ in range(_PASSES):
            odds = self._odds(fitted)
            seen: dict[Example, float] = defaultdict(float)
            for lesson, sheet in zip(lessons, sheets, strict=True):
                settle([sheet], odds)
                counts = Counter(field for field, _ in lesson.spans)
                for example in self._examples(lesson, sheet):
                    seen[example] += min(1, _MOST_VALUES / (counts[example[0]] or 1))
            contests = [Contest(name, "", count, [dict(row)], [right]) for (name, row, right), count in seen.items()]
            fitted = self.as_precisions(self.weights(contests)) if contests else {}
        return fitted

    def matches(
        self, lessons: Sequence[LabelledSheet], taggers: Collection[str], fitted: Fitted
    ) -> Iterator[PageMatch]:
        odds = self._odds(fitted)
        for lesson in lessons:
            settle([sheet := self._tagged(lesson, taggers)], odds)
            yield page_match(sheet, odds)

    def _problem(self, contests: Sequence[Contest]) -> Contests:
        return Contests(contests, len(self.columns))

    def _odds(self, fitted: Fitted) -> AllOdds:
        return {each: Odds(each, self._observer.bit, fitted.get(each.name, {})) for each in self._observer.odds}

    def _sheet(self, labelled: Labelled) -> Sheet:
        sheet = sheet_of(labelled.page, self._observer, {})
        settle([sheet], written_odds(self._observer))
        return sheet

    def _tagged(self, lesson: LabelledSheet, taggers: Collection[str]) -> Sheet:
        if not taggers:
            return sheet_of(lesson.labelled.page, self._observer, {})
        sheet = self._sheet(lesson.labelled)
        apply_taggings(sheet, {name: tagging for name, tagging in lesson.taggings.items() if name in taggers})
        return sheet

    def _examples(self, lesson: LabelledSheet, sheet: Sheet) -> Iterator[Example]:
        right = set(lesson.spans)
        names = self._domain.fields if lesson.labelled.spans is not None else lesson.labelled.fields
        scored = {self._domain.fields[name] for name in names}
        for each in sheet.candidates():
            is_right = (each.field.name, each.span) in right
            if each.field in scored and each.value.in_text and (is_right or each.log_odds > _HOPELESS):
                row = self._evidence(self._observer, each.field, [each.seen | each.decided], [each.degrees])
                yield each.field.name, tuple((column, round(strength, 2)) for column, strength in row.items()), is_right


def fit_taggers(lessons: Sequence[LabelledSheet]) -> tuple[CrfWeights, HmmCounts]:
    crf = fit_crf([(each.features, each.spans) for each in lessons])
    return crf, fit_hmm([(each.symbols, each.spans) for each in lessons])


def tag_unseen(lessons: Sequence[LabelledSheet], others: Sequence[LabelledSheet]) -> None:
    """A tagger is too sure of what it was trained on, so its weight is fitted on what it makes of the rest."""
    weights, counts = fit_taggers(others)
    crf, hmm = Crf(weights), Hmm(counts)
    for lesson in lessons:
        lesson.taggings = {crf.name: crf.tag_features(lesson.features), hmm.name: hmm.tag_symbols(lesson.symbols)}


def _spans_of_offsets(sheet: Sheet, labelled: Labelled) -> Iterator[tuple[str, Span]]:
    """A span that cuts a word takes all of it."""
    tokens = sheet.tokens
    for field, start, end in labelled.spans or ():
        yield field, (max(0, tokens.index_at(start + 1) - 1), tokens.index_at(end))


def _spans_of_values(sheet: Sheet, labelled: Labelled) -> Iterator[tuple[str, Span]]:
    """Wherever a right value stands, be it a candidate or not."""
    words = [squash(word) for word in sheet.tokens.words]
    for field, candidates in sheet.by_field.items():
        accepted = [each for record in labelled.records or () for value in record.get(field.name, ()) for each in value]
        if field.value_type.strict:
            spans = [span for span, each in candidates.items() if is_right_wording(field, each.value.text, accepted)]
        else:
            spans = list(_occurrences(words, {squash(str(each)) for each in accepted}))
        for first, end in spans:
            # The labels are compared without signs, so a bracket at either edge is the candidate's to decide.
            wider = [(first - 1, end + 1), (first - 1, end), (first, end + 1)]
            same = (
                span
                for span in wider
                if span in candidates and "".join(words[slice(*span)]) == "".join(words[first:end])
            )
            yield field.name, next(same, (first, end))


def _occurrences(words: list[str], wanted: set[str]) -> Iterator[Span]:
    beginnings = {text[:length] for text in wanted for length in range(1, len(text[:200]) + 1)}
    for first, text in enumerate(words):
        end = first + 1
        while text in beginnings and end - first <= LONGEST_MATCH:
            if text in wanted and words[end - 1]:
                yield first, end
            if end == len(words):
                break
            text += words[end]
            end += 1

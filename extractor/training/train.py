"""Trains a domain on labelled data, and measures it on what each fit was not shown."""

from __future__ import annotations

import zlib
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from extractor.domain.fitted import Fitted
from extractor.domain.model import Domain
from extractor.errors import ExtractorError
from extractor.matching.evidence.trained.tagging import CRF_FILE, HMM_FILE
from extractor.matching.path_table import PageMatch
from extractor.training.evaluation import score_domain
from extractor.training.labelled import Labelled, Truth
from extractor.training.lattice_fit import LatticeFit, fit_taggers, tag_unseen
from extractor.training.scoring import Scores, is_right_wording
from extractor.training.site_fit import Case, Fit, Labels

TAGGERS = ("crf", "hmm")
Report = Callable[[str], None]


@dataclass
class Trained:
    fitted: Fitted
    files: dict[str, object] = field(default_factory=dict)  # the classifiers, by file name
    scores: Scores = field(default_factory=Scores)  # cross-validated


def train(labelled: Sequence[Labelled], domain: Domain, folds: int = 5, report: Report = lambda step: None) -> Trained:
    has_spans = any(each.spans is not None for each in labelled)
    if has_spans and domain.method == "layouts":
        raise ExtractorError(f"'{domain.name}' reads layouts, which texts lack: give pages, or set 'method: lattice'")
    if has_spans or domain.method == "lattice":
        training = LatticeTraining(labelled, domain, folds, report)
        scores = Scores()
        for each, match in training.unseen_matches(TAGGERS):
            scores.add_match(each, match)
        report("fitting on all")
        files: dict[str, object] = dict(zip((CRF_FILE, HMM_FILE), fit_taggers(training.lessons), strict=True))
        return Trained(training.fit.fitted(training.lessons, TAGGERS), files, scores)
    return _train_layouts(folds_of(labelled, folds), domain, report)


def folds_of(labelled: Sequence[Labelled], count: int) -> list[list[Labelled]]:
    """Each site is in one fold. The pages of a single site are dealt out."""
    if len(labelled) < 2:
        raise ExtractorError("training needs at least two labelled texts or pages, to test on what it did not see")
    sites: dict[str, list[Labelled]] = {}
    for each in labelled:
        sites.setdefault(each.site, []).append(each)
    groups = list(sites.values()) if len(sites) > 1 else [[each] for each in labelled]
    groups.sort(key=lambda group: zlib.crc32(group[0].page.content))
    return [[each for group in groups[fold::count] for each in group] for fold in range(min(count, len(groups)))]


class LatticeTraining:
    def __init__(self, labelled: Sequence[Labelled], domain: Domain, folds: int, report: Report) -> None:
        self.fit = LatticeFit(domain)
        self._report = report
        self._folds = [[self.fit.lesson(each) for each in fold] for fold in folds_of(labelled, folds)]
        self.lessons = [lesson for fold in self._folds for lesson in fold]
        if not any(lesson.spans for lesson in self.lessons):
            raise ExtractorError("none of the labelled values stands in its page: give each as the page words it")
        for number, fold in enumerate(self._folds, 1):
            report(f"training the taggers, fold {number} of {len(self._folds)}")
            tag_unseen(fold, [each for other in self._folds if other is not fold for each in other])

    def unseen_matches(self, taggers: Collection[str]) -> Iterator[tuple[Labelled, PageMatch]]:
        """Each text as it is read by taggers and weights that were fitted without its fold."""
        for number, fold in enumerate(self._folds, 1):
            self._report(f"fitting the evidence, fold {number} of {len(self._folds)}")
            fitted = self.fit.fitted([each for other in self._folds if other is not fold for each in other], taggers)
            yield from zip((each.labelled for each in fold), self.fit.matches(fold, taggers, fitted), strict=True)


def _train_layouts(folds: list[list[Labelled]], domain: Domain, report: Report) -> Trained:
    fit = Fit(domain, is_right_wording)
    contests = [[contest for case in _cases(fold) for contest in fit.contests(case)] for fold in folds]
    scores = Scores()
    for number, fold in enumerate(folds):
        report(f"fitting the evidence, fold {number + 1} of {len(folds)}")
        others = [contest for other, some in enumerate(contests) if other != number for contest in some]
        score_domain(fold, replace(domain, fitted=fit.as_precisions(fit.weights(others)).copy), scores)
    return Trained(fit.as_precisions(fit.weights([contest for some in contests for contest in some])), {}, scores)


def _cases(labelled: list[Labelled]) -> list[Case]:
    cases = []
    for _, run in groupby(sorted(labelled, key=lambda each: each.layout), lambda each: each.layout):
        group = list(run)
        pages = [(each.page, list(map(_labels, each.records or ()))) for each in group]
        for is_listing in (False, True):
            if alike := [page for page in pages if (len(page[1]) > 1) == is_listing]:
                cases.append(Case(group[0].site, alike, is_listing))
    return cases


def _labels(truth: Truth) -> Labels:
    return {name: [spelling for value in values for spelling in value] for name, values in truth.items()}

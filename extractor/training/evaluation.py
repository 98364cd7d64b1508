"""Scores a domain or a site's rules on labelled data, each page read on its own as `extract` would."""

from __future__ import annotations

from collections.abc import Iterable

from extractor.domain.model import Domain
from extractor.errors import UsageError
from extractor.matching.matcher import match
from extractor.rules.rules import Rules
from extractor.training.labelled import Labelled
from extractor.training.scoring import Scores


def score_domain(labelled: Iterable[Labelled], domain: Domain, scores: Scores | None = None) -> Scores:
    scores = scores or Scores()
    for each in labelled:
        scores.add_match(each, match([each.page], domain)[0])
    return scores


def score_rules(labelled: Iterable[Labelled], rules: Rules) -> Scores:
    scores = Scores()
    for each in labelled:
        if each.spans is not None:
            raise UsageError("rules give records and not spans: score them on pages with their right values")
        scores.add_records(each, rules.read(each.page).records)
    return scores

"""The taggers that were trained for a domain."""

from __future__ import annotations

from functools import cache

from extractor.domain.model import Domain
from extractor.matching.evidence.trained.stored import load_trained
from extractor.matching.evidence.trained.tagging import CRF_FILE, HMM_FILE, Tagger


@cache
def taggers_of(domain: Domain) -> list[Tagger]:
    taggers: list[Tagger] = []
    if path := domain.trained_file(CRF_FILE):
        from extractor.matching.evidence.trained.crf import Crf, CrfWeights

        taggers.append(load_trained(path, CrfWeights, Crf))
    if path := domain.trained_file(HMM_FILE):
        from extractor.matching.evidence.trained.hmm import Hmm, HmmCounts

        taggers.append(load_trained(path, HmmCounts, Hmm))
    return taggers

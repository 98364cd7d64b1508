"""Trains the CRF and the HMM. Both are kept as plain numbers, and applying them needs neither this nor its extra."""

from __future__ import annotations

import tempfile
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from extractor.matching.evidence.trained.crf import CrfWeights, labels_of
from extractor.matching.evidence.trained.hmm import BACKGROUND, PREFIX, SUFFIX, TARGET, Counts, HmmCounts
from extractor.matching.page.tokens import Span

Spans = Sequence[tuple[str, Span]]
_CRF_SETTINGS = {"c1": 0.05, "c2": 0.3, "max_iterations": 70, "feature.possible_transitions": True}
_CONTEXT = 2  # tokens of a prefix or a suffix
_KNOWN = 3  # texts that must have a word for it to be a symbol of its own


def fit_crf(texts: Sequence[tuple[list[list[str]], Spans]]) -> CrfWeights:
    import pycrfsuite

    trainer = pycrfsuite.Trainer(params=_CRF_SETTINGS, verbose=False)
    numbers: dict[str, str] = {}  # CRFsuite's dump cannot spell every name
    for features, spans in texts:
        numbered = [[numbers.setdefault(name, str(len(numbers))) for name in token] for token in features]
        trainer.append(numbered, labels_of(len(features), spans))
    with tempfile.TemporaryDirectory() as scratch:
        trainer.train(path := str(Path(scratch, "crf")))
        tagger = pycrfsuite.Tagger()
        with tagger.open(path):
            found, labels = tagger.info(), sorted(tagger.labels())
    names = list(numbers)
    weights: dict[str, dict[int, float]] = defaultdict(dict)
    for (number, label), weight in found.state_features.items():
        if rounded := round(weight, 3):
            weights[names[int(number)]][labels.index(label)] = rounded
    steps = [[round(found.transitions.get((one, other), 0), 3) for other in labels] for one in labels]
    return CrfWeights(1, labels, steps, dict(weights))


def fit_hmm(texts: Sequence[tuple[list[tuple[str, str]], Spans]]) -> HmmCounts:
    fields = sorted({field for _, spans in texts for field, _ in spans})
    states = [BACKGROUND, *(kind + field for field in fields for kind in (PREFIX, TARGET, SUFFIX))]
    numbers = {state: number for number, state in enumerate(states)}
    spread = Counter(word for choices, _ in texts for word in {word for word, _ in choices})
    transitions = [[0] * len(states) for _ in states]
    unigrams: dict[str, Counts] = defaultdict(Counter)
    bigrams: dict[str, dict[str, Counts]] = defaultdict(lambda: defaultdict(Counter))
    for choices, spans in texts:
        symbols = [word if spread[word] >= _KNOWN else kind for word, kind in choices]
        path = [numbers[state] for state in _states(len(symbols), spans)]
        for one, other in pairwise([0, *path]):
            transitions[one][other] += 1
        for before, symbol, state in zip(["", *symbols], symbols, path, strict=False):
            unigrams[symbol][state] += 1
            bigrams[before][symbol][state] += 1
    pairs = {before: _plain(each) for before, each in bigrams.items()}
    return HmmCounts(1, states, transitions, _plain(unigrams), pairs)


def _plain(counts: dict[str, Counts]) -> dict[str, Counts]:
    return {symbol: dict(each) for symbol, each in counts.items()}


def _states(count: int, spans: Spans) -> list[str]:
    """A target outranks a prefix, and that a suffix."""
    states = [BACKGROUND] * count
    for kind in (SUFFIX, PREFIX, TARGET):
        for field, (first, end) in spans:
            reach = {SUFFIX: (end, end + _CONTEXT), PREFIX: (first - _CONTEXT, first), TARGET: (first, end)}[kind]
            for index in range(max(0, reach[0]), min(count, reach[1])):
                states[index] = kind + field
    return states

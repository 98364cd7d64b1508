"""An HMM with a background state and a prefix, a target and a suffix state for each field. It emits bigrams."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import Literal

import msgspec
import numpy as np
from numpy.typing import NDArray

from extractor.matching.evidence.trained.tagging import Tagging
from extractor.matching.lattice.candidates import Sheet

BACKGROUND, PREFIX, TARGET, SUFFIX = "background", "prefix ", "target ", "suffix "  # the last three before a field
Counts = dict[int, int]  # by the state's number
_SMOOTHING = 3.0  # how many observations the shorter n-gram is worth


class HmmCounts(msgspec.Struct, forbid_unknown_fields=True):
    version: Literal[1]
    states: list[str]
    transitions: list[list[int]]
    unigrams: dict[str, Counts]
    bigrams: dict[str, dict[str, Counts]]  # by the symbol before, then the symbol


class Hmm:
    name = "hmm"

    def __init__(self, counts: HmmCounts) -> None:
        self._counts = counts
        size = len(counts.states)
        steps = np.array(counts.transitions, float).reshape(size, size).clip(0) + 1e-3
        self._steps = np.log(steps / steps.sum(1, keepdims=True))
        self._totals = self._vector(*counts.unigrams.values())
        self._totals_after = {before: self._vector(*each.values()) for before, each in counts.bigrams.items()}

    def tag(self, sheet: Sheet) -> Tagging:
        return self.tag_symbols(symbol_choices(sheet))

    def tag_symbols(self, choices: Sequence[tuple[str, str]]) -> Tagging:
        symbols = [word if word in self._counts.unigrams else kind for word, kind in choices]
        spans, first = [], 0
        for state, run in groupby(self._viterbi(symbols)):
            end = first + len(list(run))
            if state.startswith(TARGET):
                spans.append((state.removeprefix(TARGET), (first, end)))
            first = end
        exact, touched = set(spans), {(field, index) for field, span in spans for index in range(*span)}
        # Its edges are rough, so a span that it only touches gets an opinion halfway between.
        return Tagging(
            spans, lambda field, span: 1.0 if (field, span) in exact else 0.1 * ((field, span[1] - 1) in touched)
        )

    def _viterbi(self, symbols: Sequence[str]) -> list[str]:
        pairs = list(zip(["", *symbols], symbols, strict=False))
        emitted = {pair: self._emission(*pair) for pair in set(pairs)}
        best, came_from = self._steps[0], []
        for pair in pairs:
            options = (best + emitted[pair])[:, None] + self._steps
            came_from.append(options.argmax(0))
            best = options.max(0)
        state, states = int(best.argmax()), []
        for origins in reversed(came_from):
            state = origins[state]
            states.append(self._counts.states[state])
        return states[::-1]

    def _emission(self, before: str, symbol: str) -> NDArray[np.float64]:
        """The bigram's probability in each state, backed off to the unigram's, and that to the symbol's overall."""
        counts = self._vector(self._counts.unigrams.get(symbol, {}))
        overall = (counts.sum() + 1) / (self._totals.sum() + 1)
        probability = (counts + _SMOOTHING * overall) / (self._totals + _SMOOTHING)
        if before in self._totals_after:
            together = self._vector(self._counts.bigrams[before].get(symbol, {}))
            probability = (together + _SMOOTHING * probability) / (self._totals_after[before] + _SMOOTHING)
        return np.asarray(np.log(probability))

    def _vector(self, *counts: Counts) -> NDArray[np.float64]:
        vector = np.zeros(len(self._counts.states))
        for each in counts:
            for state, count in each.items():
                vector[state] += max(0, count)
        return vector


def symbol_choices(sheet: Sheet) -> list[tuple[str, str]]:
    """Each token, and what stands for it where it is rare: its shape, with the word lists that have it."""
    kinds = [f"<{shape}>" for shape in sheet.tokens.shapes]
    for name in sorted(sheet.spans.grammar.lists):
        for index in {index for span in sheet.spans.spans(f"@{name}") for index in range(*span)}:
            kinds[index] += f"@{name}"
    return list(zip(sheet.symbols(), kinds, strict=True))

"""How significant each phrase is in each document, judged by a small network of fitted weights."""

from __future__ import annotations

from functools import cache, cached_property

import msgspec
import numpy as np

from extractor.errors import ModelError
from extractor.net.text.corpus import Array, Corpus
from extractor.net.text.evidence import Candidates, candidates
from extractor.net.text.phrases import PhraseGrammar, Phrases
from extractor.resources import KNOWLEDGE_BASE

WEIGHTS_FILE = KNOWLEDGE_BASE / "text" / "concept-weights.json"
WEIGHTS_VERSION = 1
LEAST_SHOWN_WEIGHT = 5
_REPEAT_POWERS = 0.15, 0.35  # for a word, and for a longer phrase
_BARE_FACT = 0.3
_WHOLE_TITLE = 1.1  # a title that is one phrase leads by so much
_FRAGMENT = 0.2  # what is left to a phrase that only stands inside a better one, as "Francisco" does


class Weights(msgspec.Struct):
    """One hidden layer. Each row of `evidence` holds a weight for each hidden unit, then one straight to the result."""

    version: int
    evidence: dict[str, list[float]]
    bias: list[float]
    output: list[float]

    def probability(self, evidence: dict[str, Array]) -> Array:
        columns = np.array([evidence[name] for name in self.evidence], dtype=np.float32)
        sums = columns.T @ np.array(list(self.evidence.values()), dtype=np.float32) + np.array(self.bias, np.float32)
        log_odds = np.maximum(sums[:, :-1], 0) @ np.array(self.output, np.float32) + sums[:, -1]
        probability: Array = 1 / (1 + np.exp(-np.clip(log_odds, -30, 30)))
        return probability


@cache
def fitted_weights() -> Weights:
    weights = msgspec.json.decode(WEIGHTS_FILE.read_bytes(), type=Weights)
    if weights.version != WEIGHTS_VERSION:
        raise ModelError(f"{WEIGHTS_FILE}: is of version {weights.version}, and this program reads {WEIGHTS_VERSION}")
    return weights


class Ranking:
    """Each document's distinct phrases, best first, with a score that is 1 for its best."""

    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus
        self.grammar = PhraseGrammar(corpus)
        found, documents, scores = [], [np.zeros(0, int)], [np.zeros(0, np.float32)]
        for batch in candidates(self.grammar):
            found.append(batch.phrases)
            documents.append(batch.document)
            scores.append(_scores(corpus, batch))
        phrases, document = Phrases.joined(found), np.concatenate(documents)
        _, first, same = np.unique(phrases.key + document.astype(np.uint64), return_index=True, return_inverse=True)
        score = joint_scores(same, np.concatenate(scores))  # over the parts of a long document
        order = np.lexsort((phrases.start[first], -score, document[first]))
        self.phrases: Phrases = phrases[first[order]]
        self.document: Array = document[first[order]]
        self._starts = np.searchsorted(self.document, np.arange(len(corpus.documents) + 1))
        self.score: Array = score[order] / score[order][self._starts[self.document]]

    @cached_property
    def original_score(self) -> Array:
        return np.asarray(self.score * self.corpus.originality[self.corpus.sentence_at(self.phrases.start)])

    def of(self, document: int) -> slice:
        return slice(self._starts[document], self._starts[document + 1])

    def concepts(self, document: int, top: int, min_weight: int = LEAST_SHOWN_WEIGHT) -> list[tuple[str, int]]:
        """One document's best concepts, each with its weight."""
        rows = self.of(document)
        weights = as_weights(self.score[rows][:top]).tolist()
        return [
            (self.grammar.name(int(start), int(length)), weight)
            for weight, start, length in zip(weights, self.phrases.start[rows], self.phrases.length[rows], strict=False)
            if weight >= min_weight
        ]


def _scores(corpus: Corpus, batch: Candidates) -> Array:
    """The fitted probability, corrected for what the labelled texts, all plain prose, could not teach."""
    score = fitted_weights().probability(batch.evidence)
    score *= np.exp(batch.evidence["repeats"] * np.where(batch.evidence["one word"], *_REPEAT_POWERS))
    sentence = corpus.sentence_at(batch.phrases.start)
    score[corpus.is_fact[sentence] & batch.evidence["stands once"]] *= _BARE_FACT
    title = corpus.first_sentence[batch.document]
    title_length = corpus.first_token[title + 1] - corpus.first_token[title] - 1
    opens_text = batch.first_start == corpus.first_token[title]
    is_title = opens_text & corpus.is_heading[title] & (batch.phrases.length == title_length)
    best = np.zeros(batch.document.max() + 1)
    np.maximum.at(best, batch.document, score)
    score[is_title] = _WHOLE_TITLE * best[batch.document[is_title]]
    score[batch.inner[score[batch.outer] > score[batch.inner]]] *= _FRAGMENT
    return score


def joint_scores(group: Array, scores: Array) -> Array:
    """The root of the sum of squares, so that mattering much in a few texts outweighs passing mentions in many."""
    return np.sqrt(np.bincount(group, scores * scores))


def as_weights(shares: Array) -> Array:
    return np.asarray(np.clip(np.rint(100 * shares), 1, 100), dtype=int)

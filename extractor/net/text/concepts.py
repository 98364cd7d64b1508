"""The concept net of a text or a collection: weighted concepts, their sentences, and directed links between them."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from extractor.net.text.corpus import Array, owners
from extractor.net.text.evidence import batches
from extractor.net.text.phrases import Phrases
from extractor.net.text.ranking import LEAST_SHOWN_WEIGHT, Ranking, as_weights, joint_scores

MOST_CONCEPTS = 2000
_SECTION_SENTENCES = 8
_PART_TOKENS = 1000  # of a long text in a collection, so much counts as one text
_PHRASE_GAIN = 1.3
_ENOUGH_TEXTS = 4


@dataclass(frozen=True, slots=True)
class Concept:
    name: str
    lemmas: str  # the same for all of its forms
    weight: int


@dataclass(frozen=True, slots=True)
class Link:
    source: int  # places in `ConceptNet.concepts`
    target: int
    weight: int


class ConceptNet:
    """`concepts` are the heaviest first, and elsewhere a concept is its place in that list."""

    def __init__(self, ranking: Ranking, top: int = 300, min_weight: int = LEAST_SHOWN_WEIGHT) -> None:
        self.ranking = ranking
        self.corpus = ranking.corpus
        keys, same = np.unique(ranking.phrases.key, return_inverse=True)
        score = joint_scores(same, ranking.original_score)
        if len(self.corpus.documents) > 1:  # single words recur across texts more readily than they deserve
            score[same[ranking.phrases.length > 1]] *= _PHRASE_GAIN
            score *= np.minimum(np.bincount(same), _ENOUGH_TEXTS) ** 0.4  # and what one text alone says is no theme
        best = np.argsort(-score, kind="stable")[: min(top, MOST_CONCEPTS)]
        weights = as_weights(score[best] / score.max(initial=0))
        best, weights = best[weights >= min_weight], weights[weights >= min_weight]
        self._keys = keys[best]
        self.mentions: Phrases = self._find_mentions()
        self.concept_of: Array = self.numbers(self.mentions.key)  # each mention
        self.sentence_of: Array = self.corpus.sentence_at(self.mentions.start)
        order = np.argsort(self.concept_of, kind="stable")
        self._mentions_of = np.split(order, np.cumsum(np.bincount(self.concept_of))[:-1])
        self.concepts = [self._concept(number, weight) for number, weight in enumerate(weights.tolist())]

    def numbers(self, keys: Array) -> Array:
        """The concept that each phrase's key stands for, or -1."""
        if not len(self._keys):
            return np.full(len(keys), -1)
        order = np.argsort(self._keys)
        nearest = order[np.minimum(np.searchsorted(self._keys[order], keys), len(order) - 1)]
        return np.where(self._keys[nearest] == keys, nearest, -1)

    def sentences_of(self, concept: int) -> list[int]:
        return list(np.unique(self.sentence_of[self._mentions_of[concept]]).tolist())

    def links(self, most: int = 10, min_weight: int = LEAST_SHOWN_WEIGHT) -> list[Link]:
        """Each concept's strongest links. Among equals, the heavier target comes first."""
        return strongest_links(self.strength, most, min_weight)

    @cached_property
    def strength(self) -> Array:
        """From row to column, 0 to 1: the share of the row's sentences, sections and texts that hold both."""
        corpus, size = self.corpus, len(self.concepts)
        opens = corpus.is_heading | (np.diff(corpus.document_of, prepend=-1) != 0)
        numbers = np.arange(len(opens))
        since_opening = numbers - np.maximum.accumulate(np.where(opens, numbers, 0))
        section = np.cumsum(since_opening % _SECTION_SENTENCES == 0)
        in_sentence = shares_together(self.sentence_of, self.concept_of, size)
        in_section = shares_together(section[self.sentence_of], self.concept_of, size)
        if len(corpus.documents) == 1:
            return 0.6 * in_sentence + 0.4 * in_section
        part = owners(corpus.cut(_PART_TOKENS))
        return (
            0.5 * in_sentence
            + 0.25 * in_section
            + 0.25 * shares_together(part[self.sentence_of], self.concept_of, size)
        )

    def _find_mentions(self) -> Phrases:
        found = (self.ranking.grammar.phrases(starts[0], starts[-1]) for starts in batches(self.corpus))
        mentions = Phrases.joined([phrases[self.numbers(phrases.key) >= 0] for phrases in found])
        return mentions[np.lexsort((-mentions.length, mentions.start))]

    def _concept(self, number: int, weight: int) -> Concept:
        mentions = self.mentions[self._mentions_of[number]]
        tokens = self.corpus.tokens[mentions.start[0] : mentions.start[0] + mentions.length[0]]
        lemmas = " ".join(self.corpus.words[token].lemma for token in tokens).replace("-", " ")
        return Concept(self.ranking.grammar.best_name(mentions), lemmas, weight)


def shares_together(context: Array, member: Array, size: int) -> Array:
    """For each two members, the share of the first one's contexts that hold the second too."""
    context, member = np.divmod(np.unique(context.astype(np.int64) * size + member), max(size, 1))
    together = np.zeros(size * size)
    first = np.arange(len(member))
    distance = 1
    while len(first):  # each round pairs members that stand one step further apart in their context
        first = first[first + distance < len(member)]
        first = first[context[first] == context[first + distance]]
        np.add.at(together, member[first] * size + member[first + distance], 1.0)
        distance += 1
    counts = together.reshape(size, size)
    shares: Array = (counts + counts.T) / np.maximum(np.bincount(member, minlength=size), 1)[:, None]
    return shares


def strongest_links(strength: Array, most: int, min_weight: int) -> list[Link]:
    targets = np.argsort(-strength, axis=1, kind="stable")[:, :most]
    weights = np.rint(100 * np.take_along_axis(strength, targets, axis=1)).astype(int)
    sources, places = np.nonzero(weights >= max(min_weight, 1))
    return list(map(Link, sources.tolist(), targets[sources, places].tolist(), weights[sources, places].tolist()))

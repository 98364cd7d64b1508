"""Summaries: each document's sentences, weighted by how much of its concepts they add."""

from __future__ import annotations

import heapq
from dataclasses import dataclass

import numpy as np

from extractor.net.text.corpus import Array, Corpus
from extractor.net.text.languages import Role, languages
from extractor.net.text.ranking import Ranking

SUMMARY_WEIGHT = 90

_SAID_ALREADY = 0.7  # what is left of a word's worth once a chosen sentence has it
_CUE = 2.2  # the gain for a phrase such as "in this paper"
_POSITION_POWER = 0.15
_LENGTH_POWER = 0.7
_MOST_DISCOUNTED = 100  # past so many sentences the order is left as it stands, which keeps the time linear
_FULL_SENTENCE_WORDS = 6


@dataclass(frozen=True, slots=True)
class Sentence:
    number: int  # in the corpus
    text: str
    xpath: str
    weight: int


def weighted_sentences(ranking: Ranking, document: int) -> list[Sentence]:
    """Best first. A weight is a rank: 90 and over are the best tenth, and at least the best three."""
    corpus = ranking.corpus
    order = _best_first(ranking, document)
    best = max(len(order) / 10, min(3, len(order) / 3), 1)
    ranks = np.arange(len(order))
    weights = np.where(ranks < best, 100 - 10 * ranks / best, 89 - 88 * (ranks - best) / max(len(order) - best, 1))
    return [
        Sentence(number, corpus.sentences[number], corpus.passage(number).xpath, weight)
        for number, weight in zip(order, np.clip(weights, 1, 100).astype(int).tolist(), strict=True)
    ]


def summary(
    ranking: Ranking,
    document: int,
    *,
    sentences: int | None = None,
    words: int | None = None,
    min_weight: int = SUMMARY_WEIGHT,
) -> list[Sentence]:
    """In the text's order. A length in sentences or words, where one is given, takes the place of `min_weight`."""
    ranked = weighted_sentences(ranking, document)
    if words is not None:
        chosen, left = list[Sentence](), words
        for sentence in ranked:
            size = _word_count(ranking.corpus, sentence.number)
            if size > left and chosen:
                break
            chosen.append(sentence)
            left -= size
    else:
        chosen = ranked if sentences is not None else [each for each in ranked if each.weight >= min_weight]
    return sorted(chosen[:sentences], key=lambda sentence: sentence.number)


def _word_count(corpus: Corpus, sentence: int) -> int:
    return int((corpus.column("role")[corpus.tokens_of(sentence)] > Role.BRACKET).sum())


def _best_first(ranking: Ranking, document: int) -> list[int]:
    """Greedily, the sentence that adds most. Gains only fall, so most need not be worked out again."""
    corpus = ranking.corpus
    role, lemma_of = corpus.column("role"), corpus.lemmas[1]
    worth = _worth_of_lemmas(ranking, document)
    lemmas: dict[int, list[int]] = {}
    factors: dict[int, float] = {}
    seen = set()
    said = 0
    for number in corpus.sentences_of(document):
        text, tokens = corpus.sentences[number], corpus.tokens_of(number)
        if text in seen:
            continue
        seen.add(text)
        lemmas[number] = list(set(lemma_of[tokens[role[tokens] >= Role.VERB]].tolist()))
        factors[number] = _form(corpus, number, role[tokens]) * (1 + said / 100) ** -_POSITION_POWER
        said += len(tokens)

    def gain(number: int) -> float:
        return factors[number] * sum(worth.get(lemma, 0) for lemma in lemmas[number])

    queue = [(-gain(number), number) for number in lemmas]
    heapq.heapify(queue)
    order: list[int] = []
    while queue:
        _, number = heapq.heappop(queue)
        if len(order) < _MOST_DISCOUNTED and queue and gain(number) < -queue[0][0]:
            heapq.heappush(queue, (-gain(number), number))
            continue
        order.append(number)
        if len(order) < _MOST_DISCOUNTED:
            worth.update({lemma: worth.get(lemma, 0) * _SAID_ALREADY for lemma in lemmas[number]})
    return order


def _worth_of_lemmas(ranking: Ranking, document: int) -> dict[int, float]:
    """By how often the text uses each, and by the best concept that it is part of."""
    corpus = ranking.corpus
    lemma_of = corpus.lemmas[1]
    first, end = corpus.first_token[corpus.first_sentence[document : document + 2]]
    tokens = corpus.tokens[first:end]
    lemmas, counts = np.unique(lemma_of[tokens[corpus.column("role")[tokens] >= Role.VERB]], return_counts=True)
    in_concept: dict[int, float] = {}
    rows = ranking.of(document)
    for score, start, length in zip(
        ranking.score[rows][:200], ranking.phrases.start[rows], ranking.phrases.length[rows], strict=False
    ):
        for lemma in lemma_of[corpus.tokens[start : start + length]].tolist():
            in_concept.setdefault(lemma, score)
    use = np.log1p(counts) / np.log1p(counts.max(initial=1))
    return {lemma: share + in_concept.get(lemma, 0) for lemma, share in zip(lemmas.tolist(), use.tolist(), strict=True)}


def _form(corpus: Corpus, sentence: int, roles: Array) -> float:
    """How well a sentence can stand in a summary, whatever its subject."""
    text = corpus.sentences[sentence].lower()
    words = int((roles > Role.BRACKET).sum())
    clutter = int(((roles == Role.NUMBER) | (roles == Role.BRACKET) | (roles == Role.PUNCTUATION)).sum()) - 2
    factor = max(len(roles), 15) ** -_LENGTH_POWER / (1 + 3 * max(clutter, 0) / len(roles))
    if corpus.is_heading[sentence] or corpus.is_fact[sentence]:
        factor *= 0.05
    elif words < _FULL_SENTENCE_WORDS or text.endswith((":", "：", "?")):
        factor *= 0.2
    if any(cue in text for cue in languages()[corpus.languages[corpus.document_of[sentence]]].cues):
        factor *= _CUE
    return float(factor)

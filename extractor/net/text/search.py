"""Semantic search: by the query's own words, and by the terms that the collection links to them."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from extractor.net.text import segmentation
from extractor.net.text.corpus import Array, Corpus, owners
from extractor.net.text.languages import Role
from extractor.net.text.ranking import LEAST_SHOWN_WEIGHT, as_weights
from extractor.net.text.terms import main_directions, rows_with_each_term, term_counts, terms_of, unit_rows
from extractor.net.text.words import read_word

_STEM_LETTERS = 6
_DIRECTIONS = 150
_FEEDBACK_SECTIONS = 5
_OWN_WORDS, _LATENT, _LINKED = 0.3, 0.7, 1.0  # each part's share of a score
_SATURATION, _LENGTH_NORM = 1.5, 0.75  # BM25's k1 and b
_MANY_DOCUMENTS = 20
_SECTION_TOKENS_OF_FEW, _SECTION_TOKENS_OF_MANY = 60, 600


@dataclass(frozen=True, slots=True)
class Hit:
    document: int  # its place in what was searched
    weight: int
    passage: str
    xpath: str
    through: list[str]  # the words in it that led here, the query's own or linked to them


class SemanticIndex:
    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus
        self._first_sentence = _sections(corpus)
        self._document_of = corpus.document_of[self._first_sentence[:-1]]
        counts, self._columns = term_counts(corpus, self._first_sentence, _STEM_LETTERS)
        spread = rows_with_each_term(counts)
        self._rarity = np.log(1 + (counts.shape[0] - spread + 0.5) / (spread + 0.5)).astype(np.float32)
        size = counts.sum(axis=1)
        damping = _SATURATION * (1 - _LENGTH_NORM + _LENGTH_NORM * size * len(size) / max(size.sum(), 1))
        counts.data = counts.data / (counts.data + damping[owners(counts.indptr)]) * self._rarity[counts.indices]
        self._bm25 = counts
        self._unit = unit_rows(counts)
        if counts.nnz:
            self._directions = main_directions(self._unit, _DIRECTIONS)
            self._latent = unit_rows(self._unit @ self._directions)

    def search(self, query: str, limit: int | None = 10, *, each_document_once: bool = True) -> list[Hit]:
        """The best first. Nothing is found where the collection has none of the query's words."""
        scores, wanted = self._section_scores(query)
        order = np.argsort(-scores, kind="stable")
        if each_document_once:
            order = order[np.sort(np.unique(self._document_of[order], return_index=True)[1])]
        order = order[scores[order] >= LEAST_SHOWN_WEIGHT / 100][:limit]
        return [
            self._hit(section, weight, wanted)
            for section, weight in zip(order, as_weights(scores[order]).tolist(), strict=True)
        ]

    def document_scores(self, query: str) -> Array:
        scores = np.zeros(len(self.corpus.documents))
        np.maximum.at(scores, self._document_of, self._section_scores(query)[0])
        return scores

    def _section_scores(self, query: str) -> tuple[Array, Array]:
        """Each section's score, and how much each term is wanted."""
        asked = self._query_vector(query)
        if not asked.any():
            return np.zeros(len(self._document_of)), asked
        latent = self._latent @ ((asked * self._rarity) @ self._directions)
        first = _scaled(_OWN_WORDS * _scaled(self._bm25 @ asked) + _LATENT * _scaled(latent))
        best = np.argsort(-first)[:_FEEDBACK_SECTIONS]
        linked = self._unit[best].T @ first[best] ** 4
        return _scaled(first + _LINKED * _scaled(self._unit @ linked)), 3 * _scaled(asked * self._rarity) + _scaled(
            linked
        )

    def _query_vector(self, query: str) -> Array:
        """A query is too short to tell its language, so it is read in each of the collection's."""
        vector = np.zeros(len(self._columns), dtype=np.float32)
        for token in segmentation.tokens(query):
            readings = [read_word(token, code) for code in set(self.corpus.languages)]
            terms = {term for word in readings for term in terms_of(word, _STEM_LETTERS)}
            vector[[self._columns[term] for term in terms if term in self._columns]] += 1
        return vector

    def _hit(self, section: int, weight: int, wanted: Array) -> Hit:
        corpus = self.corpus
        sentences = range(self._first_sentence[section], self._first_sentence[section + 1])
        worth: dict[int, dict[str, tuple[float, str]]] = {}
        for sentence in sentences:
            words = (corpus.words[token] for token in corpus.tokens_of(sentence).tolist())
            worth[sentence] = {
                term: (wanted[self._columns[term]], word.written)
                for word in words
                if word.role >= Role.ADJECTIVE
                for term in terms_of(word, _STEM_LETTERS)
            }
        best = max(sentences, key=lambda each: sum(value**2 for value, _ in worth[each].values()))
        everything = {term: found for terms in worth.values() for term, found in terms.items()}
        through = dict.fromkeys(written for value, written in sorted(everything.values(), reverse=True)[:4] if value)
        return Hit(
            int(self._document_of[section]), weight, corpus.sentences[best], corpus.passage(best).xpath, list(through)
        )


def _sections(corpus: Corpus) -> Array:
    """The first sentence of each, and the end. Among a few texts, the reader wants the paragraph and not the text."""
    many = len(corpus.documents) >= _MANY_DOCUMENTS
    return corpus.cut(_SECTION_TOKENS_OF_MANY if many else _SECTION_TOKENS_OF_FEW)


def _scaled(values: Array) -> Array:
    scaled: Array = np.maximum(values, 0) / max(values.max(), 1e-12)
    return scaled

"""A collection of documents as flat arrays of sentences and words, so that all later steps work on whole arrays."""

from __future__ import annotations

from array import array
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from hashlib import blake2b
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from extractor.net.text import segmentation
from extractor.net.text.article import Article, Passage
from extractor.net.text.languages import language_of, languages
from extractor.net.text.verbs import mark_verbs
from extractor.net.text.words import Word, read_word

Array: TypeAlias = NDArray[Any]

_KEY_BASE = 0x9E3779B97F4A7C15
_KEY_RANGE = 2**64
_NOTICE_CHARACTERS = 60
_TEMPLATE_SHARE = 0.6
_OWN_LANGUAGE_CHARACTERS = 80  # a shorter passage is taken to be in its document's language


class _Numbering(dict[str, int]):
    """The number of each written word of one language, in a list that all languages share."""

    def __init__(self, words: list[Word], code: str) -> None:
        self.words = words
        self.code = code

    def __missing__(self, written: str) -> int:
        self[written] = number = len(self.words)
        self.words.append(read_word(written, self.code))
        return number


class Corpus:
    """`tokens` holds numbers into `words`. Each sentence is closed by word 0, so that no phrase runs across two."""

    def __init__(self, documents: Iterable[Article]) -> None:
        self.documents = list(documents)
        self.words = [read_word(".", "en")]
        self.sentences: list[str] = []
        self.passages: list[Passage] = []
        self.languages: list[str] = []  # of each document
        numberings = {code: _Numbering(self.words, code) for code in languages()}
        tokens, starts, passage_of, first_sentences = array("i"), array("q", [0]), array("i"), array("q", [0])
        for document in self.documents:
            usual = language_of(" ".join(passage.text[:300] for passage in document.passages[:40]))
            self.languages.append(usual)
            for passage in document.passages:
                own = len(passage.text) >= _OWN_LANGUAGE_CHARACTERS
                code = language_of(passage.text[:200], usual) if own else usual
                number = numberings[code].__getitem__
                for sentence in segmentation.sentences(passage.text, languages()[code]):
                    self.sentences.append(sentence)
                    tokens.extend(map(number, segmentation.tokens(sentence)))
                    tokens.append(0)
                    starts.append(len(tokens))
                    passage_of.append(len(self.passages))
                self.passages.append(passage)
            first_sentences.append(len(self.sentences))
        self.tokens: Array = np.asarray(tokens)
        mark_verbs(self.tokens, self.words)
        self.first_token: Array = np.asarray(starts)  # of each sentence, and the end of the last
        self.first_sentence: Array = np.asarray(first_sentences)  # of each document, and the end of the last
        self.passage_of: Array = np.asarray(passage_of)  # each sentence
        self.document_of: Array = owners(self.first_sentence)  # each sentence
        self._columns: dict[str, Array] = {}

    def column(self, name: str) -> Array:
        """One small attribute of every word, such as its role."""
        if name not in self._columns:
            self._columns[name] = np.array([getattr(word, name) for word in self.words], dtype=np.int8)
        return self._columns[name]

    def sentences_of(self, document: int) -> range:
        return range(self.first_sentence[document], self.first_sentence[document + 1])

    def tokens_of(self, sentence: int) -> Array:
        return self.tokens[self.first_token[sentence] : self.first_token[sentence + 1]]

    def cut(self, tokens: int) -> Array:
        """Each document in equal parts of at most about so many tokens: the first sentence of each, and the end."""
        bounds = self.first_token[self.first_sentence]
        size = np.diff(bounds)[self.document_of]
        part = (self.first_token[:-1] - bounds[self.document_of]) * (size // tokens + 1) // size
        opens = (np.diff(part, prepend=-1) != 0) | (np.diff(self.document_of, prepend=-1) != 0)
        return np.append(np.flatnonzero(opens), len(self.sentences))

    def passage(self, sentence: int) -> Passage:
        return self.passages[int(self.passage_of[sentence])]

    def sentence_at(self, tokens: Array) -> Array:
        return np.searchsorted(self.first_token, tokens, side="right") - 1

    @cached_property
    def is_heading(self) -> Array:
        return np.array([passage.heading for passage in self.passages], dtype=bool)[self.passage_of]

    @cached_property
    def is_fact(self) -> Array:
        return np.array([passage.fact for passage in self.passages], dtype=bool)[self.passage_of]

    @cached_property
    def originality(self) -> Array:
        """Of each sentence, up to 1. It falls for a notice that several texts repeat, and for a label that most do."""
        texts = Counter(sentence for _, sentence in set(zip(self.document_of.tolist(), self.sentences, strict=True)))
        most = max(_TEMPLATE_SHARE * len(self.documents), 3)
        copies = [
            texts[each] if len(each) >= _NOTICE_CHARACTERS or texts[each] > most else 1 for each in self.sentences
        ]
        return np.array([1 / count if count > 2 else 1 for count in copies])  # two copies are a reprint

    @cached_property
    def lemmas(self) -> tuple[list[str], Array]:
        """The distinct lemmas, and each word's number among them."""
        numbers: dict[str, int] = {}
        of_word = np.array([numbers.setdefault(word.lemma, len(numbers)) for word in self.words])
        return list(numbers), of_word

    @cached_property
    def key_parts(self) -> tuple[Array, Array]:
        """For each word, the factor and the term that extend a phrase's key: `key * factor + term`.

        A hyphenated word counts as its parts, so that "real-time" and "real time" get one key.
        """
        lemmas, of_word = self.lemmas
        factors = np.array([pow(_KEY_BASE, lemma.count("-") + 1, _KEY_RANGE) for lemma in lemmas], dtype=np.uint64)
        terms = np.array([_key(lemma) for lemma in lemmas], dtype=np.uint64)
        return factors[of_word], terms[of_word]


def owners(starts: Array) -> Array:
    """For ranges given by their starts and the last one's end, the range that each position lies in."""
    return np.repeat(np.arange(len(starts) - 1), np.diff(starts))


def _key(lemma: str) -> int:
    key = 0
    for part in lemma.split("-"):
        key = (key * _KEY_BASE + int.from_bytes(blake2b(part.encode(), digest_size=8).digest())) % _KEY_RANGE
    return key

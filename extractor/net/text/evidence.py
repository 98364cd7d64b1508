"""What speaks for and against each candidate concept. No evidence names a word, so it serves every language."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from extractor.net.text.corpus import Array, Corpus, owners
from extractor.net.text.languages import Role
from extractor.net.text.phrases import LONGEST_PHRASE, PhraseGrammar, Phrases

PART_TOKENS = 20_000  # a longer document is judged in parts, which keeps time and memory linear
BATCH_TOKENS = 60_000

_NEIGHBOURS = {
    "punctuation": [Role.PUNCTUATION],
    "comma": [Role.COMMA],
    "bracket": [Role.BRACKET],
    "article": [Role.ARTICLE],
    "determiner": [Role.DETERMINER],
    "of": [Role.OF, Role.JOINER],
    "number": [Role.NUMBER],
    "preposition": [Role.PREPOSITION],
    "conjunction": [Role.CONJUNCTION],
    "auxiliary": [Role.AUXILIARY],
    "subject": [Role.BEFORE_VERB],
    "verb": [Role.VERB],
    "vague adjective": [Role.VAGUE_ADJECTIVE],
    "participle": [Role.PARTICIPLE],
    "adjective": [Role.ADJECTIVE],
    "gerund": [Role.GERUND],
    "noun or verb": [Role.NOUN_OR_VERB],
    "noun": [Role.NOUN],
}


@dataclass(frozen=True, slots=True)
class Candidates:
    """The distinct phrases of some parts of documents, with a column of evidence for each name."""

    phrases: Phrases  # where each stands in its plainest form
    first_start: Array  # the token at which each first stands
    document: Array
    evidence: dict[str, Array]
    inner: Array  # candidates that never stand outside
    outer: Array  # these longer ones


def candidates(grammar: PhraseGrammar) -> Iterator[Candidates]:
    """All of the corpus, a batch of parts at a time."""
    for starts in batches(grammar.corpus):
        phrases = grammar.phrases(starts[0], starts[-1])
        if len(phrases.key):
            yield _Batch(grammar, starts, phrases).candidates()


def batches(corpus: Corpus) -> Iterator[Array]:
    """For each batch, the first token of each of its parts, and the end of the last."""
    starts = corpus.first_token[corpus.cut(PART_TOKENS)]
    edges = np.flatnonzero(np.diff(starts[:-1] // BATCH_TOKENS)) + 1
    for first, end in pairwise([0, *edges.tolist(), len(starts) - 1]):
        yield starts[first : end + 1]


class _Batch:
    def __init__(self, grammar: PhraseGrammar, starts: Array, phrases: Phrases) -> None:
        self.grammar, self.starts, self.phrases = grammar, starts, phrases
        self.corpus = corpus = grammar.corpus
        self.part_of_token = owners(starts)
        self.at = phrases.start - starts[0]
        self.part = self.part_of_token[self.at]
        _, self.first, self.group, self.count = np.unique(
            phrases.key + self.part.astype(np.uint64), return_index=True, return_inverse=True, return_counts=True
        )
        self.tokens = corpus.tokens[starts[0] : starts[-1]]
        self.sentence = corpus.sentence_at(phrases.start)

    def candidates(self) -> Candidates:
        evidence = {**self._use(), **self._neighbours(), **self._words(), **self._style()}
        document = self.corpus.document_of[self.sentence[self.first]]
        order = np.lexsort((-self.grammar.plainness(self.phrases), self.group))
        return Candidates(
            self.phrases[order[np.cumsum(self.count) - self.count]],
            self.phrases.start[self.first],
            document,
            evidence,
            *self._nesting(),
        )

    def _nesting(self) -> tuple[Array, Array]:
        at, length = self.at[self.first], self.phrases.length[self.first].astype(int)
        group_at = np.full((len(self.tokens) + LONGEST_PHRASE, LONGEST_PHRASE + 1), -1, dtype=np.int32)
        group_at[self.at, self.phrases.length] = self.group
        cuts = ((0, 1), (1, 1), (0, 2), (2, 2))  # words dropped from the front, and in all
        inner = np.concatenate([group_at[at + front, np.maximum(length - lost, 0)] for front, lost in cuts])
        outer = np.tile(np.arange(len(at)), len(cuts))
        bound = (inner >= 0) & (self.count[inner] == self.count[outer])
        return inner[bound], outer[bound]

    def _share(self, holds: Array) -> Array:
        """Over each candidate's places."""
        share: Array = np.bincount(self.group, holds) / self.count
        return share

    def _use(self) -> dict[str, Array]:
        size = np.diff(self.starts)[self.part[self.first]]
        offset = self.phrases.start[self.first] - self.starts[self.part[self.first]]
        length = self.phrases.length[self.first]
        return {
            "repeats": np.log(self.count),
            "stands once": self.count == 1,
            "size of text": np.log(np.maximum(size, 100) / 500),
            "first place": np.log1p(offset / 10),
            "share of text before": offset / size,
            "in a heading": self._share(self.corpus.is_heading[self.sentence]) > 0,
            "one word": length == 1,
            "two words": length == 2,
            "four words or more": length >= 4,
        }

    def _style(self) -> dict[str, Array]:
        """A story turns on names and single words, and a technical text on longer terms."""
        role = self.corpus.column("role")[self.tokens]
        content = role > Role.JOINER
        part = self.part[self.first]
        size, content_size = np.diff(self.starts)[part], np.bincount(self.part_of_token, content)[part]

        def total(of_token: Array) -> Array:
            return np.asarray(np.bincount(self.part_of_token, of_token)[part])

        # Clipped to the range of ordinary prose, which is all that the weights have seen.
        return {
            "text of names": np.clip(
                total(content * self.corpus.column("capitalised")[self.tokens]) / content_size * 5, 0, 2.5
            ),
            "text of long words": np.clip(
                total(content * self.corpus.column("letters")[self.tokens]) / content_size - 7, -1.5, 1.5
            ),
            "text of clauses": np.clip(total((role == Role.BEFORE_VERB) | (role == Role.AUXILIARY)) / size * 20, 0, 3),
            "text of terms": np.clip(content_size / size * 10 - 4, -1.5, 1.5),
        }

    def _neighbours(self) -> dict[str, Array]:
        role, general = self.corpus.column("role"), self.corpus.column("general")
        before, after = self.tokens[self.at - 1], self.tokens[self.at + self.phrases.length]
        evidence = {}
        for side, words in (("after", before), ("before", after)):
            shares = np.bincount(self.group * len(Role) + role[words], minlength=len(self.count) * len(Role))
            shares = shares.reshape(-1, len(Role))
            for name, roles in _NEIGHBOURS.items():
                evidence[f"{side} {name}"] = shares[:, roles].sum(axis=1) / self.count
            evidence[f"{side} general word"] = self._share(general[words])
        alone = (role[before] <= Role.VAGUE_ADJECTIVE) & (role[after] <= Role.PARTICIPLE)
        evidence["stands alone"] = self._share(alone)
        evidence["times alone"] = np.log1p(np.bincount(self.group, alone))
        inside_sentence = before != 0
        capital = self.corpus.column("capitalised")[self.tokens[self.at]] > 0
        last_capital = self.corpus.column("capitalised")[self.tokens[self.at + self.phrases.length - 1]] > 0
        evidence["capitalised"] = self._share(capital & inside_sentence)
        evidence["ends capitalised"] = self._share(last_capital & (inside_sentence | (self.phrases.length > 1)))
        evidence["before a capital"] = self._share(self.corpus.column("capitalised")[after])
        return evidence

    def _words(self) -> dict[str, Array]:
        corpus = self.corpus
        at, length = self.at[self.first], self.phrases.length[self.first]
        first, last = self.tokens[at], self.tokens[at + length - 1]
        role, general = corpus.column("role"), corpus.column("general")
        lemmas, lemma_of = corpus.lemmas
        _, same, counts = np.unique(
            self.part_of_token * len(lemmas) + lemma_of[self.tokens], return_inverse=True, return_counts=True
        )
        repeats = np.log(counts[same])
        sentences = corpus.sentence_at(np.arange(self.starts[0], self.starts[-1]))
        in_heading = np.bincount(same, corpus.is_heading[sentences])[same] > 0

        def mean(of_token: Array) -> Array:
            sums = np.concatenate([[0], np.cumsum(of_token, dtype=float)])
            result: Array = (sums[at + length] - sums[at]) / length
            return result

        return {
            **{f"opens with {r.name.lower()}": role[first] == r for r in Role if Role.JOINER < r < Role.NOUN},
            "closes with gerund": role[last] == Role.GERUND,
            "closes with noun_or_verb": role[last] == Role.NOUN_OR_VERB,
            "holds a participle": mean(role[self.tokens] == Role.PARTICIPLE) > 0,
            "holds a vague adjective": mean(role[self.tokens] == Role.VAGUE_ADJECTIVE) > 0,
            "holds a gerund": mean(role[self.tokens] == Role.GERUND) > 0,
            "opens with general word": general[first],
            "closes with general word": general[last],
            "general words": mean(general[self.tokens]),
            "unknown words": 1 - mean(corpus.column("known")[self.tokens]),
            "acronyms": mean(corpus.column("acronym")[self.tokens]),
            "letters": mean(np.log(corpus.column("letters")[self.tokens])),
            "words repeat": mean(repeats),
            "first word repeats": repeats[at],
            "last word repeats": repeats[at + length - 1],
            "words in a heading": mean(in_heading),
        }

"""Candidate concepts: every run of words that the grammar allows as a noun phrase."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from extractor.net.text.corpus import Array, Corpus
from extractor.net.text.languages import Role, languages

LONGEST_PHRASE = 5
_NAMING_SAMPLE = 25


@dataclass(frozen=True, slots=True)
class Phrases:
    """Parallel arrays, with an entry for each place where a phrase stands."""

    start: Array  # token
    length: Array
    key: Array  # the same for all forms of a phrase

    def __getitem__(self, chosen: Array) -> Phrases:
        return Phrases(self.start[chosen], self.length[chosen], self.key[chosen])

    @classmethod
    def joined(cls, parts: list[Phrases]) -> Phrases:
        nothing = cls(np.zeros(0, np.int64), np.zeros(0, np.int8), np.zeros(0, np.uint64))
        columns = ([getattr(part, name) for part in [nothing, *parts]] for name in ("start", "length", "key"))
        return cls(*map(np.concatenate, columns))


class PhraseGrammar:
    """Which words of a corpus may open, continue and close a phrase."""

    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus
        role = corpus.column("role")
        side = np.array([languages()[word.language].adjectives_stand for word in corpus.words])
        self.heads = role >= Role.GERUND
        self.continues = role >= Role.JOINER
        self.opens = np.where(side == "after", self.heads, role > Role.JOINER)
        self.trails = (side != "before") & (role == Role.ADJECTIVE)
        self.general = corpus.column("general") > 0
        self._written = {word.written for word in corpus.words}
        self._plain = np.array(
            [2 * (word.written.lower() == word.lemma) - word.written[0].isupper() for word in corpus.words]
        )

    def phrases(self, first: int, end: int) -> Phrases:
        """Those between two tokens, the second of which is the start of a sentence."""
        tokens = self.corpus.tokens
        factors, terms = self.corpus.key_parts
        start = first + np.flatnonzero(self.opens[tokens[first:end]])
        key = np.zeros(len(start), dtype=np.uint64)
        found = []
        for length in range(1, LONGEST_PHRASE + 1):
            going_on = self.continues[tokens[start + length - 1]]
            start, key = start[going_on], key[going_on]
            last = tokens[start + length - 1]
            key = key * factors[last] + terms[last]
            closed = self.heads[last] | (self.trails[last] & self.heads[tokens[start]])
            whole = closed if length > 1 else closed & ~self.general[last]
            found.append(Phrases(start, np.full(len(start), length, dtype=np.int8), key)[whole])
        return Phrases.joined(found)

    def plainness(self, phrases: Phrases) -> Array:
        """Highest for the wording that makes the best name: uninflected, and in lower case."""
        places = (np.minimum(phrases.start + step, phrases.start + phrases.length - 1) for step in range(3))
        return np.asarray(sum(self._plain[self.corpus.tokens[place]] for place in places))

    def best_name(self, forms: Phrases) -> str:
        """Of several wordings of one phrase, one that is both plain and usual."""
        forms = forms[np.arange(min(len(forms.key), _NAMING_SAMPLE))]
        names = list(map(self.name, forms.start.tolist(), forms.length.tolist()))
        return names[int(np.argmax(self.plainness(forms) + [6 * names.count(name) / len(names) for name in names]))]

    def name(self, start: int, length: int) -> str:
        """The phrase as written, less a capital that only opens the sentence. One inflected word becomes its lemma."""
        words = [self.corpus.words[token] for token in self.corpus.tokens[start : start + length].tolist()]
        first = words[0]
        name: str = first.written
        if length == 1 and first.language != "en" and first.known and name.lower() != first.lemma:
            name = first.lemma.capitalize() if name[0].isupper() else first.lemma
        opens_sentence = self.corpus.tokens[start - 1] == 0 and not any(word.capitalised for word in words[1:])
        if (
            opens_sentence
            and not first.acronym
            and (first.written.lower() in self._written or first.role < Role.GERUND)
        ):
            name = name.lower()
        for before, word in pairwise(words):
            joined = "zh" in (before.language, word.language) or before.written.endswith(("'", "’"))
            name += word.written if joined else " " + word.written
        return name

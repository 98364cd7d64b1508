"""Finds the entries of a word list in a text."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, chain

from ahocorasick_rs import AhoCorasick, Implementation

from extractor.domain.folding import TOKEN, fold, is_unspaced, key_of

Span = tuple[int, int]
_Hit = tuple[int, int, str]
_LONGEST_CACHED_TEXT = 400
_SEARCHES_BEFORE_A_SET = 400
_MOST_TOKENS_IN_A_NAME = 7
_OPTIONAL_SPACE = re.compile(" (?<=[가-힣] )(?=[가-힣])")  # Korean writes a compound with or without it


class _Text:
    """A text in folded form, with the way back to its own offsets."""

    def __init__(self, text: str) -> None:
        self.text = text.replace("\n", " ")
        parts = TOKEN.split(self.text)
        self.key = f" {fold(' '.join(parts[1::2]))} "
        self._edges = list(accumulate(map(len, parts)))

    @cached_property
    def tokens(self) -> list[str]:
        return self.key[1:-1].split(" ")

    def span(self, token: int) -> Span:
        return self._edges[2 * token], self._edges[2 * token + 1]

    @cached_property
    def starts(self) -> list[int]:
        return list(accumulate(map(len, self.key.replace(" ", " \n").split("\n"))))  # each token with its space

    def span_of(self, start: int, end: int) -> Span:
        """Where a stretch of the key stands in the text, widened to whole words in scripts that have them."""
        key = self.key
        start += key[start] == " "
        end -= key[end - 1] == " "
        first, last = bisect_right(self.starts, start) - 1, bisect_right(self.starts, end - 1) - 1
        left, right = self._edges[2 * first], self._edges[2 * last + 1]
        if is_unspaced(key[start]):
            left += start - self.starts[first]
        if is_unspaced(key[end - 1]):
            right = min(right, self._edges[2 * last] + end - self.starts[last])
        return left, right


_short_text = lru_cache(maxsize=16384)(_Text)


def _folded(text: str) -> _Text:
    return _short_text(text) if len(text) <= _LONGEST_CACHED_TEXT else _Text(text)


class FoldedNames:
    """A large list of proper names, stored folded and sorted, since an automaton is slow to build."""

    def __init__(self, lines: str) -> None:
        self._lines = lines
        self._searches_left = _SEARCHES_BEFORE_A_SET

    @cached_property
    def names(self) -> list[str]:
        return list(filter(None, self._lines.split("\n")))

    @cached_property
    def _sets(self) -> tuple[set[str], set[str]]:
        return _with_first_words(self.names)

    def _candidates(self, tokens: list[str]) -> tuple[set[str], set[str]]:
        """The names that may match, and their first words. A short run is done before a set would be built."""
        self._searches_left -= len(tokens)
        if self._searches_left < 0:
            return self._sets
        names = self.names  # where " " sorts before "!"
        stretches = (names[bisect_left(names, token) : bisect_left(names, f"{token}!")] for token in tokens)
        return _with_first_words(list(chain.from_iterable(stretches)))

    def hits(self, text: _Text) -> Iterator[_Hit]:
        tokens = text.tokens
        names, first_words = self._candidates(tokens)
        if names.isdisjoint(tokens) and first_words.isdisjoint(tokens):
            return
        is_all_lower = len(tokens) <= _MOST_TOKENS_IN_A_NAME and text.text.islower()
        for first, token in enumerate(tokens):
            # Many names are also words, so one in lower case counts only where the writer used no capitals at all.
            if token in names and (is_all_lower or not text.text[text.span(first)[0]].islower()):
                yield *text.span(first), token
            if token in first_words:
                name = token
                for last in range(first + 1, min(first + _MOST_TOKENS_IN_A_NAME, len(tokens))):
                    name = f"{name} {tokens[last]}"
                    if name in names:
                        yield text.span(first)[0], text.span(last)[1], name


def _with_first_words(names: list[str]) -> tuple[set[str], set[str]]:
    return set(names), {name.partition(" ")[0] for name in names if " " in name}


class WordList:
    """Words and phrases to look for.

    Entries match whole words, whatever their case and whether joined by spaces or hyphens. A `*` at either end lets
    an entry match inside a word, Chinese matches anywhere, and an entry in capitals matches only in capitals.
    """

    def __init__(self, entries: Iterable[str], folded: Sequence[FoldedNames] = ()) -> None:
        self.written = list(filter(None, dict.fromkeys([entry.strip().replace("\n", " ") for entry in entries])))
        self.folded = folded

    @cached_property
    def entries(self) -> list[str]:
        return self.written + sorted(name for part in self.folded for name in part.names)

    def find(self, text: str) -> list[Span]:
        """The leftmost, longest matches, which do not overlap."""
        return [(start, end) for start, end, _ in self.find_entries(text)]

    def find_entries(self, text: str) -> list[_Hit]:
        """As `find`, with the entry that each match is of."""
        return _leftmost_longest(self._hits(text))

    def contains(self, text: str) -> bool:
        return bool(self._hits(text))

    def matches(self, text: str) -> bool:
        """Whether the whole text is one entry, apart from punctuation around it."""
        if not text.isascii() and len(words := text.split()) > 1 and all(is_unspaced(w[0]) for w in words):
            text = "".join(words)  # Chinese labels are padded with spaces, to line them up
        hits = self._hits(text)
        if not hits:
            return False
        first = next((i for i, character in enumerate(text) if character.isalnum()), len(text))
        last = next((i for i in range(len(text), 0, -1) if text[i - 1].isalnum()), 0)
        return any(start <= first and end >= last for start, end, _ in hits)

    @cached_property
    def _search(self) -> "Search":
        return Search({"": self})

    def _hits(self, text: str) -> list[_Hit]:
        return self._search.hits(text).get("", [])


class Search:
    """Looks for several lists in one pass over a text."""

    def __init__(self, lists: Mapping[str, WordList]) -> None:
        names_of: dict[str, tuple[str, ...]] = {}
        self._folded: dict[FoldedNames, tuple[str, ...]] = {}
        for name, words in lists.items():
            alone = (name,)
            for entry in words.written:
                names_of[entry] = names_of[entry] + alone if entry in names_of else alone
            for part in words.folded:
                self._folded[part] = self._folded.get(part, ()) + alone
        self._entries = list(names_of)
        self._names = list(names_of.values())
        patterns = _patterns(self._entries)
        if _OPTIONAL_SPACE.search("\n".join(patterns)):
            for index, pattern in enumerate(patterns.copy()):
                if (joined := _OPTIONAL_SPACE.sub("", pattern)) != pattern:
                    patterns.append(joined)
                    self._entries.append(self._entries[index])
                    self._names.append(self._names[index])
        self._automaton = AhoCorasick(patterns, store_patterns=False, implementation=Implementation.NoncontiguousNFA)

    def __call__(self, text: str) -> dict[str, list[Span]]:
        """What `WordList.find` gives, for each list that has a match."""
        return {name: [hit[:2] for hit in _leftmost_longest(hits)] for name, hits in self.hits(text).items()}

    def hits(self, text: str) -> dict[str, list[_Hit]]:
        """Every match, overlapping ones too."""
        folded = _folded(text)
        hits: dict[str, list[_Hit]] = {}
        for index, key_start, key_end in self._automaton.find_matches_as_indexes(folded.key, overlapping=True):
            entry = self._entries[index]
            start, end = folded.span_of(key_start, key_end)
            if entry.isupper() and not text[start:end].isupper():
                continue
            if entry[0] == "." and text[start + 1 : start + 2].isspace():  # ".NET" is no sentence that starts "Net"
                continue
            for name in self._names[index]:
                hits.setdefault(name, []).append((start, end, entry))
        for part, names in self._folded.items():
            for hit in part.hits(folded):
                for name in names:
                    hits.setdefault(name, []).append(hit)
        return hits


def _patterns(entries: list[str]) -> list[str]:
    """Each entry's key, with a space at each end that must be a word's end. One pass over them all is far quicker."""
    keys = map(str.strip, key_of("\n".join([entry.strip("*") for entry in entries])).split("\n"))
    return [
        ("" if entry[0] == "*" or is_unspaced(key[0]) else " ")
        + key
        + ("" if entry[-1] == "*" or is_unspaced(key[-1]) else " ")
        if key
        else "\n"  # which no text's key holds
        for entry, key in zip(entries, keys, strict=False)
    ]


def _leftmost_longest(hits: list[_Hit]) -> list[_Hit]:
    if len(hits) < 2:
        return hits
    kept: list[_Hit] = []
    for hit in sorted(hits, key=lambda hit: (hit[0], -hit[1], -len(hit[2]))):
        if not kept or hit[0] >= kept[-1][1]:
            kept.append(hit)
    return kept

"""Finds a word list's entries in a long text, of which it cuts into tokens only the stretches that may hold one."""

from functools import cache
from unicodedata import combining

from ahocorasick_rs import BytesAhoCorasick

from extractor.domain.folding import fold
from extractor.domain.wordlist import WordList

_ASCII = bytes(range(128))
_ASCII_WORDS = bytes(byte if bytes([byte]).isalnum() else 32 for byte in range(256)).lower()
_GAPS = b" ", b"  ", b"   "  # between an entry's words, as in "CI/CD" and "CI / CD"
_BETWEEN = " \0 "


def _ascii_words(text: str) -> bytes:
    """Of the same length, in lower case, with a space for all but ASCII's letters and digits."""
    return text.encode("ascii", "replace").translate(_ASCII_WORDS)


class Sieve:
    def __init__(self, words: WordList) -> None:
        self._words = words
        self._letters: set[str] = set()  # of the entries that have no ASCII word to go by
        self._margin = 1  # what an entry has around its ASCII words, as "C++" does
        patterns: set[bytes] = set()
        for entry in map(fold, words.written):
            if core := _ascii_words(entry).strip():
                start, end = b" " * (entry[0] != "*"), b" " * (entry[-1] != "*")
                patterns.update(start + each + end for each in (core, *(gap.join(core.split()) for gap in _GAPS)))
                self._margin = max(self._margin, len(entry) - len(core))
            else:
                self._letters.update(entry)
        self._automaton = BytesAhoCorasick(sorted(patterns))
        self._may_hide_entry = cache(self._may_hide_entry_afresh)

    def find_entries(self, text: str) -> list[tuple[int, int, str]]:
        """As `WordList.find_entries`."""
        if any(map(self._may_hide_entry, set(text.encode(errors="ignore").translate(None, _ASCII).decode()))):
            return self._words.find_entries(text)
        stretches = self._stretches(text)
        hits, shift, index = [], 0, 0  # `shift` is where that stretch starts among the joined ones
        for start, end, entry in self._words.find_entries(_BETWEEN.join([text[a:b] for a, b in stretches])):
            while start >= (following := shift + stretches[index][1] - stretches[index][0] + len(_BETWEEN)):
                shift, index = following, index + 1
            hits.append((start + stretches[index][0] - shift, end + stretches[index][0] - shift, entry))
        return hits

    def _may_hide_entry_afresh(self, character: str) -> bool:
        folded = fold(character)
        is_changed = len(folded) != 1 or (folded.isascii() and folded.isalnum()) or bool(combining(character))
        return is_changed or folded in self._letters

    def _stretches(self, text: str) -> list[list[int]]:
        """In order and apart, each from a space to a space."""
        found = self._automaton.find_matches_as_indexes(b" %b " % _ascii_words(text), overlapping=True)
        stretches: list[list[int]] = []
        for start, end in sorted([match[1:] for match in found]):
            start = text.rfind(" ", 0, max(0, start - self._margin)) + 1
            end = after if (after := text.find(" ", end - 2 + self._margin)) >= 0 else len(text)
            if stretches and start <= stretches[-1][1] + 1:
                stretches[-1][1] = max(end, stretches[-1][1])
            else:
                stretches.append([start, end])
        return stretches

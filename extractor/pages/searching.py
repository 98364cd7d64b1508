"""Quick searches through a whole page, where the plain ways would take as long as scanning its markup."""

from __future__ import annotations

from collections.abc import Iterator

from ahocorasick_rs import BytesAhoCorasick

_SLICE = 64_000  # bytes, so that a search can end early, and never holds many matches at once


class Words:
    """A few words of one length. The automaton uses SIMD, and is several times as quick as `bytes.find`."""

    def __init__(self, *words: str) -> None:
        self._automaton = BytesAhoCorasick([word.encode() for word in words])
        self._overlap = len(words[0]) - 1

    def starts(self, content: bytes) -> Iterator[int]:
        return (offset + start for offset, found in self._by_slice(content) for _, start, _ in found)

    def _by_slice(self, content: bytes) -> Iterator[tuple[int, list[tuple[int, int, int]]]]:
        view = memoryview(content)
        for offset in range(0, len(content), _SLICE):
            yield offset, self._automaton.find_matches_as_indexes(view[offset : offset + _SLICE + self._overlap])


def repeated(pattern: str, times: str = "*") -> str:
    """A pattern that never gives back what it took. Before Python 3.11.5, that needs a last branch that fails."""
    return f"(?:{pattern}|(?!)){times}+"

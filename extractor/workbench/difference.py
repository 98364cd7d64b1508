"""How two versions of a long text differ."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from extractor.domain.folding import HAN_AND_KANA

Piece = tuple[str, str]  # "del", "ins" or "" for what stayed, and its text

_WORD = re.compile(rf"[{HAN_AND_KANA}]\s*|[^\s{HAN_AND_KANA}]+\s*")
_CONTEXT = 6  # words
_MOST_COMPARED = 1000  # lines or words, since the time is quadratic


def difference(old: str, new: str) -> list[Piece]:
    """The words that went and came, each run with a few unchanged words around it."""
    runs: list[tuple[str, list[str]]] = []
    for kind, words in _runs(old, new):
        if runs and runs[-1][0] == kind:
            runs[-1][1].extend(words)
        elif words:
            runs.append((kind, words))
    pieces = []
    for number, (kind, words) in enumerate(runs):
        before, after = _CONTEXT * (number > 0), _CONTEXT * (number < len(runs) - 1)
        if not kind and len(words) > before + after:
            words = [*words[:before], "… ", *words[len(words) - after :]]
        pieces.append((kind, "".join(words)))
    return pieces


def _runs(old: str, new: str) -> Iterator[tuple[str, list[str]]]:
    for is_same, before, after in _blocks(old.splitlines(), new.splitlines()):
        was, now = (_WORD.findall(" ".join([*lines, ""])) for lines in (before, after))
        for stayed, gone, come in [(True, was, now)] if is_same else _blocks(was, now):
            yield from [("", list(come))] if stayed else [("del", list(gone)), ("ins", list(come))]


def _blocks(old: Sequence[str], new: Sequence[str]) -> list[tuple[bool, Sequence[str], Sequence[str]]]:
    if max(len(old), len(new)) > _MOST_COMPARED:
        return [(False, old, new)]
    steps = SequenceMatcher(None, old, new).get_opcodes()
    return [(step == "equal", old[a:b], new[c:d]) for step, a, b, c, d in steps]

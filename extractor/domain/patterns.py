"""The pattern language: regular expressions over tokens, which can name word lists, types and each other."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from extractor.domain.regexes import model_regex

LONGEST_MATCH = 48  # tokens, which is what keeps matching linear in the text
_DEEPEST = 30
WORD_OR_SIGN = r"[\u3040-\u30ff\u3400-\u9fff]|(?:[^\W\d_\u3040-\u30ff\u3400-\u9fff][\u0300-\u036f]*)+|\d+|\S"

SHAPES = ("Cap", "UPPER", "lower", "initial", "word", "number", "sign", "any", "line", "gap", "image")
POSITIONS = ("start", "end", "edge", "joined")
TYPES = ("date", "time", "price", "salary")
DECISIONS = ("found", "crf", "hmm")  # each is followed by a field's name
_LOOKS = {"(?=": "ahead", "(?!": "not ahead", "(?<=": "behind", "(?<!": "not behind"}
_REPEATS = {"?": (0, 1), "*": (0, LONGEST_MATCH), "+": (1, LONGEST_MATCH)}
_PIECE = re.compile(
    r"""\(\?<?[=!]|[()|&!?*+~]|\{[^{}]*\}|<[^<>]*>|"[^"]*"|/(?:\\.|[^/\\])+/i?|\$\w+|@[\w.-]*\w|[^\s()|&!?*+~{}<>"/$@]+|\S"""
)


class Pattern(NamedTuple):
    kind: str
    parts: tuple[Pattern, ...] = ()
    text: str = ""
    counts: tuple[int, int] = (1, 1)

    def names(self, *kinds: str) -> Iterator[str]:
        """What its parts of these kinds name, such as the word lists for "list"."""
        if self.kind in kinds:
            yield self.text
        for part in self.parts:
            yield from part.names(*kinds)


@lru_cache(4096)
def parse_pattern(source: str) -> Pattern:
    """Raises ValueError with the mistake and its remedy."""
    parser = _Parser(source)
    pattern = parser.choice(0)
    if parser.ahead:
        raise ValueError('")" closes no bracket: put quotes around one that stands in the text')
    return pattern


class _Parser:
    """From the loosest: `|`, then `&` and `!`, then a sequence, then a repeat."""

    def __init__(self, source: str) -> None:
        self._pieces = _PIECE.findall(source)[::-1]

    @property
    def ahead(self) -> str:
        return self._pieces[-1] if self._pieces else ""

    def choice(self, depth: int) -> Pattern:
        if depth > _DEEPEST:
            raise ValueError(f"brackets are nested more than {_DEEPEST} deep: give the inner parts names")
        options = [self._narrowed(depth)]
        while self.ahead == "|":
            self._pieces.pop()
            options.append(self._narrowed(depth))
        return _joined("either", options)

    def _narrowed(self, depth: int) -> Pattern:
        parts = [self._sequence(depth)]
        while self.ahead in ("&", "!"):
            is_excluded = self._pieces.pop() == "!"
            part = self._sequence(depth)
            parts.append(Pattern("except", (part,)) if is_excluded else part)
        return _joined("all", parts)

    def _sequence(self, depth: int) -> Pattern:
        parts = []
        while self.ahead not in ("", "|", "&", "!", ")"):
            part = self._item(depth)
            if self.ahead in _REPEATS or self.ahead.startswith("{"):
                part = Pattern("repeat", (part,), counts=_counts(self._pieces.pop()))
            parts.append(part)
        if not parts:
            place = f'before "{self.ahead}"' if self.ahead else "at the end"
            raise ValueError(f"something is missing {place}: put quotes around a sign that stands in the text")
        return _joined("sequence", parts)

    def _item(self, depth: int) -> Pattern:
        piece = self._pieces.pop()
        if piece == "(" or piece in _LOOKS:
            inner = self.choice(depth + 1)
            if not self._pieces:
                raise ValueError('a bracket is never closed: add ")", or write "(" in quotes if it stands in the text')
            self._pieces.pop()
            return inner if piece == "(" else Pattern(_LOOKS[piece], (inner,))
        if piece == "~":
            return Pattern("position", text="joined")
        if piece[0] in "?*+{}" or piece in ("<", ">", '"', "/", "$", "@"):
            raise ValueError(f"'{piece}' cannot stand here: put quotes around a sign that stands in the text")
        if piece[0] == "<":
            return _angled(piece[1:-1].split())
        if piece[0] in "$@":
            return Pattern("named" if piece[0] == "$" else "list", text=piece[1:])
        if piece[0] == "/":
            body, _, flag = piece[1:].rpartition("/")
            return Pattern("regex", text=model_regex(f"(?i){body}" if flag else body).source)
        words = re.findall(WORD_OR_SIGN, piece.strip('"'))
        if not words:
            raise ValueError("empty quotes match nothing: remove them")
        return _joined("sequence", [Pattern("literal", text=word.casefold()) for word in words])


def _joined(kind: str, parts: list[Pattern]) -> Pattern:
    return parts[0] if len(parts) == 1 else Pattern(kind, tuple(parts))


def _counts(piece: str) -> tuple[int, int]:
    if piece in _REPEATS:
        return _REPEATS[piece]
    if found := re.fullmatch(r"\{ ?([0-9]{1,4}) ?(?:(,) ?([0-9]{0,4}) ?)?\}", piece):
        least, most = int(found[1]), int(found[3] or LONGEST_MATCH) if found[2] else int(found[1])
        if least <= most <= LONGEST_MATCH:
            return least, most
    raise ValueError(f"{piece} is no count: write one like {{2}} or {{1,3}}, up to {LONGEST_MATCH}")


def _angled(words: list[str]) -> Pattern:
    if len(words) == 2 and words[0] in (*DECISIONS, "in"):
        return Pattern(words[0], text=words[1])
    for kind, names in (("shape", SHAPES), ("position", POSITIONS), ("type", TYPES)):
        if len(words) == 1 and words[0] in names:
            return Pattern(kind, text=words[0])
    known = [*SHAPES, *POSITIONS, *TYPES, "in TAG", *(f"{each} FIELD" for each in DECISIONS)]
    raise ValueError(f"<{' '.join(words)}> is no kind of token: use one of {', '.join(f'<{each}>' for each in known)}")

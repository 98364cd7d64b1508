"""Cuts a text into numbers, signs and words, and tags the words that a vocabulary knows.

A vocabulary is a word list whose sections are named `role` or `role value`, such as `[month 3]`. A phrase may stand in
several sections: "ago" ends an English date and is a Spanish month. An entry that ends in a full stop may lack it.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from extractor.domain.folding import AFTER_MARKS, UNSPACED, fold
from extractor.domain.lexicon import Lexicon

T = TypeVar("T")
Roles = Mapping[str, tuple[str, ...]]

_WORD_OR_SIGN = rf"[^\W\d_ʼ{UNSPACED}]+{AFTER_MARKS}|\n|[^\s\u200b-\u200f\u2060\ufeff]"
_ENTRY_TOKEN = re.compile(_WORD_OR_SIGN)
_ASCII_WORD = re.compile("[a-z]+")
_LONGEST_CACHED_TEXT = 400
_fold_word = lru_cache(maxsize=8192)(fold)
NO_ROLES: Roles = {}
# Other scripts' digits and marks, each for one plain character so that offsets hold. Right-to-left marks part figures.
_PLAIN = {chr(zero + n): str(n) for zero in (0x660, 0x6F0, 0x966, 0x9E6, 0xE50, 0xFF10) for n in range(10)}
_PLAIN |= dict(zip("٫٬،．／（）\u200e\u200f\u061c", ".,,./()   ", strict=True))
_UNPLAIN = re.compile(f"[{''.join(_PLAIN)}]")


class Token:
    __slots__ = ("end", "roles", "start", "text")

    def __init__(self, start: int, end: int, text: str, roles: Roles) -> None:
        self.start = start
        self.end = end
        self.text = text
        self.roles = roles

    def is_word(self) -> bool:
        return self.text[:1].isalpha()


#: Stands before the first token and after the last, so that parsers can look at neighbours freely.
EDGE = Token(-1, -1, "", NO_ROLES)


class Scanner:
    def __init__(self, lexicon: Lexicon, lists: Iterable[str], figures: str) -> None:
        """`figures` is a pattern whose named alternatives match what starts with a digit. Each name is a role."""
        self._token = re.compile(rf"(?=\d)(?:{figures})|{_WORD_OR_SIGN}")
        self._figure_roles: dict[str, Roles] = {name: {name: ()} for name in self._token.groupindex}
        self._phrases: dict[str, dict[str, tuple[str, ...]]] = {}
        self._only_in_capitals: dict[str, bool] = {}
        self._prefixes: set[str] = set()
        for name in lists:
            for section in lexicon.sections(name):
                role, _, value = section.partition(" ")
                self._learn(lexicon.written_entries(f"{name}.{section}"), role, value)

    def _learn(self, entries: list[str], role: str, value: str) -> None:
        entries = entries + [entry[:-1] for entry in entries if entry.endswith(".") and len(entry) > 1]
        keys = fold(" ".join(_ENTRY_TOKEN.findall("\n".join(entries)))).split(" \n ")
        for entry, key in zip(entries, keys, strict=False):
            roles = self._phrases.setdefault(key, {})
            if value not in (values := roles.get(role, ())):
                roles[role] = (*values, value)
            self._only_in_capitals[key] = entry.isupper() and self._only_in_capitals.get(key, True)
            while " " in key:
                key = key.rpartition(" ")[0]
                self._prefixes.add(key)

    def role_sets(self) -> set[frozenset[str]]:
        return {frozenset(roles) for roles in (*self._phrases.values(), *self._figure_roles.values())}

    def telltales(self, *roles: str) -> frozenset[str]:
        """The longest word of each phrase with one of these roles: a text with none of them holds no such phrase."""
        keys = [key for key, known in self._phrases.items() if not known.keys().isdisjoint(roles)]
        return frozenset(max(reversed(key.split(" ")), key=len) for key in keys)

    def scan(self, text: str) -> list[Token]:
        """The text's tokens, each known phrase as one, followed by EDGE (which index -1 finds too)."""
        text = with_plain_figures(text)
        found = list(self._token.finditer(text))
        phrases, prefixes = self._phrases, self._prefixes
        tokens = []
        index, count = 0, len(found)
        while index < count:
            match = found[index]
            start, end = match.span()
            index += 1
            if match.lastgroup:
                tokens.append(Token(start, end, match[0], self._figure_roles[match.lastgroup]))
                continue
            key = longer = _fold_word(match[0])
            ahead = index
            while longer in prefixes and ahead < count:
                longer = f"{longer} {_fold_word(found[ahead][0])}"
                ahead += 1
                if longer in phrases and (not self._only_in_capitals[longer] or match[0].isupper()):
                    key, index, end = longer, ahead, found[ahead - 1].end()
            wording = text[start:end]
            roles = phrases.get(key, NO_ROLES)
            if roles and self._only_in_capitals[key] and not wording.isupper():
                roles = NO_ROLES
            tokens.append(Token(start, end, wording, roles))
        tokens.append(EDGE)
        return tokens


def with_plain_figures(text: str) -> str:
    return text if text.isascii() else _UNPLAIN.sub(lambda found: _PLAIN[found[0]], text)


def words_of(text: str) -> list[str]:
    folded = fold(text)
    return (_ASCII_WORD if folded.isascii() else _ENTRY_TOKEN).findall(folded)


def cached_for_short_texts(read: Callable[[str], T]) -> Callable[[str], T]:
    """Pages repeat their short texts, and callers ask about each several times. Long ones would only hold memory."""
    cached = lru_cache(maxsize=8192)(read)
    return lambda text: cached(text) if len(text) <= _LONGEST_CACHED_TEXT else read(text)

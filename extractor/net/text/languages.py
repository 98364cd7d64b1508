"""The languages of `knowledge_base/text/`, and telling them apart."""

from __future__ import annotations

import re
from collections import Counter
from enum import IntEnum
from functools import cache, cached_property
from typing import Literal

import msgspec

from extractor.errors import ModelError
from extractor.resources import KNOWLEDGE_BASE
from extractor.yamlfile import load_yaml

Script = Literal["latin", "cyrillic", "han"]

DEFAULT_LANGUAGE: dict[Script, str] = {"latin": "en", "cyrillic": "ru", "han": "zh"}
HAN = "\u3400-\u4dbf\u4e00-\u9fff"
_HAN_LETTER = re.compile(f"[{HAN}]")
_CYRILLIC_LETTER = re.compile("[\u0400-\u04ff]")
_SAMPLE_CHARACTERS = 1500
_TELLING_WORDS = 3


class Role(IntEnum):
    """A word's part in a phrase. Those from JOINER on may stand inside a concept."""

    PUNCTUATION = 0
    COMMA = 1
    BRACKET = 2
    OF = 3
    ARTICLE = 4
    DETERMINER = 5
    PREPOSITION = 6
    CONJUNCTION = 7
    AUXILIARY = 8
    BEFORE_VERB = 9
    FUNCTION_WORD = 10
    NUMBER = 11
    VERB = 12
    JOINER = 13
    VAGUE_ADJECTIVE = 14
    PARTICIPLE = 15
    ADJECTIVE = 16
    GERUND = 17
    NOUN_OR_VERB = 18
    NOUN = 19


class Language(msgspec.Struct, forbid_unknown_fields=True, dict=True):
    """One language's file. Its lists are words between spaces: closed classes as written, open ones as lemmas."""

    name: str
    script: Script
    capitalises_nouns: bool = False
    adjectives_stand: Literal["before", "after", "either side"] = "before"  # their noun
    articles: str = ""
    determiners: str = ""
    prepositions: str = ""
    of: str = ""
    joiners: str = ""
    conjunctions: str = ""
    auxiliaries: str = ""
    before_verbs: str = ""
    function_words: str = ""
    verbs: str = ""
    nouns_or_verbs: str = ""
    vague_adjectives: str = ""
    adjectives: str = ""
    nouns: str = ""
    general_words: str = ""
    endings: dict[Literal["noun", "adverb", "adjective", "participle", "gerund", "verb"], str] = {}
    past_endings: str = ""  # where a noun and a verb can look alike: what only the verb can take
    abbreviations: str = ""
    summary_cues: str = ""  # between commas

    @cached_property
    def closed_roles(self) -> dict[str, Role]:
        return _by_word(
            (self.function_words, Role.FUNCTION_WORD),
            (self.before_verbs, Role.BEFORE_VERB),
            (self.auxiliaries, Role.AUXILIARY),
            (self.conjunctions, Role.CONJUNCTION),
            (self.prepositions, Role.PREPOSITION),
            (self.of, Role.OF),
            (self.determiners, Role.DETERMINER),
            (self.articles, Role.ARTICLE),
            (self.joiners, Role.JOINER),
        )

    @cached_property
    def open_roles(self) -> dict[str, Role]:
        return _by_word(
            (self.general_words, Role.NOUN),
            (self.nouns, Role.NOUN),
            (self.adjectives, Role.ADJECTIVE),
            (self.verbs, Role.VERB),
            (self.nouns_or_verbs, Role.NOUN_OR_VERB),
            (self.vague_adjectives, Role.VAGUE_ADJECTIVE),
        )

    @cached_property
    def ending_roles(self) -> list[tuple[tuple[str, ...], Role]]:
        roles = {"adverb": Role.FUNCTION_WORD}
        return [(tuple(words.split()), roles.get(name) or Role[name.upper()]) for name, words in self.endings.items()]

    @cached_property
    def general(self) -> frozenset[str]:
        return frozenset(self.general_words.split())

    @cached_property
    def abbreviated(self) -> frozenset[str]:
        return frozenset(self.abbreviations.split())

    @cached_property
    def cues(self) -> tuple[str, ...]:
        return tuple(cue.strip() for cue in self.summary_cues.split(",") if cue.strip())


def _by_word(*lists: tuple[str, Role]) -> dict[str, Role]:
    return {word: role for words, role in lists for word in words.split()}


@cache
def languages() -> dict[str, Language]:
    files = sorted((KNOWLEDGE_BASE / "text").glob("??.yaml"))
    return {path.stem: load_yaml(path, Language, ModelError) for path in files}


def script_of(text: str) -> Script:
    if text.isascii():
        return "latin"
    return "han" if _HAN_LETTER.search(text) else "cyrillic" if _CYRILLIC_LETTER.search(text) else "latin"


def language_of(text: str, usual: str | None = None) -> str:
    """The language whose common words the text uses most. It takes clear evidence to overrule `usual`."""
    sample = text[:_SAMPLE_CHARACTERS].lower()
    users = _users_of_words()
    votes = Counter(code for word in sample.split() for code in users.get(word, ()))
    if not sample.isascii():
        votes["zh"] = len(_HAN_LETTER.findall(sample)) // 3
        votes["uk"] += sum(map(sample.count, "іїє")) // 2
        votes["ru"] += sum(map(sample.count, "ыэъ")) // 2
        votes["cs"] += sum(map(sample.count, "ěřů")) // 2
        votes["pl"] += sum(map(sample.count, "ąęłż")) // 2
    expected = usual or DEFAULT_LANGUAGE[script_of(sample)]
    best = max(votes, key=votes.__getitem__, default=expected)
    return best if votes[best] - votes[expected] >= (_TELLING_WORDS if usual else 1) else expected


@cache
def _users_of_words() -> dict[str, list[str]]:
    users: dict[str, list[str]] = {}
    for code, language in languages().items():
        for word in language.closed_roles.keys() | language.general:
            users.setdefault(word, []).append(code)
    return users

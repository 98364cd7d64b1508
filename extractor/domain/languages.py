"""The languages that the knowledge base has words for, and which of them a text is in."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from extractor.domain.folding import UNSPACED, fold, is_unspaced
from extractor.resources import KNOWLEDGE_BASE

EVERYWHERE = "en"  # pages of every language have labels and titles in it
_WORD_OR_CHARACTER = rf"[{UNSPACED}]|[^\W\d_{UNSPACED}]+"
_LEAST_EVIDENCE = 1.5  # in words that only one language has
_LEAST_FOR_ANOTHER = 4.0
_ANOTHERS_SHARE = 0.2  # of the main language's evidence
_DECLARED_SHARE = 0.6  # of the likeliest language's evidence, which a close relative has too
_MOST_LANGUAGES = 4
_LONG_TEXT = 800


class Language(NamedTuple):
    code: str
    name: str
    also: str  # a language whose lists it uses too
    aliases: str
    country: str  # where nearly all of its sites are
    date_order: str
    decimal_mark: str
    words: str


@cache
def languages() -> dict[str, Language]:
    lines = (KNOWLEDGE_BASE / "common" / "languages.tsv").read_text(encoding="utf-8").splitlines()
    rows = (["" if cell == "-" else cell for cell in line.split("\t")] for line in lines if line[0] != "#")
    return {row[0]: Language(*row) for row in rows}


@lru_cache(256)
def language_of(tag: str | None) -> Language | None:
    """The language of a tag such as `de-AT`, `nb` or `zh_TW`, if the knowledge base has it."""
    parts = (tag or "").strip().lower().replace("_", "-").split("-")
    for name in ("-".join(parts[:2]), parts[0]):
        for language in languages().values():
            if name == language.code.lower() or name in language.aliases.split():
                return language
    return None


def folders_for(codes: Iterable[str]) -> list[str]:
    """The languages whose lists serve for pages in these."""
    known = [language for code in codes if (language := language_of(code))]
    return list(dict.fromkeys(code for language in known for code in (language.code, language.also) if code))


def tell_languages(text: str, declared: str | None = None) -> list[str]:
    """The codes of the text's languages, the main one first. Its words overrule a declaration that they contradict."""
    telling = _telling_words()
    counts = Counter(re.findall(_WORD_OR_CHARACTER, fold(text)))
    # A character must recur in a long text, which may name a language or a person in their own script.
    often = 1 + min(len(text) // _LONG_TEXT, 2)
    words = {word for word in counts.keys() & telling.keys() if counts[word] >= often or not is_unspaced(word[0])}
    stated = language_of(declared)
    told: list[str] = []
    least = _LEAST_EVIDENCE * min(1, len(text) / (3 * _LONG_TEXT))
    while words and len(told) < _MOST_LANGUAGES:
        evidence = dict.fromkeys(languages(), 0.0)
        for word in sorted(words):
            for code in telling[word]:
                evidence[code] += 1 / len(telling[word])
        code, most = max(evidence.items(), key=lambda item: item[1])
        if stated and stated.code not in told and _share(words, stated.code, code) >= _DECLARED_SHARE:
            code = stated.code
        elif most < least:
            break
        told.append(code)
        if code != EVERYWHERE:  # a template in English says nothing against a posting in another language
            least = max(_LEAST_FOR_ANOTHER, _ANOTHERS_SHARE * most)
        words = {word for word in words if code not in telling[word]}
    if stated and stated.code not in told and told in ([], [EVERYWHERE]):
        told.append(stated.code)
    first = stated.code if stated and stated.code != EVERYWHERE else None  # templates declare English by default
    return sorted(told, key=lambda code: code != first)


def _share(words: set[str], code: str, likeliest: str) -> float:
    """How many of the words one language has, for each that the likeliest has."""
    telling = _telling_words()
    return sum(code in telling[word] for word in words) / sum(likeliest in telling[word] for word in words)


@cache
def _telling_words() -> dict[str, list[str]]:
    """Each word with the languages that it speaks for."""
    codes: dict[str, list[str]] = {}
    for language in languages().values():
        for word in dict.fromkeys(fold(language.words).split()):
            codes.setdefault(word, []).append(language.code)
    return codes

"""What one written word is: its lemma, its part in a phrase, and how it is spelled."""

from __future__ import annotations

import re
import unicodedata
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from extractor.net.text.languages import DEFAULT_LANGUAGE, Language, Role, languages, script_of

if TYPE_CHECKING:
    from simplemma.strategies import DictionaryLookupStrategy

_LONGEST_WORD = 40
_LONGEST_ACRONYM = 5
_ADDRESS = re.compile(r"@|://|^www\.|\.(?:com|org|edu|gov|html?|pdf|cz|de|ru|ua|pl|fr|es|cn)$")
_MARKS = {**dict.fromkeys(",、;/", Role.COMMA), **dict.fromkeys('()"“”«»„', Role.BRACKET)}
_CHINESE_ROLES = {  # by the first letter of the segmenter's tag
    **dict.fromkeys("njlixs", Role.NOUN),
    **dict.fromkeys("abz", Role.ADJECTIVE),
    **dict.fromkeys("mq", Role.NUMBER),
    "v": Role.NOUN_OR_VERB,
    "p": Role.PREPOSITION,
    "c": Role.CONJUNCTION,
}


class Word(NamedTuple):
    written: str
    lemma: str  # in lower case; the same for all forms of a word
    role: Role
    general: bool = False  # says little by itself, in any text
    known: bool = True  # to the dictionary
    capitalised: bool = False  # where the language does not capitalise every noun
    acronym: bool = False  # has a capital after its first letter
    language: str = "en"
    may_be_verb: bool = False  # though its role is a noun's

    @property
    def letters(self) -> int:
        """Its length, where a Chinese character says about as much as three letters."""
        return min(len(self.lemma) * (3 if self.language == "zh" else 1), 20)


@lru_cache(maxsize=200_000)
def read_word(written: str, code: str) -> Word:
    """`code` is the language of the passage. A word in another script is read in that script's usual language."""
    lower = unicodedata.normalize("NFKC", written).lower().replace("’", "'")
    if not any(map(str.isalpha, lower)):
        return Word(written, lower, Role.NUMBER if lower[0].isalnum() else _MARKS.get(lower, Role.PUNCTUATION))
    script = script_of(lower)
    if languages()[code].script != script:
        code = DEFAULT_LANGUAGE[script]
    language = languages()[code]
    shouted = written.isupper() and len(written) > _LONGEST_ACRONYM
    acronym = not shouted and any(part[1:] != part[1:].lower() for part in written.split("-"))
    closed = language.closed_roles.get(lower)
    if closed is not None and written not in ("IT", "US"):
        return Word(written, lower, closed, language=code)
    if script == "han":
        return Word(written, lower, _chinese_role(lower, language), lower in language.general, language=code)
    if _is_no_word(written, lower, code):
        return Word(written, lower, Role.NUMBER if lower[0].isdigit() else Role.FUNCTION_WORD, language=code)
    lemma, known = _lemma(written, lower, code, acronym)
    role = Role.NOUN if acronym and "-" not in lower else _role(written, lower, lemma, known, language)
    general = lemma in language.general or lower in language.general
    if role in (Role.GERUND, Role.PARTICIPLE):
        general = lower in language.general or language.open_roles.get(lemma) == Role.VERB
        lemma = lower  # marketing is not a market
    capitalised = written[0].isupper() and not (language.capitalises_nouns and known)
    may_be_verb = role in (Role.NOUN_OR_VERB, Role.GERUND) or (
        role == Role.NOUN and written.islower() and _conjugates(lemma, code)
    )
    return Word(written, lemma, role, general, known, capitalised, acronym, code, may_be_verb)


def _is_no_word(written: str, lower: str, code: str) -> bool:
    return (
        len(lower) > _LONGEST_WORD
        or (len(lower) == 1 and written not in ("C", "R"))
        or (code == "en" and (lower.endswith(("'s", "n't", "'re", "'ll", "'ve", "'d", "'m"))))
        or (
            lower[0].isdigit()
            and sum(map(str.isalpha, lower)) < 4
            and lower not in ("2d", "3d", "1c", "1с", "3g", "4g", "5g")
        )
        or _ADDRESS.search(lower) is not None
    )


def _lemma(written: str, lower: str, code: str, acronym: bool) -> tuple[str, bool]:
    """By the dictionary alone: guessing from endings would make a plural of Kubernetes."""
    if acronym and "-" not in lower:
        return (lower[:-1] if written.endswith("s") and written[:-1].isupper() else lower), False
    start, hyphen, last = lower.rpartition("-")
    nouns_differ = languages()[code].capitalises_nouns and not written.islower()
    lemma = _dictionary().get_lemma(last.capitalize() if nouns_differ else last, code)
    if lemma is None and code == "en" and written.islower() and re.search(r"[^siu]s$", last):
        return start + hyphen + last[:-1], False
    return start + hyphen + (lemma or last).lower(), lemma is not None


def _conjugates(lemma: str, code: str) -> bool:
    return any(
        _dictionary().get_lemma(lemma + ending, code) == lemma for ending in languages()[code].past_endings.split()
    )


def _role(written: str, lower: str, lemma: str, known: bool, language: Language) -> Role:
    if language.capitalises_nouns and written[0].isupper():
        listed = language.open_roles.get(lemma, Role.NOUN)
        return Role.ADJECTIVE if lemma != lower and lemma.endswith(("lich", "isch", "ig")) else listed
    if lower in language.open_roles:
        return language.open_roles[lower]
    for endings, role in language.ending_roles:
        if role in (Role.GERUND, Role.PARTICIPLE) and lower.endswith(endings) and len(lower) > 4:
            return role
    if language.closed_roles.get(lemma) in (Role.DETERMINER, Role.AUXILIARY, Role.BEFORE_VERB) and written.islower():
        return language.closed_roles[lemma]
    if lemma in language.open_roles:
        return language.open_roles[lemma]
    if known or written.islower():
        for endings, role in language.ending_roles:
            if lemma.endswith(endings) and len(lemma) > 3:
                return role
    return Role.ADJECTIVE if language.capitalises_nouns and known else Role.NOUN


def _chinese_role(word: str, language: Language) -> Role:
    import rjieba

    if word in language.open_roles:
        return language.open_roles[word]
    tag = rjieba.tag(word)[-1][1]
    if len(word) == 1:
        return Role.FUNCTION_WORD
    return Role.NOUN if tag in ("vn", "an") else _CHINESE_ROLES.get(tag[0], Role.FUNCTION_WORD)


@cache
def _dictionary() -> DictionaryLookupStrategy:
    """simplemma unpacks each language into the user's cache once, after which it opens in milliseconds, not seconds."""
    from simplemma.strategies import DictionaryLookupStrategy
    from simplemma.strategies.dictionaries import TrieDictionaryFactory

    return DictionaryLookupStrategy(TrieDictionaryFactory(cache_max_size=len(languages())))

"""How like a field's values a text is: by the word lists, by its shape, and by the values that the samples had."""

from __future__ import annotations

import math
import re
import zlib
from functools import cache, lru_cache
from html import unescape

from extractor.domain.model import Domain, Field, RecordClass
from extractor.matching.candidates.candidate import squash
from extractor.rules.schema import Health

TOLD_BY_WORDS = ("name", "owner", "place")  # roles
_LONGEST = 200  # characters that are looked at
_LONGEST_HEAD = 200_000  # bytes
_TITLE_START = 20  # characters
_TITLE = re.compile(rb"<(?:title|TITLE)[^<>]{0,200}>([^<]{0,1000})")
_WORD = re.compile(r"[^\W\d_]{2,}")
_MARKS = {"9": re.compile(r"\d"), ",": re.compile("[,，、]"), "(": re.compile("[(（]"), "/": re.compile("[/|]| [-–] ")}
_PER_TRAIT, _PER_LOG_LENGTH, _MOST_BY_SHAPE = 0.5, 1.0, 2.0  # log odds
_SEEN = 5.0  # log odds for a value that the samples had


def digest(text: str) -> str:
    """Recognises a value again, so that a rule file need hold no page's data."""
    return f"{zlib.crc32(squash(text).encode()) >> 4:07x}"


def was_seen(health: Health, text: str) -> bool:
    return bool(health.seen) and digest(text) in health.seen


@lru_cache(8192)
def shape(text: str) -> str:
    """The kinds of word (A: in capitals, C: capitalised, a: in lower case, z: of a caseless script) and of mark."""
    text = text[:_LONGEST]
    words = {
        "A" if word.isupper() else "a" if word.islower() else "C" if word != word.lower() else "z"
        for word in _WORD.findall(text)
    }
    return "".join([*sorted(words), *(mark for mark, pattern in _MARKS.items() if pattern.search(text))]) or "-"


def strangeness(health: Health, text: str) -> float:
    """How far the text's length and shape are from the samples', in about log odds."""
    traits = set(shape(text))
    differences = min((len(traits.symmetric_difference(each)) for each in health.shapes.split()), default=0)
    return _PER_TRAIT * differences + _PER_LOG_LENGTH * abs(math.log((len(text) + 3) / (health.length + 3)))


@lru_cache(8192)
def likeness(field: Field, health: Health, text: str, domain: Domain) -> float:
    """Log odds that the text is a value of the field, wherever it stands. Only differences between them mean much."""
    by_memory = _SEEN if was_seen(health, text) else -min(strangeness(health, text), _MOST_BY_SHAPE)
    return by_memory + (_by_words(field, text[:_LONGEST], domain) if has_word_lists(field) else 0.0)


def page_title(content: bytes) -> bytes:
    """Read from the bytes, since rules are mostly applied without a tree."""
    found = _TITLE.search(content, 0, _LONGEST_HEAD)
    return found[1] if found else b""


def is_in_title(text: str, title: bytes) -> bool:
    """Titles are often cut short, so the text's start will do."""
    start = text[:_TITLE_START]
    return start.encode() in title or squash(start) in squash(unescape(title.decode(errors="replace")))


def has_word_lists(field: Field) -> bool:
    return bool(_telling_lists(field)[0])


@lru_cache(8192)
def is_known(field: Field, text: str, strictly: bool = False) -> bool:
    """Whether the field's own word lists recognise the text."""
    names, least = _telling_lists(field)
    least = 0.75 if strictly and least else least
    covered = 0
    for name in names:
        covered += sum(end - start for start, end in field.lexicon[name].find(text[:200]))
        if covered > least * len(text):
            return True
    return False


@lru_cache(8192)
def is_foreign(field: Field, text: str) -> bool:
    """Whether the text is wholly an entry of a list that speaks against the field, as a department is no employer."""
    return (
        len(text) < 40
        and not is_known(field, text)
        and any(field.lexicon[name].matches(text) for name in _foreign_lists(field))
    )


@lru_cache(8192)
def other_kind(field: Field, text: str, record_class: RecordClass) -> str | None:
    """The field that the text would suit, where it does not suit its own."""
    if is_known(field, text):
        return None
    for other in record_class.fields.values():
        if other is field or other.derived_from:
            continue
        if other.type in ("date", "salary", "price", "choice"):
            if sum(end - start for start, end in other.value_type.find(text)) > 0.5 * len(text):
                return other.name
        elif other.role in TOLD_BY_WORDS and is_known(other, text, strictly=True):
            return other.name
    return None


def _by_words(field: Field, text: str, domain: Domain) -> float:
    from extractor.matching.evidence.word_tests import observer_for

    observer = observer_for(domain)
    odds = observer.odds[field]
    return odds.of(observer.of_text(text)) - odds.of(0)


@cache
def _foreign_lists(field: Field) -> list[str]:
    """The first list of each evidence that tells strongly against a text made of its words, except for places."""
    against = [each for each in field.evidence.values() if each.precision <= field.prior / 5 and len(each.tests) == 1]
    names = [names[0] for each in against for test, names in each.tests if test == "covered_by"]
    return [name for name in names if not name.startswith("places")]


@cache
def _telling_lists(field: Field) -> tuple[tuple[str, ...], float]:
    """The word lists that speak for the field, and how much of a text they must cover."""
    supporting = [each for each in field.evidence.values() if each.precision > field.prior and len(each.tests) == 1]
    for kind, least in (("covered_by", 0.45), ("has", 0.0)):
        if names := [name for each in supporting for test, names in each.tests if test == kind for name in names]:
            return tuple(dict.fromkeys(names)), least
    return (), 1.0

"""Finds the names of areas in the wording of a place, and notes what stands around each."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from extractor.domain.places.gazetteer import UNSPACED, WORD, Kind, Naming, Sense, names_at_start, plain, senses
from extractor.domain.separators import FIRM_SEPARATORS

_MOST_WORDS = 6
_IS_UNSPACED = re.compile(f"[{UNSPACED}]").match
_LARGE = 5.9  # a town of this size has districts that are themselves called towns
# Those whose letters would be read as codes, or whose shape is one country's own.
_POSTCODES = {
    "CA": r"[A-Z]\d[A-Z] ?\d[A-Z]\d",
    "GB": r"[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}|[A-Z]{2}\d[A-Z\d]?",
    "NL": r"\d{4} ?[A-Z]{2}(?=,? [A-Z'][a-z])",
    "PL": r"\d\d-\d{3}",
    "BR": r"\d{5}-\d{3}",
}
_POSTCODE = re.compile(r"\b(?:" + "|".join(f"(?P<{code}>{shape})" for code, shape in _POSTCODES.items()) + r")\b")
_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{2}")


class Gap(IntEnum):
    """What parts a word from the one before it."""

    SPACE = 0
    HYPHEN = 1
    COMMA = 2
    ASIDE = 3  # a dash, a colon or an opening bracket
    BREAK = 4  # as between the items of a list


class _Word(NamedTuple):
    text: str
    key: str
    gap: Gap


@dataclass(slots=True)
class Name:
    senses: tuple[Sense, ...]
    gap: Gap  # the widest since the name before it
    is_whole: bool = True  # no unknown word stands in its part of the text
    is_piece: bool = False  # an unknown word may make it a longer name, as in "Sophia Antipolis"
    is_around: bool = False  # "Greater Copenhagen"
    in_street: bool = False
    has_postcode: bool = False
    is_adjacent: bool = True  # to the name before it


def names_in(text: str) -> tuple[list[Name], set[str]]:
    """The names in their order, and the countries that a postcode's shape or a flag points to."""
    countries = {str(found.lastgroup) for found in _POSTCODE.finditer(text)}
    countries |= {"".join(chr(ord(letter) - 0x1F1A5) for letter in flag) for flag in _FLAG.findall(text)}
    names: list[Name] = []
    gap, is_adjacent = Gap.BREAK, False
    for part in _parts(_POSTCODE.sub("00000", text)):
        own: list[Name] = []
        is_whole, is_around, has_postcode, is_street = True, False, False, False
        follows_name = follows_unknown = False
        for word, meanings in _phrases(part, text.islower()):
            gap, kind = max(gap, word.gap), meanings[0][0].kind if meanings else None
            runs_on = word.gap is Gap.SPACE and not _IS_UNSPACED(word.key)
            if kind is not None and kind <= Kind.COUNTRY:
                is_piece = follows_unknown and runs_on
                if follows_name and runs_on and all(each.kind is Kind.TOWN for each, _ in meanings):
                    own[-1].is_piece |= all(each.kind is Kind.TOWN for each, _ in own[-1].senses)
                own.append(Name(meanings, gap, True, is_piece, is_around, is_street, has_postcode, is_adjacent))
                gap, is_around, is_adjacent, follows_name, follows_unknown = Gap.SPACE, False, True, True, False
                continue
            is_unknown = kind is None and word.text.istitle() and not _ends_as_street(word.key)
            if follows_name and runs_on and (is_unknown or kind is Kind.STREET):
                own[-1].is_piece = True
            follows_name, follows_unknown = False, is_unknown
            if word.key.isdigit():
                has_postcode |= len(word.key) > 3 or (len(part) > 2 and len(word.key) == 2 and part[0] != word)
                is_street = False  # the house's number ends it
                continue
            if kind is Kind.AND:
                gap = Gap.BREAK
            elif kind is Kind.AROUND:
                is_around = True
            elif kind is not Kind.FILLER:
                is_whole = is_adjacent = False
                if kind is Kind.STREET or _ends_as_street(word.key):
                    is_street, has_postcode = True, False
                    for name in own[-2:] if kind else ():
                        name.in_street, name.has_postcode = True, False
        for name in own:
            name.is_whole = is_whole
        names += own
    return names, countries


def has_other_words(text: str) -> bool:
    """Than names and postcodes, as "Remote US" has."""
    phrases = (phrase for part in _parts(text) for phrase in _phrases(part, text.islower()))
    return any(not word.key.isdigit() and (not found or found[0][0].kind > Kind.COUNTRY) for word, found in phrases)


def _parts(text: str) -> Iterator[list[_Word]]:
    """The runs of words that no punctuation parts."""
    part: list[_Word] = []
    end = 0
    for found in WORD.finditer(text):
        gap, end = _gap(text[end : found.start()]), found.end()
        if gap > Gap.HYPHEN and part:
            yield part
            part = []
        part.append(_Word(found[0], plain(found[0]), gap))
    if part:
        yield part


@lru_cache(256)
def _gap(between: str) -> Gap:
    if between in ("-", "‑", "–"):
        return Gap.HYPHEN
    for gap, marks in (
        (Gap.BREAK, f";/\n&+、；／・{FIRM_SEPARATORS}"),
        (Gap.COMMA, ",，،"),
        (Gap.ASIDE, "([（【-–—:>："),
    ):
        if any(mark in marks for mark in between):
            return gap
    return Gap.COMMA if between.strip(" \xa0.'’‘`\u200c") else Gap.SPACE


def _phrases(words: list[_Word], is_all_lower: bool) -> Iterator[tuple[_Word, tuple[Sense, ...]]]:
    """The longest known phrases from left to right, each with its first word. An unknown word has no sense."""
    start = 0
    while start < len(words):
        word, count = words[start], 1
        if _IS_UNSPACED(word.key):
            yield from _unspaced(word)
            start += 1
            continue
        meanings: tuple[Sense, ...] = ()
        for count in range(min(_MOST_WORDS, len(words) - start), 0, -1):
            if meanings := senses(" ".join([each.key for each in words[start : start + count]])):
                break
        if count == 1 and len(word.key) <= 3:
            is_last = is_all_lower and start == len(words) - 1
            if word.text.isupper() or is_last or (word.key.isdigit() and len(words) == 1):
                codes = senses(word.key.upper()) if word.text.isascii() else ()
                is_word = bool(meanings) and meanings[0][0].kind > Kind.COUNTRY
                # "Portland, OR" and "Marion IN 46952", but "LONDON OR LEEDS".
                is_inside = 0 < start < len(words) - 1 and word.gap is Gap.SPACE and not words[start + 1].key.isdigit()
                if codes and not (is_word and is_inside and words[start - 1].text.isupper()):
                    meanings = codes + (() if is_word else meanings)
            elif word.key.isdigit():
                meanings = ()
        if meanings and meanings[0][0].kind <= Kind.COUNTRY and word.text.islower() and not is_all_lower:
            meanings = meanings if count > 1 or len(words) == 1 else ()
        yield word, meanings
        start += count


def _unspaced(word: _Word) -> Iterator[tuple[_Word, tuple[Sense, ...]]]:
    """Such an address runs from the large to the small, and what follows its town is a district or a street."""
    start, expected = 0, 0
    while start < len(word.key):
        name = next(iter(names_at_start(word.key[start:])), "")
        if len(name) < (2 if start == expected else 3):
            start += 1
            continue
        meanings = senses(name)
        yield word._replace(gap=Gap.SPACE if expected else word.gap), meanings
        start = expected = start + len(name)
        towns = [each for each, _ in meanings if each.kind is Kind.TOWN]
        if towns and (len(towns) == len(meanings) or max(each.size for each in towns) > _LARGE):
            return
    if not expected:
        yield word, ()


def _ends_as_street(key: str) -> bool:
    """As "Hauptstrasse" does. The gazetteer marks the street words that may end a compound."""
    endings = (senses(key[-length:]) for length in range(3, min(8, len(key) - 2)))
    return any(each.kind is Kind.STREET and naming is Naming.OTHER for found in endings for each, naming in found)

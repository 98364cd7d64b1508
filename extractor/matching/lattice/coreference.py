"""Links the mentions that name the same thing ("Dr. Ann Lee", "Lee"), so that each is evidence for the others."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from extractor.domain.lexicon import Lexicon
from extractor.domain.model import Field
from extractor.matching.evidence.log_odds import sigmoid
from extractor.matching.lattice.candidates import FieldCandidate, Sheet
from extractor.matching.page.tokens import Span
from extractor.records.compare import squash
from extractor.records.typed import plain_value

Key = tuple[str, ...]
_WORD = re.compile(r"[^\W\d_]+|\d+")
_NO_PART_OF_A_NAME = ("honorifics", "company_forms")
_MOST_COMPARED = 12  # mentions with one key or anchor


class Mentions:
    """The likely mentions of a page, by what they name."""

    def __init__(self, likely: Sequence[FieldCandidate]) -> None:
        self._same: dict[tuple[Field, Key], list[FieldCandidate]] = defaultdict(list)
        self._anchored: dict[tuple[Field, str], list[Key]] = defaultdict(list)
        self._worded: dict[str, dict[Field, FieldCandidate]] = defaultdict(dict)
        self._strongest: dict[Field, FieldCandidate] = {}
        for each in sorted(likely, key=lambda candidate: -candidate.own_log_odds):
            key = key_of(each.field, each.value.text)
            if (each.field, key) not in self._same and (anchor := _anchor(each.field, key)):
                self._anchored[each.field, anchor].append(key)
            self._same[each.field, key].append(each)
            self._worded[squash(each.value.text)].setdefault(each.field, each)
            self._strongest.setdefault(each.field, each)

    def degrees(self, candidate: FieldCandidate) -> dict[str, float]:
        """How sure the page's other mentions are of the same value, of an alias of it, or of something else."""
        field, key = candidate.field, key_of(candidate.field, candidate.value.text)
        aliases = list(self._aliases(field, key))
        others = self._worded.get(squash(candidate.value.text), {})
        rival = self._strongest.get(field)
        degrees = {
            "restated": _surest(candidate, self._same.get((field, key), [])[:2]),
            "aliased": _surest(candidate, [each for alias in aliases for each in self._same[field, alias][:2]]),
            "contested": _surest(candidate, [each for each in others.values() if each.field is not field]),
            "rivalled": 0.0,
        }
        if rival and key_of(field, rival.value.text) not in (key, *aliases):
            degrees["rivalled"] = _surest(candidate, [rival])
        return degrees

    def number_entities(self) -> None:
        """Give one number to the mentions of each thing. An alias that fits several goes to the surest."""
        entities: dict[tuple[Field, Key], list[Key]] = {}
        numbers: dict[tuple[Field, Key], int] = {}
        for (field, key), mentions in self._same.items():
            known = (entities[field, alias] for alias in self._aliases(field, key) if (field, alias) in entities)
            keys = next((keys for keys in known if all(_are_aliases(field, key, each) for each in keys)), [])
            keys.append(key)
            entities[field, key] = keys
            for mention in mentions:
                mention.entity = numbers.setdefault((field, keys[0]), len(numbers))

    def _aliases(self, field: Field, key: Key) -> Iterator[Key]:
        for other in self._anchored.get((field, _anchor(field, key)), [])[:_MOST_COMPARED]:
            if other != key and _are_aliases(field, key, other):
                yield other


def add_repeats(sheet: Sheet) -> None:
    """What was accepted once is a candidate wherever it stands again."""
    folded = sheet.tokens.folded
    wanted: dict[Field, set[Key]] = defaultdict(set)
    for each in sheet.path:
        if each.value.in_text:
            wanted[each.field].add(tuple(folded[slice(*each.span)]))
    for field, wordings in wanted.items():
        spans: list[Span] = [
            (first, first + length)
            for word, length in sorted({(wording[0], len(wording)) for wording in wordings})
            for first in sheet.tokens.places[word]
            if first + length <= len(folded) and tuple(folded[first : first + length]) in wordings
        ]
        sheet.add(field, spans)


@lru_cache(32768)
def key_of(field: Field, text: str) -> Key:
    if field.value_type.strict:
        return (str(plain_value(field, text) or text),)
    if not field.alias:
        return (squash(text),)
    words = _WORD.findall(text.casefold())
    skipped = _skipped(field.lexicon)
    return tuple([word for word in words if word not in skipped] or words or [text])


def _anchor(field: Field, key: Key) -> str:
    if field.alias == "number":
        return max(filter(str.isdecimal, key), key=len, default="") or min(key)
    return "" if not field.alias else key[0] if field.alias == "first_word" else key[-1]


def _are_aliases(field: Field, one: Key, other: Key) -> bool:
    """Of two keys with the same anchor."""
    short, long = sorted((one, other), key=len)
    if field.alias == "first_word":
        return long[: len(short)] == short
    if field.alias == "last_word":  # Lee, A. Lee, Ann B. Lee
        return len(short) == 1 or short[0].startswith(long[0]) or long[0].startswith(short[0])
    return _anchor(field, short).isdecimal() or set(short) <= set(long)


def _surest(candidate: FieldCandidate, others: list[FieldCandidate]) -> float:
    apart = [each.own_log_odds for each in others if each is not candidate and not each.value.overlaps(candidate.value)]
    return sigmoid(max(apart)) if apart else 0.0


@cache
def _skipped(lexicon: Lexicon) -> frozenset[str]:
    entries = (entry for name in _NO_PART_OF_A_NAME for entry in lexicon.written_entries(name))
    return frozenset(entry.casefold().rstrip(".") for entry in entries)

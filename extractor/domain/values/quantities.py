"""The type `quantity`: an amount with its unit, under the unit's name in Unicode CLDR."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from extractor.domain.lexicon import Lexicon
from extractor.domain.values.base import Span, ValueType
from extractor.domain.values.context import Context
from extractor.domain.values.numbers import NUMBER, NumberType, plain

_SMALLER_IN_ONE = {
    ("foot", "inch"): 12,
    ("stone", "pound"): 14,
    ("pound", "ounce"): 16,
    ("hour", "minute"): 60,
    ("minute", "second"): 60,
}
_AFTER_FIGURE = re.compile(r"\d ?[-–/x×] ?$")  # the end of a range, a fraction or a size
_BEFORE_WORD = re.compile(r" [^\W\d]{2}")
_BRACKETED = re.compile(r"(?<=\S) ?\([^()]*\)")
_SHORTEST_IN_ANY_CASE = 2
_NUMBER = NumberType()


class _Term(NamedTuple):
    figure: str
    unit: str | None


class QuantityType(ValueType):
    strict = True

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    def find(self, text: str) -> list[Span]:
        return [span for span, _ in self._read(text)]

    def parse(self, text: str, context: Context) -> dict[str, Any] | None:
        """What stands in brackets, as in "2 kg (4.4 lb)", is the same again."""
        found = self._read(shorter := _BRACKETED.sub("", text))
        if len(found) != 1 or _AFTER_FIGURE.search(shorter[: found[0][0][0]]):
            return None
        amount, larger = 0.0, None
        for figure, unit in found[0][1]:
            if unit is None or (number := _NUMBER.parse(figure, context)) is None:
                return None
            amount, larger = amount * _SMALLER_IN_ONE.get((larger or "", unit), 0) + number, unit
        return {"amount": plain(amount), "unit": larger}

    def needs_context(self, text: str) -> bool:
        return _NUMBER.needs_context(text)

    def _read(self, text: str) -> list[tuple[Span, list[_Term]]]:
        """A quantity may have several terms, as "6 ft 2 in" has."""
        found: list[tuple[Span, list[_Term]]] = []
        for (start, end), term in self._terms(text):
            if found and not text[found[-1][0][1] : start].strip() and self._continues(found[-1][1][-1], term):
                (start, _), terms = found.pop()
                found.append(((start, end), [*terms, term]))
            else:
                found.append(((start, end), [term]))
        return found

    @staticmethod
    def _continues(first: _Term, second: _Term) -> bool:
        return (first.unit, second.unit) in _SMALLER_IN_ONE

    def _terms(self, text: str) -> Iterator[tuple[Span, _Term]]:
        for found in self._pattern.finditer(text):
            word = found["unit"]
            units = self._units.get(word) or self._units.get(word.lower() if len(word) >= _SHORTEST_IN_ANY_CASE else "")
            if units and not ("doubtful" in units and _BEFORE_WORD.match(text, found.end())):  # "5 in stock"
                units = units - {"doubtful"}
                yield found.span(), _Term(found["figure"], min(units) if len(units) == 1 else None)

    @cached_property
    def _units(self) -> dict[str, set[str]]:
        units = defaultdict(set)
        for name in self._lexicon.sections("units"):
            for word in self._lexicon.written_entries(f"units.{name}"):
                units[word].add(name)
        return dict(units)

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        words = "|".join(map(re.escape, sorted(self._units, key=len, reverse=True)))
        figure = rf"(?:(?<![^\s(:=])[-−])?(?<![A-Za-z\d.,$£€])(?:{NUMBER})"
        return re.compile(rf"(?P<figure>{figure})[ \xa0\u202f-]?(?P<unit>(?i:{words}))(?:(?<!\w)|(?![\w/]))")

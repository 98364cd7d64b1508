"""The keys that a model lists under `derived`: values that are worked out from a record's fields."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from extractor.domain.model import DerivedField, Field, RecordClass
from extractor.pages.page import Page
from extractor.pages.searching import Words
from extractor.records.markup import clean_html
from extractor.records.periods import PERIODS_IN_A_YEAR
from extractor.records.result import Record

if TYPE_CHECKING:
    from extractor.records.requirements import LevelReader, YearsReader

_DECLARED_VALUE = re.compile(
    rb"""\\?["']?\s*(?::|content=)\s*(?:\{[^{}]{0,80}?"name"\s*:\s*)?\\?["']?([^"\\<>,{}]{1,60})"""
)
_MOST_MONTHS = 240


class Surroundings(Protocol):
    """What a derived value may need besides the wordings."""

    page: Page
    record_class: RecordClass

    def value(self, field: Field, wording: str, wordings: Mapping[str, str]) -> Any: ...

    def base_url(self) -> str | None: ...

    def home_country(self) -> str | None: ...

    def other_countries(self, field: str) -> tuple[str, ...]: ...


class Sources(NamedTuple):
    values: Record  # of the fields that were asked for
    wordings: Mapping[str, str]
    is_whole_page: bool
    around: Surroundings


def derive(field: DerivedField, sources: Sources) -> Any:
    """None where the page does not settle it."""
    return _BY_TYPE[field.type](field, sources)


def _html(field: DerivedField, sources: Sources) -> str | None:
    body = sources.wordings.get(field.derived_from[0])
    return clean_html(body, sources.around.base_url) if body else None


def _places(field: DerivedField, sources: Sources) -> Any:
    _, wordings, is_whole_page, around = sources
    if not (text := ", ".join([wordings[name] for name in field.derived_from if name in wordings])):
        return None
    from extractor.domain.places.resolve import Hints, is_settled, resolve

    if is_settled(text):
        places = resolve(text)
    else:
        declared = [_declared(around.page, key) for key in ("addressRegion", "addressCountry") if is_whole_page]
        neighbours = around.other_countries(field.derived_from[0])
        places = resolve(text, Hints(", ".join(filter(None, declared)), around.home_country(), neighbours))
    return [place.as_value() for place in places] or None


def _annual(field: DerivedField, sources: Sources) -> Any:
    values, wordings, _, around = sources
    if (name := field.derived_from[0]) not in wordings:
        return None
    pay = values.get(name) or around.value(around.record_class.fields[name], wordings[name], wordings)
    if not isinstance(pay, dict) or not (times := PERIODS_IN_A_YEAR.get(pay.get("period") or "")):
        return None
    ends = {end: None if pay.get(end) is None else _number(round(pay[end] * times, 2)) for end in ("min", "max")}
    return ends | {"currency": pay.get("currency")}


def _level(field: DerivedField, sources: Sources) -> str | None:
    """From the first of its fields that tells one. A key that is read from a text is the least that is asked for."""
    _, wordings, _, around = sources
    fields = [around.record_class.fields[name] for name in field.derived_from]
    for source in fields:
        if not (wording := wordings.get(source.name)):
            continue
        reader = _level_reader(field)
        if source.type == "body":
            level = reader.of_text(wording)
        elif source.role == "name":
            level = reader.of_name(wording)
        else:
            level = reader.of_value(wording, any(each.type == "body" for each in fields))
        if level:
            return level
    return None


def _years(field: DerivedField, sources: Sources) -> Any:
    _, wordings, is_whole_page, around = sources
    for name in field.derived_from:
        if wording := wordings.get(name):
            reader = _years_reader(field)
            is_text = around.record_class.fields[name].type == "body"
            if span := reader.of_text(wording) if is_text else reader.of_value(wording):
                return {"min": _number(span[0]), "max": None if span[1] is None else _number(span[1])}
    months = _declared(around.page, field.declared_months) if field.declared_months and is_whole_page else ""
    if re.fullmatch(r"\d{1,3}(?:\.0)?", months) and 0 < float(months) <= _MOST_MONTHS:
        return {"min": _number(round(float(months) / 12, 2)), "max": None}
    return None


_BY_TYPE: dict[str, Callable[[DerivedField, Sources], Any]] = {
    "html": _html,
    "places": _places,
    "annual": _annual,
    "level": _level,
    "years": _years,
}


def settled_countries(wordings: Sequence[str]) -> tuple[str, ...]:
    """Those that hold at least a fifth of the places that these wordings settle by themselves."""
    from extractor.domain.places.resolve import resolve

    countries = [place.country for wording in set(wordings) for place in resolve(wording)]
    return tuple(sorted(each for each in set(countries) if 5 * countries.count(each) >= len(countries)))


@lru_cache(64)
def _level_reader(field: DerivedField) -> LevelReader:
    from extractor.records.requirements import LevelReader

    return LevelReader(field.lexicon, field.words or "", field.levels)


@lru_cache(64)
def _years_reader(field: DerivedField) -> YearsReader:
    from extractor.records.requirements import YearsReader

    return YearsReader(field.lexicon, field.words or "")


def _declared(page: Page, key: str) -> str:
    """The value that the page's data gives for a property of schema.org, if it gives just one."""
    found = (_DECLARED_VALUE.match(page.content, start + len(key)) for start in _words(key).starts(page.content))
    values = {each[1].strip() for each in found if each}
    return values.pop().decode(errors="replace") if len(values) == 1 else ""


_words = cache(Words)


def _number(value: float) -> float:
    return int(value) if value == int(value) else value

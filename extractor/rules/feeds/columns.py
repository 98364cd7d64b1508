"""Chooses the column of a field whose value stands in one place."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from statistics import fmean

from msgspec import convert
from msgspec.structs import replace

from extractor.domain.model import Field
from extractor.records.typed import admits, plain_value
from extractor.rules.feeds.keys import KeyReader
from extractor.rules.feeds.tables import UP, Column, Table
from extractor.rules.schema import FieldRule, Path

_LINK = re.compile(r"(?:https?:/)?/\S+$")
_PICTURE = re.compile(r"\.(?:png|jpe?g|gif|svg|webp)(?:\?|$)", re.I)
_FOR_PROGRAMS = re.compile(r"//(?:[\w-]+\.)?(?:[\w]+-)?api\.|/(?:api|wp-json|\w*RestApi)/|\.(?:json|xml)(?:\?|$)")
_NO_WORDING = re.compile(r"[\W\d_]*|true|false|null|[\da-f-]{12,}|(?:https?:/)?/\S+|\S+@\S+")
_LONGEST_VALUE, _LONGEST_CODE = 250, 50
_BY_VALUES, _FILL = 0.3, 0.25
_TRIED = 12  # values


@dataclass(frozen=True, slots=True)
class Choice:
    rule: FieldRule
    weight: float
    columns: tuple[Column, ...]


def share(column: Column, test: Callable[[str], object]) -> float:
    return fmean(bool(test(value)) for value in column.values[:: 1 + len(column.values) // _TRIED])


def is_wording(text: str) -> bool:
    return len(text) <= _LONGEST_VALUE and not _NO_WORDING.fullmatch(text)


def known_share(column: Column, field: Field, keys: KeyReader) -> float:
    name = keys.of_field(field).known
    return share(column, lambda text: field.lexicon[name].contains(text[:_LONGEST_VALUE])) if name else 0.0


def choices(table: Table, field: Field, keys: KeyReader) -> Iterator[Choice]:
    """One for each column that may hold the field."""
    for column in table.columns:
        if column.is_shared and field.role != "owner":
            continue
        if field.role == "name" and not _is_rows_own(column, table):
            continue
        weight = keys.weight(field, column.keys, table.keys[-1] if table.keys else "")
        if not weight and _may_be_told_by_values(field) and keys.is_free(field, column.keys):
            weight = _BY_VALUES * _tells(column, field, keys)
        if weight and (fit := _fit(column, field, keys)):
            yield Choice(_rule(column, field, keys), weight * fit * (1 - _FILL + _FILL * column.fill), (column,))


def best_of(found: list[Choice]) -> Choice | None:
    """With the next best as its fallback, where some rows have only that."""
    if not found:
        return None
    best, *others = sorted(found, key=lambda choice: -choice.weight)
    filled = {row for column in best.columns for row in column.cells}
    for other in others:
        if other.weight > 0.6 * best.weight and any(each.cells.keys() - filled for each in other.columns):
            return Choice(with_fallback(best.rule, other.rule), best.weight, (*best.columns, *other.columns))
    return best


def with_fallback(rule: FieldRule, other: FieldRule) -> FieldRule:
    return replace(rule, fallback=convert(other, Path, from_attributes=True))


def _is_rows_own(column: Column, table: Table) -> bool:
    """As `title` is, or `title.rendered`. An object with much else in it is a row itself."""
    first, *below = column.keys
    return first != UP and (not below or sum(other.keys[0] == first for other in table.columns) <= 3)


def _may_be_told_by_values(field: Field) -> bool:
    return field.type == "choice" or field.role in ("name", "link")


def _tells(column: Column, field: Field, keys: KeyReader) -> bool:
    if field.type == "choice":
        is_value = share(column, lambda text: len(text) < _LONGEST_CODE and _is_all_value(field, _spaced(text)))
        return is_value >= 0.8 and not column.has_several
    if field.role == "name":
        return column.length < 100 and column.variety > 0.5 and known_share(column, field, keys) >= 0.6
    return len(column.keys) == 1 and column.fill == 1 and column.rows > 1


def _is_all_value(field: Field, text: str) -> bool:
    covered = sum(end - start for start, end in field.value_type.find(text))
    return covered > 0.8 * len(text) and len(text) > 3 and plain_value(field, text) is not None


def _fit(column: Column, field: Field, keys: KeyReader) -> float:
    """How far the values bear out the keys, from 0 to 1."""
    if field.type in ("url", "image"):
        if share(column, _LINK.match) < 0.8 or (field.type == "url" and share(column, _PICTURE.search) > 0.5):
            return 0.0
        is_each_own = column.variety > 0.5 or column.rows < 3 or len(set(column.values)) > 2
        is_for_people = field.type == "image" or share(column, _FOR_PROGRAMS.search) < 0.5
        return is_for_people * is_each_own * (1 if column.values[0].startswith("http") else 0.8)
    if field.role == "id":
        return share(column, lambda text: len(text) < 80 and " " not in text) * (not column.has_several)
    if field.value_type.strict:
        codes = keys.of_field(field).values
        texts = [text for text in dict.fromkeys(column.values) if len(text) < _LONGEST_VALUE][:_TRIED]
        texts = [codes.get(text, _spaced(text)) if field.type == "choice" else text for text in texts]
        if not (admitted := [text for text in texts if admits(field, text)]) or 4 * len(admitted) < len(texts):
            return 0.0
        # "Permanent" has no value where "full-time" has, nor "yesterday" in a saved response.
        return 1.0 if any(plain_value(field, text) is not None for text in admitted) else 0.6
    if share(column, is_wording) < 0.7:
        return 0.0
    if field.role == "name":
        return (not column.has_several) * column.fill * (0.7 + 0.3 * known_share(column, field, keys))
    if field.role == "owner":
        return float(share(column, lambda text: 1 < len(text) < 120 and "<" not in text) > 0.7)
    return 0.7 if share(column, lambda text: "_" in text or text.islower()) > 0.5 else 1.0


def _rule(column: Column, field: Field, keys: KeyReader) -> FieldRule:
    xpath, codes = column.xpath, keys.of_field(field).values
    is_coded = field.type == "choice" and any("_" in each and not admits(field, each) for each in set(column.values))
    if is_coded and not column.has_several:
        xpath = f"translate({xpath}, '_', ' ')"
    has_codes = any(value in codes for value in column.values)
    return FieldRule(xpath, join=field.many and column.has_several, values=codes if has_codes else None)


def _spaced(text: str) -> str:
    return text.replace("_", " ")

"""What healthy values are like, and the quick signs that a page's values are not. `drift` follows the signs up."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from statistics import median

from extractor.domain.model import Field, RecordClass
from extractor.pages.text import Element
from extractor.rules.applying import LayoutReader, Row, Tree
from extractor.rules.schema import FieldRule, Health

TOLD_BY_WORDS = ("name", "owner", "place")  # roles
_ROWS_LOOKED_AT = 8
_ALWAYS, _USUALLY = 1.0, 0.5  # fill rates


def health_of(field: Field, rule: FieldRule, rows: Sequence[Row], confidence: float) -> Health:
    values = [row[field.name] for row in rows if field.name in row] or [""]
    return Health(
        fill=100 * sum(field.name in row for row in rows) // max(1, len(rows)) / 100,
        confidence=round(min(confidence, 0.99), 2),
        length=round(median(map(len, values))),
        variety=round(len(set(values)) / len(values), 2),
        known=round(sum(is_known(field, value) for value in values) / len(values), 2),
        checksum=rule.checksum,
    )


def missing_fields(reader: LayoutReader, rows: Sequence[Row], read: Collection[str]) -> list[str]:
    """Fields that no record has, where the samples give reason to expect them."""
    least = _ALWAYS if len(rows) < _ROWS_LOOKED_AT else _USUALLY
    link = reader.record_class.with_role("link")
    own_address = link.name if link and reader.layout.kind == "detail" else None  # which pages state at will
    return [
        name
        for name, health in reader.layout.healthy.items()
        if health.fill >= least and name in read and name != own_address and not any(name in row for row in rows)
    ]


def is_thin(reader: LayoutReader, rows: Sequence[Row], missing: Sequence[str]) -> bool:
    """Whether so much is missing that this may be no record at all, but the heading of some other page."""
    body = reader.record_class.with_role("body")
    return bool(missing) and (max(map(len, rows)) <= len(missing) or (body is not None and body.name in missing))


def contradicted_fields(reader: LayoutReader, context: Element, tree: Tree, row: Row) -> list[str]:
    """Fields that are found by position, and whose second path finds something else."""
    return [
        name
        for name, each in reader.fields.items()
        if each.fallback
        and name in row
        and each.is_positional
        and each.fallback.read(context, tree) not in (None, row[name])
    ]


def odd_fields(reader: LayoutReader, rows: Sequence[Row]) -> list[str]:
    """Fields whose values are unlike those of the samples."""
    sample = rows[:: max(1, len(rows) // _ROWS_LOOKED_AT)]
    odd = []
    for name, health in reader.layout.healthy.items():
        field = reader.record_class.fields.get(name)
        values = [row[name] for row in sample if name in row]
        if field and values and not field.value_type.strict and _is_odd(field, health, values, sample, reader):
            odd.append(name)
    return odd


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


def _is_odd(field: Field, health: Health, values: list[str], rows: Sequence[Row], reader: LayoutReader) -> bool:
    count, length = len(values), sorted(map(len, values))[len(values) // 2]
    if field.type == "body":
        return length < min(150, health.length / 8)
    if count >= 5 and health.variety > 0.6 and len(set(values)) == 1:
        return True
    if field.role not in TOLD_BY_WORDS:
        return False
    if length > 5 * health.length + 60:
        return True
    if count >= 4 and sum(is_known(field, value) for value in values) / count < min(health.known - 0.5, 0.3):
        return True
    return (
        sum(_is_displaced(field, row, reader) for row in rows if field.name in row) > (0.6 if count > 1 else 0) * count
    )


def _is_displaced(field: Field, row: Row, reader: LayoutReader) -> bool:
    """Whether the value suits another field, which lacks a suitable one of its own. A bakery may be called Baker."""
    fields, healthy = reader.record_class.fields, reader.layout.healthy
    text = row[field.name]
    if any(text == row.get(each.name) for each in fields.values() if each is not field and each.role in TOLD_BY_WORDS):
        return True
    if is_foreign(field, text):
        return True
    other = other_kind(field, text, reader.record_class)
    if other is None or fields[other].value_type.strict:
        return other is not None
    return other in healthy and not (other in row and is_known(fields[other], row[other], strictly=True))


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

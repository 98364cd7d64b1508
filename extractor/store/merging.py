"""Making one record of a listing's row, its own page, and what was known before."""

from collections.abc import Iterable
from typing import Any

from extractor.records.result import Record
from extractor.store.roles import Roles, stated


def joined(row: Record, page: Record, meaning: Roles, is_shared: bool = False) -> Record:
    """The page's values win, since rows abridge. The row keeps its link, and what it states more exactly.

    Where several rows share the page, each keeps its own values.
    """
    from_row = [
        field
        for field in stated(row)
        if (field not in page and (field in row or field not in page.get("_text", ())))
        or (field == meaning.link and field in row)
        or (is_shared and field != meaning.field("body"))
        or (field in meaning.dates and meaning.is_relative(page, field) and _is_fixed(row, field, meaning))
    ]
    return _with_derived(_taking(page, row, from_row), row, from_row, meaning)


def with_row_edits(record: Record, old_row: Record, row: Record, meaning: Roles) -> Record:
    """A record whose page was not read again, with the values that changed in its row."""
    before = meaning.lasting(old_row)
    edited = [field for field, value in meaning.lasting(row).items() if value != before.get(field)]
    edited = [field for field in edited if field != meaning.field("body")]
    return _with_derived(_taking(record, row, edited), row, edited, meaning)


def with_value(record: Record, field: str, value: object) -> Record:
    return _taking(record, {field: value}, [field])


def settled(record: Record, known: Record, meaning: Roles) -> Record:
    """A date that was once resolved stays, whether the page now says "2 months ago" or shows a badge in its place."""
    kept = [
        field
        for field in meaning.dates
        if field in known
        and (meaning.is_relative(record, field) or (field not in record and field == meaning.field("published")))
    ]
    return _taking(record, known, kept)


def changes(old: Record, new: Record, meaning: Roles) -> dict[str, dict[str, Any]]:
    before, after = stated(old), stated(new)
    return {
        field: {"old": before.get(field), "new": after.get(field)}
        for field in before | after
        if before.get(field) != after.get(field) and field not in (meaning.link, *meaning.links, *meaning.derived)
    }


def _with_derived(record: Record, row: Record, taken: list[str], meaning: Roles) -> Record:
    """What is derived from a field comes with it, and goes with it unless another field may have given it."""
    following = [
        key
        for key, sources in meaning.derived.items()
        if any(source in taken for source in sources) and (key in row or sources[0] in taken)
    ]
    return _taking(record, row, following)


def _is_fixed(record: Record, field: str, meaning: Roles) -> bool:
    return field in record and not meaning.is_relative(record, field)


def _taking(record: Record, other: Record, fields: Iterable[str]) -> Record:
    """A copy of a record with some fields, and their wordings, from another."""
    result = dict(record)
    texts = dict(result.pop("_text", {}))
    for field in fields:
        for into, source in ((result, other), (texts, other.get("_text", {}))):
            if field in source:
                into[field] = source[field]
            else:
                into.pop(field, None)
    return result | {"_text": texts} if texts else result

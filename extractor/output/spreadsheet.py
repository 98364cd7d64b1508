"""CSV that a spreadsheet opens with its letters intact, and without running any of it."""

from __future__ import annotations

import codecs
import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import TYPE_CHECKING, Any, BinaryIO

from extractor.output.values import DERIVED, PARTS, VERBATIM, as_list, bookkeeping, flat_parts, is_file, plain, reading
from extractor.records.result import Record

if TYPE_CHECKING:
    from extractor.domain.model import Domain, Field

_FORMULA = re.compile(r"[\t\r\n]|\s*[-=+@＝＋－＠]")
# Where lists are separated by semicolons or tabs, a spreadsheet starts new cells inside ours.
_INNER_FORMULA = re.compile(r'([;\t\r\n])(?="?(?:[=@]|[-+][^\s(|!]{0,80}[(|!]))')


def write(records: Iterable[Record], stream: BinaryIO, domain: Domain, fields: Sequence[Field]) -> None:
    extra, records = bookkeeping(records, domain)
    header = extra + [column for field in fields for column, _ in _columns({}, field)]
    rows = (
        [*map(record.get, extra), *(value for field in fields for _, value in _columns(record, field))]
        for record in records
    )
    write_rows(chain([header], rows), stream)


def write_rows(rows: Iterable[Iterable[Any]], stream: BinaryIO) -> None:
    if is_file(stream):
        stream.write(codecs.BOM_UTF8)  # without it, Excel assumes a legacy encoding
    csv.writer(codecs.getwriter("utf-8")(stream, "replace")).writerows(map(_cell, row) for row in rows)


def _columns(record: Record, field: Field) -> Iterator[tuple[str, Any]]:
    name, value = field.name, record.get(field.name)
    if field.type in DERIVED:
        yield name, reading(record, name)
        yield from flat_parts(record, field)
    elif field.type in PARTS:
        yield name, reading(record, name)
        for part in PARTS[field.type]:
            parts = [item.get(part) for item in as_list(value)]
            yield f"{name}_{part}", parts[0] if len(parts) == 1 else parts
    elif field.type in VERBATIM:
        yield name, reading(record, name) if value is None else value
    else:
        yield name, value
        yield f"{name}_text", reading(record, name)


def _cell(value: Any) -> str:
    text = plain(value)
    if not text or isinstance(value, int | float):
        return text
    text = _INNER_FORMULA.sub(r"\1'", text)
    return f"'{text}" if _FORMULA.match(text) else text

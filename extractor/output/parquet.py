"""Parquet, with a typed column for each field."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from typing import TYPE_CHECKING, Any, BinaryIO

from extractor.errors import MissingExtraError
from extractor.output.values import DERIVED, PARTS, as_list, batches, bookkeeping, flat_parts, plain
from extractor.records.result import Record

if TYPE_CHECKING:
    from extractor.domain.model import Domain, Field

try:
    import pyarrow
    import pyarrow.parquet
except ImportError:
    raise MissingExtraError("Parquet output", "parquet") from None

_ROW_GROUP = 2000  # records held in memory at once


def write(records: Iterable[Record], stream: BinaryIO, domain: Domain, fields: Sequence[Field]) -> None:
    extra, records = bookkeeping(records, domain)
    text, worded = pyarrow.string(), [field for field in fields if field.type not in DERIVED]
    schema = pyarrow.schema(
        [(name, text) for name in extra]
        + [(f.name, pyarrow.list_(_column_type(f.type)) if f.many else _column_type(f.type)) for f in fields]
        + [
            (f"{field.name}_{part}", _column_type(kind))
            for field in fields
            if field.type in DERIVED
            for part, kind in PARTS.get(field.type, {}).items()
        ]
        + [("_text", pyarrow.struct([(field.name, text) for field in worded or fields]))]
    )
    with pyarrow.parquet.ParquetWriter(stream, schema, compression="zstd", write_statistics=False) as writer:
        for batch in batches((_row(record, extra, fields) for record in records), _ROW_GROUP):
            writer.write_table(pyarrow.Table.from_pylist(batch, schema))


def _column_type(kind: str) -> Any:
    if kind in PARTS:
        return pyarrow.struct([(part, _column_type(part_kind)) for part, part_kind in PARTS[kind].items()])
    return {"number": pyarrow.float64(), "date": pyarrow.date32()}.get(kind, pyarrow.string())


def _row(record: Record, extra: Sequence[str], fields: Sequence[Field]) -> Record:
    row = {name: _cell(record.get(name), "text") for name in extra}
    row["_text"] = wording = {name: _cell(text, "text") for name, text in record.get("_text", {}).items()}
    for field in fields:
        value = record.get(field.name)
        if field.type in DERIVED:
            row.update(flat_parts(record, field))
        if value is not None:
            row[field.name] = [_cell(v, field.type) for v in as_list(value)] if field.many else _cell(value, field.type)
            if row[field.name] is None:  # such as a month without a day, which the column cannot hold
                wording.setdefault(field.name, plain(value))
    return row


def _cell(value: Any, kind: str) -> Any:
    if value is None or kind in PARTS:
        return value
    if kind == "number":
        return float(value)
    if kind == "date":
        with suppress(ValueError):
            return date.fromisoformat(value[:10])
        return None
    return plain(value).encode(errors="replace")

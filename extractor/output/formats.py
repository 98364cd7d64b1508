"""Writes records in any of the output formats, as they arrive."""

from __future__ import annotations

import importlib
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, BinaryIO

from extractor.errors import UsageError
from extractor.records.result import Record

if TYPE_CHECKING:
    from pathlib import Path

    from extractor.domain.model import Domain, Field

# Each module has `write(records, stream, domain, fields)`, and is imported only when chosen.
_MODULES = {
    "xml": "xml_file",
    "jsonl": "json_lines",
    "csv": "spreadsheet",
    "html": "view",
    "atom": "feed",
    "jsonld": "linked_data",
    "parquet": "parquet",
}
FORMATS = tuple(_MODULES)


def write_records(
    records: Iterable[Record],
    stream: BinaryIO,
    format: str,
    domain: Domain,
    fields: Sequence[str] | None = None,
    stylesheet: Path | str | None = None,
    identity: str | None = None,
) -> int:
    """Write the records, with only `fields` where given, and return how many there were.

    A `stylesheet` (an XSLT file, or "digest" for the bundled one) takes the place of the format. An `identity` tells
    an Atom feed from all others.
    """
    if format not in _MODULES:
        raise UsageError(f"there is no format '{format}'; choose from {', '.join(FORMATS)}")
    chosen = chosen_fields(domain, fields)
    count = 0

    def counted() -> Iterator[Record]:
        nonlocal count
        for record in records:
            count += 1
            yield _only(record, fields) if fields else record

    if stylesheet:
        from extractor.output.transform import write_transformed

        write_transformed(counted(), stream, domain, chosen, stylesheet)
    else:
        module = importlib.import_module(f"extractor.output.{_MODULES[format]}")
        module.write(counted(), stream, domain, chosen, **{"identity": identity} if format == "atom" else {})
    return count


def chosen_fields(domain: Domain, names: Sequence[str] | None) -> list[Field]:
    if unknown := [name for name in names or () if name not in domain.keys]:
        raise UsageError(f"the {domain.name} domain has no field '{unknown[0]}'; it has {', '.join(domain.keys)}")
    return [domain.keys[name] for name in dict.fromkeys(names or domain.keys)]


def _only(record: Record, fields: Sequence[str]) -> Record:
    kept = {key: value for key, value in record.items() if key in fields or (key[0] == "_" and key != "_text")}
    if wording := {name: text for name, text in record.get("_text", {}).items() if name in fields}:
        kept["_text"] = wording
    return kept

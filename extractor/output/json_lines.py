"""JSON Lines: a record on each line."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, BinaryIO

import msgspec

from extractor.records.result import Record

if TYPE_CHECKING:
    from extractor.domain.model import Domain, Field

_encode = msgspec.json.Encoder().encode


def write(records: Iterable[Record], stream: BinaryIO, domain: Domain, fields: Sequence[Field]) -> None:
    for record in records:
        stream.write(to_json(record) + b"\n")


def to_json(value: object) -> bytes:
    try:
        return _encode(value)
    except UnicodeEncodeError:  # half a surrogate pair, from a page's JSON or from a file name that is not UTF-8
        import json

        return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")

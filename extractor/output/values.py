"""What the formats share: a record's values beside their wording, and the shapes of typed values."""

from __future__ import annotations

import os
import re
import stat
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import TYPE_CHECKING, Any, BinaryIO, TypeVar

from extractor.records.result import Record

if TYPE_CHECKING:
    from extractor.domain.model import Domain, Field

# The value types that have parts, and each part's own type.
PARTS = {
    "salary": {"min": "number", "max": "number", "currency": "text", "period": "text"},
    "price": {"amount": "number", "currency": "text"},
    "quantity": {"amount": "number", "unit": "text"},
    "address": dict.fromkeys(("street", "postcode", "city", "region", "country"), "text"),
    "annual": {"min": "number", "max": "number", "currency": "text"},
    "years": {"min": "number", "max": "number"},
    "places": {"city": "text", "region": "text", "country": "text", "latitude": "number", "longitude": "number"},
}
# The types of derived keys, which have no wording. Tables give each of their parts a column.
DERIVED = frozenset({"annual", "years", "places", "level", "html"})
# The value types whose values are the page's own words.
VERBATIM = frozenset({"text", "body", "term", "url", "image"})

_Item = TypeVar("_Item")
_STORED = ("_site", "_id", "_status", "_first_seen", "_last_seen", "_changed_at", "_duplicate_of")
_WEB_ADDRESS = re.compile(r"https?://\S+", re.IGNORECASE)


def stated(record: Record, name: str) -> list[tuple[Any, str | None]]:
    """Each (value, wording) of a field. The value is None where the wording could not be turned into one."""
    values, wordings = as_list(record.get(name)), as_list(record.get("_text", {}).get(name))
    if not values:
        return [(None, wording) for wording in wordings]
    if len(wordings) == len(values):
        return list(zip(values, wordings, strict=True))
    if not wordings:
        return [(value, None) for value in values]
    # One wording for several values stands with the first, so that it is written once.
    return [(value, "" if index else "; ".join(wordings)) for index, value in enumerate(values)]


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def plain(value: Any) -> str:
    """A typed value as text, with numbers in full: no exponent and no '.0'."""
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        from decimal import Decimal

        return format(Decimal(repr(value)), "f").removesuffix(".0")
    if isinstance(value, dict | list):
        parts = value.values() if isinstance(value, dict) else value
        return (" " if isinstance(value, dict) else "; ").join(plain(part) for part in parts if part is not None)
    return "" if value is None else str(value)


def readable(value: Any) -> str:
    """A typed value for a person, where no wording was kept: "35,000–42,000 CZK / month"."""
    if isinstance(value, list):
        return "; ".join(map(readable, value))
    if not isinstance(value, dict):
        return plain(value)
    if "country" in value:
        return place_name(value)
    amounts = sorted({part for part in value.values() if isinstance(part, int | float)})
    figures = [f"{amount:,.2f}".removesuffix(".00") for amount in amounts]
    opening = "from " if value.get("max", 0) is None else "up to " if value.get("min", 0) is None else ""
    unit = " / ".join(part for part in value.values() if isinstance(part, str))
    return f"{opening}{'–'.join(figures)} {unit}".strip()


def as_words(code: str) -> str:
    """A choice's value for a person: FULL_TIME is "Full time"."""
    return code.replace("_", " ").capitalize()


def place_name(place: dict[str, Any]) -> str:
    """Such as "Austin, Texas, United States", and "Prague, Czechia" where the region has the town's name."""
    from extractor.domain.places.gazetteer import country_name

    names = [*map(place.get, ("street", "city", "region", "postcode")), country_name(place["country"])]
    return ", ".join(dict.fromkeys(filter(None, names)))


def flat_parts(record: Record, field: Field) -> Iterator[tuple[str, Any]]:
    """A column for each part of a derived value. Of several places it is the first, so that a cell holds one value."""
    first = next(iter(as_list(record.get(field.name))), None)
    for part in PARTS.get(field.type, ()):
        yield f"{field.name}_{part}", first.get(part) if isinstance(first, dict) else None


def reading(record: Record, name: str) -> str:
    """A field as a person would read it: the page's wording where it was kept."""
    return readable(record.get("_text", {}).get(name, record.get(name)))


def with_role(fields: Iterable[Field], role: str) -> str:
    """The name of the field that has this role, or "" where none has."""
    return next((field.name for field in fields if field.role == role), "")


def is_web_address(value: object) -> bool:
    return isinstance(value, str) and _WEB_ADDRESS.fullmatch(value) is not None


def is_file(stream: BinaryIO) -> bool:
    """Whether the output begins a file, which someone may open, and does not go to a terminal, a pipe or a log."""
    try:
        status = os.fstat(stream.fileno())
    except (OSError, AttributeError):
        return False
    return stat.S_ISREG(status.st_mode) and not status.st_size


def batches(items: Iterable[_Item], size: int) -> Iterator[list[_Item]]:
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch


def bookkeeping(records: Iterable[Record], domain: Domain) -> tuple[list[str], Iterator[Record]]:
    """The columns that a table needs besides the fields, judged by the first record; and all the records again."""
    remaining = iter(records)
    first = list(islice(remaining, 1))
    columns = ["_source", "_class"] if len(domain.classes) > 1 else ["_source"]
    if first and "_status" in first[0]:
        columns += _STORED
    return columns, chain(first, remaining)


def shortened(text: str, width: int = 160) -> str:
    line = " ".join(text[: 4 * width].split())
    if width_of(line) <= width:
        return line
    line = line[: width - 1]
    while width_of(line) >= width:
        line = line[:-1]
    return f"{line.rstrip()}…"


def width_of(text: str) -> int:
    """In columns, of which a Chinese character takes two."""
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)

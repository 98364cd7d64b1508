"""What a record's fields mean to the store, which knows them only by their roles and types in the domain model."""

from __future__ import annotations

import re
from datetime import date, timedelta
from functools import lru_cache
from hashlib import blake2b
from typing import Any
from unicodedata import normalize

import msgspec

from extractor.domain.model import Domain
from extractor.domain.values.context import Context
from extractor.domain.wordlist import WordList
from extractor.records.result import Record

_NOT_LETTERS = re.compile(r"[^\w+#]+")
_ACCENTS = re.compile("[\u0300-\u036f]")
_SOME_DAY, _A_WEEK = date(2024, 7, 1), timedelta(days=7)


def digest(*values: object) -> int:
    data = msgspec.json.encode(values, order="sorted")
    return int.from_bytes(blake2b(data, digest_size=8).digest(), signed=True)


def plain(text: str) -> str:
    """Without case, accents or punctuation."""
    bare = text if text.isascii() else _ACCENTS.sub("", normalize("NFKD", text))
    return _NOT_LETTERS.sub(" ", bare.casefold()).strip()


def stated(record: Record) -> dict[str, Any]:
    """Each field's value, or its wording where it has no value."""
    texts: dict[str, Any] = record.get("_text", {})
    return texts | {field: value for field, value in record.items() if field[0] != "_"}


def wordings(record: Record, field: str) -> list[str]:
    """A field as the page words it: one text, several, or none."""
    found = record.get("_text", {}).get(field, record.get(field))
    return [str(item) for item in found] if isinstance(found, list) else [] if found is None else [str(found)]


class Roles:
    def __init__(self, domain: Domain) -> None:
        self.domain = domain
        fields = list(domain.fields.values())
        self._roles: dict[str, str] = {field.role: field.name for field in reversed(fields) if field.role}
        self.link = self._roles.get("link", "")
        self.dates = [field.name for field in fields if field.type == "date"]
        self.choices = [field.name for field in fields if field.type == "choice"]
        self.derived = {name: each.derived_from for name, each in domain.keys.items() if name not in domain.fields}
        self.links = [field.name for field in fields if field.type == "url"]
        self.places = next((name for name, field in domain.keys.items() if field.type == "places"), "")
        self._money = next((field.name for field in fields if field.type in ("salary", "price")), "")
        self._moves = lru_cache(maxsize=4096)(self._moves_with_the_day)

    def field(self, role: str) -> str:
        """The name of the field with a role. Where the domain has none, it is a name that no record holds."""
        return self._roles.get(role, "")

    def text(self, record: Record, role: str) -> str:
        value = record.get(self.field(role), "")
        return ", ".join(map(str, value)) if isinstance(value, list) else str(value)

    def words(self, name: str) -> WordList | None:
        lexicon = self.domain.lexicon
        return lexicon[name] if name in lexicon else None  # noqa: SIM401 - a lexicon is no dict

    def money(self, record: Record) -> tuple[float | None, str | None, str | None]:
        """The highest figure that the record names, with its currency and period."""
        value = record.get(self._money)
        if not isinstance(value, dict):
            return None, None, None
        amount = value.get("max") or value.get("min") or value.get("amount")
        return float(amount) if amount else None, value.get("currency"), value.get("period")

    def is_relative(self, record: Record, field: str) -> bool:
        """Whether a date is worded as "3 days ago" is."""
        wording = record.get("_text", {}).get(field)
        return isinstance(wording, str) and self._moves(field, wording)

    def lasting(self, record: Record) -> dict[str, Any]:
        """What a record states, less what may differ from day to day though nobody edited it."""
        values = {field: value for field, value in stated(record).items() if field not in self.derived}
        for field in (self.link, *self.links):
            values.pop(field, None)
        for field in self.dates:
            if field not in record or self.is_relative(record, field):
                values.pop(field, None)
        return values

    def _moves_with_the_day(self, field: str, wording: str) -> bool:
        parse = self.domain.fields[field].value_type.parse
        return bool(
            parse(wording, Context(fetched_at=_SOME_DAY)) != parse(wording, Context(fetched_at=_SOME_DAY + _A_WEEK))
        )

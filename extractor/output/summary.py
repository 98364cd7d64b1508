"""A record in a few words, for a table on a terminal or for a message."""

from __future__ import annotations

from typing import TYPE_CHECKING

from extractor.output.values import is_web_address, with_role
from extractor.records.result import Record

if TYPE_CHECKING:
    from extractor.domain.model import Domain, Field


def main_fields(domain: Domain) -> list[Field]:
    """Its name, owner, place and sum of money, as far as the domain has them."""
    main = domain.main
    money = next((field for field in main.fields.values() if field.type in ("salary", "price")), None)
    return [field for field in (main.name_field, main.with_role("owner"), main.with_role("place"), money) if field]


def link_of(record: Record, domain: Domain) -> str:
    links = record.get(with_role(domain.fields.values(), "link")), record.get("_source")
    return str(next(filter(is_web_address, links), ""))

"""JSON-LD in schema.org's vocabulary. A field is written where its model names a `schema` property."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

import msgspec

from extractor.errors import ModelError
from extractor.output.json_lines import to_json
from extractor.records.result import Record
from extractor.yamlfile import load_yaml

if TYPE_CHECKING:
    from extractor.domain.model import Domain, Field

_PROPERTY_OF_ROLE = {"name": "name", "link": "url", "body": "description", "id": "identifier"}


class _Vocabulary(msgspec.Struct):
    paths: dict[str, str]
    types: dict[str, str]
    values: dict[str, dict[str, str]]
    classes: dict[str, str]


@cache
def _vocabulary() -> _Vocabulary:
    return load_yaml(Path(__file__).with_name("schema_org.yaml"), _Vocabulary, ModelError)


def schema_type(class_name: str, domain: Domain) -> str:
    """The class's `schema` in its model, which by default is its own name or that of the class it extends."""
    declared = domain.classes[class_name].schema if class_name in domain.classes else class_name
    return _vocabulary().classes.get(declared, declared)


def write(records: Iterable[Record], stream: BinaryIO, domain: Domain, fields: Sequence[Field]) -> None:
    vocabulary = _vocabulary()
    stream.write(b'{"@context":"https://schema.org","@graph":[')
    for index, record in enumerate(records):
        thing = {"@type": schema_type(record.get("_class", domain.main.name), domain)}
        for field in fields:
            if field.name in record:
                _add(thing, field, record[field.name], vocabulary)
        # People paste JSON-LD into a <script>, which a "</script>" in the text would end.
        stream.write((b",\n" if index else b"\n") + to_json(thing).replace(b"<", b"\\u003c"))
    stream.write(b"\n]}\n")


def _add(thing: dict[str, Any], field: Field, value: Any, vocabulary: _Vocabulary) -> None:
    name = field.schema or _PROPERTY_OF_ROLE.get(field.role or "")
    if name is None:
        return
    *parents, last = vocabulary.paths.get(name, name).split(".")
    if last in vocabulary.values and (value := vocabulary.values[last].get(str(value))) is None:
        return
    for parent in parents:
        thing = thing.setdefault(parent, {"@type": vocabulary.types.get(parent, "Thing")})
    if not isinstance(value, dict):
        thing[last] = value
    elif last == "price":
        thing |= _stated(price=value.get("amount"), priceCurrency=value.get("currency"))
    else:
        thing[last] = _monetary_amount(value)


def _monetary_amount(money: dict[str, Any]) -> dict[str, Any]:
    low, high = money.get("min", money.get("amount")), money.get("max", money.get("amount"))
    figures = _stated(value=low) if low == high else _stated(minValue=low, maxValue=high)
    quantity = {
        "@type": "QuantitativeValue",
        **figures,
        **_stated(unitText=(money.get("period") or "").upper() or None),
    }
    return {"@type": "MonetaryAmount", **_stated(currency=money.get("currency")), "value": quantity}


def _stated(**properties: Any) -> dict[str, Any]:
    return {name: value for name, value in properties.items() if value is not None}

"""JSON-LD in schema.org's vocabulary. A field is written where its model names a `schema` property."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

import msgspec

from extractor.errors import ModelError
from extractor.output.json_lines import to_json
from extractor.output.values import DERIVED, place_name, with_role
from extractor.records.result import Record
from extractor.yamlfile import load_yaml

if TYPE_CHECKING:
    from extractor.domain.model import Domain, Field

_PROPERTY_OF_ROLE = {"name": "name", "link": "url", "body": "description", "id": "identifier"}


class _Remote(msgspec.Struct):
    property: str
    value: str
    places: str


class _Vocabulary(msgspec.Struct):
    required: dict[str, list[str]]
    credentials: list[str]
    remote: _Remote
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
    stream.write(b'{"@context":"https://schema.org","@graph":[')
    for index, record in enumerate(records):
        stream.write((b",\n" if index else b"\n") + for_a_script(as_thing(record, domain, fields)))
    stream.write(b"\n]}\n")


def for_a_script(thing: dict[str, Any]) -> bytes:
    """People paste JSON-LD into a <script>, which a "</script>" in the text would end."""
    return to_json(thing).replace(b"<", b"\\u003c")


def as_thing(record: Record, domain: Domain, fields: Sequence[Field]) -> dict[str, Any]:
    """A derived key takes the place of the wording that has the same property."""
    vocabulary = _vocabulary()
    thing: dict[str, Any] = {"@type": schema_type(record.get("_class", domain.main.name), domain)}
    held = [field for field in fields if field.name in record]
    for field in held:
        if field.type not in DERIVED:
            _add(thing, field, record[field.name], vocabulary)
    if "identifier" in thing and (owner := with_role(domain.fields.values(), "owner")):
        thing["identifier"] = {
            "@type": "PropertyValue",
            **_stated(name=record.get(owner)),
            "value": thing["identifier"],
        }
    is_remote = thing.get(vocabulary.remote.property) == vocabulary.remote.value
    for field in fields if is_remote else ():
        if field.role == "place":  # "Remote" is no address
            thing.pop(field.schema or "", None)
    for field in held:
        if field.type in DERIVED and field.schema:
            thing |= _derived(field.schema, field.type, record[field.name], is_remote, vocabulary)
    return thing


def with_published(record: Record, domain: Domain) -> Record:
    """Search engines require a date, and a stored record that states none has the day on which it was first seen."""
    field = domain.main.with_role("published")
    return {field.name: record["_first_seen"][:10]} | record if field else record


def lacking(thing: dict[str, Any]) -> list[str]:
    """The properties without which Google does not show it. A place counts only with its country."""
    stated = {
        name for name, value in thing.items() if not (isinstance(value, dict) and isinstance(value.get("address"), str))
    }
    required = _vocabulary().required.get(thing["@type"], [])
    return [names for names in required if stated.isdisjoint(names.split(" or "))]


def _derived(name: str, kind: str, value: Any, is_remote: bool, vocabulary: _Vocabulary) -> dict[str, Any]:
    if kind == "places":
        addresses = [_place(place) for place in value if "city" in place or not is_remote]
        areas = list({area["name"]: area for area in map(_area, value)}.values()) if is_remote else []
        found = {name: addresses, vocabulary.remote.places: areas}
        return {key: each if len(each) > 1 else each[0] for key, each in found.items() if each}
    if kind == "years":
        months = {"@type": "OccupationalExperienceRequirements", "monthsOfExperience": round(12 * value["min"])}
        return {name: months if value["min"] else "no requirements"}
    if kind == "level" and name in vocabulary.credentials:
        category = vocabulary.values["credentialCategory"].get(value, value)
        return {name: {"@type": "EducationalOccupationalCredential", "credentialCategory": category}}
    return {name: _monetary_amount(value | {"period": "year"}) if kind == "annual" else value}


def _postal_address(place: dict[str, Any]) -> dict[str, Any]:
    parts = _stated(
        streetAddress=place.get("street"),
        postalCode=place.get("postcode"),
        addressLocality=place.get("city"),
        addressRegion=place.get("region"),
    )
    return {"@type": "PostalAddress", **parts, "addressCountry": place["country"]}


def _place(place: dict[str, Any]) -> dict[str, Any]:
    thing = {"@type": "Place", "address": _postal_address(place)}
    if "latitude" in place:
        thing["geo"] = {"@type": "GeoCoordinates", "latitude": place["latitude"], "longitude": place["longitude"]}
    return thing


def _area(place: dict[str, Any]) -> dict[str, str]:
    """A town is the employer's office, which tells only the country."""
    if "region" in place and "city" not in place:
        return {"@type": "State", "name": place_name(place)}
    return {"@type": "Country", "name": place_name({"country": place["country"]})}


def _add(thing: dict[str, Any], field: Field, value: Any, vocabulary: _Vocabulary) -> None:
    name = field.schema or _PROPERTY_OF_ROLE.get(field.role or "")
    if name is None:
        if not field.evidence:  # a person added it to the rules, so no model could name its property
            own = {"@type": "PropertyValue", "name": field.name, "value": value}
            thing.setdefault("additionalProperty", []).append(own)
        return
    *parents, last = vocabulary.paths.get(name, name).split(".")
    if last in vocabulary.values and (value := vocabulary.values[last].get(str(value))) is None:
        return
    for parent in parents:
        thing = thing.setdefault(parent, {"@type": vocabulary.types.get(parent, "Thing")})
    if not isinstance(value, dict):
        thing[last] = value
    elif "country" in value:
        thing[last] = _postal_address(value)
    elif "unit" in value:
        thing[last] = {"@type": "QuantitativeValue", "value": value["amount"], "unitText": value["unit"]}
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

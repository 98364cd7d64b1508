"""Phone numbers, e-mail addresses, postal addresses and quantities, alone and in a short model."""

import csv
import json

import pytest
from lxml import etree

from extractor.cli import main
from extractor.domain.loading import load_domain
from extractor.domain.values.context import Context
from extractor.domain.values.types import value_type
from extractor.resources import XSLT


def parsed(kind, text, **context):
    return value_type(kind, load_domain("jobs").lexicon).parse(text, Context(**context))


@pytest.mark.parametrize(
    ("text", "country", "number"),
    [
        ("020 7946 0958", "GB", "+442079460958"),
        ("Tel. +44 (0)20 7946 0958", None, "+442079460958"),
        ("(202) 555-0143", "US", "+12025550143"),
        ("tel:+49-30-901820", "US", "+4930901820"),
        ("020 7946 0958", None, None),
        ("2026-03-05", "DE", None),
        ("+1 202 555 0143 or +1 202 555 0144", None, None),
    ],
)
def test_a_phone_number(text, country, number):
    assert parsed("phone", text, country=country) == number


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("mailto:Ann.Lee@Example.ORG?subject=Hi", "Ann.Lee@example.org"),
        ("Write to info@müller.example.", "info@müller.example"),
        ("logo@2x.png", None),
        ("@annlee", None),
        ("a@one.example, b@one.example", None),
    ],
)
def test_an_email_address(text, address):
    assert parsed("email", text) == address


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("Unit 4, 12 London Road, Leeds LS6 2AB", ["Unit 4, 12 London Road", "LS6 2AB", "Leeds", "England", "GB"]),
        ("10450 Elm St\nDenver, CO 80202", ["10450 Elm St", "80202", "Denver", "Colorado", "US"]),
        ("10450 Elm St, Denver, CO", ["10450 Elm St", None, "Denver", "Colorado", "US"]),
        ("Lindenweg 5, 20095 Hamburg", ["Lindenweg 5", "20095", "Hamburg", "Hamburg", "DE"]),
        ("12 Mill Lane", None),
    ],
)
def test_a_postal_address(text, parts):
    value = parsed("address", text)
    assert (value and list(value.values())) == parts


@pytest.mark.parametrize(
    ("text", "language", "value"),
    [
        ("1,5 kg", "de", (1.5, "kilogram")),
        ("1.250 Kilometer", "de", (1250, "kilometer")),
        ("2 KG (4.4 lbs)", "en", (2, "kilogram")),
        ("6 ft 2 in", "en", (74, "inch")),
        ("6'2\"", "en", (74, "inch")),
        ("1 hr 45 min", "en", (105, "minute")),
        ("180 km/h", "en", (180, "kilometer-per-hour")),
        ("-5 °C", "en", (-5, "celsius")),
        ("3 килограмма", "ru", (3, "kilogram")),
        ("5 in stock", "en", None),
        ("$5M", "en", None),
        ("2-3 kg", "en", None),
        ("1 1/2 lb", "en", None),
        ("20 x 30 cm", "en", None),
        ("2 kg and 3 m", "en", None),
    ],
)
def test_a_quantity(text, language, value):
    found = parsed("quantity", text, language=language)
    assert (found and (found["amount"], found["unit"])) == value


MODEL = """version: 1
classes:
  Inn:
    schema: LocalBusiness
    fields:
      name: {}
      telephone: {type: phone, schema: telephone}
      email: {type: email, schema: email}
      address: {type: address, schema: address}
      garden: {type: quantity, labels: [Garden], schema: floorSize}
"""
INNS = [("The Heron", "Leeds LS6 2AB"), ("Old Forge", "York YO1 7HH"), ("Three Tuns", "Bristol BS1 5TR")]


def test_a_short_model_reads_them_and_every_format_has_them(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "inns").mkdir()
    (tmp_path / "inns/model.yaml").write_text(MODEL)
    for number, (name, town) in enumerate(INNS):
        (tmp_path / f"{number}.html").write_text(
            f'<html lang="en-GB"><title>{name} | Inn Guide</title><main><h1>{name}</h1><p class="where">{number + 7} '
            f"Mill Lane, {town}</p><p><span>020 7946 095{number}</span> <b>host{number}@inn.example</b></p>"
            f"<dl><dt>Garden</dt><dd>{number + 2}0 sq ft</dd><dt>Opened</dt><dd>19{number}0</dd></dl></main>"
        )
    assert main(["learn", "0.html", "1.html", "2.html", "--domain", "inns", "-o", "rules.yaml"]) == 0
    for ending in ("jsonl", "xml", "csv", "jsonld", "html", "atom"):
        assert main(["extract", "0.html", "--rules", "rules.yaml", "--format", ending, "-o", f"out.{ending}"]) == 0
    record = json.loads((tmp_path / "out.jsonl").read_text())
    assert (record["telephone"], record["email"]) == ("+442079460950", "host0@inn.example")
    assert record["garden"] == {"amount": 20, "unit": "square-foot"}
    assert etree.RelaxNG(file=str(XSLT / "extraction.rng")).validate(etree.parse("out.xml"))
    (row,) = csv.DictReader((tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines())
    assert (row["address_postcode"], row["garden_amount"]) == ("LS6 2AB", "20")
    (thing,) = json.loads((tmp_path / "out.jsonld").read_text())["@graph"]
    assert (thing["address"]["streetAddress"], thing["floorSize"]["value"]) == ("7 Mill Lane", 20)
    assert main(["export", "rules.yaml", "-o", "rules.xsl"]) == 0
    assert main(["net", "0.html", "--rules", "rules.yaml", "-o", "net.ttl"]) == 0

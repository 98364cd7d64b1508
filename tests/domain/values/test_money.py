import random
from pathlib import Path

import pytest

from extractor.domain.values.context import Context
from extractor.domain.values.types import value_type
from tests.domain.values.helper import LEXICON, found, listed, rows, unmarked

SALARY = value_type("salary", LEXICON)
PRICE = value_type("price", LEXICON)


def salary(wanted):
    low, high, currency, period = (None if part == "-" else part for part in wanted.split())
    return {"min": low and float(low), "max": high and float(high), "currency": currency, "period": period}


@pytest.mark.parametrize(("marked", "wanted"), rows(Path(__file__).with_name("salaries.txt").read_text("utf-8")))
def test_a_salary_is_found_exactly_and_typed(marked, wanted):
    text, wording = unmarked(marked)
    assert SALARY.parse(text, Context()) == salary(wanted)
    assert wording in found(SALARY, text)


@pytest.mark.parametrize(
    "text",
    listed(
        "401k;401(k) match;2 - 6 Years;37.5 hours per week;40/week;Erie, PA 16501;51-200 employees;10k+ employees;"
        "5k followers;20,000 monthly users;500-1000人;3-5年;100万用户;Raised $40M;$2.5B valuation;$3,000 sign-on bonus;"
        "15% bonus;PHP 8;PHP 7.4;R20417;204117BR;SAP S/4HANA;2025 р.;TV-L E13;Grade 7;2026-02-09;$0;4K video;"
        "Negotiable;24/7;Ref 48213;3 Locations"
    ),
)
def test_other_numbers_are_no_salary(text):
    assert SALARY.find(text) == []
    assert SALARY.parse(text, Context()) is None


@pytest.mark.parametrize(
    ("text", "wanted"),
    [("70 - 75", "70 75 - -"), ("Salary: 52000", "52000 52000 - -"), ("от 40 000", "40000 - - -")],
)
def test_a_bare_number_is_typed_but_not_found(text, wanted):
    assert SALARY.find(text) == []
    assert SALARY.parse(text, Context()) == salary(wanted)


@pytest.mark.parametrize(
    ("text", "context", "currency"),
    [
        ("$70,000", Context(country="AU"), "AUD"),
        ("$70,000", Context(country="AU", currency="NZD"), "NZD"),
        ("$70,000", Context(country="DE", currency="EUR"), "USD"),
        ("$ 14,000", Context(country="MX"), "MXN"),
        ("38 000 kr", Context(), None),
        ("38 000 kr", Context(country="NO"), "NOK"),
        ("¥9000", Context(language="zh"), "CNY"),
        ("¥9000", Context(), None),
        ("1 900 руб.", Context(country="BY"), "BYN"),
    ],
)
def test_the_page_settles_a_shared_sign(text, context, currency):
    assert SALARY.needs_context(text)
    assert SALARY.parse(text, context)["currency"] == currency


def test_a_plain_currency_needs_no_context():
    assert not SALARY.needs_context("€50,000")
    assert not SALARY.needs_context("US$50,000")


@pytest.mark.parametrize(
    ("parts", "wanted"),
    [
        ({"currency": "EUR", "minValue": "3100", "maxValue": "3600.0", "unitText": "MONTH"}, "3100 3600 EUR month"),
        ({"salaryCurrency": "gbp", "value": "14.5", "unitText": "HOUR"}, "14.5 14.5 GBP hour"),
        ({"from": "90000", "to": "", "currency": "RUR", "gross": "true"}, "90000 - RUB -"),
        ({"salary_min": "0", "salary_max": "80,000", "pay_period": "per_year"}, "- 80000 - year"),
        ({"@type": "MonetaryAmount", "currency": "CAD", "value": "$20 - $24 an hour"}, "20 24 CAD hour"),
        ({"min": "40k", "max": "50k", "currency": "€", "currency_id": "3"}, "40000 50000 EUR -"),
        ({"currency": "USD", "minValue": "0", "maxValue": "0"}, None),
        ({"min": "9", "max": "5"}, None),
        ({"currency": "USD", "value": "Competitive"}, None),
    ],
)
def test_a_salary_in_parts(parts, wanted):
    assert SALARY.compose(parts, Context()) == (wanted and salary(wanted))


@pytest.mark.parametrize(
    ("text", "amount", "currency"),
    [("$1,299.99", 1299.99, "USD"), ("1.299,00 €", 1299, "EUR"), ("12 990,- Kč", 12990, "CZK"), ("8.40", 8.4, None)],
)
def test_a_price(text, amount, currency):
    assert PRICE.parse(text, Context()) == {"amount": amount, "currency": currency}


@pytest.mark.parametrize(
    ("text", "wordings"),
    [("$24.99 $19.99", ["$24.99", "$19.99"]), ("30 € 25 €", ["30 €", "25 €"]), ("Qty 2 £5.50", ["£5.50"])],
)
def test_a_currency_between_two_numbers_goes_to_its_own(text, wordings):
    assert found(PRICE, text) == wordings


def test_a_price_in_parts():
    parts = {"priceValidUntil": "2027", "price": "349.00", "priceCurrency": "PLN"}
    assert PRICE.compose(parts, Context()) == {"amount": 349, "currency": "PLN"}


def test_any_range_survives_any_way_of_writing_numbers():
    chance = random.Random(1)
    for _ in range(500):
        low = chance.randrange(1000, 900_000) + chance.choice([0, 0.5])
        high = low + chance.randrange(1, 500_000)
        group, point = chance.choice([",.", ".,", " ,", "\xa0,", "\u202f,", "'.", ("", ".")])
        ends = [f"{end:,.2f}".removesuffix(".00").translate({44: group, 46: point}) for end in (low, high)]
        text = chance.choice(["€{} - €{}", "{}–{} EUR", "{} € to {} €", "EUR {}-{}"]).format(*ends)
        assert SALARY.parse(text, Context()) == salary(f"{low} {high} EUR -"), text

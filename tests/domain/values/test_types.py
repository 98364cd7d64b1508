import itertools
from urllib.parse import urljoin

import pytest

from extractor.domain.values.context import Context, country_of_host, country_of_place
from extractor.domain.values.types import value_type
from extractor.errors import ModelError
from tests.domain.values.helper import LEXICON, found

URL = value_type("url", LEXICON)


@pytest.mark.parametrize(
    ("words", "text", "wanted"),
    [
        ("employment_types", "Full-Time", "FULL_TIME"),
        ("employment_types", "Permanent, part-time", "PART_TIME"),
        ("employment_types", "Permanent contract", None),
        ("employment_types", "Fixed-term contract", "TEMPORARY"),
        ("employment_types", "Vollzeit oder Teilzeit", ["FULL_TIME", "PART_TIME"]),
        ("employment_types", "unbefristet", None),
        ("employment_types", "Неполная занятость", "PART_TIME"),
        ("employment_types", "PER_DIEM", "PER_DIEM"),
        ("employment_types", "https://schema.org/OTHER", "OTHER"),
        ("workplaces", "Hybrid remote", "hybrid"),
        ("workplaces", "Pas de télétravail", "onsite"),
        ("workplaces", "TELECOMMUTE", "remote"),
    ],
)
def test_a_choice(words, text, wanted):
    choice = value_type("choice", LEXICON, words)
    assert found(choice, text) == [text]
    assert choice.parse(text, Context()) == wanted


def test_terms_take_the_lists_spelling_and_everyday_words_are_none():
    skills = value_type("term", LEXICON, "skills")
    text = "You excel at postgresql, sql, C++ and Go, go far in R&D, and know first aid. Net pay is good."
    assert skills.parse(text, Context()) == ["PostgreSQL", "SQL", "C++", "Go", "First Aid"]
    assert skills.parse("react", Context()) == "React"
    assert skills.parse("Falconry", Context()) == "Falconry"


@pytest.mark.parametrize(
    ("text", "language", "wanted"),
    [("招3人", "zh", 3), ("27,5", "de", 27.5), ("1.250", "de", 1250), ("1.250", "en", 1.25), ("-4", "en", -4)],
)
def test_a_number(text, language, wanted):
    assert value_type("number", LEXICON).parse(text, Context(language)) == wanted


@pytest.mark.parametrize("text", ["2-3", "several", "1.2.3"])
def test_what_is_not_one_number(text):
    assert value_type("number", LEXICON).parse(text, Context()) is None


@pytest.mark.parametrize(
    "link", ["javascript:go()", " Java\nScript:go()", "\x01javascript:x", "data:,x", "mailto:a@b", "#"]
)
def test_what_is_no_link(link):
    assert URL.parse(link, Context(base_url="https://jobs.example/a/")) is None


def test_the_quick_way_with_links_agrees_with_urljoin():
    pieces = ["/", "a", "..", ".", "?", "#", ";", "//h.example", "https://o.example"]
    for base in ("https://jobs.example/x/y?z=1", "http://jobs.example:8080"):
        for link in map("".join, itertools.product(pieces, repeat=4)):
            assert URL.parse(link, Context(base_url=base)) in (urljoin(base, link), None), link
    assert URL.parse("/a?b=1", Context(base_url="https://jobs.example/x")) == "https://jobs.example/a?b=1"


def test_text_is_one_line_and_a_body_keeps_its_paragraphs():
    assert value_type("text", LEXICON).parse(" Head\n chef\xa0", Context()) == "Head chef"
    assert value_type("body", LEXICON).parse("One  two\n\n three ", Context()) == "One two\nthree"


@pytest.mark.parametrize(("name", "words"), [("colour", None), ("choice", None), ("term", "missing")])
def test_a_mistaken_type_is_a_model_error(name, words):
    with pytest.raises(ModelError):
        value_type(name, LEXICON, words)


@pytest.mark.parametrize(
    ("host", "country"),
    [("www.example.co.uk", "GB"), ("au.example.com", "AU"), ("example.io", None), ("hr.example.com", None)],
)
def test_the_country_of_a_host(host, country):
    assert country_of_host(host) == country


@pytest.mark.parametrize(
    ("place", "country"),
    [
        ("Austin, TX", "US"),
        ("Fresno, CA 93650", "US"),
        ("Toronto, CA", "CA"),
        ("Vancouver, BC, CA", "CA"),
        ("London, ON", "CA"),
        ("London", "GB"),
        ("Perth WA", "AU"),
        ("Melbourne, FL", "US"),
        ("Victoria, BC", "CA"),
        ("Albuquerque, New Mexico", "US"),
        ("Atlanta, Georgia", "US"),
        ("Pune, IN", "IN"),
        ("Remote (Australia)", "AU"),
        ("上海市浦东新区", "CN"),
        ("Canada or United States", None),
        ("Remote", None),
    ],
)
def test_the_country_of_a_place(place, country):
    assert country_of_place(place) == country


def test_a_backslash_before_the_query_is_a_slash():
    context = Context(base_url="https://jobs.example/x/y")
    assert URL.parse(r"\jobs\7?q=a\b", context) == r"https://jobs.example/jobs/7?q=a\b"
    assert URL.parse(r"/jobs\7", context) == "https://jobs.example/jobs/7"

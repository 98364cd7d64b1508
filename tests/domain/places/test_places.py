import random
from pathlib import Path

import pytest

from extractor.domain.places.resolve import Hints, is_settled, meanings, resolve

LINES = (Path(__file__).parent / "wordings.txt").read_text("utf-8").splitlines()[1:]
CASES = [tuple(map(str.strip, line.split("=>"))) for line in LINES]


def shown(places):
    return " + ".join(f"{each.city or '~' + (each.region or '')} {each.country}" for each in places)


@pytest.mark.parametrize(("wording", "expected"), CASES)
def test_a_wording_gives_its_places(wording, expected):
    text, _, home = wording.partition(" @")
    assert shown(resolve(text, Hints(home=home or None))) == expected


def test_a_place_has_its_region_and_its_position():
    (place,) = resolve("US-MO-Kansas City")
    assert place.as_value() == {
        "city": "Kansas City", "region": "Missouri", "country": "US", "latitude": 39.1, "longitude": -94.58
    }  # fmt: skip
    assert resolve("Texas")[0].as_value() == {"region": "Texas", "country": "US"}


def test_the_text_outranks_the_declared_address_and_that_outranks_the_site():
    assert shown(resolve("Birmingham, AL", Hints("GB", "GB"))) == "Birmingham US"
    assert shown(resolve("Birmingham", Hints("AL, US", "GB"))) == "Birmingham US"
    assert resolve("Springfield", Hints("IL, US"))[0].region == "Illinois"
    assert shown(resolve("Cambridge", Hints(neighbours=("GB",)))) == "Cambridge GB"
    assert shown(resolve("Cambridge; Leeds")) == "Cambridge GB + Leeds GB"


def test_an_ambiguous_name_lists_its_meanings():
    assert {"GB", "US", "CA"} <= {each.country for each in meanings("Cambridge")}


def test_no_hint_changes_a_settled_wording_and_no_mixture_fails():
    draw = random.Random(1)
    words = [word for wording, _ in CASES for word in wording.split()]
    mixtures = [draw.choice(" ,-/").join(draw.choices(words, k=draw.randint(1, 6))) for _ in range(400)]
    for text in [wording for wording, _ in CASES] + mixtures:
        places = resolve(text)
        assert all(len(each.country) == 2 and each.country.isupper() for each in places)
        if is_settled(text):
            assert resolve(text, Hints("US", "GB", ("DE",))) == places, text

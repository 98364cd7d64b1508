import random
from datetime import date, timedelta
from pathlib import Path

import pytest

from extractor.domain.values.context import Context
from extractor.domain.values.types import value_type
from tests.domain.values.helper import LEXICON, NOW, found, listed, rows, unmarked

DATE = value_type("date", LEXICON)
DEADLINE = value_type("date", LEXICON, role="expires")
TIME = value_type("time", LEXICON)
FETCHED = Context(fetched_at=NOW)


@pytest.mark.parametrize(("marked", "wanted"), rows(Path(__file__).with_name("dates.txt").read_text("utf-8")))
def test_a_date_is_found_exactly_and_typed(marked, wanted):
    text, wording = unmarked(marked)
    assert DATE.parse(text, FETCHED) == wanted
    assert wording in found(DATE, text)


@pytest.mark.parametrize(
    "text",
    listed(
        "Apply today;Today we build robots;Klicken Sie hier;Hier bewerben;you may 5 times;3 years;2 - 5 years;6 months;"
        "40h;4.5;version 1.2.10;01.23.45.67.89;192.168.1.10;31.02.2026;March 2026;many years ago;50-60;$12.10;"
        "JR2026-02-09;Closes in 3 days;Tomorrow;Monday to Friday;3D;Top 10 out of 50"
    ),
)
def test_other_texts_are_no_date(text):
    assert DATE.find(text) == []
    assert DATE.parse(text, FETCHED) is None


@pytest.mark.parametrize(
    "text",
    [
        "30+ days ago",
        "over a month ago",
        "Hace más de 30 días",
        "a few days ago",
        "30d+",
        "last week",
        "более месяца назад",
    ],
)
def test_a_vague_date_is_found_but_has_no_value(text):
    assert found(DATE, text) == [text]
    assert DATE.parse(text, FETCHED) is None


@pytest.mark.parametrize("text", ["4 days ago", "9 February", "gestern"])
def test_a_date_that_needs_the_fetch_time_has_no_value_without_it(text):
    assert found(DATE, text) == [text]
    assert DATE.parse(text, Context()) is None


def test_a_fetch_day_without_a_time_keeps_recent_hours_on_that_day():
    for fetched_at in (NOW.date(), NOW.replace(hour=0, minute=0)):
        assert DATE.parse("5 hours ago", Context(fetched_at=fetched_at)) == "2026-03-18"
        assert DATE.parse("30 hours ago", Context(fetched_at=fetched_at)) == "2026-03-17"


def test_a_month_ago_stays_inside_a_shorter_month():
    assert DATE.parse("1 month ago", Context(fetched_at=date(2026, 3, 31))) == "2026-02-28"


@pytest.mark.parametrize(
    ("text", "context", "wanted"),
    [
        ("03/04/2026", Context("en"), None),
        ("03/04/2026", Context("en", "US"), "2026-03-04"),
        ("03/04/2026", Context("en", "GB"), "2026-04-03"),
        ("03/04/2026", Context("en", "CA"), None),
        ("03/04/2026", Context("fr"), "2026-04-03"),
        ("03-04", Context("zh", fetched_at=NOW), "2026-03-04"),
        ("26-03-04", Context("zh"), "2026-03-04"),
    ],
)
def test_the_page_settles_the_order_of_day_and_month(text, context, wanted):
    assert DATE.needs_context(text)
    assert DATE.parse(text, context) == wanted


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("30 April", "2026-04-30"),
        ("10 March", "2026-03-10"),
        ("Closes in 3 days", "2026-03-21"),
        ("Končí za 2 týdny", "2026-04-01"),
        ("5 days left", "2026-03-23"),
        ("Tomorrow", "2026-03-19"),
    ],
)
def test_a_deadline_lies_ahead(text, wanted):
    assert DEADLINE.parse(text, FETCHED) == wanted


def test_any_day_survives_any_format():
    chance = random.Random(2)
    for _ in range(500):
        day = date(1995, 1, 1) + timedelta(days=chance.randrange(14_000))
        text = day.strftime(chance.choice(["%d.%m.%Y", "%B %d, %Y", "%a %d %b %Y", "%Y/%m/%d", "%d-%b-%y", "%m/%d/%Y"]))
        assert DATE.parse(f"Posted: {text}", Context("en", "US")) == day.isoformat(), text


@pytest.mark.parametrize(
    ("text", "wordings", "first"),
    [
        ("Time: 3:30 PM", ["3:30 PM"], "15:30"),
        ("12 a.m.", ["12 a.m."], "00:00"),
        ("3 - 4:30 pm", ["3", "4:30 pm"], "15:00"),
        ("11:00-1:00 p.m.", ["11:00", "1:00 p.m."], "11:00"),
        ("um 9.15 Uhr", ["9.15 Uhr"], "09:15"),
        ("à 14h30", ["14h30"], "14:30"),
        ("下午3点半", ["下午3点半"], "15:30"),
        ("at noon", ["noon"], "12:00"),
        ("Room 12, $4.50, 5 amps", [], None),
    ],
)
def test_a_time(text, wordings, first):
    assert found(TIME, text) == wordings
    assert TIME.parse(text, Context()) == first

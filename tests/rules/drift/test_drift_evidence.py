"""The evidence by which drift is told from an unusual page."""

from pathlib import Path

import pytest

import extractor
from extractor.pages.page import as_page
from extractor.records.result import Verdict
from extractor.rules.drift.monitor import Monitor
from extractor.rules.rules import Rules
from tests.matching.pages import BODY, JOBS, NAV, html
from tests.rules.board import detail, listing
from tests.rules.drift.redesigns import fields_swapped, redesigned

COOK = ("Head Chef", "Quayside Kitchens Ltd", "Leeds")


def posting(title, company, place, page_title=None, before_place="", prose="", speaker=None):
    where = f"<dt>Location</dt>{before_place}<dd>{place}</dd>" if place else ""
    return html(
        f"{page_title or title} | Worklark",
        f'{NAV}<main><h1>{title}</h1><p class="employer">{company}</p><dl>{where}<dt>Posted</dt><dd>2 March 2026</dd>'
        f'</dl><div class="text"><p>{speaker or company} is hiring for the spring. {prose}</p>{BODY}</div></main>',
    )


def read(samples, page):
    return next(Monitor(Rules.loads(extractor.learn(samples).dumps())).read([page]))


@pytest.mark.parametrize(
    "values",
    [
        ("Internship", "Oxbow Ltd", "York"),
        ("Withy Stripper", "Zorvane", "Nether Quobley"),
        ("Head Chef", "Baker", "Leeds"),
        ("Cleaner", "Bristol", "Upper Vexcombe 4"),
    ],
)
def test_unusual_values_are_no_drift(values):
    reading = read([posting(*COOK)], posting(*values))
    assert reading.verdict is Verdict.FOUND
    assert [(r["title"], r["company"], r["location"]) for r in reading.records] == [values]


def test_a_place_in_the_prose_does_not_make_a_field_lost():
    prose = "Our first shop opened long ago, and we have grown a great deal since those early days. Location: Leeds."
    reading = read([posting(*COOK)], posting("Cleaner", "Oxbow Ltd", None, prose=prose))
    assert (reading.verdict, reading.records[0].get("location")) == (Verdict.FOUND, None)


def test_a_swap_is_seen_where_only_one_value_is_known():
    reading = read(
        [posting(*COOK)], posting("Zorvane", "Bus Driver", "York", page_title="Bus Driver", speaker="The firm")
    )
    assert (reading.verdict, reading.drifted, reading.records) == (Verdict.DRIFT, ("title", "company"), [])


def test_a_swap_of_unknown_words_is_seen_by_the_values_of_the_samples():
    sample = posting("Head Chef", "Zorvane", "Quobley")
    reading = read([sample], posting("Cleaner", "Quobley", "Zorvane", speaker="The firm"))
    assert (reading.verdict, reading.drifted) == (Verdict.DRIFT, ("company", "location"))


def test_a_place_read_as_the_name_is_not_emitted():
    reading = read([posting(*COOK)], posting("York", "Oxbow Ltd", None, page_title="Vacancy"))
    assert (reading.verdict, reading.drifted, reading.records) == (Verdict.DRIFT, ("title",), [])


def test_a_rule_file_holds_no_value_of_its_samples():
    text = extractor.learn([listing()]).dumps()
    assert "seen:" in text
    assert not [value for job in JOBS for value in job[:3] if value in text]


def test_a_file_that_remembers_no_values_still_sees_a_swap():
    rules = Rules.load(Path(__file__).parents[1] / "version-1.yaml")
    assert rules.read(as_page(detail(0))).verdict is Verdict.FOUND
    assert next(Monitor(rules).read([redesigned(as_page(listing()), rules, fields_swapped)])).drifted == (
        "company",
        "location",
    )


def test_an_unknown_text_put_in_before_a_field_is_not_taken_for_it():
    reading = read([posting(*COOK)], posting("Cleaner", "Oxbow Ltd", "York", before_place="<dd>Ref. 48-2211</dd>"))
    assert (reading.verdict, reading.drifted, reading.records) == (Verdict.DRIFT, ("location",), [])


def long_listing():
    rows = "".join(
        f'<li class="job"><h2><a href="/job/{n}">{JOBS[n % 5][0]}</a></h2><span class="employer">{JOBS[n % 4][1]}'
        f'</span><span class="place">{JOBS[n % 3][2]}</span></li>'
        for n in range(12)
    )
    return html("Jobs | Worklark", f"{NAV}<h1>Latest jobs</h1><ul>{rows}</ul>")


def test_a_field_that_is_left_in_few_rows_is_lost():
    page = long_listing().replace('"place"', '"location"', 11)
    reading = read([long_listing()], page)
    assert (reading.verdict, reading.drifted, len(reading.records)) == (Verdict.DRIFT, ("location",), 12)


def test_rows_that_the_rules_no_longer_reach_are_missed():
    reading = read([long_listing()], long_listing().replace('"job"', '"card"', 10))
    assert (reading.verdict, reading.reason) == (Verdict.DRIFT, "the rules find title in too few of the rows")


def test_a_short_last_page_is_no_drift():
    reading = read([long_listing()], listing([0, 1]))
    assert (reading.verdict, len(reading.records)) == (Verdict.FOUND, 2)


def test_a_name_that_has_left_the_pages_title_is_not_emitted():
    page = (
        posting("Cleaner", "Oxbow Ltd", "York").replace("<h1>", "<h1>Ref. 48-2211</h1><h2>").replace("r</h1>", "r</h2>")
    )
    reading = read([posting(*COOK)], page)
    assert (reading.verdict, reading.drifted, reading.records) == (Verdict.DRIFT, ("title",), [])


def test_an_employer_named_like_a_department_is_no_drift_where_the_pages_title_names_it():
    page = posting("Cleaner", "Marketing", "York", page_title="Cleaner - Marketing", speaker="The firm")
    assert [record["company"] for record in read([posting(*COOK)], page).records] == ["Marketing"]


def test_a_department_in_the_employers_place_is_not_emitted():
    reading = read([posting(*COOK)], posting("Marketing Assistant", "Marketing", "York", speaker="The firm"))
    assert (reading.verdict, reading.records) == (Verdict.DRIFT, [])


def test_an_employer_that_only_the_prose_names_does_not_overrule_the_rule():
    prose = "</p><p>Company: Larch Hill Medical Center</p><p>Larch Hill Medical Center has 200 beds."
    page = posting("Cleaner", "Bristol", "Leeds", prose=prose, speaker="The firm")
    assert [record["company"] for record in read([posting(*COOK)], page).records] == ["Bristol"]


def test_rows_of_the_samples_that_neither_rules_nor_matcher_find_are_drift():
    rules = extractor.learn([long_listing()])
    one, other = rules.extract(long_listing())[:2]
    names = f"<p>{one['title']}</p><hr><b>{other['title']}</b>"
    rest = "".join(f"<div>{one[name]}</div>" for name in ("company", "location") if name in one)
    assert rules.read(as_page(html("Welcome", names + rest))).verdict is Verdict.DRIFT
    assert rules.read(as_page(html("Welcome", names))).verdict is Verdict.NOTHING

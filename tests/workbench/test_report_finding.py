"""Searching, filtering and printing in the page of records."""

import pytest

from extractor.cli import main
from extractor.resources import EXAMPLES
from tests.output.samples import COOK, written

expect = pytest.importorskip("playwright.sync_api").expect


@pytest.fixture
def show(tab, tmp_path):
    def show(records):
        (tmp_path / "all.html").write_bytes(written(records, "html"))
        tab.goto((tmp_path / "all.html").as_uri())

    return show


def titles(tab):
    return expect(tab.locator("article h2 > :first-child"))


def options(tab, facet):
    return expect(tab.get_by_role("group", name=facet, exact=True).locator("label"))


def paid(title, low, high, currency="GBP", **more):
    return {"title": title, "salary": {"min": low, "max": high, "currency": currency, "period": "year"}, **more}


def test_an_open_range_passes_on_its_open_side(tab, show):
    show([paid("From", 48000, None), paid("Up to", None, 55000), paid("Low", 20000, 30000), paid("High", 60000, 70000)])
    tab.get_by_label("Salary from").fill("50000")
    titles(tab).to_have_text(["From", "Up to", "High"])
    tab.get_by_label("Salary from").fill("")
    tab.get_by_label("Salary to").fill("50000")
    titles(tab).to_have_text(["From", "Up to", "Low"])


def test_a_unit_keeps_the_figure_and_goes_with_it_unless_it_was_chosen(tab, show):
    show([paid("A", 10, 10), paid("B", 30, 30), paid("C", 10, 10, "EUR"), paid("D", 30, 30, "EUR"), paid("E", 9, 9)])
    tab.get_by_label("Salary from").fill("20")
    titles(tab).to_have_text(["B"])
    tab.get_by_label("Salary from").fill("")
    titles(tab).to_have_count(5)
    tab.get_by_label("Salary from").fill("20")
    tab.get_by_label("Salary in").select_option("EUR per year")
    titles(tab).to_have_text(["D"])
    tab.get_by_label("Salary from").fill("")
    titles(tab).to_have_text(["C", "D"])


def test_charts_say_what_they_cover_and_keep_unknown_currencies_of_sites_apart(tab, show):
    hosts = ["one", "one", "one", "two", "two"]
    records = [paid("A", 900, 900, None, _source=f"https://{host}.example/{n}") for n, host in enumerate(hosts)]
    show([records[0] | {"date_posted": "2025-12-30"}, *records[1:]])
    expect(tab.locator("figcaption")).to_contain_text(["Over time", "no currency per year on one.example", "Site"])
    expect(tab.locator(".covers")).to_have_text(["Covers 1 of 5", "Covers 3 of 5", "Covers all 5"])
    expect(tab.locator(".axis").first).to_contain_text("30 Dec 2025")
    options(tab, "Site").to_have_text(["one.example3", "two.example2"])


def test_facets_go_by_the_resolved_place(tab, show):
    prague = {"city": "Prague", "region": "Prague", "country": "CZ"}
    births = [
        {"city": "Birmingham", "region": region, "country": code}
        for region, code in [("Alabama", "US"), ("England", "GB")]
    ]
    wordings = {"Praha 4": [prague], "Prag": [prague], "Both Birminghams": births, "Remote": None}
    show([{"title": text, "location": text} | ({"places": own} if own else {}) for text, own in wordings.items()])
    options(tab, "Location").to_have_text(
        ["Prague2", "Birmingham, Alabama, United States1", "Birmingham, England, United Kingdom1", "Remote1"]
    )
    options(tab, "Country").to_have_text(["Czechia2", "United Kingdom1", "United States1"])
    tab.locator("#query").fill("prague")
    titles(tab).to_have_text(["Praha 4", "Prag"])


def test_a_description_keeps_its_markup_and_only_its_text_is_searched(tab, show):
    html = '<h1>Duties</h1><ul><li>Run <strong>R&amp;D</strong> in Plzeň</li><li>A chef’s <a href="https://a.example/menu">list</a></li></ul>'
    show([{"title": "Cook", "description": "Plain", "description_html": html}, {"title": "Porter"}])
    found = {"“run r&d”": 1, "„r&d run“": 0, "PLZEN": 1, "chef's": 1, "strong": 0, "amp": 0, "menu": 0, "details": 0}
    for query, count in found.items():
        tab.locator("#query").fill(query)
        expect(tab.locator("#found")).to_have_text(f"{count} of 2 job postings")
    tab.locator("#query").fill("plzen")
    titles(tab).to_have_count(1)
    tab.locator("summary").click()
    expect(tab.locator(".body li")).to_have_text(["Run R&D in Plzeň", "A chef’s list"])
    expect(tab.locator(".body mark")).to_have_text("Plzeň")
    expect(tab.locator(".body a")).to_have_attribute("href", "https://a.example/menu")


def test_a_bookmark_replaces_the_search_and_a_long_facet_can_be_searched(tab, show):
    show([{"title": f"Job {number}", "company": f"Firm {number}"} for number in range(20)])
    tab.get_by_label("Find in Company").fill("m 17")
    options(tab, "Company").to_have_text(["Firm 171"])
    tab.locator("#query").fill("nothing")
    titles(tab).to_have_count(0)
    tab.evaluate("location.hash = 'company=Firm+3'")
    titles(tab).to_have_text(["Job 3"])


def test_a_row_and_its_own_page_count_once(tab, tmp_path):
    assert main(["extract", str(EXAMPLES / "larkfield"), "-o", str(tmp_path / "all.html"), "--jobs", "1"]) == 0
    tab.goto((tmp_path / "all.html").as_uri())
    expect(tab.locator("#found")).to_have_text("16 job postings")
    expect(tab.locator(".body")).to_have_count(16)


def test_printing_gives_all_results_without_the_controls(tab, show, browser):
    show([COOK] * 50)
    tab.evaluate("dispatchEvent(new Event('beforeprint'))")
    titles(tab).to_have_count(50)
    if browser.browser_type.name == "chromium":  # Firefox cannot be told to show a page as it prints
        tab.emulate_media(media="print")
        expect(tab.locator("input:visible, select:visible, button:visible")).to_have_count(0)
    tab.evaluate("dispatchEvent(new Event('afterprint'))")
    titles(tab).to_have_count(30)

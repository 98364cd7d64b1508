from datetime import UTC, datetime

import pytest
from lxml import etree

from extractor.cli import main
from extractor.domain.loading import load_domain
from extractor.output.formats import write_records
from extractor.resources import XSLT
from tests.output.samples import COOK, jobs, written
from tests.store.filling import fill

expect = pytest.importorskip("playwright.sync_api").expect


def posting(number, title, company, place, low=None, currency="CZK", **more):
    record = {"title": title, "company": company, "location": place, "url": f"https://jobs.example/{number}", **more}
    pay = {"min": low, "max": low and low + 5000, "currency": currency, "period": "month"}
    return record | {"date_posted": f"2026-03-0{number}"} | ({"salary": pay} if low else {})


FIRST_DAY = [
    posting(1, "Cook", "U Lípy", "Plzeň", 30000, description="Make soup.", employment_type="FULL_TIME"),
    posting(2, "Waiter", "U Lípy", "Brno", 25000, description="Help the cook.", employment_type="PART_TIME"),
    posting(3, "Go developer", "Bit", "Brno", 4000, "EUR", skills=["Go", "SQL"]),
    posting(4, "Porter", "Hotel Chicago", "Praha"),
]
SECOND_DAY = [
    FIRST_DAY[0],
    FIRST_DAY[1] | {"salary": FIRST_DAY[1]["salary"] | {"max": 45000}},
    FIRST_DAY[2],
    posting(5, "数据分析师", "Bit", "Brno", 60000, skills=["SQL"]),
]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    fill(folder / "jobs.db", "https://jobs.example/", FIRST_DAY, datetime(2026, 3, 4, tzinfo=UTC))
    fill(folder / "jobs.db", "https://jobs.example/", SECOND_DAY, datetime(2026, 3, 5, tzinfo=UTC))
    assert main(["report", "--store", str(folder / "jobs.db"), "-o", str(folder / "my site")]) == 0
    return folder / "my site"


def titles(tab):
    return expect(tab.locator("#results h2 > :first-child"))


def option(tab, facet, name):
    return tab.get_by_role("group", name=facet).locator("label", has_text=name)


def test_the_xml_is_valid_and_the_feed_has_the_open_postings(site):
    document = etree.parse(site / "index.xml")
    etree.RelaxNG(file=str(XSLT / "extraction.rng")).assertValid(document)
    marks = {record.findtext("title"): record.get("mark") for record in document.iter("JobPosting")}
    assert marks == {"数据分析师": "new", "Waiter": "changed", "Porter": "closed", "Cook": None, "Go developer": None}
    entries = [title.text for title in etree.parse(site / "feed.xml").iterfind("{*}entry/{*}title")]
    assert entries == ["数据分析师", "Go developer", "Waiter", "Cook"]


def test_days_replace_the_latest_run_as_what_is_recent(site, tmp_path):
    assert main(["report", "--store", str(site.parent / "jobs.db"), "-o", str(tmp_path), "--days", "30000"]) == 0
    assert sorted(etree.parse(tmp_path / "index.xml").xpath("/*/*/@mark")) == ["closed", "new", "new", "new", "new"]


def test_a_missing_store_writes_nothing(tmp_path, capsys):
    assert main(["report", "--store", str(tmp_path / "none.db"), "-o", str(tmp_path / "site")]) == 1
    assert "no such store" in capsys.readouterr().err and not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["index.html", "index.xml"])
def test_search_as_you_type(tab, site, name):
    tab.goto((site / name).as_uri())
    if not tab.evaluate("'XSLTProcessor' in window") and name == "index.xml":
        pytest.skip("this Chromium has no XSLT")
    titles(tab).to_have_text(["数据分析师", "Go developer", "Waiter", "Cook", "Porter"])
    tab.keyboard.press("/")
    tab.keyboard.type("coo")
    titles(tab).to_have_text(["Cook", "Waiter"])  # a match in the title comes first
    for query, found in {"plzen": ["Cook"], "go": ["Go developer"], "分析": ["数据分析师"], '"soup make"': []}.items():
        tab.get_by_role("searchbox", name="Search").fill(query)
        titles(tab).to_have_text(found)


def test_facets_count_combine_and_survive_a_reload(tab, site):
    tab.goto((site / "index.html").as_uri())
    option(tab, "Location", "Brno").get_by_role("checkbox").press("Space")
    expect(option(tab, "Location", "Brno").get_by_role("checkbox")).to_be_focused()
    expect(option(tab, "Company", "U Lípy").locator("small")).to_have_text("1")
    option(tab, "Location", "Plzeň").click()
    tab.get_by_label("Salary from").fill("40000")
    titles(tab).to_have_text(["数据分析师", "Waiter"])
    tab.reload()
    option(tab, "Employment type", "Part time").click()
    titles(tab).to_have_text(["Waiter"])
    tab.get_by_role("button", name="Clear all").click()
    tab.locator("#charts").get_by_role("button", name="SQL").click()
    titles(tab).to_have_text(["数据分析师", "Go developer"])


def test_sorting_keeps_currencies_apart(tab, site):
    tab.goto((site / "index.html").as_uri())
    tab.get_by_label("Sort by").select_option("Salary, lowest")
    titles(tab).to_have_text(["Waiter", "Cook", "数据分析师", "Go developer", "Porter"])
    expect(tab.locator("figcaption")).to_contain_text(["Over time", "Salary CZK per month", "Company", "Skills"])


def test_a_posting_shows_its_description_history_and_source(tab, site):
    tab.goto((site / "index.html").as_uri())
    waiter = tab.locator("article", has_text="Waiter")
    waiter.locator("summary").press("Enter")
    expect(waiter.get_by_text("Help the cook.")).to_be_visible()
    expect(waiter.get_by_role("listitem").nth(1)).to_have_text(
        "5 Mar 2026 Salary changed from 25,000–30,000 CZK / month to 25,000–45,000 CZK / month"
    )
    expect(waiter.get_by_role("link")).to_have_attribute("href", "https://jobs.example/2")


def test_on_a_phone_nothing_overflows_and_filters_fold_away(tab, site):
    tab.set_viewport_size({"width": 360, "height": 700})
    tab.goto((site / "index.html").as_uri())
    expect(tab.locator("#facets")).to_be_hidden()
    tab.get_by_role("button", name="Filters").click()
    option(tab, "Status", "Closed").click()
    titles(tab).to_have_text(["Porter"])
    assert tab.evaluate("document.documentElement.scrollWidth") <= 360


def test_without_javascript_every_posting_is_readable(browser, tmp_path):
    if browser.browser_type.name == "firefox":
        pytest.skip("Firefox cannot be driven with scripts turned off")
    (tmp_path / "all.html").write_bytes(written([COOK] * 70, "html"))
    with browser.new_context(java_script_enabled=False) as context:
        tab = context.new_page()
        tab.goto((tmp_path / "all.html").as_uri())
        tab.locator("summary").nth(69).click()
        expect(tab.locator(".body").nth(69)).to_be_visible()
        expect(tab.locator("#query")).to_be_hidden()


def test_more_results_come_on_request(tab, tmp_path):
    (tmp_path / "all.html").write_bytes(written([COOK] * 50, "html"))
    tab.goto((tmp_path / "all.html").as_uri())
    titles(tab).to_have_count(30)
    tab.get_by_role("button", name="Show more").click()
    titles(tab).to_have_count(50)


def test_with_xslt_off_the_xml_points_to_the_html(launch, site):
    with launch(xslt=False) as browser:
        tab = browser.new_page()
        tab.goto((site / "index.xml").as_uri())
        expect(tab.locator("JobPosting").first).to_be_hidden()
        tab.locator("#no-xslt a").click()
        titles(tab).to_have_count(5)


def test_another_domain_gets_its_own_facets(tab, tmp_path):
    (tmp_path / "model.yaml").write_text(
        """version: 1
classes:
  Book:
    fields:
      name: {role: name}
      author: {role: owner}
      binding: {}
      price: {type: price}
"""
    )
    books = [
        {"name": name, "author": author, "binding": binding, "price": {"amount": amount, "currency": "GBP"}}
        for name, author, binding, amount in [
            ("Emma", "Austen", "Paper", 5.5),
            ("Persuasion", "Austen", "Cloth", 19),
            ("Villette", "Brontë", "Paper", 7),
            ("Shirley", "Brontë", "Paper", 12),
        ]
    ]
    (tmp_path / "books.html").write_bytes(written(books, "html", load_domain(tmp_path)))
    tab.goto((tmp_path / "books.html").as_uri())
    option(tab, "Binding", "Paper").click()
    tab.get_by_label("Price to").fill("10")
    titles(tab).to_have_text(["Emma", "Villette"])
    expect(tab.locator("#found")).to_have_text("2 of 4 books")
    expect(tab.locator(".money").first).to_have_text("5.50 GBP")


@pytest.mark.parametrize("format", ["html", "xml"])
def test_hostile_records_stay_text(tab, tmp_path, listener, format):
    image = f"<img src={listener.url}/a onerror=window.ran=1>"
    attacks = [
        f"\"'>{image}",
        f"</noscript></script>{image}",
        f"<!--\"'>{image}-->",
        f"&{{\"'>{image}}}",
        "<!--/records-->",
    ]
    links = ["javascript:window.ran=1", " JavaScript:window.ran=1", "data:text/html,x", "//" + listener.url[7:], "x"]
    names = ("_source", "_site", "_mark", "title", "company", "employment_type", "date_posted", "description")
    records = [dict.fromkeys(names, text) | {"url": link} for text, link in zip(attacks, links, strict=True)]
    records[0] |= {"description_html": f"<p>r</p>{image}", "_text": {"employment_type": attacks[1]}}
    with (tmp_path / f"hostile.{format}").open("wb") as stream:
        write_records(records, stream, format, jobs())
    tab.goto((tmp_path / f"hostile.{format}").as_uri())
    if not tab.evaluate("'XSLTProcessor' in window") and format == "xml":
        pytest.skip("this Chromium has no XSLT")
    tab.get_by_role("searchbox", name="Search").fill("r")
    titles(tab).to_have_count(5)
    assert sorted(tab.locator("#results h2 > :first-child").all_text_contents()) == sorted(attacks)
    expect(tab.locator("main img, main a")).to_have_count(0)
    assert (tab.evaluate("window.ran"), listener.connections) == (None, 0)

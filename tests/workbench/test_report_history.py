"""What a report says of changes, and of the runs that found them."""

from datetime import UTC, datetime

import pytest
from lxml import etree

from extractor.cli import main
from extractor.resources import XSLT
from extractor.workbench import report
from extractor.workbench.difference import difference
from tests.store.filling import fail, fill

expect = pytest.importorskip("playwright.sync_api").expect

SITE = "https://jobs.example/"
TEXT = "We are a small team in a very old mill by the river.\nYou will cook {} for the guests.\nApply soon."


def day(number):
    return datetime(2026, 3, number, tzinfo=UTC)


def job(title, **more):
    return {"title": title, "url": f"{SITE}{title}", **more}


def write(folder):
    assert main(["report", "--store", str(folder / "jobs.db"), "-o", str(folder)]) == 0


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("history")
    store, porter = folder / "jobs.db", job("Porter")
    cook = job("Cook", description=TEXT.format("lunch"), employment_type="FULL_TIME")
    fill(store, SITE, [job("Baker"), cook, porter], day(1))
    fill(store, SITE, [job("Baker"), cook], day(2))
    cook |= {"description": TEXT.format("dinner"), "employment_type": "PART_TIME", "valid_through": "2026-04-01"}
    fill(store, SITE, [cook, porter, job("Waiter")], day(3))
    for _ in range(12):
        fail(store, SITE, "answered 503", day(4))
    fill(store, "https://other.example/", [{"title": "Nurse", "url": "https://other.example/1"}], day(4))
    write(folder)
    return folder


def test_failed_runs_leave_the_marks_and_are_shown(tab, folder):
    document = etree.parse(folder / "index.xml")
    etree.RelaxNG(file=str(XSLT / "extraction.rng")).assertValid(document)
    marks = {record.findtext("title"): record.get("mark") for record in document.iter("JobPosting")}
    assert marks == {"Baker": "closed", "Cook": "changed", "Porter": "reopened", "Waiter": "new", "Nurse": "new"}
    tab.goto((folder / "index.html").as_uri())
    expect(tab.locator("#sites summary")).to_have_text("2 sites1 not read in full")
    expect(tab.locator("#sites li")).to_have_text(
        [
            "jobs.example Failed 3 open · last read on 3 Mar 2026 · last tried on 4 Mar 2026answered 503",
            "other.example OK 1 open · last read on 4 Mar 2026",
        ]
    )


def test_a_card_says_what_changed(tab, folder):
    tab.goto((folder / "index.html").as_uri())
    expect(tab.locator(".news")).to_have_text(
        [
            "Description changed: … by the river. You will cook lunch dinner for the guests. Apply soon.",
            "Employment type changed from Full time to Part time",
            "Valid through added: 1 Apr 2026",
        ]
    )
    expect(tab.locator(".news del")).to_have_text(["lunch", "Full time"])
    expect(tab.locator("article", has_text="Porter").locator(".mark")).to_have_text("reopened")


def test_closed_postings_come_last_in_every_order(tab, folder):
    tab.goto((folder / "index.html").as_uri())
    for order in tab.locator("#order option").all_text_contents():
        tab.get_by_label("Sort by").select_option(order)
        expect(tab.locator("article h2 a").last).to_have_text("Baker")


def test_the_feed_starts_with_the_newest_of_a_first_crawl_and_then_with_what_was_found_later(tmp_path, monkeypatch):
    def feed():
        write(tmp_path)
        return [title.text for title in etree.parse(tmp_path / "feed.xml").iterfind("{*}entry/{*}title")]

    monkeypatch.setattr(report, "FEED_ENTRIES", 3)
    listed = [job(title, date_posted=f"2026-02-{date}") for title, date in zip("ABCD", (20, 20, 25, 10), strict=True)]
    fill(tmp_path / "jobs.db", SITE, listed, day(1))
    assert feed() == ["C", "A", "B"]
    fill(tmp_path / "jobs.db", SITE, [*listed, job("Late", date_posted="2026-01-01")], day(2))
    assert feed() == ["Late", "C", "A"]


@pytest.mark.parametrize(
    ("old", "new", "pieces"),
    [
        ("", "All new", [("ins", "All new ")]),
        ("负责开发", "负责测试", [("", "负责"), ("del", "开发 "), ("ins", "测试 ")]),
        ("a\nb", "a\nc\nb", [("", "a "), ("ins", "c "), ("", "b ")]),
    ],
)
def test_the_difference_between_texts(old, new, pieces):
    assert difference(old, new) == pieces

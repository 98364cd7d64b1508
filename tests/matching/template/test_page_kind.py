"""Each kind of page, read with no rules and then by rules learned from them."""

import pytest

import extractor
from extractor.domain.loading import load_domain
from extractor.matching.matcher import read
from extractor.pages.page import as_page
from tests.matching.pages import BODIES, DETAILS, JOBS, LISTINGS, NAV, NOT_POSTINGS, ROWS, html

ways = pytest.mark.parametrize(
    "extract", [extractor.extract, lambda page: extractor.learn([page]).extract(page)], ids=["matched", "learned"]
)


@ways
@pytest.mark.parametrize("kind", DETAILS)
def test_detail_page(kind, extract):
    page, wanted = DETAILS[kind]
    (record,) = extract(page)
    assert {name: record.get(name) for name in wanted} == wanted


@ways
@pytest.mark.parametrize("kind", BODIES)
def test_description_is_the_whole_body_and_no_more(kind, extract):
    (record,) = extract(html("Baker", NAV + BODIES[kind]))
    assert record["description"].startswith("We are looking for")
    assert record["description"].endswith("set aside for training.")


@ways
@pytest.mark.parametrize("kind", LISTINGS)
def test_listing(kind, extract):
    records = extract(html("Jobs", f"{NAV}<h1>Current vacancies</h1>{LISTINGS[kind]}"))
    assert [{name: record.get(name) for name in ROWS[0]} for record in records] == ROWS
    assert len({record["url"] for record in records}) == len(ROWS)


@ways
@pytest.mark.parametrize("count", [1, 2])
def test_very_short_listing(count, extract):
    rows = "".join(
        f'<li><a href="/jobs/{n}-x">{t}</a> <span>{p}</span></li>' for n, (t, _, p) in enumerate(JOBS[:count])
    )
    records = extract(html("Careers at Quillon", f"{NAV}<h1>Open positions</h1><ul>{rows}</ul>"))
    assert [(record["title"], record["location"]) for record in records] == [(t, p) for t, _, p in JOBS[:count]]


@pytest.mark.parametrize("kind", NOT_POSTINGS)
def test_page_without_a_posting_says_why(kind):
    body, verdict = NOT_POSTINGS[kind]
    reading = read(as_page(html("Example", body)), load_domain("jobs"))
    assert (reading.records, reading.verdict) == ([], verdict)
    assert reading.reason

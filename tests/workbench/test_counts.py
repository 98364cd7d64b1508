"""The report and the net count what the JSONL holds."""

import json
import random
from collections import Counter
from datetime import UTC, datetime

import pytest

from extractor.cli import main
from tests.store.filling import fill

PLACES = {
    "Praha 4": [{"city": "Prague", "region": "Prague", "country": "CZ"}],
    "Prag": [{"city": "Prague", "region": "Prague", "country": "CZ"}],
    "Leeds or York": [{"city": city, "region": "England", "country": "GB"} for city in ("Leeds", "York")],
    "Remote": None,
}
SKILLS = ["Python", "Java", "SQL", "Go", "Excel"]
# Opens a list in full, and gives its labels and counts.
COUNTS = """(list) => {
    const more = list.querySelector("button.quiet");
    while (!more.hidden && more.textContent.endsWith("more")) more.click();
    const rows = [...list.querySelectorAll("label, .row")];
    return Object.fromEntries(rows.map((row) => [row.querySelector("span").textContent, +row.lastChild.textContent]));
}"""


def postings(site, count):
    chance = random.Random(site)
    for number in range(count):
        location = chance.choice(list(PLACES))
        record = {"title": f"Post {site} {number}", "company": f"Firm {chance.randrange(70)}", "location": location}
        record |= {"skills": chance.sample(SKILLS, 2), "url": f"https://{site}.example/{number}"}
        yield record | ({"places": PLACES[location]} if PLACES[location] else {})


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("counts")
    one, two = list(postings("one", 120)), list(postings("two", 40))
    copies = [record | {"url": record["url"].replace("one.example/", "two.example/copy-")} for record in one[:5]]
    fill(folder / "jobs.db", "https://one.example/", one)
    fill(folder / "jobs.db", "https://two.example/", two + copies)
    fill(folder / "jobs.db", "https://one.example/", one[:110], datetime(2026, 3, 6, tzinfo=UTC))
    assert main(["report", "--store", str(folder / "jobs.db"), "-o", str(folder)]) == 0
    return folder


def exported(folder, *arguments):
    assert main(["search", *arguments, "--store", str(folder / "jobs.db"), "-o", str(folder / "out.jsonl")]) == 0
    return [json.loads(line) for line in (folder / "out.jsonl").read_text(encoding="utf-8").splitlines()]


def counted(records):
    return {
        "Company": Counter(record["company"] for record in records),
        "Skills": Counter(skill for record in records for skill in record["skills"]),
        "Location": Counter(
            place["city"] for record in records for place in record.get("places", [{"city": "Remote"}])
        ),
    }


@pytest.mark.parametrize("query", ["", "python"])
def test_the_reports_facets(tab, folder, query):
    records = exported(folder, query, "--all")
    assert query or len(records) == 165
    tab.goto(f"{(folder / 'index.html').as_uri()}#_q={query}")
    assert tab.inner_text("#found").split()[0] == str(len(records))
    for facet, counts in (counted(records) | {"Site": Counter(record["_site"] for record in records)}).items():
        assert tab.get_by_role("group", name=facet).evaluate(COUNTS) == counts


@pytest.mark.parametrize("skill", [None, "Python"])
def test_the_nets_panel(tab, folder, skill):
    records = [record for record in exported(folder, "--unique") if skill in (None, *record["skills"])]
    assert skill or len(records) == 150
    tab.goto((folder / "net.html").as_uri() + ("#node=skills.python" if skill else ""))
    for kind, counts in counted(records).items():
        counts.pop(skill, None)
        assert tab.locator(f"#details [data-kind='thing.{kind.lower()}']").evaluate(COUNTS) == counts
    if skill:
        assert len(counted(records)["Company"]) > 30  # far more than the drawing has links for
        assert tab.inner_text("#total") == f"{len(records)} job postings"
        listed = tab.locator("#records").evaluate(COUNTS)
        assert {text.partition(" · ")[0] for text in listed} == {each["title"] + each["company"] for each in records}

"""Feeds and APIs that no system's file knows."""

import json

import pytest

import extractor
from extractor.errors import DriftError, LearningError
from extractor.rules.drift.repair import repair
from tests.rules.feeds.shapes import SHAPES, postings, response

URL = "https://board.example/feed"
FIELDS = {"company", "location", "date_posted", "valid_through", "salary", "employment_type", "url", "description"}


def mistakes(records, jobs, stated):
    assert [record["title"] for record in records] == [job.title for job in jobs]
    found = {}
    for record, job in zip(records, jobs, strict=True):
        text, pay = record.get("description", ""), record.get("salary", {})
        is_right = {
            "company": record.get("company") == job.owner,
            "location": record.get("location", "").startswith(job.city),
            "date_posted": record.get("date_posted") == job.day,
            "valid_through": record.get("valid_through") == "2026-06-30",
            "salary": (pay.get("min"), pay.get("max")) == (job.low, job.high),
            "employment_type": record.get("employment_type") == "FULL_TIME",
            "url": record.get("url") == job.url,
            "description": text.count("holiday & a learning") == 1 and job.tasks.split("li>")[-2][:-2] in text,
        }
        found |= {
            name: record.get(name) for name in FIELDS if (not is_right[name] if name in stated else name in record)
        }
    return found


@pytest.mark.parametrize("name", SHAPES)
def test_rules_from_one_response_read_the_next(name):
    jobs = postings(9)
    rules = extractor.Rules.loads(extractor.learn([response(name, jobs[:4])]).dumps())
    assert mistakes(rules.extract(response(name, jobs[4:]), url=URL), jobs[4:], SHAPES[name][1]) == {}


@pytest.mark.parametrize("name", ["display_names", "government", "content_system", "atom", "for_aggregators"])
def test_a_list_of_one_is_a_list(name):
    jobs = postings(3)
    assert mistakes(extractor.extract(response(name, jobs[:1]), url=URL), jobs[:1], SHAPES[name][1]) == {}
    assert len(extractor.learn([response(name, jobs[:1])]).extract(response(name, jobs))) == 3


def test_a_list_and_a_detail_get_a_layout_each():
    jobs = postings(4)
    listing = response("flat", jobs)
    rows = json.loads(listing)["results"]
    details = [json.dumps({"job": row, "similarJobs": rows}) for row in rows]
    rules = extractor.learn([details[0], listing, details[1]])
    assert sorted(layout.kind for layout in rules.layouts) == ["detail", "listing"]
    assert mistakes(rules.extract(details[3]), jobs[3:], SHAPES["flat"][1]) == {}


@pytest.mark.parametrize(
    ("pay", "wanted"),
    [
        ({"salary": {"amount": 21.375, "currency": "USD", "unit": "HOUR"}}, (21.375, 21.375, "USD", "hour")),
        ({"pay": {"min_cents": 5000, "max_cents": 7000, "currency": "EUR"}}, (50, 70, "EUR", None)),
        ({"salary": {"from": None, "to": 140000, "currency": "CZK"}}, (None, 140000, "CZK", None)),
        ({"salary_min": 0, "salary_max": 0}, None),
        ({"salary": "Competitive", "bonus_max": 5000, "min_hours": 32}, None),
    ],
)
def test_pay_in_numbers(pay, wanted):
    rows = [row | pay for row in json.loads(response("keyed", postings(3)))["vacancies"].values()]
    salary = extractor.extract(json.dumps({"jobs": rows}))[0].get("salary")
    assert (salary and tuple(salary[part] for part in ("min", "max", "currency", "period"))) == wanted


@pytest.mark.parametrize(
    "rows",
    [
        [
            {"name": n, "title": t, "department": "Sales"}
            for n, t in (("Ann Lee", "Sales Manager"), ("Bo Ek", "Driver"))
        ],
        [{"title": f"Rain in week {n}", "url": f"https://news.example/{n}", "date": "2026-03-01"} for n in range(5)],
        [{"name": f"Kettle {n}", "brand": "Tern", "price": 20, "url": f"https://shop.example/{n}"} for n in range(5)],
    ],
)
def test_other_things_are_no_postings(rows):
    assert extractor.extract(json.dumps({"items": rows}), url=URL) == []


def test_corrections_and_edits_outlast_learning_again():
    jobs = postings(4)
    page = response("display_names", jobs)
    rules = extractor.learn([page], examples={"sector": "IT Jobs", "salary": ""})
    edited = extractor.Rules.loads(rules.dumps().replace("json[@key='created']", "json[@key='none']"))
    record = extractor.learn([page], previous=edited).extract(page)[0]
    assert (record["sector"], record["company"]) == ("IT Jobs", jobs[0].owner)
    assert not {"salary", "date_posted"} & record.keys()
    with pytest.raises(LearningError, match="no record of the samples has the text"):
        extractor.learn([page], examples={"company": "Nobody"})


@pytest.mark.parametrize(("old", "new"), [("jobTitle", "headline"), ("employerName", "company"), ("results", "jobs")])
def test_a_renamed_key_is_drift_and_is_repaired(old, new):
    jobs = postings(8)
    rules = extractor.learn([response("flat", jobs)])
    changed = response("flat", jobs).replace(f'"{old}"', f'"{new}"')
    with pytest.raises(DriftError):
        list(extractor.Monitor(rules).extract([changed]))
    assert mistakes(repair(rules, [changed]).extract(changed), jobs, SHAPES["flat"][1]) == {}

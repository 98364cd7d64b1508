"""Rules from any three pages hold for the site's others, which differ in ways that the samples do not show."""

import pytest

import extractor
from tests.matching.pages import BODY, JOBS, NAV, declared, html

PAY = {"currency": "GBP", "value": {"minValue": 31000, "maxValue": 34000, "unitText": "YEAR"}}
YEARLY = {"min": 31000, "max": 34000, "currency": "GBP", "period": "year"}


def similar(number):
    cards = "".join(
        f'<li><h3><a href="/job/{n}">{title}</a></h3><span class="tag">{company}</span><b>£2{n},000 a year</b></li>'
        for n, (title, company, _) in enumerate(JOBS)
        if n != number
    )
    return f"<section><h2>Similar jobs</h2><ul>{cards}</ul></section>"


def posting(number, employer=True, facts="", data=None, wrapper="page tinted"):
    title, company, place = JOBS[number]
    head = "" if data is None else declared(title=title, hiringOrganization={"name": company}, **data)
    shown = f'<span class="tag">{company}</span>' * employer
    return html(
        f"{title} | Worklark",
        f'{NAV}<div class="{wrapper}"><div class="header"><h1>{title}</h1>{shown}<p class="location">{place}</p>'
        f'{facts}</div><div class="description"><p>{company} needs a {title}.</p>{BODY}</div>{similar(number)}</div>',
        head,
    )


def read(page, **samples):
    (record,) = extractor.learn([posting(number, **samples) for number in range(3)]).extract(page)
    return record


def test_a_missing_employer_is_not_taken_from_similar_jobs():
    assert read(posting(3))["company"] == JOBS[3][1]
    assert "company" not in read(posting(3, employer=False))


def test_declared_data_stands_behind_a_rule():
    assert read(posting(3, employer=False, data={}), data={})["company"] == JOBS[3][1]


@pytest.mark.parametrize(
    ("data", "field", "value"),
    [
        ({"baseSalary": PAY}, "salary", YEARLY),
        ({"validThrough": "2026-05-01"}, "valid_through", "2026-05-01"),
        ({"identifier": {"name": "Worklark", "value": "R-77"}}, "job_id", "R-77"),
        ({"baseSalary": {"value": 0}}, "salary", None),
    ],
)
def test_declared_data_fills_a_field_that_no_sample_showed(data, field, value):
    assert read(posting(3, data=data), data={}).get(field) == value


def test_declared_data_stands_behind_a_rule_though_one_sample_does_not_show_the_value():
    kinds = ["<p>Job type: <b>Full-time</b></p>"] * 2 + [""]
    rules = extractor.learn(
        [posting(n, facts=kind, data={"employmentType": "FULL_TIME"}) for n, kind in enumerate(kinds)]
    )
    assert rules.extract(posting(3, data={"employmentType": "PART_TIME"}))[0]["employment_type"] == "PART_TIME"


def test_declared_data_about_another_posting_backs_no_rule():
    def with_stranger(page, **data):
        return page.replace("</head>", declared(title="Lighthouse Keeper", **data) + "</head>")

    rules = extractor.learn([with_stranger(posting(number)) for number in range(3)])
    assert "salary" not in rules.extract(with_stranger(posting(3), baseSalary=PAY))[0]


def test_pay_that_three_samples_lack_is_found_beside_the_name_and_nowhere_else():
    assert read(posting(3, facts="<p>£31,000 - £34,000 a year</p>"))["salary"] == YEARLY
    assert "salary" not in read(posting(3))


def test_a_class_that_the_samples_happen_to_share_does_not_decide_whether_there_is_a_record():
    assert read(posting(3, wrapper="plain"))["title"] == JOBS[3][0]


def test_declared_data_is_read_from_a_page_of_the_site_with_other_markup():
    data = {"datePosted": "2026-03-01", "description": BODY, "jobLocation": {"address": {"addressLocality": "Leeds"}}}
    other = html(
        "Worklark", f"<p>{BODY}</p>", declared(title=JOBS[3][0], hiringOrganization={"name": JOBS[3][1]}, **data)
    )
    record = read(other, data=data, wrapper="job")
    assert (record["title"], record["date_posted"]) == (JOBS[3][0], "2026-03-01")

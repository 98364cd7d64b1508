"""A date is a deadline only where something says so."""

import pytest

import extractor
from tests.matching.pages import BODY, JOBS, NAV, html


@pytest.mark.parametrize(
    "date",
    [
        '<time datetime="2026-03-0{day}">{n} days ago</time>',
        '<span title="2026-03-0{day} 17:02">{day} March</span>',
        "<span>{day} March 2026</span> <span>{n} days ago</span>",
    ],
)
def test_the_day_of_posting_in_other_words_is_no_deadline(date):
    rows = "".join(
        f'<li><a href="/job/{n}">{title}</a> <b>{company}</b> <i>{place}</i> {date.format(n=n, day=9 - n)}</li>'
        for n, (title, company, place) in enumerate(JOBS[:6], 2)
    )
    page = html("Jobs | Worklark", f"{NAV}<main><h1>Jobs</h1><ul>{rows}</ul></main>")
    records = extractor.learn([page]).extract(page)
    assert len(records) > 3 and not any("valid_through" in each | each.get("_text", {}) for each in records)


def test_the_end_of_a_session_is_no_deadline():
    frame = '<div><iframe title="This challenge expires in two minutes"></iframe></div>'
    page = html("Head Chef | Worklark", f"{NAV}<main><h1>Head Chef</h1><div>{BODY}</div></main>{frame}")
    (record,) = extractor.learn([page]).extract(page)
    assert "valid_through" not in record | record.get("_text", {})

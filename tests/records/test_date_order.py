import pytest

import extractor

JOBS = [("Production Planner", "Denver, CO"), ("Staff Nurse", "Leeds, United Kingdom"), ("Data Analyst", "Boston, MA")]
PROSE = "<p>We are looking for a colleague with experience. You will join our team, and we offer training.</p>" * 4


def posting(number, day, head=""):
    title, place = JOBS[number]
    return (
        f'<html lang="en"><head><title>{title}</title>{head}</head><body><h1>{title}</h1>'
        f"<dl><dt>Location</dt><dd>{place}</dd><dt>Posted</dt><dd>{day}</dd><dt>Job type</dt><dd>Full time</dd></dl>"
        f"<div><h2>Responsibilities</h2>{PROSE}<h2>Requirements</h2>{PROSE}</div><a href=/apply>Apply now</a>"
    ).encode()


def posted(rules, page):
    return rules.extract(page)[0].get("date_posted")


@pytest.mark.parametrize(("telling", "wanted"), [("02/27/2026", "2026-03-04"), ("27/02/2026", "2026-04-03")])
def test_rules_keep_the_order_that_a_sample_showed(telling, wanted):
    learned = extractor.learn([posting(0, telling), posting(1, "01/02/2026"), posting(2, "02/03/2026")])
    rules = extractor.Rules.loads(learned.dumps())
    assert [posted(rules, posting(number, "03/04/2026")) for number in range(3)] == [wanted] * 3


def test_a_place_settles_nothing_but_a_declared_day_does():
    rules = extractor.learn([posting(number, "01/02/2026") for number in range(3)])
    assert posted(rules, posting(1, "03/04/2026")) is None
    assert posted(rules, posting(1, "03/04/2026", '<meta name="x" content="2026-03-04">')) == "2026-03-04"

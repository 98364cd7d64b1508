"""Drift that a fallback or a narrow choice of languages would hide, and differences that are no drift."""

import pytest

import extractor
from extractor.records.result import Verdict
from extractor.rules.drift.repair import repair
from extractor.rules.rules import Rules
from tests.matching.pages import BODY, BODY_DE, JOBS, NAV, declared, html

REGIONS = ["West Yorkshire", "Kent", "Cumbria", "Devon", "Norfolk"]


def posting(number, label="Location", is_shown=True):
    title, company, town = JOBS[number]
    data = declared(title=title, jobLocation={"address": {"addressLocality": town}})
    where = f"<dt>{label}</dt><dd>{town}, {REGIONS[number]}</dd>" if is_shown else ""
    return html(
        f"{title} | Worklark",
        f'{NAV}<main><h1>{title}</h1><p class="employer">{company}</p><dl>{where}<dt>Posted</dt>'
        f'<dd>{number + 1} March 2026</dd></dl><div class="text"><p>{company} is hiring.</p>{BODY}</div></main>',
        data,
    )


def judge(rules, pages):
    monitor = extractor.Monitor(Rules.loads(rules.dumps()))
    return list(monitor.read(pages)), monitor.audits


def test_a_fallback_that_says_less_does_not_hide_a_renamed_label():
    rules, changed = extractor.learn(map(posting, range(3))), [posting(n, "Based in") for n in (3, 4)]
    assert rules.extract(changed[0])[0]["location"] == JOBS[3][2]

    readings, _ = judge(rules, changed)
    assert [each.drifted for each in readings] == [("location",)] * 2

    readings, audits = judge(repair(rules, changed), [*changed, posting(0)])
    assert [each.records[0]["location"] for each in readings] == [f"{JOBS[n][2]}, {REGIONS[n]}" for n in (3, 4, 0)]
    assert audits == 0


def test_a_fallback_serves_quietly_where_the_page_shows_nothing_better():
    readings, _ = judge(extractor.learn(map(posting, range(3))), [posting(n, is_shown=False) for n in (3, 4)])
    assert [(each.verdict, each.records[0]["location"]) for each in readings] == [
        (Verdict.FOUND, JOBS[n][2]) for n in (3, 4)
    ]


def test_a_site_that_turns_to_another_language_is_noticed_and_repaired():
    def page(number, lang, date, body):
        title, company, town = JOBS[number]
        facts = f'<p class="employer">{company}</p><p class="location">{town}</p><p class="posted">{date}</p>'
        return html(title, f'<h1>{title}</h1><header>{facts}</header><div class="description">{body}</div>', lang=lang)

    rules = extractor.learn(page(n, "en", f"{n + 1} October 2026", BODY) for n in range(3))
    german = [page(n, "de", f"{n + 1}. Oktober 2026", BODY_DE) for n in (3, 4)]

    assert [each.drifted for each in judge(rules, german)[0]] == [("date_posted",)] * 2
    readings, _ = judge(repair(rules, german), german)
    assert [each.records[0]["date_posted"] for each in readings] == ["2026-10-04", "2026-10-05"]


def with_employer(number, name, rest=""):
    title, _, town = JOBS[number]
    facts = f"<dl><dt>Employer</dt><dd>{name}{rest}</dd><dt>Location</dt><dd>{town}</dd></dl>"
    data = declared(title=title, hiringOrganization={"name": name}) if rest else ""
    return html(f"{title} at {name}", f'<main><h1>{title}</h1>{facts}<div class="text">{BODY}</div></main>', data)


@pytest.mark.parametrize(("rest", "is_kept"), [(" Tool Makers Co., Ltd", True), (" · 4.2 (31 reviews)", False)])
def test_an_owners_fuller_name_is_no_drift_and_a_rating_after_it_is(rest, is_kept):
    rules = extractor.learn(with_employer(n, name) for n, name in enumerate(["Zorvane", "Quillon", "Oxbow"]))
    readings, _ = judge(rules, [with_employer(n, name, rest) for n, name in enumerate(["Vexley", "Marrow"], 3)])

    assert [bool(each.records) for each in readings] == [is_kept] * 2


def test_a_list_that_shows_all_its_samples_is_not_taken_for_empty():
    def listing(row, notice):
        rows = "".join(row.format(number=n, title=JOBS[n][0]) for n in range(3))
        return html("Jobs", f"<main><h1>Open jobs</h1><div>{rows}</div>{notice}</main>")

    rules = extractor.learn(listing('<div class="job"><a href="/jobs/{number}">{title}</a></div>', ""))

    assert rules.read(extractor.Page(listing("{title}<br>", "<p>No results</p>").encode())).verdict is Verdict.DRIFT
    assert rules.read(extractor.Page(listing("", "<p>No results</p>").encode())).verdict is Verdict.NOTHING


def test_rows_that_keep_their_links_and_lose_their_names_are_drift():
    def listing(name):
        cells = (
            f'<td>{name(n, JOBS[n % 5][0])}</td><td>{JOBS[n % 5][2]}</td><td><a href="/job/{n}">View</a></td>'
            for n in range(12)
        )
        rows = "".join(f"<tr>{each}</tr>" for each in cells)
        return html("Jobs", f"<h1>Open jobs</h1><table><tr><th>Job title<th>Location<th></tr>{rows}</table>")

    rules = extractor.learn(listing(lambda n, title: f"{title} {n}"))
    as_pictures = listing(lambda n, title: f"{title} {n}" if n % 2 else f'<img src="/{n}.png">')

    (reading,), _ = judge(rules, [as_pictures])

    assert (reading.verdict, reading.drifted, len(reading.records)) == (Verdict.DRIFT, ("title",), 6)

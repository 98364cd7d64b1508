"""A site that cuts long names short, and gives them in full in a tooltip."""

import extractor
from tests.matching.pages import BODY, JOBS, NAV, html


def posting(number, more=""):
    title, company, town = JOBS[number]
    name = f'<a class="jobtitle" title="{title}{more}">{(title + more)[:34]}...</a>' if more else title
    facts = f'<p class="employer">{company}</p><dl><dt>Location</dt><dd>{town}</dd></dl>'
    return html(
        "Worklark",
        f'{NAV}<main><div class="top"><h5>{name}</h5></div>{facts}<div class="text">{BODY}</div></main>',
    )


def test_rules_from_long_names_also_read_the_short_ones():
    more = " for the Evening and Weekend Shifts"
    rules = extractor.learn(posting(number, more) for number in range(3))

    assert rules.extract(posting(3, more))[0]["title"] == JOBS[3][0] + more
    assert rules.extract(posting(4))[0]["title"] == JOBS[4][0]

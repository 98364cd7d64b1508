"""A learned rule finds the same nodes in a real browser as it does here."""

from pathlib import Path

import pytest

import extractor
from extractor.pages.page import as_page
from extractor.resources import EXAMPLES
from extractor.rules.apply import Tree, needs_json

JOBS = [("Cook", "Brno"), ("Welder", "Leeds"), ("Nurse", "Dublin"), ("Accountant", "Berlin"), ("Driver", "Prague")]
PIN, CLOCK = '<svg viewBox="0 0 9 9"><path d="M1 2L3 4z"/></svg>', '<svg viewBox="0 0 9 9"><path d="M5 6L7 8z"/></svg>'
FIND = """([record, field]) => {
  const all = (xpath, from) => {
    const found = document.evaluate(xpath, from, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
    return Array.from({length: found.snapshotLength}, (_, number) => found.snapshotItem(number));
  };
  return all(record, document).map(row => all(field, row).map(node => node.textContent));
}"""


def listing(around, row):
    rows = "".join(row.format(number, *job) for number, job in enumerate(JOBS))
    return f"<!DOCTYPE html><title>Jobs</title><h1>Open positions</h1>{around.format(rows)}"


def with_icons():
    facts = [f"{PIN}{place}{CLOCK}Full-time" for _, place in JOBS]
    facts[1], facts[3] = f"{CLOCK}Part-time{PIN}Leeds", f"{CLOCK}Part-time{PIN}Berlin"
    rows = (f"<li><a href=/job/{n}>{JOBS[n][0]}</a><p>{each}</p>" for n, each in enumerate(facts))
    return f"<!DOCTYPE html><title>Jobs</title><h1>Open positions</h1><ul>{''.join(rows)}</ul>"


SITES = {
    "tbody": [listing("<table id=jobs>{}</table>", "<tr><td><font><a href=/job/{0}>{1}</a><td><font>{2}")],
    "unclosed": [listing("<main>{}</main>", "<article><div><h2><a href=/job/{0}>{1}</a></h3><p><b>{2}</article>")],
    "name()='svg'": [with_icons()],
    "example": [path.read_text(encoding="utf-8") for path in sorted(Path(EXAMPLES, "larkfield/jobs").iterdir())[:3]],
}


@pytest.mark.parametrize("site", SITES)
def test_each_path_finds_the_same_texts(tab, site):
    rules = extractor.learn(SITES[site])
    assert site in ("unclosed", "example") or site in rules.dumps()
    (layout,), found = rules.layouts, 0
    tab.route("**/*", lambda route: route.abort())
    tab.set_content(SITES[site][0])
    rows = Tree.of(as_page(SITES[site][0])).root.xpath(layout.record)
    for path in (path for rule in layout.fields.values() for path in (rule, rule.fallback) if path):
        if not needs_json(path.xpath):
            ours = [[getattr(node, "text", node) for node in row.xpath(path.xpath)] for row in rows]
            assert tab.evaluate(FIND, [layout.record, path.xpath]) == ours, path.xpath
            found += any(ours)
    assert found >= 3

"""Rule files of version 1 were written for a tree without the elements that a browser implies."""

import pytest

from extractor.pages.page import as_page
from extractor.rules.apply import Tree
from extractor.rules.learn.corrections import is_persons
from extractor.rules.rules import Rules
from extractor.rules.schema import FieldRule, Layout, frame_checksum

ROWS = "<tr><td><a href=/1>Cook</a><td>Brno<tr><td><a href=/2>Welder</a><td>Leeds"
RECORD, PLACE = "//table[@id='jobs']/tr[td/a]", "td[2] | .//table/tr/td"


def version_1(record, title, place=PLACE, checksums=("x0", "x0", "x0")):
    health = "{{fill: 1.0, confidence: 0.9, length: 5, variety: 1.0, checksum: {}}}".format
    return f"""version: 1
domain: jobs
layouts:
- kind: listing
  record: {record}
  tidy: true
  fields:
    title: {{xpath: "{title}"}}
    location: {{xpath: "{place}"}}
  healthy:
    title: {health(checksums[0])}
    location: {health(checksums[1])}
  shortcut: x12345
  checksum: {checksums[2]}
"""


@pytest.mark.parametrize(
    ("markup", "record", "title"),
    [
        (f"<table id=jobs>{ROWS}", RECORD, ".//a"),
        (f"<table id=jobs><thead><tr><td><a>Title</a></thead>{ROWS}", RECORD, "td/a"),
        (f"<table><tbody>{ROWS}", "//table/tbody/tr", "td/a"),
        (f"<table>{ROWS}", "//table//tr", "td/a"),
        (f"<table><form name=f>{ROWS}</form>", "//table/form[@name='f']/tr", "td/a"),
        (f"<h1>Jobs</h1><table>{ROWS}", "//h1/following-sibling::*[1]/tr", "td[1]"),
        (f"<table>{ROWS}", "//table[tr/td]/child::tr", "td[1]"),
        ("<table><tr><td>Cook</table><table><tr><td>Welder</table>", "//table[@x='table/tr' or tr]", "./tr[1]/td"),
        ("<table><td>Cook</table><table><td>Welder</table>", "//table", "td"),
        ("<p><svg viewBox=1></svg>Cook<p><svg viewBox=1></svg>Welder", "//p[svg[@viewbox]]", "."),
        ("<x:job>Cook</x:job><x:job>Welder</x:job>", "//x_job", "."),
    ],
)
def test_no_record_is_lost(markup, record, title):
    rules = Rules.loads(version_1(record, title))
    for each in (rules, Rules.loads(rules.dumps())):
        assert [row["title"] for row in rows_of(each, markup)] == ["Cook", "Welder"]
    assert "version: 2\n" in rules.dumps() and "tidy" not in rules.dumps()


def rows_of(rules, markup):
    tree = Tree.of(as_page(markup))
    return rules.readers[0].rows(rules.readers[0].contexts(tree), tree)


def test_what_was_learned_is_still_told_from_what_was_edited():
    learned = FieldRule("table/tr/td").checksum, FieldRule(PLACE).checksum
    frame = frame_checksum(Layout(kind="listing", record=RECORD, fields={}))
    (layout,) = Rules.loads(version_1(RECORD, "table/tr/td[1]", checksums=(*learned, frame))).layouts
    assert layout.fields["location"].xpath == "td[2] | .//table/tbody/tr/td"
    assert (is_persons(layout, "title"), is_persons(layout, "location")) == (True, False)
    assert layout.checksum == frame_checksum(layout) != frame
    (edited,) = Rules.loads(version_1(f"{RECORD}[1]", "td", checksums=(*learned, frame))).layouts
    assert edited.checksum != frame_checksum(edited)


def test_version_2_is_left_as_it_is():
    text = Rules.loads(version_1("//table", "td")).dumps().replace("//table\n", "//table/tr\n")
    assert Rules.loads(text).layouts[0].record == "//table/tr"

import pytest
from lxml import html

from extractor import extract, learn
from extractor.matching.path_table import Instance, Mention
from extractor.output.highlight import explain_html
from extractor.pages.dom import parse
from extractor.pages.page import Page, as_page
from extractor.pages.text import line_text
from extractor.records.result import Verdict
from extractor.resources import EXAMPLES
from extractor.rules.explain import Explanation, explain, reasons_for
from tests.output.samples import hostile_page, jobs

LISTING = EXAMPLES / "larkfield" / "index.html"


def marked(markup, *mentions):
    """The text that each (field, text, XPath of its element, step) gets highlighted."""
    page = as_page(markup)
    tree = parse(page)
    found = [Mention(field, text, 0.9, tree.xpath(path)[0], step) for field, text, path, step in mentions]
    result = Explanation(page, tree, Verdict.FOUND, "detail", [Instance(jobs().main, found)], records=[{}])
    marks = html.fromstring(explain_html([result], jobs())).xpath("//*[@data-m]")
    return [
        "|".join(mark.text_content() for mark in marks if str(number) in mark.get("data-m").split())
        for number in range(len(found))
    ]


def test_only_the_matched_words_are_marked_even_across_elements_and_overlaps():
    assert marked(
        "<p>Senior <b>Co</b>ok ·\n Leeds (Remote) <a href='/7'>More</a></p><meta name=pay content='£9'>",
        ("title", "Senior Cook", "//p", ""),
        ("location", "Leeds (Remote)", "//p", ""),
        ("workplace", "Remote", "//p", ""),
        ("url", "/7", "//a", "@href"),
        ("salary", "£9", "//meta", "@content"),
    ) == ["Senior |Co|ok", "Leeds (|Remote|)", "Remote", "More", "£9"]


def test_plain_text_is_marked_by_offsets():
    page = Page(b"Cook? Cook!", media="text")
    tree = parse(page)
    instance = Instance(jobs().main, [Mention("title", "Cook", 0.9, tree.find(".//pre"), start=6, end=10)])
    shown = html.fromstring(
        explain_html([Explanation(page, tree, Verdict.FOUND, "detail", [instance], records=[{}])], jobs())
    )
    assert [(mark.text, mark.tail) for mark in shown.iter("mark")] == [("Cook", "!")]


def test_the_copy_keeps_the_text_and_outlines_each_row():
    [found] = explain([LISTING])
    shown = html.fromstring(explain_html([found], jobs()))
    assert shown.find_class("t-body")[0].text_content().split() == line_text(found.tree.find("body")).split()
    assert len(shown.find_class("root")) == len(found.instances) == 8
    first = found.instances[0].mentions[0]
    assert first.xpath in (row := shown.find_class("mention")[0].text_content()) and reasons_for(first)[0][0] in row


def test_a_highlight_leads_to_its_evidence(tab, tmp_path):
    (tmp_path / "explain.html").write_bytes(explain_html(explain([LISTING]), jobs()))
    tab.goto((tmp_path / "explain.html").as_uri())
    tab.locator("mark", has_text="Northgate Logistics").click()
    assert tab.locator(".mention[data-chosen]").get_attribute("data-field") == "company"
    assert tab.locator(".mention[data-chosen] code").is_visible()


@pytest.mark.parametrize("policy", ["enforced", "bypassed"])
def test_a_hostile_page_is_harmless(browser, tmp_path, listener, policy):
    (tmp_path / "explain.html").write_bytes(explain_html(explain([hostile_page(listener.url)]), jobs()))
    with browser.new_context(bypass_csp=policy == "bypassed") as context:
        tab = context.new_page()
        tab.goto((tmp_path / "explain.html").as_uri())
        for text in ("Script link", "Web link", "Styled", "Send"):
            tab.locator(".copy").get_by_text(text).click()
        assert "Head Cook <img src=" in tab.locator(".copy").inner_text()
        assert (tab.evaluate("window.ran"), listener.connections, tab.url[:5]) == (None, 0, "file:")


def test_the_hostile_page_is_hostile(tab, tmp_path, listener):
    (tmp_path / "raw.html").write_text(hostile_page(listener.url).replace("refresh", "x"), encoding="utf-8")
    tab.goto((tmp_path / "raw.html").as_uri())
    assert tab.evaluate("window.ran") == 1 and listener.connections > 0


def test_explain_gives_the_records_of_extract_with_their_derived_fields():
    pages = [LISTING, *sorted(LISTING.parent.glob("jobs/*"))[:3]]
    for rules in (None, learn(pages)):
        explained = explain(pages, rules)
        assert [each.records for each in explained] == [(rules.extract if rules else extract)(page) for page in pages]
        entries = {each.field.name: each for each in explained[1].entries(0)}
        assert {name: each.value for name, each in entries.items()}.items() <= explained[1].records[0].items()
        assert entries.keys() == {name for name in explained[1].records[0] if not name.startswith("_")}


def test_a_declared_date_is_not_explained_by_the_evidence_for_the_shown_one():
    page = (
        (LISTING.parent / "jobs/4171-head-chef.html").read_text(encoding="utf-8").replace("17 March 2026", "2 days ago")
    )
    data = '<script type="application/ld+json">{"@type": "JobPosting", "datePosted": "2026-03-17"}</script></head>'
    [entry] = [
        each for each in explain([page.replace("</head>", data)])[0].entries(0) if each.field.name == "date_posted"
    ]
    assert entry.value == "2026-03-17" and not any("counted back" in name for name, _ in reasons_for(entry.mention))

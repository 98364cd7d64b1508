"""The shortcut never changes a result. Set EXTRACTOR_CORPUS to a folder with jobs/ to try it on real pages too."""

import os
import random
from dataclasses import replace
from pathlib import Path

import pytest

from extractor.errors import LearningError, PageError
from extractor.matching.records import RecordMaker
from extractor.pages.page import as_page
from extractor.rules import rules as rules_module
from extractor.rules.learning import learn
from extractor.rules.rules import Rules, tree_of
from extractor.rules.scanning import Unsuited
from extractor.rules.shortcut import Shortcut
from tests.bulk.sites import DETAILS, SITE
from tests.shortcut.changes import changed

CORPUS = sorted(Path(os.environ["EXTRACTOR_CORPUS"]).glob("jobs/*")) if "EXTRACTOR_CORPUS" in os.environ else []


def records(reader, tree, page, names):
    maker = RecordMaker(page, tree.root, reader.record_class)
    return [maker.make(row) for row in reader.rows(reader.contexts(tree), tree, names)]


def compare(rules, originals, changes):
    """How many pages the shortcut read, having found that it read each as the tree's reader does."""
    chance, taken = random.Random(0), 0
    for reader in rules.readers:
        try:
            names = reader.fields.keys() - Shortcut(reader.layout, rules.domain, reader.fields).out_of_reach
        except Unsuited:
            continue
        shortcut = Shortcut(reader.layout, rules.domain, names)
        for original in originals:
            tree = tree_of(original, tidy=False)
            near = [text for row in reader.rows(reader.contexts(tree), tree) for text in row.values()]
            contents = [changed(original.content, chance, near) for _ in range(changes if near else 0)]
            for page in [original, *(replace(original, content=content) for content in contents)]:
                try:
                    quick = records(shortcut, shortcut.scan(page), page, names)
                except Unsuited:
                    continue
                assert quick == records(reader, tree_of(page, tidy=False), page, names), page.source
                taken += 1
    return taken


@pytest.fixture(scope="module")
def rules():
    return learn([SITE / "index.html", *DETAILS[-3:]])


def test_the_example_site_and_changes_to_it(rules):
    assert compare(rules, [as_page(path) for path in [SITE / "page-2.html", *DETAILS[:4]]], changes=200) > 800


@pytest.mark.parametrize("case", CORPUS, ids=lambda case: case.name)
def test_the_corpus_and_changes_to_it(case):
    pages = [as_page(path) for path in sorted(case.glob("*.html"))]
    try:
        rules = learn(pages[:3])
    except LearningError:
        pytest.skip("holds no records")
    if not compare(rules, pages, changes=int(os.environ.get("EXTRACTOR_CHANGES", 20)) // len(pages)):
        pytest.skip("takes the whole page")


ROW = """<li class="row x" data-id="{0}"><h2><a href="/{0}">Cook {0}</a> <i>New</i></h2>
<dl><dt>Pay</dt><dd>{0}</dd><dt>Pay day</dt><dd><b>Friday</b> noon</dd></dl>
<p><i class="icon"><img src="pin.png"></i><span>Brno</span> Ref: A{0}<!-- x -->B<u title="Ref">code</u></p></li>"""
ROWS = ROW.format(1) + ROW.format(2)
DECLARED = """<script type="application/LD+JSON">[{"@type": "WebSite", "name": "Jobs"}, {"@type": "JobPosting",
"description": "<p>Cook<\\/p>", "jobLocation": [{"@type": "Place", "name": "Brno", "zip": 60200}]}]</script>"""
LISTING = f"<html lang=en><head><title>Jobs</title>{DECLARED}</head><body><ul id=all>{ROWS}</ul></body></html>"


@pytest.mark.parametrize(
    ("xpath", "wording"),
    [
        ("@data-id", "1"),
        ("h2/a/@href", "/1"),
        (".//h2", "Cook 1 New"),
        ("./*[2]/dd[2]", "Friday noon"),
        ("./dl/dd[last()]/text()", "noon"),
        (".//dt[normalize-space()='Pay']/following-sibling::*[1]", "1"),
        (".//dt[normalize-space()='Pay day']/following-sibling::*[1]/b", "Friday"),
        (".//i[.//img[contains(@src, 'pin')]]/following-sibling::*[1]", "Brno"),
        (".//span/following-sibling::text()[normalize-space()][1]", "Ref: A1B"),
        (".//p[contains(., 'Ref:')]/text()", "Ref: A1B"),
        (".//text()[contains(., 'Ref:')]/following-sibling::*[1]", "code"),
        (".//b[normalize-space()='Friday']/following-sibling::text()[1]", "noon"),
        ("concat(h2/a, '!')", "Cook 1!"),
        (".//b | .//span", None),
        ("/html/head/title", "Jobs"),
        ("/html/head/json[@from='ld+json']//json[@type='Place']/json[@key='name']", "Brno"),
        ("/html/head/json[@from='ld+json'][@type='JobPosting']/json[@key='jobLocation']", "Brno 60200"),
        (".//dt[1]/following-sibling::*", "1"),
        (".//*/*[position() > 3]", "Friday noon"),
        ("../@id", None),
        ("following-sibling::*[1]/h2", None),
        (".//a[ancestor::ul]", None),
        (".//a[//title]", None),
    ],
)
def test_each_kind_of_path_is_read_alike_or_left_to_the_tree(xpath, wording):
    rules = Rules.loads(
        "version: 1\ndomain: jobs\nlayouts:\n- kind: listing\n  record: //ul[@id='all']/li[h2/a]\n"
        f'  fields:\n    title: {{xpath: h2/a}}\n    extra: {{xpath: "{xpath}"}}'
    )
    shortcut, page = Shortcut(rules.layouts[0], rules.domain, {"title", "extra"}), as_page(LISTING)
    assert shortcut.out_of_reach == (set() if wording else {"extra"})
    if wording:
        assert records(shortcut, shortcut.scan(page), page, None)[0]["extra"] == wording
        assert compare(rules, [page], changes=150) > 100


def test_it_is_taken_only_while_the_proven_paths_are_unchanged(rules, monkeypatch):
    parsed = []
    monkeypatch.setattr(rules_module, "tree_of", lambda page, tidy: parsed.append(page) or tree_of(page, tidy))
    text = rules.dumps()
    quick = Rules.loads(text).extract(DETAILS[0])
    assert (quick[0]["title"], parsed) == ("Sales Manager", [])
    assert Rules.loads(text.replace("xpath: .//", "xpath: ././/")).extract(DETAILS[0]) == quick
    assert len(parsed) == 1


@pytest.mark.parametrize("nested", ["<article><h1>x", '<div class="prose">', "<b>"])
@pytest.mark.parametrize("depth", [1_500, 200_000])
def test_deep_nesting_is_refused_before_its_matches_are_copied(rules, nested, depth):
    page = DETAILS[0].read_text("utf-8").replace('<div class="prose">', '<div class="prose">' + nested * depth)
    with pytest.raises(PageError, match="nested more than 512"):
        rules.extract(page)

"""The shortcut never changes a result. Set EXTRACTOR_CORPUS to a folder with jobs/ to try it on real pages too."""

import os
import random
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from msgspec import structs

from extractor.errors import LearningError, PageError
from extractor.pages.page import as_page
from extractor.pages.searching import Words
from extractor.records.typed import RecordMaker
from extractor.rules import rules as rules_module
from extractor.rules import scanning
from extractor.rules.learn.learner import learn
from extractor.rules.rules import Rules, tree_of
from extractor.rules.scanning import Unsuited
from extractor.rules.schema import checksum
from extractor.rules.selectors import telltales
from extractor.rules.shortcut import Shortcut, proof, shortcut_for
from tests.bulk.sites import DETAILS, SITE
from tests.shortcut.changes import changed, cut_near

CORPUS = sorted(Path(os.environ["EXTRACTOR_CORPUS"]).glob("jobs/*")) if "EXTRACTOR_CORPUS" in os.environ else []


@pytest.fixture(autouse=True)
def openings_of_any_length(monkeypatch):
    monkeypatch.setattr(scanning, "_FIRST_REACH", 1.0)


def records(reader, tree, page, names):
    maker = RecordMaker(page, tree.about, reader.record_class)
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
                read = []
                for reach in (len(page.content) * 2, *(cut_near(page.content, chance, near) for _ in range(3))):
                    shortcut.scans.reach = reach
                    with suppress(Unsuited):
                        read.append(records(shortcut, shortcut.scan(page), page, names))
                if read:
                    assert read == [records(reader, tree_of(page, tidy=False), page, names)] * len(read), page.source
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


def rules_for(kind, record, xpath, settings=""):
    return Rules.loads(
        f'version: 1\ndomain: jobs\nlayouts:\n- kind: {kind}\n  record: "{record}"\n'
        f'  fields:\n    title: {{xpath: .//h2/a}}\n    extra: {{xpath: "{xpath}", {settings}}}'
    )


@pytest.mark.parametrize(
    ("kind", "record"), [("listing", "//ul[@id='all']/li[h2/a]"), ("detail", "//li[contains(@class, 'row')]")]
)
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
        (".//dl/*[not(self::dt)]", "1"),
        (".//dl/dt[1]/following-sibling::*[not(self::dd or preceding-sibling::form)]", "Pay day"),
        ("*[following-sibling::p[.//u]]", "Cook 1 New"),
        ("descendant::node()[string-length(.) = 3][not(ancestor-or-self::a or ancestor-or-self::nav[@id])]", "New"),
        (".//p[.//u]//span", "Brno"),
        ("../@id", None),
        ("self::li[preceding-sibling::li]", None),
        ("./self::*[h2]/following-sibling::li", None),
        ("concat(h2/a, following-sibling::li)", None),
        (".//b[not(ancestor-or-self::li[2])]", None),
        (".//b[not(ancestor-or-self::a) or ancestor-or-self::ul]", None),
        (".//b[not(ancestor-or-self::a)]/following::b[not(ancestor-or-self::a)]", None),
        ("following-sibling::*[1]/h2", None),
        (".//a[ancestor::ul]", None),
        (".//a[//title]", None),
    ],
)
def test_each_kind_of_path_is_read_alike_or_left_to_the_tree(kind, record, xpath, wording):
    rules = rules_for(kind, record, xpath)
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


@pytest.mark.parametrize("record", ["/html/body", "//ul[@id='all']"])
@pytest.mark.parametrize("settings", ["", "join: true"])
@pytest.mark.parametrize(
    "xpath",
    [
        ".//dd",
        ".//a/@href",
        "//li[2]/h2",
        ".//p/text()",
        ".//*[.//u]//b",
        ".//*[contains(., 'Ref')]",
        ".//dt[normalize-space()='Pay']/following-sibling::*[1]",
        ".//dt[normalize-space()='Pay']/following-sibling::dd",
        ".//text()[contains(., 'Ref:')]/following-sibling::*[1]",
    ],
)
def test_a_page_reads_the_same_wherever_its_opening_ends(record, xpath, settings):
    rules, page = rules_for("detail", record, xpath, settings), as_page(LISTING)
    shortcut = Shortcut(rules.layouts[0], rules.domain, {"title", "extra"})
    expected = records(rules.readers[0], tree_of(page, tidy=False), page, None)
    assert "extra" in expected[0]
    for reach in range(0, len(LISTING), 3):
        shortcut.scans.reach = reach
        with suppress(Unsuited):
            assert records(shortcut, shortcut.scan(page), page, None) == expected


def test_a_long_page_is_soon_read_no_farther_than_its_fields():
    rules = rules_for("detail", "//ul[@id='all']", ".//dd")
    shortcut, page = Shortcut(rules.layouts[0], rules.domain, {"title", "extra"}), as_page(LISTING)
    page = replace(page, content=page.content.replace(b"</ul>", b"<li>More</li>" * 5000 + b"</ul>"))
    for _ in range(200):
        assert records(shortcut, shortcut.scan(page), page, None)[0]["extra"] == "1"
    assert LISTING.index("<dd>") * 0.9 < shortcut.scans.reach < len(LISTING)


def test_a_record_inside_an_ancestor_that_a_path_shuns_is_left_to_the_tree():
    rules = rules_for("detail", "//li[@data-id]", ".//b[not(ancestor-or-self::ul[@id='all'])]")
    shortcut, page = Shortcut(rules.layouts[0], rules.domain, {"title", "extra"}), as_page(LISTING)
    with pytest.raises(Unsuited):
        records(shortcut, shortcut.scan(page), page, None)


def test_an_earlier_mark_holds_for_the_fields_that_it_proved():
    rules = rules_for("detail", "//li[@data-id]", "dl/dt[1]/following-sibling::*[not(self::dd)]")
    paths = "//li[@data-id] .//h2/a dl/dt[1]/following-sibling::*[not(self::dd)]"
    earlier = structs.replace(rules.layouts[0], shortcut=checksum(paths.encode()))
    assert shortcut_for(earlier, rules.domain, {"title"})
    assert not shortcut_for(earlier, rules.domain, {"title", "extra"})
    page = as_page(LISTING)
    proven = structs.replace(earlier, shortcut=proof(rules.readers[0], rules.domain, [(page, tree_of(page, False))]))
    assert shortcut_for(proven, rules.domain, {"title"})
    assert shortcut_for(proven, rules.domain, {"title", "extra"})


@pytest.mark.skipif(sys.platform != "linux", reason="limits the memory of a process")
@pytest.mark.parametrize(
    "nested",
    ["<b>" * 60_000, "<article><h1>x" * 20_000, ('<article class="prose">' * 90 + "</body>") * 300],
    ids=["elements", "records", "between ends of the body"],
)
def test_deep_nesting_far_into_a_page_is_refused_in_little_memory(rules, nested, tmp_path):
    for number, path in enumerate([DETAILS[0], SITE / "page-2.html"]):
        opening, end, rest = path.read_text("utf-8").rpartition("</p>")
        (tmp_path / f"{number}.html").write_text(f"{opening}{end}<!--{'x' * 30_000}-->{nested}{rest}", "utf-8")
    rules.save(tmp_path / "rules.yaml")
    limited = "import resource as r; r.setrlimit(r.RLIMIT_DATA, (1 << 29, 1 << 29)); import extractor.__main__"
    words = [sys.executable, "-c", limited, "extract", tmp_path, "--rules", tmp_path / "rules.yaml"]
    said = subprocess.run(words, capture_output=True, text=True, env=os.environ | {"OMP_NUM_THREADS": "1"}).stderr
    assert "nested more than 512" in said
    assert "crashed" not in said


@pytest.mark.parametrize(
    "script",
    [
        '<script type="application/ld&#x2B;json">{"name": "Late"}</script>',
        '<SCRIPT TYPE="application/LD+JSON">{"name": "Late"}</SCRIPT>',
        '<script type="application/ld+json">{"a": "<!--<script></script>-->", "name": "Late"}</script>',
        '<script type="application/ld+json">{"name": "Late"}</script><!-- ld+json </script> -->',
    ],
)
def test_declared_data_is_found_to_its_last_script(script):
    rules = rules_for("detail", "//li[@data-id]", "/html/head/json[@from='ld+json'][3]/json[@key='name']")
    shortcut, page = Shortcut(rules.layouts[0], rules.domain, {"title", "extra"}), as_page(LISTING + script)
    assert records(shortcut, shortcut.scan(page), page, None)[0]["extra"] == "Late"


def test_what_a_page_says_about_itself_is_found_alike(rules):
    head = """<meta property="og:locale" content="cs_CZ"><base target=_top><base href="/a/?b=1&amp;c=2">
    <meta property="og:url" content=" https://one.example/ "><link rel="canonical" href="https://two.example/">"""
    shortcut, chance = Shortcut(rules.layouts[0], rules.domain, ()), random.Random(0)
    original = as_page(LISTING.replace("<title>", head + "<title>"))
    assert [len(part) for part in shortcut.scan(original).about()] == [2, 1, 2]
    for _ in range(500):
        page = replace(original, content=changed(original.content, chance, ["og:", "base", "canonical"]))
        assert shortcut.scan(page).about() == tree_of(page, tidy=False).about(), page.content


@pytest.mark.parametrize(("kind", "record"), [("detail", "/html/body"), ("detail", "//main"), ("listing", "//main")])
def test_the_last_child_of_an_element_that_is_never_closed(kind, record):
    rules = rules_for(kind, record, ".//div/*[last()]")
    shortcut = Shortcut(rules.layouts[0], rules.domain, {"title", "extra"})
    page = as_page("<body><main><h2><a>Cook</a></h2><div><p>First</p><p>Last</p></body></html>")
    assert records(shortcut, shortcut.scan(page), page, None)[0]["extra"] == "Last"


@pytest.mark.parametrize(
    ("record", "row"),
    [
        ("//div[@class='card']", '<div class="c&#97;rd">'),
        ("//article", "<aRtIcLe>"),
        ("//ul[@id='all']/li", "<ul id=all><li>"),
        ("//div[@class='fjord_ridge']", '<div class="&fjlig;ord&lowbar;ridge">'),
        ("//*[@data-id]", "<b data-id>"),
    ],
)
def test_records_inside_one_another_are_counted_however_they_are_written(record, row):
    assert all(sum(words.count(row.encode() * 9) for words in each) >= 9 for each in telltales(record))


def test_words_are_found_once_across_the_slices_of_a_long_page():
    content = b"x<body" * 30_000
    assert list(Words("<body").starts(content)) == list(range(1, len(content), 6))

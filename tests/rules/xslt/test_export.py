import json
import random
import shutil
import subprocess
import sys

import pytest
from lxml import etree
from msgspec.structs import replace

import extractor
from extractor.cli import main
from extractor.errors import RulesError
from extractor.pages.embedded import attach_declared, attach_state
from extractor.pages.page import as_page
from extractor.pages.tidy import clean, to_xhtml
from extractor.resources import EXAMPLES, XSLT
from extractor.rules.apply import Tree
from extractor.rules.rules import Rules
from extractor.rules.schema import FieldRule, Layout, RuleFile
from extractor.rules.xpath import with_prefix
from extractor.rules.xslt.export import to_xslt
from tests.matching.pages import BODIES, DETAILS, LISTINGS, html
from tests.rules.board import listing

PAGES = {kind: page for kind, (page, _) in DETAILS.items()} | {
    kind: html("Jobs", f"<h2>Vacancies</h2>{body}") for kind, body in (LISTINGS | BODIES).items()
}
SAXON = """
import sys, saxonche
compiler = saxonche.PySaxonProcessor(license=False).new_xslt30_processor()
print(compiler.compile_stylesheet(stylesheet_file=sys.argv[1]).transform_to_string(source_file=sys.argv[2]))
"""


def wordings(document):
    return [{field.tag: field.text for field in record} for record in document]


def assert_same_wordings(rules, markup):
    page = as_page(markup)
    tree = clean(page)
    attach_declared(tree)
    attach_state(tree)
    result = etree.XSLT(etree.fromstring(to_xslt(rules)))(etree.fromstring(to_xhtml(tree)))
    reader, plain = rules.readers[0], Tree.of(page)
    assert wordings(result.getroot()) == reader.rows(reader.contexts(plain), plain) != []


def hand_written(**fields):
    layout = Layout(kind="listing", record="//li", fields={"title": FieldRule("@id"), **fields})
    return Rules(RuleFile(version=2, domain="jobs", layouts=(layout,)), extractor.learn([listing()]).domain)


@pytest.mark.parametrize("kind", PAGES)
def test_the_stylesheet_finds_what_the_rules_find(kind):
    assert_same_wordings(extractor.learn([PAGES[kind]]), PAGES[kind])


def test_rows_that_differ_in_a_stated_value_are_different_records():
    rules = hand_written(url=FieldRule("a/@href"), salary=FieldRule("b"), date_posted=FieldRule("i"))
    values = [("£9", "2026-03-01"), ("", "2026-03-01"), ("£12", "2026-03-01"), ("£9", "2026-03-02")] * 2
    rows = "".join(f'<li id="Cook"><a href="/apply">Apply</a><b>{pay}</b><i>{day}</i></li>' for pay, day in values)
    assert_same_wordings(rules, markup := html("Jobs", f"<ul>{rows}</ul>"))
    found = [(record["salary"]["min"], record["date_posted"]) for record in rules.extract(markup)]
    assert found == [(9, "2026-03-01"), (12, "2026-03-01"), (9, "2026-03-02")]


@pytest.mark.parametrize("seed", range(8))
def test_cuts_and_spacing_agree_on_any_text(seed):
    chance = random.Random(seed)
    pieces = [
        "a",
        "bé",
        "职",
        " ",
        "\n",
        "\xa0",
        " - ",
        "|",
        ":",
        "<b>x</b>",
        "<p>y</p>",
        "<br>",
        "<script>z</script>",
        "'",
        '"',
    ]
    rows = "".join(
        f"<li id=r{n}><div>{''.join(chance.choices(pieces, k=12))}</div><div>{n % 2}</div></li>" for n in range(12)
    )
    marks = [None, " - ", "|", ":", "'"]
    rules = {
        f"f{n}": FieldRule(
            "div",
            chance.choice(marks),
            chance.choice([1, 2, -1, -2]),
            chance.choice(marks),
            chance.choice(marks),
            join=n > 5,
        )
        for n in range(8)
    }
    assert_same_wordings(
        hand_written(description=FieldRule("div", join=True), count=FieldRule("count(div)"), **rules),
        f"<ul>{rows}</ul>",
    )


@pytest.mark.parametrize("rule", [FieldRule("upper-case(.)"), replace(FieldRule("."), find=True)])
def test_what_xslt_1_cannot_express_is_refused_by_name(rule):
    with pytest.raises(RulesError, match=r"^salary: XSLT 1\.0 cannot"):
        to_xslt(hand_written(salary=rule))


def test_only_element_names_get_the_prefix():
    path = "div[@a='p' and (b or not(self::or))]/attribute::c | */text()[. * 2 div 3] | div/div"
    assert (
        with_prefix(path, "h")
        == "h:div[@a='p' and (h:b or not(self::h:or))]/attribute::c | */text()[. * 2 div 3] | h:div/h:div"
    )


@pytest.mark.parametrize("processor", [["xsltproc"], [sys.executable, "-c", SAXON]], ids=["xsltproc", "saxon"])
def test_real_processors_run_it_on_what_clean_prints(processor, tmp_path, capsys):
    if not shutil.which(processor[0]):
        pytest.skip("xsltproc is not installed")
    if len(processor) > 1:
        pytest.importorskip("saxonche")
    site, rules, sheet, cleaned = (
        EXAMPLES / "larkfield",
        *(str(tmp_path / name) for name in ("r.yaml", "r.xsl", "p.xml")),
    )
    assert main(["learn", str(site), "-o", rules]) == main(["export", rules, "-o", sheet]) == 0
    for page in (site / "index.html", min((site / "jobs").iterdir())):
        assert (
            main(["clean", str(page), "-o", cleaned])
            == main(["extract", str(page), "--rules", rules, "--format", "jsonl"])
            == 0
        )
        records = [record | record["_text"] for record in map(json.loads, capsys.readouterr().out.splitlines())]
        document = etree.fromstring(
            subprocess.run([*processor, sheet, cleaned], capture_output=True, check=True).stdout
        )
        etree.RelaxNG(file=str(XSLT / "extraction.rng")).assertValid(document)
        assert len(document) == len(records) > 0
        for found, record in zip(wordings(document), records, strict=True):
            assert {"title", "company", "location"} <= found.keys()
            texts = {name: record.get(name) for name in found}
            assert found == {name: ", ".join(text) if type(text) is list else text for name, text in texts.items()}

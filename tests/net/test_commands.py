import csv
import json

import pytest
from lxml import etree

from extractor.cli import main
from extractor.resources import EXAMPLES
from tests.net.samples import HEAT_PUMPS, RECORDS, texts_on
from tests.store.filling import fill

COMMANDS = ["concepts", "summarize", "cluster", "net"]


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pumps.txt").write_text(HEAT_PUMPS)

    def run(*words, code=0):
        assert main(list(map(str, words))) == code
        return capsys.readouterr()

    return run


def rows(result):
    return [json.loads(line) for line in result.out.splitlines()]


def test_text_html_and_rtf_have_the_same_concepts(run, tmp_path):
    title, *paragraphs = HEAT_PUMPS.strip().split("\n\n")
    (tmp_path / "pumps.html").write_text(f"<nav>Cookie policy</nav><h1>{title}</h1><p>{'<p>'.join(paragraphs)}")
    (tmp_path / "pumps.rtf").write_text("{\\rtf1\\ansi " + "\\par ".join([title, *paragraphs]) + "}")
    assert run("concepts", "pumps.txt").out == run("concepts", "pumps.html").out == run("concepts", "pumps.rtf").out
    assert rows(run("concepts", "pumps.txt", "--top", 1, "--format", "jsonl")) == [
        {"_source": "pumps.txt", "concept": "heat pump", "weight": 100}
    ]


def test_links_tree_and_sentences(run):
    links = {
        (row["concept"], row["linked"]): row["weight"]
        for row in rows(run("concepts", "pumps.txt", "--links", "--format", "jsonl"))
    }
    assert links["wall insulation", "heat pump"] == 100 > links["heat pump", "wall insulation"]
    assert run("concepts", "pumps.txt", "--tree").out.startswith("100  heat pump\n")
    assert "A heat pump moves warmth" in run("concepts", "pumps.txt", "--sentences", 2, "--top", 1).out


def test_a_summary_is_no_formula_in_a_spreadsheet_and_no_code_in_a_terminal(run, tmp_path):
    (tmp_path / "bad.txt").write_text("=SUM(A1) is what the old mill \x9b2J ledger says.")
    assert list(csv.reader(run("summarize", "bad.txt", "--format", "csv").out.splitlines()))[1][1].startswith("'=SUM")
    assert "\x9b" not in run("summarize", "bad.txt").out


def test_cluster(run, tmp_path):
    for number, text in enumerate(texts_on("sea", 5) + texts_on("sky", 4)):
        (tmp_path / f"t{number}.txt").write_text(text)
    found = rows(run("cluster", *sorted(tmp_path.glob("t?.txt")), "--format", "jsonl"))
    assert [row["number"] for row in sorted(found, key=lambda row: row["_source"])] == [1] * 5 + [2] * 4


def test_each_command_takes_a_store(run, tmp_path):
    fill(tmp_path / "s.db", "https://jobs.example/", [{k: v for k, v in r.items() if k != "_id"} for r in RECORDS])
    assert "data pipelines" in run("concepts", "--store", "s.db").out
    assert "We write a physics engine." in run("summarize", "--store", "s.db").out
    assert len(rows(run("cluster", "--store", "s.db", "--format", "jsonl"))) == 3
    assert len(etree.fromstring(run("net", "--store", "s.db").out.encode()).xpath("node[@group='record']")) == 3


def test_the_net_of_a_page_holds_its_record(run):
    (source,) = EXAMPLES.glob("larkfield/jobs/*python*")
    net = etree.fromstring(run("net", source).out.encode())
    assert net.xpath("node[@id = ../edge[@relation='offeredBy']/@to]/@label") == ["Tidewater Analytics Ltd"]
    assert 'attribute: "Location"' in run("net", source, "--frames").out


@pytest.mark.parametrize("command", COMMANDS)
def test_a_bad_input_is_named_and_costs_nothing_else(run, tmp_path, command):
    (tmp_path / "empty.html").write_text("")
    result = run(command, "empty.html", "pumps.txt", "-o", "out", code=1)
    assert "empty.html" in result.err
    assert "heat pump" in (kept := (tmp_path / "out").read_text()).lower()
    run(command, "missing.html", "-o", "out", code=1)
    assert (tmp_path / "out").read_text() == kept
    assert "either PAGES or --store" in run(command, code=2).err


@pytest.mark.parametrize("command", COMMANDS)
def test_a_page_without_words(run, tmp_path, command):
    (tmp_path / "blank.html").write_text("<html><body><img src=a.png></body></html>")
    assert "Traceback" not in run(command, "blank.html").err


def test_a_large_store_keeps_all_its_records_and_says_whose_texts_it_has(run, tmp_path):
    fill(tmp_path / "s.db", "https://jobs.example/", RECORDS)
    done = run("net", "--store", "s.db", "--texts", "2")
    net = etree.fromstring(done.out.encode())
    assert (len(net.xpath("node[@group='record']")), net.xpath("text/@title")) == (3, ["Data Engineer", "Analyst"])
    assert "the newest 2 of 3 records" in net.get("note") and net.get("note") in done.err

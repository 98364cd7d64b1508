import json
from pathlib import Path

import pytest

from extractor.cli import main

ROOT = Path(__file__).parents[2]
POSTINGS = [json.loads(line) for line in (Path(__file__).parent / "larkfield.jsonl").read_text("utf-8").splitlines()]
SHOWN_ON_LISTINGS = ["title", "company", "location", "salary", "employment_type", "date_posted"]
SHOWN_ON_DETAILS = [*SHOWN_ON_LISTINGS, "valid_through", "job_id"]


def stated(jsonl, fields):
    """Dates as typed, and the rest in the page's wording."""
    for record in map(json.loads, jsonl.splitlines()):
        wording = {
            name: text for name, text in record.get("_text", {}).items() if name in ("salary", "employment_type")
        }
        yield {name: (record | wording).get(name) for name in fields}


def expected(fields):
    return [{name: posting[name] for name in fields} for posting in POSTINGS]


def test_the_demo_extracts_every_posting_and_can_run_again(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["demo"]) == main(["demo"]) == 0
    assert "extractor-demo/" in capsys.readouterr().out
    jsonl = Path("extractor-demo/jobs.jsonl").read_text("utf-8")
    assert list(stated(jsonl, SHOWN_ON_DETAILS)) == expected(SHOWN_ON_DETAILS)
    assert "Head Chef" in Path("extractor-demo/jobs.html").read_text("utf-8")


def test_the_demo_overwrites_nobody_elses_files(tmp_path):
    (tmp_path / "rules.yaml").write_text("mine")
    assert main(["demo", "-o", str(tmp_path)]) == 1
    assert (tmp_path / "rules.yaml").read_text() == "mine"


@pytest.mark.parametrize(
    ("pages", "fields"),
    [
        (["index.html", "page-2.html"], SHOWN_ON_LISTINGS),
        ([f"jobs/{posting['page']}" for posting in POSTINGS], SHOWN_ON_DETAILS),
    ],
)
def test_the_kept_rules_read_the_example_site(pages, fields, monkeypatch, capsys):
    monkeypatch.chdir(ROOT / "examples/larkfield")
    assert main(["extract", *pages, "--rules", str(ROOT / "rules/larkfield.yaml"), "--format", "jsonl"]) == 0
    assert list(stated(capsys.readouterr().out, fields)) == expected(fields)

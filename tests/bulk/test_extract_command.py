import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from extractor.cli import main
from tests.bulk.sites import DETAILS, RULES, SITE, many_pages, other_site

CHEF = SITE / "jobs/4171-head-chef.html"
forks = pytest.mark.skipif(sys.platform != "linux", reason="workers are forked only on Linux")


@pytest.fixture
def extract(capsys):
    def run(*words):
        code = main(["extract", *map(str, words), "--format", "jsonl"])
        out, err = capsys.readouterr()
        return code, [json.loads(line) for line in out.splitlines()], [s for s in err.splitlines() if " from " not in s]

    return run


def test_bad_pages_are_named_and_good_ones_written(tmp_path, extract):
    (tmp_path / "1.html").write_bytes(b"")
    (tmp_path / "2.html").write_bytes(b"<div>" * 200_000)
    (tmp_path / "3.html").write_text("<h1>Apple pie</h1><p>" + "Peel the apples and bake them. " * 20)
    shutil.copy(CHEF, tmp_path / "4.html")
    for how in (["--rules", RULES], []):
        code, records, messages = extract(tmp_path, *how)
        assert (code, [record["title"] for record in records]) == (1, ["Head Chef"])
        assert [message.removeprefix(f"{tmp_path}/") for message in messages[:3]] == [
            "1.html: is empty",
            "2.html: is nested more than 512 elements deep",
            "3.html: holds no JobPosting",
        ]
    assert extract(tmp_path / "3.html", "--rules", RULES)[:2] == (0, [])


def test_drift_outranks_an_unreadable_page(tmp_path, extract):
    assert extract(tmp_path / "gone.html", other_site(tmp_path)[0], "--rules", RULES)[:2] == (3, [])


def patched_run(patch, *words):
    """The command in a process of its own, whose forked workers inherit the patch."""
    script = f"import sys\n{patch}\nfrom extractor.cli import main\nsys.exit(main())"
    command = [sys.executable, "-c", script, "extract", *map(str, words), "--format", "jsonl", "--quiet"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()], done.stderr.splitlines()


@forks
def test_a_crash_in_a_library_costs_one_page():
    crash = "import ctypes; from extractor.rules.rules import Rules; find = Rules.find\n"
    crash += "Rules.find = lambda self, page, *_: ctypes.string_at(0) if 'chef' in page.source else find(self, page)"
    code, records, messages = patched_run(crash, SITE / "jobs", "--rules", RULES)
    assert (code, len(records)) == (1, 15)
    assert any(message.startswith(f"{CHEF}: crashed the process that read it") for message in messages)


def test_n_best_readings_are_ranked(extract):
    assert [record["_rank"] for record in extract(CHEF, "--n-best", 2)[1]] == [1, 2]
    assert extract(CHEF, "--n-best", 2, "--rules", RULES)[0] == 2


def test_order_does_not_depend_on_the_workers(tmp_path, extract):
    paths = many_pages(tmp_path, 300)
    one, three = (extract(tmp_path, "--rules", RULES, "--jobs", jobs)[1] for jobs in (1, 3))
    assert one == three
    assert [record["_source"] for record in one] == list(map(str, paths))


def test_fields_address_and_date(tmp_path, extract):
    (page := tmp_path / "a.html").write_text(
        (SITE / "index.html").read_text("utf-8").replace("18 March 2026", "3 days ago"), "utf-8"
    )
    options = "--fields", "url, date_posted", "--base-url", "https://mirror.example/a/", "--fetched-at", "2026-03-21"
    first = extract(page, "--rules", RULES, *options)[1][0]
    assert {name: value for name, value in first.items() if name[0] != "_"} == {
        "url": "https://mirror.example/a/jobs/4187-senior-python-developer.html",
        "date_posted": "2026-03-18",
    }
    assert extract(page, "--fields", "colour")[0] == 2


def test_a_folder_of_rules_serves_each_site(tmp_path, extract):
    others = other_site(tmp_path)
    (tmp_path / "rules").mkdir()
    shutil.copy(RULES, tmp_path / "rules")
    assert main(["learn", *map(str, others[:3]), "-o", str(tmp_path / "rules/other.YML")]) == 0
    (nameless := tmp_path / "nameless.html").write_bytes(CHEF.read_bytes().replace(b'rel="canonical"', b""))
    (stranger := tmp_path / "stranger.html").write_bytes(CHEF.read_bytes().replace(b"larkfield.example", b"x.example"))
    code, records, messages = extract(DETAILS[0], others[3], nameless, stranger, "--rules", tmp_path / "rules")
    assert [record["title"] for record in records] == ["Sales Manager", "Welder", "Head Chef"]
    assert (code, messages[-1]) == (1, f"{stranger}: no rule file is for x.example")


def test_output_takes_its_format_from_its_name_and_survives_a_mistyped_input(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["extract", str(CHEF), "--rules", str(RULES), "-o", "new/jobs.JSONL"]) == 0
    assert main(["extract", "mistyped.html", "--rules", str(RULES), "-o", "new/jobs.JSONL"]) == 1
    assert json.loads(Path("new/jobs.JSONL").read_bytes())["title"] == "Head Chef"

import gzip
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from extractor.cli import main
from extractor.cli.parser import COMMANDS, parser_for
from extractor.errors import UsageError
from extractor.rules.rules import Rules
from tests.manual import PAGES, ROOT, text_of


@pytest.mark.parametrize("command", COMMANDS)
def test_help_holds_examples_that_the_command_accepts(command, capsys):
    with pytest.raises(SystemExit) as stop:
        main([command, "--help"])
    assert stop.value.code == 0
    text = capsys.readouterr().out.replace("\\\n", " ")
    examples = re.findall(rf"^\s*(?:\$ |[Ee]xample: )?extractor ({command}(?: .*)?)$", text, re.M)
    assert examples, f"`extractor {command} --help` shows no example"
    for example in examples:
        words = shlex.split(re.split(r" [|<>] ", example)[0], comments=True)
        assert parser_for([command]).parse_args(words).run


@pytest.mark.parametrize("command", COMMANDS)
def test_the_manual_shows_every_command(command):
    manual = "".join(map(text_of, PAGES))
    is_shown = re.search(rf"extractor {command}\b", manual) is not None
    assert is_shown, f"the manual never shows `extractor {command}`"


def test_links_in_the_manual_lead_somewhere():
    broken = [
        f"{page}: {target}"
        for page in PAGES
        for target in re.findall(r"\]\(([\w./-]+)(?:#[\w-]*)?\)", text_of(page))
        if not ((ROOT / page).parent / target).exists()
    ]
    assert broken == []


def test_a_usage_line_leaves_out_the_options_of_a_request(capsys):
    with pytest.raises(SystemExit):
        main(["learn", "--help"])
    usage, _, rest = capsys.readouterr().out.partition("\n\n")
    assert ("--example" in usage, "--proxy" in usage, "--proxy" in rest) == (True, False, True)


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
@pytest.mark.parametrize(
    ("typed", "completed"), [("lea", "learn"), ("learn --afr", "--afresh"), ("extract --rules si", "site.yaml")]
)
def test_bash_completes_commands_options_and_files(typed, completed, tmp_path, capsys):
    assert main(["completion", "bash"]) == 0
    (tmp_path / "site.yaml").touch()
    press_tab = f"COMP_WORDS=(extractor {typed}); COMP_CWORD={len(typed.split())}; _shtab_extractor"
    script = f'{capsys.readouterr().out}\n{press_tab}; echo "${{COMPREPLY[@]}}"'
    done = subprocess.run(["bash"], input=script, cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.split() == [completed]


def test_without_a_command_the_commands_are_listed(capsys):
    with pytest.raises(SystemExit):
        main([])
    assert "learn and extract the bundled example site" in capsys.readouterr().out


@pytest.mark.parametrize(
    "line",
    [
        "search --store jobs.db -o jobs.db",
        "extract page.html -o jobs.db",
        "extract page.html --rules site.yaml -o site.yaml",
        "learn page.html --afresh -o jobs.db",
        "serve page.html -o jobs.db",
        "search --store jobs.db -o link.db",
        "learn page.html --afresh -o page.html",
        "extract . -o page.html",
        "extract - -o page.html",
        "extract page.html --rules . -o site.yaml",
        "export site.yaml -o ./site.yaml",
        "clean page.html -o page.html",
        "net page.html --no-records -o page.html",
    ],
)
def test_output_replaces_neither_a_store_nor_an_input(line, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "jobs.db").write_bytes(gzip.decompress((ROOT / "tests/store/version-1.db.gz").read_bytes()))
    shutil.copy(ROOT / "rules/larkfield.yaml", "site.yaml")
    shutil.copy(ROOT / "examples/larkfield/index.html", "page.html")
    (tmp_path / "link.db").hardlink_to("jobs.db")
    kept = tmp_path / line.split()[-1]
    before = kept.read_bytes()
    with (tmp_path / "page.html").open() as page:
        monkeypatch.setattr("sys.stdin", page)
        assert main(line.split()) == 2
    assert "would destroy" in capsys.readouterr().err
    assert kept.read_bytes() == before


def test_output_replaces_an_earlier_result_among_the_inputs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / "rules/larkfield.yaml", "site.yaml")
    shutil.copy(ROOT / "examples/larkfield/index.html", "page.html")
    (tmp_path / "jobs.csv").write_text("old")
    assert main(["extract", "page.html", "--rules", "site.yaml", "-o", "jobs.csv"]) == 0
    assert main(["extract", ".", "--rules", "site.yaml", "-o", "jobs.csv"]) == 0
    assert "title" in (tmp_path / "jobs.csv").read_text("utf-8")


def test_rules_are_not_saved_over_a_store_or_its_log(tmp_path):
    (tmp_path / "jobs.db").write_bytes(gzip.decompress((ROOT / "tests/store/version-1.db.gz").read_bytes()))
    for name in ("jobs.db", "jobs.db-wal"):
        with pytest.raises(UsageError, match="would destroy"):
            Rules.load(ROOT / "rules/larkfield.yaml").save(tmp_path / name)


def test_a_closed_stdout_is_harmless(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stdout", None)
    assert main(["export", str(ROOT / "rules/larkfield.yaml"), "-o", str(tmp_path / "site.xsl")]) == 0
    sys.stdout.close()
    assert "stylesheet" in (tmp_path / "site.xsl").read_text("utf-8")


def test_serve_does_not_start_without_any_of_its_samples(tmp_path, capsys):
    assert main(["serve", str(tmp_path / "missing.html"), "--port", "0"]) == 1
    assert "missing.html: No such file" in capsys.readouterr().err

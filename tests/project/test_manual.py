"""Follows each page of the manual from top to bottom, in an empty folder that has the examples and a store."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from extractor.cli import main
from extractor.resources import EXAMPLES
from tests.crawl.server import Reply, Server
from tests.manual import PAGES, ROOT, blocks, first_block, text_of

# These install something, wait for a person, take measurements, or need a secret, a cluster or a site with scripts.
NOT_RUN = re.compile(r"^(make|pip|dask|python|\$EDITOR|extractor serve) |\$\{|--render|--cluster|CORPUS")


@pytest.fixture(scope="module")
def board():
    """Stands in for the manual's board.example."""
    server = Server()
    site = EXAMPLES / "larkfield"
    server.replies = {
        f"/{path.relative_to(site).as_posix()}": Reply(path.read_bytes()) for path in site.rglob("*.html")
    }
    server.replies["/jobs"] = server.replies["/index.html"]
    server.replies["/7"] = server.replies["/jobs/4171-head-chef.html"]
    yield server
    server.close()


@pytest.fixture(scope="module")
def store(board, tmp_path_factory):
    path = tmp_path_factory.mktemp("manual") / "jobs.db"
    crawl([f"{board.url}/jobs", "--store", str(path)])
    return path


def crawl(arguments):
    assert all(word.startswith("http://127.0.0.1:") for word in arguments if "://" in word)
    subprocess.run([sys.executable, "-m", "extractor", "crawl", *arguments, "--delay", "0"], check=True)


def run(line, board, capsys):
    """What the line prints. A pipe, as into `head`, is left out."""
    line = line.replace("https://board.example", board.url).replace("board.example", board.host)
    program, *arguments = shlex.split(line.partition(" | ")[0], comments=True)
    capsys.readouterr()
    if arguments[0] == "crawl":
        crawl(arguments[1:])
    elif program == "extractor":
        assert all(word.startswith(board.url) for word in arguments if "://" in word), line
        assert main(arguments) == 0, line
    elif shutil.which(program):
        assert subprocess.run([program, *arguments], check=True, capture_output=True).stdout, line
    if "-o" in arguments:
        assert Path(arguments[arguments.index("-o") + 1]).stat().st_size, line
    return capsys.readouterr().out


def without_digits(text):
    """A weight may round the other way on another processor."""
    return re.sub(r"\d", "", text)


def steps_of(page):
    for language, content in blocks(page):
        if language in ("python", "console"):
            yield language, content
        elif language == "sh":
            lines = content.replace("\\\n", " ").splitlines()
            yield from ((language, line) for line in lines if line and not NOT_RUN.search(line))


@pytest.mark.parametrize("page", [page for page in PAGES if page.count("/") < 2 and any(steps_of(page))])
def test_the_examples_run(page, board, store, tmp_path, monkeypatch, capsys):
    shutil.copytree(EXAMPLES, tmp_path / "examples")
    shutil.copy(store, tmp_path)
    monkeypatch.chdir(tmp_path)
    for language, content in steps_of(page):
        if language == "python":
            exec(content, {})
        elif language == "console":
            line, _, shown = content.removeprefix("$ ").partition("\n")
            assert shown and without_digits(run(line, board, capsys)).startswith(without_digits(shown))
        else:
            run(content, board, capsys)


def test_the_schedule_is_valid(tmp_path, monkeypatch):
    monkeypatch.setenv("CHAT_WEBHOOK", "https://chat.example/hook")
    monkeypatch.setenv("TOKEN", "a-token")
    (path := tmp_path / "sites.yaml").write_text(first_block("docs/scraping.md", "yaml"), encoding="utf-8")
    assert main(["watch", str(path), "--check"]) == 0


def test_the_models_mistake_is_reported_as_shown(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("ferries").mkdir()
    model = first_block("docs/reference/models.md", "yaml").replace("type: time", "type: prise", 1)
    Path("ferries/model.yaml").write_text(model, encoding="utf-8")
    assert main(["extract", str(EXAMPLES / "starter/sample.html"), "--domain", "ferries"]) == 1
    assert capsys.readouterr().err.replace(str(tmp_path), "/srv") in text_of("docs/reference/models.md")


def test_the_parts_that_the_architecture_names_exist():
    modules = {path.with_suffix("").as_posix() for path in (ROOT / "extractor").rglob("*")}
    text = text_of("docs/architecture.md").partition("## Working on it")[0]
    names = set(re.findall(r"(?<!`)`([a-z_]+(?:/[a-z_]+)?)`", text))
    assert len(names) > 20
    assert {name for name in names if not any(module.endswith(f"/{name}") for module in modules)} == set()


def test_the_benchmarks_that_the_manual_names_exist():
    named = {name for page in PAGES for name in re.findall(r"python (?:-m )?benchmarks[./](\w+)", text_of(page))}
    assert named and named <= {path.stem for path in (ROOT / "benchmarks").iterdir()}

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
from tests.manual import PAGES, blocks, first_block

# Their commands name files that only the reader has, or take measurements.
NOT_FOLLOWED = {f"docs/{name}.md" for name in ("accuracy", "architecture", "inputs", "models", "speed", "training")}
# These install something, wait for a person, or need a secret or a site with scripts.
NOT_RUN = re.compile(r"^(make|pip|\$EDITOR|extractor serve) |\$\{|--render")


@pytest.fixture(scope="module")
def board():
    """Stands in for the manual's board.example."""
    server = Server()
    site = EXAMPLES / "larkfield"
    server.replies = {
        f"/{path.relative_to(site).as_posix()}": Reply(path.read_bytes()) for path in site.rglob("*.html")
    }
    server.replies["/jobs"] = server.replies["/index.html"]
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
        assert not any("://" in word for word in arguments), line
        assert main(arguments) == 0, line
    elif shutil.which(program):
        assert subprocess.run([program, *arguments], check=True, capture_output=True).stdout, line
    if "-o" in arguments:
        assert Path(arguments[arguments.index("-o") + 1]).stat().st_size, line
    return capsys.readouterr().out


def without_digits(text):
    """A weight may round the other way on another processor."""
    return re.sub(r"\d", "", text)


@pytest.mark.parametrize("page", [page for page in PAGES if page not in NOT_FOLLOWED])
def test_the_examples_run(page, board, store, tmp_path, monkeypatch, capsys):
    shutil.copytree(EXAMPLES, tmp_path / "examples")
    shutil.copy(store, tmp_path)
    monkeypatch.chdir(tmp_path)
    ran = 0
    for language, content in blocks(page):
        if language == "python":
            exec(content, {})
            ran += 1
        elif language == "console":
            line, _, shown = content.removeprefix("$ ").partition("\n")
            assert shown and without_digits(run(line, board, capsys)).startswith(without_digits(shown))
            ran += 1
        elif language == "sh":
            for line in content.replace("\\\n", " ").splitlines():
                if line and not NOT_RUN.search(line):
                    run(line, board, capsys)
                    ran += 1
    assert ran


def test_the_schedule_is_valid(tmp_path, monkeypatch):
    monkeypatch.setenv("CHAT_WEBHOOK", "https://chat.example/hook")
    monkeypatch.setenv("TOKEN", "a-token")
    (path := tmp_path / "sites.yaml").write_text(first_block("docs/scraping.md", "yaml"), encoding="utf-8")
    assert main(["watch", str(path), "--check"]) == 0

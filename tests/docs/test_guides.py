"""Follows each page of the manual from top to bottom, in a folder that holds only `examples/`.

- A `console` block holds commands after `$ `, each followed by what it prints (both streams, in order). A command must
  exit 0, unless its line ends in `# exit N`. In the output `...` stands for anything, any figure matches any other, and
  spacing does not count. Where no output is shown, none is compared.
- A `sh` block's lines are run too, but for those that match NOT_RUN.
- A `python` block is run as a script. A `text` block straight after it is what it prints.
- A block that opens like ```yaml title="sites.yaml"``` is written to that file, and not run.

Every request goes to a proxy on loopback, where board.example is examples/larkfield. A page that needs more has a
module in `setups/` (`watch_employers.py` for `watch-employers.md`), with either or both of:

- `prepare(reader)`, which may write files to `reader.folder`, add to `reader.env`, and set `reader.web`, a function
  from `proxy.Asked` to an answer;
- `before(reader, command)`, called before each command, as to change a site between two crawls.
"""

import importlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from extractor.resources import EXAMPLES
from tests.crawl.proxy import Proxy, Reply
from tests.manual import PAGES, ROOT, fenced

# These install something, wait for a person, take measurements, or need a secret, a cluster or a site with scripts.
NOT_RUN = re.compile(
    r"^(make|pip|dask|python (-m )?(benchmarks|tools)|\$EDITOR|extractor serve)\b|\$\{|--render|--cluster|CORPUS|SCORER"
)
COMMAND = """extractor() {
    if [ "$1" = crawl ]; then set -- "$@" --delay 0; fi
    python -m extractor "$@"
}"""


def example_board(asked):
    path = urlsplit(asked.url).path.strip("/")
    page = EXAMPLES / "larkfield" / ("index.html" if path in ("", "jobs") else path)
    if asked.host == "board.example" and page.suffix == ".html" and page.is_file():
        return Reply(page.read_text(encoding="utf-8"), headers={"Content-Type": "text/html; charset=utf-8"})
    return 404


class Reader:
    def __init__(self, folder):
        self.folder, self.web = folder, example_board
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        self.env = os.environ | {
            "PATH": path,
            "PYTHONPATH": str(ROOT),
            "PYTHONUNBUFFERED": "1",
            "no_proxy": "127.0.0.1",
        }

    def shell(self, command):
        expected = re.search(r"# exit (\d)$", command)
        return self._run(["bash", "-c", f"{COMMAND}\n{command}"], int(expected[1]) if expected else 0)

    def python(self, script):
        return self._run([sys.executable, "-c", script], 0)

    def _run(self, arguments, expected):
        done = subprocess.run(
            arguments, cwd=self.folder, env=self.env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        assert done.returncode == expected, f"{arguments[-1]}\n{done.stdout}"
        return done.stdout


def steps_of(page):
    """Each step's kind, its content, and the output that the page shows."""
    found = fenced(page)
    for block, after in zip(found, [*found[1:], None], strict=False):
        content = block.content.replace("\\\n", " ")
        if block.title:
            yield "file", block.title, block.content
        elif block.language == "python":
            yield "python", block.content, after.content if after and after.language == "text" and after.adjoins else ""
        elif block.language == "console":
            for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", content, re.M):
                if not NOT_RUN.search(command):
                    yield "shell", command, shown
        elif block.language == "sh":
            yield from (("shell", line, "") for line in content.splitlines() if line and not NOT_RUN.search(line))


def is_as_shown(printed, shown):
    def plain(text):
        return re.sub(r"\d+", "0", "".join(text.lstrip("\ufeff").split()))

    return re.fullmatch(".*".join(re.escape(plain(part)) for part in shown.split("...")), plain(printed))


def setup_of(page):
    name = Path(page).stem.replace("-", "_").lower()
    exists = (Path(__file__).parent / "setups" / f"{name}.py").exists()
    return importlib.import_module(f"tests.docs.setups.{name}") if exists else None


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
@pytest.mark.parametrize("page", [page for page in PAGES if any(steps_of(page))])
def test_a_reader_can_follow(page, tmp_path):
    shutil.copytree(EXAMPLES, tmp_path / "examples")
    reader, setup = Reader(tmp_path), setup_of(page)
    with Proxy(lambda asked: reader.web(asked)) as proxy:
        reader.env |= {"http_proxy": proxy.url, "https_proxy": proxy.url, "TLDEXTRACT_PUBLIC_SUFFIX_LIST_URLS": ""}
        reader.env |= dict.fromkeys(["SSL_CERT_FILE", "REQUESTS_CA_BUNDLE"], str(proxy.ca_file))
        if hasattr(setup, "prepare"):
            setup.prepare(reader)
        for kind, content, shown in steps_of(page):
            if kind == "file":
                (tmp_path / content).parent.mkdir(parents=True, exist_ok=True)
                (tmp_path / content).write_text(shown, encoding="utf-8")
                continue
            if hasattr(setup, "before"):
                setup.before(reader, content)
            printed = reader.python(content) if kind == "python" else reader.shell(content)
            assert not shown or is_as_shown(printed, shown), f"{content}\nprints:\n{printed}"


def test_output_is_compared():
    assert is_as_shown("read 12 pages\nand wrote  jobs.csv", "read 3 pages ... jobs.csv")
    assert not is_as_shown("read 12 pages, 1 failed", "read 12 pages")

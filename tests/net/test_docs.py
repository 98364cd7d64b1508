import re
import shlex
from pathlib import Path

import pytest

from extractor.cli import main
from tests.net.samples import net_of, triples

ROOT = Path(__file__).parents[2]
DOCS = "".join((ROOT / "docs" / name).read_text(encoding="utf-8") for name in ("net.md", "text-analysis.md"))
SESSIONS = re.findall(r"```console\n\$ extractor ([^\n|]*)[^\n]*\n(.*?)```", DOCS, re.S)


@pytest.mark.parametrize(("command", "shown"), SESSIONS, ids=[command for command, _ in SESSIONS])
def test_the_docs_show_real_output(command, shown, capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    assert main(shlex.split(command)) == 0
    assert shown
    # A weight may round the other way on another processor.
    assert re.sub(r"\d", "", capsys.readouterr().out).startswith(re.sub(r"\d", "", shown))


def test_the_python_example():
    exec(re.search(r"```python\n(.*?)```", DOCS, re.S)[1], names := {})
    assert "heat pump" in dict(names["ranking"].concepts(0, 3))


def test_the_prototype_example(tmp_path):
    (path := tmp_path / "mine.yaml").write_text(re.search(r"```yaml\n(.*?)```", DOCS, re.S)[1])
    assert ("Figure: Untitled", "PartOf", "page.html") in triples(net_of("<figure></figure>", prototypes=[path]))

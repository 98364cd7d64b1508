"""What the manual says of the code and the benchmarks, outside the examples that a reader follows."""

import re
from pathlib import Path

from extractor.cli import main
from extractor.resources import EXAMPLES
from tests.manual import PAGES, ROOT, first_block, text_of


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

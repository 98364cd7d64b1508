import json

from lxml import etree

from extractor.cli import main
from extractor.pages.page import as_page
from extractor.pages.tidy import clean
from tests.rules.board import detail, listing, saved


def test_learn_ends_with_a_table_and_names_a_bad_sample(tmp_path, capsys):
    pages = saved(tmp_path / "pages", [detail(0), detail(1), ""])
    assert main(["learn", str(pages), "-o", str(tmp_path / "r.yaml")]) == 1
    said = capsys.readouterr().err
    assert "2.html" in said
    assert any(line.split()[:2] == ["salary", "50%"] and "£31,000" in line for line in said.splitlines())
    assert "not found on these pages: valid_through" in said
    assert (tmp_path / "r.yaml").is_file()


def test_learn_leaves_a_file_that_is_no_rule_file(tmp_path, capsys):
    notes = tmp_path / "notes.yaml"
    notes.write_text("shopping: milk")
    assert main(["learn", str(saved(tmp_path / "pages", [listing()])), "-o", str(notes)]) == 1
    assert notes.read_text() == "shopping: milk"
    assert "--afresh" in capsys.readouterr().err


def test_explain_gives_paths_that_lead_to_the_text(tmp_path, capsys):
    pages, rules = saved(tmp_path / "pages", [listing()]), str(tmp_path / "r.yaml")
    main(["learn", str(pages), "-o", rules])
    tree = clean(as_page(listing()))
    for how in ([], ["--rules", rules]):
        assert main(["explain", str(pages), *how, "--format", "jsonl"]) == 0
        lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
        assert sum(line["field"] == "company" for line in lines) == 5
        for line in lines:
            assert etree.XPath(f"normalize-space({line['xpath']})")(tree) == line["text"]
            assert line["evidence"]
    assert main(["explain", str(pages)]) == 0
    assert "names an occupation +" in capsys.readouterr().out

import re
import shlex
from pathlib import Path

import pytest

from extractor.cli import COMMANDS, _parser, main

ROOT = Path(__file__).parents[2]
MANUAL = [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]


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
        assert _parser(command).parse_args(words).run


@pytest.mark.parametrize("command", COMMANDS)
def test_the_manual_shows_every_command(command):
    manual = "".join(path.read_text(encoding="utf-8") for path in MANUAL)
    is_shown = re.search(rf"extractor {command}\b", manual) is not None
    assert is_shown, f"the manual never shows `extractor {command}`"


def test_links_in_the_manual_lead_somewhere():
    broken = [
        f"{path.name}: {target}"
        for path in MANUAL
        for target in re.findall(r"\]\(([\w./-]+)(?:#[\w-]*)?\)", path.read_text(encoding="utf-8"))
        if not (path.parent / target).exists()
    ]
    assert broken == []

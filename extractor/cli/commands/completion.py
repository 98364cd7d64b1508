"""Print a script that completes commands and options when you press Tab.

Examples:
  extractor completion bash > ~/.local/share/bash-completion/completions/extractor
  extractor completion zsh > ~/.zfunc/_extractor      # any folder in $fpath
  extractor completion fish > ~/.config/fish/completions/extractor.fish
"""

from __future__ import annotations

import argparse
from pathlib import Path

import shtab

from extractor.cli.parser import COMMANDS, parser_for


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shell", choices=shtab.SUPPORTED_SHELLS)


def run(args: argparse.Namespace) -> int:
    parser = parser_for(COMMANDS)
    (commands,) = (each for each in parser._actions if isinstance(each, argparse._SubParsersAction))
    for action in (action for command in commands.choices.values() for action in command._actions):
        if action.type is Path or action.metavar in ("PAGES", "FILE", "RULES", "DB"):
            vars(action)["complete"] = shtab.FILE
    print(shtab.complete(parser, args.shell))
    return 0

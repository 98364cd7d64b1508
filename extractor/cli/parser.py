"""The command line's parser, and its help."""

from __future__ import annotations

import argparse
import importlib
from collections.abc import Callable, Collection, Iterable
from functools import partial
from typing import Any

from extractor.cli.arguments.overwriting import refuse_to_destroy
from extractor.version import __version__

_TASKS = {
    "Collect postings from the web": {
        "crawl": "scrape sites once into a store",
        "watch": "scrape sites on a schedule, and send alerts",
        "status": "show each stored site's runs and health",
    },
    "Use what was collected": {
        "search": "find stored records",
        "report": "write a store's records as a folder for a browser",
        "net": "write the semantic net of pages or of a store",
    },
    "Work with saved pages and their rules": {
        "demo": "learn and extract the bundled example site",
        "learn": "write a site's rules from a few of its pages",
        "extract": "get the records of pages, with rules or without",
        "serve": "correct rules and see results in a browser",
        "explain": "show what matched, where and why",
        "check": "tell whether rules still fit, and repair them",
        "clean": "print a page as well-formed XHTML",
        "export": "turn rules into a standalone XSLT 1.0 stylesheet",
    },
    "Analyse texts": {
        "concepts": "list the weighted concepts of texts",
        "summarize": "pick the sentences that say most",
        "cluster": "group texts into named themes",
    },
    "Extract other things than jobs": {
        "new-domain": "start a domain of your own",
        "train": "fit a domain's evidence to labelled data",
        "evaluate": "score a domain or rules on labelled data",
    },
    "Set up": {"completion": "print a script that completes commands in your shell"},
}
COMMANDS = {name: summary for commands in _TASKS.values() for name, summary in commands.items()}


def parser_for(chosen: Collection[str]) -> argparse.ArgumentParser:
    """Only the chosen commands get their arguments, since importing the others would slow every start."""
    tasks = [
        "\n".join([f"{task}:", *(f"  {name:<12}{summary}" for name, summary in commands.items())])
        for task, commands in _TASKS.items()
    ]
    parser = argparse.ArgumentParser(
        prog="extractor",
        usage="%(prog)s COMMAND [options]",
        description="\n\n".join(["Learn a site's rules from a few of its pages, and extract its records.", *tasks]),
        epilog="Start with `extractor demo`. Each command has its own --help.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"extractor {__version__}")
    commands = parser.add_subparsers(prog="extractor", metavar="COMMAND", required=True, help="one of those above")
    names = [name for name in chosen if name in COMMANDS]

    def listing(name: str) -> dict[str, Any]:
        """Only a command with `help` is completed, but `extractor --help` would list it a second time."""
        return {"help": COMMANDS[name]} if names else {}

    for name in names or COMMANDS:
        command = commands.add_parser(name, formatter_class=_CommandHelp, **listing(name))
        if names:
            module = importlib.import_module(f"extractor.cli.commands.{name.replace('-', '_')}")
            command.description = module.__doc__
            module.add_arguments(command)
            command.set_defaults(run=partial(_run, module.run))
    return parser


def _run(command: Callable[[argparse.Namespace], int], args: argparse.Namespace) -> int:
    refuse_to_destroy(args)
    return command(args)


class _CommandHelp(argparse.RawDescriptionHelpFormatter):
    def add_usage(self, usage: str | None, actions: Iterable[argparse.Action], *rest: Any, **more: Any) -> None:
        """The options of a request are the same for all commands, and would bury a command's own."""
        from extractor.cli.arguments.fetching import OF_A_REQUEST

        super().add_usage(usage, [each for each in actions if each.dest not in OF_A_REQUEST], *rest, **more)

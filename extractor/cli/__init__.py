"""The `extractor` command. Each of its commands is a module in `commands`."""

from __future__ import annotations

import argparse
import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence

from extractor.errors import ExtractorError, UsageError

# Only the chosen command's module is imported, so that start-up stays quick.
COMMANDS = {
    "demo": "learn and extract the bundled example site",
    "learn": "write a site's rules from a few of its pages",
    "extract": "get the records of pages, with rules or without",
    "explain": "show what matched, where and why",
    "check": "tell whether rules still fit, and repair them",
    "clean": "print a page as well-formed XHTML",
    "export": "turn rules into a standalone XSLT 1.0 stylesheet",
    "crawl": "scrape a site once into a store",
    "watch": "scrape sites on a schedule",
    "status": "show each stored site's runs and health",
    "search": "find stored records",
    "report": "write a store's records as a folder for a browser",
    "serve": "build rules and see results in a browser",
    "net": "write the semantic net of pages",
    "concepts": "list the weighted concepts of texts",
    "summarize": "pick the sentences that say most",
    "cluster": "group texts into named themes",
    "new-domain": "start a domain of your own",
    "train": "fit a domain's evidence to labelled data",
    "evaluate": "score a domain or rules on labelled data",
}


def main(argv: Sequence[str] | None = None) -> int:
    gc.set_threshold(100_000, 50, 100)  # collecting often costs a short command a tenth of its time
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    args = _parser(words[0] if words else "").parse_args(words or ["--help"])
    try:
        code: int = args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except ExtractorError as error:
        print(f"extractor: {error}", file=sys.stderr)
        return 2 if isinstance(error, UsageError) else 1
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(f"extractor: {place}{error.strerror or error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    if argv is None:
        gc.freeze()  # the process ends here, and need not collect first
    return code


def _parser(chosen: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="extractor",
        description="Learn a site's rules from a few of its pages, and extract its records.",
        epilog="Start with `extractor demo`. Each command has its own --help, and --version prints the version.",
    )
    if chosen == "--version":
        from importlib.metadata import version

        parser.add_argument("--version", action="version", version=f"extractor {version('extractor')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, formatter_class=argparse.RawDescriptionHelpFormatter)
        if name == chosen:
            module = importlib.import_module(f"extractor.cli.commands.{name.replace('-', '_')}")
            command.description = module.__doc__
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser

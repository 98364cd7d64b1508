"""Write a site's rules from a few of its pages: listings, pages of one record, or both.

If the rule file exists, your corrections and hand edits in it are kept.

Examples:
  extractor learn pages/ -o site.yaml
  extractor learn pages/ -o site.yaml --example salary="45 000 Kč"    # correct or add a field
  extractor learn pages/ -o site.yaml --example salary=               # the site does not state it
"""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from extractor.cli.arguments.inputs import add_pages
from extractor.cli.arguments.samples import read_samples
from extractor.cli.console.tables import table
from extractor.cli.console.terminal import say
from extractor.errors import RulesError
from extractor.output.values import shortened
from extractor.pages.page import Page
from extractor.rules.apply import LayoutReader, Row, Tree
from extractor.rules.doubts import doubtful_fields
from extractor.rules.learn.corrections import is_persons
from extractor.rules.learn.learner import MOST_SAMPLES, learn
from extractor.rules.rules import Rules

_PAGES_SHOWN = 6


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_pages(parser)
    parser.add_argument("--domain", help="a built-in domain or a folder (default: the rule file's, else jobs)")
    parser.add_argument(
        "--example",
        type=_example,
        action="append",
        default=[],
        metavar="FIELD=TEXT",
        help="the field's text on one of the pages; with no TEXT, the field is absent",
    )
    parser.add_argument("-o", "--output", type=Path, metavar="RULES", help="the rule file (default: stdout)")
    parser.add_argument("--afresh", action="store_true", help="discard what the rule file holds now")


def run(args: argparse.Namespace) -> int:
    output = None if str(args.output) == "-" else args.output
    previous = None if args.afresh else _previous(output)
    pages, code = read_samples(args, MOST_SAMPLES)
    rules = learn(pages, args.domain or (previous.domain if previous else "jobs"), dict(args.example), previous)
    if output:
        rules.save(output)
    else:
        sys.stdout.write(rules.dumps())
    say(summary(rules, pages))
    if output:
        say(f"Wrote {output}. Next: extractor extract PAGES --rules {output}")
    return max(code, rules.sample_exit_code)


def summary(rules: Rules, pages: list[Page]) -> str:
    """For each layout a table of its fields, and then what could not be learned."""
    rows: dict[LayoutReader, list[Row]] = {reader: [] for reader in rules.readers}
    for page in pages[:: max(1, len(pages) // _PAGES_SHOWN)]:
        for reader in rules.readers:
            tree = Tree.of(page)
            if found := reader.rows(reader.contexts(tree), tree):
                rows[reader] += found
                break
    return "\n\n".join([*(_table(reader, found) for reader, found in rows.items()), *rules.notes]) + "\n"


def _table(reader: LayoutReader, rows: list[Row]) -> str:
    layout, doubtful, awaited = reader.layout, doubtful_fields(reader.layout), []
    lines = [[f"{layout.kind} layout", "filled", "confidence", "sample values"]]
    for name in layout.fields:
        values = [row[name] for row in rows if name in row]
        if not (is_persons(layout, name) or layout.healthy[name].fill):
            awaited.append(name)
            continue
        if is_persons(layout, name):
            fill, confidence = len(values) / max(1, len(rows)), "yours"
        else:
            health = layout.healthy[name]
            fill, confidence = health.fill, f"{health.confidence:.2f}" + " ?" * (name in doubtful)
        samples = " | ".join(shortened(value, 28) for value in list(dict.fromkeys(values))[:2])
        lines.append([f"  {name}", f"{fill:.0%}", confidence, samples])
    known = reader.record_class.fields.values()
    unseen = [each.name for each in known if each.name not in layout.fields and not each.derived_from]
    text = table(lines)
    if awaited:
        text += f"\n  not on these pages, but read where others state it: {', '.join(awaited)}"
    if unseen := [name for name in unseen if name not in layout.absent]:
        text += f"\n  not found on these pages: {', '.join(unseen)}"
    return text + "\n  ? is doubtful: look at it, and correct it with --example FIELD=TEXT" * bool(doubtful)


def _previous(path: Path | None) -> Rules | None:
    if path is None or not path.is_file() or not path.stat().st_size:
        return None
    try:
        return Rules.load(path)
    except RulesError as error:
        raise RulesError(f"{error}; it was left as it is, and --afresh replaces it") from None


def _example(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals or not name.strip():
        raise argparse.ArgumentTypeError(f"write '{text}' as FIELD=TEXT")
    return name.strip().lower(), value

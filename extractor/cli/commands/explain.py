"""Account for each record: where every value stands in the page, and why it was taken.

The values are those that `extract` gives. Each reason is shown with its weight: more than 0 speaks for the value.

Examples:
  extractor explain pages/1.html
  extractor explain pages/1.html --rules site.yaml -o look.html
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import msgspec

from extractor.cli.arguments.inputs import add_pages
from extractor.cli.arguments.outputs import add_output, output_from
from extractor.cli.arguments.samples import read_samples
from extractor.cli.console.terminal import harmless, say
from extractor.domain.loading import load_domain
from extractor.domain.model import Field
from extractor.matching.path_table import Mention
from extractor.output.highlight import explain_html, read_as
from extractor.output.values import readable, shortened
from extractor.rules.explain import Explanation, explain, reasons_for
from extractor.rules.rules import Rules

_MOST_IN_HTML = 20  # pages


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_pages(parser)
    how = parser.add_mutually_exclusive_group()
    how.add_argument("--rules", type=Path, metavar="FILE", help="show what these rules find")
    how.add_argument("--domain", default="jobs", help="a built-in domain or a folder (default: %(default)s)")
    add_output(parser, ("text", "jsonl", "html"))


def run(args: argparse.Namespace) -> int:
    rules = Rules.load(args.rules) if args.rules else None
    domain = rules.domain if rules else load_domain(args.domain)
    is_html = args.format == "html"
    pages, code = read_samples(args, _MOST_IN_HTML if is_html else None)
    with output_from(args) as stream:
        shown = []
        for page in pages:
            [match] = explain([page], rules, domain)
            if match.reason:
                say(f"{page.source}: {match.reason}")
            code = max(code, match.verdict.exit_code)
            if is_html:
                shown.append(match)
            else:
                stream.writelines(_json_lines(match) if args.format == "jsonl" else _text_lines(match))
        if is_html:
            stream.write(explain_html(shown, domain))
    return code


def _json_lines(match: Explanation) -> Iterator[bytes]:
    for number in range(len(match.instances)):
        for field, value, mention, origin in match.entries(number):
            line = {"_source": match.page.source, "_record": number, "field": field.name, "value": value}
            yield msgspec.json.encode(line | _place(mention or _source(match, number, field, origin))) + b"\n"


def _place(mention: Mention) -> dict[str, object]:
    return {
        "text": str(mention.text),
        "probability": round(mention.probability, 4),
        "xpath": mention.xpath,
        "evidence": [{"name": name, "weight": round(weight, 2)} for name, weight in mention.evidence],
    } | ({} if mention.start is None else {"start": mention.start, "end": mention.end})


def _source(match: Explanation, number: int, field: Field, origin: str) -> Mention:
    """For a value that no place states, the first place that it was worked out from, or else the record's first."""
    mentions = match.instances[number].mentions
    source = next((each for name in field.derived_from for each in mentions if each.field == name), mentions[0])
    return replace(source, evidence=[(origin, 0.0)])


def _text_lines(match: Explanation) -> Iterator[bytes]:
    if not match.instances:
        return
    lines = [f"{match.page.source}: {match.kind} page ({match.probability:.2f}), {len(match.instances)} found"]
    for number, instance in enumerate(match.instances):
        lines.append(f"\n{instance.record_class.name} in {match.tree.getroottree().getpath(instance.root)}")
        for field, value, mention, origin in match.entries(number):
            if mention is None:
                lines += [f"  {field.name:<22} {shortened(readable(value), 90)}", f"{'':25}{origin}"]
                continue
            lines.append(f"  {field.name:<16} {mention.probability:.2f}  {shortened(mention.text, 90)}")
            lines += [f"{'':25}{typed}"] if (typed := read_as(value, mention.text)) else []
            lines += [f"{'':25}at {mention.xpath}", f"{'':25}by {_reasons(mention)}"]
    yield harmless("\n".join(lines) + "\n\n").encode(errors="backslashreplace")


def _reasons(mention: Mention) -> str:
    return "; ".join(f"{name} {weight:+.1f}" if weight else name for name, weight in reasons_for(mention))

"""Show the path table: what matched on each page, where, and why.

Each piece of evidence is shown with what it adds to the log odds.

Examples:
  extractor explain pages/1.html
  extractor explain pages/1.html --rules site.yaml -o look.html
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from pathlib import Path

import msgspec

from extractor.cli.arguments.inputs import add_pages
from extractor.cli.arguments.outputs import add_output, output_from
from extractor.cli.arguments.samples import read_samples
from extractor.cli.console.terminal import harmless, say
from extractor.domain.loading import load_domain
from extractor.matching.path_table import Mention, PageMatch
from extractor.output.values import shortened
from extractor.rules.explain import explain
from extractor.rules.rules import Rules

_PAGES_AT_ONCE = 20  # these vote together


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
    pages, code = read_samples(args, _PAGES_AT_ONCE if is_html else None)
    with output_from(args) as stream:
        for start in range(0, len(pages), _PAGES_AT_ONCE):
            matches = explain(pages[start : start + _PAGES_AT_ONCE], rules, domain)
            for match in matches:
                if match.reason:
                    say(f"{match.page.source}: {match.reason}")
                code = max(code, match.verdict.exit_code)
                if not is_html:
                    stream.writelines(_json_lines(match) if args.format == "jsonl" else _text_lines(match))
            if is_html:
                from extractor.output.highlight import explain_html

                stream.write(explain_html(matches, domain))
    return code


def _json_lines(match: PageMatch) -> Iterator[bytes]:
    for number, instance in enumerate(match.instances):
        for mention in instance.mentions:
            line = {
                "_source": match.page.source,
                "_record": number,
                "field": mention.field,
                "text": str(mention.text),
                "probability": round(mention.probability, 4),
                "xpath": mention.xpath,
                "evidence": [{"name": name, "weight": round(weight, 2)} for name, weight in mention.evidence],
            }
            offsets = {} if mention.start is None else {"start": mention.start, "end": mention.end}
            yield msgspec.json.encode(line | offsets) + b"\n"


def _text_lines(match: PageMatch) -> Iterator[bytes]:
    if not match.instances:
        return
    lines = [f"{match.page.source}: {match.kind} page ({match.probability:.2f}), {len(match.instances)} found"]
    for instance in match.instances:
        lines.append(f"\n{instance.record_class.name} in {match.tree.getroottree().getpath(instance.root)}")
        for mention in instance.mentions:
            lines.append(f"  {mention.field:<16} {mention.probability:.2f}  {shortened(mention.text, 90)}")
            lines += [f"{'':25}at {mention.xpath}", f"{'':25}by {_reasons(mention)}"]
    yield harmless("\n".join(lines) + "\n\n").encode(errors="backslashreplace")


def _reasons(mention: Mention) -> str:
    ranked = sorted(mention.evidence, key=lambda reason: -reason[1])
    return ", ".join(
        f"{name} {weight:+.1f}" if weight else name for name, weight in ranked if not 0 < abs(weight) < 0.05
    )

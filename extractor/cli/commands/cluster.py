"""Group texts into themes, each named by the concepts that set it apart.

It picks the number of themes unless told. A text's weight says how typical it is of its theme.

Examples:
  extractor cluster articles/
  extractor cluster --store site.db --themes 8 --format csv
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator

from extractor.cli.arguments.numbers import count
from extractor.cli.arguments.outputs import add_output
from extractor.cli.arguments.texts import TABLE_FORMATS, Input, add_input, heading, write_table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input(parser)
    parser.add_argument("--themes", type=count, metavar="N", help="how many (default: as many as fit best)")
    parser.add_argument(
        "--top", type=count, default=5, metavar="N", help="texts shown of each theme, in the text format"
    )
    add_output(parser, TABLE_FORMATS)


def run(args: argparse.Namespace) -> int:
    from extractor.net.text.clusters import themes

    source = Input(args)
    ranking = source.ranking()
    articles, found = ranking.corpus.documents, themes(ranking, args.themes)

    def lines() -> Iterator[str]:
        for number, theme in enumerate(found, 1):
            size = len(theme.members)
            yield from ["", f"{number}. {theme.name}  ({size:,} text{'s' * (size > 1)})"][number == 1 :]
            yield from (f"  {weight:3}  {heading(articles[member])}" for member, weight in theme.members[: args.top])
            if size > args.top:
                yield f"       and {size - args.top:,} more"

    rows = (
        (articles[member].source, articles[member].title, number, theme.name, weight)
        for number, theme in enumerate(found, 1)
        for member, weight in theme.members
    )
    write_table(args, ["_source", "title", "number", "theme", "weight"], rows, lines())
    return source.exit_code

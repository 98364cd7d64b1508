"""Pick the sentences that say most about each text, in the text's own order.

Sentences are weighted from 1 to 100. Those of 90 and over, which are the best tenth, make the summary
unless a length is given.

Examples:
  extractor summarize article.html
  extractor summarize report.rtf --words 100
  extractor summarize --store site.db --sentences 2 --format csv
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator

from extractor.cli.arguments.numbers import count, weight
from extractor.cli.arguments.outputs import add_output
from extractor.cli.arguments.texts import TABLE_FORMATS, Input, add_input, heading, write_table
from extractor.net.text.summary import SUMMARY_WEIGHT, summary


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input(parser)
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--sentences", type=count, metavar="N", help="the best N sentences")
    length.add_argument("--words", type=count, metavar="N", help="the best sentences that fit in N words; at least one")
    length.add_argument("--min-weight", type=weight, default=SUMMARY_WEIGHT, metavar="W", help="default: %(default)s")
    add_output(parser, TABLE_FORMATS)


def run(args: argparse.Namespace) -> int:
    source = Input(args)
    ranking = source.ranking()
    articles = ranking.corpus.documents
    summaries = [
        (article, summary(ranking, number, sentences=args.sentences, words=args.words, min_weight=args.min_weight))
        for number, article in enumerate(articles)
    ]

    def lines() -> Iterator[str]:
        for number, (article, sentences) in enumerate(summaries):
            if len(articles) > 1:
                yield from ["", heading(article)][number == 0 :]
            yield from (("  " if len(articles) > 1 else "") + sentence.text for sentence in sentences)

    rows = ((article.source, each.text, each.weight, each.xpath) for article, found in summaries for each in found)
    write_table(args, ["_source", "sentence", "weight", "xpath"], rows, lines())
    return source.exit_code

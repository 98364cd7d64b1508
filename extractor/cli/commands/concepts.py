"""List the significant words and phrases of texts, each weighted from 1 to 100.

Each text gets its own list. With --together, --links, --tree or --sentences the texts are taken as one collection,
and so is a store unless --each is given. A link from A to B says how much of what is said of A also concerns B.

Examples:
  extractor concepts article.html --top 10
  extractor concepts pages/ --tree
  extractor concepts --store site.db --links --format csv
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from itertools import groupby

from extractor.cli.arguments.numbers import count, weight
from extractor.cli.arguments.outputs import add_output
from extractor.cli.arguments.texts import TABLE_FORMATS, Input, add_input, heading, write_table
from extractor.errors import UsageError
from extractor.net.text.concepts import MOST_CONCEPTS, ConceptNet
from extractor.net.text.ranking import LEAST_SHOWN_WEIGHT, Ranking
from extractor.net.text.topics import Topic, topic_tree

_LINKS_IN_A_LINE = 6


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input(parser)
    parser.add_argument("--top", type=count, default=20, metavar="N", help="how many concepts (default: %(default)s)")
    parser.add_argument(
        "--min-weight", type=weight, default=LEAST_SHOWN_WEIGHT, metavar="W", help="default: %(default)s"
    )
    shape = parser.add_mutually_exclusive_group()
    shape.add_argument("--each", action="store_true", help="a list for each text (the default for PAGES)")
    shape.add_argument("--together", action="store_true", help="one list for all the texts (the default for a store)")
    shape.add_argument("--links", action="store_true", help="the directed links between the concepts")
    shape.add_argument("--tree", action="store_true", help="the concepts as themes and subthemes")
    shape.add_argument("--sentences", type=count, metavar="N", help="each concept with its first N sentences")
    add_output(parser, TABLE_FORMATS)


def run(args: argparse.Namespace) -> int:
    source = Input(args)
    if args.each or not (args.store or args.together or args.links or args.tree or args.sentences):
        _write_each(args, source.ranking())
        return source.exit_code
    if args.top > MOST_CONCEPTS:
        raise UsageError(f"a net holds at most {MOST_CONCEPTS} concepts")
    net = ConceptNet(source.ranking(), args.top, args.min_weight)
    write = (
        _write_links if args.links else _write_tree if args.tree else _write_sentences if args.sentences else _write_all
    )
    write(args, net)
    return source.exit_code


def _write_each(args: argparse.Namespace, ranking: Ranking) -> None:
    articles = ranking.corpus.documents

    def concepts(number: int) -> list[tuple[str, int]]:
        return ranking.concepts(number, args.top, args.min_weight)

    def lines() -> Iterator[str]:
        for number, article in enumerate(articles):
            if len(articles) > 1:
                yield from ["", heading(article)][number == 0 :]
            yield from (f"{weight:3}  {name}" for name, weight in concepts(number))

    rows = ((article.source, *concept) for number, article in enumerate(articles) for concept in concepts(number))
    write_table(args, ["_source", "concept", "weight"], rows, lines())


def _write_all(args: argparse.Namespace, net: ConceptNet) -> None:
    rows = [
        (concept.name, concept.weight, len(set(net.corpus.document_of[net.sentences_of(number)].tolist())))
        for number, concept in enumerate(net.concepts)
    ]
    write_table(args, ["concept", "weight", "texts"], rows, (f"{weight:3}  {name}" for name, weight, _ in rows))


def _write_links(args: argparse.Namespace, net: ConceptNet) -> None:
    names = [concept.name for concept in net.concepts]
    links = net.links(len(names), args.min_weight)

    def lines() -> Iterator[str]:
        for source, own in groupby(links, lambda link: link.source):
            strongest = list(own)[:_LINKS_IN_A_LINE]
            yield f"{names[source]} -> " + ", ".join(f"{names[link.target]} {link.weight}" for link in strongest)

    rows = ((names[link.source], names[link.target], link.weight) for link in links)
    write_table(args, ["concept", "linked", "weight"], rows, lines())


def _write_tree(args: argparse.Namespace, net: ConceptNet) -> None:
    def walk(
        topics: list[Topic], parent: str | None, depth: int
    ) -> Iterator[tuple[str, int, str | None, int | None, int]]:
        for topic in topics:
            concept = net.concepts[topic.concept]
            yield concept.name, concept.weight, parent, topic.link or None, depth
            yield from walk(topic.subtopics, concept.name, depth + 1)

    rows = list(walk(topic_tree(net), None, 0))
    lines = (f"{weight:3}  {'  ' * depth}{name}" for name, weight, _, _, depth in rows)
    write_table(args, ["concept", "weight", "parent", "link", "depth"], rows, lines)


def _write_sentences(args: argparse.Namespace, net: ConceptNet) -> None:
    corpus = net.corpus
    rows, lines = [], []
    for number, concept in enumerate(net.concepts):
        lines.append(f"{concept.weight:3}  {concept.name}")
        for sentence in net.sentences_of(number)[: args.sentences]:
            source, text = corpus.documents[corpus.document_of[sentence]].source, corpus.sentences[sentence]
            rows.append((source, concept.name, concept.weight, text, corpus.passage(sentence).xpath))
            lines.append(f"       {text}" + (f"  ({source})" if len(corpus.documents) > 1 else ""))
    write_table(args, ["_source", "concept", "weight", "sentence", "xpath"], rows, lines)

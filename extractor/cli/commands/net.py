"""Write the semantic net of pages or of a store: structure, links, records and concepts in one typed graph.

Every node leads back to its page and XPath. The HTML, and an XML file in a browser, show it as a graph
beside the topic tree, the summaries and the texts.

Examples:
  extractor net pages/ -o net.html
  extractor net --store site.db --format turtle
  extractor net page.html --frames --prototypes mine.yaml
"""

from __future__ import annotations

import argparse
from pathlib import Path

from extractor.bulk.job import Job
from extractor.cli.arguments.numbers import count, weight
from extractor.cli.arguments.outputs import add_output, output_from
from extractor.cli.arguments.texts import Input, add_input, distinct, printable
from extractor.cli.console.terminal import say
from extractor.errors import PageError, UsageError
from extractor.net.collection import MOST_TEXTS, Collection
from extractor.net.formats import FORMATS, write_net
from extractor.net.frames.printing import outline
from extractor.net.frames.prototypes import Prototypes
from extractor.net.frames.reading import page_frames
from extractor.net.knowledge import net_in_parts
from extractor.net.page_ids import page_address
from extractor.net.text.concepts import MOST_CONCEPTS
from extractor.net.text.ranking import LEAST_SHOWN_WEIGHT
from extractor.pages.document import Document
from extractor.pages.dom import parse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input(parser)
    how = parser.add_mutually_exclusive_group()
    how.add_argument("--rules", type=Path, metavar="PATH", help="find the records by a rule file, or a folder of them")
    how.add_argument("--domain", default="jobs", help="or by a built-in domain or a folder (default: %(default)s)")
    how.add_argument("--no-records", action="store_true", help="look for no records, which is quicker")
    parser.add_argument("--no-structure", action="store_true", help="leave out headings, lists, tables and links")
    parser.add_argument("--top", type=count, default=300, metavar="N", help="how many concepts (default: %(default)s)")
    parser.add_argument(
        "--min-weight", type=weight, default=LEAST_SHOWN_WEIGHT, metavar="W", help="of a concept (default: %(default)s)"
    )
    parser.add_argument(
        "--texts",
        type=count,
        default=MOST_TEXTS,
        metavar="N",
        help="of a store, the concepts come from the texts of the newest N records (default: %(default)s)",
    )
    parser.add_argument("--frames", action="store_true", help="print each page's instance frames instead")
    parser.add_argument("--prototypes", type=Path, action="append", default=[], metavar="FILE", help="more prototypes")
    add_output(parser, FORMATS)


def run(args: argparse.Namespace) -> int:
    source = Input(args)
    if args.top > MOST_CONCEPTS:
        raise UsageError(f"a net holds at most {MOST_CONCEPTS} concepts")
    if args.frames:
        _write_frames(args, source)
        return source.exit_code
    collection = _stored(args) if args.store else _read(args, source)
    net, parts = net_in_parts(collection, args.top, args.min_weight)
    with output_from(args) as stream:
        write_net(net, stream, args.format, parts)
    return source.exit_code


def _write_frames(args: argparse.Namespace, source: Input) -> None:
    if args.store:
        raise UsageError("--frames needs PAGES, and does not read a store's kept pages")
    prototypes = Prototypes(args.prototypes)
    with output_from(args) as stream:
        written = 0
        for page in source.pages():
            try:
                lines = outline(page_frames(parse(page), page_address(page), prototypes))
            except PageError as error:
                source.refuse(error)
                continue
            stream.writelines(f"{printable(line)}\n".encode() for line in [f"# {page.source}", *lines])
            written += 1
        source.require(written)


def _read(args: argparse.Namespace, source: Input) -> Collection:
    rulebook = None
    if args.rules:
        from extractor.bulk.rule_folder import RuleFolder

        rulebook = RuleFolder.load(args.rules)
    job = Job(args.domain, rulebook)
    collection = Collection(job.domain, Prototypes(args.prototypes))
    for page in source.pages():
        reading = None if args.no_records else job.read(Document.of(page))
        if reading and reading.verdict.exit_code:
            source.refuse(PageError(page.source, reading.reason), reading.verdict.exit_code)
            if reading.verdict.exit_code == 1:
                continue
        try:
            collection.add_page(page, reading.records if reading else (), structure=not args.no_structure)
        except PageError as error:
            source.refuse(error)
    source.require(collection.members)
    return collection


def _stored(args: argparse.Namespace) -> Collection:
    from extractor.store.store import Store

    with Store.open(args.store) as store:
        collection = Collection(store.domain())
        collection.add_records(distinct(store, args.all), args.texts)
    if collection.note:
        say(f"{collection.note} --texts sets the number.")
    return collection

"""Get the records of pages, by a site's rules or, without rules, by the domain's model alone.

Records from good pages are always written. The exit code is 1 where an input could not be read,
and 3 where a page holds records that the rules no longer fit.

Examples:
  extractor extract pages/ --rules site.yaml -o records.xml
  extractor extract saved.html --format jsonl
  extractor extract crawl.warc.gz --rules rules/ -o records.parquet
"""

from __future__ import annotations

import argparse
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path

from extractor.bulk.job import Job
from extractor.bulk.pool import Pool, usable_cores
from extractor.bulk.run import read_all
from extractor.cli.arguments.inputs import add_pages, documents_from
from extractor.cli.arguments.numbers import count
from extractor.cli.arguments.outputs import add_output, output_from
from extractor.cli.console.progress import Progress
from extractor.cli.console.terminal import say
from extractor.errors import UsageError
from extractor.output.formats import FORMATS, write_records
from extractor.records.result import Reading, Record


class _NothingRead(Exception):
    """Abandons the new output, so that a mistyped input does not wipe out an earlier result."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_pages(parser)
    how = parser.add_mutually_exclusive_group()
    how.add_argument("--rules", type=Path, metavar="PATH", help="a rule file, or a folder with one for each site")
    how.add_argument("--domain", default="jobs", help="a built-in domain or a folder (default: %(default)s)")
    add_output(parser, FORMATS)
    parser.add_argument("--xslt", metavar="FILE", help="transform the XML by this stylesheet, or the bundled 'digest'")
    parser.add_argument("--fields", type=_names, metavar="A,B", help="only these fields")
    parser.add_argument("--n-best", type=count, metavar="N", help="without rules, each page's N likeliest readings")
    parser.add_argument("--jobs", type=count, metavar="N", help="worker processes (default: up to one a core)")
    parser.add_argument("--cluster", metavar="ADDRESS", help="run on the Dask cluster whose scheduler is at ADDRESS")
    parser.add_argument("-q", "--quiet", action="store_true", help="say nothing but faults")


def run(args: argparse.Namespace) -> int:
    if args.n_best and (args.rules or args.format != "jsonl" or args.xslt):
        raise UsageError("--n-best needs --format jsonl, and no --rules")
    rulebook = None
    if args.rules:
        from extractor.bulk.rule_folder import RuleFolder

        rulebook = RuleFolder.load(args.rules)
    job = Job(args.domain, rulebook, args.fields, args.base_url, args.fetched_at, args.n_best)
    domain, progress = job.domain, Progress(args.quiet)
    with suppress(_NothingRead), output_from(args) as stream, closing(_readings(args, job)) as readings:
        write_records(_records(readings, progress), stream, args.format, domain, args.fields, args.xslt)
        if args.output and args.output.is_file() and progress.exit_code and not progress.records:
            say(f"{args.output} is left as it was, since no page gave a record")
            raise _NothingRead
    progress.finish(always=args.output is not None)
    return progress.exit_code


def _readings(args: argparse.Namespace, job: Job) -> Generator[Reading]:
    if args.cluster:
        from extractor.bulk.cluster import read_on_cluster

        yield from read_on_cluster(documents_from(args), job, args.cluster)
    else:
        with Pool(args.jobs or usable_cores()) as pool:
            yield from read_all(documents_from(args), job, pool)


def _records(readings: Iterable[Reading], progress: Progress) -> Iterator[Record]:
    for reading in readings:
        progress.note(reading, len(reading.records))
        yield from reading.records


def _names(text: str) -> tuple[str, ...]:
    if not (names := tuple(text.replace(",", " ").split())):
        raise argparse.ArgumentTypeError("name at least one field")
    return names

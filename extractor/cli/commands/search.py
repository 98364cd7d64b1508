"""Find stored records: those whose name matches come first, then the others, each the newest first.

    extractor search "python developer" --store jobs.db --place Brno --format csv
    extractor search --store jobs.db --new --min-salary 40000 --per month --currency CZK
    extractor search title:nurse --store jobs.db --near Leeds --within 30km --first-seen-since 24h
    extractor search --semantic "looking after patients" pages/

All words must occur, whatever their case and accents. "Two words" is a phrase, word* a prefix, -word
excludes, OR joins alternatives, and title:word looks only in the title. Without a query, every record
that passes the filters is written. A terminal gets a table, unless --format is given.
With --semantic and no store, the query is followed by PAGES, and their passages are searched.
"""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from extractor.cli.arguments.numbers import count
from extractor.cli.arguments.outputs import add_output, output_from
from extractor.cli.console.terminal import say
from extractor.errors import UsageError
from extractor.output.formats import FORMATS, write_records
from extractor.output.json_lines import to_json
from extractor.records.periods import PERIODS_IN_A_YEAR
from extractor.records.result import Record
from extractor.store.search import Query
from extractor.store.store import Store
from extractor.store.terms import Terms, moment

_SEMANTIC_LIMIT = 20
_TABLE = "table"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("query", nargs="*", metavar="QUERY")
    parser.add_argument("--store", type=Path, metavar="DB")
    parser.add_argument(
        "--semantic", action="store_true", help="also find texts through concepts linked to the query's"
    )
    parser.add_argument("--limit", type=count, metavar="N", help=f"default: all, or {_SEMANTIC_LIMIT} with --semantic")
    group = parser.add_argument_group("filters", "Where one is repeated, any of its values will do.")
    group.add_argument("--place", action="append", default=[], metavar="TEXT", help="a town, a region or a country")
    group.add_argument("--near", metavar="TOWN", help="or a position, as 53.8,-1.55")
    group.add_argument("--within", metavar="DISTANCE", help="of --near, as 50km or 20mi; default: 30km")
    group.add_argument("--company", action="append", default=[], metavar="TEXT", help="words of the employer's name")
    group.add_argument("--type", action="append", default=[], metavar="VALUE", help="a choice's value, as full-time")
    group.add_argument(
        "--site", action="append", default=[], metavar="SITE", help="a host, a board's name or a start URL"
    )
    for bound, sense in (("min", "at least"), ("max", "at most")):
        flags = f"--{bound}-salary", f"--{bound}-price"
        group.add_argument(*flags, metavar="N", help=f"the highest figure is {sense} this")
    group.add_argument("--per", choices=list(PERIODS_IN_A_YEAR), help="the period of those; others are converted to it")
    group.add_argument("--currency", metavar="CODE", help="such as EUR; currencies are never converted")
    group.add_argument("--since", metavar="DATE", help="published, or else first seen: 2026-03-05, or 7d ago")
    group.add_argument("--until", metavar="DATE")
    group.add_argument("--first-seen-since", metavar="TIME", help="as 2026-03-05T07:00Z, or 12h ago")
    group.add_argument("--new", action="store_true", help="only what each site's last run found")
    group.add_argument("--unique", action="store_true", help="leave out duplicates of other sites' records")
    group.add_argument("--all", action="store_true", help="include closed records")
    add_output(parser, [*FORMATS, _TABLE])
    parser.add_argument("--fields", metavar="A,B", help="write only these fields")
    parser.add_argument(
        "--xslt", metavar="FILE", help='render with your own stylesheet, or "digest" for the bundled one'
    )


def run(args: argparse.Namespace) -> int:
    terms = Terms(**{name: getattr(args, name) for name in Terms.__struct_fields__} | {"query": " ".join(args.query)})
    query = replace(
        terms.as_query(),
        first_seen_since=moment(args.first_seen_since) if args.first_seen_since else None,
        only_new=args.new,
        include_closed=args.all,
        include_duplicates=not args.unique,
        limit=args.limit,
    )
    if not args.store:
        return _search_pages(args, query)
    if args.output is None and sys.stdout.isatty() and not hasattr(args, "format_given"):
        args.format = _TABLE
    with Store.open(args.store) as store:
        records = _semantic(store, query) if args.semantic else store.search(query)
        with output_from(args) as stream:
            written = _write(args, records, stream, store, terms)
    if not written:
        say("no record matches")
    return 0


def _write(args: argparse.Namespace, records: Iterable[Record], stream: BinaryIO, store: Store, terms: Terms) -> int:
    fields = [name.strip() for name in args.fields.split(",") if name.strip()] if args.fields else None
    if args.xslt:
        return write_records(records, stream, FORMATS[0], store.domain(), fields, args.xslt)
    if args.format == "jsonl" and not fields:  # the domain is slower to load than this
        return sum(bool(stream.write(to_json(record) + b"\n")) for record in records)
    if args.format == _TABLE:
        from extractor.cli.console.record_table import write_table

        return write_table(records, stream, store.domain(), fields)
    identity = f"{store.identity()} {to_json(terms).decode()}"
    return write_records(records, stream, args.format, store.domain(), fields, identity=identity)


def _search_pages(args: argparse.Namespace, query: Query) -> int:
    if not args.semantic or len(args.query) < 2:
        raise UsageError("name a store with --store, or search pages with --semantic QUERY PAGES")
    if query != replace(Terms(query=query.text).as_query(), limit=query.limit) or args.fields or args.xslt:
        raise UsageError("filters, --fields and --xslt need --store")
    from extractor.cli.arguments.texts import TABLE_FORMATS, write_passages

    if args.format not in TABLE_FORMATS:
        if args.format != FORMATS[0] or hasattr(args, "format_given"):
            raise UsageError("passages are written as text, or with --format jsonl or csv")
        args.format = "text"
    args.pages, args.base_url, args.fetched_at = args.query[1:], None, None
    return write_passages(args, args.query[0], args.limit or _SEMANTIC_LIMIT)


def _semantic(store: Store, query: Query) -> Iterable[Record]:
    from extractor.net.search import search_records

    if not query.text.strip():
        raise UsageError("--semantic needs a query")
    candidates = store.search(replace(query, text="", limit=None))
    return search_records(query.text, list(candidates), store.domain(), query.limit or _SEMANTIC_LIMIT)

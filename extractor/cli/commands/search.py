"""Find stored records: those whose name matches come first, then the others, each the newest first.

    extractor search "python developer" --store jobs.db --place Brno --format csv
    extractor search --store jobs.db --new --min-salary 40000 --per month --currency CZK
    extractor search --semantic "looking after patients" pages/

All words must occur, whatever their case and accents. "Two words" is a phrase, word* a prefix, -word
excludes, and OR joins alternatives. Without a query, every record that passes the filters is written.
With --semantic and no store, the query is followed by PAGES, and their passages are searched.
"""

from __future__ import annotations

import argparse
import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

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

_SEMANTIC_LIMIT = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("query", nargs="*", metavar="QUERY")
    parser.add_argument("--store", type=Path, metavar="DB")
    parser.add_argument(
        "--semantic", action="store_true", help="also find texts through concepts linked to the query's"
    )
    parser.add_argument("--limit", type=count, metavar="N", help=f"default: all, or {_SEMANTIC_LIMIT} with --semantic")
    group = parser.add_argument_group("filters", "Where one is repeated, any of its values will do.")
    group.add_argument("--place", action="append", default=[], metavar="TEXT", help="words of the record's place")
    group.add_argument("--type", action="append", default=[], metavar="VALUE", help="a choice's value, as full-time")
    group.add_argument(
        "--site", action="append", default=[], metavar="SITE", help="a host, a board's name or a start URL"
    )
    for bound, sense in (("min", "at least"), ("max", "at most")):
        flags = f"--{bound}-salary", f"--{bound}-price"
        group.add_argument(*flags, dest=bound, type=_amount, metavar="N", help=f"the highest figure is {sense} this")
    group.add_argument("--per", choices=list(PERIODS_IN_A_YEAR), help="the period of those; others are converted to it")
    group.add_argument("--currency", metavar="CODE", help="such as EUR; currencies are never converted")
    group.add_argument(
        "--since", type=_day, metavar="DATE", help="published, or else first seen: 2026-03-05, or 7d ago"
    )
    group.add_argument("--until", type=_day, metavar="DATE")
    group.add_argument("--new", action="store_true", help="only what each site's last run found")
    group.add_argument("--unique", action="store_true", help="leave out duplicates of other sites' records")
    group.add_argument("--all", action="store_true", help="include closed records")
    add_output(parser, FORMATS)
    parser.add_argument("--fields", metavar="A,B", help="write only these fields")
    parser.add_argument(
        "--xslt", metavar="FILE", help='render with your own stylesheet, or "digest" for the bundled one'
    )


def run(args: argparse.Namespace) -> int:
    query = Query(
        " ".join(args.query),
        places=args.place,
        kinds=args.type,
        sites=args.site,
        min_amount=args.min,
        max_amount=args.max,
        period=args.per,
        currency=args.currency,
        since=args.since,
        until=args.until,
        only_new=args.new,
        include_closed=args.all,
        include_duplicates=not args.unique,
        limit=args.limit,
    )
    if not args.store:
        return _search_pages(args, query)
    fields = [name.strip() for name in args.fields.split(",") if name.strip()] if args.fields else None
    with Store.open(args.store) as store:
        records = _semantic(store, query) if args.semantic else store.search(query)
        with output_from(args) as stream:
            if args.format == "jsonl" and not fields and not args.xslt:  # the domain is slower to load than this
                written = sum(bool(stream.write(to_json(record) + b"\n")) for record in records)
            else:
                written = write_records(records, stream, args.format, store.domain(), fields, args.xslt)
    if not written:
        say("no record matches")
    return 0


def _search_pages(args: argparse.Namespace, query: Query) -> int:
    if not args.semantic or len(args.query) < 2:
        raise UsageError("name a store with --store, or search pages with --semantic QUERY PAGES")
    if query != Query(query.text, [], [], [], limit=query.limit) or args.fields or args.xslt:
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


def _amount(text: str) -> float:
    """Three digits after a comma or a point are thousands, in any language's way of writing pay."""
    found = re.fullmatch(r"(\d+(?:[\s,.']\d{3})*)(?:[.,](\d\d?))?\s*(k?)", text.strip().lower())
    if not found:
        raise argparse.ArgumentTypeError(f"write '{text}' as a number, such as 40000, 40k or 17.50")
    return float(re.sub(r"\D", "", found[1]) + "." + (found[2] or "0")) * (1000 if found[3] else 1)


def _day(text: str) -> date:
    try:
        if found := re.fullmatch(r"(\d{1,5})\s*d(?:ays?)?(?: ago)?|today", text.strip().lower()):
            return date.today() - timedelta(days=int(found[1] or 0))
        return date.fromisoformat(text.strip())
    except ValueError:
        raise argparse.ArgumentTypeError(f"write '{text}' as 2026-03-05, or as 7d for a week ago") from None

"""Write a store's records as a folder that opens from disk or from any static host.

    extractor report --store jobs.db -o site/

index.html has search, facets, charts and each record's history. index.xml is the same as data, with its
stylesheet inside, feed.xml is an Atom feed of the newest records, and net.html is their semantic net.
Each saved search has a feed in searches/.
"""

from __future__ import annotations

import argparse
from pathlib import Path

from extractor.cli.console.terminal import say
from extractor.errors import UsageError
from extractor.files import replacing
from extractor.output.formats import write_records
from extractor.output.values import is_web_address
from extractor.store.store import Store
from extractor.workbench.record_pages import write_pages
from extractor.workbench.report import Report

_MOST_DAYS = 36500


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--store", type=Path, required=True, metavar="DB", help="the store that `crawl` filled")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FOLDER", help="made if it is missing")
    parser.add_argument("--title", help="of the page and the feed; default: the domain's name")
    parser.add_argument(
        "--days", type=float, metavar="N", help="mark what is new or changed in N days; default: in the latest run"
    )
    parser.add_argument("--xslt", metavar="FILE", help='render index.html with your own stylesheet, or with "digest"')
    parser.add_argument(
        "--pages", action="store_true", help="also write a page for each open record, with JSON-LD, and sitemap.xml"
    )
    parser.add_argument("--base-url", default="", metavar="URL", help="where the folder will be published")


def run(args: argparse.Namespace) -> int:
    if args.days is not None and not 0 <= args.days <= _MOST_DAYS:
        raise UsageError(f"--days must be between 0 and {_MOST_DAYS}")
    if args.output.exists() and not args.output.is_dir():
        raise UsageError(f"{args.output}: is a file, and a report is a folder")
    base_url = args.base_url and args.base_url.removesuffix("index.html").rstrip("/") + "/"
    if base_url and not (is_web_address(base_url) and {*base_url}.isdisjoint("?#")):
        raise UsageError("--base-url is the address of a folder, such as https://example.org/jobs/")
    with Store.open(args.store) as store:
        report = Report(store, args.title, args.days, base_url=base_url)
        for name, write in report.files.items():
            with replacing(args.output / name) as stream:
                if name == "index.html" and args.xslt:
                    write_records(report.records(), stream, "xml", report.domain, stylesheet=args.xslt)
                else:
                    write(stream)
        for remark in write_pages(store, args.output, args.title, base_url) if args.pages else ():
            say(remark)
    say(f"Wrote the report. Open {(args.output / 'index.html').resolve().as_uri()}")
    return 0

"""The arguments that say which pages a command reads, and those pages."""

from __future__ import annotations

import argparse
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import groupby

from extractor.bulk import storage
from extractor.cli.arguments import fetching
from extractor.errors import PageError
from extractor.pages.document import Document, Found
from extractor.pages.page import Page
from extractor.pages.sources import decoded, find_documents


def add_pages(parser: argparse.ArgumentParser, nargs: str | int = "+") -> None:
    """Adds `args.pages`, `args.base_url` and `args.fetched_at`."""
    parser.add_argument(
        "pages", nargs=nargs, metavar="PAGES", help="files, folders, WARC, zip or tar archives, URLs, or - for stdin"
    )
    parser.add_argument(
        "--base-url", type=_web_address, metavar="URL", help="the address of pages that do not record their own"
    )
    parser.add_argument(
        "--fetched-at", type=_moment, metavar="DATE", help='when they were saved, as 2026-03-05, to date "3 days ago"'
    )
    fetching.add_request_options(parser.add_argument_group("fetching, for PAGES that are URLs"))


def documents_from(args: argparse.Namespace) -> Iterator[Found]:
    """The inputs in the order given, with files still unread and archives still closed."""
    for on_the_web, names in groupby(args.pages, is_url):
        if on_the_web:
            from extractor.crawl.http.fetcher import fetch_pages

            for page in fetch_pages(list(names), fetching.options_from(args, fetching.OF_A_REQUEST)):
                yield page if isinstance(page, PageError) else Document.of(page)
            continue
        for name in names:
            yield from storage.find_documents(name) if storage.is_remote(name) else find_documents([name])


def pages_from(args: argparse.Namespace) -> Iterator[Page | PageError]:
    """The inputs' pages, each within the limits and safe to parse, or else the error that says why not."""
    from extractor.bulk.pool import Pool
    from extractor.bulk.screening import screened

    with Pool(1) as pool:
        yield from screened(decoded(storage.opened(documents_from(args)), args.base_url, args.fetched_at), pool)


def is_url(name: str) -> bool:
    return name[:8].lower().startswith(("http://", "https://"))


def _web_address(text: str) -> str:
    if not re.match(r"https?://[\w\[]", text, re.I):
        raise argparse.ArgumentTypeError(f"'{text}' is no full address, such as https://example.com/list")
    return text


def _moment(text: str) -> datetime:
    if text.lower() in ("now", "today"):
        return datetime.now(UTC).astimezone()
    try:
        moment = datetime.fromisoformat(text.strip())
    except ValueError:
        raise argparse.ArgumentTypeError(f"write '{text}' as 2026-03-05, 2026-03-05T14:30+01:00 or now") from None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)

"""The arguments that several commands share: which pages to read, and where the result goes."""

from __future__ import annotations

import argparse
import re
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from itertools import groupby
from pathlib import Path
from typing import BinaryIO

from extractor.bulk import storage
from extractor.errors import PageError, UsageError
from extractor.files import replacing
from extractor.pages.document import Document, Found
from extractor.pages.page import Page
from extractor.pages.sources import decoded, find_documents

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_FORMAT_OF_SUFFIX = {"ndjson": "jsonl", "htm": "html", "ttl": "turtle", "txt": "text", "xsl": "xslt"}
_INPUT_OPTIONS = ("pages", "rules", "xslt", "prototypes")
_SQLITE_HEADER = b"SQLite format 3\0"


def say(message: object) -> None:
    """Tell the user something on stderr. Text from a page cannot steer the terminal."""
    print(_CONTROL.sub("\ufffd", str(message)), file=sys.stderr, flush=True)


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


def documents_from(args: argparse.Namespace) -> Iterator[Found]:
    """The inputs in the order given, with files still unread and archives still closed."""
    for on_the_web, names in groupby(args.pages, is_url):
        if on_the_web:
            from extractor.crawl.fetch import fetch_pages

            for page in fetch_pages(list(names)):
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


def add_output(parser: argparse.ArgumentParser, formats: Sequence[str] = ()) -> None:
    """Adds `args.output` and `args.format`. The format is the one asked for, else the file's, else the first."""
    parser.add_argument(
        "-o", "--output", type=Path, action=_Output, const=tuple(formats), metavar="FILE", help="default: stdout"
    )
    if formats:
        default = next(iter(formats))
        help_text = f"default: by the ending of --output, else {default}"
        parser.add_argument("--format", choices=list(formats), default=default, action=_Format, help=help_text)


@contextmanager
def output_from(args: argparse.Namespace) -> Iterator[BinaryIO]:
    if args.output is None:
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
    else:
        _refuse_to_destroy(args)
        with _tidy_exit(), replacing(args.output) as stream:
            yield stream


def _refuse_to_destroy(args: argparse.Namespace) -> None:
    """An earlier result can be made again. A store's history, or the input itself, cannot."""
    if not args.output.is_file():
        return
    with suppress(PermissionError), args.output.open("rb") as present:
        if present.read(len(_SQLITE_HEADER)) == _SQLITE_HEADER:
            raise UsageError(f"{args.output}: is a database, which --output would destroy: give another name")
    for option in _INPUT_OPTIONS:
        given = getattr(args, option, None) or []
        for name in given if isinstance(given, list) else [given]:
            with suppress(OSError):  # an address, or a missing file
                if args.output.samefile(name):
                    raise UsageError(f"{args.output}: is an input, which --output would destroy: give another name")


@contextmanager
def _tidy_exit() -> Iterator[None]:
    """Being told to stop, as by `timeout`, unwinds like Ctrl-C and so leaves no half-written file behind."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def is_url(name: str) -> bool:
    return name[:8].lower().startswith(("http://", "https://"))


class _Format(argparse.Action):
    def __call__(self, parser: object, args: argparse.Namespace, value: object, option: str | None = None) -> None:
        args.format, args.format_given = value, True


class _Output(argparse.Action):
    def __call__(self, parser: object, args: argparse.Namespace, value: object, option: str | None = None) -> None:
        assert isinstance(value, Path)
        args.output = None if str(value) == "-" else value
        suffix = value.suffix[1:].lower()
        implied = _FORMAT_OF_SUFFIX.get(suffix, suffix)
        if implied in self.const and not hasattr(args, "format_given"):
            args.format = implied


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

"""The arguments that say where a command's result goes, and the stream that takes it."""

from __future__ import annotations

import argparse
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from extractor.files import replacing

_FORMAT_OF_SUFFIX = {"ndjson": "jsonl", "htm": "html", "ttl": "turtle", "txt": "text", "xsl": "xslt"}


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
        with _tidy_exit(), replacing(args.output) as stream:
            yield stream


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

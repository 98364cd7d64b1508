"""Sample pages, for the commands that look at several together."""

from __future__ import annotations

import argparse

from extractor.cli.arguments.inputs import pages_from
from extractor.cli.console.terminal import say
from extractor.errors import ExtractorError, PageError
from extractor.pages.page import Page


def read_samples(args: argparse.Namespace, most: int | None = None) -> tuple[list[Page], int]:
    """The readable pages and the exit code so far. The others are named on stderr."""
    pages: list[Page] = []
    code = 0
    for page in pages_from(args):
        if isinstance(page, PageError):
            say(page)
            code = 1
            continue
        if len(pages) == most:
            say(f"only the first {most} pages are used")
            break
        pages.append(page)
    if args.pages and not pages:
        raise ExtractorError("no page could be read")
    return pages, code

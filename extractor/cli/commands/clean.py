"""Print a page as well-formed XHTML: what rules are learned on, and what an exported stylesheet reads.

JSON in the page's scripts is added to the head as <json> elements.

Example:
  extractor clean saved.html -o saved.xhtml
"""

from __future__ import annotations

import argparse
from itertools import islice

from extractor.cli.arguments.inputs import add_pages, pages_from
from extractor.cli.arguments.outputs import add_output, output_from
from extractor.errors import PageError, UsageError
from extractor.pages.embedded import attach_declared, attach_state
from extractor.pages.tidy import clean, to_xhtml


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_pages(parser, nargs=1)
    add_output(parser)


def run(args: argparse.Namespace) -> int:
    pages = list(islice(pages_from(args), 2))
    if len(pages) != 1:
        raise UsageError(f"{args.pages[0]}: clean takes exactly one page")
    if isinstance(pages[0], PageError):
        raise pages[0]
    tree = clean(pages[0])
    attach_declared(tree)
    attach_state(tree)
    with output_from(args) as stream:
        stream.write(to_xhtml(tree))
    return 0

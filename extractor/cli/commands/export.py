"""Turn rules into a standalone XSLT 1.0 stylesheet, from `clean`'s XHTML to the extraction XML.

Example:
  extractor export site.yaml -o site.xsl
  extractor clean saved.html | xsltproc site.xsl -
"""

from __future__ import annotations

import argparse
from pathlib import Path

from extractor.cli.arguments.outputs import add_output, output_from
from extractor.rules.rules import Rules
from extractor.rules.xslt.export import to_xslt


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rules", type=Path, metavar="RULES")
    add_output(parser, ("xslt",))


def run(args: argparse.Namespace) -> int:
    stylesheet = to_xslt(Rules.load(args.rules))
    with output_from(args) as stream:
        stream.write(stylesheet)
    return 0

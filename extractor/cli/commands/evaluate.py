"""Score a domain, or a site's rules, on labelled data: precision, recall and F1 by field.

LABELLED is a JSONL file of texts with spans, a JSONL file of right records such as a corrected output of
`extract`, or a folder with gold.json files.

Examples:
  extractor evaluate talks.jsonl --domain seminars
  extractor evaluate checked.jsonl --rules site.yaml --mistakes
"""

from __future__ import annotations

import argparse
from pathlib import Path

from extractor.cli.arguments.labels import labelled_from
from extractor.domain.loading import load_domain
from extractor.rules.rules import Rules
from extractor.training.evaluation import score_domain, score_rules
from extractor.training.scoring import table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("labelled", nargs="+", type=Path, metavar="LABELLED", help="JSONL files, or folders")
    how = parser.add_mutually_exclusive_group()
    how.add_argument("--rules", type=Path, metavar="FILE", help="a rule file")
    how.add_argument("--domain", default="jobs", help="a built-in domain or a folder (default: %(default)s)")
    parser.add_argument("--mistakes", action="store_true", help="also list each wrong and each missed value")


def run(args: argparse.Namespace) -> int:
    rules = Rules.load(args.rules) if args.rules else None
    domain = rules.domain if rules else load_domain(args.domain)
    labelled, exit_code = labelled_from(args.labelled, domain)
    scores = score_rules(labelled, rules) if rules else score_domain(labelled, domain)
    print(*(scores.mistakes if args.mistakes else ()), table({"": scores}, domain.fields), sep="\n")
    return exit_code

"""Fit a domain's evidence to labelled data, and write the trained copy for use with --domain FOLDER.

LABELLED is a JSONL file of texts with spans, a JSONL file of right records such as a corrected output of
`extract`, or a folder with gold.json files. Prints cross-validated precision and recall, before and after.

Examples:
  extractor train talks.jsonl --domain seminars -o my-seminars
  extractor train --domain bicycles --images photos/ --other-images logos/ -o my-bicycles
"""

from __future__ import annotations

import argparse
import sys
from importlib.util import find_spec
from pathlib import Path

from extractor.cli.arguments.labels import labelled_from
from extractor.cli.console.terminal import say
from extractor.domain.loading import load_domain
from extractor.domain.model import Domain
from extractor.errors import MissingExtraError, UsageError
from extractor.matching.candidates.images import IMAGES_FILE
from extractor.training.evaluation import score_domain
from extractor.training.saving import check_target, save
from extractor.training.scoring import table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("labelled", nargs="*", type=Path, metavar="LABELLED", help="JSONL files, or folders")
    parser.add_argument("--domain", default="jobs", help="a built-in domain or a folder (default: %(default)s)")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FOLDER", help="a new folder")
    parser.add_argument("--images", type=Path, action="append", metavar="FOLDER", help="pictures that records want")
    parser.add_argument("--other-images", type=Path, action="append", metavar="FOLDER", help="logos, banners, the rest")
    parser.add_argument("--folds", type=int, default=5, metavar="N", help="of cross-validation (default: %(default)s)")


def run(args: argparse.Namespace) -> int:
    if bool(args.images) != bool(args.other_images) or not (args.labelled or args.images):
        raise UsageError("give labelled data, or both --images and --other-images")
    if args.folds < 2:
        raise UsageError("--folds must be 2 or more")
    if not all(map(find_spec, ("pycrfsuite", "scipy", "PIL"))):
        raise MissingExtraError("training", "train")
    check_target(args.output)
    domain = load_domain(args.domain)
    labelled, exit_code = labelled_from(args.labelled, domain)
    fitted, files = None, _train_pictures(args, domain) if args.images else {}
    if labelled:
        from extractor.training.train import train

        before = score_domain(labelled, domain)
        trained = train(labelled, domain, args.folds, say if sys.stderr.isatty() else lambda step: None)
        print(table({"before": before, "after, cross-validated": trained.scores}, domain.fields))
        if trained.scores.total.f1 < before.total.f1:
            say("training made it worse on what it had not seen: label more, or keep the domain as it was")
        fitted, files = trained.fitted, files | trained.files
    save(domain, args.output, fitted, files)
    say(f"wrote {args.output}: use it with --domain {args.output.resolve()}")
    return exit_code


def _train_pictures(args: argparse.Namespace, domain: Domain) -> dict[str, object]:
    from extractor.training.picture_fit import cross_validated_mistakes, fit_pictures, read_pictures

    if not any(field.type == "image" for field in domain.fields.values()):
        raise UsageError(f"'{domain.name}' has no field of type image: check --domain")
    wanted, others = read_pictures(args.images, say), read_pictures(args.other_images, say)
    rejected, let_in = cross_validated_mistakes(wanted, others, args.folds)
    print(
        f"pictures, cross-validated: {(rejected + let_in) / (len(wanted) + len(others)):.1%} wrong "
        f"({rejected} of {len(wanted)} wanted ones rejected, {let_in} of {len(others)} others let in)"
    )
    return {IMAGES_FILE: fit_pictures(wanted, others)}

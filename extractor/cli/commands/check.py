"""Tell whether rules still fit a site's pages. The exit code is 3 if they do not.

With --repair they are learned again, the difference is shown, and the old file is kept beside the new.

Examples:
  extractor check new-pages/ --rules site.yaml
  extractor check new-pages/ --rules site.yaml --repair
"""

from __future__ import annotations

import argparse
import difflib
import shutil
import sys
from itertools import count
from pathlib import Path

from extractor.cli.arguments.inputs import add_pages
from extractor.cli.arguments.samples import read_samples
from extractor.cli.console.terminal import say
from extractor.errors import LearningError
from extractor.pages.page import Page
from extractor.records.result import Reading, Verdict
from extractor.rules.drift.monitor import Monitor
from extractor.rules.drift.profile import spread
from extractor.rules.drift.repair import repair
from extractor.rules.learn.learner import MOST_SAMPLES
from extractor.rules.rules import Rules

_REPAIR_PAGES = 24


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_pages(parser)
    parser.add_argument("--rules", type=Path, required=True, metavar="FILE")
    parser.add_argument("--repair", action="store_true", help="learn the rules again if they no longer fit")


def run(args: argparse.Namespace) -> int:
    rules = Rules.load(args.rules)
    pages, code = read_samples(args, MOST_SAMPLES)
    readings = _checked(rules, pages)
    if args.repair and _any_drift(readings):
        readings = _repaired(rules, pages, readings, args.rules) or readings
    fitting = sum(reading.verdict is Verdict.FOUND for reading in readings)
    say(f"The rules fit {fitting} of {len(pages)} pages, and find {sum(len(r.records) for r in readings)} records.")
    if _any_drift(readings) and not args.repair:
        say("Add --repair to learn them again.")
    return max([code, *(reading.verdict.exit_code for reading in readings)])


def _checked(rules: Rules, pages: list[Page]) -> list[Reading]:
    readings = list(Monitor(rules, thorough=True).read(pages))
    for reading in readings:
        if reading.reason:
            say(f"{reading.source}: {reading.reason}")
    return readings


def _any_drift(readings: list[Reading]) -> bool:
    return any(reading.verdict is Verdict.DRIFT for reading in readings)


def _repaired(rules: Rules, pages: list[Page], readings: list[Reading], path: Path) -> list[Reading] | None:
    drifted, fitting = (
        [page for page, reading in zip(pages, readings, strict=True) if reading.verdict is verdict]
        for verdict in (Verdict.DRIFT, Verdict.FOUND)
    )
    try:
        repaired = repair(rules, [*spread(drifted, _REPAIR_PAGES), *spread(fitting, _REPAIR_PAGES // 3)])
    except LearningError as error:
        say(f"The rules cannot be repaired, and are left as they were: {error}")
        return None
    if _any_drift(readings := list(Monitor(repaired).read(pages))):
        say("Rules learned again do not fit either, so the old ones are left. Try `extractor learn --example`.")
        return None
    names = (path.with_name(f"{path.name}.old{number if number > 1 else ''}") for number in count(1))
    old = next(name for name in names if not name.exists())
    shutil.copy2(path, old)
    repaired.save(path)
    before, after = (each.dumps(path).splitlines(keepends=True) for each in (rules, repaired))
    sys.stdout.writelines(difflib.unified_diff(before, after, str(old), str(path)))
    for note in repaired.notes:
        say(note)
    say(f"Repaired {path}. The old rules are in {old}.")
    return readings

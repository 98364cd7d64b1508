"""What becomes of rules when a site changes: on the corpus's real redesigns, and on seeded changes to its pages.

python -m benchmarks.drift CORPUS/jobs SCORER [-v] [--one-page] [--further] [--seed N] [--only PATTERN] [--every N]

Rules survive if they give the records that they gave before (after a real redesign, records as right as freshly
learned rules give). They are repaired if they raise the alarm and `repair` then does so.

Rules are learned from up to three pages, and those same pages are changed. With --one-page they are learned from one
page and meet only the others, whose postings they have never seen. An alarm on an unchanged page is true
if the labels show that the rules do miss or mistake the field that it names. Unchanged pages are judged as one run,
and each as a run of its own.
"""

from __future__ import annotations

import argparse
import json
import re
import runpy
from collections import Counter, defaultdict
from contextlib import suppress
from itertools import permutations
from multiprocessing import Pool
from pathlib import Path
from statistics import fmean

import extractor
from extractor.errors import LearningError
from extractor.pages.page import Page
from extractor.records.result import Verdict
from extractor.records.typed import RecordMaker
from extractor.rules.drift.monitor import Monitor
from extractor.rules.drift.repair import repair
from tests.rules.drift.redesigns import CHANGES, FURTHER_CHANGES, redesigned

TOLERANCE = 0.05  # of F1
ALARMS = ["true alarm", "alarm on an unlabelled field", "false alarm"]  # the worst comes last
parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
parser.add_argument("corpus", type=Path)
parser.add_argument("scorer")
parser.add_argument("-v", action="store_true", help="name each failure")
parser.add_argument("--one-page", action="store_true")
parser.add_argument("--further", action="store_true", help="make other changes than the usual ones")
parser.add_argument("--changes", default="", help="a regular expression for the changes' names, as in the table")
parser.add_argument("--seed", type=int, default=0)
parser.add_argument("--only", default="", help="a regular expression for the cases' names")
parser.add_argument("--every", type=int, default=1, metavar="N", help="only one site in N, which --seed picks")
parser.add_argument("--jobs", type=int, default=2)
args = parser.parse_args()
scorer = runpy.run_path(args.scorer)


def load(folder):
    gold = json.loads((folder / "gold.json").read_text(encoding="utf-8"))
    pages = [Page.from_bytes((folder / name).read_bytes(), name) for name in gold["pages"]]
    return gold, pages, pages[: max(1, min(3, len(pages) - 1))]


def f1_by_field(records, gold):
    found = {
        source: [{k: v for k, v in r.get("_text", {}).items() if k != "salary"} | r for r in each]
        for source, each in records.items()
    }
    counts, _ = scorer["count"](gold | {"pages": {name: gold["pages"][name] for name in found}}, found)
    return {name: scorer["f1"](each) for name, each in counts.items()}


def judged(rules, pages, gold):
    """The F1 of the records, and the readings that raised the alarm."""
    readings = list(Monitor(rules).read(pages))
    scores = f1_by_field({each.source: each.records for each in readings}, gold)
    return fmean(scores.values()), [each for each in readings if each.verdict is Verdict.DRIFT]


def values(rules, pages):
    """Without the wordings, so that "FULL_TIME" is "Full time"."""
    return [record | {"_text": None} for page in pages for record in rules.read(page).records]


def outcome(rules, pages, gold, wanted, before=None):
    """With what went wrong."""
    score, alarms = judged(rules, pages, gold)
    if score >= wanted - TOLERANCE or (not alarms and values(rules, pages) == before):
        return "survived", ""
    if not alarms:
        return "silent", f"F1 {score:.2f} for {wanted:.2f}"
    try:
        score, alarms = judged(repaired := repair(rules, pages), pages, gold)
    except LearningError as error:
        return "alarm only", str(error)
    is_mended = score >= wanted - TOLERANCE or (not alarms and values(repaired, pages) == before)
    return "repaired" if is_mended else "alarm only", f"F1 {score:.2f} for {wanted:.2f} once repaired"


def unchanged(rules, pages, gold, name):
    runs = [("unchanged runs", pages), *(("unchanged pages", [page]) for page in pages)]
    for what, run in (each for each in runs if is_asked(each[0])):
        alarms = {each.source: each for each in judged(rules, run, gold)[1]}
        kinds = [kind_of_alarm(rules, page, gold, alarms[page.source]) for page in run if page.source in alarms]
        result = max(kinds, key=ALARMS.index, default="quiet")
        yield what, result, "; ".join(f"{each.source}: {each.reason}" for each in alarms.values()), name


def kind_of_alarm(rules, page, gold, alarm):
    """Whether the labels show that the rules miss or mistake a field that the alarm names."""
    found = rules.find(page)
    records = map(RecordMaker(page, found.tree.about, rules.domain.main).make, found.rows) if found else ()
    scores = f1_by_field({page.source: list(records)}, gold)
    if any(scores.get(name, 1) < 1 - TOLERANCE for name in alarm.drifted):
        return "true alarm"
    labelled = {name for record in gold["pages"][page.source] for name in record}
    return "false alarm" if labelled.issuperset(alarm.drifted) else "alarm on an unlabelled field"


def is_asked(change):
    return re.search(args.changes, change.replace("_", " "))


def changed(rules, pages, gold, name):
    wanted, _ = judged(rules, pages, gold)
    rewritten = [redesigned(page, rules, lambda *_: None) for page in pages]
    before = values(rules, rewritten)
    for change in (each for each in (FURTHER_CHANGES if args.further else CHANGES) if is_asked(each.__name__)):
        if (new := [redesigned(page, rules, change, len(name) + args.seed) for page in pages]) != rewritten:
            yield change.__name__.replace("_", " "), *outcome(rules, new, gold, wanted, before), name


def seeded(folder):
    gold, pages, samples = load(folder)
    results = []
    if not args.one_page:
        with suppress(LearningError):
            rules = extractor.learn(samples)
            results += [*unchanged(rules, pages, gold, folder.name), *changed(rules, samples, gold, folder.name)]
    for number, sample in enumerate(pages if args.one_page and len(pages) > 1 else ()):
        with suppress(LearningError):
            rules, others = extractor.learn([sample]), pages[:number] + pages[number + 1 :]
            results += unchanged(rules, others[:4], gold, f"{folder.name} from {sample.source} on")
            results += changed(rules, others[:2], gold, folder.name) if number == 0 else ()
    return results


def real(pair):
    (_, _, old), (gold, _, new) = map(load, pair)
    try:
        rules, (wanted, _) = extractor.learn(old), judged(extractor.learn(new), new, gold)
    except LearningError:
        return []
    return [("real redesigns", *outcome(rules, new, gold, wanted), f"{pair[0].name} to {pair[1].name}")]


def main():
    layouts = defaultdict(list)
    for path in sorted(args.corpus.glob("*/gold.json")):
        gold = json.loads(path.read_text(encoding="utf-8"))
        if gold["kind"] != "none" and re.search(args.only, path.parent.name):
            layouts[gold["site"], gold["kind"]].append(path.parent)
    layouts = dict(list(layouts.items())[args.seed % args.every :: args.every])
    with Pool(args.jobs) as pool:
        results = pool.map(seeded, [folder for each in layouts.values() for folder in each], 1)
        if not args.one_page and not args.further and is_asked("real redesigns"):
            results += pool.map(real, [pair for each in layouts.values() for pair in permutations(each, 2)], 1)
    table = defaultdict(Counter)
    for change, result, why, name in (row for rows in results for row in rows):
        table[change][result] += 1
        if args.v and result not in ("quiet", "survived", "repaired"):
            print(f"{change}: {result}: {name}: {why}")
    table["all changes"] = sum((counts for change, counts in table.items() if "unchanged" not in change), Counter())
    for change, counts in table.items():
        print(f"{change:22}", ", ".join(f"{count} {result}" for result, count in counts.most_common()))


if __name__ == "__main__":
    main()

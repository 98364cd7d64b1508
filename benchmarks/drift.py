"""What becomes of rules when a site changes: on the corpus's real redesigns, and on seeded changes to its pages.

python -m benchmarks.drift CORPUS/jobs SCORER [-v]

Rules survive if they give the records that they gave before (after a real redesign, records as right as freshly
learned rules give). They are repaired if they raise the alarm and `repair` then does so.
"""

from __future__ import annotations

import json
import runpy
import sys
from collections import Counter, defaultdict
from contextlib import suppress
from itertools import permutations
from multiprocessing import Pool
from pathlib import Path
from statistics import fmean

import extractor
from extractor.errors import LearningError
from extractor.matching.reading import Verdict
from extractor.pages.page import Page
from extractor.rules.repair import repair
from tests.rules.redesigns import CHANGES, redesigned

scorer = runpy.run_path(sys.argv[2])
TOLERANCE = 0.05  # of F1


def load(folder):
    gold = json.loads((folder / "gold.json").read_text(encoding="utf-8"))
    pages = [Page.from_bytes((folder / name).read_bytes(), name) for name in gold["pages"]]
    return gold, pages, pages[: max(1, min(3, len(pages) - 1))]


def judged(rules, pages, gold):
    """The F1 of the records, and whether any page raised the alarm."""
    readings = [rules.read(page) for page in pages]
    found = {
        reading.source: [{k: v for k, v in r.get("_text", {}).items() if k != "salary"} | r for r in reading.records]
        for reading in readings
    }
    counts, _ = scorer["count"](gold | {"pages": {name: gold["pages"][name] for name in found}}, found)
    return fmean(map(scorer["f1"], counts.values())), sum(each.verdict is Verdict.DRIFT for each in readings)


def outcome(rules, pages, gold, wanted):
    score, alarms = judged(rules, pages, gold)
    if score >= wanted - TOLERANCE:
        return "survived"
    if not alarms:
        return "silent"
    with suppress(LearningError):
        if judged(repair(rules, pages), pages, gold)[0] >= wanted - TOLERANCE:
            return "repaired"
    return "alarm only"


def seeded(folder):
    gold, pages, samples = load(folder)
    try:
        rules = extractor.learn(samples)
    except LearningError:
        return []
    results = [
        ("unchanged pages", "alarm" if judged(rules, [page], gold)[1] else "quiet", folder.name) for page in pages
    ]
    wanted, _ = judged(rules, samples, gold)
    for change in CHANGES:
        changed = [redesigned(page, rules, change, len(folder.name)) for page in samples]
        if changed != [redesigned(page, rules, lambda *_: None) for page in samples]:
            results.append((change.__name__.replace("_", " "), outcome(rules, changed, gold, wanted), folder.name))
    return results


def real(pair):
    (_, _, old), (gold, _, new) = map(load, pair)
    try:
        rules, (wanted, _) = extractor.learn(old), judged(extractor.learn(new), new, gold)
    except LearningError:
        return []
    return [("real redesigns", outcome(rules, new, gold, wanted), f"{pair[0].name} to {pair[1].name}")]


def main():
    layouts = defaultdict(list)
    for path in sorted(Path(sys.argv[1]).glob("*/gold.json")):
        gold = json.loads(path.read_text(encoding="utf-8"))
        if gold["kind"] != "none":
            layouts[gold["site"], gold["kind"]].append(path.parent)
    with Pool(2) as pool:
        results = pool.map(seeded, [folder for each in layouts.values() for folder in each], 1)
        results += pool.map(real, [pair for each in layouts.values() for pair in permutations(each, 2)], 1)
    table = defaultdict(Counter)
    for change, result, name in (row for rows in results for row in rows):
        table[change][result] += 1
        if "-v" in sys.argv and result in ("silent", "alarm", "alarm only"):
            print(f"{change}: {result}: {name}")
    for change, counts in table.items():
        print(f"{change:18}", ", ".join(f"{count} {result}" for result, count in counts.most_common()))


if __name__ == "__main__":
    main()

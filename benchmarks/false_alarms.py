"""How often an unchanged site raises an alarm, with rules from three pages that are drawn at random.

python -m benchmarks.false_alarms FOLDER [--domain products] [--draws N]
"""

from __future__ import annotations

import argparse
import random
from collections import Counter
from pathlib import Path

import extractor
from extractor.pages.page import as_page
from extractor.records.result import Verdict


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path, help="the pages of one site")
    parser.add_argument("--domain", default="jobs")
    parser.add_argument("--draws", type=int, default=20)
    args = parser.parse_args()
    pages = [as_page(path) for path in sorted(args.folder.glob("*.htm*"))]
    total = Counter()
    for seed in range(args.draws):
        monitor = extractor.Monitor(extractor.learn(random.Random(seed).sample(pages, 3), args.domain))
        alarms = [each for each in monitor.read(pages) if each.verdict is Verdict.DRIFT]
        for reason, count in Counter(each.reason for each in alarms).items():
            print(f"draw {seed}: {count} pages: {reason}")
        total.update({"runs with an alarm": bool(alarms), "pages with one": len(alarms), "audits": monitor.audits})
    print(f"{args.draws} runs of {len(pages)} pages:", ", ".join(f"{count} {name}" for name, count in total.items()))


if __name__ == "__main__":
    main()

"""Crawls a simulated board for 30 days with each of many seeds, and counts what the store got wrong.

python -m benchmarks.history --seeds 50
"""

import argparse
import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

from tests.crawl.server import Server
from tests.crawl.simulation import Month


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=50)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    args = parser.parse_args()
    events, mistakes, postings = Counter[str](), Counter[str](), 0
    for seed in range(args.first, args.first + args.seeds):
        with tempfile.TemporaryDirectory() as folder, closing(Server()) as server:
            month = Month(lambda board: server, Path(folder, "jobs.db"), seed).run()
            postings += len(month.site.all())
        events += month.events
        firsts = dict(reversed(month.mistakes))
        mistakes.update(firsts.keys())
        for kind, story in firsts.items():
            print(f"seed {seed}: {kind}, {story}", flush=True)
    print(f"{args.seeds} seeds, {postings:,} postings stored")
    print(", ".join(f"{name} {count}" for name, count in sorted(events.items())))
    print("seeds with mistakes:", dict(mistakes) or "none")
    return int(bool(mistakes))


if __name__ == "__main__":
    sys.exit(main())

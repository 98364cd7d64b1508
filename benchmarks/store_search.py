"""Times searches of a store of invented postings, from Python and as a command.

    python -m benchmarks.store_search --postings 100000 --store /tmp/search.db

The store is made if it is not there. Descriptions have 250 words, drawn by Zipf's law from 30,000.
"""

import argparse
import itertools
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from extractor.store.search import Query
from extractor.store.store import Store
from tests.crawl.board import Job
from tests.store.filling import fill

SITES, LIMIT = 10, 50
QUERIES = {
    "a rare word": Query("word20000"),
    "a word in every posting": Query("word1"),
    "two words of a title": Query("software engineer"),
    "a phrase of common words": Query('"word3 word2"'),
    "a prefix": Query("word123*"),
    "Chinese": Query("工程师"),
    "words, place, type and salary": Query("word5 nurse", ["Leeds"], ["full-time"], min_amount=40000, period="year"),
    "filters only": Query(sites=["3.example"], since=date(2026, 3, 1), min_amount=43000),
    "new since the last run": Query(only_new=True),
    "filters that nothing passes": Query(min_amount=10**6),
    "every posting matches, none passes": Query("word1", min_amount=10**6),
}


def invented(site: int, count: int) -> Iterator[dict[str, Any]]:
    chance, words = random.Random(site), [f"word{rank}" for rank in range(1, 30_001)]
    weights = list(itertools.accumulate(1 / rank for rank in range(1, 30_001)))
    for number in range(site * count, (site + 1) * count):
        job = Job.invent(number, date(2026, 3, 9) - timedelta(days=number % 90))
        yield {
            "title": job.title if number % 20 else "高级软件工程师",
            "company": f"{chance.choice(words)} {job.company}",
            "location": job.town,
            "date_posted": job.posted.isoformat(),
            "salary": {"min": job.pay, "max": job.pay + 4000, "currency": "GBP", "period": "year"},
            "employment_type": chance.choice(["FULL_TIME", "PART_TIME"]),
            "url": f"https://{site}.example/{number}",
            "description": " ".join(chance.choices(words, cum_weights=weights, k=250)),
        }


def milliseconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(7):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postings", type=int, default=100_000)
    parser.add_argument("--store", type=Path, required=True)
    args = parser.parse_args()
    if not args.store.exists():
        for site in range(SITES):
            fill(args.store, f"https://{site}.example/", invented(site, args.postings // SITES))

    def search(query: Query) -> int:
        with Store.open(args.store) as store:
            return len(list(itertools.islice(store.search(query), LIMIT)))

    for name, query in QUERIES.items():
        print(f"{name:36} {milliseconds(lambda query=query: search(query)):6.1f} ms  {search(query)} records")
    command = [
        sys.executable,
        "-m",
        "extractor",
        "search",
        "nurse",
        f"--store={args.store}",
        "--format=jsonl",
        f"--limit={LIMIT}",
    ]
    whole = milliseconds(lambda: subprocess.run(command, capture_output=True, check=True))
    print(f"{'the whole command':36} {whole:6.1f} ms")


if __name__ == "__main__":
    main()

"""Speed and memory of each output format, and how quickly a large page answers in Chromium.

python benchmarks/views.py [--records 100000] [--in-browser 20000]
"""

import argparse
import random
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path

from extractor.domain.loading import load_domain
from extractor.output.formats import FORMATS, write_records

# Each returns milliseconds, up to and including layout.
TIMED = """async (act) => {
    const start = performance.now(); await act(); document.body.offsetHeight; return performance.now() - start;
}"""
TYPE = "(async () => { query.value = '%s'; query.dispatchEvent(new Event('input')); await new Promise(setTimeout); })"
ACTIONS = {
    "first letter": TYPE % "k",
    "a word": TYPE % "kalo",
    "a word that is nowhere": TYPE % "zzzz",
    "clear the search": TYPE % "",
    "tick a facet": "(() => document.querySelector('#facets label input').click())",
    "untick it": "(() => document.querySelector('#facets :checked').click())",
    "sort by salary": "(() => { order.selectedIndex = 2; order.dispatchEvent(new Event('change')); })",
}


def postings(count):
    """Distinct invented postings, each with a description of about 2.5 kB."""
    chance = random.Random(1)
    syllables = [consonant + vowel for consonant in "bdfgklmnprstv" for vowel in "aeiou"] + ["ří", "—"]
    words = ["".join(chance.choices(syllables, k=chance.randint(1, 4))) for _ in range(5000)]
    lines = [" ".join(chance.choices(words, k=36)) for _ in range(2000)]
    for number in range(count):
        low = chance.randrange(25000, 90000, 500)
        yield {
            "_source": f"pages/{number}.html",
            "_class": "JobPosting",
            "title": " ".join(chance.choices(words, k=3)).title(),
            "company": chance.choice(words).title(),
            "location": chance.choice(words[:400]).title(),
            "date_posted": str(date(2026, 1, 1) + timedelta(chance.randrange(120))),
            "salary": {"min": low, "max": low + 9000, "currency": "EUR", "period": "year"},
            "employment_type": chance.choice(["FULL_TIME", "PART_TIME"]),
            "skills": chance.sample(words[:200], 4),
            "url": f"https://jobs.example/{number}",
            "description": "\n".join(chance.choices(lines, k=11)),
            "_text": {"salary": f"€{low} to €{low + 9000} a year"},
        }


def write(format, count, path):
    domain = load_domain("jobs")
    start = time.process_time()
    for _ in postings(count):
        pass
    making = time.process_time() - start
    with path.open("wb") as stream:
        write_records(postings(count), stream, format, domain)
    return time.process_time() - start - 2 * making


def in_browser(path):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver, driver.chromium.launch(executable_path=shutil.which("chromium")) as browser:
        tab = browser.new_page()
        tab.goto(path.as_uri(), timeout=120_000)
        painted, ready = tab.evaluate(
            """[performance.getEntriesByName("first-contentful-paint")[0]?.startTime,
                performance.getEntriesByType("navigation")[0].domContentLoadedEventEnd]"""
        )
        print(f"{'first postings shown':24}{painted:6.0f} ms\n{'search and facets ready':24}{ready:6.0f} ms")
        tab.wait_for_timeout(8000)  # a reader's first look, in which the page prepares its search
        for name, action in ACTIONS.items():
            print(f"{name:24}{tab.evaluate(f'({TIMED})({action})'):6.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--records", type=int, default=100_000)
    parser.add_argument("--in-browser", type=int, default=20_000)
    parser.add_argument("--format", choices=FORMATS, help="only this one, in this process")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "index.html")
        if args.format:
            seconds = write(args.format, args.records, path)
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            print(f"{args.format:8}{args.records / seconds:9,.0f} records/s of CPU{peak:6.0f} MB at peak")
            return
        for format in FORMATS if args.records else ():
            subprocess.run([sys.executable, __file__, "--format", format, "--records", str(args.records)], check=True)
        if args.in_browser:
            write("html", args.in_browser, path)
            print(f"{args.in_browser:,} postings, {path.stat().st_size / 1e6:.0f} MB of HTML")
            in_browser(path)


if __name__ == "__main__":
    main()

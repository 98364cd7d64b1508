"""Speed and memory of each output format, and of the report and the net of a large store.

python -m benchmarks.views [--records 100000] [--stored 20000]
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
from functools import cache
from pathlib import Path

from benchmarks.scaling.__main__ import cost_of
from extractor import extract
from extractor.domain.loading import load_domain
from extractor.output.formats import FORMATS, write_records
from extractor.records.markup import from_text
from extractor.resources import EXAMPLES
from tests.store.filling import fill

# Each returns milliseconds, up to and including layout.
TIMED = """async (act) => {
    const start = performance.now(); await act(); document.body.offsetHeight; return performance.now() - start;
}"""
TYPE = "(async () => { query.value = '%s'; query.dispatchEvent(new Event('input')); await new Promise(setTimeout); })"
ACTIONS = {
    "first letter": TYPE % "p",
    "a word": TYPE % "pension",
    "a word that is nowhere": TYPE % "zzzz",
    "clear the search": TYPE % "",
    "tick a facet": "(() => document.querySelector('#facets fieldset:nth-of-type(3) label input').click())",
    "untick it": "(() => document.querySelector('#facets :checked').click())",
    "sort by salary": "(() => { order.selectedIndex = 2; order.dispatchEvent(new Event('change')); })",
}


@cache
def sentences():
    records = [extract(page)[0] for page in sorted((EXAMPLES / "larkfield" / "jobs").glob("*.html"))]
    return [line for record in records for line in record["description"].splitlines()]


def postings(count):
    """Distinct invented postings. Each has a description of about 2.5 kB, drawn from the example site's lines."""
    chance = random.Random(1)
    syllables = [consonant + vowel for consonant in "bdfgklmnprstv" for vowel in "aeiou"] + ["ří", "—"]
    words = ["".join(chance.choices(syllables, k=chance.randint(1, 4))) for _ in range(5000)]
    for number in range(count):
        low = chance.randrange(25000, 90000, 500)
        town, text = chance.choice(words[:400]).title(), "\n".join(chance.choices(sentences(), k=45))
        yield {
            "_source": f"pages/{number}.html",
            "_class": "JobPosting",
            "title": " ".join(chance.choices(words, k=3)).title(),
            "company": chance.choice(words).title(),
            "location": town,
            "date_posted": str(date(2026, 1, 1) + timedelta(chance.randrange(120))),
            "salary": {"min": low, "max": low + 9000, "currency": "EUR", "period": "year"},
            "employment_type": chance.choice(["FULL_TIME", "PART_TIME"]),
            "skills": chance.sample(words[:200], 4),
            "url": f"https://jobs.example/{number}",
            "description": text,
            "places": [{"city": town, "region": "England", "country": "GB", "latitude": 53.8, "longitude": -1.55}],
            "description_html": from_text(text),
            "_text": {"salary": f"€{low} to €{low + 9000} a year"},
        }


def write(format, count, path):
    domain = load_domain("jobs")
    sentences()
    start = time.process_time()
    for _ in postings(count):
        pass
    making = time.process_time() - start
    with path.open("wb") as stream:
        write_records(postings(count), stream, format, domain)
    return time.process_time() - start - 2 * making


def in_browser(folder):
    from playwright.sync_api import sync_playwright

    ready = 'performance.getEntriesByType("navigation")[0].domContentLoadedEventEnd'
    with sync_playwright() as driver, driver.chromium.launch(executable_path=shutil.which("chromium")) as browser:
        tab = browser.new_page()
        tab.goto((folder / "index.html").as_uri(), timeout=120_000)
        print(f"{'search and facets ready':24}{tab.evaluate(ready):6.0f} ms")
        for name, action in ACTIONS.items():
            print(f"{name:24}{tab.evaluate(f'({TIMED})({action})'):6.0f} ms")
        tab.goto((folder / "net.html").as_uri(), timeout=120_000)
        print(f"{'the net is ready':24}{tab.evaluate(ready):6.0f} ms")
        choose = "(() => document.querySelector('[data-kind$=skills] .row').click())"
        print(f"{'choose a skill':24}{tab.evaluate(f'({TIMED})({choose})'):6.0f} ms")


def of_a_store(count, folder):
    fill(folder / "jobs.db", "https://jobs.example/", postings(count))
    print(f"{count:,} stored postings")
    for command in ("net -o net.xml", "net -o net.ttl", "net -o net.html", "report -o ."):
        seconds, megabytes, problem = cost_of(f"{command} --store jobs.db", folder)
        print(f"{command:24}{seconds:6.1f} s of CPU{megabytes:6} MB at peak {problem}")
    print(f"index.html has {(folder / 'index.html').stat().st_size / 1e6:.0f} MB")
    in_browser(folder)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--records", type=int, default=100_000)
    parser.add_argument("--stored", type=int, default=20_000)
    parser.add_argument("--format", choices=FORMATS, help="only this one, in this process")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "index.html")
        if args.format:
            seconds = write(args.format, args.records, path)
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            print(f"{args.format:8}{args.records / seconds:9,.0f} records/s of CPU{peak:6.0f} MB at peak")
            return
        command = [sys.executable, "-m", "benchmarks.views", "--records", str(args.records)]
        for format in FORMATS if args.records else ():
            subprocess.run([*command, "--format", format], check=True)
        if args.stored:
            of_a_store(args.stored, Path(folder))


if __name__ == "__main__":
    main()

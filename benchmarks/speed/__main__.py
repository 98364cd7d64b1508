"""Prints the speed tables in Markdown. Needs Linux and the `bench` extra.

python -m benchmarks.speed CORPUS                 all but cores and memory, in under three minutes
python -m benchmarks.speed CORPUS rules memory    only these parts
"""

from __future__ import annotations

import argparse
import io
import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import geometric_mean

from benchmarks.speed.sites import Site, load_sites
from benchmarks.speed.spider import scrape
from benchmarks.speed.timing import EXTRACTOR, best_times, command, heading, row, wording_forgetter
from extractor.domain.loading import load_domain
from extractor.matching import matcher
from extractor.output.formats import FORMATS, write_records
from extractor.pages.page import as_page
from extractor.pages.tree import build_tree
from extractor.resources import EXAMPLES
from extractor.rules.rules import Rules

Sites = dict[str, Site]
wall_times = partial(best_times, clock=time.perf_counter)


_MANY_PAGES = 100


def extract_command(site: Site, pages: Path, all_fields: bool = False) -> list[object]:
    fields = [] if all_fields else ["--fields", ",".join(site.fields)]
    return [EXTRACTOR, "extract", pages, "--rules", site.rules_path, *fields, "--format", "jsonl"]


def spider_command(site: Site, pages: Path) -> list[object]:
    return [sys.executable, "-m", "benchmarks.speed.spider", site.name, ",".join(site.fields), pages]


def rules(sites: Sites) -> None:
    """The headline: each distinct page once, so that no cache knows more than it would in a real run."""
    columns = "Site", "Pages", "kB", "Records: parsel, ours", "parsel, s", "Ours, s", "Times as fast", "With all fields"
    heading("Applying rules, whole process, one core", *columns)
    ratios = []
    for site in sites.values():
        if len(site.originals) >= _MANY_PAGES:
            ours = [[*extract_command(site, site.folder, all_fields), "--jobs", 1] for all_fields in (False, True)]
            runs = [command(*words, cores=1) for words in (spider_command(site, site.folder), *ours)]
            counts = ", ".join(str(run()) for run in runs[:2])
            theirs, same, every = best_times(*runs)
            ratios.append((theirs / same, theirs / every))
            row([site.name, len(site.originals), site.kilobytes, counts, theirs, same, *ratios[-1]])
    row(["Geometric mean", *[""] * 5, *map(geometric_mean, zip(*ratios, strict=True))])


def apply_rules(rules: Rules, fields: list[str] | None, paths: list[Path]) -> int:
    records = (record for path in paths for record in rules.read(as_page(path), fields).records)
    return write_records(records, io.BytesIO(), "jsonl", rules.domain)


def parse(paths: list[Path]) -> None:
    for path in paths:
        build_tree(as_page(path))


def pages(sites: Sites) -> None:
    """Without start-up and the monitor. All that was learned of wordings is forgotten before each round."""
    columns = "Site", "kB", "Fields", "Records: parsel, ours", "parsel, ms", "Ours, ms", "Times as fast"
    heading("Applying rules from Python, a page, file to JSONL", *columns, "With all fields", "Parsing alone")
    ratios = []
    for site in sites.values():
        paths, rules = site.originals[:_MANY_PAGES], Rules.load(site.rules_path)
        ours = [partial(apply_rules, rules, fields, paths) for fields in (site.fields, None)]
        scrape(site.name, site.fields, paths, scraped := io.BytesIO())
        counts = f"{len(scraped.getvalue().splitlines())}, {ours[0]()}"
        spider = partial(scrape, site.name, site.fields, paths, io.BytesIO())
        theirs, same, every, bare = best_times(spider, *ours, partial(parse, paths), before=wording_forgetter())
        ratios.append((theirs / same, theirs / every, theirs / bare))
        each = [1000 * seconds / len(paths) for seconds in (theirs, same)]
        row([site.name, site.kilobytes, len(site.fields), counts, *each, *ratios[-1]])
    row(["Geometric mean", *[""] * 5, *map(geometric_mean, zip(*ratios, strict=True))])


def cores(sites: Sites) -> None:
    columns = "Site", "Pages", "parsel, s", "One core, s", "Two cores, s", "One against parsel", "Two against one"
    heading("Long runs on copied pages, whole process, wall time", *columns)
    for name, count in {"booksamillion": 15_000, "dice-detail-2010": 15_000, "jobs.cz-listing": 4_000}.items():
        if site := sites.get(name):
            words = extract_command(site, folder := site.folder_of(count))
            (parsel,) = wall_times(command(*spider_command(site, folder)), rounds=1)
            one, two = wall_times(command(*words, cores=1), command(*words, cores=2), rounds=2)
            row([name, f"{count:,}", parsel, one, two, parsel / one, one / two])


def matching(sites: Sites) -> None:
    import trafilatura

    heading("With no rules, a page", "Pages", "trafilatura, ms", "Ours, ms", "Times as fast")
    domain = load_domain("jobs")
    pages = [as_page(site.originals[0]) for site in sites.values() if site.domain == "jobs"]
    if pages:
        times = best_times(
            lambda: [trafilatura.extract(page.content) for page in pages],
            lambda: [matcher.read(page, domain) for page in pages],
            rounds=2,
        )
        per_page = [1000 * each / len(pages) for each in times]
        row([f"one of each of {len(pages)} sites, Python", *per_page, times[0] / times[1]])


def learning(sites: Sites) -> None:
    heading("Learning, whole process, s", "Site", "kB", "3 pages", "30 pages")
    for name in ("builtin-detail", "indeed-detail-2020", "jobs.cz-listing"):
        if site := sites.get(name):
            learn = EXTRACTOR, "learn", "--domain", site.domain, "-o", site.scratch / f"learned-{name}.yaml"
            runs = (command(*learn, site.folder_of(count)) for count in (3, 30))
            row([name, site.kilobytes, *best_times(*runs, rounds=1)])


def startup(sites: Sites) -> None:
    heading("Start-up, whole process", "Command", "ms", "Against importing parsel")
    site = sites.get("42jobs-detail") or next(iter(sites.values()))
    commands = {
        'python -c "import parsel"': command(sys.executable, "-c", "import parsel"),
        "extractor --help": command(EXTRACTOR, "--help"),
        "extractor extract PAGE --rules R": command(
            EXTRACTOR, "extract", site.originals[0], "--rules", site.rules_path
        ),
        "extractor extract PAGE": command(EXTRACTOR, "extract", site.originals[0], "--domain", site.domain),
    }
    times = best_times(*commands.values())
    for name, seconds in zip(commands, times, strict=True):
        row([f"`{name}`", round(1000 * seconds), seconds / times[0]])


def memory(sites: Sites) -> None:
    heading("Peak memory of the largest process, MB", "Format", "10,000 pages", "100,000 pages")
    originals = sorted((EXAMPLES / "larkfield/jobs").iterdir())
    site = Site("larkfield", originals, next(iter(sites.values())).scratch)
    command(EXTRACTOR, "learn", *originals, "-o", rules_path := site.scratch / "larkfield.yaml")()
    # A child starts with its parent's peak, so a small process stands between.
    peak = (
        "import resource as r, subprocess, sys; subprocess.run(sys.argv[1:], check=True); "
        "print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss)"
    )
    for ending in FORMATS:
        extract = EXTRACTOR, "extract", "--quiet", "--rules", rules_path, "--format", ending, "-o", site.scratch / "out"
        folders = site.folder_of(10_000), site.folder_of(100_000)
        row(
            [
                ending,
                *(int(subprocess.check_output([sys.executable, "-c", peak, *extract, f])) // 1024 for f in folders),
            ]
        )


def main() -> None:
    parts = {part.__name__: part for part in (rules, pages, matching, learning, startup, cores, memory)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus", type=Path, help="the folder that holds jobs/, shops.tar.xz and one-site.tar.xz")
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    parser.add_argument("--sites", default="", help="only sites whose names contain this")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        # An installed program starts from cached bytecode, whatever this shell says.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = f"{scratch}/bytecode"
        sites = {name: site for name, site in load_sites(args.corpus, Path(scratch)).items() if args.sites in name}
        command(
            sys.executable,
            "-c",
            "import parsel, trafilatura, extractor.rules.learn.learner, extractor.cli.commands.extract",
        )()
        for name in args.parts or list(parts)[:-2]:
            parts[name](sites)


main()

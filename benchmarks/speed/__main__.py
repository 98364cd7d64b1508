"""Prints the speed tables in Markdown. Needs Linux and the `bench` extra.

python -m benchmarks.speed CORPUS                 all but memory, in a few minutes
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
from extractor.resources import EXAMPLES
from extractor.rules.rules import Rules

Sites = dict[str, Site]
wall_times = partial(best_times, clock=time.perf_counter)


def extract_command(site: Site, pages: Path) -> list[object]:
    return [
        EXTRACTOR,
        "extract",
        pages,
        "--rules",
        site.rules_path,
        "--fields",
        ",".join(site.fields),
        "--format",
        "jsonl",
    ]


def apply_rules(rules: Rules, fields: list[str], paths: list[Path]) -> int:
    records = (record for path in paths for record in rules.read(as_page(path), fields).records)
    return write_records(records, io.BytesIO(), "jsonl", rules.domain)


def rules(sites: Sites) -> None:
    """Most sites have few pages, so their wordings repeat. The last column forgets all that was learned of wordings."""
    columns = "Site", "kB", "Fields", "Pages that fit", "Records: parsel, ours", "parsel, ms", "Ours, ms"
    heading("Applying rules from Python, a page, file to JSONL", *columns, "Times as fast", "With every wording new")
    ratios, cold_ratios = [], []
    for site in sites.values():
        if not site.fitting:
            row([site.name, "the learned rules fit no page"])
            continue
        paths = sorted(site.folder_of_fitting(max(6, min(100, 6_000 // site.kilobytes))).iterdir())
        ours = partial(apply_rules, Rules.load(site.rules_path), site.fields)
        scrape(site.name, site.fields, paths, scraped := io.BytesIO())
        counts = f"{len(scraped.getvalue().splitlines())}, {ours(paths)}"
        theirs = partial(scrape, site.name, site.fields, out=io.BytesIO())
        slow, fast = best_times(partial(theirs, paths), partial(ours, paths), rounds=5)
        distinct = paths[: len(site.fitting)]
        once, cold = best_times(partial(theirs, distinct), partial(ours, distinct), before=wording_forgetter())
        ratios.append(slow / fast)
        cold_ratios.append(once / cold)
        about = site.name, site.kilobytes, len(site.fields), f"{len(site.fitting)} of {len(site.originals[:500])}"
        row([*about, counts, 1000 * slow / len(paths), 1000 * fast / len(paths), ratios[-1], cold_ratios[-1]])
    row(["Geometric mean", *[""] * 6, geometric_mean(ratios), geometric_mean(cold_ratios)])


def cores(sites: Sites) -> None:
    columns = "Site", "Pages", "parsel, s", "One core, s", "Two cores, s", "One against parsel", "Two against one"
    heading("Applying rules from the command line, whole process", *columns)
    for name, count in {"booksamillion": 15_000, "dice-detail-2010": 15_000, "jobs.cz-listing": 4_000}.items():
        if site := sites.get(name):
            words = extract_command(site, folder := site.folder_of_fitting(count))
            spider = command(sys.executable, "-m", "benchmarks.speed.spider", name, ",".join(site.fields), folder)
            (parsel,) = wall_times(spider, rounds=1)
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
    script = (
        "import sys, pathlib, trafilatura\n"
        "[trafilatura.extract(p.read_bytes()) for p in pathlib.Path(sys.argv[1]).iterdir()]"
    )
    for name in ("beachaudio", "42jobs-detail"):
        if site := sites.get(name):
            folder = site.folder_of(240)
            ours = command(EXTRACTOR, "extract", folder, "--domain", site.domain, "--format", "jsonl", cores=1)
            times = best_times(command(sys.executable, "-c", script, folder), ours, rounds=1)
            row([f"240 of {name}, whole process", *(each / 0.24 for each in times), times[0] / times[1]])


def learning(sites: Sites) -> None:
    heading("Learning, whole process, s", "Site", "kB", "3 pages", "10 pages", "100 pages", "100 against 10")
    for name in ("42jobs-detail", "indeed-detail-2020", "jobs.cz-listing"):
        if site := sites.get(name):
            learn = EXTRACTOR, "learn", "--domain", site.domain, "-o", site.scratch / "learned.yaml"
            (three,) = wall_times(command(*learn, site.folder_of(3)))
            ten, hundred = wall_times(*(command(*learn, site.folder_of(count)) for count in (10, 100)), rounds=1)
            row([name, site.kilobytes, three, ten, hundred, hundred / ten])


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
    times = wall_times(*commands.values(), rounds=7)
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
    parts = {part.__name__: part for part in (rules, cores, matching, learning, startup, memory)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus", type=Path, help="the folder that holds jobs/ and shops.tar.xz")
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
        for name in args.parts or list(parts)[:-1]:
            parts[name](sites)


main()

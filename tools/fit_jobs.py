"""Fits knowledge_base/jobs/fitted.yaml to a labelled corpus, and measures the matcher on sites left out of the fit.

python tools/fit_jobs.py CORPUS/jobs SCORER [--unrelated FOLDER…] [--invented FOLDER] [--write] [--left-out]

SCORER is the corpus's own scoring script, whose idea of a right value is used throughout.
"""

from __future__ import annotations

import argparse
import gc
import json
import pickle
import re
import runpy
import zlib
from collections import Counter, defaultdict
from multiprocessing import Pool
from pathlib import Path
from statistics import fmean

import yaml

from extractor.domain.fitted import FITTED_FILE
from extractor.domain.loading import load_domain
from extractor.matching.evidence.word_tests import observer_for
from extractor.matching.matcher import match_by
from extractor.matching.page.language import for_pages
from extractor.pages.page import Page
from extractor.records.typed import plain_value
from extractor.training.site_fit import Case, Fit

HEADER = "# Written by tools/fit_jobs.py. These replace the priors and precisions of model.yaml.\n"
FOLDS = 6
_WORDLESS = 0.5  # the weight of a case without its language's word lists
_VOUCHED_IN_ERROR = 0.05  # of a page of another subject, as one that a person gave to `learn`
_INVENTED, _INVENTED_OTHER = 0.3, 0.15  # of a site with postings, and of a page that only looks like one
_SAME_SYSTEM = 0.3  # share of two sites' class names that both have
parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
parser.add_argument("corpus", type=Path)
parser.add_argument("scorer")
parser.add_argument("--unrelated", type=Path, nargs="*", default=[], help="folders with pages of other subjects")
parser.add_argument("--invented", type=Path, help="as benchmarks.invented_sites writes them; they count for little")
parser.add_argument("--cache", type=Path, help="keeps the choices that the matcher faced; delete it after any change")
parser.add_argument("--write", action="store_true", help="replace the domain's fitted weights")
parser.add_argument("--left-out", action="store_true", help="match each site with weights fitted without it")
parser.add_argument("--wordless", action="store_true", help="the same, without the word lists of its language")
parser.add_argument("--gains", action="store_true", help="list the evidence without which left-out sites do no worse")
parser.add_argument("--jobs", type=int, default=2, help="processes")
parser.add_argument("-v", "--verbose", action="store_true", help="list the mistakes")
args = parser.parse_args()
scorer = runpy.run_path(args.scorer)
domain = load_domain("jobs")


def is_right(field, wording, accepted):
    if field.type == "salary" and accepted:  # one that lacks a part is right only where no wording has them all
        value, wanted = plain_value(field, wording) or {}, accepted[0]
        figures = {wanted.get("min"), wanted.get("max")} - {None}
        lacks = sum(value.get(key) is None for key in ("currency", "period") if wanted.get(key))
        lacks += (value.get("min"), value.get("max")) != (wanted.get("min"), wanted.get("max"))
        return (bool(figures) and {value.get("min"), value.get("max")} - {None} == figures) * 0.84**lacks
    value = plain_value(field, wording) if field.value_type.strict else wording
    record = {field.name: wording if value is None else value, "_text": {field.name: wording}}
    return scorer["is_right"](record, field.name, accepted)


fit = Fit(domain, is_right)


def anonymous(page):
    """As many sites are: no declared data, class names that a build tool made up, and at times no title or h1."""
    if zlib.crc32(b"".join(re.findall(rb"<html[^>]*>|<body[^>]*>", page))) % 2:
        page = re.sub(rb"(?s)<title.*?</title>|<meta[^>]*(?:og|twitter):title[^>]*>", b"", page)
        page = re.sub(rb"(</?)h1\b", rb"\1div", page)

    def made_up(found):
        return b' %s="%s"' % (found[1], b" ".join(b"x%xq" % (zlib.crc32(name) % 4096) for name in found[2].split()))

    return re.sub(rb' (class|id|data-[\w-]*(?:test|qa|auto|at)[\w-]*)="([^"]*)"', made_up, blind(page))


def blind(page):
    return scorer["MICRODATA"].sub(b"", scorer["JSON_LD"].sub(b"", page))


def gold_of(path):
    return json.loads(path.read_text(encoding="utf-8"))


def samples(path, count, change=bytes):
    gold = gold_of(path)
    return [
        (Page.from_bytes(change((path.parent / name).read_bytes()), name, gold.get("url")), records)
        for name, records in list(gold["pages"].items())[:count]
    ]


def without_words(gold):
    return domain.in_languages([], with_english=gold["language"] != "en")


def systems(paths):
    """For each case, one name for all the sites that share their markup with it, as those of a hiring system do."""
    names, classes = {path: gold_of(path)["site"] for path in paths}, {}
    for path in paths:
        page = samples(path, 1)[0][0].content
        classes[path] = own = {name for found in re.findall(rb' class="([^"]*)"', page) for name in found.split()}
        for other, theirs in classes.items():
            if len(own & theirs) > max(10, _SAME_SYSTEM * len(own | theirs)):
                joined, kept = names[path], names[other]
                names = {each: kept if name == joined else name for each, name in names.items()}
    return names


def contests_of(job):
    """A listing's rows are samples enough, so one of its pages will do."""
    path, site = job
    gold = gold_of(path)
    is_listing = gold["kind"] == "listing"
    count = 1 if is_listing else 3
    cases = [Case(site, samples(path, count + is_listing), is_listing)]
    if gold["content"] != "json" and gold["kind"] != "none":
        cases.append(Case(site, samples(path, min(count, 2), anonymous), is_listing))
    pages = samples(path, min(count, 2), bytes if gold["content"] == "json" else blind)
    cases.append(Case(site, pages, is_listing, _WORDLESS, without_words(gold)))
    return [contest for case in cases for contest in fit.contests(case)]


def unrelated_contests(path):
    """A folder counts as a dozen sites, so that it does not outweigh the postings."""
    site = f"{path.parent.name} {zlib.crc32(path.name.encode()) % 12}"
    pages = [(Page.from_bytes(path.read_bytes(), path.name), [])]
    return fit.contests(Case(site, pages, False, vouched_weight=_VOUCHED_IN_ERROR))


def invented_contests(path):
    """They add what the corpus has few of: small, plain pages, and courses or tenders laid out as postings."""
    gold = gold_of(path)
    is_listing, is_other = gold["kind"] == "listing", gold["kind"] == "none"
    pages = samples(path, 1 if is_listing else 3)
    weights = (_INVENTED_OTHER, None, _VOUCHED_IN_ERROR) if is_other else (_INVENTED,)
    return fit.contests(Case(f"invented {path.parent.name}", pages, is_listing, *weights))


def judged(job):
    """The case's counts by field, and its mistakes; or the number of its false records."""
    path, precisions, is_wordless = job
    gold = gold_of(path)
    pages = [page for page, _ in samples(path, 3)]
    observer = observer_for(without_words(gold) if is_wordless else for_pages(domain, pages)).refitted(precisions)
    found = {
        each.page.source: [
            {k: v for k, v in r.get("_text", {}).items() if k != "salary"} | r for r in each.reading().records
        ]
        for each in match_by(observer, pages, {}, gold["kind"] != "none")
    }
    if gold["kind"] == "none":
        return None, sum(map(len, found.values()))
    return scorer["count"](gold | {"pages": {name: gold["pages"][name] for name in found}}, found)


def report(title, paths, results):
    groups, total, false_records = defaultdict(list), Counter(), 0
    for path, (counts, mistakes) in zip(paths, results, strict=True):
        if counts is None:
            false_records += mistakes
            continue
        by_field = {name: scorer["f1"](count) for name, count in counts.items()}
        score, gold = fmean(by_field.values()), gold_of(path)
        for group, value in (by_field | dict.fromkeys(("F1", gold["kind"], f"lang:{gold['language']}"), score)).items():
            groups[group].append(value)
        total += sum(counts.values(), Counter())
        if args.verbose and score < 0.97:
            print(f"{path.parent.name} {score:.2f}", *(f"{name}={f1:.2f}" for name, f1 in by_field.items() if f1 < 1))
            first = {line.split()[1]: line for line in reversed(mistakes)}
            print(*(f"    {line[:200]}" for line in list(first.values())[: 4 if score else 1]), sep="\n")
    print(f"{title}:", *(f"{group}={fmean(values):.3f}" for group, values in sorted(groups.items())))
    print(f"  precision {total['right'] / (total['right'] + total['wrong']):.3f}, {false_records} false records")


def gathered(pool, sites):
    if args.cache and args.cache.exists():
        return pickle.loads(args.cache.read_bytes())
    unrelated = sorted(path for folder in args.unrelated for path in folder.rglob("*.html"))
    found = pool.map(contests_of, sites.items(), 1) + pool.map(unrelated_contests, unrelated, 4)
    found += pool.map(invented_contests, sorted(args.invented.glob("*/gold.json")) if args.invented else [], 4)
    contests = [contest for each in found for contest in each]
    if args.cache:
        args.cache.write_bytes(pickle.dumps(contests))
    return contests


def main():
    sites = systems(sorted(args.corpus.glob("*/gold.json")))
    with Pool(args.jobs, gc.set_threshold, (200_000, 2, 5)) as pool:
        contests = gathered(pool, sites)
        if args.write:
            text = yaml.safe_dump(
                {"version": 1, "precisions": fit.as_precisions(fit.weights(contests))}, sort_keys=False
            )
            (domain.folder / FITTED_FILE).write_text(HEADER + text, encoding="utf-8")
        if not (args.left_out or args.wordless or args.gains):
            return
        folds = fit.left_out(contests, FOLDS)
        print(
            f"{len(set(sites.values()))} groups of sites; loss when left out {fit.left_out_loss(contests, folds):.1f}"
        )
        for name, gain in sorted(fit.gains(contests, folds).items(), key=lambda each: each[1]) if args.gains else ():
            if gain <= 0:
                print(f"  {gain:6.2f} {': '.join(name)}")
        by_site = {site: precisions for some, w in folds for precisions in [fit.as_precisions(w)] for site in some}
        for title, is_wordless in [("left out", False)] * args.left_out + [
            ("left out, wordless", True)
        ] * args.wordless:
            jobs = [(path, by_site.get(site, {}), is_wordless) for path, site in sites.items()]
            report(title, sites, pool.map(judged, jobs, 1))


if __name__ == "__main__":
    main()

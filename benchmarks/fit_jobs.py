"""Fits knowledge_base/jobs/fitted.yaml to a labelled corpus and the invented sites, and measures it on left-out sites.

python -m benchmarks.fit_jobs CORPUS/jobs SCORER [--unrelated FOLDER…] [--write] [--left-out]

SCORER is the corpus's own scoring script, whose idea of a right value is used throughout.
"""

from __future__ import annotations

import argparse
import json
import re
import runpy
import tempfile
import zlib
from collections import defaultdict
from functools import cache
from multiprocessing import Pool
from pathlib import Path
from statistics import fmean

import yaml

from benchmarks.invented_sites import SITES, write_site
from extractor.domain.fitted import FITTED_FILE
from extractor.domain.loading import load_domain
from extractor.matching.evidence.word_tests import Observer
from extractor.matching.matcher import appraise, decide
from extractor.pages.page import Page
from extractor.records.typed import plain_value
from extractor.training.site_fit import Case, Fit
from tests.matching import pages as invented

HEADER = "# Written by benchmarks/fit_jobs.py. These replace the priors and precisions of model.yaml.\n"
FOLDS = 6
_INVENTED = 0.5  # the weight of an invented site beside a real one
_LOOKALIKE = 0.2  # of an invented page with no posting; with more, real listings are taken for such pages
parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
parser.add_argument("corpus", type=Path)
parser.add_argument("scorer")
parser.add_argument("--unrelated", type=Path, nargs="*", default=[], help="folders with pages of other subjects")
parser.add_argument("--write", action="store_true", help="replace the domain's fitted weights")
parser.add_argument("--left-out", action="store_true", help="match each site with weights fitted without it")
args = parser.parse_args()
scorer = runpy.run_path(args.scorer)
domain = load_domain("jobs")


def is_right(field, wording, accepted):
    value = plain_value(field, wording) if field.value_type.strict else wording
    record = {field.name: wording if value is None else value, "_text": {field.name: wording}}
    if field.type == "salary":  # the slot is right even where its currency stands elsewhere
        accepted = [{key: part for key, part in each.items() if key != "currency"} for each in accepted]
    return scorer["is_right"](record, field.name, accepted)


@cache
def fit():
    return Fit(domain, is_right)


def unchanged(page):
    return page


def blinded(page):
    return scorer["MICRODATA"].sub(b"", scorer["JSON_LD"].sub(b"", page))


def anonymous(page):
    """As many sites are: no declared data, class names that a build tool made up, and at times no title or h1."""
    if zlib.crc32(b"".join(re.findall(rb"<html[^>]*>|<body[^>]*>", page))) % 2:
        page = re.sub(rb"(?s)<title.*?</title>|<meta[^>]*(?:og|twitter):title[^>]*>", b"", page)
        page = re.sub(rb"(</?)h1\b", rb"\1div", page)

    def made_up(found):
        return b' %s="%s"' % (found[1], b" ".join(b"x%xq" % (zlib.crc32(name) % 4096) for name in found[2].split()))

    return re.sub(rb' (class|id|data-[\w-]*(?:test|qa|auto|at)[\w-]*)="([^"]*)"', made_up, blinded(page))


def samples(path, change=unchanged):
    """The gold file, and the pages that the scorer would learn from."""
    gold = json.loads(path.read_text(encoding="utf-8"))
    names = list(gold["pages"])
    pages = []
    for name in names if gold["kind"] == "none" else names[:3]:
        data = change((path.parent / name).read_bytes())
        pages.append((Page.from_bytes(data, name), gold["pages"][name]))
    return gold, pages


def contests_of(path):
    gold, pages = samples(path)
    changes = [anonymous] + [blinded] * (b"JobPosting" in pages[0][0].content) if gold["content"] != "json" else []
    versions = [pages, *(samples(path, change)[1] for change in changes)]
    weight = _LOOKALIKE if gold["kind"] == "none" else _INVENTED
    weight = weight if (SITES / f"{gold['site']}.yaml").exists() else 1
    cases = [Case(gold["site"], each, gold["kind"] == "listing", weight) for each in versions]
    return [contest for case in cases for contest in fit().contests(case)]


def unrelated_contests(path):
    """A large folder counts as a dozen sites, so that it does not outweigh the postings."""
    site = f"{path.parent.name} {zlib.crc32(path.name.encode()) % 12}"
    return fit().contests(Case(site, [(Page.from_bytes(path.read_bytes(), path.name), [])], False))


def invented_contests():
    """The tests' invented pages: small and plain, as many sites are and few of the corpus's."""

    def labels(record):
        scored = {name: value for name, value in record.items() if name != "valid_through"}
        return {name: [] if value is None else [value] for name, value in scored.items()}

    cases = [(page, [labels(record)], False) for page, record in invented.DETAILS.values()]
    cases += [
        (invented.html("Jobs", f"<h1>Vacancies</h1>{body}"), list(map(labels, invented.ROWS)), True)
        for body in invented.LISTINGS.values()
    ]
    cases += [(invented.html("Example", body), [], False) for body, _ in invented.NOT_POSTINGS.values()]
    return [
        contest
        for number, (page, records, is_listing) in enumerate(cases)
        for contest in fit().contests(
            Case(f"invented {number}", [(Page.from_bytes(page.encode()), records)], is_listing)
        )
    ]


def judge_left_out(job):
    """The case's F1, and the confidence of each field with the share of its values that are right."""
    path, precisions = job
    gold, pages = samples(path)
    observer = Observer(domain, precisions)
    matches = decide([appraise(page, observer, {}) for page, _ in pages])
    found = {
        each.page.source: [
            {k: v for k, v in r.get("_text", {}).items() if k != "salary"} | r for r in each.reading().records
        ]
        for each in matches
    }
    if gold["kind"] == "none":
        return None, sum(map(len, found.values()))
    counts, _ = scorer["count"](gold | {"pages": {name: gold["pages"][name] for name in found}}, found)
    confidences = defaultdict(list)
    for mention in (m for each in matches for instance in each.instances for m in instance.mentions):
        confidences[mention.field].append(mention.probability)
    judged = [
        (name, count) for name, count in counts.items() if name in confidences and count["right"] + count["wrong"]
    ]
    calibration = [(fmean(confidences[name]), c["right"] / (c["right"] + c["wrong"])) for name, c in judged]
    return fmean(map(scorer["f1"], counts.values())), calibration


def report(title, results):
    scores = [score for score, _ in results if score is not None]
    false_records = sum(count for score, count in results if score is None)
    print(f"{title}: F1 {fmean(scores):.3f} over {len(scores)} cases, {false_records} false records")
    pairs = [pair for score, calibration in results if score is not None for pair in calibration]
    for low, high in ((0, 0.7), (0.7, 0.85), (0.85, 0.95), (0.95, 1.01)):
        if band := [pair for pair in pairs if low <= pair[0] < high]:
            stated, right = map(fmean, zip(*band, strict=True))
            print(f"  confidence {stated:.2f}: right {right:.2f} of the time ({len(band)} fields of cases)")


def main(scratch):
    for site in SITES.glob("*.yaml"):
        write_site(site, scratch)
    real, invented_sites = (sorted(folder.glob("*/gold.json")) for folder in (args.corpus, scratch))
    paths = real + invented_sites
    with Pool(2) as pool:
        contests = [contest for each in pool.map(contests_of, paths, 1) for contest in each]
        unrelated = sorted(path for folder in args.unrelated for path in folder.rglob("*.html"))
        contests += [contest for each in pool.map(unrelated_contests, unrelated) for contest in each]
        contests += invented_contests()
        folds = fit().left_out(contests, FOLDS)
        harmful = fit().harmful(contests, folds)
        print(
            "dropped, since the left-out sites do better without:", *(": ".join(name) for name in harmful), sep="\n  "
        )
        if args.left_out:
            by_site = {site: fit().as_precisions(weights) for sites, weights in folds for site in sites}
            report("real, hand-written", pool.map(judge_left_out, [(path, {}) for path in real], 1))
            for title, group in (("real", real), ("invented", invented_sites)):
                jobs = [(path, by_site[json.loads(path.read_text(encoding="utf-8"))["site"]]) for path in group]
                report(f"{title}, left out", pool.map(judge_left_out, jobs, 1))
    if args.write:
        content = {"version": 1, "precisions": fit().as_precisions(fit().weights(contests), harmful)}
        (domain.folder / FITTED_FILE).write_text(HEADER + yaml.safe_dump(content, sort_keys=False), encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))

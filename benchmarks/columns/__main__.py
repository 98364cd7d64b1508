"""Scores the derived keys, skills and workplace against model-labelled real postings.

    python -m benchmarks.columns CORPUS [--held-out] [-v]

A label lists the accepted answers between slashes. "-" is no value, and "?" is not scored. Places are joined by "+",
as "city,country" or "~region,country", and a last "?" allows more. Skills are those that a posting must have at least.
"""

from __future__ import annotations

import argparse
import csv
from collections import Counter
from pathlib import Path
from typing import Any

from extractor.domain.loading import load_domain
from extractor.matching.matcher import read
from extractor.pages.page import as_page
from extractor.records.result import Record

KEYS = ("places", "seniority", "experience_years", "education_level", "salary_annual", "workplace", "skills")


def answers(key: str, value: Any) -> set[str]:
    """As the labels write them."""
    if value is None:
        return set()
    if key == "places":
        names = (each.get("city") or ("~" + each["region"] if "region" in each else "") for each in value)
        return {f"{name},{each['country']}" for name, each in zip(names, value, strict=True)}
    if key == "experience_years":
        return {f"{value['min']:g}" + (f"-{value['max']:g}" if value["max"] else "")}
    if key == "salary_annual":
        low, high = ("" if value[end] is None else f"{value[end]:.0f}" for end in ("min", "max"))
        return {f"{low}-{high} {value['currency']}"}
    return set(value) if isinstance(value, list) else {value}


def judge(key: str, label: str, found: set[str]) -> Counter[str]:
    """Against the accepted answer that suits it best."""
    counts = []
    for accepted in label.split("/"):
        wanted = set(accepted.split("," if key == "skills" else "+")) - {"-"}
        is_open = "?" in wanted or key == "skills"
        wanted.discard("?")
        wrong = 0 if is_open else len(found - wanted)
        counts.append(Counter(right=len(found & wanted), wrong=wrong, missed=len(wanted - found)))
    return min(counts, key=lambda count: (count["wrong"], count["missed"]))


def score(labels: list[dict[str, str]], records: list[Record], verbose: bool) -> None:
    print("| Key | Right | Wrong | Missed | Precision | Recall |\n|---|--:|--:|--:|--:|--:|")
    for key in KEYS:
        total: Counter[str] = Counter()
        for row, record in zip(labels, records, strict=True):
            if row[key] != "?":
                total += (count := judge(key, row[key], found := answers(key, record.get(key))))
                if verbose and count["wrong"] + count["missed"]:
                    print(f"  {row['case']}/{row['page']} {key}: {', '.join(sorted(found))[:80]} is not {row[key]}")
        right, wrong, missed = total["right"], total["wrong"], total["missed"]
        precision = "" if key == "skills" else f"{right / max(right + wrong, 1):.3f}"
        print(f"| `{key}` | {right} | {wrong} | {missed} | {precision} | {right / max(right + missed, 1):.3f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus", type=Path, help="the folder of the cases")
    parser.add_argument("--held-out", action="store_true", help="score the third that was kept unseen")
    parser.add_argument("-v", action="store_true", help="list the mistakes")
    args = parser.parse_args()
    with Path(__file__).with_name("held_out.tsv" if args.held_out else "working.tsv").open(encoding="utf-8") as file:
        labels = list(csv.DictReader(file, delimiter="\t"))
    readings = (read(as_page(args.corpus / row["case"] / row["page"], None, None), load_domain()) for row in labels)
    score(labels, [next(iter(each.records), {}) for each in readings], args.v)


if __name__ == "__main__":
    main()

"""Fit the costs of a path's traits to real sites, and write extractor/rules/learn/costs.yaml.

python -m tools.fit_path_costs CORPUS/jobs [MORE ...] [--write]

Paths are proposed on one page of a site. Each that is right there is then tried on the site's other pages, and on its
pages after a real redesign, against what the matcher finds on them. The costs move from their guesses so that the
cheapest path is one that holds. No labels are used. Sites are left out in turn to measure the result.
"""

from __future__ import annotations

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy import optimize

from extractor.domain.loading import load_domain
from extractor.domain.model import Domain, Field
from extractor.matching.matcher import match
from extractor.matching.path_table import PageMatch
from extractor.pages.page import as_page
from extractor.rules.apply import PathReader, Tree
from extractor.rules.learn.candidates import PathCandidates
from extractor.rules.learn.costs import COST, FITTED, GUESSES
from extractor.rules.learn.samples import Sample
from extractor.rules.learn.scoring import Judge
from extractor.rules.learn.step_costs import StepNamer

MOST_PAGES, MOST_ROWS, MOST_PATHS = 30, 12, 80
SPREAD = 0.15  # of a cost around its guess; with more, the left-out sites do worse
REDESIGN = 0.5  # the weight of a redesign, which is rarer than another page
FOLDS = 5
START = np.array(list(GUESSES.values()))


class Traced(float):
    """A cost that remembers how much of each trait went into it."""

    def __new__(cls, value: float, traits: np.ndarray) -> Traced:
        self = super().__new__(cls, value)
        self.traits = traits
        return self

    def __add__(self, other: float) -> Traced:
        return Traced(float(self) + float(other), self.traits + getattr(other, "traits", 0))

    def __mul__(self, factor: float) -> Traced:
        return Traced(float(self) * factor, self.traits * factor)

    def __sub__(self, other: float) -> Traced:
        return self + other * -1

    def __truediv__(self, divisor: float) -> Traced:
        return self * (1 / divisor)

    __radd__, __rmul__ = __add__, __mul__


@dataclass
class Choice:
    """The paths that are right on one page for one field."""

    site: str
    is_redesign: bool
    costs: np.ndarray  # by the guesses
    traits: np.ndarray
    scores: np.ndarray  # on the other pages: 1 for each right value, -1 for each wrong one, as a mean

    def costs_by(self, weights: np.ndarray) -> np.ndarray:
        return self.costs + self.traits @ (weights - START)


def records_of(page: PageMatch) -> list[Sample]:
    tree, body = Tree(page.tree, has_json=True), page.tree.find("body")
    return [Sample(each.root if each.row else body, tree, each) for each in page.instances[:MOST_ROWS]]


def score(reader: PathReader, field: Field, samples: list[Sample]) -> float:
    found = [(reader.read(each.context, each.tree), each) for each in samples]
    return np.mean([(1 if each.says(field, text) else -1) if text else 0 for text, each in found])


def choices(site: str, domain: Domain, page: PageMatch, others: list[list[PageMatch]]) -> Iterator[Choice]:
    """`others` has the rest of the page's case first, and then the site's other cases."""
    namer, records = StepNamer([page.tree]), records_of(page)
    for field in domain.main.fields.values():
        samples = [each.of(field.name) for each in records]
        if not (wanted := {number for number, each in enumerate(samples) if each.mention}):
            continue
        options = PathCandidates(field, domain, namer, "*").of(samples, wanted)
        tried = (Judge(field, False).trial(*option, samples, wanted) for option in options[: 3 * MOST_PATHS])
        trials = [each for each in tried if each and each.right == wanted and not each.wrong][:MOST_PATHS]
        for number, pages in enumerate(others):
            held = [each.of(field.name) for other in pages for each in records_of(other)]
            scores = np.array([score(PathReader(each.path, field), field, held) for each in trials if held])
            if len(set(scores)) > 1:
                traits = np.array([getattr(each.total, "traits", 0 * START) for each in trials])
                yield Choice(site, number > 0, np.array([each.total for each in trials]), traits, scores)


def all_choices(folders: list[Path]) -> Iterator[Choice]:
    cases = defaultdict(list)
    for path in sorted(path for folder in folders for path in folder.rglob("gold.json")):
        gold = json.loads(path.read_text(encoding="utf-8"))
        if gold["kind"] != "none":
            files = [path.parent / name for name in list(gold["pages"])[:MOST_PAGES]]
            cases[gold["site"], gold["kind"], gold["domain"]].append(files)
    for (site, kind, name), layouts in cases.items():
        if sum(map(len, layouts)) > 1:
            domain = load_domain(name)
            matched = [match([as_page(each) for each in files], domain, {}, True) for files in layouts]
            matched = [[each for each in pages if each.kind == kind] for pages in matched]
            for pages in matched:
                for page in pages[:3]:
                    rest = [each for each in pages if each is not page]
                    yield from choices(site, domain, page, [rest, *(each for each in matched if each is not pages)])


def fit(known: list[Choice]) -> np.ndarray:
    """The costs under which the likely paths score best. Each site counts alike, however many pages it has."""
    counts = defaultdict(int)
    for each in known:
        counts[each.site] += 1

    def objective(weights: np.ndarray) -> tuple[float, np.ndarray]:
        moves = (weights - START) / SPREAD
        loss, gradient = moves @ moves / 2, moves / SPREAD
        for each in known:
            costs = each.costs_by(weights)
            shares = np.exp(2 * (costs.min() - costs))
            shares /= shares.sum()
            mean, weight = shares @ each.scores, 20 * (REDESIGN if each.is_redesign else 1) / counts[each.site] ** 0.5
            loss -= weight * mean
            gradient = gradient + 2 * weight * (shares * (each.scores - mean)) @ each.traits
        return loss, gradient

    return optimize.minimize(objective, START, jac=True, method="L-BFGS-B", bounds=[(0, None)] * len(START)).x


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--write", action="store_true")
    args = parser.parse_args()
    COST.update(zip(GUESSES, map(Traced, START, np.eye(len(START))), strict=True))
    known = list(all_choices(args.folders))
    sites = sorted({each.site for each in known})
    fold = {site: number % FOLDS for number, site in enumerate(sites)}
    fits = [fit([each for each in known if fold[each.site] != number]) for number in range(FOLDS)]
    for is_redesign, title in ((False, "other pages"), (True, "redesigns")):
        some = [each for each in known if each.is_redesign == is_redesign]
        guessed = np.mean([each.scores[each.costs.argmin()] for each in some])
        fitted = np.mean([each.scores[each.costs_by(fits[fold[each.site]]).argmin()] for each in some])
        best = np.mean([each.scores.max() for each in some])
        print(f"{title}: {len(some)} choices, guessed {guessed:.3f}, left out {fitted:.3f}, best {best:.3f}")
    lines = "".join(f"{name}: {cost:.2f}\n" for name, cost in zip(GUESSES, fit(known), strict=True))
    print(lines)
    if args.write:
        FITTED.write_text(f"# Written by tools/fit_path_costs.py, from {len(sites)} sites.\n{lines}", encoding="utf-8")


if __name__ == "__main__":
    main()

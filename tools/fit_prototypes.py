"""Fits knowledge_base/common/fitted.yaml: the weights that all short models share, over the sites of several domains.

python tools/fit_prototypes.py CORPUS [--unrelated FOLDER…] [--cache FILE] [--write] [--left-out] [-v]

The sites and their models are those of benchmarks/domains/short_models.py.
"""

import argparse
import pickle
import sys
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import yaml

from extractor.domain.fitted import FITTED_FILE, Fitted
from extractor.domain.loading import COMMON, load_domain
from extractor.domain.model import Domain, Hypothesis
from extractor.domain.spec import Source, names_in
from extractor.matching.evidence.log_odds import logit, sigmoid
from extractor.pages.page import Page
from extractor.resources import KNOWLEDGE_BASE
from extractor.training.conditional import Contest, Contests
from extractor.training.scoring import is_right_wording
from extractor.training.site_fit import Case, Fit, evened

sys.path.insert(0, str(Path(__file__).parent.parent / "benchmarks" / "domains"))
import short_models

HEADER = "# Written by tools/fit_prototypes.py. These replace the precisions of the prototypes in shared.yaml.\n"
FOLDER = KNOWLEDGE_BASE / COMMON
FOLDS = 5
_PRIOR = 0.01
_SPREAD = 0.6  # how far, in log odds, a hand-written weight is expected to be off
_VOUCHED_IN_ERROR = 0.03  # the weight of a page of another subject, as one that a person gave to `learn`
_UNRELATED_MODELS = ("postings", "players", "cars", "films")
_OWN_SIGNS = ("labelled", "a word of its label", "named so by the markup", "looks like the field", "of its type")
_PROTOTYPES = Source.read(FOLDER / "model.yaml").model.prototypes | Source.read(FOLDER / "shared.yaml").model.prototypes


def written(prototype: str) -> dict[str, float]:
    """Its hand-written precisions, with those that it inherits. A veto is not fitted."""
    spec = _PROTOTYPES[prototype]
    inherited = {name: value for parent in names_in(spec.extends) for name, value in written(parent).items()}
    precisions = inherited | {name: each.precision if each else 0 for name, each in spec.evidence.items()}
    return {name: value for name, value in precisions.items() if value}


def prototypes_of(hypothesis: Hypothesis, domain: Domain) -> list[str]:
    if hypothesis.name in domain.main.layouts:
        return [f"plain_{hypothesis.name}"]
    return ["plain_name"] if hypothesis is domain.main.name_field else ["plain_value", "typed_value"]


class SharedFit:
    """The fits of all models side by side, with one weight for each piece of a prototype's evidence."""

    def __init__(self, models: Sequence[str]) -> None:
        self.domains = {model: load_domain(short_models.MODELS / model) for model in models}
        self._fits = {model: Fit(domain, is_right_wording) for model, domain in self.domains.items()}
        self._first: dict[str, int] = {}
        self._shared: list[tuple[str, str] | None] = []  # for each column, its prototype and evidence
        start = []
        for model, fit in self._fits.items():
            self._first[model], domain = len(start), self.domains[model]
            for (owner, name), column in fit.columns.items():
                hypothesis = domain.fields.get(owner) or domain.main.layouts[owner]
                prototype = next((each for each in prototypes_of(hypothesis, domain) if name in written(each)), None)
                self._shared.append(prototype and (prototype, name))
                start.append(logit(written(prototype)[name]) - logit(_PRIOR) if prototype else fit.hand_written[column])
        self._start = np.array(start)

    def contests(self, model: str, case: Case) -> Iterator[Contest]:
        fit, first = self._fits[model], self._first[model]
        for each in fit.contests(case):
            signs = {fit.columns.get((each.hypothesis, name)) for name in _OWN_SIGNS} - {None}
            pairs = list(zip(each.candidates, each.right, strict=True))
            if signs and all(signs.isdisjoint(seen) for seen, is_right in pairs if is_right):
                # The model has nothing to know the value by, so the best that it can do is to give none.
                pairs = [pair for pair in pairs if not pair[1]]
            candidates = [{first + column: strength for column, strength in seen.items()} for seen, _ in pairs]
            yield replace(each, candidates=candidates, right=[is_right for _, is_right in pairs])

    def weights(self, contests: Sequence[Contest]) -> np.ndarray:
        families = {key: number for number, key in enumerate(dict.fromkeys(self._shared))}
        spreads = np.array([_SPREAD * bool(key) for key in self._shared])
        problem = Contests(evened(contests), len(self._start))
        return problem.fit(self._start, [families[key] for key in self._shared], 0, spreads)

    def precisions(self, weights: np.ndarray) -> Fitted:
        fitted: Fitted = {}
        for key, weight, start in zip(self._shared, weights, self._start, strict=True):
            if key and abs(weight - start) > 0.05:
                fitted.setdefault(key[0], {})[key[1]] = float(f"{sigmoid(logit(_PRIOR) + weight):.3g}")
        return fitted

    def domain(self, model: str, weights: np.ndarray) -> Domain:
        fit, first = self._fits[model], self._first[model]
        return replace(self.domains[model], fitted=fit.as_precisions(weights[first : first + len(fit.columns)]).copy)


def case_of(site: short_models.Site) -> Case:
    def accepted(values: list[tuple]) -> list:
        """Each of several values is right, and so is the text that lists them. One that is cut short is not."""
        together = [" ".join(str(spellings[0]) for spellings in values)] if len(values) > 1 else []
        return [*(each for spellings in values for each in spellings if not str(each).endswith("...")), *together]

    pages = [
        (each.page, [{name: accepted(values) for name, values in truth.items()} for truth in each.records])
        for each in site.pages[: 1 if site.is_listing else short_models.SAMPLES]
    ]
    return Case(site.group, pages, site.is_listing)


def gathered(fit: SharedFit, sites: list[short_models.Site], unrelated: list[Path]) -> list[Contest]:
    contests = [contest for site in sites for contest in fit.contests(site.model, case_of(site))]
    for number, path in enumerate(sorted(path for folder in unrelated for path in folder.rglob("*.html"))):
        pages = [(Page.from_bytes(path.read_bytes(), path.name), [])]
        case = Case(f"unrelated {number % 40}", pages, False, vouched_weight=_VOUCHED_IN_ERROR)
        contests += fit.contests(_UNRELATED_MODELS[number % len(_UNRELATED_MODELS)], case)
    return contests


def fold_of(site: str) -> int:
    return zlib.crc32(site.encode()) % FOLDS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--unrelated", type=Path, nargs="*", default=[], help="folders with pages of other subjects")
    parser.add_argument("--cache", type=Path, help="keeps the choices that the matcher faced; delete after any change")
    parser.add_argument("--write", action="store_true", help="replace the prototypes' fitted weights")
    parser.add_argument("--left-out", action="store_true", help="learn each site with weights fitted without it")
    parser.add_argument("-v", "--verbose", action="store_true", help="list the mistakes")
    args = parser.parse_args()
    sites = list(short_models.sites(args.corpus))
    fit = SharedFit(sorted({site.model for site in sites}))
    is_cached = args.cache and args.cache.exists()
    contests = pickle.loads(args.cache.read_bytes()) if is_cached else gathered(fit, sites, args.unrelated)
    if args.cache:
        args.cache.write_bytes(pickle.dumps(contests))
    if args.write:
        text = yaml.safe_dump({"version": 1, "precisions": fit.precisions(fit.weights(contests))}, sort_keys=False)
        (FOLDER / FITTED_FILE).write_text(HEADER + text, encoding="utf-8")
    if args.left_out:
        weights = [fit.weights([each for each in contests if fold_of(each.site) != fold]) for fold in range(FOLDS)]
        domains = {(model, fold): fit.domain(model, weights[fold]) for model in fit.domains for fold in range(FOLDS)}
        scores = [short_models.scored(site, domains[site.model, fold_of(site.group)]) for site in sites]
        for line in short_models.lines(sites, scores, args.verbose):
            print(*line[:2], sep=": ")


if __name__ == "__main__":
    main()

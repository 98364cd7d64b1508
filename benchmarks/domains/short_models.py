"""Models of a few lines, as a newcomer writes them. Rules come from up to three pages of a site, with no labels."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import corpus
import invented_subjects

import extractor
from extractor.domain.loading import load_domain
from extractor.domain.model import Domain
from extractor.errors import ExtractorError
from extractor.pages.page import Page
from extractor.training.labelled import Labelled
from extractor.training.scoring import Scores

MODELS = Path(__file__).parent / "short"
SAMPLES = 3
_SHOPS = {"booksamillion": "books", "christianbook": "books", "beachaudio": "cameras"}
_DRAWS, _DRAWN = 4, 15  # of each shop, and the pages in each


@dataclass(frozen=True)
class Site:
    name: str
    group: str  # its sites are left out of a fit together
    model: str
    part: str  # of the benchmark
    pages: list[Labelled]
    is_listing: bool = False


def sites(folder: Path) -> Iterator[Site]:
    for shop, model in _SHOPS.items():
        pages = corpus.shop(folder, shop)
        step = len(pages) // (_DRAWS * _DRAWN)
        for draw in range(_DRAWS):
            yield Site(shop, shop, model, "shops of 2010", pages[draw * step :: _DRAWS * step][:_DRAWN])
    yield from _labelled_sites(folder / "products", "offers")
    yield from _labelled_sites(folder / "jobs", "postings")
    for path in sorted(MODELS.glob("*/sites.yaml")):
        for name, pages in invented_subjects.sites(path):
            yield Site(name, name, path.parent.name, "invented sites", pages)


def _labelled_sites(folder: Path, model: str) -> Iterator[Site]:
    """Those that may be in the model's language, with the labels of the fields that it has."""
    fields = load_domain(MODELS / model).fields
    for path in sorted(folder.glob("*/gold.json")):
        gold = json.loads(path.read_text(encoding="utf-8"))
        if gold["kind"] == "none" or gold["content"] == "json" or gold["language"] not in ("en", "any"):
            continue
        pages = []
        for name, records in list(gold["pages"].items())[: SAMPLES + 1]:
            page = Page.from_bytes((path.parent / name).read_bytes(), name, gold.get("url"))
            truths = [{f: [tuple(v)] if v else [] for f, v in each.items() if f in fields} for each in records]
            pages.append(Labelled(page, gold["site"], records=truths))
        is_listing = gold["kind"] == "listing"
        part = f"lists of {model}" if is_listing else model
        yield Site(path.parent.name, gold["site"].partition(".")[0], model, part, pages, is_listing)


def scored(site: Site, domain: Domain | None = None) -> Scores:
    samples = [each.page for each in site.pages[: max(1, min(SAMPLES, len(site.pages) - 1))]]
    try:
        rules = extractor.learn(samples, domain or MODELS / site.model)
    except ExtractorError:
        rules = None
    scores = Scores()
    for each in site.pages:
        scores.add_records(each, rules.read(each.page).records if rules else [])
    return scores


def mean_f1(scores: Scores) -> float:
    return fmean(score.f1 for score in scores.by_field.values())


def lines(sites: Sequence[Site], scores: Sequence[Scores], verbose: bool = False) -> Iterator[tuple[str, str, str]]:
    """For each part, the mean over its cases of the mean F1 of their fields."""
    parts: dict[str, list[Scores]] = defaultdict(list)
    for site, each in zip(sites, scores, strict=True):
        parts[site.part].append(each)
        if verbose and mean_f1(each) < 0.97:
            first = {mistake.split(": ")[1]: mistake for mistake in reversed(each.mistakes)}
            print(f"{site.name} {mean_f1(each):.2f}", *first.values(), sep="\n    ")
    for part, some in parts.items():
        names = sorted({name for each in some for name in each.by_field})
        means = {name: fmean(each.by_field[name].f1 for each in some if name in each.by_field) for name in names}
        fields = ", ".join(f"{name} {mean:.2f}" for name, mean in means.items())
        yield f"Short models, {part}, {len(some)} cases", f"{fmean(map(mean_f1, some)):.3f} ({fields})", ""

"""Models of a few lines, as a newcomer writes them, on real sites. Rules come from three pages, with no labels."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import corpus
import invented_subjects

import extractor
from extractor.domain.loading import load_domain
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
    model: str
    pages: list[Labelled]
    is_listing: bool = False


def sites(folder: Path) -> Iterator[Site]:
    for shop, model in _SHOPS.items():
        pages = corpus.shop(folder, shop)
        step = len(pages) // (_DRAWS * _DRAWN)
        for draw in range(_DRAWS):
            yield Site(shop, model, pages[draw * step :: _DRAWS * step][:_DRAWN])
    yield from _labelled_sites(folder / "products", "offers")
    yield from _labelled_sites(folder / "jobs", "postings")
    for path in sorted(MODELS.glob("*/sites.yaml")):
        yield from (Site(name, path.parent.name, pages) for name, _, pages in invented_subjects.sites(path))


def _labelled_sites(folder: Path, model: str) -> Iterator[Site]:
    """Those in the model's language, with the labels of the fields that it has."""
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
        yield Site(path.parent.name, model, pages, gold["kind"] == "listing")


def scored(site: Site) -> Scores:
    samples = [each.page for each in site.pages[: max(1, min(SAMPLES, len(site.pages) - 1))]]
    try:
        rules = extractor.learn(samples, MODELS / site.model)
    except ExtractorError:
        rules = None
    scores = Scores()
    for each in site.pages:
        scores.add_records(each, rules.read(each.page).records if rules else [])
    return scores


def mean_f1(scores: Scores) -> float:
    return fmean(score.f1 for score in scores.by_field.values())

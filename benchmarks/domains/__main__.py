"""Measures the domains other than jobs, and what each kind of evidence adds.

python benchmarks/domains CORPUS [short seminars contacts products images books grouping]

CORPUS holds texts/seminars.jsonl, contacts.tar.xz, products/, jobs/, images.tar.xz and shops.tar.xz.
"""

import argparse
import re
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import corpus
import grouping
import invented_layouts
import short_models

from extractor.domain.loading import load_domain
from extractor.domain.model import Domain
from extractor.matching.matcher import match
from extractor.matching.path_table import PageMatch
from extractor.resources import EXAMPLES
from extractor.rules.learn.learner import learn
from extractor.training.evaluation import score_domain, score_rules
from extractor.training.labelled import Labelled, read_labelled
from extractor.training.picture_fit import cross_validated_mistakes, read_pictures
from extractor.training.scoring import Score, Scores
from extractor.training.train import LatticeTraining

Line = tuple[str, str, str]  # what was measured, its figure, and its target
Matches = Iterable[tuple[Labelled, PageMatch]]
WRITTEN_FROM = 50  # seminars
BOOK_SAMPLES = 5
TRAINED = {"refitted": (), "refitted + HMM": ("hmm",), "refitted + CRF": ("crf",), "refitted + both": ("crf", "hmm")}


def without_induction(domain: Domain) -> Domain:
    neutral = {name: {"formatted like others": field.prior} for name, field in domain.fields.items()}
    return replace(domain, fitted=neutral.copy)


def by_evidence(labelled: list[Labelled], domain: Domain) -> Iterator[tuple[str, Matches]]:
    for name, variant in (("hand-written", without_induction(domain)), ("+ induced, as shipped", domain)):
        yield name, ((each, match([each.page], variant)[0]) for each in labelled)
    training = LatticeTraining(labelled, domain, 5, lambda step: None)
    for name, taggers in TRAINED.items():
        yield name, training.unseen_matches(taggers)


def described(scores: Scores) -> str:
    fields = ", ".join(f"{name} {score.f1:.2f}" for name, score in sorted(scores.by_field.items()))
    return f"{scores.total.f1:.3f} ({fields})"


def short(folder: Path) -> Iterator[Line]:
    sites = list(short_models.sites(folder))
    return short_models.lines(sites, list(map(short_models.scored, sites)))


def seminars(folder: Path) -> Iterator[Line]:
    domain = load_domain("seminars")
    labelled = read_labelled([folder / "texts" / "seminars.jsonl"], domain)
    targets = {"+ induced, as shipped": "0.86", "refitted + both": "0.92"}
    for name, matches in by_evidence(labelled, domain):
        scores, by_token = Scores(), Score()
        for each, found in matches:
            if each not in labelled[:WRITTEN_FROM]:
                scores.add_match(each, found)
                by_token += token_score(each, found)
        yield f"Seminars, {name}", f"{described(scores)}; by token {by_token.f1:.3f}", targets.get(name, "")


def token_score(labelled: Labelled, found: PageMatch) -> Score:
    word, text = re.compile(r"\w+"), labelled.page.content.decode()
    mentions = [mention for instance in found.instances for mention in instance.mentions]
    got, wanted = (
        {(span.field, each.start()) for span in spans for each in word.finditer(text, span.start, span.end)}
        for spans in (mentions, labelled.spans)
    )
    return Score(len(got & wanted), len(got - wanted), len(wanted - got))


def contacts(folder: Path) -> Iterator[Line]:
    for name, matches in by_evidence(corpus.contacts(folder, "us"), load_domain("contacts")):
        scores = Scores()
        for each, found in matches:
            scores.add_records(each, [corpus.as_one_record(found.reading().records)])
        yield f"Contacts, {name}", described(scores), "0.80" if "shipped" in name else ""


def products(folder: Path) -> Iterator[Line]:
    domain, sites = load_domain("products"), sorted((folder / "products").iterdir())
    for name, half in (("first ten sites", sites[:10]), ("last ten sites", sites[10:])):
        scores = score_domain(read_labelled(half, domain), domain).by_field
        figures = f"{scores['price'].f1:.3f} / {scores['sku'].f1:.3f}"
        others = f"brand {scores['brand'].f1:.2f}, availability {scores['availability'].f1:.2f}"
        yield f"Products, price / SKU, {name}", f"{figures} ({others})", "0.90 / 0.82"


def images(folder: Path) -> Iterator[Line]:
    with tempfile.TemporaryDirectory() as scratch:
        for kind in ("bicycle", "other"):
            Path(scratch, kind).mkdir()
            for name, data in corpus.members(folder / "images.tar.xz", f"{kind}/"):
                Path(scratch, kind, Path(name).name).write_bytes(data)
        wanted, others = (read_pictures([Path(scratch, kind)], print) for kind in ("bicycle", "other"))
    wrong, count = sum(cross_validated_mistakes(wanted, others, 10)), len(wanted) + len(others)
    yield "Images, 10-fold error", f"{wrong / count:.1%} ({wrong} of {count})", "under 2%"


def books(folder: Path) -> Iterator[Line]:
    for name, shop in (("the shop it was written for", "booksamillion"), ("the other shop", "christianbook")):
        labelled = corpus.shop(folder, shop)
        samples, rest = [each.page for each in labelled[:BOOK_SAMPLES]], labelled[BOOK_SAMPLES:]
        rules = learn(samples, EXAMPLES / "books")
        yield f"Books, {name}", described(score_rules(rest, rules)), "0.95"
        # What a user does when `learn` says that it did not find a field.
        missing = [field for field in rules.domain.fields if field not in rules.layouts[0].fields]
        if examples := {field: labelled[0].records[0][field][0][0] for field in missing}:
            rules = learn(samples, EXAMPLES / "books", examples)
            yield f"Books, {name}, with one example of {', '.join(missing)}", described(score_rules(rest, rules)), ""


def groups(folder: Path) -> Iterator[Line]:
    for name, layouts in (
        ("first layouts", invented_layouts.ADJUSTED_ON),
        ("later layouts", invented_layouts.HELD_OUT),
    ):
        for induces in (False, True):
            scores = Scores()
            for kind in layouts:
                domain = load_domain(kind) if induces else without_induction(load_domain(kind))
                scores.by_field[kind] = sum(grouping.scores(domain, layouts[kind]).values(), Score())
            yield f"Grouping, {name}, {'+ induced' if induces else 'hand-written'}", described(scores), "0.90" * induces


def main() -> None:
    tasks = {task.__name__: task for task in (short, seminars, contacts, products, images, books)} | {
        "grouping": groups
    }
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("tasks", nargs="*", default=list(tasks))
    args = parser.parse_args()
    print("| Task | F1 | Target |\n|---|---|---|")
    for task in args.tasks:
        for line in tasks[task](args.corpus):
            print(f"| {' | '.join(line)} |", flush=True)


if __name__ == "__main__":
    main()

"""Themes of a collection: spectral clustering, with the number of themes that gives the highest modularity."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from extractor.errors import UsageError
from extractor.net.text.corpus import Array
from extractor.net.text.ranking import Ranking, as_weights
from extractor.net.text.terms import Sparse, rows_with_each_term, term_counts, unit_rows

MOST_THEMES = 20  # unless more are asked for
_SAMPLE = 1500  # the themes are found on so many documents, and the others join the nearest
_TRIES = 6
_SHARPNESS = 8
_NAMING_CONCEPTS = 8


@dataclass(frozen=True, slots=True)
class Theme:
    concepts: list[str]  # those that set it apart, best first
    members: list[tuple[int, int]]  # each document, and its weight in the theme; the most typical first

    @property
    def name(self) -> str:
        return ", ".join(self.concepts[:3]) or "(no text)"


def themes(ranking: Ranking, count: int | None = None) -> list[Theme]:
    """The largest first. Documents that share no word with any other form a last theme of their own."""
    corpus = ranking.corpus
    if count is not None and count > len(corpus.documents):
        raise UsageError(f"{count} themes cannot be made of {len(corpus.documents)} texts")
    vectors = _vectors(term_counts(corpus, corpus.first_sentence, worth=corpus.originality)[0])
    placed = np.flatnonzero(vectors.sum(axis=1) > 0)
    labels, closeness = np.full(len(corpus.documents), -1), np.ones(len(corpus.documents))
    if len(placed):
        labels[placed] = _labels(vectors[placed], count)
        closeness[placed] = _closeness(vectors[placed], labels[placed])[np.arange(len(placed)), labels[placed]] + 1e-9
    found = []
    for label in sorted(set(labels.tolist()), key=lambda label: (label < 0, -np.sum(labels == label))):
        members = np.flatnonzero(labels == label)
        members = members[np.argsort(-closeness[members], kind="stable")]
        weights = as_weights(closeness[members] / closeness[members[0]])
        found.append((labels == label, list(zip(members.tolist(), weights.tolist(), strict=True))))
    same = np.unique(ranking.phrases.key, return_inverse=True)[1]
    return [Theme(_telling_concepts(ranking, same, inside), members) for inside, members in found]


def _vectors(counts: Sparse) -> Sparse:
    spread = rows_with_each_term(counts)
    rarity = np.log((counts.shape[0] + 1) / np.maximum(spread, 1)) * (spread > 1)
    counts.data = np.minimum(counts.data, 1 + np.log(np.maximum(counts.data, 1))) * rarity[counts.indices]
    return unit_rows(counts)


def _labels(vectors: Sparse, count: int | None) -> Array:
    random = np.random.default_rng(0)
    sample = np.sort(random.permutation(vectors.shape[0])[: max(_SAMPLE, count or 0)])
    sampled = vectors[sample]
    similarity = (sampled @ sampled.T).toarray()
    np.fill_diagonal(similarity, 1e-12)
    # The root evens out near-copies, which would otherwise each make a theme.
    affinity = np.sqrt(similarity)
    scale = affinity.sum(axis=1) ** -0.5
    axes = np.linalg.eigh(affinity * scale * scale[:, None])[1][:, ::-1]
    best, best_quality = np.zeros(len(sample), dtype=int), -np.inf if count else 0.0
    for size in [min(count, len(sample))] if count else range(2, min(MOST_THEMES, len(sample) // 2) + 1):
        tries = [
            _k_means(unit_rows(axes[:, :width]), size, random) for width in (size, size + 1) for _ in range(_TRIES)
        ]
        labels = _refined(similarity, max(tries, key=lambda labels: _modularity(affinity, labels)))
        if (quality := _modularity(affinity, labels)) > best_quality:
            best, best_quality = labels, quality
    everyone: Array = (vectors @ unit_rows((sampled.T @ _membership(best)).T).T).argmax(axis=1)
    everyone[sample] = best
    return everyone


def _k_means(points: Array, size: int, random: np.random.Generator) -> Array:
    """On the unit sphere, from k-means++ seeds."""
    seeds = [int(random.integers(len(points)))]
    while len(seeds) < size:
        distance = np.maximum(1 - (points @ points[seeds].T).max(axis=1), 1e-12)
        seeds.append(random.choice(len(points), p=distance / distance.sum()))
    labels: Array = (points @ points[seeds].T).argmax(axis=1)
    for _ in range(15):
        labels = (points @ unit_rows(_membership(labels).T @ points).T).argmax(axis=1)
    return labels


def _refined(similarity: Array, labels: Array) -> Array:
    """Documents lean, a little at a time, to the themes that they resemble more than others do. No theme is lost."""
    member = _membership(labels)
    total = similarity.sum(axis=1)
    for _ in range(20):
        pull = similarity @ member / (total @ member + 1e-9)
        pull /= pull.mean(axis=1, keepdims=True) + 1e-9
        leaning = np.exp(_SHARPNESS * (pull - pull.max(axis=1, keepdims=True)))
        member = (member + leaning / leaning.sum(axis=1, keepdims=True)) / 2
    moved: Array = member.argmax(axis=1)
    return moved if len(np.unique(moved)) >= len(np.unique(labels)) else labels


def _closeness(vectors: Sparse, labels: Array) -> Array:
    """The cosine of each document with each theme's other members."""
    member = _membership(labels)
    sums = vectors.T @ member
    products = vectors @ sums
    squares = (sums * sums).sum(axis=0) - member * (2 * products - 1)
    closeness: Array = np.maximum(products - member, 0) / np.sqrt(np.maximum(squares, 1e-3))
    return closeness


def _membership(labels: Array) -> Array:
    member: Array = np.eye(labels.max() + 1)[labels]
    return member


def _modularity(affinity: Array, labels: Array) -> float:
    member = _membership(labels)
    between = member.T @ affinity @ member / affinity.sum()
    return float(np.trace(between) - (between.sum(axis=0) ** 2).sum())


def _telling_concepts(ranking: Ranking, same: Array, inside: Array) -> list[str]:
    """Those that weigh much in many of the theme's documents and little elsewhere, with no word said twice."""
    rows = np.flatnonzero(inside[ranking.document])
    strength = np.sqrt(ranking.original_score)
    everywhere = np.bincount(same, strength)
    here = np.bincount(same[rows], strength[rows], minlength=len(everywhere))
    telling = here * (here / everywhere) ** 1.5
    names: list[str] = []
    said: set[str] = set()
    for concept in np.argsort(-telling, kind="stable")[: 5 * _NAMING_CONCEPTS]:
        if not telling[concept] or len(names) == _NAMING_CONCEPTS:
            break
        name = ranking.grammar.best_name(ranking.phrases[rows[same[rows] == concept]])
        if said.isdisjoint(name.lower().split()):
            names.append(name)
            said.update(name.lower().split())
    return names

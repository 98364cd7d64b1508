"""Trains the picture classifier from folders, by kernel ridge regression on the likeness between pictures."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable, Sequence
from hashlib import sha256
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from extractor.errors import ExtractorError
from extractor.matching.evidence.trained.pictures import PictureClassifier, PictureModel, Vector, features_of, likeness
from extractor.pages.limits import MAX_PAGE_BYTES

FEWEST, MOST = 5, 2000  # pictures of each class; time grows with the cube of their number
_RIDGE = 0.03
_SURE = 5.0  # log odds of a picture just like the known ones


def read_pictures(folders: Sequence[Path], skipped: Callable[[str], None]) -> Vector:
    """The features of the distinct pictures in the folders. Copies of one file count as its occurrences."""
    counts: Counter[bytes] = Counter()
    paths = {}
    for path in sorted(path for folder in folders for path in folder.rglob("[!.]*") if path.is_file()):
        if path.stat().st_size < MAX_PAGE_BYTES:
            counts[digest := sha256(path.read_bytes()).digest()] += 1
            paths[digest] = path
    rows = []
    for digest in random.Random(0).sample(list(paths), min(MOST, len(paths))):
        if (features := features_of(paths[digest].read_bytes(), counts[digest])) is None:
            skipped(f"{paths[digest]}: is no picture that can be read")
        else:
            rows.append(features)
    if len(rows) < FEWEST:
        raise ExtractorError(f"{folders[0]}: holds {len(rows)} pictures, and training needs at least {FEWEST}")
    return np.array(rows)


def fit_pictures(wanted: Vector, others: Vector) -> PictureModel:
    examples = np.concatenate([wanted, others])
    targets = np.repeat([_SURE, -_SURE], [len(wanted), len(others)])
    sharpness = 1 / max(1, 2 * examples.var(0).sum())  # the mean squared distance between two
    alike = likeness(examples, examples, sharpness) + _RIDGE * np.eye(len(examples))
    weights = np.linalg.solve(alike, targets - targets.mean())
    stored = examples.astype(np.uint8).tobytes()
    return PictureModel(1, stored, weights.round(5).tolist(), float(targets.mean()), float(sharpness))


def cross_validated_mistakes(wanted: Vector, others: Vector, folds: int) -> tuple[int, int]:
    """How many wanted pictures are rejected, and how many others are let in, by classifiers that never saw them."""

    def in_fold(pictures: Vector, fold: int) -> NDArray[np.bool_]:
        return np.asarray(np.arange(len(pictures)) % folds == fold)

    rejected = let_in = 0
    for fold in range(folds):
        classifier = PictureClassifier(fit_pictures(wanted[~in_fold(wanted, fold)], others[~in_fold(others, fold)]))
        rejected += int((classifier.log_odds(wanted[in_fold(wanted, fold)]) <= 0).sum())
        let_in += int((classifier.log_odds(others[in_fold(others, fold)]) > 0).sum())
    return rejected, let_in

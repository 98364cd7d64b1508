"""Tells a wanted picture, such as a product's photo, from logos and banners, by its likeness to known ones."""

from __future__ import annotations

import io
import math
import warnings
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec
import numpy as np
from numpy.typing import NDArray

from extractor.errors import MissingExtraError
from extractor.matching.evidence.log_odds import sigmoid
from extractor.matching.evidence.trained.stored import load_trained

Vector = NDArray[np.float64]
_FORMATS = ("JPEG", "PNG", "GIF", "WEBP", "AVIF", "BMP")
_MOST_PIXELS = 40_000_000
_SIDE = 96
_DIRECTIONS = 9


class PictureModel(msgspec.Struct, forbid_unknown_fields=True):
    version: Literal[1]
    examples: bytes  # a row of features for each, a byte a feature
    weights: list[float]  # of the likeness to each
    bias: float
    sharpness: float


class PictureClassifier:
    def __init__(self, model: PictureModel) -> None:
        self._model = model
        self._examples = np.frombuffer(model.examples, np.uint8).reshape(len(model.weights), FEATURES).astype(float)

    def probability(self, data: bytes, occurrences: int = 1) -> float | None:
        """That the picture is a wanted one, or None if it cannot be read."""
        features = features_of(data, occurrences)
        return None if features is None else sigmoid(float(self.log_odds(features[None])[0]))

    def log_odds(self, features: Vector) -> Vector:
        return likeness(features, self._examples, self._model.sharpness) @ self._model.weights + self._model.bias


@cache
def picture_classifier(path: Path) -> PictureClassifier:
    return load_trained(path, PictureModel, PictureClassifier)


def likeness(some: Vector, others: Vector, sharpness: float) -> Vector:
    distances = (some**2).sum(1)[:, None] + (others**2).sum(1) - 2 * some @ others.T
    return np.asarray(np.exp(-sharpness * distances.clip(0)))


def features_of(data: bytes, occurrences: int = 1) -> Vector | None:
    """Its dimensions, how often it occurs, its colour histogram and its edges' directions, each from 0 to 255."""
    try:
        from PIL import Image
    except ImportError:
        raise MissingExtraError("classifying pictures", "train") from None
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            width, height = image.size
            if width * height > _MOST_PIXELS:
                return None
            image.draft("RGB", (2 * _SIDE, 2 * _SIDE))
            small = image.convert("RGBA").resize((_SIDE, _SIDE), Image.Resampling.BILINEAR)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    pixels = np.asarray(Image.alpha_composite(Image.new("RGBA", small.size, "white"), small))[..., :3]
    sizes = [
        math.log2(width) / 24,
        math.log2(height) / 24,
        0.5 + math.log2(width / height) / 4,
        math.log2(occurrences) / 4,
    ]
    colours = np.bincount((pixels // 64 @ [16, 4, 1]).ravel(), minlength=64) / _SIDE**2
    edges = [_edges(pixels.mean(2), cells) for cells in (3, 8)]
    features: Vector = np.concatenate([sizes, 0.7 * np.sqrt(colours), *edges]).clip(0, 1)
    return (features * 255).round()


def _edges(grey: Vector, cells: int) -> Vector:
    """For each cell of a grid, how its edges are spread over the directions."""
    down, across = np.gradient(grey)
    direction = (np.arctan2(down, across) % np.pi / np.pi * _DIRECTIONS + 0.5).astype(int) % _DIRECTIONS
    line = np.arange(_SIDE) * cells // _SIDE
    bins = (line[:, None] * cells + line) * _DIRECTIONS + direction
    sums = np.bincount(bins.ravel(), np.hypot(down, across).ravel(), cells**2 * _DIRECTIONS).reshape(-1, _DIRECTIONS)
    shares: Vector = sums / (sums.sum(1, keepdims=True) + (_SIDE / cells) ** 2)
    return np.asarray(np.sqrt(shares).ravel() * 2 / math.sqrt(cells))


FEATURES = 4 + 64 + (3**2 + 8**2) * _DIRECTIONS

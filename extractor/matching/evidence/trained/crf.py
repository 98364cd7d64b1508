"""A linear-chain CRF over tokens, whose features include what the hand-written model says of them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Literal

import msgspec
import numpy as np

from extractor.matching.evidence.log_odds import sigmoid
from extractor.matching.evidence.trained.tagging import Tagging
from extractor.matching.lattice.candidates import Sheet
from extractor.matching.page.tokens import Span

OUTSIDE = "O"  # the other labels are B-field and I-field
_REACH = (-3, -2, -1, 1, 2)
_DOUBTFUL = -4.0  # log odds below which a candidate is no feature


class CrfWeights(msgspec.Struct, forbid_unknown_fields=True):
    version: Literal[1]
    labels: list[str]
    transitions: list[list[float]]
    features: dict[str, dict[int, float]]  # by the label's number


class Crf:
    name = "crf"

    def __init__(self, weights: CrfWeights) -> None:
        self._labels = {label: number for number, label in enumerate(weights.labels)}
        self._names = weights.labels
        size = len(self._labels)
        self._steps = np.exp(np.array(weights.transitions).reshape(size, size).clip(-30, 30))
        self._rows = {feature: row for row, feature in enumerate(weights.features, 1)}
        self._weights = np.zeros((len(self._rows) + 1, size))
        for row, by_label in enumerate(weights.features.values(), 1):
            self._weights[row, list(by_label)] = list(by_label.values())

    def tag(self, sheet: Sheet) -> Tagging:
        return self.tag_features(token_features(sheet))

    def tag_features(self, features: Sequence[Sequence[str]]) -> Tagging:
        if not features:
            return Tagging([], lambda field, span: 0.0)
        # Forward and backward, scaled at each token so that nothing overflows.
        rows = self._rows
        scores = np.array([self._weights[[rows.get(each, 0) for each in token]].sum(0) for token in features])
        emitted = np.exp((scores - scores.max(1, keepdims=True)).clip(-60))
        count, steps = len(emitted), self._steps
        forward, backward, scale = np.empty_like(emitted), np.ones_like(emitted), np.empty(count)
        for index in range(count):
            row = (forward[index - 1] @ steps) * emitted[index] if index else emitted[0]
            scale[index] = row.sum()
            forward[index] = row / scale[index]
        for index in range(count - 1, 0, -1):
            backward[index - 1] = steps @ (emitted[index] * backward[index]) / scale[index]

        def probability(field: str, span: Span) -> float:
            """That exactly these tokens are a value."""
            first, end = span
            label, inner = self._labels.get(f"B-{field}"), self._labels.get(f"I-{field}")
            if label is None or (inner is None and end - first > 1):
                return 0.0
            mass = forward[first, label]
            for index in range(first + 1, end):
                mass *= steps[label, inner] * emitted[index, inner] / scale[index]
                label = inner
            rest = backward[end - 1, label]
            if inner is not None and end < count:
                rest -= steps[label, inner] * emitted[end, inner] * backward[end, inner] / scale[end]
            return max(0.0, float(mass * rest))

        likeliest = [self._names[number] for number in (forward * backward).argmax(1)]
        return Tagging(list(spans_of(likeliest)), probability)


def labels_of(count: int, spans: Sequence[tuple[str, Span]]) -> list[str]:
    labels = [OUTSIDE] * count
    for field, (first, end) in spans:
        if end > first:
            labels[first:end] = [f"B-{field}", *[f"I-{field}"] * (end - first - 1)]
    return labels


def spans_of(labels: Sequence[str]) -> Iterator[tuple[str, Span]]:
    first = 0
    for index, label in enumerate([*labels, OUTSIDE]):
        if index and label != f"I{labels[index - 1][1:]}":
            if labels[first] != OUTSIDE:
                yield labels[first][2:], (first, index)
            first = index


def token_features(sheet: Sheet) -> list[list[str]]:
    """The sheet must have been settled by the hand-written evidence."""
    words, shapes = sheet.symbols(), sheet.tokens.shapes
    marks = _marks(sheet)
    features = []
    line_start = ""
    for index, word in enumerate(words):
        if not index or shapes[index - 1] == "line":
            line_start = word
        own = [f"w={word}", f"s={shapes[index]}", f"line={line_start}", *marks[index]]
        around = [(step, index + step) for step in _REACH if 0 <= index + step < len(words)]
        own += [f"w{step}={words[other]}" for step, other in around]
        own += [f"s{step}={shapes[other]}" for step, other in around]
        own += [f"{step}{mark}" for step, other in around if abs(step) == 1 for mark in marks[other] if mark[0] in "@="]
        own.append("ss=" + " ".join(shapes[max(0, index - 1) : index + 2]))
        own.append("ww=" + " ".join(words[max(0, index - 2) : index]))
        features.append(own)
    return features


def _marks(sheet: Sheet) -> list[list[str]]:
    """For each token: the lists and named patterns that it is in, its markup, and the model's verdicts and evidence."""
    marks: list[dict[str, None]] = [{} for _ in range(sheet.tokens.count)]

    def mark(name: str, span: Span) -> None:
        first, end = span
        if end > first:
            marks[first][f"{name}<"] = marks[end - 1][f"{name}>"] = None
            for index in range(first, end):
                marks[index][name] = None

    grammar, odds = sheet.spans.grammar, sheet.analysis.observer.odds
    for name in [*(f"@{each}" for each in sorted(grammar.lists)), *(f"${each}" for each in grammar.named)]:
        for span in sheet.spans.spans(name):
            mark(name, span)
    for span, candidate in sheet.tests.marked.items():
        if not candidate.cut:
            mark(f"tag={candidate.node.tag}", span)
    for each in sheet.path:
        mark(f"={each.field.name}", each.span)
    for each in sheet.candidates():
        if each.log_odds > _DOUBTFUL and each.span[1] > each.span[0]:
            mark(f"{each.field.name}~{round(4 * sigmoid(each.log_odds / 2))}", each.span)
            for term, strength in odds[each.field].reasons(each.seen | each.decided, each.degrees):
                if strength > 0.5:
                    marks[each.span[0]][f"{each.field.name}:{term.name}"] = None
    return [list(each) for each in marks]

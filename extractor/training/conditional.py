"""Fits evidence weights jointly, so that the right candidate wins and its probability is honest.

Bayes' rule takes evidence as independent, which it is not. Refitting the weights together, by conditional logistic
regression, corrects for that, and each weight still reads as a precision.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, sparse

Weights = NDArray[np.float64]
_TURNING = 10.0


@dataclass(frozen=True, slots=True)
class Contest:
    """Candidates of which one at most is chosen. If none is right, choosing none is."""

    hypothesis: str
    site: str
    weight: float
    candidates: list[dict[int, float]]  # each one's evidence: column -> strength
    right: list[bool]
    is_made_up: bool = False


class Contests:
    def __init__(self, contests: Sequence[Contest], columns: int) -> None:
        rows = [row for contest in contests for row in ({}, *contest.candidates)]
        sizes = [len(contest.candidates) + 1 for contest in contests]
        self._matrix = sparse.csr_matrix(
            (
                [strength for row in rows for strength in row.values()],
                [column for row in rows for column in row],
                np.cumsum([0, *map(len, rows)]),
            ),
            shape=(len(rows), columns),
        )
        self._starts = np.cumsum([0, *sizes[:-1]])
        self._contest_of = np.repeat(np.arange(len(contests)), sizes)
        self._right = np.array([is_right for each in contests for is_right in (not any(each.right), *each.right)])
        self._weights = np.array([contest.weight for contest in contests])

    def loss(self, weights: Weights) -> tuple[float, Weights]:
        """The negative log probability of the right candidates, and its gradient."""
        scores = self._matrix @ weights
        (everyone, all_shares), (right, right_shares) = map(self._pooled, (scores, np.where(self._right, scores, -1e9)))
        gradient = self._matrix.T @ ((all_shares - right_shares) * self._weights[self._contest_of])
        return float(self._weights @ (everyone - right)), gradient

    def fit(
        self, start: Weights, families: Sequence[int], own_spread: float, family_spread: float | Weights
    ) -> Weights:
        """Each weight moves from `start` by an amount of its own and one that it shares with its family.

        It may fall to nothing, but hardly changes its sign: evidence that the data turns round is mostly chance.
        """
        count, family = len(start), np.array(families)

        def weights_of(moves: Weights) -> Weights:
            weights: Weights = start + own_spread * moves[:count] + family_spread * moves[count:][family]
            return weights

        def objective(moves: Weights) -> tuple[float, Weights]:
            loss, gradient = self.loss(weights := weights_of(moves))
            turned = np.where(weights * start < 0, weights, 0)
            loss, gradient = loss + _TURNING * float(turned @ turned), gradient + 2 * _TURNING * turned
            slopes = np.concatenate([own_spread * gradient, np.bincount(family, family_spread * gradient)])
            return loss + float(moves @ moves) / 2, (slopes + moves).astype(float)

        unmoved = np.zeros(count + family.max() + 1)
        return weights_of(optimize.minimize(objective, unmoved, jac=True, method="L-BFGS-B").x)

    def _pooled(self, scores: Weights) -> tuple[Weights, Weights]:
        """For each contest the log of its summed odds, and for each candidate its share of them."""
        top = np.maximum.reduceat(scores, self._starts)
        odds = np.exp(scores - top[self._contest_of])
        totals = np.add.reduceat(odds, self._starts)
        return top + np.log(totals), odds / totals[self._contest_of]

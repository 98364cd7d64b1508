"""Stretches of text as sparse vectors of their terms, for clustering and search."""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np

from extractor.errors import MissingExtraError
from extractor.net.text.corpus import Array, Corpus, owners
from extractor.net.text.languages import Role
from extractor.net.text.words import Word

try:
    from scipy import sparse
except ImportError:
    raise MissingExtraError("clustering or semantic search", "text") from None

Sparse: TypeAlias = Any  # a scipy.sparse.csr_array


def terms_of(word: Word, stem_letters: int | None = None) -> list[str]:
    """A lemma's first letters stand for its whole family, in any language. Names and codes are kept whole.

    The lemma itself counts as well, since a family found so may hold strangers, such as patient and patience.
    """
    if word.role < Role.VERB or word.role == Role.JOINER:
        return []
    parts = word.lemma.split("-")
    return parts + [f"{part[:stem_letters] if word.known else part}*" for part in parts if stem_letters]


def term_counts(
    corpus: Corpus, first_sentences: Array, stem_letters: int | None = None, worth: Array | None = None
) -> tuple[Sparse, dict[str, int]]:
    """A row for each stretch between two of `first_sentences`, and each term's column. `worth` weighs sentences."""
    columns: dict[str, int] = {}
    words, terms = [], []
    for number, word in enumerate(corpus.words):
        for term in terms_of(word, stem_letters):
            words.append(number)
            terms.append(columns.setdefault(term, len(columns)))
    row_of_token = owners(corpus.first_token[first_sentences])
    values = 1 if worth is None else np.repeat(worth, np.diff(corpus.first_token))
    word_counts = _sums(values, row_of_token, corpus.tokens, (len(first_sentences) - 1, len(corpus.words)))
    return word_counts @ _sums(1, words, terms, (len(corpus.words), len(columns))), columns


def rows_with_each_term(counts: Sparse) -> Array:
    return np.bincount(counts.indices, minlength=counts.shape[1])


def unit_rows(matrix: Sparse) -> Sparse:
    """Sparse or dense. A row of zeros stays so."""
    lengths = np.sqrt((matrix * matrix).sum(axis=1))
    return sparse.diags_array(1 / np.maximum(lengths, 1e-9)) @ matrix


def main_directions(matrix: Sparse, count: int) -> Array:
    """The leading right singular vectors, as columns, by seeded random projection (Halko et al.)."""
    basis = np.random.default_rng(0).standard_normal((matrix.shape[0], min(count + 10, *matrix.shape)), np.float32)
    for _ in range(3):
        basis = np.linalg.qr(matrix @ (matrix.T @ basis))[0]
    projected = matrix.T @ basis
    squares, turn = np.linalg.eigh(projected.T @ projected)
    kept = np.flatnonzero(squares > 1e-4)[-count:]
    directions: Array = projected @ (turn[:, kept] / np.sqrt(squares[kept]))
    return directions


def _sums(values: Array | int, rows: Array | list[int], columns: Array | list[int], shape: tuple[int, int]) -> Sparse:
    places = np.asarray(rows, dtype=np.int32), np.asarray(columns, dtype=np.int32)
    return sparse.csr_array((np.full(len(rows), values, dtype=np.float32), places), shape=shape)

"""Lays rows of text out in columns for a terminal."""

from __future__ import annotations

from collections.abc import Sequence

from extractor.output.values import width_of


def table(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    lines = (
        "  ".join(cell + " " * (width - width_of(cell)) for cell, width in zip(row, widths, strict=True))
        for row in rows
    )
    return "\n".join(line.rstrip() for line in lines)

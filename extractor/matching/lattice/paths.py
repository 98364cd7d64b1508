"""The best paths through a lattice.

A node scores log P and passing it by scores log (1 - P), so a path is worth the sum of its nodes' log odds, and the
background between them is worth nothing.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from heapq import nlargest
from operator import itemgetter
from typing import Any, TypeVar

T = TypeVar("T")
_Path = tuple[float, int, Any]  # its score, how many nodes it has, and those as a linked list


def best_paths(
    nodes: Iterable[tuple[int, int, float, T]], count: int = 1, most: int | None = None
) -> list[tuple[float, list[T]]]:
    """The `count` best sets of nodes (start, end, score, item) that do not overlap, each of at most `most` nodes."""
    ending = defaultdict(list)
    points: set[int] = set()
    for node in nodes:
        ending[node[1]].append(node)
        points.update(node[:2])
    best: list[_Path] = [(0.0, 0, None)]
    best_at: dict[int, list[_Path]] = {}
    for point in sorted(points):
        if point in ending:
            longer = [
                (score + more, length + 1, (item, earlier))
                for start, _, more, item in ending[point]
                for score, length, earlier in best_at[start]
                if most is None or length < most
            ]
            best = _kept(best + longer, count, most is not None)
        best_at[point] = best
    return [(score, _unlinked(linked)) for score, _, linked in nlargest(count, best, itemgetter(0))]


def _kept(paths: list[_Path], count: int, by_length: bool) -> list[_Path]:
    if not by_length:
        return nlargest(count, paths, itemgetter(0))
    groups = defaultdict(list)
    for path in paths:
        groups[path[1]].append(path)
    return [path for group in groups.values() for path in nlargest(count, group, itemgetter(0))]


def _unlinked(linked: Any) -> list[Any]:
    items = []
    while linked:
        item, linked = linked
        items.append(item)
    return items[::-1]

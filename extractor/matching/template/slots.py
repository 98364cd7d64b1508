"""Spots with the same formatting form a slot, across the pages of a site or the rows of a listing."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence

from extractor.matching.candidates.candidate import Spot
from extractor.matching.page.text_tree import Node
from extractor.matching.template.scope import Region

Slot = dict[Region, list[Spot]]
_FIRST_WORDING = re.compile(r"/[a-z_]+0$")  # is in the same place whether or not words stand around it


class Samples:
    def __init__(self, regions: Sequence[Region]) -> None:
        self.regions = regions
        self._slots: dict[Hashable, Slot] = defaultdict(lambda: defaultdict(list))
        self._slots_of: dict[Spot, list[Hashable]] = {}
        self._paths: dict[Hashable, int] = {}
        for region in regions:
            self.add(region, region.seen)

    def add(self, region: Region, spots: Iterable[Spot]) -> None:
        if len(self.regions) == 1:
            return
        paths: dict[Node, tuple[int, ...]] = {root: (-1 - number,) * 3 for number, root in enumerate(region.roots)}
        for spot in spots:
            self._slots_of[spot] = keys = list(self.formats(spot, paths))
            for key in keys:
                self._slots[key][region].append(spot)

    def slots_with(self, spots: Iterable[tuple[Region, Spot]]) -> Iterator[Slot]:
        if len(self.regions) == 1:
            return ({region: [spot]} for region, spot in spots)
        return (self._slots[key] for key in dict.fromkeys(key for _, spot in spots for key in self._slots_of[spot]))

    def formats(self, spot: Spot, paths: dict[Node, tuple[int, ...]]) -> Iterator[Hashable]:
        """Several ways to say "the same place", since optional fields shift some and generated names change others."""
        node = spot.node
        piece = (
            spot.source,
            _FIRST_WORDING.sub("", spot.cut),
            spot.degrees is None,
            "address" in spot.facts,
            bool(spot.siblings),
            bool(spot.bounds),
        )
        # A value may be wrapped in a link or in stress on some samples only.
        outer = node
        while (
            paths.get(outer, (0,))[0] >= 0
            and outer.parent
            and (outer.parent.start, outer.parent.end) == (node.start, node.end)
        ):
            outer = outer.parent
        if outer is not node and not spot.source and not spot.bounds:
            yield from ((path, piece) for path in self._path(outer, paths)[:2])
        for path in self._path(node, paths):
            yield path, piece
        if "." in node.step:
            yield node.step, node.parent.step if node.parent else "", piece
        if spot.label and len(spot.label) < 30:
            yield "label", spot.label, node.tag, spot.source[:1], bool(spot.cut), spot.types
        if spot.icon.strip():
            yield "icon", spot.icon, node.tag, piece

    def _path(self, node: Node, paths: dict[Node, tuple[int, ...]]) -> tuple[int, ...]:
        """Numbers that stand for the way down to the node: by name and position, by name, and by position."""
        if node not in paths:
            assert node.parent
            exact, named, placed = self._path(node.parent, paths)
            keys = [(exact, node.step, node.index), (named, node.step), (placed, node.position)]
            paths[node] = tuple(self._paths.setdefault(key, len(self._paths)) for key in keys)
        return paths[node]

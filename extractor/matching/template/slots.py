"""Candidates with the same formatting form a slot, across the pages of a site or the rows of a listing."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from extractor.matching.candidates.candidate import Candidate
from extractor.matching.page.text_tree import Node
from extractor.matching.template.scope import Scope

Slot = dict[Scope, list[Candidate]]
_FEW = 3  # samples
_FIRST_WORDING = re.compile(r"/[a-z_]+0$")  # is in the same place whether or not words stand around it


@dataclass(eq=False)
class Ballot:
    """A slot as a candidate for a field."""

    members: dict[Scope, Candidate]
    seen: list[int]
    degrees: list[dict[str, float]]
    each_log_odds: list[float]
    log_odds: float


class Samples:
    def __init__(self, scopes: Sequence[Scope]) -> None:
        self.scopes = scopes
        self._slots: dict[Hashable, Slot] = defaultdict(lambda: defaultdict(list))
        self._slots_of: dict[Candidate, list[Hashable]] = {}
        self._paths: dict[Hashable, int] = {}
        for scope in scopes:
            self.add(scope, scope.seen)

    def add(self, scope: Scope, candidates: Iterable[Candidate]) -> None:
        if len(self.scopes) == 1:
            return
        paths: dict[Node, tuple[int, ...]] = {root: (-1 - number,) * 3 for number, root in enumerate(scope.roots)}
        for candidate in candidates:
            self._slots_of[candidate] = keys = list(self.formats(candidate, paths))
            for key in keys:
                self._slots[key][scope].append(candidate)

    def slots_with(self, candidates: Iterable[tuple[Scope, Candidate]]) -> Iterator[Slot]:
        if len(self.scopes) == 1:
            return ({scope: [candidate]} for scope, candidate in candidates)
        keys = dict.fromkeys(key for _, candidate in candidates for key in self._shared_keys(candidate))
        return (self._slots[key] for key in keys)

    def _shared_keys(self, candidate: Candidate) -> list[Hashable]:
        """Among many samples, a place that only one has is chance, if the candidate has another that several have."""
        keys = self._slots_of[candidate]
        return (len(self.scopes) > _FEW and [key for key in keys if len(self._slots[key]) > 1]) or keys

    def formats(self, candidate: Candidate, paths: dict[Node, tuple[int, ...]]) -> Iterator[Hashable]:
        """Several ways to say "the same place", since optional fields shift some and generated names change others."""
        node = candidate.node
        piece = (
            candidate.source,
            _FIRST_WORDING.sub("", candidate.cut),
            candidate.degrees is None,
            "address" in candidate.facts,
            bool(candidate.siblings),
            bool(candidate.bounds),
        )
        # A value may be wrapped in a link or in stress on some samples only.
        outer = node
        while (
            paths.get(outer, (0,))[0] >= 0
            and outer.parent
            and (outer.parent.start, outer.parent.end) == (node.start, node.end)
        ):
            outer = outer.parent
        if outer is not node and not candidate.source and not candidate.bounds:
            yield from ((path, piece) for path in self._path(outer, paths)[:2])
        for path in self._path(node, paths):
            yield path, piece
        if candidate.source in ("", "text()[1]") and (candidate.source or not node.children):
            yield self._path(node, paths)[1], "own text", piece[1:]  # some samples have a badge beside it
        if "." in node.step:
            yield node.step, node.parent.step if node.parent else "", piece
        if candidate.label and len(candidate.label) < 30:
            yield "label", candidate.label, node.tag, candidate.source[:1], bool(candidate.cut), candidate.types
        if candidate.icon.strip():
            yield "icon", candidate.icon, node.tag, piece

    def _path(self, node: Node, paths: dict[Node, tuple[int, ...]]) -> tuple[int, ...]:
        """Numbers that stand for the way down to the node: by name and position, by name, and by position."""
        if node not in paths:
            assert node.parent
            exact, named, placed = self._path(node.parent, paths)
            keys = [(exact, node.step, node.index), (named, node.step), (placed, node.position)]
            paths[node] = tuple(self._paths.setdefault(key, len(self._paths)) for key in keys)
        return paths[node]

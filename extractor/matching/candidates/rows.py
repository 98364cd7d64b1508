"""Finds the sets of repeated elements that could be the rows of a listing."""

from __future__ import annotations

import math
import re
from collections import Counter, defaultdict
from collections.abc import Hashable
from itertools import islice, pairwise

from extractor.matching.page.analysis import PageAnalysis
from extractor.matching.page.text_tree import Node

_NAME_LIKE = -2.0  # log odds
_MOST_SETS = 5
_LEAST_RANK = 0.1  # of the likeliest set's
_LONE_ROW = 500  # characters; a longer element on its own is the page's wrapper
_MOST_SIBLINGS = 8  # that one row may run over
_LONGEST_SECTION = 60  # siblings under a heading
_SHARED_MARKUP = 0.5
_HEADINGS = ("h1", "h2", "h3", "h4", "h5")
_ITEM = re.compile(r"\b(?:\w+ row|item|teaser|entry|tile|result)\b")
_APART = frozenset({"navigation", "footer", "related"})
_NEVER_ROWS = frozenset({"head", "body", "td", "th", "br", "meta"})


def row_sets(analysis: PageAnalysis) -> list[list[Node]]:
    """Like siblings that hold something like a record's name, joined over like parents. The likeliest sets first."""
    strength = _name_strengths(analysis)
    sets: dict[Hashable, list[Node]] = defaultdict(list)
    paths: dict[Node, int] = {analysis.document.root: 0}
    repeated = set()
    for parent in analysis.document.nodes:
        kinds = Counter(_kind(child) for child in parent.children if child in strength)
        steps = Counter(child.step for child in parent.children) if kinds else kinds
        for child in parent.children:
            paths[child] = hash((paths[parent], child.step if child.tag == "json" else child.tag))
            if child.end > child.start and child.tag not in _NEVER_ROWS:
                sets[key := (paths[parent], parent.step, _kind(child), child.zones & _APART)].append(child)
                if kinds[_kind(child)] > 1 or steps[child.step] > 2 or _is_item(child):
                    repeated.add(key)
    named = [rows for key, rows in sets.items() if key in repeated and any(row in strength for row in rows)]

    def rank(rows: list[Node]) -> float:
        """A few clear names outrank a menu of hundreds of links."""
        values = [strength.get(row, 0) for row in rows]
        return math.fsum(value**2 for value in values) / math.sqrt(len(rows)) * min(1, math.pow(12 / len(rows), 0.35))

    named.sort(key=rank, reverse=True)
    several = [rows for rows in named if len(rows) > 1][:_MOST_SETS]
    likely = [rows for rows in several if rank(rows) > _LEAST_RANK * rank(several[0])]
    return likely + [rows for rows in named if len(rows) == 1 and rows[0].end - rows[0].start < _LONE_ROW][:2]


def lifted(rows: list[Node]) -> list[Node]:
    """The rows widened as far as they stay apart."""
    while len(rows) > 1:
        parents = [row.parent for row in rows if row.parent]
        if len(set(parents)) < len(rows) or len({parent.tag for parent in parents}) > 1:
            break
        if any(later.start < earlier.end for earlier, later in pairwise(parents)):
            break
        rows = parents
    return rows


def like_rows(analysis: PageAnalysis, rows: list[Node]) -> list[Node]:
    """The rows with the others of their make that stand under different parents, such as promoted ones."""
    known = set(rows)
    makes = {row.step for row in rows if "." in row.step}
    zones = frozenset.intersection(*(row.zones for row in rows))
    inside = {ancestor for row in rows for ancestor in row.ancestors()}
    plain = rows[0].step if rows[0].tag != "json" else None
    shapes = {_shape(row) for row in rows[:30]}
    most_texts = 2 * max(row.end_run - row.first_run for row in rows) + 2
    found = []
    for node in analysis.document.nodes:
        is_alike = (node.step in makes or node.step == plain) and node.zones <= zones and node not in inside
        is_alike = is_alike and node.end_run - node.first_run <= most_texts
        if node in known or (is_alike and known.isdisjoint(node.ancestors()) and _has_like_content(node, shapes)):
            known.add(node)
            found.append(node)
    return found


def _has_like_content(node: Node, shapes: set[tuple[str, ...]]) -> bool:
    """A class may be one that any card has. A row with no class must hold just what one of the others does."""
    own = _shape(node)
    if "." not in node.step:
        return len(own) > 3 and own in shapes
    return any(
        len({*own} & {*other}) >= _SHARED_MARKUP * len({*own, *other}) and 2 * len(own) > len(other) for other in shapes
    )


def _shape(row: Node) -> tuple[str, ...]:
    return tuple(node.step for node in islice(row.descendants(), 30) if node.end > node.start)


def with_followers(rows: list[Node]) -> list[list[Node]]:
    """Each row with the siblings up to the next row, where rows are spread out so; otherwise each row alone."""
    known, spread, is_headed = set(rows), [], rows[0].tag in _HEADINGS
    most = _LONGEST_SECTION if is_headed else _MOST_SIBLINGS
    for row in rows:
        assert row.parent
        followers = []
        for sibling in row.parent.children[row.position + 1 : row.position + 1 + 2 * most]:
            if sibling in known or (is_headed and sibling.tag in _HEADINGS and sibling.tag <= row.tag):
                break
            if sibling.end > sibling.start:
                followers.append(sibling)
        spread.append([row, *followers])
    lengths = [len(nodes) - 1 for nodes in spread]
    longest = max(lengths[:-1], default=0)
    if sum(map(bool, lengths)) < 0.7 * len(rows) or not lengths[-1] or not 0 < longest <= most:
        return [[row] for row in rows]
    steps = {node.step for nodes in spread[:-1] for node in nodes[1:]}
    spread[-1] = [
        rows[-1],
        *(node for node in spread[-1][1 : 1 + (most if is_headed else longest)] if node.step in steps),
    ]
    return spread


def _is_item(node: Node) -> bool:
    """Whether its markup says that it is one of a list, though it may be the only one."""
    return node.tag in ("li", "tr", "article") or bool(_ITEM.search(node.hints))


def _kind(node: Node) -> str:
    return node.step if node.tag == "json" else node.tag


def _name_strengths(analysis: PageAnalysis) -> dict[Node, float]:
    """For each element with something like a name in it, how much like one the best is."""
    observer = analysis.observer
    odds, row = observer.odds[observer.domain.main.name_field], observer.fact("row")
    kept = ~observer.facts(("hidden", "state", "menu", "long_menu"))  # a plain list of names looks like a menu
    examples = set(analysis.exemplified.get(observer.domain.main.name_field.name, ()))
    strength: dict[Node, float] = {}
    for candidate in analysis.candidates:
        log_odds = 5 if candidate in examples else odds.of(candidate.seen & kept | row)
        if log_odds > _NAME_LIKE and candidate.is_text and "address" not in candidate.facts:
            value = min(log_odds, 5) - _NAME_LIKE
            for node in (candidate.node, *candidate.node.ancestors()):
                if strength.get(node, 0) >= value:
                    break
                strength[node] = value
    return strength

"""Scores grouping by the pairs of values that share a record."""

from collections import Counter, defaultdict
from itertools import combinations

import invented

from extractor.domain.model import Domain
from extractor.matching.matcher import read
from extractor.records.compare import squash
from extractor.training.scoring import Score


def pairs(rows: list[dict], fields: set[str]) -> Counter:
    """A value that was missed or misread loses all of its pairs."""
    found = Counter()
    for row in rows:
        wordings = row | row.get("_text", {})
        values = [
            (name, squash(str(value)))
            for name in sorted(fields & wordings.keys())
            for value in (wordings[name] if isinstance(wordings[name], list) else [wordings[name]])
        ]
        found.update(combinations(values, 2))
    return found


def scores(domain: Domain, layouts: dict[str, invented.Layout], seeds: range = range(6)) -> dict[str, Score]:
    by_layout: dict[str, Score] = defaultdict(Score)
    for name, page, rows in invented.pages(layouts, domain.name, seeds):
        fields = {field for row in rows for field in row}
        wanted, found = pairs(rows, fields), pairs(read(page, domain).records, fields)
        by_layout[name] += Score((wanted & found).total(), (found - wanted).total(), (wanted - found).total())
    return by_layout

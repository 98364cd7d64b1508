"""Induces formatting: markup that often holds a field's accepted values is evidence for all that it holds.

The formats are those by which samples vote, and pages that are read together pool their counts.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence

from extractor.domain.model import Field
from extractor.matching.candidates.candidate import Candidate, chain_of
from extractor.matching.candidates.span_tests import FOUND_BY_PATTERN
from extractor.matching.lattice.candidates import Sheet
from extractor.matching.page.text_tree import Node
from extractor.matching.page.tokens import Span
from extractor.matching.template.slots import Samples

_FREQUENT = 2  # other values
_PRECISE = 1 / 3
_LONGEST = 100  # characters


class Formatting:
    def __init__(self, sheets: Sequence[Sheet]) -> None:
        self._sheets = sheets
        self._members: dict[Hashable, list[tuple[Sheet, Span, Candidate]]] = defaultdict(list)
        samples = Samples([])
        for sheet in sheets:
            paths: dict[Node, tuple[int, ...]] = {sheet.analysis.document.root: (-1, -1, -1)}
            for span, value in sheet.tests.marked.items():
                is_marked_off = value.cut != FOUND_BY_PATTERN and not value.facts & {
                    "span",
                    "lines",
                    "comma_part",
                    "head",
                }
                if is_marked_off and len(value.text) <= _LONGEST:
                    for key in {*samples.formats(value, paths), *_cells(value)}:
                        self._members[key].append((sheet, span, value))
        self._follow_examples()

    def _follow_examples(self) -> None:
        """A person's example is right, and so is whatever stands in its place in other rows and pages."""
        for sheet in self._sheets:
            for name, candidates in sheet.analysis.exemplified.items():
                field = sheet.domain.fields[name]
                for value in candidates:
                    span = sheet.tokens.span_at(value.start, value.end) if value.in_text else None
                    alike = [member[:2] for key in _cells(value) for member in self._members.get(key, ())]
                    for other, place in [(sheet, span), *alike] if span else ():
                        other.add(field, [place])
                        if candidate := other.by_field[field].get(place):
                            candidate.is_example = True

    def induce(self) -> None:
        """Give each value, as a degree, the precision that its best format has among the other candidates."""
        accepted = {(sheet, each.span): each.field for sheet in self._sheets for each in sheet.path}
        precisions: dict[tuple[Sheet, Field], dict[Span, float]] = defaultdict(dict)
        for members in self._members.values():
            fields = {value.text: accepted.get((sheet, span)) for sheet, span, value in members}
            for field, count in Counter(filter(None, fields.values())).items():
                if count < _FREQUENT or count < _PRECISE * (len(fields) - 1):
                    continue
                for sheet, span, value in members:
                    others = count - (fields[value.text] is field)
                    if others >= _FREQUENT and (precision := others / (len(fields) - 1)) >= _PRECISE:
                        known = precisions[sheet, field]
                        known[span] = max(precision, known.get(span, 0))
        for sheet in self._sheets:
            for field, candidates in sheet.by_field.items():
                known = precisions.get((sheet, field), {})
                sheet.add(field, known)
                for span, candidate in candidates.items():
                    if known or "formatted" in candidate.degrees:
                        candidate.degrees["formatted"] = known.get(span, 0)


def _cells(value: Candidate) -> Iterator[Hashable]:
    """Its place in the nearest thing that repeats, such as its column."""
    chain = chain_of(value.node)[0]
    if (row := chain[-1].parent) and row.parent:
        steps = tuple(node.step for node in (*chain, row, row.parent))
        yield "cell", steps, chain[-1].position, value.source, value.cut

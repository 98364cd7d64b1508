"""Precision and recall by field: of mentions against spans, and of records against right values."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

from extractor.domain.model import Field
from extractor.matching.path_table import PageMatch
from extractor.records.compare import squash
from extractor.records.result import Record
from extractor.records.typed import plain_value
from extractor.training.labelled import Labelled, LabelledSpan, Spellings, Truth

_BODY_LENGTHS = (0.75, 1.35)  # of the labelled length
_MOST_HOLDERS = 30


@dataclass(frozen=True, slots=True)
class Score:
    right: int = 0
    wrong: int = 0
    missed: int = 0

    def __add__(self, other: Score) -> Score:
        return Score(self.right + other.right, self.wrong + other.wrong, self.missed + other.missed)

    @property
    def precision(self) -> float:
        return self.right / (self.right + self.wrong or 1)

    @property
    def recall(self) -> float:
        return self.right / (self.right + self.missed or 1)

    @property
    def f1(self) -> float:
        return 2 * self.right / (2 * self.right + self.wrong + self.missed or 1)


@dataclass
class Scores:
    by_field: dict[str, Score] = field(default_factory=lambda: defaultdict(Score))
    mistakes: list[str] = field(default_factory=list)

    @property
    def total(self) -> Score:
        return sum(self.by_field.values(), Score())

    def add_match(self, labelled: Labelled, match: PageMatch) -> None:
        if labelled.spans is None:
            self.add_records(labelled, match.reading().records)
            return
        mentions = (mention for instance in match.instances for mention in instance.mentions)
        found = {LabelledSpan(each.field, each.start or 0, each.end or 0) for each in mentions}
        text, wanted = labelled.page.content.decode(), set(labelled.spans)
        for span in sorted(found | wanted):
            self._count(labelled, span.field, text[span.start : span.end], span in found, span in wanted)

    def add_records(self, labelled: Labelled, records: Sequence[Record]) -> None:
        truths = labelled.records or []
        scored = labelled.fields or {name for record in records for name in record if name[0] != "_"}
        for truth, record in _aligned(truths, records):
            for name in truth or scored:
                unmatched = list(truth.get(name, ()))
                for forms in _values(record, name):
                    right = next((each for each in unmatched if _is_among(forms, each)), None)
                    self._count(labelled, name, forms[0], True, right is not None)
                    if right is not None:
                        unmatched.remove(right)
                for spellings in unmatched:
                    self._count(labelled, name, spellings[0], False, True)

    def _count(self, labelled: Labelled, name: str, value: Any, is_found: bool, is_wanted: bool) -> None:
        self.by_field[name] += Score(is_found and is_wanted, not is_wanted, not is_found)
        if is_found != is_wanted:
            self.mistakes.append(f"{labelled.page.source}: {name}: {'wrong' if is_found else 'missed'} {value!r:.100}")


def table(columns: dict[str, Scores], fields: Iterable[str]) -> str:
    """A line for each field that has values, with precision, recall and F1 under each column's name."""
    names = [name for name in fields if any(name in scores.by_field for scores in columns.values())]
    width = max(map(len, [*names, "field"]))
    lines = [" " * (width + 8) + "".join(f"   {title:<23}" for title in columns)] if len(columns) > 1 else []
    lines.append(f"{'field':{width}}  values" + "   precision  recall    F1 "[:-1] * len(columns))
    for name in [*names, None]:
        row = [scores.by_field.get(name, Score()) if name else scores.total for scores in columns.values()]
        cells = "".join(f"   {each.precision:9.3f}  {each.recall:6.3f} {each.f1:5.3f}" for each in row)
        lines.append(f"{name or 'all':{width}}  {row[0].right + row[0].missed:6}{cells}")
    return "\n".join(line.rstrip() for line in lines)


def is_right_wording(of: Field, wording: str, accepted: Sequence[Any]) -> bool:
    return _is_among((wording, plain_value(of, wording)), tuple(accepted))


def _values(record: Record, name: str) -> Iterator[Spellings]:
    """Each of the field's values, with its wording where that is known."""
    values, wordings = (
        each if isinstance(each, list) else [each] for each in (record.get(name), record.get("_text", {}).get(name))
    )
    for value, wording in zip_longest(values, wordings if len(wordings) == len(values) else ()):
        if forms := tuple(each for each in (value, wording) if each is not None):
            yield forms


def _is_among(forms: Spellings, spellings: Spellings) -> bool:
    return any(_is_same(form, spelling) for form in forms if form is not None for spelling in spellings)


def _is_same(value: Any, wanted: Any) -> bool:
    if isinstance(wanted, dict):
        if "contains" in wanted and isinstance(value, str):  # a long text, by its length and some passages
            text, (least, most) = squash(value), _BODY_LENGTHS
            fits = least <= len(text) / wanted.get("length", len(text) or 1) <= most
            return fits and all(squash(passage) in text for passage in wanted["contains"])
        return isinstance(value, dict) and all(value.get(key) == part for key, part in wanted.items() if key != "text")
    if isinstance(wanted, int | float):
        return bool(wanted == (value.get("amount") if isinstance(value, dict) else value)) or str(wanted) == value
    if isinstance(value, str) and "/" in str(wanted) and "://" in value:  # a link may be labelled as the page has it
        return any(squash(form).endswith(squash(str(wanted))) for form in (value, value.partition("?")[0]))
    return not isinstance(value, dict) and squash(str(value)) == squash(str(wanted))


def _aligned(truths: Sequence[Truth], records: Sequence[Record]) -> Iterator[tuple[Truth, Record]]:
    """Each labelled record with the found one that shares most with it. An empty one stands for none."""
    if len(truths) == len(records) == 1:
        yield truths[0], records[0]
        return
    holders = defaultdict(list)
    for number, record in enumerate(records):
        for name in record:
            for key in {squash(str(form)) for forms in _values(record, name) for form in forms}:
                holders[name, key].append(number)
    shared: Counter[tuple[int, int]] = Counter()
    for number, truth in enumerate(truths):
        for name, values in truth.items():
            for spelling in (each for spellings in values for each in spellings):
                others = holders.get((name, squash(str(spelling))), [])
                shared.update({(number, other): 1000 // len(others) for other in others[:_MOST_HOLDERS]})
    lone_truths, lone_records = dict(enumerate(truths)), dict(enumerate(records))
    for (number, other), _ in shared.most_common():
        if number in lone_truths and other in lone_records:
            yield lone_truths.pop(number), lone_records.pop(other)
    yield from ((truth, {}) for truth in lone_truths.values())
    yield from (({}, record) for record in lone_records.values())

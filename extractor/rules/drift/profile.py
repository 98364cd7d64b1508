"""What healthy values are like, and the quick signs that a page's values are not. `drift` follows the signs up."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import combinations, islice
from statistics import median
from typing import NamedTuple, TypeVar

from extractor.domain.model import Domain, Field, RecordClass
from extractor.pages.page import Page
from extractor.pages.text import Element
from extractor.rules.apply import LayoutReader, Row, Tree
from extractor.rules.drift.likeness import (
    TOLD_BY_WORDS,
    digest,
    has_word_lists,
    is_foreign,
    is_in_title,
    is_known,
    likeness,
    other_kind,
    page_title,
    shape,
    was_seen,
)
from extractor.rules.schema import FieldRule, Health

_T = TypeVar("_T")
MANY_ROWS = 8
_USUALLY = 0.5  # a fill rate
_BY_CHANCE = 0.004  # that all rows lack an optional field
_FALLEN = 0.25  # of the samples' fill rate
_SHAPES_KEPT, _VALUES_KEPT = 4, 5
_MOSTLY_KNOWN = 0.5  # of a field's values
_FULL_LIST = 20  # rows
_DOUBTFUL_SWAP = {True: 0.5, False: 2.0}  # log odds, by whether there are word lists; shapes alone vary much


class Signs(NamedTuple):
    """The fields that are in doubt, by the reason."""

    missing: list[str]  # the samples had them, and these rows do not; the name, where rows themselves may be missing
    odd: list[str]  # their values are unlike those of the samples, or their two paths disagree
    strange: dict[str, str]  # nothing is known for or against their values, which have this shape
    thorough: bool  # all the others are to be looked at too


def health_of(
    field: Field, rule: FieldRule, rows: Sequence[Row], confidence: float, pages: Sequence[Page] = ()
) -> Health:
    values = [row[field.name] for row in rows if field.name in row] or [""]
    telling = list(filter(None, values)) if field.role in TOLD_BY_WORDS else []
    titles = [page_title(page.content) for page in pages] if len(pages) == len(rows) else []
    return Health(
        fill=100 * sum(field.name in row for row in rows) // max(1, len(rows)) / 100,
        confidence=round(min(confidence, 0.99), 2),
        length=round(median(map(len, values))),
        variety=round(len(set(values)) / len(values), 2),
        known=round(sum(is_known(field, value) for value in values) / len(values), 2),
        records=len(rows),
        titled=bool(telling and titles)
        and all(is_in_title(row.get(field.name, ""), title) for row, title in zip(rows, titles, strict=True)),
        shapes=" ".join(each for each, _ in Counter(map(shape, telling)).most_common(_SHAPES_KEPT)),
        seen=" ".join(map(digest, list(dict.fromkeys(telling))[:_VALUES_KEPT])),
        checksum=rule.checksum,
    )


def missing_fields(reader: LayoutReader, rows: Sequence[Row], read: Collection[str]) -> list[str]:
    """Fields that no record has, or hardly any, where the samples give reason to expect them."""
    least = max(_USUALLY, 1 - _BY_CHANCE ** (1 / len(rows)))
    link = reader.record_class.with_role("link")
    own_address = link.name if link and reader.layout.kind == "detail" else None  # which pages state at will
    first, last = rows[0], rows[-1]
    return [
        name
        for name, health in reader.layout.healthy.items()
        if not (name in first and name in last)
        and health.fill >= least
        and name in read
        and name != own_address
        and _is_rare(name, rows, _FALLEN if health.fill > 0.9 else 0)
    ]


def _is_rare(name: str, rows: Sequence[Row], share: float) -> bool:
    having = (row for row in rows if name in row)
    return next(islice(having, int(share * len(rows)), None), None) is None


def lacks_rows(way: LayoutReader, contexts: Sequence[Element], tree: Tree, found: int) -> bool:
    """Whether a list is much shorter than the samples', or many rows gave no record for want of a name."""
    if way.layout.kind == "detail":
        return False
    name = way.record_class.name_field.name
    if name in way.layout.healthy and 3 * found < min(way.layout.healthy[name].records, _FULL_LIST):
        return True
    rows = [way.row(context, tree) for context in _spread(contexts)] if found <= 0.6 * len(contexts) else []
    return sum(name not in row and len(row) > 1 for row in rows) > 0.4 * len(rows)


def is_thin(reader: LayoutReader, rows: Sequence[Row], missing: Sequence[str]) -> bool:
    """Whether so much is missing that this may be no record at all, but the heading of some other page."""
    body = reader.record_class.with_role("body")
    missing = [name for name in missing if name != reader.record_class.name_field.name]
    return bool(missing) and (max(map(len, rows)) <= len(missing) or (body is not None and body.name in missing))


def contradicted_fields(reader: LayoutReader, context: Element, tree: Tree, row: Row) -> list[str]:
    """Fields that are found by position, and whose second path finds something else."""
    return [
        name
        for name, each in reader.fields.items()
        if each.fallback
        and name in row
        and each.is_positional
        and each.fallback.read(context, tree) not in (None, row[name])
    ]


def odd_fields(reader: LayoutReader, rows: Sequence[Row], domain: Domain) -> list[str]:
    """Fields whose values are unlike those of the samples."""
    sample = _spread(rows)
    odd, told, unknown = [], [], []
    for name, health in reader.layout.healthy.items():
        field = reader.record_class.fields.get(name)
        if not field or field.value_type.strict or not (values := [row[name] for row in sample if name in row]):
            continue
        known = 1.0
        if field.role in TOLD_BY_WORDS:
            told.append(name)
            if (known := _known_share(field, values)) < _MOSTLY_KNOWN:
                unknown.append(name)
        if _is_odd(field, health, values, known, sample, reader):
            odd.append(name)
    for pair in _doubtful_pairs(reader, sample, told, unknown) if unknown else ():
        least = _DOUBTFUL_SWAP[any(has_word_lists(reader.record_class.fields[name]) for name in pair)]
        if swap_odds(reader, sample, pair, domain) > least:
            odd += [name for name in pair if name not in odd]
    return odd


def _known_share(field: Field, values: list[str]) -> float:
    """Counted no further than it matters, since each new value takes a search of the word lists."""
    known, enough = 0, _MOSTLY_KNOWN * len(values)
    for value in values:
        if (known := known + is_known(field, value)) >= enough:
            break
    return known / len(values)


def is_stray(field: Field, rule: FieldRule, text: str) -> bool:
    """Whether the text, or the first of several that were joined, is plainly something else."""
    return is_foreign(field, text.partition(", ")[0] if rule.join else text)


def swap_odds(reader: LayoutReader, rows: Sequence[Row], pair: tuple[str, str], domain: Domain) -> float:
    """Log odds, by the values alone, that the two fields hold each other's."""

    def fit(name: str, text: str) -> float:
        return likeness(reader.record_class.fields[name], reader.layout.healthy[name], text, domain)

    one, other = pair
    both = {(row[one], row[other]) for row in _spread(rows) if one in row and other in row}
    gains = [fit(one, second) + fit(other, first) - fit(one, first) - fit(other, second) for first, second in both]
    return sum(gains) / len(gains) ** 0.5 if gains else 0.0  # rows are alike, and so are not independent


def _spread(rows: Sequence[_T]) -> Sequence[_T]:
    return rows[:: max(1, len(rows) // MANY_ROWS)]


def _doubtful_pairs(
    reader: LayoutReader, rows: Sequence[Row], told: list[str], unknown: list[str]
) -> Iterator[tuple[str, str]]:
    """Those worth weighing for a swap: neither field knows its values, or one holds what the other would know."""
    fields, healthy = reader.record_class.fields, reader.layout.healthy
    for one, other in combinations(told, 2):
        if one not in unknown and other not in unknown:
            continue
        if not (row := next((row for row in rows if one in row and other in row), None)):
            continue
        if one not in unknown or other not in unknown:
            stray, home = (one, other) if one in unknown else (other, one)
            is_doubtful = other_kind(fields[stray], row[stray], reader.record_class) == home
        elif has_word_lists(fields[one]) and has_word_lists(fields[other]):
            is_doubtful = True
        else:
            is_doubtful = (len(row[one]) - len(row[other])) * (healthy[one].length - healthy[other].length) < 0
        if is_doubtful:
            yield one, other


def _is_odd(
    field: Field, health: Health, values: list[str], known: float, rows: Sequence[Row], reader: LayoutReader
) -> bool:
    count, length = len(values), sorted(map(len, values))[len(values) // 2]
    if field.type == "body":
        return length < min(150, health.length / 8)
    if count >= 5 and health.variety > 0.6 and len(set(values)) == 1:
        return True
    if field.role not in TOLD_BY_WORDS:
        return False
    if length > 5 * health.length + 60:
        return True
    if count >= 4 and known < min(health.known - 0.5, 0.3):
        return True
    others = _other_told_fields(field, reader.record_class)
    suspects, most = count, (0.6 if count > 1 else 0) * count
    for row in rows:
        if field.name in row and (not _is_displaced(field, row, others, reader) or was_seen(health, row[field.name])):
            suspects -= 1
            if suspects <= most:
                return False
    return True


def _is_displaced(field: Field, row: Row, others: list[str], reader: LayoutReader) -> bool:
    """Whether the value suits another field, which lacks a suitable one of its own. A bakery may be called Baker."""
    text, rule = row[field.name], reader.layout.fields.get(field.name)
    if text in map(row.get, others) or (rule and is_stray(field, rule, text)):
        return True
    if (other := other_kind(field, text, reader.record_class)) is None:
        return False
    rival = reader.record_class.fields[other]
    return rival.value_type.strict or (
        other in reader.layout.healthy and not (other in row and is_known(rival, row[other], strictly=True))
    )


@cache
def _other_told_fields(field: Field, record_class: RecordClass) -> list[str]:
    return [name for name, each in record_class.fields.items() if each.role in TOLD_BY_WORDS and name != field.name]

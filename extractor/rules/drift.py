"""Decides whether rules still fit a page. Quick signs raise the suspicion, and the matcher gives a second opinion."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from extractor.domain.model import Domain
from extractor.matching.matcher import match
from extractor.matching.path_table import PageMatch
from extractor.matching.reading import Verdict
from extractor.matching.spots import squash
from extractor.pages.page import Page
from extractor.rules.applying import LayoutReader, Row
from extractor.rules.health import TOLD_BY_WORDS, is_foreign, is_known, is_thin, other_kind

SWAPPED = "hold each other's values"
_CONFIDENT = 0.8
_LEAST_ROWS_FOUND = 0.6  # of those that the matcher finds


@dataclass(frozen=True, slots=True)
class Finding:
    verdict: Verdict
    reason: str = ""
    fields: tuple[str, ...] = ()
    keeps_records: bool = False


FITS = Finding(Verdict.FOUND, keeps_records=True)


def without_records(page: Page, domain: Domain, readers: Sequence[LayoutReader]) -> Finding:
    """The rules found nothing: is that because there is nothing?"""
    opinion = match([page], domain)[0]
    if not opinion.instances:
        return Finding(opinion.verdict, opinion.reason)
    name = readers[0].record_class.name_field.name
    if all(reader.layout.kind != opinion.kind for reader in readers):
        return Finding(Verdict.DRIFT, f"is a {opinion.kind} page, and the rules have no such layout", (name,))
    return Finding(Verdict.DRIFT, f"the rules no longer find {name}, though the page has records", (name,))


def second_opinion(
    page: Page, domain: Domain, reader: LayoutReader, rows: Sequence[Row], missing: Sequence[str], odd: Sequence[str]
) -> Finding:
    opinion = match([page], domain)[0]
    if swapped := _swapped(reader, rows, odd, opinion.tree.findtext("head/title") or ""):
        return Finding(Verdict.DRIFT, f"{' and '.join(swapped)} {SWAPPED}", swapped)
    if not opinion.instances or opinion.kind != reader.layout.kind:
        if opinion.verdict not in (Verdict.NOTHING, Verdict.FOUND) or is_thin(reader, rows, missing):
            return without_records(page, domain, [reader])
        alike = tuple(name for name in odd if _all_of_another_kind(reader, rows, name))
        return Finding(Verdict.DRIFT, f"{', '.join(alike)}: values of the wrong kind", alike) if alike else FITS
    read = {name for row in rows for name in row}
    if wrong := tuple(
        name for name in reader.layout.healthy if name in read and _is_wrong(reader, name, rows, opinion, odd)
    ):
        return Finding(Verdict.DRIFT, f"{', '.join(wrong)}: the rules find something else than the page states", wrong)
    if gone := tuple(name for name in missing if len(_stated(opinion, name)) > len(opinion.instances) / 3):
        return Finding(Verdict.DRIFT, f"the rules no longer find {', '.join(gone)}", gone, keeps_records=True)
    if len(rows) < _LEAST_ROWS_FOUND * (count := len(opinion.reading(()).records)):
        name = reader.record_class.name_field.name
        return Finding(Verdict.DRIFT, f"the rules find {name} in only {len(rows)} of {count} rows", (name,), True)
    return FITS


def _swapped(reader: LayoutReader, rows: Sequence[Row], odd: Sequence[str], page_title: str) -> tuple[str, ...]:
    """Markup that names a field can mislead the matcher too, so plain swaps are settled by the values alone."""
    fields = reader.record_class.fields
    for name, (other, health) in product(odd, reader.layout.healthy.items()):
        both = [row for row in rows if name in row and other in row and other != name]
        if not both or fields[other].role not in TOLD_BY_WORDS:
            continue
        if health.known < 0.5 and reader.layout.fields[other].example:
            continue  # a person chose values that the word lists do not know
        suiting = [row for row in both if other_kind(fields[name], row[name], reader.record_class) == other]
        moved = [row for row in suiting if not is_known(fields[other], row[other])]
        if len(moved) <= 0.4 * len(both):
            continue
        # On a single record it takes a second sign, since a firm may well be named after a trade.
        is_mutual = any(is_known(fields[name], row[other]) for row in moved)
        is_titled = fields[other].role == "name" and squash(page_title).startswith(squash(moved[0][name]))
        if is_mutual or is_titled or (health.known >= 0.5 and (len(both) > 3 or fields[other].role == "place")):
            return name, other
    return ()


def _all_of_another_kind(reader: LayoutReader, rows: Sequence[Row], name: str) -> bool:
    field = reader.record_class.fields[name]
    values = [row[name] for row in rows if name in row]
    return len(values) > 3 and all(other_kind(field, value, reader.record_class) for value in values)


def _stated(opinion: PageMatch, name: str) -> list[str]:
    mentions = (mention for instance in opinion.instances for mention in instance.mentions)
    return [squash(each.text) for each in mentions if each.field == name and each.probability >= _CONFIDENT]


def _is_wrong(reader: LayoutReader, name: str, rows: Sequence[Row], opinion: PageMatch, odd: Sequence[str]) -> bool:
    rule, field = reader.layout.fields[name], reader.record_class.fields[name]
    if name not in odd or rule.example or rule.checksum != reader.layout.healthy[name].checksum:
        return False  # a person's word outranks the matcher's
    if field.type == "choice":
        return False  # a page may state several, all true
    texts = [row[name] for row in rows if name in row][:30]
    if sum(is_foreign(field, text) for text in texts) > len(texts) / 2:
        return True
    values = list(map(squash, texts))
    if stated := _stated(opinion, name):
        return sum(any(value in each or each in value for each in stated) for value in values) < len(values) / 2
    elsewhere = {text for other in reader.record_class.fields if other != name for text in _stated(opinion, other)}
    return field.type != "body" and sum(value in elsewhere for value in values) > len(values) / 2

"""Decides whether rules still fit a page. Quick signs raise the suspicion, and the matcher gives a second opinion."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from extractor.domain.model import Domain
from extractor.matching.matcher import match
from extractor.matching.path_table import PageMatch
from extractor.pages.page import Page
from extractor.records.result import Verdict
from extractor.rules.apply import LayoutReader, Row
from extractor.rules.drift.audit import Hearing
from extractor.rules.drift.profile import Signs, is_thin
from extractor.rules.drift.witnesses import Witnesses

SWAPPED = "hold each other's values"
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
    for reader in readers if opinion.verdict is Verdict.NOTHING else ():
        if reader.layout.kind == "listing" and _shows_samples(opinion, reader):
            name = reader.record_class.name_field.name
            return Finding(Verdict.DRIFT, f"the rules no longer find {name}, though the samples' rows remain", (name,))
    return _unserved(opinion, readers)


def second_opinion(page: Page, domain: Domain, reader: LayoutReader, rows: Sequence[Row], signs: Signs) -> Finding:
    missing, odd = signs.missing, signs.odd
    opinion = match([page], domain)[0]
    hearing = Hearing(opinion, domain, reader, rows)
    is_agreed = bool(opinion.instances) and opinion.kind == reader.layout.kind
    is_partial = is_thin(reader, rows, missing)
    if (is_agreed or not is_partial) and (swapped := hearing.swapped()):
        return Finding(Verdict.DRIFT, f"{' and '.join(swapped)} {SWAPPED}", swapped)
    # Rules may well read a page's data where the matcher sees only an empty shell.
    if opinion.verdict not in (Verdict.NOTHING, Verdict.FOUND, Verdict.APP_SHELL) or (is_partial and not is_agreed):
        return _unserved(opinion, [reader])
    name = reader.record_class.name_field.name
    if lost := hearing.lost_to_the_name(missing):
        return Finding(Verdict.DRIFT, f"{name} holds the value of {lost}", (name, lost))
    if not is_agreed:
        alike = tuple(
            name for name in dict.fromkeys([*odd, *signs.strange]) if hearing.is_of_another_kind(name, missing)
        )
        return Finding(Verdict.DRIFT, f"{', '.join(alike)}: values of the wrong kind", alike) if alike else FITS
    gone = tuple(each for each in missing if each != name and hearing.is_gone(each))
    is_searching = signs.thorough or bool(gone) or is_partial  # what is left of a changed page must be sound
    if wrong := tuple(
        each
        for each in reader.layout.healthy
        if (each in odd and hearing.is_wrong(each))
        or ((is_searching or each in signs.strange) and hearing.is_shifted(each))
        or ((is_searching or each in odd) and hearing.is_outdone(each))
    ):
        return Finding(Verdict.DRIFT, f"{', '.join(wrong)}: the rules find something else than the page states", wrong)
    if gone:
        return Finding(Verdict.DRIFT, f"the rules no longer find {', '.join(gone)}", gone, keeps_records=True)
    if len(rows) < _LEAST_ROWS_FOUND * (count := len(opinion.reading(()).records)):
        return Finding(Verdict.DRIFT, f"the rules find {name} in only {len(rows)} of {count} rows", (name,), True)
    return FITS


def _unserved(opinion: PageMatch, readers: Sequence[LayoutReader]) -> Finding:
    if not opinion.instances:
        return Finding(opinion.verdict, opinion.reason)
    name = readers[0].record_class.name_field.name
    if all(reader.layout.kind != opinion.kind for reader in readers):
        return Finding(Verdict.DRIFT, f"is a {opinion.kind} page, and the rules have no such layout", (name,))
    return Finding(Verdict.DRIFT, f"the rules no longer find {name}, though the page has records", (name,))


def _shows_samples(opinion: PageMatch, reader: LayoutReader) -> bool:
    """Whether several of their names are on the page, and a value of each other field that is remembered."""
    witnesses = Witnesses(opinion.tree, reader.record_class, reader.layout.kind)
    shown = {name: len(witnesses.remembered(health)) for name, health in reader.layout.healthy.items() if health.seen}
    return len(shown) > 1 and all(shown.values()) and shown.get(reader.record_class.name_field.name, 0) > 1

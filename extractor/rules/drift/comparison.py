"""Compares the rows that rules read with rival rows of the same pages. It finds drift, and it accepts a repair."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from lxml import etree

from extractor.domain.punctuation import SEPARATOR
from extractor.pages.dom import parse
from extractor.pages.page import Page
from extractor.records.compare import agree, same_value, squash
from extractor.records.result import Reading, Verdict
from extractor.records.typed import plain_value
from extractor.rules.apply import Row
from extractor.rules.drift.profile import MOST_ROWS, PageRows, best_swap, digest, pooled
from extractor.rules.drift.word_lists import TOLD_BY_WORDS, is_known, is_stray
from extractor.rules.learn.corrections import is_persons
from extractor.rules.schema import Health

_TEXTS = etree.XPath("body//text()[not(parent::script or parent::style)] | body//@alt", smart_strings=False)
_SHARE, _UNCONTESTED_SHARE = 0.25, 0.5  # of the records, on which a field must fail
_ROWS = 0.6  # of the rival's rows, that the rules must find
_CONFIDENT = {"detail": 0.8, "listing": 0.5}  # the matcher's probability
_BETTER, _DISPLACED, _CUT_SHORT, _IMPLAUSIBLE = 2.0, 2.0, 2.0, -1.0  # log odds
_SHORT = 6  # words
_APPENDED = SEPARATOR, re.compile(r"[\d(（]")  # signs of a rating or a remark


class Fault(Enum):
    SWAPPED = "{} hold each other's values"
    WRONG = "{}: the rules find something else than the page states"
    LOST = "the rules no longer find {}"
    ROWS = "the rules find {} in too few of the rows"


class Finding(NamedTuple):
    fault: Fault
    fields: tuple[str, ...]

    def __str__(self) -> str:
        return self.fault.value.format(" and ".join(self.fields))


class Rival(NamedTuple):
    """Another reading of a page."""

    rows: Sequence[Row]
    confidence: Mapping[str, float]  # by field; 1 is for values that are known to have been right


class _Pair(NamedTuple):
    page: PageRows
    row: Row
    rival: Row
    confidence: float


def compare(pages: Sequence[tuple[PageRows, Rival]], proven: Collection[Finding] | None = None) -> list[Finding]:
    """Where the rivals are better than one layout's rows.

    Given the findings that other pages have `proven`, it looks for only these, and it is the rules that need proof.
    """
    reader = pages[0][0].reader
    swapped = _swapped([page for page, _ in pages], proven)
    findings = [Finding(Fault.SWAPPED, swapped)] if swapped else []
    if any(len(page.rows) < _ROWS * len(rival.rows) or page.lacks_names() for page, rival in pages):
        findings.append(Finding(Fault.ROWS, (reader.record_class.name_field.name,)))
    aligned = [(page, rival, list(_aligned(page, rival.rows))) for page, rival in pages]
    for name in (name for name in reader.fields if name not in swapped):
        # A rare field may be lost far down a list, while wrong values show in its first rows.
        for fault, test, most in ((Fault.WRONG, _is_wrong, MOST_ROWS), (Fault.LOST, _is_lost, None)):
            pairs = [
                _Pair(page, row, other, rival.confidence.get(name, 0))
                for page, rival, rows in aligned
                for row, other in rows[:most]
            ]
            is_proven = proven is not None and any(name in each.fields for each in proven)
            if (proven is None or is_proven) and test(name, pairs, Finding(fault, (name,)) in (proven or ())):
                findings.append(Finding(fault, (name,)))
                break
    return findings


def mark(reading: Reading, findings: Sequence[Finding]) -> Reading:
    """Records that merely lack something are kept, and those with a doubtful value are withheld."""
    if findings:
        faults = dict.fromkeys(each.fault for each in findings)
        fields = {fault: [name for each in findings if each.fault is fault for name in each.fields] for fault in faults}
        reading.verdict, reading.drifted = Verdict.DRIFT, tuple(name for names in fields.values() for name in names)
        reading.reason = "; ".join(str(Finding(fault, tuple(names))) for fault, names in fields.items())
        if Fault.SWAPPED in faults or Fault.WRONG in faults:
            reading.records = []
    return reading


def is_shown(page: Page, text: str) -> bool:
    return squash(text[:60]) in _squashed(page)


def remembered(page: Page, health: Health) -> list[str]:
    """The texts on the page that a field had on the samples. A rule may have cut its value from a short text."""
    lines = [text.split() for text in _TEXTS(parse(page)) if 0 < len(text.strip()) < 200] if health.seen else []
    parts = [
        part for line in lines if len(line) <= _SHORT for n in range(1, len(line)) for part in (line[:n], line[n:])
    ]
    texts = {digest(text): text for text in map(" ".join, [*parts, *lines]) if squash(text)}
    return [texts[each] for each in health.seen.split() if each in texts]


def _swapped(pages: Sequence[PageRows], proven: Collection[Finding] | None) -> tuple[str, ...]:
    """Markup that names a field misleads any rival too, so the values alone settle this."""
    by_page = [page.swap_gains() for page in pages]
    together: dict[tuple[str, str], list[float]] = defaultdict(list)
    for pair, gains in (item for each in by_page for item in each.items()):
        together[pair] += gains
    if proven is None:
        return next(filter(None, map(best_swap, [together, *by_page])), ())
    pairs = (pair for pair, gains in together.items() if gains and pooled(gains) > -_BETTER)
    return next((pair for pair in pairs if Finding(Fault.SWAPPED, pair) in proven), ())


def _aligned(page: PageRows, rivals: Sequence[Row]) -> Iterator[tuple[Row, Row]]:
    """Each row with its rival: by their places where they are equally many, and else by link or name."""
    record_class = page.reader.record_class
    keys = [each.name for each in (record_class.with_role("link"), record_class.name_field) if each]
    by_key = {(key, other[key]): other for other in reversed(rivals) for key in keys if key in other}
    for number, row in enumerate(page.rows):
        alike = (by_key.get((key, row[key])) for key in keys if key in row)
        yield row, rivals[number] if len(rivals) == len(page.rows) else next(filter(None, alike), {})


def _is_wrong(name: str, pairs: Sequence[_Pair], is_proven: bool) -> bool:
    having = [each for each in pairs if name in each.row]
    if not having or (is_persons(having[0].page.reader.layout, name) and having[0].confidence < 1):
        return False  # a person's word outranks the matcher's
    gains = {(each.row[name], each.rival.get(name)): _gain(name, each, is_proven) for each in having}
    differing = [gain for gain in gains.values() if gain is not None]
    is_contested = is_proven or any(text != other and gains[text, other] is not None for text, other in gains)
    least = len(gains) * (_SHARE if is_contested else _UNCONTESTED_SHARE)
    return len(differing) >= least and pooled(differing) > (-_BETTER if is_proven else _BETTER)


def _gain(name: str, pair: _Pair, is_proven: bool) -> float | None:
    """Log odds that the row's value is wrong, or None where nothing contests it."""
    page, row, rival, confidence = pair
    field, text = page.reader.fields[name].field, row[name]
    is_same = name in rival and same_value(field, text, rival[name])
    if name in rival and confidence == 1:
        return None if agree(field, text, rival[name]) else 2 * _BETTER
    if field.type == "date" and name in rival and None in (plain_value(field, text), plain_value(field, rival[name])):
        return None  # "3 days ago" may be any day
    if field.role in ("owner", "place") and name in rival and _is_fuller(name, pair):
        return None
    is_displaced = not is_same and bool(_holders(rival, text, name))
    doubt = _DISPLACED * is_displaced - page.fit(name, text, row)
    if field.type == "body" and not is_same and agree(field, text, rival.get(name, "")) and any(page.splits(name)):
        doubt += _CUT_SHORT * (len(text) < len(rival[name]))
    # A rival that is merely the author's words, or is well read as another field, is none.
    is_rivalled = not is_same and name in rival and (is_proven or not _is_authors(pair, name))
    if is_rivalled and not any(page.fit(other, row[other], row) > 0 for other in _holders(row, rival[name], name)):
        may_both_be_true = field.type == "choice" and not _has_fallen_back(name, pair)
        return None if may_both_be_true else doubt + page.fit(name, rival[name], row)
    is_odd = field.role in TOLD_BY_WORDS and (is_displaced or is_stray(field, text, page.reader.record_class))
    if field.role == "owner" and not is_displaced and (place := page.reader.record_class.with_role("place")):
        is_odd &= not is_known(place, text)  # a firm may be named after a town
    return doubt + _IMPLAUSIBLE if is_odd or (is_proven and not is_same) else None


def _is_fuller(name: str, pair: _Pair) -> bool:
    """Whether it adds to the rival what belongs to a name, as "Acme Tools Ltd" and "Leeds - Hunslet" do."""
    page, row, rival, _ = pair
    text, shorter = squash(row[name]), squash(rival[name])
    if text == shorter or shorter not in text or any(page.splits(name)):
        return False
    field, rest = page.reader.fields[name].field, row[name].replace(rival[name], "").strip(" ,")
    if field.role == "owner" and any(each.search(row[name]) for each in _APPENDED):
        return False
    if field.role == "place" and is_stray(field, rest, page.reader.record_class):
        return False
    return not any(squash(other) in text.replace(shorter, "") for other in rival.values() if squash(other))


def _has_fallen_back(name: str, pair: _Pair) -> bool:
    """Whether the path that found the samples' values finds none, and the fallback differs from the rival."""
    page, row, rival, _ = pair
    if page.health(name).by_fallback or name not in rival or not page.is_by_fallback(name, row):
        return False
    return not same_value(page.reader.fields[name].field, row[name], rival[name])


def _holders(row: Row, text: str, name: str) -> list[str]:
    """The row's other fields that hold the text."""
    return [other for other, value in row.items() if other != name and squash(value) == squash(text)]


def _is_lost(name: str, pairs: Sequence[_Pair], is_proven: bool) -> bool:
    """Whether the pages state a field that the rules miss. If they do not, it is merely optional."""
    stating = [each for each in pairs if name in each.rival]
    is_path_dead = is_proven or all(name not in each.row or each.page.is_by_fallback(name, each.row) for each in pairs)
    lost = [each for each in stating if name not in each.row or (is_path_dead and _has_fallen_back(name, each))]
    if not lost or is_proven:
        return bool(lost)
    reader = lost[0].page.reader
    field, health = reader.fields[name].field, reader.layout.healthy.get(name)
    if (health and not health.fill) or (field.role == "link" and reader.layout.kind == "detail"):
        return False  # it was never promised, or the record has it from elsewhere
    is_systematic = len(lost) == len(pairs) > 2

    def is_sure(each: _Pair) -> bool:
        text = each.rival[name]
        if any(field.value_type.find(each.row.get(source, "")) for source in field.derived_from):
            return False
        if each.confidence == 1 or each.page.was_seen(name, text):
            return True
        if field.is_unvalued(text) or _holders(each.row, text, name) or (_is_authors(each, name) and not is_systematic):
            return False
        return each.confidence >= _CONFIDENT[reader.layout.kind]

    return sum(map(is_sure, lost)) >= _SHARE * len(stating)


def _is_authors(pair: _Pair, name: str) -> bool:
    """Whether the page shows the rival's value only in its running text, which is no place of the site's for it."""
    body, text = pair.page.reader.record_class.with_role("body"), squash(pair.rival[name])
    if not body or body.name == name or text in squash(pair.row.get(name, "")):
        return False
    prose = squash(pair.row.get(body.name) or pair.rival.get(body.name, ""))
    return text in prose and _squashed(pair.page.page).count(text) <= prose.count(text)


@lru_cache(16)
def _squashed(page: Page) -> str:
    return squash("".join(_TEXTS(parse(page))) if page.media == "html" else page.content.decode())

"""How a date stands to the others of its record, which tells a day of publishing from a deadline in any language."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from datetime import timedelta

from extractor.domain.model import Field
from extractor.matching.candidates.candidate import RANGE_GAP, Candidate
from extractor.matching.page.text_tree import TextTree
from extractor.records.typed import plain_value

_UNTIL = re.compile(r"(?:[~～〜]|\d\.? ?[-–—]) ?$")
_ELSEWHERE = frozenset({"in_prose", "related", "footer", "navigation", "state", "head", "hidden"})
_MOST_DATES = 12


def date_facts(field: Field, date: Candidate, dates: Collection[Candidate], document: TextTree) -> Iterator[str]:
    line = [each for each in dates if each.node is date.node and each.source == date.source and each.in_text]
    is_second = any(0 < date.start - each.end <= RANGE_GAP for each in line)
    if date.in_text and (is_second or _UNTIL.search(document.text, max(0, date.start - 5), date.start)):
        yield "range_end"
    elif any(0 < each.start - date.end <= RANGE_GAP for each in line):
        yield "range_start"
    if not (day := plain_value(field, date.text)):
        return
    if (now := document.page.fetched_at) and day > (now + timedelta(days=1)).date().isoformat():
        yield "future"
    others = [each for each in dates if not each.facts & _ELSEWHERE and not each.overlaps(date)][:_MOST_DATES]
    days = [other for each in others if (other := plain_value(field, each.text))]
    if days and day > min(days):
        yield "later_date"
    elif days and day < max(days):
        yield "earliest_date"

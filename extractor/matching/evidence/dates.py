"""How a date stands to the others of its record, which tells a day of publishing from a deadline in any language."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from datetime import timedelta

from extractor.domain.model import Field
from extractor.matching.candidates.candidate import Candidate
from extractor.matching.page.text_tree import TextTree
from extractor.records.typed import plain_value

_UNTIL = re.compile(r"(?:[~～〜]|\d\.? ?[-–—]) ?$")
_ELSEWHERE = frozenset({"in_prose", "related", "footer", "navigation", "state", "head", "hidden"})
_MOST_DATES = 12


def date_facts(field: Field, date: Candidate, dates: Iterable[Candidate], document: TextTree) -> Iterator[str]:
    if date.in_text and _UNTIL.search(document.text, max(0, date.start - 5), date.start):
        yield "range_end"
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

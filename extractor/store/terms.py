"""A search as a person words it, on the command line or in a watch file."""

from __future__ import annotations

import re
from datetime import date, datetime, timedelta

import msgspec

from extractor.errors import UsageError
from extractor.records.periods import PERIODS_IN_A_YEAR
from extractor.store.filters import USUAL_KM
from extractor.store.search import Query

_Several = str | list[str]
_KM_IN = {"km": 1, "mi": 1.609344, "mile": 1.609344, "miles": 1.609344}
_SECONDS_IN = {"m": 60, "h": 3600, "d": 86400, "w": 604800}


class Terms(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Named as the options of `search` are."""

    query: str = ""
    place: _Several = []
    near: str | None = None
    within: str | float | None = None
    company: _Several = []
    type: _Several = []
    site: _Several = []
    min_salary: str | float | None = None
    max_salary: str | float | None = None
    per: str | None = None
    currency: str | None = None
    since: str | None = None
    until: str | None = None

    def as_query(self) -> Query:
        """Raises UsageError for a mistaken value."""
        if self.within is not None and not self.near:
            raise UsageError("a distance needs a town to measure from: add `near`")
        if self.per and self.per not in PERIODS_IN_A_YEAR:
            raise UsageError(f"'{self.per}' is no period: use one of {', '.join(PERIODS_IN_A_YEAR)}")
        return Query(
            self.query,
            places=_listed(self.place),
            kinds=_listed(self.type),
            sites=_listed(self.site),
            owners=_listed(self.company),
            near=self.near,
            within_km=USUAL_KM if self.within is None else kilometres(str(self.within)),
            min_amount=amount(self.min_salary) if isinstance(self.min_salary, str) else self.min_salary,
            max_amount=amount(self.max_salary) if isinstance(self.max_salary, str) else self.max_salary,
            period=self.per,
            currency=self.currency,
            since=day(self.since) if self.since else None,
            until=day(self.until) if self.until else None,
        )


def amount(text: str) -> float:
    """Three digits after a comma or a point are thousands, in any language's way of writing pay."""
    found = re.fullmatch(r"(\d+(?:[\s,.']\d{3})*)(?:[.,](\d\d?))?\s*(k?)", text.strip().lower())
    if not found:
        raise UsageError(f"write '{text}' as a number, such as 40000, 40k or 17.50")
    return float(re.sub(r"\D", "", found[1]) + "." + (found[2] or "0")) * (1000 if found[3] else 1)


def kilometres(text: str) -> float:
    found = re.fullmatch(r"(\d{1,5}(?:\.\d+)?)\s*([a-z]+)", text.strip().lower())
    if not found or found[2] not in _KM_IN:
        raise UsageError(f"write the distance '{text.removesuffix('.0')}' with its unit, as 30km or 20mi")
    return float(found[1]) * _KM_IN[found[2]]


def day(text: str) -> date:
    try:
        if found := re.fullmatch(r"(\d{1,5})\s*d(?:ays?)?(?: ago)?|today", text.strip().lower()):
            return date.today() - timedelta(days=int(found[1] or 0))
        return date.fromisoformat(text.strip())
    except ValueError:
        raise UsageError(f"write '{text}' as 2026-03-05, or as 7d for a week ago") from None


def moment(text: str) -> datetime:
    """A time with no zone is the machine's."""
    try:
        if found := re.fullmatch(r"(\d{1,4})\s*([mhdw])(?: ago)?", text.strip().lower()):
            return datetime.now().astimezone() - timedelta(seconds=int(found[1]) * _SECONDS_IN[found[2]])
        return datetime.fromisoformat(text.strip()).astimezone()
    except (ValueError, OverflowError):
        raise UsageError(f"write '{text}' as 2026-03-05, as 2026-03-05T07:00Z, or as 12h or 7d ago") from None


def _listed(given: _Several) -> list[str]:
    return [given] if isinstance(given, str) else given

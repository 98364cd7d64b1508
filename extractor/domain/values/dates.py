"""The type `date`, whose values are ISO dates."""

import re
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from extractor.domain.languages import EVERYWHERE, language_of, languages
from extractor.domain.lexicon import Lexicon
from extractor.domain.values.base import Span, ValueType
from extractor.domain.values.calendars import RECENT_YEARS, Calendars, Numbers
from extractor.domain.values.context import Context
from extractor.domain.values.date_grammar import DateGrammar, Wording
from extractor.domain.values.scanner import Token, cached_for_short_texts

# What programs write: an ISO date or timestamp, 20260105, or seconds or milliseconds since 1970 (from 2001 to 2033).
_MACHINE_DATE = re.compile(
    r"\s*(?:((?:19|20)\d\d-\d\d-\d\d)(?:[T ]\d\d:\d\d[\d:.]{0,13}(?:Z| ?[+-][\d:]{2,5})?)?|(20\d{6})"
    r"|(?:/Date\()?(1\d{9})(?:\d{3}|\.\d{1,6})?(?:\)/)?)\s*",
    re.ASCII,
)
_NEVER = re.compile(r"\s*(?:1970-01-01|1969-12-31|1900-01-01|1899-12-3[01])")  # how programs write "no date"
_DIGITS = re.compile(r"\d+")
_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86400, "week": 7 * 86400}
_MONTHS = {"month": 1, "year": 12}
_MONTH_FIRST_COUNTRIES = ("US", "PH", "PR", "GU")
_MIXED_COUNTRIES = ("CA",)
_ORDERS = ("dmy", "mdy", "ymd")


class _Date(NamedTuple):
    wording: Wording
    readings: dict[str, Numbers]


class _Meaning(NamedTuple):
    """All that a text says without its page."""

    fixed: str | None  # a date that a program wrote
    wording: Wording | None
    readings: dict[str, Numbers]


class DateType(ValueType):
    """The role "expires" is a deadline's: "in 3 days" is then a date, and "Jan 31" is the next one, not the last.

    Of a range, it takes the end, and the role "published" the start.
    """

    strict = True

    def __init__(self, lexicon: Lexicon, role: str | None = None) -> None:
        self._lexicon = lexicon
        self._role = role
        self._upcoming = role == "expires"
        self._read = cached_for_short_texts(self._read_afresh)
        self._meaning = cached_for_short_texts(self._meaning_afresh)

    def find(self, text: str) -> list[Span]:
        if _machine_date(text):
            return [] if _NEVER.match(text) else super().find(text)
        return [(each.wording.start, each.wording.end) for each in self._read(text) if each.wording.is_evident]

    def parse(self, text: str, context: Context) -> str | None:
        fixed, wording, readings = self._meaning(text)
        if wording is None:
            return fixed
        try:
            day = self._day(wording, readings, context)
        except (ValueError, OverflowError):  # 29 February of a common year, or thousands of years ago
            return None
        return day.isoformat() if day else None

    def needs_context(self, text: str) -> bool:
        return len(set(self._meaning(text).readings.values())) > 1

    def readings(self, text: str) -> dict[str, Numbers]:
        """The days that a date in figures can mean, by the order of its parts. None of them for any other date."""
        _, wording, readings = self._meaning(text)
        return readings if wording and wording.form in ("numeric", "pair") and readings.keys() & {*_ORDERS} else {}

    def _meaning_afresh(self, text: str) -> _Meaning:
        whole = text.strip()
        if whole[: len(whole) // 2] * 2 == whole and len(whole) >= 16:  # shown once for wide screens, once for narrow
            text = whole[: len(whole) // 2]
        if day := _machine_date(text):
            return _Meaning(None if _NEVER.match(text) else day.isoformat(), None, {})
        return _Meaning(None, *chosen) if (chosen := self._choose(text)) else _Meaning(None, None, {})

    @cached_property
    def _grammar(self) -> DateGrammar:
        return DateGrammar(self._lexicon, self._upcoming)

    @cached_property
    def _own_orders(self) -> list[str]:
        """Those of the language that the page's words are in."""
        main = language_of(next(iter(self._lexicon.languages or ()), None))
        return main.date_order.split() if main else []

    def _read_afresh(self, text: str) -> list[_Date]:
        grammar, is_year_first = self._grammar, "ymd" in self._own_orders
        found = [_Date(each, _readings(each, grammar.calendars, is_year_first)) for each in grammar.read(text)]
        dates = list(filter(self._is_possible, found))
        if self._role not in ("published", "expires"):
            return dates
        kept = dates[:1]
        for first, last in pairwise(dates):
            is_range = first.readings and last.readings and (first.wording.is_evident or last.wording.is_evident)
            if is_range and kept[-1] is first and grammar.joins_a_range(text[first.wording.end : last.wording.start]):
                kept[-1] = _end_of_range(first, last, self._upcoming)
            else:
                kept.append(last)
        return kept

    def _is_possible(self, found: _Date) -> bool:
        if found.wording.form == "named":
            return self._upcoming or _value(found.wording.parts["named"], "day") != "1"
        return not _is_calendar(found.wording) or bool(found.readings)

    def _choose(self, text: str) -> _Date | None:
        dates = self._read(text)
        if evident := [each for each in dates if each.wording.is_evident]:
            # "2 days ago (5 Jan 2026)" needs no fetch time, and "03/04/2026, 3 April 2026" no locale.
            first = next((each for each in evident if each.readings), evident[0])
            days = {*first.readings.values()}
            return next((each for each in evident if each.readings and {*each.readings.values()} < days), first)
        dates = [each for each in dates if each.wording.form != "weekday"]
        if len(dates) != 1 or (wording := dates[0].wording).end < len(text.rstrip()):
            return None
        if wording.form == "age":
            unit = wording.parts["unit"]
            if self._upcoming or "short" in unit.roles or _value(unit, "unit") in _MONTHS:
                return None  # a duration: "40h", "6 months"
        return dates[0] if text[: wording.start].strip()[-1:] in ":：" else None

    def _settled(self, wording: Wording, readings: dict[str, Numbers], context: Context) -> Numbers | None:
        """By the site's other dates, then by which reading is not still to come, then by the site's locale."""
        if len(days := set(readings.values())) == 1:
            return days.pop()
        if self._role == "published" and context.fetched_at and not context.date_order:
            latest = (_date_of(context.fetched_at) + timedelta(days=1)).timetuple()[:3]
            if len(past := [day for day in days if (day[0] or 0, *day[1:]) <= latest]) == 1:
                return past[0]
        orders = [context.date_order] if context.date_order else _locale_orders(context) or self._own_orders
        if wording.form == "pair" and orders == ["ymd"]:
            orders = ["mdy"]
        usual = ["dmy"] if "." in wording.parts[wording.form].text else []
        return next((readings[order] for order in (*orders, *usual) if order in readings), None)

    def _day(self, wording: Wording, readings: dict[str, Numbers], context: Context) -> date | None:
        now = context.fetched_at
        if _is_calendar(wording):
            if not (numbers := self._settled(wording, readings, context)):
                return None
            year, month, day = numbers
            return date(year, month, day) if year else now and self._nearest(month, day, _date_of(now))
        if now is None:
            return None
        if wording.form == "clock":
            return _date_of(now)
        if wording.form == "weekday":
            ahead = int(_value(wording.parts["weekday"], "weekday")) - now.weekday()
            return _date_of(now) + timedelta(days=ahead % 7 if self._upcoming else -(-ahead % 7))
        if wording.form == "named":
            days = _value(wording.parts["named"], "day")
            return None if days == "vague" else _date_of(now) + timedelta(days=int(days))
        return _shifted(now, wording)

    def _nearest(self, month: int, day: int, today: date) -> date:
        """A deadline may be some months past, and a past date a day ahead, in another time zone."""
        latest = today + timedelta(days=270 if self._upcoming else 1)
        return date(latest.year - ((month, day) > (latest.month, latest.day)), month, day)


def _machine_date(text: str) -> date | None:
    if not (match := _MACHINE_DATE.fullmatch(text)):
        return None
    if match[3]:
        return datetime.fromtimestamp(int(match[3]), UTC).date()
    try:
        return date.fromisoformat(match[1] or match[2])
    except ValueError:
        return None


def _value(token: Token, role: str) -> str:
    return token.roles[role][0]


def _date_of(moment: date) -> date:
    return moment.date() if isinstance(moment, datetime) else moment


def _is_calendar(wording: Wording) -> bool:
    return "month" in wording.parts or wording.form in ("numeric", "pair")


def _readings(wording: Wording, calendars: Calendars, is_year_first: bool) -> dict[str, Numbers]:
    """The real days that the wording can mean, by the order of its parts. The key is "" where that is not in doubt."""
    parts = wording.parts
    era = int(_value(parts["era"], "era")) if "era" in parts else None
    orders: dict[str, Numbers] = {}
    if "month" in parts:
        year = parts.get("year") or parts.get("short_year")
        is_year = year is not None and (len(year.text) > 1 or wording.form == "marked")
        full_year = calendars.year(year.text, era) if year and is_year else None
        orders[""] = (full_year, _number(parts["month"], "month"), _number(parts["day"], "nth"))
    elif _is_calendar(wording):
        text = parts[wording.form].text
        first, second, third, *_ = *_DIGITS.findall(text), ""
        if len(first) > 2 or era:
            orders[""] = (calendars.year(first, era), int(second), int(third[:2]))
        else:
            if len(third) != 1:
                last_year = calendars.year(third) if third else None
                orders = {"dmy": (last_year, int(second), int(first)), "mdy": (last_year, int(first), int(second))}
                if "." in text and (calendars.gregorian(orders["dmy"]) if third else not is_year_first):
                    del orders["mdy"]
            may_start_with_year = len(first) == 2 and len(third) in (1, 2) and (is_year_first or "-" in text)
            if may_start_with_year and calendars.year(first) in RECENT_YEARS:
                orders["ymd"] = (calendars.year(first), int(second), int(third))
    is_solar = "month" in parts and "solar" in parts["month"].roles
    return {order: day for order, numbers in orders.items() if (day := calendars.gregorian(numbers, is_solar))}


def _number(token: Token, role: str) -> int:
    return int(_value(token, role) if role in token.roles else token.text)


def _end_of_range(first: _Date, last: _Date, wants_last: bool) -> _Date:
    """One end, with the order and the year that the other shows. It then needs the whole range as its wording."""
    own, other = (last, first) if wants_last else (first, last)
    readings = {}
    for order, (year, month, day) in own.readings.items():
        beside = other.readings.get(order) or other.readings.get("")
        if beside is None and (not order or len(own.readings) == 1):
            beside = next(iter(other.readings.values()))
        if beside is None or (order == "dmy" and own.wording.form == "pair" and _is_year_first(other)):
            continue
        if year is None and beside[0]:
            year = beside[0] + ((month, day) < beside[1:] if wants_last else -((month, day) > beside[1:]))
        readings[order] = (year, month, day)
    readings = readings or own.readings
    start, end = own.wording, own.wording
    if readings != own.readings or not own.wording.is_evident:
        start, end = first.wording, last.wording
    return _Date(replace(own.wording, start=start.start, end=end.end, is_evident=True), readings)


def _is_year_first(found: _Date) -> bool:
    return "" in found.readings and found.wording.form in ("numeric", "marked")


def _locale_orders(context: Context) -> list[str]:
    language = language_of(context.language)
    if context.language not in (None, EVERYWHERE):
        return language.date_order.split() if language else ["dmy"]
    if context.country is None or context.country in _MIXED_COUNTRIES:
        return []
    if context.country in _MONTH_FIRST_COUNTRIES:
        return ["mdy"]
    return next((each.date_order for each in languages().values() if each.country == context.country), "dmy").split()


def _shifted(now: date, wording: Wording) -> date | None:
    parts = wording.parts
    unit = _value(parts["unit"], "unit")
    token = parts.get("count", parts["unit"])  # a dual, such as "two days" in Arabic, is one word
    stated = _value(token, "count") if "count" in token.roles else token.text if "count" in parts else "1"
    hedge = parts["hedge"].roles if "hedge" in parts else {}
    is_short = _SECONDS.get(unit, _SECONDS["day"]) < _SECONDS["day"]
    if "plus" in parts or "more" in parts or "over" in hedge or stated == "few" or "under" in hedge:
        is_today = is_short and (stated == "few" or "under" in hedge or unit != "hour")
        return _date_of(now) if is_today else None
    sign = 1 if wording.form.startswith("ahead") else -1
    spans = [(float(stated), unit)]
    if "lesser_unit" in parts:
        spans.append((int(parts["lesser_count"].text), _value(parts["lesser_unit"], "unit")))
    if months := sign * sum(count * _MONTHS.get(name, 0) for count, name in spans):
        if months % 1:
            return None
        year, month = divmod(now.year * 12 + now.month - 1 + int(months), 12)
        last_day = (date(year + month // 11, (month + 1) % 12 + 1, 1) - timedelta(days=1)).day
        now = now.replace(year, month + 1, min(now.day, last_day))
    shift = timedelta(seconds=sign * sum(count * _SECONDS.get(name, 0) for count, name in spans))
    if isinstance(now, datetime) and now.time() != time():
        return (now + shift).date()
    # Midnight stands for a day given without its time, when "2 hours ago" is most likely that same day.
    return _date_of(now) + timedelta(days=int(shift / timedelta(days=1)))

"""The type `date`, whose values are ISO dates."""

import re
from datetime import UTC, date, datetime, time, timedelta
from functools import cached_property
from typing import NamedTuple

from extractor.domain.lexicon import Lexicon
from extractor.domain.values.base import Span, ValueType
from extractor.domain.values.context import Context
from extractor.domain.values.date_grammar import DateGrammar, Wording
from extractor.domain.values.scanner import Token, cached_for_short_texts

# What programs write: an ISO date or timestamp, 20260105, or seconds or milliseconds since 1970 (from 2001 to 2033).
_MACHINE_DATE = re.compile(
    r"\s*(?:((?:19|20)\d\d-\d\d-\d\d)(?:[T ]\d\d:\d\d[\d:.]{0,13}(?:Z| ?[+-][\d:]{2,5})?)?|(20\d{6})"
    r"|(?:/Date\()?(1\d{9})(?:\d{3}|\.\d{1,6})?(?:\)/)?)\s*",
    re.ASCII,
)
_DIGITS = re.compile(r"\d+")
_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86400, "week": 7 * 86400}
_MONTHS = {"month": 1, "year": 12}
_MONTH_FIRST_COUNTRIES = ("US", "PH", "PR", "GU")
_MIXED_COUNTRIES = ("CA",)
_YEAR_FIRST_LANGUAGES = ("zh", "ja", "ko", "hu")
_LEAP_YEAR = 2000
_Numbers = tuple[int | None, int, int]  # year, month, day


class _Meaning(NamedTuple):
    """All that a text says without its page."""

    fixed: str | None  # a date that a program wrote
    wording: Wording | None
    readings: dict[str, _Numbers]


class DateType(ValueType):
    """`upcoming` is for deadlines: "in 3 days" is then a date, and "Jan 31" is the next one rather than the last."""

    strict = True

    def __init__(self, lexicon: Lexicon, upcoming: bool = False) -> None:
        self._lexicon = lexicon
        self._upcoming = upcoming
        self._read = cached_for_short_texts(self._read_afresh)
        self._meaning = cached_for_short_texts(self._meaning_afresh)

    def find(self, text: str) -> list[Span]:
        if _machine_date(text):
            return super().find(text)
        return [(wording.start, wording.end) for wording in self._read(text) if wording.is_evident]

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
        return len(self._meaning(text).readings) > 1

    def _meaning_afresh(self, text: str) -> _Meaning:
        if day := _machine_date(text):
            return _Meaning(day.isoformat(), None, {})
        wording = self._choose(text)
        return _Meaning(None, wording, _readings(wording) if wording else {})

    @cached_property
    def _grammar(self) -> DateGrammar:
        return DateGrammar(self._lexicon, self._upcoming)

    def _read_afresh(self, text: str) -> list[Wording]:
        return list(filter(self._is_possible, self._grammar.read(text)))

    def _is_possible(self, wording: Wording) -> bool:
        if wording.form == "named":
            return self._upcoming or _value(wording.parts["named"], "day") != "1"
        return not _is_calendar(wording) or bool(_readings(wording))

    def _choose(self, text: str) -> Wording | None:
        wordings = self._read(text)
        if evident := [wording for wording in wordings if wording.is_evident]:
            return next(filter(_is_calendar, evident), evident[0])  # "2 days ago (5 Jan 2026)" needs no fetch time
        wordings = [wording for wording in wordings if wording.form != "weekday"]
        if len(wordings) != 1 or (wording := wordings[0]).end < len(text.rstrip()):
            return None
        if wording.form == "age":
            unit = wording.parts["unit"]
            if self._upcoming or "short" in unit.roles or _value(unit, "unit") in _MONTHS:
                return None  # a duration: "40h", "6 months"
        return wording if text[: wording.start].strip()[-1:] in ":：" else None

    def _day(self, wording: Wording, readings: dict[str, _Numbers], context: Context) -> date | None:
        now = context.fetched_at
        if _is_calendar(wording):
            if not (numbers := _settled(wording, readings, context)):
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


def _readings(wording: Wording) -> dict[str, _Numbers]:
    """The real days that the wording can mean, by the order of its parts."""
    parts = wording.parts
    orders: dict[str, _Numbers] = {}
    if "month" in parts:
        year = parts.get("year") or parts.get("short_year")
        year = year if year and len(year.text) > 1 else None
        orders["ymd"] = (
            _full_year(year.text) if year else None,
            int(_value(parts["month"], "month")),
            int(parts["day"].text),
        )
    elif _is_calendar(wording):
        text = parts[wording.form].text
        first, second, *rest = _DIGITS.findall(text)
        last_year = _full_year(rest[0]) if rest else None
        if len(first) == 4:
            orders["ymd"] = (int(first), int(second), int(rest[0][:2]))
        elif "月" in text:
            orders["mdy"] = (None, int(first), int(second))
        else:
            orders = {"dmy": (last_year, int(second), int(first)), "mdy": (last_year, int(first), int(second))}
            if "." in text and (_exists(orders["dmy"]) or not rest):
                del orders["mdy"]
            elif "-" in text and rest and len(rest[0]) == 2:
                orders["ymd"] = (_full_year(first), int(second), int(rest[0]))
    return {order: numbers for order, numbers in orders.items() if _exists(numbers)}


def _full_year(digits: str) -> int:
    year = int(digits)
    return year if year >= 100 else year + (2000 if year < 70 else 1900)


def _exists(numbers: _Numbers) -> bool:
    try:
        date(numbers[0] or _LEAP_YEAR, numbers[1], numbers[2])
    except ValueError:
        return False
    return True


def _settled(wording: Wording, readings: dict[str, _Numbers], context: Context) -> _Numbers | None:
    if len(set(readings.values())) == 1:
        return next(iter(readings.values()))
    language, country = context.language, context.country
    if language in _YEAR_FIRST_LANGUAGES:
        return readings.get("mdy" if wording.form == "pair" else "ymd")
    if language not in (None, "en"):
        return readings.get("dmy")
    if country is None or country in _MIXED_COUNTRIES:
        return None
    return readings.get("mdy" if country in _MONTH_FIRST_COUNTRIES else "dmy")


def _shifted(now: date, wording: Wording) -> date | None:
    parts = wording.parts
    unit = _value(parts["unit"], "unit")
    token = parts.get("count")
    stated = "1" if token is None else _value(token, "count") if "count" in token.roles else token.text
    hedge = parts["hedge"].roles if "hedge" in parts else {}
    is_short = _SECONDS.get(unit, _SECONDS["day"]) < _SECONDS["day"]
    if "plus" in parts or "more" in parts or "over" in hedge or stated == "few" or "under" in hedge:
        is_today = is_short and (stated == "few" or "under" in hedge or unit != "hour")
        return _date_of(now) if is_today else None
    count = float(stated) * (1 if wording.form.startswith("ahead") else -1)
    if unit in _MONTHS:
        if count % 1:
            return None
        year, month = divmod(now.year * 12 + now.month - 1 + int(count) * _MONTHS[unit], 12)
        day = next((day for day in (now.day, 30, 29) if day <= now.day and _exists((year, month + 1, day))), 28)
        return date(year, month + 1, day)
    shift = timedelta(seconds=count * _SECONDS[unit])
    if isinstance(now, datetime) and now.time() != time():
        return (now + shift).date()
    # Midnight stands for a day given without its time, when "2 hours ago" is most likely that same day.
    return _date_of(now) + timedelta(days=int(shift / timedelta(days=1)))

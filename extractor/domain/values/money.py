"""The types `salary` and `price`."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from extractor.domain.folding import is_unspaced
from extractor.domain.lexicon import Lexicon
from extractor.domain.values.amounts import Amount, Sum, read_sums
from extractor.domain.values.base import Span, ValueType
from extractor.domain.values.context import Context
from extractor.domain.values.countries import country_of_language, currency_of_country
from extractor.domain.values.numbers import NUMBER, plain, read_number
from extractor.domain.values.scanner import EDGE, Scanner, Token, cached_for_short_texts

_WIDEST_RANGE = 10
# The thousands may stand apart from their mark, where markup or a typist has put a space: "80, 000".
_FIGURES = rf"(?P<number>[1-9]\d{{0,2}}(?: ?, | ,|\. )\d00(?![\d,.]?\d)|{NUMBER})"
_NOT_PAY = 1e8  # a scale that only firms and states count in
_DIGIT = re.compile(r"\d")
_QUOTE_AT_NUMBER = re.compile(r"(?<!\w)'(?=\d)|(?<=\d)'(?!\w)")
_MACHINE_NUMBER = re.compile(r"\d{1,15}(?:\.\d{1,2}|\.0+|\.\d{4,20})?")
_THREE_DECIMALS = ("BHD", "JOD", "KWD", "OMR", "TND")
# In these, millions are a firm's money and not a person's, and 15.125 an hour is fifteen and a bit.
_DEAR_CURRENCIES = ("USD", "EUR", "GBP", "CHF", "CAD", "AUD", "NZD", "SGD")
_CHEAP_CURRENCIES = frozenset({"KRW", "VND", "IDR"})  # in which a year's pay may be hundreds of millions
_LARGEST_COUNT = 999  # that a word follows, as in "3 Locations"
# With no currency, a smaller number "per week" counts hours or visits.
_LEAST_WITHOUT_CURRENCY = {"hour": 7, "day": 50, "week": 100, "month": 300, "year": 3000, "other": 100}


class _MoneyType(ValueType):
    strict = True

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._read = cached_for_short_texts(self._read_afresh)

    def find(self, text: str) -> list[Span]:
        return [(found.start, found.end) for found in self._read(text)[0]]

    def parse(self, text: str, context: Context) -> dict[str, Any] | None:
        chosen = self._read(text)[1]
        if chosen is None:
            return None
        declared = context.currency if context.currency and _MACHINE_NUMBER.fullmatch(text) else None
        return self._value(chosen, _currency(chosen.currencies, chosen.currency_token, context) or declared)

    def needs_context(self, text: str) -> bool:
        chosen = self._read(text)[1]
        return chosen is not None and (len(chosen.currencies) > 1 or bool(_MACHINE_NUMBER.fullmatch(text)))

    def _is_evident(self, found: Sum) -> bool:
        raise NotImplementedError

    def _value(self, found: Sum, currency: str | None) -> dict[str, Any] | None:
        raise NotImplementedError

    @cached_property
    def _scanner(self) -> Scanner:
        return Scanner(self._lexicon, ["money_words", "currencies"], _FIGURES)

    def _read_afresh(self, text: str) -> tuple[list[Sum], Sum | None]:
        """The sums that are evidently of this type, and the one that gives the text's value."""
        if not _DIGIT.search(text):
            return [], None
        tokens = self._scanner.scan(_QUOTE_AT_NUMBER.sub(" ", text) if "'" in text else text)
        sums = read_sums(tokens)
        if evident := [found for found in sums if self._is_evident(found)]:
            return evident, evident[0]
        return [], sums[0] if len(sums) == 1 and _stands_alone(sums[0], tokens) else None

    @cached_property
    def _part_names(self) -> dict[str, str]:
        sections = self._lexicon.sections("money_keys")
        return {key: part for part in sections for key in self._lexicon.written_entries(f"money_keys.{part}")}

    def _named_parts(self, parts: Mapping[str, str]) -> dict[str, str]:
        """The parts by what they are: min, max, value, currency or period. A key may have a prefix: salaryMin."""
        named: dict[str, str] = {}
        for key, text in parts.items():
            words = [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", key)]
            meanings = {self._part_names.get(word) for word in words}
            part = next(
                (part for part in ("other", "currency", "period", "min", "max", "value") if part in meanings), ""
            )
            if part and (text := str(text).strip()):
                named.setdefault(part, text)
        return named

    def _stated_currency(self, text: str, context: Context) -> str | None:
        token = self._scanner.scan(text.upper())[0]
        return _currency(token.roles.get("currency", ()), token, context)


class SalaryType(_MoneyType):
    """{"min", "max", "currency", "period"}"""

    def _is_evident(self, found: Sum) -> bool:
        high, after = found.high, found.after
        is_cheap = found.period and not _CHEAP_CURRENCIES.isdisjoint(found.currencies)
        if not high.value or (high.scale >= _NOT_PAY and not is_cheap) or not _is_money(found):
            return False
        if not high.period and ("bonus" in found.before.roles or ("bonus" in after.roles and not found.is_range)):
            return False
        if found.currencies:
            return high.scale < 1e6 or found.currencies[0] not in _DEAR_CURRENCIES or found.period is not None
        if "counted" in after.roles or (not found.is_range and _runs_on(found) and "label" not in found.before.roles):
            return False
        if found.period:
            return high.value >= _LEAST_WITHOUT_CURRENCY[found.period] and not _is_pension_plan(found)
        return 1 < high.scale < 1e6 and not _is_pension_plan(found)

    def _value(self, found: Sum, currency: str | None) -> dict[str, Any] | None:
        fractional = currency in _THREE_DECIMALS or (found.period == "hour" and currency in _DEAR_CURRENCIES)
        bound = None if found.is_range else found.low.bound
        low = None if bound == "to" else _worth(found.low, fractional)
        high = None if bound == "from" else _worth(found.high, fractional)
        return _salary(low, high, currency, found.period)

    def compose(self, parts: Mapping[str, str], context: Context) -> dict[str, Any] | None:
        named = self._named_parts(parts)
        low, high, single = (self._part(named.get(part, ""), context) for part in ("min", "max", "value"))
        stated = low or high or single
        if not stated:
            return None
        currency = self._stated_currency(named.get("currency", ""), context) or stated["currency"] or context.currency
        # Sites have many names for the period's key, and few for its value.
        unnamed = " ".join(text for text in parts.values() if str(text).isalpha() and len(text) > 3)
        period = self._stated_period(named.get("period", unnamed)) or stated["period"]
        if low or high:
            return _salary(low["min"] if low else None, high["max"] if high else None, currency, period)
        return _salary(stated["min"], stated["max"], currency, period)

    def _part(self, text: str, context: Context) -> dict[str, Any] | None:
        if _MACHINE_NUMBER.fullmatch(text):
            return _salary(float(text), float(text), None, None)
        return self.parse(text, context)

    def _stated_period(self, text: str) -> str | None:
        for token in self._scanner.scan(text.replace("_", " ")):
            if periods := token.roles.get("period") or token.roles.get("unit"):
                return periods[0]
        return None


class PriceType(_MoneyType):
    """{"amount", "currency"}. A range gives its lower end, as shops' "from" prices do."""

    def _is_evident(self, found: Sum) -> bool:
        return bool(found.currencies) and _is_money(found)

    def _value(self, found: Sum, currency: str | None) -> dict[str, Any] | None:
        return {"amount": plain(_worth(found.low, currency in _THREE_DECIMALS)), "currency": currency}

    def compose(self, parts: Mapping[str, str], context: Context) -> dict[str, Any] | None:
        named = self._named_parts(parts)
        text = named.get("value") or named.get("min", "")
        is_plain = _MACHINE_NUMBER.fullmatch(text)
        price: dict[str, Any] | None
        price = {"amount": plain(float(text)), "currency": None} if is_plain else self.parse(text, context)
        if price:
            price["currency"] = self._stated_currency(named.get("currency", ""), context) or price["currency"]
        return price


def _salary(low: float | None, high: float | None, currency: str | None, period: str | None) -> dict[str, Any] | None:
    """Sites write 0 for an end that is not stated."""
    if not (low or high) or (low and high and low > high):
        return None
    return {
        "min": plain(low) if low else None,
        "max": plain(high) if high else None,
        "currency": currency,
        "period": None if period == "other" else period,
    }


def _worth(amount: Amount, point_is_decimal: bool) -> float:
    if point_is_decimal and amount.scale == 1 and "." in amount.digits:
        return read_number(amount.digits, point_is_decimal=True) or 0
    return amount.value


def _currency(codes: tuple[str, ...], token: Token, context: Context) -> str | None:
    if len(codes) < 2:
        return codes[0] if codes else None
    for code in (context.currency, currency_of_country(context.country or country_of_language(context.language))):
        if code in codes:
            return code
    return None if "undecided" in token.roles else codes[0]


def _is_money(found: Sum) -> bool:
    """False for percentages, and for "PHP 8" and "R12345", whose currency is an everyday word or letter."""
    if found.after.text in ("%", "％") and found.after.start == found.end:
        return False
    if "doubtful" not in found.currency_token.roles or found.period:
        return True
    high, token = found.high, found.currency_token
    if found.is_range and high.value > _WIDEST_RANGE * found.low.value:
        return False  # "R24-6309"
    if found.is_range or high.scale > 1 or not high.digits.isdecimal():
        return high.value >= 100 or high.digits[-3:-2] in (".", ",")
    is_suffix = token.end == found.end and not token.text.isupper()
    return is_suffix and high.value >= 3000  # which "2024 р." is not


def _runs_on(found: Sum) -> bool:
    """Whether a plain word follows as part of the same phrase: "10k downloads", "100万订单"."""
    after = found.after
    if not after.is_word() or after.roles.keys() & {"label", "benefit"}:
        return False
    return after.text[0].islower() or (after.start == found.end and is_unspaced(after.text[0]))


def _is_pension_plan(found: Sum) -> bool:
    return not found.is_range and found.high.number == 401 and found.high.scale == 1000


def _stands_alone(found: Sum, tokens: list[Token]) -> bool:
    """Whether a number with no sign of money is all that the text says, apart from a label: not "Band 5", "3 years"."""
    after = found.after
    if after.roles.keys() & {"unit", "counted", "bonus"} or _is_pension_plan(found) or found.high.scale >= _NOT_PAY:
        return False
    high, currency = found.high, found.currency_token
    if "doubtful" in currency.roles and (
        high.value < 3000 or len(currency.text + high.digits) == found.end - found.start
    ):
        return False
    if found.period and not found.currencies and high.value < _LEAST_WITHOUT_CURRENCY[found.period]:
        return False
    if (after.start == found.end and after.text not in ".,;)/") or (_runs_on(found) and not found.is_range):
        return False
    if high.value <= _LARGEST_COUNT and after.is_word() and not after.roles:
        return False
    if sum("number" in token.roles for token in tokens) > 1 + found.is_range:
        return False
    words = [token for token in tokens if token is not EDGE and token.end <= found.start and token.is_word()]
    return not words or bool(found.period or words[-1].roles.keys() & {"label", "about", "qualifier", "currency"})

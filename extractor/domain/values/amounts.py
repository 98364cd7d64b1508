"""Reads sums of money and ranges of them from a text's tokens, with their currency, period and bounds."""

from dataclasses import dataclass

from extractor.domain.folding import is_unspaced
from extractor.domain.values.numbers import read_number
from extractor.domain.values.scanner import EDGE, Token

_LONGEST_TAIL = 10  # tokens of qualifiers after a number
_OPENING, _CLOSING = ("(", "[", "【"), (")", "]", "】")
_MYRIAD = 10_000


@dataclass(slots=True)
class Amount:
    """One number with what is written around it. `first` and `last` are indexes of tokens."""

    first: int
    last: int
    digits: str
    number: float
    scale: float = 1
    currencies: tuple[str, ...] = ()  # what its signs and words can mean, the usual one first
    currency_token: Token = EDGE
    period: str | None = None  # "other" for a shift, a fortnight and the like
    bound: str | None = None  # "from" or "to"

    @property
    def value(self) -> float:
        return self.number * self.scale


@dataclass(slots=True)
class Sum:
    """An amount, or a range of two."""

    low: Amount
    high: Amount
    before: Token
    after: Token
    start: int
    end: int
    currencies: tuple[str, ...]
    period: str | None

    @property
    def is_range(self) -> bool:
        return self.low is not self.high

    @property
    def currency_token(self) -> Token:
        return self.high.currency_token if self.high.currencies else self.low.currency_token


def read_sums(tokens: list[Token]) -> list[Sum]:
    """Every number of the text that could be money, currency or not. The value types choose among them."""
    sums = []
    free = 0
    for index, token in enumerate(tokens):
        if index < free or "number" not in token.roles or not (low := _read_amount(tokens, index, free)):
            continue
        opener_at = low.first - 1 - (tokens[low.first - 1].text == ":")  # "Minimum: $50,000"
        opener = tokens[opener_at] if opener_at >= free else EDGE
        high = _read_upper_end(tokens, low, opener) or low
        first = low.first
        if high is low and "open_end" in tokens[low.last + 1].roles and not low.bound:  # 25万円～
            low.last, low.bound = low.last + 1, "from"
        if "from" in opener.roles or ("between" if high is not low else "to") in opener.roles:
            first = opener_at
            if high is low and not low.bound:
                low.bound = "from" if "from" in opener.roles else "to"
        period = high.period or low.period or _period_before(tokens, first, free)
        lead = tokens[first - 1] if first > free else EDGE
        if (
            period
            and lead.roles.keys() & {"period", "leading_unit"}
            and (lead.end == tokens[first].start or is_unspaced(lead.text[0]))
        ):
            first -= 1  # 月薪8000
        currencies = _agreed(low.currencies, high.currencies)
        start, end = tokens[first].start, tokens[high.last].end
        ends = (high, low) if low.value > high.value else (low, high)
        sums.append(Sum(*ends, tokens[first - 1], tokens[high.last + 1], start, end, currencies, period))
        free = high.last + 1
    return sums


def _agreed(one: tuple[str, ...], other: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(code for code in one if code in other) if one and other else one or other


def _read_amount(tokens: list[Token], index: int, free: int) -> Amount | None:
    token = tokens[index]
    if (number := read_number(token.text)) is None:
        return None
    amount = Amount(index, index, token.text, number)
    while amount.first > max(free, index - 2) and _take_currency(amount, tokens[amount.first - 1]):
        amount.first -= 1
    before = tokens[index - 1]
    if before.end == token.start and before.is_word() and not before.roles and not is_unspaced(before.text[-1]):
        return None  # part of a code, such as E13
    _read_tail(tokens, amount)
    return amount


def _take_currency(amount: Amount, token: Token) -> bool:
    currencies = _agreed(amount.currencies, token.roles["currency"]) if "currency" in token.roles else ()
    if not currencies:
        return False
    if not amount.currencies or len(currencies) < len(amount.currencies):
        amount.currency_token = token
    amount.currencies = currencies
    _take_scale(amount, token)  # TEUR, LPA
    return True


def _take_scale(amount: Amount, token: Token) -> None:
    if "scale" in token.roles and amount.scale == 1:
        amount.scale = float(token.roles["scale"][0])
        amount.number = read_number(amount.digits, point_is_decimal=True) or 0


def _read_tail(tokens: list[Token], amount: Amount) -> None:
    """Extend the amount over the qualifiers that follow its number, in any order."""
    number_at = amount.last
    index = number_at + 1
    in_brackets = False
    while index <= number_at + _LONGEST_TAIL and tokens[index] is not EDGE:
        token, previous, following = tokens[index], tokens[index - 1], tokens[index + 1]
        roles, joined = token.roles, previous.end == token.start
        if "number" in roles:
            if not (
                _take_lesser_units(amount, token, previous, following)
                or (joined and _take_remainder(amount, token, previous, following))
            ):
                return
            index += "scale" in following.roles
        elif "currency" in roles:
            if _belongs_to_next(tokens, index, amount) or not _take_currency(amount, token):
                return
            amount.period = amount.period or next(iter(roles.get("period", ())), None)
        elif "scale" in roles and amount.scale == 1 and (index == number_at + 1 or joined):
            if len(token.text) == 1 and token.text.isascii() and not joined and token.text not in "kK":
                return  # "£30,000 M/F"
            _take_scale(amount, token)
        elif "whole" in roles and index == number_at + 1 and joined and "number" not in following.roles:
            pass  # 35 000,- Kč
        elif "per" in roles and (unit := following.roles.get("unit") or following.roles.get("period")):
            if amount.period not in (None, unit[0]):
                return
            amount.period = unit[0]
            index += 1
        elif unit := roles.get("period") or _bare_unit(amount, token, following):
            if amount.period not in (None, unit[0]) or ("label" in roles and following.text in (":", "：")):
                return
            amount.period = unit[0]
        elif "or_more" in roles and (token.text != "+" or _is_open_plus(tokens, index, joined)):
            amount.bound = "from"
        elif "or_less" in roles:
            amount.bound = "to"
        elif roles.keys() & {"from", "to"} and (
            following.text in _CLOSING if in_brackets else _is_named_end(token, following)
        ):
            amount.bound = "from" if "from" in roles else "to"  # "$80,000 (min)"
        elif token.text in _CLOSING and in_brackets:
            in_brackets = False
        elif token.text in _OPENING or "per" in roles or "link" in roles:
            if "number" in following.roles and tokens[index + 2].roles.keys() & {"payments"}:
                amount.last = index + 2  # ·13薪
                return
            in_brackets = in_brackets or token.text in _OPENING
            index += 1
            continue  # only kept if a qualifier follows
        elif "qualifier" not in roles:
            return
        if token.text in _CLOSING and amount.last != index - 1:
            return
        amount.last = index
        index += 1


def _is_named_end(token: Token, following: Token) -> bool:
    return "from" in token.roles and token.is_word() and "through" in following.roles


def _take_lesser_units(amount: Amount, token: Token, previous: Token, following: Token) -> bool:
    """Sums that are counted in myriads: 20万5000円, 2만 5천원, 3천5백만원."""
    if "scale" not in previous.roles or not is_unspaced(previous.text[0]) or amount.number % 1:
        return False
    number, scale = read_number(token.text) or 0, float(following.roles.get("scale", ("1",))[0])
    if scale > amount.scale and previous.end == token.start and number * scale < amount.value * _MYRIAD:
        amount.number, amount.scale = amount.value + number * scale / _MYRIAD, _MYRIAD
    elif 100 <= number * scale < amount.scale and (
        previous.end == token.start or following.roles.keys() & {"scale", "currency"}
    ):
        amount.number += number * scale / amount.scale
    else:
        return False
    return True


def _take_remainder(amount: Amount, token: Token, previous: Token, following: Token) -> bool:
    """The digits after the unit in 1万5, 2k5 and 12€50."""
    if not token.text.isdecimal() or len(token.text) > 2 or amount.number % 1 or following.text == "%":
        return False
    if "scale" in previous.roles and len(token.text) == 1 and not following.roles.keys() & {"unit", "counted"}:
        amount.number += int(token.text) / 10
    elif previous.text == "€" and len(token.text) == 2 and "currency" not in following.roles:
        amount.number += int(token.text) / 100
    else:
        return False
    return True


def _belongs_to_next(tokens: list[Token], index: int, amount: Amount) -> bool:
    """Whether a currency between two numbers is the second one's."""
    token, following = tokens[index], tokens[index + 1]
    if "number" not in following.roles:
        return False
    if amount.currencies:
        return len(amount.currencies) == 1 or token.text == amount.currency_token.text
    if tokens[index - 1].end == token.start:
        return False
    if token.end == following.start:
        return not is_unspaced(token.text[-1])
    is_spoken_for = tokens[index + 2].roles.keys() & {"currency", "unit", "counted"}
    return not is_spoken_for and amount.value < 100 <= (read_number(following.text) or 0)


def _bare_unit(amount: Amount, token: Token, following: Token) -> tuple[str, ...] | None:
    """A period with no "per", as in "$50 hr". There is none in "$50,000 Day shift" or "40 hours"."""
    is_last = "qualifier" in following.roles or not (following.is_word() or "number" in following.roles)
    return token.roles.get("unit") if amount.currencies and is_last else None


def _is_open_plus(tokens: list[Token], index: int, joined: bool) -> bool:
    """Whether a plus opens the range, as in "$90k+ DOE", or adds something, as in "£30,000 + monthly bonus"."""
    following = tokens[index + 1]
    if "period" in following.roles and (noun := tokens[index + 2]).is_word():
        return joined and not noun.roles.keys() & {"bonus", "benefit"}
    if following.roles.keys() & {"bonus", "benefit", "number"}:
        return False
    if following.is_word():
        return bool(following.roles.keys() & {"per", "period"}) or joined
    return joined or "currency" not in following.roles


def _read_upper_end(tokens: list[Token], low: Amount, opener: Token) -> Amount | None:
    index = low.last + 1
    index += tokens[index].text in (",", ";") and "to" in tokens[index + 1].roles  # "from $80,000, up to $105,000"
    roles = tokens[index].roles
    is_slash = tokens[index].text == "/" and low.last == low.first and low.number >= 1000  # 18000/21000€
    if not (is_slash or roles.keys() & {"through", "to"} or ("and" in roles and "between" in opener.roles)):
        return None
    index += 1 + bool(tokens[index + 1].roles.keys() & {"through", "to"})  # "--", "- up to"
    index += tokens[index].text == ":"
    if low.currencies and "number" in tokens[min(index + 1, len(tokens) - 1)].roles and "period" in tokens[index].roles:
        if tokens[index].roles["period"][0] != _period_before(tokens, low.first, 0):
            return None
        index += 1  # 月給20万円～月給30万円
    number_at = index
    while number_at < index + 2 and "currency" in tokens[number_at].roles:
        number_at += 1
    if "number" not in tokens[number_at].roles or not (high := _read_amount(tokens, number_at, index)):
        return None
    if low.currencies and high.currencies and not _agreed(low.currencies, high.currencies):
        return None
    if low.period and high.period and low.period != high.period:
        return None
    counts_something = high.last == number_at and tokens[number_at + 1].roles.keys() & {"unit", "counted"}
    if counts_something and not high.currencies and (low.currencies or low.scale > 1):
        return None  # "$15 - 40 hours a week"
    low_scale, high_scale = _shared_scales(low, high)
    ratio = high.number * high_scale / (low.number * low_scale or 1e-9)
    if is_slash and not (high.currencies and 1 < ratio < 2):
        return None
    # Right-to-left pages often hold a range's larger end first.
    is_reversed = ratio > 0.4 and low.last == low.first and bool(high.currencies) and low.number % 50 == 0
    if ratio < 1 and low.number and not is_reversed:
        return None
    low.scale, high.scale = low_scale, high_scale
    return high


def _shared_scales(low: Amount, high: Amount) -> tuple[float, float]:
    """Ranges often state their thousands once: 90-110k, 90k-110, 50-60,000. But 800-1.2k starts at 800."""
    if low.scale == 1 and high.scale > 1 and low.number <= high.number:
        return high.scale, high.scale
    if high.scale == 1 and low.scale > 1 and low.number <= high.number < low.value:
        return low.scale, low.scale
    if low.scale == high.scale == 1 and high.number >= 10_000 and high.number / 3 <= low.number * 1000 <= high.number:
        return 1000, 1
    return low.scale, high.scale


def _period_before(tokens: list[Token], first: int, free: int) -> str | None:
    """The period that a label gives, as in "Hourly rate: $20" and "Gehalt pro Monat: 3.000 €"."""
    for index in range(first - 1, max(free, first - 7) - 1, -1):
        token = tokens[index]
        if "period" in token.roles:
            is_initials = len(token.text) == 2 and token.text.isascii()  # Erie, PA 16501
            return None if is_initials else token.roles["period"][0]
        if "leading_unit" in token.roles and index == first - 1 and "number" not in tokens[index - 1].roles:
            return token.roles["unit"][0]  # 월 250만원
        if "unit" in token.roles and "per" in tokens[index - 1].roles:
            return token.roles["unit"][0] if index < 2 or _is_label_word(tokens[index - 2]) else None
        if not _is_label_word(token):
            break
    return None


def _is_label_word(token: Token) -> bool:
    roles = token.roles.keys() & {"label", "qualifier", "between", "currency", "about"}
    return bool(roles) or token.text in (":", "：", "/", *_OPENING, *_CLOSING)

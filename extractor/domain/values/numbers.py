"""Numbers as they are written: 1,250.50 or 1.250,50 or 1 250,50 or 1'250.50 or 1,25,000."""

import re

from extractor.domain.languages import language_of
from extractor.domain.values.base import Span, ValueType
from extractor.domain.values.context import Context

NUMBER = r"\d{1,3}(?:[ \xa0\u2007\u2009\u202f'’]\d{3}){1,4}(?!\d)(?:[.,]\d{1,2}(?!\d))?|\d+(?:[.,，]\d+)*"
_MOST_CHARACTERS = 24
_WITHOUT_SPACING = str.maketrans("，", ",", " \xa0\u2007\u2009\u202f'’")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:([.,])\d{3}(?:\1\d{3})*|(?:,\d\d)+,\d{3})")
_POINT_AND_THREE = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_SIGNED = re.compile(rf"(?:(?<![^\s(:=])[-−])?(?<![A-Za-z\d])(?:{NUMBER})")


def read_number(text: str, point_is_decimal: bool = False) -> float | None:
    """The value of a match of NUMBER, or None if its marks make no sense. The flag settles the like of 1.250."""
    if len(text) > _MOST_CHARACTERS:
        return None
    digits = text.translate(_WITHOUT_SPACING)
    if digits.isdecimal() or (point_is_decimal and _POINT_AND_THREE.fullmatch(digits)):
        return float(digits)
    mark = max(digits.rfind("."), digits.rfind(","))
    whole, fraction = (digits, "0") if _GROUPED.fullmatch(digits) else (digits[:mark], digits[mark + 1 :])
    if not whole.isdecimal() and (not _GROUPED.fullmatch(whole) or (whole != digits and digits[mark] in whole)):
        return None
    return float(f"{whole.replace(',', '').replace('.', '')}.{fraction}")


def plain(number: float) -> int | float:
    """35000 rather than 35000.0, and 8800 rather than 8800.000000000002."""
    number = round(number, 6) if number % 1 else number  # rounding goes by way of a string
    return int(number) if number == int(number) else number


class NumberType(ValueType):
    strict = True

    def find(self, text: str) -> list[Span]:
        return [found.span() for found in _SIGNED.finditer(text) if read_number(found[0].lstrip("-−")) is not None]

    def parse(self, text: str, context: Context) -> int | float | None:
        wordings = {text[start:end] for start, end in self.find(text)}
        if len(wordings) != 1:
            return None
        wording = wordings.pop()
        digits = wording.lstrip("-−")
        language = language_of(context.language)
        number = read_number(digits, language.decimal_mark == "." if language else context.language is None)
        return None if number is None else plain(number if digits == wording else -number)

    def needs_context(self, text: str) -> bool:
        return _POINT_AND_THREE.search(text) is not None

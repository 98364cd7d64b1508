"""The types `phone`, `email` and `address`. Their libraries are loaded only for a model that uses them."""

import re
from functools import cache

from extractor.domain.lexicon import Lexicon
from extractor.domain.separators import FIRM_SEPARATORS
from extractor.domain.values.base import Span, ValueType
from extractor.domain.values.context import Context

_PHONE = re.compile(r"(?<![\w+.,/-])(?:\(?\+ ?)?\(?\d(?:[ \xa0./()‐-–-]{0,3}\d){6,15}(?![\w-])")
_DATE_OR_YEARS = re.compile(r"\d{4}([./-])\d\d?\1\d\d?|\d\d?([./-])\d\d?\2\d{4}|(?:19|20)\d\d ?[-–] ?(?:19|20)\d\d")
_EMAIL = re.compile(r"(?<![\w.+'-])\w[\w.+'-]{0,63}@[\w-]{1,63}(?:\.[\w-]{1,63}){0,5}\.[^\W\d_]{2,24}\b")
_PICTURE = re.compile(r"@\dx\.\w+$")  # logo@2x.png
_ADDRESS_PART = re.compile(rf"[^,\n{FIRM_SEPARATORS}]+")
_LONGEST_ADDRESS = 250


class PhoneType(ValueType):
    """In E.164, as "+442079460958". A number without its country's code takes the page's country."""

    strict = True

    def find(self, text: str) -> list[Span]:
        return [found.span() for found in _PHONE.finditer(text) if not _DATE_OR_YEARS.fullmatch(found[0])]

    def parse(self, text: str, context: Context) -> str | None:
        from phonenumbers import PhoneNumberFormat, PhoneNumberMatcher, format_number

        found = PhoneNumberMatcher(text, context.country)
        return _only({format_number(each.number, PhoneNumberFormat.E164) for each in found})

    def needs_context(self, text: str) -> bool:
        return "+" not in text


class EmailType(ValueType):
    """With its domain in lower case. The part before the @ may depend on case."""

    strict = True

    def find(self, text: str) -> list[Span]:
        return [found.span() for found in _EMAIL.finditer(text) if not _PICTURE.search(found[0])] if "@" in text else []

    def parse(self, text: str, context: Context) -> str | None:
        parts = (text[start:end].partition("@") for start, end in self.find(text))
        return _only({f"{name}@{domain.lower()}" for name, _, domain in parts if ".." not in name})


class AddressType(ValueType):
    """A postal address, in those parts that can be told. Without its country it has no value."""

    strict = True

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    def find(self, text: str) -> list[Span]:
        from extractor.domain.places.names import names_in

        if len(text) > _LONGEST_ADDRESS or not (figures := re.findall(r"\d+", text)):
            return []
        has_street = self._lexicon["address_words"].contains(text) or (len(figures) > 1 and "," in text)
        return super().find(text) if has_street and names_in(text)[0] else []

    def parse(self, text: str, context: Context) -> dict[str, str | None] | None:
        from extractor.domain.places.resolve import Hints, resolve

        parts = [part for found in _ADDRESS_PART.finditer(text[:_LONGEST_ADDRESS]) if (part := found[0].strip())]
        # A street may be named after a town, so the first part is asked only where there is no other.
        places = resolve(", ".join(parts[1:] or parts), Hints(home=context.country))
        if not (country := _only({place.country for place in places})):
            return None
        line = ", ".join(parts)
        codes = [found for found in _postcode(country).finditer(line) if found.start() or not parts[1:]]
        before = line[: codes[-1].start() if codes else None].split(", ")[:-1]
        last = max((number for number, part in enumerate(before) if re.search(r"\d", part)), default=-1)
        return {
            "street": ", ".join(before[: last + 1]) or None,
            "postcode": codes[-1][0] if codes else None,
            "city": _only({place.city for place in places if place.city}),
            "region": _only({place.region for place in places if place.region}),
            "country": country,
        }

    def needs_context(self, text: str) -> bool:
        return True


@cache
def _postcode(country: str) -> re.Pattern[str]:
    from i18naddress import load_validation_data

    try:
        shape = load_validation_data(country)[country].get("zip")
    except ValueError:  # a territory that the library lacks
        shape = None
    return re.compile(rf"(?<![\w#])(?:{shape or '(?!)'})(?![\w-])")


def _only(values: set[str]) -> str | None:
    return next(iter(values)) if len(values) == 1 else None

"""The value types that a field of a domain may have."""

import re
from urllib.parse import urljoin, urlsplit

from extractor.domain.lexicon import Lexicon
from extractor.domain.values.base import ValueType
from extractor.domain.values.context import Context
from extractor.domain.values.dates import DateType
from extractor.domain.values.listed import ChoiceType, TermType
from extractor.domain.values.money import PriceType, SalaryType
from extractor.domain.values.numbers import NumberType
from extractor.domain.values.times import TimeType
from extractor.errors import ModelError

__all__ = ["TYPE_NAMES", "ValueType", "value_type"]

TYPE_NAMES = (
    *("text", "body", "date", "time", "salary", "price", "number", "choice", "term", "url", "image"),
    *("phone", "email", "address", "quantity"),
)
_IGNORED_BY_BROWSERS = re.compile(r"^[\0- ]+|[\t\r\n]")
_BEFORE_QUERY = re.compile(r"^[^?#]+")  # where a browser reads a backslash as a slash
_ORDINARY_LINK = re.compile(r"(?:(https?://[\w.-]+(?::\d+)?)|(?!//))(?:/(?![./])[^\s/?#;\\]*)+(?:\?[^\s#]+)?", re.ASCII)
_ORIGIN = re.compile(r"https?://[\w.-]+(?::\d+)?(?=[/?#]|$)", re.ASCII)


class BodyType(ValueType):
    """Running text, with a paragraph on each line."""

    def parse(self, text: str, context: Context) -> str | None:
        return "\n".join(" ".join(words) for line in text.splitlines() if (words := line.split())) or None


class UrlType(ValueType):
    """A link to a page or a picture, absolute where the base is known."""

    def parse(self, text: str, context: Context) -> str | None:
        link, base = text.strip(), context.base_url
        if ordinary := _ORDINARY_LINK.fullmatch(link):  # most links, and ten times as quick as urljoin
            if ordinary[1] or not base:
                return link
            if origin := _ORIGIN.match(base):
                return origin[0] + link
        link = _BEFORE_QUERY.sub(lambda path: path[0].replace("\\", "/"), _IGNORED_BY_BROWSERS.sub("", link))
        if link in ("", "#", "#!"):
            return None
        try:
            if urlsplit(link).scheme not in ("", "http", "https", "ftp"):
                return None
            return urljoin(base, link) if base else link
        except ValueError:  # a host with an unclosed bracket
            return None


def value_type(type_name: str, lexicon: Lexicon, words: str | None = None, role: str | None = None) -> ValueType:
    """`words` names the list of a choice or a term. A date whose field has the `role` "expires" lies ahead."""
    if type_name in ("choice", "term"):
        if words is None or words not in lexicon:
            raise ModelError(
                f"a field of type {type_name} needs a word list" + (f": '{words}' is none" if words else "")
            )
        return (ChoiceType if type_name == "choice" else TermType)(lexicon, words)
    if type_name == "date":
        return DateType(lexicon, role)
    if type_name in ("phone", "email", "address"):
        from extractor.domain.values.contacts import AddressType, EmailType, PhoneType

        return AddressType(lexicon) if type_name == "address" else PhoneType() if type_name == "phone" else EmailType()
    if type_name == "quantity":
        from extractor.domain.values.quantities import QuantityType

        return QuantityType(lexicon)
    if worded := {"time": TimeType, "salary": SalaryType, "price": PriceType}.get(type_name):
        return worded(lexicon)
    if plain := {"text": ValueType, "body": BodyType, "number": NumberType, "url": UrlType, "image": UrlType}.get(
        type_name
    ):
        return plain()
    raise ModelError(f"'{type_name}' is no type; the types are {', '.join(TYPE_NAMES)}")

"""The gazetteer's files, which are mapped into memory and never parsed. tools/generate_gazetteer.py writes them."""

from __future__ import annotations

import mmap
import re
import struct
from enum import IntEnum
from functools import cache, lru_cache
from math import asin, cos, radians, sin, sqrt
from typing import Any, NamedTuple
from unicodedata import normalize

from extractor.resources import KNOWLEDGE_BASE

FOLDER = KNOWLEDGE_BASE / "common" / "gazetteer"
# Kind, country, the English name's number, the region's row, latitude and longitude in hundredths, and size in tenths.
ROW = struct.Struct("<B2sIHhhB")
UNSPACED = "\u0e00-\u0e7f\u3005\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
WORD = re.compile(rf"[{UNSPACED}]+|\d+|(?:[^\W\d_{UNSPACED}]|[\u0300-\u036f\u064b-\u065f\u0900-\u0dff])+")
_MARKS = re.compile("[\u0300-\u036f\u05b0-\u05c7\u0640\u064b-\u065f]")
_PLAIN = str.maketrans("łđøıðیکةىヶ臺", "ldoidيكهيケ台") | {ord("æ"): "ae", ord("œ"): "oe", ord("þ"): "th"}
_EARTH_KM = 6371


class Kind(IntEnum):
    """Areas from the smallest to the largest, and then the other words that stand in a place's wording."""

    TOWN = 0
    COUNTY = 1
    REGION = 2
    COUNTRY = 3
    FILLER = 4  # "Remote", "Europe", "office"
    STREET = 5
    AND = 6
    AROUND = 7  # "Greater", "near"


class Naming(IntEnum):
    """How surely a name means its area."""

    MAIN = 0
    OTHER = 1
    WEAK = 2  # an everyday word, or a name that is seldom used
    CODE = 3


class Area(NamedTuple):
    row: int
    kind: Kind
    country: str
    label: int
    region: int  # its row, or 0
    latitude: float
    longitude: float
    size: float  # the decimal logarithm of its population

    @property
    def name(self) -> str:
        return str(_trie("labels").restore_key(self.label))

    def holds(self, other: Area) -> bool:
        if self.kind <= other.kind or self.country != other.country:
            return False
        if self.kind is Kind.COUNTY:  # the gazetteer has no borders, so a county is what lies near its middle
            return not self.region or (self.region == other.region and distance(self.point, other.point) < 75)
        return self.kind is Kind.COUNTRY or other.region in (self.row, 0)

    @property
    def point(self) -> tuple[float, float]:
        return self.latitude, self.longitude


Sense = tuple[Area, Naming]


def plain(word: str) -> str:
    """Without case and accents, which writers of other languages drop."""
    if word.isascii():
        return word.lower()
    return normalize("NFC", _MARKS.sub("", normalize("NFKD", word.casefold()))).translate(_PLAIN)


def name_key(name: str) -> str:
    return " ".join(map(plain, WORD.findall(name)))


@lru_cache(8192)
def senses(key: str) -> tuple[Sense, ...]:
    """What a name may mean. The key of a code, such as TX, is in capitals."""
    numbers = [int.from_bytes(value) for value in _trie("names").get(key, ())]
    return tuple((area(number >> 2), Naming(number & 3)) for number in numbers)


def names_at_start(text: str) -> list[str]:
    """For scripts without spaces: the names that the text starts with, the longest first."""
    return sorted(_trie("names").prefixes(text), key=len, reverse=True)


def area(row: int) -> Area:
    kind, country, label, region, latitude, longitude, size = ROW.unpack_from(_rows(), row * ROW.size)
    return Area(row, Kind(kind), country.decode(), label, region, latitude / 100, longitude / 100, size / 10)


def country_name(code: str) -> str:
    return next((each.name for each, _ in senses(code) if each.kind is Kind.COUNTRY), code)


def distance(one: tuple[float, float], other: tuple[float, float]) -> float:
    """In kilometres, between two pairs of latitude and longitude."""
    north, east = (sin(radians(a - b) / 2) ** 2 for a, b in zip(one, other, strict=True))
    return 2 * _EARTH_KM * asin(min(1, sqrt(north + cos(radians(one[0])) * cos(radians(other[0])) * east)))


@cache
def _trie(name: str) -> Any:
    import marisa_trie

    return (marisa_trie.BytesTrie if name == "names" else marisa_trie.Trie)().mmap(str(FOLDER / f"{name}.marisa"))


@cache
def _rows() -> mmap.mmap:
    with (FOLDER / "areas.bin").open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)

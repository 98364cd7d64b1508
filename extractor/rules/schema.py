"""The rule file's format. docs/reference/rule-file.md describes it."""

from __future__ import annotations

import zlib
from typing import Annotated, Literal

import msgspec

from extractor.records.result import Kind

VERSION = 2
FieldName = Annotated[str, msgspec.Meta(pattern=r"^[^\W\d_]\w*$")]


class _Part(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Path(_Part, frozen=True):
    """Where a value is, and how to cut it out of the text there. The manual gives the cuts' order."""

    xpath: str
    split: str | None = None
    part: int = 1  # of the split text; -1 is the last
    after: str | None = None
    before: str | None = None
    find: bool = False  # keep only the wording of the field's type
    alone: bool = False  # pass over a text that is more than that wording and its label
    join: bool = False  # take all nodes, and not the first that fits
    parts: tuple[str, ...] | dict[str, str] = ()  # paths from each node found, whose texts make one value together
    match: str | None = None  # keep what this regular expression finds, or its first group
    values: dict[str, str] | None = None  # wordings for a feed's codes
    unchecked: bool = False  # take the text even where it does not read as the field's type


class FieldRule(Path, frozen=True):
    fallback: Path | None = None  # serves where the path finds nothing, and is compared with it
    type: str | None = None  # of a field that the domain lacks
    example: str | None = None  # a person's correction, which learning again keeps

    @property
    def checksum(self) -> str:
        return checksum(msgspec.json.encode(self))


class Health(_Part, frozen=True):
    """What a field's values were like on the samples."""

    fill: float
    confidence: float = 0.0
    length: int = 0
    variety: float = 0.0  # distinct values over values
    known: float = 0.0  # the share that the knowledge base recognises
    records: int = 0  # how many the samples held, or 0 in a file that does not say
    by_fallback: float = 0.0  # the share of the values that only the fallback found
    titled: bool = False  # each sample's <title> held the value
    whole: bool = False  # on each sample the value was a single text node, or a body with no prose after it
    shapes: str = ""  # the commonest, with spaces between them
    seen: str = ""  # digests of the first few values, likewise
    checksum: str = ""  # of the rule as it was learned; a rule that no longer has it was edited by hand


class Layout(_Part, frozen=True, kw_only=True):
    kind: Kind
    record_class: str | None = msgspec.field(default=None, name="class")  # the domain's first unless given
    when: str | None = None  # tells its pages from those of other layouts
    record: str  # the minimal subtree, to which the fields' paths are relative
    fields: dict[FieldName, FieldRule]
    absent: tuple[str, ...] = ()  # fields that a person said the site does not state
    healthy: dict[str, Health] = {}
    checksum: str = ""  # of `when` and `record` as they were learned


class RuleFile(_Part, frozen=True, kw_only=True):
    version: int
    domain: str
    site: str | None = None
    languages: tuple[str, ...] = ()  # whose words its values are read with, beside English; none stands for all
    date_order: Literal["dmy", "mdy", "ymd"] | None = None  # as the samples' dates in figures showed it
    layouts: Annotated[tuple[Layout, ...], msgspec.Meta(min_length=1)]


def checksum(data: bytes) -> str:
    return f"x{zlib.crc32(data) & 0xFFFFF:05x}"


def frame_checksum(layout: Layout) -> str:
    return checksum(f"{layout.when} {layout.record}".encode())

"""The tags of a page's markup, found as a browser's tokenizer finds them, in linear time and with no tree."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from extractor.pages.limits import MAX_ATTRIBUTES

_NAME = r"[a-z][^\s/>]*+"
_ATTRIBUTE = r"""[\s/]*+[^\s/>][^\s/>=]*+(?:\s*+=\s*+(?:"[^"]*+"?|'[^']*+'?|[^\s>]*+))?+"""
_ATTRIBUTES = rf"(?:{_ATTRIBUTE}){{0,{MAX_ATTRIBUTES}}}+"
_COMMENT = r"!--(?:-?>|.*?(?:--!?>|\Z))|(?:[!?]|/(?![a-z]))[^>]*+"
_RAW_TEXT = "|".join(
    rf"{name}(?=[\s/>]){_ATTRIBUTES}(?:[\s/]*/>|[\s/]*+>(?:[^<]++|<(?!/{name}[\s/>]))*+)"
    for name in ("script", "style", "title", "textarea", "iframe", "xmp", "noembed", "noframes")
)
_TAG = re.compile(
    rf"<(?:{_COMMENT}|{_RAW_TEXT}|(/?)({_NAME})(?:{_ATTRIBUTE})*+([\s/]*+)(?:>|\Z))".encode(), re.I | re.S
)
_UP_TO_CROWDED_TAG = re.compile(
    rf"(?:[^<]*+<(?:{_COMMENT}|{_RAW_TEXT}|/?{_NAME}{_ATTRIBUTES}[\s/]*+(?:>|\Z)|(?![a-z/])))*+[^<]*+".encode(),
    re.I | re.S,
)
_TAG_UP_TO_LIMIT = re.compile(rf"(</?{_NAME}{_ATTRIBUTES})(?:{_ATTRIBUTE})*+".encode(), re.I)


class Tag(NamedTuple):
    name: bytes  # in lower case
    is_end: bool
    closes_itself: bool
    start: int
    end: int


def tags_in(content: bytes) -> Iterator[Tag]:
    """Comments are passed over, and so are the start tag and text of a script or the like."""
    for found in _TAG.finditer(content):
        slash, name, rest = found.groups()
        if name:
            yield Tag(name.lower(), bool(slash), rest.endswith(b"/"), *found.span())


def has_crowded_tag(content: bytes) -> bool:
    """Whether some tag has more attributes than the limit."""
    return _UP_TO_CROWDED_TAG.fullmatch(content) is None


def without_excess_attributes(content: bytes) -> bytes:
    pieces, position = [], 0
    while (sound := _UP_TO_CROWDED_TAG.match(content, position)) and (
        crowded := _TAG_UP_TO_LIMIT.match(content, sound.end())
    ):
        pieces += sound[0], crowded[1]
        position = crowded.end()
    return b"".join([*pieces, content[position:]])

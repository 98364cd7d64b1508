"""The tags of a page's markup, found as a browser's tokenizer finds them, in linear time and with no tree."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from extractor.pages.limits import MAX_ATTRIBUTES
from extractor.pages.searching import repeated

_NAME = r"[a-z][^\s/>]*+"
_ATTRIBUTE = r"[\s/]*+[^\s/>][^\s/>=]*+" + repeated(r"""\s*+=\s*+(?:"[^"]*+"?|'[^']*+'?|[^\s>]*+)""", "?")
_ATTRIBUTES, _ALLOWED_ATTRIBUTES = repeated(_ATTRIBUTE), repeated(_ATTRIBUTE, f"{{0,{MAX_ATTRIBUTES}}}")
_COMMENT = r"!--(?:-?>|.*?(?:--!?>|\Z))|(?:[!?]|/(?![a-z]))[^>]*+"
_RAW_TEXT = "|".join(
    rf"{name}(?=[\s/>]){_ALLOWED_ATTRIBUTES}(?:[\s/]*/>|[\s/]*+>{text})"
    for name in ("script", "style", "title", "textarea", "iframe", "xmp", "noembed", "noframes")
    for text in [repeated(rf"[^<]++|<(?!/{name}[\s/>])")]
)
_TAG = re.compile(rf"<(?:{_COMMENT}|{_RAW_TEXT}|(/?)({_NAME}){_ATTRIBUTES}([\s/]*+)(?:>|\Z))".encode(), re.I | re.S)
_ALLOWED_TAG = rf"<(?:{_COMMENT}|{_RAW_TEXT}|/?{_NAME}{_ALLOWED_ATTRIBUTES}[\s/]*+(?:>|\Z)|(?![a-z/]))"
_UP_TO_CROWDED_TAG = re.compile((repeated(f"[^<]*+{_ALLOWED_TAG}") + "[^<]*+").encode(), re.I | re.S)
_TAG_UP_TO_LIMIT = re.compile(rf"(</?{_NAME}{_ALLOWED_ATTRIBUTES}){_ATTRIBUTES}".encode(), re.I)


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


def without_excess_attributes(content: bytes) -> bytes:
    pieces: list[bytes] = []
    position = 0
    while (sound := _UP_TO_CROWDED_TAG.match(content, position)) and (
        crowded := _TAG_UP_TO_LIMIT.match(content, sound.end())
    ):
        pieces += sound[0], crowded[1]
        position = crowded.end()
    return b"".join([*pieces, content[position:]])

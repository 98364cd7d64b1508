"""The markup of single elements, as a scan cuts it out of a page, and the cheapest way to their text."""

from __future__ import annotations

import re
from functools import lru_cache
from html import unescape

from lxml import etree

from extractor.pages.dom import parse_element
from extractor.pages.searching import repeated
from extractor.pages.text import UNSHOWN, Element, line_text

_RAW_TEXT = "|".join(sorted(UNSHOWN - {"svg", "style"} | {"title", "xmp", "noembed", "noframes", "plaintext"}))
_ATTRIBUTES = r"""(?:\s++[^\s"'<>/=]++(?:="[^"]*+"|='[^']*+'|=[^\s"'<>]++)?+)*+\s*+"""
_SHOWING_TAG = rf"</?(?!(?:{_RAW_TEXT}|svg|style)\b)[a-z][\w-]*+{_ATTRIBUTES}/?>[ \t\n]*+"
_ONE_TEXT = re.compile(f"(?=<){repeated(_SHOWING_TAG)}([^<]*+){repeated(_SHOWING_TAG)}", re.ASCII)
_TAG = re.compile(rf"<(?:(?!(?:{_RAW_TEXT})\b)(/?[a-z][a-z0-9-]*+){_ATTRIBUTES}(/?)|!--[\w $/\[\]]*--)>", re.ASCII)
# Parsers differ on references that lack their semicolon or name a control character.
_ODD_REFERENCE = re.compile(r"&(?!amp;|nbsp;|quot;|lt;|gt;|apos;|#0?39;|#x27;|#160;|#8[23]\d\d;|[ \n])")
_LONGEST_SHAPE = 60  # tags; longer markup seldom comes twice in the same shape
_NORMALIZED = etree.XPath("normalize-space()", smart_strings=False)


def text_or_element(markup: str) -> str | Element:
    """An element's text on one line, its spaces not yet normalised. Where that takes a parser, the element."""
    if one := _ONE_TEXT.fullmatch(markup):
        text = one[1]
        if "&" not in text:
            return text
        return parse_element(markup) if _ODD_REFERENCE.search(text) else unescape(text)
    parts = _TAG.split(markup, _LONGEST_SHAPE)
    texts = parts[::3]
    all_text = "\0".join(texts)
    if "<" in all_text or texts[0] or ("&" in all_text and _ODD_REFERENCE.search(all_text)):
        return parse_element(markup)
    del parts[::3]
    text = _template(tuple(parts)).format(*texts)
    return unescape(text) if "&" in text else text


def normalized_text(markup: str) -> str:
    """As XPath's normalize-space() gives it."""
    one = _ONE_TEXT.fullmatch(markup)
    text = one[1].strip(" \n\t") if one else "&"
    return (
        text if "&" not in text and "  " not in text and text.isprintable() else str(_NORMALIZED(parse_element(markup)))
    )


@lru_cache(1024)
def _template(shape: tuple[str | None, ...]) -> str:
    """A field's tags are the same in row after row, so they are parsed once, with numbered gaps for the texts."""
    tags = [f"<{name}{slash}>" if name else "" for name, slash in zip(shape[::2], shape[1::2], strict=True)]
    return line_text(parse_element("".join(f"{tag}{{{number}}}" for number, tag in enumerate(tags, 1))))

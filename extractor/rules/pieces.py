"""The markup of single elements, as a scan cuts it out of a page, and the cheapest way to their text."""

from __future__ import annotations

import re
from html import unescape

from extractor.pages.dom import parse_html
from extractor.pages.text import UNSHOWN, Element

_ATTRIBUTES = r"""(?:\s++[^\s"'<>/=]++(?:="[^"]*+"|='[^']*+'|=[^\s"'<>]++)?+)*+\s*+"""
_RAW_TEXT = UNSHOWN | {"title", "xmp", "noembed", "noframes", "plaintext"}
_LEAF = re.compile(rf"<(?!(?:{'|'.join(sorted(_RAW_TEXT))})\b)[a-z][\w-]*+{_ATTRIBUTES}>([^<]*+)</[\w-]++>", re.ASCII)
# Parsers differ on references that lack their semicolon or name a control character.
_ODD_REFERENCE = re.compile(r"&(?!amp;|nbsp;|quot;|lt;|gt;|apos;|#0?39;|#x27;|#160;|#8[23]\d\d;|[ \n])")


def plain_text(markup: str) -> str | None:
    """The text of an element that holds nothing else, or None where it takes a parser to tell."""
    if not (leaf := _LEAF.fullmatch(markup)):
        return None
    text = leaf[1]
    if "&" not in text:
        return text
    return None if _ODD_REFERENCE.search(text) else unescape(text)


def text_or_element(markup: str) -> str | Element:
    return element_of(markup) if (text := plain_text(markup)) is None else text


def element_of(markup: str) -> Element:
    head, body = parse_html(markup.encode())[:2]
    return head[0] if len(head) else body[0]

"""What kind of thing a file is, by its first bytes, its name and its Content-Type."""

from __future__ import annotations

import re
from typing import Literal, TypeAlias

Media: TypeAlias = Literal["html", "text", "json", "xml"]

MEDIA_OF_SUFFIX: dict[str, Media] = {
    **dict.fromkeys(("html", "htm", "xhtml", "xht", "shtml", "mhtml", "mht"), "html"),
    "txt": "text",
    "rtf": "text",
    "json": "json",
    **dict.fromkeys(("xml", "rss", "atom"), "xml"),
}
MEDIA_OF_TYPE: dict[str, Media] = {
    "text/html": "html",
    "application/xhtml+xml": "html",
    "text/plain": "text",
    "application/json": "json",
    "application/ld+json": "json",
    "application/feed+json": "json",
    **dict.fromkeys(("application/xml", "text/xml", "application/rss+xml", "application/atom+xml"), "xml"),
}
COMPRESSION_SUFFIXES = ("gz", "bz2", "xz")

_FOREIGN = {
    rb"%PDF-": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0\0\0|\0\0\x01\0": "a picture",
    rb"\0\0..ftyp": "a picture or a video",
    rb"PK\x03\x04|PK\x05\x06": "a zip archive or an office document",
    rb"\xd0\xcf\x11\xe0": "an office document",
    rb"SQLite format 3\0": "a database",
    rb"bplist00": "a Safari web archive (save it as Page Source)",
    rb"7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd": "a 7z, RAR or Zstandard archive (unpack it first)",
    rb"\x7fELF": "a program",
}
_FOREIGN_START = re.compile(b"|".join(b"(%s)" % start for start in _FOREIGN), re.S)
_DOCUMENT_START = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:<[!?][^>]*>\s*)*?<(?:!doctype\s+html|html|head|body)\b", re.I)
_JSON_START = re.compile(rb'\s*(?:\{\s*["}]|\[\s*[\[\]{"])')
_XML_START = re.compile(rb"\s*<(?:\?xml\s|rss\b|feed\b|rdf:RDF\b)")
_HTML_AFTER_PROLOG = re.compile(
    rb"(?:<[!?][^>]*>|\s)*+<(?:div|table|p|h1|title|meta|link|script|section|main|article)\b"
)
_TAG = re.compile(rb"</[a-z][\w:-]*\s*>|<(?:!doctype|html|body|meta|div|p|br|li|h1|table)[\s/>]", re.I)


def foreign_kind(data: bytes) -> str | None:
    """Words for a well-known kind of file that is no page, such as "a PDF"."""
    found = _FOREIGN_START.match(data)
    return list(_FOREIGN.values())[(found.lastindex or 1) - 1] if found else None


def starts_as_html(data: bytes) -> bool:
    return _DOCUMENT_START.match(data, 0, 4096) is not None


def suffix_of(name: str) -> str:
    """The ending that tells a file's kind, in lower case: "html" for both `a.HTML` and `a.html.gz`."""
    stem, dot, suffix = name.lower().rpartition(".")
    if suffix in COMPRESSION_SUFFIXES:
        stem, dot, suffix = stem.rpartition(".")
    return suffix if dot else ""


def media_of_type(content_type: str | None) -> Media | None:
    return MEDIA_OF_TYPE.get((content_type or "").partition(";")[0].strip().lower())


def media_of(content: bytes, name: str, content_type: str | None) -> Media:
    """An unmistakable start outweighs a name or a header, as editors and servers often give the wrong one."""
    if _JSON_START.match(content):
        return "json"
    stated = media_of_type(content_type) or MEDIA_OF_SUFFIX.get(suffix_of(name))
    if (stated == "xml" and content.lstrip().startswith(b"<")) or _XML_START.match(content):
        return "html" if starts_as_html(content) or _HTML_AFTER_PROLOG.match(content) else "xml"
    if stated == "html" or starts_as_html(content):
        return "html"
    return (stated != "xml" and stated) or ("html" if _TAG.search(content) else "text")

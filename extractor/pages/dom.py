"""A page's plain DOM, straight from lxml: what rules are applied to when they were proven not to need Tidy."""

from __future__ import annotations

import re
import threading

from lxml import etree

from extractor.errors import PageError
from extractor.pages.encoding import NOT_XML
from extractor.pages.limits import MAX_ATTRIBUTES, MAX_DEPTH, MAX_NODES
from extractor.pages.page import Page
from extractor.pages.searching import Words, in_any_case
from extractor.pages.text import Element

# A browser reads on past these, where libxml2 would drop the rest of the page.
_PAGE_END = r"/(?:body|html)\s*>"
_PAGE_ENDS = re.compile(f"<(?i:{_PAGE_END})".encode())
_PAGE_END_STARTS = Words(*in_any_case("</bo"), *in_any_case("</ht"))
# These hold nothing in a browser, where libxml2 before 2.15 would put all that follows inside them.
_NEW_VOID = r"""(?:wbr|source|track|embed|keygen|bgsound)(?:\s(?:[^<>"']|"[^"<]*+"|'[^'<]*+')*+)?>"""
_MISREAD = re.compile(f"<(?=[/wstekbWSTEKB][bhormegBHORMEG])(?i:{_PAGE_END}|({_NEW_VOID}))".encode())
HEAD_TAGS = frozenset({"title", "meta", "link", "base", "script", "style", "noscript", "template"})
_TOO_DEEP = etree.XPath("boolean(" + "/*" * (MAX_DEPTH + 1) + ")")
_TOO_MANY_ATTRIBUTES = etree.XPath(f"boolean(/descendant::*/@*[{MAX_ATTRIBUTES + 1}])")
_NODE_COUNT = etree.XPath("count(//*)")
_QUICKLY_PARSED = 100_000  # bytes, too few for enough attributes to keep libxml2 busy for a second
_TOO_CROWDED = f"has an element with more than {MAX_ATTRIBUTES:,} attributes"
_TOO_MANY_NODES = f"has more than {MAX_NODES:,} elements"
_parsers = threading.local()  # an lxml parser serves one thread


def parse(page: Page, mend: bool = False) -> Element:
    """The `html` element, with a `head` and a `body`. Plain text stands in a `pre`, and JSON in a `script`.

    Unclosed elements nest as in libxml2, and so in Scrapy. With `mend`, which is slower, they nest as in a browser.
    """
    content = page.content
    if page.media != "html":
        root = parse_html(b"")
        holder = etree.SubElement(root[1], "pre" if page.media == "text" else "script")
        if page.media == "json":
            holder.set("type", "application/json")
        holder.text = xml_safe(content.decode())
        return root
    if len(content) > 3 * MAX_NODES and content.count(b"<") > 2 * MAX_NODES:
        raise PageError(page.source, _TOO_MANY_NODES)
    if _uncrowded(content) != content:
        raise PageError(page.source, _TOO_CROWDED)
    root = _parse_mended(content) if mend else _document(content)
    if _TOO_DEEP(root):
        if not mend:  # a long list of unclosed rows is deep only to libxml2
            return parse(page, mend=True)
        raise PageError(page.source, f"is nested more than {MAX_DEPTH} elements deep")
    if 3 * MAX_ATTRIBUTES < len(content) <= _QUICKLY_PARSED and _TOO_MANY_ATTRIBUTES(root):
        raise PageError(page.source, _TOO_CROWDED)
    if len(content) > 3 * MAX_NODES and _NODE_COUNT(root) > MAX_NODES:
        raise PageError(page.source, _TOO_MANY_NODES)
    return root


def _parse_mended(content: bytes) -> Element:
    from extractor.pages.nesting import KEPT, mended

    content = mended(content)
    root = _document(content)
    if KEPT.encode() in content:
        for element in root.xpath("//*[starts-with(name(), $prefix)]", prefix=KEPT):
            if (name := element.tag.removeprefix(KEPT)).isalnum():
                element.tag = name
    return root


def parse_html(content: bytes) -> Element:
    """Parse UTF-8 markup, whole or a fragment. Nothing is refused, but attributes past the limit may be left out."""
    return _document(_uncrowded(content))


def parse_element(markup: str) -> Element:
    """The one element that the markup is, as cut out of a page."""
    root = _parsed(_uncrowded(b"<body>" + markup.encode()))
    assert root is not None
    return root[0][0] if len(root[0]) else root[0]


def without_page_ends(content: bytes, ending: bytes = b"") -> bytes:
    """With `ending` put after it, since each copy of a large page takes time."""
    view, pieces, position = memoryview(content), [], 0
    for start in _PAGE_END_STARTS.starts(content):
        if end := _PAGE_ENDS.match(content, start):
            pieces.append(view[position:start])
            position = end.end()
    return b"".join([*pieces, view[position:], ending])


def _uncrowded(content: bytes) -> bytes:
    if len(content) <= _QUICKLY_PARSED:
        return content
    from extractor.pages.tags import without_excess_attributes

    return without_excess_attributes(content)


def _document(content: bytes) -> Element:
    root = _parsed(content)
    return _with_head_and_body(etree.Element("html") if root is None else root)


def _parsed(content: bytes) -> Element | None:
    if not hasattr(_parsers, "html"):
        _parsers.html = etree.HTMLParser(
            encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True, collect_ids=False
        )
    mended = _MISREAD.sub(lambda tag: tag[0][:-1] + b" />" if tag[1] else b"", content)
    root: Element | None = etree.fromstring(mended or b" ", _parsers.html)
    return root


def xml_safe(text: str) -> str:
    """Control characters, which XML cannot hold, become spaces, so that offsets stay."""
    return NOT_XML.sub(" ", text)


def _with_head_and_body(root: Element) -> Element:
    head, body = root.find("head"), root.find("body")
    if head is None:
        root.insert(0, head := etree.Element("head"))
    if body is None:
        body = etree.SubElement(root, "body")
    # Without a <body> tag, libxml2 leaves the elements that HTML 4 lacks in the head.
    body[:0] = [child for child in head if child.tag not in HEAD_TAGS]
    return root

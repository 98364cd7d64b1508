"""The lxml copy of a page's tree, for the matcher, the crawler and all else that is written against lxml."""

from __future__ import annotations

import re

from lxml import etree
from turbohtml import Html, Text

from extractor.errors import PageError
from extractor.pages.encoding import NOT_XML
from extractor.pages.encoding import xml_safe as xml_safe
from extractor.pages.limits import MAX_ATTRIBUTES
from extractor.pages.page import Page
from extractor.pages.text import Element
from extractor.pages.tree import HtmlElement, build_tree, check_size, join_texts, parse_markup, use_xml_names

_AS_XML = Html(xml=True)
_NAMESPACE = re.compile(rb'(<[^\s>]++) xmlns="[^"]*+"')


def parse(page: Page) -> Element:
    """The `html` element. It has no comments, and its names are XML names without a namespace."""
    root = build_tree(page)
    check_size(root, page.source)
    if root.xpath(f"//*[@*[{MAX_ATTRIBUTES + 1}]]"):
        raise PageError(page.source, f"has an element with more than {MAX_ATTRIBUTES:,} attributes")
    return _copy(root)


def parse_html(content: bytes) -> Element:
    """As `parse`, for UTF-8 markup, whole or a fragment. Nothing is refused."""
    return _copy(parse_markup(content.decode(errors="replace")))


def _copy(root: HtmlElement) -> Element:
    """By way of XML text, which is four times as quick as copying node by node."""
    join_texts(root)
    use_xml_names(root)
    if NOT_XML.search(root.text):  # the serializer would drop these, and so run words together
        for node in root.descendants:
            if type(node) is Text:
                node.data = xml_safe(node.data)
    markup = root.encode("utf-8", _AS_XML)
    if b' xmlns="' in markup:
        markup = _NAMESPACE.sub(rb"\1", markup)
    copy = etree.fromstring(markup, etree.XMLParser(huge_tree=True, collect_ids=False))
    if copy.find("body") is None:  # a page of frames
        etree.SubElement(copy, "body")
    return copy

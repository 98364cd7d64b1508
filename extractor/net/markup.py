"""Building XML from scraped text."""

from __future__ import annotations

from lxml import etree

from extractor.output.markup import legal
from extractor.pages.text import Element


def add(parent: Element | None, tag: str, text: str | None = None, /, **attributes: object) -> Element:
    """A new element, the last child of any parent. An attribute that is None is left out."""
    stated = {name: legal(str(value)) for name, value in attributes.items() if value is not None}
    child = etree.Element(tag, stated) if parent is None else etree.SubElement(parent, tag, stated)
    if text:
        child.text = legal(text)
    return child

"""Building XML from scraped text."""

from __future__ import annotations

from lxml import etree

from extractor.output.markup import legal
from extractor.pages.text import Element


def add(parent: Element, tag: str, text: str | None = None, /, **attributes: object) -> Element:
    """A new last child. An attribute that is None is left out."""
    child = etree.SubElement(
        parent, tag, {name: legal(str(value)) for name, value in attributes.items() if value is not None}
    )
    if text:
        child.text = legal(text)
    return child

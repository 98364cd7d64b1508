"""A page's links."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import urljoin

from extractor.pages.about import base_of
from extractor.pages.dom import parse
from extractor.pages.page import Page
from extractor.pages.text import Element, line_text
from extractor.urls import authority_of, is_route

_TARGETS = ("href", "data-href", "data-url", "hx-get", "src")
_LABELS = ("aria-label", "title", "alt")


def links_in(page: Page) -> Iterator[tuple[str, list[str]]]:
    """Where each link or frame leads, and what it says."""
    tree = parse(page)
    base = base_of(tree, page.url) or ""
    for link in tree.iter("a", "iframe"):
        if url := target_of(link, base):
            yield url, [line_text(link), *hidden_labels(link)]


def target_of(element: Element, base: str) -> str | None:
    """The web page that a link, a frame, or a button that names its URL leads to."""
    return next(filter(None, (absolute(element.get(name, ""), base) for name in _TARGETS)), None)


def absolute(link: str, base: str) -> str | None:
    path, _, fragment = link.strip().partition("#")
    if path or is_route(fragment):
        with suppress(ValueError):
            url = urljoin(base, f"{path}#{fragment}" if is_route(fragment) else path)
            return url if authority_of(url) else None
    return None


def hidden_labels(element: Element) -> list[str]:
    """What a control says to a screen reader, or in a tooltip."""
    return [text for each in element.iter() for name, text in each.items() if name in _LABELS]

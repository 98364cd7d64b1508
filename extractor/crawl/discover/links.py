"""A page's links, and where on the page an element stands."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from urllib.parse import urljoin, urlsplit

from extractor.pages.about import base_of
from extractor.pages.dom import parse
from extractor.pages.page import Page
from extractor.pages.text import BLOCKS, UNSHOWN, Element, line_text
from extractor.urls import authority_of, is_route

_TARGETS = ("href", "data-href", "data-url", "hx-get", "src", "data-src")
SCRIPTED_TARGET = re.compile(r"""location(?:\.href\s*=|\s*=|\.(?:assign|replace)\()\s*(['"])([^'"]+)\1\s*(?!\s*\+)""")
_HOME = re.compile(
    r"(?:.{0,2}|[a-z]{2}[-_][a-z]{2})(?:/?(?:index|default|home)(?:\.\w{3,4})?)?", re.I
)  # or a language's
_LABELS = ("aria-label", "title", "alt")
_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.I)
_HIDING_CLASSES = frozenset({"hidden", "hide", "d-none", "is-hidden", "ng-hide", "invisible"})
_SHOWN_AT_SOME_WIDTH = re.compile(r"\b(?:sm|md|lg|xl)[:-](?:block|flex|inline|grid|table)")
_MARGINS = frozenset({"nav", "aside", "footer", "navigation", "complementary", "contentinfo", "banner"})


@lru_cache(4)
def tree_of(page: Page) -> Element:
    """Shared by all who look around the page, so not to be changed."""
    return parse(page)


def links_in(page: Page) -> Iterator[tuple[str, list[str]]]:
    """Where each link or frame leads, and what it says."""
    for url, link in links_of(tree_of(page), page.url):
        yield url, [line_text(link), *hidden_labels(link)]


def links_of(tree: Element, url: str | None) -> Iterator[tuple[str, Element]]:
    base = base_of(tree, url) or ""
    for link in tree.iter("a", "area", "iframe", "frame"):
        if target := target_of(link, base):
            yield target, link


def target_of(element: Element, base: str) -> str | None:
    """The web page that a link, a frame, or a button that names its URL leads to."""
    written = [element.get(name, "") for name in _TARGETS if name != "src" or element.tag != "input"]
    if scripted := SCRIPTED_TARGET.search(f"{element.get('onclick', '')} {element.get('href', '')}"):
        written.append(scripted[2])
    return next(filter(None, (absolute(link, base) for link in written if link)), None)


def absolute(link: str, base: str) -> str | None:
    path, _, fragment = link.strip().partition("#")
    if path or is_route(fragment.rstrip("!")):
        with suppress(ValueError):
            url = urljoin(base, f"{path}#{fragment}" if is_route(fragment) else path)
            return url if authority_of(url) else None
    return None


def is_home(url: str) -> bool:
    parts = urlsplit(url)
    return not parts.query and bool(_HOME.fullmatch(parts.path.strip("/")))


def hidden_labels(element: Element) -> list[str]:
    """What a control says to a screen reader, or in a tooltip."""
    return [text for each in element.iter() for name, text in each.items() if name in _LABELS]


def is_hidden(element: Element) -> bool:
    return any(map(_hides, (element, *element.iterancestors())))


def is_in_margin(element: Element) -> bool:
    """Whether it stands in a menu, a side box or the footer."""
    return any(each.tag in _MARGINS or each.get("role") in _MARGINS for each in (element, *element.iterancestors()))


def shown_lines(element: Element) -> Iterator[tuple[str, Element]]:
    """Each line that a reader sees, with the block that holds it."""
    pieces: list[str] = []
    yield from _lines(element, element, pieces)
    yield from _line(element, pieces)


def _lines(element: Element, block: Element, pieces: list[str]) -> Iterator[tuple[str, Element]]:
    pieces.append(element.text or "")
    for child in element:
        if child.tag in UNSHOWN or child.tag in ("head", "noscript") or _hides(child):
            pass
        elif child.tag in BLOCKS:
            yield from _line(block, pieces)
            yield from shown_lines(child)
        else:
            pieces.append(" ")
            yield from _lines(child, block, pieces)
            pieces.append(" ")
        pieces.append(child.tail or "")


def _line(block: Element, pieces: list[str]) -> Iterator[tuple[str, Element]]:
    words = "".join(pieces).split()
    pieces.clear()
    if words:
        yield " ".join(words), block


def _hides(element: Element) -> bool:
    classes = element.get("class", "")
    return (
        element.get("hidden") is not None
        or element.tag == "template"
        or bool(_HIDING_STYLE.search(element.get("style", "")))
        or not (_HIDING_CLASSES.isdisjoint(classes.split()) or _SHOWN_AT_SOME_WIDTH.search(classes))
    )

"""How likely each link of a page is to lead to the site's list."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from extractor.crawl.discover.links import (
    SCRIPTED_TARGET,
    absolute,
    hidden_labels,
    is_home,
    is_in_margin,
    links_of,
    shown_lines,
    target_of,
    tree_of,
)
from extractor.crawl.discover.sitemaps import pages_in
from extractor.crawl.session import Session
from extractor.domain.wordlist import Span
from extractor.errors import PageError
from extractor.pages.about import base_of
from extractor.pages.media import MEDIA_OF_SUFFIX, suffix_of
from extractor.pages.page import Page
from extractor.pages.text import Element, line_text
from extractor.urls import authority_of, page_key

# What a link's words add to its promise. Its address adds LIKELY.
TO_ALL, NAMED, LIKELY = 4.0, 2.0, 1.0
_OWN_NAME = 0.5  # where the page is named for the list, and not just its folder
_LOADED, _ON_THE_WAY, _FEED, _DETOUR = 0.7, 0.6, 0.5, 0.4
_FETCHED = re.compile(r"""(?:fetch|\.get|\.getJSON|\.load)\(\s*(['"`])([^'"`{}\s]+)\1\s*\)""")
_LONGEST_NOTE = 200  # characters of a page that only sends the reader on
_LONGEST_LABEL = 60
_MOST_ENTRIES = 5000
_PROGRAMS = ("php", "asp", "aspx", "jsp", "cfm", "do", "cgi")


class Lead(NamedTuple):
    promise: float
    url: str
    link: Element | None = None


def list_words_in(session: Session, text: str) -> list[Span]:
    lexicon = session.domain.lexicon
    names = (name for name in (session.domain.main.list_words, "navigation.lists") if name and name in lexicon)
    return [span for name in names for span in lexicon[name].find(text)]


def names_lists(session: Session, text: str) -> bool:
    return bool(list_words_in(session, text))


def is_named_as_list(session: Session, url: str) -> bool:
    """Whether the page's own name is a word for the list, and little else."""
    name = unquote(urlsplit(url).path).strip("/").rpartition("/")[2].partition(".")[0]
    return names_lists(session, name) and not urlsplit(url).query and not re.search(r"\d|(\W\w+){3}", name)


def is_titled_as_list(session: Session, page: Page) -> bool:
    titles = tree_of(page).xpath("//title//text() | //h1//text()") if page.media == "html" else ()
    return names_lists(session, " ".join(titles))


def leads_in(session: Session, page: Page, is_on_the_way: bool) -> list[Lead]:
    """The best first. `is_on_the_way` says that the page itself is about the list, so that any link of it may do."""
    tree, here = tree_of(page), page.url or ""
    base = base_of(tree, here) or here
    buttons = ((target_of(button, base), button) for button in tree.iter("button"))
    leads = [
        Lead(promise, url, link)
        for url, link in (*links_of(tree, here), *buttons)
        if url and _is_page(url) and (promise := _promise(session, here, url, link, is_on_the_way))
    ]
    leads += _unseen_leads(session, tree, base, is_on_the_way)
    return sorted(leads, key=lambda lead: (-lead.promise, len(lead.url)))  # a whole list's URL is the shorter


def leads_in_sitemaps(session: Session, sitemaps: list[str]) -> list[Lead]:
    entries = islice(pages_in(sitemaps, session.sample, session.path_names_lists), _MOST_ENTRIES)
    urls = (entry[0] for entry in entries if not isinstance(entry, PageError))
    named = (url for url in urls if is_named_as_list(session, url))
    return [Lead(LIKELY, url) for url in sorted(named, key=len)[:2]]


def siblings_of(session: Session, lead: Lead, page: Page) -> Iterator[str]:
    """The links that stand beside this one and lead to pages beside its page, as a hub's departments do."""
    if lead.link is None:
        return
    past, base = session.domain.lexicon["navigation.past"], base_of(tree_of(page), page.url) or page.url or ""
    for holder in islice(lead.link.iterancestors(), 4):
        found = {
            page_key(url): url
            for link in holder.iter("a")
            if (url := target_of(link, base)) and _is_beside(url, lead.url) and _is_page(url)
            if not past.contains(f"{line_text(link)} {_address(url, page.url or '')}")
            if _folder(url) or not is_in_margin(link) or names_lists(session, line_text(link))
        }
        if others := [url for key, url in found.items() if key not in (page_key(lead.url), page_key(page.url or ""))]:
            yield from others
            return


def _unseen_leads(session: Session, tree: Element, base: str, is_on_the_way: bool) -> Iterator[Lead]:
    """Where a script would take the reader, what it would load into the page, and the page's feeds."""
    scripts = " ".join(tree.xpath("//script[not(@src)]/text()"))
    is_blank = len(" ".join(text for text, _ in islice(shown_lines(tree), 20))) < _LONGEST_NOTE
    if is_blank and (target := SCRIPTED_TARGET.search(scripts)) and (url := absolute(target[2], base)):
        yield Lead(NAMED if is_on_the_way else _ON_THE_WAY, url)
    loaded = [*tree.xpath("//*[contains(@hx-trigger, 'load')]/@hx-get"), *(url for _, url in _FETCHED.findall(scripts))]
    feeds = tree.xpath("//link[@rel='alternate'][contains(@type, 'rss') or contains(@type, 'atom')]/@href")
    for promise, links in ((_LOADED, loaded), (_FEED, feeds)) if is_on_the_way else ():
        urls = filter(None, (absolute(link, base) for link in links))
        yield from (Lead(promise, url) for url in urls if names_lists(session, _address(url, base)))


def _promise(session: Session, here: str, url: str, link: Element, is_on_the_way: bool) -> float:
    lexicon = session.domain.lexicon
    label = " ".join(text for text in (line_text(link), *hidden_labels(link)) if len(text) < _LONGEST_LABEL)
    address, is_near = _address(url, here), f".{authority_of(url)}".endswith(f".{authority_of(here)}")
    if lexicon["navigation.past"].contains(label):
        return 0
    by_address = LIKELY * names_lists(session, address) + _OWN_NAME * is_named_as_list(session, url)
    if names_lists(session, label):
        return by_address + (TO_ALL if lexicon["navigation.all"].contains(label) else NAMED)
    if link.tag in ("iframe", "frame"):
        is_allowed = is_near or session.fetcher.access.allows(url)
        return NAMED if by_address or (is_allowed and (is_on_the_way or link.tag == "frame")) else 0
    if is_on_the_way and is_near and not is_in_margin(link) and lexicon["navigation.search"].contains(label):
        return NAMED
    if by_address or not (is_near or session.fetcher.access.allows(url)):
        return by_address
    if is_on_the_way:
        return _ON_THE_WAY * (not is_in_margin(link) and not is_home(url))
    return _DETOUR * (is_home(here) and (lexicon["navigation.about"].matches(label) or is_home(url)))


def _address(url: str, here: str) -> str:
    """The part that may say what the page is."""
    parts = urlsplit(url)
    text = f"{parts.path} {parts.fragment}"
    return unquote(text if authority_of(url) == authority_of(here) else f"{parts.hostname} {text}")


def _is_page(url: str) -> bool:
    suffix = suffix_of(urlsplit(url).path.rpartition("/")[2])
    return not suffix.isalpha() or len(suffix) > 4 or suffix in MEDIA_OF_SUFFIX or suffix in _PROGRAMS


def _folder(url: str) -> str:
    parts = urlsplit(url)
    return parts.path.strip("/") if parts.query else parts.path.strip("/").rpartition("/")[0]


def _is_beside(url: str, other: str) -> bool:
    return authority_of(url) == authority_of(other) and _folder(url) == _folder(other) and not is_home(url)

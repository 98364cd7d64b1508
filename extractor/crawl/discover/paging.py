"""Finds the links from one page of a list to its others."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from typing import Any
from urllib.parse import urlsplit

import msgspec

from extractor.crawl.discover.links import absolute, hidden_labels, target_of
from extractor.domain.lexicon import Lexicon
from extractor.pages.about import base_of
from extractor.pages.dom import parse
from extractor.pages.page import Page
from extractor.pages.text import Element, line_text
from extractor.urls import authority_of, page_key

_ARROWS = frozenset({">", "›", "→", "❯", "⟩", "〉", "▶", "►", "»", ">>"})
_NEXT_HINT = re.compile(r"(?<![a-z])next(?![a-z])|nextpage|pagenext", re.I)
_PAGER_HINT = re.compile("pager|pagina|paging", re.I)
_NEXT_KEY = re.compile(r"next(_?page)?(_?(url|link|href))?", re.I)
_PAGE_NUMBER = re.compile(r"(\D*)(\d{1,5})(\D*)")
_DIGITS = re.compile(r"\d+")
_LONGEST_LABEL = 40
_MOST_NEXT_LINKS = 3
_CACHED_LABELS = 4096  # a site's menus come again on every page


@dataclass(slots=True)
class Paging:
    next: list[str] = field(default_factory=list)
    numbered: dict[str, int] = field(default_factory=dict)  # by URL, the number that the link shows
    # Where there is no link, the list may go on by script.
    has_more_button: bool = False
    has_page_buttons: bool = False


def paging_of(page: Page, lexicon: Lexicon, row_links: Collection[str] = ()) -> Paging:
    url = page.url or ""
    if page.media == "json":
        with suppress(msgspec.DecodeError, RecursionError):
            return Paging(list(_next_in_json(msgspec.json.decode(page.content), url))[:1])
        return Paging()
    tree = parse(page)
    base, here = base_of(tree, url) or url, page_key(url)
    ranked: dict[str, tuple[bool, int]] = {}
    numbers: dict[str, int] = {}
    buttons: list[Element] = []
    for control in tree.iter("a", "link", "button"):
        text = line_text(control)
        if len(text) > _LONGEST_LABEL:
            continue
        number, rank = _page_number(text, lexicon), _rank_as_next(control, text, lexicon)
        if not (number or rank) or _is_disabled(control):
            continue
        target = target_of(control, base)
        if not target:
            buttons.append(control)
        elif target not in row_links and page_key(target) != here and _may_be_of_list(target, url):
            if rank:
                ranked[target] = max(ranked.get(target, (False, 0)), (_stays_in_list(target, url), rank))
            if number:
                numbers[target] = number
    best = [target for target in ranked if ranked[target] == max(ranked.values())][:_MOST_NEXT_LINKS]
    # A "more" that leaves the list is a teaser's, and a bare arrow that does is a menu's.
    following = [target for target in best if ranked[target][0] or ranked[target][1] >= 3]
    numbered = _numbered(numbers, following, url)
    return Paging(following, numbered) if following or numbered else _by_script(buttons, lexicon)


@lru_cache(_CACHED_LABELS)
def _page_number(text: str, lexicon: Lexicon) -> int | None:
    """Of "2", "[2]" or "Go to page 2", but not of "Ward 2"."""
    found = _PAGE_NUMBER.fullmatch(text)
    words = f"{found[1]} {found[3]}" if found else ""
    if found and (not any(map(str.isalpha, words)) or lexicon["paging.page"].contains(words)):
        return int(found[2])
    return None


def _rank_as_next(control: Element, text: str, lexicon: Lexicon) -> int:
    if "next" in control.get("rel", "").lower().split():
        return 4
    if control.tag == "link":
        return 0
    if any(_says_next(label, lexicon) for label in (text, *hidden_labels(control))):
        return 3
    if len(text) <= 2 or "_" in text:  # an arrow or an icon
        parent = control.getparent()
        marked = [*control.iter(), *([parent] if parent is not None else [])]
        if any(_NEXT_HINT.search(f"{each.get('class', '')} {each.get('id', '')}") for each in marked):
            return 2
    return int(text in _ARROWS or _says_more(text, lexicon))


@lru_cache(_CACHED_LABELS)
def _says_next(text: str, lexicon: Lexicon) -> bool:
    return lexicon["paging.next"].matches(_DIGITS.sub("", text[:_LONGEST_LABEL]))


@lru_cache(_CACHED_LABELS)
def _says_more(text: str, lexicon: Lexicon) -> bool:
    """ "Load more", also with the name of what is loaded after it."""
    words = text.split()
    return any(lexicon["paging.more"].matches(" ".join(part)) for part in (words, words[:2], words[:-1]) if part)


def _by_script(buttons: list[Element], lexicon: Lexicon) -> Paging:
    texts = [line_text(button) for button in buttons]
    # Several bare "show more" buttons open rows or filters, and a "next" outside a pager turns a slide.
    more = [text for text in texts if _says_more(text, lexicon)]
    in_pager = [(button, text) for button, text in zip(buttons, texts, strict=True) if _is_in_pager(button)]
    return Paging(
        has_more_button=len(more) == 1 or any(len(text.split()) > 2 and more.count(text) < 3 for text in more),
        has_page_buttons={"2", "3"} <= set(texts) or any(_rank_as_next(*each, lexicon) for each in in_pager),
    )


def _is_in_pager(control: Element) -> bool:
    around = [control, *islice(control.iterancestors(), 3)]
    return any(_PAGER_HINT.search(" ".join(each.values())) for each in around)


def _is_disabled(control: Element) -> bool:
    return (
        control.get("disabled") is not None
        or control.get("aria-disabled") == "true"
        or any("disabled" in each.get("class", "").split() for each in (control, *islice(control.iterancestors(), 1)))
    )


def _may_be_of_list(target: str, url: str) -> bool:
    return authority_of(target) == authority_of(url) or _stays_in_list(target, url)


def _stays_in_list(target: str, url: str) -> bool:
    """Whether the path is this page's, but for a page number."""
    path, here = urlsplit(target).path.rstrip("/"), urlsplit(url).path.rstrip("/")
    if path == here or _DIGITS.sub("#", path) == _DIGITS.sub("#", here):
        return True
    stem = re.sub(r"(/index)?\.\w{3,5}$", "", here)
    return path.startswith(stem) and bool(re.fullmatch(r"\W?[a-z]{0,8}[\W_]?\d+(\.\w+)?", path[len(stem) :], re.I))


def _numbered(numbers: dict[str, int], following: list[str], url: str) -> dict[str, int]:
    """The links that count pages, not years or page sizes: those shaped like the next link, or that run on by one."""
    groups: dict[str, dict[str, int]] = {}
    for target, number in numbers.items():
        groups.setdefault(_shape(target), {})[target] = number
    own_numbers = set(map(int, re.findall(r"\d{1,9}", "?".join(urlsplit(url)[2:4]))))
    found: dict[str, int] = {}
    for shape, group in groups.items():
        values = set(group.values())
        if following:
            counts_pages = shape in map(_shape, following)
        elif _stays_in_list(next(iter(group)), url):
            counts_pages = 2 in values or (shape == _shape(url) and any(n + 1 in values for n in values | own_numbers))
        else:  # the first page has an address of its own
            counts_pages = {2, 3} <= values or (values == {2} and len(groups) == 1 and "page" in shape.lower())
        if counts_pages:
            found |= sorted(group.items(), key=lambda link: link[1])
    return found


def _shape(url: str) -> str:
    return _DIGITS.sub("#", page_key(url))


def _next_in_json(value: Any, base: str, depth: int = 0) -> Iterator[str]:
    if isinstance(value, dict) and depth < 4:
        for key, member in value.items():
            link = member.get("href") if isinstance(member, dict) else member
            if _NEXT_KEY.fullmatch(key) and isinstance(link, str) and link.startswith(("http", "/", "?")):
                yield from filter(None, [absolute(link, base)])
            else:
                yield from _next_in_json(member, base, depth + 1)

"""The name that a site gives to its owner, for records that name none."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from html import unescape
from typing import Any

import msgspec

from extractor.crawl.discover.links import shown_lines, tree_of
from extractor.domain.separators import FIRM_SEPARATORS
from extractor.pages.page import Page
from extractor.records.compare import squash
from extractor.urls import host_of

_SEPARATOR = re.compile(rf"\s+[-–—:»/{FIRM_SEPARATORS}]+\s+|\s*[|｜]\s*|:\s+")
_COPYRIGHT = re.compile(
    r"(?:©|\(c\)|copyright)(?:[\s\d,.–©-]|copyright|by\b)*(.{2,60}?)(?:\.\s|[,|·•]|\s\d{4}|\s-\s|\.?$)", re.I
)
_LOGO = "//a[@href='/' or contains(@class, 'logo') or contains(@class, 'brand')]"
_ORGANISATION = re.compile(r"Organization$|Corporation|Business$")
_DECLARED, _ENOUGH = 2, 2
_LONGEST_NAME = 70


def owner_of(pages: Iterable[Page], is_no_name: Callable[[str], bool]) -> str | None:
    """A name counts where the site declares it, or gives it in two ways, of which its host's name may be one."""
    ways: dict[str, dict[str, int]] = {}
    labels: set[str] = set()
    for page in pages:
        labels |= {squash(label) for label in (host_of(page.url) or "").split(".")[:-1]}
        for way, weight, text in _statements(page):
            for part in _SEPARATOR.split(" ".join(text.split())):
                if 1 < len(part) <= _LONGEST_NAME and squash(part) and not is_no_name(part):
                    ways.setdefault(part, {})[way] = weight

    def support(name: str) -> tuple[int, int, int]:
        key = squash(name)
        # "Tern Ltd" in the footer speaks for "Tern" in the title, and "Tern" does not speak for "Tern makes boats".
        agreed = {way: weight for other in ways if squash(other).startswith(key) for way, weight in ways[other].items()}
        is_host = any(
            label == key or (len(label) > 3 and _is_brief(name) and key.startswith(label)) for label in labels
        )
        return sum(agreed.values()) + is_host, sum(ways[name].values()), -len(name)

    declared = [name for name in ways if _DECLARED in ways[name].values()]
    best = max(declared or ways, key=support, default=None)
    return best if best and support(best)[0] >= _ENOUGH else None


def _is_brief(name: str) -> bool:
    return all(not word[0].islower() for word in name.split()) and len(name.split()) <= 4


def _statements(page: Page) -> Iterator[tuple[str, int, str]]:
    tree = tree_of(page)
    for script in tree.xpath("//script[@type='application/ld+json']/text()"):
        with suppress(msgspec.DecodeError, RecursionError):
            yield from (("data", _DECLARED, name) for name in _organisations(msgspec.json.decode(str(script))))
    yield from (("meta", _DECLARED, str(name)) for name in tree.xpath("//meta[@property='og:site_name']/@content"))
    yield "title", 1, tree.findtext("head/title", "")
    for text in tree.xpath(f"({_LOGO})[1]//img/@alt | ({_LOGO})[1]//text()"):
        yield "logo", 1, re.sub(r"\s*\blogo\b\s*", "", text, flags=re.I)
    for line, _ in shown_lines(tree):
        if found := _COPYRIGHT.search(line[:300]):
            yield "copyright", 1, found[1]


def _organisations(value: Any) -> Iterator[str]:
    if isinstance(value, list):
        yield from (name for each in value for name in _organisations(each))
    elif isinstance(value, dict):
        if _ORGANISATION.search(str(value.get("@type")).strip("[]'")) and isinstance(value.get("name"), str):
            yield unescape(value["name"])
        yield from _organisations(value.get("@graph"))

"""What a page says about itself: its address, base, language and currency."""

from __future__ import annotations

import re
from typing import Any, NamedTuple
from urllib.parse import urljoin

import turbohtml

from extractor.pages.searching import Words
from extractor.pages.text import Element
from extractor.urls import host_of

_PATHS = (
    "head/link[@rel='canonical']/@href | head/meta[@property='og:url']/@content",
    "head/base/@href",
    "@lang | head/meta[@property='og:locale']/@content",
)
_QUERIES: list[Any] = [turbohtml.XPath(path) for path in _PATHS]
_LOCALE = re.compile(r"\s*([a-z]{2})(?:[-_]([a-z]{2}))?\b", re.I)
_CURRENCY_WORD = Words("urrency")
_CURRENCY = re.compile(rb"""urrency\\?["']?\s*(?::|=|content=)\s*\\?["']([A-Z]{3})\b""")


class About(NamedTuple):
    """As the page writes them, in its order."""

    addresses: list[str]
    bases: list[str]
    locales: list[str]

    @classmethod
    def of(cls, tree: Any) -> About:
        """Of the browser's tree or of its lxml copy."""
        if type(tree) is turbohtml.Element:
            return cls(*[query(tree) for query in _QUERIES])
        return cls(*(list(map(str, tree.xpath(path))) for path in _PATHS))

    def own_address(self) -> str | None:
        return next(filter(host_of, map(str.strip, self.addresses)), None)

    def base(self, url: str | None) -> str | None:
        """What the page's links are relative to."""
        address = url or self.own_address()
        if not self.bases:
            return address
        base = self.bases[0].strip()
        try:
            joined = base if host_of(base) else urljoin(address or "", base)
        except ValueError:
            return address
        return joined if host_of(joined) else address

    def locale(self) -> tuple[str | None, str | None]:
        """The declared language and country, such as ("en", "GB")."""
        found = next(filter(None, map(_LOCALE.match, self.locales)), None)
        return (found[1].lower(), found[2] and found[2].upper()) if found else (None, None)


def own_address(tree: Element) -> str | None:
    return About.of(tree).own_address()


def base_of(tree: Element, url: str | None) -> str | None:
    return About.of(tree).base(url)


def declared_currency(content: bytes) -> str | None:
    """The one currency that the page's data names, if there is just one."""
    codes = {found[1] for start in _CURRENCY_WORD.starts(content) if (found := _CURRENCY.match(content, start))}
    return codes.pop().decode() if len(codes) == 1 else None

"""Where on a page the rows of its list stand, and the links like theirs that no row claims."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from urllib.parse import parse_qsl, urlsplit

from extractor.crawl.discover.links import is_hidden, is_in_margin, links_of
from extractor.crawl.discover.sitemaps import shape_of
from extractor.pages.dom import parse
from extractor.pages.page import Page
from extractor.pages.text import Element
from extractor.records.result import Record
from extractor.store.roles import Roles
from extractor.urls import authority_of, page_key, without_tracking

_NEAR = 3  # levels above the rows' container


@dataclass
class ListPage:
    """A page with what was read from it. Where nothing was, it is not known to be a list."""

    page: Page
    row_links: Collection[str] = ()
    row_names: Collection[str] = ()

    @classmethod
    def of(cls, page: Page, rows: Sequence[Record], roles: Roles) -> ListPage:
        links = (roles.text(row, "link") for row in rows)
        return cls(page, list(filter(authority_of, links)), [roles.text(row, "name") for row in rows])

    @property
    def count(self) -> int:
        return max(len(self.row_names), len(self.row_links))

    @cached_property
    def tree(self) -> Element:
        return parse(self.page)

    @cached_property
    def row_keys(self) -> set[str]:
        return set(map(page_key, self.row_links))

    @cached_property
    def container(self) -> Element | None:
        """The lowest element that holds all rows."""
        above = (each for mark in self._marks[:1] for each in mark.iterancestors())
        return next((each for each in above if self._held[each] == len(self._marks)), None)

    def is_in_row(self, element: Element) -> bool:
        """Whether it belongs to one row, or to a group of rows that is not the whole list."""
        holder = next((each for each in (element, *element.iterancestors()) if self._held[each]), None)
        return holder is not None and self._held[holder] < len(self._marks)

    def is_near(self, element: Element, levels: int = _NEAR) -> bool:
        if self.container is None:
            return True
        around = [self.container, *islice(self.container.iterancestors(), levels)][-1]
        return element is around or around in element.iterancestors()

    def is_after_rows(self, element: Element) -> bool:
        return not self._marks or self._order[element] > self._order[self._marks[-1]]

    def unclaimed_links(self) -> Iterator[str]:
        """Links that are shaped like the rows', such as those of featured rows in other markup."""
        patterns = set(map(_pattern, self.row_links))
        # Beside a search's results, such links are suggestions. Without a number, they are easily a category's.
        is_search = bool(urlsplit(self.page.url or "").query)
        for url, link in self._links:
            if page_key(url) not in self.row_keys and (pattern := _pattern(url)) in patterns:
                is_beside = self.is_near(link, _NEAR if pattern[1] and not is_search else 1)
                if is_beside and not (self.is_in_row(link) or is_in_margin(link) or is_hidden(link)):
                    yield url

    @cached_property
    def _links(self) -> list[tuple[str, Element]]:
        return list(links_of(self.tree, self.page.url))

    @cached_property
    def _marks(self) -> list[Element]:
        """An element in each row: its link, or else its name."""
        marks: dict[str, Element] = {}
        for url, link in self._links if self.row_links else ():
            if page_key(url) in self.row_keys and not is_in_margin(link):
                marks.setdefault(page_key(url), link)
        if 2 * len(marks) > self.count or not self.count:
            return list(marks.values())
        names = set(self.row_names)
        return [each for each in self.tree.iter() if " ".join((each.text or "").split()) in names]

    @cached_property
    def _held(self) -> Counter[Element]:
        return Counter(each for mark in self._marks for each in (mark, *mark.iterancestors()))

    @cached_property
    def _order(self) -> dict[Element, int]:
        return {element: number for number, element in enumerate(self.tree.iter())}


def _pattern(url: str) -> tuple[str, bool, frozenset[str], str]:
    parts = urlsplit(without_tracking(url))
    has_number = bool(re.search(r"\d{3}|/\d+(/|$)|=\d", f"{parts.path}?{parts.query}".rstrip("?")))
    ending = re.search(r"(\.\w{3,4})?$", parts.path)
    return shape_of(url), has_number, frozenset(dict(parse_qsl(parts.query))), ending[0] if ending else ""

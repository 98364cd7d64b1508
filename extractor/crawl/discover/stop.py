"""A page that the search for a list has come to."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from extractor.crawl.discover.entrance import word_of_emptiness
from extractor.crawl.discover.leads import LIKELY, Lead, is_named_as_list, is_titled_as_list, names_lists
from extractor.crawl.discover.links import is_home, shown_lines, tree_of
from extractor.crawl.discover.paging import paging_of
from extractor.crawl.discover.rows import ListPage
from extractor.crawl.discover.sitemaps import shape_of
from extractor.crawl.http.messages import Fault, Request
from extractor.crawl.session import Reader, Session, Sight
from extractor.pages.page import Page
from extractor.pages.text import Element
from extractor.records.result import Record, Verdict
from extractor.urls import authority_of

_LONGEST_NAME = 120


@dataclass(eq=False)
class Stop:
    """Reading it costs most, so that waits until `sight` is asked for."""

    session: Session
    lead: Lead
    unread: Sight
    reader: Reader
    source: Stop | None = None
    search: Request | None = None  # its form, where `sight` is the answer to that

    @property
    def url(self) -> str:
        return self.unread.answer.url

    @property
    def page(self) -> Page | None:
        return self.unread.page

    @property
    def tree(self) -> Element | None:
        return tree_of(self.page) if self.page and self.page.media == "html" else None

    @property
    def steps(self) -> int:
        return self.source.steps + 1 if self.source else 0

    @property
    def is_entrance(self) -> bool:
        return not self.source and is_home(self.url)

    @cached_property
    def sight(self) -> Sight:
        return self.unread.reread(self.reader)

    @cached_property
    def is_on_the_way(self) -> bool:
        """Whether the page is about the list."""
        if source := self.source:
            is_back_home = is_home(self.url) and authority_of(self.url) == authority_of(self.session.site.url)
            return not is_back_home and (self.lead.promise >= LIKELY or source.is_on_the_way)
        return not is_home(self.url) or (self.page is not None and is_titled_as_list(self.session, self.page))

    @cached_property
    def names_records(self) -> bool:
        """A quick look, which spares most home pages the reading."""
        domain = self.session.domain
        if self.tree is None or not (names := domain.main.words.get("names")):
            return bool(self.page)
        lines = (text for text, _ in shown_lines(self.tree) if len(text) < _LONGEST_NAME)
        return len(list(islice(filter(domain.lexicon[names].contains, lines), 2))) > 1

    @property
    def has_several_owners(self) -> bool:
        return len({self.session.meaning.text(row, "owner") for row in self.sight.rows} - {""}) > 1

    @cached_property
    def goes_on(self) -> bool:
        sight = self.sight
        assert sight.page
        listed = ListPage.of(sight.page, sight.rows, self.session.meaning)
        return bool(paging_of(listed, self.session.domain.lexicon, self.search, sight.answer.headers).later)

    @property
    def is_out_of_reach(self) -> bool:
        fault = self.unread.answer.fault
        is_barred = fault is not Fault.GONE and (self.sight.is_failure or bool(fault))
        return self.sight.verdict is Verdict.APP_SHELL or (is_barred and self.lead.promise >= LIKELY)

    @property
    def says_empty(self) -> bool:
        """A bare "no results" may be what a script has yet to replace."""
        page = self.sight.page
        if not page or self.sight.record or not (word := word_of_emptiness(self.session, page)):
            return False
        is_static = self.tree is None or bool(self.search) or not self.tree.xpath("//script[@src]")
        return names_lists(self.session, word) or (is_static and self.is_on_the_way)

    @property
    def only_record(self) -> Record | None:
        """The page's own record, where the page is the one that would list them."""
        session, record = self.session, self.sight.record or {}
        meaning, names = session.meaning, session.domain.main.words.get("names")
        is_named = not names or session.domain.lexicon[names].contains(meaning.text(record, "name"))
        if is_named_as_list(session, self.url) and is_named and meaning.text(record, "body"):
            return {field: value for field, value in record.items() if field not in (meaning.link, "_source")}
        return None

    def adds_to(self, other: Stop) -> bool:
        """Whether it has rows of the same kind that the other list lacks, and is no translation of it."""
        (own, own_kinds), (theirs, their_kinds) = self._rows(), other._rows()
        return bool(own - theirs) and not own_kinds.isdisjoint(their_kinds)

    def _rows(self) -> tuple[set[str], set[tuple[str, str]]]:
        meaning, language = self.session.meaning, self.tree.get("lang", "")[:2] if self.tree is not None else ""
        links = [meaning.text(row, "link") for row in self.sight.rows]
        keys = {link or meaning.text(row, "name") for link, row in zip(links, self.sight.rows, strict=True)}
        return keys, {(language.lower(), shape_of(link) if authority_of(link) else "") for link in links}

"""Finds a site's list of records from its start URL: the page itself, one that it leads to, a board, or a sitemap."""

from __future__ import annotations

import heapq
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import count
from urllib.parse import urljoin, urlsplit

from extractor.crawl import remedies
from extractor.crawl.discover.entrance import empty_search, enter, word_of_emptiness
from extractor.crawl.discover.leads import (
    LIKELY,
    NAMED,
    TO_ALL,
    Lead,
    leads_in,
    leads_in_sitemaps,
    siblings_of,
)
from extractor.crawl.discover.links import is_in_margin
from extractor.crawl.discover.pointers import (
    Pointers,
    boards_in_scripts,
    is_of_domain,
    pointers_in,
    rivals_of,
    stands_for,
)
from extractor.crawl.discover.shapes import Samples, shapes_in_links, shapes_in_sitemap
from extractor.crawl.discover.sitemaps import MAX_SITEMAP_BYTES, is_sitemap
from extractor.crawl.discover.stop import Stop
from extractor.crawl.discover.systems import Board, board_at
from extractor.crawl.http.messages import Fault, Request, Response
from extractor.crawl.http.script_feed import ScriptFeed
from extractor.crawl.session import Reader, Session
from extractor.errors import Cause, PageError
from extractor.pages.page import Page
from extractor.records.result import Record, Verdict
from extractor.urls import authority_of, page_key

_MOST_PAGES, _MOST_STEPS = 16, 4
_RIVALS = 4  # pages looked at in hope of a fuller list than the one found
_MOST_PARTS = 200
_SHORTEST_CAP = 10  # of a news feed


@dataclass(slots=True)
class Listing:
    url: str
    shapes: list[str] = field(default_factory=list)  # set where it lists only URLs, as a sitemap does
    samples: list[str] = field(default_factory=list)  # the URLs of some of those records
    board: Board | None = None
    search: Request | None = None  # the form at `url`, which has to be sent
    feed: ScriptFeed | None = None  # what the script at `url` asks for
    parts: list[str] = field(default_factory=list)  # further lists, where the site has none of all its records
    lacks: list[str] = field(default_factory=list)  # why it is not all that the site has
    is_empty: bool = False
    only_record: Record | None = None  # where the page that would list the records is itself the only one


class Search:
    """Follows the links that speak of the domain's lists, the most promising first."""

    def __init__(
        self, session: Session, url: str, reader: Reader, with_boards: bool = True, within: Board | None = None
    ) -> None:
        """`within` keeps it to one board's own pages, on a host that has those of others too."""
        self._session, self._url, self._reader, self._within = session, url, reader, within
        self._with_boards = with_boards and not within
        self.is_thorough = True  # so that it tries sitemaps and bare links in the end
        self._stops: list[Stop] = []
        self._lists: list[Stop] = []
        self._waiting: list[tuple[float, int, Lead, Stop]] = []
        self._seen, self._order = {page_key(url)}, count()
        self._elsewhere: list[tuple[Lead, Stop]] = []
        self._aside: list[Board] = []
        self._strangers: list[Board] = []

    @property
    def pages(self) -> list[Page]:
        """Those that were seen on the start URL's host, the first first."""
        host = authority_of(self._url)
        pages = (stop.page for stop in self._stops if authority_of(stop.url) == host)
        return [page for page in pages if page and page.media == "html"]

    def __iter__(self) -> Iterator[Listing]:
        """The likeliest first. The search goes on only if the caller cannot use what it was given."""
        session = self._session
        if board := self._board_at(self._url):
            yield Listing(board.url, board=board)
        if is_sitemap(answer := session.sample(self._url, MAX_SITEMAP_BYTES)):
            if not (shapes := shapes_in_sitemap(session, answer.url, self._reader)):
                raise PageError(answer.url, "is a sitemap, but the pages tried from it hold no record")
            yield _of_shapes(answer.url, shapes)
            return
        yield from self._explore()
        if self._lists:
            yield self._best_list()
        yield from (Listing(board.url, board=board) for board in self._aside)
        if self.is_thorough and self._stops[0].page and not self._stops[0].sight.is_failure:
            yield from self._last_resorts()

    def failure(self) -> PageError:
        start = self._stops[0].sight
        if not start.page or start.is_failure:
            return PageError(start.answer.url, start.cause)
        if stop := next((stop for stop in self._stops if stop.is_out_of_reach), None):
            return PageError(stop.url, stop.sight.cause)
        if self._strangers:
            examples = ", ".join(board.url for board in self._strangers[:3])
            return PageError(
                start.answer.url, f"points to the boards of several owners; crawl those, such as {examples}"
            )
        if self._elsewhere:
            host = authority_of(max(self._elsewhere, key=lambda each: each[0].promise)[0].url)
            return PageError(start.answer.url, remedies.on_other_host(f"its list seems to be on {host}", host))
        cause = "is one record's page" if start.record else start.cause
        return PageError(start.answer.url, Cause.within("", cause, ", and no link from it leads to a list of records"))

    def _explore(self) -> Iterator[Listing]:
        start = stop = self._visit(Lead(0, self._url), None)
        budget = _MOST_PAGES
        while True:
            yield from self._boards_of(stop)
            if (not stop.is_entrance or stop.names_records) and self._is_list(stop):
                if stop.goes_on and (not stop.source or stop.has_several_owners):  # any other list is a part of it
                    self._lists = [stop]
                    return
                self._lists.append(stop)
            self._add_leads(stop)
            if self._lists or self._aside:
                budget = min(budget, _RIVALS)
            least = NAMED if self._aside else LIKELY if self._lists else 0
            if not budget or not self._waiting or -self._waiting[0][0] < least:
                break
            *_, lead, source = heapq.heappop(self._waiting)
            stop, budget = self._visit(lead, source), budget - 1
        if not (self._lists or self._aside) and self._is_list(start):
            self._lists.append(start)

    def _visit(self, lead: Lead, source: Stop | None) -> Stop:
        session = self._session
        unread = enter(session, lead.url, lambda request: session.glance(session.sample(request)))
        if unread.page and not self._is_within(unread.answer.url):
            unread = session.glance(Response(lead.url, fault=Fault.GONE, cause="leads away from the board"))
        self._seen.add(page_key(unread.answer.url))
        self._stops.append(stop := Stop(session, lead, unread, self._reader, source))
        if lead.promise >= LIKELY:
            session.heed(unread)
        return stop

    def _is_within(self, url: str) -> bool:
        if not (board := self._within):
            return True
        other = board.system.board_at(url)
        return other is not None and other.token.lower() == board.token.lower()

    def _board_at(self, url: str | None) -> Board | None:
        board = board_at(url) if url and self._with_boards else None
        return board if board and is_of_domain(self._session, board) else None

    def _boards_of(self, stop: Stop) -> Iterator[Listing]:
        if not self._with_boards:
            return
        answer = stop.unread.answer
        found = pointers_in(self._session, stop.page) if stop.page else Pointers()
        found.shown += filter(None, map(self._board_at, (answer.elsewhere, *answer.refused)))
        self._strangers += found.strangers
        rows = stop.sight.rows if found.shown and stop.names_records else []
        for board in found.shown:
            if not (board.is_vendors or self._session.fetcher.access.admit_subdomain(board.url)):
                self._elsewhere.append((Lead(NAMED, board.url), stop))
            elif stop.page and not rows and board.is_vendors and not stop.is_on_the_way:
                found.aside.append(board)  # a home page says much; its careers page is the better witness
            elif not rows or stands_for(self._session, board, rows, not stop.source and not stop.is_entrance):
                rivals = ", ".join(each.url for each in rivals_of(board, found.linked))
                lack = f"{stop.url}: also points to {rivals}; crawl each board as a site of its own"
                yield Listing(board.url, board=board, lacks=[lack] if rivals else [])
        self._aside += [board for board in found.aside if board not in self._aside]

    def _is_list(self, stop: Stop) -> bool:
        session = self._session
        may_search = not stop.search and stop.sight.verdict is Verdict.NOTHING and stop.is_on_the_way
        if may_search and (search := empty_search(session, stop.unread)) and page_key(search.key) not in self._seen:
            self._seen.add(page_key(search.key))
            session.fetcher.access.admit_subdomain(search.url)
            found = session.look(session.sample(search), self._reader)
            if found.rows or (found.page and word_of_emptiness(session, found.page)):
                stop.sight, stop.search = found, search
        return bool(stop.sight.rows)

    def _add_leads(self, stop: Stop) -> None:
        session, is_list = self._session, stop in self._lists
        if not stop.page or stop.tree is None or stop.steps >= _MOST_STEPS:
            return
        links = (session.meaning.text(row, "link") for row in (stop.sight.rows if is_list else ()))
        self._seen.update(map(page_key, filter(authority_of, links)))
        leads = leads_in(session, stop.page, stop.is_on_the_way and not stop.is_entrance)
        if is_list and stop.goes_on:
            return
        if is_list and not stop.source and not stop.is_entrance:
            leads = [lead for lead in leads if _leads_to_all(lead, stop.url)]
        elif stop.is_entrance and not is_list and all(lead.promise < NAMED for lead in leads):
            leads += leads_in_sitemaps(session, self._sitemaps(stop.url))  # as where a script builds the menu
        for lead in leads:
            is_vendors = (board := self._board_at(lead.url)) and board.is_vendors
            if page_key(lead.url) in self._seen or is_vendors or not self._is_within(lead.url):
                continue
            self._seen.add(page_key(lead.url))
            if session.fetcher.access.admit_subdomain(lead.url):
                heapq.heappush(self._waiting, (-lead.promise, next(self._order), lead, stop))
            else:
                self._elsewhere.append((lead, stop))

    def _best_list(self) -> Listing:
        best = max(self._lists, key=lambda stop: (stop.goes_on, len(stop.sight.rows), bool(stop.source)))
        is_addressed = best.search is None or best.search.method == "GET"
        listing = Listing(best.sight.answer.url) if is_addressed else Listing(best.url, search=best.search)
        others = [stop for stop in self._lists if not stop.search and stop.adds_to(best)]
        if best.goes_on:  # its later pages may have what a teaser adds
            others = [stop for stop in others if stop.source is best.source]
        parts = [*(stop.url for stop in others), *(url for stop in (best, *others) for url in self._beside(stop))]
        parts = [url for url in dict.fromkeys(parts) if url != listing.url]
        listing.parts, listing.lacks = parts[:_MOST_PARTS], list(self._lacks_of(best))
        if len(parts) > _MOST_PARTS:
            listing.lacks.append(f"{self._url}: leads to more than {_MOST_PARTS} lists")
        return listing

    def _beside(self, stop: Stop) -> list[str]:
        """A site may have a list for each department, and none of them all."""
        if not stop.source or not stop.source.page or stop.lead.promise >= TO_ALL:
            return []
        urls = list(siblings_of(self._session, stop.lead, stop.source.page))
        visited = {page_key(each.lead.url): each for each in self._stops}
        tried = (visited.get(page_key(url)) or self._visit(Lead(0, url), stop.source) for url in urls[:_MOST_PAGES])
        return urls if any((each.names_records and each.sight.rows) or each.says_empty for each in tried) else []

    def _lacks_of(self, best: Stop) -> Iterator[str]:
        """The list may be only a teaser for one that cannot be had."""
        for lead, stop in self._elsewhere:
            if stop is best and lead.promise >= TO_ALL and lead.link is not None and not is_in_margin(lead.link):
                host = authority_of(lead.url)
                yield remedies.on_other_host(f"{best.url}: all its records seem to be on {host}", host)
        least = NAMED if best.is_entrance else TO_ALL
        for stop in self._stops:
            if stop.source is best and stop.lead.promise >= least and stop.is_out_of_reach:
                yield Cause.within(f"{stop.url}: ", stop.sight.cause, f", and it may list more than {best.url}")
        if best.page and best.page.media == "xml" and best.source and len(best.sight.rows) >= _SHORTEST_CAP:
            yield f"{best.url}: is a news feed, which may hold only the latest records; if it has all, crawl it itself"

    def _last_resorts(self) -> Iterator[Listing]:
        session, start = self._session, self._stops[0]
        likely = [stop for stop in self._stops[1:] if stop.page and stop.is_on_the_way][: _RIVALS - 1]
        # A page that the home page links to as its list is likelier than the home page to be complete.
        likely.insert(len(likely) if start.is_entrance else 0, start)
        if self._with_boards and likely[0].page:
            yield from (Listing(board.url, board=board) for board in boards_in_scripts(session, likely[0].page))
        empty = [stop for stop in likely if stop.says_empty]
        if start.sight.verdict is not Verdict.APP_SHELL and not empty:  # a sitemap would name what has ended
            for url in self._sitemaps(likely[0].url):
                if shapes := shapes_in_sitemap(session, url, self._reader):
                    down = [stop for stop in self._stops if stop.unread.answer.fault is Fault.UNAVAILABLE]
                    lacks: list[str] = [
                        Cause.within(f"{stop.url}: ", stop.sight.cause) for stop in down if stop.lead.promise >= NAMED
                    ]
                    yield replace(_of_shapes(url, shapes), lacks=lacks)
        for stop in likely:
            linked = (each for each in self._stops if each.source is stop and stop.is_on_the_way)
            records = [each.lead.url for each in linked if each.sight.record and not each.only_record]
            if shapes := shapes_in_links(session, stop.sight, records, self._reader):
                yield _of_shapes(stop.url, shapes)
        is_named_elsewhere = any(lead.promise >= NAMED for lead, _ in self._elsewhere)
        if not is_named_elsewhere and not self._strangers and not any(stop.is_out_of_reach for stop in self._stops):
            yield from (Listing(stop.url, is_empty=True) for stop in empty)
            if record := likely[0].only_record:
                yield Listing(likely[0].url, only_record=record)

    def _sitemaps(self, url: str) -> list[str]:
        if self._session.options.ignore_sitemap or self._within:
            return []
        return self._session.fetcher.sitemaps(url) or [urljoin(url, "/sitemap.xml")]


def _leads_to_all(lead: Lead, url: str) -> bool:
    """From a list that the user named, only downwards: it may be a selection, which must not be widened."""
    is_below = urlsplit(lead.url).path.startswith(urlsplit(url).path.rstrip("/") + "/")
    is_own = lead.link is not None and not is_in_margin(lead.link) and not urlsplit(url).query
    return is_own and lead.promise >= TO_ALL and (is_below or authority_of(lead.url) != authority_of(url))


def _of_shapes(url: str, shapes: Samples) -> Listing:
    return Listing(url, list(shapes), [sample for samples in shapes.values() for sample in samples])

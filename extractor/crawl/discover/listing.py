"""Finds a site's list of records from its start URL: the page itself, one that it leads to, a board, or a sitemap."""

from __future__ import annotations

import heapq
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count, islice
from urllib.parse import urljoin, urlsplit

from extractor.crawl.discover.entrance import empty_search, enter, word_of_emptiness
from extractor.crawl.discover.leads import LIKELY, NAMED, TO_ALL, Lead, leads_in, names_lists, siblings_of
from extractor.crawl.discover.links import absolute, is_home, is_in_margin, shown_lines, tree_of
from extractor.crawl.discover.paging import paging_of
from extractor.crawl.discover.pointers import Pointers, is_of_domain, pointers_in, rivals_of, stands_for
from extractor.crawl.discover.rows import ListPage
from extractor.crawl.discover.shapes import Samples, shapes_in_links, shapes_in_sitemap
from extractor.crawl.discover.sitemaps import MAX_SITEMAP_BYTES, is_sitemap
from extractor.crawl.discover.systems import Board, board_at
from extractor.crawl.http.messages import Fault, Request, Response
from extractor.crawl.session import Reader, Session, Sight
from extractor.errors import PageError
from extractor.pages.page import Page
from extractor.records.result import Verdict
from extractor.urls import authority_of, page_key

_MOST_PAGES, _MOST_STEPS = 12, 4
_RIVALS = 4  # pages looked at in hope of a fuller list than the one found
_MOST_PARTS, _MOST_SCRIPTS = 200, 4
_LONGEST_NAME = 120


@dataclass(slots=True)
class Listing:
    url: str
    shapes: list[str] = field(default_factory=list)  # set where it lists only URLs, as a sitemap does
    samples: list[str] = field(default_factory=list)  # the URLs of some of those records
    board: Board | None = None
    search: Request | None = None  # the form at `url`, which has to be sent
    parts: list[str] = field(default_factory=list)  # further lists, where the site has none of all its records
    lacks: list[str] = field(default_factory=list)  # why it is not all that the site has
    is_empty: bool = False


@dataclass(eq=False)
class _Stop:
    """A page on the way. Reading it costs most, so that waits until it is needed."""

    lead: Lead
    unread: Sight
    reader: Reader
    source: _Stop | None = None
    search: Request | None = None
    leads: list[Lead] = field(default_factory=list)

    @property
    def url(self) -> str:
        return self.unread.answer.url

    @property
    def steps(self) -> int:
        return self.source.steps + 1 if self.source else 0

    @cached_property
    def sight(self) -> Sight:
        return self.unread.reread(self.reader)


class Search:
    """Follows the links that speak of the domain's lists, the most promising first."""

    def __init__(
        self, session: Session, url: str, reader: Reader, with_boards: bool = True, within: Board | None = None
    ) -> None:
        """`within` keeps it to one board's own pages, on a host that has those of others too."""
        self._session, self._url, self._reader, self._within = session, url, reader, within
        self._with_boards = with_boards and not within
        self.is_thorough = True  # so that it tries sitemaps and bare links in the end
        self._stops: list[_Stop] = []
        self._lists: list[_Stop] = []
        self._waiting: list[tuple[float, int, Lead, _Stop]] = []
        self._seen, self._order = {page_key(url)}, count()
        self._elsewhere: list[tuple[Lead, _Stop]] = []
        self._aside: list[Board] = []
        self._strangers: list[Board] = []

    @property
    def pages(self) -> list[Page]:
        """Those that were seen on the start URL's host, the first first."""
        host = authority_of(self._url)
        pages = (stop.unread.page for stop in self._stops if authority_of(stop.url) == host)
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
        if self.is_thorough and self._stops[0].unread.page and not self._stops[0].sight.is_failure:
            yield from self._last_resorts()

    def failure(self) -> PageError:
        start = self._stops[0].sight
        if not start.page or start.is_failure:
            return PageError(start.answer.url, start.cause)
        if stop := next((stop for stop in self._stops if self._is_out_of_reach(stop)), None):
            return PageError(stop.url, stop.sight.cause)
        if self._strangers:
            examples = ", ".join(board.url for board in self._strangers[:3])
            return PageError(
                start.answer.url, f"points to the boards of several owners; crawl those, such as {examples}"
            )
        if self._elsewhere:
            host = authority_of(max(self._elsewhere, key=lambda each: each[0].promise)[0].url)
            return PageError(start.answer.url, f"its list seems to be on {host}; allow it with --allow-host {host}")
        cause = "is one record's page" if start.record else start.cause
        return PageError(start.answer.url, f"{cause}, and no link from it leads to a list of records")

    def _explore(self) -> Iterator[Listing]:
        stop, budget = self._visit(Lead(0, self._url), None), _MOST_PAGES
        while True:
            yield from self._boards_of(stop)
            if self._may_be_a_list(stop) and self._is_list(stop):
                if self._goes_on(stop):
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
        if self._stops[0] not in self._lists and not self._aside and self._is_list(self._stops[0]):
            self._lists.append(self._stops[0])

    def _visit(self, lead: Lead, source: _Stop | None) -> _Stop:
        unread = enter(self._session, lead.url, self._fetch)
        if unread.page and not self._is_within(unread.answer.url):
            unread = self._session.glance(Response(lead.url, fault=Fault.GONE, cause="leads away from the board"))
        self._seen.add(page_key(unread.answer.url))
        self._stops.append(stop := _Stop(lead, unread, self._reader, source))
        if lead.promise >= LIKELY:
            self._session.heed(unread)
        return stop

    def _fetch(self, request: Request) -> Sight:
        return self._session.glance(self._session.sample(request))

    def _is_within(self, url: str) -> bool:
        board = self._within
        return not board or (
            (other := board.system.board_at(url)) is not None and other.token.lower() == board.token.lower()
        )

    def _board_at(self, url: str | None) -> Board | None:
        board = board_at(url) if url and self._with_boards else None
        return board if board and is_of_domain(self._session, board) else None

    def _boards_of(self, stop: _Stop) -> Iterator[Listing]:
        answer, page = stop.unread.answer, stop.unread.page
        if not self._with_boards or (stop.source and stop.lead.promise < LIKELY and not self._is_on_the_way(stop)):
            return
        found = pointers_in(self._session, page) if page else Pointers()
        found.shown += filter(None, map(self._board_at, (answer.elsewhere, *answer.refused)))
        self._strangers += found.strangers
        rows = stop.sight.rows if found.shown and self._names_records(stop) else []
        is_named = not stop.source and not is_home(stop.url)
        for board in found.shown:
            if not (board.is_vendors or self._session.fetcher.access.admit_subdomain(board.url)):
                self._elsewhere.append((Lead(NAMED, board.url), stop))
                continue
            if rows and not stands_for(self._session, board, rows, is_named):
                continue
            if page and not rows and board.is_vendors and is_home(stop.url) and not stop.source:
                found.aside.append(board)  # a home page says much; its careers page is the better witness
                continue
            rivals = ", ".join(each.url for each in rivals_of(board, found.linked))
            lacks = [f"{stop.url}: also points to {rivals}; crawl each board as a site of its own"] if rivals else []
            yield Listing(board.url, board=board, lacks=lacks)
        self._aside += [board for board in found.aside if board not in self._aside]

    def _may_be_a_list(self, stop: _Stop) -> bool:
        is_entrance = is_home(stop.url) and not stop.source
        return not is_entrance or self._names_records(stop)

    def _names_records(self, stop: _Stop) -> bool:
        """A quick look, which spares most home pages the reading."""
        page, domain = stop.unread.page, self._session.domain
        if not page or page.media != "html" or not (names := domain.main.words.get("names")):
            return bool(page)
        lines = (text for text, _ in shown_lines(tree_of(page)) if len(text) < _LONGEST_NAME)
        return len(list(islice(filter(domain.lexicon[names].contains, lines), 2))) > 1

    def _is_list(self, stop: _Stop) -> bool:
        session = self._session
        may_search = not stop.search and stop.sight.verdict is Verdict.NOTHING and self._is_on_the_way(stop)
        if may_search and (search := empty_search(session, stop.unread)) and page_key(search.key) not in self._seen:
            self._seen.add(page_key(search.key))
            session.fetcher.access.admit_subdomain(search.url)
            result = _Stop(stop.lead, self._fetch(search), self._reader)
            if result.sight.rows or (result.sight.page and word_of_emptiness(session, result.sight.page)):
                stop.sight, stop.search = result.sight, search
        return bool(stop.sight.rows)

    def _is_on_the_way(self, stop: _Stop) -> bool:
        """Whether the page is about the list."""
        if stop.source:
            is_led = stop.lead.promise >= LIKELY or self._is_on_the_way(stop.source)
            return is_led and not (is_home(stop.url) and authority_of(stop.url) == authority_of(self._url))
        page = stop.unread.page
        titles = tree_of(page).xpath("//title//text() | //h1//text()") if page and page.media == "html" else ()
        return not is_home(stop.url) or names_lists(self._session, " ".join(titles))

    def _goes_on(self, stop: _Stop) -> bool:
        sight = stop.sight
        assert sight.page
        listed = ListPage.of(sight.page, sight.rows, self._session.meaning)
        return bool(paging_of(listed, self._session.domain.lexicon, stop.search, sight.answer.headers).later)

    def _add_leads(self, stop: _Stop) -> None:
        session, page, is_list = self._session, stop.unread.page, stop in self._lists
        if not page or page.media != "html" or stop.steps >= _MOST_STEPS:
            return
        links = (session.meaning.text(row, "link") for row in (stop.sight.rows if is_list else ()))
        self._seen.update(map(page_key, filter(authority_of, links)))
        is_named_list = is_list and not stop.source and not is_home(stop.url)
        stop.leads = leads_in(session, page, stop.lead.promise >= LIKELY or not is_home(stop.url))
        is_lost = not stop.source and is_home(stop.url) and all(lead.promise < NAMED for lead in stop.leads)
        if is_lost and not is_list and not self._within and "navigation.paths" in session.domain.lexicon:
            stop.leads += [
                Lead(0.2, urljoin(stop.url, path)) for path in session.domain.lexicon["navigation.paths"].entries
            ]
        for lead in stop.leads:
            if page_key(lead.url) in self._seen or (is_named_list and not _leads_to_all(lead, stop.url)):
                continue
            self._seen.add(page_key(lead.url))
            if ((board := self._board_at(lead.url)) and board.is_vendors) or not self._is_within(lead.url):
                continue
            if session.fetcher.access.admit_subdomain(lead.url):
                heapq.heappush(self._waiting, (-lead.promise, next(self._order), lead, stop))
            else:
                self._elsewhere.append((lead, stop))

    def _best_list(self) -> Listing:
        best = max(self._lists, key=lambda stop: (len(stop.sight.rows), bool(stop.source)))
        is_addressed = best.search is None or best.search.method == "GET"
        listing = Listing(best.sight.answer.url) if is_addressed else Listing(best.url, search=best.search)
        for lead, stop in self._elsewhere:
            if stop is best and lead.promise >= TO_ALL and lead.link is not None and not is_in_margin(lead.link):
                host = authority_of(lead.url)
                listing.lacks = [f"{best.url}: all its records seem to be on {host}; allow it with --allow-host {host}"]
        hub = best.source
        if hub and hub.unread.page and best.lead.promise < TO_ALL:
            parts = list(siblings_of(self._session, best.lead, hub.unread.page))
            self._add_parts(listing, parts, hub)
        return listing

    def _add_parts(self, listing: Listing, urls: list[str], hub: _Stop) -> None:
        """A site may have a list for each department, and none of them all."""
        visited = {page_key(stop.lead.url): stop for stop in self._stops}
        stops = (visited.get(page_key(url)) or self._visit(Lead(0, url), hub) for url in urls[:_MOST_PARTS])
        first = list(islice(stops, _MOST_PAGES))
        if any(self._names_records(stop) and stop.sight.rows for stop in first):
            listing.parts = urls[:_MOST_PARTS]
            if len(urls) > _MOST_PARTS:
                listing.lacks.append(f"{hub.url}: links to more than {_MOST_PARTS} lists")

    def _last_resorts(self) -> Iterator[Listing]:
        session, start = self._session, self._stops[0]
        likely = [stop for stop in self._stops if stop.unread.page and (stop is start or self._is_on_the_way(stop))]
        # A page that the home page links to as its list is likelier than the home page to be complete.
        likely = [*likely[1:_RIVALS], start] if is_home(start.url) else likely[:_RIVALS]
        yield from (Listing(board.url, board=board) for board in self._in_scripts(likely[0]))
        if start.sight.verdict is not Verdict.APP_SHELL and not (session.options.ignore_sitemap or self._within):
            for url in session.fetcher.sitemaps(likely[0].url) or [urljoin(likely[0].url, "/sitemap.xml")]:
                if shapes := shapes_in_sitemap(session, url, self._reader):
                    yield _of_shapes(url, shapes)
        for stop in likely:
            if shapes := shapes_in_links(session, stop.sight, self._reader):
                yield _of_shapes(stop.url, shapes)
        is_named_elsewhere = any(lead.promise >= NAMED for lead, _ in self._elsewhere)
        if not is_named_elsewhere and not self._strangers and not any(map(self._is_out_of_reach, self._stops)):
            yield from (Listing(stop.url, is_empty=True) for stop in likely if self._says_empty(stop))

    def _in_scripts(self, stop: _Stop) -> Iterator[Board]:
        """A page's own script may ask a hiring system for the list."""
        page, session = stop.unread.page, self._session
        sources = tree_of(page).xpath("//script/@src") if self._with_boards and page and page.media == "html" else []
        urls = [url for each in sources if (url := absolute(each, stop.url)) and session.fetcher.access.allows(url)]
        for url in sorted(urls[::-1], key=lambda url: not session.path_names_lists(url))[:_MOST_SCRIPTS]:
            script = Page(session.get(Request(url, is_page=False)).body.decode(errors="replace").encode(), media="text")
            yield from pointers_in(session, script).shown

    def _is_out_of_reach(self, stop: _Stop) -> bool:
        is_shell = stop.sight.verdict is Verdict.APP_SHELL
        is_barred = stop.sight.is_failure or stop.unread.answer.fault in (Fault.ELSEWHERE, Fault.DISALLOWED)
        is_dead = stop.unread.answer.fault is Fault.GONE
        return is_shell or (is_barred and not is_dead and stop.lead.promise >= LIKELY)

    def _says_empty(self, stop: _Stop) -> bool:
        """A bare "no results" may be what a script has yet to replace."""
        page = stop.sight.page
        word = word_of_emptiness(self._session, page) if page and not stop.sight.record else None
        if not page or not word:
            return False
        is_static = page.media != "html" or bool(stop.search) or not tree_of(page).xpath("//script[@src]")
        return names_lists(self._session, word) or (is_static and self._is_on_the_way(stop))


def _leads_to_all(lead: Lead, url: str) -> bool:
    """From a list that the user named, only downwards: it may be a selection, which must not be widened."""
    is_below = urlsplit(lead.url).path.startswith(urlsplit(url).path.rstrip("/") + "/")
    is_own = lead.link is not None and not is_in_margin(lead.link) and not urlsplit(url).query
    return is_own and lead.promise >= TO_ALL and (is_below or authority_of(lead.url) != authority_of(url))


def _of_shapes(url: str, shapes: Samples) -> Listing:
    return Listing(url, list(shapes), [sample for samples in shapes.values() for sample in samples])

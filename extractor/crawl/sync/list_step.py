"""The first step of a run: to the site's list, by the way that an earlier run found or by a new search."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import partial
from urllib.parse import urlsplit

from extractor.crawl import remedies
from extractor.crawl.discover.entrance import behind, empty_search, enter
from extractor.crawl.discover.leads import is_titled_as_list, names_lists
from extractor.crawl.discover.links import is_home
from extractor.crawl.discover.listing import Listing, Search
from extractor.crawl.discover.owner import owner_of
from extractor.crawl.discover.pagers.buttons import button_in
from extractor.crawl.discover.script_feeds import feed_behind
from extractor.crawl.discover.sitemaps import MAX_SITEMAP_BYTES, is_sitemap
from extractor.crawl.discover.systems import Board, board_at
from extractor.crawl.http.messages import Fault, Request
from extractor.crawl.http.script_feed import ScriptFeed
from extractor.crawl.session import Session, Sight
from extractor.crawl.sync.board_pages import BoardReader
from extractor.crawl.sync.intake import Intake
from extractor.crawl.sync.list_links import take_bare_links, take_parts
from extractor.crawl.sync.list_pages import Walk
from extractor.crawl.sync.list_way import recall, remember
from extractor.crawl.sync.site_rules import SAMPLE_RECORDS, SiteRules, links_of, sampled, spread
from extractor.errors import Cause, LearningError, PageError, remedy_of
from extractor.pages.page import Page
from extractor.records.compare import squash
from extractor.records.result import Kind, Verdict
from extractor.store.database import transaction
from extractor.urls import authority_of


class ListStep:
    def __init__(self, session: Session, rulebook: SiteRules, walk: Walk, intake: Intake) -> None:
        self._session, self._rulebook, self._walk, self._intake = session, rulebook, walk, intake
        self._site, self._report = session.site, session.report
        self._relearn = False
        self._boards: dict[str, BoardReader | None] = {}  # those that were tried; None where a feed served
        self._refusal: PageError | None = None  # why a board that the site points to could not be read
        self._page_of = session.page_of
        if renderer := session.fetcher.renderer:
            renderer.shared.choose = partial(button_in, session.domain.lexicon)

    def run(self, relearn: bool) -> None:
        self._relearn = relearn
        if self._session.options.examples and self._rulebook.rules and not relearn:
            self._report.progress("examples count only when rules are learned, and the site has some: add --relearn")
        known, holds = recall(self._session)
        if relearn or not known or not (known.board or self._rulebook.rules):
            self._search()
        elif not (holds and self._read_if_there(known)):
            try:
                self._search()
            except PageError as error:
                if self._report.outcome.listed:
                    raise
                self._read_known(known)
                if self._walk.doubt and not self._report.outcome.listed:
                    self._report.partial(error.message)

    def _read_if_there(self, known: Listing) -> bool:
        """False where the list may have moved or grown, so that the site is worth a new look."""
        session = self._session
        if known.board:
            return self._read_feeds(known.board) and bool(self._report.outcome.listed)
        if known.shapes:
            session.fetcher.access.admit_subdomain(known.url)
            if not is_sitemap(session.sample(known.url, MAX_SITEMAP_BYTES)):
                return False
            self._read_urls(known)
            return True
        request, sight = self._first_page(known)
        if known.feed and not sight.rows and sight.verdict is not Verdict.DRIFT:
            return False
        if sight.answer.fault in (Fault.GONE, Fault.ELSEWHERE) or sight.verdict in (Verdict.NOTHING, Verdict.APP_SHELL):
            return False
        self._read_rows(known, request, sight)
        return True

    def _read_known(self, known: Listing) -> None:
        if not known.board:
            self._read_pages(known)
        elif not self._read_board(known.board):
            assert self._refusal
            raise self._refusal
        for lack in known.lacks if known.board else ():
            self._report.partial(lack)

    def _search(self) -> None:
        """Raises PageError, with the likeliest remedy, where it finds no list."""
        session, url = self._session, self._site.url
        session.behind = lambda page: None
        if session.fetcher.feed:
            self._use_feed(None)
        # Given rules say what a list is. Where they find none, the site may have changed, and they can be repaired.
        if session.options.rules and self._has_layout("listing") and not self._relearn:
            by_rules = Search(session, url, self._rulebook.read, with_boards=False)
            by_rules.is_thorough = False
            if self._read_first_of(by_rules):
                return
        search = Search(session, url, session.match)
        if not self._read_first_of(search):
            raise self._refusal or search.failure()

    def _read_first_of(self, search: Search) -> bool:
        """A board with no records counts only if the site has no other list."""
        empty: Listing | None = None
        for listing in search:
            if not (board := listing.board):
                if self._refusal and (listing.is_empty or listing.only_record):
                    continue
                self._session.page_of, self._session.is_list_final = self._page_of, False
                self._notice_feed(listing)
                self._learn(listing)
                self._remember(listing, search)
                self._read_pages(listing)
                return True
            if not self._read_board(board):
                continue
            if self._report.outcome.listed or board_at(self._site.url):
                empty = listing
                break
            empty, search.is_thorough = empty or listing, False
        if empty:
            self._remember(empty, search)
            for lack in empty.lacks:
                self._report.partial(lack)
        return bool(empty)

    def _read_board(self, board: Board) -> bool:
        if self._read_feeds(board):
            return True
        reader = self._boards[board.url]
        assert reader
        if not board.is_vendors:  # its pages are the site's own, which the search goes through anyway
            return False
        cause = "; ".join(reader.causes[:2]) or "its system has no feed for it"
        for url in (board.url, *board.system.file.pages):
            self._session.fetcher.access.admit(url)
        search = Search(self._session, board.url, self._session.match, within=board)
        with suppress(LearningError):
            # The page of a board that does not exist may say that it has no records.
            if listing := next((each for each in search if reader.is_forbidden or not each.is_empty), None):
                self._report.notice(f"{cause}; so the board's own pages are read")
                self._learn(listing)
                self._read_pages(listing, with_sitemaps=False)
                self._boards[board.url] = None
                return True
        if not self._refusal:
            failure = search.failure().cause
            remedy = next(filter(None, map(remedy_of, [*reader.causes, failure])), None)
            self._refusal = PageError(
                board.url, Cause(f"could not be read ({cause}), nor its pages ({failure})", remedy)
            )
        if reader.is_forbidden or reader.has_changed:  # so it exists, and no other list can stand in for it
            raise self._refusal
        return False

    def _read_feeds(self, board: Board) -> bool:
        if board.url not in self._boards:
            access = self._session.fetcher.access
            if not board.is_vendors and not access.admit_subdomain(board.url):
                host = authority_of(board.url)
                raise PageError(board.url, remedies.on_other_host("is on another host", host))
            reader = BoardReader(self._session, self._rulebook, self._intake, board)
            self._boards[board.url] = None if reader.read(self._relearn) else reader
        return self._boards[board.url] is None

    def _notice_feed(self, listing: Listing) -> None:
        session = self._session
        if not session.options.render or session.options.rules or listing.shapes or listing.search or listing.parts:
            return
        shown = session.look(session.sample(listing.url), session.match)
        if shown.rows and (feed := feed_behind(session, shown)):
            listing.feed = feed
            self._use_feed(feed)
            rest = "only the records' pages need" if feed.details == "browser" else "later runs do not need"
            self._report.notice(f"the page gets its list from {feed.url}, so {rest} --render")
            session.sample(feed.request)

    def _use_feed(self, feed: ScriptFeed | None) -> None:
        session = self._session
        session.fetcher.feed = feed
        session.page_of = (lambda row, link: None) if feed and feed.details == "rows" else self._page_of
        session.forget_samples()
        for url in filter(None, (feed.url, feed.detail)) if feed else ():
            session.fetcher.access.admit_subdomain(url)

    def _learn(self, listing: Listing) -> None:
        """Where the site has no rules yet for a list of this kind."""
        self._session.behind = partial(behind, self._session)
        known, request = recall(self._session)[0], listing.feed.request if listing.feed else listing.search
        is_known = not self._rulebook.is_system and self._has_layout("detail" if listing.shapes else "listing")
        is_known &= bool(known and known.feed) == bool(listing.feed)
        if not (listing.is_empty or listing.only_record) and (self._relearn or not is_known):
            # The answer to a form is at hand under its request's key.
            self._rulebook.learn(self._session, replace(listing, url=request.key) if request else listing)

    def _has_layout(self, kind: Kind) -> bool:
        rules = self._rulebook.rules
        return rules is not None and any(layout.kind == kind for layout in rules.layouts)

    def _remember(self, listing: Listing, search: Search) -> None:
        site, board = self._site, listing.board
        if listing.url not in (site.url, site.listing_url):
            self._report.notice(f"found the list at {listing.url}" + (f", on {board.system.name}" if board else ""))
        remember(self._session, listing)
        if (pages := search.pages) and not board_at(site.url):
            self._name_owner(listing, pages)

    def _name_owner(self, listing: Listing, pages: list[Page]) -> None:
        """A list on the site's own pages may be a job board's, and its stored records must stay as they are."""
        session = self._session
        is_about_lists = not is_home(pages[0].url or "") or is_titled_as_list(session, pages[0])
        if not listing.board and (session.ledger.open_count() or is_about_lists):
            return
        home_words = session.domain.lexicon["navigation.home"]
        name = owner_of(pages, lambda text: names_lists(session, text) or home_words.matches(text))
        if name and (listing.board or all(squash(name) in squash(other) for other in self._owners_in(listing))):
            self._site.set_owner(name)

    def _owners_in(self, listing: Listing) -> set[str]:
        """Those that the list's first page and a few of its records name."""
        session, read = self._session, self._rulebook.read
        first = listing.feed.request if listing.feed else listing.search or listing.url
        rows = [] if listing.shapes else session.look(session.sample(first), read).rows
        links = spread(listing.samples or links_of(session, rows), SAMPLE_RECORDS)
        records = [*rows, *(sight.record for sight in sampled(session, links, read) if sight.record)]
        return {session.meaning.text(record, "owner") for record in records} - {""}

    def _read_pages(self, listing: Listing, with_sitemaps: bool = True) -> None:
        if listing.is_empty:
            self._report.notice(f"{listing.url}: says that it has no records at present")
        elif listing.only_record:
            with transaction(self._session.ledger.db):
                self._intake.take_rows([listing.only_record], listing.url)
        elif listing.shapes:
            self._read_urls(listing)
            for lack in listing.lacks:
                self._report.partial(lack)
        else:
            self._read_rows(listing, *self._first_page(listing), with_sitemaps)

    def _first_page(self, listing: Listing) -> tuple[Request, Sight]:
        """With the request that brought it. A form is fetched anew in each run, for its tokens."""
        if feed := listing.feed:
            if self._session.fetcher.feed is not feed:
                self._use_feed(feed)
                enter(self._session, listing.url, self._visit_plainly)  # for its cookies
            return feed.request, self._walk.see(feed.request)
        sight = enter(self._session, listing.url, self._walk.see)
        if listing.search and (search := empty_search(self._session, sight)):
            self._session.fetcher.access.admit_subdomain(search.url)
            return search, self._walk.see(search)
        return Request(listing.url), sight

    def _visit_plainly(self, request: Request) -> Sight:
        return self._session.glance(self._session.fetcher.get(replace(request, is_page=False)))

    def _read_rows(self, listing: Listing, request: Request, first: Sight, with_sitemaps: bool = True) -> None:
        self._session.behind = partial(behind, self._session)
        self._walk.run(first, request)
        take_parts(self._session, self._walk, self._intake, listing.parts)
        if with_sitemaps:
            self._add_sitemaps(first.answer.url)
        self._walk.conclude(listing.lacks)

    def _read_urls(self, listing: Listing) -> None:
        url, shapes = listing.url, listing.shapes
        self._session.behind = partial(behind, self._session)
        for shape in shapes:
            self._session.fetcher.access.admit_subdomain(f"https://{shape}")
        if not is_sitemap(self._session.sample(url, MAX_SITEMAP_BYTES)):
            # Bare links cannot show that the page is whole, so its records close only by their own pages.
            self._walk.is_partial = True
            take_bare_links(self._session, self._intake, url, shapes)
        else:
            self._intake.take_sitemaps([url], shapes)
        if not self._report.outcome.listed:
            self._walk.doubt = f"{url}: leads to no page of the kind that held the records"

    def _add_sitemaps(self, listing_url: str) -> None:
        """A sitemap may name records that the list's pages do not reach. It must not widen a search, or a category."""
        session, parts = self._session, urlsplit(listing_url)
        under = "/" if is_home(self._site.url) else parts.path.rstrip("/") + "/"
        shapes = [shape for shape, link in self._intake.link_of_shape.items() if urlsplit(link).path.startswith(under)]
        if shapes and not parts.query and not session.options.ignore_sitemap:
            self._intake.take_sitemaps(session.fetcher.sitemaps(listing_url), shapes, under)

"""The first step of a run: to the site's list, by the way that an earlier run found or by a new search."""

from __future__ import annotations

from urllib.parse import urlsplit

from extractor.crawl.discover.links import links_in
from extractor.crawl.discover.listing import Listing, find_listing, is_home
from extractor.crawl.discover.sitemaps import MAX_SITEMAP_BYTES, is_sitemap
from extractor.crawl.http.messages import Fault, Request
from extractor.crawl.session import Session, Sight
from extractor.crawl.sync.intake import Intake
from extractor.crawl.sync.list_pages import Walk
from extractor.crawl.sync.site_rules import SiteRules
from extractor.errors import PageError
from extractor.records.result import Verdict


class ListStep:
    def __init__(self, session: Session, rulebook: SiteRules, walk: Walk, intake: Intake) -> None:
        self._session, self._rulebook, self._walk, self._intake = session, rulebook, walk, intake
        self._site, self._report = session.site, session.report
        if renderer := session.fetcher.renderer:
            renderer.more_words = session.domain.lexicon["paging.more"].entries
            renderer.next_words = session.domain.lexicon["paging.next"].entries

    def run(self, relearn: bool) -> None:
        site = self._site
        if self._session.options.examples and self._rulebook.rules and not relearn:
            self._report.progress("examples count only when rules are learned, and the site has some: add --relearn")
        if relearn or not self._rulebook.rules or not site.listing_url:
            listing = find_listing(self._session)
            if relearn or not self._rulebook.rules:
                self._rulebook.learn(self._session, listing)
            self._remember(listing)
        assert site.listing_url
        if not site.shapes:
            first = self._first_page(site.listing_url)
        if not site.shapes:
            self._walk.run(first)
            self._add_sitemaps(first.answer.url)
            self._walk.conclude()
        else:
            self._list_urls(site.listing_url)

    def _list_urls(self, url: str) -> None:
        session, shapes = self._session, self._site.shapes
        answer = session.sample(url, MAX_SITEMAP_BYTES)
        if is_sitemap(answer):
            if not self._intake.take_sitemaps([url], shapes):
                self._walk.doubt = f"{url}: lists no page of the kind that held the records"
            return
        sight = session.look(answer, session.match)
        if not sight.page or sight.is_failure:
            raise PageError(url, sight.cause)
        # Bare links cannot show that the page is whole, so its records close only by their own pages.
        self._walk.is_partial = True
        self._intake.take_links((link for link, _ in links_in(sight.page)), shapes)
        if not self._report.outcome.listed:
            self._walk.doubt = f"{url}: links to no page of the kind that held the records"

    def _first_page(self, url: str) -> Sight:
        """The list's first page, looked for again if a redesign has moved it."""
        sight = self._walk.see(Request(url))
        has_moved = sight.answer.fault is Fault.GONE or sight.verdict is Verdict.NOTHING
        if has_moved and url != self._site.url:
            try:
                self._remember(listing := find_listing(self._session))
            except PageError:
                return sight
            return self._walk.see(Request(listing.url))
        return sight

    def _remember(self, listing: Listing) -> None:
        if listing.url not in (self._site.url, self._site.listing_url):
            self._report.notice(f"found the list at {listing.url}")
        self._site.set_listing(listing.url, listing.shapes)

    def _add_sitemaps(self, listing_url: str) -> None:
        """A sitemap may name records that the list's pages do not reach. It must not widen a search, or a category."""
        session, parts = self._session, urlsplit(listing_url)
        under = "/" if is_home(self._site.url) else parts.path.rstrip("/") + "/"
        shapes = [shape for shape, link in self._intake.link_of_shape.items() if urlsplit(link).path.startswith(under)]
        if shapes and not parts.query and not session.options.ignore_sitemap:
            self._intake.take_sitemaps(session.fetcher.sitemaps(listing_url), shapes, under)

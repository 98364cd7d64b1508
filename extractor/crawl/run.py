"""One run over one site."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime, timedelta
from pathlib import Path
from urllib.parse import urlsplit

from extractor.crawl.discover.links import links_in
from extractor.crawl.discover.listing import Listing, find_listing, is_home
from extractor.crawl.discover.sitemaps import MAX_SITEMAP_BYTES, is_sitemap
from extractor.crawl.guard import Guard
from extractor.crawl.http.fetcher import Fetcher, local_time
from extractor.crawl.http.messages import CutShort, Fault
from extractor.crawl.http.scope import Access, start_url
from extractor.crawl.options import Options
from extractor.crawl.run_log import RunLog
from extractor.crawl.session import Session, Sight
from extractor.crawl.sync.closing import close_unlisted
from extractor.crawl.sync.detail_pages import Visits
from extractor.crawl.sync.intake import Intake
from extractor.crawl.sync.list_pages import Walk
from extractor.crawl.sync.offline import reapply
from extractor.crawl.sync.queue import Worklist
from extractor.crawl.sync.repairs import Repairs
from extractor.crawl.sync.save import Filing
from extractor.crawl.sync.site_rules import SiteRules
from extractor.domain.loading import load_domain
from extractor.domain.model import Domain
from extractor.errors import LearningError, PageError, UsageError
from extractor.records.result import Verdict
from extractor.resources import KNOWLEDGE_BASE
from extractor.rules.rules import Rules
from extractor.store.database import StoreError, host_lock, stamp
from extractor.store.kept_pages import KeptPages
from extractor.store.roles import Roles
from extractor.store.runs import Outcome
from extractor.store.sites import Site
from extractor.store.store import Store
from extractor.store.writer import Writer
from extractor.urls import authority_of

Say = Callable[[str], None]


def crawl(
    url: str,
    store_path: str | Path,
    options: Options | None = None,
    *,
    relearn: bool = False,
    say: Say = lambda message: None,
    clock: Callable[[], datetime] = local_time,
    guard: Guard | None = None,
) -> Outcome:
    """Bring a store up to date with a site. Trouble with the site is told in the outcome; any other is raised."""
    options, guard = options or Options(), guard or Guard()
    access, url = Access([url], options), start_url(url)
    given = Rules.load(options.rules) if options.rules else None
    report, now = RunLog(say), stamp(clock())
    with (
        Fetcher.open(access, options) as fetcher,
        Store.open(store_path, create=True) as store,
        host_lock(store.path, authority_of(url)),
    ):
        meaning = Roles(_domain(store, options, given))
        site = Site.enter(store.db, url)
        rulebook = SiteRules(site, now, given, guard)
        ledger = Writer(store.db, site, meaning, site.start_run(now), now)
        archive = KeptPages(store.db, site.id, options.keep_days)
        session = Session(options, fetcher, ledger, archive, report, clock, guard)
        try:
            _Run(session, rulebook).run(relearn)
        except KeyboardInterrupt:
            report.trouble("the run was interrupted; the next one carries on")
            site.end_run(ledger.run, report.outcome, None)
            raise
        report.outcome.requests = fetcher.requests
        site.end_run(ledger.run, report.outcome, stamp(clock()))
    return report.outcome


def crawl_offline(
    url: str, store_path: str | Path, options: Options, say: Say = lambda message: None, guard: Guard | None = None
) -> Outcome:
    """Apply the site's rules, or those given in the options, to its kept pages."""
    url, report, now = start_url(url), RunLog(say), stamp(local_time())
    given = Rules.load(options.rules) if options.rules else None
    with Store.open(store_path) as store, host_lock(store.path, authority_of(url)):
        site = Site.find(store.db, url)
        if not site or not site.rules():
            raise StoreError(f"{store_path}: holds no pages of {url}; `extractor status` lists its sites")
        ledger = Writer(store.db, site, Roles(_domain(store, options, given)), 0, now)
        reapply(
            ledger,
            KeptPages(store.db, site.id, options.keep_days),
            SiteRules(site, now, given, guard or Guard()),
            report,
        )
    return report.outcome


def _domain(store: Store, options: Options, given: Rules | None) -> Domain:
    """A store holds records of one class, so that they can be searched and shown together."""
    stored = store.domain() if store.domain_name() else None
    domain = load_domain(options.domain) if options.domain else given.domain if given else stored or store.domain()
    if not stored:
        is_built_in = domain.folder.parent == KNOWLEDGE_BASE.resolve()
        store.set_domain(domain.name if is_built_in else str(domain.folder))
    elif stored.main.name != domain.main.name:
        raise UsageError(f"{store.path}: holds the domain '{stored.name}'; keep '{domain.name}' in another store")
    return domain


class _Run:
    def __init__(self, session: Session, rulebook: SiteRules) -> None:
        self._session, self._rulebook, self._site, self._report = session, rulebook, session.site, session.report
        worklist, repairs = Worklist(session.ledger.db), Repairs(session, rulebook)
        self._filing, self._intake = Filing(session), Intake(session, rulebook, worklist)
        self._walk = Walk(session, rulebook, repairs, self._intake)
        self._visits = Visits(session, rulebook, repairs, worklist, self._filing)
        if renderer := session.fetcher.renderer:
            renderer.more_words = session.domain.lexicon["paging.more"].entries
            renderer.next_words = session.domain.lexicon["paging.next"].entries

    def run(self, relearn: bool) -> None:
        session, report, walk = self._session, self._report, self._walk
        try:
            if (self._site.not_before or "") > session.ledger.now:
                raise CutShort(f"{self._site.host} asked to be left alone until {self._site.not_before}")
            self._list(relearn)
            self._visits.run()
            self._visits.file_the_rest()
            if report.is_healthy:
                close_unlisted(session, self._rulebook, self._filing.closed_though_listed, walk.doubt, walk.is_partial)
        except CutShort as end:
            report.trouble(f"stopped early: {end}")
            if end.wait:
                self._site.leave_alone_until(stamp(session.clock() + timedelta(seconds=end.wait)))
            self._visits.file_the_rest()
        except (PageError, LearningError) as error:
            report.trouble(str(error))
        if report.is_healthy:  # an outage must not cost the only copies
            session.archive.prune(session.ledger.now)
            session.strays.prune()
        if (renderer := session.fetcher.renderer) and not report.outcome.listed:
            for refusal in list(renderer.refusals.values())[:10]:
                report.notice(f"the page's scripts may need what was not fetched: {refusal}")

    def _list(self, relearn: bool) -> None:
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
        sight = self._walk.see(url)
        has_moved = sight.answer.fault is Fault.GONE or sight.verdict is Verdict.NOTHING
        if has_moved and url != self._site.url:
            try:
                self._remember(listing := find_listing(self._session))
            except PageError:
                return sight
            return self._walk.see(listing.url)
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

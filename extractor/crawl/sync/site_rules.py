"""The rules that a site is read by: given, kept from an earlier run, or learned now."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from random import Random

from extractor.crawl.discover.listing import Listing
from extractor.crawl.discover.paging import paging_of
from extractor.crawl.discover.rows import ListPage
from extractor.crawl.guard import Guard
from extractor.crawl.pdf import was_pdf
from extractor.crawl.session import Reader, Session, Sight
from extractor.errors import PageError
from extractor.pages.page import Page
from extractor.records.result import Reading, Verdict
from extractor.rules.drift.monitor import Monitor
from extractor.rules.learn.learner import learn
from extractor.rules.rules import Rules
from extractor.rules.systems.boards import Board
from extractor.store.sites import Origin, Site
from extractor.urls import page_key

SAMPLE_LISTINGS, SAMPLE_RECORDS = 3, 8


class SiteRules:
    def __init__(self, site: Site, now: str, given: Rules | None, guard: Guard) -> None:
        self._site, self._now, self._guard = site, now, guard
        self._monitor: Monitor | None = None
        self.number, self._text = site.rules() or (0, "")
        # A file that is named in every run counts once, so that its repairs last until it is edited.
        if given and given.dumps() != (site.rules("given") or (0, ""))[1]:
            self.adopt(given, "given")

    @cached_property
    def rules(self) -> Rules | None:
        return Rules.loads(self._text) if self._text else None

    @property
    def is_system(self) -> bool:
        """Whether the rules are a hiring system's, or repairs of those. They do not read a board's own pages."""
        origins: tuple[Origin, ...] = "system", "learned", "given"
        system, *others = ((self._site.rules(origin) or (0, ""))[0] for origin in origins)
        return system > max(others)

    def adopt(self, rules: Rules, origin: Origin, heading: str = "") -> None:
        self.number, self.rules = self._site.add_rules(heading + rules.dumps(), origin, self._now), rules

    def adopt_system(self, board: Board) -> None:
        """Like a given file, a system's counts once."""
        heading = f"# From {board.system.path.name} ({board.system.checksum}), for {board.url}\n"
        number, text = self._site.rules("system") or (0, "")
        if not (text.startswith(heading) and (number == self.number or self.is_system)):
            self.adopt(Rules.of(board.finder), "system", heading)
        elif number == self.number:
            self.rules = Rules.of(board.finder)

    def read(self, page: Page) -> Reading:
        """A list's page is judged at once. A record's page says little alone, and waits for `judge`."""
        if not self.rules:  # as where all records so far were PDFs
            return Reading(page.source, Verdict.NOTHING, reason="is of a kind that the site has no rules for")
        reading = self._guard.read(self.rules, page)
        if reading.kind == "listing":
            self.judge([(page, reading)])
        return reading

    def judge(self, pages: Sequence[tuple[Page, Reading]], suspects: Collection[Page] = ()) -> None:
        """Marks the readings that have drifted. The suspects are audited, whatever the monitor's counts say."""
        if not (pages := [each for each in pages if not was_pdf(each[0])]):
            return
        assert self.rules
        if not self._monitor or self._monitor.rules is not self.rules:
            self._monitor = Monitor(self.rules, is_safe=self._is_safe)
        block = [self._monitor.watched(page, reading) for page, reading in pages]
        self._monitor.judge(block, suspects=[each for each in block if each.page() in suspects])

    def _is_safe(self, page: Page) -> bool:
        try:
            self._guard.check(page)
        except PageError:
            return False
        return True

    def learn(self, session: Session, listing: Listing) -> None:
        unaided = session.match_vouched if listing.feed else session.match
        lists = [] if listing.shapes else list(islice(listing_pages(session, listing.url, unaided), SAMPLE_LISTINGS))
        lists = [sight for sight in lists if sight.rows]
        links = listing.samples or links_of(session, (row for sight in lists for row in sight.rows))
        details = [sight for sight in sampled(session, spread(links, SAMPLE_RECORDS), unaided) if sight.record]
        pages = [sight.page for sight in lists + details if sight.page and not was_pdf(sight.page)]
        if details and not pages:
            return
        previous = None if self.is_system else self.rules
        self.adopt(
            learn(pages, session.domain, session.options.examples, previous, vouched=bool(listing.feed)), "learned"
        )
        session.report.notice(f"learned rules from {len(lists)} listing and {len(details)} detail pages")


def listing_pages(session: Session, first: str, reader: Reader) -> Iterator[Sight]:
    """A list's pages from its first, fetched as samples."""
    waiting = [first]
    for url in waiting:
        yield (sight := session.look(session.sample(url), reader))
        if sight.page:
            listed, seen = ListPage.of(sight.page, sight.rows, session.meaning), set(map(page_key, waiting))
            later = paging_of(listed, session.domain.lexicon, headers=sight.answer.headers).later
            waiting += [each.url for each in later[:1] if each.method == "GET" and page_key(each.url) not in seen]


def sampled(session: Session, urls: Iterable[str], reader: Reader) -> Iterator[Sight]:
    for url in urls:
        sight = session.look(session.sample(url), reader)
        session.heed(sight)
        yield sight


def links_of(session: Session, rows: Iterable[dict[str, str]]) -> list[str]:
    links = dict.fromkeys(row.get(session.meaning.link, "") for row in rows)
    return [link for link in links if session.fetcher.access.admit_subdomain(link)]


def spread(items: list[str], count: int) -> list[str]:
    """Some from all over the list, since its top is often promoted and laid out differently."""
    return Random(0).sample(items, min(count, len(items)))

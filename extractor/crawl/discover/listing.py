"""Finds a site's list of records from its start URL: the page itself, one that it links to, or a sitemap."""

from __future__ import annotations

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from urllib.parse import unquote, urljoin, urlsplit

from extractor.crawl.discover.links import links_in
from extractor.crawl.discover.paging import paging_of
from extractor.crawl.discover.rows import ListPage
from extractor.crawl.discover.sitemaps import MAX_SITEMAP_BYTES, is_sitemap, pages_in, shape_of
from extractor.crawl.http.messages import Fault
from extractor.crawl.session import Session, Sight
from extractor.errors import PageError
from extractor.pages.page import Page
from extractor.records.result import Verdict
from extractor.urls import authority_of, page_key

_MOST_PAGES, _MOST_STEPS = 12, 3
_RIVALS = 4  # pages looked at in hope of a fuller list than the one found
_MOST_SHAPES, _TRIES_A_SHAPE, _SAMPLES_A_SHAPE = 10, 3, 8


@dataclass(slots=True)
class Listing:
    url: str
    shapes: list[str] = field(default_factory=list)  # set where it lists only URLs, as a sitemap does
    samples: list[str] = field(default_factory=list)  # the URLs of some of those records


def find_listing(session: Session) -> Listing:
    """Raises PageError, with the likeliest remedy, where there is none."""
    answer = session.sample(session.site.url, MAX_SITEMAP_BYTES)
    if is_sitemap(answer):
        if found := _in_sitemap(session, answer.url):
            return found
        raise PageError(answer.url, "is a sitemap, but the pages tried from it hold no record")
    start = _look(session, session.site.url)
    if not start.page or start.is_failure:
        raise PageError(answer.url, start.cause)
    # A home page often shows only the latest few, and links to the rest.
    if start.rows and (not is_home(answer.url) or _size(session, start)[0]):
        return Listing(answer.url)
    search = _Search(session, start)
    if best := search.best():
        return Listing(best.answer.url)
    if start.verdict is not Verdict.APP_SHELL and not session.options.ignore_sitemap:
        for url in session.fetcher.sitemaps(answer.url) or [urljoin(answer.url, "/sitemap.xml")]:
            if found := _in_sitemap(session, url):
                return found
    # A page that the home page links to as its list is likelier than the home page to be complete.
    for sight in [*search.sights[1:_RIVALS], start] if is_home(answer.url) else search.sights[:_RIVALS]:
        if found := _in_links(session, sight):
            return found
    raise search.failure()


def is_home(url: str) -> bool:
    parts = urlsplit(url)
    return len(parts.path.strip("/")) <= 2 and not parts.query  # also a language's, such as /en/


def _look(session: Session, url: str) -> Sight:
    sight = session.look(session.sample(url), session.match)
    session.heed(sight)
    return sight


def _size(session: Session, sight: Sight) -> tuple[bool, int]:
    assert sight.page
    paging = paging_of(ListPage.of(sight.page, sight.rows, session.meaning), session.domain.lexicon)
    return bool(paging.later), len(sight.rows)


class _Search:
    """Follows the links that speak of the domain's lists, the most promising first."""

    def __init__(self, session: Session, start: Sight) -> None:
        self.session = session
        self.other_hosts: list[str] = []
        self.sights = [start]
        self._seen = {page_key(start.answer.url)}
        self._waiting: list[tuple[float, int, str, int]] = []
        self._add_links(start, 1)

    def best(self) -> Sight | None:
        budget = _RIVALS if self.sights[0].rows else _MOST_PAGES
        while self._waiting and budget:
            _, _, url, steps = heapq.heappop(self._waiting)
            self.sights.append(sight := _look(self.session, url))
            if sight.rows and _size(self.session, sight)[0]:
                return sight
            budget = min(budget - 1, _RIVALS if sight.rows else budget)
            if steps < _MOST_STEPS:
                self._add_links(sight, steps + 1)
        return max((sight for sight in self.sights if sight.rows), key=lambda sight: len(sight.rows), default=None)

    def failure(self) -> PageError:
        start = self.sights[0]
        for sight in self.sights:
            if sight.verdict is Verdict.APP_SHELL or sight.answer.fault is Fault.ELSEWHERE:
                return PageError(sight.answer.url, sight.cause)
        if self.other_hosts:
            host = self.other_hosts[0]
            return PageError(start.answer.url, f"its list seems to be on {host}; allow it with --allow-host {host}")
        cause = "is one record's page" if start.record else start.cause
        return PageError(start.answer.url, f"{cause}, and no link from it leads to a list of records")

    def _add_links(self, sight: Sight, steps: int) -> None:
        if not sight.page:
            return
        self._seen.update(
            page_key(link) for row in sight.rows if authority_of(link := row.get(self.session.meaning.link, ""))
        )
        for promise, url in sorted(self._links(sight.page), reverse=True):
            if not self.session.fetcher.access.allows(url):
                self.other_hosts.append(authority_of(url))
            elif page_key(url) not in self._seen:
                self._seen.add(page_key(url))
                heapq.heappush(self._waiting, (-promise, len(self._seen), url, steps))

    def _links(self, page: Page) -> Iterator[tuple[float, str]]:
        for url, labels in links_in(page):
            named = any(len(label) < 60 and self.session.names_lists(label) for label in labels)
            address = url if authority_of(url) != authority_of(page.url or "") else urlsplit(url).path
            if promise := 2 * named + self.session.names_lists(unquote(address)):
                yield promise - len(url) / 1000, url  # a whole list has a shorter URL than its parts


def _in_sitemap(session: Session, sitemap: str) -> Listing | None:
    entries = pages_in([sitemap], session.get, session.path_names_lists)
    return _by_shape(session, sitemap, (entry[0] for entry in entries if not isinstance(entry, PageError)))


def _in_links(session: Session, sight: Sight) -> Listing | None:
    """A page with a bare link to each record, or to its only one, is no listing, but serves as a sitemap."""
    domain = session.domain
    names = domain.main.words.get("names")
    if not sight.page or not names or session.meaning.field("body") in (sight.record or ()):
        return None
    links = (url for url, labels in links_in(sight.page) if domain.lexicon[names].contains(labels[0][:200]))
    return _by_shape(session, sight.answer.url, dict.fromkeys(links))


def _by_shape(session: Session, source: str, urls: Iterable[str]) -> Listing | None:
    """Try a few pages of each shape of URL, and keep the shapes that lead to records."""
    samples: defaultdict[str, list[str]] = defaultdict(list)
    counts = Counter[str]()
    for url in filter(session.fetcher.access.allows, urls):
        counts[shape := shape_of(url)] += 1
        if counts[shape] <= _SAMPLES_A_SHAPE:
            samples[shape].append(url)
    found = Listing(source)
    ranked = sorted(samples, key=lambda each: (session.path_names_lists(samples[each][-1]), counts[each]), reverse=True)
    for shape in ranked[:_MOST_SHAPES]:
        if any(_look(session, url).record for url in samples[shape][-_TRIES_A_SHAPE:]):
            found.shapes.append(shape)
            found.samples += samples[shape]
    return found if found.shapes else None

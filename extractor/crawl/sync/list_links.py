"""Takes in records from pages that may have no rows, only links."""

from __future__ import annotations

from collections.abc import Collection

from extractor.crawl.discover.entrance import enter
from extractor.crawl.discover.links import is_in_margin, links_in, links_of, tree_of
from extractor.crawl.discover.paging import paging_of
from extractor.crawl.discover.rows import ListPage
from extractor.crawl.discover.sitemaps import shape_of
from extractor.crawl.http.messages import Fault, Request
from extractor.crawl.session import Session, Sight
from extractor.crawl.sync.intake import Intake
from extractor.crawl.sync.list_pages import Walk
from extractor.errors import PageError
from extractor.urls import page_key


def take_bare_links(session: Session, intake: Intake, url: str, shapes: Collection[str]) -> None:
    """Those of the given shapes, from a page and the pages that continue it."""
    sight: Sight | None = enter(session, url, lambda request: session.glance(session.sample(request)))
    seen: set[str] = set()
    while sight:
        if not sight.page or sight.is_failure:
            if seen and sight.answer.fault is Fault.GONE:
                return
            raise PageError(sight.answer.url, sight.cause)
        later = paging_of(ListPage(sight.page), session.domain.lexicon).later
        pager = {request.url for request in later}
        links = [link for link, _ in links_in(sight.page) if shape_of(link) in shapes and link not in pager]
        intake.take_links(links, shapes)
        is_fruitful = not seen.issuperset(links)
        seen.update(links)
        sight = session.glance(session.get(later[0])) if later and is_fruitful else None


def take_parts(session: Session, walk: Walk, intake: Intake, urls: list[str]) -> None:
    """Further lists of the site. One with a single record may not read as a list, so its links serve."""
    parts = set(map(page_key, urls))
    for url in urls:
        sight = walk.see(Request(url))
        if sight.rows or (sight.is_failure and sight.answer.fault is not Fault.GONE):
            walk.run(sight)
        elif sight.page and sight.page.media == "html":
            found = links_of(tree_of(sight.page), sight.page.url)
            links = [link for link, element in found if page_key(link) not in parts and not is_in_margin(element)]
            intake.take_links(links, intake.link_of_shape)

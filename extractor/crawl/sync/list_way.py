"""What is kept between runs of the way to a site's list, beside its address."""

from __future__ import annotations

from datetime import timedelta

import msgspec

from extractor.crawl.discover.links import is_home
from extractor.crawl.discover.listing import Listing
from extractor.crawl.discover.systems import Board, board_at
from extractor.crawl.http.messages import Request
from extractor.crawl.http.script_feed import ScriptFeed
from extractor.crawl.session import Session
from extractor.rules.systems.catalogue import system_named
from extractor.store.database import stamp

_LIFETIME = timedelta(days=7)  # an owner may move the list, or add another, and leave the old one up


class _Way(msgspec.Struct, omit_defaults=True):
    system: str | None = None
    variables: dict[str, str] = {}
    has_form: bool = False
    feed: ScriptFeed | None = None
    parts: list[str] = []
    lacks: list[str] = []
    until: str | None = None  # after which the site is searched again first


def recall(session: Session) -> tuple[Listing | None, bool]:
    """The list that the last search found, and whether that search still holds."""
    site = session.site
    way = msgspec.json.decode(site.feed or "{}", type=_Way)
    system = system_named(way.system) if way.system else None
    if not site.listing_url or (way.system and not system):
        return None, False
    listing = Listing(site.listing_url, site.shapes, feed=way.feed, parts=way.parts, lacks=way.lacks)
    listing.board = Board(system, way.variables) if system else None
    listing.search = Request(site.listing_url) if way.has_form else None
    return listing, way.until is None or way.until > session.ledger.now


def remember(session: Session, listing: Listing) -> None:
    board, site = listing.board, session.site
    way = _Way(
        has_form=bool(listing.search), feed=listing.feed, parts=listing.parts, lacks=list(map(str, listing.lacks))
    )
    if board:
        way.system, way.variables = board.system.name, dict(board.variables)
    if (listing.url != site.url or is_home(site.url)) and not board_at(site.url):
        way.until = stamp(session.clock() + _LIFETIME)
    has_moved = site.listing_url not in (None, listing.url)  # perhaps only for a day, while the old list is down
    if has_moved or listing.is_empty or listing.only_record or listing.parts or listing.lacks:
        way.until = session.ledger.now
    site.set_listing(listing.url, listing.shapes)
    site.set_feed(msgspec.json.encode(way).decode())

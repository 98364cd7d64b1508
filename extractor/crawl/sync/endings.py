"""What a record's own page says of its end."""

from __future__ import annotations

from dataclasses import dataclass

from extractor.crawl.http.messages import Fault
from extractor.crawl.pdf import was_pdf
from extractor.crawl.session import Session, Sight
from extractor.matching.page.notices import says_closed
from extractor.pages.dom import parse
from extractor.pages.text import Element, line_text
from extractor.records.result import Record, Verdict
from extractor.store import identity
from extractor.store.roles import plain
from extractor.urls import numbers_in, page_key, record_key

GONE = "its page is gone"
NOT_FOUND = "its page says that it was not found"
SENT_AWAY = "its link leads to the list or the home page"
MOVED_ON = "its link leads to another record"
REUSED = "its address now holds another record"
SAYS_CLOSED = "its page says that it is closed"
_PROBE = 80  # characters of an old value that are looked for in the page


@dataclass(frozen=True, slots=True)
class Ending:
    reason: str
    is_soft: bool = False  # a site that is broken would say the same
    notice: str | None = None  # the sentence, where the page shows the record too
    is_news: bool = False  # the page did not have that sentence before


def ending_of(sight: Sight, asked: str, known: Record, session: Session) -> Ending | None:
    """`known` is what the store or the list has of the record, and may be empty."""
    page, landing = sight.page, page_key(sight.answer.url)
    if sight.answer.fault is Fault.GONE:
        return Ending(GONE)
    if page and sight.record:
        if _leads_to_another(sight, asked, known, session):
            return Ending(MOVED_ON, is_soft=True)
        notice = says_closed(page, session.domain)
        return Ending(SAYS_CLOSED, notice=notice) if notice else None
    if page and sight.verdict is Verdict.CLOSED:
        return Ending(SAYS_CLOSED) if says_closed(page, session.domain, False) else Ending(NOT_FOUND, is_soft=True)
    # Many sites send a visitor of a deleted page to their list, or to their home page.
    site = session.site
    homes = (site.host, page_key(site.url), page_key(site.listing_url or site.url))
    is_home = landing.partition("?")[0] in (home.partition("?")[0] for home in homes) and not sight.is_failure
    is_elsewhere = landing.partition("?")[0] != page_key(asked).partition("?")[0] or landing in homes
    if landing != page_key(asked) and (sight.rows or (is_home and is_elsewhere)):
        return Ending(SENT_AWAY, is_soft=True)
    return None


def _leads_to_another(sight: Sight, asked: str, known: Record, session: Session) -> bool:
    landing, kept = sight.answer.url, session.site.id_parameters
    if record_key(landing, kept) == record_key(asked, kept):
        return False
    before = known.get("_source", asked)
    has_moved = identity.are_numbered_apart(before, landing, kept)
    if "_source" in known and record_key(before, kept) != record_key(landing, kept):  # a row's link may always redirect
        has_moved |= numbers_in(before).isdisjoint(numbers_in(landing))
    return holds_another(sight, known, True, session, has_moved)


def holds_another(sight: Sight, known: Record, is_open: bool, session: Session, has_moved: bool = False) -> bool:
    """Whether the page's record is not the known one. It still is, where only the rules read it otherwise."""
    meaning = session.meaning
    if session.site.fixed_owner:
        known = {field: value for field, value in known.items() if field != meaning.field("owner")}
    if not (sight.page and sight.record and identity.is_other(known, sight.record, meaning, is_open, has_moved)):
        return False
    if was_pdf(sight.page) and meaning.text(known, "body") == meaning.text(sight.record, "body"):
        return False  # the row's name need not stand in the file
    tree = parse(sight.page)
    if has_moved and not _shows(tree.xpath("//title | //h1"), [meaning.text(known, "name")]):
        return True  # a page may name the old record among similar ones
    return not _shows([tree], [meaning.text(known, role) for role in ("name", "owner", "place", "id", "body")])


def _shows(elements: list[Element], values: list[str]) -> bool:
    text = plain(" ".join(map(line_text, elements))).replace(" ", "")
    return all(plain(value[:_PROBE]).replace(" ", "") in text for value in values)

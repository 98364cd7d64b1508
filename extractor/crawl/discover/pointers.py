"""Which of the boards that a page points to are its owner's."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from extractor.crawl.discover.links import absolute, is_hidden, is_in_margin, links_of, tree_of
from extractor.crawl.discover.systems import Board, board_at, boards_in
from extractor.crawl.http.messages import Request
from extractor.crawl.session import Session
from extractor.pages.page import Page
from extractor.records.compare import squash
from extractor.records.result import Record
from extractor.urls import host_of

_MOST_OWNERS = 2  # a page that points to the boards of more is a directory
_SHORTEST_NAME = 3
_MOST_SCRIPTS = 4


@dataclass(slots=True)
class Pointers:
    shown: list[Board] = field(default_factory=list)  # embedded, or linked from the page's content
    aside: list[Board] = field(default_factory=list)  # only in a menu or the footer, as a job board's own may be
    linked: list[Board] = field(default_factory=list)  # those of `shown` that a reader can choose between
    strangers: list[Board] = field(default_factory=list)


def is_of_domain(session: Session, board: Board) -> bool:
    return board.system.domain.main.name == session.domain.main.name


def pointers_in(session: Session, page: Page) -> Pointers:
    boards = [board for board in boards_in(page) if is_of_domain(session, board)]
    if not boards:
        return Pointers()
    site = squash((host_of(session.site.url) or "").partition(".")[0])
    own = [board for board in boards if board.is_vendors and _are_alike(site, _name(board))]
    named = [board for board in boards if board.is_vendors and "token" in board.variables]
    if len(set(map(_name, named))) > _MOST_OWNERS:
        strangers = [board for board in named if board not in own]
        boards = own
    else:
        strangers, boards = [], [*own, *(board for board in boards if board not in own)]
    in_margin: dict[str, bool] = {}
    linked = set()
    for url, link in links_of(tree_of(page), page.url) if page.media == "html" else ():
        if board := board_at(url):
            in_margin[board.url] = in_margin.get(board.url, True) and is_in_margin(link)
            linked |= set() if is_in_margin(link) or is_hidden(link) else {board.url}
    return Pointers(
        [board for board in boards if not in_margin.get(board.url)],
        [board for board in boards if in_margin.get(board.url)],
        [board for board in named if board.url in linked and board in boards],
        strangers,
    )


def boards_in_scripts(session: Session, page: Page) -> Iterator[Board]:
    """A page's own script may ask a hiring system for the list."""
    sources = tree_of(page).xpath("//script/@src") if page.media == "html" else []
    urls = [url for each in sources if (url := absolute(each, page.url or "")) and session.fetcher.access.allows(url)]
    for url in sorted(urls, key=session.path_names_lists)[-_MOST_SCRIPTS:]:  # libraries come first in a page
        script = session.get(Request(url, is_page=False)).body.decode(errors="replace")
        yield from pointers_in(session, Page(script.encode(), media="text")).shown


def stands_for(session: Session, board: Board, rows: Sequence[Record], is_named: bool) -> bool:
    """Whether the page's own rows are a view of the board. `is_named` says that the user asked for this very list."""
    meaning = session.meaning
    leading = [found for row in rows if (found := board_at(meaning.text(row, "link")))]
    if 2 * len(leading) > len(rows):
        return all(each.system is board.system for each in leading) and len(set(map(_name, leading))) == 1
    owners = {meaning.text(row, "owner") for row in rows} - {""}
    return len(owners) < 2 and not (is_named and board.is_vendors)


def rivals_of(board: Board, linked: Sequence[Board]) -> list[Board]:
    """The other boards, without what may be this one under another name or its number."""
    return [
        other
        for other in linked
        if other.url.lower() != board.url.lower()
        and (other.system is not board.system or ("token" in board.variables and not board.token.isdigit()))
    ]


def _name(board: Board) -> str:
    """Of its owner, who may have several boards on a host of their own."""
    return squash(board.variables.get("tenant") or board.token)


def _are_alike(one: str, other: str) -> bool:
    return min(len(one), len(other)) >= _SHORTEST_NAME and (one in other or other in one)

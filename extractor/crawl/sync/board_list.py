"""Goes through the responses of one list of a hiring system, and says whether they were all of it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from itertools import count
from statistics import median_low
from typing import NamedTuple
from urllib.parse import quote

from extractor.crawl.discover.systems import request_to
from extractor.crawl.http.messages import CutShort, Request
from extractor.crawl.session import Reader, Session, Sight
from extractor.errors import Cause
from extractor.pages.page import Page
from extractor.records.result import Reading, Verdict
from extractor.rules.apply import Tree
from extractor.rules.systems.boards import Board
from extractor.rules.systems.schema import Facets, ListSpec

Take = Callable[[Request, Sight], None]
_MOST_PAGES = 10_000


class _Facet(NamedTuple):
    name: str
    counts: dict[str, int]  # by value


class BoardList:
    def __init__(self, session: Session, board: Board, spec: ListSpec, reader: Reader) -> None:
        self._session, self._board, self._spec, self._reader = session, board, spec, reader
        self._seen: set[int] = set()
        self.lack: str | None = None  # why the rows that were taken are not all

    def first_request(self) -> Request | None:
        """None where the list is for boards of another kind, whose addresses give other variables."""
        return self._request(self._spec, {"offset": 0, "page": 1, "next": ""})

    def fetch(self, request: Request) -> tuple[Sight, bool]:
        """The response, not yet read, and whether it is the one that was kept."""
        session = self._session
        kept = session.archive.listing(request.key) if request.method == "GET" else None
        answer = session.get(replace(request, etag=kept.etag, modified=kept.modified) if kept else request)
        if kept and answer.is_unchanged:
            return Sight(answer, kept.page, Reading(answer.url, Verdict.NOTHING)), True
        unread = session.glance(answer)
        return unread, bool(kept and unread.page and kept.page.content == unread.page.content)

    def see(self, request: Request) -> Sight:
        return self.fetch(request)[0].reread(self.read)

    def run(self, first: Sight, take: Take) -> None:
        spec, url = self._spec, first.answer.url
        total = self._read_pages(spec, {}, take, first)
        if self.lack or not spec.cap or (total or len(self._seen)) < spec.cap:
            return
        if spec.facets and first.page:
            self._read_by_facet(spec.facets, first.page, take)
        elif len(self._seen) <= spec.cap:
            self.lack = f"{url}: gives {len(self._seen):,} records, where this system stops however many there are"

    def read(self, page: Page) -> Reading:
        """A response that says that there are no records is FOUND, with none."""
        if self._says_empty(page):
            return Reading(page.source, Verdict.FOUND, [], "listing")
        return self._reader(page)

    def _says_empty(self, page: Page) -> bool:
        """Asked first only of a short response, since a long one nearly always has rows."""
        board = self._board
        if len(page.content) > 20_000 or not board.fact(page, self._spec.empty):
            return False
        return not self._raw_count(page)

    def _read_pages(self, spec: ListSpec, variables: Mapping[str, str], take: Take, first: Sight | None) -> int:
        """Returns the total that the list states, or 0."""
        request = self._request(spec, {"offset": 0, "page": 1, "next": "", **variables})
        assert request
        seen: set[int] = set()
        first = first or self.see(request)
        total = self._number(first.page, spec.total)
        if variables or not (spec.facets and spec.cap and total >= spec.cap and self._facet(spec.facets, first.page)):
            # A record that goes while the list is read moves another across a page's edge, so it gets a second try.
            for sight in (first, None):
                unread, pages, least = self._pass(spec, variables, take, sight or self.see(request), seen)
                if self.lack or len(seen) + unread >= least or pages < 2 or (spec.cap and total >= spec.cap):
                    break
            if not self.lack and len(seen) + unread < least:
                self.lack = f"{request.url}: states a total of {least:,}, and only {len(seen):,} were listed"
        self._seen |= seen
        return total

    def _pass(
        self, spec: ListSpec, variables: Mapping[str, str], take: Take, first: Sight, seen: set[int]
    ) -> tuple[int, int, int]:
        """Returns how many rows were no records, how many pages there were, and the least total that any stated."""
        total, last_page = self._number(first.page, spec.total), self._number(first.page, spec.pages)
        position: dict[str, object] = {"offset": 0, "page": 1, "next": ""}
        offset = unread = 0
        this_pass: set[int] = set()
        for number in count(1):
            request = self._request(spec, {**position, **variables})
            assert request
            sight = first if number == 1 else self.see(request)
            if sight.verdict is not Verdict.FOUND or not sight.page:
                if not (number > 1 and sight.verdict is Verdict.NOTHING and total):  # the total then tells
                    self.lack = Cause.within(f"{request.url}: ", sight.cause)
                break
            take(request, sight)
            keys = {hash(tuple(self._session.meaning.text(row, r) for r in ("link", "name"))) for row in sight.rows}
            is_repeat = bool(keys) and keys <= this_pass
            this_pass |= keys
            seen |= keys
            total = min(total, self._number(sight.page, spec.total) or total) if number > 1 else total
            size = self._size(spec, sight, total - offset)
            offset, unread = offset + size, unread + size - len(keys)
            position = {"offset": offset, "page": number + 1, "next": self._board.fact(sight.page, spec.next)}
            if is_repeat and not total:
                self.lack = f"{request.url}: repeats the page before it"
            if is_repeat or not size or self._is_last(spec, position, size, total, last_page):
                break
            if number >= _MOST_PAGES:
                raise CutShort(f"the list has more than {_MOST_PAGES:,} pages")
        return unread, number, total

    def _is_last(self, spec: ListSpec, after: Mapping[str, object], size: int, total: int, last_page: int) -> bool:
        offset, page = int(str(after["offset"])), int(str(after["page"]))
        if spec.next:
            return not after["next"]
        if not spec.is_paged or (spec.cap and offset >= spec.cap):
            return True
        if total or last_page:
            return offset >= total if total else page > last_page
        return size < (spec.size or 1)

    def _size(self, spec: ListSpec, sight: Sight, left: int) -> int:
        """How many rows the response has. They are counted afresh only where some may have been no records."""
        found, wanted = len(sight.rows), min(filter(None, (spec.size, max(left, 0))), default=0)
        is_in_doubt = found < wanted and (left > 0 or 2 * found > wanted)
        return max(found, self._raw_count(sight.page)) if is_in_doubt and sight.page else found

    def _raw_count(self, page: Page) -> int:
        tree = Tree.of(page)
        readers = (reader for reader in self._board.finder.readers if reader.layout.kind == "listing")
        return max((len(reader.contexts(tree)) for reader in readers), default=0)

    def _read_by_facet(self, facets: Facets, first: Page, take: Take) -> None:
        spec, url = self._spec, first.url
        if not (facet := self._facet(facets, first)):
            self.lack = f"{url}: stops at {spec.cap:,} records, and none of its filters parts it into shorter lists"
            return
        part = ListSpec(
            facets.url or spec.url, facets.body or spec.body, size=spec.size, total=spec.total, cap=spec.cap
        )
        for value in facet.counts:
            self._read_pages(part, {"facet": facet.name, "value": value}, take, None)
        # A record may have no value of one facet and several of another, so their middle sum is the likeliest total.
        sums = [sum(each.counts.values()) for each in self._facets(facets, first)]
        if len(self._seen) < (total := max(median_low(sums), spec.cap or 0)) and not self.lack:
            self.lack = f"{url}: has about {total:,} records, and its filters led to only {len(self._seen):,}"

    def _facet(self, facets: Facets, first: Page | None) -> _Facet | None:
        """Of those that have no value at the cap, the cheapest one that leaves out no record, or else the fullest."""
        every = list(self._facets(facets, first)) if first else []
        total = max(median_low([sum(each.counts.values()) for each in every] or [0]), self._spec.cap or 0)
        usable = [each for each in every if max(each.counts.values()) < (self._spec.cap or 0)]
        return min(usable, key=lambda each: (max(0, total - (n := sum(each.counts.values()))), n), default=None)

    def _facets(self, facets: Facets, page: Page) -> Iterator[_Facet]:
        board, tree = self._board, Tree.of(page)
        for node in board.nodes(tree, facets.xpath):
            values = board.nodes(tree, facets.values, node)
            counts = {board.text(tree, facets.value, v): _whole(board.text(tree, facets.count, v)) for v in values}
            if counts:
                yield _Facet(board.text(tree, facets.name, node), counts)

    def _request(self, spec: ListSpec, variables: Mapping[str, object]) -> Request | None:
        url = spec.first if spec.first and variables["page"] == 1 else spec.url
        quoted = {name: quote(str(value), safe="") for name, value in variables.items()}
        return request_to(self._board, url, spec.body, quoted, variables)

    def _number(self, page: Page | None, xpath: str | None) -> int:
        return _whole(self._board.fact(page, xpath)) if page else 0


def _whole(text: str) -> int:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else 0

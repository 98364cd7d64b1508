"""Reads a board of a hiring system by its feeds. The steps after the list are those of any site."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property

from extractor.crawl.discover.systems import request_to
from extractor.crawl.http.messages import Fault, Request
from extractor.crawl.session import Session, Sight
from extractor.crawl.sync.board_list import BoardList
from extractor.crawl.sync.intake import Intake
from extractor.crawl.sync.site_rules import SiteRules
from extractor.domain.regexes import model_regex
from extractor.errors import Cause, PageError
from extractor.pages.page import Page
from extractor.records.result import Reading, Record, Verdict
from extractor.rules.drift.monitor import Monitor
from extractor.rules.rules import Rules
from extractor.rules.systems.boards import Board, lost_fields
from extractor.rules.systems.schema import ListSpec
from extractor.store.database import transaction
from extractor.store.kept_pages import Copy
from extractor.urls import record_key

_FEW = 3  # records, fewer than which may all lack a field, or all be new, by chance


class BoardReader:
    def __init__(self, session: Session, rulebook: SiteRules, intake: Intake, board: Board) -> None:
        self._session, self._rulebook, self._intake, self._board = session, rulebook, intake, board
        self._file, self._meaning = board.system.file, session.meaning
        self._bodies: dict[str, Record] | None = None
        self._spec: ListSpec | None = None
        self._rules = Rules.of(board.finder)
        self.causes: list[str] = []  # why each feed could not be read
        self.is_forbidden = self.has_changed = False

    def read(self, relearn: bool = False) -> bool:
        """Takes in the board's list. False where no feed serves, and only the board's own pages are left."""
        for spec in self._file.lists:
            self._spec, listed = spec, BoardList(self._session, self._board, spec, self._read_rows)
            if not (request := listed.first_request()):
                continue
            self._check_is_allowed(request)
            unread, is_kept = listed.fetch(request)
            if is_kept and not relearn and self._take_as_before(spec):
                return True
            if self._serves(request, first := unread.reread(listed.read)):
                if self._file.has_default_board and not relearn:
                    self._check_is_known(first)
                self._adopt()
                self._find_owner(first.rows)
                listed.run(first, self._take)
                if listed.lack:
                    self._session.report.partial(listed.lack)
                self._session.is_list_final = self._session.report.is_counted = not listed.lack
                return True
        return False

    @cached_property
    def _monitor(self) -> Monitor:
        return Monitor(self._rules)

    def _adopt(self) -> None:
        self._rulebook.adopt_system(self._board)
        self._session.fetcher.access.admit(self._board.url)  # where a page shows that its record is gone
        self._session.page_of = self._detail_of

    def _take_as_before(self, spec: ListSpec) -> bool:
        """A response that says all there is, and has not changed, need not be read again by the same rules."""
        session, number = self._session, self._rulebook.number
        is_all = not (spec.is_paged or spec.bodies or self._file.detail)
        if not is_all or session.options.company == "" or not self._rulebook.is_system:
            return False
        self._adopt()
        with transaction(session.ledger.db):
            count = session.ledger.list_as_before() if self._rulebook.number == number else 0
        session.report.outcome.listed += count
        session.is_list_final = session.report.is_counted = count > 0
        return count > 0

    def _check_is_allowed(self, request: Request) -> None:
        fetcher = self._session.fetcher
        fetcher.access.admit(request.url)
        if self._file.robots and (wish := self._board.address(self._file.robots)):
            fetcher.access.admit(wish)
            if (refusal := fetcher.refusal(wish)) and refusal.fault is Fault.DISALLOWED:
                raise PageError(self._board.url, refusal.cause)

    def _serves(self, request: Request, sight: Sight) -> bool:
        """Raises PageError for trouble that will pass, which is no reason to read the board in another way."""
        if sight.verdict is Verdict.FOUND and sight.reading.kind == "listing":
            return True
        if sight.answer.fault is Fault.UNAVAILABLE or sight.answer.status == 429:
            raise PageError(request.url, sight.cause)
        self.is_forbidden |= sight.answer.fault is Fault.DISALLOWED
        self.has_changed |= sight.verdict is Verdict.DRIFT
        if sight.answer.fault is Fault.ELSEWHERE:
            self.causes.append(f"{request.url}: leads to another site, as it does for a board that does not exist")
        else:
            self.causes.append(Cause.within(f"{request.url}: ", sight.cause))
        return False

    def _read_rows(self, page: Page) -> Reading:
        rules = self._rules
        reading = self._session.guard.read(rules, page)
        if reading.verdict is Verdict.FOUND and reading.kind == "listing":
            lost = lost_fields(rules.layouts[reading.layout], set(reading.filled))
            if lost and (len(reading.records) >= _FEW or self._meaning.link in lost):
                return Reading(page.source, Verdict.DRIFT, [], "listing", f"no longer states {', '.join(lost)}")
            self._monitor.judge([self._monitor.watched(page, reading)])
        return reading

    def _take(self, request: Request, sight: Sight) -> None:
        session, answer = self._session, sight.answer
        assert sight.page
        rows = [self._with_body(row) for row in sight.rows]
        with transaction(session.ledger.db):
            self._intake.take_rows(rows, self._board.url)
            if rows and not answer.is_unchanged:
                session.archive.keep_listing(request.key, Copy(sight.page, answer.etag, answer.modified))

    def _with_body(self, row: Record) -> Record:
        meaning, spec = self._meaning, self._spec
        if not (spec and spec.bodies) or meaning.text(row, "body"):
            return row
        if self._bodies is None:
            request = request_to(self._board, spec.bodies)
            sight = self._session.look(self._session.get(request), self._rules.read) if request else None
            if sight and sight.answer.fault is Fault.UNAVAILABLE:  # or the stored bodies would be lost
                raise PageError(sight.answer.url, sight.cause)
            self._bodies = {meaning.text(each, "link"): each for each in (sight.rows if sight else ())}
        other = self._bodies.get(meaning.text(row, "link"), {})
        return row | {name: value for name, value in other.items() if name not in row and name != "_text"}

    def _detail_of(self, row: Record, link: str) -> Request | None:
        """None where the list says all there is."""
        detail = self._file.detail
        found = detail and self._board.system.pattern(detail.link).search(link)
        if not (detail and found and (request := request_to(self._board, detail.url, detail.body, found.groupdict()))):
            return None
        self._session.fetcher.access.admit(request.url)
        return replace(request, is_page=False)

    def _check_is_known(self, first: Sight) -> None:
        """Raises PageError where a board that the system no longer knows may have been answered for by another."""
        ledger = self._session.ledger
        keys = [record_key(self._meaning.text(row, "link")) for row in first.rows]
        is_all = self._spec is None or len(keys) < (self._spec.size or 0)
        known = len(ledger.ids(only_unlisted=True))
        if keys and known >= _FEW and (is_all or known > len(keys)) and not any(map(ledger.find, keys)):
            raise PageError(
                self._board.url,
                "lists none of its known records, so it may be gone, and this may be the host's default board; "
                "if it is the same board, run once with --relearn",
            )

    def _find_owner(self, rows: list[Record]) -> None:
        session, spec = self._session, self._file.owner
        if session.site.owner or not spec or all(self._meaning.text(row, "owner") for row in rows):
            return
        if not (request := request_to(self._board, spec.url)):
            return
        session.fetcher.access.admit(request.url)
        try:
            name = self._board.fact(session.get(request).page(session.clock()), spec.xpath)
        except PageError:
            return
        if spec.match:
            name = found[1] if (found := model_regex(spec.match).search(name)) else ""
        if name:
            session.site.set_owner(name.strip())

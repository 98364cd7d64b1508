"""Goes through all pages of the list, notes what is on them, and says whether that was the whole list."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from urllib.parse import urlsplit

from extractor.crawl import remedies
from extractor.crawl.discover.entrance import word_of_emptiness
from extractor.crawl.discover.fragments import in_place_of_rows, paging_after
from extractor.crawl.discover.pagers.markup import Paging
from extractor.crawl.discover.paging import paging_of
from extractor.crawl.discover.rows import ListPage
from extractor.crawl.discover.sitemaps import shape_of
from extractor.crawl.http.messages import CutShort, Fault, Request
from extractor.crawl.session import Session, Sight, sight_of
from extractor.crawl.sync.intake import Intake
from extractor.crawl.sync.repairs import Repairs
from extractor.crawl.sync.site_rules import SiteRules
from extractor.errors import Cause, PageError
from extractor.pages.page import Page
from extractor.records.result import Reading, Verdict
from extractor.store.database import transaction
from extractor.store.kept_pages import Copy
from extractor.urls import page_key

_MOST_BARREN = 3  # pages in a row that add nothing: a loop, or a calendar
_MOST_PAGES = 10_000
_YEAR = re.compile(r"(?<!\d)(2[01]\d\d)[-/_.](?:0?[1-9]|1[0-2])(?!\d)|year=(2\d\d\d)", re.I)


@dataclass(frozen=True, slots=True)
class _Step:
    request: Request
    barren: int = 0
    number: int | None = None  # that its link shows
    is_first: bool = False
    frame: ListPage | None = None  # the page that its rows are for, should they come alone
    # Of a guess: those to try next, and what to report if none is right.
    others: tuple[Request, ...] | None = None
    lack: str | None = None


class Walk:
    def __init__(self, session: Session, rulebook: SiteRules, repairs: Repairs, intake: Intake) -> None:
        self._session, self._rulebook, self._repairs, self._intake = session, rulebook, repairs, intake
        self._report = session.report
        self._numbers: set[int] = set()  # a token in their links may give the same pages new URLs on every page
        self._rows_seen: set[int] = set()
        self._rows_read = self._lists = 0
        self._total: tuple[int, str] | None = None  # with the page that states it
        self._unclaimed: dict[str, None] = {}
        self._lacks: list[str] = []  # of the list that is being read
        self._shortfalls: list[str] = []
        self.doubt: str | None = None  # why the list may go on past where it seemed to end
        self.is_partial = False  # it certainly goes on, where we cannot follow

    def run(self, first: Sight, request: Request | None = None) -> None:
        """The request is the one that brought the first page, where its address does not say all."""
        request = replace(request or Request(""), url=first.answer.url)
        if self._lists:  # a further one, which has its own pages and total
            self._note_shortfall(self._rows_read)
            self._numbers, self._rows_seen, self._rows_read, self._total = set(), set(), 0, None
        self._lists += 1
        waiting, seen = deque([_Step(request, is_first=True)]), {page_key(request.key)}
        sight: Sight | None = first
        pages = 0
        while waiting:
            step = waiting.popleft()
            sight = sight or self.see(step.request, step.frame)
            for link in self._take(step, sight):
                if page_key(link.request.key) not in seen and not self._is_far_ahead(link.request.url):
                    seen.add(page_key(link.request.key))
                    waiting.append(link)
            if step.others is None:
                self._session.heed(sight)
            sight, pages = None, pages + 1
            if pages >= _MOST_PAGES and waiting:
                raise CutShort(f"the list has more than {_MOST_PAGES:,} pages")
        if not self._has_total():
            self._take_unclaimed()

    def conclude(self, lacks: Sequence[str] = ()) -> None:
        """Report what the list is known to lack, once all else that names its records has been read."""
        self._note_shortfall(self._count())
        self._report.is_counted = self._lists == 1 and self._has_total()
        for lack in [*self._shortfalls, *lacks][:3]:
            self.is_partial = True
            self._report.partial(lack)

    def _note_shortfall(self, count: int) -> None:
        """A list that has its total lacks nothing, whatever its pager says."""
        total, url = self._total or (None, "")
        if total is None or count < total:
            self._shortfalls += self._lacks
        if total and count < total:
            self._shortfalls.append(f"{url}: states a total of {total:,}, and only {count:,} were listed")
        self._lacks = []

    def see(self, request: Request, frame: ListPage | None = None) -> Sight:
        session, read = self._session, self._rulebook.read
        kept = session.archive.listing(request.url) if request.method == "GET" and not frame else None
        answer = session.get(replace(request, etag=kept.etag, modified=kept.modified) if kept else request)
        if kept and answer.is_unchanged:
            return sight_of(answer, kept.page, read)
        if frame and not answer.fault:
            try:
                page = in_place_of_rows(answer.page(session.clock()), frame)
            except PageError:  # as an empty response is, past the last rows
                return Sight(answer, None, Reading(answer.url, Verdict.NOTHING))
            if page:
                return sight_of(answer, page, read)
        return session.look(answer, read)

    def _mended(self, sight: Sight) -> Sight:
        sight = self._checked(sight)
        if sight.verdict is Verdict.DRIFT and sight.reading.kind != "detail":
            self._repairs.attempt(sight.cause, sight.page)
            sight = self._checked(sight.reread(self._rulebook.read))
        return sight

    def _checked(self, sight: Sight) -> Sight:
        """The store knows what the rules cannot: that values have changed places since the last run."""
        if moved := self._intake.moved_fields(sight.rows):
            reason = f"{' and '.join(moved)} now hold another field's values"
            return replace(sight, reading=replace(sight.reading, verdict=Verdict.DRIFT, reason=reason))
        return sight

    def _take(self, step: _Step, sight: Sight) -> list[_Step]:
        is_guess, url = step.others is not None, step.request.url
        if is_guess and not sight.rows:
            return self._after_guess(step, sight)
        sight = self._mended(sight)
        is_fruitful = False
        if sight.rows:
            is_fruitful = self._take_rows(step, sight)
        elif sight.verdict is Verdict.DRIFT:
            self._report.page_drifted(url, sight.cause)
        elif not self._may_be_the_end(step, sight):
            self._report.page_failed(url, sight.cause)
            return []
        elif not self._is_surely_the_end(step, sight.page):
            self.doubt = Cause.within(f"{url}: ", sight.cause)
        if is_guess and not is_fruitful:
            return self._after_guess(step, sight)
        if not sight.page:
            return []
        listed = ListPage.of(sight.page, sight.rows, self._session.meaning)
        paging = paging_of(listed, self._session.domain.lexicon, step.request, sight.answer.headers)
        if is_fruitful:
            self._unclaimed |= dict.fromkeys(listed.unclaimed_links())
        if paging.total is not None and (step.is_first or (is_fruitful and self._total)):
            # Records may go while the list is read.
            self._total = min(self._total or (paging.total, url), (paging.total, url))
        is_fragment = step.frame is not None and sight.page.url == step.frame.page.url
        if is_fragment and not paging.later:
            paging = paging_after(sight.answer.page(self._session.clock()), step.request, listed.count)
        frame = step.frame or (listed if paging.loads_more else None)
        steps = self._steps(paging, 0 if is_fruitful else step.barren + 1, frame)
        if is_fruitful and not paging.later:
            steps += self._guess(step, listed, paging, frame)
        return steps

    def _take_rows(self, step: _Step, sight: Sight) -> bool:
        session, answer = self._session, sight.answer
        assert sight.page
        rows = [hash(tuple(session.meaning.text(row, r) for r in ("link", "name", "place"))) for row in sight.rows]
        for row in sight.rows:
            session.fetcher.access.admit_subdomain(session.meaning.text(row, "link"))
        with transaction(session.ledger.db):
            is_fruitful = self._intake.take_rows(sight.rows, sight.page.url or answer.url)
            is_fruitful |= self._lists > 1 and not self._rows_seen.issuperset(rows)  # lists may overlap
            if not answer.is_unchanged and (is_fruitful or step.others is None):
                # A 304 would come without the headers that say how the list goes on.
                is_all = not any(name.lower() == "link" or "total" in name.lower() for name, _ in answer.headers)
                copy = Copy(sight.page, answer.etag, answer.modified) if is_all else Copy(sight.page, None, None)
                session.archive.keep_listing(replace(step.request, url=answer.url).key, copy)
        if is_fruitful:
            self._rows_read += sum(row not in self._rows_seen for row in rows)
            self._rows_seen.update(rows)
        return is_fruitful

    def _steps(self, paging: Paging, barren: int, frame: ListPage | None) -> list[_Step]:
        # A form's state comes from the page before, so its pages are taken in turn.
        numbered = [request for request in paging.numbered if request.method == "GET"]
        requests = [] if barren >= _MOST_BARREN else paging.next if barren else [*paging.next, *numbered]
        steps = [_Step(request, barren, paging.numbered.get(request), frame=frame) for request in requests]
        self._numbers.update(filter(None, [paging.number]))
        steps = [step for step in steps if step.number not in self._numbers]
        self._numbers.update(step.number for step in steps if step.number)
        return steps

    def _guess(self, step: _Step, listed: ListPage, paging: Paging, frame: ListPage | None) -> list[_Step]:
        """Where a page gives no way on, though there may be more, try what such lists mostly take."""
        url, lack = step.request.url, None
        if paging.says_more:
            lack = f"{url}: says that the list goes on, and no way to its next page was found"
        elif paging.has_button and step.is_first:
            lack = f"{url}: the list goes on only by script, so only part of it is read"
            lack = lack if self._session.options.render else Cause(f"{lack}; try --render", remedies.RENDER)
        guesses = paging.guesses
        is_short = self._total is not None and not self._has_total()
        if listed.page.media == "html" and not (lack or is_short or step.frame or step.others is not None):
            guesses = []
        if guesses:
            return [_Step(guesses[0], frame=frame, others=tuple(guesses[1:]), lack=lack)]
        self._lacks += filter(None, [lack])
        return []

    def _after_guess(self, step: _Step, sight: Sight) -> list[_Step]:
        if sight.page and not sight.rows and self._is_empty(sight.page):
            return []
        if step.others:
            return [replace(step, request=step.others[0], others=step.others[1:])]
        if sight.answer.fault is Fault.UNAVAILABLE or sight.answer.status == 429:
            self._lacks.append(
                step.lack or Cause.within(f"{step.request.url}: ", sight.cause, ", and the list may go on there")
            )
        elif step.lack:
            self._lacks.append(step.lack)
        return []

    def _take_unclaimed(self) -> None:
        """Their own pages say whether they are records."""
        self._intake.take_links(self._unclaimed, set(map(shape_of, self._unclaimed)))

    def _count(self) -> int:
        return max(self._rows_read, self._report.outcome.listed if self._lists == 1 else 0)

    def _has_total(self) -> bool:
        return self._total is not None and self._count() >= self._total[0]

    def _may_be_the_end(self, step: _Step, sight: Sight) -> bool:
        """Some sites offer a next page whether there is one or not."""
        if sight.answer.fault is Fault.GONE:
            return not step.is_first and not step.number
        if sight.answer.fault in (Fault.DISALLOWED, Fault.ELSEWHERE) and not step.is_first:
            self._lacks.append(Cause.within(f"{step.request.url}: ", sight.cause, ", so only part of the list is read"))
            return True
        return sight.verdict in (Verdict.NOTHING, Verdict.CLOSED, Verdict.FOUND)

    def _is_surely_the_end(self, step: _Step, page: Page | None) -> bool:
        """An error page served with status 200 has no rows either."""
        if self._lacks or (step.frame and not page):
            return True
        if page and self._is_empty(page):
            return True
        return not step.is_first and not step.number and not self._session.archive.listing(step.request.key)

    def _is_empty(self, page: Page) -> bool:
        return bool(word_of_emptiness(self._session, page))

    def _is_far_ahead(self, url: str) -> bool:
        """A calendar's next month never runs out."""
        last_year = (self._session.clock() + timedelta(days=366)).year
        return any(int(found[1] or found[2]) > last_year for found in _YEAR.finditer("?".join(urlsplit(url)[2:4])))

"""The first step of a run: through all pages of the list, noting what is on it."""

from __future__ import annotations

import re
from collections import deque
from dataclasses import dataclass, replace
from datetime import timedelta
from urllib.parse import urlsplit

from extractor.crawl.discover.paging import Paging, paging_of
from extractor.crawl.http.messages import CutShort, Fault, Request
from extractor.crawl.session import Session, Sight, sight_of
from extractor.crawl.sync.intake import Intake
from extractor.crawl.sync.repairs import Repairs
from extractor.crawl.sync.site_rules import SiteRules
from extractor.pages.dom import parse
from extractor.pages.page import Page
from extractor.pages.text import line_text
from extractor.records.result import Verdict
from extractor.store.database import transaction
from extractor.store.kept_pages import Copy
from extractor.urls import page_key

_MOST_BARREN = 3  # pages in a row that add nothing: a loop, or a calendar
_MOST_PAGES = 10_000
_YEAR = re.compile(r"(?<!\d)(2[01]\d\d)[-/_.](?:0?[1-9]|1[0-2])(?!\d)|year=(2\d\d\d)", re.I)


@dataclass(frozen=True, slots=True)
class _Step:
    url: str
    barren: int = 0
    number: int | None = None  # that its link shows
    is_first: bool = False


class Walk:
    def __init__(self, session: Session, rulebook: SiteRules, repairs: Repairs, intake: Intake) -> None:
        self._session, self._rulebook, self._repairs, self._intake = session, rulebook, repairs, intake
        self._report = session.report
        self._numbers: set[int] = set()  # a token in their links may give the same pages new URLs on every page
        self.doubt: str | None = None  # why the list may go on past where it seemed to end
        self.is_partial = False  # it certainly goes on, where we cannot follow

    def run(self, first: Sight) -> None:
        waiting, seen = deque([_Step(first.answer.url, is_first=True)]), {page_key(first.answer.url)}
        sight: Sight | None = first
        pages = 0
        while waiting:
            step = waiting.popleft()
            sight = sight or self.see(step.url)
            for link in self._take(step, self._mended(sight)):
                if page_key(link.url) not in seen and not self._is_far_ahead(link.url):
                    seen.add(page_key(link.url))
                    waiting.append(link)
            self._session.heed(sight)
            sight, pages = None, pages + 1
            if pages >= _MOST_PAGES and waiting:
                raise CutShort(f"the list has more than {_MOST_PAGES:,} pages")

    def see(self, url: str) -> Sight:
        kept = self._session.archive.listing(url)
        answer = self._session.get(Request(url, kept.etag, kept.modified) if kept else Request(url))
        if kept and answer.is_unchanged:
            return sight_of(answer, kept.page, self._rulebook.read)
        return self._session.look(answer, self._rulebook.read)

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
        session, page, answer = self._session, sight.page, sight.answer
        is_fruitful = False
        if page and sight.rows:
            with transaction(session.ledger.db):
                is_fruitful = self._intake.take_rows(sight.rows, answer.url)
                if not answer.is_unchanged:
                    session.archive.keep_listing(answer.url, Copy(page, answer.etag, answer.modified))
        elif sight.verdict is Verdict.DRIFT:
            self._report.page_drifted(step.url, sight.cause)
        elif not self._may_be_the_end(step, sight):
            self._report.page_failed(step.url, sight.cause)
            return []
        elif not self._is_surely_the_end(step, page):
            self.doubt = f"{step.url}: {sight.cause}"
        if not page:
            return []
        links = {session.meaning.text(row, "link") for row in sight.rows}
        paging = paging_of(page, session.domain.lexicon, links)
        is_scripted = paging.has_page_buttons or (paging.has_more_button and not session.options.render)
        if is_scripted and is_fruitful and step.is_first:
            self._note_scripted(step.url)
        return self._steps(paging, 0 if is_fruitful else step.barren + 1)

    def _steps(self, paging: Paging, barren: int) -> list[_Step]:
        urls = [] if barren >= _MOST_BARREN else paging.next if barren else [*paging.next, *paging.numbered]
        steps = [_Step(url, barren, paging.numbered.get(url)) for url in urls]
        steps = [step for step in steps if step.number not in self._numbers]
        self._numbers.update(step.number for step in steps if step.number)
        return steps

    def _may_be_the_end(self, step: _Step, sight: Sight) -> bool:
        """Some sites offer a next page whether there is one or not."""
        if sight.answer.fault is Fault.GONE:
            return not step.is_first and not step.number
        if sight.answer.fault is Fault.DISALLOWED and not step.is_first:
            self._report.notice(f"{step.url}: {sight.cause}, so only part of the list is read", "disallowed list")
            self.is_partial = True
            return True
        return sight.verdict in (Verdict.NOTHING, Verdict.CLOSED, Verdict.FOUND)

    def _is_surely_the_end(self, step: _Step, page: Page | None) -> bool:
        """An error page served with status 200 has no rows either."""
        if self.is_partial:
            return True
        words = self._session.domain.main.words.get("empty")
        if page and words and self._session.domain.lexicon[words].contains(line_text(parse(page))):
            return True
        return not step.is_first and not step.number and not self._session.archive.listing(step.url)

    def _note_scripted(self, url: str) -> None:
        self.is_partial = True
        remedy = "" if self._session.options.render else "; try --render"
        self._report.notice(f"{url}: the list goes on only by script, so only part of it is read{remedy}")

    def _is_far_ahead(self, url: str) -> bool:
        """A calendar's next month never runs out."""
        last_year = (self._session.clock() + timedelta(days=366)).year
        return any(int(found[1] or found[2]) > last_year for found in _YEAR.finditer("?".join(urlsplit(url)[2:4])))

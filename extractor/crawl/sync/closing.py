"""The last step of a run: which records close, and why. docs/reference/store.md gives the policy."""

from __future__ import annotations

from collections import Counter, defaultdict
from datetime import datetime, timedelta

from extractor.crawl import remedies
from extractor.crawl.http.messages import Fault, Request
from extractor.crawl.session import CHRONIC_FAILURES, Session, Sight, if_changed
from extractor.crawl.sync.endings import GONE, NOT_FOUND, REUSED, Ending, ending_of, holds_another
from extractor.crawl.sync.row_keys import has_own_page
from extractor.crawl.sync.site_rules import SiteRules
from extractor.errors import Cause
from extractor.matching.page.notices import says_closed
from extractor.pages.page import Page
from extractor.records.result import Record, Verdict
from extractor.store.database import stamp, transaction
from extractor.store.writer import Entry

LISTS_TO_CLOSE = 2
LONG_DAYS, DOUBTED_DAYS = 14, 60
OVERDUE = "it is no longer listed, and its deadline has passed"
_FEW = 3  # fewer records than this say nothing of their site
_SUDDEN = 0.2  # of a site's records: when more leave its list on one day and stay up, the list is in doubt
_LAST_TIME_ZONE = timedelta(hours=12)


class Closing:
    def __init__(self, session: Session, rulebook: SiteRules) -> None:
        self._session, self._rulebook = session, rulebook
        self._ledger, self._report = session.ledger, session.report
        self._endings: dict[int, Ending] = {}
        self._notices = Counter[str | None]()  # of the listed pages that were read, None for those without
        self._dead_links: set[int] = set()  # listed, and its page seems gone for the first time
        self._unlisted: set[int] = set()
        self._up: set[int] = set()  # unlisted, and its page is there or cannot be had
        self._pageless: set[int] = set()
        self._overdue: set[int] = set()

    def note_listed(self, entry: int, ending: Ending | None) -> None:
        """Hear what came of reading the page of a listed record."""
        if not ending or ending.notice:
            self._notices[ending.notice if ending else None] += 1
        if ending:
            self._endings[entry] = ending

    def note_dead_link(self, entry: int) -> None:
        """It closes nothing yet, but says how far the same answer about other records can be trusted."""
        self._dead_links.add(entry)

    def ask_unlisted(self) -> None:
        """Fetch the page of each open record that this run has not listed."""
        session = self._session
        self._unlisted = set(ids := self._ledger.ids(only_unlisted=True))
        requests = ((entry, self._request(entry)) for entry in map(self._ledger.get, ids))
        with_pages = ((entry, request) for entry, request in requests if request)
        for (entry, request), answer in session.each(with_pages, lambda pair: pair[1]):
            if answer.is_unchanged and not session.is_list_final:
                self._is_up(entry.id, entry.record)
                continue
            self._weigh(entry, request.url, sight := session.look(answer, self._rulebook.read))
            if answer.status != 403 and not session.is_list_final:  # some sites answer 403 for all that is deleted
                session.heed(sight)

    def close(self, was_read: bool, is_whole: bool, doubt: str | None = None) -> None:
        """`was_read` says that the list was read without trouble, and `doubt` why it may go on past its seeming end."""
        self._forget_the_sites_notices()
        open_count, missing = self._ledger.open_count(), self._up | self._pageless
        if doubt and missing and was_read:
            self._report.trouble(
                Cause.within("", doubt, f", though {len(missing):,} unlisted records are not known to be gone")
            )
        is_whole = was_read and is_whole and not doubt and not self._report.outcome.partial
        soft = {entry for entry, ending in self._endings.items() if ending.is_soft or not was_read}
        soft |= self._pageless if is_whole and not self._report.outcome.listed else set()
        seem_gone = len(soft | self._dead_links)
        is_broken = seem_gone >= _FEW and seem_gone > open_count / 2
        with transaction(self._ledger.db):
            if is_broken:
                reasons = self._missed(missing | soft & self._unlisted, set(), open_count) if is_whole else {}
            else:
                reasons = self._missed(missing, self._pageless, open_count) if is_whole else {}
                reasons |= dict.fromkeys(self._overdue if was_read else (), OVERDUE)
                reasons |= {entry: ending.reason for entry, ending in self._endings.items()}
            for entry, reason in reasons.items():
                self._ledger.close(entry, reason)
                if reason == REUSED:
                    self._ledger.free_key(self._ledger.get(entry))
        self._report.outcome.closed += len(reasons)
        if is_broken and (held := len((soft | self._dead_links) - reasons.keys())):
            gone = f"{held:,} of {open_count:,} records seem to be gone at once, as they would if the site were broken"
            self._report.trouble(Cause(f"{gone}, so they stay open", remedies.LOOK))

    def close_what_is_gone(self) -> None:
        """For a run that was cut short, which has seen too little to tell a notice from a banner."""
        self._endings = {entry: ending for entry, ending in self._endings.items() if ending.reason == GONE}
        self.close(was_read=False, is_whole=False)

    def _request(self, entry: Entry) -> Request | None:
        link = self._session.meaning.text(entry.record, "link") or entry.record.get("_source", "")
        if has_own_page(entry.key):
            request = self._session.page_of(entry.row, link) or Request(link)
            return request if entry.failures else if_changed(request, entry)
        self._pageless.add(entry.id)
        return None

    def _weigh(self, entry: Entry, url: str, sight: Sight) -> None:
        session = self._session
        if ending := ending_of(sight, url, entry.record, session):
            self._endings[entry.id] = ending
        elif holds_another(sight, entry.record, True, session):
            self._endings[entry.id] = Ending(REUSED, is_soft=True)
        elif session.is_list_final and sight.verdict is Verdict.NOTHING and sight.page and sight.page.media == "json":
            self._endings[entry.id] = Ending(NOT_FOUND, is_soft=True)  # as some systems answer, in place of a 404
        elif session.is_list_final or self._cannot_tell(entry, sight):
            self._pageless.add(entry.id)
        elif sight.is_failure:
            self._up.add(entry.id)
            self._ledger.mark_failed(entry.id)
            if entry.failures < CHRONIC_FAILURES:
                self._report.page_failed(url, sight.cause)
        else:
            self._is_up(entry.id, entry.record | (sight.record or {}))

    def _cannot_tell(self, entry: Entry, sight: Sight) -> bool:
        is_shell = sight.verdict is Verdict.APP_SHELL and not entry.has_page
        return is_shell or sight.answer.fault in (Fault.DISALLOWED, Fault.ELSEWHERE)

    def _is_up(self, entry: int, record: Record) -> None:
        self._up.add(entry)
        meaning = self._session.meaning
        published, deadline = (meaning.text(record, role)[:10] for role in ("published", "expires"))
        # One that does not follow the day of publication is a misreading.
        if published < deadline < stamp(self._session.clock() - _LAST_TIME_ZONE)[:10]:
            self._overdue.add(entry)

    def _missed(self, missing: set[int], pageless: set[int], open_count: int) -> dict[int, str]:
        """Count a whole list without these records, and give the reasons of those that have now been missed enough."""
        now, report, reasons = self._session.clock(), self._report, {}
        misses = {entry: self._ledger.miss(entry) for entry in sorted(missing)}
        up = self._up - self._overdue
        together = Counter(miss.since for entry, miss in misses.items() if entry in up)
        sudden = {since for since, count in together.items() if count >= _FEW and count > _SUDDEN * open_count}
        sudden = set() if report.is_counted else sudden
        for entry, miss in misses.items():
            days = DOUBTED_DAYS if miss.since in sudden else LONG_DAYS
            if miss.lists < LISTS_TO_CLOSE or miss.is_listed_elsewhere:
                continue
            if entry in pageless:
                reasons[entry] = f"it has no page of its own, and was missing from {LISTS_TO_CLOSE} whole lists"
            elif now - datetime.fromisoformat(miss.since) >= timedelta(days=days):
                reasons[entry] = f"it was missing from every whole list for {days} days"
        doubted = [entry for entry, miss in misses.items() if miss.since in sudden and not miss.is_listed_elsewhere]
        if count := len(set(doubted) - reasons.keys()):
            report.partial(Cause(f"{count:,} records left it at once, though their pages are still up", remedies.LOOK))
        return reasons

    def _forget_the_sites_notices(self) -> None:
        """A sentence that every page has is a banner, or a part of the template that a script would show."""
        carriers: defaultdict[str, list[int]] = defaultdict(list)
        for entry, ending in self._endings.items():
            if ending.notice:
                carriers[ending.notice].append(entry)
        for notice, entries in carriers.items():
            if self._notices.total() > self._notices[notice]:
                continue
            is_banner = self._has(next(self._session.archive.listings(newest_first=True), None), notice)
            if not is_banner and not self._is_on_every_page(notice):
                continue
            if not is_banner and any(self._endings[entry].is_news for entry in entries):
                self._report.trouble(f"every page now says {notice!r}, which is taken for the site's words")
            for entry in entries:
                del self._endings[entry]
            self._up |= self._unlisted.intersection(entries)

    def _is_on_every_page(self, notice: str) -> bool:
        others = [
            entry.id
            for entry in self._ledger.latest_with_pages(_FEW + len(self._endings))
            if entry.id not in self._endings and entry.id not in self._unlisted
        ]
        pages = [page for entry in others[:_FEW] if (page := self._session.archive.page_of(entry))]
        return self._notices[notice] + len(pages) >= _FEW and all(self._has(page, notice) for page in pages)

    def _has(self, page: Page | None, notice: str) -> bool:
        return page is not None and says_closed(page, self._session.domain) == notice

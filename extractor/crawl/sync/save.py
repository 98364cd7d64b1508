"""Decides what a listed record's page means for the store, and writes it. Runs inside a transaction."""

from __future__ import annotations

from extractor.crawl.http.messages import Fault
from extractor.crawl.session import CHRONIC_FAILURES, Session, Sight
from extractor.crawl.sync.queue import Item, Task
from extractor.matching.page.notices import says_closed
from extractor.records.result import Record, Verdict
from extractor.store import identity, merging
from extractor.store.writer import Entry
from extractor.urls import authority_of, differ_by_tracking, page_key, without_tracking

GONE, SAYS_CLOSED = "its page is gone", "its page says that it is closed"


def reason_to_close(sight: Sight, asked: str, entry: Entry | None, session: Session) -> str | None:
    if sight.verdict is Verdict.CLOSED:
        return SAYS_CLOSED
    if sight.page and sight.record:
        # It may still show the record, under a banner. Words that it had while it was open are no such banner.
        if not entry or not says_closed(sight.page, session.domain):
            return None
        kept = session.archive.page_of(entry.id)
        return None if kept and says_closed(kept, session.domain) else SAYS_CLOSED
    landing = page_key(sight.answer.url)
    homes = (session.site.host, page_key(session.site.url))
    # Many sites send a visitor of a deleted page to their list, or to their home page.
    is_sent_away = landing != page_key(asked) and (bool(sight.rows) or (landing in homes and not sight.is_failure))
    return GONE if sight.answer.fault is Fault.GONE or is_sent_away else None


class Filing:
    def __init__(self, session: Session) -> None:
        self._session, self._ledger, self._meaning = session, session.ledger, session.meaning
        self._report = session.report
        self.closed_though_listed: dict[int, str] = {}

    def file(self, task: Task, sight: Sight, signature: int) -> None:
        item, entry, answer = task.item, task.entry, sight.answer
        assert item.url
        if entry and answer.is_unchanged:
            self._ledger.mark_checked(entry.id, signature, answer.etag or entry.etag, answer.modified or entry.modified)
            return
        reason = reason_to_close(sight, item.url, entry, self._session)
        if sight.record and sight.page and not reason:
            if stored := self._file_page(task, sight.record | {"_source": without_tracking(answer.url)}):
                self._session.archive.keep(stored, sight.page)
                self._ledger.mark_checked(stored, signature, answer.etag, answer.modified)
        elif reason and (reason == SAYS_CLOSED or not item.row):
            # Lists lag behind their pages. But where a row's link is dead, it may be the site that is broken.
            if entry and not entry.closed_at:
                self.closed_though_listed[entry.id] = reason
            elif not item.row:
                self._session.strays.note(item.key, item.signature, has_failed=False)
        elif not (entry and entry.closed_at and reason):
            self._file_without_page(task, sight, signature)

    def file_row(self, task: Task, is_final: bool) -> int | None:
        """Store a row alone. Where its page may yet come, a row that resembles a known record waits for it."""
        item, entry = task.item, task.entry
        if not item.row:
            return entry.id if entry else None
        if not entry and (entry := self._continued(item.row)) and not is_final:
            return None
        if not entry:
            return self._add(item, item.row)
        if not entry.closed_at or is_final:
            record = (
                merging.with_row_edits(entry.record, entry.row, item.row, self._meaning) if entry.has_page else item.row
            )
            self._update(entry, item, record)
        return entry.id

    def _file_page(self, task: Task, read: Record) -> int | None:
        item, link = task.item, self._meaning.link
        record = merging.joined(item.row or (task.entry.row if task.entry else {}), read, self._meaning)
        if link and not item.row:
            record = merging.joined({link: without_tracking(item.url or "")}, record, self._meaning)
        entry = task.entry
        if not entry:
            alike = list(self._ledger.alike(record))
            if any(is_listed and self._is_twin(other.record, record) for other, is_listed in alike):
                return None
            entry = self._continued(record, alike)
        if not entry:
            return self._add(item, record)
        self._update(entry, item, record)
        return entry.id

    def _file_without_page(self, task: Task, sight: Sight, signature: int) -> None:
        item, entry, answer = task.item, task.entry, sight.answer
        is_drift = sight.verdict is Verdict.DRIFT and sight.reading.kind != "listing"
        # A page that held a record and now holds none is an error page, served with status 200.
        has_failed = is_drift or sight.is_failure or bool(entry and entry.has_page and not answer.fault)
        failures = entry.failures if entry else 0
        if not entry and not item.row:
            failures = self._session.strays.note(item.key, item.signature, has_failed)
        url, is_chronic = item.url or "", failures >= CHRONIC_FAILURES
        if is_drift:
            self._report.page_drifted(url, sight.cause, is_chronic)
        elif has_failed:
            self._report.page_failed(url, sight.cause, is_chronic)
        elif item.row or answer.fault:
            about = f"{answer.fault or sight.verdict} {authority_of(url)}"
            self._report.notice(f"{url}: {sight.cause} (so of such records, only the rows are stored)", about)
        stored = self.file_row(task, is_final=not has_failed)
        if stored and has_failed:
            self._ledger.mark_failed(stored)
        elif stored and not sight.page and not answer.fault:  # such as a PDF, which need not be fetched again
            self._ledger.mark_checked(stored, signature, answer.etag, answer.modified)

    def _continued(self, record: Record, alike: list[tuple[Entry, bool]] | None = None) -> Entry | None:
        """The record that this one is, under a URL that the site no longer lists."""
        for entry, is_listed in self._ledger.alike(record) if alike is None else alike:
            old = entry.record if "_source" in record else entry.row or entry.record
            if not is_listed and identity.is_same(old, record, self._meaning, not entry.closed_at):
                return entry
        return None

    def _is_twin(self, one: Record, other: Record) -> bool:
        """Whether one page is listed twice, by different links."""
        return (
            "_source" in one
            and differ_by_tracking(one["_source"], other["_source"])
            and self._meaning.lasting(one) == self._meaning.lasting(other)
        )

    def _owned(self, record: Record) -> Record:
        field, name = self._meaning.field("owner"), self._session.site.owner
        return record | {field: name} if field and name and field not in record else record

    def _add(self, item: Item, record: Record) -> int:
        self._report.outcome.new += 1
        return self._ledger.add(item.key, item.row, self._owned(record))

    def _update(self, entry: Entry, item: Item, record: Record) -> None:
        meaning, outcome = self._meaning, self._report.outcome
        self._ledger.mark_listed(entry.id)
        if entry.closed_at:
            self._ledger.reopen(entry.id)
            outcome.reopened += 1
        if item.key != entry.key and meaning.link in item.row:
            record = record | {meaning.link: item.row[meaning.link]}
        record = merging.settled(self._owned(record), entry.record, meaning)
        is_completion = "_source" in record and not entry.has_page
        outcome.changed += self._ledger.update(entry, item.key, item.row or entry.row, record, is_completion)

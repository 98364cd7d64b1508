"""Decides what a listed record's page means for the store, and writes it. Runs inside a transaction."""

from __future__ import annotations

from dataclasses import replace

from extractor.crawl.pdf import was_pdf
from extractor.crawl.session import CHRONIC_FAILURES, Session, Sight
from extractor.crawl.sync.closing import Closing
from extractor.crawl.sync.endings import MOVED_ON, REUSED, SAYS_CLOSED, Ending, ending_of, holds_another
from extractor.crawl.sync.queue import Item, Task, Worklist
from extractor.crawl.sync.row_keys import has_own_page, is_variant, namesakes_of
from extractor.matching.page.notices import says_closed
from extractor.pages.page import Page
from extractor.records.result import Record, Verdict
from extractor.store import identity, merging
from extractor.store.writer import Entry
from extractor.urls import authority_of, differ_by_tracking, record_key, without_tracking


class Filing:
    def __init__(self, session: Session, worklist: Worklist, closing: Closing) -> None:
        self._session, self._ledger, self._meaning = session, session.ledger, session.meaning
        self._report, self._worklist, self._closing = session.report, worklist, closing
        self.was_list_read = True  # so that a record which it lacks may have moved

    def file(self, task: Task, sight: Sight, signature: int) -> None:
        item, entry, answer = task.item, task.entry, sight.answer
        request = item.url and self._session.page_of(item.row, item.url)
        assert request
        if entry and answer.is_unchanged:
            self._ledger.mark_checked(entry.id, signature, answer.etag or entry.etag, answer.modified or entry.modified)
            return
        is_edited = not entry or identity.differences(entry.row, item.row, self._meaning)
        ending = ending_of(sight, request.url, entry.record if entry and not is_edited else item.row, self._session)
        if sight.page and sight.record and (not ending or ending.notice):
            self._file_page(task, sight, sight.page, signature, ending)
        elif ending:
            self._file_ending(task, sight, signature, ending)
        else:
            self._file_without_page(task, sight, signature)

    def file_row(self, task: Task, is_final: bool) -> int | None:
        """Store a row alone. Where its page may yet come, a row that resembles a known record waits for it."""
        item, entry = task.item, task.entry
        if not item.row:
            return entry.id if entry else None
        if entry and self._is_replaced(entry, entry.row or entry.record, item.row):
            if not is_final:
                return None
            self._retire(entry)
            return self._add(item, item.row)
        if not entry and not (is_final and self.was_list_read):
            if likely := self._continued(item, item.row) or self._with_its_id(item.row):
                self._ledger.mark_listed(likely.id)  # so that its old link, which may be dead, does not close it
                return None
            return self._add(item, item.row)
        if not (entry := entry or self._continued(item, item.row)):
            return self._add(item, item.row)
        if not entry.closed_at or is_final:
            record = (
                merging.with_row_edits(entry.record, entry.row, item.row, self._meaning) if entry.has_page else item.row
            )
            self._update(entry, item, record)
        return entry.id

    def _file_page(self, task: Task, sight: Sight, page: Page, signature: int, ending: Ending | None) -> None:
        session, entry, answer = self._session, task.entry, sight.answer
        if entry and holds_another(sight, entry.record, not entry.closed_at, session):
            self._retire(entry)
            stored: int | None = self._add(task.item, self._record(task.item, None, sight))
        elif entry and ending and entry.closed_at:
            return
        elif entry and ending and not self._had(entry, ending):
            # Its values stay as they last were while it was open.
            stored, ending = entry.id, replace(ending, is_news=True)
        else:
            stored = self._store(task.item, entry, self._record(task.item, entry, sight))
            ending = ending and replace(ending, is_soft=bool(entry))
        if stored:
            session.archive.keep(stored, page)
            self._closing.note_listed(stored, ending)
            if not ending or ending.is_soft:  # else the next run must read it again, if this one cannot close it
                self._ledger.mark_checked(stored, signature, answer.etag, answer.modified)

    def _file_ending(self, task: Task, sight: Sight, signature: int, ending: Ending) -> None:
        """Lists lag behind their pages. But where a row's link is dead, it may be the site that is broken."""
        item, entry = task.item, task.entry
        if ending.reason == MOVED_ON:
            self._file_landing(sight)
        is_plain = ending.reason in (SAYS_CLOSED, MOVED_ON)
        if not entry and not item.row:
            self._session.strays.note(item.key, item.signature, has_failed=False)
        elif entry and not entry.closed_at and (is_plain or not item.row or (entry.failures and entry.has_page)):
            self._closing.note_listed(entry.id, replace(ending, is_soft=True))
        elif not is_plain and not (entry and entry.closed_at):
            if entry and entry.has_page:
                self._closing.note_dead_link(entry.id)
            self._file_without_page(task, sight, signature)

    def _file_landing(self, sight: Sight) -> None:
        """Store the record that another's link led to, unless the site lists it or it is known."""
        url = sight.answer.url
        item = Item(record_key(url, self._session.site.id_parameters), url, {}, 0)
        if item.key in self._worklist or self._ledger.find(item.key) or not sight.page:
            return
        if not says_closed(sight.page, self._session.domain):
            self._session.archive.keep(self._add(item, self._record(item, None, sight)), sight.page)

    def _file_without_page(self, task: Task, sight: Sight, signature: int) -> None:
        item, entry, answer = task.item, task.entry, sight.answer
        is_drift = sight.verdict is Verdict.DRIFT and sight.reading.kind != "listing"
        # A page that held a record and now holds none is an error page, served with status 200.
        has_failed = is_drift or sight.is_failure or sight.verdict is Verdict.CLOSED
        has_failed |= bool(entry and entry.has_page and not answer.fault)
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

    def _record(self, item: Item, entry: Entry | None, sight: Sight) -> Record:
        meaning, kept = self._meaning, self._session.site.id_parameters
        read = (sight.record or {}) | {"_source": without_tracking(sight.answer.url, kept)}
        is_row_surer = is_variant(item.key) or was_pdf(sight.page)
        record = merging.joined(item.row or (entry.row if entry else {}), read, meaning, is_row_surer)
        if meaning.link and not item.row:
            return merging.joined({meaning.link: without_tracking(item.url or "", kept)}, record, meaning)
        return record

    def _store(self, item: Item, entry: Entry | None, record: Record) -> int | None:
        if not entry:
            record = self._ledger.owned(record)
            alike = list(self._ledger.alike(record))
            if any(is_listed and self._is_twin(other.record, record) for other, is_listed in alike):
                return None
            entry = self._continued(item, record, alike)
        if not entry:
            return self._add(item, record)
        self._update(entry, item, record)
        return entry.id

    def _had(self, entry: Entry, ending: Ending) -> bool:
        kept = self._session.archive.page_of(entry.id)
        return not kept or says_closed(kept, self._session.domain) == ending.notice

    def _is_replaced(self, entry: Entry, old: Record, row: Record) -> bool:
        return identity.is_other(old, row, self._meaning, not entry.closed_at)

    def _retire(self, entry: Entry) -> None:
        self._ledger.free_key(entry)
        if not entry.closed_at:
            self._ledger.close(entry.id, REUSED)
            self._report.outcome.closed += 1

    def _continued(self, item: Item, record: Record, alike: list[tuple[Entry, bool]] | None = None) -> Entry | None:
        """The record that this one is, under a key that the site no longer lists."""
        meaning, kept = self._meaning, self._session.site.id_parameters
        if not has_own_page(item.key) and (edited := self._edited_namesake(item)):
            return edited
        for entry, is_listed in self._ledger.alike(record) if alike is None else alike:
            old = entry.record if "_source" in record else entry.row or entry.record
            if is_listed or (
                is_variant(item.key) and meaning.field("place") in identity.differences(old, record, meaning)
            ):
                continue
            if identity.is_same(
                old, record, meaning, not entry.closed_at, self._ledger.share_an_id(entry, record), kept
            ):
                return entry
        return None

    def _with_its_id(self, row: Record) -> Entry | None:
        unlisted = (entry for entry, is_listed in self._ledger.alike(row) if not is_listed and not entry.closed_at)
        edits = (entry for entry in unlisted if not self._is_replaced(entry, entry.row or entry.record, row))
        return next((entry for entry in edits if self._ledger.share_an_id(entry, row)), None)

    def _edited_namesake(self, item: Item) -> Entry | None:
        """Of the unlisted rows with this one's name, the likest. One with a new date and more is a new record."""
        meaning = self._meaning
        changes = [
            (identity.differences(entry.row, item.row, meaning), entry)
            for entry in self._ledger.unlisted_under(namesakes_of(item.key))
            if not self._is_replaced(entry, entry.row, item.row)
        ]
        has_id = bool(meaning.text(item.row, "id"))
        edits = [(len(of), entry) for of, entry in changes if has_id or not of > {meaning.field("published")}]
        return min(edits, key=lambda edit: edit[0])[1] if edits else None

    def _is_twin(self, one: Record, other: Record) -> bool:
        """Whether one page is listed twice, by different links."""
        return (
            "_source" in one
            and differ_by_tracking(one["_source"], other["_source"], self._session.site.id_parameters)
            and self._meaning.lasting(one) == self._meaning.lasting(other)
        )

    def _add(self, item: Item, record: Record) -> int:
        self._report.outcome.new += 1
        return self._ledger.add(item.key, item.row, self._ledger.owned(record))

    def _update(self, entry: Entry, item: Item, record: Record) -> None:
        meaning, outcome = self._meaning, self._report.outcome
        self._ledger.mark_listed(entry.id)
        if entry.closed_at:
            self._ledger.reopen(entry.id)
            outcome.reopened += 1
        if item.key != entry.key and meaning.link in item.row:
            record = record | {meaning.link: item.row[meaning.link]}
        record = merging.settled(self._ledger.owned(record), entry.record, meaning)
        is_completion = "_source" in record and not entry.has_page
        outcome.changed += self._ledger.update(entry, item.key, item.row or entry.row, record, is_completion)

"""The second step of a run: fetching the pages of the listed records that may have changed."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from extractor.crawl.http.messages import CutShort, Request, Response
from extractor.crawl.session import Session, Sight, if_changed
from extractor.crawl.sync.queue import Task, Worklist
from extractor.crawl.sync.repairs import Repairs, Witness
from extractor.crawl.sync.save import Filing
from extractor.crawl.sync.site_rules import SiteRules
from extractor.crawl.sync.stored_drift import lost_fields, moved_fields
from extractor.records.result import Reading, Verdict
from extractor.store.database import transaction
from extractor.store.roles import digest

_BATCH, _BATCH_SECONDS = 64, 2.0  # what a kill can cost: pages that the next run fetches again
_HELD_FOR_REPAIR = 6
_MOST_DRIFTED = 30  # pages in a row, after which the rest would be fetched for nothing
_MOST_AUDITED = 20  # pages that have lost a stored field, after which the monitor's counts must tell
_PROGRESS_SECONDS = 30


class Visits:
    def __init__(
        self, session: Session, rulebook: SiteRules, repairs: Repairs, worklist: Worklist, filing: Filing
    ) -> None:
        self._session, self._rulebook, self._repairs = session, rulebook, repairs
        self._worklist, self._filing = worklist, filing
        self._batch: list[tuple[Task, Sight]] = []
        self._held: list[tuple[Task, Sight]] = []  # drifted, until enough have come to learn from
        self._written_at = time.monotonic()
        self._drifted = 0
        self._audited: Counter[str] = Counter()

    def run(self) -> None:
        total, said_at = self._worklist.count_due(), time.monotonic()
        try:
            for number, (task, answer) in enumerate(self._session.each(self._tasks(True), self._ask), 1):
                self._visit(task, answer)
                if time.monotonic() > said_at + _PROGRESS_SECONDS:
                    said_at = time.monotonic()
                    self._session.report.progress(f"{number:,} of {total:,} pages checked")
            self._write()
            self._repair()
        except (CutShort, KeyboardInterrupt):
            self._write()
            raise

    def file_the_rest(self) -> None:
        """Store the rows that have no page, or whose page the run did not get to."""
        tasks = self._tasks(False)
        while batch := list(islice(tasks, 10 * _BATCH)):
            with transaction(self._session.ledger.db):
                for task in batch:
                    self._filing.file_row(task, is_final=task.item.url is None)

    def _tasks(self, only_with_pages: bool) -> Iterator[Task]:
        return (Task(item, self._session.ledger.find(item.key)) for item in self._worklist.due(only_with_pages))

    def _ask(self, task: Task) -> Request:
        item, entry = task.item, task.entry
        request = item.url and self._session.page_of(item.row, item.url)
        assert request
        if entry and not entry.closed_at and entry.signature == digest(item.signature, self._rulebook.number):
            return if_changed(request, entry)
        return request

    def _visit(self, task: Task, answer: Response) -> None:
        if answer.is_unchanged:
            sight = Sight(answer, None, Reading(answer.url, Verdict.NOTHING))
        else:
            sight = self._session.look(answer, self._rulebook.read)
        self._batch.append((task, sight))
        is_due = len(self._batch) >= _BATCH or time.monotonic() > self._written_at + _BATCH_SECONDS
        if is_due or _has_drifted(sight):
            self._write()
        if len(self._held) >= _HELD_FOR_REPAIR:
            self._repair()
        self._session.heed(sight)

    def _judge(self, batch: list[tuple[Task, Sight]]) -> None:
        """The monitor sees the pages of this run. The row, or the stored record, shows what has changed since."""
        pages, suspects, meaning = [], [], self._session.meaning
        for task, sight in batch:
            if not (sight.page and (record := sight.record)):
                continue
            stored = task.entry.record if task.entry else {}
            if len(moved := moved_fields(task.item.row or stored, record, meaning)) > 1:
                sight.reading.verdict = Verdict.DRIFT
                sight.reading.reason = f"{' and '.join(moved)} have changed places"
            pages.append((sight.page, sight.reading))
            if lost := lost_fields(stored, (task.item.row or {}) | record, sight.page):
                self._audited.update(lost)
                suspects += [sight.page] * any(self._audited[name] <= _MOST_AUDITED for name in lost)
        self._rulebook.judge(pages, suspects)

    def _repair(self) -> None:
        held, self._held = self._held, []
        if not held:
            return
        self._repairs.attempt(held[0][1].cause, drifted=[Witness(s, task.item.row, task.entry) for task, s in held])
        reread = [(task, sight.reread(self._rulebook.read)) for task, sight in held]
        self._judge(reread)
        self._save(reread)
        self._drifted += sum(sight.verdict is Verdict.DRIFT for _, sight in reread)
        if self._drifted >= _MOST_DRIFTED:
            raise CutShort(f"the rules did not fit {self._drifted} pages in a row")

    def _write(self) -> None:
        """Saves the pages that have come, but for those that must wait for a repair."""
        batch, self._batch = self._batch, []
        self._judge(batch)
        self._held += [(task, sight) for task, sight in batch if _has_drifted(sight)]
        if sound := [(task, sight) for task, sight in batch if not _has_drifted(sight)]:
            self._save(sound)
            self._repairs.sound += (Witness(sight, task.item.row, task.entry) for task, sight in sound if sight.record)
            self._drifted = 0
        self._written_at = time.monotonic()

    def _save(self, batch: list[tuple[Task, Sight]]) -> None:
        with transaction(self._session.ledger.db):
            for task, sight in batch:
                self._filing.file(task, sight, digest(task.item.signature, self._rulebook.number))
                self._worklist.done(task.item.key)


def _has_drifted(sight: Sight) -> bool:
    return sight.verdict is Verdict.DRIFT and sight.reading.kind != "listing"

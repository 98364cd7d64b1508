"""The second step of a run: fetching the pages of the listed records that may have changed."""

from __future__ import annotations

import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from extractor.crawl.http.messages import CutShort, Request, Response
from extractor.crawl.session import Session, Sight
from extractor.crawl.sync.queue import Task, Worklist
from extractor.crawl.sync.repair_test import moved_fields
from extractor.crawl.sync.repairs import Repairs, Witness
from extractor.crawl.sync.save import Filing
from extractor.crawl.sync.site_rules import SiteRules
from extractor.records.result import Reading, Verdict
from extractor.store.database import transaction
from extractor.store.roles import digest

_BATCH, _BATCH_SECONDS = 64, 2.0  # what a kill can cost: pages that the next run fetches again
_HELD_FOR_REPAIR = 6
_MOST_DRIFTED = 30  # pages in a row, after which the rest would be fetched for nothing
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

    def run(self) -> None:
        total, said_at = self._worklist.count_due(), time.monotonic()
        try:
            for number, (task, answer) in enumerate(self._session.each(self._tasks(True), self._ask), 1):
                self._visit(task, answer)
                if time.monotonic() > said_at + _PROGRESS_SECONDS:
                    said_at = time.monotonic()
                    self._session.report.progress(f"{number:,} of {total:,} pages checked")
            self._repair()
        except (CutShort, KeyboardInterrupt):
            self._write()
            raise
        self._write()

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
        assert item.url
        if entry and not entry.closed_at and entry.signature == digest(item.signature, self._rulebook.number):
            return Request(item.url, entry.etag, entry.modified)
        return Request(item.url)

    def _visit(self, task: Task, answer: Response) -> None:
        if answer.is_unchanged:
            sight = Sight(answer, None, Reading(answer.url, Verdict.NOTHING))
        else:
            sight = self._checked(task, self._session.look(answer, self._rulebook.read))
        is_drift = sight.verdict is Verdict.DRIFT and sight.reading.kind != "listing"
        (self._held if is_drift else self._batch).append((task, sight))
        self._drifted = self._drifted if is_drift else 0
        if len(self._held) >= _HELD_FOR_REPAIR:
            self._repair()
        if len(self._batch) >= _BATCH or time.monotonic() > self._written_at + _BATCH_SECONDS:
            self._write()
        self._session.heed(sight)

    def _checked(self, task: Task, sight: Sight) -> Sight:
        """Rules cannot see that two values changed places. The row, or the stored record, can."""
        known = task.item.row or (task.entry.record if task.entry else {})
        if sight.record and len(moved := moved_fields(known, sight.record, self._session.meaning)) > 1:
            reason = f"{' and '.join(moved)} have changed places"
            return replace(sight, reading=replace(sight.reading, verdict=Verdict.DRIFT, reason=reason))
        return sight

    def _repair(self) -> None:
        held, self._held = self._held, []
        if not held:
            return
        self._write()
        self._repairs.attempt(held[0][1].cause, drifted=[Witness(s, task.item.row, task.entry) for task, s in held])
        reread = [(task, self._checked(task, sight.reread(self._rulebook.read))) for task, sight in held]
        self._batch += reread
        self._drifted += sum(sight.verdict is Verdict.DRIFT for _, sight in reread)
        if self._drifted >= _MOST_DRIFTED:
            raise CutShort(f"the rules did not fit {self._drifted} pages in a row")

    def _write(self) -> None:
        batch, self._batch = self._batch, []
        if batch:
            with transaction(self._session.ledger.db):
                for task, sight in batch:
                    self._filing.file(task, sight, digest(task.item.signature, self._rulebook.number))
                    self._worklist.done(task.item.key)
        self._written_at = time.monotonic()

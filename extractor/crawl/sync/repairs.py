"""Mends a site's rules in the middle of a run. The store's records are what the mended rules must reproduce."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from extractor.crawl.session import Session, Sight
from extractor.crawl.sync.site_rules import SiteRules, listing_pages
from extractor.errors import LearningError
from extractor.pages.page import Page
from extractor.records.compare import agree
from extractor.records.result import Record
from extractor.rules.apply import Row
from extractor.rules.drift.profile import spread
from extractor.rules.drift.repair import repair
from extractor.rules.rules import Rules
from extractor.store.roles import wordings
from extractor.store.writer import Entry
from extractor.urls import authority_of, record_key

_MOST_ATTEMPTS = 4  # in a run; learning is slow
_MOST_LISTINGS, _MOST_PAGES = 5, 12
_CONTROLS = 4  # other pages, which a repair must not spoil


@dataclass(slots=True)
class Witness:
    """A record's page as it is now, with its row, and what the store has of it."""

    sight: Sight
    row: Record
    entry: Entry | None


class Repairs:
    def __init__(self, session: Session, rulebook: SiteRules) -> None:
        self._session, self._rulebook, self._meaning = session, rulebook, session.meaning
        self._attempts = 0
        self.sound: deque[Witness] = deque(maxlen=_CONTROLS)  # the latest pages that the rules fitted

    def attempt(self, cause: str, listing: Page | None = None, drifted: Sequence[Witness] = ()) -> None:
        """Try to make the rules fit a listing page, or some records' pages."""
        self._attempts += 1
        rules, report = self._rulebook.rules, self._session.report
        if self._attempts > _MOST_ATTEMPTS or not rules:
            return
        shown = [*spread(drifted, _MOST_PAGES), *(self.sound or self._others(drifted))] if drifted else []
        witnesses = {each.sight.page: each for each in shown if each.sight.page}

        def known(page: Page, record: Record) -> Row:
            return self._of_page(witnesses[page], record) if page in witnesses else self._of_row(record)

        try:
            repaired = repair(rules, self._listings(listing, rules) if listing else witnesses, known)
            if repaired.layouts == rules.layouts:
                raise LearningError("learning again finds no better ones")
        except LearningError as error:
            report.notice(f"the rules no longer fit, and new ones were not accepted: {error}. "
                          "If the site's records really changed so, run once with --relearn", "unrepaired")  # fmt: skip
        else:
            self._rulebook.adopt(repaired, "repaired")
            report.outcome.repaired = True
            report.notice(f"the site changed ({cause}); its rules were repaired, and reproduce the known records")

    def _others(self, drifted: Sequence[Witness]) -> Iterator[Witness]:
        """Where only drifted pages have come so far, those of a few stored records show what did not change."""
        session, taken = self._session, {each.entry.id for each in drifted if each.entry}
        entries = (each for each in session.ledger.latest_with_pages(len(taken) + _CONTROLS) if each.id not in taken)
        for entry in islice(entries, _CONTROLS):
            if entry.has_page and session.fetcher.access.allows(url := entry.record["_source"]):
                sight = session.look(session.sample(url), self._rulebook.read)
                session.heed(sight)
                if sight.record:
                    yield Witness(sight, entry.row, entry)

    def _listings(self, first: Page, rules: Rules) -> list[Page]:
        """The page, and those after it: on a busy site the known records have moved down the list."""
        sights = islice(listing_pages(self._session, first.url or "", rules.read), 1, _MOST_LISTINGS)
        return [first, *(sight.page for sight in sights if sight.page and sight.reading.kind != "detail")]

    def _of_page(self, witness: Witness, record: Record) -> Row:
        """What only the row states, the page need not. Of a new record, the row's name is all that is known."""
        if not witness.entry:
            name = self._meaning.field("name")
            return self._wordings({name: witness.row[name]} if name in (witness.row or {}) else {})
        known = self._wordings(witness.entry.record)
        return {name: text for name, text in known.items() if name in record or name not in (witness.row or {})}

    def _of_row(self, row: Record) -> Row:
        """The stored record is found by its link, or by its name where the links changed too."""
        ledger, link, name = self._session.ledger, self._meaning.text(row, "link"), self._meaning.domain.main.name_field
        alike = (each for each, _ in ledger.alike(row) if agree(name, each.record.get(name.name), row.get(name.name)))
        if not (entry := (ledger.find(record_key(link)) if authority_of(link) else None) or next(alike, None)):
            return {}
        # A value that the record's page has too is right, however the old row abridged it.
        known = self._wordings(entry.row) | self._wordings(row if entry.has_page else {}, same_as=entry.record)
        return {field: text for field, text in known.items() if field in row or not entry.has_page}

    def _wordings(self, record: Record, same_as: Record | None = None) -> Row:
        """Of the fields that do not change from day to day."""
        lasting = self._meaning.lasting(record)
        names = (name for name in lasting if same_as is None or same_as.get(name) == lasting[name])
        return {name: ", ".join(wordings(record, name)) for name in names}

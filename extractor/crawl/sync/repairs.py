"""Mends a site's rules in the middle of a run, and accepts the result only on proof."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice

from extractor.crawl.session import Session, Sight
from extractor.crawl.sync.repair_test import Trial, names_agree, objection
from extractor.crawl.sync.site_rules import SAMPLE_RECORDS, SiteRules, listing_pages
from extractor.errors import LearningError
from extractor.pages.dom import parse
from extractor.pages.page import Page
from extractor.pages.text import line_text
from extractor.records.result import Record, Verdict
from extractor.rules.drift.repair import repair
from extractor.rules.rules import Rules
from extractor.store.merging import joined
from extractor.store.roles import plain
from extractor.store.writer import Entry
from extractor.urls import authority_of, record_key

_MOST_ATTEMPTS = 4  # in a run; learning is slow
_MOST_LISTINGS = 5
_ENOUGH_KNOWN = 4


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
        self._learned_from: list[Page] = []  # repair replaces the layouts of a kind, so each must be shown it again

    def attempt(self, cause: str, listing: Page | None = None, drifted: Sequence[Witness] = ()) -> None:
        """Try to make the rules fit a listing page, or some records' pages."""
        self._attempts += 1
        if self._attempts > _MOST_ATTEMPTS:
            return
        report = self._session.report
        try:
            rules = self._proven(listing, drifted)
        except LearningError as error:
            report.notice(f"the rules no longer fit, and new ones were not accepted: {error}. "
                          "If the site's records really changed so, run once with --relearn", "unrepaired")  # fmt: skip
        else:
            self._rulebook.adopt(rules, "repaired")
            report.outcome.repaired = True
            report.notice(f"the site changed ({cause}); its rules were repaired, and reproduce the known records")

    def _proven(self, listing: Page | None, drifted: Sequence[Witness]) -> Rules:
        rules = self._rulebook.rules
        assert rules
        lists = self._listings(listing, rules) if listing else []
        if lists:
            rules = repair(rules, lists)
        rows = [(row, self._known(row), page) for page in lists for row in _rows(rules, page)]
        witnesses = [*drifted, *self._witnesses(rows, rules, drifted)]
        pages = [*self._learned_from, *(witness.sight.page for witness in witnesses if witness.sight.page)]
        if drifted or any(witness.sight.verdict is Verdict.DRIFT for witness in witnesses):
            rules = repair(rules, [*lists, *pages])
            rows = [(row, self._known(row), page) for page in lists for row in _rows(rules, page)]
        witnesses = [Witness(each.sight.reread(rules.read), each.row, each.entry) for each in witnesses]
        if (listing and not _rows(rules, listing)) or (
            drifted and not any(w.sight.record for w in witnesses[: len(drifted)])
        ):
            raise LearningError("they do not fit the changed pages either")
        texts = {page.url: _text_of(page) for page in lists}
        row_trials = [self._row_trial(row, entry, texts[page.url]) for row, entry, page in rows if entry]
        page_trials = list(self._page_trials(witnesses))
        for trials in (row_trials, page_trials, list(self._page_trials(witnesses[: len(drifted)]))):
            if reason := objection(trials, self._meaning):
                raise LearningError(reason)
        if not row_trials and not page_trials and self._session.ledger.open_count():
            raise LearningError("they find none of the known records")
        pairs = [names_agree(w.row, w.sight.record, self._meaning) for w in witnesses if w.row and w.sight.record]
        if sum(pairs) < len(pairs) / 2:
            raise LearningError("their rows disagree with the pages that the rows link to")
        self._learned_from = pages
        return rules

    def _listings(self, first: Page, rules: Rules) -> list[Page]:
        """The page, and those after it: on a busy site the known records have moved down the list."""
        sights = islice(listing_pages(self._session, first.url or "", rules.read), 1, _MOST_LISTINGS)
        return [
            first,
            *(sight.page for sight in sights if sight.page and (sight.rows or sight.verdict is Verdict.DRIFT)),
        ]

    def _known(self, row: Record) -> Entry | None:
        """The stored record that a row stands for: by its link, or by its name where the links changed too."""
        ledger, link = self._session.ledger, self._meaning.text(row, "link")
        if authority_of(link) and (entry := ledger.find(record_key(link))):
            return entry
        alike = (entry for entry, _ in ledger.alike(row) if not entry.closed_at)
        return next((entry for entry in alike if names_agree(row, entry.record, self._meaning)), None)

    def _witnesses(
        self, rows: list[tuple[Record, Entry | None, Page]], rules: Rules, drifted: Sequence[Witness]
    ) -> Iterator[Witness]:
        """Known rows first, then new ones, and known records by their own links if the rows hold too few."""
        chosen = sorted(((row, entry) for row, entry, _ in rows), key=lambda pair: pair[1] is None)[:SAMPLE_RECORDS]
        known = {entry.id for _, entry in chosen if entry} | {each.entry.id for each in drifted if each.entry}
        if len(known) < _ENOUGH_KNOWN:
            latest = self._session.ledger.latest_with_pages(SAMPLE_RECORDS)
            chosen += [(entry.row, entry) for entry in latest if entry.id not in known]
        for row, entry in chosen:
            link = self._meaning.text(row or (entry.record if entry else {}), "link")
            if self._session.fetcher.access.allows(link):
                sight = self._session.look(self._session.sample(link), partial(self._session.guard.read, rules))
                if sight.record or (sight.verdict is Verdict.DRIFT and sight.reading.kind != "listing"):
                    yield Witness(sight, row, entry)

    def _row_trial(self, row: Record, entry: Entry, text: str) -> Trial:
        known = entry.record | entry.row
        # A value that agrees with the record's page is right, however the old row abridged it.
        known |= {field: value for field, value in row.items() if entry.record.get(field) == value}
        known.pop(self._meaning.field("body"), None)
        return Trial(known, row, text, may_omit=entry.has_page)

    def _page_trials(self, witnesses: Sequence[Witness]) -> Iterator[Trial]:
        for witness in witnesses:
            sight, entry = witness.sight, witness.entry
            if entry and sight.page:
                read = joined(witness.row, sight.record, self._meaning) if sight.record else {}
                yield Trial(entry.record, read, _text_of(sight.page))


def _rows(rules: Rules, page: Page) -> list[Record]:
    reading = rules.read(page)
    return reading.records if reading.verdict is Verdict.FOUND and reading.kind == "listing" else []


def _text_of(page: Page) -> str:
    return plain(line_text(parse(page)) if page.media == "html" else page.content.decode())

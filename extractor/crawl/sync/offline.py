"""Reads a site's kept pages again, with its present rules and without fetching."""

from __future__ import annotations

from collections import defaultdict

from extractor.crawl.pdf import was_pdf
from extractor.crawl.run_log import RunLog
from extractor.crawl.sync.row_keys import RowKeys, has_own_page, is_variant, namesakes_of
from extractor.crawl.sync.site_rules import SiteRules
from extractor.errors import PageError
from extractor.pages.page import Page
from extractor.records.result import Record, Verdict
from extractor.store.database import transaction
from extractor.store.kept_pages import KeptPages
from extractor.store.merging import joined, settled
from extractor.store.writer import Entry, Writer
from extractor.urls import without_tracking

_BATCH = 64


def reapply(ledger: Writer, archive: KeptPages, rulebook: SiteRules, report: RunLog) -> None:
    """Only values change. Nothing opens, closes or counts as seen, since the site was not asked."""
    meaning, kept = ledger.meaning, ledger.site.id_parameters

    def read(page: Page) -> list[Record]:
        try:
            reading = rulebook.read(page)
        except PageError as error:
            report.page_failed(page.source, error.cause)
            return []
        if reading.kind == "detail":
            rulebook.judge([(page, reading)])
        if reading.verdict is Verdict.FOUND:
            return reading.records
        report.page_drifted(page.source, reading.reason or "the rules find no record in its kept copy")
        return []

    def only_namesake(key: str) -> Record | None:
        """The key of a row without a page changes with any value that the rules read otherwise."""
        found = [] if has_own_page(key) else namesakes[namesakes_of(key)]
        return found[0] if len(found) == 1 else None

    def remade(entry: Entry) -> tuple[Record, Record]:
        row = rows.get(entry.key) or only_namesake(entry.key) or entry.row
        record = entry.record if entry.has_page else row
        if (page := archive.page_of(entry.id)) and not was_pdf(page) and (records := read(page)):
            record = joined(
                row, records[0] | {"_source": without_tracking(page.source, kept)}, meaning, is_variant(entry.key)
            )
            if meaning.link in entry.record:
                record = joined({meaning.link: entry.record[meaning.link]}, record, meaning)
        # A relative date stays as first resolved. Any other may be what the old rules got wrong.
        resolved = {field: entry.record[field] for field in meaning.dates if meaning.is_relative(entry.record, field)}
        return row, settled(ledger.owned(record), resolved | {"_text": entry.record.get("_text", {})}, meaning)

    keys = RowKeys(ledger)
    rows = {item.key: item.row for page in archive.listings() for item in keys.items(read(page), page.source)}
    namesakes: defaultdict[str, list[Record]] = defaultdict(list)
    for key, row in rows.items():
        namesakes[namesakes_of(key)].append(row)
    ids = ledger.ids()
    for start in range(0, len(ids), _BATCH):
        batch = [(entry, *remade(entry)) for entry in map(ledger.get, ids[start : start + _BATCH])]
        with transaction(ledger.db):
            report.outcome.changed += sum(ledger.update(entry, entry.key, row, record) for entry, row, record in batch)
    report.outcome.listed = len(ids)

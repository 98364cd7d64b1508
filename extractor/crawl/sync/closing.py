"""The last step of a run: what becomes of the records that the site no longer lists."""

from __future__ import annotations

from extractor.crawl.http.messages import Request
from extractor.crawl.session import CHRONIC_FAILURES, Session
from extractor.crawl.sync.row_keys import has_own_page
from extractor.crawl.sync.save import reason_to_close
from extractor.crawl.sync.site_rules import SiteRules
from extractor.store.database import transaction
from extractor.store.writer import MISSES_TO_CLOSE

UNLISTED = f"it was missing from the list in {MISSES_TO_CLOSE} healthy runs"


def close_unlisted(
    session: Session, rulebook: SiteRules, closing: dict[int, str], doubt: str | None, is_partial: bool
) -> None:
    """Look at each one's page. Only if the whole run was healthy, close those that are over, and miss the rest."""
    ledger, report = session.ledger, session.report
    unlisted = ledger.ids(only_unlisted=True)
    closing = closing | _ended(session, rulebook, unlisted)
    missed = [entry for entry in unlisted if entry not in closing]
    if doubt and missed and report.is_healthy:
        report.trouble(f"{doubt}, though {len(missed):,} unlisted records are not known to be gone")
    if report.is_healthy:
        with transaction(ledger.db):
            closing |= {
                entry: UNLISTED for entry in missed if not (is_partial or report.outcome.partial) and ledger.miss(entry)
            }
            for entry, reason in closing.items():
                ledger.close(entry, reason)
        report.outcome.closed += len(closing)


def _ended(session: Session, rulebook: SiteRules, unlisted: list[int]) -> dict[int, str]:
    ledger, ended = session.ledger, {}
    # Some sites answer 403 or 500 for ever for what they have deleted. In the end, being unlisted has to be enough.
    entries = (
        entry for entry in map(ledger.get, unlisted) if has_own_page(entry.key) and entry.failures < CHRONIC_FAILURES
    )
    links = ((entry, session.meaning.text(entry.record, "link") or entry.record["_source"]) for entry in entries)
    for (entry, url), answer in session.each(links, lambda link: Request(link[1])):
        sight = session.look(answer, rulebook.read)
        if reason := reason_to_close(sight, url, entry, session):
            ended[entry.id] = reason
        elif sight.is_failure:
            session.report.page_failed(url, sight.cause)
            ledger.mark_failed(entry.id)
        if answer.status != 403:
            session.heed(sight)
    return ended

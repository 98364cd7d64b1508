"""Fills a store without a crawl, for tests of what reads it."""

from datetime import UTC, datetime

from extractor.domain.loading import load_domain
from extractor.store.boards import board_of
from extractor.store.database import stamp, transaction
from extractor.store.roles import Roles
from extractor.store.runs import Outcome
from extractor.store.sites import Site
from extractor.store.store import Store
from extractor.store.writer import Writer
from extractor.urls import record_key


def fill(path, site_url, records, when=datetime(2026, 3, 5, 7, tzinfo=UTC), domain="jobs"):
    """One run that lists these records, each with its link. The site's other records close."""
    meaning, outcome = Roles(load_domain(domain)), Outcome()
    with Store.open(path, create=True) as store, transaction(store.db):
        store.set_domain(domain)
        site = Site.enter(store.db, site_url, board_of(site_url))
        ledger = Writer(store.db, site, meaning, site.start_run(stamp(when)), stamp(when))
        for given in records:
            record = {"_source": given[meaning.link], "_class": meaning.domain.main.name, **given}
            key = record_key(record[meaning.link])
            outcome.listed += 1
            if entry := ledger.find(key):
                ledger.mark_listed(entry.id)
                if entry.closed_at:
                    ledger.reopen(entry.id)
                outcome.changed += ledger.update(entry, key, {}, record)
            else:
                ledger.add(key, {}, record)
                outcome.new += 1
        for entry in ledger.ids(only_unlisted=True):
            ledger.close(entry, "its page is gone")
            outcome.closed += 1
        site.end_run(ledger.run, outcome, stamp(when))


def fail(path, site_url, trouble, when):
    """One run that got nothing from the site."""
    with Store.open(path, write=True) as store, transaction(store.db):
        site = Site.enter(store.db, site_url, board_of(site_url))
        site.end_run(site.start_run(stamp(when)), Outcome(exit_code=1, state="failed", trouble=trouble), stamp(when))

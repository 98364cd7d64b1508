"""One run over one site."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

from extractor.crawl import remedies
from extractor.crawl.guard import Guard
from extractor.crawl.http.fetcher import Fetcher, local_time
from extractor.crawl.http.messages import CutShort
from extractor.crawl.http.network import Network
from extractor.crawl.http.scope import Access, start_url
from extractor.crawl.options import Options
from extractor.crawl.run_log import RunLog, explained, failure
from extractor.crawl.session import Session
from extractor.crawl.sync.closing import Closing
from extractor.crawl.sync.detail_pages import Visits
from extractor.crawl.sync.intake import Intake
from extractor.crawl.sync.list_pages import Walk
from extractor.crawl.sync.list_step import ListStep
from extractor.crawl.sync.offline import reapply
from extractor.crawl.sync.queue import Worklist
from extractor.crawl.sync.repairs import Repairs
from extractor.crawl.sync.save import Filing
from extractor.crawl.sync.site_rules import SiteRules
from extractor.domain.loading import load_domain
from extractor.domain.model import Domain
from extractor.errors import Cause, LearningError, PageError, UsageError
from extractor.resources import KNOWLEDGE_BASE
from extractor.rules.doubts import doubtful_fields
from extractor.rules.rules import Rules
from extractor.store.boards import board_of
from extractor.store.database import StoreError, board_lock, stamp, transaction
from extractor.store.kept_pages import KeptPages
from extractor.store.roles import Roles
from extractor.store.runs import Outcome
from extractor.store.sites import Site
from extractor.store.store import Store
from extractor.store.writer import Writer

Say = Callable[[str], None]


def crawl(
    url: str,
    store_path: str | Path,
    options: Options | None = None,
    *,
    relearn: bool = False,
    say: Say = lambda message: None,
    clock: Callable[[], datetime] = local_time,
    guard: Guard | None = None,
    network: Network | None = None,
) -> Outcome:
    """Bring a store up to date with a site. Trouble with the site is told in the outcome; any other is raised."""
    options, guard = options or Options(), guard or Guard()
    access, url = Access([url], options), start_url(url)
    given = Rules.load(options.rules) if options.rules else None
    report, now = RunLog(say), stamp(clock())
    with (
        Fetcher.open(access, options, network) as fetcher,
        Store.open(store_path, create=True) as store,
        board_lock(store.path, board := board_of(url)),
    ):
        meaning = Roles(_domain(store, options, given))
        site = Site.enter(store.db, url, board)
        rulebook = SiteRules(site, now, given, guard)
        ledger = Writer(store.db, site, meaning, site.start_run(now), now)
        _fix_owner(ledger, options, report)
        archive = KeptPages(store.db, site.id, options.keep_days)
        session = Session(options, fetcher, ledger, archive, report, clock, guard)
        try:
            _Run(session, rulebook).run(relearn)
        except KeyboardInterrupt:
            report.trouble(Cause("the run was interrupted; the next one carries on", remedies.LATER))
            site.end_run(ledger.run, report.outcome, None)
            raise
        except Exception as error:
            report.outcome = failure(explained(error))
            with suppress(sqlite3.Error):  # which may be what failed
                site.end_run(ledger.run, report.outcome, stamp(clock()))
            raise
        report.outcome.requests = fetcher.requests
        site.end_run(ledger.run, report.outcome, stamp(clock()))
    return report.outcome


def crawl_offline(
    url: str, store_path: str | Path, options: Options, say: Say = lambda message: None, guard: Guard | None = None
) -> Outcome:
    """Apply the site's rules, or those given in the options, to its kept pages."""
    url, report, now = start_url(url), RunLog(say), stamp(local_time())
    given = Rules.load(options.rules) if options.rules else None
    with Store.open(store_path, write=True) as store, board_lock(store.path, board_of(url)):
        site = Site.find(store.db, url)
        if not site or not site.rules():
            raise StoreError(f"{store_path}: holds no pages of {url}; `extractor status` lists its sites")
        ledger = Writer(store.db, site, Roles(_domain(store, options, given)), 0, now)
        _fix_owner(ledger, options, report)
        reapply(
            ledger,
            KeptPages(store.db, site.id, options.keep_days),
            SiteRules(site, now, given, guard or Guard()),
            report,
        )
    return report.outcome


def _fix_owner(ledger: Writer, options: Options, report: RunLog) -> None:
    """The store keeps the name, as it keeps given rules."""
    if options.company is not None and (name := " ".join(options.company.split())) != (ledger.site.fixed_owner or ""):
        with transaction(ledger.db):
            report.outcome.changed += ledger.fix_owner(name)


def _domain(store: Store, options: Options, given: Rules | None) -> Domain:
    """A store holds records of one class, so that they can be searched and shown together."""
    stored = store.plain_domain() if store.domain_name() else None
    domain = load_domain(options.domain) if options.domain else given.domain if given else store.plain_domain()
    if not stored:
        is_built_in = domain.folder.parent == KNOWLEDGE_BASE.resolve()
        store.set_domain(domain.name if is_built_in else str(domain.folder))
    elif stored.main.name != domain.main.name:
        raise UsageError(f"{store.path}: holds the domain '{stored.name}'; keep '{domain.name}' in another store")
    return domain


class _Run:
    def __init__(self, session: Session, rulebook: SiteRules) -> None:
        self._session, self._rulebook, self._site, self._report = session, rulebook, session.site, session.report
        worklist, repairs = Worklist(session.ledger.db), Repairs(session, rulebook)
        self._closing = Closing(session, rulebook)
        self._filing, self._intake = Filing(session, worklist, self._closing), Intake(session, rulebook, worklist)
        self._walk = Walk(session, rulebook, repairs, self._intake)
        self._list = ListStep(session, rulebook, self._walk, self._intake)
        self._visits = Visits(session, rulebook, repairs, worklist, self._filing)

    def run(self, relearn: bool) -> None:
        session, report, walk = self._session, self._report, self._walk
        earlier_rules = self._rulebook.number
        try:
            if (self._site.not_before or "") > session.ledger.now:
                asked = f"{self._site.host} asked to be left alone until {self._site.not_before}"
                raise CutShort(Cause(asked, remedies.SLOWER))
            self._read_list(relearn)
            was_read = self._filing.was_list_read = report.is_healthy
            self._visits.run()
            self._visits.file_the_rest()
            self._closing.ask_unlisted()
            self._closing.close(was_read, not walk.is_partial, walk.doubt)
        except CutShort as end:
            report.trouble(Cause.within("stopped early: ", end.message))
            if end.wait:
                self._site.leave_alone_until(stamp(session.clock() + timedelta(seconds=end.wait)))
            self._filing.was_list_read = False
            self._visits.file_the_rest()
            self._closing.close_what_is_gone()
        except (PageError, LearningError) as error:
            report.trouble(error.message)
        self._name_doubts(are_new=self._rulebook.number != earlier_rules)
        if report.is_healthy:  # an outage must not cost the only copies
            session.archive.prune(session.ledger.now)
            session.strays.prune()
        if (renderer := session.fetcher.renderer) and not report.outcome.listed:
            for refusal in list(renderer.refusals.values())[:10]:
                report.notice(f"the page's scripts may need what was not fetched: {refusal}")

    def _read_list(self, relearn: bool) -> None:
        """A list that cannot be found does not keep the known records' own pages from being asked."""
        try:
            self._list.run(relearn)
        except (PageError, LearningError) as error:
            if not self._rulebook.rules:
                raise
            self._report.trouble(error.message)

    def _name_doubts(self, are_new: bool) -> None:
        readers = self._rulebook.rules.readers if self._rulebook.rules else []
        fields = dict.fromkeys(name for reader in readers for name in doubtful_fields(reader.layout))
        if self._site.fixed_owner:
            fields.pop(self._session.meaning.field("owner"), None)
        self._report.outcome.doubtful = list(fields)
        if fields and are_new:
            remedy = "look at a record, and correct it with --relearn --example FIELD=TEXT"
            self._report.notice(f"doubtful: {', '.join(fields)}; {remedy}")

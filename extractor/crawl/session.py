"""What the steps of one run share."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import TypeVar
from urllib.parse import unquote, urlsplit

from extractor.crawl import remedies
from extractor.crawl.guard import Guard
from extractor.crawl.http.fetcher import Fetcher
from extractor.crawl.http.messages import CutShort, Fault, Request, Response
from extractor.crawl.options import Options
from extractor.crawl.pdf import is_pdf, pdf_page
from extractor.crawl.run_log import RunLog
from extractor.errors import Cause, LearningError, PageError, remedy_of
from extractor.matching.matcher import match
from extractor.pages.limits import MAX_PAGE_BYTES
from extractor.pages.page import Page
from extractor.records.result import Reading, Record, Verdict
from extractor.rules.learn.learner import learn
from extractor.rules.unaided import read
from extractor.store.dead_urls import DeadUrls
from extractor.store.kept_pages import KeptPages
from extractor.store.writer import Entry, Writer

T = TypeVar("T")
Reader = Callable[[Page], Reading]

CHRONIC_FAILURES = 5  # runs in a row
_MOST_BLOCKS, _MOST_OUTAGES = 3, 10  # pages in a row
_REMEDIES = {Verdict.BLOCKED: remedies.ASK_OWNER, Verdict.APP_SHELL: remedies.RENDER}


@dataclass(slots=True)
class Sight:
    """An answer, read. Where there is no page, the reading is UNREADABLE and says why."""

    answer: Response
    page: Page | None
    reading: Reading

    @property
    def verdict(self) -> Verdict:
        return self.reading.verdict

    @property
    def cause(self) -> str:
        reason = self.reading.reason or "holds no record"
        return Cause(reason, _REMEDIES[self.verdict]) if self.verdict in _REMEDIES else reason

    @property
    def rows(self) -> list[Record]:
        return self.reading.records if self.verdict is Verdict.FOUND and self.reading.kind == "listing" else []

    @property
    def record(self) -> Record | None:
        is_detail = self.verdict is Verdict.FOUND and self.reading.kind == "detail"
        return self.reading.records[0] if is_detail and self.reading.records else None

    @property
    def is_failure(self) -> bool:
        """Whether the page could have been had, and was not."""
        if self.answer.fault:
            return self.answer.fault not in (Fault.DISALLOWED, Fault.ELSEWHERE)
        return self.verdict is Verdict.BLOCKED or (self.verdict is Verdict.UNREADABLE and self._is_text)

    @property
    def _is_text(self) -> bool:
        return self.answer.content_type.lower().startswith(("text/", "application/xhtml", "application/json"))

    def reread(self, reader: Reader) -> Sight:
        return sight_of(self.answer, self.page, reader) if self.page else self


def sight_of(answer: Response, page: Page, reader: Reader) -> Sight:
    try:
        return Sight(answer, page, reader(page))
    except PageError as error:
        return Sight(answer, None, Reading(answer.url, Verdict.UNREADABLE, reason=error.cause))


def if_changed(request: Request, entry: Entry) -> Request:
    return replace(request, etag=entry.etag, modified=entry.modified, validated=entry.record.get("_source"))


@dataclass
class Session:
    options: Options
    fetcher: Fetcher
    ledger: Writer
    archive: KeptPages
    report: RunLog
    clock: Callable[[], datetime]
    guard: Guard
    # How a record's own page is fetched, given its row and its link. None says that the row is the whole record.
    page_of: Callable[[Record, str], Request | None] = lambda row, link: Request(link)
    is_list_final: bool = False  # the list is where its records are kept, so a page that outlasts it means nothing
    # What stands behind a page that holds no record, such as a frame. It is asked once the list is found.
    behind: Callable[[Page], Response | None] = lambda page: None
    _samples: dict[str, Response] = field(default_factory=dict)
    _blocks: int = 0
    _outages: int = 0

    def __post_init__(self) -> None:
        self.meaning, self.site = self.ledger.meaning, self.ledger.site
        self.domain = self.meaning.domain
        self.strays = DeadUrls(self.ledger.db, self.site.id, self.ledger.now)

    def sample(self, wanted: str | Request, max_bytes: int = MAX_PAGE_BYTES) -> Response:
        """Fetch a page to look around or to learn. It is not fetched again when its own turn comes."""
        request = Request(wanted, max_bytes=max_bytes) if isinstance(wanted, str) else wanted
        if request.key not in self._samples:
            answer = self.fetcher.get(request)
            self._samples[request.key] = self._samples[replace(request, url=answer.url).key] = answer
        return self._samples[request.key]

    def forget_samples(self) -> None:
        """For when the same requests may now be answered otherwise."""
        self._samples.clear()

    def get(self, ask: Request) -> Response:
        return self._samples.get(ask.key) or self.fetcher.get(ask)

    def each(self, items: Iterable[T], ask_for: Callable[[T], Request]) -> Iterator[tuple[T, Response]]:
        return self.fetcher.each(items, ask_for, self._samples)

    def look(self, answer: Response, reader: Reader) -> Sight:
        sight = self._look(answer, reader)
        if sight.page and not sight.reading.records and (inner := self.behind(sight.page)):
            inside = self._look(inner, reader)
            return inside if inside.reading.records or inside.is_failure else sight
        return sight

    def _look(self, answer: Response, reader: Reader) -> Sight:
        try:
            if is_pdf(answer.body):  # such files share no markup that rules could follow
                page, reader = pdf_page(answer.body, answer.url, self.clock()), self._match_document
            else:
                page = answer.page(self.clock())
        except PageError as error:
            return Sight(answer, None, Reading(answer.url, Verdict.UNREADABLE, reason=error.cause))
        sight = sight_of(answer, page, reader)
        if sight.verdict is Verdict.APP_SHELL and self.options.render:
            sight.reading.reason = "is still empty after its scripts ran"
        return sight

    def glance(self, answer: Response) -> Sight:
        """The page, checked but not read."""

        def check(page: Page) -> Reading:
            self.guard.check(page)
            return Reading(page.source, Verdict.NOTHING)

        return self._look(answer, check)

    def match(self, page: Page) -> Reading:
        """Read a page without rules."""
        self.guard.check(page)
        return read(page, self.domain)

    def match_vouched(self, page: Page) -> Reading:
        """As `match`, for data that is known to hold records."""
        self.guard.check(page)
        try:
            return learn([page], self.domain).read(page) if page.media == "json" else self.match(page)
        except LearningError:
            return self.match(page)

    def _match_document(self, page: Page) -> Reading:
        reading = match([page], self.domain, vouched=True)[0].reading()
        if reading.verdict is Verdict.FOUND and reading.kind == "detail":
            return reading
        return Reading(page.source, Verdict.NOTHING, reason=f"is a PDF that holds no {self.domain.main.name}")

    def heed(self, sight: Sight) -> None:
        """End the run when the site keeps turning us away, or stays down."""
        is_block = sight.answer.fault is Fault.REFUSED or sight.verdict is Verdict.BLOCKED
        self._blocks = self._blocks + 1 if is_block else 0
        self._outages = self._outages + 1 if sight.answer.fault is Fault.UNAVAILABLE else 0
        if self._blocks >= _MOST_BLOCKS:
            raise CutShort(Cause(f"the site turned away {_MOST_BLOCKS} requests in a row", remedy_of(sight.cause)))
        if self._outages >= _MOST_OUTAGES:
            raise CutShort(Cause(f"{_MOST_OUTAGES} pages in a row could not be fetched", remedies.LATER))

    def names_lists(self, text: str) -> bool:
        """Whether a link's text has one of the domain's words for its lists."""
        name = self.domain.main.list_words
        return bool(name) and self.domain.lexicon[str(name)].contains(text)

    def path_names_lists(self, url: str) -> bool:
        return self.names_lists(unquote(urlsplit(url).path))

"""Fetching pages, for a crawl and for any command that is given URLs."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from datetime import datetime
from typing import TYPE_CHECKING, TypeVar

from extractor.crawl.access import Access, start_url
from extractor.crawl.answer import Answer, Ask, CutShort
from extractor.crawl.client import Client
from extractor.crawl.engine import Engine, submit
from extractor.crawl.options import Options
from extractor.errors import PageError, UsageError
from extractor.pages.page import Page

if TYPE_CHECKING:
    from extractor.crawl.render import Renderer

T = TypeVar("T")
_AHEAD = 16  # requests made before their answers are wanted


def local_time() -> datetime:
    return datetime.now().astimezone()


def fetch_pages(urls: Sequence[str], options: Options | None = None) -> Iterator[Page | PageError]:
    """Each URL's page in turn, or why there is none."""
    valid = []
    for url in urls:
        try:
            start_url(url)
            valid.append(url)
        except UsageError:
            yield PageError(url.rpartition("@")[2], "is no web address")
    options = options or Options()
    waiting = deque(map(start_url, valid))
    with Fetcher.open(Access(valid, options), options) as fetcher:
        try:
            for _, answer in fetcher.each(list(waiting), Ask):
                waiting.popleft()
                try:
                    yield answer.page(local_time())
                except PageError as error:
                    yield error
        except CutShort as end:
            yield from (PageError(url, f"was not fetched: {end}") for url in waiting)


class Fetcher:
    def __init__(self, client: Client, renderer: Renderer | None) -> None:
        self.access = client.access
        self.renderer = renderer
        self._client = client
        self._pending: set[Future[Answer]] = set()

    @classmethod
    @contextmanager
    def open(cls, access: Access, options: Options) -> Iterator[Fetcher]:
        engine, renderer = Engine(), None
        client = Client(engine, access, options)
        if options.render:
            from extractor.crawl.render import Renderer

            renderer = Renderer(engine, client)
        submit(engine.open(renderer.settings if renderer else {})).result()
        fetcher = cls(client, renderer)
        try:
            yield fetcher
        finally:
            for future in fetcher._pending:
                future.cancel()
            submit(engine.close()).result()

    @property
    def requests(self) -> int:
        return self._client.requests

    def get(self, ask: Ask) -> Answer:
        return self._finish(self._start(ask))

    def each(
        self, items: Iterable[T], ask_for: Callable[[T], Ask], at_hand: Mapping[str, Answer] = {}
    ) -> Iterator[tuple[T, Answer]]:
        """Each item with its answer, in order, while the next ones are on their way."""
        window: deque[tuple[T, Future[Answer]]] = deque()
        for item in items:
            ask = ask_for(item)
            window.append((item, _done(at_hand[ask.url]) if ask.url in at_hand else self._start(ask)))
            if len(window) > _AHEAD:
                first, future = window.popleft()
                yield first, self._finish(future)
        for item, future in window:
            yield item, self._finish(future)

    def sitemaps(self, url: str) -> list[str]:
        """Those that the host's robots.txt names."""
        return list(submit(self._client.robots(url)).result().rules.sitemaps)

    def _start(self, ask: Ask) -> Future[Answer]:
        future = submit(self.renderer.fetch(ask) if self.renderer and ask.is_page else self._client.fetch(ask))
        self._pending.add(future)
        return future

    def _finish(self, future: Future[Answer]) -> Answer:
        answer = future.result()
        self._pending.discard(future)
        return answer


def _done(answer: Answer) -> Future[Answer]:
    future: Future[Answer] = Future()
    future.set_result(answer)
    return future

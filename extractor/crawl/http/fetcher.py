"""Fetching pages, for a crawl and for any command that is given URLs."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from datetime import datetime
from itertools import islice
from typing import TYPE_CHECKING, TypeVar

from extractor.crawl.http.client import Client
from extractor.crawl.http.engine import Engine, submit
from extractor.crawl.http.messages import CutShort, Request, Response
from extractor.crawl.http.network import Network
from extractor.crawl.http.scope import Access, start_url
from extractor.crawl.http.script_feed import ScriptFeed
from extractor.crawl.options import Options
from extractor.errors import PageError, UsageError
from extractor.pages.page import Page

if TYPE_CHECKING:
    from extractor.crawl.http.render import Renderer

T = TypeVar("T")
_BATCH, _QUICK_SECONDS = 32, 0.1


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
            for _, response in fetcher.each(list(waiting), Request):
                waiting.popleft()
                try:
                    yield response.page(local_time())
                except PageError as error:
                    yield error
        except CutShort as end:
            yield from (PageError(url, f"was not fetched: {end}") for url in waiting)


class Fetcher:
    def __init__(self, client: Client, renderer: Renderer | None, network: Network) -> None:
        self.access = client.access
        self.renderer = renderer
        self.feed: ScriptFeed | None = None  # stands in for the browser
        self._client, self._network = client, network
        self._pending: set[Future[Response]] = set()

    @classmethod
    @contextmanager
    def open(cls, access: Access, options: Options, network: Network | None = None) -> Iterator[Fetcher]:
        network, renderer = network or Network(), None
        with ExitStack() as stack:
            engine = Engine() if options.render else stack.enter_context(network.engine())
            client = Client(engine, access, options, network)
            if options.render:
                from extractor.crawl.http.render import Renderer

                renderer = Renderer(engine, client)
                submit(engine.open(renderer.settings)).result()
                stack.callback(lambda: submit(engine.close()).result())
            fetcher = cls(client, renderer, network)
            try:
                yield fetcher
            finally:
                for future in fetcher._pending.copy():
                    future.cancel()

    @property
    def requests(self) -> int:
        return self._client.requests

    def get(self, request: Request) -> Response:
        return self._network.result(self._start([request])[0])

    def each(
        self, items: Iterable[T], request_for: Callable[[T], Request], at_hand: Mapping[str, Response] = {}
    ) -> Iterator[tuple[T, Response]]:
        """Each item with its answer, in order.

        They are fetched a batch at a time, and a quick batch is waited for whole: the two threads then take turns,
        where a steady stream would have them pass the interpreter's lock to and fro at every system call.
        """
        remaining = iter(items)
        while batch := [(item, request_for(item)) for item in islice(remaining, _BATCH)]:
            known = [at_hand.get(request.key) for _, request in batch]
            waiting = deque(self._start([request for _, request in batch if request.key not in at_hand]))
            self._network.wait(waiting, _QUICK_SECONDS)
            for (item, _), response in zip(batch, known, strict=True):
                yield item, response or self._network.result(waiting.popleft())

    def sitemaps(self, url: str) -> list[str]:
        """Those that the host's robots.txt names."""
        return list(self._network.result(submit(self._client.robots(url))).rules.sitemaps)

    def refusal(self, url: str) -> Response | None:
        """What robots.txt has against the address, which is not asked for."""
        return self._network.result(submit(self._client.refusal(url)))

    def _start(self, requests: list[Request]) -> list[Future[Response]]:
        async def start_all() -> list[Future[Response]]:
            return [submit(self._fetch(request)) for request in requests]

        futures = submit(start_all()).result()
        for future in futures:
            self._pending.add(future)
            future.add_done_callback(self._pending.discard)
        return futures

    async def _fetch(self, request: Request) -> Response:
        feed = self.feed
        sent = feed.to_send(request) if feed else request
        response = await (self.renderer.fetch(sent) if self.renderer and sent.is_page else self._client.fetch(sent))
        return feed.as_answer(request, response) if feed else response

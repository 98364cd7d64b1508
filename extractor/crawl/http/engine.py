"""Scrapy's engine, on a thread of its own.

Twisted's reactor cannot be restarted, so one runs for the life of the process. Each crawl opens a spider on it, and
the rest of the program stays ordinary sequential code.
"""

from __future__ import annotations

import asyncio
import logging
import os
import sys
import threading
from collections.abc import AsyncIterator, Coroutine
from concurrent.futures import Future
from functools import cache
from importlib import import_module
from typing import Any, TypeVar

import certifi
from scrapy import Request, Spider
from scrapy.core.downloader import contextfactory
from scrapy.crawler import AsyncCrawlerRunner
from scrapy.downloadermiddlewares import cookies
from scrapy.http import Response
from scrapy.utils.reactor import install_reactor
from tldextract import TLDExtract

from extractor.crawl.http import tls

T = TypeVar("T")

_SETTINGS = {
    # Scrapy's own robots.txt middleware ignores Crawl-delay and crawls when the file is unreachable, and its retries
    # ignore Retry-After. So `client` does those, and redirects with them, since each hop needs the same checks.
    "DOWNLOADER_MIDDLEWARES_BASE": {
        "scrapy.downloadermiddlewares.httpcompression.HttpCompressionMiddleware": 590,
        "scrapy.downloadermiddlewares.cookies.CookiesMiddleware": 700,
        "scrapy.downloadermiddlewares.httpproxy.HttpProxyMiddleware": 750,
    },
    "SPIDER_MIDDLEWARES_BASE": {},
    "EXTENSIONS_BASE": {},  # two of them would listen on a port
    "DOWNLOAD_HANDLERS": {"data": None, "file": None, "ftp": None, "ftps": None, "s3": None},
    "DOWNLOAD_VERIFY_CERTIFICATES": True,
    "DOWNLOAD_WARNSIZE": 0,
    "RESPONSE_MAX_ACTIVE_SIZE": 0,  # the fetcher bounds how many responses wait
    "CONCURRENT_REQUESTS_PER_DOMAIN": 16,
    "LOG_ENABLED": False,
}
_WITHOUT_ROOTS = ("win32", "darwin")
_starting = threading.Lock()


def submit(work: Coroutine[Any, Any, T]) -> Future[T]:
    """Run a coroutine on the engine's thread."""
    with _starting:
        loop = _loop()
    return asyncio.run_coroutine_threadsafe(work, loop)


class Engine:
    """Its methods run on the engine's thread."""

    async def open(self, settings: dict[str, Any]) -> None:
        runner = AsyncCrawlerRunner(_SETTINGS | settings)
        self._crawler = runner.create_crawler(_Idle)
        opened = asyncio.Event()
        self._crawl = runner.crawl(self._crawler, opened=opened)
        self._crawl.add_done_callback(lambda _: opened.set())
        await opened.wait()
        if self._crawl.done():
            self._crawl.result()

    async def download(self, request: Request) -> Response:
        return await self._crawler.engine.download_async(request)

    async def close(self) -> None:
        await self._crawler.engine.close_spider_async(reason="finished", mode="fast")
        await self._crawl


class _Idle(Spider):
    """Keeps the engine open, for requests that come from outside."""

    name = "extractor"
    opened: asyncio.Event

    async def start(self) -> AsyncIterator[Any]:
        self.opened.set()
        yield await asyncio.Future()  # cancelled when the engine closes


@cache
def _loop() -> asyncio.AbstractEventLoop:
    for name in ("scrapy", "scrapy-playwright"):  # their messages hold URLs, with any secret in them
        logging.getLogger(name).addHandler(logging.NullHandler())
        logging.getLogger(name).propagate = False
    # Scrapy has no setting for this, and would download the public suffix list at the first cookie, past the proxy.
    cookies._split_domain = TLDExtract(cache_dir=None, suffix_list_urls=(), include_psl_private_domains=True)
    contextfactory.optionsForClientTLS = tls.options_for  # type: ignore[attr-defined, assignment]
    # There, pyOpenSSL's own OpenSSL finds no roots. This variable is the one way to name some that Scrapy supports.
    if sys.platform in _WITHOUT_ROOTS and not (os.environ.get("SSL_CERT_FILE") or os.environ.get("SSL_CERT_DIR")):
        os.environ["SSL_CERT_FILE"] = certifi.where()
    started: Future[asyncio.AbstractEventLoop] = Future()
    threading.Thread(target=_run_reactor, args=[started], name="scrapy", daemon=True).start()
    return started.result()


def _run_reactor(started: Future[asyncio.AbstractEventLoop]) -> None:
    try:
        asyncio.set_event_loop(loop := asyncio.SelectorEventLoop())
        install_reactor("twisted.internet.asyncioreactor.AsyncioSelectorReactor")
        reactor: Any = import_module("twisted.internet.reactor")
        reactor.callWhenRunning(started.set_result, loop)
    except Exception as error:
        started.set_exception(error)
    else:
        reactor.run(installSignalHandlers=False)

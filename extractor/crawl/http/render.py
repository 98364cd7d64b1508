"""Pages as they stand once their scripts have run, by scrapy-playwright and an installed Chromium.

The browser has no network of its own. Each of its requests is answered by the client, so the named hosts, robots.txt,
the pace, the limits and the care for secrets hold as they do without it.
"""

from __future__ import annotations

import asyncio
from dataclasses import replace
from importlib.util import find_spec

import scrapy

from extractor.crawl.http.browser import find_browser
from extractor.crawl.http.client import Client
from extractor.crawl.http.engine import Engine
from extractor.crawl.http.messages import Fault, Request, Response
from extractor.crawl.http.tab import LATER_PAGE, Shared, Tab
from extractor.errors import MissingExtraError

_NO_NETWORK = [
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
]


class Renderer:
    def __init__(self, engine: Engine, client: Client) -> None:
        if not find_spec("scrapy_playwright"):
            raise MissingExtraError("--render", "render")
        self.settings = {
            "DOWNLOAD_HANDLERS_BY_NAME": {"browser": "scrapy_playwright.handler.ScrapyPlaywrightDownloadHandler"},
            "PLAYWRIGHT_LAUNCH_OPTIONS": {"executable_path": find_browser(), "args": _NO_NETWORK},
            "PLAYWRIGHT_DEFAULT_NAVIGATION_TIMEOUT": client.timeout * 1000,
        }
        self.shared = Shared(client)
        self.refusals = self.shared.refusals
        self._client, self._engine = client, engine
        self._later: dict[str, Response] = {}  # the pages of one list that only a button leads to
        self._one_at_a_time = asyncio.Lock()

    async def fetch(self, request: Request) -> Response:
        url, is_later, _ = request.url.partition(LATER_PAGE)
        async with self._one_at_a_time:
            if not is_later:
                # Unconditional, since an app's shell stays the same while its data changes.
                return (await self._render(replace(request, etag=None, modified=None), turns_all=False))[0]
            if request.url not in self._later:
                pages = await self._render(Request(url), turns_all=True)
                if pages[0].fault:
                    return pages[0]
                self._later = {page.url: page for page in pages[1:]}
            lost = Response(request.url, fault=Fault.FAILED, cause="was not reached by the list's button")
            return self._later.get(request.url, lost)

    async def _render(self, request: Request, turns_all: bool) -> list[Response]:
        from scrapy_playwright.page import PageMethod

        shell = await self._client.fetch(request)
        if shell.fault or "html" not in shell.content_type or request.method != "GET":
            return [shell]
        tab = Tab(self.shared, shell, turns_all)
        meta = {
            "download_handler": "browser",
            "playwright": True,
            "playwright_context_kwargs": {"user_agent": self._client.access.user_agent, "service_workers": "block"},
            "playwright_page_init_callback": tab.connect,
            "playwright_page_methods": [PageMethod(tab.settle)],
            "dont_merge_cookies": True,
            "proxy": None,
        }
        try:
            await self._engine.download(scrapy.Request(shell.url, meta=meta))
        except Exception as error:  # Playwright's, which share no base with Scrapy's
            tab.problem = tab.problem or str(error).partition("\n")[0] or "its scripts did not finish"
        if tab.end:
            raise tab.end
        if tab.problem:
            return [Response(shell.url, fault=Fault.FAILED, cause=f"could not be rendered: {tab.problem}")]
        shell = replace(shell, content_type="text/html; charset=utf-8", etag=None, modified=None)
        shell = replace(shell, refused=tuple(tab.refused), data=tuple(tab.data))
        urls = [shell.url, *(f"{shell.url}{LATER_PAGE}{number + 1}" for number in range(1, len(tab.pages)))]
        return [
            replace(shell, url=url, body=page.encode(errors="replace"))
            for url, page in zip(urls, tab.pages, strict=True)
        ]

"""Pages as they stand once their scripts have run, by scrapy-playwright and an installed Chromium.

The browser has no network of its own. Each of its requests is answered by the client, so the named hosts, robots.txt,
the pace, the limits and the care for secrets hold as they do without it.
"""

from __future__ import annotations

import asyncio
import time
from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import replace
from html import escape
from importlib.util import find_spec
from typing import Any

import scrapy

from extractor.crawl.http.browser import find_browser
from extractor.crawl.http.client import Client
from extractor.crawl.http.engine import Engine
from extractor.crawl.http.messages import CutShort, Fault, Request, Response
from extractor.errors import MissingExtraError
from extractor.urls import authority_of

_NO_NETWORK = [
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
]
_FILES, _DATA = ("script", "stylesheet"), ("document", "xhr", "fetch")
_NOT_PASSED_ON = ("user-agent", "cookie", "host", "content-length", "accept-encoding", "connection")
_QUIET_SECONDS = 0.3
_MOST_ROUNDS = 200  # of scrolling or pressing "load more"
_MOST_FILES = 200
_SIZE = "document.getElementsByTagName('*').length"
# Scrolls to the end, and presses the last button that says one of the words. A form's buttons could send something.
_PRESS = """words => {
    window.scrollTo(0, document.documentElement.scrollHeight);
    const plain = text => (text ?? "").toLowerCase().replace(/[^\\p{L}]+/gu, " ").trim().replace("ё", "е");
    const isWanted = text => words.includes(text) || words.includes(text.replace(/ \\S+$/, ""));
    const buttons = [...document.querySelectorAll("button:enabled, [role=button], a:not([href]), a[href='#']")];
    const button = buttons
        .filter(each => each.offsetParent && !each.closest("form, a[href]:not([href='#'])"))
        .findLast(each => [each.textContent, each.ariaLabel].map(plain).some(isWanted));
    button?.click();
    return Boolean(button);
}"""


class Renderer:
    def __init__(self, engine: Engine, client: Client) -> None:
        if not find_spec("scrapy_playwright"):
            raise MissingExtraError("--render", "render")
        self.settings = {
            "DOWNLOAD_HANDLERS_BY_NAME": {"browser": "scrapy_playwright.handler.ScrapyPlaywrightDownloadHandler"},
            "PLAYWRIGHT_LAUNCH_OPTIONS": {"executable_path": find_browser(), "args": _NO_NETWORK},
            "PLAYWRIGHT_DEFAULT_NAVIGATION_TIMEOUT": client.timeout * 1000,
        }
        self.more_words: list[str] = []
        self.next_words: list[str] = []
        self.refusals: dict[str, str] = {}  # by host: a script or data that a page wanted, and why it was not fetched
        self.files: dict[str, Response] = {}
        self.client, self._engine = client, engine
        self._one_at_a_time = asyncio.Lock()

    async def fetch(self, request: Request) -> Response:
        from scrapy_playwright.page import PageMethod

        async with self._one_at_a_time:
            # Unconditional, since an app's shell stays the same while its data changes.
            shell = await self.client.fetch(Request(request.url))
            if shell.fault or "html" not in shell.content_type:
                return shell
            tab = _Tab(self, shell)
            meta = {
                "download_handler": "browser",
                "playwright": True,
                "playwright_context_kwargs": {"user_agent": self.client.access.user_agent, "service_workers": "block"},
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
            return Response(shell.url, fault=Fault.FAILED, cause=f"could not be rendered: {tab.problem}")
        return replace(
            shell,
            body=tab.html.encode(errors="replace"),
            content_type="text/html; charset=utf-8",
            etag=None,
            modified=None,
        )


class _Tab:
    def __init__(self, renderer: Renderer, shell: Response) -> None:
        self.html = self.problem = ""
        self.end: CutShort | None = None
        self._renderer, self._shell = renderer, shell
        self._has_shell = False
        self._waiting = 0
        self._last_activity = time.monotonic()

    async def connect(self, page: Any, request: scrapy.Request) -> None:
        await page.route("**", self._serve)

    async def settle(self, page: Any) -> None:
        await self._grow(page)
        self.html = await self._in_time(page.content())
        # An app's "next" button mostly changes the URL, which then serves as a link.
        url = page.url
        if await self._in_time(page.evaluate(_PRESS, self._renderer.next_words)):
            await self._quiet()
            if page.url != url:
                self.html += f'<link rel="next" href="{escape(page.url)}">'

    async def _grow(self, page: Any) -> None:
        """Wait for the page's data, and ask for more for as long as it grows."""
        await self._quiet()
        for _ in range(_MOST_ROUNDS):
            size = await self._in_time(page.evaluate(_SIZE))
            await self._in_time(page.evaluate(_PRESS, self._renderer.more_words))
            await self._quiet()
            if await self._in_time(page.evaluate(_SIZE)) <= size:
                return
        self.problem = f"it still grew after {_MOST_ROUNDS} rounds of scrolling"

    async def _in_time(self, call: Awaitable[Any]) -> Any:
        """Playwright would wait for ever on a script that never returns."""
        return await asyncio.wait_for(call, self._renderer.client.timeout)

    async def _quiet(self) -> None:
        self._last_activity = time.monotonic()
        async with asyncio.timeout(self._renderer.client.timeout):
            while self._waiting or time.monotonic() < self._last_activity + _QUIET_SECONDS:
                await asyncio.sleep(0.05)

    async def _serve(self, route: Any, wanted: Any) -> None:
        from playwright.async_api import Error

        self._waiting += 1
        try:
            response = await self._answer(wanted)
        except CutShort as end:
            self.end, response = end, None
        with suppress(Error):  # the page may have closed meanwhile
            if response and response.status:
                await route.fulfill(status=response.status, content_type=response.content_type, body=response.body)
            else:
                await route.abort()
        self._waiting -= 1
        self._last_activity = time.monotonic()

    async def _answer(self, wanted: Any) -> Response | None:
        renderer, url, kind = self._renderer, wanted.url, wanted.resource_type
        if kind == "document" and not self._has_shell:
            self._has_shell = True
            return self._shell
        if kind not in _FILES + _DATA:
            return None
        if url in renderer.files:
            return renderer.files[url]
        headers = tuple((name, value) for name, value in wanted.headers.items() if name not in _NOT_PASSED_ON)
        response = await renderer.client.fetch(
            Request(url, method=wanted.method, body=wanted.post_data_buffer or b"", headers=headers),
            paced=kind in _DATA,
        )
        if response.fault is Fault.UNAVAILABLE or response.status in (403, 429):
            # Otherwise a short list would pass for whole.
            self.problem = f"{url} {response.cause}"
        elif response.fault in (Fault.ELSEWHERE, Fault.DISALLOWED):
            renderer.refusals.setdefault(authority_of(url), f"{url} {response.cause}")
        elif kind in _FILES and len(renderer.files) < _MOST_FILES:
            renderer.files[url] = response
        return response

"""One page in the browser: its requests, its cookies, and the buttons that bring more of its list."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from html import escape
from typing import Any

from extractor.crawl.http.client import Client
from extractor.crawl.http.messages import CutShort, Fault, Headers, Request, Response
from extractor.urls import authority_of

CONTROL_NUMBER = "data-extractor-control"
LATER_PAGE = "#!page-"  # names a page that has no address of its own

_FILES, _DATA = ("script", "stylesheet"), ("xhr", "fetch")
_NOT_PASSED_ON = ("user-agent", "cookie", "host", "content-length", "accept-encoding", "connection")
_NOT_PASSED_BACK = (
    *("content-encoding", "content-length", "transfer-encoding", "content-security-policy", "refresh"),
    *("access-control-allow-origin", "access-control-allow-credentials"),  # the browser's driver sets these
)
_QUIET_SECONDS = 0.3
_MOST_ROUNDS, _MOST_PAGES = 200, 500  # of scrolling or pressing "load more", and of pressing "next"
_MOST_FILES, _MOST_DATA = 200, 30
_SIZE = "document.getElementsByTagName('*').length"
_TEXT = "document.body?.innerText ?? ''"
_SCROLL = "window.scrollTo(0, document.documentElement.scrollHeight)"
_WITH_NUMBERS = """name => {
    const all = document.querySelectorAll("a, button, input, [onclick], [role=button], [class*=next], [class*=more]");
    window[name] = [...all].filter(each => each.getClientRects().length);
    window[name].forEach((each, number) => each.setAttribute(name, number));
    const markup = document.documentElement.outerHTML;
    window[name].forEach(each => each.removeAttribute(name));
    return markup;
}"""
_PRESS = "([name, number]) => window[name][number].click()"
_DISABLE = "([name, number]) => window[name][number].setAttribute('disabled', '')"


@dataclass
class Shared:
    """What the tabs of one run have in common."""

    client: Client
    # Given markup with numbered controls, and whether to add rows or to turn the page: the number of the one to press.
    choose: Callable[[str, bool], int | None] = lambda markup, adds_rows: None
    refusals: dict[str, str] = field(default_factory=dict)  # by host: what a page wanted, and why it was not fetched
    files: dict[str, Response] = field(default_factory=dict)
    set_cookies: set[tuple[str, str]] = field(default_factory=set)  # by servers, which the client's jar has too


class Tab:
    def __init__(self, shared: Shared, shell: Response, turns_all: bool) -> None:
        self.pages: list[str] = []  # as markup; more than one only with `turns_all`
        self.data: list[tuple[Request, Response]] = []
        self.refused: list[str] = []
        self.problem = ""
        self.end: CutShort | None = None
        self._shared, self._shell, self._turns_all = shared, shell, turns_all
        self._page: Any = None
        self._has_shell = False
        self._waiting = 0
        self._last_activity = time.monotonic()

    async def connect(self, page: Any, request: object) -> None:
        self._page = page
        await page.route("**", self._serve)

    async def settle(self, page: Any) -> None:
        await self._grow()
        seen: set[int] = set()
        while len(self.pages) < _MOST_PAGES:
            url, text = page.url, await self._run(_TEXT)
            seen.add(hash(text))
            self.pages.append(await self._in_time(page.content()))
            if (button := await self._press(adds_rows=False)) is None:
                return
            if page.url != url and not self._turns_all:
                self._link_to(page.url)
                return
            if hash(now := await self._run(_TEXT)) in seen:
                if now == text and not self.refused:  # the button is there, though the list has ended
                    await self._run(_DISABLE, [CONTROL_NUMBER, button])
                    self.pages[-1] = await self._in_time(page.content())
                return
            self._link_to(f"{self._shell.url}{LATER_PAGE}{len(self.pages) + 1}")
            if not self._turns_all:
                return
        self.problem = f"it has more than {_MOST_PAGES} pages"

    def _link_to(self, url: str) -> None:
        self.pages[-1] += f'<link rel="next" href="{escape(url)}">'

    async def _grow(self) -> None:
        """Wait for the page's data, and ask for more for as long as it grows."""
        await self._quiet()
        for _ in range(_MOST_ROUNDS):
            size = await self._run(_SIZE)
            await self._run(_SCROLL)
            if await self._press(adds_rows=True) is None:
                await self._quiet()
            if await self._run(_SIZE) <= size:
                return
        self.problem = f"it still grew after {_MOST_ROUNDS} rounds of scrolling"

    async def _press(self, adds_rows: bool) -> int | None:
        button = self._shared.choose(await self._run(_WITH_NUMBERS, CONTROL_NUMBER), adds_rows)
        if button is not None:
            await self._run(_PRESS, [CONTROL_NUMBER, button])
            await self._quiet()
        return button

    async def _run(self, script: str, argument: object = None) -> Any:
        return await self._in_time(self._page.evaluate(script, argument))

    async def _in_time(self, call: Awaitable[Any]) -> Any:
        """Playwright would wait for ever on a script that never returns."""
        return await asyncio.wait_for(call, self._shared.client.timeout)

    async def _quiet(self) -> None:
        self._last_activity = time.monotonic()
        async with asyncio.timeout(self._shared.client.timeout):
            while self._waiting or time.monotonic() < self._last_activity + _QUIET_SECONDS:
                await asyncio.sleep(0.05)

    async def _serve(self, route: Any, wanted: Any) -> None:
        from playwright.async_api import Error

        self._waiting += 1
        with suppress(Error):  # the page may have closed meanwhile
            try:
                response = await self._answer(wanted)
            except CutShort as end:
                self.end, response = end, None
            if response and response.status:
                await route.fulfill(status=response.status, headers=self._headers(response), body=response.body)
            else:
                await route.abort()
        self._waiting -= 1
        self._last_activity = time.monotonic()

    def _headers(self, response: Response) -> dict[str, str]:
        names = {name.lower() for name, _ in response.headers}.difference(_NOT_PASSED_BACK)
        headers = {name: response.header(name) for name in names}
        if cookies := [value for name, value in response.headers if name.lower() == "set-cookie"]:
            headers["set-cookie"] = "\n".join(cookies)
            pairs = (cookie.partition(";")[0].partition("=") for cookie in cookies)
            self._shared.set_cookies.update((name.strip(), value.strip()) for name, _, value in pairs)
        return headers

    async def _scripts_cookies(self, url: str) -> Headers:
        pairs = ((cookie["name"], cookie["value"]) for cookie in await self._page.context.cookies(url))
        return tuple(pair for pair in pairs if pair not in self._shared.set_cookies)

    async def _answer(self, wanted: Any) -> Response | None:
        shared, url, kind = self._shared, wanted.url, wanted.resource_type
        if kind == "document" and not self._has_shell:
            self._has_shell = True
            return self._shell
        if kind not in ("document", *_FILES, *_DATA):
            return None
        if url in shared.files:
            return shared.files[url]
        headers = tuple((name, value) for name, value in wanted.headers.items() if name not in _NOT_PASSED_ON)
        body, cookies = wanted.post_data_buffer or b"", await self._scripts_cookies(url)
        request = Request(url, is_page=False, method=wanted.method, body=body, headers=headers, cookies=cookies)
        shared.client.access.admit_subdomain(url)
        response = await shared.client.fetch(request, paced=kind not in _FILES)
        if response.fault is Fault.UNAVAILABLE or response.status in (403, 429):
            # Otherwise a short list would pass for whole.
            self.problem = f"{url} {response.cause}"
        elif response.fault in (Fault.ELSEWHERE, Fault.DISALLOWED):
            shared.refusals.setdefault(authority_of(url), f"{url} {response.cause}")
            self.refused += [url] * (kind != "stylesheet")
        elif kind in _FILES and len(shared.files) < _MOST_FILES:
            shared.files[url] = response
        elif kind in _DATA and response.body.lstrip()[:1] in (b"[", b"{") and len(self.data) < _MOST_DATA:
            self.data.append((request, response))
        return response

"""Polite HTTP over Scrapy's downloader. Everything here runs on the engine's thread."""

from __future__ import annotations

import asyncio
import time
from dataclasses import replace
from http import HTTPStatus
from typing import Any
from urllib.parse import urljoin, urlsplit

from scrapy import Request, exceptions
from scrapy.http import Response
from w3lib.html import get_meta_refresh
from w3lib.url import safe_url_string

from extractor.crawl.http.engine import Engine
from extractor.crawl.http.messages import Answer, Ask, CutShort, Fault
from extractor.crawl.http.robots import ROBOTS_LIFETIME, Robots, Throttle, retry_after
from extractor.crawl.http.scope import Access
from extractor.crawl.options import Options, seconds_in
from extractor.pages.limits import MEGABYTE
from extractor.urls import authority_of, page_key

_MOST_REDIRECTS = 10
_LONGEST_WAIT = 300  # seconds; a longer Retry-After ends the run
_SHORTEST_BACKOFF = 0.2
_METHOD_KEPT = (307, 308)
_REDIRECTS = (301, 302, 303, *_METHOD_KEPT)
_REFRESH_PAGE_BYTES = 2048  # a larger page is more than a pointer to another
_FAULTS = {404: Fault.GONE, 410: Fault.GONE, 408: Fault.UNAVAILABLE} | dict.fromkeys(
    (401, 403, 407, 429, 451, 999), Fault.REFUSED
)
_CAUSES = {
    exceptions.CannotResolveHostError: "the host's name is unknown",
    exceptions.DownloadConnectionRefusedError: "the connection was refused",
    exceptions.DownloadTimeoutError: "it took too long (--timeout)",
    exceptions.ResponseDataLossError: "the answer broke off",
}


class Client:
    def __init__(self, engine: Engine, access: Access, options: Options) -> None:
        self.access = access
        self.requests = 0
        self.timeout = seconds_in(options.timeout)
        self._engine, self._options = engine, options
        self._deadline = time.monotonic() + seconds_in(options.max_time)
        self._at_once = asyncio.Semaphore(2 if options.delay else 8)
        self._paces: dict[str, Throttle] = {}
        self._robots: dict[tuple[str, str], tuple[float, asyncio.Task[Robots]]] = {}
        self._end: CutShort | None = None

    async def fetch(self, ask: Ask, obey_robots: bool = True, paced: bool = True, **request: Any) -> Answer:
        """Follow redirects, checking each hop against the named hosts and robots.txt."""
        url = ask.url
        for _ in range(_MOST_REDIRECTS + 1):
            if not self.access.allows(url):
                return _elsewhere(ask.url, url)
            if obey_robots and not self._options.ignore_robots and (refusal := (await self.robots(url)).refusal(url)):
                return refusal
            answer, target = await self._with_retries(replace(ask, url=url), paced, request)
            if target is None:
                return answer
            if authority_of(target) and page_key(target) != page_key(url):
                ask = replace(ask, etag=None, modified=None)  # they vouch for one page only
            if answer.status not in _METHOD_KEPT or urlsplit(target)[:2] != urlsplit(url)[:2]:
                request = {}  # a script's body and headers may be secret, so they stay with their origin
            url = target
        return Answer(ask.url, fault=Fault.FAILED, cause=f"redirects more than {_MOST_REDIRECTS} times")

    async def robots(self, url: str) -> Robots:
        origin = urlsplit(url)[:2]
        if origin not in self._robots or time.monotonic() > self._robots[origin][0]:
            self._robots[origin] = time.monotonic() + ROBOTS_LIFETIME, asyncio.create_task(self._read_robots(url))
        task = self._robots[origin][1]
        return task.result() if task.done() else await asyncio.shield(task)

    async def _read_robots(self, url: str) -> Robots:
        robots = Robots.of(await self.fetch(Ask(urljoin(url, "/robots.txt")), obey_robots=False))
        if not self._options.ignore_robots:
            pace = self._pace(url)
            pace.delay = max(pace.delay, robots.delay)
        return robots

    def _pace(self, url: str) -> Throttle:
        host = authority_of(url)
        if host not in self._paces:
            self._paces[host] = Throttle(self._options.delay, self._deadline)
        return self._paces[host]

    async def _with_retries(self, ask: Ask, paced: bool, request: dict[str, Any]) -> tuple[Answer, str | None]:
        pace = self._pace(ask.url)
        attempt = 0
        while True:
            async with self._at_once:
                if paced or attempt:
                    await pace.turn()
                self._count()
                try:
                    response = await self._engine.download(self._request(ask, request))
                except Exception as error:  # Scrapy passes on those of Twisted, OpenSSL and the codecs
                    answer, wait = self._failure(ask, error), 0.0
                else:
                    answer, wait = self._answer(ask, response), retry_after(_header(response, "Retry-After"))
                    if target := self._target(answer, response):
                        return answer, target
                if answer.fault is not Fault.UNAVAILABLE and answer.status != 429:
                    return answer, None
                if wait > _LONGEST_WAIT:
                    self._end = CutShort(
                        f"{authority_of(ask.url)} asked to be left alone for {wait / 60:.0f} minutes", wait
                    )
                    raise self._end
                is_last = attempt == self._options.retries or "certificate" in answer.cause
                # The whole host waits, since it is the server that is in trouble.
                pace.pause(wait if is_last else max(wait, max(pace.delay, _SHORTEST_BACKOFF) * 2**attempt))
            if is_last:
                return answer, None
            attempt += 1

    def _count(self) -> None:
        if not self._end and self.requests >= self._options.max_pages:
            self._end = CutShort(f"the run reached its limit of {self._options.max_pages:,} requests (--max-pages)")
        if self._end:
            raise self._end
        self.requests += 1

    def _request(self, ask: Ask, request: dict[str, Any]) -> Request:
        url, headers, cookies = self.access.request(ask.url)
        for name, value in (("If-None-Match", ask.etag), ("If-Modified-Since", ask.modified)):
            if value:
                headers[name] = value
        meta = {"download_timeout": self.timeout, "download_maxsize": ask.max_bytes, "cookiejar": authority_of(url)}
        if self.access.proxy:
            meta["proxy"] = self.access.proxy
        headers = headers | request.get("headers", {})
        # Without a path, a cookie would go only below the folder of the first request.
        everywhere: list[Any] = [{"name": name, "value": value, "path": "/"} for name, value in cookies.items()]
        return Request(url, **request | {"headers": headers}, cookies=everywhere, meta=meta)

    def _answer(self, ask: Ask, response: Response) -> Answer:
        status = response.status
        if 200 <= status < 300 or (status == 304 and (ask.etag or ask.modified)):
            body = self.access.secrets.hide(response.body)
            validators = _header(response, "ETag"), _header(response, "Last-Modified")
            return Answer(ask.url, status, body, _header(response, "Content-Type") or "", *validators)
        fault = _FAULTS.get(status, Fault.UNAVAILABLE if status >= 500 else Fault.FAILED)
        phrase = next((f" {known.phrase}" for known in HTTPStatus if known == status), "")
        return Answer(ask.url, status, fault=fault, cause=f"answered {status}{phrase}")

    def _target(self, answer: Answer, response: Response) -> str | None:
        """Where a redirect leads, by its header or by a page that holds nothing else."""
        try:
            if answer.status in _REDIRECTS and (location := response.headers.get("Location")):
                return urljoin(answer.url, self.access.secrets.hide_in_text(safe_url_string(location)))
            if len(answer.body) < _REFRESH_PAGE_BYTES and b"refresh" in answer.body.lower():
                _, target = get_meta_refresh(answer.body.decode(errors="replace"), answer.url)
                return target if target != answer.url else None
        except ValueError:
            pass
        return None

    def _failure(self, ask: Ask, error: Exception) -> Answer:
        if (
            isinstance(error, exceptions.DownloadCancelledError | exceptions.IgnoreRequest)
            and "size" in str(error).lower()
        ):
            return Answer(ask.url, fault=Fault.TOO_LARGE, cause=f"is larger than {ask.max_bytes // MEGABYTE} MB")
        if "certificate" in str(error).lower() or "VerificationError" in str(error):
            cause = "its TLS certificate is not trusted"
        else:
            cause = _CAUSES.get(type(error), f"the connection failed ({type(error).__name__})")
        way = " through the proxy" if self.access.proxy else ""
        return Answer(ask.url, fault=Fault.UNAVAILABLE, cause=f"could not be fetched{way}: {cause}")


def _elsewhere(asked: str, url: str) -> Answer:
    host = authority_of(url)
    if not host:
        return Answer(asked, fault=Fault.FAILED, cause="leads to no web address")
    verb = "is on" if url == asked else "redirects to"
    return Answer(asked, fault=Fault.ELSEWHERE, cause=f"{verb} another host; allow it with --allow-host {host}")


def _header(response: Response, name: str) -> str | None:
    value = response.headers.get(name)
    return value.decode("latin-1") if value else None

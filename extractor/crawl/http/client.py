"""Polite HTTP over Scrapy's downloader. Everything here runs on the engine's thread."""

from __future__ import annotations

import asyncio
import re
import time
from collections.abc import Iterator
from dataclasses import replace
from http import HTTPStatus
from typing import Any
from urllib.parse import urljoin, urlsplit

import scrapy
from scrapy import exceptions
from w3lib.html import get_meta_refresh
from w3lib.url import safe_url_string

from extractor.crawl import remedies
from extractor.crawl.http.engine import Engine
from extractor.crawl.http.messages import CutShort, Fault, Request, Response
from extractor.crawl.http.network import Network
from extractor.crawl.http.robots import ROBOTS_LIFETIME, Robots
from extractor.crawl.http.scope import Access
from extractor.crawl.http.throttle import LONGEST_WAIT, MOST_OPEN, left_alone, retry_after
from extractor.crawl.options import Options, seconds_in
from extractor.errors import Cause, remedy_of
from extractor.pages.limits import MEGABYTE
from extractor.rules.systems.catalogue import systems
from extractor.urls import authority_of, host_of, page_key

_MOST_REDIRECTS = 10
_SHORTEST_BACKOFF = 0.2
_METHOD_KEPT = (307, 308)
_REDIRECTS = (301, 302, 303, *_METHOD_KEPT)
_REFRESH_PAGE_BYTES = 2048  # a larger page is more than a pointer to another
_LONGEST_REFRESH = 10  # seconds; a later one ends a session, or renews a page that is meant to be read
_FAULTS = {404: Fault.GONE, 410: Fault.GONE, 408: Fault.UNAVAILABLE} | dict.fromkeys(
    (401, 403, 407, 429, 451, 999), Fault.REFUSED
)
_CAUSES = {
    exceptions.CannotResolveHostError: Cause("the host's name is unknown", remedies.CHECK_ADDRESS),
    exceptions.DownloadConnectionRefusedError: Cause("the connection was refused", remedies.LATER),
    exceptions.DownloadTimeoutError: remedies.past_limit("it took too long", "--timeout"),
    exceptions.ResponseDataLossError: Cause("the answer broke off", remedies.LATER),
}
_REMEDIES = {Fault.GONE: remedies.CHECK_ADDRESS, Fault.REFUSED: remedies.ASK_OWNER, Fault.UNAVAILABLE: remedies.LATER}


class Client:
    def __init__(self, engine: Engine, access: Access, options: Options, network: Network) -> None:
        self.access = access
        self.requests = 0
        self.timeout = seconds_in(options.timeout)
        self._engine, self._options, self._network = engine, options, network
        self._jar = object()  # its cookies are its own, on an engine that is shared
        self._deadline = time.monotonic() + seconds_in(options.max_time)
        self._at_once = asyncio.Semaphore(2 if options.delay else MOST_OPEN)
        self._delays: dict[str, float] = {}  # that hosts ask for
        self._robots: dict[tuple[str, str], tuple[float, asyncio.Task[Robots]]] = {}
        self._end: CutShort | None = None

    async def fetch(self, request: Request, obey_robots: bool = True, paced: bool = True) -> Response:
        """Follow redirects, checking each hop against the named hosts and robots.txt."""
        url, validated = request.url, request.validated or request.url
        cookies: list[tuple[str, str]] = []
        for _ in range(_MOST_REDIRECTS + 1):
            if not (self.access.allows(url) or (not obey_robots and self._may_hold_robots(url))):
                return _elsewhere(request.url, url)
            if obey_robots and (refusal := await self.refusal(url)):
                return refusal
            hop = replace(request, url=url)
            if (hop.etag or hop.modified) and page_key(url) != page_key(validated):
                hop = replace(hop, etag=None, modified=None)  # they vouch for one page only
            response, target = await self._with_retries(hop, paced)
            if target is None:
                return replace(response, headers=(*cookies, *response.headers)) if cookies else response
            # A browser would show these to the scripts of the page that it ends at.
            set_here = [pair for pair in response.headers if pair[0].lower() == "set-cookie"]
            cookies = [*cookies, *set_here] if authority_of(target) == authority_of(url) else []
            request = replace(request, cookies=tuple(_shared_cookies(set_here, url, target)))
            if response.status not in _METHOD_KEPT or urlsplit(target)[:2] != urlsplit(url)[:2]:
                # A body and headers may be secret, so they stay with their origin.
                request = replace(request, method="GET", body=b"", headers=())
            url = target
        return Response(request.url, fault=Fault.FAILED, cause=f"redirects more than {_MOST_REDIRECTS} times")

    def _may_hold_robots(self, url: str) -> bool:
        """A host that sends all its visitors on to a board sends on the request for its robots.txt too."""
        return self.access.admit_subdomain(url) or any(system.is_vendors(url) for system in systems())

    async def refusal(self, url: str) -> Response | None:
        return None if self._options.ignore_robots else (await self.robots(url)).refusal(url)

    async def robots(self, url: str) -> Robots:
        origin = urlsplit(url)[:2]
        if origin not in self._robots or time.monotonic() > self._robots[origin][0]:
            self._robots[origin] = time.monotonic() + ROBOTS_LIFETIME, asyncio.create_task(self._read_robots(url))
        task = self._robots[origin][1]
        return task.result() if task.done() else await asyncio.shield(task)

    async def _read_robots(self, url: str) -> Robots:
        origin, known = urlsplit(url)[:2], self._network.robots
        if not (robots := known.get(origin)):
            response = await self.fetch(Request(urljoin(url, "/robots.txt")), obey_robots=False)
            robots = Robots.of(response)
            if response.fault in (None, Fault.GONE):  # a refusal may be of this run alone
                known.keep(origin, robots)
        if not self._options.ignore_robots:
            host = authority_of(url)
            self._delays[host] = max(self._delays.get(host, 0), robots.delay)
        return robots

    async def _with_retries(self, request: Request, paced: bool) -> tuple[Response, str | None]:
        host, attempt = authority_of(request.url), 0
        pace, delay = self._network.throttles[host], max(self._options.delay, self._delays.get(host, 0))
        while True:
            async with self._at_once, pace.open:
                if paced or attempt:
                    await pace.turn(host, delay, self._deadline)
                self._count()
                try:
                    received = await self._engine.download(self._request(request))
                except Exception as error:  # Scrapy passes on those of Twisted, OpenSSL and the codecs
                    response, wait = self._failure(request, error), 0.0
                else:
                    response = self._response(request, received)
                    wait = retry_after(response.header("Retry-After"))
                    if target := self._target(response, received):
                        return response, target
                if response.fault is not Fault.UNAVAILABLE and response.status != 429:
                    return response, None
                if wait > LONGEST_WAIT:
                    pace.pause(wait)
                    self._end = left_alone(host, wait)
                    raise self._end
                is_last = attempt == self._options.retries or remedy_of(response.cause) == remedies.NAME_CERTIFICATE
                # The whole host waits, since it is the server that is in trouble.
                backoff = min(max(delay, _SHORTEST_BACKOFF) * 2**attempt, LONGEST_WAIT)
                pace.pause(wait if is_last else max(wait, backoff))
            if is_last:
                return response, None
            attempt += 1

    def _count(self) -> None:
        if not self._end and self.requests >= self._options.max_pages:
            reached = f"the run reached its limit of {self._options.max_pages:,} requests"
            self._end = CutShort(remedies.past_limit(reached, "--max-pages"))
        if self._end:
            raise self._end
        self.requests += 1

    def _request(self, request: Request) -> scrapy.Request:
        url, headers, cookies = self.access.request(request.url)
        for name, value in (("If-None-Match", request.etag), ("If-Modified-Since", request.modified)):
            if value:
                headers[name] = value
        jar = self._jar, authority_of(url)
        meta = {"download_timeout": self.timeout, "download_maxsize": request.max_bytes, "cookiejar": jar}
        if self.access.proxy:
            meta["proxy"] = self.access.proxy
        headers = headers | {name.title(): value for name, value in request.headers}
        cookies = dict(request.cookies) | cookies
        # Without a path, a cookie would go only below the folder of the first request.
        everywhere: list[Any] = [{"name": name, "value": value, "path": "/"} for name, value in cookies.items()]
        return scrapy.Request(
            url, method=request.method, body=request.body, headers=headers, cookies=everywhere, meta=meta
        )

    def _response(self, request: Request, received: scrapy.http.Response) -> Response:
        status, hide = received.status, self.access.secrets.hide
        headers = tuple(
            (name.decode("latin-1"), hide(value).decode("latin-1"))
            for name, values in received.headers.items()
            for value in values
        )
        if 200 <= status < 300 or (status == 304 and (request.etag or request.modified)):
            kind = _header(received, "Content-Type") or ""
            validators = _header(received, "ETag"), _header(received, "Last-Modified")
            return Response(request.url, status, hide(received.body), kind, *validators, headers=headers)
        fault = _FAULTS.get(status, Fault.UNAVAILABLE if status >= 500 else Fault.FAILED)
        phrase = next((f" {known.phrase}" for known in HTTPStatus if known == status), "")
        cause = Cause(f"answered {status}{phrase}", remedies.SLOWER if status == 429 else _REMEDIES.get(fault))
        return Response(request.url, status, fault=fault, cause=cause, headers=headers)

    def _target(self, response: Response, received: scrapy.http.Response) -> str | None:
        """Where a redirect leads, by its header or by a page that holds nothing else."""
        try:
            if response.status in _REDIRECTS and (location := received.headers.get("Location")):
                return urljoin(response.url, self.access.secrets.hide_in_text(safe_url_string(location)))
            if len(response.body) < _REFRESH_PAGE_BYTES and b"refresh" in response.body.lower():
                seconds, target = get_meta_refresh(response.body.decode(errors="replace"), response.url)
                return target if target != response.url and (seconds or 0) <= _LONGEST_REFRESH else None
        except ValueError:
            pass
        return None

    def _failure(self, request: Request, error: Exception) -> Response:
        if (
            isinstance(error, exceptions.DownloadCancelledError | exceptions.IgnoreRequest)
            and "size" in str(error).lower()
        ):
            return Response(
                request.url, fault=Fault.TOO_LARGE, cause=f"is larger than {request.max_bytes // MEGABYTE} MB"
            )
        if _is_about_certificate(error):
            cause = Cause("its TLS certificate is not trusted", remedies.NAME_CERTIFICATE)
        else:
            cause = _CAUSES.get(type(error)) or Cause(f"the connection failed ({type(error).__name__})", remedies.LATER)
        way = " through the proxy" if self.access.proxy else ""
        return Response(request.url, fault=Fault.UNAVAILABLE, cause=Cause.within(f"could not be fetched{way}: ", cause))


def _is_about_certificate(error: Exception) -> bool:
    """Scrapy wraps OpenSSL's errors as text, so their types are lost."""
    return "certificate" in str(error).lower() or "VerificationError" in str(error)


def _shared_cookies(headers: list[tuple[str, str]], url: str, target: str) -> Iterator[tuple[str, str]]:
    """Each host has its own jar, so that a cookie for a whole site, such as a consent, must be carried to the next."""
    for _, cookie in headers if urlsplit(url).scheme in ("http", urlsplit(target).scheme) else ():
        domain = re.search(r";\s*domain=\.?([^;\s]+)", cookie, re.I)
        if domain and host_of(target) == domain[1].lower() and f"{host_of(url)}".endswith(f".{host_of(target)}"):
            name, _, value = cookie.partition(";")[0].partition("=")
            yield name.strip(), value.strip()


def _elsewhere(asked: str, url: str) -> Response:
    host = authority_of(url)
    if not host:
        return Response(asked, fault=Fault.FAILED, cause=Cause("leads to no web address", remedies.CHECK_ADDRESS))
    verb = "is on" if url == asked else "redirects to"
    return Response(
        asked, fault=Fault.ELSEWHERE, cause=remedies.on_other_host(f"{verb} another host", host), elsewhere=url
    )


def _header(received: scrapy.http.Response, name: str) -> str | None:
    value = received.headers.get(name)
    return value.decode("latin-1") if value else None

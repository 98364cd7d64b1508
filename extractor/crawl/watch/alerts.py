"""Tells a webhook, a command or any of Apprise's services of new records, or of trouble."""

from __future__ import annotations

import os
import shlex
import subprocess
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.request import HTTPRedirectHandler, Request, build_opener

import msgspec

from extractor.crawl.http.scope import Access, start_url
from extractor.crawl.http.secrets import Secrets
from extractor.crawl.options import Options
from extractor.errors import ExtractorError, MissingExtraError, UsageError
from extractor.urls import authority_of

_TIMEOUT = 30
_LONGEST_TEXT = 30_000


class HookError(ExtractorError):
    """The message did not arrive. It never names the webhook's URL, which is often a secret."""


class Hook(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    webhook: str | None = None
    headers: dict[str, str] = {}
    command: str | list[str] | None = None
    apprise: str | list[str] = []

    def check(self) -> None:
        if not self.webhook and not self._arguments() and not self._services():
            raise UsageError("a hook needs a `webhook`, a `command` or an `apprise` URL")
        self._services()
        if self.webhook:
            self._request(b"")

    def one_by_one(self) -> list[Hook]:
        """A hook for each recipient, so that one which is down makes no other hear a thing twice."""
        hooks = [Hook(webhook=self.webhook, headers=self.headers)] if self.webhook else []
        hooks += [Hook(command=self.command)] if self.command else []
        return hooks + [Hook(apprise=url) for url in self._apprise_urls()]

    def longest_text(self) -> int:
        return min([_LONGEST_TEXT, *(service.body_maxlen for each in self._services() for service in each)])

    def send(self, message: dict[str, Any], folder: Path) -> None:
        """The message goes as JSON, in the request's body or on stdin. No scraped text enters a URL or an argument."""
        data = msgspec.json.encode(message) + b"\n"
        if self.webhook:
            try:
                build_opener(_NoRedirects).open(self._request(data), timeout=_TIMEOUT).close()
            except HTTPError as error:
                error.close()
                raise HookError(f"the webhook answered {error.code}") from None
            except (OSError, HTTPException, ValueError):
                raise HookError("the webhook could not be reached") from None
        if arguments := self._arguments():
            try:
                code = subprocess.run(arguments, input=data, cwd=folder, timeout=_TIMEOUT, check=False).returncode
            except subprocess.TimeoutExpired:
                raise HookError(f"{arguments[0]} took more than {_TIMEOUT} seconds") from None
            except OSError as error:
                raise HookError(f"{arguments[0]}: {error.strerror}") from None
            if code:
                raise HookError(f"{arguments[0]} exited with {code}")
        for services in self._services():
            title, _, body = message["text"].partition("\n")
            if not services.notify(body.strip() or title, title, body_format="text"):
                raise HookError(f"{services[0].service_name} did not take the message")

    def _apprise_urls(self) -> list[str]:
        return [self.apprise] if isinstance(self.apprise, str) else self.apprise

    def _services(self) -> list[Any]:
        if not self.apprise:
            return []
        try:
            from apprise import Apprise
        except ImportError:
            raise MissingExtraError("`apprise`", "notify") from None
        services = [Apprise(Secrets().expand(url)) for url in self._apprise_urls()]
        if not all(services):
            raise UsageError("Apprise does not know this URL: write one such as mailtos://user:${PASSWORD}@example.org")
        return services

    def _request(self, data: bytes) -> Request:
        given = Secrets().expand(self.webhook or "")
        if not authority_of(given) or " " in given:
            raise UsageError("the webhook is no URL that starts with http:// or https://")
        url, headers, _ = Access([given], Options(headers=self.headers)).request(start_url(given))
        return Request(url, data, headers | {"Accept": "*/*", "Content-Type": "application/json"})

    def _arguments(self) -> list[str]:
        if not isinstance(self.command, str):
            return self.command or []
        try:
            return shlex.split(self.command.replace("\\", "\\\\") if os.name == "nt" else self.command)
        except ValueError:
            raise UsageError("the command has a quotation mark that is never closed") from None


def inert(text: str) -> str:
    """Chat services read <!channel>, <url|label> and @everyone in a message's text as markup."""
    return text.replace("<", "‹").replace(">", "›").replace("@", "@\u200b")


class _NoRedirects(HTTPRedirectHandler):
    """A redirect would take the hook's headers to another host, and drop the message."""

    def redirect_request(self, *arguments: Any, **keywords: Any) -> None:
        return None

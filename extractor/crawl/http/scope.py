"""Where a crawl may go, and what it says about itself there."""

from __future__ import annotations

import re
from collections.abc import Sequence
from urllib.parse import unquote, urlsplit

from w3lib.http import basic_auth_header

from extractor.crawl.http.secrets import Secrets
from extractor.crawl.options import Options
from extractor.errors import UsageError
from extractor.urls import authority_of
from extractor.version import __version__

ROBOT_NAME = "Extractor"
_LOGIN = re.compile(r"(?<=://)([^/?#]*)@")
_HEADER_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.A)


def start_url(text: str) -> str:
    """The URL that a user typed, with a scheme, and without the login that it may hold."""
    url = _LOGIN.sub("", _with_scheme(text), count=1)
    if not authority_of(url) or " " in urlsplit(url).netloc:
        raise UsageError(f"'{url}' is no web address, such as https://example.com/list")
    return url


class Access:
    def __init__(self, urls: Sequence[str], options: Options) -> None:
        self.secrets = secrets = Secrets()
        starts = [start_url(url) for url in urls]
        self._schemes = {authority_of(url): urlsplit(url).scheme for url in starts}
        self._hosts = {*self._schemes, *(authority_of(start_url(host)) for host in options.allow_hosts)}
        for url in starts:
            secrets.expand(url)
        self.proxy = secrets.expand(options.proxy) if options.proxy else None
        if self.proxy and not authority_of(self.proxy):
            raise UsageError("the proxy must be given as http://HOST:PORT or https://HOST:PORT")
        given = {name.strip().title(): secrets.expand(value).strip() for name, value in options.headers.items()}
        pairs = [f"{name}={value}" if value else name for name, value in options.cookies.items()]
        self._cookies = _cookies_in("; ".join([*map(secrets.expand, pairs), given.pop("Cookie", "")]))
        contact = f"; +{options.contact}" if options.contact else ""
        self.user_agent = given.pop("User-Agent", f"{ROBOT_NAME}/{__version__} (crawler{contact})")
        self._given = given
        for name, value in (given | self._cookies | {"User-Agent": self.user_agent}).items():
            if not _HEADER_NAME.fullmatch(name) or not value.isprintable():
                raise UsageError("a header or cookie has a line break in its value, or an impossible name")
        self._logins = {
            authority_of(start): self._login(found[1])
            for start, url in zip(starts, urls, strict=True)
            if (found := _LOGIN.search(_with_scheme(url)))
        }
        self._given_cookies: set[str] = set()

    def allows(self, url: str) -> bool:
        return authority_of(url) in self._hosts

    def admit(self, url: str) -> None:
        """Bring a host into scope. Like every host but a start URL's, it gets no header or cookie of the user's."""
        if host := authority_of(url):
            self._hosts.add(host)

    def admit_subdomain(self, url: str) -> bool:
        """Bring a host into scope if it is below a start URL's. Says whether the address is in scope now."""
        if authority_of(url).endswith(tuple(f".{host}" for host in self._schemes)):
            self.admit(url)
        return self.allows(url)

    def request(self, url: str) -> tuple[str, dict[str, str], dict[str, str]]:
        """The URL, headers and cookies to send. The user's own go only to a start URL's host, and keep its TLS."""
        headers = {"User-Agent": self.user_agent, "Accept": "text/html,application/xhtml+xml,*/*;q=0.8"}
        host, parts = authority_of(url), urlsplit(url)
        if self._schemes.get(host) not in ("http", parts.scheme):
            return url, headers, {}
        # Cookies are given once, since the site may renew them.
        cookies = {} if parts.netloc in self._given_cookies else self._cookies
        self._given_cookies.add(parts.netloc)
        return self.secrets.restore(url), headers | self._logins.get(host, {}) | self._given, cookies

    def _login(self, text: str) -> dict[str, str]:
        user, _, password = self.secrets.expand(unquote(text)).partition(":")
        return {"Authorization": basic_auth_header(user, password, "utf-8").decode()}


def _with_scheme(text: str) -> str:
    return text.strip() if "://" in text else f"https://{text.strip()}"


def _cookies_in(header: str) -> dict[str, str]:
    pairs = (pair.partition("=") for pair in header.split(";") if pair.strip())
    cookies = {}
    for name, equals, value in pairs:
        if not equals:
            raise UsageError("a cookie must be given as NAME=VALUE")
        cookies[name.strip()] = value.strip()
    return cookies

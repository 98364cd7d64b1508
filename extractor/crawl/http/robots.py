"""What a host's robots.txt (RFC 9309) allows."""

from __future__ import annotations

import re
import time
from dataclasses import dataclass

from protego import Protego

from extractor.crawl import remedies
from extractor.crawl.http.messages import Fault, Response
from extractor.crawl.http.scope import ROBOT_NAME
from extractor.errors import Cause

ROBOTS_LIFETIME = 24 * 3600
_OWN_GROUP = re.compile(rf"^[ \t]*user[- ]?agent[ \t:]+({ROBOT_NAME}(?:/[\w.]*)?)\*?[ \t]*(?:#|$)", re.I | re.M)
_MOST_KNOWN = 100  # hosts
_ROBOTS_BYTES = 512 * 1024  # the RFC's least is 500 KiB


@dataclass(frozen=True, slots=True)
class Robots:
    rules: Protego
    name: str  # of the group that applies
    unreachable: Response | None  # then nothing may be fetched

    @classmethod
    def of(cls, response: Response) -> Robots:
        """A client error means that there are no rules. A server or network error means that they are unknown."""
        unknown = response.fault in (Fault.UNAVAILABLE, Fault.ELSEWHERE, Fault.TOO_LARGE) or response.status == 429
        text = b"" if response.fault else response.body
        if len(text) > _ROBOTS_BYTES:
            text = b"\n".join(text[:_ROBOTS_BYTES].splitlines()[:-1])
        lines = text.decode("utf-8-sig", "replace")
        # Asked for our name, Protego would also take a group that names only its beginning.
        own = _OWN_GROUP.search(lines.replace("\r", "\n"))
        return cls(Protego.parse(lines), own[1] if own else "*", response if unknown else None)

    @property
    def delay(self) -> float:
        return self.rules.crawl_delay(self.name) or 0

    def refusal(self, url: str) -> Response | None:
        if problem := self.unreachable:
            cause = Cause.within("was not fetched, since its robots.txt ", problem.cause)
            return Response(url, fault=Fault.UNAVAILABLE, cause=cause)
        if not self.rules.can_fetch(url, self.name):
            return Response(
                url, fault=Fault.DISALLOWED, cause=Cause("is disallowed by robots.txt", remedies.ASK_TO_ALLOW)
            )
        return None


class KnownRobots:
    """Those last used, so that the many boards of one host ask for its robots.txt once."""

    def __init__(self) -> None:
        self._known: dict[tuple[str, str], tuple[float, Robots]] = {}

    def get(self, origin: tuple[str, str]) -> Robots | None:
        until, robots = self._known.pop(origin, (0, None))
        if not robots or time.monotonic() > until:
            return None
        self._known[origin] = until, robots
        return robots

    def keep(self, origin: tuple[str, str], robots: Robots) -> None:
        self._known[origin] = time.monotonic() + ROBOTS_LIFETIME, robots
        if len(self._known) > _MOST_KNOWN:
            del self._known[next(iter(self._known))]

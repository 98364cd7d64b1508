"""What a user may set for a crawl, on the command line or in a schedule."""

from __future__ import annotations

import re
from typing import Annotated

import msgspec

from extractor.errors import UsageError

_SECONDS_IN = {"s": 1, "m": 60, "h": 3600, "d": 86400, "w": 604800}
_PART = r"(\d{1,5}(?:[.,]\d+)?)\s*(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:r|our)?s?|d(?:ays?)?|w(?:eeks?)?)\s*"


class Options(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    domain: str | None = None  # by default the store's, else that of the rules, else the default domain
    rules: str | None = None
    company: str | None = None  # the owner of every record, whatever its page says
    examples: dict[str, str] = {}
    delay: Annotated[float, msgspec.Meta(ge=0, le=86400)] = 1.0
    allow_hosts: tuple[str, ...] = ()
    headers: dict[str, str] = {}
    cookies: dict[str, str] = {}
    proxy: str | None = None
    contact: str | None = None
    render: bool = False
    ignore_robots: bool = False
    ignore_sitemap: bool = False
    max_pages: Annotated[int, msgspec.Meta(ge=1)] = 100_000
    max_time: str = "24h"
    timeout: str = "60s"
    retries: Annotated[int, msgspec.Meta(ge=0, le=10)] = 3
    recheck: str | None = None
    keep_days: Annotated[int, msgspec.Meta(ge=0, le=100_000)] = 90


_SINGULAR = {"examples": "example", "allow_hosts": "allow_host", "headers": "header", "cookies": "cookie"}
FLAGS = {name: "--" + _SINGULAR.get(name, name).replace("_", "-") for name in Options.__struct_fields__}


def check_durations(options: Options) -> None:
    for duration in (options.max_time, options.timeout):
        if not seconds_in(duration):
            raise UsageError("a time limit cannot be 0")
    seconds_in(options.recheck or "0")


def seconds_in(duration: str) -> float:
    """The length of "90s", "15 minutes" or "1h30m". A bare number is seconds."""
    text = duration.strip().lower()
    if re.fullmatch(r"\d{1,9}(\.\d+)?", text):
        return float(text)
    if not re.fullmatch(f"(?:{_PART})+", text):
        raise UsageError(f"'{duration}' is no length of time, such as 30s, 15m, 6h or 1d")
    return sum(float(number.replace(",", ".")) * _SECONDS_IN[unit[0]] for number, unit in re.findall(_PART, text))

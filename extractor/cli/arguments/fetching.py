"""The options of a crawl as arguments. Every command that takes URLs shares those that say how a page is fetched."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Iterable

import msgspec

from extractor.crawl.options import FLAGS, Options, check_durations
from extractor.errors import UsageError

OF_A_REQUEST = (
    *("delay", "allow_hosts", "render", "headers", "cookies", "proxy"),
    *("contact", "ignore_robots", "timeout", "retries"),
)


def add_request_options(group: argparse._ArgumentGroup) -> None:
    add(group, "delay", "S", "seconds between requests; robots.txt may ask for more")
    add(group, "allow_hosts", "HOST", "another host that may be fetched")
    add(group, "render", None, "run pages' scripts in Chromium (the 'render' extra)")
    add(group, "headers", "'NAME: VALUE'", "sent only to the host of a URL that you give", type=pair(":"))
    add(group, "cookies", "NAME=VALUE", "likewise", type=lambda text: text.partition("=")[::2])
    add(group, "proxy", "URL", "an HTTP proxy (default: $https_proxy and $http_proxy)")
    add(group, "contact", "ADDRESS", "a URL or e-mail address for the site's owners, put in the User-Agent")
    add(group, "ignore_robots", None, "for a site that is yours, or whose owner agreed")
    add(group, "timeout", "TIME", "for a request")
    add(group, "retries", "N", "of a request that failed")


def add(group: argparse._ArgumentGroup, name: str, metavar: str | None, text: str, **more: object) -> None:
    default = getattr(Options(), name)
    if metavar is None:
        more["action"] = "store_true"
    elif isinstance(default, dict | tuple):
        more |= {"action": "append", "metavar": metavar}
    else:
        more["metavar"], text = metavar, f"{text} (default: {default})" if default else text
    group.add_argument(FLAGS[name], dest=name, default=argparse.SUPPRESS, help=text, **more)  # type: ignore[arg-type]


def options_from(args: argparse.Namespace, names: Iterable[str] = FLAGS) -> Options:
    given = {name: getattr(args, name) for name in names if hasattr(args, name)}
    given |= {name: dict(given[name]) for name in ("examples", "headers", "cookies") if name in given}
    for name, value in given.items():
        try:
            msgspec.convert({name: value}, Options, strict=False)
        except msgspec.ValidationError:
            raise UsageError(f"{FLAGS[name]} cannot be {value}") from None
    options = msgspec.convert(given, Options, strict=False)
    check_durations(options)
    return options


def pair(separator: str) -> Callable[[str], tuple[str, str]]:
    def split(text: str) -> tuple[str, str]:
        name, found, value = text.partition(separator)
        if not found:
            raise argparse.ArgumentTypeError(f"a name must be followed by '{separator}' and its value")
        return name.strip(), value.strip()

    return split

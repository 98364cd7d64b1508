"""Scrape a site once into a store: find its list, learn its rules, and follow its pages.

    extractor crawl https://board.example/jobs --store jobs.db
    extractor crawl https://board.example/jobs --store jobs.db --header 'Authorization: Bearer ${TOKEN}'

Run it again to record what is new, changed or closed. Write a secret as ${NAME}, in single quotes: it is
then read from the environment, and reaches neither the messages nor the store.

Exit 1: a page failed, or the run was cut short. Exit 3: the site changed and its rules could not be
repaired. Neither closes a record, or stores a doubtful one.
"""

from __future__ import annotations

import argparse
import signal
from collections.abc import Callable
from functools import partial
from pathlib import Path

import msgspec

from extractor.cli.options import say
from extractor.crawl.options import FLAGS, Options, check_durations
from extractor.errors import UsageError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("url", metavar="URL", help="a list of records, a page that links to one, or a sitemap")
    parser.add_argument("--store", type=Path, required=True, metavar="DB", help="an SQLite file; made if need be")
    defaults = Options()

    def add(group: argparse._ArgumentGroup, name: str, metavar: str | None, text: str, **more: object) -> None:
        default = getattr(defaults, name)
        if metavar is None:
            more["action"] = "store_true"
        elif isinstance(default, dict | tuple):
            more |= {"action": "append", "metavar": metavar}
        else:
            more["metavar"], text = metavar, f"{text} (default: {default})" if default else text
        group.add_argument(FLAGS[name], dest=name, default=argparse.SUPPRESS, help=text, **more)  # type: ignore[arg-type]

    group = parser.add_argument_group("rules")
    add(group, "domain", "D", "a built-in domain or a folder (default: the store's, else jobs)")
    add(group, "rules", "FILE", "use these rules, and keep them in the store")
    add(group, "examples", "FIELD=TEXT", "correct a field when rules are learned", type=_pair("="))
    group.add_argument("--relearn", action="store_true", help="learn the rules anew, and accept them without proof")
    group.add_argument("--offline", action="store_true", help="fetch nothing: apply the rules to the kept pages")
    group = parser.add_argument_group("fetching")
    add(group, "delay", "S", "seconds between requests; robots.txt may ask for more")
    add(group, "allow_hosts", "HOST", "another host that may be fetched")
    add(group, "render", None, "run pages' scripts in Chromium (the 'render' extra)")
    add(group, "headers", "'NAME: VALUE'", "sent to the start URL's host only", type=_pair(":"))
    add(group, "cookies", "NAME=VALUE", "likewise", type=lambda text: text.partition("=")[::2])
    add(group, "proxy", "URL", "an HTTP proxy (default: $https_proxy and $http_proxy)")
    add(group, "contact", "ADDRESS", "a URL or e-mail address for the site's owners, put in the User-Agent")
    add(group, "ignore_robots", None, "for a site that is yours, or whose owner agreed")
    add(group, "ignore_sitemap", None, "take only what the list's own pages name")
    add(group, "recheck", "TIME", "fetch a record whose row is unchanged only this often, such as 7d")
    group = parser.add_argument_group("limits")
    add(group, "max_pages", "N", "requests in a run")
    add(group, "max_time", "TIME", "for a run")
    add(group, "timeout", "TIME", "for a request")
    add(group, "retries", "N", "of a request that failed")
    add(group, "keep_days", "N", "keep a page this long after its record was last seen; 0 keeps none")


def run(args: argparse.Namespace) -> int:
    options = _options(args)
    if args.offline and (args.relearn or options.examples):
        raise UsageError("--offline applies rules, and learns none: give better ones with --rules")
    if args.relearn and options.rules:
        raise UsageError("give either --rules or --relearn")
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)  # stop as cleanly as on Ctrl-C
    try:
        from extractor.bulk.pool import Pool
        from extractor.bulk.screening import screen
        from extractor.crawl.run import crawl, crawl_offline

        if args.offline:
            outcome = crawl_offline(args.url, args.store, options, say)
        else:
            with Pool(1) as pool:
                outcome = crawl(
                    args.url, args.store, options, relearn=args.relearn, say=say, screen=partial(screen, pool)
                )
    except KeyboardInterrupt:
        return 1
    finally:
        signal.signal(signal.SIGTERM, previous)
    say(outcome.summary())
    return outcome.exit_code


def _options(args: argparse.Namespace) -> Options:
    given = {name: getattr(args, name) for name in FLAGS if hasattr(args, name)}
    given |= {name: dict(given[name]) for name in ("examples", "headers", "cookies") if name in given}
    for name, value in given.items():
        try:
            msgspec.convert({name: value}, Options, strict=False)
        except msgspec.ValidationError:
            raise UsageError(f"{FLAGS[name]} cannot be {value}") from None
    options = msgspec.convert(given, Options, strict=False)
    check_durations(options)
    return options


def _pair(separator: str) -> Callable[[str], tuple[str, str]]:
    def split(text: str) -> tuple[str, str]:
        name, found, value = text.partition(separator)
        if not found:
            raise argparse.ArgumentTypeError(f"a name must be followed by '{separator}' and its value")
        return name.strip(), value.strip()

    return split

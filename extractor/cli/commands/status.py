"""Show each stored site's last runs, its counts, and the health of its rules.

extractor status --store jobs.db
extractor status --store jobs.db --rules-of board.example > rules.yaml
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from pathlib import Path

import msgspec

from extractor.cli.arguments.outputs import add_output, output_from
from extractor.crawl.many.advice import remedy_for, state_of
from extractor.errors import UsageError
from extractor.store.health import SiteHealth
from extractor.store.sites import Site
from extractor.store.store import Store

_COUNTS = ("requests", "listed", "new", "changed", "closed", "failed", "drifted")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--store", type=Path, required=True, metavar="DB")
    parser.add_argument("--site", action="append", default=[], help="only this host, board or start URL")
    parser.add_argument("--trouble", action="store_true", help="only the sites whose last run was not whole and right")
    parser.add_argument("--runs", type=int, default=5, metavar="N", help="how many of each site's runs (default: 5)")
    parser.add_argument("--rules-of", metavar="SITE", help="write this site's present rules instead")
    add_output(parser, ("text", "jsonl"))


def run(args: argparse.Namespace) -> int:
    with Store.open(args.store) as store:
        sites = store.sites(max(1, args.runs), names := [args.rules_of] if args.rules_of else args.site)
        if names and not sites:
            known = [site.url for site in store.sites(1)]
            raise UsageError(f"name one of the store's sites: {_some(known)}")
        if args.trouble:
            sites = [site for site in sites if site.runs and state_of(site.runs[0]) not in ("ok", "running")]
        if args.rules_of:
            text = _rules_of(args.rules_of, sites, store)
        elif args.format == "jsonl":
            text = msgspec.json.Encoder().encode_lines(sites).decode()
        else:
            text = (
                "\n".join("".join(f"{line}\n" for line in _lines(site)) for site in sites)
                or f"no site {'is in trouble' if args.trouble else 'was crawled yet'}\n"
            )
    with output_from(args) as stream:
        stream.write(text.encode())
    return 0


def _lines(site: SiteHealth) -> Iterator[str]:
    yield f"{site.url}  {site.state}"
    since = f" on {site.rules_at[:10]}" if site.rules_at else ""
    yield f"  {site.open:,} open, {site.closed:,} closed; rules {site.rules}{since}"
    yield f"  {'started (UTC)':16}  {'state':11}" + "".join(f"{name:>9}" for name in _COUNTS)
    for each in site.runs:
        counts = "".join(f"{getattr(each, name):9,}" for name in _COUNTS) if each.finished_at else ""
        started = each.started_at[:16].replace("T", " ")
        yield f"  {started}  {each.state:11}{counts}{'  repaired' * each.repaired}".rstrip()
    for message in site.runs[0].messages if site.runs else ():
        yield "  - " + "".join(character if character.isprintable() else " " for character in message)
    if site.runs and (last := site.runs[0]).finished_at and state_of(last) != "ok":
        if last.doubtful:
            yield f"  - doubtful: {', '.join(last.doubtful)}"
        yield f"  what to do: {remedy_for(last)}"


def _some(urls: list[str]) -> str:
    return ", ".join(urls[:10]) + f" and {len(urls) - 10:,} more" * (len(urls) > 10)


def _rules_of(name: str, sites: list[SiteHealth], store: Store) -> str:
    urls = [site.url for site in sites if site.url == name] or [site.url for site in sites]
    if len(urls) != 1:
        raise UsageError(f"name one of the store's sites: {_some(urls)}")
    site = Site.find(store.db, urls[0])
    if not site or not (rules := site.rules()):
        raise UsageError(f"{urls[0]} has no rules yet")
    return rules[1]

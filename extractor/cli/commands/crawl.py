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
from pathlib import Path

from extractor.cli.arguments.fetching import add, add_request_options, options_from, pair
from extractor.cli.console.terminal import say
from extractor.errors import UsageError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("url", metavar="URL", help="a list of records, a page that links to one, or a sitemap")
    parser.add_argument("--store", type=Path, required=True, metavar="DB", help="an SQLite file; made if need be")
    group = parser.add_argument_group("rules")
    add(group, "domain", "D", "a built-in domain or a folder (default: the store's, else jobs)")
    add(group, "rules", "FILE", "use these rules, and keep them in the store")
    add(group, "examples", "FIELD=TEXT", "correct a field when rules are learned", type=pair("="))
    add(group, "company", "NAME", "the employer of every posting, whatever the pages say")
    group.add_argument("--relearn", action="store_true", help="learn the rules anew, and accept them without proof")
    group.add_argument("--offline", action="store_true", help="fetch nothing: apply the rules to the kept pages")
    group = parser.add_argument_group("fetching")
    add_request_options(group)
    add(group, "ignore_sitemap", None, "take only what the list's own pages name")
    add(group, "recheck", "TIME", "fetch a record whose row is unchanged only this often, such as 7d")
    group = parser.add_argument_group("limits")
    add(group, "max_pages", "N", "requests in a run")
    add(group, "max_time", "TIME", "for a run")
    add(group, "keep_days", "N", "keep a page this long after its record was last seen; 0 keeps none")


def run(args: argparse.Namespace) -> int:
    options = options_from(args)
    if args.offline and (args.relearn or options.examples):
        raise UsageError("--offline applies rules, and learns none: give better ones with --rules")
    if args.relearn and options.rules:
        raise UsageError("give either --rules or --relearn")
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)  # stop as cleanly as on Ctrl-C
    try:
        from extractor.bulk.pool import Pool
        from extractor.crawl.guard import Guard
        from extractor.crawl.run import crawl, crawl_offline

        with Pool(1) as pool:
            if args.offline:
                outcome = crawl_offline(args.url, args.store, options, say, Guard(pool))
            else:
                outcome = crawl(args.url, args.store, options, relearn=args.relearn, say=say, guard=Guard(pool))
    except KeyboardInterrupt:
        return 1
    finally:
        signal.signal(signal.SIGTERM, previous)
    say(outcome.summary())
    return outcome.exit_code

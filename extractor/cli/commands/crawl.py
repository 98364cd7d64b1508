"""Scrape sites into a store: find each one's list, learn its rules, and follow its pages.

    extractor crawl https://board.example/jobs --store jobs.db
    extractor crawl employers.csv --store jobs.db
    extractor crawl https://board.example/jobs --store jobs.db --header 'Authorization: Bearer ${TOKEN}'

Run it again to record what is new, changed or closed. Write a secret as ${NAME}, in single quotes: it is
then read from the environment, and reaches neither the messages nor the store.

Exit 1: a page failed, a list is partial, or the run was cut short. Exit 3: a site changed and its rules
could not be repaired. With several sites, the exit status is the highest of theirs.
"""

from __future__ import annotations

import argparse
import signal
from contextlib import closing
from pathlib import Path

import msgspec

from extractor.cli.arguments.fetching import add, add_request_options, options_from, pair
from extractor.cli.arguments.numbers import count
from extractor.cli.console.terminal import say
from extractor.crawl.many.jobs import AT_ONCE, Job
from extractor.crawl.options import Options
from extractor.errors import UsageError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "sites",
        nargs="+",
        metavar="SITE",
        help="the URL of a home page, a list or a sitemap; or a file of URLs, as text or CSV; or - for stdin",
    )
    parser.add_argument("--store", type=Path, required=True, metavar="DB", help="an SQLite file; made if need be")
    parser.add_argument("-q", "--quiet", action="store_true", help="say nothing unless there is trouble")
    group = parser.add_argument_group("rules")
    add(group, "domain", "D", "a built-in domain or a folder (default: the store's, else jobs)")
    add(group, "rules", "FILE", "use these rules, and keep them in the store")
    add(group, "examples", "FIELD=TEXT", "correct a field when rules are learned", type=pair("="))
    add(group, "company", "NAME", "the owner of every record, whatever the pages say; kept until you give ''")
    group.add_argument("--relearn", action="store_true", help="learn the rules anew, and accept them without proof")
    group.add_argument("--offline", action="store_true", help="fetch nothing: apply the rules to the kept pages")
    group = parser.add_argument_group("fetching")
    add_request_options(group)
    add(group, "ignore_sitemap", None, "take only what the list's own pages name")
    add(group, "recheck", "TIME", "fetch a record whose row is unchanged only this often, such as 7d")
    group = parser.add_argument_group("limits")
    group.add_argument("--at-once", type=count, default=AT_ONCE, metavar="N", help=f"sites (default: {AT_ONCE})")
    add(group, "max_pages", "N", "requests in a site's run")
    add(group, "max_time", "TIME", "for a site's run")
    add(group, "keep_days", "N", "keep a page this long after its record was last seen; 0 keeps none")


def run(args: argparse.Namespace) -> int:
    options = options_from(args)
    if args.offline and (args.relearn or options.examples):
        raise UsageError("--offline applies rules, and learns none: give better ones with --rules")
    if args.relearn and options.rules:
        raise UsageError("give either --rules or --relearn")
    from extractor.crawl.many.site_list import is_file

    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)  # stop as cleanly as on Ctrl-C
    try:
        return _many(args, options) if len(args.sites) > 1 or is_file(args.sites[0]) else _one(args, options)
    except KeyboardInterrupt:
        return 1
    finally:
        signal.signal(signal.SIGTERM, previous)


def _one(args: argparse.Namespace, options: Options) -> int:
    from extractor.bulk.pool import Pool
    from extractor.crawl.guard import Guard
    from extractor.crawl.run import crawl, crawl_offline

    url, tell = args.sites[0], (lambda message: None) if args.quiet else say
    with Pool(1) as pool:
        if args.offline:
            outcome = crawl_offline(url, args.store, options, tell, Guard(pool))
        else:
            outcome = crawl(url, args.store, options, relearn=args.relearn, say=tell, guard=Guard(pool))
    if args.quiet and outcome.exit_code:
        say("\n".join(outcome.messages))
    if outcome.exit_code or not args.quiet:
        say(outcome.summary())
    return outcome.exit_code


def _many(args: argparse.Namespace, options: Options) -> int:
    from extractor.cli.console.site_progress import SiteProgress
    from extractor.crawl.http.scope import start_url
    from extractor.crawl.many.supervisor import crawl_all
    from extractor.crawl.run_log import failure
    from extractor.store.store import Store

    jobs, mistakes = _jobs(args, options)
    if len(jobs) > 1 and (options.company or options.examples):
        raise UsageError("--company and --example are for one site; a CSV file may have a column of names")
    with Store.open(args.store, create=not args.offline, write=True):  # a bad store is one error, not one a site
        pass
    progress = SiteProgress(len(jobs) + len(mistakes), args.quiet)
    for place, cause in mistakes:
        progress.note(place, failure(cause))
    try:
        with closing(crawl_all(jobs, args.at_once)) as outcomes:
            for job, outcome in outcomes:
                progress.note(start_url(job.url), outcome)
    finally:
        progress.finish()
    return progress.exit_code


def _jobs(args: argparse.Namespace, options: Options) -> tuple[list[Job], list[tuple[str, str]]]:
    """A site that is named twice runs once. A file's mistaken line costs only itself, and is given with its place."""
    from extractor.crawl.http.scope import Access, start_url
    from extractor.crawl.many.site_list import sites_from

    Access([], options)
    jobs, mistakes = dict[str, Job](), []
    for name in args.sites:
        for site in sites_from(name, options.domain):
            try:
                url = start_url(site.url)
            except UsageError:
                if not site.line:
                    raise
                mistakes.append((f"{name}, line {site.line}", site.mistake))
                continue
            named = msgspec.structs.replace(options, company=site.name if options.company is None else options.company)
            jobs.setdefault(url.rstrip("/"), Job(site.url, args.store, named, args.relearn, args.offline))
    return list(jobs.values()), mistakes

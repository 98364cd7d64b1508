"""Build and correct rules in a browser, and see a store's report and the health of its sites.

    extractor serve samples/ -o board.yaml
    extractor serve samples/ --rules board.yaml
    extractor serve --store jobs.db

Click the right text in a sample to correct or add a field, and drop more samples on the page.
The server listens on this machine only, and answers only with the token that it prints. Stop it with Ctrl-C.
"""

from __future__ import annotations

import argparse
import tempfile
import webbrowser
from contextlib import suppress
from itertools import count
from pathlib import Path

from extractor.cli.arguments import fetching
from extractor.cli.arguments.inputs import add_pages
from extractor.cli.arguments.samples import read_samples
from extractor.cli.console.terminal import say
from extractor.domain.loading import load_domain
from extractor.errors import PageError, UsageError
from extractor.pages.page import Page
from extractor.rules.rules import Rules
from extractor.store.store import Store
from extractor.workbench.bench import MOST_SAMPLES, Bench
from extractor.workbench.routes import Routes
from extractor.workbench.server import Server
from extractor.workbench.targets import RuleFileTarget


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_pages(parser, nargs="*")
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--rules", type=Path, metavar="FILE", help="start from these rules")
    start.add_argument("--domain", default="jobs", help="a built-in name or a folder; default: %(default)s")
    parser.add_argument(
        "-o", "--output", type=Path, metavar="FILE", help="where Save writes; default: --rules, else a new rules.yaml"
    )
    parser.set_defaults(rewrites=["rules"])
    parser.add_argument("--store", type=Path, metavar="DB", help="also show this store")
    parser.add_argument("--port", type=int, default=8765, help="0 takes any free one; default: %(default)s")
    parser.add_argument("--open", action="store_true", help="open the workbench in your browser")


def run(args: argparse.Namespace) -> int:
    if not 0 <= args.port < 2**16:
        raise UsageError("--port must be between 0 and 65535")
    if args.store:
        with Store.open(args.store):  # a wrong name is better told now than in the browser
            pass
    bench = _bench(args)
    options = fetching.options_from(args, fetching.OF_A_REQUEST)

    def fetch(url: str) -> Page | PageError:
        from extractor.crawl.http.fetcher import fetch_pages

        [page] = fetch_pages([url], options)
        return page

    routes = Routes(bench, args.store, lambda document: document.read(args.base_url, args.fetched_at), fetch)
    with Server(routes, args.port) as server, tempfile.TemporaryDirectory() as folder, suppress(KeyboardInterrupt):
        address = server.address("/report/" if args.store and not bench.state.samples else "/")
        say(f"Serving on {address} until Ctrl-C")
        if args.open:  # by way of a private file, since other users can read a browser's command line
            (way := Path(folder, "open.html")).write_text(f'<meta http-equiv="refresh" content="0;url={address}">')
            webbrowser.open(way.as_uri())
        server.serve_forever()
    if bench.state.rules and not bench.is_saved and any(each.is_persons for each in bench.done[1:]):
        bench.state.rules.save(kept := _unused_name("unsaved-rules"))
        say(f"The last changes were not saved, so they are now in {kept}")
    return 0


def _bench(args: argparse.Namespace) -> Bench:
    output = args.output or args.rules or _unused_name("rules")
    # As with `learn`, what the output holds already is the start, so that saving loses no edit.
    source = args.rules or (output if output.exists() and output.stat().st_size else None)
    start = Rules.load(source) if source else None
    domain = start.domain if start else load_domain(args.domain)
    return Bench(domain, RuleFileTarget(output), start, read_samples(args, MOST_SAMPLES)[0])


def _unused_name(stem: str) -> Path:
    names = (Path(f"{stem}.yaml" if number == 1 else f"{stem}-{number}.yaml") for number in count(1))
    return next(name for name in names if not name.exists())

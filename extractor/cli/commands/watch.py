"""Scrape sites on a schedule, until stopped by SIGTERM or Ctrl-C.

    extractor watch sites.yaml

where sites.yaml holds, for example:

    store: jobs.db
    on_new: {webhook: "${CHAT_WEBHOOK}"}
    on_trouble: {command: ./mail-me.sh}
    defaults: {every: 6h}
    sites:
      - https://board.example/jobs
      - employers.csv
      - url: https://careers.example/
        company: Example Ltd
        cron: "0 7 * * 1-5"
    searches:
      - {name: Nurses in Leeds, query: "title:nurse", near: Leeds, notify: {apprise: "${MAIL_URL}"}}
"""

from __future__ import annotations

import argparse
import signal
from pathlib import Path

from extractor.cli.console.terminal import say
from extractor.crawl.watch.config import load_schedule
from extractor.crawl.watch.scheduler import Watch


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("config", type=Path, metavar="CONFIG", help="the schedule, a YAML file")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--once", action="store_true", help="run the sites that are due, then exit with the worst status")
    mode.add_argument("--check", action="store_true", help="only check the file, and list its sites")


def run(args: argparse.Namespace) -> int:
    schedule = load_schedule(args.config)
    if args.check:
        for job in schedule.jobs:
            print(job.description())
        for search in schedule.searches:
            print(f"search '{search.name}'{'' if search.notify else ', with only its feed'}")
        return 0
    watch = Watch(schedule, say)
    previous = {
        number: signal.signal(number, lambda *_: watch.stopping.set()) for number in (signal.SIGTERM, signal.SIGINT)
    }
    try:
        watch.run(args.once)
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
    return watch.worst_exit if args.once else 0

"""A board, its server and a store, with the board's own clock."""

import re
import subprocess
import sys

from extractor.crawl.options import Options
from extractor.crawl.run import crawl
from extractor.store.store import Store
from tests.crawl.board import Board


class Scenario:
    def __init__(self, serve, path, board=None):
        self.board = board or Board()
        self.server, self.path = serve(self.board), path
        self.url = f"{self.server.url}/jobs"

    def crawl(self, url=None, relearn=False, **options):
        self.server.log.clear()
        options = Options(**{"delay": 0, "retries": 0} | options)
        return crawl(url or self.url, self.path, options, relearn=relearn, clock=lambda: self.board.now)

    def next_day(self, **options):
        self.board.next_day()
        return self.crawl(**options)

    def arguments(self, *more):
        return ["crawl", self.url, "--store", str(self.path), "--delay", "0", *more]

    def start(self, *more, python=("-m", "extractor"), **how):
        return subprocess.Popen(
            [sys.executable, *python, *self.arguments(*more)], stderr=subprocess.PIPE, text=True, **how
        )

    def all(self):
        with Store.open(self.path) as store:
            return list(store.records(include_closed=True))

    def records(self):
        """This site's, by the number in their links. No number may be stored twice."""
        own = [record for record in self.all() if record["_site"] == self.server.host]
        by_number = {int(re.search(r"/(\d+)-", record["url"])[1]): record for record in own}
        assert len(by_number) == len(own)
        return by_number

    def closed(self):
        return {number for number, record in self.records().items() if record["_status"] == "closed"}

    def history(self, number):
        with Store.open(self.path) as store:
            return store.history(self.records()[number]["_id"])

    def health(self):
        with Store.open(self.path) as store:
            return next(site for site in store.sites() if site.name == self.server.host)

    def pages_served(self):
        """The records' pages that were sent whole in the last run."""
        return [seen.path for seen in self.server.log if seen.status == 200 and re.search(r"/\d+-", seen.path)]

    def assert_true_to_board(self):
        records = self.records()
        for number, job in self.board.jobs.items():
            record = records[number]
            assert (record["title"], record["company"], record["location"]) == (job.title, job.company, job.town)
            assert record["salary"] == {"min": job.pay, "max": job.pay + 4000, "currency": "GBP", "period": "year"}
            assert record["date_posted"] == job.posted.isoformat()
            assert re.sub("<[^>]+>", "", job.text)[:60] in record["description"]

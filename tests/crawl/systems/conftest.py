from datetime import UTC, datetime, timedelta

import pytest

from extractor.crawl.options import Options
from extractor.crawl.run import crawl
from extractor.store.store import Store
from tests.crawl.proxy import Proxy
from tests.crawl.systems.employers import Employer, Web


class Watcher:
    """Crawls one invented employer day by day, with every request going to the proxy."""

    def __init__(self, proxy, path):
        self.proxy, self.path = proxy, path
        self.now = datetime(2026, 4, 6, 9, tzinfo=UTC)

    def invent(self, system, jobs=4, number=1):
        self.employer = Employer.invent(number, system, jobs)
        self.vendor, self.jobs = self.employer.vendor, self.employer.jobs
        self.proxy.answer = self.web = Web([self.employer])
        return self

    def edit_feed(self, change):
        """`change` takes the answer that the feed would give."""
        route = self.web.routes[self.vendor.feed]
        self.web.routes[self.vendor.feed] = lambda asked: change(route(asked))

    def crawl(self, url=None, relearn=False, **options):
        self.proxy.log.clear()
        self.now += timedelta(days=1)
        options = Options(**{"delay": 0, "retries": 0, "proxy": self.proxy.url} | options)
        return crawl(url or self.employer.home, self.path, options, relearn=relearn, clock=lambda: self.now)

    def records(self, status="open"):
        with Store.open(self.path) as store:
            return [each for each in store.records(include_closed=True) if each["_status"] == status]

    def asked(self):
        return [each.url for each in self.proxy.log if not each.url.endswith("/robots.txt")]

    def assert_has_all(self):
        records = {record["url"]: record for record in self.records()}
        assert sorted(records) == sorted(map(self.vendor.link, self.jobs))
        for job in self.jobs:
            record = records[self.vendor.link(job)]
            assert (record["title"], record["company"]) == (job.title, self.employer.name)
            assert job.city in record["location"]
            assert f"paid holiday & a learning budget. Quote vacancy {job.id}." in record["description"]
            assert job.tasks.split("</li>")[-2].removeprefix("<li>") in record["description"]
            assert record.get("date_posted", job.day) == job.day
            assert "valid_through" not in record
        return records


@pytest.fixture(scope="package")
def proxy():
    with Proxy(None) as proxy:
        yield proxy


@pytest.fixture
def watcher(proxy, tmp_path, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(proxy.ca_file))
    return Watcher(proxy, tmp_path / "jobs.db")

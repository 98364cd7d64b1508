"""Whether what a site shows today is a known record, or another."""

import gzip
import re
from dataclasses import replace
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.crawl.board import Board, Job
from tests.crawl.scenario import Scenario
from tests.crawl.server import Reply, redirect


class Linked(Board):
    """Its links are made by a template of the test's."""

    def __init__(self, link):
        super().__init__(6)
        self.link, self.per_page = link, 20

    def path(self, number):
        return self.link.format(number=number, slug=self.jobs[number].title.lower().replace(" ", "-"))

    def page(self, target):
        asked = urlsplit(target)
        for number, job in self.jobs.items():
            own = urlsplit(self.path(number))
            if own.path == asked.path and parse_qs(own.query).items() <= parse_qs(asked.query).items():
                return self.detail(job)
        return super().page(target) if asked.path in ("/", "/jobs") else None


@pytest.fixture
def linked(serve, tmp_path):
    return lambda link: Scenario(serve, tmp_path / "jobs.db", Linked(link))


def stored(site, status):
    return sorted((each["title"], each["location"]) for each in site.all() if each["_status"] == status)


def assert_open_as_listed(site):
    assert stored(site, "open") == sorted((job.title, job.town) for job in site.board.jobs.values())


@pytest.mark.parametrize("link", ["/job?pk={number}", "/show?org_id=7&ref={number}", "/2026?utm_id={number}"])
def test_a_parameter_that_tells_records_apart_is_kept_whatever_its_name(linked, link):
    site = linked(link)
    site.crawl()
    site.board.add()
    assert (site.next_day().new, site.health().closed) == (1, 0)
    assert {each["url"] for each in site.all()} == {site.server.url + site.board.path(n) for n in site.board.jobs}
    assert all(each["title"].lower() in each["description"] for each in site.all())


def test_a_record_that_is_promoted_twice_teaches_no_parameter(linked):
    site = linked("/job/{number}")
    row = site.board.row
    for day in range(2):
        site.board.row = lambda job, day=day: "".join(
            row(job).replace('">' + job.title, f'?position={rank + 3 * day}">{job.title}')
            for rank in range(3 if job.number == 1003 else 1)
        )
        assert site.next_day().new == (0 if day else 6)


@pytest.mark.parametrize("link", ["/2026/03/{slug}", "/employer/48213/{slug}"])
def test_a_number_that_links_share_is_no_id(linked, link):
    site = linked(link)
    site.crawl()
    old = site.board.jobs.pop(1002)
    site.board.jobs[2000] = replace(old, number=2000, title="Night Porter")
    outcome = site.next_day()
    assert (outcome.new, outcome.changed, stored(site, "closed")) == (1, 0, [(old.title, old.town)])


def test_a_reused_address_makes_a_new_record(linked):
    site = linked("/job/{number}")
    site.crawl()
    old = site.board.jobs[1002]
    site.board.jobs[1002] = replace(Job.invent(1044, site.board.now.date()), number=1002)
    outcome = site.next_day()
    assert (outcome.new, outcome.changed, stored(site, "closed")) == (1, 0, [(old.title, old.town)])
    assert_open_as_listed(site)


@pytest.mark.parametrize("link", ["/job/{number}", "/job/{slug}-x"])
def test_a_redirect_to_a_job_in_the_same_words_overwrites_nothing(linked, link):
    site = linked(link)
    old = site.board.jobs[1002]
    site.board.jobs[2000] = replace(old, number=2000, title="Night Porter", pay=old.pay + 700, is_listed=False)
    site.crawl()
    site.server.replies[site.board.path(1002)] = redirect(site.board.path(2000))
    assert (site.next_day().changed, stored(site, "closed")) == (0, [(old.title, old.town)])
    del site.board.jobs[1002]
    assert_open_as_listed(site)


def test_a_record_under_a_new_link_waits_for_its_page(linked):
    site = linked("/job/{number}-{slug}")
    site.crawl()
    site.board.jobs[1002].title = "Night Porter"
    site.server.replies[site.board.path(1002)] = Reply("", 500)
    assert (site.next_day().exit_code, site.health().closed) == (1, 0)
    site.server.replies.clear()
    assert (site.next_day().changed, len(site.all())) == (1, 6)
    assert_open_as_listed(site)


def test_a_redirected_page_is_asked_for_conditionally_and_may_be_renamed(linked):
    site, row = linked("/job/{slug}"), Board.row
    site.board.row = lambda job: re.sub('href="[^"]+"', f'href="/go/{job.number}"', row(site.board, job))
    for number in site.board.jobs:
        site.server.replies[f"/go/{number}"] = lambda seen, number=number: redirect(site.board.path(number))
    site.crawl()
    site.next_day()
    assert [seen.status for seen in site.server.log if seen.path.startswith("/job/")] == [304] * 6
    site.board.jobs[1002].title = "Night Porter"
    assert (site.next_day().changed, len(site.all())) == (1, 6)


def test_namesakes_without_links_stay_two_through_an_edit(linked):
    site, row = linked("/job/{number}"), Board.row
    site.board.row = lambda job: re.sub("</?a[^>]*>", "", row(site.board, job)).replace(
        "</li>", f' <span class="salary">£{job.pay:,} per year</span></li>'
    )
    site.board.jobs[2000] = replace(site.board.jobs[1002], number=2000, pay=40_000)
    assert site.crawl().new == 7
    site.board.jobs[2000].pay += 500
    outcome = site.next_day()
    assert (outcome.new, outcome.changed) == (0, 1)


def test_a_store_of_version_1_carries_on_with_no_false_change(serve, tmp_path):
    """The sample is this board's first two days. Its server is gone, so this one answers for it as a proxy."""
    site = Scenario(serve, tmp_path / "jobs.db", Board(6))
    site.path.write_bytes(gzip.decompress((Path(__file__).parents[2] / "store/version-1.db.gz").read_bytes()))
    before = site.all()
    del site.board.jobs[1001]
    site.board.jobs[1002].pay += 1000
    site.board.next_day()
    for site.board.has_validators in (True, False):
        outcome = site.next_day(url=f"http://{before[0]['_site']}/jobs", proxy=site.server.url)
        assert (outcome.exit_code, outcome.listed, outcome.new, outcome.changed, outcome.closed) == (0, 5, 0, 0, 0)
    for old, new in zip(before, site.all(), strict=True):
        kept = old.keys() - {"_last_seen", "description_html"}  # which only a page can give in full
        assert {key: new[key] for key in kept} == {key: old[key] for key in kept}

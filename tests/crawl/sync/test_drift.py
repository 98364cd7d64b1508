"""Redesigns: those that can be repaired, and those that must not be."""

import re

import pytest

from extractor.cli import main
from extractor.rules.learn.learner import learn
from tests.crawl.server import Reply, redirect


def values(site):
    return {n: {k: v for k, v in record.items() if k[0] != "_" and k != "url"} for n, record in site.records().items()}


def rewrite(site, change):
    site.server.default = lambda seen: change(page) if (page := site.board.page(seen.path)) else Reply("", 404)


@pytest.mark.parametrize("prefix", ["/jobs/", "/vacancy/"])
def test_a_redesign_is_repaired_and_records_keep_their_identity(site, prefix):
    site.crawl()
    ids = {number: record["_id"] for number, record in site.records().items()}
    site.board.design, site.board.prefix = "table", prefix
    site.board.add(6)  # so that the first page holds no known record
    site.board.jobs[1003].pay += 500
    outcome = site.next_day()
    assert (outcome.exit_code, outcome.repaired, outcome.new, outcome.changed, outcome.closed) == (0, True, 6, 1, 0)
    assert any("repaired" in message for message in outcome.messages)
    site.assert_true_to_board()
    assert ids.items() <= {(number, record["_id"]) for number, record in site.records().items()}
    assert site.health().rules == "repaired"
    outcome = site.next_day()
    assert (outcome.exit_code, outcome.repaired, outcome.changed) == (0, False, 0)


def test_only_the_detail_pages_are_redesigned(site):
    site.crawl()
    detail = site.board.detail

    def redesigned(job):
        site.board.design = "table"
        page, site.board.design = detail(job), "cards"
        return page

    site.server.replies |= {site.board.path(number): redesigned(job) for number, job in site.board.jobs.items()}
    outcome = site.next_day()
    assert (outcome.exit_code, outcome.repaired, outcome.changed) == (0, True, 0)
    site.assert_true_to_board()


def test_a_list_that_moves_is_found_again(site):
    site.crawl(site.server.url)
    site.server.replies["/jobs"] = Reply("", 404)
    site.server.replies["/"] = '<h1>Tern</h1><a href="/careers">Careers</a>'
    site.server.replies["/careers"] = redirect("/jobs?page=1")
    outcome = site.next_day(url=site.server.url)
    assert (outcome.exit_code, outcome.listed, outcome.new) == (0, 12, 0)


def test_rules_that_do_not_reproduce_the_known_records_are_refused(site):
    site.crawl()
    before = values(site)
    site.board.design = "table"
    site.board.add(2)
    for job in site.board.jobs.values():
        job.pay, job.town = job.pay * 2, "London"
    del site.board.jobs[1001]
    for _ in range(2):
        outcome = site.next_day()
        assert (outcome.exit_code, outcome.repaired, site.closed()) == (3, False, {1001})
        assert any("--relearn" in message for message in outcome.messages)
    assert values(site) == before
    assert (site.health().state, site.health().rules) == ("drift", "drifted")
    assert site.next_day(relearn=True).exit_code == 0
    site.assert_true_to_board()


def test_values_that_swap_places_under_the_same_markup_are_never_stored(site):
    site.crawl()
    site.board.add(2)
    swaps = [
        (r'(class="company">)([^<]*)(</span> <span class="location">)([^<]*)', r"\1\4\3\2"),
        (r"(<dt>Company</dt><dd>)([^<]*)(</dd><dt>Location</dt><dd>)([^<]*)", r"\1\4\3\2"),
    ]
    rewrite(site, lambda page: re.sub(*swaps[0], re.sub(*swaps[1], page)))
    outcome = site.next_day()
    assert outcome.exit_code == 3 or outcome.repaired
    for number, record in site.records().items():
        assert (record["company"], record["location"]) == (
            site.board.jobs[number].company,
            site.board.jobs[number].town,
        )


def test_better_rules_are_applied_to_the_kept_pages_without_fetching(site, tmp_path):
    pages = [site.board.page(path) for path in ("/jobs", "/jobs?page=2", *map(site.board.path, range(1001, 1007)))]
    learn(pages, examples={"salary": ""}).save(tmp_path / "poor.yaml")
    learn(pages).save(tmp_path / "better.yaml")
    assert site.crawl(rules=str(tmp_path / "poor.yaml")).new == 12
    assert not any("salary" in record for record in site.all())
    site.server.log.clear()
    assert main(site.arguments("--offline", "--rules", str(tmp_path / "better.yaml"))) == 0
    assert site.server.log == []
    site.assert_true_to_board()

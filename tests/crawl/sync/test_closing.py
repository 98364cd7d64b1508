"""What closes a record, and what only seems to."""

import re

import pytest

from tests.crawl.board import Board
from tests.crawl.scenario import Scenario
from tests.crawl.server import Reply
from tests.crawl.simulation import SOFT_404, Month


@pytest.fixture
def site(serve, tmp_path):
    board = Board(8)
    board.per_page = 20
    return Scenario(serve, tmp_path / "jobs.db", board)


def with_line(site, number, line, before="<h1"):
    board = site.board
    site.server.replies[board.path(number)] = board.detail(board.jobs[number]).replace(before, line + before, 1)


def reasons(site):
    return {number: site.history(number)[-1]["reason"] for number in site.closed()}


@pytest.mark.parametrize("seed", [0, 1])
def test_a_month_of_a_board_with_a_known_truth(serve, tmp_path, seed):
    month = Month(serve, tmp_path / "jobs.db", seed).run()
    assert month.mistakes == []
    assert sum(record["_status"] == "closed" for record in month.site.all()) > 15


def test_only_a_shown_notice_about_this_record_closes_it(site):
    with_line(site, 1001, "<p>We are no longer accepting applications for this role.</p>")  # at first sight
    site.crawl()
    with_line(site, 1002, "<div>Sorry, this vacancy has now closed.</div>")
    with_line(site, 1003, "<p hidden>This job has expired.</p>")
    with_line(site, 1004, "<p>We interview until the position is filled.</p>", "<h2>Requirements")
    with_line(site, 1005, "<p>Our old app is no longer available.</p>")
    assert site.next_day().exit_code == 0
    assert reasons(site) == dict.fromkeys([1001, 1002], "its page says that it is closed")
    assert site.next_day().reopened == 0
    site.server.replies.clear()
    assert site.next_day().reopened == 2


def test_a_notice_that_every_page_gains_is_trouble_and_closes_nothing(site):
    site.crawl()
    for number in site.board.jobs:
        with_line(site, number, "<p>This job has expired.</p>")
    assert (site.next_day().exit_code, site.closed()) == (1, set())


def test_error_pages_everywhere_close_nothing_and_one_alone_does(site):
    site.crawl()
    site.board.jobs[1001].is_listed = False
    site.server.replies |= {site.board.path(number): SOFT_404 for number in site.board.jobs}
    for _ in range(2):
        assert (site.next_day().exit_code, site.closed()) == (1, set())
    site.server.replies = {site.board.path(1001): SOFT_404}
    assert site.next_day().exit_code == 0
    assert reasons(site) == {1001: "its page says that it was not found"}


def test_an_empty_search_is_doubted_for_sixty_days(site):
    site.crawl()
    for job in site.board.jobs.values():
        job.is_listed = False
    for days in (1, 1, 58):
        site.board.next_day(days)
        assert (site.crawl().exit_code, site.closed()) == (1, set())
    assert site.next_day().closed == 8


def test_trouble_with_the_list_holds_back_no_page_that_is_gone(site):
    site.crawl(site.server.url)
    for number, trouble in enumerate([Reply("", 500), Reply("", 404), "<h1>Back soon</h1>"], 1001):
        del site.board.jobs[number]
        site.server.replies["/jobs"] = trouble
        outcome = site.next_day(url=site.server.url)
        assert (outcome.exit_code, outcome.closed, max(site.closed())) == (1, 1, number)


def test_an_unlisted_record_closes_after_its_deadline(site):
    detail = site.board.detail
    deadlines = {1001: "4 March 2026", 1002: "1 January 2020"}  # the second is before it was posted
    site.board.detail = lambda job: detail(job).replace(
        "</dl>", f"<dt>Closing date</dt><dd>{deadlines.get(job.number, f'{job.number - 990} May 2026')}</dd></dl>"
    )
    site.crawl()
    for number in (1001, 1002, 1003):
        site.board.jobs[number].is_listed = False
    assert [site.next_day().closed for _ in range(4)] == [0, 0, 0, 1]  # when 4 March is over everywhere
    assert reasons(site) == {1001: "it is no longer listed, and its deadline has passed"}


def test_a_row_without_a_page_closes_after_two_whole_lists(site):
    row = site.board.row
    site.board.row = lambda job: re.sub("</?a[^>]*>", "", row(job))
    site.crawl()
    del site.board.jobs[1001]
    assert site.next_day().closed == 0
    site.server.replies["/jobs"] = site.board.listing(1).replace("</h1>", "</h1><p>Showing 1-7 of 30 jobs</p>")
    assert (site.next_day().state, site.health().closed) == ("partial", 0)
    site.server.replies.clear()
    assert site.next_day().closed == 1
    site.board.jobs.clear()
    assert [(outcome.exit_code, outcome.closed) for outcome in (site.next_day(), site.next_day())] == [(1, 0)] * 2

"""A board over a sequence of days: it adds, edits and drops postings, fails and blocks."""

import random

import pytest

from extractor.store.search import Query
from extractor.store.store import Store
from tests.crawl.board import BOT_CHECK, EXPIRED, MAINTENANCE, Board
from tests.crawl.scenario import Scenario
from tests.crawl.server import Reply, redirect


def counts(outcome):
    return outcome.exit_code, outcome.new, outcome.changed, outcome.closed


def test_a_home_page_is_all_that_a_first_run_needs(site):
    assert counts(site.crawl(site.server.url)) == (0, 12, 0, 0)
    site.assert_true_to_board()
    assert len(site.pages_served()) == 12  # those that it learned from were not fetched again
    record = site.records()[1001]
    assert (record["_status"], record["_first_seen"]) == ("open", "2026-03-02T07:00:00Z")
    assert record["url"] == record["_source"] == site.server.url + site.board.path(1001)


def test_a_week_of_additions_edits_and_removals(site):
    board = site.board
    site.crawl()

    assert counts(site.crawl()) == (0, 0, 0, 0)
    assert {seen.status for seen in site.server.log if seen.path != "/robots.txt"} == {304}

    board.add(2)
    board.jobs[1003].pay += 1000
    board.jobs[1004].title = "Head Gardener"  # which changes its URL too
    assert counts(site.next_day()) == (0, 2, 2, 0)
    assert len(site.pages_served()) == 4
    site.assert_true_to_board()
    new, changed = site.history(1003)
    assert (new["event"], changed["at"], list(changed["changes"])) == ("new", "2026-03-03T07:00:00Z", ["salary"])
    assert changed["changes"]["salary"]["new"]["min"] - changed["changes"]["salary"]["old"]["min"] == 1000
    with Store.open(site.path) as store:
        assert len(list(store.search(Query(only_new=True)))) == 2

    site.server.replies[board.path(1002)] = EXPIRED
    site.server.replies[board.path(1005)] = redirect("/jobs")
    site.server.replies[board.path(1007)] = board.page(board.path(1007)).replace(
        "<main>", "<main><p>This job has expired.</p>"
    )
    for number in (1002, 1005, 1006, 1007):
        board.jobs[number].is_listed = False
    del board.jobs[1001]
    assert counts(site.next_day()) == (0, 0, 0, 4)
    assert site.closed() == {1001, 1002, 1005, 1007}
    assert site.history(1001)[-1]["reason"] == "its page is gone"

    board.next_day(12)
    assert counts(site.next_day()) == (0, 0, 0, 0)  # the page of 1006 is still up
    assert counts(site.next_day()) == (0, 0, 0, 1)
    assert site.history(1006)[-1]["reason"] == "it was missing from every whole list for 14 days"
    assert site.records()[1006]["_last_seen"] == "2026-03-03T07:00:00Z"

    board.jobs[1006].is_listed = True
    assert site.next_day().reopened == 1
    assert [event["event"] for event in site.history(1006)] == ["new", "closed", "reopened"]


def test_a_relative_date_does_not_creep(site):
    site.crawl()
    for days in (1, 35, 9):  # by then every row says "1 month ago"
        site.board.next_day(days)
        assert counts(site.crawl()) == (0, 0, 0, 0)
        assert site.pages_served() == []
    site.board.jobs[1001].pay += 500
    site.next_day()
    site.assert_true_to_board()


def test_without_validators_an_unchanged_row_is_fetched_once_a_day(site):
    site.board.has_validators = False
    site.crawl()
    site.board.jobs[1001].town = "Dundee"
    site.board.jobs[1002].pay += 500
    assert site.crawl().changed == 1
    assert site.pages_served() == [site.board.path(1001)]
    assert site.next_day(recheck="7d").changed == 0
    assert site.next_day().changed == 1


def test_trouble_closes_nothing_and_the_next_run_carries_on(site):
    board, replies = site.board, site.server.replies
    site.crawl()
    board.jobs[1002].is_listed = False
    troubles = [
        {"/jobs": Reply("", 500)},
        {"/jobs": Reply("", 404)},
        {"/jobs": BOT_CHECK},
        {"/jobs": MAINTENANCE},
        {"/jobs": ""},
        {"/robots.txt": Reply("", 503)},
        {"/robots.txt": "User-agent: *\nDisallow: /"},
        {"/jobs?page=2": Reply("", 503)},
        {"/jobs?page=2": Reply("", 404)},
        {"/jobs?page=2": BOT_CHECK},
        {"/jobs?page=2": MAINTENANCE},
        {board.path(1008): Reply("", 500)},
        {board.path(1009): BOT_CHECK},
        {board.path(1010): MAINTENANCE},
        {board.path(1002): Reply("", 502)},
    ]
    for trouble in troubles:
        replies.update(trouble)
        outcome = site.next_day()
        assert counts(outcome) == (1, 0, 0, 0), trouble
        assert outcome.messages
        replies.clear()
    assert counts(site.next_day(max_pages=5)) == (1, 0, 0, 0)
    assert site.health().state == "failed"
    site.assert_true_to_board()
    assert counts(site.next_day()) == (0, 0, 0, 0)


def test_the_store_follows_the_board_through_random_days(site):
    chance, board, over = random.Random(7), site.board, set()
    site.crawl()
    for day in range(15):
        board.add(chance.randint(0, 2))
        board.link_suffix = chance.choice(["", f"?utm_campaign={day}", f"?zq={day}"])
        edited, dropped = chance.sample(sorted(board.jobs), 2)
        board.jobs[edited].pay += 500
        if dropped in site.records():
            del board.jobs[dropped]
            over.add(dropped)
        if chance.random() < 0.4:
            victim = chance.choice(["/jobs", board.path(edited)])
            site.server.replies[f"{victim}?*"] = chance.choice([BOT_CHECK, Reply("", 500)])
            assert (site.next_day().exit_code, site.closed() - over) == (1, set())
            site.server.replies.clear()
        else:
            assert (site.next_day().exit_code, site.closed()) == (0, over)
            site.assert_true_to_board()


def test_a_block_ends_the_run(serve, tmp_path):
    site = Scenario(serve, tmp_path / "jobs.db", Board(40))
    site.crawl()
    site.server.replies |= {site.board.path(number): BOT_CHECK for number in site.board.jobs}
    outcome = site.next_day(delay=0.03)
    assert counts(outcome) == (1, 0, 0, 0)
    assert "turned away" in outcome.messages[-1]
    assert len(site.pages_served()) < 20
    site.assert_true_to_board()


def test_a_long_retry_after_is_honoured_by_later_runs(site):
    site.server.replies["/jobs"] = Reply("", 503, {"Retry-After": "7200"})
    assert site.crawl().exit_code == 1
    site.server.replies.clear()
    assert "left alone" in site.crawl().messages[0]
    assert site.server.log == []
    assert counts(site.next_day()) == (0, 12, 0, 0)


def test_a_page_that_always_fails_holds_up_no_other(site):
    site.server.replies[site.board.path(1001)] = Reply("", 500)
    assert counts(site.crawl()) == (1, 12, 0, 0)
    assert "description" not in site.records()[1001]
    del site.board.jobs[1002]
    assert [site.next_day().closed for _ in range(2)] == [1, 0]
    site.server.replies.clear()
    assert counts(site.next_day()) == (0, 0, 0, 0)  # getting its page at last is no change
    site.assert_true_to_board()


def test_a_list_that_empties_closes_its_records(site):
    site.crawl()
    site.board.jobs.clear()
    assert counts(site.next_day()) == (0, 0, 0, 12)


@pytest.mark.parametrize("suffix", ["?utm_source=list&gclid={}", "?ref=r{}", "?zq={}", ";jsessionid={}"])
def test_tracking_parameters_make_no_new_records(site, suffix):
    for day in range(2):
        site.board.link_suffix = suffix.format(day)
        assert counts(site.next_day()) == (0, 0 if day else 12, 0, 0)
    assert len(site.records()) == 12


def test_two_sites_share_a_store(site, serve):
    site.crawl()
    other = Scenario(serve, site.path, Board(6))
    other.board.jobs[1001].title = "Crane Operator"  # the same number, another job
    other.board.jobs[1002].company = other.board.jobs[1002].company.removesuffix(" Ltd").removesuffix(" plc")
    assert counts(other.crawl()) == (0, 6, 0, 0)
    copies = {number: record.get("_duplicate_of") for number, record in other.records().items()}
    assert copies == {1001: None} | {number: site.records()[number]["_id"] for number in range(1002, 1007)}
    other.board.jobs.clear()
    other.next_day()
    assert (len(other.closed()), site.closed()) == (6, set())


def test_two_searches_of_one_site_do_not_close_each_others_records(site):
    def search(seen):
        hidden = [job for job in site.board.jobs.values() if job.number > newest]
        for job in hidden:
            job.is_listed = False
        page = site.board.listing(1, pager="")
        for job in hidden:
            job.is_listed = True
        return page

    site.crawl()
    site.server.replies["/jobs?q=few"] = search
    for newest in (1012, 1005, 1005, 1005):  # noqa: B007 - read by the search
        assert counts(site.next_day(url=site.url + "?q=few")) == (0, 0, 0, 0)


def test_pages_are_kept_until_their_records_have_been_gone_for_the_retention(site):
    def kept():
        with Store.open(site.path) as store:
            return store.db.execute("SELECT count(*) FROM pages WHERE entry IS NOT NULL").fetchone()[0]

    site.crawl()
    del site.board.jobs[1001]
    site.board.next_day(89)
    site.crawl()
    assert kept() == 12
    site.next_day()
    assert kept() == 11
    site.next_day(keep_days=0)
    assert (kept(), len(site.records())) == (0, 12)

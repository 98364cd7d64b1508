"""From an employer's home page to its postings, on each hiring system."""

import json

import pytest

from extractor.rules.drift.monitor import Monitor
from extractor.rules.systems.catalogue import OWN_FOLDER, systems
from tests.crawl.proxy import Reply
from tests.crawl.systems.vendors import SYSTEMS, Workday


def assert_ok(outcome):
    assert (outcome.exit_code, outcome.state) == (0, "ok"), outcome.messages


def test_each_system_has_an_invented_vendor():
    assert sorted(SYSTEMS) == [system.name for system in systems()]


@pytest.mark.parametrize("system", SYSTEMS)
def test_two_days_of_an_employer(watcher, system):
    watcher.invent(system, jobs=7)
    assert_ok(first := watcher.crawl())
    records, vendor = watcher.assert_has_all(), watcher.vendor
    assert first.new == 7
    assert not first.doubtful or system == "smartrecruiters"  # whose pages are learned
    for job in watcher.jobs if vendor.states_pay else ():
        pay = records[vendor.link(job)]["salary"]
        assert (pay["min"], pay["max"], pay["currency"]) == (job.low, job.high, "USD")

    gone = watcher.jobs.pop(2)
    watcher.jobs[0].tasks += "<li>Look after the new paint shop</li>"
    watcher.employer.hire()
    assert_ok(second := watcher.crawl())
    assert (second.new, second.changed, second.closed) == (1, 1, 1)
    assert [record["url"] for record in watcher.records("closed")] == [vendor.link(gone)]
    watcher.assert_has_all()


def test_a_known_board_costs_one_request(watcher):
    watcher.invent("greenhouse").crawl()
    outcome = watcher.crawl()
    assert (outcome.listed, outcome.new, outcome.changed) == (4, 0, 0)
    assert watcher.asked() == [f"{watcher.vendor.feed}?content=true"]
    assert {each["_last_seen"][:10] for each in watcher.records()} == {watcher.now.date().isoformat()}


def test_a_record_that_an_unchanged_feed_lacks_again_closes(watcher):
    watcher.invent("ashby").crawl()
    watcher.web.routes[f"{watcher.vendor.board}/*"] = watcher.web.routes[watcher.vendor.board]
    watcher.jobs.pop()
    assert [watcher.crawl().closed for _ in range(3)] == [0, 1, 0]
    watcher.assert_has_all()


@pytest.mark.parametrize(("system", "jobs"), [("workday", 41), ("teamtailor", 100), ("oracle", 201), ("join", 10)])
def test_a_list_of_several_pages_is_read_whole(watcher, system, jobs):
    assert_ok(watcher.invent(system, jobs).crawl())
    watcher.assert_has_all()


def test_a_feed_that_robots_txt_forbids_is_not_asked_for(watcher):
    outcome = watcher.invent("smartrecruiters").crawl()
    assert_ok(outcome)
    assert not [url for url in watcher.asked() if "api.smartrecruiters" in url]
    assert any("disallowed by robots.txt" in message for message in outcome.messages)


def test_that_feed_is_read_where_robots_txt_allows_it(watcher):
    del watcher.invent("smartrecruiters", jobs=101).web.routes["https://api.smartrecruiters.com/robots.txt"]
    assert_ok(watcher.crawl())
    watcher.assert_has_all()
    assert not [url for url in watcher.asked() if "//jobs.smartrecruiters" in url]


def test_a_board_that_robots_txt_forbids_is_not_read_by_its_feed(watcher):
    watcher.invent("workday").web.routes[f"{watcher.vendor.origin}/robots.txt"] = "User-agent: *\nDisallow: /External/"
    outcome = watcher.crawl()
    assert outcome.exit_code == 1 and "disallowed by robots.txt" in str(outcome.messages)
    assert not [url for url in watcher.asked() if "myworkdayjobs" in url]


def test_the_users_headers_and_cookies_stay_with_the_employer(watcher):
    watcher.invent("workday").crawl(headers={"X-Key": "secret"}, cookies={"visit": "secret"})
    sent = {each.host for each in watcher.proxy.log if "secret" in str(each.headers)}
    assert sent == {f"{watcher.employer.token}.example"}


_UNKNOWN = {
    "greenhouse": Reply({"status": 404, "error": "Job not found"}, 404),
    "bamboohr": Reply(status=302, headers={"Location": "https://www.bamboohr.com/"}),
    "personio": Reply(status=307, headers={"Location": "https://personio.com/"}),
    "breezy": Reply(status=302, headers={"Location": "https://breezy.hr/"}),
    "smartrecruiters": Reply({"totalFound": 0, "content": []}),
    "workday": Reply({"errorCode": "S21"}, 404),
    "join": Reply(status=404),
}


@pytest.mark.parametrize("system", _UNKNOWN)
def test_an_unknown_employer_is_no_empty_board(watcher, system):
    routes = watcher.invent(system).web.routes
    routes.pop("https://api.smartrecruiters.com/robots.txt")
    assert_ok(watcher.crawl())
    for address in [each for each in routes if ".example/" not in each]:
        routes[address] = 404 if system == "smartrecruiters" and "//api." not in address else _UNKNOWN[system]
    for _ in range(3):
        assert watcher.crawl().exit_code == 1
    assert len(watcher.records()) == 4


def test_a_hosts_default_board_does_not_stand_in_for_one_that_is_gone(watcher):
    watcher.invent("oracle").crawl()
    known = watcher.records()
    for job in watcher.jobs:
        job.id += 100
    outcome = watcher.crawl()
    assert outcome.exit_code == 1 and "default board" in str(outcome.messages)
    assert [each["url"] for each in watcher.records()] == [each["url"] for each in known]


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_empty_board_is_no_failure(watcher, system):
    assert_ok(watcher.invent(system, jobs=0).crawl())
    job = watcher.employer.hire()
    assert_ok(watcher.crawl())
    assert [each["title"] for each in watcher.records()] == [job.title]


@pytest.mark.parametrize("key", ["content", "title", "jobs"])
def test_a_changed_feed_gives_way_to_the_boards_pages_until_it_is_mended(watcher, key):
    watcher.invent("greenhouse", jobs=6).crawl()
    watcher.edit_feed(lambda feed: json.loads(json.dumps(feed).replace(f'"{key}"', '"renamed"')))
    watcher.employer.hire()
    assert_ok(outcome := watcher.crawl())
    assert (outcome.new, outcome.closed) == (1, 0)
    assert any("own pages" in message for message in outcome.messages)
    watcher.assert_has_all()

    watcher.web.add(watcher.employer)
    assert_ok(outcome := watcher.crawl())
    assert (outcome.new, outcome.closed) == (0, 0)
    assert not [url for url in watcher.asked() if "job-boards" in url]
    watcher.assert_has_all()


def test_a_changed_feed_with_no_pages_to_fall_back_on_changes_nothing(watcher):
    watcher.invent("ashby").crawl()
    watcher.edit_feed(lambda feed: json.loads(json.dumps(feed).replace('"description', '"about')))
    outcome = watcher.crawl()
    assert outcome.exit_code and "description" in str(outcome.messages)
    watcher.assert_has_all()


def test_values_that_changed_places_in_a_feed_are_not_stored(watcher):
    watcher.invent("ashby", jobs=8).crawl()

    def swapped(feed):
        return {"jobs": [job | {"title": job["location"], "location": job["title"]} for job in feed["jobs"][:-1]]}

    watcher.edit_feed(swapped)
    assert watcher.crawl().exit_code
    watcher.assert_has_all()


def test_a_changed_detail_costs_no_stored_text(watcher, monkeypatch):
    watcher.invent("workday", jobs=8).crawl()
    detail = Workday.detail
    monkeypatch.setattr(
        Workday, "detail", lambda *both: json.loads(json.dumps(detail(*both)).replace("jobDescription", "bodyHtml"))
    )
    watcher.web.add(watcher.employer)
    watcher.employer.hire()
    assert_ok(outcome := watcher.crawl())
    assert outcome.repaired
    watcher.assert_has_all()


def test_a_list_short_of_its_total_is_partial_and_closes_nothing(watcher):
    watcher.invent("greenhouse", jobs=6).crawl()
    watcher.edit_feed(lambda feed: feed | {"jobs": feed["jobs"][:4]})
    for _ in range(3):
        outcome = watcher.crawl()
        assert (outcome.state, outcome.closed) == ("partial", 0)
    assert "a total of 6" in outcome.partial


def test_an_outage_of_a_feed_is_no_reason_to_read_the_pages(watcher):
    watcher.invent("greenhouse").crawl()
    watcher.web.routes[watcher.vendor.feed] = 503
    assert watcher.crawl().exit_code == 1
    assert not [url for url in watcher.asked() if "job-boards" in url]
    watcher.assert_has_all()


def with_own_file(monkeypatch, folder, system, old, new):
    text = next(each for each in systems() if each.name == system).path.read_text("utf-8")
    assert old in text
    (folder / f"{system}.yaml").write_text(text.replace(old, new), "utf-8")
    monkeypatch.setenv(OWN_FOLDER, str(folder))


def test_a_list_that_stops_at_its_cap_is_read_by_its_filters(watcher, monkeypatch, tmp_path):
    with_own_file(monkeypatch, tmp_path, "workday", "cap: 2000", "cap: 20")
    monkeypatch.setattr(Workday, "cap", 20)
    assert_ok(watcher.invent("workday", jobs=33).crawl())
    watcher.assert_has_all()


def test_a_list_at_a_cap_with_no_filters_is_partial(watcher, monkeypatch, tmp_path):
    with_own_file(monkeypatch, tmp_path, "pinpoint", "cap: 1000", "cap: 4")
    outcome = watcher.invent("pinpoint").crawl()
    assert (outcome.state, outcome.new) == ("partial", 4)


def test_an_edited_file_counts_in_the_next_run(watcher, monkeypatch, tmp_path):
    watcher.invent("greenhouse").crawl()
    with_own_file(monkeypatch, tmp_path, "greenhouse", "job_id: id", "job_id: internal_job_id")
    assert_ok(watcher.crawl())
    assert sorted(each["job_id"] for each in watcher.records()) == [str(job.id + 1) for job in watcher.jobs]


def test_an_employer_who_changes_systems_is_followed(watcher):
    watcher.invent("lever").crawl()
    watcher.employer.system = "ashby"
    watcher.proxy.answer = type(watcher.web)([watcher.employer])
    watcher.vendor = watcher.employer.vendor
    assert_ok(watcher.crawl())
    assert {each["url"] for each in watcher.records()} >= set(map(watcher.vendor.link, watcher.jobs))


def test_a_trusted_certificate_counts_only_for_its_own_host(watcher, monkeypatch):
    """All connections share one TLS context, which the employer's host was the first to use."""
    context_for, own = watcher.proxy.context_for, f"{watcher.invent('greenhouse').employer.token}.example"
    monkeypatch.setattr(watcher.proxy, "context_for", lambda host: context_for(own))
    assert "certificate is not trusted" in str(watcher.crawl().messages)
    assert {each.host for each in watcher.proxy.log} == {own}


@pytest.mark.parametrize("system", ["greenhouse", "bamboohr"])
def test_a_feed_that_a_fallback_serves_needs_no_audit(watcher, system, monkeypatch):
    audited = []
    monkeypatch.setattr(Monitor, "_audit", lambda self, block, groups: audited.append(block))
    watcher.invent(system, jobs=25)
    assert_ok(watcher.crawl())
    assert audited == []

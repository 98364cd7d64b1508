import json
import subprocess
import sys
from datetime import UTC, datetime, timedelta

import feedparser
import pytest

from extractor.cli import main
from extractor.crawl.watch.config import ScheduleError, load_schedule
from extractor.store.store import Store
from tests.crawl.server import Reply, in_turn
from tests.store.filling import fill

ONE, TWO = "https://one.example/", "https://two.example/"


def job(title, site=ONE, **more):
    pay = {"min": 30000, "max": 34000, "currency": "GBP", "period": "year"}
    link = f"{site}{title.replace(' ', '-')}"
    return {"title": title, "company": "Mercy", "location": "Leeds", "salary": pay, "url": link, **more}


class Seeker:
    """The store is filled by hand, just now, so that no site is due and `watch --once` only sends."""

    def __init__(self, folder):
        self.path, self.file, self.runs = folder / "jobs.db", folder / "sites.yaml", 0

    def crawl(self, *jobs, site=ONE):
        self.runs += 1
        fill(self.path, site, jobs, datetime.now(UTC) - timedelta(minutes=60 - self.runs))

    def watch(self, notify, query="title:nurse"):
        search = f"{{name: Nurses, query: '{query}', place: Leeds, min_salary: 30k, notify: {notify}}}"
        self.file.write_text(f"store: jobs.db\nsites: ['{ONE}']\nsearches:\n  - {search}\n")
        return main(["watch", str(self.file), "--once"])


@pytest.fixture
def seeker(tmp_path):
    seeker = Seeker(tmp_path)
    seeker.crawl(job("Old Nurse"))
    return seeker


def titles(server):
    return [record["title"] for seen in server.log if seen.status == 200 for record in json.loads(seen.body)["records"]]


def test_each_match_is_sent_once_without_backlog_or_duplicates(seeker, serve):
    server = serve(Reply())
    notify = f"{{webhook: '{server.url}'}}"
    assert seeker.watch(notify) == 0 and not server.log
    listed = [job("Old Nurse"), job("Night Nurse"), job("Cook"), job("Ward Nurse", salary=None)]
    seeker.crawl(*listed)
    seeker.crawl(job("Backlog Nurse", TWO), site=TWO)
    seeker.crawl(job("Backlog Nurse", TWO), job("Night Nurse", TWO), site=TWO)
    assert seeker.watch(notify) == seeker.watch(notify) == 0 and titles(server) == ["Night Nurse"]
    assert json.loads(server.log[0].body)["text"] == (
        "Nurses: 1 new\n\nNight Nurse\nMercy · Leeds · 30,000–34,000 GBP / year\nhttps://one.example/Night-Nurse"
    )
    seeker.crawl(job("Old Nurse"), job("Cook"), job("Ward Nurse"))  # the original closes, and one gains its pay
    seeker.watch(notify)
    seeker.watch(notify, "nurse OR cook")
    assert titles(server) == ["Night Nurse", "Ward Nurse"]


def test_a_recipient_that_is_down_loses_nothing_and_makes_no_other_hear_twice(seeker, serve, capsys):
    webhook, service = serve(Reply()), serve(in_turn(Reply("", 500), Reply()))
    notify = f"{{webhook: '{webhook.url}', apprise: 'json://{service.host}/s3cret'}}"
    seeker.watch(notify)
    seeker.crawl(job("Old Nurse"), job("Night Nurse", company="<!channel> @all"))
    assert (seeker.watch(notify), seeker.watch(notify), seeker.watch(notify)) == (1, 0, 0)
    assert titles(webhook) == ["Night Nurse"] and [seen.status for seen in service.log] == [500, 200]
    message = json.loads(service.log[1].body)
    assert message["title"] == "Nurses: 1 new" and message["message"].startswith("Night Nurse\n‹!channel› @\u200ball")
    said = capsys.readouterr().err
    assert "tried again" in said and "s3cret" not in said and b"s3cret" not in seeker.path.read_bytes()


def test_a_corrected_address_gets_what_the_mistaken_one_did_not(seeker, serve):
    wrong, right = serve(), serve(Reply())
    seeker.watch(f"{{webhook: '{wrong.url}'}}")
    seeker.crawl(job("Old Nurse"), *(job(f"Nurse {number}") for number in range(45)))
    assert seeker.watch(f"{{webhook: '{wrong.url}'}}") == 1
    assert seeker.watch(f"{{webhook: '{right.url}'}}") == 0
    assert titles(right) == [f"Nurse {number}" for number in range(45)] and len(right.log) == 3


def test_a_process_that_is_killed_while_it_sends_loses_nothing(seeker, serve):
    def kill(seen):
        process.kill()
        process.wait()
        return Reply("", 500)

    answers = [kill, lambda seen: Reply()]
    server = serve(lambda seen: answers.pop(0)(seen))
    seeker.watch(notify := f"{{webhook: '{server.url}'}}")
    seeker.crawl(job("Old Nurse"), job("Night Nurse"))
    process = subprocess.Popen([sys.executable, "-m", "extractor", "watch", seeker.file, "--once"])
    assert process.wait() != 0
    assert seeker.watch(notify) == 0 and titles(server) == ["Night Nurse"]


def test_a_record_waits_for_the_end_of_the_run_that_found_it(seeker, serve):
    server = serve(Reply())
    seeker.watch(notify := f"{{webhook: '{server.url}'}}")
    seeker.crawl(job("Old Nurse"), job("Night Nurse"))
    with Store.open(seeker.path) as store:
        store.db.execute("UPDATE runs SET finished_at = NULL WHERE id = 2")
    seeker.watch(notify)
    assert not server.log
    seeker.crawl(job("Old Nurse"), job("Night Nurse"))
    seeker.watch(notify)
    assert titles(server) == ["Night Nurse"]


def test_each_search_has_a_feed_of_its_own_that_stays_the_same(seeker, tmp_path):
    seeker.crawl(job("Old Nurse"), job("Cook"), job("Night Nurse"))
    seeker.watch("null")
    for folder in "ab":
        assert main(["report", "--store", str(seeker.path), "-o", str(tmp_path / folder)]) == 0
    own, whole = (feedparser.parse(tmp_path / "a" / name) for name in ("searches/nurses.xml", "feed.xml"))
    assert [entry.title for entry in own.entries] == ["Night Nurse", "Old Nurse"]
    assert own.feed.id != whole.feed.id and own.feed.updated == own.entries[0].updated
    assert (tmp_path / "a/feed.xml").read_bytes() == (tmp_path / "b/feed.xml").read_bytes()


@pytest.mark.parametrize(
    ("search", "message"),
    [
        ("{name: B, near: Xyzzy}", "no known town"),
        ("{name: B, near: Leeds, within: 30}", "with its unit"),
        ("{name: B, per: fortnight}", "no period"),
        ("{name: B, query: '!!'}", "no word"),
        ("{name: ../B}", "a few words"),
        ("{name: a}", "too like 'A'"),
        ("{name: B, notify: {apprise: 'nosuch://s3cret'}}", "Apprise does not know"),
        ("{name: B, plaec: Leeds}", "plaec"),
    ],
)
def test_a_mistaken_search_is_named_by_its_line(tmp_path, search, message):
    (path := tmp_path / "sites.yaml").write_text(f"store: a.db\nsites: [{ONE}]\nsearches:\n- name: A\n- {search}\n")
    with pytest.raises(ScheduleError, match=f"line 5.*{message}") as raised:
        load_schedule(path)
    assert "s3cret" not in str(raised.value)

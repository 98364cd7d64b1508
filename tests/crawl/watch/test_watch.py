import json
import os
import signal
import subprocess
import sys
import threading
import time
from datetime import UTC, datetime, timedelta

import pytest

from extractor.cli import main
from extractor.crawl.watch.config import ScheduledCrawl, ScheduleError, load_schedule
from extractor.store.store import Store
from tests.crawl.server import Reply, in_turn

at = datetime.fromisoformat
SITE = "store: jobs.db\nsites:\n  - url: https://board.example/jobs\n"


def written(tmp_path, text, encoding="utf-8"):
    (tmp_path / "sites.yaml").write_bytes(text.encode(encoding))
    return tmp_path / "sites.yaml"


def test_when_a_run_is_due():
    now, every = at("2026-03-28T12:00Z"), ScheduledCrawl(url="", every="6h")
    assert every.due(None, now) == now
    assert every.due(now - timedelta(hours=1), now) == now + timedelta(hours=5)
    assert every.due(now + timedelta(days=400), now) == now + timedelta(hours=6)
    mornings = ScheduledCrawl(url="", cron="0 7 * * *", timezone="Europe/Prague")
    assert mornings.due(at("2026-03-28T06:00:00.5Z"), now) == at("2026-03-29T05:00Z")  # summer time begins
    assert mornings.due(at("2026-03-01T06:00Z"), now) < now


def starts(line, zone, since, until):
    job, found = ScheduledCrawl(url="", cron=line, timezone=zone), [at(since)]
    while (due := job.due(found[-1], found[-1])) < at(until):
        assert due > found[-1]
        found.append(due + timedelta(seconds=1))
    return [f"{moment.astimezone(UTC):%d %H:%M}" for moment in found[1:]]


@pytest.fixture(params=["named", "the machine's"])
def prague(request, monkeypatch):
    if request.param == "named":
        yield "Europe/Prague"
        return
    if not hasattr(time, "tzset"):
        pytest.skip("sets the machine's zone by TZ")
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3")
        time.tzset()
        yield None
    time.tzset()


def test_the_nights_when_the_clocks_change(prague):
    daily, half_hourly = "30 2 * * *", "*/30 * * * *"
    assert starts(daily, prague, "2026-03-28T00:00Z", "2026-03-31T00:00Z") == ["28 01:30", "29 01:30", "30 00:30"]
    assert starts(daily, prague, "2026-10-24T00:00Z", "2026-10-27T00:00Z") == ["24 00:30", "25 00:30", "26 01:30"]
    assert starts(daily, prague, "2026-10-25T01:10Z", "2026-10-27T00:00Z") == ["26 01:30"]  # from the repeated hour
    for day in ("2026-03-29", "2026-10-25"):
        times = [start[3:] for start in starts(half_hourly, prague, f"{day}T00:00Z", f"{day}T02:10Z")]
        assert times == ["00:30", "01:00", "01:30", "02:00"]


def test_bare_urls_a_file_of_sites_and_defaults(tmp_path):
    (tmp_path / "employers.csv").write_text("Company;Website\nFir Ltd;fir.example\n")
    text = """
        store: jobs.db
        defaults: {cron: "0 7 * * *", delay: 3, render: yes}
        sites:
          - https://board.example/jobs
          - employers.csv
          - {url: elm.example, company: Elm plc, every: 6h, delay: 1, render: no}
    """
    jobs = load_schedule(written(tmp_path, text)).jobs
    assert [(job.url, job.company, job.every or job.cron, job.delay, job.render) for job in jobs] == [
        ("https://board.example/jobs", None, "0 7 * * *", 3, True),
        ("fir.example", "Fir Ltd", "0 7 * * *", 3, True),
        ("elm.example", "Elm plc", "6h", 1, False),
    ]
    assert load_schedule(written(tmp_path, "store: jobs.db\nsites: [fir.example]")).jobs[0].every == "1d"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_schedule_saved_on_windows(tmp_path, encoding):
    text = SITE + "    cron: 0 8 * * MON\n    render: no\n    cookies: {country: NO, version: 1.10}\n"
    (job,) = load_schedule(written(tmp_path, text.replace("\n", "\r\n"), encoding)).jobs
    assert (job.store, job.render, job.cookies) == ("jobs.db", False, {"country": "NO", "version": "1.10"})


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("every: 1h\n    cron: '@daily'", "line 5: give either"),
        ("every: 1h\n  - https://board.example/jobs", "line 5: this site is listed twice"),
        ("every: 1h\n  - missing.csv", "line 5: .*missing.csv"),
        ("delay: 1\ndefaults:\n  every: often", "line 6: 'often' is no length of time"),
        ("every: 08:00", "line 4: write '08:00' with its unit"),
        ("every: often", "line 4: 'often' is no length of time"),
        ("cron: 0 25 * * *", "line 4: '0 25 \\* \\* \\*' is no cron line"),
        ("cron: '@daily'\n    timezone: Mars", "is no time zone"),
        ("every: 1h\n    dealy: 2", "line 5: .*unknown key 'dealy'"),
        ("every: 1h\n    on_new: {webhook: '${NOT_SET}'}", "line 5: .*NOT_SET"),
        ("every: 1h\n    on_new: {webhook: 'file:///x'}", "line 5: the webhook is no URL"),
        ("every: 1h\n    rules: missing.yaml", "line 5: .*missing.yaml"),
    ],
)
def test_mistakes_are_found_at_the_start_with_their_line(tmp_path, lines, message):
    with pytest.raises(ScheduleError, match=message):
        load_schedule(written(tmp_path, f"{SITE}    {lines}\n"))


def test_one_catch_up_after_downtime_with_hooks(site, serve, tmp_path, monkeypatch, capsys):
    site.crawl()  # by the board's clock, long ago
    site.board.add(2)
    hook, broken = serve(in_turn(Reply("", 500), "")), serve(Reply("", 403))
    monkeypatch.setenv("HOOK", f"{hook.url}/t0ken-of-the-hook")
    keep = json.dumps([sys.executable, "-c", "import sys; open('trouble.json', 'w').write(sys.stdin.read())"])
    text = f"""
        store: jobs.db
        on_new: {{webhook: "${{HOOK}}"}}
        on_trouble: {{command: {keep}}}
        sites:
          - {{url: "{site.url}", cron: "0 7 3 3 *", delay: 0, headers: {{X-Key: "a: b"}}}}
          - {{url: "{broken.url}", every: 1d, delay: 0}}
    """
    command = ["watch", str(written(tmp_path, text)), "--once"]
    assert main(command) == 1
    assert (len(site.records()), site.server.log[-1].headers["x-key"]) == (14, "a: b")
    trouble = json.loads((tmp_path / "trouble.json").read_text())
    assert (trouble["event"], trouble["exit_code"], trouble["site"]) == ("trouble", 1, broken.host)
    said = capsys.readouterr().err
    assert "the webhook answered 500" in said and "t0ken" not in said

    site.server.log.clear()
    assert (main(command), site.server.log) == (0, [])  # caught up

    site.board.add()
    written(tmp_path, text.replace('cron: "0 7 3 3 *"', "every: 1s"))
    time.sleep(1)
    assert main(command) == 0
    message = json.loads(hook.log[-1].body)  # with those that the hook missed
    assert (message["event"], len(message["records"]), len(hook.log)) == ("new", 15, 2)


def test_a_hook_hears_once_that_a_list_is_partial_and_again_after_it_was_whole(site, serve, tmp_path):
    hook, counted = serve(Reply()), site.board.listing(1).replace("</h1>", "</h1><p>Showing 1-5 of 40 jobs</p>")
    site.crawl()
    text = f"store: jobs.db\non_trouble: {{webhook: '{hook.url}'}}\nsites: [{{url: '{site.url}', delay: 0}}]"
    heard = []
    for page in (counted, counted, site.board.listing(1), counted):
        site.server.replies["/jobs"] = page
        with Store.open(site.path) as store:
            store.db.execute("UPDATE runs SET started_at = '2026-03-02T07:00:00Z'")
        heard.append((main(["watch", str(written(tmp_path, text)), "--once"]), len(hook.log), site.health().state))
    assert heard == [(1, 1, "partial"), (1, 1, "partial"), (0, 1, "ok"), (1, 2, "partial")]
    assert json.loads(hook.log[0].body)["partial"]


def test_runs_do_not_overlap_and_sigterm_stops_them_cleanly(site, tmp_path):
    site.crawl()
    site.server.log.clear()
    second_run, released = threading.Event(), threading.Event()

    def slow(seen):
        if site.server.paths.count("/robots.txt") > 1:
            second_run.set()
            released.wait(60)
        released.wait(1.5)  # longer than the interval
        return site.board(seen)

    site.server.replies["/jobs"] = slow
    config = written(tmp_path, f"store: jobs.db\nsites: [{{url: '{site.url}', every: 1s, delay: 0}}]")
    with subprocess.Popen(
        [sys.executable, "-m", "extractor", "watch", config], stderr=subprocess.PIPE, text=True
    ) as watch:
        was_reached = second_run.wait(60)
        os.kill(watch.pid, signal.SIGTERM)
        said = watch.stderr.read()
    released.set()
    assert (was_reached, watch.returncode) == (True, 0)
    assert "another run" not in said and "Traceback" not in said
    assert [run.state for run in site.health().runs] == ["interrupted", "ok", "ok"]

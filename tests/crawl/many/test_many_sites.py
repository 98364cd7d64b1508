"""Several sites in one command."""

import json
import os
import threading
from itertools import pairwise

import pytest

from extractor.cli import main
from extractor.store.store import Store
from tests.crawl.board import Board
from tests.crawl.scenario import Scenario
from tests.crawl.server import Reply, redirect
from tests.store.filling import fill

FAULTS = """
import os, sys
if "--multiprocessing-fork" in sys.orig_argv:
    from extractor.crawl.session import Session
    look = Session._look
    def faulty(self, answer, reader):
        if b"[crash]" in answer.body:
            os.kill(os.getpid(), 9)
        if b"[raise]" in answer.body:
            raise KeyError("s3cret")
        return look(self, answer, reader)
    Session._look = faulty
"""


def crawl(store, *arguments):
    return main(["crawl", *map(str, arguments), "--store", str(store), "--delay", "0", "--retries", "0"])


def test_a_table_of_employers_with_every_kind_of_trouble(serve, tmp_path, capsys, monkeypatch):
    store = tmp_path / "jobs.db"
    sound, partial, refusing, crashing, raising = (Scenario(serve, store, Board(6, n * 1000)) for n in range(1, 6))
    partial.server.replies["/jobs"] = partial.board.listing(1).replace("</h1>", "</h1><p>Showing 1-5 of 40 jobs</p>")
    refusing.server.default = Reply("", 403)
    crashing.server.replies["/jobs"], raising.server.replies["/jobs"] = "<p>[crash]</p>", "<p>[raise]</p>"
    (tmp_path / "sitecustomize.py").write_text(FAULTS)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    rows = [f"{name};{site.url}" for name, site in [("Fir", sound), ("", partial), ("", crashing), ("Again", sound)]]
    (tmp_path / "employers.csv").write_text("\n".join(["Name;URL", *rows, "Oak;unknown"]))

    assert crawl(store, tmp_path / "employers.csv", refusing.url, raising.url) == 1

    assert [record["company"] for record in sound.records().values()] == ["Fir"] * 6
    assert len(partial.records()) == 6
    states = [site.health().state for site in (sound, partial, refusing, crashing, raising)]
    assert states == ["ok", "partial", "failed", "failed", "failed"]
    progress, table = capsys.readouterr().err.split("\n\n")
    assert "[6/6]" in progress and "\n  learned rules" in progress and "1 partial, 4 failed" in progress
    lines = table.splitlines()[1:]
    told = {first.split()[0]: first + second for first, second in zip(lines[::2], lines[1::2], strict=True)}
    assert "total of 40" in told[partial.url] and "narrower list" in told[partial.url]
    assert "403" in told[refusing.url] and "ask the site's owner" in told[refusing.url]
    assert "crashed" in told[crashing.url]
    assert "KeyError" in told[raising.url] and "s3cret" not in table
    assert "line 6" in table and "check the address" in table


def test_sites_run_side_by_side_with_one_pace_and_their_own_cookies_on_a_shared_host(serve, tmp_path):
    shared, both = serve(Reply("", 403, {"Set-Cookie": "visitor=1"})), threading.Barrier(2)
    shared.replies["/robots.txt"] = "User-agent: *\nCrawl-delay: 0.2"
    for name in "ab":
        shared.replies[f"/{name}"] = Reply("", 302, {"Location": f"/{name}/jobs", "Set-Cookie": f"{name}=1; Path=/"})

    def home(name):
        def reply(seen):
            both.wait(30)
            return redirect(f"{shared.url}/{name}")

        server = serve()
        server.replies["/jobs"] = reply
        return f"{server.url}/jobs"

    assert crawl(tmp_path / "jobs.db", home("a"), home("b"), "--allow-host", shared.host) == 1
    pages = [seen for seen in shared.log if seen.path != "/robots.txt"]
    cookies = {seen.path: seen.headers.get("cookie") for seen in pages}
    assert cookies == {"/a": None, "/b": None, "/a/jobs": "a=1", "/b/jobs": "b=1"}
    assert sum(later.at - earlier.at for earlier, later in pairwise(pages)) > 0.4


def test_quiet_says_nothing_until_there_is_trouble(site, serve, capsys):
    other = Scenario(serve, site.path, Board(6, first=2001))
    for sites in ([site.url], [site.url, other.url]):
        assert (crawl(site.path, *sites, "-q"), capsys.readouterr().err) == (0, "")
    site.server.replies[site.board.path(1001)] = Reply("", 500)
    for sites in ([site.url], [site.url, other.url]):
        assert crawl(site.path, *sites, "-q") == 1
        assert "answered 500" in capsys.readouterr().err


def test_a_fixed_company_reaches_known_records_and_replaces_none(site):
    site.crawl()
    assert site.crawl(company="Tern").changed == 12
    site.board.jobs[1001].title += " (Nights)"
    site.board.jobs[1001].posted = site.board.jobs[1002].posted
    outcome = site.next_day(company="Tern")
    assert (outcome.new, outcome.changed, outcome.closed) == (0, 1, 0)
    assert {record["company"] for record in site.all()} == {"Tern"}


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("boards.greenhouse.io/fir", ["fir"]),
        ("https://boards.greenhouse.io/embed/job_board?for=fir", ["fir"]),
        ("job-boards.greenhouse.io/firs/", ["firs"]),
        ("boards.greenhouse.io", ["fir", "firs"]),
        ("WWW.shared.example/elm", ["elm"]),
        ("shared.example", ["elm", "oak"]),
    ],
)
def test_a_site_is_a_board_and_not_a_host(tmp_path, capsys, name, expected):
    store = tmp_path / "jobs.db"
    hosts = {"fir": "boards.greenhouse.io", "firs": "boards.greenhouse.io"} | dict.fromkeys(
        ["elm", "oak"], "shared.example"
    )
    for token, host in hosts.items():
        fill(store, f"https://{host}/{token}", [{"title": token, "url": f"https://{host}/{token}/jobs/1"}])
    with Store.open(store) as opened:
        assert {site.name for site in opened.sites()} > {"job-boards.greenhouse.io/fir", "shared.example"}
    for command, key in (("search", "title"), ("status", "url")):
        assert main([command, "--store", str(store), "--site", name, "--format", "jsonl"]) == 0
        found = [json.loads(line)[key].rpartition("/")[2] for line in capsys.readouterr().out.splitlines()]
        assert sorted(found) == expected


@pytest.mark.parametrize(
    ("reply", "remedy"),
    [
        (Reply("", 404), "check the address"),
        (Reply("", 403), "ask the site's owner for a --header or --cookie"),
        (Reply("", 503), "run it again later"),
        (
            Reply("", 302, {"Location": "https://other.example/jobs"}),
            "crawl it with --allow-host other.example",
        ),
    ],
)
def test_the_advice_follows_from_the_cause_whatever_words_the_address_has(serve, tmp_path, capsys, reply, remedy):
    server, store = serve(reply), tmp_path / "jobs.db"
    server.replies["/robots.txt"] = ""
    assert crawl(store, f"{server.url}/certificate--render-jobs") == 1
    capsys.readouterr()

    main(["status", "--store", str(store)])

    assert f"what to do: {remedy}\n" in capsys.readouterr().out

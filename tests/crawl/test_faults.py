"""Real processes that are killed, run out of disk, or run at once."""

import os
import signal
import sqlite3
import threading
import zlib
from contextlib import closing
from datetime import datetime

import pytest

from tests.crawl.board import Board
from tests.crawl.scenario import Scenario
from tests.crawl.server import Reply

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs signals and limits on file size")


def assert_sound(path):
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert db.execute("PRAGMA foreign_key_check").fetchall() == []
        db.execute("INSERT INTO words (words) VALUES ('integrity-check')")
        assert (
            len({db.execute(f"SELECT count(*) FROM {table}").fetchone() for table in ("entries", "records", "words")})
            == 1
        )


def hold_at(site, count):
    """Keep a run waiting once it has asked for so many pages. Gives events for: it is waiting, and let it go."""
    reached, released = threading.Event(), threading.Event()
    site.server.log.clear()

    def reply(seen):
        if len(site.server.log) >= count:
            reached.set()
            released.wait(60)
        return site.board(seen)

    site.server.default = reply
    return reached, released


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM])
def test_a_killed_run_loses_nothing(site, how):
    site.crawl()
    site.board.per_page = 50
    site.board.add(150)
    del site.board.jobs[1001]
    reached, released = hold_at(site, 120)
    with site.start() as process:
        assert reached.wait(60)
        process.send_signal(how)
        assert "Traceback" not in process.stderr.read()
    released.set()
    assert process.returncode == (1 if how == signal.SIGTERM else -how)
    assert_sound(site.path)
    assert (site.health().state, site.closed()) == ("interrupted", set())
    stored = len(site.records())
    assert stored > 12
    outcome = site.crawl()
    assert (outcome.exit_code, outcome.new, outcome.closed) == (0, 162 - stored, 1)


def test_a_full_disk_loses_nothing(serve, tmp_path):
    site = Scenario(serve, tmp_path / "jobs.db", Board(0))
    site.board.now = datetime.now().astimezone()  # the other process dates "3 days ago" by the real clock
    site.board.add(12)
    site.crawl()
    site.board.per_page = 50
    site.board.add(150)
    room = site.path.stat().st_size
    limited = f"import resource, runpy; resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room})); "
    limited += "runpy.run_module('extractor', run_name='__main__')"
    with site.start(python=["-c", limited]) as process:
        said = process.stderr.read()
    assert process.returncode == 1
    assert "disk" in said and "Traceback" not in said
    assert_sound(site.path)
    assert len(site.records()) >= 12
    assert site.crawl().exit_code == 0
    site.assert_true_to_board()


def test_a_second_run_of_a_site_leaves_the_first_alone_while_another_site_runs(site, serve):
    site.crawl()
    other = Scenario(serve, site.path, Board(6, first=2001))
    reached, released = hold_at(site, 6)
    with site.start() as first:
        assert reached.wait(60)
        with site.start() as second:
            assert other.crawl().new == 6
            assert "another run" in second.stderr.read()
        with closing(sqlite3.connect(site.path)) as db:
            assert db.execute("SELECT count(*) FROM runs").fetchone() == (3,)
        assert site.health().state == "running"
        released.set()
        first.stderr.read()
    assert (first.returncode, second.returncode, len(site.all())) == (0, 1, 18)
    assert_sound(site.path)


def test_a_secret_reaches_no_message_and_no_store(site):
    secret = "s3cret-of-the-board"

    def echoing(seen):
        if seen.headers.get("authorization") != f"Bearer {secret}":
            return Reply("", 401)
        page = site.board.page(seen.path)
        return Reply(page.replace("</main>", f"<!-- {secret} --></main>")) if page else Reply("", 404)

    site.server.default, site.board.link_suffix = echoing, f"?key={secret}"
    site.server.replies[site.board.path(1001) + "?*"] = Reply("", 400)
    with site.start("--header", "Authorization: Bearer ${TOKEN}", env=os.environ | {"TOKEN": secret}) as process:
        said = process.stderr.read()
    assert "12 new" in said and "answered 400" in said
    assert f"{site.board.path(1002)}?key={secret}" in site.server.paths
    with closing(sqlite3.connect(site.path)) as db:
        pages = b"".join(zlib.decompress(content) for (content,) in db.execute("SELECT content FROM pages"))
    assert b"${TOKEN}" in pages
    assert secret.encode() not in said.encode() + site.path.read_bytes() + pages

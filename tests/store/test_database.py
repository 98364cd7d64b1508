import gzip
import multiprocessing
import os
import sqlite3
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from extractor.cli import main
from extractor.rules.rules import Rules
from extractor.store import database
from extractor.store.database import StoreError, board_lock, is_locked, transaction
from extractor.store.identity import hints
from extractor.store.kept_pages import KeptPages
from extractor.store.roles import Roles
from extractor.store.search import Query
from extractor.store.sites import Site
from extractor.store.store import Store
from tests.store.filling import fill

COOK = {"title": "Cook", "url": "https://a.example/1"}


def version_1(path):
    path.write_bytes(gzip.decompress(Path(__file__).with_name("version-1.db.gz").read_bytes()))
    return path


def tables_of(path):
    with Store.open(path, create=True) as store:
        names = store.db.execute("SELECT type, name FROM sqlite_master").fetchall()
        return {name: [row[1:] for row in store.db.execute(f"PRAGMA {kind}_info({name})")] for kind, name in names}


def test_a_migrated_store_has_the_tables_of_a_new_one(tmp_path):
    assert tables_of(version_1(tmp_path / "old.db")) == tables_of(tmp_path / "new.db")


@pytest.mark.parametrize("may_write", [True, False])
def test_an_old_store_is_read_and_left_as_it_is(tmp_path, monkeypatch, may_write):
    before = version_1(tmp_path / "old.db").read_bytes()
    monkeypatch.setattr(os, "access", lambda path, mode: may_write)
    with Store.open(tmp_path / "old.db") as store:
        assert len(list(store.search(Query("welder")))) == 1
    assert (tmp_path / "old.db").read_bytes() == before


def test_a_site_that_is_found_to_be_one_board_of_many_takes_its_records_along(tmp_path):
    for name in ("fir", "elm"):
        fill(tmp_path / "jobs.db", f"https://a.example/{name}", [{"title": name, "url": f"https://a.example/{name}/1"}])
    with Store.open(tmp_path / "jobs.db") as store:
        Site.enter(store.db, "https://a.example/fir", "a.example/fir")
        assert {each["title"]: each["_site"] for each in store.records()} == {
            "fir": "a.example/fir",
            "elm": "a.example",
        }


def test_a_store_of_version_1_opens(tmp_path):
    """The sample is two days of the tests' invented board. Later versions must read it as it is."""
    with Store.open(version_1(tmp_path / "old.db")) as store:
        (health,) = store.sites()
        assert (health.open, health.closed, [run.state for run in health.runs]) == (5, 1, ["ok", "ok"])
        (record,) = store.search(Query("welder"))
        assert (record["location"], record["salary"]["min"]) == ("Manchester", 26000)
        assert [event["event"] for event in store.history(record["_id"])] == ["new", "changed"]
        site = Site.find(store.db, health.url)
        page = KeptPages(store.db, site.id, 90).page_of(record["_id"])
        assert Rules.loads(site.rules()[1]).extract(page)[0]["title"] == "Welder"
        stored = {hint for (hint,) in store.db.execute("SELECT hint FROM hints WHERE entry = ?", [record["_id"]])}
        assert stored == hints(record, Roles(store.domain()))


@pytest.mark.parametrize(
    ("lack", "cause"),
    [
        ((sqlite3, "sqlite_version_info", (3, 26, 0)), "needs SQLite 3.27"),
        ((database, "_FEATURES", {"FTS5": "CREATE VIRTUAL TABLE probe USING fts0 (text)"}), "needs SQLite's FTS5"),
    ],
)
def test_an_sqlite_that_will_not_do_is_named_before_a_file_is_made(tmp_path, monkeypatch, lack, cause):
    monkeypatch.setattr(*lack)
    database._check_sqlite.cache_clear()
    with pytest.raises(StoreError, match=cause):
        fill(tmp_path / "jobs.db", "https://a.example/", [COOK])
    assert list(tmp_path.iterdir()) == []


def run_sql(path, sql):
    with closing(sqlite3.connect(path)) as db:
        db.execute(sql)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: run_sql(path, "PRAGMA user_version = 99"), "version 99"),
        (lambda path: run_sql(path, "PRAGMA application_id = 7"), "another program's"),
        (lambda path: path.write_text("title,url\n" * 50), "not a database"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "malformed"),
        (lambda path: path.write_bytes(b""), "is empty"),
        (Path.unlink, "no such store"),
    ],
)
def test_a_bad_store_gets_one_line_and_is_left_alone(tmp_path, capsys, spoil, cause):
    path = tmp_path / "práce 1.db"
    fill(path, "https://a.example/", [COOK])
    spoil(path)
    before = path.exists() and path.read_bytes()
    assert main(["search", "--store", str(path)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert path.name in line and cause in line
    assert (path.exists() and path.read_bytes()) == before


def test_a_write_that_does_not_fit_is_undone(tmp_path):
    fill(tmp_path / "jobs.db", "https://a.example/", [COOK])
    with pytest.raises(StoreError, match="full"), Store.open(tmp_path / "jobs.db") as store, transaction(store.db):
        store.db.execute("PRAGMA max_page_count = 1")
        store.db.execute("UPDATE entries SET closed_at = 'now'")
        store.db.execute("UPDATE records SET row = zeroblob(100000)")
    with Store.open(tmp_path / "jobs.db") as store:
        assert [record["title"] for record in store.records()] == ["Cook"]


def test_many_may_create_a_store_at_once(tmp_path):
    def add(number):
        fill(
            tmp_path / "jobs.db",
            f"https://{number}.example/",
            [{"title": "Cook", "url": f"https://{number}.example/1"}],
        )

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(add, range(6)))
    with Store.open(tmp_path / "jobs.db") as store:
        assert len(list(store.records())) == 6


def _as_a_reader(folder):
    if os.geteuid() == 0:
        os.setuid(65534)
    with Store.open(folder / "jobs.db") as store:
        assert [record["title"] for record in store.search(Query("cook"))] == ["Cook"]
    assert is_locked(folder / "jobs.db", "busy.example") and not is_locked(folder / "jobs.db", "idle.example")


def _hold(path, held, done):
    with board_lock(path, "busy.example"):
        held.set()
        done.wait(30)


@pytest.mark.skipif(sys.platform != "linux", reason="forks, to become another user")
def test_a_store_in_a_folder_that_only_another_user_may_write_to_can_be_read():
    forking = multiprocessing.get_context("fork")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        fill(folder / "jobs.db", "https://a.example/", [COOK])
        with board_lock(folder / "jobs.db", "idle.example"):
            pass
        held, done = forking.Event(), forking.Event()
        (run := forking.Process(target=_hold, args=[folder / "jobs.db", held, done])).start()
        held.wait(30)
        for path in [*folder.rglob("*"), folder]:
            path.chmod(0o555)
        (reader := forking.Process(target=_as_a_reader, args=[folder])).start()
        reader.join()
        done.set()
        run.join()
        for path in [folder, *folder.rglob("*")]:
            path.chmod(0o755)
    assert reader.exitcode == 0


def test_a_name_that_sqlite_would_interpret_is_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in (":memory:", "file:a?b%20#c"):
        fill(Path(name), "https://a.example/", [COOK])
        with Store.open(name) as store:
            assert len(list(store.records())) == 1

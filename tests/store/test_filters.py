import gzip
import json
import os
import sqlite3
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

import pytest

from extractor.cli import main
from extractor.domain.places.gazetteer import distance
from extractor.domain.places.resolve import resolve
from extractor.store.search import Query
from extractor.store.store import Store
from tests.store.filling import fill

JOBS = [
    ("Nurse", "Austin, TX", "Mercy Health"),
    ("Senior Nurse", "Santa Fe, New Mexico", "Mercy Health Inc."),
    ("Cook for nurses", "Leeds", "Café Müller"),
    ("Driver", "Bradford, West Yorkshire", "Healthy Foods"),
    ("Porter", "York, UK", "阿里巴巴集团"),
    ("Baker", "München", "Backhaus"),
    ("Welder", "Monterrey, Mexico", "Acero"),
    ("Tester", "Remote", "Acme"),
]


def job(title, location, company):
    record = {
        "title": title,
        "location": location,
        "company": company,
        "url": f"https://one.example/{title[:6].strip()}",
    }
    return record | {"description": "A nurse is near.", "places": [each.as_value() for each in resolve(location)]}


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    path = tmp_path_factory.mktemp("store") / "jobs.db"
    fill(path, "https://one.example/", [job(*each) for each in JOBS[:-1]])
    fill(path, "https://one.example/", [job(*each) for each in JOBS], datetime(2026, 3, 9, 7, tzinfo=UTC))
    return path


@pytest.mark.parametrize(
    ("arguments", "numbers"),
    [
        ("--place=Texas", [0]),
        ("--place=USA", [0, 1]),
        ("--place=uk", [2, 3, 4]),
        ("--place=Deutschland", [5]),
        ("--place=Munich --place=remote", [5, 7]),
        ("--place=Mexico", [6]),
        ("--place=West_Yorkshire", [3]),
        ("--place=Remote_US", []),
        ("--near=Leeds --within=30km", [2, 3]),
        ("--near=Leeds --within=25mi", [2, 3, 4]),
        ("--near=48.1,11.6", [5]),
        ("--company=mercy_health", [0, 1]),
        ("--company=health", [0, 1]),
        ("--company=cafe_muller --company=阿里", [2, 4]),
        ("title:nurse", [0, 1, 2]),
        ('title:"senior_nurse" OR title:bak*', [1, 5]),
        ("nurse -title:nurse --place=UK", [3, 4]),
        ("--first-seen-since=2026-03-09T06:59Z", [7]),
        ("--first-seen-since=2026-03-09T08:01+01:00", []),
        ("--first-seen-since=1h", []),
    ],
)
def test_filters(path, capsysbinary, arguments, numbers):
    words = [word.replace("_", " ") for word in arguments.split()]
    query, options = [w for w in words if w[:2] != "--"], [w for w in words if w[:2] == "--"]
    assert main(["search", " ".join(query), *options, "--store", str(path), "--format", "jsonl"]) == 0
    titles = {json.loads(line)["title"] for line in capsysbinary.readouterr().out.splitlines()}
    assert titles == {JOBS[number][0] for number in numbers}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--near=Xyzzy", "no known town"),
        ("--near=Texas", "no known town"),
        ("--near=99,0", "latitude first"),
        ("--within=5km", "add `near`"),
        ("--near=Leeds --within=30", "with its unit"),
        ("--first-seen-since=soon", "12h"),
    ],
)
def test_a_mistaken_filter_is_named(path, capsys, arguments, message):
    assert main(["search", "--store", str(path), *arguments.split()]) == 2
    printed = capsys.readouterr()
    assert message in printed.err and not printed.out


def test_distance_agrees_with_the_sphere(path):
    km = distance(resolve("Leeds")[0][3:], resolve("München")[0][3:])
    with Store.open(path) as store:
        found = [list(store.search(Query("baker", near="Leeds", within_km=km * share))) for share in (0.995, 1.005)]
    assert list(map(len, found)) == [0, 1]


@pytest.mark.skipif(os.name == "nt", reason="opens a pseudo-terminal")
def test_a_terminal_gets_a_table_that_fits(path):
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "extractor", "search", "title:senior", "--store", path]
    subprocess.run(command, stdout=theirs, env=os.environ | {"COLUMNS": "70"}, check=True)
    heading, row, link = os.read(ours, 9999).decode().splitlines()
    os.close(ours), os.close(theirs)
    assert heading.split()[:3] == ["Title", "Company", "Location"] and row.startswith("Senior Nurse  Mercy Health")
    assert len(row) <= 70 and link.strip() == "https://one.example/Senior"


def test_an_old_store_gains_the_derived_keys_and_no_change(tmp_path):
    (path := tmp_path / "old.db").write_bytes(gzip.decompress(Path(__file__).with_name("version-1.db.gz").read_bytes()))
    events = sqlite3.connect(path).execute("SELECT count(*) FROM history").fetchone()
    with Store.open(path, write=True) as store:
        records = list(store.records())
        placed = [record for record in records if record.get("places")]
        assert placed and all("description_html" in record for record in records if "description" in record)
        assert placed[0] in list(store.search(Query(places=[placed[0]["places"][0]["country"]])))
        assert store.db.execute("SELECT count(*) FROM history").fetchone() == events

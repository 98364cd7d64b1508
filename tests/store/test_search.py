import json
import random
from datetime import UTC, date, datetime

import pytest

from extractor.cli import main
from extractor.output.formats import FORMATS
from extractor.store.search import Query
from extractor.store.store import Store
from tests.store.filling import fill


def job(number, title, place, description="", host="one.example", **more):
    return {"title": title, "location": place, "description": description, "url": f"https://{host}/{number}", **more}


def pay(amount, period="month", currency="CZK"):
    return {"min": amount - 10, "max": amount, "currency": currency, "period": period}


FIRST = [
    job(1, "Python Developer", "Brno", "Write services.", salary=pay(80000), employment_type="FULL_TIME"),
    job(
        2, "Tester", "Praha", "Work with Python developers in Brno.", salary=pay(300, "hour"), date_posted="2026-02-01"
    ),
    job(3, "Kuchař", "Łódź", "Vaření", employment_type="PART_TIME", company="U Lípy"),
    job(4, "高级Java开发工程师", "北京市海淀区", "负责后端服务"),
    job(5, "C++ Engineer", "Kyiv", "Розробка ігор", salary=pay(60000, "year", "EUR"), workplace="remote"),
    job(6, "C# Engineer", "Leeds"),
]


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    path = tmp_path_factory.mktemp("store") / "jobs.db"
    fill(path, "https://one.example/", [*FIRST, job(7, "Python Teacher", "Brno")])
    fill(path, "https://one.example/", [*FIRST, job(8, "Nurse", "Brno")], datetime(2026, 3, 9, tzinfo=UTC))
    fill(path, "https://two.example/", [job(9, "kuchar", "Łódź, Polska", host="two.example", company="U Lípy s.r.o.")])
    return path


def found(path, text="", **filters):
    with Store.open(path) as store:
        return [int(record["url"].rpartition("/")[2]) for record in store.search(Query(text, **filters))]


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("python", [1, 2]),  # by name first
        ("PYTHON developers", [1, 2]),
        ('"developer python"', []),
        ("python -tester", [1]),
        ("-engineer -python -kuchar", [8, 4]),
        ("nurse OR tester", [8, 2]),
        ("dev*", [1, 2]),
        ("kuchař lodz", [9, 3]),
        ("开发", [4]),
        ("工程师 java 后端", [4]),
        ("发开", []),
        ("РОЗРОБКА", [5]),
        ("c++", [5]),
        ("C#", [6]),
        ("name:python", []),
        ("?!", []),
    ],
)
def test_queries(path, text, numbers):
    assert found(path, text) == numbers


@pytest.mark.parametrize(
    ("filters", "numbers"),
    [
        ({"places": ["brno"]}, [8, 1]),
        ({"places": ["北京", "Leeds"]}, [6, 4]),
        ({"places": ["brno"], "include_closed": True}, [8, 7, 1]),
        ({"kinds": ["full-time", "remote"]}, [5, 1]),
        ({"min_amount": 60000}, [5, 1]),
        ({"min_amount": 50000, "period": "month", "currency": "czk"}, [2, 1]),
        ({"max_amount": 6000, "period": "month"}, [5]),
        ({"until": date(2026, 2, 1)}, [2]),
        ({"since": date(2026, 3, 6)}, [8]),
        ({"sites": ["two.example"]}, [9]),
        ({"only_new": True}, [9, 8]),
        ({"include_duplicates": False, "limit": 2}, [8, 6]),
    ],
)
def test_filters(path, filters, numbers):
    assert found(path, **filters) == numbers


def test_nothing_typed_is_syntax(path):
    chance = random.Random(1)
    pieces = [*"\"'*-:()^{}+,\0\udc80北 ", " OR ", " AND ", " NOT ", "NEAR(", "name", "python"]
    for _ in range(500):
        text = "".join(chance.choices(pieces, k=chance.randint(1, 7)))
        assert set(found(path, text, places=[text][: chance.randint(0, 1)])) <= {1, 2, 3, 4, 5, 6, 8, 9}


def test_the_command(path, capsys):
    filters = ["--place", "Brno", "--min-salary", "70 000", "--site", "https://www.one.example/", "--type", "FULL_TIME"]
    assert main(["search", "python", "--store", str(path), "--format", "jsonl", *filters]) == 0
    record = json.loads(capsys.readouterr().out)
    assert record.items() >= FIRST[0].items()
    assert (record["_status"], record["_first_seen"], record["_last_seen"]) == (
        "open",
        "2026-03-05T07:00:00Z",
        "2026-03-09T00:00:00Z",
    )


@pytest.mark.parametrize("name", [name for name in FORMATS if name != "parquet"])
def test_every_format(path, name, tmp_path):
    assert main(["search", "nurse", "--store", str(path), "--format", name, "-o", str(tmp_path / "out")]) == 0
    text = (tmp_path / "out").read_text(encoding="utf-8")
    assert "Nurse" in text and "Tester" not in text


def test_semantic_search_keeps_the_filters(path, capsys):
    pytest.importorskip("scipy")
    assert main(["search", "python", "--semantic", "--place", "Praha", "--store", str(path), "--format", "jsonl"]) == 0
    assert json.loads(capsys.readouterr().out)["title"] == "Tester"


def test_semantic_search_of_pages(tmp_path, capsys):
    pytest.importorskip("scipy")
    (tmp_path / "a.txt").write_text("The nurse looks after patients.\n\nThe driver loads the van.")
    assert main(["search", "--semantic", "patients", str(tmp_path), "--limit", "1"]) == 0
    assert "looks after patients" in capsys.readouterr().out
    assert main(["search", "patients"]) == 2


def test_status(path, capsys):
    assert main(["status", "--store", str(path)]) == 0
    assert "https://one.example/  ok\n  7 open, 1 closed" in capsys.readouterr().out
    assert main(["status", "--store", str(path), "--format", "jsonl"]) == 0
    first = json.loads(capsys.readouterr().out.splitlines()[0])
    assert [(run["new"], run["closed"]) for run in first["runs"]] == [(1, 1), (7, 0)]

import random
from pathlib import Path

import pytest
import yaml
from msgspec.structs import replace

import extractor
from extractor.errors import LearningError, RulesError, UsageError
from extractor.pages.page import as_page
from extractor.rules.rules import Rules
from extractor.rules.schema import FieldRule
from tests.matching.pages import JOBS, NAV, html
from tests.rules.board import PAY, TEAMS, detail, listing

SAMPLES = [detail(n) for n in range(3)]


@pytest.fixture(scope="module")
def rules():
    return extractor.learn([*SAMPLES, listing()])


def test_rules_serve_a_page_that_they_have_not_seen(rules):
    (record,) = rules.extract(detail(4))
    assert (record["title"], record["company"], record["location"]) == JOBS[4]
    assert record["salary"] == {"min": 26000, "max": 28000, "currency": "GBP", "period": "year"}
    assert (record["date_posted"], record["_text"]["date_posted"]) == ("2026-03-05", "5 March 2026")


def test_each_page_gets_its_own_layout(rules):
    assert [layout.kind for layout in rules.layouts] == ["detail", "listing"]
    assert [record["title"] for record in rules.extract(listing([4, 1]))] == [JOBS[4][0], JOBS[1][0]]


def test_a_missing_field_takes_no_neighbour(rules):
    assert [record.get("_text", {}).get("salary") for record in rules.extract(listing())] == PAY
    assert "salary" not in rules.extract(detail(3))[0]


def test_a_missing_salary_does_not_take_other_money():
    learned = extractor.learn([detail(0), detail(2), detail(4)])
    (record,) = learned.read(
        as_page(detail(1).replace("<dt>Posted", "<dt>Signing bonus</dt><dd>£500</dd><dt>Posted"))
    ).records
    assert "salary" not in record


def test_a_row_over_siblings_does_not_reach_into_the_next():
    def page(without):
        rows = (
            f'<h3><a href="/job/{n}">{t}</a></h3><p class="firm">{c}</p>' + f'<p class="town">{p}</p>' * (n != without)
            for n, (t, c, p) in enumerate(JOBS)
        )
        return html("Jobs", f"{NAV}<h1>Vacancies</h1><div>{''.join(rows)}</div>")

    records = extractor.learn([page(None)]).extract(page(1))
    assert [record.get("location") for record in records] == ["Leeds", None, "York", "Bristol", "Swindon"]


def test_the_same_pages_give_the_same_file(rules):
    assert extractor.learn([*SAMPLES, listing()]).dumps() == rules.dumps()


def test_generated_class_names_are_not_relied_on():
    def built(page, build):
        return page.replace('class="employer"', f'class="css-{build}x7 Card_employer__{build}9Z"')

    learned = extractor.learn([built(listing(), "a1b")])
    assert [record["company"] for record in learned.extract(built(listing(), "q8r"))] == [job[1] for job in JOBS]


def test_pages_without_postings_teach_nothing():
    with pytest.raises(LearningError, match="holds no JobPosting"):
        extractor.learn(["<h1>Soup recipes</h1><p>Boil the water.</p>"])


@pytest.mark.parametrize("pages", [SAMPLES, [listing()]], ids=["detail", "listing"])
def test_an_example_adds_a_field(pages):
    learned = Rules.loads(extractor.learn(pages, examples={"team": TEAMS[1]}).dumps())
    assert learned.extract(detail(4) if pages is SAMPLES else listing([4, 0]))[0]["team"] == TEAMS[4]


def test_an_example_corrects_a_field_and_is_no_drift():
    learned = extractor.learn([listing()], examples={"location": TEAMS[0], "company": JOBS[0][2]})
    assert [(r["location"], r["company"]) for r in learned.extract(listing())] == [
        (team, job[2]) for team, job in zip(TEAMS, JOBS, strict=True)
    ]


def test_an_example_may_be_part_of_a_text():
    learned = extractor.learn(SAMPLES, examples={"year": "2026"})
    assert learned.extract(detail(4))[0]["year"] == "2026"


def test_an_example_of_the_name_makes_rows_of_unknown_things():
    rows = "".join(f'<div class="r"><b>{name}</b><i>{n}</i></div>' for n, name in enumerate(("Zorb", "Quill", "Tane")))
    learned = extractor.learn([html("x", rows)], examples={"title": "Quill"})
    assert [record["title"] for record in learned.extract(html("x", rows))] == ["Zorb", "Quill", "Tane"]


@pytest.mark.parametrize(
    ("examples", "error"), [({"salary": "£99"}, LearningError), ({"a b": "x"}, UsageError), ({"title": ""}, UsageError)]
)
def test_a_bad_example_is_refused(examples, error):
    with pytest.raises(error):
        extractor.learn(SAMPLES, examples=examples)


def test_learning_again_keeps_corrections_edits_and_other_layouts():
    first = extractor.learn([*SAMPLES, listing()], examples={"team": TEAMS[0], "salary": ""})
    edited = yaml.safe_load(first.dumps())
    edited["layouts"][0]["fields"]["company"] = {"xpath": "upper-case(.//p[@class='employer'])"}
    del edited["layouts"][0]["fields"]["date_posted"]
    again = extractor.learn([detail(3), detail(4)], previous=Rules.loads(yaml.safe_dump(edited)))
    (record,) = again.extract(detail(2))
    assert (record["team"], record["company"]) == (TEAMS[2], JOBS[2][1].upper())
    assert not {"salary", "date_posted"} & set(record)
    assert len(again.extract(listing())) == 5


@pytest.mark.parametrize("seed", range(5))
def test_any_text_in_a_rule_survives_saving_and_loading(rules, seed, tmp_path):
    chance = random.Random(seed)
    pieces = [
        *"#:-?[]{}&*!|>'\"%@`,\\ ~\t\n",
        "no",
        "null",
        "1.10",
        "08:00",
        "č",
        "职",
        "\xa0",
        "\u2028",
        "\x85",
        "🌎",
        ".",
    ]
    texts = ["".join(chance.choices(pieces, k=chance.randint(1, 4))) for _ in range(60)]
    fields = {f"f{n}": FieldRule(".//p", after=text, example=text) for n, text in enumerate(texts)}
    changed = Rules(replace(rules.file, layouts=(replace(rules.layouts[0], fields=fields),)), rules.domain)
    changed.save(tmp_path / "rules.yaml")
    assert Rules.load(tmp_path / "rules.yaml").file == changed.file


def test_format_version_1_opens():
    (record,) = Rules.load(Path(__file__).parents[1] / "version-1.yaml").extract(detail(0))
    assert (record["title"], record["team"], record["date_posted"]) == ("Staff Nurse", "Ward Four", "2026-03-01")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("version: 2", "version: 3\nnovelty: 1", "format version 3"),
        ("xpath: .//h1", "xpath: .//h1[", "is no XPath"),
        ("xpath: .//h1", "xpth: .//h1", "xpth"),
        ("xpath: .//h1", "xpath: unparsed-text('rules.yaml')", "unparsed-text"),
        ("domain: jobs", "domain: jbos", "no domain 'jbos'"),
    ],
)
def test_a_mistaken_file_is_named_with_the_cause(rules, tmp_path, old, new, cause):
    path = tmp_path / "rules.yaml"
    path.write_text(rules.dumps().replace(old, new, 1), encoding="utf-8")
    with pytest.raises(RulesError, match=cause) as raised:
        Rules.load(path)
    assert str(path) in str(raised.value)

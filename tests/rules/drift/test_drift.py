import pytest

import extractor
from extractor.cli import main
from extractor.pages.page import as_page
from extractor.records.result import Verdict
from extractor.rules.drift.monitor import Monitor
from extractor.rules.drift.repair import repair
from extractor.rules.rules import Rules
from tests.matching.pages import JOBS, NOT_POSTINGS, html
from tests.rules.board import TEAMS, detail, listing, saved
from tests.rules.drift.redesigns import CHANGES, fields_swapped, redesigned

SITES = {"detail": [detail(n) for n in (0, 2, 4)], "listing": [listing()]}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("kind", SITES)
def test_a_changed_page_gives_its_old_records_or_the_alarm(kind, change, seed):
    rules = extractor.learn(SITES[kind])
    for page in map(as_page, SITES[kind]):
        before, reading = rules.extract(page), next(Monitor(rules).read([redesigned(page, rules, change, seed)]))
        if reading.verdict is Verdict.DRIFT:
            assert reading.drifted
            kept = [{name: value for name, value in each.items() if name != "_text"} for each in reading.records]
            assert all(any(record.items() <= old.items() for old in before) for record in kept)
        else:
            assert sorted(reading.records, key=str) == sorted(before, key=str)


def test_swapped_fields_are_named_withheld_and_repaired():
    rules = extractor.learn([listing()])
    swapped = redesigned(as_page(listing()), rules, fields_swapped)
    with pytest.raises(extractor.DriftError, match=r"company and location|location and company"):
        rules.extract(swapped)
    assert repair(rules, [swapped]).extract(swapped) == rules.extract(listing())


@pytest.mark.parametrize("kind", NOT_POSTINGS)
@pytest.mark.parametrize("site", SITES)
def test_a_page_without_postings_is_no_drift(site, kind):
    body, verdict = NOT_POSTINGS[kind]
    reading = extractor.learn(SITES[site]).read(as_page(html("Worklark", f"<main>{body}</main>")))
    assert (reading.verdict, reading.records) == (verdict, [])


def test_a_field_that_a_posting_does_not_state_is_no_drift():
    assert extractor.learn(SITES["detail"]).read(as_page(detail(1))).verdict is Verdict.FOUND


def renamed(page):
    return page.replace('"job"', '"offer"').replace('"employer"', '"firm"').replace('"place"', '"town"')


def test_repair_keeps_a_correction_that_still_works():
    repaired = repair(extractor.learn([listing()], examples={"team": TEAMS[0]}), [renamed(listing())])
    assert [(r["company"], r["team"]) for r in repaired.extract(renamed(listing()))] == [
        (job[1], team) for job, team in zip(JOBS, TEAMS, strict=True)
    ]


def test_check_names_the_field_and_repairs_it(tmp_path, capsys):
    path, old, new = (
        tmp_path / "r.yaml",
        saved(tmp_path / "old", [listing()]),
        saved(tmp_path / "new", [renamed(listing())]),
    )
    assert main(["learn", str(old), "-o", str(path)]) == 0
    before = path.read_text(encoding="utf-8")
    assert main(["check", str(old), "--rules", str(path)]) == 0
    assert main(["check", str(new), "--rules", str(path)]) == 3
    assert "no longer find" in capsys.readouterr().err
    assert main(["check", str(new), "--rules", str(path), "--repair"]) == 0
    assert "+      xpath: .//span[contains(@class, 'firm')]" in capsys.readouterr().out
    assert (tmp_path / "r.yaml.old").read_text(encoding="utf-8") == before
    assert [record["location"] for record in Rules.load(path).extract(new / "0.html")] == [job[2] for job in JOBS]

"""Runs of many pages: what the counts notice, what they let pass, and how seldom the matcher is asked."""

import json

import pytest

import extractor
from extractor.bulk.empty_pages import EmptyPages
from extractor.cli import main
from extractor.pages.page import as_page
from extractor.records.result import Verdict
from extractor.resources import EXAMPLES
from tests.matching.pages import BODY, JOBS, NAV, html
from tests.rules.board import saved

MORE = "<h2>Requirements</h2>" + "".join(
    f"<p>You will have experience of {work}, and you will be able to work well in a small team.</p>"
    for work in ("planning rotas", "keeping records", "training staff", "ordering stock", "meeting customers")
)


def posting(number, label="Salary", swapped=False):
    title, company, place = JOBS[number % len(JOBS)]
    company, place = (place, company) if swapped else (company, place)
    pay = f"<dt>{label}</dt><dd>£{30 + number % 40},000 a year</dd>" if label else ""
    return html(
        f"{title} | Worklark",
        f'{NAV}<main><h1>{title}</h1><p class="employer">{company}</p><dl><dt>Location</dt><dd>{place}</dd>{pay}'
        f'<dt>Posted</dt><dd>{1 + number % 28} March 2026</dd></dl><div class="text">'
        f"<p>{JOBS[number % len(JOBS)][1]} needs a {title}, to start in week {number}.</p>{BODY}</div></main>",
    )


def notice(text):
    return html("Worklark", f"{NAV}<main><p>{text}</p></main>")


@pytest.fixture(scope="module")
def rules():
    return extractor.learn(map(posting, range(3)))


def drifted(monitor, pages):
    return [number for number, each in enumerate(monitor.read(pages)) if each.verdict is Verdict.DRIFT]


def test_a_samples_pay_among_similar_jobs_is_not_this_postings():
    rules = extractor.learn(EXAMPLES / "larkfield")
    pages = sorted((EXAMPLES / "larkfield/jobs").iterdir())
    unpaid = [page for page in pages if "salary" not in rules.extract(page)[0]]
    assert unpaid and not any(drifted(extractor.Monitor(rules), [page]) for page in unpaid)


def test_a_healthy_run_needs_no_audit(rules):
    monitor = extractor.Monitor(rules)
    assert drifted(monitor, (posting(n, "Salary" if n % 3 else "") for n in range(400))) == []
    assert monitor.audits == 0


def test_a_field_that_only_the_samples_shared_is_no_drift_and_is_seldom_audited(rules):
    monitor = extractor.Monitor(rules)
    assert drifted(monitor, (posting(n, "") for n in range(600))) == []
    assert monitor.audits <= 3


def test_a_label_renamed_after_a_long_absence_of_its_field_is_noticed(rules):
    pages = [*(posting(n, "") for n in range(300)), *(posting(n, "Pay") for n in range(80))]
    assert drifted(extractor.Monitor(rules), pages) == list(range(300, 380))


@pytest.mark.parametrize("start", [0, 70, 120, 199, 210])
def test_fields_that_swap_in_the_middle_of_a_run_are_withheld_from_there_on(rules, start):
    readings = extractor.Monitor(rules).read(posting(n, swapped=n >= start) for n in range(320))
    assert [bool(each.records) for each in readings] == [n < start for n in range(320)]


@pytest.mark.parametrize(
    ("field", "old", "new"),
    [
        ("title", "</h1>", ' <span class="badge">Featured</span></h1>'),
        ("description", "</div></main>", f"</div><section>{MORE}</section></main>"),
    ],
)
def test_a_value_that_is_spread_over_more_elements_is_withheld(rules, field, old, new):
    readings = list(extractor.Monitor(rules).read(posting(n).replace(old, new) for n in range(10, 50)))
    assert {(each.drifted, len(each.records)) for each in readings} == {((field,), 0)}


def test_the_sound_records_come_before_the_error(rules):
    records = []
    with pytest.raises(extractor.DriftError, match="salary"):
        records += extractor.Monitor(rules).extract(posting(n, "Pay") for n in range(6))
    assert [each["title"] for each in records] == [JOBS[n % len(JOBS)][0] for n in range(6)]


def test_a_page_reads_the_same_whatever_was_read_before(rules):
    first = rules.extract(posting(7))
    for number in range(60):
        rules.extract(posting(number, ""))
    assert rules.extract(posting(7)) == first


def skimmed(rules, pages):
    asked = []

    def match(some):
        asked.extend(some)
        return map(rules.read, some)

    pages = list(map(as_page, pages))
    run = EmptyPages(match, lambda page: 0).judged((rules.skim(page), page) for page in pages)
    return [reading.verdict for reading, _ in run], len(asked)


def test_pages_without_a_record_share_the_verdict_of_their_template(rules):
    closed, redesigned = notice("This job has expired."), posting(1).replace("h1>", "h3>").replace("main>", "div>")
    pages = [closed] * 30 + [posting(0), redesigned] + [closed] * 30
    verdicts, asked = skimmed(rules, pages)
    assert verdicts == [Verdict.CLOSED] * 30 + [Verdict.FOUND, Verdict.DRIFT] + [Verdict.CLOSED] * 30
    assert asked == 5


def test_each_page_is_matched_where_its_template_has_several_verdicts(rules):
    pages = [notice("This job has expired."), notice("We like our own town.")] * 5
    assert skimmed(rules, pages) == ([Verdict.CLOSED, Verdict.NOTHING] * 5, 10)


def test_the_outcome_does_not_depend_on_the_number_of_workers(rules, tmp_path, capsys):
    pages = [notice("This job has expired.") if n % 9 == 0 else posting(n, swapped=n % 10 > 6) for n in range(130)]
    rules.save(path := tmp_path / "r.yaml")
    folder, outcomes = saved(tmp_path / "pages", pages), []
    for jobs in ("1", "3"):
        code = main(["extract", str(folder), "--rules", str(path), "--format", "jsonl", "--jobs", jobs])
        out, err = capsys.readouterr()
        outcomes.append((code, out, sorted(line for line in err.splitlines() if ".html" in line)))
    assert outcomes[0] == outcomes[1]
    assert outcomes[0][0] == 3
    assert {json.loads(line)["company"] for line in outcomes[0][1].splitlines()} <= {job[1] for job in JOBS}

import json

import pytest

from extractor.domain.loading import load_domain
from extractor.errors import ExtractorError
from extractor.training.labelled import read_labelled
from extractor.training.scoring import Score, Scores

FOUND = {
    "title": "Cook",
    "date_posted": "2026-03-18",
    "salary": {"min": 30000, "max": 32000.5, "currency": "GBP", "period": "year"},
    "openings": 2,
}


def total(folder, **corrected):
    (folder / "1.html").write_text("<h1>Cook</h1>")
    (folder / "right.jsonl").write_text(json.dumps({"_source": "1.html"} | FOUND | corrected))
    (labelled,) = read_labelled([folder / "right.jsonl"], load_domain("jobs"))
    scores = Scores()
    scores.add_records(labelled, [FOUND])
    return scores.total


@pytest.mark.parametrize(
    "corrected",
    [
        {"date_posted": "18/03/2026"},
        {"date_posted": "03/18/2026"},
        {"date_posted": "18.03.2026"},
        {"date_posted": "18 March 2026"},
        {"salary": {"min": "30000", "max": "32000.5", "currency": "GBP", "period": "year"}},
        {"salary": "£30,000 to £32,000.50 a year"},
        {"openings": "2"},
    ],
)
def test_a_corrected_value_may_be_spelled_another_way(corrected, tmp_path):
    assert total(tmp_path, **corrected) == Score(right=4)


@pytest.mark.parametrize("corrected", [{"date_posted": "19/03/2026"}, {"salary": {"min": "30001"}}])
def test_another_value_is_still_wrong(corrected, tmp_path):
    assert total(tmp_path, **corrected) == Score(right=3, wrong=1, missed=1)


def test_a_date_that_could_be_two_is_refused(tmp_path):
    with pytest.raises(ExtractorError, match="line 1: date_posted: '03/04/2026' could be two dates"):
        total(tmp_path, date_posted="03/04/2026")

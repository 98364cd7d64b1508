"""The department and the link to apply, which a posting gets only where its page says so."""

import pytest

import extractor
from extractor.resources import EXAMPLES

PAGES = sorted((EXAMPLES / "larkfield" / "jobs").glob("*.html"))[:3]


def read(facts="", after=""):
    """The last of three example postings with this markup added, by the rules that all three give."""
    texts = [page.read_text(encoding="utf-8") for page in PAGES]
    teams = ["Sales", "Pharmacy", "Platform Tools"]
    pages = [
        text.replace("</dl>", f"{facts}</dl>{after}".replace("TEAM", team).replace("ID", str(7100 + number)), 1)
        for number, (text, team) in enumerate(zip(texts, teams, strict=True))
    ]
    (record,) = extractor.learn(pages).extract(pages[-1], url="https://board.example/jobs/3")
    return record


def test_a_labelled_department_and_an_apply_link():
    record = read("<dt>Department</dt><dd>TEAM</dd>", '<a href="../forms/ID">Apply for this job</a>')
    assert (record["department"], record["apply_url"]) == ("Platform Tools", "https://board.example/forms/7102")


@pytest.mark.parametrize("address", ["/apply", "/login?next=/apply/ID", "mailto:ID@example.org", "/form-ID.pdf"])
def test_a_link_that_is_not_this_postings_form_is_left_out(address):
    assert "apply_url" not in read(after=f'<a href="{address}">Apply now</a>')


@pytest.mark.parametrize("facts", ["<dt>Département</dt><dd>Gironde (33)</dd>", "<dt>Department</dt><dd>ID</dd>", ""])
def test_a_place_or_a_code_is_no_department(facts):
    assert "department" not in read(facts)

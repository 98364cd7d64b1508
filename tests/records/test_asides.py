import pytest

from extractor.domain.loading import load_domain
from extractor.pages.about import About
from extractor.pages.page import as_page
from extractor.records.typed import RecordMaker

JOBS = load_domain("jobs").in_languages(["en", "de"]).main


def skills(description, company="Quillon Ltd"):
    maker = RecordMaker(as_page(b"<p>"), lambda: About([], [], []), JOBS)
    return maker.make({"title": "Planner", "company": company, "description": description}).get("skills")


@pytest.mark.parametrize(
    "text",
    [
        "Quote R-111 when you apply.",
        "The pay is CAD 90,000 a year, or R 20 000 a month.",
        "We pay $90,000 CAD, or 80k (CAD).",
        "You brief C-level staff after our Series C. Go-to-market is yours.",
        "Führerschein Klasse C",
    ],
)
def test_a_code_a_sum_or_another_phrase_is_no_skill(text):
    assert skills(text) is None


def test_short_skills_stay_beside_versions_and_years():
    assert skills("You know R, CAD (3 years), SQL 2019 and C 11.") == ["R", "CAD", "SQL", "C"]


@pytest.mark.parametrize("heading", ["About us", "About Quillon", "Benefits", "Medical benefits:", "Über uns"])
def test_the_employers_blurb_and_its_offer_ask_for_no_skill(heading):
    assert skills(f"{heading}\nWe sell Salesforce tools.\nRequirements\nPython\nAbout the role\nSQL") == [
        "Python",
        "SQL",
    ]


def test_the_employers_name_is_no_skill():
    assert skills("Terraform is hiring. You know Python.", "Terraform") == ["Python"]

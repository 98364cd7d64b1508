import csv
import io
import json

import pytest
from lxml import etree, html

from extractor.cli import main
from extractor.domain.places.resolve import resolve
from extractor.output.formats import FORMATS
from extractor.resources import XSLT
from extractor.store.sites import Site
from extractor.store.store import Store
from extractor.workbench import record_pages
from tests.store.filling import fill

SITE = "https://one.example/"


def job(number, location="Austin, TX", **more):
    return {
        "title": f"Cook {number} </script>",
        "company": "Mercy",
        "location": location,
        "places": [place.as_value() for place in resolve(location)],
        "job_id": f"R-{number}",
        "url": f"{SITE}{number}",
        "description": "Cook",
        "description_html": "<ul><li>Cook</li></ul>",
        **more,
    }


def publish(tmp_path, *more):
    assert main(["report", "--store", str(tmp_path / "jobs.db"), "-o", str(tmp_path / "site"), "--pages", *more]) == 0
    return tmp_path / "site"


def declared(path):
    return json.loads(html.parse(path).findtext(".//script"))


def locations(path):
    return [element.text for element in etree.parse(path).iter("{*}loc")]


def test_a_page_has_what_google_asks_for(tmp_path):
    years = {"min": 2, "max": None}
    remote = job(2, "Remote, Texas; Canada", workplace="remote")
    fill(tmp_path / "jobs.db", SITE, [job(1, experience_years=years, education_level="master"), remote])
    site = publish(tmp_path, "--base-url", "https://my.example/work")
    first, second = declared(site / "jobs/1.html"), declared(site / "jobs/2.html")
    assert (first["title"], first["datePosted"]) == ("Cook 1 </script>", "2026-03-05")
    assert first["description"] == "<ul><li>Cook</li></ul>"
    assert first["identifier"] == {"@type": "PropertyValue", "name": "Mercy", "value": "R-1"}
    assert first["jobLocation"]["address"] == {
        "@type": "PostalAddress", "addressLocality": "Austin", "addressRegion": "Texas", "addressCountry": "US"
    }  # fmt: skip
    assert first["experienceRequirements"]["monthsOfExperience"] == 24
    assert first["educationRequirements"]["credentialCategory"] == "postgraduate degree"
    assert second["jobLocationType"] == "TELECOMMUTE" and "jobLocation" not in second
    assert second["applicantLocationRequirements"] == [
        {"@type": "State", "name": "Texas, United States"}, {"@type": "Country", "name": "Canada"}
    ]  # fmt: skip
    assert html.parse(site / "jobs/1.html").findtext(".//article/ul/li") == "Cook"
    assert locations(site / "sitemap.xml") == [f"https://my.example/work/jobs/{number}.html" for number in (2, 1)]


def test_a_closed_records_page_goes_and_gaps_are_named(tmp_path, capsys):
    fill(tmp_path / "jobs.db", SITE, [job(1), job(2)])
    (publish(tmp_path) / "jobs/404.html").write_text("the user's own")
    fill(tmp_path / "jobs.db", SITE, [job(2, "Head office", description_html="<img src=x onerror=x()>Cook")])
    site = publish(tmp_path)
    assert sorted(path.name for path in (site / "jobs").iterdir()) == ["2.html", "404.html"]
    assert not html.parse(site / "jobs/2.html").xpath("//img")
    said = capsys.readouterr().err
    assert "jobLocation or applicantLocationRequirements, which is missing from 1" in said and "--base-url" in said


def test_many_pages_get_an_index_of_sitemaps(tmp_path, monkeypatch):
    monkeypatch.setattr(record_pages, "MOST_IN_A_SITEMAP", 2)
    fill(tmp_path / "jobs.db", SITE, [job(number) for number in range(3)])
    site = publish(tmp_path, "--base-url", "https://my.example/")
    assert locations(site / "sitemap.xml") == ["https://my.example/sitemap-1.xml", "https://my.example/sitemap-2.xml"]
    assert len(locations(site / "sitemap-1.xml") + locations(site / "sitemap-2.xml")) == 3


RULES = """version: 2
domain: jobs
layouts:
- kind: detail
  record: //body
  fields:
    title: {xpath: .//h1}
    brochure: {xpath: .//a/@href, type: url}
"""


@pytest.fixture
def written(tmp_path):
    pay = {"min": 26000, "max": None, "currency": "USD"}
    record = job(1, "Austin, TX; Leeds", brochure=f"{SITE}b.pdf", salary_annual=pay, seniority="mid")
    fill(tmp_path / "jobs.db", SITE, [record])
    with Store.open(tmp_path / "jobs.db") as store:
        Site.enter(store.db, SITE).add_rules(RULES, "given", "2026-03-05T07:00:00Z")

    def write(format):
        assert main(["search", "--store", str(tmp_path / "jobs.db"), "--format", format, "-o", f"{tmp_path}/out"]) == 0
        return (tmp_path / "out").read_bytes()

    return write


@pytest.mark.parametrize("format", sorted(set(FORMATS) - {"parquet"}))
def test_a_field_that_rules_add_reaches_every_format(written, format):
    assert b"https://one.example/b.pdf" in written(format)


def test_tables_have_flat_typed_columns_and_the_xml_is_valid(written):
    (row,) = csv.DictReader(io.StringIO(written("csv").decode("utf-8-sig")))
    assert (row["places_country"], row["places_longitude"], row["salary_annual_min"]) == ("US", "-97.74", "26000")
    assert row["places"] == "Austin, Texas, United States; Leeds, England, United Kingdom"
    etree.RelaxNG(file=str(XSLT / "extraction.rng")).assertValid(etree.fromstring(written("xml")))
    (row,) = pytest.importorskip("pyarrow.parquet").read_table(io.BytesIO(written("parquet"))).to_pylist()
    assert (row["places_city"], row["salary_annual_min"], row["salary_annual_max"]) == ("Austin", 26000.0, None)
    assert [place["country"] for place in row["places"]] == ["US", "GB"] and row["brochure"].endswith("b.pdf")

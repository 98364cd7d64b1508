import csv
import io
import json
from datetime import date

import pytest
from lxml import etree, html

from extractor.domain.loading import load_domain
from extractor.errors import UsageError
from extractor.output import view
from extractor.output.document import ExtractionXml
from extractor.output.formats import FORMATS, write_records
from extractor.resources import XSLT
from tests.domain.helper import write_model
from tests.output.samples import COOK, jobs, random_records, written

SCHEMA = etree.RelaxNG(file=str(XSLT / "extraction.rng"))
RECORDS = list(random_records(seed=1))


def rows(records):
    return list(csv.DictReader(io.StringIO(written(records, "csv").decode(), newline="")))


def number(text):
    return float(text) if text else None


def test_values_survive_jsonl():
    assert [json.loads(line) for line in written(RECORDS, "jsonl").split(b"\n")[:-1]] == RECORDS


def test_values_and_wording_survive_xml():
    root = etree.fromstring(written(RECORDS, "xml"))
    SCHEMA.assertValid(root)
    for element, record in zip(root, RECORDS, strict=True):
        back = {"_source": element.get("source"), "_class": element.tag}
        for child in element:
            if child.tag == "skills":
                back.setdefault("skills", []).append(child.text)
            elif child.get("untyped"):
                continue
            elif child.tag == "salary":
                back["salary"] = {part: number(child.get(part)) for part in ("min", "max")}
                back["salary"] |= {part: child.get(part) for part in ("currency", "period")}
            else:
                back[child.tag] = int(child.get("value")) if child.tag == "openings" else child.get("value", child.text)
        if wording := {name: element.findtext(name) for name in record.get("_text", {})}:
            back["_text"] = wording
        assert back == record


def test_values_survive_csv():
    for row, record in zip(rows(RECORDS), RECORDS, strict=True):
        for name in ("_source", "title", "company", "date_posted", "employment_type", "openings", "description"):
            assert row[name].replace("'", "") == str(record.get(name, "")).replace("'", "")  # the formula guard
        salary = record.get("salary", {})
        assert (number(row["salary_min"]), number(row["salary_max"])) == (salary.get("min"), salary.get("max"))
        assert (row["salary_currency"] or None, row["salary_period"] or None) == (
            salary.get("currency"),
            salary.get("period"),
        )
        assert row["skills"] == "; ".join(record.get("skills", []))
        assert row["date_posted_text"] == record.get("_text", {}).get("date_posted", row["date_posted"])


def test_values_survive_parquet():
    parquet = pytest.importorskip("pyarrow.parquet")
    for row, record in zip(
        parquet.read_table(io.BytesIO(written(RECORDS, "parquet"))).to_pylist(), RECORDS, strict=True
    ):
        row["_text"] = {name: text for name, text in row["_text"].items() if text} or None
        row["date_posted"] = row["date_posted"] and date.isoformat(row["date_posted"])
        assert {name: value for name, value in row.items() if value is not None} | {"_class": "JobPosting"} == record


def test_values_survive_json_ld():
    for thing, record in zip(json.loads(written(RECORDS, "jsonld"))["@graph"], RECORDS, strict=True):
        assert thing["title"] == record["title"]
        assert thing.get("hiringOrganization", {}).get("name") == record.get("company")
        assert (thing.get("datePosted"), thing.get("skills")) == (record.get("date_posted"), record.get("skills"))
        quantity, salary = thing.get("baseSalary", {}).get("value", {}), record.get("salary", {})
        for end in ("min", "max"):
            assert quantity.get(f"{end}Value", quantity.get("value")) == salary.get(end)


def test_text_stays_text_in_html():
    page = html.fromstring(written(RECORDS, "html").decode())
    titles = [heading[0].text_content() for heading in page.iterfind(".//article/h2")]
    assert [title.split() for title in titles] == [record["title"].split() for record in RECORDS]
    assert len(page.findall(".//script")) == 1


def test_json_ld_is_a_schema_org_job_posting():
    assert json.loads(written([COOK], "jsonld")) == {
        "@context": "https://schema.org",
        "@graph": [
            {
                "@type": "JobPosting",
                "title": "Cook",
                "hiringOrganization": {"@type": "Organization", "name": "U Lípy"},
                "jobLocation": {"@type": "Place", "address": "Plzeň"},
                "datePosted": "2026-03-05",
                "baseSalary": {
                    "@type": "MonetaryAmount",
                    "currency": "CZK",
                    "value": {"@type": "QuantitativeValue", "minValue": 35000, "maxValue": 42000, "unitText": "MONTH"},
                },
                "employmentType": "FULL_TIME",
                "skills": ["Baking", "HACCP"],
                "url": "https://jobs.example/7",
                "description": "Cook lunches.\nKeep the kitchen clean.",
            }
        ],
    }
    assert b"</script" not in written(RECORDS, "jsonld")


def test_a_product_has_an_offer_and_readable_choices():
    product = {"name": "Bell", "price": {"amount": 4.5, "currency": "EUR"}, "availability": "OutOfStock"}
    assert json.loads(written([product], "jsonld", load_domain("products")))["@graph"][0]["offers"] == {
        "@type": "Offer",
        "price": 4.5,
        "priceCurrency": "EUR",
        "availability": "https://schema.org/OutOfStock",
    }
    assert b">Out of stock<" in written([product], "html", load_domain("products"))


def test_a_class_is_written_as_the_schema_org_type_that_it_narrows(tmp_path):
    teapots = write_model(tmp_path, "extends: products\nclasses: {Teapot: {extends: Product}}")
    for domain, name, kind in [
        (teapots, "Teapot", "Product"),
        ("bicycles", "Bicycle", "Product"),
        ("contacts", "Contact", "Person"),
    ]:
        (thing,) = json.loads(written([{"_class": name}], "jsonld", load_domain(domain)))["@graph"]
        assert thing["@type"] == kind


def test_a_feed_reader_accepts_the_atom():
    feedparser = pytest.importorskip("feedparser")
    hostile = COOK | {"title": "<b>Chef</b>", "url": "javascript:alert(1)", "description": "<img src=x>"}
    feed = feedparser.parse(io.BytesIO(written([COOK, hostile], "atom")))
    assert (feed.version, feed.bozo) == ("atom10", False)
    cook, chef = feed.entries
    assert (cook.title, cook.link, cook.author) == ("Cook", "https://jobs.example/7", "U Lípy")
    assert cook.published == "2026-03-05T00:00:00+00:00"
    assert (chef.title, chef.title_detail.type) == ("<b>Chef</b>", "text/plain")
    assert "&lt;img" in chef.content[0].value and "links" not in chef
    assert chef.id != cook.id == feedparser.parse(io.BytesIO(written([COOK], "atom"))).entries[0].id


def test_entries_that_nothing_names_still_have_ids_of_their_own():
    feed = etree.fromstring(written([{"openings": 1}, {"openings": 2}], "atom"))
    assert len({entry.findtext("{*}id") for entry in feed.iter("{*}entry")}) == 2


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-2+3", "@SUM(A1)", "\t=1", "  =1", "＝1"])
def test_a_formula_stays_text_in_a_spreadsheet(text):
    cell = rows([{"title": text}])[0]["title"]
    assert cell[0] == "'" and cell.replace("'", "") == text


def test_a_formula_stays_text_where_semicolons_part_the_cells():
    data = written([{"title": "Cook;=1+1;-cmd|x", "description": "Duties:\n- cook\n=2"}], "csv").decode()
    cells = [cell for row in csv.reader(io.StringIO(data, newline=""), delimiter=";") for cell in row]
    assert [cell[:6] for cell in cells if cell.startswith(("=", "-"))] == ["- cook"]


def test_only_a_file_gets_the_byte_order_mark_and_the_stylesheet(tmp_path):
    for format in ("csv", "xml"):
        with (tmp_path / format).open("wb") as stream:
            write_records([COOK], stream, format, jobs())
    assert (tmp_path / "csv").read_bytes() == b"\xef\xbb\xbf" + written([COOK], "csv")
    document = etree.parse(tmp_path / "xml")
    SCHEMA.assertValid(document)
    assert b"stylesheet" not in written([COOK], "xml")
    sheet = etree.XSLT(etree.fromstring(etree.tostring(document.find("{*}stylesheet"))))
    assert bytes(sheet(document)) == written([COOK], "html")


def test_one_wording_for_several_values_is_written_once():
    record = {"title": "Cook", "skills": ["Go", "SQL"], "_text": {"skills": "golang and sql"}}
    skills = etree.fromstring(written([record], "xml")).iter("skills")
    assert [(skill.get("value"), skill.text) for skill in skills] == [("Go", "golang and sql"), ("SQL", None)]
    assert html.fromstring(written([record], "html")).xpath("//*[@data-f='skills']/text()") == ["Go", "SQL"]


def test_html_in_batches_equals_one_transform():
    records = [*random_records(seed=2, count=600)]
    document, source = ExtractionXml(jobs(), list(jobs().keys.values())), io.BytesIO()
    document.write(records, source, document.model())
    assert written(records, "html") == bytes(etree.XSLT(view.stylesheet())(etree.fromstring(source.getvalue())))


def test_schema_and_view_take_wording_alone():
    plain = etree.fromstring("<extraction><Book><name>Emma</name><price>£5</price></Book></extraction>")
    SCHEMA.assertValid(plain)
    article = etree.XSLT(view.stylesheet())(plain).find(".//article")
    assert (article.findtext("h2/span"), article.findtext(".//dd/span[@data-f='price']")) == ("Emma", "£5")
    assert not SCHEMA.validate(etree.fromstring("<extraction><Book><price amount='five'/></Book></extraction>"))


@pytest.mark.parametrize("format", FORMATS)
def test_every_format_takes_nothing_and_broken_characters(format):
    if format == "parquet":
        pytest.importorskip("pyarrow")
    assert write_records([], io.BytesIO(), format, jobs()) == 0
    broken = {"_source": "caf\udce9.html", "title": "a\x0b\ud83d\uffff", "odd name": "x"}
    assert write_records([broken], stream := io.BytesIO(), format, jobs()) == 1
    if format in ("xml", "atom"):
        assert "a\ufffd\ufffd\ufffd" in etree.fromstring(stream.getvalue()).itertext()


def test_fields_choose_values_and_their_wording():
    record = json.loads(written([COOK], "jsonl", fields=["salary", "title"]))
    assert set(record) == {"_source", "_class", "title", "salary", "_text"} and set(record["_text"]) == {"salary"}
    assert written([COOK], "csv", fields=["company", "title"]).startswith(b"_source,company,title\r\n")
    with pytest.raises(UsageError, match="no field 'pay'"):
        written([COOK], "csv", fields=["pay"])

"""An invented posting and list in each language, with markup that tells nothing and no declared language."""

from pathlib import Path

import pytest

import extractor
from extractor.domain.languages import languages

_LINES = Path(__file__).with_name("postings.tsv").read_text("utf-8").splitlines()[1:]
SITES = {cells[0]: cells[1:] for cells in (line.split("\t") for line in _LINES)}
DAYS = ["2026-03-05", "2026-04-02"]


def summary(record):
    pay = record.get("salary", {})
    keys = ("title", "company", "location", "employment_type", "date_posted", "valid_through")
    return [*map(record.get, keys), pay.get("min"), pay.get("max"), pay.get("period")]


def test_every_language_has_a_site():
    assert SITES.keys() == languages().keys()


@pytest.mark.parametrize("language", SITES)
def test_a_posting(language):
    titles, employer, towns, labels, pay, hours, headings, prose, button = SITES[language]
    title, town = titles.split(";")[0], towns.split(";")[0]
    pairs = zip(labels.split(";"), [employer, town, pay, hours, *DAYS], strict=True)
    facts = "".join(f"<tr><th>{label}</th><td>{value}</td></tr>" for label, value in pairs)
    body = "".join(f"<h3>{heading}</h3>" + f"<p>{prose}</p>" * 3 for heading in headings.split(";"))
    page = f"<title>{title}</title><h1>{title}</h1><table>{facts}</table><div>{body}</div><a href=/a>{button}</a>"
    (record,) = extractor.extract(page.encode())
    assert summary(record) == [title, employer, town, "FULL_TIME", *DAYS, 3200, 3900, "month"]
    assert prose in record["description"]


@pytest.mark.parametrize("language", SITES)
def test_a_list(language):
    titles, employer, towns, labels, pay, hours, _, prose, _ = SITES[language]
    jobs = list(zip(titles.split(";"), towns.split(";"), strict=True))
    posted, deadline = labels.split(";")[4:]
    rows = "".join(
        f"<li><h3><a href=/p/{number}>{title}</a></h3><div>{employer}</div><div>{town}</div><div>{hours}</div>"
        f"<div>{pay}</div><div>{posted}: {DAYS[0]}</div><div>{deadline}: {DAYS[1]}</div></li>"
        for number, (title, town) in enumerate(jobs, 101)
    )
    records = extractor.extract(f"<p>{prose}</p><ul>{rows}</ul>".encode())
    wanted = [[title, employer, town, "FULL_TIME", *DAYS, 3200, 3900, "month"] for title, town in jobs]
    assert list(map(summary, records)) == wanted

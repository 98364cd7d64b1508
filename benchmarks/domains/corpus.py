"""Reads the labelled sets that the domains are measured on."""

import json
import re
import tarfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from lxml import etree

from extractor.pages.dom import parse_html
from extractor.pages.page import Page
from extractor.records.compare import squash
from extractor.training.labelled import Labelled, Truth

CONTACT_FIELDS = {
    **{"PER": "person", "FUNC": "role", "ORG": "organization", "STREET": "street", "CITY": "city", "STATE": "region"},
    **{"ZIPCODE": "postcode", "COUNTRY": "country", "TEL": "phone", "FAX": "fax", "EMAIL": "email"},
}


def members(archive: Path, folder: str) -> Iterator[tuple[str, bytes]]:
    with tarfile.open(archive) as tar:
        for member in tar:
            if member.isfile() and folder in member.name and (file := tar.extractfile(member)):
                yield member.name, file.read()


def contacts(corpus: Path, part: str) -> list[Labelled]:
    """Each page without its labels, and the distinct values of each field as one record."""
    pages = []
    for name, data in sorted(members(corpus / "contacts.tar.xz", f"/{part}/")):
        tree = parse_html(data.decode(errors="replace").encode())
        pieces = defaultdict(list)
        for span in tree.xpath("//span[@wa-type]"):
            pieces[span.get("wa-type"), span.get("wa-id")].append("".join(span.itertext()))
            span.tag = "wa-label"
        for holder in tree.xpath("//wa-title"):  # the labelling tool's copy of the title
            holder.tag = "title"
            etree.strip_elements(tree[0], "title", with_tail=False)
            tree[0].append(holder)
        etree.strip_elements(tree, "wa-color", with_tail=False)
        etree.strip_tags(tree, "wa-label")
        values: dict[str, dict[str, str]] = {field: {} for field in CONTACT_FIELDS.values()}
        for (kind, _), texts in pieces.items():
            if kind in CONTACT_FIELDS and squash(text := " ".join(" ".join(texts).split())):
                values[CONTACT_FIELDS[kind]].setdefault(squash(text), text)
        if part == "business":
            del values["email"]  # rarely labelled there
        truth: Truth = {field: [(text,) for text in texts.values()] for field, texts in values.items()}
        content = etree.tostring(tree, method="html", encoding="utf-8")
        pages.append(Labelled(Page(content, name), name, name, records=[truth]))
    return pages


def as_one_record(records: list[dict]) -> dict:
    values: dict[str, dict[str, str]] = defaultdict(dict)
    for record in records:
        for name, given in record.items():
            for value in given if isinstance(given, list) else [given]:
                values[name].setdefault(squash(str(value)), value)
    return {name: list(each.values()) for name, each in values.items() if name[0] != "_"}


def shop(corpus: Path, site: str) -> list[Labelled]:
    files = dict(members(corpus / "shops.tar.xz", site))
    labels = json.loads(next(data for name, data in files.items() if name.endswith(".json")))
    pages = []
    for name, data in sorted(files.items()):
        if given := labels.get(Path(name).name):
            spellings = {field: tuple(re.sub(r"^: ", "", each) for each in values) for field, values in given.items()}
            if prices := spellings.get("price"):  # a sum that is read from an attribute has another wording
                spellings["price"] = (*prices, *(float(re.sub(r"[^\d.]", "", each)) for each in prices))
            truth = {field: [each] if each else [] for field, each in spellings.items()}
            pages.append(Labelled(Page.from_bytes(data, name), site, site, records=[truth]))
    return pages

"""Writes the invented job sites of benchmarks/sites/ as a labelled corpus, which the corpus's scorer reads.

python -m benchmarks.invented_sites FOLDER [SITE.yaml…]

The sites are model-written and model-labelled. A site is a YAML file with `language`, `kind` (detail, listing or none),
a Jinja `template`, and `pages`: the template's variables for each page, with a listing's postings under `rows`.
A posting's label for a field is its variable of that name, and without one any answer is wrong. Its `labels`
override that with a list of accepted answers, or with null for "not scored"; a salary's label always stands there.
The description is what stands between <!--[--> and <!--]-->.
"""

from __future__ import annotations

import json
import re
import sys
import unicodedata
from pathlib import Path

import jinja2
import lxml.html
import yaml

SITES = Path(__file__).with_name("sites")
FIELDS = ("title", "company", "location", "date_posted", "salary", "employment_type")
BODY = re.compile(r"<!--\[-->(.*?)<!--\]-->", re.S)
PROBE_LENGTH = 20


def description_label(markup):
    text = lxml.html.fromstring(f"<div>{markup}</div>").text_content()
    letters = "".join(c for c in unicodedata.normalize("NFKC", text).casefold() if c.isalnum() or c in "+#")
    starts = (int((len(letters) - PROBE_LENGTH) * share) for share in (0.1, 0.5, 0.9))
    return {"contains": [letters[start : start + PROBE_LENGTH] for start in starts], "length": len(letters)}


def labels_of(posting, fields):
    stated = {name: [str(posting[name])] if posting.get(name) else [] for name in fields}
    labels = {name: accepted for name, accepted in (stated | posting.get("labels", {})).items() if accepted is not None}
    if not all(isinstance(each, dict) for each in labels.get("salary", [])):
        raise ValueError(f"the salary {labels['salary']} needs a label with min and max")
    return json.loads(json.dumps(labels, default=str))  # YAML's dates become text


def write_site(path, folder):
    site = yaml.safe_load(path.read_text(encoding="utf-8"))
    template = jinja2.Template(site["template"])
    case = folder / path.stem
    case.mkdir(parents=True, exist_ok=True)
    pages = {}
    for number, variables in enumerate(site["pages"], 1):
        name, markup = f"{number:02}.html", template.render(variables)
        if site["kind"] == "listing":
            pages[name] = [labels_of(row, (*FIELDS, "url")) for row in variables["rows"]]
        elif site["kind"] == "none":
            pages[name] = []
        else:
            body = "".join(BODY.findall(markup))
            pages[name] = [labels_of(variables, FIELDS) | ({"description": [description_label(body)]} if body else {})]
        (case / name).write_text(BODY.sub(r"\1", markup), encoding="utf-8")
    gold = {"site": path.stem, "domain": "jobs", "kind": site["kind"], "language": site["language"]}
    gold |= {"content": site.get("content", "visible"), "labelled_by": "model", "pages": pages}
    (case / "gold.json").write_text(json.dumps(gold, ensure_ascii=False, indent=1), encoding="utf-8")


if __name__ == "__main__":
    for each in map(Path, sys.argv[2:]) if sys.argv[2:] else sorted(SITES.glob("*.yaml")):
        write_site(each, Path(sys.argv[1]))

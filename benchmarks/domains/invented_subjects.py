"""Invented sites about cars, films and other subjects, in the markup of about 2010, with their right values.

A subject's `sites.yaml` has expressions for a record's `values`, for the `right` spellings of each field, and a
template for each site. A field that has one expression, and no list of them, has several values.
"""

import random
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
import yaml
from invented import FAMILY, GIVEN

from extractor.pages.page import Page
from extractor.training.labelled import Labelled

_PAGES, _OTHERS = 10, 8
_SITES = ("Lookabout", "FactBarn", "Tallyho Guide", "Brightlist")
_SENTENCES = (
    "Few people expected much at first, but it has won a loyal following over the years.",
    "There is a good deal to like here, although not everything works as well as it should.",
    "Our editors went back twice to see whether the early reports were fair.",
    "It stands up well against its rivals, and the details show real care.",
    "Opinions remain divided, and the coming season should settle the matter.",
)
_RANDOM = random.Random()
_JINJA = jinja2.Environment(undefined=jinja2.StrictUndefined)
_JINJA.filters["slug"] = lambda text: re.sub(r"\W+", "-", str(text).lower()).strip("-")
_JINJA.globals |= {
    "n": _RANDOM.randint,
    "pick": _RANDOM.choice,
    "some": lambda options, least, most: _RANDOM.sample(options, _RANDOM.randint(least, most)),
    "others_of": lambda options, count: _RANDOM.choices(options, k=count),
    "person": lambda: f"{_RANDOM.choice(GIVEN)} {_RANDOM.choice(FAMILY)}",
    "prose": lambda count: " ".join(_RANDOM.choices(_SENTENCES, k=count)),
}
_expression, _template = cache(_JINJA.compile_expression), cache(_JINJA.from_string)


def sites(path: Path) -> Iterator[tuple[str, list[Labelled]]]:
    """Each site's name and its pages."""
    subject = yaml.safe_load(path.read_text(encoding="utf-8"))
    common = yaml.safe_load((path.parents[1] / "frames.yaml").read_text(encoding="utf-8"))
    for name, site in subject["sites"].items():
        _RANDOM.seed(name)
        shared = {"site": _RANDOM.choice(_SITES), "sections": subject["sections"]}
        body = common["frames"][site["frame"]].replace("{{ main }}", site["main"])
        template = _template(f"{common['macros']}<html><head><title>{site['title']}</title></head><body>{body}")
        pages = []
        for number in range(_PAGES):
            record, *others = (_record(subject["values"]) for _ in range(3 * _OTHERS))
            others = [each for each in others if each["name"] != record["name"]][:_OTHERS]
            content = template.render(shared | record, others=others).encode()
            truth = {
                field: _right(given, record) for field, given in (subject["right"] | site.get("right", {})).items()
            }
            pages.append(Labelled(Page.from_bytes(content, f"{number}.html"), name, records=[truth]))
        yield name, pages


def _record(values: dict[str, str]) -> dict[str, Any]:
    record: dict[str, Any] = {}
    for name, source in values.items():
        record[name] = _expression(source)(record)
    return record


def _right(given: str | list[str], record: dict[str, Any]) -> list[tuple[Any, ...]]:
    if isinstance(given, str):
        return [(value,) for value in _expression(given)(record)]
    return [tuple(_expression(each)(record) for each in given)] if given else []

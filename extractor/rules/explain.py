"""Accounts for a page's records: where each value stands, and why the matcher or a site's rules took it."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from extractor.domain.loading import load_domain
from extractor.domain.model import Domain, Field
from extractor.matching.matcher import match
from extractor.matching.path_table import Instance, Mention, PageMatch
from extractor.pages.dom import parse
from extractor.pages.embedded import attach_declared, attach_state
from extractor.pages.page import Page, PageLike, as_page
from extractor.pages.text import Element
from extractor.records.compare import squash
from extractor.records.result import Reading, Record
from extractor.resources import KNOWLEDGE_BASE
from extractor.rules.apply import LayoutReader, Tree
from extractor.rules.learn.corrections import is_persons
from extractor.rules.rules import Rules
from extractor.rules.unaided import feed_rules

_SLIGHT = 0.3  # log odds


class Entry(NamedTuple):
    """One field of a record, with the place that states it, or else a sentence on where it came from."""

    field: Field
    value: Any  # None where the wording is of no known form
    mention: Mention | None
    origin: str = ""


@dataclass(slots=True)
class Explanation(PageMatch):
    records: list[Record] = dataclasses.field(default_factory=list)  # of each instance, as `extract` gives it

    def entries(self, number: int) -> Iterator[Entry]:
        instance, record = self.instances[number], self.records[number]
        fields, stated = instance.record_class.fields, instance.wordings
        yield from (Entry(fields[each.field], record.get(each.field), each) for each in instance.mentions)
        keys = fields | instance.record_class.derived
        for field in (field for name, field in keys.items() if name in record and name not in stated):
            sources = ", ".join(keys[each].label for each in field.derived_from if each in record)
            origin = "the page's address" if field.role == "link" else f"worked out from: {sources or 'other fields'}"
            yield Entry(field, record[field.name], None, origin)


def explain(
    pages: Iterable[PageLike], rules: Rules | None = None, domain: str | Path | Domain = "jobs"
) -> list[Explanation]:
    """For each page, its `records` as `extract` gives them, and in `instances` where and why each value was found."""
    return [
        by_rules(page, tree_with_data(page), rules) if rules else _unaided(page, load_domain(domain))
        for page in map(as_page, pages)
    ]


def reasons_for(mention: Mention) -> list[tuple[str, float]]:
    """Its evidence in a user's words, the strongest first, without what hardly counts."""
    telling = [(name, weight) for name, weight in mention.evidence if not 0 < abs(weight) < _SLIGHT]
    return [(_in_plain_words(name), weight) for name, weight in sorted(telling, key=lambda reason: -reason[1])]


def _in_plain_words(name: str) -> str:
    found = ((re.fullmatch(pattern, name), wording) for pattern, wording in _wordings())
    return next((each.expand(wording) for each, wording in found if each), name)


@cache
def _wordings() -> list[list[str]]:
    lines = (KNOWLEDGE_BASE / "common" / "reasons.tsv").read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def tree_with_data(page: Page) -> Element:
    root = parse(page)
    attach_declared(root)
    attach_state(root)
    return root


def by_rules(page: Page, root: Element, rules: Rules) -> Explanation:
    """`root` is from `tree_with_data`."""
    tree, instances = Tree(root, has_json=True), []
    if found := rules.find(page):
        reader = found.reader
        for context in reader.contexts(tree):
            row = (context,) if reader.layout.kind == "listing" else ()
            instances.append(Instance(reader.record_class, list(_mentions(reader, context, tree)), row))
    return _accounted(page, rules.read(page), root, instances, 1.0)


def _unaided(page: Page, domain: Domain) -> Explanation:
    if rules := feed_rules(page, domain):
        return by_rules(page, tree_with_data(page), rules)
    [found] = match([page], domain)
    return _accounted(page, found.reading(), found.tree, found.instances, found.probability)


def _accounted(page: Page, reading: Reading, root: Element, instances: list[Instance], odds: float) -> Explanation:
    """Pairs each record with the instance that it was made of. Rows that repeat another have no record."""
    waiting: dict[str, list[Instance]] = {}
    for each in instances:
        waiting.setdefault(squash(each.wordings.get(each.record_class.name_field.name, "")), []).append(each)
    explanation = Explanation(page, root, reading.verdict, reading.kind, [], reading.reason, odds)
    names = {each.record_class.name: each.record_class.name_field.name for each in instances}
    for record in reading.records:
        wordings = record | record.get("_text", {})
        named = waiting.get(squash(str(wordings.get(names.get(record["_class"], ""), ""))))
        if alike := named or next(filter(None, waiting.values()), None):
            own = max(alike, key=lambda each: sum(one.text == wordings.get(one.field) for one in each.mentions))
            alike[:] = [each for each in alike if each is not own]
            mentions = [each for each in own.mentions if each.field in wordings]
            explanation.instances.append(dataclasses.replace(own, mentions=mentions))
            explanation.records.append(record)
    return explanation


def _mentions(reader: LayoutReader, context: Element, tree: Tree) -> Iterator[Mention]:
    layout = reader.layout
    for name, field in reader.fields.items():
        for role, path in (("rule", field.main), ("fallback", field.fallback)):
            if path and (text := path.read(context, tree)):
                (node, source), *more = path.places(context) or [(context, "")]
                probability = 1.0 if is_persons(layout, name) else layout.healthy[name].confidence
                siblings = tuple(element for element, _ in more) if path.path.join else ()
                yield Mention(name, text, probability, node, source, [(f"the {role} {path.path.xpath}", 0.0)], siblings)
                break

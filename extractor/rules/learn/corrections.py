"""A person's say in learning: examples, and the edits to an earlier rule file that learning again must keep."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace as changed

from msgspec.structs import replace

from extractor.domain.model import Domain
from extractor.domain.values.context import Context
from extractor.domain.values.types import ValueType, value_type
from extractor.errors import LearningError, UsageError
from extractor.matching.path_table import PageMatch
from extractor.pages.text import Element
from extractor.rules.schema import Layout, frame_checksum
from extractor.rules.xpath import compile_xpath

_FIELD_NAME = re.compile(r"[^\W\d_]\w*")
_LINK = re.compile(r"(?:https?://|\.{0,2}/)\S+|[\w/-]+\.(?:html?|php|aspx?|jsp|pdf|docx?)(?:\?\S*)?")


def domain_for(domain: Domain, examples: Mapping[str, str]) -> Domain:
    """The domain with a field for each example that it lacks."""
    for name, text in examples.items():
        if not _FIELD_NAME.fullmatch(name):
            raise UsageError(f"'{name}' cannot name a field: use letters, digits and _, and start with a letter")
        if name not in domain.fields and not text:
            raise UsageError(f"the domain has no field '{name}'; it has {', '.join(domain.fields)}")
        if name == domain.main.name_field.name and not text:
            raise UsageError(f"'{name}' cannot be absent: no record is without it")
    added = domain.with_fields({name: _type_of(text, domain) for name, text in examples.items()})
    if added is domain:
        return domain
    # With no knowledge of its own, an added field tells its example's occurrences apart as any short value does.
    general = {
        name: evidence
        for name, evidence in domain.main.name_field.evidence.items()
        if evidence.precision < domain.main.name_field.prior and (evidence.fact or evidence.degree)
    }
    fields = {
        name: field if name in domain.fields else changed(field, evidence=general)
        for name, field in added.main.fields.items()
    }
    return changed(added, classes=added.classes | {added.main.name: changed(added.main, fields=fields)})


def _type_of(example: str, domain: Domain) -> str:
    """The first that takes all of it. A longer number is as likely to be a code, whose zeros matter."""
    if _LINK.fullmatch(example):
        return "url"
    if re.fullmatch(r"[1-9]\d{0,2}(?:[.,]\d\d?)?", example):
        return "number"
    for name, needed in (("date", None), ("salary", "period"), ("price", "currency")):
        kind = value_type(name, domain.lexicon)
        if kind.find(example) == [(0, len(example))] and (not needed or _has_part(kind, example, needed)):
            return name
    return "text"


def _has_part(kind: ValueType, example: str, part: str) -> bool:
    """Only a figure with a sign or a code is money, and "$" is one though it does not settle its currency."""
    value = kind.parse(example, Context(country="US")) or {}
    return bool(value.get(part)) and bool(re.search(r"[^\d\s.,-]", example))


def check_examples_were_found(examples: Mapping[str, str], matches: Sequence[PageMatch]) -> None:
    found = {
        mention.field
        for match in matches
        for instance in match.instances
        for mention in instance.mentions
        if mention.is_example
    }
    for name, text in examples.items():
        if text and name not in found:
            raise LearningError(f"no record of the samples has the text {text!r}: copy the {name} as the page shows it")


def is_persons(layout: Layout, name: str) -> bool:
    """Whether a person wrote, edited or corrected the field's rule."""
    rule, health = layout.fields[name], layout.healthy.get(name)
    return bool(rule.example) or health is None or health.checksum != rule.checksum


def kept_from(
    earlier: Layout, fresh: Layout, examples: Mapping[str, str], sample: Element, unstated: Collection[str] = ()
) -> Layout:
    """The fresh layout, starting from what a person did to the earlier one. A new example overrides that.

    The rules of the `unstated` fields stay too, since these samples can teach nothing about them.
    """
    kept = (name for name in earlier.fields if is_persons(earlier, name) or name in unstated)
    fields = {name: earlier.fields[name] for name in kept if name not in examples}
    deleted = [name for name in earlier.healthy if name not in earlier.fields]
    absent = tuple(name for name in (*earlier.absent, *deleted) if name not in examples)
    layout = replace(
        fresh, fields=fields, absent=absent, healthy={n: h for n, h in earlier.healthy.items() if n in fields}
    )
    if earlier.checksum != frame_checksum(earlier):
        return replace(layout, record=earlier.record, when=earlier.when, checksum=earlier.checksum or "edited")
    # The kept paths are relative to the earlier subtree.
    return replace(layout, record=earlier.record) if fields and compile_xpath(earlier.record)(sample) else layout

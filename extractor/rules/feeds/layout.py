"""Finds the table of a response that holds its records, and a rule for each of their fields."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import log

from extractor.domain.model import Domain, Field
from extractor.pages.page import Page
from extractor.rules.feeds import composites
from extractor.rules.feeds.columns import Choice, best_of, choices, known_share, share
from extractor.rules.feeds.keys import KeyReader, words_of
from extractor.rules.feeds.tables import Table, tables_in
from extractor.rules.schema import FieldRule, Layout

_TABLES_TRIED = 8
_TYPICAL_WORDS = 4


@dataclass(frozen=True, slots=True)
class FeedLayout:
    layout: Layout
    confidences: dict[str, float]
    table: Table


def feed_layout(pages: Sequence[Page], domain: Domain, vouched: bool = False) -> FeedLayout | None:
    """None where the responses hold no records, or the domain says nothing of keys."""
    if not (keys := KeyReader.of(domain)):
        return None
    named = (
        (table, name)
        for table in tables_in(pages)
        if not keys.is_other(table.keys) and (name := best_of(list(choices(table, domain.main.name_field, keys))))
    )
    likeliest = sorted(named, key=lambda pair: -pair[1].weight)[:_TABLES_TRIED]
    readings = [(table, _fields(table, name, keys)) for table, name in likeliest]
    readings = [each for each in readings if len(each[1]) > 1 and _signs(*each, keys, pages) >= 2 - vouched]
    if not readings:
        return None
    table, chosen = max(readings, key=lambda each: _worth(*each))
    fields = {field.name: chosen[field] for field in domain.main.fields.values() if field in chosen}
    layout = Layout(
        kind="listing" if table.is_list else "detail",
        record=table.xpath,
        fields={name: choice.rule for name, choice in fields.items()},
    )
    return FeedLayout(layout, {name: min(0.99, 0.6 + 0.45 * each.weight) for name, each in fields.items()}, table)


def rules_by_example(table: Table, examples: Mapping[str, str]) -> dict[str, FieldRule]:
    """For the examples that are a column's whole value."""
    return {
        name: FieldRule(column.xpath, example=text[:200])
        for name, text in examples.items()
        for column in reversed(table.columns)
        if text and any(" ".join(value.split()) == text for value in column.values)
    }


def _fields(table: Table, name: Choice, keys: KeyReader) -> dict[Field, Choice]:
    record_class = keys.domain.main
    chosen = {record_class.name_field: name}
    for field in record_class.fields.values():
        if field not in chosen and (choice := _choice(table, field, keys, chosen)):
            chosen[field] = choice
    owner, body = record_class.with_role("owner"), record_class.with_role("body")
    chosen |= composites.cut_from_name(chosen, keys)
    is_unowned = owner not in chosen and body in chosen
    if owner and body and is_unowned and (outside := composites.owner_outside(table, chosen[body], keys)):
        chosen[owner] = outside
    return chosen


def _choice(table: Table, field: Field, keys: KeyReader, chosen: Mapping[Field, Choice]) -> Choice | None:
    if field.role == "place":
        return composites.place(table, field, keys)
    if field.role == "body":
        return composites.body(table, field, keys)
    if field.type in ("salary", "price"):
        return composites.sum_of_money(table, field, keys)
    if field.name not in keys.file.fields and field.derived_from:
        return None
    taken = {column for other, each in chosen.items() if other.role != "place" for column in each.columns}
    return best_of([each for each in choices(table, field, keys) if each.columns[0] not in taken])


def _worth(table: Table, chosen: Mapping[Field, Choice]) -> float:
    weights = (choice.weight * (3 if field.role == "name" else 1) for field, choice in chosen.items())
    return sum(weights) + 0.1 * log(len(table.members))


def _signs(table: Table, chosen: Mapping[Field, Choice], keys: KeyReader, pages: Sequence[Page]) -> int:
    """How many things say that these are the domain's records. News has titles and dates too, and staff have trades."""
    domain, record_class = keys.domain, keys.domain.main
    by_role = {field.role: choice for field, choice in chosen.items()}
    lists, typical = (record_class.words.get(purpose) for purpose in ("lists", "typical"))
    texts = [words_of(table.keys), pages[0].url or "", *(words_of(each.keys) for each in table.columns[:100])]
    texts += by_role["link"].columns[0].values[:1] if "link" in by_role else []
    texts += [each.values[0][:100] for each in table.columns if each.is_shared]
    signs = [
        known_share(by_role["name"].columns[0], record_class.name_field, keys) >= 0.3,
        lists and any(domain.lexicon[lists].contains(text) for text in texts),
        any(field.type in ("choice", "salary", "price") for field in chosen),
        "owner" in by_role and "place" in by_role,
        typical
        and "body" in by_role
        and share(
            by_role["body"].columns[0], lambda text: len(domain.lexicon[typical].find(text[:5000])) >= _TYPICAL_WORDS
        )
        >= 0.5,
    ]
    return sum(map(bool, signs))

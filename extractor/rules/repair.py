"""Learns a site's rules again after drift."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec.structs import replace

from extractor.matching.reading import Reading, Verdict
from extractor.pages.page import Page, PageLike, as_page
from extractor.rules.applying import LayoutReader
from extractor.rules.corrections import is_persons
from extractor.rules.drift import SWAPPED
from extractor.rules.learning import learn
from extractor.rules.rules import Rules, tree_of
from extractor.rules.schema import Layout, frame_checksum


def repair(rules: Rules, pages: Iterable[PageLike]) -> Rules:
    """Rules that fit these pages. A person's corrections are kept where they still find something.

    Raises LearningError if the pages hold nothing to learn.
    """
    samples = [as_page(page) for page in pages]
    drifted = [reading for page in samples if (reading := rules.read(page, thorough=True)).verdict is Verdict.DRIFT]
    if (exchanged := _with_fields_exchanged(rules, drifted)) and all(
        exchanged.read(page, thorough=True).verdict is not Verdict.DRIFT for page in samples
    ):
        return exchanged
    broken = {name for reading in drifted for name in reading.drifted}
    shown = learn(samples, rules.domain).layouts if any(map(_has_persons_work, rules.layouts)) else ()
    layouts, notes = list(rules.layouts), []
    for number, layout in enumerate(rules.layouts):
        if fresh := next((each for each in shown if each.kind == layout.kind), None):
            own = _fields_found(layout, rules, samples)
            working = own or _fields_found(replace(layout, record=fresh.record, when=None), rules, samples)
            dead = [
                name
                for name in layout.fields
                if is_persons(layout, name) and (name not in working or (own and name in broken))
            ]
            layouts[number] = _without(layout, dead, has_records=bool(own))
            notes += [f"your own rule for {name} no longer finds it" for name in dead]
    repaired = learn(samples, rules.domain, previous=Rules(replace(rules.file, layouts=tuple(layouts)), rules.domain))
    return Rules(repaired.file, rules.domain, repaired.notes + notes)


def _with_fields_exchanged(rules: Rules, drifted: list[Reading]) -> Rules | None:
    """Where two fields have traded places under their old markup, learning again would be misled by that markup."""
    swap = next((reading for reading in drifted if reading.reason.endswith(SWAPPED)), None)
    if swap is None:
        return None
    one, other = swap.drifted
    layouts = []
    for layout in rules.layouts:
        if layout.kind == swap.kind and {one, other} <= layout.fields.keys() & layout.healthy.keys():
            fields = layout.fields | {one: layout.fields[other], other: layout.fields[one]}
            healthy = {name: replace(layout.healthy[name], checksum=fields[name].checksum) for name in (one, other)}
            layout = replace(layout, fields=fields, healthy=layout.healthy | healthy)
        layouts.append(layout)
    return Rules(replace(rules.file, layouts=tuple(layouts)), rules.domain)


def _has_persons_work(layout: Layout) -> bool:
    return layout.checksum != frame_checksum(layout) or any(is_persons(layout, name) for name in layout.fields)


def _fields_found(layout: Layout, rules: Rules, pages: list[Page]) -> set[str]:
    reader = LayoutReader(layout, rules.domain)
    trees = (tree_of(page, layout.tidy) for page in pages)
    return {name for tree in trees for context in reader.contexts(tree) for name in reader.row(context, tree)}


def _without(layout: Layout, names: list[str], has_records: bool) -> Layout:
    fields = {name: rule for name, rule in layout.fields.items() if name not in names}
    healthy = {name: health for name, health in layout.healthy.items() if name not in names}
    checksum = layout.checksum if has_records else frame_checksum(layout)  # forgets a dead edit of `record`
    return replace(layout, fields=fields, healthy=healthy, checksum=checksum)

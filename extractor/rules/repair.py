"""Learns a site's rules again after drift."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec.structs import replace

from extractor.matching.reading import Verdict
from extractor.pages.page import Page, PageLike, as_page
from extractor.rules.corrections import is_persons
from extractor.rules.learning import learn
from extractor.rules.rules import Rules, tree_of
from extractor.rules.schema import Layout, frame_checksum


def repair(rules: Rules, pages: Iterable[PageLike]) -> Rules:
    """Rules that fit these pages. A person's corrections are kept where they still find something.

    Raises LearningError if the pages hold nothing to learn.
    """
    samples = [as_page(page) for page in pages]
    drifted = [reading for page in samples if (reading := rules.read(page, thorough=True)).verdict is Verdict.DRIFT]
    broken = {name for reading in drifted for name in reading.drifted}
    layouts, notes = [], []
    for number, layout in enumerate(rules.layouts):
        working = _working_fields(rules, number, samples)
        dead = [name for name in layout.fields if is_persons(layout, name) and (name in broken or name not in working)]
        is_affected = any(reading.kind in (None, layout.kind) for reading in drifted)
        layouts.append(_without(layout, dead, has_records=bool(working)) if is_affected else layout)
        notes += [(layout.kind, name) for name in dead if is_affected]
    repaired = learn(samples, rules.domain, previous=Rules(replace(rules.file, layouts=tuple(layouts)), rules.domain))
    relearned = {layout.kind for layout in repaired.layouts if layout not in layouts}
    # A layout that these pages do not show stays exactly as it was.
    originals = dict(zip(map(id, layouts), rules.layouts, strict=True))
    final = tuple(originals.get(id(layout), layout) for layout in repaired.layouts)
    lost = [f"your own rule for {name} no longer finds it" for kind, name in notes if kind in relearned]
    return Rules(replace(repaired.file, layouts=final), rules.domain, repaired.notes + lost)


def _working_fields(rules: Rules, number: int, pages: list[Page]) -> set[str]:
    reader = rules.readers[number]
    trees = (tree_of(page, reader.layout.tidy) for page in pages)
    return {name for tree in trees for context in reader.contexts(tree) for name in reader.row(context, tree)}


def _without(layout: Layout, names: list[str], has_records: bool) -> Layout:
    fields = {name: rule for name, rule in layout.fields.items() if name not in names}
    healthy = {name: health for name, health in layout.healthy.items() if name not in names}
    checksum = layout.checksum if has_records else frame_checksum(layout)  # forgets a dead edit of `record`
    return replace(layout, fields=fields, healthy=healthy, checksum=checksum)

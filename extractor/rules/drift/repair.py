"""Learns a site's rules again after drift."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress

from msgspec import convert
from msgspec.structs import replace

from extractor.errors import LearningError
from extractor.pages.page import Page, PageLike, as_page
from extractor.records.result import Reading, Verdict
from extractor.rules.apply import LayoutReader, Tree
from extractor.rules.drift.monitor import SWAPPED
from extractor.rules.drift.recall import recalled_examples, served_by, sound_fields
from extractor.rules.learn.corrections import is_persons
from extractor.rules.learn.learner import learn
from extractor.rules.rules import Rules
from extractor.rules.schema import Layout, Path, frame_checksum

_KEPT = "kept"  # in place of a checksum


def repair(rules: Rules, pages: Iterable[PageLike]) -> Rules:
    """Rules that fit these pages. A person's corrections are kept where they still find something.

    Raises LearningError if the pages hold nothing to learn.
    """
    samples = [as_page(page) for page in pages]
    drifted = _drifted(rules, samples)
    settled: tuple[str, ...] = ()
    if swap := next((reading for reading in drifted if reading.reason.endswith(SWAPPED)), None):
        rules, settled = _with_fields_exchanged(rules, swap), swap.drifted
        if not (drifted := _drifted(rules, samples)):
            return rules
        if any(reading.reason.endswith(SWAPPED) for reading in drifted):
            raise LearningError(f"{' and '.join(settled)} are swapped in some records and not in others")
    broken = {name for reading in drifted for name in reading.drifted}
    previous, notes = _without_dead_corrections(rules, samples, broken)
    repaired = learn(samples, rules.domain, previous=previous, vouched=False)
    fresh = list(served_by(repaired, samples))
    exchanged = set(settled) if broken.isdisjoint(settled) else set()
    sound = [
        sound_fields(reader, fresh, broken)
        | (
            exchanged & reader.layout.healthy.keys() & reader.fields.keys()
            if swap and reader.layout.kind == swap.kind
            else set()
        )
        for reader in previous.readers
    ]
    if (examples := recalled_examples(previous, fresh)) or any(sound):
        with suppress(LearningError):
            repaired = _learned_with(previous, sound, examples, samples)
    return Rules(repaired.file, rules.domain, repaired.notes + notes)


def _drifted(rules: Rules, samples: list[Page]) -> list[Reading]:
    return [reading for page in samples if (reading := rules.read(page, thorough=True)).verdict is Verdict.DRIFT]


def _without_dead_corrections(rules: Rules, samples: list[Page], broken: set[str]) -> tuple[Rules, list[str]]:
    shown = learn(samples, rules.domain, vouched=False).layouts if any(map(_has_persons_work, rules.layouts)) else ()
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
    return _with_layouts(rules, layouts), notes


def _learned_with(previous: Rules, sound: list[set[str]], examples: dict[str, str], samples: list[Page]) -> Rules:
    """Learning keeps a person's rules and follows a person's examples, so these pass for such while it lasts."""
    marked = [
        _with_checksums(layout, {name: _KEPT for name in names if not is_persons(layout, name)})
        for layout, names in zip(previous.layouts, sound, strict=True)
    ]
    learned = learn(samples, previous.domain, examples, _with_layouts(previous, marked), vouched=False)
    continued = [layout for layout, names in zip(previous.layouts, sound, strict=True) if names]
    layouts = []
    for layout in learned.layouts:
        fields = dict(layout.fields)
        ours = [name for name in fields if name in layout.healthy and layout.healthy[name].checksum == _KEPT]
        for name, text in examples.items():
            if name in fields and fields[name].example == text[:200]:
                fields[name] = replace(fields[name], example=None)
                ours.append(name)
        layout = replace(layout, fields=fields)
        layout = _with_checksums(layout, {name: fields[name].checksum for name in ours})
        old = next((each for each in continued if (each.kind, each.record) == (layout.kind, layout.record)), None)
        layouts.append(_with_old_paths(layout, old, learned, samples) if old else layout)
    return _with_layouts(learned, layouts)


def _with_old_paths(layout: Layout, old: Layout, rules: Rules, samples: list[Page]) -> Layout:
    """Where only a field has moved, the site may well serve both ways, so its old path becomes the fallback."""
    old_reader, found = LayoutReader(old, rules.domain), _fields_found(old, rules, samples)
    moved = {
        name: replace(rule, fallback=convert(old.fields[name], Path, from_attributes=True))
        for name, rule in layout.fields.items()
        if name in old.fields
        and name not in found
        and rule != old.fields[name]
        and not (old_reader.fields[name].is_positional or is_persons(layout, name))
    }
    if not moved:
        return layout
    return _with_checksums(replace(layout, fields=layout.fields | moved), {n: r.checksum for n, r in moved.items()})


def _with_checksums(layout: Layout, checksums: dict[str, str]) -> Layout:
    healthy = {name: replace(layout.healthy[name], checksum=checksum) for name, checksum in checksums.items()}
    in_order = {name: layout.healthy[name] for name in layout.fields if name in layout.healthy}  # for a short diff
    return replace(layout, healthy=in_order | layout.healthy | healthy)


def _with_layouts(rules: Rules, layouts: list[Layout]) -> Rules:
    return Rules(replace(rules.file, layouts=tuple(layouts)), rules.domain, rules.notes)


def _with_fields_exchanged(rules: Rules, swap: Reading) -> Rules:
    """Where two fields have traded places under their old markup, learning again would be misled by that markup."""
    one, other = swap.drifted
    layouts = []
    for layout in rules.layouts:
        if layout.kind == swap.kind and {one, other} <= layout.fields.keys() & layout.healthy.keys():
            fields = layout.fields | {one: layout.fields[other], other: layout.fields[one]}
            layout = _with_checksums(replace(layout, fields=fields), {n: fields[n].checksum for n in (one, other)})
        layouts.append(layout)
    return _with_layouts(rules, layouts)


def _has_persons_work(layout: Layout) -> bool:
    return layout.checksum != frame_checksum(layout) or any(is_persons(layout, name) for name in layout.fields)


def _fields_found(layout: Layout, rules: Rules, pages: list[Page]) -> set[str]:
    reader = LayoutReader(layout, rules.domain)
    trees = (Tree.of(page) for page in pages)
    return {name for tree in trees for context in reader.contexts(tree) for name in reader.row(context, tree)}


def _without(layout: Layout, names: list[str], has_records: bool) -> Layout:
    fields = {name: rule for name, rule in layout.fields.items() if name not in names}
    healthy = {name: health for name, health in layout.healthy.items() if name not in names}
    checksum = layout.checksum if has_records else frame_checksum(layout)  # forgets a dead edit of `record`
    return replace(layout, fields=fields, healthy=healthy, checksum=checksum)

"""The layouts of feeds and APIs, which a hiring system's file gives or their keys show, with a person's corrections."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from extractor.domain.loading import load_domain
from extractor.domain.model import Domain
from extractor.pages.dom import parse
from extractor.pages.embedded import attach_declared, attach_state
from extractor.pages.page import Page
from extractor.rules.apply import LayoutReader, Row, Tree
from extractor.rules.drift.profile import health_of
from extractor.rules.feeds.layout import feed_layout, rules_by_example
from extractor.rules.learn.corrections import is_persons, kept_from
from extractor.rules.rules import Rules
from extractor.rules.schema import Layout, frame_checksum
from extractor.rules.systems.boards import CONFIDENCE
from extractor.rules.systems.catalogue import reader_of


@dataclass
class Feeds:
    layouts: list[Layout] = field(default_factory=list)
    pages: list[Page] = field(default_factory=list)  # that they read
    given: set[str] = field(default_factory=set)  # the fields whose examples they have
    notes: list[str] = field(default_factory=list)
    replaced: list[Layout] = field(default_factory=list)  # of the earlier rules


def learn_feeds(
    pages: Sequence[Page], domain: Domain, examples: Mapping[str, str], previous: Rules | None, vouched: bool
) -> Feeds:
    """The pages that it leaves out are for the matcher, as all are where an example is only a part of a value."""
    feeds = Feeds()
    for layout, confidences, own in _proposals(pages, domain, vouched, feeds.notes):
        found = feed_layout(own, domain, True) if any(examples.values()) else None
        given = rules_by_example(found.table, examples) if found and _is_same(found.layout, layout, own[0]) else {}
        if len(own) == len(pages) and any(text and name not in given for name, text in examples.items()):
            return Feeds()
        known = load_domain(domain.folder).fields
        given = {n: rule if n in known else replace(rule, type=domain.fields[n].type) for n, rule in given.items()}
        kept = replace(layout, fields={}, healthy={})
        if earlier := _predecessor(previous, layout, own[0]):
            attach_declared(tree := parse(own[0]))
            attach_state(tree)
            kept = kept_from(earlier, kept, examples, tree)
            feeds.replaced.append(earlier)
        absent = tuple(dict.fromkeys([*kept.absent, *(name for name, text in examples.items() if not text)]))
        fresh = {n: rule for n, rule in (layout.fields | given).items() if n not in absent and n not in kept.fields}
        fields = {n: rule for n, rule in (layout.fields | fresh | kept.fields).items() if n not in absent}
        layout = replace(kept, fields=fields, absent=absent, checksum=kept.checksum or frame_checksum(kept))
        rows = [row for page in own for row in _rows(layout, domain, page)]
        readers = _reader(layout, domain).fields
        healthy = {
            name: health_of(readers[name].field, layout, rows, confidences.get(name, CONFIDENCE)) for name in fresh
        }
        feeds.layouts.append(replace(layout, healthy=kept.healthy | healthy))
        feeds.pages += own
        feeds.given.update(given)
    return feeds


def with_fields_of(layout: Layout, fresh: Layout, domain: Domain, pages: Sequence[Page]) -> Layout:
    """The layout, with the fresh rules for those of its fields that it never found, and for those that it lacks."""
    found = {name for page in pages for row in _rows(layout, domain, page) for name in row}
    known = {name for name in layout.fields if is_persons(layout, name) or layout.healthy[name].fill}
    names = [name for name in fresh.fields if name not in (*found, *known, *layout.absent) and fresh.healthy[name].fill]
    if not _is_same(layout, fresh, pages[0]):
        return layout
    fields, healthy = {name: fresh.fields[name] for name in names}, {name: fresh.healthy[name] for name in names}
    return replace(layout, fields=layout.fields | fields, healthy=layout.healthy | healthy)


def _proposals(
    pages: Sequence[Page], domain: Domain, vouched: bool, notes: list[str]
) -> Iterator[tuple[Layout, dict[str, float], list[Page]]]:
    waiting = list(pages)
    while waiting:
        page, confidences = waiting[0], {}
        if known := reader_of(page, domain):
            layout: Layout | None = known[1].layout
            note = f"These are the rules of {known[0].system.path.name}, since the address is that hiring system's."
            notes += [note] * (note not in notes)
        elif page.media in ("json", "xml") and (alone := feed_layout([page], domain, vouched)):
            alike = [each for each in waiting if _rows(alone.layout, domain, each)]
            found = (feed_layout(alike, domain, vouched) if len(alike) > 1 else None) or alone
            layout, confidences = found.layout, found.confidences
        else:
            layout = None
        own = [each for each in waiting if layout and each.media == page.media and _rows(layout, domain, each)]
        waiting = [each for each in waiting[1:] if all(each is not other for other in own)]
        if layout and own:
            yield layout, confidences, own


def _predecessor(previous: Rules | None, layout: Layout, page: Page) -> Layout | None:
    readers = [each for each in (previous.readers if previous else ()) if each.layout.kind == layout.kind]
    fitting = (each for each in readers if each.layout.record == layout.record or each.contexts(Tree.of(page)))
    return next((each.layout for each in fitting), None)


def _is_same(one: Layout, other: Layout, page: Page) -> bool:
    tree = Tree.of(page)
    return tree.find(one.record)[:1] == tree.find(other.record)[:1]


def _reader(layout: Layout, domain: Domain) -> LayoutReader:
    return LayoutReader(layout, domain.with_fields({name: rule.type or "text" for name, rule in layout.fields.items()}))


def _rows(layout: Layout, domain: Domain, page: Page) -> list[Row]:
    reader, tree = _reader(layout, domain), Tree.of(page)
    return reader.rows(reader.contexts(tree), tree)

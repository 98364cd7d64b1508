"""What old rules still know that learning afresh would lose: rules that work, and the values of their samples."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from extractor.matching.matcher import match
from extractor.matching.template.vote import EXAMPLE
from extractor.pages.dom import parse
from extractor.pages.page import Page
from extractor.rules.apply import LayoutReader, Row, Tree
from extractor.rules.drift.likeness import was_seen
from extractor.rules.drift.witnesses import Witnesses
from extractor.rules.learn.corrections import is_persons
from extractor.rules.rules import Rules

_DOUBTFUL = 0.8  # confidence


class Served(NamedTuple):
    """A page, with the fresh layout that serves it."""

    page: Page
    tree: Tree
    reader: LayoutReader
    rows: list[Row]


def served_by(rules: Rules, pages: Sequence[Page]) -> Iterator[Served]:
    for page in pages:
        tree = Tree(parse(page))
        for reader in rules.readers:
            if rows := reader.rows(reader.contexts(tree), tree):
                yield Served(page, tree, reader, rows)
                break


def sound_fields(old: LayoutReader, fresh: Sequence[Served], broken: Collection[str]) -> set[str]:
    """The old layout's fields that fresh rules read no differently. None if it misses any of their records.

    Those rules may have been learned from many more pages, and have fields that these pages do not state.
    """
    sound = old.fields.keys() - set(broken)
    pages = [each for each in fresh if each.reader.layout.kind == old.layout.kind]
    for each in pages:
        rows = old.rows(old.contexts(each.tree), each.tree)
        if len(rows) != len(each.rows):
            return set()
        for ours, theirs in zip(rows, each.rows, strict=True):
            sound -= {name for name, text in theirs.items() if ours.get(name) != text}
            sound -= {name for name, text in ours.items() if name not in theirs and text in theirs.values()}
    return sound if pages and old.record_class.name_field.name in sound else set()


def recalled_examples(old: Rules, fresh: Sequence[Served]) -> dict[str, str]:
    """Where a sample's record is shown again, its values that the fresh rules lack or are in doubt of."""
    examples: dict[str, str] = {}
    for each in fresh:
        for reader in old.readers:
            if reader.layout.kind == each.reader.layout.kind:
                examples = dict(_lost_values(reader, each)) | examples
    if not examples:
        return {}
    # The same text may stand in a menu or a footer, so the page's own evidence must speak for it too.
    matches = match([each.page for each in fresh], old.domain, examples)
    mentions = (mention for each in matches for instance in each.instances for mention in instance.mentions)
    return {
        mention.field: examples[mention.field]
        for mention in mentions
        if (weights := dict(mention.evidence)).pop(EXAMPLE, None) and sum(weights.values()) > 0
    }


def _lost_values(old: LayoutReader, fresh: Served) -> Iterator[tuple[str, str]]:
    layout, name = old.layout, old.record_class.name_field.name
    if name not in layout.healthy or not any(
        was_seen(layout.healthy[name], row[name]) for row in fresh.rows if name in row
    ):
        return
    witnesses = Witnesses(fresh.tree.root, old.record_class, layout.kind)
    for field, health in layout.healthy.items():
        now = fresh.reader.layout.healthy.get(field)
        if field not in layout.fields or is_persons(layout, field) or (now and now.confidence >= _DOUBTFUL):
            continue
        if not any(was_seen(health, row[field]) for row in fresh.rows if field in row):
            yield from ((field, text) for text in witnesses.remembered(health)[:1])

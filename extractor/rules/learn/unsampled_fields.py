"""A rule for a field that many records leave out, where the few samples happen to do so too."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from extractor.domain.model import Field
from extractor.matching.path_table import Instance
from extractor.pages.text import Element
from extractor.rules.apply import PathReader, Tree
from extractor.rules.learn.step_costs import StepNamer
from extractor.rules.schema import FieldRule, Layout
from extractor.rules.xpath import compile_xpath, literal

Context = tuple[Element, Tree, Instance]
CONFIDENCE = 0.5
_ENOUGH = {False: 3, True: 40}  # pages, or rows, whose silence shows that the site never states the field
_SHORT = "descendant::node()[string-length(normalize-space()) < 90]"  # with .//, libxml2 takes quadratic time
_CARD = "li[.//a][.//h2 or .//h3 or .//h4]"  # of another record, in a list that the samples may lack
_MOST_LISTS = 3


def rule_for_unseen(field: Field, contexts: Sequence[Context], vocabulary: StepNamer) -> FieldRule | None:
    """In a row, an element that is named after the field. On a page, any short text that is nothing else."""
    is_row = bool(contexts[0][2].row)
    if not (field.often_unstated and field.value_type.strict) or len(contexts) >= _ENOUGH[is_row]:
        return None
    if is_row:
        xpath = f".//*[contains(@class, {literal(field.name)})]"
    else:
        # Links and lists lead to other records.
        lists = dict.fromkeys(step for context, _, each in contexts for step in _lists(context, each, vocabulary))
        if None in lists or len(lists) > _MOST_LISTS:
            return None
        xpath = f"{_SHORT}[not(.//a or {' or '.join(f'ancestor-or-self::{step}' for step in ('a', _CARD, *lists))})]"
    reader = PathReader(rule := FieldRule(xpath, alone=True), field)
    return None if any(reader.read(context, tree) for context, tree, _ in contexts) else rule


def is_unseen(layout: Layout, name: str) -> bool:
    rule, health = layout.fields[name], layout.healthy.get(name)
    return rule.alone and health is not None and not health.fill and health.checksum == rule.checksum


def _lists(context: Element, instance: Instance, vocabulary: StepNamer) -> Iterator[str | None]:
    """A step for each list of other records, or None where it cannot be told from the record's own parts."""
    own = {element for each in instance.mentions for element in (each.node, *each.node.iterancestors())}
    passed = set(compile_xpath(".//a")(context))
    for other in instance.others:
        line = [other, *other.iterancestors()]
        if context in line and other not in own and passed.isdisjoint(line):
            steps = (step for each in line if each not in own for step in vocabulary.steps(each))
            for step, _ in sorted(steps, key=lambda step: step[1]):
                found = set(compile_xpath(f"//{step}")(context))
                if found.isdisjoint(own) and len(found) < 30:
                    passed |= found
                    yield step
                    break
            else:
                yield None

"""A rule for a field that many records leave out, where the few samples happen to do so too."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from extractor.domain.model import Field
from extractor.matching.path_table import Instance
from extractor.pages.text import Element, line_text
from extractor.rules.apply import PathReader
from extractor.rules.learn.costs import BARE
from extractor.rules.learn.samples import Sample
from extractor.rules.learn.step_costs import StepNamer
from extractor.rules.schema import FieldRule, Layout, Path
from extractor.rules.xpath import compile_xpath, literal

CONFIDENCE = 0.5
_ENOUGH = {False: 10, True: 40}  # pages, or rows, whose silence shows that the site never states the field
_FEW_PAGES = 2  # up to which all of the page is searched, and not just the box of its other values
_LARGEST_BOX = 600  # characters
_SHORT = "descendant::node()[string-length(normalize-space()) < 90]"  # with .//, libxml2 takes quadratic time
_CARD = "li[.//a][.//h2 or .//h3 or .//h4]"  # of another record, in a list that the samples may lack
_MOST_LISTS = 3


def rule_for_unseen(
    field: Field, samples: Sequence[Sample], namer: StepNamer, declared: Path | None
) -> FieldRule | None:
    """Declared data; else a row's element that is named after the field, or a page's text that is nothing else."""
    if declared:
        return FieldRule(declared.xpath, join=declared.join)
    is_row = bool(samples[0].instance.row)
    if not (field.often_unstated and field.value_type.strict) or len(samples) >= _ENOUGH[is_row]:
        return None
    if not (xpath := f".//*[contains(@class, {literal(field.name)})]" if is_row else _short_texts(samples, namer)):
        return None
    reader = PathReader(rule := FieldRule(xpath, alone=True), field)
    return None if any(reader.read(each.context, each.tree) for each in samples) else rule


def _short_texts(samples: Sequence[Sample], namer: StepNamer) -> str | None:
    if len(samples) <= _FEW_PAGES:  # links and lists lead to other records
        lists = dict.fromkeys(step for each in samples for step in _lists(each.context, each.instance, namer))
        if None not in lists and len(lists) <= _MOST_LISTS:
            return f"{_SHORT}[not(.//a or {' or '.join(f'ancestor-or-self::{step}' for step in ('a', _CARD, *lists))})]"
    box = _box_of_values(samples, namer)
    return box and f"{box}/{_SHORT}[not(.//a or ancestor-or-self::a)]"


def _box_of_values(samples: Sequence[Sample], namer: StepNamer) -> str | None:
    """The XPath of the largest small element around a record's name, where that holds no other record."""
    names = [each.element("name") for each in samples]
    for element in reversed(list(names[0].iterancestors())) if names[0] is not None else ():
        for step, cost in namer.steps(element) if len(line_text(element)) < _LARGEST_BOX else ():
            boxes = [compile_xpath(f".//{step}")(each.context) for each in samples]
            if cost < BARE and all(
                len(box) == 1 and name in box[0].iter() and set(each.instance.others).isdisjoint(box[0].iter())
                for box, name, each in zip(boxes, names, samples, strict=True)
            ):
                return f".//{step}"
    return None


def is_unseen(layout: Layout, name: str) -> bool:
    rule, health = layout.fields[name], layout.healthy.get(name)
    return rule.alone and health is not None and not health.fill and health.checksum == rule.checksum


def _lists(context: Element, instance: Instance, namer: StepNamer) -> Iterator[str | None]:
    """A step for each list of other records, or None where it cannot be told from the record's own parts."""
    own = {element for each in instance.mentions for element in (each.node, *each.node.iterancestors())}
    passed = set(compile_xpath(".//a")(context))
    for other in instance.others:
        line = [other, *other.iterancestors()]
        if context in line and other not in own and passed.isdisjoint(line):
            steps = (step for each in line if each not in own for step in namer.steps(each))
            for step, _ in sorted(steps, key=lambda step: step[1]):
                found = set(compile_xpath(f"//{step}")(context))
                if found.isdisjoint(own) and len(found) < 30:
                    passed |= found
                    yield step
                    break
            else:
                yield None

"""A rule for a field that many records leave out, where the few samples happen to do so too."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from extractor.domain.model import Field
from extractor.matching.path_table import Instance, Mention
from extractor.pages.text import Element
from extractor.rules.applying import PathReader, Tree
from extractor.rules.proposals import Proposer
from extractor.rules.schema import FieldRule, Layout
from extractor.rules.steps import BARE, Vocabulary
from extractor.rules.xpath import compile_xpath, literal

Context = tuple[Element, Tree, Instance]
CONFIDENCE = 0.5
_ENOUGH = {False: 3, True: 40}  # pages, or rows, whose silence shows that the site never states the field
_SHORT = "*[string-length(normalize-space()) < 80][not(ancestor-or-self::a)]"  # links lead to other records
_DEAREST = 7.0


def rule_for_unseen(field: Field, contexts: Sequence[Context], vocabulary: Vocabulary) -> FieldRule | None:
    """In a row, an element that is named after the field. On a page, a short text of its type beside the body."""
    is_row = bool(contexts[0][2].row)
    if not (field.often_unstated and field.value_type.strict) or len(contexts) >= _ENOUGH[is_row]:
        return None
    xpaths = [f".//*[contains(@class, {literal(field.name)})]"] if is_row else _short_texts(contexts, vocabulary)
    for xpath in xpaths:
        reader = PathReader(rule := FieldRule(xpath, find=True), field)
        if not any(reader.read(context, tree) for context, tree, _ in contexts):
            return rule
    return None


def is_unseen(layout: Layout, name: str) -> bool:
    rule, health = layout.fields[name], layout.healthy.get(name)
    return rule.find and health is not None and not health.fill and health.checksum == rule.checksum


def _short_texts(contexts: Sequence[Context], vocabulary: Vocabulary) -> Iterator[str]:
    """In ever smaller elements around the name, though in none that lists other records."""
    context, _, instance = contexts[0]
    by_role = {instance.record_class.fields[each.field].role: each for each in instance.mentions}
    name, body = by_role.get("name"), by_role.get("body")
    around = list(name.node.iterancestors()) if name else []
    proposer = Proposer(vocabulary, None, lambda text: False)
    for scope in reversed(around[: around.index(context) + 1] if context in around else []):
        if any(scope in other.iterancestors() for other in instance.others):
            continue
        paths = sorted(proposer.paths(Mention("", "", 0, scope), context, (), "*"), key=lambda each: each.cost)
        for path in (each.xpath for each in paths if each.cost < _DEAREST):
            query = compile_xpath(path)
            if query(context) == [scope] and all(len(query(each)) == 1 for each, _, _ in contexts):
                yield f"{path}//{_SHORT}{_outside(body, scope, name, vocabulary)}"
                break


def _outside(body: Mention | None, scope: Element, name: Mention | None, vocabulary: Vocabulary) -> str:
    """The test that leaves out the body, whose sums are as often perks. Those stand in its lists, above all."""
    if body is None or scope not in (body.node, *body.node.iterancestors()):
        return ""
    step, cost = vocabulary.steps(body.node)[0]
    is_own = not (body.bounds or body.siblings or (name and body.node in name.node.iterancestors()))
    return f"[not(ancestor::{step})]" if is_own and cost < BARE else "[not(ancestor-or-self::li or self::ul)]"

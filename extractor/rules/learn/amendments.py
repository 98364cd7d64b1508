"""Changes to rules that a person is working on. Each leaves alone all that it was not asked to change."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from extractor.domain.loading import load_domain
from extractor.domain.model import Domain, Field
from extractor.errors import LearningError, UsageError
from extractor.matching.page.language import languages_of_all
from extractor.pages.page import Page
from extractor.pages.site import site_of
from extractor.pages.text import Element
from extractor.records.result import Verdict
from extractor.rules.apply import LayoutReader, Row, Tree
from extractor.rules.drift.profile import health_of
from extractor.rules.learn.corrections import domain_for
from extractor.rules.learn.learner import completed, learn
from extractor.rules.learn.record_path import WHOLE_PAGE, telling_test
from extractor.rules.learn.selection import Selection, packed
from extractor.rules.learn.selection_rule import rule_for_selection
from extractor.rules.learn.step_costs import StepNamer
from extractor.rules.rules import Rules
from extractor.rules.schema import VERSION, FieldRule, Layout, RuleFile, frame_checksum


@dataclass(frozen=True, eq=False)
class ParsedPage:
    page: Page
    root: Element  # with the page's embedded data

    @property
    def tree(self) -> Tree:
        return Tree(self.root, has_json=True)


def extended(rules: Rules, pages: Sequence[ParsedPage]) -> Rules:
    """With rules for the fields and the layouts of these pages that it does not read yet."""
    own = _by_layout(rules, pages)
    layouts = [
        completed(layout, [each.page for each in own[number]], rules.domain) if number in own else layout
        for number, layout in enumerate(rules.layouts)
    ]
    rules = _with_layouts(rules, layouts)
    unread = [each for each in pages if rules.read(each.page).verdict is not Verdict.FOUND]
    try:
        return _joined(rules, learn([each.page for each in unread], _plain(rules)), unread, pages) if unread else rules
    except LearningError:
        return rules


def field_for(domain: Domain, name: str, place: Selection, is_link: bool) -> Field:
    """The domain's field of this name, or a new one of the selection's type."""
    if name not in domain.fields and not is_link:
        return domain_for(domain, {name: place.mention(domain.main.name_field).text}).fields[name]
    return domain.with_fields({name: "url"}).fields[name]


def corrected(
    rules: Rules | None, domain: Domain, pages: Sequence[ParsedPage], field: Field, place: Selection
) -> Rules:
    """With the rule that gives just the selection for this field, in the layout of the page that holds it."""
    page = next(each for each in pages if each.root is place.element.getroottree().getroot())
    name, mention, before = field.name, place.mention(field), rules
    if rules is None or not _finds_record_of(rules, page, mention.node, field):
        if name != domain.main.name_field.name:
            first = domain.main.name_field.label
            raise LearningError(
                f"No record is found on this page yet. Start with its {first}: click it, and choose that."
            )
        rules = _from_name(rules, domain, pages, page, mention.text)
    number, own = next(item for item in _by_layout(rules, pages).items() if page in item[1])
    reader, domain = rules.readers[number], rules.domain.with_fields({name: field.type})
    contexts = [(context, each.tree) for each in own for context in reader.contexts(each.tree)]
    rule = rule_for_selection(mention, reader.record_class, domain, contexts, reader.layout.kind == "listing")
    if rule is None:
        raise LearningError("No rule leads from a record to just this text. Choose a little more of it, or less.")
    rule = replace(rule, type=None if name in _plain(rules).fields else field.type)
    layout = replace(
        reader.layout,
        fields=reader.layout.fields | {name: rule},
        absent=tuple(each for each in reader.layout.absent if each != name),
    )
    rows = _rows(LayoutReader(layout, domain), own)
    if rules is before and rows == _rows(reader, own):
        raise LearningError(f"The rules find just this as {field.label} already, so nothing was changed.")
    health = health_of(field, layout, rows, 1.0, [each.page for each in own])
    return _with_layout(rules, number, replace(layout, healthy=layout.healthy | {name: health}))


def marked_absent(rules: Rules, page: ParsedPage, name: str) -> Rules:
    domain_for(rules.domain, {name: ""})  # which refuses a field that no record is without
    number = next(iter(_by_layout(rules, [page])), None)
    if number is None or name not in (layout := rules.layouts[number]).fields:
        raise UsageError(f"Pages like this one have no rule for {name}, so nothing was changed.")
    absent = (*layout.absent, name) if name in _plain(rules).fields else layout.absent
    return _with_layout(rules, number, replace(_without(layout, name), absent=absent))


def uncorrected(rules: Rules, pages: Sequence[ParsedPage], number: int, name: str) -> Rules:
    """With the rule for one field that learning gives, where a person's was."""
    if not (own := _by_layout(rules, pages).get(number)) and name in _plain(rules).fields:
        raise UsageError("Add a page of this layout first, so that the field can be learned again.")
    layout = _without(rules.layouts[number], name)
    fresh = completed(layout, [each.page for each in own], rules.domain) if own else layout
    if name in fresh.fields:
        fields, healthy = {name: fresh.fields[name]}, {name: fresh.healthy[name]}
        layout = replace(layout, fields=layout.fields | fields, healthy=layout.healthy | healthy)
    elif name == rules.readers[number].record_class.name_field.name:
        raise UsageError(f"No rule for {name} can be learned without this correction, and every record needs one.")
    return _with_layout(rules, number, layout)


def _from_name(rules: Rules | None, domain: Domain, pages: Sequence[ParsedPage], page: ParsedPage, text: str) -> Rules:
    """Rules for a page that had none, from where a record's name stands. They serve its unread fellows too."""
    name, read = domain.main.name_field.name, _by_layout(rules, pages) if rules else {}
    fellows = [each for each in pages if each is page or not any(each in own for own in read.values())]
    try:
        fresh = learn([each.page for each in fellows], load_domain(domain.folder), {name: text})
    except LearningError:
        fresh = None
    if fresh is None or not any(packed(text) in packed(row[name]) for row in _rows_of(fresh, page)):
        layout = Layout(kind="detail", record=WHOLE_PAGE, fields={name: FieldRule(".")})
        file = RuleFile(
            version=VERSION,
            domain=domain.name,
            site=site_of(page.page),
            languages=tuple(languages_of_all([page.page])),
            layouts=(replace(layout, checksum=frame_checksum(layout)),),
        )
        fresh = Rules(file, load_domain(domain.folder))
    return _joined(rules, fresh, fellows, pages) if rules else fresh


def _joined(rules: Rules, fresh: Rules, own: Sequence[ParsedPage], pages: Sequence[ParsedPage]) -> Rules:
    """The first layout that finds a record reads a page, so new ones come last unless an old one would take theirs."""
    layouts = [*rules.layouts, *fresh.layouts]
    if any(_rows_of(rules, each) for each in own):
        others = [each.root for each in pages if each not in own and _rows_of(fresh, each)]
        when = telling_test([each.root for each in own], others, StepNamer(others)) if others else None
        tested = [replace(each, when=each.when or when) for each in fresh.layouts]
        layouts = [*(replace(each, checksum=frame_checksum(each)) for each in tested), *rules.layouts]
    languages = rules.file.languages and tuple(dict.fromkeys([*rules.file.languages, *fresh.file.languages]))
    return Rules(replace(rules.file, layouts=tuple(layouts), languages=languages), _plain(rules), fresh.notes)


def _finds_record_of(rules: Rules, page: ParsedPage, node: Element, field: Field) -> bool:
    """A name outside the rows shows that the wrong things were taken for rows."""
    for number in _by_layout(rules, [page]):
        reader = rules.readers[number]
        if reader.layout.kind == "detail" or field.name != reader.record_class.name_field.name:
            return True
        return not {node, *node.iterancestors()}.isdisjoint(reader.contexts(page.tree))
    return False


def _by_layout(rules: Rules, pages: Iterable[ParsedPage]) -> dict[int, list[ParsedPage]]:
    """The pages that each layout reads, by its number."""
    own: dict[int, list[ParsedPage]] = {}
    for page in pages:
        if found := rules.find(page.page):
            own.setdefault(rules.readers.index(found.reader), []).append(page)
    return own


def _rows_of(rules: Rules, page: ParsedPage) -> list[Row]:
    return found.rows if (found := rules.find(page.page)) else []


def _rows(reader: LayoutReader, pages: Iterable[ParsedPage]) -> list[Row]:
    return [row for each in pages for row in reader.rows(reader.contexts(each.tree), each.tree)]


def _without(layout: Layout, name: str) -> Layout:
    return replace(
        layout,
        fields={each: rule for each, rule in layout.fields.items() if each != name},
        healthy={each: health for each, health in layout.healthy.items() if each != name},
        absent=tuple(each for each in layout.absent if each != name),
    )


def _plain(rules: Rules) -> Domain:
    """The domain without the fields that were added to it."""
    return load_domain(rules.domain.folder)


def _with_layout(rules: Rules, number: int, layout: Layout) -> Rules:
    return _with_layouts(rules, [*rules.layouts[:number], layout, *rules.layouts[number + 1 :]])


def _with_layouts(rules: Rules, layouts: Iterable[Layout]) -> Rules:
    return Rules(replace(rules.file, layouts=tuple(layouts)), _plain(rules))

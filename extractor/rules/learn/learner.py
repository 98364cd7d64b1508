"""Learns a site's rules: from the path table to the minimal subtree, and a path for each field."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path
from statistics import fmean

from msgspec.structs import replace

from extractor.domain.loading import load_domain
from extractor.domain.model import Domain, Field
from extractor.errors import LearningError
from extractor.matching.matcher import match, templates
from extractor.matching.page.language import for_pages, languages_of_all
from extractor.matching.path_table import PageMatch
from extractor.pages.page import Page, PageLike
from extractor.pages.site import site_of
from extractor.pages.sources import pages_in
from extractor.pages.text import Element
from extractor.records.date_order import order_shown
from extractor.rules.apply import LayoutReader, Row, Tree, needs_json
from extractor.rules.drift.profile import NO_SAMPLES, health_of
from extractor.rules.learn.corrections import check_examples_were_found, domain_for, is_persons, kept_from
from extractor.rules.learn.declared_paths import DeclaredRecord
from extractor.rules.learn.feeds import learn_feeds, with_fields_of
from extractor.rules.learn.field_rule import Chooser
from extractor.rules.learn.record_path import WHOLE_PAGE, detail_subtree, row_step, row_subtree, telling_test
from extractor.rules.learn.samples import Sample, samples_in
from extractor.rules.learn.step_costs import StepNamer
from extractor.rules.learn.unsampled_fields import CONFIDENCE, rule_for_unseen
from extractor.rules.rules import Rules
from extractor.rules.schema import VERSION, FieldRule, Layout, RuleFile, frame_checksum
from extractor.rules.schema import Path as FieldPath
from extractor.rules.xpath import for_browsers

_MOST_NAMED = 60  # rows a page
MOST_SAMPLES = 200  # pages; more add time and memory, and nothing to the votes


def learn(
    pages: Iterable[PageLike] | PageLike,
    domain: str | Path | Domain = "jobs",
    examples: Mapping[str, str] | None = None,
    previous: Rules | None = None,
    *,
    vouched: bool = True,
) -> Rules:
    """Rules for the site that these pages are from. They may be of several layouts, and in folders or archives.

    `examples` gives a field's text on any one of the pages, or "" for a field that the site does not state. The
    corrections and hand edits in `previous` are kept, and so are its layouts that these pages do not show.
    `vouched` says that a person chose the pages as ones with records, which settles a doubt about that.
    """
    samples = _distinct(pages_in(pages))
    examples = {name: " ".join(text.split()) for name, text in (examples or {}).items()}
    model = domain_for(_in_their_languages(load_domain(domain), samples, previous), examples)
    feeds = learn_feeds(samples, model, examples, previous, vouched)
    others = [page for page in samples if page not in feeds.pages]
    matches = match(others, model, examples, vouched) if others else []
    if not feeds.layouts and not any(each.instances for each in matches):
        reasons = "; ".join(f"{each.page.source} {each.reason}" for each in matches[:3])
        raise LearningError(f"nothing to learn: {reasons or 'no pages were given'}")
    check_examples_were_found({name: text for name, text in examples.items() if name not in feeds.given}, matches)
    learner = _Learner(model, StepNamer((each.tree for each in matches), _names_in(matches)), examples, previous)
    learned = [entry for group in templates(matches) for entry in learner.layouts(group)]
    if not learned and not feeds.layouts:
        raise LearningError(f"nothing to learn: {'; '.join(learner.notes)}")
    layouts = learner.told_apart(sorted(learned, key=lambda entry: entry[0].kind))
    site = next(filter(None, map(site_of, samples)), None) or (previous.site if previous else None)
    notes = [f"{each.page.source} was left out: it {each.reason}" for each in matches if not each.instances]
    notes += [
        f"{each.page.source} is doubtful: it hardly reads as a page of records, so look at its values"
        for each in matches
        if each.instances and each.probability < 0.5 and not each.by_lattice
    ]
    layouts += sorted(feeds.layouts, key=lambda layout: layout.kind != "listing")
    layouts += [layout for layout in learner.unseen_layouts() if layout not in feeds.replaced]
    file = RuleFile(version=VERSION, domain=model.name, site=site, languages=model.languages or (), layouts=(*layouts,))
    rows = [instance.wordings for each in matches for instance in each.instances]
    file = replace(file, date_order=order_shown(model.main, rows) or (previous.file.date_order if previous else None))
    exit_code = max((each.verdict.exit_code for each in matches), default=0)
    return Rules(file, model, feeds.notes + notes + learner.notes, exit_code)


def completed(layout: Layout, pages: Sequence[Page], domain: Domain) -> Layout:
    """The layout with rules for the values that it misses on these pages of its own. Its other rules stay."""
    if layouts := learn_feeds(pages, domain, {}, None, True).layouts:
        return with_fields_of(layout, layouts[0], domain, pages)
    group = [each for each in match(pages, domain, vouched=True) if each.kind == layout.kind and each.instances]
    records = samples_in(group, layout.record)
    readers = LayoutReader(layout, domain).fields

    def fits(name: str) -> bool:
        stating = [each for each in records if each.of(name).mention]
        return is_persons(layout, name) or all(readers[name].read(each.context, each.tree) for each in stating)

    if not records:
        return layout
    namer = StepNamer((each.tree for each in group), _names_in(group))
    head = row_step([each.context for each in records], namer) if layout.kind == "listing" else "*"
    kept = replace(layout, fields={name: rule for name, rule in layout.fields.items() if fits(name)})
    fresh = _Learner(domain, namer, {}, None).with_fields(kept, group, head) or layout
    added = {name: rule for name, rule in fresh.fields.items() if fresh.healthy.get(name, NO_SAMPLES).fill}
    healthy = {name: fresh.healthy[name] for name in added}
    return replace(layout, fields=layout.fields | added, healthy=layout.healthy | healthy)


def _in_their_languages(domain: Domain, samples: Sequence[Page], previous: Rules | None) -> Domain:
    """The languages of earlier rules stay, since these pages may show only some of the site."""
    if previous is None:
        return for_pages(domain, samples)
    return domain.in_languages(dict.fromkeys([*languages_of_all(samples), *previous.file.languages]))


def _distinct(pages: Iterable[Page]) -> list[Page]:
    """A page that is given twice would make its data look like the template."""
    samples: dict[bytes, Page] = {}
    for page in pages:
        samples.setdefault(page.content, page)
        if len(samples) == MOST_SAMPLES:
            break
    return list(samples.values())


def _names_in(matches: Sequence[PageMatch]) -> Iterator[str]:
    for instance in (instance for each in matches for instance in each.instances[:_MOST_NAMED]):
        fields = instance.record_class.fields
        yield from (each.text for each in instance.mentions if fields[each.field].role in ("name", "owner", "place"))


class _Learner:
    def __init__(self, domain: Domain, namer: StepNamer, examples: Mapping[str, str], previous: Rules | None):
        self._domain = domain
        self._namer = namer
        self._examples = examples
        self._earlier = list(previous.readers) if previous else []
        self._continued: list[LayoutReader] = []
        self.notes: list[str] = []

    def layouts(self, group: Sequence[PageMatch]) -> list[tuple[Layout, list[PageMatch]]]:
        """One layout for the group, and more for those of its pages that the first does not fit."""
        for pages in (group, group[:1]) if len(group) > 1 else (group,):
            noted = len(self.notes)
            layout = self._layout(pages)
            if layout and (fitting := [each for each in group if self._fits(layout, each)]):
                if len(fitting) < len(pages):
                    del self.notes[noted:]
                    layout = self._layout(fitting) or layout
                rest = [each for each in group if all(each is not other for other in fitting)]
                return [(layout, fitting), *(self.layouts(rest) if rest else ())]
        self.notes.append(f"{group[0].page.source} was left out: no XPath finds its records")
        return self.layouts(group[1:]) if len(group) > 1 else []

    def told_apart(self, learned: list[tuple[Layout, list[PageMatch]]]) -> list[Layout]:
        """The first layout that finds a record wins, so one needs a test only if it does so on a later one's pages."""
        layouts = []
        for number, (layout, own) in enumerate(learned):
            others = [each for _, pages in learned[number + 1 :] for each in pages if self._rows(layout, each.tree)]
            if others and not layout.when:
                trees = [each.tree for each in own], [each.tree for each in others]
                layout = replace(layout, when=telling_test(*trees, self._namer))
            layouts.append(layout if layout.checksum else replace(layout, checksum=frame_checksum(layout)))
        return layouts

    def unseen_layouts(self) -> list[Layout]:
        return [reader.layout for reader in self._earlier if reader not in self._continued]

    def _layout(self, group: Sequence[PageMatch]) -> Layout | None:
        kind = group[0].kind or "detail"
        record, head = (
            row_subtree(group, self._namer, self._speaks_of_records)
            if kind == "listing"
            else (detail_subtree(group, self._namer, self._speaks_of_records), "*")
        )
        layout = Layout(kind=kind, record=record, fields={})
        if earlier := self._predecessor(group):
            layout = kept_from(earlier.layout, layout, self._examples, group[0].tree, _unstated(earlier, group))
        layout = replace(
            layout, absent=tuple(dict.fromkeys([*layout.absent, *(n for n, t in self._examples.items() if not t)]))
        )
        return self.with_fields(layout, group, head, is_own=not layout.checksum and layout.record == record)

    def with_fields(self, layout: Layout, group: Sequence[PageMatch], head: str, is_own: bool = False) -> Layout | None:
        """With a rule for each field that has none. `is_own` says that the path to the record may still change."""
        if not (records := samples_in(group, layout.record)):
            return None
        record_class = group[0].instances[0].record_class
        declared = DeclaredRecord(records)
        rules, confidences = {}, {}
        for name in dict.fromkeys([*record_class.fields, *layout.fields]):
            if name in layout.fields:
                rules[name] = layout.fields[name]
            elif name not in layout.absent:
                field, samples = self._domain.fields[name], [each.of(name) for each in records]
                declared_path = declared.path(field, samples)
                if rule := self._rule(field, samples, head, declared_path):
                    rules[name] = rule
                    confidences[name] = fmean(sample.mention.probability for sample in samples if sample.mention)
                elif rule := rule_for_unseen(field, samples, self._namer, declared_path):
                    rules[name], confidences[name] = rule, CONFIDENCE
        if record_class.name_field.name not in rules:
            return None
        reads_json = any(needs_json(rule.xpath) for rule in rules.values())  # so that declared data costs no time
        if is_own and layout.record != WHOLE_PAGE and reads_json:
            layout = replace(layout, record=declared.behind(layout.record))
        other_class = None if record_class is self._domain.main else record_class.name
        return self._proven(replace(layout, fields=rules, record_class=other_class), group, confidences)

    def _speaks_of_records(self, words: str) -> bool:
        names = self._domain.main.list_words
        return names is not None and self._domain.lexicon[names].contains(words)

    def _predecessor(self, group: Sequence[PageMatch]) -> LayoutReader | None:
        same_kind = [reader for reader in self._earlier if reader.layout.kind == group[0].kind]
        tree = Tree(group[0].tree, has_json=True)
        earlier = next((reader for reader in same_kind if reader.contexts(tree)), next(iter(same_kind), None))
        if earlier:
            self._continued.append(earlier)
        return earlier

    def _rule(self, field: Field, samples: list[Sample], head: str, declared: FieldPath | None) -> FieldRule | None:
        mentions = [sample.mention for sample in samples if sample.mention]
        if not mentions:
            return None
        name = field.name
        is_example = any(mention.is_example for mention in mentions)
        rule = Chooser(field, self._domain, self._namer, head, is_example).choose(samples, declared)
        if rule is None:
            self.notes.append(
                f"{name} was left out: no XPath finds {mentions[0].text[:40]!r} without finding other things"
            )
        elif is_example:
            is_added = name not in load_domain(self._domain.folder).fields
            rule = replace(rule, example=self._examples[name][:200], type=field.type if is_added else None)
        return rule

    def _proven(self, layout: Layout, group: Sequence[PageMatch], confidences: dict[str, float]) -> Layout:
        """With the health of its fields."""
        layout = replace(
            layout, fields=layout.fields | {name: _for_browsers(layout.fields[name]) for name in confidences}
        )
        every_row = [row for each in group for row in self._rows(layout, each.tree)]
        healthy = {name: health for name, health in layout.healthy.items() if name not in confidences} | {
            name: health_of(self._domain.fields[name], layout, every_row, confidence, [each.page for each in group])
            for name, confidence in confidences.items()
        }
        alone = replace(layout, fields={name: replace(rule, fallback=None) for name, rule in layout.fields.items()})
        by_first = Counter(name for each in group for row in self._rows(alone, each.tree) for name in row)
        for name, count in Counter(chain.from_iterable(every_row)).items():
            if name in confidences and layout.fields[name].fallback:
                healthy[name] = replace(healthy[name], by_fallback=round(max(0.0, 1 - by_first[name] / count), 2))
        return replace(layout, healthy=healthy)

    def _fits(self, layout: Layout, page: PageMatch) -> bool:
        """Whether the rules find most of the names, and the body, that the matcher found on the page."""
        rows, record_class = self._rows(layout, page.tree), page.instances[0].record_class
        name, body = record_class.name_field.name, record_class.with_role("body")
        if name not in layout.healthy or layout.fields[name].checksum != layout.healthy[name].checksum:
            return True  # a person's own rule
        is_expected = body and body.name in layout.healthy and body.name in page.instances[0].wordings
        if body and is_expected and not any(body.name in row for row in rows):
            return False
        wanted = {instance.wordings.get(name) for instance in page.instances}
        return len(wanted & {row.get(name) for row in rows}) >= len(wanted) / 2

    def _reader(self, layout: Layout) -> LayoutReader:
        added = {name: rule.type or "text" for name, rule in layout.fields.items()}
        return LayoutReader(layout, self._domain.with_fields(added))

    def _rows(self, layout: Layout, root: Element) -> list[Row]:
        reader, tree = self._reader(layout), Tree(root, has_json=True)
        return reader.rows(reader.contexts(tree), tree)


def _unstated(earlier: LayoutReader, group: Sequence[PageMatch]) -> set[str]:
    """The fields that only some of the earlier samples had, and that neither their rules nor the matcher find now."""
    trees = [Tree(each.tree, has_json=True) for each in group]
    rows = [row for tree in trees for row in earlier.rows(earlier.contexts(tree), tree)]
    optional = {name for name, health in earlier.layout.healthy.items() if 0 < health.fill < 1}
    return optional.difference(*rows, *(one.wordings for each in group for one in each.instances)) if rows else set()


def _for_browsers(rule: FieldRule) -> FieldRule:
    fallback = rule.fallback and replace(rule.fallback, xpath=for_browsers(rule.fallback.xpath))
    return replace(rule, xpath=for_browsers(rule.xpath), fallback=fallback)

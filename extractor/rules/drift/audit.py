"""Learns a site's rules afresh from a few pages, and compares what the old and the fresh rules read there."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress

from msgspec.structs import replace

from extractor.domain.languages import EVERYWHERE
from extractor.domain.model import Domain
from extractor.domain.spec import names_in
from extractor.errors import LearningError
from extractor.matching.matcher import match
from extractor.matching.page.language import languages_of_all
from extractor.matching.path_table import Mention
from extractor.matching.template.vote import EXAMPLE
from extractor.pages.page import Page
from extractor.rules.apply import LayoutReader, Row
from extractor.rules.drift.comparison import Finding, Rival, compare, remembered
from extractor.rules.drift.profile import PageRows
from extractor.rules.drift.word_lists import TOLD_BY_WORDS
from extractor.rules.learn.learner import learn
from extractor.rules.rules import Rules
from extractor.rules.schema import Layout


class Audit:
    def __init__(self, rules: Rules, pages: Sequence[Page]) -> None:
        self.fresh: Rules | None = None
        self.examples: dict[str, str] = {}
        with suppress(LearningError):
            wider = in_languages_of(pages, rules)
            self.fresh = learn(pages, wider.domain)
            if examples := _recalled(wider, self.fresh, pages):
                self.fresh, self.examples = learn_with(examples, pages, wider), examples
        self.findings = self.findings_in([found for page in pages if (found := rules.find(page))])

    def findings_for(self, found: PageRows) -> list[Finding]:
        """Those of the findings that hold for a page, which need not be one of the audit's."""
        proven = self.findings.get(found.reader)
        return compare([(found, self._rival(found))], proven) if proven else []

    def findings_in(self, pages: Sequence[PageRows]) -> dict[LayoutReader, list[Finding]]:
        by_layout = defaultdict(list)
        for found in pages:
            by_layout[found.reader].append((found, self._rival(found)))
        return {reader: findings for reader, own in by_layout.items() if (findings := compare(own))}

    def _rival(self, old: PageRows) -> Rival:
        fresh = self.fresh.find(old.page) if self.fresh else None
        if not fresh or fresh.reader.layout.kind != old.reader.layout.kind:
            return Rival([], {})
        return Rival(fresh.rows, {name: health.confidence for name, health in fresh.reader.layout.healthy.items()})


def in_languages_of(pages: Sequence[Page], rules: Rules) -> Rules:
    """The rules with the words of these pages' languages too, as a site may take up another."""
    known = rules.file.languages
    added = [code for code in languages_of_all(pages) if code not in (*known, EVERYWHERE)] if known and pages else []
    return Rules(replace(rules.file, languages=(*known, *added)), rules.domain) if added else rules


def learn_with(examples: Mapping[str, str], pages: Sequence[Page], rules: Rules, *earlier: Layout) -> Rules:
    """Learns by examples that are no person's, and keeps what a person did to the earlier layouts."""
    learned = learn(pages, rules.domain, examples, rules.with_layouts(earlier) if earlier else None)
    layouts = []
    for layout in learned.layouts:
        fields = {n: replace(rule, example=None) if n in examples else rule for n, rule in layout.fields.items()}
        ours = {n: replace(layout.healthy[n], checksum=fields[n].checksum) for n in examples if n in fields}
        layouts.append(replace(layout, fields=fields, healthy=layout.healthy | ours))
    return learned.with_layouts(layouts)


def _recalled(rules: Rules, fresh: Rules, pages: Sequence[Page]) -> dict[str, str]:
    """Where a sample's record is shown again, its values that neither the old rules nor the fresh ones read."""
    examples: dict[str, str] = {}
    for found in filter(None, map(fresh.find, pages)):
        rows = [*found.rows, *(old.rows if (old := rules.find(found.page)) else ())]
        for reader in (each for each in rules.readers if each.layout.kind == found.reader.layout.kind):
            by_samples = PageRows(found.page, reader, found.tree, [], rows)
            read = {name for row in rows for name, text in row.items() if by_samples.was_seen(name, text)}
            if _shows_a_sample(by_samples, read):
                for name in (name for name in reader.fields if name not in read and name not in examples):
                    texts = remembered(found.page, by_samples.health(name))
                    if texts and not _was_edited(name, texts, rows):
                        examples[name] = texts[0]
    matches = match(pages, rules.domain, examples) if examples else []
    return {
        mention.field: examples[mention.field]
        for mention in (mention for each in matches for instance in each.instances for mention in instance.mentions)
        if _is_records_own(mention, rules.domain)
    }


def _shows_a_sample(found: PageRows, read: Collection[str]) -> bool:
    """Many records share an owner or a place, so one record's page is a sample's only if it has its name."""
    reader = found.reader
    if reader.layout.kind == "detail":
        name = reader.record_class.name_field.name
        return any(found.was_seen(name, text) for row in found.rows for text in row.values())
    return any(name in read for name, each in reader.fields.items() if each.field.role in TOLD_BY_WORDS)


def _is_records_own(mention: Mention, domain: Domain) -> bool:
    """A sample's text may also stand in a menu or among similar records, so the page must speak for it."""
    weights, evidence = dict(mention.evidence), domain.fields[mention.field].evidence
    is_anothers = any("related" in names_in(evidence[name].fact) for name in weights if name in evidence)
    return bool(weights.pop(EXAMPLE, None)) and sum(weights.values()) > 0 and not is_anothers


def _was_edited(name: str, texts: Sequence[str], rows: Sequence[Row]) -> bool:
    """Whether just one of a list's values holds a sample's, as when a title gains a word. A redesign changes all."""
    values = {row[name] for row in rows if name in row}
    return len(texts) == 1 and len(values) > 2 and any(texts[0] in value for value in values)

"""The verdict on a page from which rules read nothing, or next to nothing. The matcher tells whether there is more."""

from __future__ import annotations

from collections.abc import Sequence

from extractor.domain.model import Domain
from extractor.matching.matcher import match
from extractor.pages.page import Page
from extractor.records.result import Reading, Verdict
from extractor.rules.apply import LayoutReader
from extractor.rules.drift.comparison import Rival, compare, mark, remembered
from extractor.rules.drift.profile import PageRows
from extractor.rules.drift.word_lists import TOLD_BY_WORDS
from extractor.rules.feeds.finding import feed_finder
from extractor.rules.finder import Finder


def judged(
    page: Page, domain: Domain, readers: Sequence[LayoutReader], found: tuple[PageRows, Reading] | None
) -> Reading:
    if finder := feed_finder(page, domain):
        return _beside_keys(finder, page, found)
    (opinion,) = match([page], domain)
    if found and opinion.instances and opinion.kind == found[1].kind:
        confidence = {each.field: min(each.probability, 0.99) for each in opinion.instances[0].mentions}
        rival = Rival([each.wordings for each in opinion.instances], confidence)
        return mark(found[1], compare([(found[0], rival)]))
    name = readers[0].record_class.name_field.name
    if opinion.instances and all(reader.layout.kind != opinion.kind for reader in readers):
        reason = f"is a {opinion.kind} page, and the rules have no such layout"
    elif opinion.instances or (opinion.verdict is Verdict.NOTHING and any(_shows_samples(page, r) for r in readers)):
        reason = f"the rules no longer find {name}, though the page has records"
    else:
        return Reading(page.source, opinion.verdict, reason=opinion.reason)
    return Reading(page.source, Verdict.DRIFT, reason=reason, drifted=(name,))


def _beside_keys(finder: Finder, page: Page, found: tuple[PageRows, Reading] | None) -> Reading:
    """For a feed, whose keys tell better than the matcher what there is."""
    fresh, name = finder.find(page), finder.domain.main.name_field.name
    if found and fresh:
        return mark(found[1], compare([(found[0], Rival(fresh.rows, dict.fromkeys(fresh.reader.fields, 0.9)))]))
    reason = f"the rules no longer find {name}, though the response has records"
    return Reading(page.source, Verdict.DRIFT, reason=reason, drifted=(name,))


def _shows_samples(page: Page, reader: LayoutReader) -> bool:
    """Whether a list still has several of its samples' names, and one of their owners and places or else every name."""
    healthy = reader.layout.healthy if reader.layout.kind == "listing" else {}
    told = [each for each in reader.record_class.fields.values() if each.role in TOLD_BY_WORDS and each.name in healthy]
    told = [each for each in told if healthy[each.name].seen]
    shown = {each: len(remembered(page, healthy[each.name])) for each in told}
    if len(told) == 1:
        return shown[told[0]] == len(healthy[told[0].name].seen.split()) > 1
    return bool(told) and all(count > (each.role == "name") for each, count in shown.items())

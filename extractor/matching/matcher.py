"""The matcher: from pages and a domain to the path table. Pages of one template vote together."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from extractor.domain.model import Domain, Field
from extractor.matching.bayes import sigmoid
from extractor.matching.document import Document
from extractor.matching.layouts import Layout, all_rows, election_order, fill, layouts_of, whole_page
from extractor.matching.notices import record_notice, why_no_record
from extractor.matching.observer import Observer, observer_for
from extractor.matching.path_table import Instance, Mention, PageMatch
from extractor.matching.reading import Reading, Verdict
from extractor.matching.records import KeyedWording
from extractor.matching.region import Choice, Region
from extractor.matching.survey import Survey
from extractor.matching.vote import Witness
from extractor.pages.embedded import attach_declared, attach_state
from extractor.pages.page import Page
from extractor.pages.text import block_text
from extractor.pages.tidy import clean

_SAME_TEMPLATE = 0.5  # share of the smaller page's markup that the other has too
_OTHER_RECORDS = -1.0  # log odds above which a list on a detail page is taken for one of other records
_SURE = 3.0  # log odds above which the page's own data is not searched for something better


@dataclass(eq=False)
class Appraisal:
    """A page with its plausible layouts, the likeliest first."""

    survey: Survey
    layouts: list[Layout]

    @property
    def best(self) -> Layout | None:
        return self.layouts[0] if self.layouts and self.layouts[0].log_odds > 0 else None


def read(page: Page, domain: Domain, fields: Collection[str] | None = None) -> Reading:
    """The page's records, by the domain model alone."""
    return match([page], domain)[0].reading(fields)


def match(pages: Iterable[Page], domain: Domain) -> list[PageMatch]:
    observer = observer_for(domain)
    return decide([appraise(page, observer) for page in pages])


def appraise(page: Page, observer: Observer) -> Appraisal:
    tree = clean(page)
    attach_declared(tree)
    shown = _appraisal(Document(page, tree), observer)
    best = shown.best
    if best and best.log_odds > _SURE and (best.kind == "listing" or _has_full_body(best.regions[0])):
        return shown
    if not attach_state(tree, observer.may_hold_record):
        return shown
    return _appraisal(Document(page, tree), observer)


def decide(appraisals: Sequence[Appraisal], witness: Witness | None = None) -> list[PageMatch]:
    regions: dict[Appraisal, list[Region]] = {}
    for group in _templates([each for each in appraisals if each.best]):
        regions |= {each: _regions(each) for each in group}
        if together := [region for each in group for region in regions[each]]:
            fill(together, election_order(group[0].survey.observer.domain.main), witness)
    return [_page_match(each, regions.get(each, [])) for each in appraisals]


def _appraisal(document: Document, observer: Observer) -> Appraisal:
    survey = Survey(document, observer)
    return Appraisal(survey, layouts_of(survey, record_notice(document, observer.domain) is not None))


def _has_full_body(region: Region) -> bool:
    wanted = region.survey.observer.domain.main.with_role("body")
    return wanted is None or (region.body is not None and "short" not in region.body.facts)


def _templates(appraisals: Sequence[Appraisal]) -> list[list[Appraisal]]:
    groups: list[tuple[set[str], list[Appraisal]]] = []
    for each in appraisals:
        markup = {node.step for node in each.survey.document.body.descendants()}
        for known, group in groups:
            alike = len(known & markup) >= _SAME_TEMPLATE * min(len(known), len(markup))
            if alike and group[0].layouts[0].kind == each.layouts[0].kind:
                group.append(each)
                break
        else:
            groups.append((markup, [each]))
    return [group for _, group in groups]


def _regions(appraisal: Appraisal) -> list[Region]:
    survey, best = appraisal.survey, appraisal.layouts[0]
    if best.kind == "listing":
        return all_rows(survey, best)
    region, name = whole_page(survey), best.regions[0].name
    for other in appraisal.layouts[1:]:
        lists_others = len(other.rows) > 1 and other.log_odds_as_list > _OTHER_RECORDS
        if name and lists_others and not any(row.start <= name.start < row.end for row in other.rows):
            region.set_aside(other.rows)
    return [region]


def _page_match(appraisal: Appraisal, regions: list[Region]) -> PageMatch:
    document, domain = appraisal.survey.document, appraisal.survey.observer.domain
    instances = [_instance(region) for region in regions if region.name]
    if not instances:
        notice = why_no_record(document, domain)
        return PageMatch(document.page, document.tree, notice.verdict, reason=notice.reason)
    best = appraisal.layouts[0]
    if best.kind == "detail" and not _has_full_body(regions[0]):
        closed = record_notice(document, domain)
        if closed and closed.verdict is Verdict.CLOSED:
            return PageMatch(document.page, document.tree, closed.verdict, reason=closed.reason)
    return PageMatch(document.page, document.tree, Verdict.FOUND, best.kind, instances, "", sigmoid(best.log_odds))


def _instance(region: Region) -> Instance:
    record_class = region.survey.observer.domain.main
    mentions = [_mention(field, region.choices[field]) for field in record_class.fields.values() if field in region.choices]
    return Instance(record_class, mentions, tuple(node.element for node in region.roots) if region.is_row else ())


def _mention(field: Field, choice: Choice) -> Mention:
    spot = choice.spot
    element, siblings, text = spot.node.element, tuple(node.element for node in spot.siblings), spot.text
    if field.type == "body":
        text = "\n".join(filter(None, map(block_text, (element, *siblings))))
    elif "parts" in spot.facts:
        text = KeyedWording.of(element)
    return Mention(field.name, text, choice.probability, element, spot.source, choice.reasons, siblings)

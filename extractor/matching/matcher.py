"""The matcher: from pages and a domain to the path table. Pages of one template vote together."""

from __future__ import annotations

import gc
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from statistics import fmean

from lxml import etree

from extractor.domain.loading import load_domain
from extractor.domain.model import Domain, Field
from extractor.matching.evidence.log_odds import sigmoid
from extractor.matching.evidence.word_tests import Observer, observer_for
from extractor.matching.page.analysis import PageAnalysis
from extractor.matching.page.language import for_pages
from extractor.matching.page.notices import Notice, record_notice, why_no_record
from extractor.matching.page.text_tree import Node, TextTree
from extractor.matching.path_table import Instance, Mention, PageMatch
from extractor.matching.template.detail import whole_page
from extractor.matching.template.fields import election_order, fill
from extractor.matching.template.interpretation import Interpretation
from extractor.matching.template.listing import all_rows, without_adverts
from extractor.matching.template.page_kind import layouts_of
from extractor.matching.template.scope import Choice, Scope
from extractor.matching.template.vote import THRESHOLD, BallotHook
from extractor.pages.dom import parse
from extractor.pages.embedded import attach_declared, attach_state
from extractor.pages.page import Page, PageLike, as_page
from extractor.pages.text import Element, block_text, flowing_text, line_text
from extractor.records.markup import Body
from extractor.records.result import Kind, Reading, Record, Verdict
from extractor.records.typed import KeyedWording, Several

_CLASSES = etree.XPath("body//@class", smart_strings=False)
_SAME_TEMPLATE = 0.4  # share of the smaller page's markup that the other has too
_OTHER_RECORDS = -1.0  # log odds above which a list on a detail page is taken for one of other records
_SAME_KIND = 0.6  # share of two pages' markup that both have
_POOLED_PAGES = 20
_DOUBTFUL = -2.5  # log odds
_SURE = 3.0  # log odds above which the page's own data is not searched for something better


@dataclass(eq=False)
class Appraisal:
    """A page with its plausible layouts, the likeliest first."""

    analysis: PageAnalysis
    layouts: list[Interpretation]
    notice: Notice | None  # the page's word that its record is closed or its list empty

    @property
    def best(self) -> Interpretation | None:
        return self.layouts[0] if self.layouts and self.layouts[0].log_odds > 0 else None


def extract(
    page: PageLike, domain: str | Path = "jobs", *, url: str | None = None, fetched_at: datetime | None = None
) -> list[Record]:
    """The page's records, with no rules. Raises PageError if it cannot be read, or is a bot check or a login wall."""
    return read(as_page(page, url, fetched_at), load_domain(domain)).records_or_raise()


def read(page: Page, domain: Domain, fields: Collection[str] | None = None) -> Reading:
    """The page's records, by the domain model alone."""
    return match([page], domain)[0].reading(fields)


def match(
    pages: Iterable[Page], domain: Domain, examples: Mapping[str, str] | None = None, vouched: bool = False
) -> list[PageMatch]:
    """`vouched` says that a person gave these pages, so an evident list or record is taken though no word marks it."""
    pages = list(pages)
    with _no_collecting():
        return match_by(observer_for(for_pages(domain, pages)), pages, examples or {}, vouched)


@contextmanager
def _no_collecting() -> Iterator[None]:
    """Its many objects live until matching ends, and searching them for garbage would cost a sixth of the time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def match_by(observer: Observer, pages: list[Page], examples: Mapping[str, str], vouched: bool) -> list[PageMatch]:
    domain = observer.domain
    appraisals = [appraise(page, observer, examples) for page in pages if domain.method != "lattice"]
    appraisals = _pooled(vouch_for(appraisals) if vouched else appraisals)
    matches = decide(appraisals)
    if domain.method == "layouts":
        return matches
    from extractor.matching.lattice.reader import better_of, match_by_lattice

    by_lattice = match_by_lattice(pages, domain, examples)
    return list(map(better_of, matches, by_lattice)) if matches else by_lattice


def appraise(page: Page, observer: Observer, examples: Mapping[str, str]) -> Appraisal:
    tree = parse(page)
    attach_declared(tree)
    shown = _appraisal(TextTree(page, tree), observer, examples)
    best = shown.best
    if best and best.log_odds > _SURE and (best.kind == "listing" or _has_full_body(best.scopes[0])):
        return shown
    if not attach_state(tree, observer.may_hold_record):
        return shown
    return _appraisal(TextTree(page, tree), observer, examples)


def vouch_for(appraisals: list[Appraisal]) -> list[Appraisal]:
    """Take a person's word that the pages hold records. Beside pages that clearly do, it holds only for like ones."""
    sure = [_markup(each) for each in appraisals[:_POOLED_PAGES] if each.best]
    for each in appraisals:
        markup = _markup(each)
        if each.notice and each.notice.verdict is Verdict.CLOSED:
            if not any(layout.kind == "detail" and _has_full_body(layout.scopes[0]) for layout in each.layouts):
                continue
            each.notice = None  # a closed record that is still shown is as good a sample as any
        if each.best or not sure or any(_are_of_a_kind(markup, other) for other in sure):
            for layout in each.layouts:
                layout.doubt = layout.add(["vouched"])
            each.layouts.sort(key=lambda layout: -layout.log_odds)
    return appraisals


def _markup(appraisal: Appraisal) -> set[str]:
    return set(_CLASSES(appraisal.analysis.document.tree))


def _are_of_a_kind(one: set[str], other: set[str]) -> bool:
    return len(one & other) > _SAME_KIND * len(one | other)


def templates(matches: Sequence[PageMatch]) -> list[list[PageMatch]]:
    """The pages that hold records, in groups that share their kind and much of their markup."""
    found = [each for each in matches if each.instances]
    return [[found[n] for n in group] for group in _alike([(each.kind, each.tree) for each in found])]


def decide(appraisals: Sequence[Appraisal], witness: BallotHook | None = None) -> list[PageMatch]:
    scopes: dict[Appraisal, list[Scope]] = {}
    found = [each for each in appraisals if each.best]
    for numbers in _alike([(each.layouts[0].kind, each.analysis.document.tree) for each in found]):
        group = [found[number] for number in numbers]
        first = group[0].layouts[0]
        if len(group) == 1 and first.kind == "detail" and not witness and not _lists_of_others(group[0]):
            scopes[group[0]] = first.scopes  # nothing new bears on the fields that it was weighed by
            continue
        scopes |= {each: _scopes(each) for each in group}
        if together := [scope for each in group for scope in scopes[each]]:
            fill(together, election_order(group[0].analysis.observer.domain.main), witness)
        # Pages that lack the slot in which the others have their name are a variant, and vote among themselves.
        if first.kind == "detail" and 0 < len(rest := [p for p in group if not scopes[p][0].name]) < len(group):
            scopes |= {each: _scopes(each) for each in rest}
            fill([scopes[each][0] for each in rest], election_order(rest[0].analysis.observer.domain.main), witness)
    return [_page_match(each, scopes.get(each, [])) for each in appraisals]


def _pooled(appraisals: list[Appraisal]) -> list[Appraisal]:
    """Pages with nearly the same markup are of one kind, so those that are sure of it settle the doubtful ones."""
    if len(appraisals) < 2:
        return appraisals
    markups = {each: _markup(each) for each in appraisals[:_POOLED_PAGES] if each.layouts}
    moves = []
    for each, markup in markups.items():
        peers = [other for other, theirs in markups.items() if _are_of_a_kind(markup, theirs)]
        for layout in each.layouts if len(peers) > 1 else ():
            best_of_peers = [
                max((one.log_odds for one in p.layouts if one.kind == layout.kind), default=-5) for p in peers
            ]
            own = max(other.log_odds for other in each.layouts if other.kind == layout.kind)
            if own > _DOUBTFUL:
                moves.append((layout, fmean(best_of_peers) - own))
    for layout, move in moves:
        layout.log_odds += move if layout.log_odds + move > 0 or layout.log_odds < _SURE else 0
    for each in markups:
        each.layouts.sort(key=lambda layout: -layout.log_odds)
    return appraisals


def _appraisal(document: TextTree, observer: Observer, examples: Mapping[str, str]) -> Appraisal:
    analysis = PageAnalysis(document, observer, examples)
    if observer.domain.has_own_candidates:
        from extractor.matching.candidates.span_tests import add_own_candidates

        add_own_candidates(analysis)
    notice = record_notice(document, observer.domain)
    return Appraisal(analysis, layouts_of(analysis, notice is not None), notice)


def _has_full_body(scope: Scope) -> bool:
    wanted = scope.analysis.observer.domain.main.with_role("body")
    return wanted is None or (scope.body is not None and "short" not in scope.body.facts)


def _alike(pages: Sequence[tuple[Kind | None, Element]]) -> list[list[int]]:
    groups: list[tuple[set[str], list[int]]] = []
    for number, (kind, tree) in enumerate(pages):
        markup = set(_CLASSES(tree)) or {""}
        for known, group in groups:
            if pages[group[0]][0] == kind and len(known & markup) >= _SAME_TEMPLATE * min(len(known), len(markup)):
                group.append(number)
                break
        else:
            groups.append((markup, [number]))
    return [group for _, group in groups]


def _scopes(appraisal: Appraisal) -> list[Scope]:
    analysis, best = appraisal.analysis, appraisal.layouts[0]
    if best.kind == "listing":
        return all_rows(analysis, best)
    scope = whole_page(analysis, (other.rows for other in appraisal.layouts))
    for rows in _lists_of_others(appraisal):
        scope.mark(rows, "related")
    return [scope]


def _lists_of_others(appraisal: Appraisal) -> list[list[Node]]:
    """Those of a page about one record. Their fields have the same markup as its own."""
    name = appraisal.layouts[0].scopes[0].name
    return [
        other.rows
        for other in appraisal.layouts[1:]
        if len(other.rows) > 1 and other.degrees["unlike"] < 0.4 and other.log_odds_as_list > _OTHER_RECORDS
        if name and not any(row.start <= name.start < row.end for row in other.rows)
    ]


def _page_match(appraisal: Appraisal, scopes: list[Scope]) -> PageMatch:
    document, domain = appraisal.analysis.document, appraisal.analysis.observer.domain
    instances = [_instance(scope) for scope in without_adverts([each for each in scopes if each.name])]
    if not instances:
        notice = why_no_record(document, domain)
        return PageMatch(document.page, document.tree, notice.verdict, reason=notice.reason)
    best, said = appraisal.layouts[0], appraisal.notice
    if said and said.verdict is Verdict.CLOSED and best.kind == "detail":
        return PageMatch(document.page, document.tree, said.verdict, reason=said.reason)
    probability = sigmoid(best.log_odds - best.doubt)
    if probability < THRESHOLD:  # only a person's word makes these records, so each value is that doubtful
        for mention in (each for instance in instances for each in instance.mentions if not each.is_example):
            mention.probability = min(mention.probability, THRESHOLD)
    return PageMatch(document.page, document.tree, Verdict.FOUND, best.kind, instances, "", probability)


def _instance(scope: Scope) -> Instance:
    record_class = scope.analysis.observer.domain.main
    mentions = [
        mention_of(field, scope.choices[field]) for field in record_class.fields.values() if field in scope.choices
    ]
    if scope.is_row:
        return Instance(record_class, mentions, tuple(node.element for node in scope.roots))
    elsewhere = scope.analysis.observer.facts(("related", "in_list"))
    others = {candidate.node.element: None for candidate, seen in scope.seen.items() if seen & elsewhere}
    return Instance(record_class, mentions, others=tuple(others))


def mention_of(field: Field, choice: Choice) -> Mention:
    candidate = choice.candidate
    element, siblings, text = candidate.node.element, tuple(node.element for node in candidate.siblings), candidate.text
    if candidate.bounds:
        nodes = list(_content_between(element, *candidate.bounds))
        text = Body.of(flowing_text(nodes), nodes, flows=True)
    elif field.type == "body":
        text = Body.of("\n".join(filter(None, map(block_text, (element, *siblings)))), (element, *siblings))
    elif siblings:
        texts = list(dict.fromkeys(map(line_text, (element, *siblings))))
        text = Several.of(texts) if field.many else ", ".join(texts)
    elif "parts" in candidate.facts:
        text = KeyedWording.of(element)
    mention = Mention(field.name, text, choice.probability, element, candidate.source, choice.reasons, siblings)
    mention.bounds, mention.is_example = candidate.bounds, choice.is_example
    mention.label = choice.label
    mention.upper = mention_of(field, Choice(choice.upper, choice.probability, [])) if choice.upper else None
    mention.restatements = tuple(mention_of(field, other) for other in choice.restatements)
    mention.paraphrase = mention_of(field, choice.paraphrase) if choice.paraphrase else None
    return mention


def _content_between(element: Element, after: int, before: int) -> Iterator[Element | str]:
    yield (element[after].tail if after >= 0 else element.text) or ""
    for child in element[after + 1 : before]:
        yield from (child, child.tail or "")

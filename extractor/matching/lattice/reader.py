"""From pages to the path table by way of the lattice."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from heapq import nlargest
from operator import itemgetter

from extractor.domain.model import Domain
from extractor.matching.candidates.span_tests import add_own_candidates
from extractor.matching.evidence.log_odds import Odds, sigmoid
from extractor.matching.evidence.trained.taggers import taggers_of
from extractor.matching.evidence.trained.tagging import Tagger, apply_taggers
from extractor.matching.evidence.word_tests import Observer, observer_for
from extractor.matching.lattice.candidates import AllOdds, FieldCandidate, Sheet
from extractor.matching.lattice.coreference import Mentions
from extractor.matching.lattice.gaps import line_of
from extractor.matching.lattice.instances import Group, Grouper
from extractor.matching.lattice.rounds import mention_paths, settle, with_possible
from extractor.matching.page.analysis import PageAnalysis
from extractor.matching.page.notices import why_no_record
from extractor.matching.page.text_tree import Node, TextTree
from extractor.matching.path_table import Instance, Mention, PageMatch
from extractor.matching.template.vote import EXAMPLE
from extractor.pages.dom import parse
from extractor.pages.embedded import attach_declared
from extractor.pages.page import Page
from extractor.pages.text import Element
from extractor.records.result import Verdict

_NEARLY = 0.9  # a slot holds whatever stands in it, so the same number of values is worth less
_SURE_OF_DETAIL = 0.95
_PATHS_A_READING = 4  # many paths differ only in a repeated mention, and give the same records


def match_by_lattice(
    pages: Iterable[Page], domain: Domain, examples: Mapping[str, str] | None = None, count: int = 1
) -> list[PageMatch]:
    """With a `count` above 1, each match also has its next best readings."""
    observer = observer_for(domain)
    sheets = [sheet_of(page, observer, examples or {}) for page in pages]
    weigh(sheets, observer.odds, taggers_of(domain))
    return [page_match(sheet, observer.odds, count) for sheet in sheets]


def better_of(by_layouts: PageMatch, by_lattice: PageMatch) -> PageMatch:
    """For a domain that is read both ways. The lattice wins if it finds about as much, bar on a record's page."""
    if not by_layouts.instances:
        return by_lattice if by_lattice.instances else by_layouts
    values = [sum(len(instance.wordings) for instance in each.instances) for each in (by_layouts, by_lattice)]
    # The heading of a page of offers lacks what each of them has, such as a price.
    shared = set.intersection(*(set(each.wordings) for each in by_lattice.instances)) if by_lattice.instances else set()
    is_whole = len(by_lattice.instances) < 2 or shared <= by_layouts.instances[0].wordings.keys()
    is_sure = by_layouts.kind == "detail" and by_layouts.probability > _SURE_OF_DETAIL and is_whole
    return by_lattice if values[1] >= _NEARLY * values[0] and not is_sure else by_layouts


def sheet_of(page: Page, observer: Observer, examples: Mapping[str, str]) -> Sheet:
    tree = parse(page)
    attach_declared(tree)
    analysis = PageAnalysis(TextTree(page, tree), observer, examples)
    if observer.domain.has_own_candidates and observer.domain.method == "both":
        add_own_candidates(analysis)
    return Sheet(analysis)


def weigh(sheets: Sequence[Sheet], odds: AllOdds, taggers: Sequence[Tagger]) -> None:
    if taggers and sheets:  # they were trained on what the hand-written evidence alone says
        settle(sheets, written_odds(sheets[0].analysis.observer))
        for sheet in sheets:
            apply_taggers(sheet, taggers)
    settle(sheets, odds)


@cache
def written_odds(observer: Observer) -> AllOdds:
    return {hypothesis: Odds(hypothesis, observer.bit, {}) for hypothesis in observer.odds}


def page_match(sheet: Sheet, odds: AllOdds, count: int = 1) -> PageMatch:
    document = sheet.analysis.document
    readings = [reading for path in _paths(sheet, count) for reading in _readings(sheet, odds, path, count)]
    ranked = sorted(readings, key=lambda reading: -reading[0])
    instances = ranked[0][1]
    if not instances:
        notice = why_no_record(document, sheet.domain)
        match = PageMatch(document.page, document.tree, notice.verdict, reason=notice.reason)
    else:
        sure = max(mention.probability for each in instances for mention in each.mentions)
        match = PageMatch(document.page, document.tree, Verdict.FOUND, "detail", instances, "", sure)
        match.kind = "listing" if len(instances) > 1 else "detail"
    match.by_lattice, match.ranked = True, ranked if count > 1 else []
    return match


def _paths(sheet: Sheet, count: int) -> list[list[FieldCandidate]]:
    return [sheet.path] if count == 1 else mention_paths(sheet, _PATHS_A_READING * count)


def _readings(
    sheet: Sheet, odds: AllOdds, path: list[FieldCandidate], count: int
) -> list[tuple[float, list[Instance]]]:
    # A field that a record must have is worth a doubtful candidate.
    on_path = set(path)
    mentions = [each for each in with_possible(sheet, path) if each in on_path or each.field.cardinality[0]]
    Mentions(mentions).number_entities()
    readings: list[tuple[float, list[Instance]]] = [(0.0, [])]
    for record_class in sheet.domain.classes.values():
        own = [each for each in mentions if record_class.fields.get(each.field.name) is each.field]
        ways = [
            (
                score,
                [
                    Instance(record_class, [_mention(sheet, odds, each) for each in group.members], row)
                    for group, row in zip(groups, _rows(groups), strict=True)
                ],
            )
            for score, groups in Grouper(sheet, record_class, odds).best(own, count)
        ]
        both = [(score + more, earlier + instances) for score, earlier in readings for more, instances in ways]
        readings = nlargest(count, both, itemgetter(0))
    return readings


def _rows(groups: list[Group]) -> Iterator[tuple[Element, ...]]:
    """For each of several records, the siblings that hold its mentions and no other record's."""
    lines = [list(map(line_of, group.members)) for group in groups]
    sharing = Counter(node for members in lines for node in {node for line in members for node in line})
    for members in lines:
        own: list[Node | None] = [next((node for node in line if sharing[node] == 1), None) for line in members]
        tops = list(dict.fromkeys(filter(None, own)))
        is_row = len(groups) > 1 and None not in own and len({node.parent for node in tops}) == 1
        yield tuple(node.element for node in tops) if is_row else ()


def _mention(sheet: Sheet, odds: AllOdds, candidate: FieldCandidate) -> Mention:
    value = candidate.value
    seen = odds[candidate.field].reasons(candidate.seen | candidate.decided, candidate.degrees)
    reasons = [(term.name, term.weight * strength) for term, strength in seen if term.weight]
    if candidate.is_example:
        reasons.insert(0, (EXAMPLE, candidate.log_odds))
    probability = sigmoid(candidate.log_odds)
    mention = Mention(candidate.field.name, value.text, probability, value.node.element, value.source, reasons)
    mention.entity, mention.is_example = candidate.entity, candidate.is_example
    if sheet.analysis.document.page.media == "text":
        mention.start, mention.end = value.start, value.end
    return mention

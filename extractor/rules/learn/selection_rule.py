"""Learns the rule that gives exactly what a person selected, there, and its like on the other rows and samples."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from statistics import fmean

from msgspec.structs import asdict, replace

from extractor.domain.model import Domain, Field, RecordClass
from extractor.matching.path_table import Instance, Mention
from extractor.pages.text import Element
from extractor.records.typed import admits
from extractor.rules.apply import PathReader, Tree
from extractor.rules.learn.candidates import PathCandidates
from extractor.rules.learn.costs import COST
from extractor.rules.learn.record_path import row_step
from extractor.rules.learn.samples import Sample
from extractor.rules.learn.selection import packed
from extractor.rules.learn.step_costs import StepNamer
from extractor.rules.schema import FieldRule, Path
from extractor.rules.xpath import for_browsers

Context = tuple[Element, Tree]  # a record's element, and its page
_UNLIKE = 14.0  # the cost of finding nothing on all the other records
_OTHER_MARKUP, _OTHER_SHAPE, _OTHER_PART = 1.5, 0.3, 1.5  # of one record, beside 1 for finding nothing
_BY_SHAPE = 1.0  # more than a cut by its neighbours, since XSLT cannot express it
_ANY_TAG = 0.5  # more for a step that names an element by its attribute alone
_TAG_WITH_NAME = re.compile(r"(?<=/)[a-z]\w*(?=\[(?:contains\()?@)")
_MOST_OTHERS, _MOST_PATHS = 40, 1500
_RUN = re.compile(r"(\d+)|([^\W\d_]+)|(.)", re.S)


def rule_for_selection(
    mention: Mention, record_class: RecordClass, domain: Domain, contexts: Sequence[Context], is_listing: bool
) -> FieldRule | None:
    """None where no XPath leads from a record to just that text."""
    field, root = domain.fields[mention.field], mention.node.getroottree().getroot()
    own = [each for each in contexts if each[1].root is root]
    namer = StepNamer({tree.root for _, tree in contexts})
    head = row_step([row for row, _ in own], namer) if is_listing else "*"
    candidates = PathCandidates(field, domain, namer, head)
    others = contexts[:: max(1, len(contexts) // _MOST_OTHERS)]
    best, bound = None, float("inf")
    for context, tree in _holders(mention.node, own):
        sample = Sample(context, tree, Instance(record_class, [mention], (context,) * is_listing), mention)
        for cost, path in _paths(candidates, sample, field):
            if cost >= bound:
                break
            reader = PathReader(path, field)
            if (element := _element_if_exact(reader, sample, mention)) is None:
                continue
            cost += COST["other value"] * (not path.join and len(set(reader.wordings(context))) > 1)
            if cost < bound:
                cost += _UNLIKE * fmean(_unlikeness(reader, other, element, mention.text) for other in others)
            if cost < bound:
                best, bound = path, cost
    if best is None:
        return None
    return FieldRule(**asdict(replace(best, xpath=for_browsers(best.xpath))), example=mention.text[:200])


def _holders(node: Element, contexts: Sequence[Context]) -> Sequence[Context]:
    """The record that holds the node. Between two rows, it may end the one or head the other."""
    line = {node, *node.iterancestors()}
    if len(contexts) == 1 or any(context in line for context, _ in contexts):
        return [each for each in contexts if each[0] in line][-1:] or contexts
    order = {element: number for number, element in enumerate(contexts[0][1].root.iter())}
    passed = sum(order[context] < order[node] for context, _ in contexts)
    return contexts[max(0, passed - 1) : passed + 1]


def _paths(candidates: PathCandidates, sample: Sample, field: Field) -> list[tuple[float, Path]]:
    assert sample.mention
    text, options = sample.mention.text, candidates.of([sample], {0})[:_MOST_PATHS]
    paths = {path: proposal.cost for proposal, path in options}
    if field.type != "body" and any(map(str.isdigit, text)):
        for proposal, path in reversed(options):
            if path.split or path.after or path.before:
                paths[Path(path.xpath, match=_shape(text))] = proposal.cost + _BY_SHAPE
    for path, cost in list(paths.items()):
        paths.setdefault(replace(path, xpath=_TAG_WITH_NAME.sub("*", path.xpath)), cost + _ANY_TAG)
    is_unknown = not admits(field, text)
    return sorted(((cost, replace(path, unchecked=is_unknown)) for path, cost in paths.items()), key=lambda p: p[0])


def _shape(text: str) -> str:
    """A regular expression for texts like "R-2041" or "78701", in which a long figure keeps its length."""

    def pieces() -> Iterator[str]:
        for digits, letters, sign in _RUN.findall(text):
            figure = rf"\d{{{len(digits)}}}" if len(digits) > 3 else r"\d+"
            yield figure if digits else r"\p{L}+" if letters else re.escape(sign).replace("\\ ", " ")

    return rf"(?<!\w){''.join(pieces())}(?!\w)"


def _element_if_exact(reader: PathReader, sample: Sample, mention: Mention) -> Element | None:
    """The element that the path reads, where that is the selection and no other place with the same text."""
    if packed(reader.read(sample.context, sample.tree) or "") != packed(mention.text):
        return None
    element = next((element for element, _ in reader.places(sample.context)), mention.node)
    is_there = element in (mention.node, *mention.node.iterancestors()) or mention.node in element.iterancestors()
    return element if is_there else None


def _unlikeness(reader: PathReader, record: Context, element: Element, text: str) -> float:
    if not (found := reader.read(*record)):
        return 1.0
    if reader.field.type == "body":
        return 0.0
    other = next((each for each, _ in reader.places(record[0])), element)
    if not (_is_same_markup(other, element) and _is_same_markup(other.getparent(), element.getparent())):
        return _OTHER_MARKUP
    if _kinds_of_sign(found) == _kinds_of_sign(text):
        return 0.0
    return _OTHER_PART if reader.path.split or reader.path.after or reader.path.before else _OTHER_SHAPE


def _is_same_markup(one: Element | None, other: Element | None) -> bool:
    if one is None or other is None:
        return one is other
    classes = [set(each.get("class", "").split()) for each in (one, other)]
    return not classes[0].isdisjoint(classes[1]) if all(classes) else one.tag == other.tag


def _kinds_of_sign(text: str) -> tuple[bool, bool]:
    return any(map(str.isdigit, text)), any(map(str.isalpha, text))

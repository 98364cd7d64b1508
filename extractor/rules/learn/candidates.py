"""The paths that are worth trying for a field: each proposed XPath with each way to cut its text."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from extractor.domain.model import Domain, Field
from extractor.domain.punctuation import ends_with_colon
from extractor.domain.regexes import model_regex
from extractor.matching.evidence.word_tests import observer_for
from extractor.matching.page.labels import LONGEST_LABEL, is_known_label
from extractor.matching.path_table import Mention
from extractor.pages.embedded import DECLARED
from extractor.pages.text import BLOCKS, Element, line_text
from extractor.rules.learn.costs import COST
from extractor.rules.learn.cuts import Cut, cuts
from extractor.rules.learn.field_paths import Proposal, Proposer
from extractor.rules.learn.samples import Sample
from extractor.rules.learn.scoring import Option
from extractor.rules.learn.step_costs import StepNamer
from extractor.rules.schema import Path

_NAMED = re.compile(r"(?i)desc|body|content")
_DEEP = re.compile(r"\[(?:[3-9]|\d\d+)\]")
_NEXT = "/following-sibling::*[1]"
_AFTER_LABEL = re.compile(rf"\.//(\w+)(\[[^/]*\]){re.escape(_NEXT)}")
_PER_RESTATED_LOG_ODDS = 0.1


class PathCandidates:
    def __init__(self, field: Field, domain: Domain, namer: StepNamer, head: str) -> None:
        """`head` is the step that names a listing's rows."""
        self._field = field
        self._head = head
        purposes = ("labels", "sections", "action", "related") if field.type == "body" else ("labels",)
        self._labels = [domain.main.words[purpose] for purpose in purposes if purpose in domain.main.words]
        self._words_in = observer_for(domain).words_in
        supporting = [each for each in field.evidence.values() if each.precision > field.prior]
        hints = [pattern for each in supporting for pattern in (each.hint, each.icon) if pattern]
        self._proposer = Proposer(
            namer, lambda words: any(model_regex(hint).search(words) for hint in hints), self._is_label
        )

    def of(self, samples: Sequence[Sample], numbers: set[int]) -> list[Option]:
        """From a few of the samples, cheapest first."""
        having = [(sample, sample.mention) for number in sorted(numbers) if (sample := samples[number]).mention]
        shared_cuts = dict(cut for _, mention in having[19::-1] for cut in self._cuts(mention))
        options: dict[Path, Proposal] = {}
        for number in dict.fromkeys((0, len(having) // 2, len(having) - 1)):
            sample, chosen = having[number]
            for mention in (chosen, *chosen.restatements):
                ways = shared_cuts | dict(self._cuts(mention)) if mention is chosen else dict(self._cuts(mention))
                doubt = (
                    0.0
                    if mention is chosen
                    else COST["restatement"] - _PER_RESTATED_LOG_ODDS * math.log(mention.probability)
                )
                for proposal, (cut, cost) in product(
                    self._proposals(sample, mention), sorted(ways.items(), key=lambda way: way[1])[:12]
                ):
                    cost += proposal.cost + doubt + self._risk(sample, mention, bool(cut))
                    path = Path(proposal.xpath, join=proposal.joins, **dict(cut))
                    if path not in options or cost < options[path].cost:
                        options[path] = replace(proposal, cost=cost)
        return sorted(((each, path) for path, each in options.items()), key=lambda o: (o[0].cost, len(o[1].xpath)))

    def _is_label(self, text: str) -> bool:
        text = " ".join(text.split())
        is_symbol = 0 < len(text) < 3 and unicodedata.category(text[0]) == "So"
        has_colon = 2 < len(text) < LONGEST_LABEL and ends_with_colon(text)
        return is_symbol or has_colon or is_known_label(text, self._labels, self._words_in)

    def _cuts(self, mention: Mention) -> list[Cut]:
        return [((), 0.0)] if self._field.type == "body" else cuts(mention, self._field.value_type.strict)

    def _risk(self, sample: Sample, mention: Mention, is_cut: bool) -> float:
        above = list(mention.node.iterancestors())
        if self._field.type != "body" and sample.element("body") in above:
            return COST["running text"]
        in_head = len(above) > 1 and above[-2].tag == "head" and mention.node.tag != "json"
        return COST["head"] + 2 * is_cut if in_head and self._field.role != "link" else 0.0

    def _proposals(self, sample: Sample, mention: Mention) -> Iterator[Proposal]:
        if self._field.type == "body" and not (mention.siblings or mention.bounds):
            mention = _as_stretch(mention)
        if self._field.type != "body" or not (mention.siblings or mention.bounds):
            first = replace(mention, text=line_text(mention.node), siblings=()) if mention.siblings else mention
            for each in self._proposer.paths(first, sample.context, sample.instance.row, self._head):
                # A body that is found by its neighbour may be several blocks on the next page.
                by_neighbour = self._field.type == "body" and _NEXT in each.xpath
                if (
                    "position" in each.basis
                    and self._field.type != "body"
                    and sample.element("body") in list(mention.node.iterancestors())
                    and _DEEP.search(each.xpath)
                ):
                    continue  # the running text is laid out anew on each page
                is_list = self._field.role == "place" and DECLARED in each.xpath  # which may hold more places
                yield replace(each, joins=bool(mention.siblings) or is_list, cost=each.cost + 1.5 * by_neighbour)
                if self._field.role == "place" and each.xpath.endswith(_NEXT) and _has_one_term(mention.node):
                    yield replace(each, xpath=each.xpath.removesuffix("*[1]") + "dd", cost=each.cost - 0.1, joins=True)
                if self._field.many and not mention.source:
                    yield replace(each, xpath=_with_likes(each.xpath, mention.node), cost=each.cost - 0.1, joins=True)
        else:
            yield from self._proposer.paths_to_part(mention, sample.context)


def _with_likes(xpath: str, first: Element) -> str:
    """The path to the first of several values, widened to those after it, up to the next label."""
    if label := _AFTER_LABEL.fullmatch(xpath):
        return f".//{first.tag!s}[preceding-sibling::{label[1]}[1]{label[2]}]"
    return xpath.removesuffix("[1]") if not xpath.endswith(_NEXT) else xpath


def _as_stretch(mention: Mention) -> Mention:
    """A body that is one unnamed paragraph on this page will be several on the next."""
    node, is_plain = mention.node, not any(each.tag in BLOCKS - {"br", "li"} for each in mention.node.iterdescendants())
    if not is_plain or node.tag == "json" or _NAMED.search(" ".join(node.values())):
        return mention
    while (parent := node.getparent()) is not None and len(parent) == 1 and parent.tag != "body":
        if _NAMED.search(" ".join(parent.values())) or line_text(parent) != line_text(node):
            return replace(mention, node=parent) if line_text(parent) == line_text(node) else mention
        node = parent
    if parent is None or parent.tag == "html" or node.tag in ("td", "dd"):
        return mention
    position = parent.index(node)
    return replace(mention, node=parent, bounds=(position - 1, position + 1))


def _has_one_term(element: Element) -> bool:
    """Whether it is a `dd` of a list with one `dt`, so that any further `dd` is another value of the same term."""
    parent = element.getparent()
    return element.tag == "dd" and parent is not None and len(parent.findall("dt")) == 1

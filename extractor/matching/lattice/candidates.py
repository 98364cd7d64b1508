"""A page's attribute candidates, each with the evidence that it shows."""

from __future__ import annotations

import dataclasses
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from urllib.parse import unquote

from extractor.domain.model import Field, Hypothesis, Test
from extractor.domain.patterns import parse_pattern
from extractor.domain.regexes import model_regex
from extractor.matching.candidates.candidate import Candidate
from extractor.matching.candidates.from_patterns import PatternSpans
from extractor.matching.candidates.images import image_candidates
from extractor.matching.candidates.span_tests import SpanTests, outermost
from extractor.matching.evidence.log_odds import Odds
from extractor.matching.page.analysis import PageAnalysis
from extractor.matching.page.tokens import Span, Tokens
from extractor.records.compare import squash
from extractor.records.typed import admits
from extractor.urls import host_of

AllOdds = Mapping[Hypothesis, Odds]
_DOMAIN_NAME = re.compile(r"(?:www\.|@(?!www\.))([\w-]{2,63})\.\w")
_FREQUENT = 3  # times on a page
_EXAMPLE = 30.0  # log odds
_BREAKS = ("line", "gap", "image")


@dataclass(slots=True, eq=False)
class FieldCandidate:
    field: Field
    span: Span  # empty for a link's address, which stands between tokens
    value: Candidate
    seen: int
    decided: int = 0  # the bits of the tests that refer to decisions
    degrees: dict[str, float] = dataclasses.field(default_factory=dict)
    log_odds: float = 0.0
    own_log_odds: float = 0.0  # without what other mentions of the same thing add
    entity: int = -1
    is_example: bool = False  # a person gave it, or another in its place

    def score(self, odds: AllOdds, borrowed: Mapping[str, float]) -> None:
        of, seen = odds[self.field].of, self.seen | self.decided
        self.degrees |= borrowed
        self.log_odds = max(of(seen, self.degrees), _EXAMPLE) if self.is_example else of(seen, self.degrees)
        self.own_log_odds = self.log_odds - of(seen, borrowed) + of(seen) if borrowed else self.log_odds


class Sheet:
    """One page on its way through the lattice."""

    def __init__(self, analysis: PageAnalysis) -> None:
        self.analysis = analysis
        self.domain = analysis.observer.domain
        self.tokens = Tokens(analysis.document, image_candidates(analysis))
        self.spans = PatternSpans(self.tokens, self.domain)
        self.tests = SpanTests(analysis, self.spans)
        self.by_field: dict[Field, dict[Span, FieldCandidate]] = {}
        self.path: list[FieldCandidate] = []
        self.opinions: dict[str, Callable[[str, Span], dict[str, float]]] = {}  # the taggers' degrees
        self._foreseen: dict[Field, set[Span]] = {}
        for record_class in self.domain.classes.values():
            for each in record_class.fields.values():
                self.by_field[each] = {candidate.span: candidate for candidate in self._addresses(each)}
                self._foresee(each)

    def candidates(self) -> Iterator[FieldCandidate]:
        for candidates in self.by_field.values():
            yield from candidates.values()

    def symbols(self) -> list[str]:
        """The tokens as taggers see them: a number by its length, and a picture by its class."""
        symbols = ["9" * len(word[:6]) if word.isdecimal() else word for word in self.tokens.folded]
        for index, value in self.tokens.pictures.items():
            symbols[index] += " ".join(sorted(fact for fact in value.facts if fact.endswith("_image")))
        return symbols

    def ask_taggers(self, candidate: FieldCandidate) -> None:
        if candidate.span[1] > candidate.span[0]:
            for opinion in self.opinions.values():
                candidate.degrees |= opinion(candidate.field.name, candidate.span)

    def add(self, wanted: Field, spans: Iterable[Span]) -> None:
        """Make candidates of those of the spans that are none yet and can be values of the field."""
        known, shapes = self.by_field[wanted], self.tokens.shapes
        new = [span for span in spans if span not in known]
        if not new or wanted.type in ("url", "image") or self.analysis.examples.get(wanted.name) == "":
            return
        observe = self.tests.observer(test for test in _tests_of(wanted) if not self.tests.is_dynamic(test))
        fact, agreements = self.analysis.observer.fact, self.analysis.agreements
        for span in new:
            if shapes[span[0]] not in _BREAKS and shapes[span[1] - 1] not in _BREAKS:
                value = self.tests.candidate_at(span)
                if value.text != value.label and admits(wanted, value.text):  # a column's header is no value
                    seen = value.seen | agreements(value) | observe(value, span)
                    seen |= fact("lattice") | fact("like_domain") * (squash(value.text) in self._domain_names)
                    known[span] = FieldCandidate(wanted, span, value, seen | fact("typed") * wanted.value_type.strict)
                    self.ask_taggers(known[span])

    def decide(self, kind: str, spans: Iterable[tuple[str, Span]]) -> None:
        """Let patterns see the decisions of the last path or of a tagger, by field."""
        spans_of = defaultdict(list)
        for name, span in spans:
            spans_of[name].append(span)
        self.spans.decide(kind, spans_of)
        self.tests.forget_decisions()
        for each in self.by_field:
            sources = [each.find] if each.find else [evidence.pattern for evidence in each.evidence.values()]
            if any(source and self.spans.grammar.is_dynamic(parse_pattern(source)) for source in sources):
                self._foresee(each)

    def look_again(self) -> None:
        """Run the tests whose outcome changes with the decisions and the other candidates."""
        fact = self.analysis.observer.fact
        cut_end, cut_start, unforeseen = fact("cut_end"), fact("cut_start"), fact("unforeseen")
        named = {each.value.node.link for each in self.path if each.field.role == "name"}
        for each, candidates in self.by_field.items():
            observe = self.tests.observer(filter(self.tests.is_dynamic, _tests_of(each)))
            foreseen = self._foreseen[each]
            furthest = dict(sorted(foreseen))
            earliest = {end: first for first, end in sorted(foreseen, reverse=True)}
            for span, candidate in candidates.items():
                if candidate.value.in_text:
                    first, end = span
                    candidate.decided = (
                        observe(candidate.value, span)
                        | cut_end * (furthest.get(first, 0) > end)
                        | cut_start * (earliest.get(end, first) < first)
                        | unforeseen * (span not in foreseen)
                    )
                else:
                    candidate.decided = fact("on_name") * (candidate.value.node in named)

    @cached_property
    def _domain_names(self) -> set[str]:
        """`acme`, where the page's own address, its text or its links to write name acme.example."""
        links = (
            value.text for value in self.analysis.candidates if value.source == "@href" and value.text[:7] == "mailto:"
        )
        text = " ".join([f"@{host_of(self.analysis.address) or ''}", self.tokens.text, *links])
        return {squash(name) for name in _DOMAIN_NAME.findall(text)}

    def _foresee(self, wanted: Field) -> None:
        spans = set(self.tests.foreseen(wanted))
        spans.update(self._vouched_for(wanted))
        self._foreseen[wanted] = spans
        self.add(wanted, sorted(spans))
        if frequent := self.analysis.observer.fact("frequent"):
            longest = [self.by_field[wanted].get(span) for span in outermost(spans)]
            counts = Counter(squash(each.value.text) for each in longest if each)
            for each in self.by_field[wanted].values():
                each.seen |= frequent * (counts[squash(each.value.text)] >= _FREQUENT)

    def _vouched_for(self, wanted: Field) -> Iterator[Span]:
        """What a label or declared data points at. With no pattern, also what the markup or a list speaks for."""
        kinds = () if wanted.find or wanted.value_type.strict else ("hint", "icon", "is_", "covered_by", "has")
        bits = self.analysis.observer.bits_of(wanted, "label", "declared", *kinds)
        return (span for span, value in self.tests.marked.items() if value.seen & bits)

    def _addresses(self, wanted: Field) -> Iterator[FieldCandidate]:
        if wanted.type == "image":
            for index, picture in self.tokens.pictures.items():
                yield FieldCandidate(wanted, (index, index + 1), picture, picture.seen)
        elif wanted.type == "url" or wanted.links:
            for link in (each for each in self.analysis.candidates if each.source == "@href" and each.node.tag == "a"):
                if value := _linked(link, wanted, self.tokens.text):
                    index = self.tokens.index_at(value.start)
                    yield FieldCandidate(wanted, (index, index), value, link.seen)


def _linked(link: Candidate, wanted: Field, text: str) -> Candidate | None:
    """The value in a link's address, unless the link shows it too."""
    if not wanted.links:
        return link
    found = model_regex(f"^(?:{wanted.links})").search(unquote(link.text))
    if not found or not found[1] or found[1].casefold() in text[link.start : link.end].casefold():
        return None
    return Candidate(link.node, found[1].strip(), link.start, link.end, link.facts, link.source, "/links")


@cache
def _tests_of(wanted: Field) -> list[Test]:
    return list({test: None for evidence in wanted.evidence.values() for test in evidence.tests})

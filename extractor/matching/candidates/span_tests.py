"""The tests that need a candidate's tokens, and the candidates that only a model's patterns can find."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import accumulate

from extractor.domain.axioms import holds
from extractor.domain.model import PATTERN_TESTS, Field, Test
from extractor.domain.patterns import parse_pattern
from extractor.domain.values.context import Context
from extractor.domain.values.numbers import NumberType
from extractor.matching.candidates.candidate import LONGEST_VALUE, Candidate, chain_of
from extractor.matching.candidates.from_patterns import PatternSpans
from extractor.matching.candidates.images import image_candidates
from extractor.matching.page.analysis import PageAnalysis
from extractor.matching.page.tokens import LINE, Span, Tokens

Check = Callable[[int, int], bool]
FOUND_BY_PATTERN = "/pattern"  # as a candidate's cut
_OF_TEXT = ("words", "range", "axiom")
_LABEL = 45  # characters
_LINE = re.compile(r"^[ \t]*(?P<label>[^\W\d][^:\n]{0,30}:[ \t]+)?(?P<value>\S(?:.*\S)?)", re.M)
_LETTER = re.compile(r"\w")
_NUMBER = NumberType()


class SpanTests:
    def __init__(self, analysis: PageAnalysis, spans: PatternSpans) -> None:
        self._analysis = analysis
        self._spans = spans
        self._tokens = spans.tokens
        self._checks: dict[Test, Check] = {}
        self._made: dict[Span, Candidate] = {}
        #: The candidates that the markup itself delimits.
        self.marked: dict[Span, Candidate] = {}
        for candidate in reversed(analysis.candidates):
            if (
                candidate.in_text
                and "address" not in candidate.facts
                and (span := self._tokens.span_at(candidate.start, candidate.end))
            ):
                self.marked[span] = candidate
        if analysis.document.page.media == "text":
            self._mark_lines()

    def forget_decisions(self) -> None:
        self._checks = {test: check for test, check in self._checks.items() if not self.is_dynamic(test)}

    def is_dynamic(self, test: Test) -> bool:
        return test[0] in PATTERN_TESTS and self._spans.grammar.is_dynamic(parse_pattern(test[1][0]))

    def observer(self, tests: Iterable[Test]) -> Callable[[Candidate, Span | None], int]:
        """A function that gives the bits of those of the tests that a candidate passes."""
        bit, tests = self._analysis.observer.bit, list(tests)
        of_span = [(self._check(test), bit(test)) for test in tests if test[0] in PATTERN_TESTS]
        of_text = [(test, bit(test)) for test in tests if test[0] in _OF_TEXT]

        def observe(candidate: Candidate, span: Span | None) -> int:
            seen = sum([bit for check, bit in of_span if check(*span)]) if span else 0
            return seen + sum([bit for test, bit in of_text if _passes(test, candidate.text)]) if of_text else seen

        return observe

    def foreseen(self, field: Field) -> Iterator[Span]:
        """Its candidates: the matches of `find`, or else of its type and of the patterns that speak for it."""
        if field.find:
            yield from self._spans.spans(field.find)
            return
        if field.value_type.strict or field.type == "term":
            yield from self._spans.wordings(field.value_type)
        for evidence in field.evidence.values():
            if evidence.pattern and evidence.precision > field.prior:
                yield from self._spans.spans(evidence.pattern)

    def candidate_at(self, span: Span) -> Candidate:
        if candidate := self.marked.get(span) or self._made.get(span) or self._tokens.pictures.get(span[0]):
            return candidate
        candidate = self._made[span] = self._part(*self._tokens.stretch(span))
        candidate.seen = self._analysis.observer.observe(candidate)
        return candidate

    def _mark_lines(self) -> None:
        """Plain text has its lines for markup, and what follows a label in them."""
        for line in _LINE.finditer(self._tokens.text):
            if len(line["value"]) <= LONGEST_VALUE and (span := self._tokens.span_at(*line.span("value"))):
                candidate = self.marked[span] = self._part(*line.span("value"))
                candidate.cut, candidate.facts = "/:" if line["label"] else "/line", candidate.facts - {"part"}
                candidate.seen = self._analysis.observer.observe(candidate)

    def _part(self, start: int, end: int) -> Candidate:
        document, text = self._tokens.document, self._tokens.text
        run = document.runs[document.run_at(start)]
        node = run.node
        while node.end < end and node.parent:
            node = node.parent
        source = f"text()[{run.ordinal + 1}]" if end <= run.end and node.end_run - node.first_run > 1 else ""
        chain, outer = chain_of(node)
        before = text[max(0, start - _LABEL) : start].rstrip()
        label = before.rpartition(LINE)[2]
        return Candidate(
            node,
            " ".join(text[start:end].split()),
            start,
            end,
            node.zones | {"part", "link"} if node.link else node.zones | {"part"},
            source,
            FOUND_BY_PATTERN,
            label if _LETTER.search(label) else "",
            text[end : end + 30].partition(LINE)[0],
            hints=" | ".join([each.hints for each in chain if each.hints]),
            outer_hints=outer,
            icon=run.icon if start == run.start else "",
        )

    def _check(self, test: Test) -> Check:
        if test not in self._checks:
            self._checks[test] = self._made_check(test[0], test[1][0])
        return self._checks[test]

    def _made_check(self, kind: str, source: str) -> Check:
        shapes = self._tokens.shapes
        if kind == "before":  # what stands before it may be set off by a wide gap, or by a picture
            ends = self._spans.ends(source)
            ends |= {end + 1 for end in ends if end < len(shapes) and shapes[end] in ("gap", "image")}
            return lambda first, end: first in ends
        if kind == "after":
            starts = self._spans.starts(source)
            starts |= {start - 1 for start in starts if start and shapes[start - 1] in ("gap", "image")}
            return lambda first, end: end in starts
        if kind == "pattern":
            return self._spans.membership(source)
        spans = sorted(self._spans.spans(source))
        if kind == "contains":
            soonest = [*list(accumulate((end for _, end in reversed(spans)), min))[::-1], len(shapes) + 1]
            return lambda first, end: soonest[bisect_left(spans, (first, 0))] <= end
        furthest = [0, *accumulate((end for _, end in spans), max)]
        return lambda first, end: (
            furthest[bisect_left(spans, (first, 0))] >= end or furthest[bisect_left(spans, (first + 1, 0))] > end
        )


def add_own_candidates(analysis: PageAnalysis) -> None:
    """Give an analysis the model's own candidates, and run the model's patterns on all of its candidates."""
    domain, tokens = analysis.observer.domain, Tokens(analysis.document)
    tests = SpanTests(analysis, PatternSpans(tokens, domain))
    for field in (each for each in domain.main.fields.values() if each.find):
        for span in outermost(tests.foreseen(field)):
            candidate = tests.candidate_at(span)
            if span not in tests.marked:
                analysis.candidates.append(tests.marked.setdefault(span, candidate))
            if field.value_type.strict:
                candidate.types += (field.words or field.type,)
                candidate.seen = analysis.observer.observe(candidate)
    observe = tests.observer(domain.tests())
    for candidate in analysis.candidates:
        if "address" not in candidate.facts:
            candidate.seen |= observe(
                candidate, tokens.span_at(candidate.start, candidate.end) if candidate.in_text else None
            )
    analysis.candidates += image_candidates(analysis)


def outermost(spans: Iterable[Span]) -> Iterator[Span]:
    """Those that are inside no other."""
    reached = 0
    for first, end in sorted(spans, key=lambda span: (span[0], -span[1])):
        if end > reached:
            yield first, (reached := end)


@lru_cache(16384)
def _passes(test: Test, text: str) -> bool:
    kind, arguments = test
    if kind == "words":
        return int(arguments[0]) <= len(text.split()) <= int(arguments[1])
    number = next((_NUMBER.parse(text[start:end], Context()) for start, end in _NUMBER.find(text)), None)
    if kind == "range":
        return number is not None and float(arguments[0]) <= number <= float(arguments[1])
    return holds(arguments[0], {"text": text, "number": number}) is True

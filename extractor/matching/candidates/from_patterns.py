"""Finds every match of a pattern in a document's tokens.

The matches of one length are the bits of an integer, one for each token at which one starts. A sequence is then a
shift and an AND, whatever the text holds, so no pattern can backtrack.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property, reduce
from operator import or_

from extractor.domain.model import PATTERN_TESTS, Domain
from extractor.domain.patterns import DECISIONS, LONGEST_MATCH, Pattern, parse_pattern
from extractor.domain.regexes import model_regex
from extractor.domain.values.base import ValueType
from extractor.domain.values.types import value_type
from extractor.domain.wordlist import Search
from extractor.matching.page.tokens import LINE, Span, Tokens

Matches = dict[int, int]  # a length -> the tokens at which matches of that length start, as bits
_WORDS = ("Cap", "UPPER", "lower", "initial")
_SHAPES_OF = {"word": _WORDS, "any": (*_WORDS, "number", "sign")}
_ONE = re.compile("1")
_LINES = re.compile(r"[^\n]+")


class Grammar:
    """What a domain's patterns need, gathered once."""

    def __init__(self, domain: Domain) -> None:
        self.domain = domain
        self.lists: set[str] = set()
        self.named: dict[str, Pattern] = {}  # those in use
        self._is_dynamic: dict[Pattern, bool] = {}
        sources = [arguments[0] for kind, arguments in domain.tests() if kind in PATTERN_TESTS]
        for source in [*sources, *(field.find for field in domain.fields.values() if field.find)]:
            self.is_dynamic(parse_pattern(source))
        self.type = cache(self._type)

    def is_dynamic(self, pattern: Pattern) -> bool:
        """Whether it refers to decisions, so that its matches change as they are made."""
        if pattern not in self._is_dynamic:
            self.lists.update(pattern.names("list"))
            named = {name: parse_pattern(self.domain.patterns[name]) for name in pattern.names("named")}
            self.named |= named
            self._is_dynamic[pattern] = any([*map(self.is_dynamic, named.values()), *pattern.names(*DECISIONS)])
        return self._is_dynamic[pattern]

    @cached_property
    def search(self) -> Search:
        return self.domain.lexicon.scanner(sorted(self.lists))

    def _type(self, name: str) -> ValueType:
        return value_type(name, self.domain.lexicon)


grammar_of = cache(Grammar)


class PatternSpans:
    def __init__(self, tokens: Tokens, domain: Domain) -> None:
        self.tokens = tokens
        self.grammar = grammar_of(domain)
        self._everywhere = (1 << tokens.count + 1) - 1
        self._known: dict[Pattern, Matches] = {}
        self._decisions: dict[tuple[str, str], Matches] = {}

    def decide(self, kind: str, spans_of: dict[str, list[Span]]) -> None:
        """Tell what `<found FIELD>`, `<crf FIELD>` or `<hmm FIELD>` now matches."""
        for name in self.grammar.domain.fields:
            self._decisions[kind, name] = self._of_spans(spans_of.get(name, ()))
        self._known = {each: known for each, known in self._known.items() if not self.grammar.is_dynamic(each)}

    def spans(self, source: str) -> list[Span]:
        matches = self._remembered(parse_pattern(source))
        return [(first, first + length) for length, bits in matches.items() if length for first in _places(bits)]

    def membership(self, source: str) -> Callable[[int, int], bool]:
        """Tells whether a span is a match, without listing them all: `<any>+` has dozens for each token."""
        size, matches = self.tokens.count // 8 + 1, self._remembered(parse_pattern(source))
        packed = {length: bits.to_bytes(size, "little") for length, bits in matches.items()}
        return lambda first, end: end - first in packed and bool(packed[end - first][first >> 3] >> (first & 7) & 1)

    def starts(self, source: str) -> set[int]:
        return set(_places(_starts(self._remembered(parse_pattern(source)))))

    def ends(self, source: str) -> set[int]:
        return set(_places(_ends(self._remembered(parse_pattern(source)))))

    def wordings(self, kind: ValueType) -> Iterator[Span]:
        for line in _LINES.finditer(self.tokens.text):
            yield from self.tokens.spans_at((line.start() + a, line.start() + b) for a, b in kind.find(line[0]))

    def _remembered(self, pattern: Pattern) -> Matches:
        if (matches := self._known.get(pattern)) is None:
            matches = self._known[pattern] = self._combined(pattern) if pattern.parts else self._single(pattern)
        return matches

    def _matches(self, pattern: Pattern) -> Matches:
        return self._combined(pattern) if pattern.parts else self._remembered(pattern)

    def _combined(self, pattern: Pattern) -> Matches:
        kind, parts = pattern.kind, pattern.parts
        matches = self._matches(parts[0])
        if kind == "either":
            return reduce(_union, map(self._matches, parts[1:]), matches)
        if kind == "repeat":
            return self._repeated(matches, *pattern.counts)
        if kind not in ("sequence", "all"):
            bits = _starts(matches) if kind.endswith("ahead") else _ends(matches)
            return {0: bits ^ self._everywhere if kind.startswith("not") else bits}
        for part in parts[1:]:
            if not matches:
                break
            if kind == "sequence":
                matches = _followed(matches, self._matches(part))
            elif part.kind == "except":
                other = self._matches(part.parts[0])
                matches = {n: kept for n, bits in matches.items() if (kept := bits & ~other.get(n, 0))}
            else:
                other = self._matches(part)
                matches = {n: kept for n, bits in matches.items() if (kept := bits & other.get(n, 0))}
        return matches

    def _repeated(self, once: Matches, least: int, most: int) -> Matches:
        latest = {0: self._everywhere}
        matches = {} if least else latest
        for count in range(1, most + 1):
            if not (latest := _followed(latest, once)):
                break
            if count >= least:
                matches = _union(matches, latest)
        return matches

    def _single(self, pattern: Pattern) -> Matches:
        tokens, kind, name = self.tokens, pattern.kind, pattern.text
        if kind == "literal":
            return {1: self._bits(places)} if (places := tokens.places.get(name)) else {}
        if kind == "shape":
            wanted = _SHAPES_OF.get(name, (name,))
            return {1: self._bits(index for index, shape in enumerate(tokens.shapes) if shape in wanted)}
        if kind == "named":
            return self._remembered(parse_pattern(self.grammar.domain.patterns[name]))
        if kind == "list":
            return self._of_spans(tokens.spans_at(self._listed.get(name, ())))
        if kind == "regex":
            return self._of_spans(tokens.spans_at(model_regex(name).spans(tokens.text)))
        if kind == "type":
            return self._of_spans(self.wordings(self.grammar.type(name)))
        if kind == "in":
            return {1: self._bits(self._within(name))}
        if kind == "position":
            return {0: self._bits(self._positions(name))}
        return self._decisions.get((kind, name), {})

    @cached_property
    def _listed(self) -> dict[str, set[tuple[int, int]]]:
        hits = self.grammar.search.hits(self.tokens.text.replace(LINE, "|"))
        return {name: {hit[:2] for hit in found} for name, found in hits.items()}

    def _within(self, name: str) -> Iterator[int]:
        """The tokens under an element of this tag, or in this zone."""
        tokens, reached = self.tokens, 0
        for node in tokens.document.nodes:
            if node.end > reached and (node.tag == name or name in node.zones):
                yield from range(tokens.index_at(node.start), tokens.index_at(reached := node.end))

    def _positions(self, name: str) -> list[int]:
        tokens = self.tokens
        breaks = [index for index, shape in enumerate(tokens.shapes) if shape in ("line", "gap")]
        if name == "start":
            return [0, *(index + 1 for index in breaks)]
        if name == "end":
            return [*breaks, tokens.count]
        if name == "joined":
            return [index for index in range(1, tokens.count) if tokens.ends[index - 1] == tokens.starts[index]]
        runs = (tokens.index_at(offset) for run in tokens.document.runs for offset in (run.start, run.end))
        return [*self._positions("start"), *self._positions("end"), *runs]

    def _of_spans(self, spans: Iterable[Span]) -> Matches:
        firsts = defaultdict(list)
        for first, end in spans:
            if end - first <= LONGEST_MATCH:
                firsts[end - first].append(first)
        return {length: self._bits(places) for length, places in firsts.items()}

    def _bits(self, places: Iterable[int]) -> int:
        packed = bytearray(self.tokens.count // 8 + 1)
        for place in places:
            packed[place >> 3] |= 1 << (place & 7)
        return int.from_bytes(packed, "little")


def _places(bits: int) -> list[int]:
    return [found.start() for found in _ONE.finditer(bin(bits)[:1:-1])]


def _starts(matches: Matches) -> int:
    return reduce(or_, matches.values(), 0)


def _ends(matches: Matches) -> int:
    return reduce(or_, (bits << length for length, bits in matches.items()), 0)


def _union(one: Matches, other: Matches) -> Matches:
    return one | {length: bits | one.get(length, 0) for length, bits in other.items()}


def _followed(left: Matches, right: Matches) -> Matches:
    matches: Matches = {}
    for length, bits in left.items():
        for more, following in right.items():
            if length + more <= LONGEST_MATCH and (both := bits & following >> length):
                matches[length + more] = matches.get(length + more, 0) | both
    return matches

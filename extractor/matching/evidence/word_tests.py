"""Runs a domain's tests on candidates. Each distinct test is one bit, so what a candidate shows is one integer."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from copy import copy
from functools import cached_property, lru_cache

from extractor.domain.loading import is_built_in
from extractor.domain.model import Domain, Field, Hypothesis, Test
from extractor.domain.punctuation import ends_with_colon, width, without_remark
from extractor.domain.regexes import model_regex
from extractor.matching.candidates.candidate import Candidate, Spans, is_whole
from extractor.matching.evidence.log_odds import Odds
from extractor.matching.evidence.shapes import shapes_of
from extractor.matching.page.markup_hints import words_of
from extractor.pages.text import Element

_LONGEST_TYPED = 120  # characters; longer texts are no short values anyway
_COVERED = 0.7  # of a text's letters
_LEAST_MEMBERS = 4  # of an object that is a record
_CACHED_TEXTS = 16384
_NO_LETTERS = re.compile(r"[\W\d_]+")
_WORD = re.compile(r"\w")
_NAME_KEY = re.compile(r"title|name|position|text|head", re.I)
LOGO_WORDS, COPYRIGHT_WORDS, RESERVED_WORDS = "site_words.logo", "site_words.copyright", "site_words.reserved"
LOWER_END, UPPER_END = "range_ends.lower", "range_ends.upper"
ANSWERS = "answers"
_WORDED = ("has", "is_", "covered_by")
_LISTED = (*_WORDED, "label", "near")


class Observer:
    def __init__(self, domain: Domain, fitted: Mapping[str, Mapping[str, float]]) -> None:
        self.domain = domain
        self._bits: dict[Test, int] = {}
        self._supporting: dict[tuple[Field, tuple[str, ...]], int] = {}
        hypotheses = [
            each for kind in domain.classes.values() for each in (*kind.fields.values(), *kind.layouts.values())
        ]
        self.odds: dict[Hypothesis, Odds] = {
            each: Odds(each, self.bit, fitted.get(each.name, {})) for each in hypotheses
        }
        labels = domain.main.words.get("labels")
        self.any_label = self.bit(("label", (labels,))) if labels else 0
        self._tests: dict[str, list[tuple[tuple[str, ...], int]]] = defaultdict(list)
        for (kind, arguments), bit in self._bits.items():
            self._tests[kind].append((arguments, bit))
        self._facts = {name: bit for (name,), bit in self._tests["fact"]}
        self._of_word_lists = sum(bit for kind in _WORDED for _, bit in self._tests[kind])
        remember = lru_cache(_CACHED_TEXTS)
        self.words_in: Callable[[str], dict[str, Spans]] = remember(self._scanner())
        self.of_text, self._of_label = remember(self._test_text), remember(self._test_label)
        self.of_nearby, self.of_markup = remember(self._test_nearby), remember(self._test_markup)
        self._of_facts = remember(self.facts)

    def refitted(self, fitted: Mapping[str, Mapping[str, float]]) -> Observer:
        """A copy with other weights, which shares what was observed."""
        other = copy(self)
        other.odds = {each: Odds(each, self.bit, fitted.get(each.name, {})) for each in self.odds}
        return other

    def bit(self, test: Test) -> int:
        return self._bits.setdefault(test, 1 << len(self._bits))

    def fact(self, name: str) -> int:
        return self._facts.get(name, 0)

    def facts(self, names: Iterable[str]) -> int:
        seen = 0
        for name in names:
            seen |= self._facts.get(name, 0)
        return seen

    def bits_of(self, field: Field, *kinds: str) -> int:
        """The tests of these kinds that speak for the field."""
        if (field, kinds) not in self._supporting:
            tests = (test for each in field.evidence.values() if each.precision >= field.prior for test in each.tests)
            self._supporting[field, kinds] = sum({self._bits[test] for test in tests if test[0] in kinds})
        return self._supporting[field, kinds]

    def observe(self, candidate: Candidate) -> int:
        markup, node = self.of_markup, candidate.node
        seen = (
            self._of_facts(candidate.facts)
            | markup("hint", candidate.hints)
            | markup("outer_hint", candidate.outer_hints)
        )
        if candidate.declared:
            seen |= markup("declared", candidate.declared)
        if "address" in candidate.facts:  # the word lists judge its link's words
            if candidate.label:
                seen |= self.of_text(candidate.label) & self._of_word_lists | self._of_label(candidate.label)
            return seen | markup("regex", candidate.text)
        if candidate.degrees is not None:  # a body, which is judged by its degrees and not by its words
            return seen | self._of_label(candidate.label) if candidate.label else seen
        if candidate.icon:
            seen |= markup("icon", candidate.icon)
        if node.link:
            seen |= markup("link", node.link.element.get("href", ""))
        if candidate.label:  # the markup's word that it is a label is as good as a colon
            seen |= self._of_label(f"{candidate.label}:" if "firm_label" in candidate.facts else candidate.label)
        if candidate.types or (candidate.label and len(candidate.text) < 40):
            seen |= self.of_nearby(candidate.label) | self.of_nearby(candidate.after)
        return seen | self.of_text(candidate.text)

    def may_hold_record(self, data: Element) -> bool:
        """Whether some JSON has a value that could be a record's name. Most of it is configuration."""
        names, lists = map(self.domain.main.words.get, ("names", "lists"))
        for leaf in data.iter("json"):
            if leaf.text and len(leaf.text) < 200 and _NAME_KEY.search(key := leaf.get("key", "")):
                if names is None or names in self.words_in(leaf.text):
                    return True
                holder = leaf.getparent()  # its keys are English, whatever the language of its values
                keys = words_of(f"{key} {holder.get('key', '') if holder is not None else ''}")
                if holder is not None and len(holder) >= _LEAST_MEMBERS and lists in self.words_in(keys):
                    return True
        return False

    def _scanner(self) -> Callable[[str], dict[str, Spans]]:
        names = {name for kind in _LISTED for arguments, _ in self._tests[kind] for name in arguments}
        names |= {name for kind in self.domain.classes.values() for name in kind.words.values()}
        return self.domain.lexicon.scanner(
            sorted(names | {LOGO_WORDS, COPYRIGHT_WORDS, RESERVED_WORDS, LOWER_END, UPPER_END, ANSWERS})
        )

    def _test_text(self, text: str) -> int:
        seen, wide = self._test_markup("regex", text) | self._of_facts(frozenset(shapes_of(text))), width(text)
        for (shortest, longest), bit in self._tests["width"]:
            seen |= bit if int(shortest) <= wide <= int(longest) else 0
        for (shortest, longest), bit in self._tests["length"]:
            seen |= bit if int(shortest) <= len(text) <= int(longest) else 0
        for (name,), bit in self._tests["typed"] if len(text) < _LONGEST_TYPED else ():
            seen |= bit if self.domain.fields[name].value_type.find(text) else 0
        if found := self.words_in(text):
            for kind, names, bit in {test for name in found for test in self._text_tests_of[name]}:
                spans = [span for name in names for span in found.get(name, ())]
                if kind == "has" or (is_whole(text, spans) if kind == "is_" else _coverage(text, spans) >= _COVERED):
                    seen |= bit
        return seen

    def _test_label(self, label: str) -> int:
        """A label is mostly the list's words, or leads into the value with them or with a colon.

        Only the longest label counts, so that "Company address" is not also "Company".
        """
        if self.domain.main.words.get("labels") in self.words_in(shorter := without_remark(label)):
            label = shorter
        found, colon = self.words_in(label), ends_with_colon(label)
        known = found.get(self.domain.main.words.get("labels", ""), [])
        return sum(
            bit
            for names, bit in self._tests["label"]
            if any(
                (colon and not start)
                or (not _WORD.search(label, end) and (colon or label[-1] == " " or _is_main_part(label, start)))
                for name in names
                for start, end in found.get(name, ())
                if not _is_inside_longer((start, end), known)
            )
        )

    def _test_nearby(self, text: str) -> int:
        """Only the longest phrase counts, so that "start date" is not also "date"."""
        found = self.words_in(text)
        spans = [(bit, span) for names, bit in self._tests["near"] for name in names for span in found.get(name, ())]
        return sum({bit for bit, span in spans if not _is_inside_longer(span, [each for _, each in spans])})

    def _test_markup(self, kind: str, text: str) -> int:
        if " | " in text and kind in ("hint", "outer_hint"):  # the hints of several elements, each of which recurs
            first, _, rest = text.partition(" | ")
            return self.of_markup(kind, first) | self.of_markup(kind, rest)
        return sum([bit for search, bit in self._patterns[kind] if search(text)]) if text else 0

    @cached_property
    def _patterns(self) -> dict[str, list[tuple[Callable[[str], object], int]]]:
        kinds = ("regex", "hint", "outer_hint", "icon", "declared", "link")
        # The built-in patterns are known to end, and need no timeout, which doubles their cost.
        compiled = re.compile if is_built_in(self.domain.folder) else model_regex
        return {kind: [(compiled(pattern).search, bit) for (pattern,), bit in self._tests[kind]] for kind in kinds}

    @cached_property
    def _text_tests_of(self) -> dict[str, list[tuple[str, tuple[str, ...], int]]]:
        tests = defaultdict(list)
        for kind in _WORDED:
            for names, bit in self._tests[kind]:
                for name in names:
                    tests[name].append((kind, names, bit))
        return tests


@lru_cache(16)
def observer_for(domain: Domain) -> Observer:
    return Observer(domain, domain.fitted())


def _is_inside_longer(span: tuple[int, int], others: Spans) -> bool:
    return any(left <= span[0] and span[1] <= right and (left, right) != span for left, right in others)


def _is_main_part(label: str, start: int) -> bool:
    return start <= 0.6 * len(label) and not any(map(str.isdigit, label))


def _coverage(text: str, spans: Spans) -> float:
    rest, position = [], 0
    for start, end in sorted(spans):
        rest.append(text[position:start])
        position = max(position, end)
    letters = len(_NO_LETTERS.sub("", text))
    return 1 - len(_NO_LETTERS.sub("", "".join(rest) + text[position:])) / letters if letters else 0

"""What is seen of a candidate as the value of one field: its type, its label, and what else the page says."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping
from functools import cache
from itertools import islice

from extractor.domain.model import Field
from extractor.domain.punctuation import without_remark
from extractor.matching.candidates.candidate import Candidate
from extractor.matching.candidates.widening import says_more
from extractor.matching.evidence.context import closer_look, sentence_before
from extractor.matching.evidence.dates import date_facts
from extractor.matching.evidence.word_tests import ANSWERS, Observer
from extractor.matching.page.labels import is_known_label
from extractor.matching.template.agreement import alike, is_complete, is_data, says_the_same, wording_of
from extractor.matching.template.scope import Scope
from extractor.records.compare import squash
from extractor.records.typed import label_lists, plain_value

_MOST_COMPARED = 20
_MANY_LIKES = 3
_LONGEST_REST = 60  # characters
_FEW_WORDS = re.compile(r"(?:[^\s\d]+ ){0,3}[^\s\d]+ ?")
_NEXT_TEXT = re.compile(r"[\s:：?？]*([^\n]{1,16})(?:\n|$)")


class FieldFacts:
    def __init__(self, field: Field, observer: Observer, eligible: Mapping[Scope, Mapping[Candidate, int]]) -> None:
        self._field = field
        self._observer = observer
        self._eligible = eligible
        self._own_labels = observer.bits_of(field, "label", "near")
        self._labelling = observer.bits_of(field, "label")
        self._vouching = observer.bits_of(field, "label", "hint", "icon", "link")
        self._declaring = observer.bits_of(field, "declared")
        self._own_words = observer.bits_of(field, "has", "covered_by")
        self._own_markup = observer.bits_of(field, "hint", "icon", "link")
        self._own_shape = observer.bits_of(field, "has", "is_", "covered_by", "regex", "pattern", "contains")
        self._supporting = self._own_labels | self._own_markup | self._own_shape
        self._elsewhere = observer.facts(("related", "other_record", "in_list"))
        self._seen: dict[Candidate, int] = {}
        self.declared_in, self._named_in = cache(self._declared_in), cache(self._named_texts_in)
        self._likes_in = cache(self._likes)
        self._value = cache(lambda candidate: plain_value(field, wording_of(candidate)))

    def of(self, scope: Scope, candidate: Candidate) -> int:
        if candidate not in self._seen:
            seen = scope.seen[candidate]
            if candidate.degrees is None:
                facts = [*self._of_type(scope, candidate), *self._of_words(scope, candidate, seen)]
                facts += [*self._of_own_evidence(candidate, seen), *self._of_likes(scope, candidate)]
                seen |= closer_look(scope, candidate) | self._observer.facts(facts)
                seen |= self._observer.facts(self._of_restatements(scope, candidate, seen))
            self._seen[candidate] = seen
        return self._seen[candidate]

    def _of_type(self, scope: Scope, candidate: Candidate) -> Iterator[str]:
        field, document = self._field, scope.analysis.document
        if (field.words or field.type) in candidate.types or "parts" in candidate.facts:
            yield "typed"
            if is_complete(self._value(candidate)):
                yield "complete"
        elif field.is_unvalued(candidate.text):
            yield "unvalued"
        if field.type == "salary":
            others = islice(self._eligible[scope], _MOST_COMPARED)
            if any(says_more(self._value(other), self._value(candidate)) for other in others):
                yield "outdone"
        elif field.type == "date":
            yield from date_facts(field, candidate, self._eligible[scope], document)
        elif (field.type == "choice" or field.role == "place") and candidate.in_text:
            following = _NEXT_TEXT.match(document.text, candidate.end) if not is_data(candidate) else None
            if following and self._observer.domain.lexicon[ANSWERS].matches(following[1]):
                yield "question"

    def _of_words(self, scope: Scope, candidate: Candidate, seen: int) -> Iterator[str]:
        observer = self._observer
        if "in_prose" in candidate.facts and observer.of_nearby(sentence_before(scope, candidate)) & self._own_labels:
            yield "led_up_to"
        if self._continues(scope, candidate):
            yield "continues"
        if "answer" not in candidate.facts and not seen & self._own_labels:
            if seen & observer.any_label:
                yield "other_label"
            elif "firm_label" in candidate.facts:
                yield "unknown_label"
        if "composite" in candidate.facts and not candidate.cut and seen & self._own_words:
            document = scope.analysis.document
            runs = document.runs[candidate.node.first_run : candidate.node.end_run]
            texts = [text for run in runs if len(squash(text := document.text[run.start : run.end])) > 2]
            if not all(observer.of_text(text) & self._own_words for text in texts[:1] + texts[-1:]):
                yield "foreign_edge"

    def _of_own_evidence(self, candidate: Candidate, seen: int) -> Iterator[str]:
        """What the model says of this field, in terms that a prototype can weigh for any field."""
        lists, words_in = label_lists(self._field)[0], self._observer.words_in
        if seen & self._labelling:
            yield "own_label"
            if is_known_label(without_remark(candidate.label), lists, words_in):
                yield "whole_label"
        elif not words_in(candidate.label).keys().isdisjoint(lists) and _FEW_WORDS.fullmatch(candidate.label):
            yield "label_word"
        if any(not start for name in lists for start, _ in words_in(candidate.text).get(name, ())):
            yield "opens_with_label"
        if seen & self._own_markup:
            yield "own_markup"
        if seen & self._own_shape:
            yield "own_shape"

    def _of_likes(self, scope: Scope, candidate: Candidate) -> Iterator[str]:
        """A value that has others like it on its page is seldom the page's own: it is one of a list of records."""
        if scope.is_row or self._field.many or not self._observer.facts(("among_likes", "after_like")):
            return
        starts = self._likes_in(scope).get(self._kind_of(scope, candidate), [])
        if len(starts) >= _MANY_LIKES:
            yield "among_likes"
        if starts and starts[0] < candidate.start:
            yield "after_like"

    def _likes(self, scope: Scope) -> dict[Hashable, list[int]]:
        """Where the candidates of each kind start."""
        starts: dict[Hashable, dict[int, None]] = defaultdict(dict)
        for candidate in self._eligible[scope]:
            if candidate.types or scope.seen[candidate] & self._supporting:
                starts[self._kind_of(scope, candidate)][candidate.start] = None
        return {kind: sorted(each) for kind, each in starts.items()}

    def _kind_of(self, scope: Scope, candidate: Candidate) -> Hashable:
        node = candidate.node
        steps = tuple(each.step for each in (node, *islice(node.ancestors(), 3)))
        label = candidate.label if "firm_label" in candidate.facts else ""
        return steps, node.index, candidate.source, candidate.cut, label, scope.seen[candidate] & self._supporting

    def _continues(self, scope: Scope, candidate: Candidate) -> bool:
        """Whether more words of the field's kind follow a dash, or stand in the rest of its element."""
        beside, node = candidate.beside, candidate.node
        if "own_text" in candidate.facts and not candidate.cut and node.end - candidate.end < _LONGEST_REST:
            beside = scope.analysis.document.text[candidate.end : node.end].partition("\n")[0].strip()
        is_region = self._field.role == "place" and len(beside) == 2 and beside.isupper()
        return is_region or bool(beside and self._observer.of_text(beside) & self._own_words)

    def _of_restatements(self, scope: Scope, candidate: Candidate, seen: int) -> Iterator[str]:
        field = self._field
        if not seen & self._vouching and squash(candidate.text) in self._named_in(scope):
            yield "named_elsewhere"
        if seen & self._declaring and candidate in self.declared_in(scope):
            if is_data(candidate) and not self._is_shown(scope, candidate):
                yield "unshown"
        elif (declared := self.declared_in(scope)) and "declared" not in candidate.facts:
            if any(says_the_same(field, candidate, other) for other in declared):
                yield "agrees_declared"
            elif not any(alike(field, candidate, other) for other in declared):
                yield "contradicts_declared"
            elif all(len(other.text) < len(candidate.text) for other in declared):
                yield "exceeds_declared"

    def _declared_in(self, scope: Scope) -> list[Candidate]:
        """Those that are declared as the field itself, and not as a part of it such as a country."""
        related, odds = self._observer.facts(("related", "other_record")), self._observer.odds[self._field]
        return [
            each
            for each, seen in self._eligible[scope].items()
            if seen & self._declaring and not seen & related and odds.of(seen & self._declaring) > odds.base
        ][:_MOST_COMPARED]

    def _named_texts_in(self, scope: Scope) -> set[str]:
        """Those that a label or the markup gives as the field."""
        candidates = self._eligible[scope].items()
        return {
            squash(each.text)
            for each, seen in candidates
            if seen & self._vouching and not seen & self._elsewhere and "part" not in each.facts
        }

    def _is_shown(self, scope: Scope, declared: Candidate) -> bool:
        shown = (each for each in self._eligible[scope] if not is_data(each) and "head" not in each.facts)
        if self._field.value_type.strict:
            return any(says_the_same(self._field, each, declared) for each in shown)
        document = scope.analysis.document
        return document.text.find(declared.text, document.body.start) >= 0

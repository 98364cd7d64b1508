"""Finds the mistakes in a model that its shape alone does not show, and tells the file, the line and the remedy."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Sequence
from typing import TypeVar

from extractor.domain.features import feature_names
from extractor.domain.model import PATTERN_TESTS, DerivedField, Domain, Evidence, RecordClass
from extractor.domain.patterns import DECISIONS, parse_pattern
from extractor.domain.regexes import model_regex
from extractor.domain.spec import ClassSpec, Place, Source, Spec
from extractor.domain.values.types import TYPE_NAMES
from extractor.pages.xpath2 import compile_xpath2, variables_in

T = TypeVar("T")
_NAME = re.compile(r"[^\W\d_]\w*")
_LISTED = ("has", "is_", "covered_by", "label", "near")
_REGEXES = ("regex", "hint", "outer_hint", "icon", "declared", "link")
_OF_CLASSES = ("fact", "degree", "members", "axiom")
_LONGEST_CHAIN = 10


def check(domain: Domain, sources: Sequence[Source]) -> None:
    """Raises ModelError for the first mistake."""
    checker = _Checker(domain)
    for source in sources:
        for name, text in source.model.patterns.items():
            checker.pattern(text, source.place.at("patterns", name), (name,))
        for spec, place in source.specs():
            checker.spec(spec, place)
        for name, written in source.model.classes.items():
            checker.record_class(name, written, source.place.at("classes", name))


class _Checker:
    def __init__(self, domain: Domain) -> None:
        self._domain = domain
        self._sound: set[tuple[str, int]] = set()

    def record_class(self, name: str, written: ClassSpec, place: Place) -> None:
        domain = self._domain
        _require_name(name, place)
        for purpose, words in written.words.items():
            self._list(words, place.at("words", purpose))
        if name not in domain.classes:  # another class extends it
            return
        own = domain.classes[name]
        for axiom, expression in written.axioms.items():
            _xpath(expression, own.fields, place.at("axioms", axiom))
        if own is not domain.main and domain.method == "layouts":
            raise place.mistake("only the lattice reads several classes: add 'method: lattice', or remove this one")
        for key in written.derived.keys() & own.derived.keys():
            self._derived(own.derived[key], own, place.at("derived", key))
        for field in (own.fields[each] for each in written.fields):
            here = place.at("fields", field.name)
            _require_name(field.name, here)
            if domain.fields[field.name].type != field.type:
                raise here.mistake(f"another class has a '{field.name}' of another type: rename one")
            if field.type in ("choice", "term") and not field.words:
                raise here.mistake(f"a field of type {field.type} needs its values: add 'words:' with a list's name")

    def _derived(self, field: DerivedField, own: RecordClass, place: Place) -> None:
        _require_name(field.name, place)
        for name in field.derived_from or [""]:
            if name not in own.fields:
                raise place.at("from").unknown("field", name, own.fields)
        if field.type == "annual" and own.fields[field.derived_from[0]].type != "salary":
            raise place.at("from").mistake("an annual figure needs a period: name a field of type salary")
        if field.type in ("level", "years"):
            if not field.words:
                raise place.mistake(f"a key of type {field.type} needs its words: add 'words:' with a list's name")
            self._list(field.words, place.at("words"))
        if field.type == "level" and not field.levels:
            raise place.mistake("a key of type level needs its order: add 'levels:', from the lowest to the highest")
        for level in field.levels:
            self._list(f"{field.words}.{level}", place.at("levels"))

    def spec(self, spec: Spec, place: Place) -> None:
        if spec.prior is not None and not 0 < spec.prior < 1:
            raise place.at("prior").mistake(f"a prior of {spec.prior:g} is no probability: give one such as 0.01")
        if spec.type and spec.type not in TYPE_NAMES:
            raise place.at("type").unknown("type", spec.type, TYPE_NAMES)
        for key in ("words", "unvalued"):
            if name := getattr(spec, key):
                self._list(name, place.at(key))
        for name in spec.derived_from or ():
            self._field(name, place.at("derived_from"))
        if spec.find:
            self.pattern(spec.find, place.at("find"))
        for key in ("must_match", "separator"):
            if source := getattr(spec, key):
                _attempt(model_regex, source, place.at(key))
        if spec.links and _attempt(model_regex, spec.links, place.at("links")).groups != 1:
            raise place.at("links").mistake("put one pair of brackets around the value, as in 'mailto:([^?]+)'")
        if spec.value:
            _xpath(spec.value, ("value", "text"), place.at("value"))
        for name, evidence in spec.evidence.items():
            if evidence:
                self._evidence(evidence, place.at("evidence", name))

    def _evidence(self, evidence: Evidence, place: Place) -> None:
        for key in ("precision", "recall"):
            if not 0 <= (number := getattr(evidence, key)) <= 1:
                raise place.at(key).mistake(f"a {key} of {number:g} is no probability: give one from 0 to 1")
        if not evidence.tests:
            raise place.mistake("this evidence tests nothing: add a test such as 'pattern', 'before' or 'has'")
        is_of_class = place.keys[-3] == "instance"
        for kind, arguments in evidence.tests:
            here = place.at(kind.rstrip("_"))
            if kind not in _OF_CLASSES if is_of_class else kind == "members":
                raise here.mistake(f"'{kind}' does not apply here: only an instance takes {', '.join(_OF_CLASSES)}")
            if kind in ("length", "width", "words", "range") and float(arguments[0]) > float(arguments[1]):
                raise here.mistake(f"nothing lies from {arguments[0]} to {arguments[1]}: put the smaller first")
            for argument in arguments:
                self._argument(kind, argument, here, is_of_class)

    def _argument(self, kind: str, argument: str, place: Place, is_of_class: bool) -> None:
        if kind in _LISTED:
            self._list(argument, place)
        elif kind in _REGEXES:
            _attempt(model_regex, argument, place)
        elif kind in PATTERN_TESTS:
            self.pattern(argument, place)
        elif kind in ("typed", "members"):
            self._field(argument, place)
        elif kind == "axiom":
            _xpath(argument, self._domain.fields if is_of_class else ("text", "number"), place)
        elif kind in ("fact", "degree") and argument not in feature_names(kind):
            raise place.unknown(
                kind, argument, feature_names(kind), "docs/reference/models.md lists those that there are"
            )

    def pattern(self, text: str, place: Place, chain: tuple[str, ...] = ()) -> None:
        pattern, patterns = _attempt(parse_pattern, text, place), self._domain.patterns
        for name in pattern.names("list"):
            self._list(name, place)
        for name in pattern.names(*DECISIONS):
            self._field(name, place)
        for name in pattern.names("named"):
            if name not in patterns:
                raise place.unknown("pattern", name, patterns, "define it under 'patterns:'")
            if name in chain:
                raise place.mistake(f"${name} refers to itself: use a repeat such as + or {{1,3}}")
            if len(chain) > _LONGEST_CHAIN:
                raise place.mistake(f"patterns refer to each other more than {_LONGEST_CHAIN} deep: join some")
            if (name, len(chain)) not in self._sound:
                self.pattern(patterns[name], Place(place.path, ("patterns", name)), (*chain, name))
                self._sound.add((name, len(chain)))

    def _list(self, name: str, place: Place) -> None:
        if name not in self._domain.lexicon:
            base, _, section = name.partition(".")
            remedy = f"put its words in {base}.txt beside the model, or under 'lists:'"
            if section and base in self._domain.lexicon:
                remedy = f"add a line [{section}] to the list"
            raise place.unknown("word list", name, [path.stem for path in place.path.parent.glob("*.*")], remedy)

    def _field(self, name: str, place: Place) -> None:
        if name not in self._domain.fields:
            raise place.unknown("field", name, self._domain.fields)


def _attempt(read: Callable[[str], T], text: str, place: Place) -> T:
    try:
        return read(text)
    except ValueError as error:
        raise place.mistake(str(error)) from None


def _xpath(expression: str, variables: Collection[str], place: Place) -> None:
    try:
        compile_xpath2(expression)
    except ValueError as error:
        raise place.mistake(f"correct this XPath: {error}") from None
    for name in variables_in(expression):
        if name not in variables:
            raise place.unknown("variable", name, variables)


def _require_name(name: str, place: Place) -> None:
    if not _NAME.fullmatch(name):
        raise place.mistake(f"'{name}' cannot be a name: start with a letter, and use only letters, digits and _")

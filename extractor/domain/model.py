"""An information model: classes, their fields, and the evidence for each. See docs/reference/models.md."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Literal, TypeAlias

import msgspec

from extractor.domain.fitted import Fitted
from extractor.domain.languages import EVERYWHERE, folders_for
from extractor.domain.lexicon import Lexicon
from extractor.domain.values.base import ValueType
from extractor.domain.values.types import value_type

Role: TypeAlias = Literal["name", "link", "body", "id", "owner", "place", "published", "expires", "tags"]
Method: TypeAlias = Literal["layouts", "lattice", "both"]
Alias: TypeAlias = Literal["first_word", "last_word", "number"]
Names: TypeAlias = str | tuple[str, ...] | None
Test: TypeAlias = tuple[str, tuple[str, ...]]  # a kind of test, such as "label", and its arguments

PATTERN_TESTS = ("pattern", "contains", "inside", "before", "after")
_EACH_A_TEST = ("fact", "members")
MANY = 1000  # the most that a cardinality such as 0..n allows


class Evidence(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Seen where all of its tests pass."""

    precision: float
    recall: float = 0.0  # 0 makes its absence neutral
    group: str | None = None  # of a group's evidence, only the most precise that is seen counts

    # Tests of the text. Several word lists are alternatives.
    has: Names = None
    is_: Names = msgspec.field(default=None, name="is")
    covered_by: Names = None
    regex: str | None = None
    length: tuple[int, int] | None = None
    width: tuple[int, int] | None = None  # as length, with ideographs and syllables for the letters they stand for
    typed: str | None = None  # a field, whose type must be found in the text
    words: tuple[int, int] | None = None  # how many
    range: tuple[float, float] | None = None  # of its first number
    axiom: str | None = None  # XPath over $text and $number, or for a class over its fields
    pattern: str | None = None
    contains: str | None = None
    # Tests of what stands around it.
    inside: str | None = None
    before: str | None = None
    after: str | None = None
    label: Names = None
    near: Names = None
    # Regular expressions on the markup's own words.
    hint: str | None = None
    outer_hint: str | None = None
    icon: str | None = None
    declared: str | None = None
    link: str | None = None
    # What the matcher observes. Several facts must all hold; a degree holds between 0 and 1.
    fact: Names = None
    degree: str | None = None
    members: Names = None  # for a class: fields that the record has

    @property
    def tests(self) -> list[Test]:
        tests: list[Test] = []
        for kind in self.__struct_fields__[3:]:
            if (given := getattr(self, kind)) is not None:
                arguments = (given,) if isinstance(given, str) else tuple(map(str, given))
                tests += [(kind, (name,)) for name in arguments] if kind in _EACH_A_TEST else [(kind, arguments)]
        return tests


@dataclass(frozen=True, eq=False)
class Hypothesis:
    """Something that evidence speaks for or against."""

    name: str
    prior: float = 0.01
    evidence: dict[str, Evidence] = field(default_factory=dict)


@dataclass(frozen=True, eq=False, kw_only=True)
class Field(Hypothesis):
    lexicon: Lexicon
    type: str = "text"
    label: str = ""
    role: Role | None = None
    many: bool = False
    schema: str | None = None
    words: str | None = None  # the list of a choice's or a term's values
    unvalued: str | None = None  # a list of wordings that stand in for a value, such as "on request"
    often_unstated: bool = False  # so that rules look for it even if a few samples lack it
    derived_from: tuple[str, ...] = ()  # fields whose text gives the value where the page has no place for it
    cardinality: tuple[int, int] = (0, 1)  # how many different values a record has
    find: str | None = None  # the pattern of its candidates
    must_match: str | None = None  # a regular expression that every wording holds, also for rules
    links: str | None = None  # a regular expression whose group is a candidate in a link's address
    separator: str | None = None  # a regular expression that parts the values of a `many` field in one text
    alias: Alias | None = None  # what two wordings of one thing share
    value: str | None = None  # XPath over $value and $text that gives the value

    @cached_property
    def value_type(self) -> ValueType:
        return value_type(self.type, self.lexicon, self.words, self.role)

    def is_unvalued(self, text: str) -> bool:
        return self.unvalued is not None and len(text) < 60 and self.lexicon[self.unvalued].contains(text)


@dataclass(frozen=True, eq=False, kw_only=True)
class DerivedField(Field):
    """A key that is worked out from the fields in `derived_from`, and never looked for on the page."""

    levels: tuple[str, ...] = ()  # from the lowest
    declared_months: str | None = None  # the property under which pages declare a count of years, in months


@dataclass(frozen=True, eq=False)
class RecordClass:
    name: str
    fields: dict[str, Field]
    layouts: dict[
        str, Hypothesis
    ]  # that a page is a "detail" or a "listing" of this class, or some mentions an "instance"
    words: dict[str, str]  # the word list for each purpose: lists, related, sections, prose, leads, action, …
    schema: str = ""  # the type under which pages declare it
    axioms: dict[str, str] = field(default_factory=dict)
    per_page: tuple[int, int] = (0, MANY)
    derived: dict[str, DerivedField] = field(default_factory=dict)

    @property
    def list_words(self) -> str | None:
        return self.words.get("lists")

    def with_role(self, role: Role) -> Field | None:
        return self._by_role.get(role)

    @cached_property
    def _by_role(self) -> dict[Role | None, Field]:
        return {each.role: each for each in reversed(self.fields.values())}

    @cached_property
    def name_field(self) -> Field:
        """The field that no record is without."""
        return self.with_role("name") or next(iter(self.fields.values()))


@dataclass(frozen=True, eq=False)
class Domain:
    name: str
    folder: Path
    classes: dict[str, RecordClass]
    lexicon: Lexicon
    method: Method = "layouts"
    patterns: Mapping[str, str] = field(default_factory=dict)
    fitted: Callable[[], Fitted] = dict  # only the matcher asks, and reading them would slow every start
    folders: tuple[Path, ...] = ()  # those that it extends, and last its own
    languages: tuple[str, ...] | None = None  # of the pages that it is for, the main one first; None is all

    @property
    def main(self) -> RecordClass:
        return next(iter(self.classes.values()))

    @cached_property
    def fields(self) -> dict[str, Field]:
        return {name: each for record_class in self.classes.values() for name, each in record_class.fields.items()}

    @cached_property
    def keys(self) -> dict[str, Field]:
        """All that a record may hold: the fields, and then what is derived from them."""
        derived = {name: each for kind in self.classes.values() for name, each in kind.derived.items()}
        return self.fields | {name: each for name, each in derived.items() if name not in self.fields}

    @cached_property
    def has_own_candidates(self) -> bool:
        """Whether it looks for more than elements, attributes and typed wordings."""
        kinds = (*PATTERN_TESTS, "words", "range", "axiom")
        return any(
            each.find or each.type == "image" or any(getattr(e, kind) for e in each.evidence.values() for kind in kinds)
            for each in self.fields.values()
        )

    def tests(self) -> Iterator[Test]:
        """Those of its fields, each once."""
        yield from {test: None for each in self.fields.values() for e in each.evidence.values() for test in e.tests}

    def trained_file(self, name: str) -> Path | None:
        return next((folder / name for folder in reversed(self.folders) if (folder / name).is_file()), None)

    def in_languages(self, codes: Iterable[str], with_english: bool = True) -> Domain:
        """A copy for pages in these languages: it has their word lists, the English ones and those of no language."""
        return _in_languages(self, tuple(codes), with_english)

    def with_fields(self, types: dict[str, str]) -> Domain:
        """A copy whose main class also has these fields, by name and type, with no evidence."""
        added = {
            name: Field(name, lexicon=self.lexicon, type=kind, label=label_of(name))
            for name, kind in types.items()
            if name not in self.fields
        }
        if not added:
            return self
        derived = {name: each for name, each in self.main.derived.items() if name not in added}
        main = replace(self.main, fields=self.main.fields | added, derived=derived)
        return replace(self, classes=self.classes | {main.name: main})


@lru_cache(32)
def _in_languages(domain: Domain, codes: tuple[str, ...], with_english: bool) -> Domain:
    if codes == domain.languages and with_english:
        return domain
    lexicon = domain.lexicon.in_languages(folders_for([*codes, EVERYWHERE] if with_english else codes))
    classes = {
        name: replace(
            kind,
            fields={key: replace(each, lexicon=lexicon) for key, each in kind.fields.items()},
            derived={key: replace(each, lexicon=lexicon) for key, each in kind.derived.items()},
        )
        for name, kind in domain.classes.items()
    }
    return replace(domain, classes=classes, lexicon=lexicon, languages=codes)


def label_of(name: str) -> str:
    return name.replace("_", " ").capitalize()

"""A `model.yaml` as it is written, before anything is inherited."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import msgspec

from extractor.domain.model import Alias, Evidence, Method, Names, Role
from extractor.errors import ModelError
from extractor.yamlfile import Keys, line_of, load_yaml

MODEL_FILE = "model.yaml"


class Spec(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    """A field, a layout or a prototype."""

    extends: Names = None
    prior: float | None = None
    evidence: dict[str, Evidence | None] = {}  # None drops what was inherited
    type: str | None = None
    label: str | None = None
    role: Role | None = None
    many: bool | None = None
    schema: str | None = None
    words: str | None = None
    unvalued: str | None = None
    often_unstated: bool | None = None
    derived_from: tuple[str, ...] | None = None
    cardinality: str | None = None
    find: str | None = None
    must_match: str | None = None
    links: str | None = None
    separator: str | None = None
    alias: Alias | None = None
    value: str | None = None
    labels: Names = None  # short for a word list and the evidence that tests for it


class DerivedSpec(msgspec.Struct, forbid_unknown_fields=True):
    type: Literal["places", "html", "annual", "level", "years"]
    sources: str | tuple[str, ...] = msgspec.field(name="from")
    label: str | None = None
    schema: str | None = None
    words: str | None = None
    levels: tuple[str, ...] = ()
    declared_months: str | None = None


class ClassSpec(msgspec.Struct, forbid_unknown_fields=True):
    extends: str | None = None
    fields: dict[str, Spec | None] = {}
    layouts: dict[Literal["detail", "listing", "instance"], Spec] = {}
    words: dict[str, str] = {}
    schema: str | None = None
    axioms: dict[str, str] = {}
    per_page: str | None = None
    derived: dict[str, DerivedSpec | None] = {}  # None drops what was inherited


class ModelSpec(msgspec.Struct, forbid_unknown_fields=True):
    version: Literal[1]
    extends: str | None = None
    method: Method | None = None
    lists: dict[str, tuple[str, ...]] = {}
    patterns: dict[str, str] = {}
    prototypes: dict[str, Spec] = {}
    classes: dict[str, ClassSpec] = {}


@dataclass(frozen=True, slots=True)
class Place:
    """Where in a model something is written."""

    path: Path
    keys: Keys = ()

    def at(self, *keys: str | int) -> Place:
        return Place(self.path, (*self.keys, *keys))

    def mistake(self, problem: str) -> ModelError:
        return ModelError(f"{self.path}, line {line_of(self.path, self.keys)}: {problem}")

    def unknown(self, kind: str, name: str, known: Iterable[str], remedy: str = "") -> ModelError:
        from difflib import get_close_matches

        names = sorted(known)
        if close := get_close_matches(name, names, 1, 0.7):
            remedy = f"did you mean '{close[0]}'?"
        return self.mistake(f"there is no {kind} '{name}': {remedy or 'use one of ' + ', '.join(names)}")


@dataclass(frozen=True, eq=False)
class Source:
    """One model file."""

    model: ModelSpec
    place: Place

    @classmethod
    def read(cls, path: Path) -> Source:
        return cls(load_yaml(path, ModelSpec, ModelError), Place(path))

    @property
    def folder(self) -> Path:
        return self.place.path.parent

    def specs(self) -> Iterator[tuple[Spec, Place]]:
        for name, spec in self.model.prototypes.items():
            yield spec, self.place.at("prototypes", name)
        for class_name, written in self.model.classes.items():
            for name, field in written.fields.items():
                yield field or Spec(), self.place.at("classes", class_name, "fields", name)
            for name, spec in written.layouts.items():
                yield spec, self.place.at("classes", class_name, "layouts", name)


def names_in(names: Names) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else names or ()

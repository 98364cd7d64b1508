"""Puts a domain together from model files: what each class and field inherits, and what it gets by default."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import msgspec
from msgspec.structs import replace

from extractor.domain import implied
from extractor.domain.fitted import Fitted
from extractor.domain.lexicon import Lexicon
from extractor.domain.model import MANY, DerivedField, Evidence, Field, Hypothesis, Method, RecordClass, label_of
from extractor.domain.spec import ClassSpec, DerivedSpec, Place, Source, Spec, names_in

Written = tuple[Spec, Place]
Shared = tuple[Source, Fitted]
_CARDINALITY = re.compile(r"([0-9]{1,3})(?: ?\.\. ?(?:([0-9]{1,3})|([n*])))?")
_STRICT_TYPES = ("date", "time", "salary", "price", "number", "choice", "phone", "email", "address", "quantity")
_PROTOTYPE_OF_TYPE = {"body": "body", "image": "image"}


@dataclass
class _Draft:
    """A class, with everything that was written of each part, from the furthest ancestor on."""

    fields: dict[str, list[Written]] = field(default_factory=dict)
    layouts: dict[str, list[Written]] = field(default_factory=dict)
    words: dict[str, str] = field(default_factory=dict)
    settings: dict[str, Any] = field(default_factory=dict)
    derived: dict[str, DerivedSpec | None] = field(default_factory=dict)

    def extended(self, written: ClassSpec, place: Place) -> _Draft:
        draft = _Draft(dict(self.fields), dict(self.layouts), self.words | written.words, dict(self.settings))
        draft.derived = self.derived | written.derived
        for name, spec in written.fields.items():
            draft.fields[name] = [*self.fields.get(name, []), (spec or Spec(), place.at("fields", name))]
        for name, spec in written.layouts.items():
            draft.layouts[name] = [*self.layouts.get(name, []), (spec, place.at("layouts", name))]
        draft.settings["axioms"] = self.settings.get("axioms", {}) | written.axioms
        draft.settings["schema"] = written.schema or self.settings.get("schema") or str(place.keys[-1])
        if written.per_page:
            draft.settings["per_page"] = cardinality_of(written.per_page, place.at("per_page"))
        if not draft.fields:
            raise place.mistake("a class needs fields: list them under 'fields:'")
        return draft


class Assembly:
    def __init__(self, sources: Sequence[Source], shared: Callable[[], Shared], lexicon: Lexicon) -> None:
        """`shared` reads further prototypes and their fitted precisions, which most runs never need."""
        self._sources = sources
        self._shared = shared
        self._lexicon = lexicon
        self._prototypes: dict[str, list[Written]] = {}
        self.method: Method = next((each.model.method for each in sources[::-1] if each.model.method), "layouts")
        for source in sources:
            for name, spec in source.model.prototypes.items():
                self._prototypes.setdefault(name, []).append((spec, source.place.at("prototypes", name)))
            for name, entries in source.model.lists.items():
                lexicon.add(name, entries)

    def classes(self) -> dict[str, RecordClass]:
        drafts: dict[str, _Draft] = {}
        for source in self._sources:
            own: dict[str, _Draft] = {}
            for name, written in source.model.classes.items():
                place, known = source.place.at("classes", name), drafts | own
                if written.extends and written.extends not in known:
                    raise place.at("extends").unknown("class", written.extends, known, "extend the model that has it")
                own[name] = known.get(written.extends or name, _Draft()).extended(written, place)
            replaced = {*own, *(written.extends for written in source.model.classes.values())}
            drafts = own | {name: draft for name, draft in drafts.items() if name not in replaced}
        if not drafts:
            raise self._sources[-1].place.mistake("the model has no class: add one under 'classes:'")
        return {name: self._record_class(name, draft) for name, draft in drafts.items()}

    def _record_class(self, class_name: str, draft: _Draft) -> RecordClass:
        fields = {name: self._field(name, draft) for name in draft.fields}
        layouts = {}
        for kind in ("detail", "listing") if self.method == "layouts" else ("detail", "listing", "instance"):
            written = draft.layouts.get(kind, [])
            prototype = kind if kind == "instance" or "names" in draft.words else f"plain_{kind}"
            default = [] if _names_parents(written) else self._prototype(prototype, self._sources[-1].place, {})
            settings = _settings(list(self._layers(default + written, {}, ())))
            layouts[kind] = Hypothesis(kind, settings.get("prior", 0.01), settings["evidence"])
        words = implied.word_lists(self._lexicon, self.method) | draft.words
        derived = {
            name: self._derived(name, spec) for name, spec in draft.derived.items() if spec and name not in fields
        }
        return RecordClass(class_name, fields, layouts, words, derived=derived, **draft.settings)

    def _derived(self, name: str, spec: DerivedSpec) -> DerivedField:
        settings: dict[str, Any] = msgspec.structs.asdict(spec)
        settings |= {"label": spec.label or label_of(name), "many": spec.type == "places"}
        return DerivedField(name, lexicon=self._lexicon, derived_from=names_in(settings.pop("sources")), **settings)

    def _field(self, name: str, draft: _Draft) -> Field:
        written = draft.fields[name]
        others = {other: each for other, each in draft.fields.items() if other != name}
        layers = list(self._layers(written, others, ()))
        defaults: tuple[str, ...] = ()
        if not _names_parents(written):
            roles = [spec.role for each in draft.fields.values() for spec, _ in self._layers(each, {}, (), False)]
            leads = "name" not in roles and name == next(iter(draft.fields))
            defaults = tuple(self._defaults(_settings(layers), leads))
            layers = [*self._layers([(Spec(extends=defaults), written[0][1])], {}, ()), *layers]
        settings: dict[str, Any] = {"label": label_of(name)} | _settings(layers)
        labels, is_plain = names_in(settings.pop("labels", None)), "plain_value" in defaults
        labels += (label_of(name).lower(),) if is_plain else ()
        own = implied.of_labels(name, labels, self._lexicon) | implied.of_shape(settings)
        own |= implied.by_default(name, settings, draft.settings["schema"]) if defaults else {}
        own |= implied.in_layouts(name, labels, settings) if is_plain else {}
        settings["evidence"] = own | settings["evidence"]
        counts = settings.get("cardinality", (0, MANY if settings.get("many") else 1))
        return Field(name, lexicon=self._lexicon, **settings | {"cardinality": counts, "many": counts[1] > 1})

    def _defaults(self, settings: dict[str, Any], leads: bool) -> Iterator[str]:
        """The prototypes of a field that names none."""
        role, kind = settings.get("role", "name" if leads else None), settings.get("type", "text")
        if kind in _PROTOTYPE_OF_TYPE or role in ("link", "body"):
            yield _PROTOTYPE_OF_TYPE.get(kind) or str(role)
            return
        if self.method != "lattice":
            yield "plain_name" if role == "name" else "plain_value"
            if kind in _STRICT_TYPES:
                yield "typed_value"
        if self.method != "layouts":
            yield "mention"

    def _layers(
        self, written: list[Written], fields: dict[str, list[Written]], path: tuple[Place, ...], strict: bool = True
    ) -> Iterator[Written]:
        for spec, place in written:
            if place in path:
                raise place.at("extends").mistake(f"'{place.keys[-1]}' extends itself: remove one 'extends'")
            for parent in names_in(spec.extends):
                if strict or parent in self._prototypes:
                    yield from self._layers(self._prototype(parent, place, fields), fields, (*path, place), strict)
            yield spec, place

    def _prototype(self, name: str, place: Place, fields: dict[str, list[Written]]) -> list[Written]:
        if name in self._prototypes:
            return self._prototypes[name]
        shared, fitted = self._shared()
        if name in shared.model.prototypes:
            spec, here = shared.model.prototypes[name], shared.place.at("prototypes", name)
            return [(self._refitted(spec, here, fitted[name]) if name in fitted else spec, here)]
        if name in fields:
            return fields[name]
        known = [*self._prototypes, *shared.model.prototypes, *fields]
        raise place.at("extends").unknown("prototype or field", name, known)

    def _refitted(self, spec: Spec, place: Place, precisions: dict[str, float]) -> Spec:
        evidence = _settings(list(self._layers([(spec, place)], {}, ())))["evidence"]
        refitted = {
            name: replace(evidence[name], precision=precisions[name]) for name in precisions if name in evidence
        }
        return replace(spec, evidence=spec.evidence | refitted)


def cardinality_of(text: str, place: Place) -> tuple[int, int]:
    if found := _CARDINALITY.fullmatch(text):
        least, most = int(found[1]), MANY if found[3] else int(found[2] or found[1])
        if least <= most and most:
            return least, most
    raise place.mistake(f"'{text}' is no cardinality: write one like 1, 0..1, 1..3 or 0..n")


def _names_parents(written: list[Written]) -> bool:
    return any(spec.extends is not None for spec, _ in written)


def _settings(layers: list[Written]) -> dict[str, Any]:
    """Each layer's settings and evidence, over those before it."""
    settings: dict[str, Any] = {}
    evidence: dict[str, Evidence | None] = {}
    places: dict[str, Place] = {}
    for spec, place in layers:
        settings |= {key: value for key, value in msgspec.structs.asdict(spec).items() if value is not None}
        evidence |= spec.evidence
        places |= dict.fromkeys(spec.evidence, place)
        if spec.cardinality:
            settings["cardinality"] = cardinality_of(spec.cardinality, place.at("cardinality"))
    settings.pop("extends", None)
    settings["evidence"] = kept = {name: each for name, each in evidence.items() if each}
    for name, each in kept.items():
        if each.recall:
            _check_recall(each, settings.get("prior", 0.01), places[name].at("evidence", name))
    return settings


def _check_recall(evidence: Evidence, prior: float, place: Place) -> None:
    """Evidence that is often seen with the field, and is seldom right, would be seen more than always without it."""
    precision, recall = evidence.precision, evidence.recall
    if 0 < precision < 1 and recall * prior * (1 - precision) / precision > 1 - prior:
        least = recall * prior / (1 - prior + recall * prior)
        raise place.mistake(
            f"a recall of {recall:g} and a precision of {precision:g} cannot both hold with a prior of {prior:g}: "
            f"raise the precision above {least:.2g}, or lower the recall"
        )

"""Records for the net, and the things that they name: the same thing on two pages is one."""

from __future__ import annotations

import dataclasses
import re
from collections import Counter
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

import msgspec

from extractor.domain.folding import key_of
from extractor.domain.model import Domain, Field
from extractor.errors import ModelError
from extractor.net.locator import Locator
from extractor.net.page_ids import digest
from extractor.output.values import as_list, place_name, reading, with_role
from extractor.records.result import Record
from extractor.resources import KNOWLEDGE_BASE
from extractor.yamlfile import load_yaml

Origin = tuple[str, str]  # a page's id, and an XPath in it or ""


class Tie(msgspec.Struct, forbid_unknown_fields=True):
    relation: str
    is_a: str


class Vocabulary(msgspec.Struct, forbid_unknown_fields=True):
    things: dict[str, Tie]
    schema_classes: dict[str, str]

    def tie(self, of: Field) -> Tie | None:
        return self.things.get(of.schema or "") or self.things.get(of.role or "")


@cache
def vocabulary() -> Vocabulary:
    return load_yaml(KNOWLEDGE_BASE / "html" / "records.yaml", Vocabulary, ModelError)


@dataclass(eq=False, slots=True)
class Thing:
    id: str
    label: str
    field: Field
    place: dict[str, Any] = dataclasses.field(default_factory=dict)  # its parts, if it is a resolved place
    origins: dict[Origin, None] = dataclasses.field(default_factory=dict)
    entries: set[int] = dataclasses.field(default_factory=set)  # the records that name it


@dataclass(eq=False, slots=True)
class KnownThing:
    """One record, merged from all the pages that show it."""

    id: str
    number: int
    kind: str
    values: Record
    origins: dict[Origin, None] = dataclasses.field(default_factory=dict)
    things: dict[Thing, Field] = dataclasses.field(default_factory=dict)


class Catalogue:
    def __init__(self, domain: Domain) -> None:
        self.domain = domain
        self.entries: dict[str, KnownThing] = {}
        self.things: dict[str, Thing] = {}
        self.name_field = with_role(domain.fields.values(), "name") or domain.main.name_field.name
        self._tied = [each for each in domain.fields.values() if vocabulary().tie(each)]
        self._places = {each.derived_from[0]: name for name, each in domain.keys.items() if each.type == "places"}

    def commonest(self) -> list[Thing]:
        return sorted(self.things.values(), key=lambda thing: -len(thing.entries))

    def add(self, record: Record, identity: str, page: str, locator: Locator) -> KnownThing:
        name = f"record.{digest(identity)}"
        kind = record.get("_class", self.domain.main.name)
        entry = self.entries.setdefault(name, KnownThing(name, len(self.entries), kind, {}))
        entry.values = entry.values | record if len(record) > len(entry.values) else record | entry.values
        entry.origins[page, locator.next_record(reading(record, self.name_field))] = None
        for each in self._tied:
            for thing, wording in self._things_in(record, each):
                thing = self.things.setdefault(thing.id, thing)
                thing.origins[page, locator.value(wording)] = None
                thing.entries.add(entry.number)
                entry.things[thing] = each
        return entry

    def shorten_places(self) -> None:
        """A resolved place goes by its first name, unless another thing of its field has that too."""

        def first(thing: Thing) -> str:
            return place_name(thing.place).partition(", ")[0] if thing.place else thing.label

        sharing = Counter((thing.field.name, first(thing)) for thing in self.things.values())
        for thing in self.things.values():
            if sharing[thing.field.name, first(thing)] == 1:
                thing.label = first(thing)

    def _things_in(self, record: Record, of: Field) -> list[tuple[Thing, str]]:
        """Each with its wording on the page. Resolved places stand for the wording that they came from."""
        if places := record.get(self._places.get(of.name, "")):
            named = ((place_name(place), place) for place in places)
            return [(Thing(node_id(of.name, name), name, of, place), reading(record, of.name)) for name, place in named]
        return [(Thing(node_id(of.name, label), label, of), label) for label in map(str, as_list(record.get(of.name)))]


@lru_cache(4096)
def node_id(kind: str, label: str) -> str:
    """Readable, the same in every run, and fit for an IRI and for GraphML. Case and stops make no difference."""
    words = " ".join(word for word in key_of(label).split() if word not in ".,")
    readable = re.sub(r"[\W_]+", "-", words).strip("-")
    exact = readable.replace("-", " ") == words and len(readable) <= 60
    return f"{kind}.{readable}" if exact else f"{kind}.{readable[:40]}_{digest(words)[:6]}"

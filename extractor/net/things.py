"""Records for the net, and the things that they name: the same thing on two pages is one."""

from __future__ import annotations

import dataclasses
import re
from dataclasses import dataclass
from functools import cache

import msgspec

from extractor.domain.folding import key_of
from extractor.domain.model import Domain, Field
from extractor.errors import ModelError
from extractor.net.locator import Locator
from extractor.net.page_ids import digest
from extractor.output.values import as_list, reading, with_role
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
    origins: dict[Origin, None] = dataclasses.field(default_factory=dict)
    entries: set[int] = dataclasses.field(default_factory=set)  # the records that name it


@dataclass(eq=False, slots=True)
class KnownThing:
    """One record, merged from all the pages that show it."""

    id: str
    number: int
    values: Record
    origins: dict[Origin, None] = dataclasses.field(default_factory=dict)
    things: dict[Thing, Field] = dataclasses.field(default_factory=dict)


class Catalogue:
    def __init__(self, domain: Domain) -> None:
        self.domain = domain
        self.entries: dict[str, KnownThing] = {}
        self.things: dict[str, Thing] = {}
        self.name_field = with_role(domain.fields.values(), "name") or domain.main.name_field.name

    def commonest(self) -> list[Thing]:
        return sorted(self.things.values(), key=lambda thing: -len(thing.entries))

    def add(self, record: Record, identity: str, page: str, locator: Locator) -> KnownThing:
        name = f"record.{digest(identity)}"
        entry = self.entries.setdefault(name, KnownThing(name, len(self.entries), {}))
        entry.values = entry.values | record if len(record) > len(entry.values) else record | entry.values
        entry.origins[page, locator.next_record(reading(record, self.name_field))] = None
        for each in self.domain.fields.values():
            if vocabulary().tie(each) is None:
                continue
            for label in map(str, as_list(record.get(each.name))):
                name = node_id(each.name, label)
                thing = self.things.setdefault(name, Thing(name, label, each))
                thing.origins[page, locator.value(label)] = None
                thing.entries.add(entry.number)
                entry.things[thing] = each
        return entry


def node_id(kind: str, label: str) -> str:
    """Readable, the same in every run, and fit for an IRI and for GraphML. Case and stops make no difference."""
    words = " ".join(word for word in key_of(label).split() if word not in ".,")
    readable = re.sub(r"[\W_]+", "-", words).strip("-")
    exact = readable.replace("-", " ") == words and len(readable) <= 60
    return f"{kind}.{readable}" if exact else f"{kind}.{readable[:40]}_{digest(words)[:6]}"

"""All that is known of a collection as XML, which xslt/net.xsl turns into the semantic net."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain
from typing import Any

import numpy as np
from lxml import etree

from extractor.domain.model import Field
from extractor.net.collection import Collection
from extractor.net.hypertext import Hypertext
from extractor.net.markup import add
from extractor.net.text.concepts import shares_together, strongest_links
from extractor.net.text.ranking import LEAST_SHOWN_WEIGHT
from extractor.net.things import Catalogue, KnownThing, Origin, node_id, vocabulary
from extractor.output.linked_data import schema_type
from extractor.output.markup import xml_name
from extractor.output.values import as_list, as_words, batches, is_web_address, plain, reading
from extractor.pages.text import Element
from extractor.resources import XSLT

_MOST_LINKED_THINGS = 2000
_LINKS_TO_A_KIND = 8
_RECORDS_A_BATCH = 500
_SCHEMA_OF_PART = {"min": "minValue", "max": "maxValue", "amount": "value", "currency": "currency"}


def semantic_net(collection: Collection, top: int = 300, min_weight: int = LEAST_SHOWN_WEIGHT) -> Element:
    """The net as xslt/net.rng describes it, with at most `top` concepts."""
    net, parts = net_in_parts(collection, top, min_weight)
    net.extend(parts)
    return net


def net_in_parts(
    collection: Collection, top: int = 300, min_weight: int = LEAST_SHOWN_WEIGHT
) -> tuple[Element, Iterator[Element]]:
    """The net's empty root, and its children as they are asked for, so that a large one need not be held whole."""
    collection.catalogue.shorten_places()
    text = Hypertext(collection, top, min_weight)
    net = add(None, "net", version=1, note=collection.note or None)
    parts = (part for knowledge in _knowledge(collection, text) for part in transformed("net.xsl", knowledge).getroot())
    return net, chain(parts, text.texts())


def transformed(stylesheet: str, source: Element, **parameters: str) -> etree._XSLTResultTree:
    transform = etree.XSLT(
        etree.fromstring((XSLT / stylesheet).read_bytes()), access_control=etree.XSLTAccessControl.DENY_ALL
    )
    return transform(source, **{name: etree.XSLT.strparam(value) for name, value in parameters.items()})  # type: ignore[arg-type]


def _knowledge(collection: Collection, text: Hypertext) -> Iterator[Element]:
    """In several documents: the pages, the records a batch at a time, and what they share."""
    catalogue = collection.catalogue
    pages = etree.Element("knowledge")
    _add_pages(pages, collection, text)
    prototypes = {frame.attrib["prototype"] for frame in pages.iterfind("page//frame/slot[@name='label']/..")}
    yield pages
    for entries in batches(catalogue.entries.values(), _RECORDS_A_BATCH):
        records = etree.Element("knowledge")
        for entry in entries:
            _add_record(records, entry, catalogue)
        yield records
    shared = etree.Element("knowledge")
    _add_things(shared, catalogue)
    text.write(shared)
    if len(catalogue.entries) > 1:
        _add_links_of_things(shared, catalogue, text.mentions)
    _add_classes(shared, collection, prototypes)
    yield shared


def _add_pages(root: Element, collection: Collection, text: Hypertext) -> None:
    """Those that were read, then those that are only linked to, and the subjects that pages say they have."""
    known: set[str] = set()
    for member in collection.members:
        if member.id not in known:
            known.add(member.id)
            url = member.address if is_web_address(member.address) else None
            page = add(root, "page", id=member.id, label=member.article.title, source=member.article.source, url=url)
            if member.frames is not None:
                page.append(member.frames)
    for page in root.findall("page"):
        for address in page.iterfind(".//slot[@name='target']/frame[@page]"):
            if (name := address.attrib["page"]) not in known:
                known.add(name)
                link, written = address.getparent().getparent(), address.findtext("slot[@name='address']")  # type: ignore[union-attr]
                assert link is not None
                label = link.findtext("slot[@name='text']") or written
                found = add(
                    root,
                    "address",
                    id=name,
                    label=label,
                    address=written,
                    url=written if is_web_address(written) else None,
                )
                add(found, "origin", page=page.get("id"), xpath=link.get("xpath"))
        for about in page.findall(".//slot[@name='about']"):
            name = text.node_named(about.text or "") or node_id("subject", about.text or "")
            about.set("node", name)
            if name.startswith("subject.") and name not in known:
                known.add(name)
                found = add(root, "subject", id=name, label=about.text)
                add(found, "origin", page=page.get("id"), xpath=about.getparent().get("xpath"))  # type: ignore[union-attr]


def _add_record(root: Element, entry: KnownThing, catalogue: Catalogue) -> None:
    values, domain, kind = entry.values, catalogue.domain, entry.kind
    record = add(root, "record", id=entry.id, type=kind, label=reading(values, catalogue.name_field) or kind)
    _add_origins(record, entry.origins)
    if values.get("_status") == "closed":
        add(record, "property", "closed", name="status")
    for field in domain.fields.values():
        if field.type != "body" and vocabulary().tie(field) is None:
            for value in as_list(values.get(field.name)):
                _add_property(record, field, value, reading(values, field.name))
            if field.role == "link" and is_web_address(values.get(field.name)):
                record.set("url", plain(values[field.name]))
    for thing, field in entry.things.items():
        tie = vocabulary().tie(field)
        assert tie is not None
        add(record, "names", thing=thing.id, relation=tie.relation, schema=field.schema)


def _add_property(record: Element, field: Field, value: Any, wording: str) -> None:
    facts = {
        "name": xml_name(field.name),
        "label": field.label,
        "schema": field.schema or ("url" if field.role == "link" else None),
    }
    if not isinstance(value, dict):
        facts["wording"] = as_words(plain(value)) if field.type == "choice" else None
        add(record, "property", plain(value), **facts, datatype=_datatype(value, field.type))
        return
    whole = add(record, "property", **facts, wording=wording)
    for part, figure in value.items():
        if figure is not None:
            add(
                whole,
                "property",
                plain(figure),
                name=part,
                schema=_SCHEMA_OF_PART.get(part),
                datatype=_datatype(figure),
            )


def _datatype(value: Any, kind: str = "") -> str | None:
    return "decimal" if isinstance(value, int | float) else "date" if kind == "date" and len(value) == 10 else None


def _add_things(root: Element, catalogue: Catalogue) -> None:
    """A thing weighs by the records that name it, against the most named of its kind."""
    most: dict[str, int] = {}
    for thing in catalogue.commonest():
        records, kind = len(thing.entries), thing.field.name
        weight = max(1, round(100 * ((records + 1) / (most.setdefault(kind, max(records, 3)) + 1)) ** 0.8))
        found = add(root, "thing", id=thing.id, type=kind, label=thing.label, weight=weight, records=records)
        _add_origins(found, thing.origins)
        for part, value in thing.place.items():
            add(found, "property", plain(value), name=part, datatype=_datatype(value))


def _add_links_of_things(root: Element, catalogue: Catalogue, mentions: dict[str, list[str]]) -> None:
    """A thing goes with another, or with a concept, by the share of its records that have that too."""
    things = catalogue.commonest()[:_MOST_LINKED_THINGS]
    concepts = [name for names in mentions.values() for name in names if name not in catalogue.things]
    names = [thing.id for thing in things] + list(dict.fromkeys(concepts))
    numbers = {name: number for number, name in enumerate(names)}
    pairs = [(entry, number) for number, thing in enumerate(things) for entry in thing.entries]
    for entry in catalogue.entries.values():
        pairs += [(entry.number, numbers[name]) for name in mentions.get(entry.id, ()) if name not in catalogue.things]
    records, members = np.array(pairs, dtype=int).reshape(-1, 2).T
    shares = shares_together(records, members, len(names))[: len(things)]
    kinds = np.array([name.partition(".")[0] for name in names])
    for kind in dict.fromkeys(kinds):
        columns = np.flatnonzero(kinds == kind)
        for link in strongest_links(shares[:, columns], _LINKS_TO_A_KIND, LEAST_SHOWN_WEIGHT):
            source, target = names[link.source], names[columns[link.target]]
            add(root, "link", relation="GoesWith", source=source, target=target, weight=link.weight)


def _add_origins(node: Element, origins: dict[Origin, None]) -> None:
    for page, xpath in origins:
        add(node, "origin", page=page, xpath=xpath or None)


def _add_classes(root: Element, collection: Collection, prototypes: set[str]) -> None:
    """Each class that has an instance, and all those wider than it."""
    schema = vocabulary().schema_classes
    fields = {thing.field.name: thing.field for thing in collection.catalogue.things.values()}
    wider: dict[str, str] = dict(schema)
    wider |= {name: tie.is_a for name, field in fields.items() if (tie := vocabulary().tie(field))}
    used = {"WebPage", *fields}
    for kind in {entry.kind for entry in collection.catalogue.entries.values()}:
        used.add(kind)
        narrowed = schema_type(kind, collection.catalogue.domain)
        wider.setdefault(kind, narrowed if narrowed in schema else "Thing")
    classes = {f"class.{name}": (name, f"class.{parent}") for name, parent in wider.items()} | {
        "class.Thing": ("Thing", "")
    }
    for name, prototype in collection.prototypes.by_name.items():
        classes[f"frame.{name}"] = name, "".join(f"frame.{parent}" for parent in prototype.lineage[1:2])
    waiting = sorted(f"class.{name}" for name in used) + sorted(f"frame.{name}" for name in prototypes)
    done = {""}
    while waiting:
        if (name := waiting.pop(0)) not in done:
            done.add(name)
            label, parent = classes[name]
            in_schema = name.startswith("class.") and (label in schema or label == "Thing")
            title = fields[label].label if name.startswith("class.") and label in fields else label
            add(root, "class", id=name, label=title, wider=parent or None, schema=label if in_schema else None)
            waiting.append(parent)

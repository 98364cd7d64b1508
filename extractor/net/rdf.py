"""The net as Turtle and as JSON-LD. Both hold the same statements, in schema.org's terms where it has them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, BinaryIO, TypeAlias

from extractor.output.json_lines import to_json
from extractor.output.markup import xml_name
from extractor.pages.text import Element

PREFIXES = {
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
    "schema": "https://schema.org/",
    "net": "urn:extractor:net:",
    "node": "urn:extractor:node:",
}
_SCHEMA_OF_RELATION = {
    "PartOf": "isPartOf",
    "ConsistOf": "hasPart",
    "SeeAlso": "relatedLink",
    "IsAbout": "about",
    "Mentions": "mentions",
    "FoundOn": "subjectOf",
}

Resource: TypeAlias = dict[str, Any]  # a JSON-LD node object, with a list for each property


def write_json_ld(net: Element, stream: BinaryIO) -> None:
    stream.write(b'{"@context":' + to_json(PREFIXES) + b',"@graph":[')
    for index, resource in enumerate(_resources(net)):
        stream.write((b",\n" if index else b"\n") + to_json(resource).replace(b"<", b"\\u003c"))
    stream.write(b"\n]}\n")


def write_turtle(net: Element, stream: BinaryIO) -> None:
    stream.write("".join(f"@prefix {prefix}: <{iri}> .\n" for prefix, iri in PREFIXES.items()).encode())
    for resource in _resources(net):
        subject = _name(resource["@id"]) if "@id" in resource else "[]"
        stream.write(f"\n{subject} {_statements(resource, ' ;' + chr(10) + '  ')} .\n".encode())


def _statements(resource: Resource, separator: str = " ; ") -> str:
    return separator.join(
        f"a {', '.join(map(_name, values))}" if key == "@type" else f"{_name(key)} {', '.join(map(_term, values))}"
        for key, values in resource.items()
        if key != "@id"
    )


def _term(value: Any) -> str:
    if not isinstance(value, dict):
        return to_json(value).decode()  # JSON's strings and integers are Turtle's too
    if "@value" in value:
        return f"{_term(value['@value'])}^^{value['@type']}"
    return _name(value["@id"]) if "@id" in value else f"[ {_statements(value)} ]"


def _name(compact: str) -> str:
    """Turtle's short names allow fewer letters than an IRI does."""
    prefix, _, local = compact.partition(":")
    return compact if local.isascii() and not local.endswith(".") else f"<{PREFIXES[prefix]}{local}>"


def _resources(net: Element) -> Iterator[Resource]:
    nodes = {node.attrib["id"]: node for node in net.iterfind("node")}
    names = {
        name: f"schema:{node.get('schema')}" if node.get("schema") else f"node:{name}" for name, node in nodes.items()
    }
    resources = {name: _node(node, names) for name, node in nodes.items()}
    wider = {}
    weighted = []
    for edge in net.iterfind("edge"):
        source, target, relation = edge.attrib["from"], edge.attrib["to"], edge.attrib["relation"]
        if relation == "IsA" and nodes[source].get("type") == "class":
            wider[source] = target
            resources[source]["rdfs:subClassOf"] = [{"@id": names[target]}]
        elif relation == "IsA":
            resources[source]["@type"] = [target]
        else:
            term = edge.get("schema") or _SCHEMA_OF_RELATION.get(relation)
            predicate = _predicate(term, relation[0].lower() + relation[1:])
            resources[source].setdefault(predicate, []).append({"@id": names[target]})
            if edge.get("weight"):
                weighted.append((names[source], predicate, names[target], int(edge.attrib["weight"])))
    for name, resource in resources.items():
        if (kind := resource["@type"][0]) in nodes:
            # The nearest class of schema.org's is stated too, so that a query needs no inference.
            also = (
                [wider[kind]]
                if kind in wider and not nodes[kind].get("schema") and nodes[wider[kind]].get("schema")
                else []
            )
            resource["@type"] = [names[each] for each in [kind, *also]]
        if not nodes[name].get("schema"):
            yield resource
    for source, predicate, target, weight in weighted:
        parts = {"rdf:subject": source, "rdf:predicate": predicate, "rdf:object": target}
        yield {
            "@type": ["rdf:Statement"],
            **{key: [{"@id": iri}] for key, iri in parts.items()},
            "net:weight": [weight],
        }


def _predicate(schema: str | None, own_name: str) -> str:
    """A path such as offers.price is no term of schema.org's."""
    return f"schema:{xml_name(schema)}" if schema and "." not in schema else f"net:{xml_name(own_name)}"


def _node(node: Element, names: dict[str, str]) -> Resource:
    kind = node.attrib["type"]
    resource: Resource = {
        "@id": names[node.attrib["id"]],
        "@type": ["rdfs:Class" if kind == "class" else f"net:{kind.capitalize()}"],
        "schema:name": [node.attrib["label"]],
    }
    if node.get("weight"):
        resource["net:weight"] = [int(node.attrib["weight"])]
    if node.get("url"):
        resource["schema:url"] = [node.get("url")]
    for origin in node.iterfind("origin"):
        place = {"net:page": [{"@id": names[origin.attrib["page"]]}]}
        resource.setdefault("net:origin", []).append(
            place | ({"net:xpath": [origin.get("xpath")]} if origin.get("xpath") else {})
        )
    return _with_properties(resource, node)


def _with_properties(resource: Resource, owner: Element) -> Resource:
    for each in owner.iterfind("property"):
        key = _predicate(each.get("schema"), each.attrib["name"])
        value: Any = each.text or ""
        if len(each):
            value = _with_properties({"@type": ["schema:MonetaryAmount"]}, each)
        elif each.get("datatype"):
            value = {"@value": value, "@type": f"xsd:{each.get('datatype')}"}
        if value not in resource.setdefault(key, []):
            resource[key].append(value)
    return resource

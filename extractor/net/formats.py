"""The formats in which a net is written. All are made from its XML."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain, takewhile
from typing import BinaryIO

from lxml import etree

from extractor.net import rdf, view
from extractor.net.knowledge import transformed
from extractor.output.markup import DECLARATION
from extractor.output.values import is_file
from extractor.output.view import VIEWABLE_PROLOG, carried, stylesheet
from extractor.pages.text import Element


def write_net(net: Element, stream: BinaryIO, format: str, parts: Iterable[Element] = ()) -> None:
    """`parts` are the children that the net does not hold yet. The formats for graphs have no use for its texts."""
    if format == "xml":
        _write_xml(net, parts, stream)
    elif format == "html":
        view.write_html(net, parts, stream)
    else:
        net.extend(takewhile(lambda part: part.tag != "text", parts))
        _GRAPH_WRITERS[format](net, stream)


def _write_xml(net: Element, parts: Iterable[Element], stream: BinaryIO) -> None:
    """A file carries its stylesheet, so that a browser can show it. A pipe or terminal gets the net alone."""
    viewable = is_file(stream)
    stream.write(VIEWABLE_PROLOG if viewable else DECLARATION)
    start = etree.tostring(etree.Element("net", dict(net.attrib)), encoding="utf-8")
    stream.write(start.removesuffix(b"/>") + b">\n")
    stream.writelines(etree.tostring(part, encoding="utf-8") + b"\n" for part in chain(net, parts))
    stream.write((carried(stylesheet(view.STYLESHEET)) if viewable else b"") + b"</net>\n")


def _write_graphml(net: Element, stream: BinaryIO) -> None:
    names = " ".join(sorted({each.attrib["name"] for each in net.iterfind("node/property")}))
    stream.write(bytes(transformed("net-graphml.xsl", net, properties=names)))  # type: ignore[call-overload]


_GRAPH_WRITERS = {"turtle": rdf.write_turtle, "jsonld": rdf.write_json_ld, "graphml": _write_graphml}
FORMATS = ("xml", *_GRAPH_WRITERS, "html")

"""The formats in which a net is written. All are made from its XML."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain
from typing import BinaryIO

from lxml import etree

from extractor.net import rdf, view
from extractor.net.knowledge import transformed
from extractor.output.markup import DECLARATION
from extractor.output.values import is_file
from extractor.output.view import VIEWABLE_PROLOG, carried, stylesheet
from extractor.pages.text import Element


def write_net(net: Element, stream: BinaryIO, format: str, texts: Iterable[Element] = ()) -> None:
    """`texts` are those that the net does not hold yet. The formats for graphs have no use for them."""
    if format == "xml":
        _write_xml(net, texts, stream)
    elif format == "html":
        net.extend(texts)
        view.write_html(net, stream)
    else:
        _GRAPH_WRITERS[format](net, stream)


def _write_xml(net: Element, texts: Iterable[Element], stream: BinaryIO) -> None:
    """A file carries its stylesheet, so that a browser can show it. A pipe or terminal gets the net alone."""
    viewable = is_file(stream)
    stream.write(VIEWABLE_PROLOG if viewable else DECLARATION)
    start = etree.tostring(etree.Element("net", dict(net.attrib)), encoding="utf-8")
    stream.write(start.removesuffix(b"/>") + b">\n")
    stream.writelines(etree.tostring(part, encoding="utf-8") + b"\n" for part in chain(net, texts))
    stream.write((carried(stylesheet(view.STYLESHEET)) if viewable else b"") + b"</net>\n")


def _write_graphml(net: Element, stream: BinaryIO) -> None:
    names = " ".join(sorted({each.attrib["name"] for each in net.iterfind("node/property")}))
    stream.write(bytes(transformed("net-graphml.xsl", net, properties=names)))  # type: ignore[call-overload]


_GRAPH_WRITERS = {"turtle": rdf.write_turtle, "jsonld": rdf.write_json_ld, "graphml": _write_graphml}
FORMATS = ("xml", *_GRAPH_WRITERS, "html")

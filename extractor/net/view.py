"""The net in a browser: xslt/net-view.xsl, applied ahead as HTML or carried inside the XML."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from itertools import chain
from typing import BinaryIO

from lxml import etree

from extractor.domain.model import Domain
from extractor.net.collection import Collection
from extractor.net.knowledge import net_in_parts
from extractor.output.values import batches
from extractor.output.view import stylesheet
from extractor.pages.text import Element
from extractor.records.result import Record

STYLESHEET = "net-view.xsl"
_BATCH = 250
_CUT = b"<!--cut-->"


def write_records_view(records: Iterable[Record], domain: Domain, stream: BinaryIO, back: str = "index.html") -> None:
    """One HTML file that needs no other. `back` is the page that lists the records, if any."""
    collection = Collection(domain)
    collection.add_records(records)
    net, parts = net_in_parts(collection)
    write_html(net, parts, stream, back)


def write_html(net: Element, parts: Iterable[Element], stream: BinaryIO, back: str = "") -> None:
    """A batch of the net's children at a time, since their HTML is far smaller than their tree."""
    transform = etree.XSLT(stylesheet(STYLESHEET), access_control=etree.XSLTAccessControl.DENY_ALL)

    def render(children: Iterable[Element]) -> list[bytes]:
        """The page in five pieces, of which the second holds the texts and the fourth the graph."""
        root = etree.Element("net", dict(net.attrib))
        root.extend(map(copy, children))
        return str(transform(root, back=etree.XSLT.strparam(back))).encode().split(_CUT)

    texts, graph, framing = [], [], list[Element]()
    for batch in batches(chain(net, parts), _BATCH):
        pieces = render(batch)
        texts.append(pieces[1])
        graph.append(pieces[3])
        # The page around them needs the topics, and for its title whether there is a second text.
        framing = [*framing, *(part for part in batch if part.tag in ("topics", "text"))][:3]
    start, _, middle, _, end = render(framing)
    stream.writelines([start, *texts, middle, *graph, end])

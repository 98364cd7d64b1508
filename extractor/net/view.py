"""The net in a browser: xslt/net-view.xsl, applied ahead as HTML or carried inside the XML."""

from __future__ import annotations

from collections.abc import Iterable
from typing import BinaryIO

from lxml import etree

from extractor.domain.model import Domain
from extractor.net.collection import Collection
from extractor.net.knowledge import semantic_net
from extractor.output.view import stylesheet
from extractor.pages.text import Element
from extractor.records.result import Record

STYLESHEET = "net-view.xsl"


def write_records_view(records: Iterable[Record], domain: Domain, stream: BinaryIO, back: str = "index.html") -> None:
    """One HTML file that needs no other. `back` is the page that lists the records, if any."""
    collection = Collection(domain)
    collection.add_records(records)
    write_html(semantic_net(collection), stream, back)


def write_html(net: Element, stream: BinaryIO, back: str = "") -> None:
    transform = etree.XSLT(stylesheet(STYLESHEET), access_control=etree.XSLTAccessControl.DENY_ALL)
    stream.write(bytes(transform(net, back=etree.XSLT.strparam(back))))  # type: ignore[call-overload]

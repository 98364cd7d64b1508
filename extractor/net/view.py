"""The net in a browser: xslt/net-view.xsl, applied ahead as HTML or carried inside the XML."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice
from typing import BinaryIO

from lxml import etree

from extractor.domain.model import Domain
from extractor.net.collection import Collection
from extractor.net.knowledge import semantic_net
from extractor.output.view import stylesheet
from extractor.pages.text import Element
from extractor.records.result import Record

STYLESHEET = "net-view.xsl"
MOST_VIEWED = 1000  # records; a browser holds their whole texts


def write_records_view(records: Iterable[Record], domain: Domain, stream: BinaryIO, back: str = "index.html") -> None:
    """One HTML file that needs no other, of the first records. `back` is the page that lists them, if any."""
    write_html(semantic_net(viewed_records(records, domain)), stream, back)


def viewed_records(records: Iterable[Record], domain: Domain) -> Collection:
    collection = Collection(domain)
    first = list(islice(records, MOST_VIEWED + 1))
    collection.add_records(first[:MOST_VIEWED])
    if len(first) > MOST_VIEWED:
        collection.note = f"This view holds the newest {MOST_VIEWED:,} records."
    return collection


def write_html(net: Element, stream: BinaryIO, back: str = "") -> None:
    transform = etree.XSLT(stylesheet(STYLESHEET), access_control=etree.XSLTAccessControl.DENY_ALL)
    stream.write(bytes(transform(net, back=etree.XSLT.strparam(back))))  # type: ignore[call-overload]

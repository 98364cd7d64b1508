"""The `xml` format."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, BinaryIO

from extractor.output.document import ExtractionXml
from extractor.output.markup import DECLARATION
from extractor.output.values import is_file
from extractor.records.result import Record

if TYPE_CHECKING:
    from extractor.domain.model import Domain, Field


def write(records: Iterable[Record], stream: BinaryIO, domain: Domain, fields: Sequence[Field]) -> None:
    """A file carries its stylesheet, so that a browser can show it. A pipe or terminal gets the records alone."""
    document = ExtractionXml(domain, fields)
    if is_file(stream):
        from extractor.output.view import write_viewable_xml

        write_viewable_xml(records, stream, document)
    else:
        stream.write(DECLARATION)
        document.write(records, stream)

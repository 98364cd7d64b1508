"""The page for a browser: xslt/view.xsl, applied ahead as HTML or carried inside the XML."""

from __future__ import annotations

import base64
import hashlib
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, BinaryIO

from lxml import etree

from extractor.output.document import ExtractionXml
from extractor.output.markup import DECLARATION
from extractor.output.values import batches
from extractor.records.result import Record
from extractor.resources import XSLT

if TYPE_CHECKING:
    from extractor.domain.model import Domain, Field

VIEWABLE_PROLOG = DECLARATION + b'<?xml-stylesheet type="text/xsl" href="#view"?>\n'
_BATCH = 250
_START, _END = b"<!--records-->", b"<!--/records-->"

# A browser without XSLT shows the document's XHTML elements, and one with it skips them as data of the stylesheet.
_NOTICE = """<div xmlns="http://www.w3.org/1999/xhtml" id="no-xslt">
<style>:root > :not(stylesheet), stylesheet > :not(#no-xslt) {{ display: none }}
#no-xslt {{ max-width: 34em; margin: 15vh auto; padding: 1em; font: 18px/1.5 system-ui, sans-serif }}</style>
<p>This file is XML data, and this browser has XSLT turned off, so it cannot show it as a page.</p>
<p>{advice}</p></div>"""
_NO_PAGE = "To get the same view as plain HTML, run the command again with <code>--format html</code>."


def write(records: Iterable[Record], stream: BinaryIO, domain: Domain, fields: Sequence[Field]) -> None:
    write_html(records, stream, ExtractionXml(domain, fields))


def write_html(records: Iterable[Record], stream: BinaryIO, document: ExtractionXml) -> None:
    """Transform a batch of records at a time, and splice them into one page, so that memory stays flat."""
    transform = etree.XSLT(stylesheet(), access_control=etree.XSLTAccessControl.DENY_ALL)
    parser = etree.XMLParser(huge_tree=True)
    tail = document.model() + document.end

    def render(batch: list[Record]) -> tuple[bytes, bytes, bytes]:
        source = b"".join([document.start, *map(document.record, batch), tail])
        before, _, rest = str(transform(etree.fromstring(source, parser))).encode().partition(_START)
        inside, _, after = rest.rpartition(_END)
        return before, inside, after

    before, _, after = render([])
    stream.write(before + _START)
    for batch in batches(records, _BATCH):
        stream.write(render(batch)[1])
    stream.write(_END + after)


def write_viewable_xml(records: Iterable[Record], stream: BinaryIO, document: ExtractionXml, page: str = "") -> None:
    stream.write(VIEWABLE_PROLOG)
    document.write(records, stream, document.model() + carried(stylesheet(), page))


def carried(sheet: etree._Element, page: str = "") -> bytes:
    """The stylesheet as a document's last child, the only place from which a browser loads one for a file on disk.

    `page` is the file name of the same view as HTML, where there is one.
    """
    sheet.set("id", "view")  # Firefox looks for this,
    sheet.set("{http://www.w3.org/XML/1998/namespace}id", "view")  # and Chromium for this
    advice = f'Open <a href="{page}">{page}</a> for the same view.' if page else _NO_PAGE
    sheet.append(etree.fromstring(_NOTICE.format(advice=advice)))
    return etree.tostring(sheet, encoding="utf-8") + b"\n"


def stylesheet(name: str = "view.xsl") -> etree._Element:
    """A view of xslt/ with its styles and scripts in place, and a policy that lets no other script run."""
    sheet = bundled_stylesheet(name)
    script, policy = sheet.find(".//script"), sheet.find("{*}param[@name='scripts']")
    assert script is not None and policy is not None
    policy.text = script_hash("".join(script.itertext()))
    return sheet


def bundled_stylesheet(name: str) -> etree._Element:
    """A stylesheet of xslt/ that needs no other file: each XInclude is replaced by its text."""
    sheet = etree.fromstring((XSLT / name).read_bytes(), etree.XMLParser(remove_comments=True))
    include = "{http://www.w3.org/2001/XInclude}include"
    for element in sheet.iter(include):
        element.text = (XSLT / element.attrib["href"]).read_text(encoding="utf-8")
    etree.strip_tags(sheet, include)
    return etree.fromstring(etree.tostring(sheet))  # parsed again, so that adjacent texts are one node


def script_hash(script: str) -> str:
    """What a Content-Security-Policy calls this inline script."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"

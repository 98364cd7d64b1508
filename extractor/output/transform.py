"""Renders the extraction XML with any stylesheet up to XSLT 3.0, which may come from a stranger."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable, Sequence
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, BinaryIO

from lxml import etree

from extractor.errors import ExtractorError, MissingExtraError
from extractor.output.document import ExtractionXml
from extractor.output.view import bundled_stylesheet
from extractor.records.result import Record

if TYPE_CHECKING:
    from extractor.domain.model import Domain, Field

BUNDLED = ("digest",)
SECONDS = 30  # for any run,
SECONDS_A_MEGABYTE = 2  # and this much more for its records

_XSL = "{http://www.w3.org/1999/XSL/Transform}"
_STARTS_A_PROCESSOR = re.compile(r"(?<![A-Za-z_.])(transform|function-lookup)\s*[(#]")


def write_transformed(
    records: Iterable[Record], stream: BinaryIO, domain: Domain, fields: Sequence[Field], stylesheet: Path | str
) -> None:
    if find_spec("saxonche") is None:
        raise MissingExtraError("--xslt", "xslt")
    sheet = _load(stylesheet)
    document = ExtractionXml(domain, fields)
    with TemporaryDirectory(prefix="extractor-") as name:
        folder = Path(name)
        (folder / "stylesheet.xsl").write_bytes(sheet)
        with (folder / "records.xml").open("wb") as source:
            document.write(records, source, document.model())
            seconds = SECONDS + SECONDS_A_MEGABYTE * source.tell() // 2**20
        with (folder / "result").open("w+b") as result:
            _run_saxon(folder, result, seconds, stylesheet)
            result.seek(0)
            shutil.copyfileobj(result, stream)


def _load(stylesheet: Path | str) -> bytes:
    """The stylesheet as UTF-8, with its own entities expanded and no DTD left to name a file."""
    if str(stylesheet) in BUNDLED and not Path(stylesheet).is_file():
        return etree.tostring(bundled_stylesheet(f"{stylesheet}.xsl"), encoding="utf-8")
    parser = etree.XMLParser(resolve_entities="internal", no_network=True)
    try:
        root = etree.fromstring(Path(stylesheet).read_bytes(), parser)
    except etree.XMLSyntaxError as error:
        raise ExtractorError(f"{stylesheet}: not well-formed XML: {error.msg}") from None
    for element in root.iter(etree.Element):
        if feature := _way_out(element):
            raise ExtractorError(f"{stylesheet}:{element.sourceline}: {feature} is off, since it could reach files")
    return b"\n" * ((root.sourceline or 1) - 1) + etree.tostring(root, encoding="utf-8")  # errors keep their lines


def _way_out(element: etree._Element) -> str | None:
    """transform() can start a processor with settings of its own. The others could call it without naming it."""
    if element.tag == f"{_XSL}evaluate":
        return "xsl:evaluate"
    if str(element.tag).startswith(_XSL) and any(name.startswith("_") for name in element.attrib):
        return "a shadow attribute"
    call = _STARTS_A_PROCESSOR.search(" ".join([*element.attrib.values(), element.text or "", element.tail or ""]))
    return f"{call[1]}()" if call else None


def _run_saxon(folder: Path, result: BinaryIO, seconds: int, name: Path | str) -> None:
    """In a process of its own: Saxon does not survive a fork, and only a process can be stopped and confined."""
    command = [sys.executable, "-P", str(Path(__file__).with_name("saxon_process.py"))]
    environment = {key: os.environ[key] for key in ("PYTHONPATH", "SYSTEMROOT") if key in os.environ}
    try:
        done = subprocess.run(
            command, cwd=folder, env=environment, stdout=result, stderr=subprocess.PIPE, timeout=seconds, check=False
        )
    except subprocess.TimeoutExpired:
        raise ExtractorError(f"{name}: the stylesheet was stopped after {seconds} s") from None
    if done.returncode:
        cause = " ".join(done.stderr.decode(errors="replace").split())[-600:]
        raise ExtractorError(f"{name}: {cause or 'the stylesheet ran out of memory'}")

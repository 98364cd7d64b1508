"""The text of a PDF, as a page of headings, paragraphs and lists."""

from __future__ import annotations

import logging
import re
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from html import escape
from io import BytesIO
from itertools import groupby
from typing import NamedTuple

from extractor.errors import MissingExtraError, PageError
from extractor.pages.encoding import xml_safe
from extractor.pages.page import Page

MAX_PDF_PAGES = 30
_START = b'<!doctype html><html data-converted-from="pdf">'
_BULLET = re.compile(r"(?:[•▪■◦●‣·\uf000-\uf8ff]|\(cid:\d+\))\s*|[-–*]\s+")
_FULL_LINE = 0.8  # of the widest; a shorter line ends its paragraph
_LARGER = 1.1
_LONGEST_HEADING = 120


class _Line(NamedTuple):
    text: str
    size: int
    is_bold: bool
    width: float
    starts_box: bool


def is_pdf(data: bytes) -> bool:
    return data.startswith(b"%PDF-")


def was_pdf(page: Page | None) -> bool:
    return page is not None and page.content.startswith(_START)


def pdf_page(data: bytes, url: str, fetched_at: datetime | None = None) -> Page:
    """Raises PageError where it has no text that can be read."""
    try:
        lines = list(_lines(data, url))
    except ImportError:
        raise PageError(url, str(MissingExtraError("is a PDF, and reading it", "pdf"))) from None
    except PageError:
        raise
    except Exception:  # a damaged file raises errors of many kinds
        raise PageError(url, "is a PDF that is damaged or locked") from None
    if not lines:
        raise PageError(url, "is a PDF without text, such as a scan")
    parts = []
    for tag, group in groupby(_blocks(lines), lambda block: block[0]):
        markup = "".join(f"<{tag}>{escape(xml_safe(text))}</{tag}>" for _, text in group)
        parts.append(f"<ul>{markup}</ul>" if tag == "li" else markup)
    return Page(_START + f"<body><article>{''.join(parts)}</article>".encode(errors="replace"), url, url, fetched_at)


def _lines(data: bytes, url: str) -> Iterator[_Line]:
    from pdfminer.high_level import extract_pages
    from pdfminer.layout import LTChar, LTTextBox

    logging.getLogger("pdfminer").setLevel(logging.CRITICAL)
    for number, page in enumerate(extract_pages(BytesIO(data))):
        if number == MAX_PDF_PAGES:
            raise PageError(url, f"is a PDF of more than {MAX_PDF_PAGES} pages")
        for box in (each for each in page if isinstance(each, LTTextBox)):
            for index, line in enumerate(box):
                if letters := [each for each in line if isinstance(each, LTChar) and each.get_text().strip()]:
                    size, is_bold = (
                        round(letters[-1].size),
                        all("bold" in str(each.fontname).lower() for each in letters),
                    )
                    yield _Line(" ".join(line.get_text().split()), size, is_bold, line.width, not index)


def _blocks(lines: list[_Line]) -> list[tuple[str, str]]:
    """Each with its tag. Type that is larger or bolder than most makes a heading."""
    usual = Counter(line.size for line in lines).most_common(1)[0][0]
    largest, widest = max(line.size for line in lines), max(line.width for line in lines)
    blocks: list[tuple[str, str]] = []
    for line, before in zip(lines, [None, *lines], strict=False):
        is_large, bullet = line.size > _LARGER * usual, _BULLET.match(line.text)
        is_heading = (is_large or line.is_bold) and len(line.text) < _LONGEST_HEADING
        tag = "li" if bullet else "p" if not is_heading else "h1" if is_large and line.size == largest else "h2"
        is_alike = before is not None and (before.size, before.is_bold) == (line.size, line.is_bold) and not bullet
        if before and is_alike and not line.starts_box and (tag == "h1" or before.width > _FULL_LINE * widest):
            blocks[-1] = blocks[-1][0], f"{blocks[-1][1]} {line.text}"
        elif text := line.text[bullet.end() if bullet else 0 :]:
            blocks.append((tag, text))
        elif not blocks:
            blocks.append(("p", ""))
    return blocks

"""A text as the analysis takes it: passages, each of which knows where it stood."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import pairwise

_LIST_MARK = re.compile(r"(?:[-*•·–—▪●◦✓✔]|\d{1,2}[.)])\s+|[•·▪●◦]|\d{1,2}[、）]")
_WIDEST_WRAP = 120
_LONGEST_HEADING = 160


@dataclass(frozen=True, slots=True)
class Passage:
    text: str
    xpath: str = ""
    heading: bool = False
    fact: bool = False  # a short value beside a label, and no prose


@dataclass(frozen=True, slots=True)
class Article:
    source: str
    passages: list[Passage]
    url: str | None = None
    stated_title: str = ""

    @property
    def title(self) -> str:
        opening = self.passages[0].text if self.passages and self.passages[0].heading else ""
        return self.stated_title or opening or self.source

    @classmethod
    def from_text(cls, text: str, source: str = "<text>") -> Article:
        return cls(source, plain_passages(text))


def plain_passages(text: str, xpath: str = "") -> list[Passage]:
    """The paragraphs of plain text, with hard-wrapped lines joined again. A first one with no full stop is a title."""
    lines = [" ".join(line.split()) for line in text.splitlines()]
    lengths = sorted(len(line) for line in lines if line)
    if not lengths:
        return []
    width = lengths[len(lengths) * 9 // 10]
    paragraphs: list[list[str]] = []
    for before, line in pairwise(["", *lines]):
        if line and _is_wrapped(before, line, width):
            paragraphs[-1].append(line)
        elif line:
            paragraphs.append([without_list_mark(line)])
    texts = [joined for paragraph in paragraphs if (joined := " ".join(paragraph))]
    titled = len(texts) > 1 and len(texts[0]) <= _LONGEST_HEADING and not texts[0].endswith((".", "。", ","))
    return [Passage(text, xpath, heading=titled and index == 0) for index, text in enumerate(texts)]


def without_list_mark(line: str) -> str:
    mark = _LIST_MARK.match(line)
    return line[mark.end() :].lstrip() if mark else line


def _is_wrapped(before: str, line: str, width: int) -> bool:
    if not before or _LIST_MARK.match(line) or before.endswith(("。", "；")):
        return False
    return line[0].islower() or (width <= _WIDEST_WRAP and len(before) >= max(45, 0.8 * width))

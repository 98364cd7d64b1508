"""Reads how many records or pages a list's page says that there are."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from extractor.crawl.discover.links import is_in_margin, shown_lines
from extractor.crawl.discover.rows import ListPage
from extractor.domain.lexicon import Lexicon
from extractor.domain.separators import FIRM_SEPARATORS
from extractor.pages.text import Element, line_text

_NUMBER = re.compile(r"(?<![\d.,])\d{1,3}(?:[.,'’٬ \u00a0\u202f]\d{3})+(?!\d)|\d{1,9}")
_DASH = re.compile(r"\s*[-–—~～〜]\s*")
_COUNTER_HINT = re.compile(r"(?<!ac)count(?!r)|total|found|results?[\W_]?(num|info|summary|head|title)", re.I)
_LABEL = re.compile(r"\w\s*[:：(（]\s*$")
_LONGEST_LINE = 140
_MOST_WORDS_BETWEEN = 3


class Totals:
    def __init__(self, listed: ListPage, lexicon: Lexicon) -> None:
        self._listed, self._lexicon = listed, lexicon
        self._lines = [
            (text, numbers, block)
            for text, block in shown_lines(listed.tree)
            if len(text) <= _LONGEST_LINE and (numbers := list(_NUMBER.finditer(text))) and not listed.is_in_row(block)
        ]

    def rows(self) -> int | None:
        """A total beside the number of rows shown, as in "1–10 of 45", is the surest."""
        count = self._listed.count
        if sure := [total for text, numbers, _ in self._lines for total in self._beside_shown(text, numbers)]:
            return min(sure)
        bare = [total for line in self._lines for total in self._bare(*line) if total >= count]
        return min(bare, default=None)

    def has_later_page(self) -> bool:
        """Whether it says "page 1 of 3"."""
        for text, numbers, _ in self._lines:
            for one, other in pairwise(numbers):
                between = text[one.end() : other.start()]
                beside = text[max(0, one.start() - 12) : one.start()], text[other.end() : other.end() + 4]
                if self._says_of(between) and any(map(self._lexicon["paging.page"].contains, beside)):
                    return _value(one) < _value(other)
        return False

    def _beside_shown(self, text: str, numbers: list[re.Match[str]]) -> Iterator[int]:
        count, values = self._listed.count, list(map(_value, numbers))
        gaps = [text[one.end() : other.start()] for one, other in pairwise(numbers)]
        names_rows = self._lexicon["paging.results"].contains(text)
        names_pages = self._lexicon["paging.page"].contains(text)
        for index, gap in enumerate(gaps):
            first, last = values[index : index + 2]
            is_range = _DASH.fullmatch(gap) or self._lexicon["paging.to"].matches(gap)
            if is_range and first <= last and (last - first + 1 == count or (first == 1 and names_rows)):
                for other, link in ((index + 2, index + 1), (index - 1, index - 1)):
                    if 0 <= other < len(values) and values[other] >= last and self._says_of(gaps[link], loosely=True):
                        yield values[other]
                        return
            elif first == count <= last and names_rows and not names_pages and self._says_of(gap, loosely=True):
                yield last

    def _bare(self, text: str, numbers: list[re.Match[str]], block: Element) -> Iterator[int]:
        """Of "25 jobs" or "Results: 25", but not of "We created 200 jobs"."""
        lexicon = self._lexicon
        is_near = self._listed.is_near(block)
        if (not is_near and self._listed.is_after_rows(block)) or is_in_margin(block) or _is_choice(block, text):
            return
        is_counter = any(_COUNTER_HINT.search(each.get("class", "") + each.get("id", "")) for each in _around(block))
        is_title = is_counter or block.tag in ("h1", "h2")
        for number in numbers:
            before, after = _clause(text[: number.start()], -1), _clause(text[number.end() :], 0)
            if lexicon["paging.page"].contains(after[:25]) or after.lstrip()[:1] in ("%", "-", "–"):
                continue
            nouns = lexicon["paging.results"].find(after)
            if nouns and len(after[: nouns[0][0]].split()) <= _MOST_WORDS_BETWEEN:
                rest = after[nouns[0][1] :].partition("(")[0]
                is_found = lexicon["paging.found"].contains(f"{before} {rest}")
                if (is_counter or self._is_filler(before)) and (is_title or is_found or self._is_filler(rest)):
                    yield _value(number)
            elif is_near and _LABEL.search(before) and self._is_filler(f"{before} {after}"):
                yield _value(number)

    def _says_of(self, gap: str, loosely: bool = False) -> bool:
        words = self._lexicon["paging.of"]
        return gap.strip() in ("/", "／") or (len(gap) < 30 and words.contains(gap) if loosely else words.matches(gap))

    def _is_filler(self, text: str) -> bool:
        """Whether it has no words but those that stand around a total."""
        for name in ("paging.found", "paging.results"):
            for start, end in self._lexicon[name].find(text):
                text = text[:start] + " " * (end - start) + text[end:]
        return not any(map(str.isalnum, text))


def _value(number: re.Match[str]) -> int:
    return int("".join(filter(str.isdecimal, number[0]))[:12])


def _clause(text: str, index: int) -> str:
    return re.split(rf"[,，、;{FIRM_SEPARATORS}]|\.\s", text)[index]


def _around(block: Element) -> list[Element]:
    return [*islice(block.iter(), 4)] if len(block) < 4 else [block]


def _is_choice(block: Element, text: str) -> bool:
    """A filter, or a link to another list, counts what it would show."""
    choices = ("a", "label", "button")
    return next(block.iterancestors(*choices), None) is not None or any(
        line_text(each).replace(" ", "") == text.replace(" ", "") for each in islice(block.iter(*choices), 3)
    )

"""Proposes ways to cut a value out of the text that an XPath finds."""

from __future__ import annotations

import re
from itertools import product
from typing import Any

from extractor.domain.punctuation import SEPARATOR, ends_with_colon
from extractor.domain.separators import FIRM_SEPARATORS, LOOSE_SEPARATORS
from extractor.matching.path_table import Mention
from extractor.pages.text import line_text, on_one_line
from extractor.rules.apply import ANY_PART

TEXT = "text()[normalize-space()]"
Cut = tuple[tuple[tuple[str, Any], ...], float]  # settings of a Path, and their cost
_LAST_LABEL = re.compile(r"[^\W\d]+ ?\W\s*$")
_FIRM_SEPARATORS = (" · ", *FIRM_SEPARATORS)
_SEPARATORS = (*_FIRM_SEPARATORS, *(f" {each} " for each in LOOSE_SEPARATORS), "_", ", ", "，", "、", "، ", " ")


def cuts(mention: Mention, is_typed: bool) -> list[Cut]:
    """Ways to get the mention's text from that of its source."""
    whole = source_text(mention)
    before, found, after = whole.partition(mention.text)
    if not found or not (before or after):
        return [((), 0.0)]
    openings: list[tuple[str, float]] = [("", 0.0)]
    closings: list[tuple[str, float]] = [("", 0.0)]
    if before:
        mark = re.search(r"(?: ?[^\w\s]+ ?| \w+ |\w)$", before)
        openings = [(mark[0], _mark_cost(mark[0], is_typed))] if mark else []
        is_label = ends_with_colon(before)
        openings += [(before.strip()[-30:], _risk(before) + (0.2 if is_label else 0.5 + len(before) / 20))]
        if is_label and _risk(before) and (label := _LAST_LABEL.search(before[-30:])):  # after other values
            openings += [(label[0].strip(), 0.4)]
    if after:
        mark = re.match(r" ?[^\w\s] ?| \w+ ?|\w", after)
        closings = [(mark[0], _mark_cost(mark[0], False))] if mark else []
        closings += [(after[:20], _risk(after) + 0.6 + len(after) / 20)]
    options: list[Cut] = [
        (tuple((key, text) for key, text in (("after", opening), ("before", closing)) if text), cost + more)
        for (opening, cost), (closing, more) in product(openings, closings)
    ]
    for separator in _SEPARATORS:
        parts = [part.strip() for part in whole.split(separator)]
        if len(parts) > 1 and mention.text in parts:
            number = parts.index(mention.text)
            if separator == " " and not mention.is_example:  # a count of words holds only where a person says so
                break
            options.append(((("split", separator), ("part", number - len(parts))), 0.25 if not after else 1.2))
            options.append(((("split", separator), ("part", number + 1)), 1.0))
            if is_typed and separator in _FIRM_SEPARATORS:
                options.append(((("split", separator), ("part", ANY_PART)), 0.2))
            break
    if is_typed:
        options += [((), 0.9)] * (len(whole) < 70) + [((("find", True),), 8.0)]  # which XSLT cannot express
    return options


def _mark_cost(mark: str, is_typed: bool) -> float:
    """One word of a typed value's label would cut away the rest, which says what kind of date or sum it is."""
    return 3.3 if any(map(str.isdigit, mark)) else 1.5 if is_typed and mark.strip().isalpha() else 0.3


def _risk(marker: str) -> float:
    """Words beyond a separator, and figures, are most likely another field's value."""
    return 3.0 if SEPARATOR.search(marker) or re.search(r"[,\d]", marker) else 0.0


def source_text(mention: Mention) -> str:
    if not mention.source:
        return line_text(mention.node)
    found = mention.node.xpath(mention.source.replace("text()", TEXT))
    return on_one_line(str(found[0])) if found else ""

"""XPath 1.0 tests of whether `$words` is of a field's type.

They stand in for the real parsers, which XSLT 1.0 cannot hold: they tell a date from a sum or a badge in the same
slot by the same word lists, and do not check that the wording is well formed.
"""

from __future__ import annotations

import re
from collections.abc import Iterable

from extractor.domain.model import Field
from extractor.records.typed import label_lists
from extractor.rules.xpath import literal

_UPPER = "ABCDEFGHIJKLMNOPQRSTUVWXYZÀÁÂÄÇČĎÈÉÊĚÍÎŁŃŇÑÓÔÖŘŚŠŤÚŮÜÝŹŻŽĄĆĘАБВГҐДЕЄЁЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"
_MARKS = ".,;:()[]/-–—_+|!?*'’"
_FOLD = str.maketrans(_UPPER + _MARKS + "123456789", _UPPER.lower() + " " * len(_MARKS) + "0" * 9)
_PER_TEST = 40  # alternatives; a longer `or` is nested too deep for some processors

# The text in lower case, with 0 for each digit and a space for each mark, and with a space at either end.
WORDS = (
    f"concat(' ', normalize-space(translate($text, {literal(_UPPER + _MARKS + '123456789')}, "
    f"{literal((_UPPER + _MARKS + '123456789').translate(_FOLD))})), ' ')"
)
_HAS_DIGIT = "contains($words, '0')"
_SHORT = "not(contains($words, '00000'))"
_ONLY_FIGURES = f"{_HAS_DIGIT} and not(translate($words, '0 ktz', ''))"
_OPENS_AS_DATE = " or ".join(f"starts-with($words, ' {each}')" for each in ("0 0", "00 0", "0000 0", "00000000"))


def type_tests(field: Field) -> list[str]:
    """Any one of them will do. There are none for a type that takes any text."""
    if not field.value_type.strict:
        return []
    tests = _any_of(field.lexicon[field.unvalued].entries) if field.unvalued else []
    if field.type == "choice" and field.words:
        return tests + _any_of([*field.lexicon[field.words].entries, *field.lexicon.sections(field.words)])
    if field.type == "date":
        units = _entries(field, "date_words", "month ", "posted") + _entries(field, "calendar", "month ")
        units += [unit for unit in _entries(field, "date_words", "unit ", "short") if unit.isascii()]
        alone = _entries(field, "date_words", "day ", "ago_")
        return [
            *tests,
            f"{_ONLY_FIGURES} and ({_OPENS_AS_DATE})",
            "contains($words, '0000 00 00')",
            *_any_of(alone),
            *(f"{_SHORT} and {test}" for test in _with_figure(units)),
        ]
    if field.type in ("salary", "price"):
        signs = _entries(field, "currencies", "currency ") + _entries(field, "money_words", "scale ", "period ")
        signs += [unit for unit in _entries(field, "money_words", "unit ") if len(unit) == 1 and not unit.isascii()]
        return [*tests, f"{_ONLY_FIGURES} and number($text) != 0", *_with_figure(signs)]
    return [*tests, "contains($text, '@')" if field.type == "email" else _HAS_DIGIT]


def foreign_tests(field: Field) -> list[str]:
    """Any one of them shows that a date opens with the label of another date."""
    names = label_lists(field)[1] if field.type == "date" else []
    tests = _any_of(entry for name in names for entry in field.lexicon[name].entries)
    return [test.replace("contains($words", "starts-with($words") for test in tests]


def _entries(field: Field, name: str, *openings: str) -> list[str]:
    sections = [section for section in field.lexicon.sections(name) if section.startswith(openings)]
    return [entry for section in sections for entry in field.lexicon.written_entries(f"{name}.{section}")]


def _with_figure(entries: list[str]) -> list[str]:
    """Such a word may touch its figure, as in 10d or 50k."""
    touching = [f"*0{entry}" for entry in entries if len(entry) < 4 and entry.isalpha()]
    stems = [f"{entry.rstrip('.')}*" if len(entry) > 4 else entry.rstrip(".") for entry in entries]
    return [f"{_HAS_DIGIT} and ({test})" for test in _any_of(stems + touching)]


def _any_of(entries: Iterable[str]) -> list[str]:
    pieces = sorted({piece for entry in entries if (piece := _piece(entry)).strip()})
    pieces = [piece for piece in pieces if not any(other in piece and other != piece for other in pieces)]
    groups = (pieces[start : start + _PER_TEST] for start in range(0, len(pieces), _PER_TEST))
    return [" or ".join(f"contains($words, {literal(piece)})" for piece in group) for group in groups]


def _piece(entry: str) -> str:
    words = " ".join(entry.strip("*").translate(_FOLD).split())
    is_spaced = re.compile(r"[^\W\d\u3040-\u9fff]").match
    before = " " if is_spaced(words[:1]) and entry[0] != "*" else ""
    return before + words + (" " if is_spaced(words[-1:]) and entry[-1] != "*" else "")

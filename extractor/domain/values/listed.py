"""The types whose wordings stand in a word list: `choice` and `term`.

The phrases of the list `not_<name>` hold an entry of the list `<name>` and mean something else. The list
`partly_<name>` has each choice in the section of the choice that a share of it is: two days of remote are hybrid.
"""

import re
from functools import cached_property

from extractor.domain.lexicon import Lexicon, WordList
from extractor.domain.separators import FIRM_SEPARATORS
from extractor.domain.values.base import Span, ValueType
from extractor.domain.values.context import Context
from extractor.domain.values.scanner import cached_for_short_texts
from extractor.domain.values.sieve import Sieve

_LONGEST_GAP = 10
_LONGEST_UNLISTED_TERM = 60
_LONG_TEXT = 400  # characters
# What makes a short term part of a code or a sum: R-111, R 20 000, CAD 90,000, C$, $90k CAD.
_CODE_AFTER = re.compile(r"[-‐–]\d|[ :]{0,2}(?:\$|\d{1,3}[ ,.]\d{3}|\d{5}|\d{2,3}[kK]\b|\d\d\.\d\d\b)")
_SUM_BEFORE = re.compile(r"(?:\d[ ,.]\d{3}|\d\d[kK]|\$ ?[\d.,]+) ?\(?\Z")
_LONGEST_CODE = 3
_ANSWER = re.compile(rf"[^;{FIRM_SEPARATORS}]{{1,30}}(?=[;{FIRM_SEPARATORS}]|$)")
_SHARE = re.compile(r"(?<![\d.,])(?:[1-9]\d ?%|[1-4](?: ?[-–/] ?[1-4])? ?([^\W\d]+))")  # or days of a week
_PART_END = re.compile(rf"[;,\n{FIRM_SEPARATORS}]")
_NEAR_SHARE = 22  # characters
_LIST_MARKS = " \t\xa0,/&+;，、"


def _one_or_many(values: list[str]) -> str | list[str] | None:
    return values if len(values) > 1 else next(iter(values), None)


def _is_in_code(text: str, start: int, end: int) -> bool:
    return bool(_CODE_AFTER.match(text, end) or _SUM_BEFORE.search(text, max(0, start - 14), start))


class ChoiceType(ValueType):
    """One of a list's sections. Entries that stand before any section are wordings that have no value."""

    strict = True

    def __init__(self, lexicon: Lexicon, words: str) -> None:
        self._lexicon = lexicon
        self._name = words
        self._hits = cached_for_short_texts(self._hits_afresh)

    def find(self, text: str) -> list[Span]:
        """Wordings in a run, such as "Full-time or part-time", are one."""
        spans: list[Span] = []
        for start, end, _ in self._hits(text):
            if spans and start - spans[-1][1] <= _LONGEST_GAP and self._joins(text[spans[-1][1] : start]):
                start = spans.pop()[0]
            spans.append((start, end))
        return spans

    def parse(self, text: str, context: Context) -> str | list[str] | None:
        return _one_or_many(list(dict.fromkeys(value for _, _, values in self._hits(text) for value in values)))

    def _joins(self, gap: str) -> bool:
        word = gap.strip(_LIST_MARKS)
        return not word or ("conjunctions" in self._lexicon and self._lexicon["conjunctions"].matches(word))

    @cached_property
    def _values(self) -> dict[str, list[str]]:
        values: dict[str, list[str]] = {}
        for section in self._lexicon.sections(self._name):
            for entry in self._lexicon[f"{self._name}.{section}"].entries:
                values.setdefault(entry, []).append(section)
        return values

    def _hits_afresh(self, text: str) -> list[tuple[int, int, list[str]]]:
        code = text.strip().rpartition("schema.org/")[2]
        if code in self._lexicon.sections(self._name):
            return [(*ValueType.find(self, text)[0], [code])]
        hits = self._lexicon[self._name].find_entries(text)
        others = self._lexicon[name].find(text) if hits and (name := f"not_{self._name}") in self._lexicon else []
        return [
            self._answered(text, *self._shared(text, start, end, self._values.get(entry, [])))
            for start, end, entry in hits
            if not any(first <= start and end <= last for first, last in others)
        ]

    def _shared(self, text: str, start: int, end: int, values: list[str]) -> tuple[int, int, list[str]]:
        """With the share that stands beside it, as in "2 days remote" or "Remote (40%)"."""
        lexicon, name = self._lexicon, f"partly_{self._name}"
        if not values or name not in lexicon or not _SHARE.search(text):
            return start, end, values
        first = start - len(_PART_END.split(text[max(0, start - _NEAR_SHARE) : start])[-1])
        last = end + len(_PART_END.split(text[end : end + _NEAR_SHARE])[0])
        share = _SHARE.search(text, first, last)
        if not share or any(
            lexicon[f"date_words.ago_{side}"].contains(text[first:last]) for side in ("before", "after")
        ):
            return start, end, values
        following = text[share.end() : last].split()[:1] if share.start() >= end else []
        if share[1]:  # but not "4 day week"
            is_share = lexicon["date_words.unit day"].contains(share[1])
            is_share &= not any(map(lexicon["date_words.unit week"].matches, following))
        else:  # but not "25% travel"
            is_share = not any(map(str.isalpha, "".join(following)))
        partly = [each for each in lexicon.sections(name) if lexicon[f"{name}.{each}"].matches(values[0])]
        return (
            (min(start, share.start()), max(end, share.end()), partly) if is_share and partly else (start, end, values)
        )

    def _answered(self, text: str, start: int, end: int, values: list[str]) -> tuple[int, int, list[str]]:
        """With the "yes" or "no" that follows it. "Remote: No" is a wording that has no value."""
        if following := _ANSWER.match(text, end):
            for answer in ("no", "yes"):
                for first, last in self._lexicon[f"answers.{answer}"].find(following[0]):
                    if last == len(following[0].rstrip(" .")) and len(following[0][:first].split()) < 3:
                        return start, end + last, values if answer == "yes" else []
        return start, end, values


class TermType(ValueType):
    """An entry, as the list spells it. Those of the section `exact_case` are everyday words in any other case."""

    def __init__(self, lexicon: Lexicon, words: str) -> None:
        self._lexicon = lexicon
        self._name = words
        self._hits = cached_for_short_texts(self._hits_afresh)

    def find(self, text: str) -> list[Span]:
        return [(start, end) for start, end, _ in self._hits(text)]

    def parse(self, text: str, context: Context) -> str | list[str] | None:
        """A short text with no known term, such as a tag, is a term that the list lacks."""
        terms = _one_or_many(list(dict.fromkeys(term for _, _, term in self._hits(text))))
        return terms or (super().parse(text, context) if len(text) <= _LONGEST_UNLISTED_TERM else None)

    @cached_property
    def _exact(self) -> set[str]:
        section = f"{self._name}.exact_case"
        return set(self._lexicon[section].entries if section in self._lexicon else ())

    @cached_property
    def _spellings(self) -> dict[str, str]:
        """Entries in lower case, so that a tag "sql" is SQL."""
        return {entry.lower(): entry for entry in reversed(self._lexicon[self._name].entries)}

    @cached_property
    def _other_meanings(self) -> dict[str, None]:
        name = f"not_{self._name}"
        return dict.fromkeys(map(str.lower, self._lexicon[name].entries if name in self._lexicon else ()))

    @cached_property
    def _words(self) -> WordList:
        return WordList([*self._spellings, *self._other_meanings])

    @cached_property
    def _sieve(self) -> Sieve:
        return Sieve(self._words)

    def _hits_afresh(self, text: str) -> list[tuple[int, int, str]]:
        hits, whole = [], text.strip()
        for start, end, entry in (self._sieve if len(text) > _LONG_TEXT else self._words).find_entries(text):
            term, wording = self._spellings.get(entry, entry), text[start:end]
            if entry in self._other_meanings or (len(term) <= _LONGEST_CODE and _is_in_code(text, start, end)):
                continue
            is_inside_word = text[end : end + 1] in ("&", "'", "’") or text[start - 1 : start] in ("&", "'", "’")
            if term not in self._exact or wording == whole or (wording == term and not is_inside_word):
                hits.append((start, end, wording if "*" in term else term))
        return hits

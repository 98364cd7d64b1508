"""Reads a level, such as a degree, and a count of years from a record's short fields and from its running text.

docs/reference/records.md describes the sections of the word lists.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple

from ahocorasick_rs import BytesAhoCorasick

from extractor.domain.folding import is_unspaced
from extractor.domain.lexicon import Lexicon

CUES = "requirements"  # the list of the words around what is asked for

_CLAUSE_END = re.compile(r"[;；。!?•]\s*|(?<=[^\W\d_A-Z]{3}|[^.]{2}[\d)])\. (?![a-z\d])")
_COUNT = r"\d{1,2}(?:[.,]\d)?"
_ALSO_IN_FIGURES = r"(?: *+\(\d+\+?\))?"
_SPAN = re.compile(
    rf"(?<!\d)(?<!\d[.,])({_COUNT}){_ALSO_IN_FIGURES}"
    rf"(?:\+? *+[-–—~～〜] *+({_COUNT}){_ALSO_IN_FIGURES})? *+(\+?) *+-? *+$"
)
_LONGEST_HEADING, _LINES_TO_A_HEADING = 50, 20
_MOST_YEARS = 20
_NEAR = 25  # characters
_REACH = 400  # of a clause, to either side
_MOST_SIGNS = 80
_WORD_GAP = re.compile("[ -]")


class _Cue(NamedTuple):
    start: int
    end: int
    kind: str  # its section


class _Reader:
    """Finds the sections of a word list and those of `CUES`. Only lines with one of the `wanted` are taken apart."""

    def __init__(self, lexicon: Lexicon, words: str, wanted: Sequence[str]) -> None:
        lists = dict.fromkeys([words, CUES] if CUES in lexicon else [words])
        self._search = lexicon.scanner(f"{name}.{section}" for name in lists for section in lexicon.sections(name))
        entries = [entry for section in wanted for entry in lexicon[f"{words}.{section}"].written]
        # Bytes lose the case of ASCII letters and keep their places, so that "phd" also finds "PhD".
        found = {(sign.encode().lower(), is_whole) for entry in entries for sign, is_whole in _signs_of(entry)}
        signs = dict(sorted(found, reverse=True))
        self._signs, self._is_whole_word = BytesAhoCorasick(list(signs)), list(signs.values())
        self.cues = lru_cache(2048)(self._cues)  # a site repeats many of its sentences
        self._heading = lru_cache(4096)(self._heading_afresh)

    def _cues(self, text: str) -> list[_Cue]:
        """In their order, without those inside a longer one of the same list."""
        hits = [(start, -end, name) for name, found in self._search.hits(text).items() for start, end, _ in found]
        kept: list[_Cue] = []
        longest: dict[str, tuple[int, int]] = {}
        for start, end, name in sorted(set(hits)):
            words, _, kind = name.partition(".")
            last = longest.get(words, (0, 0))
            if -end > last[1] or (start, -end) == last:
                longest[words] = start, -end
                kept.append(_Cue(start, -end, kind))
        return kept

    def clauses(self, text: str) -> Iterator[tuple[str, list[_Cue], int]]:
        """Those that may hold what is wanted, each with the place in the text where its line starts."""
        end, data = 0, f" {text} ".encode(errors="replace").lower()
        found = self._signs.find_matches_as_indexes(data, overlapping=True)
        offsets = {
            at for sign, at, after in found if not (self._is_whole_word[sign] and data[after : after + 1].isalpha())
        }
        for offset in sorted(offsets)[:_MOST_SIGNS]:
            place = min(len(data[: offset + 1].decode(errors="ignore")), len(text)) - 1
            if end and place < end:
                continue
            line_start, line_end = text.rfind("\n", 0, place + 1) + 1, text.find("\n", place + 1, place + _REACH)
            start, end = max(line_start, place - _REACH), line_end if line_end >= 0 else place + _REACH
            for stop in _CLAUSE_END.finditer(text, start, end):
                if stop.start() > place:
                    end = stop.start()
                    break
                start = stop.end()
            yield text[start:end], self.cues(text[start:end]), line_start

    def _is_optional(self, text: str, line_start: int) -> bool:
        """Whether the line stands under a heading such as "Nice to have"."""
        for line in reversed(text[:line_start].rsplit("\n", _LINES_TO_A_HEADING)):
            if 0 < len(line) <= _LONGEST_HEADING and line[-1] not in ".;," and (kind := self._heading(line)):
                return kind != "required"
        return False

    def _heading_afresh(self, line: str) -> str | None:
        cues = [
            cue for cue in self.cues(line) if cue.kind in ("preferred", "preferably", "offered", "required", "heading")
        ]
        covered = sum(end - start for start, end in {cue[:2] for cue in cues})
        if covered < 0.6 * len(line.strip(" :：*#【】[]")) and not line.endswith((":", "：")):
            return None
        return "optional" if any(cue.kind not in ("required", "heading") for cue in cues) else "required"


def _signs_of(entry: str) -> Iterator[tuple[str, bool]]:
    """Ways to write an entry's start, by which a whole text is sifted far quicker than it is folded.

    Each comes with whether it counts only as a whole word, as "an" must, which would else be found in every "and".
    """
    words = _WORD_GAP.split(re.split("['’]", entry.strip("*"))[0])[:2]
    cases = [{word, word.upper()} if entry.isupper() else {word, word.capitalize(), word.upper()} for word in words]
    is_short = len(" ".join(words)) < 5 and entry[0] != "*" and not is_unspaced(words[0][0])
    for form in {gap.join(each) for each in product(*cases) for gap in (" ", "-")}:
        signs = [before + form for before in " \n(/+-0123456789"] if is_short else [form]
        yield from ((sign, is_short and "*" not in entry) for sign in signs)


def _is_only_preferred(clause: str, cues: list[_Cue], first: _Cue, last: _Cue, is_rival: bool = False) -> bool:
    """As in "ideally a master's degree" and "a master's degree in physics or a related field is a plus"."""
    before = [cue for cue in cues if cue.end <= first.start and cue.kind in ("preferred", "preferably", "required")]
    if before and before[-1].kind != "required":
        between = clause[before[-1].end : first.start]
        if len(between) < 2 * _NEAR and not any(mark in between.lstrip(", ") for mark in ",)，"):
            return True
    after = next((cue for cue in cues if cue.start >= last.end and cue.kind in ("preferred", "required")), None)
    if not after or after.kind == "required" or is_rival:
        return False
    between = clause[last.end : after.start].rstrip("(, ")
    part = max(map(between.rfind, ",(，:"))
    is_list = any(cue.kind == "or" and last.end + part < cue.start < after.start for cue in cues)
    return between.count("(") == between.count(")") and (part < 0 or is_list or between.endswith(")"))


def _is_about_others(cues: list[_Cue], place: int) -> bool:
    """As in "We have 20 years of experience", but not in "We are looking for someone with…"."""
    subjects = [cue.kind for cue in cues if cue.start < place and cue.kind in ("we", "you", "required", "offered")]
    return bool(subjects) and subjects[-1] in ("we", "offered")


class LevelReader(_Reader):
    """A list has a section for each level, `[LEVEL label]` for what counts only in a field of its own, and `[none]`."""

    def __init__(self, lexicon: Lexicon, words: str, levels: Sequence[str]) -> None:
        super().__init__(lexicon, words, [level for level in levels if level in lexicon.sections(words)])
        self._levels = list(levels)
        self.of_name = lru_cache(4096)(self._of_name)
        self.of_value = lru_cache(1024)(self._of_value)

    def _cues(self, text: str) -> list[_Cue]:
        """Words that are listed for two levels mean the higher, since the lower has them only by a wildcard."""
        cues = super()._cues(text)
        highest = {cue[:2]: level for level in self._levels for cue in cues if cue.kind == level}
        return [cue for cue in cues if cue.kind not in self._levels or cue.kind == highest[cue[:2]]]

    def _of_name(self, name: str) -> str | None:
        """Of neighbours, as in "Senior Staff Engineer", the later counts. "Junior/Senior" and "(Senior)" give none."""
        cues = self.cues(name)
        ruled_out = {cue.kind.removeprefix("not ") for cue in cues if cue.kind.startswith("not ")}
        found = [cue for cue in cues if cue.kind in self._levels and cue.kind not in ruled_out]
        if not found or name[: found[0].start].strip() + name[found[0].end : found[0].end + 1] == "()":
            return None
        for one, other in pairwise(found):
            if one.kind != other.kind and len(name[one.end : other.start].strip(". ")) > 0:
                return None
        return found[-1].kind

    def _of_value(self, wording: str, least: bool) -> str | None:
        kinds = {cue.kind.removesuffix(" label") for cue in self.cues(wording)}
        levels = [level for level in self._levels if level in kinds or level == wording]
        return levels[0] if len(levels) == 1 or (levels and least) else None

    def of_text(self, text: str) -> str | None:
        """The least that it asks for."""
        asked: set[str] = set()
        for clause, cues, line_start in self.clauses(text):
            found = [cue for cue in cues if cue.kind in self._levels]
            # In "a doctoral degree in physics", "degree in" names no level of its own.
            found = found[:1] + [
                cue for last, cue in pairwise(found) if cue.start > last.end + 1 or clause[last.end] == "/"
            ]
            if not found or _is_about_others(cues, found[0].start):
                continue
            if found[0].start > _NEAR and not any(cue.kind in ("you", "required", "holds", "at least") for cue in cues):
                continue
            if not any(cue.kind == "waived" for cue in cues) and not self._is_optional(text, line_start):
                asked.update(self._required(clause, cues, found))
        return next((level for level in self._levels if level in asked), None)

    def _required(self, clause: str, cues: list[_Cue], found: list[_Cue]) -> Iterator[str]:
        for cue, later in zip(found, [*found[1:], None], strict=True):
            is_parted = bool(later and any(mark in clause[cue.end : later.start] for mark in ",(，"))
            if not _is_only_preferred(clause, cues, cue, cue, is_parted):
                yield cue.kind


class YearsReader(_Reader):
    def __init__(self, lexicon: Lexicon, words: str) -> None:
        sections = lexicon.sections(words)
        super().__init__(lexicon, words, [each for each in sections if each.startswith(("years", "no experience"))])
        self.of_value = lru_cache(1024)(self._of_value)

    def _of_value(self, wording: str) -> tuple[float, float | None] | None:
        cues = self.cues(wording)
        if stated := next(self._spans(wording, cues, ("years", "months")), None):
            return stated[1:]
        if any(cue.kind.startswith("no experience") for cue in cues):
            return 0, None
        bare = _SPAN.match(wording)
        return _ends(bare) if bare and (bare[2] or bare[3]) else None

    def of_text(self, text: str) -> tuple[float, float | None] | None:
        """The most that it asks for, since each line must be met. Within a sentence, the first is the whole."""
        asked: list[tuple[float, float | None]] = []
        for clause, cues, line_start in self.clauses(text):
            kinds = {cue.kind for cue in cues}
            if "no experience" in kinds:
                asked.append((0, None))
            elif not (asked and ("instead" in kinds or (cues and cues[0].kind == "or" and cues[0].start < 4))):
                spans = self._spans(clause, cues, ("years",))
                span = next((span[1:] for span in spans if self._is_asked(clause, cues, span[0])), None)
                if span and not (asked and span[0] <= max(low for low, _ in asked)):
                    asked += [] if self._is_optional(text, line_start) else [span]
        return max(asked, key=lambda span: span[0], default=None)

    def _is_asked(self, clause: str, cues: list[_Cue], span: _Cue) -> bool:
        before = [cue for cue in cues if span.start - 4 < cue.end <= span.start]
        if any(cue.kind == "not before" for cue in before):
            return False
        if any(cue.kind == "not after" and span.end <= cue.start <= span.end + 2 for cue in cues):
            return False
        if _is_about_others(cues, span.start) or _is_only_preferred(clause, cues, span, span):
            return False
        if any(cue.kind == "experience" and span.start - 70 < cue.end and cue.start < span.end + 70 for cue in cues):
            return True
        is_minimum = "+" in clause[span.start : span.end + 1] or any(cue.kind == "at least" for cue in before)
        return is_minimum and span.start < _NEAR

    def _spans(self, text: str, cues: list[_Cue], units: Sequence[str]) -> Iterator[tuple[_Cue, float, float | None]]:
        for unit in cues:
            name, _, count = unit.kind.partition(" ")
            if name not in units:
                continue
            if found := _SPAN.search(_in_figures(text[: unit.start], cues), max(0, unit.start - 2 * _NEAR)):
                start, (low, high) = found.start(), _ends(found)
            elif count:
                start, low, high = unit.start, float(count), None
            else:
                continue
            if name == "months":
                low, high = round(low / 12, 2), high and round(high / 12, 2)
            is_limit = any(
                (cue.kind == "at most" and start - 3 < cue.end <= start)
                or (cue.kind == "or less" and unit.end <= cue.start < unit.end + 3)
                for cue in cues
            )
            if is_limit and high is None:
                low, high = 0, low
            if low <= _MOST_YEARS and (high is None or low <= high):
                yield _Cue(start, unit.end, name), low, high


def _in_figures(text: str, cues: list[_Cue]) -> str:
    """With "three to five full" as "3     -  5", so that every word stays where it was."""
    for start, end, kind in cues:
        if end <= len(text) and kind.startswith(("number ", "to", "filler")):
            sign = {"to": "-", "filler": ""}.get(kind, kind.removeprefix("number "))
            if len(sign) <= end - start:
                text = text[:start] + sign.ljust(end - start) + text[end:]
    return text


def _ends(found: re.Match[str]) -> tuple[float, float | None]:
    low, high = (each and float(each.replace(",", ".")) for each in found.group(1, 2))
    return float(low), None if found[3] or not high else high

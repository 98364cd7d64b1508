"""Cuts a text into the parts that could be values: between separators, after labels, and wordings of a type."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import pairwise

from extractor.domain.model import Domain
from extractor.domain.punctuation import COMMA, FIRM_SEPARATOR, SEPARATOR
from extractor.matching.candidates.candidate import RANGE_GAP, Candidate, Spans, is_whole
from extractor.matching.evidence.word_tests import ANSWERS, COPYRIGHT_WORDS, LOGO_WORDS, RESERVED_WORDS
from extractor.matching.page.labels import LONGEST_LABEL, Labels
from extractor.records.compare import squash

_LAST_SMALL_WORD = re.compile(r" [^\W\d_]{1,4}$")
_COLON = re.compile(r"(?<!\d):\s+|\s*：\s*|(?<=[^\W\d]):(?=[^\W\d])|(?<=[^\0-\u2fff]):")
_BRACKETS = re.compile(r"\s*[(（\[]([^()（）\[\]]+)[)）\]]$")
_PICTOGRAMS = re.compile(
    r"[\u2300-\u27bf\u2b00-\u2bff\U0001f300-\U0001faff][\ufe0f\u200d\s\u2600-\u27bf\U0001f300-\U0001faff]*(?=\S)"
)
_YEARS = re.compile(r"[©\s]*(?:\d{4}[-–,.\s]*)*(?:by )?")
_HOLDER = re.compile(r"([^\W\d].{1,60}?)(?:,? \d{4}|\. |[.,]? ?$)")
_OF_ALL_TEXT = frozenset({"holds_label", "long", "is_label", "ends_with_link", "before_link"})
_OF_ALL_TEXT |= {"holds_hidden", "holds_control", "holds_ligature", "holds_badge", "holds_tooltip", "core_of_text"}
_OF_THE_WHOLE = _OF_ALL_TEXT | {"firm_label"}
_AFTER_FIGURE = re.compile(r"\d{2}[,;] (?=\D)")
_LABEL_AFTER_FIGURE = re.compile(r"\d\W?(?: [a-z]{1,4}\.?)?[,;]? ([^\W\d]+(?: [^\W\d]+)?)$")
_LONGEST_ANSWER = 17
_DIGIT = re.compile(r"\d")
_LETTER = re.compile(r"\w")


class Cutter:
    def __init__(self, domain: Domain, labels: Labels, words_in: Callable[[str], dict[str, Spans]]) -> None:
        self._labels = labels
        self._words_in = words_in
        self._label_words = domain.main.words.get("labels", "")
        self._leads = domain.main.words.get("leads", "")
        self._announcing = domain.main.words.get("announcing", "")
        self._lists = domain.main.words.get("lists", "")
        strict = (each for each in domain.fields.values() if each.value_type.strict and each.type != "number")
        self._finders = {each.words or each.type: each for each in strict}
        self._typed: dict[str, list[tuple[str, int, int, int]]] = {}

    def with_parts(self, whole: Candidate) -> list[Candidate]:
        if "parts" in whole.facts:
            return [whole]
        if "long" in whole.facts:
            return list(self._typed_parts(whole))
        if self._answers_choice(whole):
            return [whole]
        candidates = [whole]
        if "lines" not in whole.facts and "composite" not in whole.facts:
            candidates += self._parts(whole)
        typed = [part for candidate in candidates for part in self._typed_parts(candidate)]
        # A wording that is a part already, or inside a smaller one, is not listed again.
        known = {(candidate.start, candidate.text) for candidate in candidates if candidate.types}
        for part in reversed(typed):
            if (part.start, part.text) not in known:
                known.add((part.start, part.text))
                candidates.append(part)
        return candidates

    def _answers_choice(self, whole: Candidate) -> bool:
        """Whether it is the "Yes" or "No" after a label that names a choice, whose type it then takes."""
        text, label = whole.text, whole.label
        if len(text) < _LONGEST_ANSWER and label and is_whole(text, self._words_in(text).get(ANSWERS, [])):
            choices = (name for name, field in self._finders.items() if field.type == "choice")
            whole.types = tuple(name for name in choices if self._finders[name].value_type.find(label))
            whole.facts |= {"answer"} if whole.types else set()
        return bool(whole.types)

    def _parts(self, whole: Candidate) -> list[Candidate]:
        parts = []
        pieces = [pair for piece in _between(SEPARATOR, whole.text) for pair in self._pairs(whole.text, *piece)]
        for number, (start, end) in enumerate(pieces):
            piece = whole
            if (start, end) != (0, len(whole.text)):
                piece = _part(whole, start, end, f"{number}", {"part"} if len(pieces) > 1 else set())
                if number and _is_loose(whole.text[pieces[number - 1][1] : start]):
                    piece.beside = whole.text[slice(*pieces[number - 1])]
                elif number + 1 < len(pieces) and _is_loose(whole.text[end : pieces[number + 1][0]]):
                    piece.beside = whole.text[slice(*pieces[number + 1])]
                if number and whole.text[:start].rstrip().endswith("】"):  # 【Label】value
                    piece.label = whole.text[slice(*pieces[number - 1])]
                    piece.facts |= {"firm_label"} if self._labels.is_known(piece.label) else set()
                parts.append(piece)
            if pictogram := _PICTOGRAMS.match(piece.text):
                piece.facts |= {"holds_label"}
                parts.append(piece := _part(piece, pictogram.end(), len(piece.text), "pictured", set()))
                piece.icon = unicodedata.name(pictogram[0][0], "").lower()
            if colon := _COLON.search(piece.text, 1, LONGEST_LABEL):
                if self._labels.is_label(piece.text[: colon.start()]):
                    whole.facts |= {"holds_label"}
                    piece.facts |= {"holds_label"}
                if colon.end() == len(piece.text):
                    continue
                facts = {"firm_label"} if "holds_label" in piece.facts else {"part", "after_colon"}
                parts.append(piece := _part(piece, colon.end(), len(piece.text), ":", facts))
            parts += self._loose_parts(piece)
        return parts

    def _pairs(self, text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
        """A stretch, or each label with its value where it has several, as "Size: 9 Net weight: 2 kg" does."""
        for colon, following in pairwise(_COLON.finditer(text, start, end)):
            between = text[colon.end() : following.start()]
            known = self._words_in(between).get(self._label_words, ())
            firsts = [first for first, last in known if first and last == len(between)]
            if not firsts and (unknown := _LABEL_AFTER_FIGURE.search(between)):
                firsts = [unknown.start(1)] if unknown[1][0].isupper() else []
            if firsts and (value := between[: min(firsts)].rstrip(" ,;")):
                yield start, colon.end() + len(value)
                start = colon.end() + min(firsts)
        yield start, end

    def _loose_parts(self, piece: Candidate) -> Iterator[Candidate]:
        """What stands before and after a lead-in, a comma or closing brackets."""
        text = piece.text
        if len(text) > 120 or not text:
            return
        for start, end in self._words_in(text).get(self._leads, [])[-1:]:
            if end < len(text) - 1:
                yield (led := _part(piece, end + (text[end] == " "), len(text), "led", {"part"}))
                if (brackets := _BRACKETS.search(led.text)) and brackets.start():
                    yield _part(led, 0, brackets.start(), "unbracketed", set())
            if start > 2:
                facts = {"part"} if text[end:].lstrip()[:1].islower() else {"part", "before_lead"}
                yield _part(piece, 0, start - (text[start - 1] == " "), "leading", facts)
        if "before_link" in piece.facts and (word := _LAST_SMALL_WORD.search(text)) and word[0].islower():
            yield _part(piece, 0, word.start(), "leading", {"before_lead"})
        for start, end in self._words_in(text).get(self._announcing, [])[:1]:
            if start > 2 and not text[end:].lstrip(" :")[:1].islower() and text[end:].strip(" :!."):
                yield _part(piece, 0, len(text[:start].rstrip()), "announcer", {"announcer"})
                yield _part(piece, len(text) - len(text[end:].lstrip(" :")), len(text), "announced", {"announced"})
        if owner := self._copyright_holder(text):
            yield _part(piece, *owner.span(1), "copyright", {"copyright"})
        if piece.facts & {"head", "attribute"}:  # "Acme Careers", "Acme logo"
            for start, end in (
                span for name in (self._lists, LOGO_WORDS) for span in self._words_in(text).get(name, ())
            ):
                if start > 2 and end == len(text):
                    yield _part(piece, 0, len(text[:start].rstrip(" -")), "unsuffixed", {"trimmed"})
                elif not start and end < len(text) - 2:
                    yield _part(piece, len(text) - len(text[end:].lstrip(" -:")), len(text), "unprefixed", {"trimmed"})
        if (brackets := _BRACKETS.search(text)) and brackets.start():
            yield _part(piece, 0, brackets.start(), "unbracketed", {"part", "comma_part"})
            yield _part(piece, *brackets.span(1), "bracketed", {"part", "comma_part", "bracketed"})
        if (comma := COMMA.search(text, 1)) and comma.end() < len(text):
            yield _part(piece, 0, comma.start(), "head", {"part", "comma_part"})
            yield _part(piece, comma.end(), len(text), "tail", {"part", "comma_part"})

    def _copyright_holder(self, text: str) -> re.Match[str] | None:
        found = self._words_in(text)
        start = max([text.find("©") + 1, *(end for _, end in found.get(COPYRIGHT_WORDS, ()))])
        if not start or not (years := _YEARS.match(text, start)):
            return None
        end = next((first for first, _ in found.get(RESERVED_WORDS, ()) if first > start), len(text))
        return _HOLDER.match(text, years.end(), end)

    def _typed_parts(self, candidate: Candidate) -> Iterator[Candidate]:
        text = candidate.text
        if "comma_part" in candidate.facts:
            return
        if text not in self._typed:
            self._typed[text] = list(self._wordings(text))
        last: Candidate | None = None
        for name, number, start, end in self._typed[text]:
            if not _LETTER.search(text[:start] + text[end:]):
                candidate.types += (name,)
            elif "lines" not in candidate.facts and not (
                "composite" in candidate.facts and _in_one_child(candidate, start, end)
            ):
                facts = {"span", "in_prose"} if len(text) - (end - start) > 50 else {"span"}
                part = _part(candidate, start, end, f"{name}{number}", facts)
                part.types = (name,)
                if last and number and 0 < part.start - last.end <= RANGE_GAP:
                    part.label = last.label  # that of the range which it ends
                yield (last := part)

    def _wordings(self, text: str) -> Iterator[tuple[str, int, int, int]]:
        for name, field in self._finders.items():
            is_choice = field.type == "choice"
            if text.isdigit() or (len(text) > 120 and (is_choice or not _DIGIT.search(text))):
                continue
            spans = field.value_type.find(text)
            if is_choice and spans:  # several choices are one wording, and so is one with a short remark
                covered = sum(end - start for start, end in spans)
                start, end = spans[0][0], spans[-1][1]
                has_neighbours = FIRM_SEPARATOR.search(text[:start] + text[end:])
                spans = [(0, len(text)) if covered > 0.4 * len(text) and not has_neighbours else (start, end)]
            yield from ((name, number, start, end) for number, (start, end) in enumerate(spans[:4]))


def candidates_for_example(example: str, candidates: list[Candidate]) -> list[Candidate]:
    """The candidates whose text a person gave as an example. If it is only a part of some, those parts are added."""
    wanted = " ".join(example.split())
    if same := [candidate for candidate in candidates if candidate.text == wanted] or [
        s for s in candidates if squash(s.text) == squash(wanted)
    ]:
        return same
    pattern = re.compile(rf"(?<![^\W\u4e00-\u9fff]){re.escape(wanted)}(?![^\W\u4e00-\u9fff])", re.I)
    wholes = [
        (candidate, found)
        for candidate in candidates
        if not candidate.cut and (found := pattern.search(candidate.text))
    ]
    parts = [_part(candidate, *found.span(), "example", {"part"}) for candidate, found in wholes[:20]]
    candidates += parts
    return parts


def _part(whole: Candidate, start: int, end: int, cut: str, facts: set[str]) -> Candidate:
    text = whole.text
    offset = whole.start + start if whole.in_text else whole.start
    before = text[max(0, start - LONGEST_LABEL) : start]
    label = _AFTER_FIGURE.split(SEPARATOR.split(before)[-1])[-1].rstrip() + " " if _LETTER.search(before) else None
    return Candidate(
        whole.node,
        text[start:end],
        offset,
        offset + end - start if whole.in_text else whole.end,
        whole.facts - (_OF_THE_WHOLE if start and "span" not in facts else _OF_ALL_TEXT) | facts,
        whole.source,
        f"{whole.cut}/{cut}",
        label or whole.label,
        SEPARATOR.split(text[end : end + 30])[0].partition(", ")[0] if end < len(text) else "",
        whole.beside,
        whole.declared if "span" in facts or cut == "pictured" else "",
        whole.hints,
        whole.outer_hints,
        whole.icon,
    )


def _between(separator: re.Pattern[str], text: str) -> list[tuple[int, int]]:
    edges = [0, *(edge for found in separator.finditer(text) for edge in found.span()), len(text)]
    return [(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True) if end > start]


def _is_loose(separator: str) -> bool:
    return separator.strip() in ("-", "–", "—", "/")


def _in_one_child(candidate: Candidate, start: int, end: int) -> bool:
    return any(
        child.start <= candidate.start + start and candidate.start + end <= child.end
        for child in candidate.node.children
    )

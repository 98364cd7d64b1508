"""Finds the sentence by which a page says that its own record is over.

Such a sentence names a subject ("this role") and a state ("has been filled"), and says next to nothing else. A word
that the lists do not know makes it a sentence about something else ("parking for this role is no longer available"),
or a condition ("until the position is filled").
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from extractor.domain.lexicon import Lexicon
from extractor.domain.wordlist import Search
from extractor.matching.page.text_tree import Node, TextTree

LONGEST_LINE = 600  # characters
UNSEEN = frozenset({"hidden", "dialog", "declared", "state"})
_ELSEWHERE = UNSEEN | {"head", "footer", "related", "navigation"}
_PARTS = ("subjects", "fillers", "leads", "tails")
_LABELS = frozenset({"label", "option", "dt", "th"})
_LONGEST_ROW = 400
_SENTENCE = re.compile(r".+?(?:[.!?…]+(?=\s|$)|[。！？؟]|\s[-–—|·]\s|$)")
_ASIDE = re.compile(r"[()\[\]【】（）]|\s[-–—|]\s|[:：]")
_WORD = re.compile(r"[^\W_\u0e00-\u0e7f\u3040-\u9fff]+|[\u0e00-\u0e7f\u3040-\u9fff]{1,2}")
_LABELLED = re.compile(r"\s*[:：]\s*(?:$|\S*\d|\S+$)")  # "Applications closed: 5 March" names a fact, and states none
_DATE = re.compile(r"[^,]{0,12}\d[^,]{0,16}(?:,\s*\d{4})?")


class ClosedWords:
    """A domain that lists no subjects has whole phrases in place of states."""

    def __init__(self, lexicon: Lexicon, name: str) -> None:
        self._states = lexicon[name]
        self._search = Search(
            {"states": self._states}
            | {part: lexicon[f"{name}_{part}"] for part in _PARTS if f"{name}_{part}" in lexicon}
        )
        self._has_subjects = f"{name}_subjects" in lexicon
        self.has_state = lru_cache(4096)(self._states.contains)

    def is_state(self, text: str) -> bool:
        return self._states.matches(text)

    def is_notice(self, sentence: str, name: str = "", slack: int = 0) -> bool:
        """`name` is the record's, which the sentence may repeat. `slack` is how many unknown words it may have."""
        hits = self._search.hits(sentence)
        if "states" not in hits or not self._has_subjects:
            return "states" in hits
        if sentence.endswith(("?", "？", "؟")):
            return False
        spans = [hit[:2] for found in hits.values() for hit in found]
        subjects = [hit[:2] for hit in hits.get("subjects", [])]
        if name and (at := sentence.find(name)) >= 0:
            spans.append((at, at + len(name)))
        unknown = list(sentence)
        for start, end in spans:
            unknown[start:end] = " " * (end - start)
        for first, last, _ in hits["states"]:
            start = max((end for _, end, _ in hits.get("leads", []) if end <= first), default=0)
            end = min((at for at, _, _ in hits.get("tails", []) if at >= last), default=len(sentence))
            for begin in {0, start}:
                if _LABELLED.match(sentence, last) or not any(begin <= at < end for at, _ in subjects):
                    continue
                before = [word for word in _WORD.findall("".join(unknown[begin:first])) if not _has_digit(word)]
                after = "".join(unknown[last:end])
                # "Closed on 5 March" tells when, where "closed 5 March" may be a label and a day to come.
                if any(last < at <= last + 2 for at, _, _ in hits.get("fillers", [])) and _is_date(after):
                    after = ""
                if len(before) + len(_WORD.findall(after)) <= slack:
                    return True
        return False


@lru_cache(16)
def closed_words(lexicon: Lexicon, name: str) -> ClosedWords:
    return ClosedWords(lexicon, name)


def closed_sentence(document: TextTree, words: ClosedWords, slack: int = 0) -> str | None:
    lines = list(_shown_lines(document))
    heading = next((number for number, (_, node) in enumerate(lines) if "h1" in node.zones), -2)
    name = lines[heading][0] if heading >= 0 else ""
    for number, (line, node) in enumerate(lines):
        if len(line) > LONGEST_LINE or not words.has_state(line) or _is_of_another(node):
            continue
        for sentence in map(str.strip, _SENTENCE.findall(line)):
            if node.tag not in _LABELS and words.is_notice(sentence, "" if number == heading else name, slack):
                return sentence
        # A badge needs no subject where it stands by the record's name, or after a label such as "Status".
        pieces = [piece.strip() for piece in _ASIDE.split(line)] if number == heading else [line]
        if words.is_state(line) and number and words.is_notice(f"{lines[number - 1][0]} {line}"):
            return line
        is_by_name = abs(number - heading) <= 1 and node.tag not in _LABELS and not line.endswith((":", "："))
        if is_by_name and (badge := next(filter(words.is_state, pieces), None)):
            return badge
    return None


def _shown_lines(document: TextTree) -> Iterator[tuple[str, Node]]:
    """Each block's text with its first element. Links lead elsewhere, and buttons and labels stand apart."""
    text, line, end = document.text, 0, 0
    numbered = []
    for run in document.runs:
        line, end = line + ("\n" in text[end : run.start]), run.end
        if not run.node.zones & _ELSEWHERE and (not run.node.link or "h1" in run.node.zones):
            numbered.append(((line, "control" in run.node.zones), run))
        else:
            line += 1
    for _, group in groupby(numbered, lambda each: each[0]):
        runs = [run for _, run in group]
        yield document.line(runs[0].start, runs[-1].end), runs[0].node


def _is_of_another(node: Node) -> bool:
    """Whether it is part of a short row that links to some record, among others like it."""
    for row in (node, *node.ancestors()):
        if not row.parent or row.end - row.start > _LONGEST_ROW:
            break
        if row.tag != "p" and _has_link(row) and not any("h1" in each.zones for each in row.descendants()):
            alike = (other for other in row.parent.children if other is not row and _shape(other) == _shape(row))
            if row.tag in ("li", "tr") or any(map(_has_link, alike)):
                return True
    return False


def _shape(node: Node) -> list[str]:
    return [each.step for each in (node, *node.children[:1])]


def _has_link(node: Node) -> bool:
    return any(each.link for each in node.descendants())


def _has_digit(word: str) -> bool:
    return any(map(str.isdigit, word))


def _is_date(text: str) -> bool:
    return bool(_DATE.fullmatch(text.strip(" ."))) and sum(not _has_digit(word) for word in _WORD.findall(text)) <= 1

"""A document's text as the tokens that patterns and taggers read."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

from extractor.domain.patterns import WORD_OR_SIGN
from extractor.matching.candidates.candidate import Candidate
from extractor.matching.page.text_tree import TextTree

Span = tuple[int, int]  # of tokens: the first, and the one after the last
LINE, GAP, IMAGE = "\n", "\t", "<image>"
_TOKEN = re.compile(rf"{WORD_OR_SIGN}|\s{{2,}}|[\n\t]")
_LINE_END = re.compile(r"^(.*)\n(?=( {0,2})([^\s\d]\S*|\d\S*)( ?:)?)", re.M)
_FULL_LINE = 62  # characters, with the next line's first word


class Tokens:
    """Words, numbers and signs, with a token for each line break, each wide gap and each picture that is given."""

    def __init__(self, document: TextTree, pictures: Sequence[Candidate] = ()) -> None:
        self.document = document
        self.text = _unwrapped(document.text) if document.page.media == "text" else document.text
        self.pictures: dict[int, Candidate] = {}
        found = [*self._read(), *((candidate.start, candidate.start, IMAGE) for candidate in pictures)]
        if pictures:
            found.sort()
            places = (index for index, token in enumerate(found) if token[2] == IMAGE)
            self.pictures = dict(zip(places, sorted(pictures, key=lambda candidate: candidate.start), strict=True))
        self.starts = [token[0] for token in found]
        self.ends = [token[1] for token in found]
        self.words = [token[2] for token in found]
        self.count = len(found)

    @cached_property
    def folded(self) -> list[str]:
        return [word.casefold() for word in self.words]

    @cached_property
    def places(self) -> dict[str, list[int]]:
        """Where each folded token stands."""
        places = defaultdict(list)
        for index, word in enumerate(self.folded):
            places[word].append(index)
        return dict(places)

    @cached_property
    def shapes(self) -> list[str]:
        return list(map(shape_of, self.words))

    def span_at(self, start: int, end: int) -> Span | None:
        """The tokens of a stretch of the text, unless it starts or ends inside one."""
        first, last = self._first_at.get(start), self._last_at.get(end)
        return None if first is None or last is None or last < first else (first, last + 1)

    def spans_at(self, stretches: Iterable[tuple[int, int]]) -> Iterator[Span]:
        return filter(None, (self.span_at(start, end) for start, end in stretches))

    def index_at(self, offset: int) -> int:
        return bisect_left(self.starts, offset)

    def stretch(self, span: Span) -> tuple[int, int]:
        return self.starts[span[0]], self.ends[span[1] - 1]

    @cached_property
    def _first_at(self) -> dict[int, int]:
        return {start: index for index, start in enumerate(self.starts) if index not in self.pictures}

    @cached_property
    def _last_at(self) -> dict[int, int]:
        return {end: index for index, end in enumerate(self.ends) if index not in self.pictures}

    def _read(self) -> Iterator[tuple[int, int, str]]:
        # Elements that touch, as in <b>Ann</b><i>Chair</i>, part their words.
        seams = [run.start for before, run in pairwise(self.document.runs) if before.end == run.start]
        for start, end in pairwise([0, *seams, len(self.text)]):
            for found in _TOKEN.finditer(self.text, start, end):
                word = found[0]
                if word.isspace():
                    if LINE not in word and GAP not in word and len(word) < 4:
                        continue
                    word = LINE if LINE in word else GAP
                yield found.start(), found.end(), word


@lru_cache(32768)
def shape_of(word: str) -> str:
    if special := {LINE: "line", GAP: "gap", IMAGE: "image"}.get(word):
        return special
    if word.isdecimal():
        return "number"
    if not word[0].isalpha():
        return "sign"
    if word.isupper():
        return "UPPER" if len(word) > 1 else "initial"
    return "Cap" if word[0].isupper() else "lower"


def _unwrapped(text: str) -> str:
    """Plain text in which the line ends that merely wrap a paragraph are spaces."""

    def line_end(found: re.Match[str]) -> str:
        line, word = found[1], found[3]
        is_full = len(line) + len(word) > _FULL_LINE and "    " not in line.strip() and "\t" not in line.strip()
        is_label = found[4] or word.endswith(":")
        return f"{line} " if is_full and not is_label and len(line) - len(line.lstrip()) < 6 else found[0]

    return _LINE_END.sub(line_end, text)

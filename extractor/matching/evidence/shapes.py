"""What a text looks like, in any script and without knowing its words."""

from __future__ import annotations

import re
from collections.abc import Iterator

from extractor.domain.punctuation import FIRM_SEPARATOR, SENTENCE_ENDS, width

_LETTERS = re.compile(r"[^\W\d_]")
_ADDRESS = re.compile(r"https?:|www\.|\S+@\S+$")
_FULL_STOP = re.compile(r"[。｡！]|，[^，]{9}")  # of scripts without spaces
_LONGEST_NAME, _SMALL_WORD, _LONGEST_TOWN = 7, 3, 28  # words, then letters


def shapes_of(text: str) -> Iterator[str]:
    letters = _LETTERS.findall(text, 0, 40)
    if not letters:
        yield "no_letters"
        return
    if _ADDRESS.match(text):
        yield "web_address"
    words = text.split()
    if len(words) > 16 or (len(words) > 7 and text.endswith((*SENTENCE_ENDS, "…"))) or _is_unspaced_sentence(text):
        yield "sentence"
    if FIRM_SEPARATOR.search(text, 1, len(text) - 1):
        yield "separated"
    if not text.isascii() and 2 * sum(each.lower() == each.upper() for each in letters) > len(letters):
        yield "caseless"
    elif words[0].islower() and words[0].isalpha():
        yield "lower_case"
    elif text[0].isupper() and len(words) <= _LONGEST_NAME and _is_capitalised(words):
        yield "capitalised"
        if len(words) <= 3 and len(text) <= _LONGEST_TOWN and text.title() == text and not any(map(str.isdigit, text)):
            yield "plain_words"


def _is_unspaced_sentence(text: str) -> bool:
    return not text.isascii() and width(text) > 30 and bool(_FULL_STOP.search(text))


def _is_capitalised(words: list[str]) -> bool:
    return not words[-1].islower() and all(len(word) <= _SMALL_WORD or not word.islower() for word in words)

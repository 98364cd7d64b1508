"""Cutting text into sentences, and sentences into words and punctuation."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator

from extractor.net.text.languages import HAN, Language, script_of

_SENTENCE_END = re.compile(r"""[.!?…]["'”’»)\]]{0,2} (?=\S)|[。！？；][”」）]?""")
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u2060\ufeff]")
_LONGEST_SENTENCE = 1500
_LETTER = rf"[^\W{HAN}]"
_TOKEN = re.compile(
    rf"""(?:https?://|www\.)[!-~]+                       # an address is one token, and no word
    | [{HAN}]+
    | (?i:[cdjlmnst]|qu|jusqu)['’](?=[^\W\d])            # French elision
    | (?:\.(?=NET\b))?{_LETTER}+
      (?:(?:[-&@]|['’](?!s\b)|\.(?=[a-z\dа-я]|NET|[A-Z]\b)){_LETTER}+|(?<=\b[A-Z]{{2}})/[A-Z]{{2}}\b)*
      (?:\+\+|\#)?                                       # e-commerce, Node.js, R&D, CI/CD, C++
    | ['’]s\b
    | \S""",
    re.VERBOSE,
)


def sentences(text: str, language: Language) -> Iterator[str]:
    if not text.isascii():
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    start = 0
    for end in _SENTENCE_END.finditer(text):
        if end[0].endswith(" ") and not _ends_sentence(text, start, end, language):
            continue
        yield from _bounded(text[start : end.end()].strip())
        start = end.end()
    yield from _bounded(text[start:].strip())


def tokens(sentence: str) -> list[str]:
    """Words and punctuation as written."""
    found: list[str] = _TOKEN.findall(sentence)
    if script_of(sentence) != "han":
        return found
    import rjieba

    return [word for token in found for word in (rjieba.cut(token) if script_of(token[0]) == "han" else [token])]


def spans(sentence: str) -> list[tuple[int, int]]:
    """Where each token starts and ends."""
    found, end = [], 0
    for token in tokens(sentence):
        start = sentence.index(token, end)
        end = start + len(token)
        found.append((start, end))
    return found


def _ends_sentence(text: str, start: int, end: re.Match[str], language: Language) -> bool:
    word = text[max(start, end.start() - 12) : end.start()].rpartition(" ")[2].lstrip("([")
    if not word:
        return True  # the stop stands alone, as in text that is all in lower case
    if text[end.end()].islower():
        return False
    if end[0][0] != ".":
        return True
    initial = word[-1].isalpha() and (len(word) == 1 or word[-2] == ".")
    ordinal = word.isdigit() and len(word) <= 2 and (language.capitalises_nouns or end.start() - start <= 2)
    return not (initial or ordinal or word.lower() in language.abbreviated)


def _bounded(sentence: str) -> Iterator[str]:
    """Text without stops is cut at spaces, so that work on a sentence stays bounded."""
    start = 0
    while len(sentence) - start > _LONGEST_SENTENCE:
        space = sentence.rfind(" ", start + 1, start + _LONGEST_SENTENCE)
        end = space if space > 0 else start + _LONGEST_SENTENCE
        yield sentence[start:end].strip()
        start = end
    if rest := sentence[start:].strip():
        yield rest

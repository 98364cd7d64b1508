"""Texts as the full-text index takes them, and what a user types as a query for it."""

import re
from unicodedata import normalize

from extractor.domain.folding import HAN_AND_KANA

_UNSPACED_RUN = re.compile(f"[{HAN_AND_KANA}\u30fb]+")
# Letters that Unicode does not decompose, so that SQLite's remove_diacritics leaves them.
_PLAIN_LETTERS = {"ł": "l", "đ": "d", "ø": "o", "ß": "ss", "ё": "е", "ı": "i"}
_SIGNED_NAME = re.compile(r"(?:\+\+|#)(?<=[a-zA-Z+][+#])(?!\w\w\w)")  # C++ and C#, which would both be "c"
_TERM = re.compile(r'(-?)((?i:title):(?=\S))?(?:["“„]([^"“”]*)["“”]?|(\S+))')


def indexed(text: str) -> str:
    """Chinese and Japanese get a token for each character, so that a word of any length is found as a phrase."""
    if not text.isascii():
        text = normalize("NFKC", text).lower()
        for letter, plain in _PLAIN_LETTERS.items():
            text = text.replace(letter, plain)
        text = _UNSPACED_RUN.sub(lambda run: f" {' '.join(run[0])} ", text)
    if "#" in text or "++" in text:
        text = _SIGNED_NAME.sub(lambda sign: "sharp " if sign[0] == "#" else "plusplus ", text)
    return text


def phrase(text: str) -> str:
    """Quoted, so that nothing typed is taken as FTS5 syntax."""
    printable = indexed(text.encode(errors="replace").decode()).replace("\0", " ")
    return '"' + printable.replace('"', '""') + '"'


def parse_query(query: str) -> tuple[str, str]:
    """The FTS5 expressions for what a query wants and what it excludes. Either may be empty."""
    groups: list[list[str]] = []
    excluded = []
    is_alternative = False
    for minus, in_name, quoted, word in _TERM.findall(query):
        if word in ("OR", "AND") and groups and not in_name:
            is_alternative = word == "OR"
        elif any(map(str.isalnum, quoted or word)):
            term = "name: " * bool(in_name) + phrase(quoted or word) + ("*" if word.endswith("*") else "")
            if minus:
                excluded.append(term)
            elif is_alternative:
                groups[-1].append(term)
            else:
                groups.append([term])
            is_alternative = False
    return " AND ".join(f"({' OR '.join(group)})" for group in groups), " OR ".join(excluded)

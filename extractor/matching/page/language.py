"""Tells the languages of pages, so that they are matched with the right word lists."""

import re
from collections import Counter
from collections.abc import Sequence
from html import unescape
from itertools import chain

from extractor.domain.languages import EVERYWHERE, tell_languages
from extractor.domain.model import Domain
from extractor.pages.page import Page

_DECLARED = re.compile(
    rb"""(?:<html\s[^<>]{0,999}?\blang=|(?:content-language|og:locale)["']?\s+content=|<language>)["']?([\w-]{2,12})""",
    re.I,
)
# A menu of languages or countries is in them all.
_UNSHOWN = re.compile(rb"<(script|style|svg|select)\b.*?(?:</\1|\Z)|<!--.*?(?:-->|\Z)|<[^<>]*>", re.I | re.S)
_JSON_TEXT = re.compile(rb'"\s?:\s?"((?:[^"\\]|\\.){2,}+)"')
_ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})")
_ADDRESS = re.compile(r"[./@=][a-z]\w*")  # its parts, such as .de and /en, are no words
_HEAD = 20_000  # bytes
_TELLING_TEXT = 30_000  # characters
_LITTLE_TEXT = 1500
_TELLING_PAGES = 20


def for_pages(domain: Domain, pages: Sequence[Page]) -> Domain:
    """The domain with the word lists of these pages' languages, unless its languages are chosen already."""
    return domain.in_languages(languages_of_all(pages)) if domain.languages is None else domain


def languages_of_all(pages: Sequence[Page]) -> list[str]:
    """The commonest first. English goes without saying, unless it is the pages' main language."""
    told = [languages_of(page) for page in pages[:: 1 + len(pages) // _TELLING_PAGES]]
    others = [code for code, _ in Counter(chain.from_iterable(told)).most_common() if code != EVERYWHERE]
    is_english = 2 * sum(codes[:1] == [EVERYWHERE] for codes in told) > len(told)
    return [EVERYWHERE, *others] if is_english or not others else others


def languages_of(page: Page) -> list[str]:
    """The main one first."""
    declared = _DECLARED.search(page.content, 0, _HEAD)
    text = b" ".join(_UNSHOWN.sub(b" ", page.content).split()).decode(errors="ignore")
    if len(text) < _LITTLE_TEXT or page.media == "json":
        data = b" ".join(_JSON_TEXT.findall(page.content)).decode(errors="ignore")
        text = f"{text[:_LITTLE_TEXT]} {_ESCAPE.sub(lambda found: chr(int(found[1], 16)), data[: 6 * _TELLING_TEXT])}"
    return tell_languages(_ADDRESS.sub(" ", unescape(text[:_TELLING_TEXT])), declared[1].decode() if declared else None)

"""What a link or button of a pager says, by its words and its markup."""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from extractor.crawl.discover.forms import postback_of
from extractor.crawl.discover.links import hidden_labels
from extractor.domain.lexicon import Lexicon
from extractor.pages.text import Element, line_text

LONGEST_LABEL = 50
SAYS_NEXT, SAYS_MORE, HINTS_NEXT, HINTS_MORE = 3.0, 2.5, 2.0, 1.5  # how firmly a control claims to lead on

_ARROWS, _DOUBLE_ARROWS = frozenset(">›→❯⟩〉＞▶►▸⇒⟶➔"), frozenset({"»", ">>", "››", "≫"})
_BACK_ARROWS = frozenset("<‹←❮⟨〈＜◀◄«≪|")
_NEXT_HINT = re.compile(r"(?<![a-z])(next|older|forward)(?![a-z])|next(page|link|post|b[tu])|(page|btn|lnk|pager)next")
_MORE_HINT = re.compile(r"(load|show)[\W_]?more|infinite")
_RIGHT_HINT = re.compile(r"(arrow|chevron|angle|caret)[\W_]?right|right[\W_]?arrow")
_BACK_HINT = re.compile(r"(?<![a-z])(prev(ious)?|newer)(?![a-z])|(arrow|chevron|angle|caret)[\W_]?left")
_PAGER_HINT = re.compile(r"pager|pagina|paging|page[\W_]?(nav|num|link|list|bar)|(^|\s)pages(\s|$)")
_OTHER_WIDGET = re.compile(r"calendar|month|datepicker|carousel|slide|swiper|slick|owl-|gallery|lightbox|wizard")
_PAGE_NUMBER = re.compile(r"(\D*)(\d{1,5})(\D*)")
_CACHED_LABELS = 4096  # a site's menus come again on every page


class _Words(NamedTuple):
    onward: float = 0
    is_back: bool = False
    number: int | None = None


class Control(NamedTuple):
    element: Element
    text: str
    onward: float
    is_back: bool
    number: int | None  # of the page that it shows
    loads_more: bool  # it adds rows to the page, where others turn it


def control_of(element: Element, lexicon: Lexicon) -> Control | None:
    text = element.get("value", "") if element.tag == "input" else line_text(element)
    relations = element.get("rel", "").lower().split()
    if element.tag == "link" or len(text) > LONGEST_LABEL:
        return Control(element, "", SAYS_NEXT, False, None, False) if "next" in relations else None
    labels = [_words(label, lexicon) for label in (text, *hidden_labels(element)) if 0 < len(label) <= LONGEST_LABEL]
    said = max((words.onward for words in labels), default=0)
    number = next((words.number for words in labels if words.number is not None), None)
    is_back = any(words.is_back for words in labels) or "prev" in relations
    argument = (postback_of(element) or ("", ""))[1]
    if counted := re.fullmatch(r"Page\$(\d{1,5})", argument):
        number = int(counted[1])
    marks = f"{_marks(element)} {argument.lower()}"
    if "next" in relations:
        onward, is_back = SAYS_NEXT, False
    elif said >= HINTS_NEXT or number is not None:
        onward = said
    elif _NEXT_HINT.search(marks):
        onward = HINTS_NEXT
    elif _MORE_HINT.search(marks):
        onward = SAYS_MORE
    else:
        is_back |= bool(_BACK_HINT.search(marks))
        onward = said or float(not text.replace("_", "").isalpha() and bool(_RIGHT_HINT.search(marks)))
    return Control(element, text, 0 if is_back else onward, is_back, number, onward in (SAYS_MORE, HINTS_MORE))


def is_in_pager(element: Element) -> bool:
    return any(_PAGER_HINT.search(_names(each)) for each in (element, *islice(element.iterancestors(), 4)))


def is_in_other_widget(element: Element) -> bool:
    """Calendars and slide shows have numbers and arrows too."""
    for each in (element, *element.iter("span", "i"), *islice(element.iterancestors(), 5)):
        if each.tag in ("body", "main") or _PAGER_HINT.search(names := _names(each)):
            return each.tag not in ("body", "main") and bool(_OTHER_WIDGET.search(names))
        if _OTHER_WIDGET.search(names):
            return True
    return False


def is_disabled(element: Element) -> bool:
    return any(
        each.get("disabled") is not None
        or each.get("aria-disabled") == "true"
        or re.search(r"disabled(?![:\w])", each.get("class", ""), re.I)
        for each in (element, *islice(element.iterancestors(), 1))
    )


def page_number(text: str, lexicon: Lexicon) -> int | None:
    """Of "2", "[2]" or "Go to page 2", but not of "Ward 2"."""
    return _words(text, lexicon).number if len(text) <= LONGEST_LABEL else None


@lru_cache(_CACHED_LABELS)
def _words(text: str, lexicon: Lexicon) -> _Words:
    words = " ".join(re.sub(r"[\d_]+", " ", text).split())
    if not any(map(str.isalpha, words)):
        if found := _PAGE_NUMBER.fullmatch(text):
            return _Words(number=int(found[2]))
        signs = words.strip("[]() ").replace(" ", "")
        return _Words(1 if signs in _ARROWS else 0.5 * (signs in _DOUBLE_ARROWS), bool(_BACK_ARROWS & set(signs)))
    if lexicon["paging.next"].matches(words):
        return _Words(SAYS_NEXT)
    if lexicon["paging.back"].contains(words):
        return _Words(is_back=True)
    names_part = lexicon["paging.page"].contains(words) or lexicon["paging.results"].contains(words)
    if lexicon["paging.next"].contains(words) and names_part:
        return _Words(SAYS_NEXT)
    if (found := _PAGE_NUMBER.fullmatch(text)) and lexicon["paging.page"].contains(words):
        return _Words(number=int(found[2]))
    more = lexicon["paging.more"]
    if more.contains(words) and (names_part or lexicon["paging.load"].contains(words)):
        return _Words(SAYS_MORE)
    if more.matches(words):
        return _Words(HINTS_MORE)
    return _Words(1 if text[-1] in _ARROWS | _DOUBLE_ARROWS or lexicon["paging.next"].contains(words) else 0)


def _marks(element: Element) -> str:
    """The names in its markup, and in that of a wrapper which holds nothing else."""
    wrapper = [each for each in islice(element.iterancestors(), 1) if len(each) == 1]
    pictures = [each.get("src", "").rpartition("/")[2].lower() for each in element.iter("img", "input")]
    return " ".join([*map(_names, [*islice(element.iter(), 6), *wrapper]), *pictures])


def _names(element: Element) -> str:
    names = ("class", "id", "name", "aria-label", "data-testid", "data-action")
    return " ".join(filter(None, map(element.get, names))).lower()

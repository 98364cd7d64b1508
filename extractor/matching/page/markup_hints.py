"""What an element's tag and attributes say of it: its words, its zones, and its place in declared data."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from extractor.pages.embedded import DECLARED
from extractor.pages.text import Element

NAMING_ATTRIBUTES = ("itemprop", "data-testid", "data-test", "data-qa", "data-cy", "data-automation-id", "key")
_NAMING = re.compile(r"class|id|name|property|itemprop|key|data-.*(?:test|qa|cy|automation|at|ui|role|field|name).*")
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|[^A-Za-z]+")
_NEIGHBOUR = re.compile(r"\b(?:with|without|has|no|below|after) \w+")  # "with-menu" is no menu
_OTHERS = re.compile(r"(?:other|more|latest|recent|featured) (?!detail|location)\w+s$")
_LIGATURE = re.compile("[a-z_]+")
_STYLING = frozenset({"style", "role", "hidden", "size", "from"})
_DIGITS = re.compile(r"\d+")
_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.I)
_HIDING_CLASS = re.compile(r"(?:^|\s)(?:hidden|hide|d-none|is-hidden|invisible)(?:\s|$)")
_SHOWN_WHEN_WIDE = re.compile(r"\b(?:sm|md|lg|xl)[:-](?:block|flex|inline|grid|table)")
_READER_ONLY = re.compile(r"sr-only|screen-?reader|visually-?hidden|a11y-text|offscreen|assistive", re.I)
_LARGE_CLASS = re.compile(r"(?:^|\s)(?:text-\d?xl|h[1-3]|display-\d|fs-[1-3])(?:\s|$)")
_LARGE_STYLE = re.compile(
    r"font-size\s*:\s*(?:(?:1[89]|[2-6]\d)px|(?:1[4-9]|[23]\d)pt|(?:1\.[3-9]|2)[\d.]*r?em|(?:x+-)?large)"
)
ZONE_OF_TAG = {
    **dict.fromkeys(("h2", "h3", "h4", "h5", "h6"), "heading"),
    **dict.fromkeys(("b", "strong", "th", "dt"), "bold"),
    **dict.fromkeys(("button", "label"), "control"),
    **{"h1": "h1", "nav": "navigation", "footer": "footer", "aside": "aside", "dialog": "dialog", "time": "time"},
    **{"big": "large", "noscript": "hidden", "head": "head"},
}
_ZONE_OF_ROLE = {
    **dict.fromkeys(("navigation", "menu", "menubar", "search", "listbox"), "navigation"),
    **{"contentinfo": "footer", "dialog": "dialog", "heading": "heading"},
}
_ZONE_OF_HINT = {
    "navigation": re.compile(r"\b(?:nav|navbar|navigation|menu|(?:bread ?)?crumbs?|pagination|facets?|dropdown)\b"),
    "footer": re.compile(r"\b(?:footer|foot|cookies?|consent)\b"),
    "dialog": re.compile(r"\b(?:modal|popup|dialog)\b"),
    "tooltip": re.compile(r"\b(?:tool ?tip|popover)\b"),
    "badge": re.compile(r"\b(?:badge|ribbon|sticker|chip|pill|label|tag|new|hot|urgent|featured)\b"),
    "related": re.compile(r"\b(?:similar|related|recommend\w*|suggest\w*|also viewed|see also)\b"),
}

_NO_ZONES: frozenset[str] = frozenset()


class Markup(NamedTuple):
    hints: str  # the words of its class, id and the like, in lower case
    step: str  # its markup, as far as siblings of one kind share it
    zones: frozenset[str]


def markup_of(tag: str, attributes: Mapping[str, str]) -> Markup:
    return _markup(tag, tuple([pair for pair in attributes.items() if _is_telling(pair[0])]))


def declared_path(tag: str, attributes: Mapping[str, str], outer: str) -> str | None:
    """`Offer.seller.name` for JSON-LD and microdata alike, and `meta.og:title` or `link.canonical` for the head."""
    if not (tag in ("json", "meta", "link") or "itemprop" in attributes or "itemtype" in attributes):
        return None
    get = attributes.get
    key = get("key") if tag == "json" else get("itemprop")
    kind = get("type") if tag == "json" else get("itemtype", "").rstrip("/").rpartition("/")[2]
    if kind and (not key or not outer or key in ("@graph", "item", "itemListElement", "mainEntity")):
        return kind
    if key:
        return f"{outer}.{key.strip()}"
    return outer if tag == "json" else f"{tag}.{get('property') or get('name') or get('rel') or ''}".lower()


def icon_words(element: Element, hints: str) -> str:
    """What the markup calls an element that shows no text."""
    names = [hints]
    for each in element.iter("img", "svg", "use", "title", "span", "i"):
        names.append(words_of((each.text or "") if each.tag == "title" else ""))
        for name, value in each.items():
            if name.endswith(("alt", "href", "src", "icon", "label", "title")) and not value.startswith("data:"):
                names.append(words_of(value.rpartition("/")[2][:60]))
    return " ".join(names)


def is_icon_name(text: str, hints: str) -> bool:
    """An icon font may spell its icon out as text."""
    return ("icon" in hints or "symbols" in hints) and bool(_LIGATURE.fullmatch(text))


def names_other_records(hints: str) -> bool:
    """Whether a key of a page's data is one such as `otherOffers`."""
    return bool(_OTHERS.match(hints))


@lru_cache(8192)
def zones_of_hints(hints: str) -> frozenset[str]:
    own = _NEIGHBOUR.sub("", hints)
    return frozenset(zone for zone, pattern in _ZONE_OF_HINT.items() if pattern.search(own))


@lru_cache(16384)
def words_of(name: str) -> str:
    """`jobTitle__main` gives `job title main`."""
    return _WORD_BREAK.sub(" ", name[:300]).strip().lower()


@lru_cache(8192)
def _markup(tag: str, pairs: tuple[tuple[str, str], ...]) -> Markup:
    attributes = dict(pairs)
    get = attributes.get
    hints = " ".join([words_of(value) for name, value in pairs if name not in _STYLING])
    if "-" in tag:
        hints += " " + words_of(tag)
    classes, style = get("class", ""), get("style", "")
    name = next((attributes[name] for name in NAMING_ATTRIBUTES if name in attributes), None)
    if tag == "meta":
        name = name or get("property") or get("name")
    zones = {_ZONE_OF_ROLE[role]} if (role := get("role", "")) in _ZONE_OF_ROLE else set()
    if "hidden" in attributes or _hides(classes) or _HIDING_STYLE.search(style):
        zones.add("hidden")
    is_large = tag == "font" and get("size", "").strip() in ("4", "5", "6", "7", "+1", "+2", "+3")
    if is_large or _LARGE_CLASS.search(classes) or _LARGE_STYLE.search(style):
        zones.add("large")
    if "from" in attributes and tag == "json":
        zones.add("declared" if get("from") == DECLARED else "state")
    return Markup(hints, _step(tag, name or classes), frozenset(zones) or _NO_ZONES)


@lru_cache(4096)
def _is_telling(attribute: str) -> bool:
    return attribute in _STYLING or bool(_NAMING.fullmatch(attribute))


def _step(tag: str, names: str) -> str:
    first = names.split(None, 1)[:1]
    return f"{tag}.{_DIGITS.sub('', first[0]) if _numbered(first[0]) else first[0]}" if first else tag


def _numbered(name: str) -> bool:
    """`row-48213` is one kind of thing with its neighbours, where `col2` is not."""
    return bool(re.search(r"\d{3}", name)) or name.isdigit()


@lru_cache(8192)
def _hides(classes: str) -> bool:
    return bool(
        _READER_ONLY.search(classes) or (_HIDING_CLASS.search(classes) and not _SHOWN_WHEN_WIDE.search(classes))
    )

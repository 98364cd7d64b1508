"""Telling that records of two sites are about the same thing. Boards reword bodies, and shorten names and places."""

import re
from typing import Any

from extractor.domain.separators import FIRM_SEPARATORS
from extractor.records.compare import overlap
from extractor.records.result import Record
from extractor.store.roles import Roles, plain

_ALIKE = 0.8  # of the shorter text's word triples
_PLACE_PARTS = re.compile(rf"[,;(/，{FIRM_SEPARATORS}]|\s[-–]\s")
_BRACKETS = re.compile(r"[(\[（]([^()\[\]（）]*)[)\]）]")
_INITIALS = re.compile(r"(?<![\w/])[^\W\d](?:\s?[/|]\s?[^\W\d]{1,2}|/[^\W\d]{3,7})+(?![\w/])")  # m/f/d, H/F


def is_copy(one: Record, other: Record, meaning: Roles) -> bool:
    words = {word for record in (one, other) for word in _circumstances(record, meaning)}
    names = [[word for word in _name_words(record, meaning) if word not in words] for record in (one, other)]
    if names[0] != names[1] or not names[0] or not _same_place(one, other, meaning):
        return False
    owners = [_bare_owner(record, meaning) for record in (one, other)]
    if all(owners):
        return owners[0] == owners[1]
    return overlap(meaning.text(one, "body"), meaning.text(other, "body"))[0] >= _ALIKE


def core_name(record: Record, meaning: Roles) -> list[str]:
    """The first words of its name, which boards leave as they are, whatever they add."""
    words = _circumstances(record, meaning)
    name = _INITIALS.sub(" ", _BRACKETS.sub(" ", meaning.text(record, "name")))
    if marks := meaning.words("name_asides"):
        name = _without(name, marks.find(name))
    parts = ([word for word in plain(part).split() if word not in words] for part in _PLACE_PARTS.split(name))
    return next(filter(None, parts), [])[:3]


def town(record: Record, meaning: Roles) -> str:
    return next(iter(_place_parts(record, meaning)), "")


def owner_words(record: Record, meaning: Roles) -> list[str]:
    return plain(meaning.text(record, "owner").replace(".", "")).split()


def _name_words(record: Record, meaning: Roles) -> list[str]:
    """Without the marks that say whom it is meant for, such as "(m/f/d)". "(Nights)" and "(Senior)" stay."""
    name = _INITIALS.sub(" ", meaning.text(record, "name"))
    if marks := meaning.words("name_asides"):
        name = _without(name, marks.find(name))
    return plain(name).split()


def _circumstances(record: Record, meaning: Roles) -> set[str]:
    """The words of its place, which a board may repeat in its name."""
    cities = " ".join(place.get("city", "") for place in record.get("places", ()))
    return set(plain(f"{meaning.text(record, 'place')} {cities}").split())


def _bare_owner(record: Record, meaning: Roles) -> str:
    """ "Acme" is "Acme s.r.o." and "Acme GmbH", but not "Acme Bank"."""
    name = meaning.text(record, "owner")
    if forms := meaning.words("company_forms"):
        name = _without(name, forms.find(name)).strip() or name
    return plain(name).replace(" ", "")


def _same_place(one: Record, other: Record, meaning: Roles) -> bool:
    resolved = [[place for place in record.get("places", ()) if "city" in place] for record in (one, other)]
    if all(resolved):
        return any(_is_one_town(a, b) for a in resolved[0] for b in resolved[1])
    ours, theirs = (_place_parts(record, meaning) for record in (one, other))
    if ours[:1] != theirs[:1]:
        return False
    # "Portland, OR" is "Portland" and "Portland, Oregon", but not "Portland, ME".
    return not ours[1:] or not theirs[1:] or ours[1] in theirs or theirs[1] in ours or _abridges(ours[1], theirs[1])


def _is_one_town(one: dict[str, Any], other: dict[str, Any]) -> bool:
    return all(one[part] == other[part] for part in ("city", "region", "country") if part in one and part in other)


def _abridges(one: str, other: str) -> bool:
    shorter, longer = sorted((one, other), key=len)
    return longer.startswith(shorter) or shorter == "".join(word[0] for word in longer.split())


def _place_parts(record: Record, meaning: Roles) -> list[str]:
    """Without postcodes."""
    parts = (plain(part).split() for part in _PLACE_PARTS.split(meaning.text(record, "place")))
    return [text for words in parts if (text := " ".join(word for word in words if word.isalpha()))]


def _without(text: str, spans: list[tuple[int, int]]) -> str:
    for start, end in reversed(spans):
        text = f"{text[:start]} {text[end:]}"
    return text

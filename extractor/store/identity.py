"""Telling that two records are one: on a site whose URLs changed, or on two sites."""

import re

from extractor.records.result import Record
from extractor.store.roles import Roles, digest, plain
from extractor.urls import authority_of, number_in, record_key

_ALIKE = 0.8  # of the shorter text's word triples
_OPENING = 200  # characters of a body, enough to find candidates by
_PLACE_PARTS = re.compile(r"[,;(/|·，]|\s[-–]\s")


def hints(record: Record, meaning: Roles) -> set[int]:
    """Digests that a later form of this record, or its copy on another site, is likely to share. They prove nothing."""
    name, link = plain(meaning.text(record, "name")), meaning.text(record, "link")
    found = {digest(name, town(record, meaning), _owner(record, meaning)[:1])}
    for kind, value in (
        ("id", plain(meaning.text(record, "id"))),
        ("number", number_in(link)),
        ("page", _landing(record)),
    ):
        if value:
            found.add(digest(authority_of(link), kind, value))
    if body := meaning.text(record, "body"):
        found.add(digest(name, plain(body[:_OPENING])))
    return found


def is_same(old: Record, new: Record, meaning: Roles, is_open: bool) -> bool:
    """Whether a record at a new URL continues one that its site has stopped listing.

    Likeness alone does not revive a closed record: that is a new one in the same words.
    """
    ids = [plain(meaning.text(record, "id")) for record in (old, new)]
    if all(ids) and ids[0] != ids[1]:
        return False
    numbers = [number_in(meaning.text(record, "link")) for record in (old, new)]
    same_name = _agree(old, new, "name", meaning)
    bodies = bodies_alike(old, new, meaning)
    if _landing(old) and _landing(old) == _landing(new):
        return True
    if all(ids) or (all(numbers) and numbers[0] == numbers[1]):
        return same_name or bool(bodies)
    published = meaning.field("published")
    dates = {meaning.lasting(record).get(published) for record in (old, new)} - {None}
    same_place = town(old, meaning) == town(new, meaning)
    return (
        is_open
        and same_name
        and same_place
        and _same_owner(old, new, meaning)
        and bodies is not False
        and len(dates) < 2
    )


def is_copy(one: Record, other: Record, meaning: Roles) -> bool:
    """Whether records of two sites are about the same thing. Boards reword bodies, and shorten names and places."""
    if not _agree(one, other, "name", meaning) or town(one, meaning) != town(other, meaning):
        return False
    if _owner(one, meaning) and _owner(other, meaning):
        return _same_owner(one, other, meaning)
    return bool(bodies_alike(one, other, meaning))


def _landing(record: Record) -> str:
    """The key of the record's own page, after redirects. A row has `_listing` in place of `_source`."""
    return record_key(record["_source"]) if "_source" in record else ""


def _agree(one: Record, other: Record, role: str, meaning: Roles) -> bool:
    text = plain(meaning.text(one, role))
    return bool(text) and text == plain(meaning.text(other, role))


def town(record: Record, meaning: Roles) -> str:
    return plain(_PLACE_PARTS.split(meaning.text(record, "place"), 1)[0])


def _owner(record: Record, meaning: Roles) -> list[str]:
    return plain(meaning.text(record, "owner").replace(".", "")).split()


def _same_owner(one: Record, other: Record, meaning: Roles) -> bool:
    """ "Acme" is "Acme s.r.o." and "Acme GmbH", but not "Acme Foods"."""
    shorter, longer = sorted((_owner(one, meaning), _owner(other, meaning)), key=len)
    return longer[: len(shorter)] == shorter and all(len(word) <= 4 for word in longer[len(shorter) :])


def bodies_alike(one: Record, other: Record, meaning: Roles) -> bool | None:
    a, b = (_triples(meaning.text(record, "body")) for record in (one, other))
    return len(a & b) >= _ALIKE * min(len(a), len(b)) if a and b else None


def _triples(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"[^\W\u3040-\u9fff]+|\w", text.casefold())
    return set(zip(words, words[1:], words[2:], strict=False))

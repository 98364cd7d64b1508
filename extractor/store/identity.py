"""Telling whether two records of one site are the same thing: under a new address, or under one that was reused."""

import re

from extractor.records.compare import agree, overlap
from extractor.records.result import Record
from extractor.store.duplicates import core_name, owner_words, town
from extractor.store.roles import Roles, digest, plain
from extractor.urls import authority_of, differ_by_tracking, numbers_in, record_key

_ALIKE = 0.8  # of the shorter text's word triples
_OPENING = 200  # characters of a body, enough to find candidates by
# How much a difference in each role says that a record was replaced and not edited, and how much settles it.
_WEIGHTS = {"id": 2.0, "name": 1.5, "body": 1.5, "owner": 1.0, "place": 1.0, "published": 0.5}
_REPLACED = 3.0
_MOVED = 2.0  # so that any but the date settles it
_DIGITS = re.compile(r"\d+")


def hints(record: Record, meaning: Roles) -> set[int]:
    """Digests that a later form of this record, or its copy on another site, is likely to share. They prove nothing."""
    name, owner = core_name(record, meaning), owner_words(record, meaning)[:1]
    found = {digest(name, town(record, meaning), owner), digest(name, owner), *id_hints(record, meaning)}
    if "_source" in record:
        found.add(digest("page", record_key(record["_source"])))
    if body := meaning.text(record, "body"):
        found.add(digest(name, plain(body[:_OPENING])))
    return found


def id_hints(record: Record, meaning: Roles) -> set[int]:
    """Of its id and the numbers in its link. Each is an id only so long as no other record of the site has it."""
    link, own_id = meaning.text(record, "link"), plain(meaning.text(record, "id"))
    host = authority_of(link)
    return {digest(host, "number", number) for number in numbers_in(link)} | (
        {digest(host, "id", own_id)} if own_id else set()
    )


def differences(old: Record, new: Record, meaning: Roles) -> set[str]:
    """The fields in which both state a value, and contradict each other. One that only says less does not."""
    before, after, fields = meaning.lasting(old), meaning.lasting(new), meaning.domain.fields
    return {
        name
        for name in before.keys() & after.keys() & fields.keys()
        if not agree(fields[name], before[name], after[name])
        or (name == meaning.field("id") and plain(str(before[name])) != plain(str(after[name])))
    }


def is_other(old: Record, new: Record, meaning: Roles, is_open: bool, has_moved: bool = False) -> bool:
    """Whether so much differs that the new record is another one, and no edit of the old.

    `has_moved` says that the old one's link now leads to an address which has nothing in common with it.
    """
    differing = differences(old, new, meaning)
    weight = sum(each for role, each in _WEIGHTS.items() if meaning.field(role) in differing)
    if meaning.text(old, "id") and meaning.text(new, "id") and meaning.field("id") not in differing:
        weight -= _WEIGHTS["id"]
    return weight + (not is_open) + has_moved * _MOVED >= _REPLACED


def is_same(
    old: Record, new: Record, meaning: Roles, is_open: bool, shares_id: bool = False, kept: frozenset[str] = frozenset()
) -> bool:
    """Whether a record at a new URL continues one that its site has stopped listing.

    `shares_id` says that they share an id or a number which is the old one's alone, and `kept` are the parameters that
    tell the site's records apart. Likeness alone does not revive a closed record: that is a new one in the same words.
    """
    differing = differences(old, new, meaning)
    if meaning.field("id") in differing or is_other(old, new, meaning, is_open):
        return False
    if "_source" in old and "_source" in new and record_key(old["_source"], kept) == record_key(new["_source"], kept):
        return True
    one, other = (meaning.text(record, "link") for record in (old, new))
    has_id = bool(meaning.text(old, "id") and meaning.text(new, "id"))
    if not (shares_id and has_id) and are_numbered_apart(one, other, kept):
        return False
    same_name = plain(meaning.text(old, "name")) == plain(meaning.text(new, "name"))
    if shares_id:
        return meaning.field("name") not in differing or bool(bodies_alike(old, new, meaning))
    return is_open and same_name and differing.isdisjoint(map(meaning.field, _WEIGHTS))


def bodies_alike(one: Record, other: Record, meaning: Roles) -> bool | None:
    """None where either has no body."""
    bodies = [meaning.text(record, "body") for record in (one, other)]
    return overlap(*bodies)[0] >= _ALIKE if all(bodies) else None


def are_numbered_apart(one: str, other: str, kept: frozenset[str]) -> bool:
    """Whether two links are alike but for a number, as those of a record and of its twin are."""
    keys = [record_key(link, kept) if authority_of(link) else "" for link in (one, other)]
    if keys[0] == keys[1] or differ_by_tracking(one, other, kept):
        return False
    own = numbers_in(one), numbers_in(other)
    is_renumbered = bool(own[0] - own[1] and own[1] - own[0] and own[0] & own[1])
    return is_renumbered or _DIGITS.sub("", keys[0]).rstrip("-") == _DIGITS.sub("", keys[1]).rstrip("-")

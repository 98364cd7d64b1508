"""What a domain's word lists say of a value, without the matcher."""

from __future__ import annotations

from functools import cache, lru_cache

from extractor.domain.model import Field, RecordClass

TOLD_BY_WORDS = ("name", "owner", "place")  # roles


@lru_cache(8192)
def is_known(field: Field, text: str, strictly: bool = False) -> bool:
    """Whether the field's own word lists recognise the text."""
    names, least = _telling_lists(field)
    least = 0.75 if strictly and least else least
    covered = 0
    for name in names:
        covered += sum(end - start for start, end in field.lexicon[name].find(text[:200]))
        if covered > least * len(text):
            return True
    return False


@lru_cache(8192)
def is_stray(field: Field, text: str, record_class: RecordClass) -> bool:
    """Whether the text is plainly something else than the field's, as a department or a date is no employer."""
    if is_known(field, text):
        return False
    if len(text) < 40 and any(field.lexicon[name].matches(text) for name in _foreign_lists(field)):
        return True
    return any(
        sum(end - start for start, end in other.value_type.find(text)) > 0.5 * len(text)
        if other.type in ("date", "salary", "price", "choice")
        else other.role in TOLD_BY_WORDS and is_known(other, text, strictly=True)
        for other in record_class.fields.values()
        if other is not field and not other.derived_from
    )


@cache
def _foreign_lists(field: Field) -> list[str]:
    """The first list of each evidence that tells strongly against a text made of its words, except for places."""
    against = [each for each in field.evidence.values() if each.precision <= field.prior / 5 and len(each.tests) == 1]
    names = [names[0] for each in against for test, names in each.tests if test == "covered_by"]
    return [name for name in names if not name.startswith("places")]


@cache
def _telling_lists(field: Field) -> tuple[tuple[str, ...], float]:
    """The word lists that speak for the field, and how much of a text they must cover."""
    supporting = [each for each in field.evidence.values() if each.precision > field.prior and len(each.tests) == 1]
    for kind, least in (("covered_by", 0.45), ("has", 0.0)):
        if names := [name for each in supporting for test, names in each.tests if test == kind for name in names]:
            return tuple(dict.fromkeys(names)), least
    return (), 1.0

"""Whether two values of a field say the same. Each may be a wording or a typed value."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Any

from extractor.domain.model import Field
from extractor.records.typed import plain_value

_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_WORD = re.compile(r"[^\W\u3040-\u9fff]+|\w")  # scripts without spaces count by the character
_SHARED = 0.8  # of a text's word triples
_LONGEST_CACHED = 300  # characters


def squash(text: str) -> str:
    """What is left to compare without case, spaces and punctuation. Rule files hold digests of this form."""
    return _squash(text) if len(text) < _LONGEST_CACHED else _squash.__wrapped__(text)


def same_value(field: Field, one: Any, other: Any) -> bool:
    """Whether they differ only in wording, or for long texts in a small part."""
    return _compare(field, one, other, abridged=False)


def agree(field: Field, one: Any, other: Any) -> bool:
    """Whether they are the same, or one only says less, as "Leeds" does beside "Leeds, UK"."""
    return _compare(field, one, other, abridged=True)


def overlap(one: str, other: str) -> tuple[float, float]:
    """The share of the shorter text's word triples that the other has too, and that of the longer text's."""
    triples = [set(zip(w, w[1:], w[2:], strict=False)) for w in (_WORD.findall(t.casefold()) for t in (one, other))]
    shared, (fewer, more) = len(triples[0] & triples[1]), sorted(map(len, triples))
    return (shared / fewer, shared / more) if fewer else (0.0, 0.0)


@lru_cache(16384)
def _squash(text: str) -> str:
    return _NOT_ALPHANUMERIC.sub("", text.casefold())


def _compare(field: Field, one: Any, other: Any, abridged: bool) -> bool:
    if one == other:
        return True
    if field.value_type.strict:
        values = [plain_value(field, each) if isinstance(each, str) else each for each in (one, other)]
        if None not in values:
            less, more = sorted(map(_parts, values), key=len)
            return less <= more if abridged else less == more
    one, other = (", ".join(map(str, each)) if isinstance(each, list) else str(each) for each in (one, other))
    shorter, longer = sorted((squash(one), squash(other)), key=len)
    if shorter == longer or (abridged and shorter and shorter in longer):
        return True
    return field.type == "body" and overlap(one, other)[0 if abridged else 1] >= _SHARED


def _parts(value: Any) -> set[object]:
    if isinstance(value, dict):
        return {(key, part) for key, part in value.items() if part is not None}
    return set(map(repr, value if isinstance(value, list) else [value]))

"""Whether two candidates for a field say the same."""

from __future__ import annotations

from extractor.domain.model import Field
from extractor.matching.candidates.candidate import Candidate
from extractor.records.compare import same_value, squash
from extractor.records.typed import KeyedWording, plain_value

_LIST_SPAN = 80  # characters


def alike(field: Field, one: Candidate, other: Candidate) -> bool:
    """Whether two candidates say the same, perhaps at different lengths or in different words."""
    if one.degrees is not None:
        return True  # rival bodies differ in their edges, and any is better than none
    first, second = squash(one.text), squash(other.text)
    if first in second or second in first:
        return True
    if not field.value_type.strict:  # two members of one list of values are no rivals
        return one.node.step == other.node.step and one.seen == other.seen and abs(one.start - other.start) < _LIST_SPAN
    # "3 days ago" has no value to compare with the date that is given for machines.
    is_restated = any(candidate.facts & {"declared", "attribute", "state"} for candidate in (one, other))
    is_untyped = any(plain_value(field, wording_of(candidate)) is None for candidate in (one, other))
    return (is_restated and is_untyped) or says_the_same(field, one, other)


def says_the_same(field: Field, candidate: Candidate, declared: Candidate) -> bool:
    if field.value_type.strict:
        values = [plain_value(field, wording_of(each)) for each in (candidate, declared)]
        return None not in values and (same_value(field, *values) or _figures(values[0]) == _figures(values[1]) != [])
    text, wanted = squash(candidate.text), squash(declared.text)
    # A place is often shown with its region, and declared without.
    return text == wanted or (field.role == "place" and wanted in text and len(text) < len(wanted) + 45)


def _figures(value: object) -> list[float]:
    """Those of a sum, which decide where a currency or a period differs."""
    return [part for part in value.values() if isinstance(part, int | float)] if isinstance(value, dict) else []


def is_data(candidate: Candidate) -> bool:
    return candidate.node.tag == "json"


def is_complete(value: object) -> bool:
    """Whether a wording has a value, and that lacks nothing but one end of a range."""
    if isinstance(value, dict):
        return all(part is not None for key, part in value.items() if key not in ("min", "max"))
    return value is not None


def wording_of(candidate: Candidate) -> str:
    if "answer" in candidate.facts:
        return f"{candidate.label} {candidate.text}"
    return KeyedWording.of(candidate.node.element) if "parts" in candidate.facts else candidate.text

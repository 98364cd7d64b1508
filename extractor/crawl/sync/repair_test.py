"""Whether rules read what the store already knows. Sites edit records too, so not every difference is a mistake."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from extractor.records.result import Record
from extractor.store.identity import bodies_alike, town
from extractor.store.roles import Roles, plain, wordings

_PROBE = 60  # characters of an old wording that are looked for in the page


@dataclass(frozen=True, slots=True)
class Trial:
    known: Record
    read: Record
    page_text: str  # as `plain` gives it
    may_omit: bool = False  # a row need not state all that its page does


def objection(trials: Iterable[Trial], meaning: Roles) -> str | None:
    """Why the rules that read these are not to be trusted, if they are not.

    A value that differs while the old wording is still on the page was misread. One whose old wording is gone may have
    been edited, but hardly on most records at once. One that is gone with its wording was dropped by the site.
    """
    tallies: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for trial in trials:
        for field in meaning.lasting(trial.known).keys() & trial.known.keys():
            if field in trial.read and _agree(field, trial.known, trial.read, meaning):
                tallies[field]["same"] += 1
            elif field in trial.read or not trial.may_omit:
                kind = "misread" if _is_on_page(field, trial) else "edited" if field in trial.read else "dropped"
                tallies[field][kind] += 1
    for field, tally in sorted(tallies.items()):
        total, wrong = tally.total(), tally["misread"] + tally["edited"]
        if tally["misread"] > total / 4 or (wrong > total / 2 and (total > 1 or field == meaning.field("name"))):
            return f"they read another {field} for {wrong} of {total} known records"
    return None


def moved_fields(known: Record, read: Record, meaning: Roles) -> list[str]:
    """The fields that now hold what another field held, as when a site swaps two columns and keeps their markup."""
    fields = [
        field for role in ("name", "owner", "place", "id") if isinstance(known.get(field := meaning.field(role)), str)
    ]
    values = [known[field] for field in fields]
    return [field for field in fields if read.get(field) != known[field] and read.get(field) in values]


def names_agree(row: Record, record: Record, meaning: Roles) -> bool:
    """Whether a row and a page can be about one thing. Either may cut the name short, or add to it."""
    one, other = (plain(meaning.text(each, "name")) for each in (row, record))
    return bool(one and other) and (one in other or other in one)


def _agree(field: str, known: Record, read: Record, meaning: Roles) -> bool:
    old, new = known[field], read[field]
    if old == new or (field in meaning.dates and meaning.is_relative(read, field)):
        return True
    if field == meaning.field("body"):
        return bool(bodies_alike(known, read, meaning)) and 0.5 < len(new) / len(old) < 2
    if field == meaning.field("place"):
        return town(known, meaning) == town(read, meaning)
    if isinstance(old, dict) and isinstance(new, dict):
        return _figures(old) == _figures(new)
    if isinstance(old, list) and isinstance(new, list):
        return any(item in old for item in new)
    return plain(str(old)) == plain(str(new))


def _is_on_page(field: str, trial: Trial) -> bool:
    old = trial.known[field]
    if isinstance(old, dict):  # money may be worded anew, but keeps its digits
        return any(re.search(" ?".join(str(int(figure))), trial.page_text) for figure in _figures(old) if figure >= 100)
    return any(plain(wording[:_PROBE]) in trial.page_text for wording in wordings(trial.known, field))


def _figures(value: dict[str, Any]) -> list[float]:
    return sorted(part for part in value.values() if isinstance(part, int | float))

"""Signs of drift that only the store can give, by what a record was before."""

from __future__ import annotations

from extractor.pages.page import Page
from extractor.records.result import Record
from extractor.rules.drift.comparison import is_shown
from extractor.store.roles import Roles, stated, wordings


def moved_fields(known: Record, read: Record, meaning: Roles) -> list[str]:
    """The fields that now hold what another field held, as when a site swaps two columns and keeps their markup."""
    fields = [
        field for role in ("name", "owner", "place", "id") if isinstance(known.get(field := meaning.field(role)), str)
    ]
    values = [known[field] for field in fields]
    return [field for field in fields if read.get(field) != known[field] and read.get(field) in values]


def lost_fields(known: Record, read: Record, page: Page) -> list[str]:
    """The fields that are no longer read, though the page still shows their old wording."""
    lost = stated(known).keys() - stated(read).keys()
    return [field for field in lost if any(is_shown(page, text) for text in wordings(known, field))]

"""What a page tells about itself that can settle an ambiguous wording."""

from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True, slots=True)
class Context:
    language: str | None = None  # "en"
    country: str | None = None  # "GB"
    currency: str | None = None  # "EUR", where the page declares one
    fetched_at: date | None = None  # a date or a datetime
    base_url: str | None = None

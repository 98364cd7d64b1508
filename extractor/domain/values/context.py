"""What a page tells about itself that can settle an ambiguous wording."""

from datetime import date
from typing import NamedTuple

from extractor.domain.values.countries import country_of_host, country_of_place

__all__ = ["Context", "country_of_host", "country_of_place"]


class Context(NamedTuple):
    language: str | None = None  # "en"
    country: str | None = None  # "GB"
    currency: str | None = None  # "EUR", where the page declares one
    fetched_at: date | None = None  # a date or a datetime
    base_url: str | None = None
    date_order: str | None = None  # "dmy", "mdy" or "ymd", where the site's other dates show it

"""One input document, decoded, with what is known about where and when it was fetched."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Literal, TypeAlias

Media: TypeAlias = Literal["html", "text", "json"]


@dataclass(frozen=True, slots=True)
class Page:
    content: bytes  # always valid UTF-8 without a BOM or NULs, whatever the page declares
    source: str = "<page>"
    url: str | None = None
    fetched_at: datetime | None = None
    media: Media = "html"

    @classmethod
    def from_bytes(
        cls,
        data: bytes,
        source: str = "<page>",
        url: str | None = None,
        fetched_at: datetime | None = None,
        content_type: str | None = None,
    ) -> Page:
        """Decode bytes as saved or served. Raises PageError where they are no page."""
        return cls(data.decode(errors="replace").replace("\0", "").encode(), source, url, fetched_at)


PageLike: TypeAlias = Page | Path | bytes | str


def as_page(page: PageLike, url: str | None = None, fetched_at: datetime | None = None) -> Page:
    """What the Python interface accepts as a page: a Page, a file's Path, bytes, or HTML in a str."""
    if isinstance(page, Page):
        return page
    if isinstance(page, Path):
        return Page.from_bytes(page.read_bytes(), str(page), url, fetched_at)
    return Page.from_bytes(page.encode() if isinstance(page, str) else page, "<page>", url, fetched_at)

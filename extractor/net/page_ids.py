"""The ids of pages in the net."""

from __future__ import annotations

import posixpath
from hashlib import blake2b

from extractor.pages.page import Page
from extractor.urls import resolved


def page_address(page: Page) -> str:
    return (page.url and resolved(page.url, "")) or posixpath.normpath(page.source.replace("\\", "/"))


def page_id(address: str) -> str:
    return f"page.{digest(address)}"


def digest(text: str) -> str:
    return blake2b(text.encode(errors="replace"), digest_size=6).hexdigest()

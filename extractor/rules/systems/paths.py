"""The short XPaths of a system's file, in which a name stands for a key, as the XPaths of ordinary rules."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from extractor.pages.page import Page
from extractor.rules.schema import FieldRule, Path
from extractor.rules.xpath import literal, names_marked

Variables = Mapping[str, str | bool]
_SHORT_VALUE = 20  # bytes, which hold an empty array however it is spaced


def in_full(xpath: str, variables: Variables) -> str:
    """`place/name` is `json[@key='place']/json[@key='name']`, and `$token` its value. Raises KeyError without one."""
    return "".join(_constant(variables[each[1:].strip()]) + " " if each[0] == "$" else each for each in _tokens(xpath))


def from_top(top: str, xpath: str, variables: Variables) -> str:
    return in_full(xpath, variables) if xpath.startswith("/") else f"{top}/{in_full(xpath, variables)}"


def field_rule(rule: str | FieldRule, variables: Variables) -> FieldRule:
    if isinstance(rule, str):
        return FieldRule(in_full(rule, variables))
    fallback = rule.fallback and replace(rule.fallback, **_paths_in_full(rule.fallback, variables))
    return replace(rule, fallback=fallback, **_paths_in_full(rule, variables))


def with_keys_of(xpath: str, page: Page) -> Page:
    """A JSON response without the outermost keys that the path does not name, so that its tree is small."""
    if page.media != "json" or "*" in xpath or "//" in xpath or xpath.startswith("/"):
        return page
    try:
        members = msgspec.json.decode(page.content, type=dict[str, msgspec.Raw])
    except (msgspec.DecodeError, RecursionError):
        return page
    kept = {key: value for key, value in members.items() if key in xpath or len(value) < _SHORT_VALUE}
    return Page(msgspec.json.encode(kept), page.source, page.url, media="json")


def _paths_in_full(path: Path, variables: Variables) -> dict[str, object]:
    parts: object
    if isinstance(path.parts, dict):
        parts = {name: in_full(xpath, variables) for name, xpath in path.parts.items()}
    else:
        parts = tuple(in_full(xpath, variables) for xpath in path.parts)
    return {"xpath": in_full(path.xpath, variables), "parts": parts}


@lru_cache(2048)
def _tokens(xpath: str) -> tuple[str, ...]:
    """A path from the root is left as it is, since it names the elements of a page."""
    is_short = not xpath.startswith("/")
    return tuple(
        f"json[@key='{text.strip()}']{text[len(text.rstrip()) :]}" if is_name and is_short else text
        for text, is_name in names_marked(xpath)
    )


def _constant(value: str | bool) -> str:
    return literal(value) if isinstance(value, str) else f"{str(value).lower()}()"

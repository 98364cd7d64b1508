"""The tree of a page's JSON-LD, cut down to the keys that rules ask for, since building it is most of its cost."""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import Any

from lxml import etree

from extractor.pages.dom import xml_safe
from extractor.pages.embedded import DECLARED, attach_declared
from extractor.pages.text import Element

_BY_KEYS = re.compile(r"/html/head(?://?json(?:\[@\w+='[^']*'\])*)*//?json\[@key='([^']+)'\]")
_TYPE_KEYS = frozenset({"@type", "__typename"})


def last_key(xpath: str) -> str | None:
    """The key that a path ends on, if the path depends on nothing but keys and types."""
    found = _BY_KEYS.fullmatch(xpath)
    return found[1] if found else None


def declared_tree(scripts: Iterable[str], keys: Collection[str | None]) -> Element:
    """`keys` holds the `last_key` of every path that will be read."""
    root = etree.Element("html")
    head = etree.SubElement(root, "head")
    for text in scripts:
        if None not in keys:
            with suppress(ValueError, RecursionError):  # faulty JSON is left whole, for the forgiving parser
                text = json.dumps(_pruned(json.loads(text), keys))
        etree.SubElement(head, "script", type=DECLARED).text = xml_safe(text)
    attach_declared(root)
    return root


def _pruned(value: Any, keys: Collection[str | None]) -> Any:
    """With nothing left of a branch that leads to no wanted key."""
    if isinstance(value, list):
        return [kept for member in value if (kept := _pruned(member, keys))]
    if not isinstance(value, dict):
        return None
    kept = {
        key: member if key in keys or key in _TYPE_KEYS else _pruned(member, keys)
        for key, member in value.items()
        if key in keys or key in _TYPE_KEYS or isinstance(member, dict | list)
    }
    return kept if any(key in keys or (member and key not in _TYPE_KEYS) for key, member in kept.items()) else None

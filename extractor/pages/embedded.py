"""JSON inside a page becomes a subtree of its head, so that the same matcher and XPaths serve it.

`{"@type": "Offer", "seller": {"name": "A"}, "tags": ["x", "y"]}` becomes

    <json from="ld+json" type="Offer">
      <json key="seller"><json key="name">A</json></json> <json key="tags">x</json> <json key="tags">y</json>
    </json>

The tree is an lxml copy, or the browser's own behind a `turbohtml.etree.ElementView`, which has most of lxml's methods.
"""

from __future__ import annotations

import html
import json
import re
from collections.abc import Callable, Iterator
from typing import Any

from lxml import etree
from turbohtml import etree as views

from extractor.pages.encoding import xml_safe
from extractor.pages.javascript import literal_at
from extractor.pages.limits import MAX_NODES
from extractor.pages.text import Element
from extractor.pages.tree import parse_markup, xml_name
from extractor.pages.tree_text import block_text

DECLARED = "ld+json"
_NUXT = "__NUXT_DATA__"
_MAX_DEPTH = 40
_SHORTEST_STATE = 150  # characters; less is configuration
_MOST_ATTEMPTS = 20  # a script; each failed attempt may read to its end
_ASSIGNMENT = re.compile(
    r"""([\w$-]{1,80})["']?\]?\s{0,9}=\s{0,9}(JSON\.parse\(\s*)?(?=\{\s*["'\w]|\[\s*\{|["'][\[{])"""
)
_MARKUP = re.compile(r"</?(?:p|br|div|ul|ol|li|b|i|u|a|em|strong|span|h\d|table|font)\b[^<>]*>", re.I)
_WITH_LONG_ATTRIBUTES = f"//body//*[@*[string-length() > {_SHORTEST_STATE}]]"
_decoder = json.JSONDecoder(strict=False)  # pages often leave line breaks in their strings


def attach_declared(tree: Element) -> None:
    """Add the page's JSON-LD."""
    for script in list(tree.iter("script")):
        if DECLARED in script.get("type", "").lower():
            text = script.text or ""
            _attach(tree, DECLARED, _value_at(text, _first_bracket(text))[0])


def attach_state(tree: Element, is_wanted: Callable[[Element], bool] = lambda data: True) -> bool:
    """Add the data that scripts and data attributes hold for the page's own code, and tell whether there was any."""
    head = _head(tree)
    known = len(head)
    for origin, value in list(_state(tree)):
        _attach(tree, origin, value)
    for unwanted in [data for data in head[known:] if not is_wanted(data)]:
        head.remove(unwanted)
    return len(head) > known


def _head(tree: Element) -> Element:
    return next(tree.iterchildren("head"))


def _state(tree: Element) -> Iterator[tuple[str, Any]]:
    for script in tree.iter("script"):
        kind, text = script.get("type", "").lower(), script.text or ""
        if "json" in kind and DECLARED not in kind:
            value = _value_at(text, _first_bracket(text))[0]
            origin = _NUXT if "data-nuxt-data" in script.attrib else script.get("id") or "script"
            is_flattened = origin == _NUXT and isinstance(value, list)
            yield origin, _unflattened(value, 0, 0, [MAX_NODES]) if is_flattened else value
        elif DECLARED not in kind and len(text) > _SHORTEST_STATE:
            yield from _assignments(text)
    for element in tree.xpath(_WITH_LONG_ATTRIBUTES):
        for name, text in element.items():
            if len(text) > _SHORTEST_STATE and text.startswith(('{"', '[{"')):
                yield xml_name(name), _value_at(text, 0)[0]


def _unflattened(table: list[Any], index: Any, depth: int, room: list[int]) -> Any:
    """Nuxt writes its data as one table, in which objects and arrays hold the indexes of their members."""
    room[0] -= 1
    if type(index) is not int or not 0 <= index < len(table) or depth > _MAX_DEPTH or room[0] < 0:
        return None
    value = table[index]
    if isinstance(value, dict):
        return {key: _unflattened(table, member, depth + 1, room) for key, member in value.items()}
    if isinstance(value, list) and len(value) == 2 and isinstance(value[0], str):  # a tag, such as Reactive or Date
        return value[1] if isinstance(value[1], str) else _unflattened(table, value[1], depth + 1, room)
    return [_unflattened(table, member, depth + 1, room) for member in value] if isinstance(value, list) else value


def _assignments(script: str) -> Iterator[tuple[str, Any]]:
    position = 0
    for _ in range(_MOST_ATTEMPTS):
        if not (found := _ASSIGNMENT.search(script, position)):
            return
        value, position = _value_at(script, found.end())
        if isinstance(value, str):  # the argument of JSON.parse
            value = _value_at(value, 0)[0]
        if position - found.end() > _SHORTEST_STATE:
            yield found[1], value


def _first_bracket(text: str) -> int:
    found = re.search(r"[\[{]", text)
    return found.start() if found else 0


def _value_at(text: str, start: int) -> tuple[Any, int]:
    """The JSON value or JavaScript literal that starts there, and where it ends."""
    try:
        return _decoder.raw_decode(text, start)
    except (ValueError, RecursionError):
        try:
            return literal_at(text, start)
        except (ValueError, RecursionError):
            return None, start + 1


def _attach(tree: Element, origin: str, value: Any) -> None:
    if isinstance(value, dict | list):
        value = value if origin == DECLARED else _as_object(value)
        _add(_head(tree), {"from": xml_safe(origin)}, value, 0, [MAX_NODES])


def _as_object(value: Any) -> Any:
    return {"items": value} if isinstance(value, list) else value


def _add(parent: Element, attributes: dict[str, str], value: Any, depth: int, room: list[int]) -> None:
    if value is None or value == "" or depth > _MAX_DEPTH or room[0] <= 0:
        return
    if isinstance(value, list):
        for member in value:
            _add(parent, attributes, member, depth + 1, room)
        return
    room[0] -= 1
    library: Any = etree if isinstance(parent, etree._Element) else views
    element = library.SubElement(parent, "json", attributes)
    if not isinstance(value, dict):
        element.text = xml_safe(_plain_text(value) if isinstance(value, str) else json.dumps(value))
        return
    for key, member in value.items():
        if key in ("@type", "__typename"):
            kind = member[0] if isinstance(member, list) and member else member
            element.set("type", xml_safe(str(kind)).rpartition("/")[2])
        elif key != "@context":
            _add(element, {"key": xml_safe(key)}, member, depth + 1, room)


def _plain_text(value: str) -> str:
    """Strings often hold HTML, at times escaped once more."""
    if "&" in value and ";" in value and not _MARKUP.search(value):
        value = html.unescape(value)
    if "<" in value and _MARKUP.search(value):
        return block_text(parse_markup(xml_safe(value)))
    return value

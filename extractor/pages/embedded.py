"""JSON inside a page becomes a subtree of its head, so that the same matcher and XPaths serve it.

`{"@type": "Offer", "seller": {"name": "A"}, "tags": ["x", "y"]}` becomes

    <json from="ld+json" type="Offer">
      <json key="seller"><json key="name">A</json></json> <json key="tags">x</json> <json key="tags">y</json>
    </json>

A string that holds HTML gives its text, and keeps the markup in the attribute `html`. An object names its empty arrays
in the attribute `empty`, which tells a list with nothing on it from a response with no list.

The tree is the browser's own or its lxml copy.
"""

from __future__ import annotations

import html
import json
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

from lxml import etree
from turbohtml.etree import ElementView

from extractor.pages.encoding import NOT_XML, xml_safe
from extractor.pages.javascript import literal_at
from extractor.pages.limits import MAX_NODES
from extractor.pages.text import Element
from extractor.pages.tree import HtmlElement, parse_markup, xml_name
from extractor.pages.tree_text import block_text

DECLARED = "ld+json"
_NUXT = "__NUXT_DATA__"
_MAX_DEPTH = 40
_SHORTEST_STATE = 150  # characters; less is configuration
_MOST_ATTEMPTS = 20  # a script; each failed attempt may read to its end
_ASSIGNMENT = re.compile(
    r"""([\w$-]{1,80})["']?\]?\s{0,9}=\s{0,9}(?:(?:JSON\.parse|new [\w$.]{1,120})\(\s*)?"""
    r"""(?=\{\s*["'\w]|\[\s*\{|["'][\[{])"""
)
_MARKUP = re.compile(r"</?(?:p|br|div|ul|ol|li|b|i|u|a|em|strong|span|h\d|table|font)\b[^<>]*>", re.I)
_LINE_MARKUP = re.compile(r"<(?:p|br|div|li|h\d|table)\b", re.I)
_ENTITY = re.compile(r"&#?\w{1,32};")
_ESCAPED_LINE_BREAK = re.compile(r"(?:\\r)?\\n(?![a-z])")
_OPENING = re.compile(r"\{|(?<!<!)(?<!CDATA)\[")
_NOT_PLAIN = re.compile(rf"[<&\\{NOT_XML.pattern[1:]}")
_NO_MEMBERS = ("@type", "__typename", "@context")
_LONG_STRING = 400  # characters
_MOST_ESCAPINGS, _MOST_TYPES = 3, 4
_WITH_LONG_ATTRIBUTES = f"//body//*[@*[string-length() > {_SHORTEST_STATE}]]"
_decoder = json.JSONDecoder(strict=False)  # pages often leave line breaks in their strings


def attach_declared(tree: Any, long_strings: dict[HtmlElement, str] | None = None) -> None:
    """Add the page's JSON-LD. Given `long_strings`, those are left there for `set_string`, as they are slow to set."""
    if type(tree) is HtmlElement:
        texts = [script.text for script in tree.select(f'script[type*="{DECLARED}" i]')]
    else:
        texts = [script.text or "" for script in tree.iter("script") if DECLARED in script.get("type", "").lower()]
    for text in texts:
        _attach(tree, DECLARED, _first_value(text) or _first_value(_unescaped(text)), long_strings)


def attach_state(tree: Any, is_wanted: Callable[[Element], bool] = lambda data: True) -> bool:
    """Add the data that scripts and data attributes hold for the page's own code, and tell whether there was any."""
    head = as_in_lxml(_head(tree))
    known = len(head)
    for origin, value in list(_state(as_in_lxml(tree))):
        _attach(tree, origin, value)
    for unwanted in [data for data in head[known:] if not is_wanted(data)]:
        head.remove(unwanted)
    return len(head) > known


def as_in_lxml(element: Any) -> Any:
    """An element of either tree, with lxml's methods."""
    return ElementView(element) if type(element) is HtmlElement else element


def set_string(element: Any, value: str) -> None:
    text, markup = _text_and_markup(xml_safe(value))
    element.text = xml_safe(text)
    if markup:
        as_in_lxml(element).set("html", markup)


def _head(tree: Any) -> Any:
    return tree.select_one("head") if type(tree) is HtmlElement else tree.find("head")


def _state(tree: Element) -> Iterator[tuple[str, Any]]:
    for script in tree.iter("script"):
        kind, text = script.get("type", "").lower(), script.text or ""
        if "json" in kind and DECLARED not in kind:
            value = _first_value(text)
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


def _first_value(text: str) -> Any:
    """That of a script, which may wrap it in a comment or in CDATA marks."""
    found = _OPENING.search(text)
    return _value_at(text, found.start())[0] if found else None


def _value_at(text: str, start: int) -> tuple[Any, int]:
    """The JSON value or JavaScript literal that starts there, and where it ends."""
    try:
        return _decoder.raw_decode(text, start)
    except (ValueError, RecursionError):
        try:
            return literal_at(text, start)
        except (ValueError, RecursionError):
            return None, start + 1


def _attach(tree: Any, origin: str, value: Any, long_strings: dict[HtmlElement, str] | None = None) -> None:
    if not isinstance(value, dict | list):
        return
    room = [MAX_NODES]
    value = _by_type(value) if origin == DECLARED else {"items": value} if isinstance(value, list) else value
    _add(head := _head(tree), {"from": xml_safe(origin)}, value, 0, room, long_strings)
    if room[0] <= 0:  # the first part of a list must not pass for all of it
        as_in_lxml(head).remove(as_in_lxml(head[-1]))


def _by_type(value: Any) -> Any:
    """JSON-LD with each thing that has several types given once as each, since a path asks for one."""
    if isinstance(value, list):
        return [_by_type(member) if isinstance(member, dict) else member for member in value]
    if isinstance(graph := value.get("@graph"), list):
        return value | {"@graph": [_as_each_type(member) for member in graph]}
    return _as_each_type(value)


def _as_each_type(thing: Any) -> Any:
    kinds = thing.get("@type") if isinstance(thing, dict) else None
    return [thing | {"@type": kind} for kind in kinds[:_MOST_TYPES]] if isinstance(kinds, list) and kinds else thing


def _add(parent: Any, attributes: dict[str, str], value: Any, depth: int, room: list[int], later: Any) -> None:
    if value is None or value == "" or depth > _MAX_DEPTH or room[0] <= 0:
        return
    if type(value) is list:
        for member in value:
            _add(parent, attributes, member, depth + 1, room, later)
        return
    room[0] -= 1
    if type(value) is dict:
        attributes = attributes | _attributes_of(value)
    if type(parent) is HtmlElement:
        parent.append(element := HtmlElement("json", attributes))
    else:
        element = etree.SubElement(parent, "json", attributes)
    if type(value) is dict:
        for key, member in value.items():
            if key not in _NO_MEMBERS:
                _add(element, _keyed(key), member, depth + 1, room, later)
    elif type(value) is not str:
        element.text = _number_text(value)
    elif later is not None and len(value) > _LONG_STRING:
        later[element] = value
    elif _NOT_PLAIN.search(value):
        set_string(element, value)
    else:
        element.text = value


def _attributes_of(thing: dict[str, Any]) -> dict[str, str]:
    attributes = {}
    if kind := thing.get("@type") or thing.get("__typename"):
        attributes["type"] = (
            xml_safe(str(kind[0] if type(kind) is list else kind)).rpartition("/")[2].rpartition(":")[2]
        )
    if [] in thing.values():
        attributes["empty"] = xml_safe(" ".join(key for key, member in thing.items() if member == []))
    return attributes


@lru_cache(1024)
def _keyed(key: str) -> dict[str, str]:
    return {"key": xml_safe(key)}


def _number_text(value: float) -> str:
    """With a fourth decimal where it has three, so that no reader takes its point for one between thousands."""
    text = str(value) if type(value) is int else json.dumps(value)
    return text + "0" if text[-4:-3] == "." and text[-3:].isdigit() else text


def _text_and_markup(value: str) -> tuple[str, str]:
    """Strings often hold HTML, at times escaped once or twice more."""
    if "\\n" in value and "\n" not in value:
        value = _ESCAPED_LINE_BREAK.sub("\n", value)
    for _ in range(_MOST_ESCAPINGS):
        if "<" in value and _MARKUP.search(value):
            markup = value if _LINE_MARKUP.search(value) else value.replace("\n", "<br>")
            return block_text(parse_markup(f"<body>{markup}").select("body")[0]), markup
        if "&" not in value or value == (value := xml_safe(_unescaped(value))):
            break
    return value, ""


def _unescaped(text: str) -> str:
    """Only whole entities, so that `&copy=1` in an address stays."""
    text = text.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", '"')  # nearly all, and far quicker
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)

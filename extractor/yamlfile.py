"""YAML files that people edit, loaded into typed structures, with mistakes reported by file and line.

YAML's guessing of types is off: every scalar is text until the target type asks for a number, a date or a bool.
So `NO`, `on`, `1.10` and `08:00` stay as written, and a field typed `Any` or `str | float` receives a str.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import msgspec
import yaml

from extractor.errors import ExtractorError
from extractor.files import read_text

T = TypeVar("T")
Keys: TypeAlias = tuple[str | int, ...]

MAX_NESTING = 50
MAX_ALIASED_VALUES = 100_000

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_BOOLS = {"yes": True, "on": True, "no": False, "off": False}
_TYPE_WORDS = {
    "`object`": "a mapping",
    "`array`": "a list",
    "`str`": "text",
    "`int`": "a whole number",
    "`float`": "a number",
    "`bool`": "true or false",
    "`null`": "nothing",
}


def load_yaml(path: str | Path, into: type[T], error: type[ExtractorError]) -> T:
    return parse_yaml(read_text(path, error), str(path), into, error)


def parse_yaml(text: str, name: str, into: type[T], error: type[ExtractorError]) -> T:
    try:
        data = _Reader(text).document()
    except yaml.MarkedYAMLError as problem:
        line = problem.problem_mark.line + 1 if problem.problem_mark else 1
        line, cause = _pasting_slip(text, line) or (line, _explain_syntax(problem, text))
        raise error(f"{name}, line {line}: {cause}") from None
    except yaml.YAMLError:
        raise error(f"{name}: holds control characters, so it is no YAML file") from None
    if data is None:
        raise error(f"{name}: is empty")
    while True:
        try:
            return msgspec.convert(data, into, strict=False)
        except msgspec.ValidationError as problem:
            message = str(problem)
        keys = _keys_of_mistake(data, into, message)
        if not (message.startswith("Expected `bool") and _spell_as_bool(data, keys)):
            raise error(f"{name}, line {_line_in(text, keys)}: {_explain_mistake(data, keys, message)}")


def line_of(path: str | Path, keys: Sequence[str | int]) -> int:
    """The line of the value at `keys`, or of the nearest thing around it that the file holds."""
    return _line_in(read_text(path), tuple(keys))


def _line_in(text: str, keys: Keys) -> int:
    reader = _Reader(text)
    reader.document()
    return next((reader.lines[keys[:n]] for n in range(len(keys), 0, -1) if keys[:n] in reader.lines), 1)


class _Reader:
    """Builds plain data from the parser's events, since PyYAML's own builders recurse without limit."""

    def __init__(self, text: str) -> None:
        self.next_event = _LOADER(text.removeprefix("\ufeff")).get_event
        self.lines: dict[Keys, int] = {}
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.values = 0
        self.aliased_values = 0

    def document(self) -> Any:
        self.next_event()
        if isinstance(self.next_event(), yaml.StreamEndEvent):
            return None
        data = self._value(self.next_event(), ())
        self.next_event()
        if not isinstance(event := self.next_event(), yaml.StreamEndEvent):
            raise _mistake(event, "a second document begins here, and the file must hold only one")
        return data

    def _value(self, event: Any, keys: Keys) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        if event.tag not in (None, "!", "tag:yaml.org,2002:str"):
            raise _mistake(event, "tags are not supported: put quotes around a value that starts with !")
        if len(keys) > MAX_NESTING:
            raise _mistake(event, f"values are nested more than {MAX_NESTING} deep")
        before = self.values
        self.values += 1
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = None if event.value in _NULLS and not event.style and not event.tag else event.value
        else:
            value = self._list(keys) if isinstance(event, yaml.SequenceStartEvent) else self._mapping(keys)
        if event.anchor:
            self.anchors[event.anchor] = value, self.values - before
        return value

    def _alias(self, event: yaml.AliasEvent) -> Any:
        if event.anchor not in self.anchors:
            raise _mistake(event, f"*{event.anchor} names no anchor: put quotes around a value that starts with *")
        value, size = self.anchors[event.anchor]
        self.values += size
        self.aliased_values += size
        if self.aliased_values > MAX_ALIASED_VALUES:
            raise _mistake(event, f"aliases expand to more than {MAX_ALIASED_VALUES:,} values")
        return value

    def _list(self, keys: Keys) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := self.next_event(), yaml.SequenceEndEvent):
            place = (*keys, len(items))
            self.lines[place] = event.start_mark.line + 1
            items.append(self._value(event, place))
        return items

    def _mapping(self, keys: Keys) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        while not isinstance(event := self.next_event(), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise _mistake(event, "a key must be plain text: put quotes around it")
            place = (*keys, event.value)
            if event.value in own:
                raise _mistake(event, f"'{event.value}' is given twice, first on line {self.lines[place]}")
            self.lines[place] = event.start_mark.line + 1  # type: ignore[union-attr]
            value = self._value(self.next_event(), place)
            if event.value != "<<" or event.style:
                own[event.value] = value
                continue
            for part in value if isinstance(value, list) else [value]:
                if not isinstance(part, dict):
                    raise _mistake(event, "only mappings can be merged with <<")
                merged = part | merged
        return merged | own if merged else own


def _mistake(event: Any, problem: str) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)


def _pasting_slip(text: str, last_line: int) -> tuple[int, str] | None:
    """What copying from a web page leaves behind, which the parser notices only later, or words obscurely."""
    for number, line in enumerate(text.split("\n")[:last_line], 1):
        if line.startswith("```"):
            return number, "is a Markdown fence: remove it"
        if re.match(r"[ -]*(?:[\w-]+:)?\xa0", line):
            return number, "has a no-break space where YAML needs a plain one"
    return None


def _explain_syntax(problem: yaml.MarkedYAMLError, text: str) -> str:
    if not problem.context:
        return str(problem.problem)
    line = "".join(text.split("\n")[problem.problem_mark.line :][:1]) if problem.problem_mark else ""
    if "\t" in line[: len(line) - len(line.lstrip())]:
        return "is indented with a tab, and YAML takes only spaces"
    begun = f" begun on line {problem.context_mark.line + 1}" if problem.context_mark else ""
    return f"{problem.problem} {problem.context}{begun}"


def _keys_of_mistake(data: Any, into: type[Any], message: str) -> Keys:
    """Turn the path in msgspec's message into keys. It hides a mapping's key as `[...]`, so each is tried alone."""
    keys: list[str | int] = []
    node = data
    with suppress(LookupError, TypeError, StopIteration):  # a path that cannot be followed to its end is cut short
        for name, index in re.findall(r"\.([^.\[`]+)|\[(\d+|\.\.\.)\]", message.partition("`$")[2]):
            if index == "...":
                name = next(key for key in list(node) if _fails_alone(data, into, message, node, key))
            key = name or int(index)
            node = node[key]
            keys.append(key)
    return (*keys, *re.findall(r"unknown field `([^`]*)`", message))


def _fails_alone(data: Any, into: type[Any], message: str, mapping: dict[str, Any], key: str) -> bool:
    whole = dict(mapping)
    mapping.clear()
    mapping[key] = whole[key]
    try:
        msgspec.convert(data, into, strict=False)
    except msgspec.ValidationError as problem:
        return str(problem) == message
    finally:
        mapping.clear()
        mapping.update(whole)
    return False


def _value_at(data: Any, keys: Keys) -> Any:
    for key in keys:
        data = data[key]
    return data


def _spell_as_bool(data: Any, keys: Keys) -> bool:
    """Where a bool is wanted, and only there, `yes` and `off` mean what they say."""
    word = str(_value_at(data, keys)).lower()
    if keys and word in _BOOLS:
        _value_at(data, keys[:-1])[keys[-1]] = _BOOLS[word]
        return True
    return False


def _explain_mistake(data: Any, keys: Keys, message: str) -> str:
    text = message.partition(" - at `")[0].replace(" | null`", "`")
    if text.endswith("got `str`"):
        text = text.removesuffix("`str`") + f"{_value_at(data, keys)!r:.60}"
    for term, words in _TYPE_WORDS.items():
        text = text.replace(term, words)
    text = text.replace("Object contains unknown field", "unknown key").replace(
        "Object missing required field", "lacks"
    )
    text = text.replace("Expected", "expected").replace("Invalid enum value", "cannot be").replace("`", "'")
    place = ".".join(map(str, keys[:-1] if text.startswith("unknown key") else keys))
    return f"{place}: {text}" if place else text

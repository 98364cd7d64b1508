"""A JSON or XML response as tables: the objects that stand under the same keys are rows, and their values columns."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from extractor.pages.feeds import xml_value
from extractor.pages.page import Page
from extractor.rules.xpath import literal

Keys = tuple[str, ...]
UP, ANY = "..", "*"
TOP = "/html/head/json[@from='script']"
_MOST_ROWS, _MOST_MEMBERS = 40, 12  # that are looked at, of a table and of an array in a row
_MOST_KEYS, _DEEPEST_TABLE, _DEEPEST_COLUMN, _MOST_TABLES = 300, 8, 5, 400
_ID = re.compile(r"\d\d|^\d$")


@dataclass(eq=False)
class Column:
    keys: Keys  # from a row; those of a value outside it start with UP
    rows: int
    cells: dict[int, list[str]] = field(default_factory=dict)  # by row
    is_shared: bool = False  # it stands outside the list, so all rows have the same

    @cached_property
    def values(self) -> list[str]:
        return [value for cell in self.cells.values() for value in cell]

    @property
    def fill(self) -> float:
        return len(self.cells) / self.rows

    @property
    def has_several(self) -> bool:
        return len(self.values) > len(self.cells)

    @property
    def variety(self) -> float:
        return len(set(self.values)) / len(self.values)

    @property
    def length(self) -> float:
        return sum(map(len, self.values)) / len(self.cells)

    @property
    def xpath(self) -> str:
        return xpath_of(self.keys)


@dataclass(frozen=True, slots=True)
class _Row:
    value: dict[str, Any]
    key: str
    parent: _Row | None
    is_member: bool  # of an array


@dataclass(eq=False)
class Table:
    keys: Keys
    is_xml: bool
    members: list[_Row] = field(default_factory=list)

    @property
    def xpath(self) -> str:
        return f"{TOP}/{xpath_of(self.keys)}" if self.keys else TOP

    @property
    def is_list(self) -> bool:
        """XML has no arrays, so there a list of one looks like any other element below the root."""
        return any(row.is_member for row in _line(self.members[0])) or (self.is_xml and len(self.keys) > 1)

    @cached_property
    def columns(self) -> list[Column]:
        """In the order of the response."""
        rows = self.members[:: 1 + len(self.members) // _MOST_ROWS]
        columns: dict[Keys, Column] = {}
        for number, row in enumerate(rows):
            for keys, text, is_shared in self._cells(row):
                column = columns.setdefault(keys, Column(keys, len(rows), is_shared=is_shared))
                column.cells.setdefault(number, []).append(text)
        return list(columns.values())

    def _cells(self, row: _Row) -> Iterator[tuple[Keys, str, bool]]:
        yield from ((keys, text, False) for keys, text in _leaves(row.value, ()))
        is_shared = self.is_xml and not any(each.is_member for each in _line(row))
        for steps, inner in enumerate(_line(row), 1):
            is_shared |= inner.is_member
            if inner.parent and steps <= 2:
                outside = {
                    key: value
                    for key, value in inner.parent.value.items()
                    if key != inner.key and inner.key != ANY and not (is_shared and isinstance(value, list))
                }
                yield from ((keys, text, is_shared) for keys, text in _leaves(outside, (UP,) * steps))


def tables_in(pages: Sequence[Page]) -> list[Table]:
    """Raises PageError for damaged XML. JSON that only a lenient reader accepts has none."""
    tables: dict[Keys, Table] = {}
    for page in pages:
        try:
            value = (
                xml_value(page.content, page.source) if page.media == "xml" else json.loads(page.content, strict=False)
            )
        except (ValueError, RecursionError):
            continue
        top = {"items": value} if isinstance(value, list) else value
        if isinstance(top, dict):
            _gather({(): [_Row(top, "", None, False)]}, tables, page.media == "xml")
    return list(tables.values())


def xpath_of(keys: Keys) -> str:
    return "/".join(key if key == UP else "json" if key == ANY else f"json[@key={literal(key)}]" for key in keys) or "."


def _gather(level: dict[Keys, list[_Row]], tables: dict[Keys, Table], is_xml: bool) -> None:
    for _ in range(_DEEPEST_TABLE):
        below: dict[Keys, list[_Row]] = defaultdict(list)
        for keys, rows in level.items():
            if keys in tables or len(tables) < _MOST_TABLES:
                tables.setdefault(keys, Table(keys, is_xml)).members += rows
                for row in rows[:: 1 + len(rows) // _MOST_ROWS]:
                    for key, value, is_member in _children(row.value):
                        if isinstance(value, dict):
                            below[(*keys, key)].append(_Row(value, key, row, is_member))
        level = below


def _children(value: dict[str, Any]) -> Iterator[tuple[str, Any, bool]]:
    """An object whose keys are its members' ids is an array."""
    is_keyed = all(isinstance(member, dict) and _ID.search(key) for key, member in value.items())
    for number, (key, member) in enumerate(value.items()):
        if is_keyed:
            yield ANY, member, True
        elif number < _MOST_KEYS and key not in ("@type", "__typename", "@context"):
            members = member if isinstance(member, list) else [member]
            yield from ((key, each, members is member) for each in members)


def _leaves(value: Any, keys: Keys) -> Iterator[tuple[Keys, str]]:
    if isinstance(value, dict):
        counts: dict[str, int] = defaultdict(int)
        for key, member, _ in _children(value) if len(keys) < _DEEPEST_COLUMN else ():
            counts[key] += 1
            if counts[key] <= _MOST_MEMBERS:
                yield from _leaves(member, (*keys, key))
    elif isinstance(value, int | float):
        yield keys, json.dumps(value)
    elif isinstance(value, str) and value.strip():
        yield keys, value.strip()


def _line(row: _Row | None) -> Iterator[_Row]:
    while row:
        yield row
        row = row.parent

"""Quick signs of values that no word list speaks for or against, and that may still be the wrong ones."""

from __future__ import annotations

import re
from collections.abc import Sequence

from extractor.domain.model import Field
from extractor.rules.apply import LayoutReader, Row
from extractor.rules.drift.likeness import (
    TOLD_BY_WORDS,
    has_word_lists,
    is_in_title,
    is_known,
    page_title,
    shape,
    was_seen,
)
from extractor.rules.schema import Health

_UNNAMED_STEP = re.compile(r"(?:/|::)[\w*]+(?:\[(?:\d+|last\(\))\])?$")
_ROWS_LOOKED_AT = 3


class Strangers:
    """Small towns and firms are unknown too, so each shape of value is in doubt only until it has been cleared once."""

    def __init__(self, reader: LayoutReader) -> None:
        healthy = reader.layout.healthy
        told = [each for name, each in reader.fields.items() if name in healthy and each.field.role in TOLD_BY_WORDS]
        told = [each for each in told if has_word_lists(each.field)]  # no others could be judged
        self._titled = [(each.field, healthy[each.name]) for each in told if healthy[each.name].titled]
        # A path that ends in any element of its kind would read one that was put in before its own.
        self._shiftable = [
            (each.field, healthy[each.name])
            for each in told
            if not healthy[each.name].titled
            and each.field.role != "name"
            and _UNNAMED_STEP.search(each.main.path.xpath)
        ]
        self.cleared: set[tuple[str, str]] = set()

    def among(self, rows: Sequence[Row], content: bytes) -> dict[str, str]:
        """The fields in doubt, each with the shape of its first value."""
        found = {}
        title = page_title(content) if self._titled else b""
        for field, health in self._titled:
            text = rows[0].get(field.name)
            if text and not (is_in_title(text, title) or is_known(field, text) or was_seen(health, text)):
                found[field.name] = shape(text)
        for field, health in self._shiftable:
            values = [row[field.name] for row in rows[:_ROWS_LOOKED_AT] if field.name in row]
            if values and _are_strange(field, health, values, content):
                found[field.name] = shape(values[0])
        return dict(found.items() - self.cleared) if found else found


def _are_strange(field: Field, health: Health, values: list[str], content: bytes) -> bool:
    if any(is_known(field, value) for value in values):
        return False
    if len(values) == 1:  # a page mostly repeats its record's owner and place, in its data or its prose
        text = values[0].encode()
        is_strange = (first := content.find(text)) >= 0 and content.find(text, first + 1) < 0
    else:
        shapes = health.shapes.split()
        is_strange = health.known > 0.9 or (bool(shapes) and not any(shape(value) in shapes for value in values))
    return is_strange and not was_seen(health, values[0])

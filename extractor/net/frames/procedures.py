"""The procedures that a prototype can attach with `if_added`. Each runs once a frame is whole and in its place."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from extractor.net.frames.frame import Frame
from extractor.net.frames.prototypes import ProcedureName

# These bound what a few cells with huge spans can be multiplied into.
_MOST_COLUMNS, _MOST_REPEATED_CELLS, _LONGEST_REPEATED_TEXT = 200, 20, 200


@dataclass(frozen=True, slots=True)
class Addition:
    frame: Frame
    parent: Frame | None  # the frame of the nearest element around it
    holder: Frame | None  # the parent, or a section that is open in it


def add(frame: Frame, parent: Frame | None) -> None:
    addition = Addition(frame, parent, parent.add(frame) if parent else None)
    for name in frame.prototype.if_added:
        _PROCEDURES[name](addition)


def _open_section(added: Addition) -> None:
    """A heading closes the sections of its own level and below, and takes what follows it."""
    if added.parent is None or added.holder is None:
        return
    sections = added.parent.open_sections
    while sections and (sections[-1].get("level") or 0) >= (added.frame.get("level") or 0):
        sections.pop()
    added.holder.take_back(added.frame)
    added.parent.add(added.frame)
    sections.append(added.frame)


def _leave_section(added: Addition) -> None:
    """It belongs to the page, and not to the heading that happens to stand before it."""
    if added.parent is None or added.holder is None:
        return
    added.holder.take_back(added.frame)
    sections, added.parent.open_sections = added.parent.open_sections, []
    added.parent.add(added.frame)
    added.parent.open_sections = sections


def _lift_blocks(added: Addition) -> None:
    """Blocks within a text or a link follow it, as its neighbours."""
    parts = added.frame.slots.get("parts", [])
    if added.parent is None or all(part.is_a("inline") for part in parts):
        return
    added.frame.slots["parts"] = [part for part in parts if part.is_a("inline")]
    for part in parts:
        if not part.is_a("inline"):
            holder = added.parent.add(part)
            if "open_section" in part.prototype.if_added:
                _open_section(Addition(part, added.parent, holder))


def _name_cells(added: Addition) -> None:
    """Each cell's attribute is its column's headers, or else its row's. A cell that spans rows joins each of them."""
    rows = added.frame.slots.get("rows", [])
    above: dict[int, list[str]] = {}
    after_data = False
    for row, grid in zip(rows, _grid(rows), strict=True):
        cells = list(dict.fromkeys(grid.values()))
        if cells and all(cell.get("header") or not cell.get("value") for cell in cells):
            if len(cells) > 1 or len(grid) == 1:  # one cell across the table is a caption
                above, after_data = ({} if after_data else above), False
                for column, cell in grid.items():
                    above[column] = [*above.get(column, [])[-3:], _name(cell)]
            continue
        after_data = True
        names: dict[Frame, list[str]] = {}
        beside = _name(cells[0]) if len(cells) == 2 and str(cells[0].get("value")).endswith((":", "：")) else ""
        for column, cell in grid.items():
            if cell.get("header"):
                beside = _name(cell)
            elif not (beside and cell is cells[0]):
                names.setdefault(cell, []).extend(above.get(column, [beside]))
        for cell, headers in names.items():
            if name := " / ".join(dict.fromkeys(filter(None, headers))):
                cell.slots["attribute"] = [name[:_LONGEST_REPEATED_TEXT]]
        own = row.slots.setdefault("cells", [])
        from_above = [cell for cell in cells if cell.element.getparent() is not row.element and cell not in own]
        own += [_repeated(cell) for cell in from_above[:_MOST_REPEATED_CELLS]]


def _grid(rows: list[Frame]) -> Iterator[dict[int, Frame]]:
    """For each row, the cell that covers each column, by HTML's table model."""
    spanning: dict[int, tuple[Frame, int]] = {}
    group = None
    for number, row in enumerate(rows):
        same_group, group = row.element.getparent() is group, row.element.getparent()
        spanning = {column: held for column, held in spanning.items() if same_group and held[1] > number}
        column = 0
        for cell in row.slots.get("cells", []):
            while column in spanning:
                column += 1
            height = len(rows) if cell.get("rowspan") == 0 else cell.get("rowspan") or 1
            end = number + (height if column < _MOST_COLUMNS else 1)
            width = max(1, min(cell.get("colspan") or 1, _MOST_COLUMNS - column))
            spanning |= dict.fromkeys(range(column, column + width), (cell, end))
            column += width
        yield {column: spanning[column][0] for column in sorted(spanning)}


def _name(cell: Frame) -> str:
    return str(cell.get("value") or "")[:_LONGEST_REPEATED_TEXT].rstrip(":： ")


def _repeated(cell: Frame) -> Frame:
    slots = {name: values for name, values in cell.slots.items() if name != "parts"}
    slots["value"] = [value[:_LONGEST_REPEATED_TEXT] for value in slots.get("value", [])]
    return Frame(cell.prototype, cell.element, cell.xpath, slots)


def _join_anchors(added: Addition) -> None:
    """Links within the page lead to the frames that they name."""
    frames = list(added.frame.walk())
    named = {name: frame for frame in reversed(frames) for name in frame.anchors}
    for frame in frames:
        if frame.get("in_page") and isinstance(target := frame.get("target"), Frame):
            frame.leads_to = named.get(target.get("fragment"))


_PROCEDURES: dict[ProcedureName, Callable[[Addition], None]] = {
    "open_section": _open_section,
    "leave_section": _leave_section,
    "lift_blocks": _lift_blocks,
    "name_cells": _name_cells,
    "join_anchors": _join_anchors,
}

"""Stored records as a table that fits the terminal."""

from __future__ import annotations

import shutil
from collections.abc import Iterable, Sequence
from typing import BinaryIO

from extractor.cli.console.tables import table
from extractor.cli.console.terminal import harmless
from extractor.domain.model import Domain
from extractor.output.formats import chosen_fields
from extractor.output.summary import link_of, main_fields
from extractor.output.values import readable, reading, shortened, width_of
from extractor.records.result import Record

_WIDEST, _NARROWEST = 60, 10
_GAP = 2


def write_table(records: Iterable[Record], stream: BinaryIO, domain: Domain, names: Sequence[str] | None) -> int:
    """A link is never cut. Where there is no room for it beside its row, it stands below."""
    fields = [field for field in chosen_fields(domain, names) if field.role != "link"] if names else main_fields(domain)
    has_links = not names or len(fields) < len(set(names))
    rows, links = [[field.label for field in fields] + ["First seen"] * (not names)], ["Link" * has_links]
    for record in records:
        cells = [readable(record.get(field.name)) or reading(record, field.name) for field in fields]
        if not names:
            cells.append("closed" if record["_status"] == "closed" else record["_first_seen"][:10])
        rows.append([shortened(harmless(cell), _WIDEST) for cell in cells])
        links.append(harmless(link_of(record, domain)) if has_links else "")
    if len(rows) == 1:
        return 0
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    room = shutil.get_terminal_size((160, 0)).columns - _GAP * len(widths)
    is_beside = not widths or sum(widths) + max(map(len, links)) <= room
    while sum(widths) > room and max(widths, default=0) > _NARROWEST:
        widths[widths.index(max(widths))] -= 1
    rows = [[*map(shortened, row, widths), link * is_beside] for row, link in zip(rows, links, strict=True)]
    for number, line in enumerate(table(rows).split("\n")):
        below = f"  {links[number]}\n" if number and links[number] and not is_beside else ""
        stream.write(f"{line}\n{below}".encode(errors="replace"))
    return len(rows) - 1

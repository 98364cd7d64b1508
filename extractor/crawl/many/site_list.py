"""Reads a user's list of sites: an address on each line, or a table as a spreadsheet saves it."""

from __future__ import annotations

import csv
import io
import re
import sys
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from extractor.crawl import remedies
from extractor.domain.loading import load_domain
from extractor.domain.model import Domain
from extractor.errors import Cause, ExtractorError
from extractor.files import read_text
from extractor.pages.encoding import plain_line_ends, to_utf8
from extractor.store.roles import Roles

_TABLES, _WORKBOOKS = (".csv", ".tsv"), (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
_ADDRESS = re.compile(
    r"https?://[^\s/,;|]+(?:/\S*)?|(?:[\w-]+\.)+(?:[^\W\d_][\w-]+|\d+(?=:))(?::\d+)?(?:[/?]\S*)?", re.I
)
_QUERY = re.compile(r"\?[^\s\";|]*")
_SEPARATORS = "\t;,|"
_WRAPPING = "\"'<>“”‘’,;\u200b\ufeff"

Row = tuple[int, list[str]]  # with the number of its line


class SiteListError(ExtractorError):
    """The list of sites cannot be read."""


@dataclass(frozen=True, slots=True)
class Listed:
    url: str  # empty where the line has none
    name: str | None
    line: int
    text: str

    @property
    def mistake(self) -> str:
        return Cause(f"'{self.text[:80]}' has no web address", remedies.CHECK_ADDRESS)


def is_file(name: str, folder: Path = Path()) -> bool:
    """An address may lack its scheme, so a file's name that is mistyped must not be taken for a host."""
    if "://" in name or not (path := Path(name)).parts:
        return False
    starts_as_host = "." in path.parts[0].strip(".")
    with suppress(OSError):  # too long for a file's name
        if name == "-" or ((folder / path).exists() and not (starts_as_host and (folder / path).is_dir())):
            return True
    return path.suffix.lower() in (".txt", *_TABLES, *_WORKBOOKS) and not (starts_as_host and len(path.parts) > 1)


def sites_from(name: str, domain: str | None = None, folder: Path = Path()) -> list[Listed]:
    """The sites in a file, those on stdin for "-", or else the one with this address."""
    if not is_file(name, folder):
        return [Listed(name, None, 0, name)]
    if Path(name).suffix.lower() in _WORKBOOKS:
        raise SiteListError(f"{name}: is a workbook; save its sheet as CSV")
    return _sites_in(_stdin() if name == "-" else read_text(folder / name, SiteListError), name, domain or "jobs")


def _stdin() -> str:
    try:
        return plain_line_ends(to_utf8(sys.stdin.buffer.read())).decode()
    except ValueError as error:
        raise SiteListError(f"stdin: {error}") from None


def _sites_in(text: str, source: str, domain: str) -> list[Listed]:
    """Lines above the first address are a title or headings. A later one without an address is given too."""
    lines = ["" if re.match(r'\s*"?#(?![\t;,|])|sep=.$|```', line) else line for line in text.split("\n")]
    rows = _table(lines, source)
    sites = _from_table(rows, domain) if rows else _from_lines(lines)
    if not any(site.url for site in sites):
        raise SiteListError(f"{source}: holds no web address, such as https://example.com/")
    return sites


def _address(cell: str) -> str:
    text = cell.strip().strip(_WRAPPING).strip()
    return text if _ADDRESS.fullmatch(text) else ""


def _from_lines(lines: list[str]) -> list[Listed]:
    sites: list[Listed] = []
    for number, line in enumerate(lines, 1):
        found = [url for word in re.split(r"\s#", line)[0].split() if (url := _address(word))]
        for url in [url for url in found if "://" in url] or found[:1] or [""]:
            if url or (sites and line.strip()):
                sites.append(Listed(url, None, number, line.strip()))
    return sites


def _table(lines: list[str], source: str) -> list[Row]:
    """By the separator that sets most addresses apart. A comma in a query does not make a text file a table."""
    is_table = Path(source).suffix.lower() in _TABLES
    probes = lines if is_table else [_QUERY.sub("", line) for line in lines]

    def addressed(separator: str) -> list[int]:
        return [len(cells) for _, cells in _rows(probes, separator, source) if any(map(_address, cells))]

    widths = {separator: addressed(separator) for separator in _SEPARATORS}
    best = max(widths, key=lambda separator: len(widths[separator]) - widths[separator].count(1))
    return _rows(lines, best, source) if 2 * widths[best].count(1) < len(widths[best]) else []


def _rows(lines: list[str], separator: str, source: str) -> list[Row]:
    reader = csv.reader(io.StringIO("\n".join(lines)), delimiter=separator, skipinitialspace=True)
    try:
        rows = [(reader.line_num, [" ".join(cell.split()) for cell in cells]) for cells in reader]
    except csv.Error as error:
        raise SiteListError(f"{source}, line {reader.line_num}: {error}; is a quotation mark never closed?") from None
    return [(number, cells) for number, cells in rows if any(cells)]


def _from_table(rows: list[Row], domain: str) -> list[Listed]:
    width = max(len(cells) for _, cells in rows)
    rows = [(number, cells + [""] * (width - len(cells))) for number, cells in rows]
    first = next(index for index, (_, cells) in enumerate(rows) if any(map(_address, cells)))
    counts = Counter(column for _, cells in rows for column, cell in enumerate(cells) if _address(cell))
    main = max(sorted(counts), key=counts.__getitem__)
    above = {n: _columns(rows[n][1], counts, load_domain(domain)) for n in range(first) if rows[n][1][main]}
    header = max(above, key=lambda n: (above[n][1] is not None, n), default=None)
    body = rows[first if header is None else header + 1 :]
    if header is None:
        others = [column for column in range(width) if column != main and any(cells[column] for _, cells in body)]
        addresses, name = [main], others[0] if len(others) == 1 and 2 * counts[others[0]] < counts[main] else None
    else:
        addresses, name = above[header]
        body = [(number, cells) for number, cells in body if cells != rows[header][1]]
    return [
        Listed(
            next(filter(None, (_address(cells[column]) for column in addresses)), ""),
            cells[name] if name is not None and any(map(str.isalpha, cells[name])) else None,
            number,
            ", ".join(filter(None, cells)),
        )
        for number, cells in body
    ]


def _columns(headings: list[str], counts: Counter[int], domain: Domain) -> tuple[list[int], int | None]:
    """The columns of addresses, in the order in which they are tried, and that of the names."""
    meaning, words = Roles(domain), [re.sub(r"[_:*]|(?<=[a-z])(?=[A-Z])", " ", each).strip() for each in headings]

    def headed(lists: str | None, is_whole: bool) -> list[int]:
        known = meaning.words(lists) if lists else None
        return [n for n, text in enumerate(words) if known and (known.matches if is_whole else known.contains)(text)]

    most = max(counts.values())
    names = headed(f"labels.{meaning.field('owner')}", True) + headed("site_columns.name", True)
    name = next((column for column in names if 2 * counts[column] <= most), None)
    of_lists = [column for column in headed(domain.main.list_words, False) if counts[column]]
    usual = [column for column in sorted(counts) if 2 * counts[column] > most and column not in of_lists]
    return of_lists + usual[:1], name

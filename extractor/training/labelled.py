"""Labelled data in the forms that users have it: texts with spans, and pages with their right values."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

import msgspec

from extractor.domain.model import Domain, Field
from extractor.domain.values.context import Context
from extractor.domain.values.numbers import NumberType
from extractor.errors import ExtractorError
from extractor.files import read_text
from extractor.pages.page import Page, as_page
from extractor.pages.site import site_of

T = TypeVar("T")
Spellings: TypeAlias = tuple[Any, ...]  # any of these is right for one value
Truth: TypeAlias = dict[str, list[Spellings]]  # a record's values by field. A field that it lacks is not scored.
GOLD_FILE = "gold.json"


class LabelledSpan(NamedTuple):
    field: str
    start: int
    end: int


@dataclass(frozen=True, eq=False)
class Labelled:
    page: Page
    site: str  # pages of one site are never split between training and testing
    layout: str = ""  # pages with the same one vote together
    spans: list[LabelledSpan] | None = None
    records: list[Truth] | None = None

    @property
    def fields(self) -> set[str]:
        return {span.field for span in self.spans or ()} | {name for each in self.records or () for name in each}


class _Span(msgspec.Struct):
    field: str
    start: int
    end: int


class _Text(msgspec.Struct):
    text: str
    spans: list[_Span]
    id: str | int = ""


class _Gold(msgspec.Struct):
    pages: dict[str, list[dict[str, list[Any]]]]
    site: str = ""
    kind: Literal["detail", "listing", "none"] = "detail"


def read_labelled(
    paths: Iterable[Path], domain: Domain, site_of: Callable[[Page], str | None] = site_of
) -> list[Labelled]:
    """From JSONL files of spans or of records, and from folders with a gold.json at any depth."""
    labelled: list[Labelled] = []
    fields = domain.fields
    for path in paths:
        files = sorted(path.rglob(GOLD_FILE)) if path.is_dir() else [path]
        found = [
            each
            for file in files
            for each in (_gold(file) if file.name == GOLD_FILE else _lines(file, domain, site_of))
        ]
        if not found:
            raise ExtractorError(f"{path}: holds no labels: give a JSONL file, or a folder with a {GOLD_FILE}")
        if unknown := sorted({name for each in found for name in each.fields} - set(fields)):
            known = ", ".join(fields)
            raise ExtractorError(f"{path}: labels '{unknown[0]}', but the domain has only {known}: check --domain")
        labelled += found
    return labelled


def _gold(path: Path) -> Iterator[Labelled]:
    gold = _decoded(read_text(path), _Gold, str(path))
    for name, records in gold.pages.items():
        truths = [{field: [tuple(given)] if given else [] for field, given in each.items()} for each in records]
        yield Labelled(as_page(path.parent / name), gold.site or str(path), str(path), records=truths)


def _lines(path: Path, domain: Domain, site_of: Callable[[Page], str | None]) -> Iterator[Labelled]:
    records: dict[str, list[Truth]] = {}
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.strip():
            place = f"{path}, line {number}"
            entry = _decoded(line, dict[str, Any], place)
            if isinstance(entry.get("_source"), str):
                records.setdefault(entry["_source"], []).append(_truth(entry, domain, place))
            elif "spans" in entry:
                yield _spanned(_decoded(line, _Text, place), place)
            else:
                raise ExtractorError(
                    f"{place}: needs 'text' and 'spans', or a record's fields and its page as '_source'"
                )
    for source, listed in records.items():
        file = path.parent / source if (path.parent / source).is_file() else Path(source)
        page = as_page(file)
        site = site_of(page)
        truths = [truth for truth in listed if any(truth.values())]
        yield Labelled(page, site or source, site or str(file.parent), records=truths)


def _truth(record: dict[str, Any], domain: Domain, place: str) -> Truth:
    """A record as `extract` writes it, so a field that it lacks is one that the page does not state."""
    fields = domain.fields
    truth: Truth = {name: [] for name in fields}
    wordings = record["_text"] if isinstance(record.get("_text"), dict) else {}
    for name, given in (wordings | record).items():
        if not name.startswith("_") and name not in domain.main.derived and given not in (None, ""):
            values = given if isinstance(given, list) else [given]
            is_typed = name in record and name in fields and fields[name].value_type.strict
            truth[name] = [_typed(value, fields[name], place) if is_typed else (value,) for value in values]
    return truth


def _typed(given: Any, of: Field, place: str) -> Spellings:
    """Whoever corrects a record may write a date or a sum in their own way, and put quotes around a figure."""
    if isinstance(given, dict):
        figures = {key: NumberType().parse(part, Context()) for key, part in given.items() if isinstance(part, str)}
        return (given | {key: figure for key, figure in figures.items() if figure is not None},)
    if not isinstance(given, str):
        return (given,)
    value = of.value_type.parse(given, Context())
    if value is None and of.type == "date" and of.value_type.needs_context(given):
        raise ExtractorError(f"{place}: {of.name}: '{given}' could be two dates: write it as 2026-03-05")
    return (given,) if value in (None, given) else (given, value)


def _spanned(entry: _Text, place: str) -> Labelled:
    """Offsets count characters of the text as given; a page's line ends are single characters."""
    text = entry.text
    dropped = [index for index in range(len(text) - 1) if text[index : index + 2] == "\r\n"] if "\r" in text else []
    spans = []
    for span in entry.spans:
        if not 0 <= span.start < span.end <= len(text) or not (wording := text[span.start : span.end]).strip():
            raise ExtractorError(f"{place}: the span from {span.start} to {span.end} holds none of the text")
        start = span.end - len(wording.lstrip())
        edges = start, start + len(wording.strip())
        spans.append(LabelledSpan(span.field, *(edge - bisect_left(dropped, edge) for edge in edges)))
    content = text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", " ").encode()
    return Labelled(Page(content, str(entry.id or place), media="text"), place, place, spans=spans)


def _decoded(text: str, into: type[T], place: str) -> T:
    try:
        return msgspec.json.decode(text, type=into, strict=False)  # a data frame writes an offset as 9.0
    except (msgspec.MsgspecError, RecursionError) as error:
        raise ExtractorError(f"{place}: {error}") from None

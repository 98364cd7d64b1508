"""Turns the wordings that were found for one record into its typed values."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from typing import Any

from extractor.domain.axioms import derived, holds
from extractor.domain.languages import language_of
from extractor.domain.model import DerivedField, Field, RecordClass, Role
from extractor.domain.regexes import model_regex
from extractor.domain.separators import FIRM_SEPARATORS
from extractor.domain.spec import names_in
from extractor.domain.values.context import Context, country_of_host, country_of_place
from extractor.domain.values.dates import DateType
from extractor.pages.about import About, declared_currency
from extractor.pages.page import Page
from extractor.pages.text import Element
from extractor.pages.xpath2 import variables_in
from extractor.records.asides import asides_of
from extractor.records.date_order import order_declared, order_shown
from extractor.records.derived import Sources, derive, settled_countries
from extractor.records.result import Record
from extractor.urls import host_of

TELLING_ROLES: tuple[Role, ...] = ("link", "place", "owner", "id")
BETWEEN_PLACES = "; "
_FEW_LETTERS = 6
_LISTED_WORDS = 5
_COUNT = re.compile(r"\+?\d{1,3} ?(\D+)")
_STRAY_SIGNS = f" ,;:-–—，、：{FIRM_SEPARATORS}"
_FILE = r"(?:pdf|docx?)(?:[-,;|/ ]{1,3}(?:\w+[,;] )?\d[\d.,]* ?[kmкм]i?[boб])?"
_FILE_NOTE = re.compile(rf"(?i)[(\[]\.?{_FILE}[)\]]$|[,|–-] {_FILE}$")
_APART = re.compile(r"[()\[\]（）【】,|/]|\s[-–—]\s")
_NO_CONTEXT = Context()


class KeyedWording(str):
    """The text of a JSON object that states a value in parts, such as a minimum, a maximum and a currency."""

    parts: dict[str, str]

    @classmethod
    def of(cls, element: Element) -> KeyedWording:
        leaves = [leaf for leaf in element.iter("json") if leaf.text]
        wording = cls(" ".join(" ".join(leaf.text or "" for leaf in leaves).split()))
        wording.parts = {leaf.get("key", ""): leaf.text or "" for leaf in leaves}
        return wording

    @classmethod
    def of_parts(cls, parts: dict[str, str]) -> KeyedWording:
        wording = cls(" ".join(parts.values()))
        wording.parts = parts
        return wording


class Several(str):
    """The wordings of a field's several values. As text they are joined by commas."""

    each: Sequence[str]

    @classmethod
    def of(cls, wordings: Sequence[str]) -> str:
        if len(wordings) == 1:
            return wordings[0]
        several = cls(", ".join(wordings))
        several.each = wordings
        return several


def admits(field: Field, wording: str) -> bool:
    """Whether the wording is of the field's type at all."""
    kind = field.value_type
    if field.must_match and not model_regex(field.must_match).search(wording):
        return False
    if not kind.strict:
        return field.role != "place" or not _is_count(field, wording)
    if isinstance(wording, KeyedWording):
        return kind.compose(wording.parts, _NO_CONTEXT) is not None
    if field.type == "date" and _is_labelled_otherwise(field, wording):
        return False
    if field.type == "choice" and kind.parse(wording, _NO_CONTEXT) is None:  # a word with no value must stand alone
        return sum(end - start for start, end in kind.find(wording)) > 0.4 * len(wording)
    return bool(kind.find(wording)) or kind.parse(wording, _NO_CONTEXT) is not None or field.is_unvalued(wording)


def _is_count(field: Field, wording: str) -> bool:
    """Whether it only says how many values there are, as "3 Locations" does."""
    found = _COUNT.fullmatch(wording)
    return found is not None and any(field.lexicon[name].matches(found[1]) for name in label_lists(field)[0])


def _trimmed(field: Field, wording: str) -> str:
    """Without the separator at which it was parted from its neighbour, or a link's note on its file."""
    if field.role not in ("name", "owner", "place"):
        return str(wording)
    if field.role == "name" and (note := _FILE_NOTE.search(wording, max(3, len(wording) - 30))):
        wording = wording[: note.start()]
    return wording.strip(_STRAY_SIGNS) or str(wording)


def _parted(wording: str, separator: str) -> str:
    """As several values, where the text lists short ones."""
    if isinstance(wording, Several):
        return wording
    edges = [0, *(edge for span in model_regex(separator).spans(wording) for edge in span), len(wording)]
    parts = [part for start, end in zip(edges[::2], edges[1::2], strict=True) if (part := wording[start:end].strip())]
    return Several.of(parts) if parts and all(len(part.split()) <= _LISTED_WORDS for part in parts) else wording


def stands_alone(field: Field, text: str) -> bool:
    """Whether the text is a wording of the field's type, with little else or with one of the field's labels."""
    if not (spans := field.value_type.find(text)):
        return False
    before, after = text[: spans[0][0]], text[spans[-1][1] :].partition("+")[0]
    is_labelled = any(field.lexicon[name].contains(before) for name in label_lists(field)[0])
    return len(spans) == 1 and (is_labelled or sum(map(str.isalpha, before + after)) < _FEW_LETTERS)


@cache
def label_lists(field: Field) -> tuple[list[str], list[str]]:
    """The word lists of the field's own labels, and of those that mark a value of its type as something else."""
    evidence = field.evidence.values()
    own = [name for each in evidence if each.precision > field.prior for name in names_in(each.near or each.label)]
    return own, [name for each in evidence if each.precision < field.prior / 20 for name in names_in(each.near)]


def _is_labelled_otherwise(field: Field, wording: str) -> bool:
    """As "Updated on 3 May" is, in the place of the day of posting."""
    spans = field.value_type.find(wording)
    if not spans or spans[0][0] < 3:
        return False
    before = wording[: spans[0][0]]
    # The nearest and then the longest label counts, so that "closing date" is not "date".
    labels = [
        (end, -start, is_other)
        for is_other, names in enumerate(label_lists(field))
        for name in names
        for start, end in field.lexicon[name].find(before)
    ]
    return bool(labels and max(labels, key=lambda label: label[:2])[2])


def plain_value(field: Field, wording: str, context: Context = _NO_CONTEXT) -> Any:
    if isinstance(wording, KeyedWording):
        return field.value_type.compose(wording.parts, context)
    value = field.value_type.parse(wording, context)
    if field.value:
        return derived(field.value, {"value": value, "text": wording})
    return value


@lru_cache(64)
def _fields_of(record_class: RecordClass, only: tuple[str, ...] | None) -> list[tuple[str, Field, bool]]:
    """Each with its name, and with whether its wording is its value."""
    return [
        (name, field, field.type in ("text", "body") and not field.many and not field.value)
        for name, field in record_class.fields.items()
        if only is None or name in only
    ]


@lru_cache(64)
def _derived_of(record_class: RecordClass, only: tuple[str, ...] | None) -> list[DerivedField]:
    return [field for name, field in record_class.derived.items() if only is None or name in only]


@lru_cache(64)
def _axioms_of(record_class: RecordClass) -> list[tuple[str, list[str]]]:
    """Each with the fields that it speaks of."""
    axioms = record_class.axioms.values()
    return [(axiom, [name for name in record_class.fields if name in variables_in(axiom)]) for axiom in axioms]


class RecordMaker:
    """Makes the records of one page. What the page says of itself is looked up only when a value needs it."""

    def __init__(
        self,
        page: Page,
        tree: Element | Callable[[], About],
        record_class: RecordClass,
        only: Collection[str] | None = None,
        date_order: str | None = None,
    ) -> None:
        self._site_order = date_order
        self.page = page
        self._find_about = tree if callable(tree) else lambda: About.of(tree)
        self.record_class = record_class
        self._fields = _fields_of(record_class, only := None if only is None else tuple(only))
        self._derived_keys = _derived_of(record_class, only)
        self._rows: Sequence[Mapping[str, str]] = ()
        self._countries: dict[str, tuple[str, ...]] = {}
        self._timed = Context(fetched_at=page.fetched_at) if page.fetched_at else _NO_CONTEXT

    def make_all(self, rows: Sequence[Mapping[str, str]], is_whole_page: bool = False) -> list[Record]:
        """As `make`, where the rows may settle each other's places."""
        self._rows = rows
        return [self.make(row, is_whole_page) for row in rows]

    def make(self, wordings: Mapping[str, str], is_whole_page: bool = False) -> Record:
        record: Record = {"_source": self.page.source, "_class": self.record_class.name}
        texts: dict[str, str | list[str]] = {}
        for name, field, is_verbatim in self._fields:
            wording = wordings.get(name)
            if wording is None:
                if field.derived_from and (value := self._derived(field, wordings)):
                    record[name] = value
                elif is_whole_page and field.role == "link" and self.page.url:
                    record[name] = self.page.url
                continue
            if is_verbatim:
                record[name] = _trimmed(field, wording)
                continue
            if field.many and field.separator and field.type == "text":
                wording = _parted(wording, field.separator)
            if isinstance(wording, Several) and field.many:
                values = [self.value(field, each, wordings) for each in wording.each]
                if known := [
                    part for each in values for part in (each if isinstance(each, list) else [each]) if part is not None
                ]:
                    record[name] = list({repr(part): part for part in known}.values())
                if values != list(wording.each):
                    texts[name] = list(wording.each)
                continue
            value = self.value(field, wording, wordings)
            if value is not None:
                record[name] = [value] if field.many and not isinstance(value, list) else value
            if value != wording and (value is not None or field.type not in ("url", "image")):
                texts[name] = str(wording)
        for name in self._contradicted(record) if self.record_class.axioms else ():
            del record[name]
            texts.pop(name, None)
        if self._derived_keys:
            record |= self.derived(record, wordings, is_whole_page)
        if texts:
            record["_text"] = texts
        return record

    def derived(self, record: Record, wordings: Mapping[str, str], is_whole_page: bool = False) -> Record:
        sources = Sources(record, wordings, is_whole_page, self)
        return {field.name: value for field in self._derived_keys if (value := derive(field, sources))}

    def _contradicted(self, record: Record) -> Iterator[str]:
        """Of the fields that break an axiom, the one that the model names last gives way."""
        for axiom, names in _axioms_of(self.record_class):
            if names and all(name in record for name in names) and holds(axiom, record) is False:
                yield names[-1]

    def value(self, field: Field, wording: str, wordings: Mapping[str, str]) -> Any:
        if field.type in ("url", "image"):
            is_absolute = wording.startswith(("https://", "http://"))
            return plain_value(field, wording, _NO_CONTEXT if is_absolute else self._based)
        kind = field.value_type
        if isinstance(wording, KeyedWording):
            value = plain_value(field, wording)
            if not isinstance(value, dict) or (value.get("currency") and not kind.needs_context(wording)):
                return value
        elif not kind.needs_context(wording):
            return plain_value(field, wording, self._timed)
        if isinstance(kind, DateType):  # a site writes its dates one way, wherever the record's place is
            order = self._page_order or self._site_order or order_declared(kind, wording, self.page.content)
            return plain_value(field, wording, self._located[0]._replace(date_order=order))
        (context, is_settled), place = self._located, self.record_class.with_role("place")
        if place and place.name in wordings and not is_settled:
            context = context._replace(country=country_of_place(wordings[place.name]) or context.country)
        return plain_value(field, wording, context)

    def _derived(self, field: Field, wordings: Mapping[str, str]) -> Any:
        texts = {name: wordings[name] for name in field.derived_from if name in wordings}
        if field.type == "choice" and (name := self.record_class.name_field.name) in texts:
            # "(Remote)" in a name is a choice, and "Remote Sensing" is not.
            pieces = map(str.strip, _APART.split(texts[name])[1:])
            texts[name] = ", ".join(piece for piece in pieces if field.value_type.find(piece) == [(0, len(piece))])
        text = "\n".join(texts.values())
        role = self.record_class.with_role("owner")
        owner = wordings.get(role.name, "") if role and field.role == "tags" else ""
        if field.role == "tags":
            text = asides_of(self.record_class, field.lexicon).left_out_of(text, owner)
        found = [text[start:end] for start, end in field.value_type.find(text)] if text else []
        if not (found := [wording for wording in found if wording != owner.partition(",")[0]]):
            return None
        value = field.value_type.parse(", ".join(found), self._timed)
        if isinstance(value, list):
            return value if field.many else None
        return [value] if field.many and value else value

    def base_url(self) -> str | None:
        return self._based.base_url

    def home_country(self) -> str | None:
        """By the host, or else by the language. Templates declare American English whatever their country."""
        context, is_by_host = self._located
        if not is_by_host and (context.language, context.country) == ("en", "US"):
            return None
        return context.country or (language.country if (language := language_of(context.language)) else None) or None

    def other_countries(self, field: str) -> tuple[str, ...]:
        if field not in self._countries and len(self._rows) > 1:
            self._countries[field] = settled_countries([row[field] for row in self._rows if field in row])
        return self._countries.get(field, ())

    @cached_property
    def _page_order(self) -> str | None:
        return order_shown(self.record_class, self._rows)

    @cached_property
    def _based(self) -> Context:
        return Context(base_url=self._find_about().base(self.page.url))

    @cached_property
    def _located(self) -> tuple[Context, bool]:
        """With whether the host tells the country, which a record's place then cannot overrule."""
        about, page = self._find_about(), self.page
        language, country = about.locale()
        by_host = country_of_host(host_of(about.base(page.url)))
        return Context(language, by_host or country, declared_currency(page.content), page.fetched_at), bool(by_host)


def distinct(rows: list[dict[str, str]], record_class: RecordClass) -> list[dict[str, str]]:
    """Rows without those that repeat an earlier one, as pages do for phones or in a second tab.

    A copy with the same link may leave a value out. One that states another value is another record.
    """
    if len(rows) < 2:
        return rows
    roles = [record_class.name_field, *map(record_class.with_role, TELLING_ROLES)]
    names, link = [field.name for field in roles if field], record_class.with_role("link")
    kept: dict[object, dict[str, str]] = {}
    for row in rows:
        key = tuple(map(row.get, names)) if link and link.name in row else frozenset(row.items())
        if (first := kept.setdefault(key, row)) is not row and _contradicts(row, first):
            kept.setdefault(frozenset(row.items()), row)
    return _with_places_joined(list(kept.values()), record_class)


def _contradicts(row: dict[str, str], other: dict[str, str], ignored: str = "") -> bool:
    return any(other.get(name, wording) != wording for name, wording in row.items() if name != ignored)


def _with_places_joined(rows: list[dict[str, str]], record_class: RecordClass) -> list[dict[str, str]]:
    """Some feeds repeat a record for each of its places. Its name, link and id then all stay the same."""
    place, link, own_id = record_class.with_role("place"), record_class.with_role("link"), record_class.with_role("id")
    if not (place and link and own_id and own_id.name in rows[0]):
        return rows
    kept: dict[object, dict[str, str]] = {}
    for number, row in enumerate(rows):
        key = tuple(row.get(field.name) for field in (record_class.name_field, link, own_id))
        first = kept.setdefault(key if all(key) else number, row)
        if first is not row and _contradicts(row, first, place.name):
            kept[number] = row
        elif first is not row and place.name in row:
            places = [*first.get(place.name, "").split(BETWEEN_PLACES), *row[place.name].split(BETWEEN_PLACES)]
            kept[key] = first | {place.name: BETWEEN_PLACES.join(dict.fromkeys(filter(None, places)))}
    return list(kept.values())

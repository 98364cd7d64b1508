"""What a field's values were like on the samples, and how like them the values of another page are."""

from __future__ import annotations

import math
import re
import zlib
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from html import unescape
from itertools import combinations
from typing import Any, TypeVar
from urllib.parse import unquote

from msgspec.structs import replace

from extractor.domain.model import Field
from extractor.pages.page import Page
from extractor.records.compare import agree, squash
from extractor.records.typed import plain_value
from extractor.rules.apply import LayoutReader, PathReader, Row, Tree
from extractor.rules.drift.word_lists import TOLD_BY_WORDS, is_known, is_stray
from extractor.rules.queries import is_element
from extractor.rules.schema import Health, Layout, Path
from extractor.rules.xpath import is_xpath_1_0, literal

_T = TypeVar("_T")
NO_SAMPLES = Health(fill=0, confidence=0, length=0, variety=0)
MOST_ROWS = 24  # of a page, whose values are weighed
_USUALLY, _COLUMN, _MANY_ROWS = 0.5, 0.9, 5  # two fill rates, and rows that hardly all lack a column by chance
_NAMED_SHARE = 0.6  # of the rows of a list
_SHAPES_KEPT, _VALUES_KEPT = 4, 5
_PROSE = 150  # characters
_TITLE_START = 20  # characters of a value, since titles are often cut short
_TITLE = re.compile(rb"<(?:title|TITLE)[^<>]{0,200}>([^<]{0,1000})")
_MARKUP = re.compile(rb"""<[a-zA-Z]+|class=["'][^"'<>]*""")
_SAME_SIZE = 1.15  # times
_WORD = re.compile(r"[^\W\d_]{2,}")
_MARKS = {"9": re.compile(r"\d"), ",": re.compile("[,，、]"), "(": re.compile("[(（]"), "/": re.compile("[/|]| [-–] ")}
# Log odds that a text is a field's value. Only differences between two texts mean much.
_SEEN, _STATED, _SPEAKING = 5.0, 4.0, 5.0
_TITLED, _UNTITLED, _LEADING = 2.0, -1.0, 1.0
_KNOWN, _STRAY = 1.5, -2.5
_UNUSUAL, _MOST_BY_SHAPE, _SWAPPED = 1.5, 2.5, 4.0


def health_of(
    field: Field, layout: Layout, rows: Sequence[Row], confidence: float, pages: Sequence[Page] = ()
) -> Health:
    rule = layout.fields[field.name]
    values = [row[field.name] for row in rows if field.name in row]
    if not values:
        return replace(NO_SAMPLES, confidence=round(confidence, 2), records=len(rows), checksum=rule.checksum)
    telling = values if field.role in TOLD_BY_WORDS else []
    return Health(
        fill=max(1, 100 * len(values) // len(rows)) / 100,  # 0 is for a field that no sample had
        confidence=round(min(confidence, 0.99), 2),
        length=sorted(map(len, values))[len(values) // 2],
        variety=round(len(set(values)) / len(values), 2),
        known=round(sum(is_known(field, value) for value in telling) / len(values), 2),
        records=len(rows),
        by_fallback=float(bool(rule.fallback)),  # unless learning counts how often the first path serves
        titled=len(telling) == len(pages) and all(map(_is_in, telling, map(_title_of, pages))),
        whole=_is_whole(field, layout, pages),
        shapes=" ".join(each for each, _ in Counter(map(_shape, telling)).most_common(_SHAPES_KEPT)),
        seen="" if field.role == "link" else " ".join(map(digest, list(dict.fromkeys(values))[:_VALUES_KEPT])),
        checksum=rule.checksum,
    )


def digest(text: str) -> str:
    """Recognises a value again, so that a rule file need hold no page's data."""
    return f"{zlib.crc32(squash(text).encode()) >> 4:07x}"


def template_of(page: Page, found: PageRows | None) -> int:
    """The same for pages of about one size, with the same tags and classes, on which rules find the same fields."""
    markup = sorted({each.translate(None, b"0123456789") for each in _MARKUP.findall(page.content)})
    size = round(math.log(1 + len(page.content), _SAME_SIZE))
    return 1 + zlib.crc32(repr((markup, size, found and sorted(found.rows[0]))).encode())


def spread(items: Sequence[_T], most: int) -> list[_T]:
    """At most so many, evenly from the first to the last."""
    if len(items) <= most:
        return list(items)
    return [items[number * (len(items) - 1) // max(1, most - 1)] for number in range(most)]


@dataclass(slots=True)
class PageRows:
    """The rows of a page, to be measured by a layout's samples and by what else the page says."""

    page: Page
    reader: LayoutReader
    tree: Tree
    contexts: list[Any]
    rows: list[Row]
    is_thin: bool = False  # so much is missing that this may be the mere heading of some other page
    _stated: dict[PathReader, list[str]] = field(default_factory=dict)

    def health(self, name: str) -> Health:
        return self.reader.layout.healthy.get(name, NO_SAMPLES)

    def was_seen(self, name: str, text: str) -> bool:
        return digest(text) in self.health(name).seen

    def is_by_fallback(self, name: str, row: Row) -> bool:
        """Whether the row has the value though the rule's first path finds none."""
        paths = self.reader.fields[name]
        return bool(paths.fallback and self.contexts) and name in row and row[name] not in self._texts(paths.main)

    def lacks_most(self, read: Collection[str] | None) -> bool:
        """Whether the rows lack the body that all samples had, or as many usual fields as they have."""
        first, (usual, body) = self.rows[0], _expected(self.reader)
        if first.keys() >= usual:
            return False
        missing = usual.difference(*self.rows) if read is None else usual.difference(*self.rows).intersection(read)
        return body in missing or max(map(len, self.rows)) <= len(missing)

    def lacks_column(self) -> bool:
        """Whether a list's rows all lack a field that hardly a row of the samples did."""
        usual = _expected(self.reader)[0].difference(*self.rows) if len(self.rows) >= _MANY_ROWS else ()
        return any(self.health(name).fill >= _COLUMN for name in usual)

    def lacks_names(self) -> bool:
        """Whether many rows of a list have a link of their own and another value, and are lost for want of a name."""
        link = self.reader.record_class.with_role("link")
        if not link or len(self.rows) > _NAMED_SHARE * len(self.contexts):
            return False
        rows = (self.reader.row(context, self.tree) for context in self.contexts)
        links = {row.get(link.name) for row in rows if len(row) > 1} - {None}
        return len(self.rows) < _NAMED_SHARE * len(links)

    def has_stray_value(self) -> bool:
        """Whether a value of the first row is plainly of another kind, or has left the page's title."""
        row, record_class = self.rows[0], self.reader.record_class
        return any(
            not _is_in(row[name], self._title(row))
            if self.health(name).titled
            else is_stray(own, row[name], record_class)
            for name, each in self.reader.fields.items()
            if (own := each.field).role in TOLD_BY_WORDS and name in row
        )

    def traits(self, name: str, row: Row, is_close: bool) -> Iterator[tuple[str, bool, float]]:
        """Each trait that the value should have, whether it has it, and the share of the samples that had it."""
        own, health, text = self.reader.fields[name].field, self.health(name), row[name]
        if own.role in TOLD_BY_WORDS:
            if is_close or not self._is_vouched(name, row):  # word lists are slow to load
                first = text.partition(", ")[0] if self.reader.fields[name].main.path.join else text
                yield "kind", self.was_seen(name, text) or not is_stray(own, first, self.reader.record_class), 1.0
                yield "known", is_known(own, text), health.known
            if health.titled:
                yield "titled", _is_in(text, self._title(row)), 1.0
        if own.role in TOLD_BY_WORDS or own.type == "body":
            yield "shape", _strangeness(health, text) < _UNUSUAL, 1.0
        if self.reader.fields[name].fallback:
            yield "first path", not self.is_by_fallback(name, row), 1 - health.by_fallback
        # "3 days ago" has no value to compare with a date.
        second = [each for each in self._second(own) if plain_value(own, each) is not None]
        if second and plain_value(own, text) is not None:
            yield "second path", any(agree(own, text, each) for each in second), 1.0

    def splits(self, name: str) -> list[bool]:
        """For some rows, whether the value's element has gained a part, or has lost one to the next element."""
        path = self.reader.fields[name].main
        if not (self.health(name).whole and (test := _split_test(path.field, path.path.xpath))):
            return []
        return [
            bool(self.tree.find(f"({path.path.xpath})[1]{test}", each)) for each in spread(self.contexts, _MANY_ROWS)
        ]

    def fit(self, name: str, text: str, row: Row) -> float:
        """Log odds that the text is the field's value in this row, wherever it stands."""
        own, health = self.reader.fields[name].field, self.health(name)
        odds = _SEEN if self.was_seen(name, text) else 0.0
        if not (odds or own.value_type.strict):
            odds -= min(_strangeness(health, text), _MOST_BY_SHAPE)
        # Two paths within the record lead to one element, whatever the site has put there.
        paths = self.reader.fields[name]
        is_apart = any(path and path.path.xpath.startswith("/") for path in (paths.main, paths.fallback))
        second = self._second(own) if is_apart else []
        odds += _STATED * any(agree(own, text, each) for each in second + self._declared(own))
        if own.role not in TOLD_BY_WORDS:
            return odds
        odds += _KNOWN * (is_known(own, text) + (own.role != "owner" and is_known(own, text, strictly=True)))
        odds += _STRAY * is_stray(own, text, self.reader.record_class)
        title, is_name = self._title(row), own.role == "name"
        if health.titled or is_name:
            odds += _TITLED if _is_in(text, title) else _UNTITLED * health.titled
            odds += _LEADING * (is_name and _leads(text, title))
        else:
            odds += _LEADING * _is_in(
                text, title.replace(squash(row.get(self.reader.record_class.name_field.name, "")), "")
            )
        return odds + _SPEAKING * (own.role == "owner" and self._opens_sentence(text, row))

    def swap_gains(self) -> dict[tuple[str, str], list[float]]:
        """For two fields, how much better each distinct pair of their values fits the other way round."""
        told = [name for name, each in self.reader.fields.items() if each.field.role in TOLD_BY_WORDS]
        gains = {}
        for one, other in combinations(told, 2):
            rows = {(row[one], row[other]): row for row in self.rows[:MOST_ROWS] if one in row and other in row}
            each_way = [
                (self.fit(one, b, row) - self.fit(one, a, row), self.fit(other, a, row) - self.fit(other, b, row))
                for (a, b), row in rows.items()
            ]
            # A firm may be named after a town, so what speaks for only one of the two moves counts less.
            # A row that is surely right is no proof that the others are.
            gains[one, other] = [max(sum(pair) + min(0, *pair), -2 * _SWAPPED) for pair in each_way]
        return gains

    def swapped(self) -> tuple[str, ...]:
        return best_swap(self.swap_gains())

    def _is_vouched(self, name: str, row: Row) -> bool:
        """By the samples, by the page's declared data, or by standing in the page's title where it belongs."""
        own, text = self.reader.fields[name].field, row[name]
        if self.was_seen(name, text) or any(agree(own, text, each) for each in self._declared(own)):
            return True
        title = self._title(row)
        return self.health(name).titled and _is_in(text, title) and _leads(text, title) == (own.role == "name")

    def _title(self, row: Row) -> str:
        """The text that sums the record up: the page's title, or the end of a row's link."""
        if self.reader.layout.kind == "detail":
            return _title_of(self.page)
        link = self.reader.record_class.with_role("link")
        return squash(unquote(row.get(link.name, "") if link else "").partition("?")[0].rstrip("/").rpartition("/")[2])

    def _second(self, own: Field) -> list[str]:
        """What the fallback finds, unless that is all there is, so that a value cannot speak for itself."""
        paths = self.reader.fields[own.name]
        return self._texts(paths.fallback) if paths.fallback and self._texts(paths.main) else []

    def _declared(self, own: Field) -> list[str]:
        """As JSON-LD."""
        schema = self.reader.record_class.schema if self.reader.layout.kind == "detail" else None
        return self._texts(_declared_reader(own, schema)) if own.schema and schema else []

    def _texts(self, path: PathReader | None) -> list[str]:
        if path and path not in self._stated:
            self._stated[path] = [text for context in self.contexts if (text := path.read(context, self.tree))]
        return self._stated[path] if path else []

    def _opens_sentence(self, text: str, row: Row) -> bool:
        """In the body, as an owner's name does and a place's seldom."""
        body = self.reader.record_class.with_role("body")
        if not body or text not in row.get(body.name, ""):
            return False
        return any(map(str.islower, re.findall(rf"(?:^|[.!?] ){re.escape(text)} (\w)", row[body.name], re.MULTILINE)))


def pooled(gains: Sequence[float]) -> float:
    """Records of one site are alike, and so their log odds do not simply add up."""
    return sum(gains) / math.sqrt(len(gains)) if gains else 0.0


def best_swap(gains: dict[tuple[str, str], list[float]]) -> tuple[str, ...]:
    """The two fields that hold each other's values, if any do."""
    odds = {pair: pooled(each) for pair, each in gains.items()}
    return max((pair for pair in odds if odds[pair] > _SWAPPED), key=odds.__getitem__, default=())


@lru_cache(256)
def _expected(reader: LayoutReader) -> tuple[set[str], str | None]:
    """The fields that most samples had, and the body if all had one. A page states its own address at will."""
    healthy, fields = reader.layout.healthy, reader.fields
    usual = {name for name in fields if name in healthy and healthy[name].fill >= _USUALLY}
    usual -= {name for name in usual if fields[name].field.role == "link" and reader.layout.kind == "detail"}
    return usual, next((name for name in usual if fields[name].field.role == "body" and healthy[name].fill == 1), None)


@lru_cache(256)
def _declared_reader(own: Field, schema: str) -> PathReader:
    record = f"/html/head/json[@from='ld+json']/descendant-or-self::json[@type={literal(schema)}]"
    return PathReader(Path(f"{record}/json[@key={literal(own.schema or '')}]"), own)


def _split_test(own: Field, xpath: str) -> str | None:
    """What to add to a path, so that it finds only elements whose value is spread over several."""
    if not xpath.startswith("./") or "|" in xpath or not is_xpath_1_0(xpath):
        return None
    if own.type == "body":
        return (
            f"/following-sibling::*[1][not(self::script or self::style)][string-length(normalize-space()) > {_PROSE}]"
        )
    return "[count(.//text()[normalize-space()]) > 1]" if own.role in TOLD_BY_WORDS else None


def _is_whole(own: Field, layout: Layout, pages: Sequence[Page]) -> bool:
    rule = layout.fields[own.name]
    if not pages or rule.join or rule.parts or not (test := _split_test(own, rule.xpath)):
        return False
    return is_xpath_1_0(layout.record) and not any(
        tree.find(f"({rule.xpath})[1]{test}", context)
        for tree in map(Tree.of, spread(pages, 10))
        for context in list(filter(is_element, tree.find(layout.record)))[: 1 if layout.kind == "detail" else None]
    )


def _title_of(page: Page) -> str:
    found = _TITLE.search(page.content)
    return squash(unescape(found[1].decode(errors="replace"))) if found else ""


def _leads(text: str, title: str) -> bool:
    return title.startswith(squash(text[:_TITLE_START]))


def _is_in(text: str, title: str) -> bool:
    return bool(start := squash(text[:_TITLE_START])) and start in title


@lru_cache(4096)
def _shape(text: str) -> str:
    """The kinds of word (A: in capitals, C: capitalised, a: in lower case, z: of a caseless script) and of mark."""
    words = {
        "A" if word.isupper() else "a" if word.islower() else "C" if word != word.lower() else "z"
        for word in _WORD.findall(text[:200])
    }
    return "".join([*sorted(words), *(mark for mark, pattern in _MARKS.items() if pattern.search(text, 0, 200))]) or "-"


def _strangeness(health: Health, text: str) -> float:
    """How far the text's length and shape are from the samples', in about log odds."""
    shapes = (set(_shape(text[:200])).symmetric_difference(each) for each in health.shapes.split())
    by_length = abs(math.log((len(text) + 3) / (health.length + 3))) if health.length else 0.0
    return min(map(len, shapes), default=0) / 2 + by_length

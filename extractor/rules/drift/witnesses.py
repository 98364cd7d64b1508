"""What a page says of a value apart from the slot that a rule reads: in its title, declared data and links."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from functools import cached_property
from urllib.parse import unquote

from lxml import etree

from extractor.domain.model import Field, RecordClass
from extractor.matching.candidates.candidate import LONGEST_VALUE, squash
from extractor.pages.text import Element
from extractor.records.result import Kind
from extractor.rules.apply import Row
from extractor.rules.drift.likeness import digest
from extractor.rules.schema import Health

_TITLES = etree.XPath("head/title/text() | head/meta[@property='og:title']/@content", smart_strings=False)
_DECLARED = etree.XPath(
    "head/json[@from='ld+json']/descendant-or-self::json[@type=$type]/json[@key=$key]//text()", smart_strings=False
)
_TEXTS = etree.XPath("body//text()[not(parent::script or parent::style)]", smart_strings=False)
_CAPTIONS = etree.XPath("body//@alt | body//@title", smart_strings=False)
_BY_DECLARATION, _BY_TITLE, _BY_ORDER = 4.0, 2.5, 1.0  # log odds
_BY_SPEAKING = 15.0  # outweighs the word lists, since many a firm is named after a place
_SHORT = 6  # words


class Witnesses:
    def __init__(self, tree: Element, record_class: RecordClass, kind: Kind) -> None:
        """`tree` has the page's declared data attached."""
        self._tree, self._class, self._is_detail = tree, record_class, kind == "detail"
        self._titles = [squash(title) for title in _TITLES(tree)] if self._is_detail else []

    def vouch_for(self, field: Field, row: Row, rivals: Collection[str]) -> bool:
        """Whether the row's value is declared as that field, speaks as its owner, or is the page's unrivalled name."""
        text = squash(row[field.name])
        if self._declares(field, text) or self._speaks(field, row[field.name], row):
            return True
        names = [name for name in self._names(row) if text and name.startswith(text)]
        is_rivalled = any(squash(rival) in name[len(text) :] for name in names for rival in rivals)
        return field is self._class.name_field and bool(names) and not is_rivalled

    def show_together(self, first: str, second: str) -> bool:
        """Whether the one text is followed at once by the other."""
        return squash(first) + squash(second) in self._squashed

    def adds_to_name(self, text: str, row: Row) -> bool:
        """Whether the page's title holds the text as words of its own, apart from the record's name."""
        word, name = re.compile(rf"\b{re.escape(text)}\b"), row.get(self._class.name_field.name, "")
        return self._is_detail and any(
            len(word.findall(each)) > len(word.findall(name)) for each in _TITLES(self._tree)
        )

    def times_shown(self, text: str) -> int:
        return self._squashed.count(squash(text))

    def swap_odds(self, one: Field, other: Field, row: Row) -> float:
        """Log odds that the row's two fields hold each other's values."""
        odds = 0.0
        for field, rival in ((one, other), (other, one)):
            own, theirs = squash(row[field.name]), squash(row[rival.name])
            odds += _BY_DECLARATION * (self._declares(field, theirs) - self._declares(field, own))
            if (speaks := self._speaks(field, row[field.name], row)) != self._speaks(field, row[rival.name], row):
                odds += -_BY_SPEAKING if speaks and rival.role == "place" else _BY_TITLE * (not speaks)
            for name in self._names(row) if field is self._class.name_field else ():
                if (own in name) != (theirs in name):
                    odds += _BY_TITLE if theirs in name else -_BY_TITLE
                    break
                if own in name:
                    odds += _BY_ORDER if name.index(theirs) < name.index(own) else -_BY_ORDER
                    break
        return odds

    def remembered(self, health: Health) -> list[str]:
        """The texts on the page that the field had on the samples."""
        return [self._texts[each] for each in health.seen.split() if each in self._texts]

    @cached_property
    def _texts(self) -> dict[str, str]:
        """By digest. A rule may have cut its value from the start or the end of a short text."""
        texts = [*_CAPTIONS(self._tree), *_TEXTS(self._tree)]
        lines = [text.split() for text in texts if len(text.strip()) < LONGEST_VALUE]
        parts = [
            part for line in lines if len(line) <= _SHORT for n in range(1, len(line)) for part in (line[:n], line[n:])
        ]
        return {digest(text): text for text in map(" ".join, [*parts, *lines]) if squash(text)}

    @cached_property
    def _squashed(self) -> str:
        return "".join(map(squash, _TEXTS(self._tree)))

    def _names(self, row: Row) -> Iterator[str]:
        """The texts that sum the record up: the page's titles, or the parts of its link."""
        yield from self._titles
        if (link := self._class.with_role("link")) and link.name in row:
            yield from map(squash, reversed(unquote(row[link.name]).partition("?")[0].split("/")[-2:]))

    def _speaks(self, field: Field, text: str, row: Row) -> bool:
        """Whether the text opens a sentence of the body, as an owner's name does and a place's seldom."""
        if field.role != "owner" or not (body := self._class.with_role("body")):
            return False
        openings = re.findall(rf"(?:^|[.!?] ){re.escape(text)} (\w)", row.get(body.name, ""), re.MULTILINE)
        return any(map(str.islower, openings))

    def _declares(self, field: Field, text: str) -> bool:
        if not (self._is_detail and field.schema and text):
            return False
        values = map(squash, _DECLARED(self._tree, type=self._class.schema or self._class.name, key=field.schema))
        return any(value == text or (field.role == "place" and len(value) > 3 and value in text) for value in values)

"""Gives each row of a listing the key that it is stored under."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from extractor.crawl.sync.queue import Item
from extractor.records.result import Record
from extractor.store.roles import Roles, digest, plain
from extractor.urls import authority_of, page_key, record_key, without_tracking

_NO_PAGE = "#"  # starts the key of a row that has no page of its own


def has_own_page(key: str) -> bool:
    return not key.startswith(_NO_PAGE)


class RowKeys:
    """A row is known by its link. Without one of its own, it is known by its id, or by what it names and where."""

    def __init__(self, site: int, meaning: Roles) -> None:
        self._site, self._meaning = site, meaning
        self._namesakes: defaultdict[int, list[int]] = defaultdict(list)

    def items(self, rows: list[Record], listing_url: str) -> Iterator[Item]:
        meaning, here = self._meaning, page_key(listing_url)
        links = [text if authority_of(text := meaning.text(row, "link")) else None for row in rows]
        keys = [link and record_key(link) for link in links]
        names: defaultdict[str | None, set[tuple[str, str]]] = defaultdict(set)
        for key, row in zip(keys, rows, strict=True):
            names[key].add((meaning.text(row, "name"), meaning.text(row, "id")))
        for link, key, read in zip(links, keys, rows, strict=True):
            row = {field: value for field, value in read.items() if field != "_source"} | {"_listing": listing_url}
            signature = digest(meaning.lasting(row))
            if link:
                row[meaning.link] = without_tracking(link)
                if meaning.link in row.get("_text", ()):
                    row["_text"] = {field: text for field, text in row["_text"].items() if field != meaning.link}
                    if not row["_text"]:
                        del row["_text"]
            # Rows may all link to one form, or to a place on this page.
            if key and key != here and not _are_different(names[key]):
                yield Item(key, link, row, signature)
            else:
                yield Item(self._key_without_link(row, signature), None, row, signature)

    def _key_without_link(self, row: Record, signature: int) -> str:
        meaning = self._meaning
        parts = (
            [meaning.text(row, "id")]
            if meaning.text(row, "id")
            else [meaning.text(row, r) for r in ("name", "owner", "place")]
        )
        name = digest(*map(plain, parts))
        namesakes = self._namesakes[name]
        if signature not in namesakes:
            namesakes.append(signature)
        return f"{_NO_PAGE}{self._site} {name} {namesakes.index(signature)}"


def _are_different(names: set[tuple[str, str]]) -> bool:
    """A promoted copy of a row may shorten its name, or put a badge beside it."""
    if len(names) == 1:
        return False
    shortest = min((plain(name) for name, _ in names), key=len)
    return len({own_id for _, own_id in names} - {""}) > 1 or any(shortest not in plain(name) for name, _ in names)

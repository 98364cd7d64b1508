"""Gives each row of a listing the key that it is stored under.

A row is known by its link. Rows that share a link and contradict each other are variants, each with a key of its own.
Without a link of its own, a row is known by its id, or by what it names and where, and then by all that it states.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator

import msgspec

from extractor.crawl.sync.queue import Item
from extractor.records.result import Record
from extractor.store import identity
from extractor.store.roles import digest, plain
from extractor.store.writer import Writer
from extractor.urls import authority_of, page_key, record_key, telling_parameter, without_tracking

_NO_PAGE = "#"  # starts the key of a row that has no page of its own
_VARIANT = " +"
_SEVERAL = 3  # links to one page; a promoted record has two


def has_own_page(key: str) -> bool:
    return not key.startswith(_NO_PAGE)


def is_variant(key: str) -> bool:
    return _VARIANT in key


def namesakes_of(key: str) -> str:
    """How the keys start of the rows without a page that have this one's name."""
    return key.rpartition(" ")[0] + " "


class RowKeys:
    def __init__(self, ledger: Writer) -> None:
        self._ledger, self._site, self._meaning = ledger, ledger.site, ledger.meaning
        self._holders: dict[str, bytes] = {}  # for each link's key, what the row states that has it in this run
        self._first_links: dict[str, tuple[str, str]] = {}  # for each key of a link with a query, a link and its name

    def key_of(self, link: str) -> str:
        return record_key(link, self._site.id_parameters)

    def learn_from(self, links: list[str], names: Iterable[str]) -> None:
        """Keep each parameter without which these links' records would not stay distinct. A name may be empty."""
        groups: defaultdict[str, dict[str, str]] = defaultdict(dict)
        for link, name in zip(links, names, strict=True):
            if "?" in link:
                key = self.key_of(link)
                first, first_name = self._first_links.setdefault(key, (link, name))
                groups[key] |= {first: first_name, link: name}
        for named in groups.values():
            # A few rows of one name are one record that is promoted, or else variants, which keep their own links.
            is_many = len(named) >= _SEVERAL and (not any(named.values()) or 2 * len(named) > len(links))
            are_several = is_many or _are_different({(name, "") for name in named.values()})
            if are_several and (parameter := telling_parameter(list(named), self._site.id_parameters)):
                self._site.keep_parameter(parameter)

    def items(self, rows: list[Record], listing_url: str) -> Iterator[Item]:
        meaning, here = self._meaning, page_key(listing_url)
        links = [text if authority_of(text := meaning.text(row, "link")) else "" for row in rows]
        self.learn_from(links, (meaning.text(row, "name") for row in rows))
        keys = [link and self.key_of(link) for link in links]
        sharing: defaultdict[str, list[Record]] = defaultdict(list)
        for key, row in zip(keys, rows, strict=True):
            sharing[key].append(row)
        # Rows may all link to one form, or to a place on this page.
        own = {key for key, group in sharing.items() if key and key != here and not self._name_several(group)}
        for link, key, read in zip(links, keys, rows, strict=True):
            row = self._stored_form(read, link, listing_url)
            signature = digest(meaning.lasting(row))
            if key in own:
                yield Item(self._key_with_link(key, row, signature, len(sharing[key]) > 1), link, row, signature)
            else:
                yield Item(self._key_without_link(row, signature), None, row, signature)

    def _stored_form(self, read: Record, link: str, listing_url: str) -> Record:
        field = self._meaning.link
        row: Record = {name: value for name, value in read.items() if name != "_source"} | {"_listing": listing_url}
        if link:
            row[field] = without_tracking(link, self._site.id_parameters)
            texts = {name: text for name, text in row.pop("_text", {}).items() if name != field}
            row |= {"_text": texts} if texts else {}
        return row

    def _name_several(self, rows: list[Record]) -> bool:
        text = self._meaning.text
        return len(rows) > 1 and _are_different({(text(row, "name"), text(row, "id")) for row in rows})

    def _key_with_link(self, key: str, row: Record, signature: int, is_shared: bool) -> str:
        meaning, variant = self._meaning, f"{key}{_VARIANT}{signature}"
        if self._ledger.has_key(variant):
            return variant
        if held := self._holders.get(key):
            return variant if identity.differences(msgspec.json.decode(held), row, meaning) else key
        stored = self._ledger.find(key) if is_shared else None
        if stored and meaning.field("place") in identity.differences(stored.row, row, meaning):
            return variant
        body = meaning.field("body")
        self._holders[key] = msgspec.json.encode({name: v for name, v in meaning.lasting(row).items() if name != body})
        return key

    def _key_without_link(self, row: Record, signature: int) -> str:
        meaning = self._meaning
        roles = ("id",) if meaning.text(row, "id") else ("name", "owner", "place")
        name = digest(*(plain(meaning.text(row, role)) for role in roles))
        return f"{_NO_PAGE}{self._site.id} {name} {signature}"


def _are_different(names: set[tuple[str, str]]) -> bool:
    """A promoted copy of a row may shorten its name, or put a badge beside it."""
    shortest = min((plain(name) for name, _ in names), key=len)
    return len({own_id for _, own_id in names} - {""}) > 1 or any(shortest not in plain(name) for name, _ in names)

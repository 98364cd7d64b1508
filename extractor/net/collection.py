"""Gathers pages or stored records for one net."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from extractor.domain.model import Domain
from extractor.net.articles import page_article, record_article
from extractor.net.frames.printing import frames_xml
from extractor.net.frames.prototypes import Prototypes
from extractor.net.frames.reading import page_frames
from extractor.net.locator import Locator
from extractor.net.page_ids import page_address, page_id
from extractor.net.text.article import Article
from extractor.net.things import Catalogue
from extractor.output.values import with_role
from extractor.pages.dom import parse
from extractor.pages.page import Page
from extractor.pages.text import Element
from extractor.records.result import Record
from extractor.urls import resolved

MOST_TEXTS = 1000  # of stored records; reading a text takes far longer than the rest of its record
_MOST = 0.6


@dataclass(slots=True)
class Member:
    id: str
    address: str
    article: Article
    subject: str  # the node that its text is about: its one record, or else the page itself
    frames: Element | None = None


class Collection:
    def __init__(self, domain: Domain, prototypes: Prototypes | None = None) -> None:
        self.prototypes = prototypes or Prototypes()
        self.catalogue = Catalogue(domain)
        self.members: list[Member] = []
        self.analysed: list[Member] = []  # those whose texts give the concepts
        self.note = ""  # what a reader should know, such as that texts were left out
        self._versions: dict[str, set[int]] = {}
        self._link_field = with_role(domain.fields.values(), "link")

    def add_page(self, page: Page, records: Sequence[Record] = (), *, structure: bool = True) -> None:
        address = page_address(page)
        versions = self._versions.setdefault(address, set())
        if hash(page.content) in versions:
            return
        # Pages that differ stay apart under one address, as when all are given the same base.
        name = page_id(f"{address} {len(versions)}" if versions else address)
        tree = parse(page)
        versions.add(hash(page.content))
        member = Member(name, address, page_article(page, tree), name)
        if structure and page.media == "html":
            member.frames = frames_xml(page_frames(tree, address, self.prototypes), name)
        locator = Locator(tree if records else None)
        for number, record in enumerate(records):
            link = resolved(str(record.get(self._link_field, "")), address)
            identity = page_id(link) if link and link != address else name if len(records) == 1 else f"{name} {number}"
            entry = self.catalogue.add(record, identity, name, locator)
            if len(records) == 1:
                member.subject, member.article = entry.id, self._record_only(member.article, record)
        self.members.append(member)
        self.analysed.append(member)

    def add_records(self, records: Iterable[Record], most_texts: int = MOST_TEXTS) -> None:
        """Records without their pages, as from a store, the newest first. Only so many keep their texts."""
        domain = self.catalogue.domain
        long = {name for name, field in domain.keys.items() if field.type in ("body", "html")}
        for record in records:
            has_text = len(self.analysed) < most_texts
            brief = {name: value for name, value in record.items() if name not in long}
            article = record_article(record if has_text else brief, domain)
            address = resolved(article.source, "") or article.source
            name = page_id(address)
            entry = self.catalogue.add(brief, f"{name} {record.get('_id', len(self.members))}", name, Locator())
            self.members.append(Member(name, address, article, entry.id))
            if has_text:
                self.analysed.append(self.members[-1])
        if len(self.analysed) < len(self.members):
            share = f"{len(self.analysed):,} of {len(self.members):,}"
            self.note = f"The concepts and texts are those of the newest {share} records."

    def _record_only(self, article: Article, record: Record) -> Article:
        """Of a page that shows one record, the passages of its name and body, where they are most of that body."""
        own = record_article(record, self.catalogue.domain)
        lines = {passage.text for passage in own.passages}
        passages = [passage for passage in article.passages if passage.text in lines]
        if len(own.passages) < 3:
            return article
        found = sum(len(passage.text) for passage in passages) > _MOST * sum(map(len, lines))
        return replace(article, passages=passages if found else own.passages, stated_title=own.title)

"""Gathers pages or stored records for one net."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from extractor.domain.folding import key_of
from extractor.domain.model import Domain
from extractor.matching.reading import Record
from extractor.net.addresses import page_address, page_id, resolved
from extractor.net.articles import children_with_paths, page_article, record_article
from extractor.net.frames.printing import frames_xml
from extractor.net.frames.prototypes import Prototypes
from extractor.net.frames.reading import page_frames
from extractor.net.text.article import Article, Passage
from extractor.net.things import Catalogue
from extractor.output.values import with_role
from extractor.pages.dom import parse
from extractor.pages.page import Page
from extractor.pages.text import UNSHOWN, Element, line_text

_LONGEST_VALUE = 200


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
        self.note = ""  # what a reader should know, such as that records were left out
        self._seen: set[str] = set()
        self._link_field = with_role(domain.fields.values(), "link")

    def add_page(self, page: Page, records: Sequence[Record] = (), *, structure: bool = True) -> None:
        address = page_address(page)
        if address in self._seen:  # such as several pages given one base address
            address = f"{address}#{page.source}"
            if address in self._seen or address.partition("#")[0] == page.source:
                return
        self._seen.add(address)
        tree, name = parse(page), page_id(address)
        member = Member(name, address, page_article(page, tree), name)
        if structure and page.media == "html":
            member.frames = frames_xml(page_frames(tree, address, self.prototypes), name)
        paths = _paths_of_texts(tree) if records else {}
        for number, record in enumerate(records):
            link = resolved(str(record.get(self._link_field, "")), address)
            alone = len(records) == 1
            identity = link if link and (alone or link != address) else f"{address} {number}"
            entry = self.catalogue.add(record, identity, name, paths)
            if alone:
                member.subject = entry.id
        self.members.append(member)

    def add_records(self, records: Iterable[Record]) -> None:
        """Records without their pages, as from a store."""
        for record in records:
            article = record_article(record, self.catalogue.domain)
            address = resolved(article.source, "") or article.source
            identity = address if article.url else f"{address} {record.get('_id', len(self.members))}"
            entry = self.catalogue.add(record, identity, page_id(address), {})
            passages = article.passages or [Passage(article.title, heading=True)]
            self.members.append(
                Member(page_id(address), address, Article(article.source, passages, article.url), entry.id)
            )


def _paths_of_texts(tree: Element) -> dict[str, str]:
    """The XPath of the first element that holds each short text, by the text's key."""
    paths: dict[str, str] = {}
    waiting = [(tree[-1], "/html/body")] if tree[-1].tag == "body" else [(tree, "/html")]
    while waiting:
        element, path = waiting.pop()
        if element.tag in UNSHOWN:
            continue
        texts = [element.text, *(child.tail for child in element)]
        if len(element) and not any(map(len, element)):
            texts.append(line_text(element))
        for text in texts:
            if text and not text.isspace() and len(text.strip()) <= _LONGEST_VALUE:
                paths.setdefault(key_of(" ".join(text.split())), path)
        waiting += reversed(list(children_with_paths(element, path)))
    return paths

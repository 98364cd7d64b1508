"""Semantic search over records, and over the passages of texts."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from extractor.net.articles import record_article
from extractor.net.text.corpus import Corpus
from extractor.net.text.search import Hit, SemanticIndex

if TYPE_CHECKING:
    from extractor.domain.model import Domain
    from extractor.records.result import Record


def search_records(query: str, records: Iterable[Record], domain: Domain, limit: int | None = 20) -> list[Record]:
    """The records nearest in meaning, best first, each with `_weight`, `_passage` and `_through` added."""
    searched = list(records)
    index = SemanticIndex(Corpus(record_article(record, domain) for record in searched))
    return [searched[hit.document] | _found(hit) for hit in index.search(query, limit)]


def search_passages(query: str, corpus: Corpus, limit: int | None = 20) -> list[Record]:
    """The passages nearest in meaning, best first: `_source`, `_xpath`, `_weight`, `_passage` and `_through`."""
    hits = SemanticIndex(corpus).search(query, limit, each_document_once=False)
    return [{"_source": corpus.documents[hit.document].source, "_xpath": hit.xpath} | _found(hit) for hit in hits]


def _found(hit: Hit) -> Record:
    return {"_weight": hit.weight, "_passage": hit.passage, "_through": hit.through}

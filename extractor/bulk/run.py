"""A run on this machine: documents in, one reading for each out, in the same order."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from extractor.bulk.job import Job, unreadable
from extractor.bulk.pool import Pool
from extractor.errors import PageError
from extractor.matching.reading import Reading
from extractor.pages.document import Document

Found: TypeAlias = Document | PageError


def read_all(documents: Iterable[Found], job: Job, pool: Pool) -> Iterator[Reading]:
    return pool.map(job.read, documents, lambda document, cause: unreadable(document.source, cause), _weight)


def _weight(document: Found) -> int:
    return len(document.data) if isinstance(document, Document) and document.data else 0

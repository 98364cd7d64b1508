"""A run on this machine: documents in, one reading for each out, in the same order."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby, tee
from typing import TYPE_CHECKING

from extractor.bulk.empty_pages import EmptyPages
from extractor.bulk.job import Job, unreadable
from extractor.bulk.pool import Pool
from extractor.bulk.screening import is_safe
from extractor.bulk.storage import opened
from extractor.pages.document import Document, Found, is_closed_archive
from extractor.pages.page import Page
from extractor.records.result import Reading

if TYPE_CHECKING:
    from extractor.bulk.rule_folder import RuleFolder

_FILES_A_PARTITION = 200


def read_all(documents: Iterable[Found], job: Job, pool: Pool) -> Iterator[Reading]:
    if not job.rulebook:
        return pool.map(job.read, opened(documents), _lost, _weight)
    return _read_by_rules(opened(documents), job, job.rulebook, pool)


def _read_by_rules(documents: Iterable[Found], job: Job, rulebook: RuleFolder, pool: Pool) -> Iterator[Reading]:
    from extractor.rules.drift.monitor import Monitor, Watched, judged

    monitors = [Monitor(rules, job.fields, is_safe=is_safe) for rules in rulebook.rules]
    sent, kept = tee(documents)
    skimmed = pool.map(replace(job, rulebook=rulebook.skimming()).read, sent, _lost, _weight)
    with Pool(pool.size, pool.seconds) as matchers:  # the first pool is in the middle of its work
        empty_pages = EmptyPages(lambda asked: matchers.map(job.read, asked, _lost, _weight), _weight)
        yield from judged(
            Watched(reading, partial(_page, document, job), monitors[reading.rule_file], _weight(document))
            for reading, document in empty_pages.judged(zip(skimmed, kept, strict=True))
        )


def partitions(documents: Iterable[Found]) -> Iterator[Iterator[Found]]:
    """Each archive, and each stretch of single files. No result depends on another partition, wherever it is read."""
    number = room = 0

    def partition_of(document: Found) -> int:
        nonlocal number, room
        stands_alone = is_closed_archive(document)
        if stands_alone or not room:
            number, room = number + 1, 1 if stands_alone else _FILES_A_PARTITION
        room -= 1
        return number

    return (members for _, members in groupby(documents, partition_of))


def _page(document: Found, job: Job) -> Page | None:
    page = document.read(job.url, job.fetched_at) if isinstance(document, Document) else None
    return page if isinstance(page, Page) else None


def _lost(document: Found, cause: str) -> Reading:
    return unreadable(document.source, cause)


def _weight(document: Found) -> int:
    return len(document.data or b"") if isinstance(document, Document) else 0

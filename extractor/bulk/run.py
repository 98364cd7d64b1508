"""A run on this machine: documents in, one reading for each out, in the same order."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING, TypeAlias

from extractor.bulk.job import Job, unreadable
from extractor.bulk.pool import Pool
from extractor.bulk.storage import opened
from extractor.pages.document import Document, Found, is_closed_archive
from extractor.records.result import Reading

if TYPE_CHECKING:
    from extractor.bulk.lessons import Lesson

Task: TypeAlias = "tuple[Found, tuple[Lesson, ...]]"

_FILES_WITH_RULES = 200
_FILES_WHILE_LEARNING = 5_000  # each partition learns for itself, so it must be large enough to repay that


def read_all(documents: Iterable[Found], job: Job, pool: Pool) -> Iterator[Reading]:
    return pool.map(partial(_read, job), _tasks(documents, job), _lost, _weight)


def partitions(documents: Iterable[Found], job: Job) -> Iterator[Iterator[Found]]:
    """Each archive, and each stretch of single files. No result depends on another partition, wherever it is read."""
    size = _FILES_WHILE_LEARNING if job.learns_as_it_goes else _FILES_WITH_RULES
    number = room = 0

    def partition_of(document: Found) -> int:
        nonlocal number, room
        stands_alone = is_closed_archive(document)
        if stands_alone or not room:
            number, room = number + 1, 1 if stands_alone else size
        room -= 1
        return number

    return (members for _, members in groupby(documents, partition_of))


def _tasks(documents: Iterable[Found], job: Job) -> Iterator[Task]:
    if not job.learns_as_it_goes:
        yield from ((document, ()) for document in opened(documents))
        return
    from extractor.bulk.schedule import with_lessons

    for partition in partitions(documents, job):
        yield from with_lessons(opened(partition), job)


def _read(job: Job, task: Task) -> Reading:
    return job.read(*task)


def _lost(task: Task, cause: str) -> Reading:
    return unreadable(task[0].source, cause)


def _weight(task: Task) -> int:
    return len(task[0].data or b"") if isinstance(task[0], Document) else 0

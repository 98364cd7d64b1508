"""The same run on a Dask cluster. Each task is one partition, whose files the worker opens itself."""

from __future__ import annotations

import logging
import multiprocessing
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from extractor.bulk.job import Job, unreadable
from extractor.bulk.pool import Pool
from extractor.bulk.run import partitions, read_all
from extractor.bulk.storage import is_remote
from extractor.errors import ExtractorError, MissingExtraError
from extractor.files import cause_of
from extractor.pages.document import Document, Found
from extractor.records.result import Reading

_TASKS_A_THREAD = 3  # results wait on the workers until their turn, so only a few tasks run ahead
_thread = threading.local()


def read_on_cluster(documents: Iterable[Found], job: Job, address: str) -> Iterator[Reading]:
    try:
        from distributed import Client
    except ImportError:
        raise MissingExtraError("--cluster", "cluster") from None
    if job.rulebook:
        job = replace(job, rulebook=job.rulebook.anchored())
    elif job.domain.folder == Path(job.domain_name).resolve():
        job = replace(job, domain_name=str(job.domain.folder))
    try:
        client: Any = Client(address, timeout=10, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as problem:
        raise ExtractorError(f"no Dask scheduler answers at {address} ({cause_of(problem)})") from None
    with client:
        if not client.nthreads():
            logging.getLogger("extractor").warning(f"waiting for the scheduler at {address} to get a worker")
        running: deque[tuple[list[Found], Any]] = deque()
        for members in partitions(documents):
            partition = list(members)
            task = _Task(partition, job, f"{Path.cwd()}/")
            running.append((partition, client.submit(task.run, pure=False)))
            if len(running) >= _TASKS_A_THREAD * max(1, sum(client.nthreads().values())):
                yield from _readings(*running.popleft())
        while running:
            yield from _readings(*running.popleft())


def _readings(partition: list[Found], future: Any) -> list[Reading]:
    from distributed import KilledWorker

    try:
        readings: list[Reading] = future.result()
    except KilledWorker:
        return [unreadable(found.source, "was lost with every worker that tried it") for found in partition]
    except ExtractorError:
        raise
    except Exception as problem:
        raise ExtractorError(f"the cluster failed: {cause_of(problem)}") from None
    return readings


class _Task:
    def __init__(self, partition: list[Found], job: Job, folder: str) -> None:
        self.partition = partition
        self.job = job
        self.folder = folder  # the client's, from which relative paths start

    def run(self) -> list[Reading]:
        if not hasattr(_thread, "pool"):
            # Pages are read in a child, so that a crash costs one page and not Dask's worker. Dask's workers are
            # daemons, which may have no children lest they be orphaned, but ours end when their parent does.
            multiprocessing.current_process().daemon = False
            _thread.pool = Pool(1)
        documents = [self._absolute(found) for found in self.partition]
        readings = list(read_all(documents, self.job, _thread.pool))
        if documents != self.partition:
            for reading in readings:
                reading.source = reading.source.removeprefix(self.folder + "./")
                for record in reading.records:
                    record["_source"] = reading.source
        return readings

    def _absolute(self, found: Found) -> Found:
        """The "./" marks where the path as given begins."""
        if not isinstance(found, Document) or found.data is not None:
            return found
        if is_remote(found.source) or Path(found.source).is_absolute():
            return found
        return found._replace(source=f"{self.folder}./{found.source}")

"""When a run without rules stops to learn a site. Only the order of the inputs decides, never timing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from extractor.bulk.job import Job
from extractor.bulk.pool import Pool
from extractor.errors import PageError
from extractor.pages.document import Document, Found
from extractor.pages.limits import MEGABYTE
from extractor.urls import host_of

if TYPE_CHECKING:
    from extractor.bulk.lessons import Lesson

_FIRST_AFTER = 24  # pages
_SAMPLES = 16
_AGAIN_AFTER = 4  # a site is learned again each time its page count has grown so many times, for its other layouts
_HELD_BYTES = 48 * MEGABYTE
_SITES = 2_000


@dataclass
class _Site:
    pages: int = 0
    due: int = _FIRST_AFTER
    samples: list[Document] = field(default_factory=list)
    lessons: tuple[Lesson, ...] = ()

    def take_samples(self) -> tuple[list[Document], int]:
        samples, self.samples = self.samples, []
        return samples, sum(len(sample.data or b"") for sample in samples)


def with_lessons(documents: Iterable[Found], job: Job) -> Iterator[tuple[Found, tuple[Lesson, ...]]]:
    """Each document, with what was learned from the earlier pages of its host, or else of its folder."""
    sites: dict[str, _Site] = {}  # the least recently seen comes first
    held = 0
    with Pool(1) as pool:
        for document in documents:
            if isinstance(document, PageError):
                yield document, ()
                continue
            key = host_of(document.url) or document.source.rpartition("/")[0]
            site = sites.pop(key) if key in sites else _Site()
            sites[key] = site
            if site.pages == site.due:
                samples, size = site.take_samples()
                held -= size
                site.lessons = _extended(site.lessons, samples, job, pool)
                site.due *= _AGAIN_AFTER
            site.pages += 1
            if site.pages > site.due - _SAMPLES:
                site.samples.append(document)
                held += len(document.data or b"")
            while held > _HELD_BYTES or len(sites) > _SITES:
                held -= sites.pop(next(iter(sites))).take_samples()[1]
            yield document, site.lessons


def _extended(lessons: tuple[Lesson, ...], samples: list[Document], job: Job, pool: Pool) -> tuple[Lesson, ...]:
    from extractor.bulk.lessons import study

    (result,) = pool.map(partial(study, job, lessons), [samples], lost=lambda samples, cause: lessons)
    return result

"""Tries pages in a worker process first, so that one which crashes or hangs the parser or Tidy costs only itself."""

from __future__ import annotations

import logging
from collections import deque
from collections.abc import Iterable, Iterator

from extractor.bulk.pool import Pool
from extractor.errors import PageError
from extractor.pages.page import Page


def screened(pages: Iterable[Page | PageError], pool: Pool) -> Iterator[Page | PageError]:
    """The same pages, with an error in the place of each that is past a limit or killed the worker."""
    waiting: deque[Page | PageError] = deque()

    def markups() -> Iterator[Page | None]:
        for page in pages:
            waiting.append(page)
            yield page if isinstance(page, Page) and page.media == "html" else None

    def size(page: Page | None) -> int:
        return len(page.content) if page else 0

    for cause in pool.map(_cause_against, markups(), lambda _, cause: cause, size):
        page = waiting.popleft()
        yield PageError(page.source, cause) if cause else page


def is_safe(page: Page) -> bool:
    with Pool(1) as pool:
        return all(isinstance(each, Page) for each in screened([page], pool))


def _cause_against(page: Page | None) -> str:
    from extractor.pages.tidy import clean

    logging.disable()  # that libtidy is missing is said by the process that needs it
    try:
        if page:
            clean(page)
    except PageError as error:
        return error.cause
    return ""

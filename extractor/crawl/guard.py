"""Keeps a page that crashes the parser or Tidy from ending the run."""

from __future__ import annotations

from functools import lru_cache, partial

from extractor.bulk.pool import Pool
from extractor.bulk.screening import screened
from extractor.errors import PageError
from extractor.pages.dom import parse
from extractor.pages.page import Page
from extractor.records.result import Reading
from extractor.rules.rules import Rules

_text_of, _rules_in = lru_cache(2)(Rules.dumps), lru_cache(2)(Rules.loads)


class Guard:
    """Without a pool it guards nothing, since a library must not start processes in its caller's program."""

    def __init__(self, pool: Pool | None = None) -> None:
        self._pool = pool

    def check(self, page: Page) -> None:
        """Raises PageError where the page is not safe to clean."""
        for result in screened([page], self._pool) if self._pool else ():
            if isinstance(result, PageError):
                raise result

    def read(self, rules: Rules, page: Page) -> Reading:
        if not self._pool:
            return rules.read(page)
        (result,) = self._pool.map(partial(_read, _text_of(rules)), [page], lambda _, cause: cause)
        if isinstance(result, str):
            raise PageError(page.source, result)
        return result


def _read(rules: str, page: Page) -> Reading | str:
    try:
        reading = _rules_in(rules).read(page)
        if reading.kind == "listing":
            parse(page)  # as the run will, for its next links
    except PageError as error:
        return error.cause
    return reading

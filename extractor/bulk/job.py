"""What is to be done with every page of a run, in a form that can be sent to a worker."""

from __future__ import annotations

import os
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import TYPE_CHECKING

from extractor.domain.loading import load_domain
from extractor.domain.model import Domain
from extractor.errors import ExtractorError, PageError
from extractor.pages.document import Found
from extractor.pages.page import Page
from extractor.records.result import Reading, Verdict

if TYPE_CHECKING:
    from extractor.bulk.rule_folder import RuleFolder


@dataclass(frozen=True)
class Job:
    domain_name: str = "jobs"
    rulebook: RuleFolder | None = None
    fields: tuple[str, ...] | None = None
    url: str | None = None
    fetched_at: datetime | None = None
    n_best: int | None = None

    @property
    def domain(self) -> Domain:
        return self.rulebook.domain if self.rulebook else _domain(self.domain_name)

    def read(self, document: Found) -> Reading:
        """Whatever goes wrong with one page becomes its verdict. Only a fault of the rules or the model is raised."""
        try:
            page = document if isinstance(document, PageError) else document.read(self.url, self.fetched_at)
            return unreadable(page.source, page.cause) if isinstance(page, PageError) else self._read(page)
        except PageError as error:
            return unreadable(error.source, error.cause)
        except ExtractorError:
            raise
        except Exception as fault:
            if os.environ.get("EXTRACTOR_DEBUG"):
                raise
            return unreadable(
                document.source, f"met a fault in extractor ({fault!r:.200}); EXTRACTOR_DEBUG=1 shows where"
            )

    def _read(self, page: Page) -> Reading:
        if self.rulebook:
            return self.rulebook.read(page, self.fields)
        if self.n_best:
            from extractor.matching.n_best import read_n_best

            return read_n_best(page, self.domain, self.n_best, self.fields)
        from extractor.rules.unaided import read

        return read(page, self.domain, self.fields)


def unreadable(source: str, cause: str) -> Reading:
    return Reading(source, Verdict.UNREADABLE, reason=cause)


_domain = lru_cache(4)(load_domain)

"""Learn a site's extraction rules from its pages, and extract its records.

rules = extractor.learn([Path("1.html"), Path("2.html")])
rules.save("site.yaml")
records = extractor.Rules.load("site.yaml").extract(Path("3.html"))
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

from extractor.errors import DriftError, ExtractorError, LearningError, ModelError, PageError, RulesError, UsageError
from extractor.version import __version__

if TYPE_CHECKING:
    from extractor.crawl.discover.paging import next_pages
    from extractor.crawl.options import Options
    from extractor.crawl.run import crawl
    from extractor.domain.loading import load_domain
    from extractor.output.formats import write_records
    from extractor.pages.page import Page
    from extractor.pages.sources import read_pages
    from extractor.records.job_posting import JobPosting
    from extractor.records.result import Record
    from extractor.rules.drift.monitor import Monitor
    from extractor.rules.explain import explain
    from extractor.rules.learn.learner import learn
    from extractor.rules.rules import Rules
    from extractor.rules.unaided import extract
    from extractor.store.search import Query
    from extractor.store.store import Store

__all__ = [
    "DriftError",
    "ExtractorError",
    "JobPosting",
    "LearningError",
    "ModelError",
    "Monitor",
    "Options",
    "Page",
    "PageError",
    "Query",
    "Record",
    "Rules",
    "RulesError",
    "Store",
    "UsageError",
    "__version__",
    "crawl",
    "explain",
    "extract",
    "learn",
    "load_domain",
    "next_pages",
    "read_pages",
    "write_records",
]

# Imported on first use, so that `extractor --help` answers at once.
_HOMES = {
    "JobPosting": "records.job_posting",
    "Monitor": "rules.drift.monitor",
    "Options": "crawl.options",
    "Page": "pages.page",
    "Query": "store.search",
    "Record": "records.result",
    "Rules": "rules.rules",
    "Store": "store.store",
    "explain": "rules.explain",
    "extract": "rules.unaided",
    "learn": "rules.learn.learner",
    "load_domain": "domain.loading",
    "next_pages": "crawl.discover.paging",
    "read_pages": "pages.sources",
    "write_records": "output.formats",
}


def __getattr__(name: str) -> Any:
    if name == "crawl":
        return import_module("extractor.crawl")
    if name not in _HOMES:
        raise AttributeError(f"module 'extractor' has no attribute '{name}'")
    return getattr(import_module(f"extractor.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__

"""Learn a site's extraction rules from its pages, and extract its records.

rules = extractor.learn([Path("1.html"), Path("2.html")])
rules.save("site.yaml")
records = extractor.Rules.load("site.yaml").extract(Path("3.html"))
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

from extractor.errors import DriftError, ExtractorError, PageError
from extractor.version import __version__

if TYPE_CHECKING:
    from extractor.crawl.discover.paging import next_pages
    from extractor.rules.drift.monitor import Monitor
    from extractor.rules.learn.learner import learn
    from extractor.rules.rules import Rules
    from extractor.rules.unaided import extract

__all__ = [
    "DriftError",
    "ExtractorError",
    "Monitor",
    "PageError",
    "Rules",
    "__version__",
    "extract",
    "learn",
    "next_pages",
]

# Imported on first use, so that `extractor --help` answers at once.
_HOMES = {
    "next_pages": "crawl.discover.paging",
    "extract": "rules.unaided",
    "learn": "rules.learn.learner",
    "Monitor": "rules.drift.monitor",
    "Rules": "rules.rules",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'extractor' has no attribute '{name}'")
    return getattr(import_module(f"extractor.{_HOMES[name]}"), name)

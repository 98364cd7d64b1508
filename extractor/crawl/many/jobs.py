"""One site's run, as it is handed to the worker process."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from extractor.crawl.options import Options

AT_ONCE = 16  # sites


@dataclass(frozen=True, slots=True, eq=False)
class Job:
    url: str
    store: Path
    options: Options = field(default_factory=Options)
    relearn: bool = False
    offline: bool = False

"""The sites that are timed: their pages on disk, and rules learned from the first three."""

from __future__ import annotations

import io
import json
import tarfile
from dataclasses import dataclass
from functools import cached_property
from itertools import cycle, islice
from pathlib import Path

from benchmarks.speed.spider import SPIDERS, scrape
from extractor.pages.page import Page, as_page
from extractor.records.result import Verdict
from extractor.rules.learn.learner import learn
from extractor.rules.rules import Rules


@dataclass
class Site:
    name: str
    originals: list[Path]
    scratch: Path

    @property
    def domain(self) -> str:
        return str(SPIDERS[self.name].get("domain", "jobs"))

    @property
    def kilobytes(self) -> int:
        return sum(path.stat().st_size for path in self.originals) // len(self.originals) // 1000

    @cached_property
    def rules_path(self) -> Path:
        """As in the accuracy score, the last of several pages is never a sample."""
        samples = self.originals[: max(1, min(3, len(self.originals) - 1))]
        learn([as_page(path) for path in samples], self.domain).save(path := self.scratch / f"{self.name}.yaml")
        return path

    @cached_property
    def fields(self) -> list[str]:
        """Those that both the spider and the rules find, so that neither side does work that the other skips."""
        scrape(self.name, SPIDERS[self.name]["fields"], self.originals[:3], out := io.BytesIO())
        scraped = {name for line in out.getvalue().splitlines() for name, text in json.loads(line).items() if text}
        rules = Rules.load(self.rules_path)
        records = [record for path in self.originals[:3] for record in rules.read(as_page(path)).records]
        extracted = {name for record in records for name in [*record, *record.get("_text", ())]}
        return [name for name in SPIDERS[self.name]["fields"] if name in scraped & extracted]

    def folder_of(self, count: int) -> Path:
        return write_pages(self.originals, count, self.scratch / f"{self.name}-{count}")

    @cached_property
    def fitting(self) -> list[Path]:
        """A page that the rules do not fit is diagnosed by the matcher, which is other work than applying rules."""

        def fits(page: Page) -> bool:
            # Loaded afresh, since rules that have seen a field missing for good reason stop asking the matcher.
            reading = rules.read_if_healthy(page, self.fields) or Rules.load(self.rules_path).read(page, self.fields)
            return reading.verdict is Verdict.FOUND

        rules = Rules.load(self.rules_path)
        return [path for path in self.originals[:500] if fits(as_page(path))]

    def folder_of_fitting(self, count: int) -> Path:
        return write_pages(self.fitting, count, self.scratch / f"{self.name}-{count}-fitting")


def write_pages(originals: list[Path], count: int, folder: Path) -> Path:
    """So many pages, no two alike: where the site has too few, each copy gets a comment of its own."""
    if not folder.exists():
        folder.mkdir()
        contents = [as_page(path).content for path in originals[:count]]
        for number, content in enumerate(islice(cycle(contents), count)):
            (folder / f"{number:06}.html").write_bytes(b"<!-- %d -->" % number + content)
    return folder


def load_sites(corpus: Path, scratch: Path) -> dict[str, Site]:
    with tarfile.open(corpus / "shops.tar.xz") as archive:
        archive.extractall(scratch, filter="data")
    return {
        name: Site(
            name, sorted((scratch / "shops" if "domain" in spider else corpus / "jobs").glob(f"{name}/*.htm*")), scratch
        )
        for name, spider in SPIDERS.items()
    }

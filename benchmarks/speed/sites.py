"""The sites that are timed: their pages on disk, and rules learned from the first three."""

from __future__ import annotations

import io
import json
import shutil
import tarfile
from dataclasses import dataclass
from functools import cached_property
from itertools import cycle, islice
from pathlib import Path

from benchmarks.speed.spider import SPIDERS, scrape
from extractor.pages.page import as_page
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

    @cached_property
    def folder(self) -> Path:
        """Every page once, byte for byte, and no other file."""
        (folder := self.scratch / self.name).mkdir()
        for path in self.originals:
            shutil.copyfile(path, folder / path.name)
        return folder

    def folder_of(self, count: int) -> Path:
        return write_pages(self.originals, count, self.scratch / f"{self.name}-{count}")


def write_pages(originals: list[Path], count: int, folder: Path) -> Path:
    """So many pages, no two alike: where the site has too few, each copy gets a comment of its own."""
    if not folder.exists():
        folder.mkdir()
        contents = [as_page(path).content for path in originals[:count]]
        for number, content in enumerate(islice(cycle(contents), count)):
            (folder / f"{number:06}.html").write_bytes(b"<!-- %d -->" % number + content)
    return folder


def load_sites(corpus: Path, scratch: Path) -> dict[str, Site]:
    for name in ("shops", "one-site"):
        if not (corpus / name).is_dir():
            with tarfile.open(corpus / f"{name}.tar.xz") as archive:
                archive.extractall(scratch, filter="data")
    folders = [parent / name for parent in (scratch, corpus) for name in ("shops", "one-site")] + [corpus / "jobs"]
    pages = {
        name: next(filter(None, (sorted(each.glob(f"{name}/*.htm*")) for each in folders)), []) for name in SPIDERS
    }
    return {name: Site(name, paths, scratch) for name, paths in pages.items() if paths}

"""Where the workbench saves rules: in a file, or as a site's rules in a store."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path

from extractor.errors import RulesError, UsageError
from extractor.files import read_text
from extractor.pages.page import Page
from extractor.rules.rules import Rules
from extractor.store.database import stamp
from extractor.store.kept_pages import KeptPages
from extractor.store.sites import Site
from extractor.store.store import Store

_LISTINGS, _RECORDS = 2, 6  # of a site's kept pages


@dataclass(frozen=True)
class RuleFileTarget:
    path: Path

    @property
    def name(self) -> str:
        return f"as {self.path.name}"

    def read(self) -> str:
        return read_text(self.path, RulesError) if self.path.exists() else ""

    def text_of(self, rules: Rules) -> str:
        return rules.dumps(self.path)

    def write(self, rules: Rules) -> None:
        rules.save(self.path)


@dataclass(frozen=True)
class SiteTarget:
    store: Path
    url: str

    @property
    def name(self) -> str:
        return f"in {self.store.name}"

    def read(self) -> str:
        with Store.open(self.store) as store:
            return (self._site(store).rules() or (0, ""))[1]

    def text_of(self, rules: Rules) -> str:
        return rules.dumps()

    def write(self, rules: Rules) -> None:
        with Store.open(self.store, write=True) as store:
            self._site(store).add_rules(rules.dumps(), "corrected", stamp(datetime.now(UTC)))

    def pages(self) -> list[Page]:
        """The site's latest kept pages."""
        with Store.open(self.store) as store:
            kept = KeptPages(store.db, self._site(store).id, 0)
            return [*islice(kept.listings(), _LISTINGS), *kept.latest(_RECORDS)]

    def _site(self, store: Store) -> Site:
        if site := Site.find(store.db, self.url):
            return site
        raise UsageError(f"{self.store.name} has no site {self.url}")


Target = RuleFileTarget | SiteTarget

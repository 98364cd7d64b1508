"""One rule file, or a folder of them from which each page gets its own site's."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from extractor.domain.model import Domain
from extractor.errors import PageError, RulesError
from extractor.files import read_text
from extractor.pages.page import Page
from extractor.pages.site import site_of
from extractor.records.result import Reading, Verdict
from extractor.rules.rules import Rules

_RANK = {Verdict.FOUND: 3, Verdict.BLOCKED: 2, Verdict.CLOSED: 2, Verdict.DRIFT: 1}


class RuleFolder:
    def __init__(self, files: tuple[tuple[str, str], ...], by_site: bool) -> None:
        """`files` holds each rule file's path and text."""
        self._arguments = files, by_site
        self.rules = [Rules.loads(text, path) for path, text in files]
        self._only = None if by_site else self.rules[0]
        self._skims = False
        self._of_site: dict[str | None, list[Rules]] = {}
        for rules in self.rules:
            self._of_site.setdefault(rules.site and rules.site.removeprefix("www."), []).append(rules)

    @classmethod
    def load(cls, path: Path) -> RuleFolder:
        paths = [path]
        if path.is_dir():
            paths = sorted(each for each in path.glob("[!.]*") if each.suffix.lower() in (".yaml", ".yml"))
            if not paths:
                raise RulesError(f"{path}: holds no rule files (*.yaml)")
        return _rulebook(tuple((str(each), read_text(each, RulesError)) for each in paths), path.is_dir())

    def __reduce__(self) -> tuple[Any, ...]:
        """It travels as text, so that a worker needs no access to the files, and compiles it once."""
        return (RuleFolder.skimming, (_rulebook(*self._arguments),)) if self._skims else (_rulebook, self._arguments)

    def anchored(self) -> RuleFolder:
        """With absolute paths, since a rule file may name its domain's folder relative to itself."""
        files, by_site = self._arguments
        return _rulebook(tuple((str(Path(path).resolve()), text) for path, text in files), by_site)

    def skimming(self) -> RuleFolder:
        """With `Rules.skim` in the place of `Rules.read`, unless the verdicts must choose among several files."""
        skimming = object.__new__(RuleFolder)
        vars(skimming).update(vars(self), _skims=True)
        return skimming

    @property
    def domain(self) -> Domain:
        """The rules' one domain, with every field that any of them adds."""
        domain = self.rules[0].domain
        for (path, _), rules in zip(self._arguments[0], self.rules, strict=True):
            if rules.domain.name != domain.name:
                raise RulesError(f"{path}: is for {rules.domain.name}, but the rules beside it are for {domain.name}")
            domain = domain.with_fields({name: field.type for name, field in rules.domain.fields.items()})
        return domain

    def read(self, page: Page, fields: Sequence[str] | None) -> Reading:
        if self._only:
            return (self._only.skim if self._skims else self._only.read)(page, fields)
        site = site_of(page)
        if site in self._of_site and site is not None:
            return self._best(self._of_site[site], page, fields)
        # With no site to go by, only a full fit shows whose page this is.
        candidates = self.rules if site is None else self._of_site.get(None)
        if candidates and (reading := self._best(candidates, page, fields)).verdict is not Verdict.DRIFT:
            return reading
        raise PageError(page.source, f"no rule file is for {site}" if site else "no rule file fits it")

    def _best(self, candidates: list[Rules], page: Page, fields: Sequence[str] | None) -> Reading:
        readings = []
        for rules in candidates:
            readings.append(rules.read(page, fields and [name for name in fields if name in rules.domain.keys]))
            readings[-1].rule_file = self.rules.index(rules)
        return max(readings, key=lambda reading: (_RANK.get(reading.verdict, 0), sum(map(len, reading.records))))


@lru_cache(4)
def _rulebook(files: tuple[tuple[str, str], ...], by_site: bool) -> RuleFolder:
    return RuleFolder(files, by_site)

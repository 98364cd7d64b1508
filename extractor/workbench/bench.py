"""The state of building one site's rules: the samples, the user's corrections, and what is learned from them."""

from __future__ import annotations

import re
from pathlib import Path

from extractor.domain.model import Domain
from extractor.errors import LearningError, PageError, UsageError
from extractor.matching.path_table import PageMatch
from extractor.pages.dom import parse
from extractor.pages.page import Page
from extractor.records.result import Reading, Verdict
from extractor.rules.explain import explain
from extractor.rules.learn.learner import learn
from extractor.rules.rules import Rules

MOST_SAMPLES = 100


class Bench:
    """`start` is a rule file to correct, and `saved` says that it is the output too. Without one, rules are learned."""

    def __init__(self, domain: Domain, output: Path, start: Rules | None = None, saved: bool = False) -> None:
        self.output = output
        self.samples: list[Page] = []
        self.examples: dict[str, str] = {}
        self.rules = start
        self.problem = ""  # why there are no rules
        self.readings: list[Reading] = []
        self._domain = domain
        self._start = start
        self._on_disk = self._read_output()
        self._saved = start.dumps() if start and saved else None

    @property
    def domain(self) -> Domain:
        return self.rules.domain if self.rules else self._domain

    @property
    def is_saved(self) -> bool:
        return self.rules is not None and self.rules.dumps() == self._saved

    def add(self, page: Page | PageError) -> None:
        """Raises PageError for a bad page, and replaces one of the same name. Call `relearn` after the last."""
        if isinstance(page, PageError):
            raise page
        others = [sample for sample in self.samples if sample.source != page.source]
        if len(others) >= MOST_SAMPLES:
            raise PageError(page.source, f"was left out: the workbench takes {MOST_SAMPLES} samples, and a few will do")
        parse(page)  # a page that cannot be read is refused here, before it spoils the rest
        self.samples = [*others, page]

    def remove(self, index: int) -> None:
        del self.samples[index]
        self.relearn()

    def correct(self, name: str, text: str) -> None:
        """As `learn --example NAME=TEXT` does. A correction that cannot be learned changes nothing."""
        field = "_".join(re.findall(r"[^\W_]+", name.lower()))
        if not field[:1].isalpha():
            raise UsageError("A field's name must begin with a letter.")
        examples = self.examples | {field: text}
        self._adopt(self._learn(examples))
        self.examples = examples

    def undo(self, field: str) -> None:
        self.examples.pop(field, None)
        self.relearn()

    def relearn(self) -> None:
        try:
            self._adopt(self._learn(self.examples))
        except LearningError as error:
            self._adopt(None)
            self.problem = str(error)

    def save(self) -> None:
        if self.rules is None:
            raise UsageError("There are no rules to save yet.")
        if self._read_output() not in (None, self._on_disk):
            raise UsageError(f"{self.output} was changed by something else meanwhile. Move it away, and save again.")
        self.rules.save(self.output)
        self._saved, self._on_disk = self.rules.dumps(), self._read_output()

    def match(self, index: int) -> PageMatch:
        page = self.samples[index]
        return explain([page], self.rules)[0] if self.rules else PageMatch(page, parse(page), Verdict.NOTHING)

    def _read_output(self) -> bytes | None:
        return self.output.read_bytes() if self.output.exists() else None

    def _learn(self, examples: dict[str, str]) -> Rules | None:
        if not self.samples or (self._start and not examples):
            return self._start
        return learn(self.samples, self._domain, examples, previous=self._start)

    def _adopt(self, rules: Rules | None) -> None:
        self.readings = [rules.read(page) for page in self.samples] if rules else []
        self.rules, self.problem = rules, ""

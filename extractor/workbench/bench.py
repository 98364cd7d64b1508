"""The state of building one site's rules: the samples, the rules with their corrections, and the steps to undo."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count

from extractor.domain.model import Domain
from extractor.errors import LearningError, PageError, UsageError
from extractor.pages.page import Page
from extractor.records.result import Reading, Verdict
from extractor.rules.explain import Explanation, by_rules, tree_with_data
from extractor.rules.learn import amendments
from extractor.rules.learn.amendments import ParsedPage
from extractor.rules.learn.learner import learn
from extractor.rules.learn.selection import Selection
from extractor.rules.rules import Rules
from extractor.workbench.targets import Target

MOST_SAMPLES = 100
_MOST_STEPS = 200


@dataclass(frozen=True, eq=False)
class State:
    domain: Domain
    target: Target
    samples: dict[int, ParsedPage] = field(default_factory=dict)  # by a number that no other sample ever has
    rules: Rules | None = None
    is_persons: bool = False  # the rules were given or corrected, so more samples only add to them
    step: str = ""  # what led here

    @cached_property
    def readings(self) -> dict[int, Reading]:
        return {number: self.rules.read(each.page) for number, each in self.samples.items()} if self.rules else {}

    @property
    def pages(self) -> list[ParsedPage]:
        return list(self.samples.values())


class Bench:
    """An action that fails changes nothing."""

    def __init__(self, domain: Domain, target: Target, rules: Rules | None, pages: Sequence[Page]) -> None:
        self._numbers = count(1)
        self._stored: dict[Target, str] = {}  # what each held when it was last read or written
        self._uploaded: list[ParsedPage] = []
        self.done: list[State] = []
        self.undone: list[State] = []
        self.open(domain, target, rules, pages)

    @property
    def state(self) -> State:
        return self.done[-1]

    @property
    def domain(self) -> Domain:
        return self.state.rules.domain if self.state.rules else self.state.domain

    @property
    def stored(self) -> str:
        return self._stored[self.state.target]

    @property
    def is_saved(self) -> bool:
        return self.state.rules is not None and self.state.target.text_of(self.state.rules) == self.stored

    def open(self, domain: Domain, target: Target, rules: Rules | None, pages: Sequence[Page]) -> None:
        """Given rules stay as they are if they read every page."""
        self._stored[target] = target.read()
        samples = {next(self._numbers): ParsedPage(page, tree_with_data(page)) for page in pages}
        state = State(domain, target, samples, rules, rules is not None, "opening the site")
        self._take(state if rules else _learned(state))
        if any(each.verdict is not Verdict.FOUND for each in state.readings.values()):
            learned = _learned(replace(state, step="learning the unread samples"))
            if learned.rules and rules and learned.rules.file != rules.file:
                self._take(learned)

    def upload(self, page: Page | PageError) -> None:
        """Holds a page until `add`. Raises PageError for one that cannot be read."""
        if isinstance(page, PageError):
            raise page
        known = [*self.state.pages, *self._uploaded]
        if any(each.page.content == page.content for each in known):
            raise PageError(page.source, "is among the samples already")
        if len(known) >= MOST_SAMPLES:
            raise PageError(page.source, f"was left out: the workbench takes {MOST_SAMPLES} samples, and a few will do")
        self._uploaded.append(ParsedPage(page, tree_with_data(page)))

    def add(self) -> None:
        added, self._uploaded = {next(self._numbers): each for each in self._uploaded}, []
        if added:
            self._take(_learned(replace(self.state, samples=self.state.samples | added, step="adding samples")))

    def remove(self, sample: int) -> None:
        gone = self.sample(sample)
        samples = {number: each for number, each in self.state.samples.items() if each is not gone}
        state = replace(self.state, samples=samples, step="removing a sample")
        self._take(state if state.is_persons else _learned(state))

    def correct(self, name: str, place: Selection, is_link: bool = False) -> None:
        name = "_".join(re.findall(r"[^\W_]+", name.lower())) if name not in self.domain.fields else name
        if not name[:1].isalpha():
            raise UsageError("A field's name must begin with a letter.")
        own = amendments.field_for(self.domain, name, place, is_link)
        self._amend(amendments.corrected(self.state.rules, self.domain, self.state.pages, own, place), name)

    def drop(self, sample: int, name: str) -> None:
        self._amend(amendments.marked_absent(self._rules(), self.sample(sample), name), name)

    def forget(self, layout: int, name: str) -> None:
        if layout >= len(self._rules().layouts):
            raise UsageError("That correction is gone. Load this page again.")
        self._amend(amendments.uncorrected(self._rules(), self.state.pages, layout, name), name)

    def undo(self) -> None:
        if len(self.done) > 1:
            self.undone.append(self.done.pop())

    def redo(self) -> None:
        if self.undone:
            self.done.append(self.undone.pop())

    def save(self) -> None:
        target = self.state.target
        if target.read() not in ("", self.stored):
            raise UsageError(f"The rules saved {target.name} were changed by something else meanwhile, and stay.")
        target.write(self._rules())
        self._stored[target] = target.read()

    def sample(self, number: int) -> ParsedPage:
        if number not in self.state.samples:
            raise UsageError("That sample is gone. Load this page again.")
        return self.state.samples[number]

    def explanation(self, number: int) -> Explanation:
        sample, rules = self.sample(number), self.state.rules
        return (
            by_rules(sample.page, sample.root, rules)
            if rules
            else Explanation(sample.page, sample.root, Verdict.NOTHING)
        )

    def _rules(self) -> Rules:
        if self.state.rules is None:
            raise UsageError("There are no rules yet.")
        return self.state.rules

    def _amend(self, rules: Rules, name: str) -> None:
        self._take(replace(self.state, rules=rules, is_persons=True, step=f"the change to {name}"))

    def _take(self, state: State) -> None:
        self.done, self.undone = [*self.done[-_MOST_STEPS:], state], []


def _learned(state: State) -> State:
    if state.rules and state.is_persons:
        return replace(state, rules=amendments.extended(state.rules, state.pages))
    return replace(state, rules=_fresh_rules((each.page for each in state.pages), state.domain))


def _fresh_rules(pages: Iterable[Page], domain: Domain) -> Rules | None:
    try:
        return learn(pages, domain)
    except LearningError:
        return None

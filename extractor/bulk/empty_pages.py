"""Gives a verdict to the pages from which rules read no record, with a few matcher calls for each template."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator

from extractor.pages.document import Found
from extractor.records.result import Reading, Verdict

_Read = tuple[Reading, Found]
_MOST_HELD, _MOST_BYTES = 50, 16 << 20
_SAMPLED = {1, 2, *(4**power for power in range(1, 16))}  # of a template's pages, by their turn


class EmptyPages:
    def __init__(self, match: Callable[[list[Found]], Iterable[Reading]], weight: Callable[[Found], int]) -> None:
        self._match, self._weight = match, weight
        self._turns: Counter[int] = Counter()
        self._outcomes: dict[int, set[tuple[Verdict, str, tuple[str, ...]] | None]] = defaultdict(set)

    def judged(self, run: Iterable[_Read]) -> Iterator[_Read]:
        """The same run, with no reading left that waits for the matcher. Only the order of the pages decides."""
        held: list[_Read] = []
        weight = 0
        for each in run:
            if not held and not each[0].template:
                yield each
                continue
            held.append(each)
            weight += self._weight(each[1])
            if len(held) == _MOST_HELD or weight > _MOST_BYTES:
                yield from self._settled(held)
                held, weight = [], 0
        yield from self._settled(held)

    def _settled(self, held: list[_Read]) -> Iterator[_Read]:
        self._ask(held, self._is_sampled)
        self._ask(held, lambda template: None in self._outcomes[template] or len(self._outcomes[template]) > 1)
        for reading, document in held:
            if reading.template and (outcome := next(iter(self._outcomes[reading.template]))):
                reading = Reading(reading.source, outcome[0], reason=outcome[1], drifted=outcome[2])
            yield reading, document

    def _is_sampled(self, template: int) -> bool:
        self._turns[template] += 1
        return self._turns[template] in _SAMPLED

    def _ask(self, held: list[_Read], is_asked: Callable[[int], bool]) -> None:
        asked = [(n, template) for n, (r, _) in enumerate(held) if (template := r.template) and is_asked(template)]
        for (number, template), reading in zip(asked, self._match([held[n][1] for n, _ in asked]), strict=True):
            is_own = reading.records or reading.verdict is Verdict.UNREADABLE  # which says nothing of other pages
            self._outcomes[template].add(None if is_own else (reading.verdict, reading.reason, reading.drifted))
            held[number] = reading, held[number][1]

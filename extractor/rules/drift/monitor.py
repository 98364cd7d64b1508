"""Judges a run of pages. It counts how the fields fare, and calls an audit where chance cannot explain a count."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest
from typing import TYPE_CHECKING, NamedTuple

from extractor.pages.limits import MEGABYTE
from extractor.pages.page import Page, PageLike, as_page
from extractor.records.result import Reading, Record, Verdict
from extractor.rules.drift.profile import PageRows, spread
from extractor.rules.rules import Rules

if TYPE_CHECKING:
    from extractor.rules.drift.audit import Audit

Sign = tuple[int, str, str]  # a layout's number, a field and a trait
_BLOCK, _BLOCK_WEIGHT = 50, 16 * MEGABYTE  # pages that are judged together; two blocks are held
_RECORD_WEIGHT = 2_000  # bytes
_SHORT_RUN = 20  # pages, up to which each is probed
_FIRST_PROBES, _MOST_PROBES, _ROWS_PROBED = 3, 12, 6
_PROBE_EVERY = 100  # pages, so that no page has left the monitor unless a later one was probed
_ODD, _ORDINARY = 0.25, 0.05  # chances: under the first, probing goes on; over the second, a count is done with
_USUAL_WEIGHT, _MOST_COUNTED = 20, 100  # records; a site's records are too alike for more to say more
_OF_SWAPS = ("kind", "known", "titled")  # traits
_FULL_LIST = 20  # rows
_AUDITED, _AUDITED_THOROUGHLY = 5, 12  # pages
_AUDIT_EVERY = 20_000  # pages, for what no count shows


class Watched(NamedTuple):
    reading: Reading
    page: Callable[[], Page | None]  # called for only the few pages that are looked at again
    monitor: Monitor | None = None
    weight: int = 0  # bytes that holding it takes, apart from its records


@dataclass(slots=True)
class _Count:
    """How many records have had a trait lately, beside how many had it on the samples and earlier in the run."""

    usual_hits: float
    usual: float
    is_fill: bool
    is_awaited: bool  # the samples had the field, or had it by its first path, and the run has not yet
    hits: int = 0
    total: int = 0
    cleared_at: int = 0  # the total at which an audit found nothing amiss

    def chance(self) -> float:
        """Of so few hits, by the beta-binomial distribution, which allows for how few the usual records were."""
        if self.hits * self.usual >= self.usual_hits * self.total:
            return 1.0
        scale, total = min(1, _USUAL_WEIGHT / self.usual), min(self.total, _MOST_COUNTED)
        a, b = scale * self.usual_hits + 1, scale * (self.usual - self.usual_hits) + 1
        term = 1.0
        for number in range(total):
            term *= (b + number) / (a + b + number)
        chance = term
        for hits in range(self.hits * total // self.total):
            term *= (total - hits) * (a + hits) / ((hits + 1) * (b + total - hits - 1))
            chance += term
        return chance

    def is_alarming(self, level: float, is_last: bool) -> bool:
        """A field that stays away after an audit is looked for ever more rarely, and once more at the end."""
        is_due = self.total > (self.cleared_at if is_last else 4 * self.cleared_at)
        return is_due and ((self.is_awaited and not self.hits) or self.chance() < level)

    def settle(self, was_audited: bool) -> None:
        is_away = self.is_fill and not self.hits  # which never becomes usual
        is_probed_enough = not self.is_fill and self.total >= _MOST_PROBES
        if not is_away and (was_audited or is_probed_enough or (self.hits and self.chance() > _ORDINARY)):
            scale = min(1, _USUAL_WEIGHT / (self.usual + self.total))
            self.usual_hits, self.usual = scale * (self.usual_hits + self.hits), scale * (self.usual + self.total)
            self.is_awaited, self.hits, self.total, self.cleared_at = False, 0, 0, 0
        elif was_audited:
            self.cleared_at = self.total


class Monitor:
    """Tells whether rules still fit, over one run of a site's pages."""

    def __init__(
        self,
        rules: Rules,
        fields: Collection[str] | None = None,
        thorough: bool = False,
        is_safe: Callable[[Page], bool] = lambda page: True,
    ) -> None:
        """`thorough` audits whatever the counts say. `is_safe` tells whether the matcher may be given a page."""
        self.rules, self._fields, self._is_thorough, self._is_safe = rules, fields, thorough, is_safe
        self.audits = 0
        self._pages = 0
        self._counts: dict[Sign, _Count] = {}
        self._last_row: dict[int, dict[str, str]] = {}
        self._proofs: list[Audit] = []

    def read(self, pages: Iterable[PageLike]) -> Iterator[Reading]:
        """A reading for each page, in order: its `records`, its `verdict` and the `reason` for that."""
        return judged(self.watched(page, self.rules.read(page, self._fields)) for page in map(as_page, pages))

    def extract(self, pages: Iterable[PageLike]) -> Iterator[Record]:
        """The sound records of all the pages. After the last, it raises the error of the worst page."""
        worst: Reading | None = None
        for reading in self.read(pages):
            yield from reading.records
            if reading.verdict.exit_code > (worst.verdict.exit_code if worst else 0):
                worst = reading
        if worst:
            worst.records_or_raise()

    def watched(self, page: Page, reading: Reading) -> Watched:
        return Watched(reading, lambda: page, self, len(page.content))

    def judge(
        self,
        block: Sequence[Watched],
        held: Sequence[Watched] = (),
        is_last: bool = False,
        suspects: Sequence[Watched] = (),
    ) -> None:
        """Marks the readings that have drifted, among these and the earlier ones that are still `held`.

        `suspects` are those of the block that the caller has its own reason to have audited.
        """
        self._mark(block, self._proofs)
        if not (block := [each for each in block if each.reading.verdict is Verdict.FOUND]):
            return
        before, self._pages = self._pages, self._pages + len(block)
        level = max(1e-5, 0.5 * self._pages**-1.25)  # a longer run has more tests to pass, and more evidence
        missing = self._count_fills(block)
        is_due = is_last or before // _PROBE_EVERY < self._pages // _PROBE_EVERY or len(block) < _BLOCK
        suspects = [*suspects, *self._probe(block, missing, level, int(is_due) if before else _FIRST_PROBES)]
        alarms = [sign for sign, pages in missing.items() if pages and self._counts[sign].is_alarming(level, is_last)]
        if suspects or alarms or self._is_thorough or before // _AUDIT_EVERY < self._pages // _AUDIT_EVERY:
            names = {name for _, name, _ in alarms}
            groups = [suspects, *(pages for sign, pages in missing.items() if self._is_thorough or sign[1] in names)]
            if audit := self._audit(block, groups):
                self._proofs.append(audit)
                self._mark([*held, *block], [audit])
        for sign, count in self._counts.items():
            count.settle(sign in alarms)

    def _count(self, sign: Sign, hits: int, total: int, usual: float, samples: int) -> None:
        if sign not in self._counts:
            is_fill = sign[2] == "fill"
            is_awaited = usual > 0 if is_fill else sign[2] == "first path" and usual == 1 and samples > 1
            self._counts[sign] = _Count(usual * samples, samples, is_fill, is_awaited)
        self._counts[sign].hits += hits
        self._counts[sign].total += total

    def _count_fills(self, block: Sequence[Watched]) -> dict[Sign, list[Watched]]:
        """Returns the pages on which each count had a miss."""
        missing: dict[Sign, list[Watched]] = defaultdict(list)
        for number in {each.reading.layout for each in block}:
            pages, reader = [each for each in block if each.reading.layout == number], self.rules.readers[number]
            filled = Counter(chain.from_iterable(each.reading.filled for each in pages))
            total, healthy = sum(len(each.reading.records) for each in pages), reader.layout.healthy
            for name, each_field in reader.fields.items():
                is_own_address = each_field.field.role == "link" and reader.layout.kind == "detail"  # stated at will
                if self._is_wanted(name) and not is_own_address:
                    fill, samples = (healthy[name].fill, healthy[name].records or 3) if name in healthy else (0, 0)
                    self._count(sign := (number, name, "fill"), filled[name], total, fill, samples)
                    if filled[name] < total:
                        missing[sign] = [p for p in pages if p.reading.filled.count(name) < len(p.reading.records)]
            if reader.layout.kind == "listing" and (name := reader.record_class.name_field.name) in healthy:
                least, sign = min(healthy[name].records, _FULL_LIST) / 3, (number, name, "rows")
                missing[sign] = [each for each in pages if len(each.reading.records) < least]
                self._count(sign, len(pages) - len(missing[sign]), len(pages), 1, 2)
        return missing

    def _probe(
        self, block: Sequence[Watched], missing: dict[Sign, list[Watched]], level: float, least: int
    ) -> list[Watched]:
        """Looks at the values of the latest pages, for as long as they are odd. Returns a page with swapped ones."""
        is_close = self._pages <= _SHORT_RUN or self._is_thorough
        least = len(block) if is_close else least
        signs: set[Sign] = set()
        for done, each in enumerate(reversed(block)):
            chance = min((self._counts[sign].chance() for sign in signs), default=1)
            if done >= least and not (level < chance < _ODD and done < _MOST_PROBES):
                break
            if not (found := self._found(each)):
                continue
            misses = set()
            for name, trait, is_hit, usual in self._traits(found, each.reading.layout, is_close):
                samples = round(found.health(name).records * found.health(name).fill) if trait != "rows" else 2
                self._count(sign := (each.reading.layout, name, trait), is_hit, 1, usual, samples or 1)
                misses |= set() if is_hit else {sign}
            for sign in misses:
                missing[sign].append(each)
            signs |= misses
            if (is_close or any(trait in _OF_SWAPS for _, _, trait in misses)) and found.swapped():
                return [each]
        return []

    def _traits(self, found: PageRows, number: int, is_close: bool) -> Iterator[tuple[str, str, bool, float]]:
        reader, name_field = found.reader, found.reader.record_class.name_field.name
        if len(found.rows) <= 0.6 * len(found.contexts):
            rows = [reader.row(context, found.tree) for context in spread(found.contexts, _ROWS_PROBED)]
            yield name_field, "named", sum(name_field not in row and len(row) > 1 for row in rows) < 0.4 * len(rows), 1
        for name in filter(self._is_wanted, reader.fields):
            yield from ((name, "whole", not is_split, 1) for is_split in found.splits(name))
        for row in spread(found.rows, _ROWS_PROBED):
            last, self._last_row[number] = self._last_row.get(number, row), row
            for name in filter(self._is_wanted, row):
                yield from ((name, *trait) for trait in found.traits(name, row, is_close))
                if (
                    name in last
                    and last != row
                    and found.health(name).records > 2
                    and not found.health(name).titled  # the title tells better, where pages come sorted by the value
                    and reader.fields[name].field.type != "choice"
                ):
                    yield name, "variety", row[name] != last[name], max(0, 2 * found.health(name).variety - 1)

    def _audit(self, block: Sequence[Watched], groups: Sequence[Sequence[Watched]]) -> Audit | None:
        """Of some pages of each group. Returns it if it found drift."""
        from extractor.rules.drift.audit import Audit

        most = _AUDITED_THOROUGHLY if self._is_thorough else _AUDITED
        chosen = [each for turn in zip_longest(*(spread(group, most) for group in groups)) for each in turn if each]
        if self._is_thorough or not chosen:
            chosen += spread(block, most if self._is_thorough else _FIRST_PROBES)
        pages = (each.page() for each in list({id(each): each for each in chosen}.values())[:most])
        self.audits += 1
        audit = Audit(self.rules, [page for page in pages if page and self._is_safe(page)])
        audit.findings = {
            reader: wanted
            for reader, findings in audit.findings.items()
            if (wanted := [each for each in findings if any(map(self._is_wanted, each.fields))])
        }
        return audit if audit.findings else None

    def _mark(self, block: Sequence[Watched], proofs: Sequence[Audit]) -> None:
        """Pages that did not change read the same by the old rules and the fresh ones, and so they pass."""
        for audit in proofs:
            from extractor.rules.drift.comparison import mark

            for each in block:
                if each.reading.records and (found := self._found(each)):
                    mark(each.reading, audit.findings_for(found))

    def _found(self, each: Watched) -> PageRows | None:
        return self.rules.find(page) if (page := each.page()) else None

    def _is_wanted(self, name: str) -> bool:
        return self._fields is None or name in self._fields or name == self.rules.domain.main.name_field.name


def judged(run: Iterable[Watched]) -> Iterator[Reading]:
    """The readings, each after its monitor has seen the pages around it. Only the order of the pages decides."""
    held: list[Watched] = []
    block: list[Watched] = []
    weight = 0
    for each in run:
        if len(block) == _BLOCK or weight > _BLOCK_WEIGHT:
            _judge(block, held, is_last=False)
            yield from (earlier.reading for earlier in held)
            held, block, weight = block, [], 0
        block.append(each)
        weight += each.weight + _RECORD_WEIGHT * len(each.reading.records)
    _judge(block, held, is_last=True)
    yield from (each.reading for each in (*held, *block))


def _judge(block: list[Watched], held: list[Watched], is_last: bool) -> None:
    for monitor in dict.fromkeys(each.monitor for each in block):
        if monitor:
            own, earlier = ([each for each in pages if each.monitor is monitor] for pages in (block, held))
            monitor.judge(own, earlier, is_last)

"""A site's rules, ready to apply."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from extractor.domain.model import Domain
from extractor.errors import RulesError
from extractor.files import read_text, replacing
from extractor.pages.page import Page, PageLike, as_page
from extractor.records.result import Reading, Record, Verdict
from extractor.records.typed import RecordMaker
from extractor.rules import file as rule_file
from extractor.rules.apply import LayoutReader, Row, Tree
from extractor.rules.drift.profile import (
    Signs,
    contradicted_fields,
    is_thin,
    lacks_rows,
    missing_fields,
    odd_fields,
)
from extractor.rules.drift.strangers import Strangers
from extractor.rules.schema import Layout, RuleFile

if TYPE_CHECKING:
    from extractor.rules.drift.monitor import Finding

_MOST_CLEARED_VALUES = 10_000


class Rules:
    def __init__(self, file: RuleFile, domain: Domain, notes: Collection[str] = (), sample_exit_code: int = 0) -> None:
        self.file = file
        self.notes = list(notes)  # what learning could not do, and why
        self.sample_exit_code = sample_exit_code  # 1 if a sample was a bot check or a login wall
        added = {name: rule.type or "text" for layout in file.layouts for name, rule in layout.fields.items()}
        self.domain = (domain.in_languages(file.languages) if file.languages else domain).with_fields(added)
        self.readers = [LayoutReader(layout, self.domain) for layout in file.layouts]
        self._plans: dict[object, list[tuple[LayoutReader, Collection[str]]]] = {}
        self._strangers = {reader: Strangers(reader) for reader in self.readers}
        self._cleared_values: set[object] = set()
        self._cleared: Counter[tuple[int, tuple[str, ...]]] = Counter()

    @property
    def site(self) -> str | None:
        return self.file.site

    @property
    def layouts(self) -> tuple[Layout, ...]:
        return self.file.layouts

    @classmethod
    def load(cls, path: str | Path) -> Rules:
        return cls.loads(read_text(Path(path), RulesError), path)

    @classmethod
    def loads(cls, text: str, path: str | Path | None = None) -> Rules:
        """`path` names the file in messages, and a domain's folder is relative to it."""
        try:
            return cls(*rule_file.parse(text, None if path is None else Path(path)))
        except RulesError as error:
            raise (
                error if path is None or str(error).startswith(str(path)) else RulesError(f"{path}: {error}")
            ) from None

    def dumps(self, path: str | Path | None = None) -> str:
        return rule_file.format_rules(self.file, self.domain, None if path is None else Path(path))

    def save(self, path: str | Path) -> None:
        with replacing(Path(path)) as stream:
            stream.write(self.dumps(path).encode())

    def extract(self, page: PageLike, *, url: str | None = None, fetched_at: datetime | None = None) -> list[Record]:
        """The page's records. Raises DriftError where the rules no longer fit, and PageError for a bot check."""
        return self.read(as_page(page, url, fetched_at)).records_or_raise()

    def read(self, page: Page, fields: Collection[str] | None = None, thorough: bool = False) -> Reading:
        """As `extract`, with a verdict in place of errors. `thorough` has the matcher look at every page."""
        found = self._find(page, fields)
        if not found:
            from extractor.rules.drift.monitor import without_records

            nothing = without_records(page, self.domain, self.readers)
            return Reading(page.source, nothing.verdict, [], None, nothing.reason, nothing.fields)
        kind = found.reader.layout.kind
        if not (finding := self._examine(page, found, thorough)):
            return Reading(page.source, Verdict.FOUND, found.records(page, fields), kind)
        records = found.records(page, fields) if finding.keeps_records else []
        return Reading(page.source, finding.verdict, records, kind, finding.reason, finding.fields)

    def read_if_healthy(self, page: Page, fields: Collection[str] | None = None) -> Reading | None:
        """As `read`, but None in place of any second opinion from the matcher."""
        found = self._find(page, fields)
        if not found or found.missing or found.odd:
            return None
        return Reading(page.source, Verdict.FOUND, found.records(page, fields), found.reader.layout.kind)

    def _find(self, page: Page, fields: Collection[str] | None) -> _Found | None:
        """What the first layout with any records finds."""
        tree = Tree.of(page)
        for reader, needed in self._plan(None if fields is None else tuple(fields)):
            if found := _found(reader, tree, needed, self.domain):
                return found
        return None

    def _plan(self, fields: tuple[str, ...] | None) -> list[tuple[LayoutReader, Collection[str]]]:
        """For each layout, the fields to read."""
        if fields not in self._plans:
            self._plans[fields] = [
                (reader, needed)
                for reader in self.readers
                for needed in [reader.fields.keys() if fields is None else reader.needed_for(fields)]
            ]
        return self._plans[fields]

    def _examine(self, page: Page, found: _Found, thorough: bool) -> Finding | None:
        reader, _, rows, missing, odd = found
        # An unusual name, such as an employer's, comes again and again, and the matcher need clear it only once.
        unusual = tuple((name, rows[0].get(name)) for name in odd) if len(rows) == 1 and not reader.cross_checks else ()
        if unusual in self._cleared_values and not thorough:
            odd = []
        strange = self._strangers[reader].among(rows, page.content)
        if not (missing or odd or strange or thorough):
            return None
        # A field that is merely optional would send every other page to the matcher. Since the records are the same
        # whatever it says of a missing field, it is asked ever more rarely while it finds nothing amiss.
        case = (self.readers.index(reader), tuple(missing))
        count = self._cleared[case]
        if not (odd or strange or thorough or is_thin(reader, rows, missing)) and count & (count - 1):
            self._cleared[case] += 1
            return None
        from extractor.rules.drift.monitor import second_opinion

        finding = second_opinion(page, self.domain, reader, rows, Signs(missing, odd, strange, thorough))
        self._cleared[case] = count + 1 if finding.verdict is Verdict.FOUND else 0
        if unusual and finding.verdict is Verdict.FOUND and len(self._cleared_values) < _MOST_CLEARED_VALUES:
            self._cleared_values.add(unusual)
        if finding.verdict is Verdict.FOUND:
            self._strangers[reader].cleared.update(strange.items())
        return finding


class _Found(NamedTuple):
    reader: LayoutReader
    tree: Tree
    rows: list[Row]
    missing: list[str]  # fields that the samples had and these rows lack
    odd: list[str]  # fields whose values are unlike those of the samples, or whose two paths disagree

    def records(self, page: Page, fields: Collection[str] | None) -> list[Record]:
        maker = RecordMaker(page, self.tree.about, self.reader.record_class, fields)
        is_detail = self.reader.layout.kind == "detail"
        return [maker.make(row, is_detail) for row in self.rows]


def _found(reader: LayoutReader, tree: Tree, needed: Collection[str], domain: Domain) -> _Found | None:
    contexts = reader.contexts(tree)
    if not (rows := reader.rows(contexts, tree, needed)):
        return None
    odd = odd_fields(reader, rows, domain)
    if reader.cross_checks:
        first = rows[0] if len(contexts) == 1 else reader.row(contexts[0], tree, needed)
        odd += contradicted_fields(reader, contexts[0], tree, first)
    missing = missing_fields(reader, rows, needed)
    if lacks_rows(reader, contexts, tree, len(rows)):
        missing.append(reader.record_class.name_field.name)
    return _Found(reader, tree, rows, missing, odd)

"""A site's rules, ready to apply."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from extractor.domain.model import Domain
from extractor.errors import RulesError
from extractor.files import read_text, replacing
from extractor.matching.reading import Reading, Record, Verdict
from extractor.matching.records import RecordMaker
from extractor.pages.dom import parse
from extractor.pages.page import Page, PageLike, as_page
from extractor.rules import rule_file
from extractor.rules.applying import LayoutReader, Row, Tree
from extractor.rules.health import contradicted_fields, is_thin, missing_fields, odd_fields
from extractor.rules.scanning import Unsuited
from extractor.rules.schema import Layout, RuleFile
from extractor.rules.shortcut import Shortcut, shortcut_for

if TYPE_CHECKING:
    from extractor.rules.drift import Finding


class Rules:
    def __init__(self, file: RuleFile, domain: Domain, notes: Collection[str] = (), sample_exit_code: int = 0) -> None:
        self.file = file
        self.notes = list(notes)  # what learning could not do, and why
        self.sample_exit_code = sample_exit_code  # 1 if a sample was a bot check or a login wall
        added = {name: rule.type or "text" for layout in file.layouts for name, rule in layout.fields.items()}
        self.domain = domain.with_fields(added)
        self.readers = [LayoutReader(layout, self.domain) for layout in file.layouts]
        self._plans: dict[object, list[tuple[LayoutReader, Collection[str], Shortcut | None]]] = {}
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
        trees: dict[bool, Tree] = {}
        for reader, needed, shortcut in self._plan(None if fields is None else tuple(fields)):
            found = None
            if shortcut:
                try:
                    found = _found(shortcut, shortcut.scan(page), needed)
                except Unsuited:
                    shortcut = None
            if not shortcut:
                tidy = reader.layout.tidy
                trees[tidy] = trees.get(tidy) or tree_of(page, tidy)
                found = _found(reader, trees[tidy], needed)
            if found:
                tree, rows, contradicted = found
                finding = self._examine(page, reader, rows, needed, contradicted, thorough)
                maker, kind = RecordMaker(page, tree.root, reader.record_class, fields), reader.layout.kind
                records = [maker.make(row, kind == "detail") for row in rows if not finding or finding.keeps_records]
                if finding is None:
                    return Reading(page.source, Verdict.FOUND, records, kind)
                return Reading(page.source, finding.verdict, records, kind, finding.reason, finding.fields)
        from extractor.rules.drift import without_records

        finding = without_records(page, self.domain, self.readers)
        return Reading(page.source, finding.verdict, [], None, finding.reason, finding.fields)

    def _plan(self, fields: tuple[str, ...] | None) -> list[tuple[LayoutReader, Collection[str], Shortcut | None]]:
        """For each layout, the fields to read and the quick way to them."""
        if fields not in self._plans:
            self._plans[fields] = [
                (reader, needed, shortcut_for(reader.layout, self.domain, needed))
                for reader in self.readers
                for needed in [reader.fields.keys() if fields is None else reader.needed_for(fields)]
            ]
        return self._plans[fields]

    def _examine(
        self,
        page: Page,
        reader: LayoutReader,
        rows: list[Row],
        read: Collection[str],
        contradicted: list[str],
        thorough: bool,
    ) -> Finding | None:
        missing, odd = missing_fields(reader, rows, read), odd_fields(reader, rows) + contradicted
        if not (missing or odd or thorough):
            return None
        # A field that is merely optional would send every other page to the matcher. Since the records are the same
        # whatever it says of a missing field, it is asked ever more rarely while it finds nothing amiss.
        case = (self.readers.index(reader), tuple(missing))
        count = self._cleared[case]
        if not (odd or thorough or is_thin(reader, rows, missing)) and count & (count - 1):
            self._cleared[case] += 1
            return None
        from extractor.rules.drift import second_opinion

        finding = second_opinion(page, self.domain, reader, rows, missing, odd)
        self._cleared[case] = count + 1 if finding.verdict is Verdict.FOUND else 0
        return finding


def _found(reader: LayoutReader, tree: Tree, needed: Collection[str]) -> tuple[Tree, list[Row], list[str]] | None:
    """The tree's rows, and the fields whose two paths disagree in the first of them."""
    contexts = reader.contexts(tree)
    if not (rows := reader.rows(contexts, tree, needed)):
        return None
    if not reader.cross_checks:
        return tree, rows, []
    first = rows[0] if len(contexts) == 1 else reader.row(contexts[0], tree, needed)
    return tree, rows, contradicted_fields(reader, contexts[0], tree, first)


def tree_of(page: Page, tidy: bool) -> Tree:
    if not tidy:
        return Tree(parse(page))
    from extractor.pages.tidy import clean

    return Tree(clean(page))

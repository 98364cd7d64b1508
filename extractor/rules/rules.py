"""A site's rules as users have them: loaded, saved, and applied with a verdict."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from datetime import datetime
from functools import lru_cache
from itertools import chain
from pathlib import Path

from msgspec.structs import replace

from extractor.domain.model import Domain
from extractor.errors import DriftError, RulesError
from extractor.files import read_text, replacing
from extractor.pages.page import Page, PageLike, as_page
from extractor.records.result import Reading, Record, Verdict
from extractor.records.typed import RecordMaker
from extractor.rules import file as rule_file
from extractor.rules.drift.profile import PageRows, template_of
from extractor.rules.finder import Finder
from extractor.rules.schema import Layout, RuleFile


class Rules(Finder):
    def __init__(self, file: RuleFile, domain: Domain, notes: Collection[str] = (), sample_exit_code: int = 0) -> None:
        super().__init__(file, domain)
        self.notes = list(notes)  # what learning could not do, and why
        self.sample_exit_code = sample_exit_code  # 1 if a sample was a bot check or a login wall

    @staticmethod
    @lru_cache(32)
    def of(finder: Finder) -> Rules:
        return Rules(finder.file, finder.domain)

    def __reduce__(self) -> tuple[Callable[[str], Rules], tuple[str]]:
        """Compiled XPaths cannot be pickled, and their text can."""
        return Rules.loads, (self.dumps(),)

    def __repr__(self) -> str:
        return f"<Rules for {self.site or self.file.domain}: {', '.join(each.kind for each in self.layouts)}>"

    def _repr_html_(self) -> str:
        """For notebooks."""
        from html import escape

        tables = []
        for layout in self.layouts:
            rows = ["<th>field<th>xpath<th>filled<th>confidence"]
            for name, rule in layout.fields.items():
                health = layout.healthy.get(name)
                figures = f"<td>{health.fill:.0%}<td>{health.confidence:.2f}" if health else "<td><td>"
                rows.append(f"<td>{escape(name)}<td><code>{escape(rule.xpath)}</code>{figures}")
            caption = f"<caption>{layout.kind} pages, in <code>{escape(layout.record)}</code></caption>"
            tables.append(f"<table>{caption}<tr>{'<tr>'.join(rows)}</table>")
        return "".join(tables)

    @property
    def site(self) -> str | None:
        return self.file.site

    @property
    def layouts(self) -> tuple[Layout, ...]:
        return self.file.layouts

    @classmethod
    def load(cls, path: str | Path) -> Rules:
        """The rules in a file. Raises RulesError where it is missing or mistaken."""
        return cls.loads(read_text(Path(path), RulesError), path)

    @classmethod
    def loads(cls, text: str, path: str | Path | None = None) -> Rules:
        """The rules in a text. `path` names the file in messages, and a domain's folder is relative to it."""
        try:
            return cls(*rule_file.parse(text, None if path is None else Path(path)))
        except RulesError as error:
            raise (
                error if path is None or str(error).startswith(str(path)) else RulesError(f"{path}: {error}")
            ) from None

    def dumps(self, path: str | Path | None = None) -> str:
        """The text of a rule file that is to stand at `path`."""
        return rule_file.format_rules(self.file, self.domain, None if path is None else Path(path))

    def save(self, path: str | Path) -> None:
        """Writes the rule file, whole or not at all."""
        with replacing(Path(path)) as stream:
            stream.write(self.dumps(path).encode())

    def with_layouts(self, layouts: Iterable[Layout]) -> Rules:
        return Rules(replace(self.file, layouts=tuple(layouts)), self.domain)

    def extract(self, page: PageLike, *, url: str | None = None, fetched_at: datetime | None = None) -> list[Record]:
        """The page's records. Raises PageError for a bot check, and DriftError where this page alone shows drift."""
        page = as_page(page, url, fetched_at)
        found = self.find(page)
        if found and found.has_stray_value() and (swapped := found.swapped()):
            raise DriftError(page.source, f"{' and '.join(swapped)} hold each other's values")
        return self._reading(page, found, None, bool(found and found.lacks_column())).records_or_raise()

    def read(self, page: Page, fields: Collection[str] | None = None) -> Reading:
        """The records and a verdict, from the page alone. A `Monitor` finds the drift that takes a run to show."""
        return self._reading(page, self.find(page, fields), fields)

    def skim(self, page: Page, fields: Collection[str] | None = None) -> Reading:
        """As `read`, but a page that only the matcher can judge is given its `template` in place of a verdict."""
        if (found := self.find(page, fields)) and not found.is_thin:
            return self._reading(page, found, fields)
        return Reading(page.source, Verdict.NOTHING, template=template_of(page, found))

    def _reading(
        self, page: Page, found: PageRows | None, fields: Collection[str] | None, is_doubtful: bool = False
    ) -> Reading:
        if found:
            reader, rows = found.reader, found.rows
            maker = RecordMaker(page, found.tree.about, reader.record_class, fields, self.file.date_order)
            kind = reader.layout.kind
            reading = Reading(page.source, Verdict.FOUND, maker.make_all(rows, kind == "detail"), kind)
            reading.layout, reading.filled = self.readers.index(reader), tuple(chain.from_iterable(rows))
            if not (is_doubtful or found.is_thin):
                return reading
        from extractor.rules.drift.single_page import judged  # the matcher is slow to import

        return judged(page, self.domain, self.readers, (found, reading) if found else None)

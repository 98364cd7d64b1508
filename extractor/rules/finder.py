"""Finds a page's rows by a rule file's layouts. It gives no verdict, and so never needs the matcher."""

from __future__ import annotations

from collections.abc import Collection

from extractor.domain.model import Domain
from extractor.pages.page import Page
from extractor.rules.apply import LayoutReader, Tree
from extractor.rules.drift.profile import PageRows
from extractor.rules.schema import RuleFile


class Finder:
    def __init__(self, file: RuleFile, domain: Domain) -> None:
        self.file = file
        added = {name: rule.type or "text" for layout in file.layouts for name, rule in layout.fields.items()}
        self.domain = (domain.in_languages(file.languages) if file.languages else domain).with_fields(added)
        self.readers = [LayoutReader(layout, self.domain) for layout in file.layouts]
        self._plans: dict[tuple[str, ...] | None, list[tuple[LayoutReader, Collection[str] | None]]] = {}

    def find(self, page: Page, fields: Collection[str] | None = None) -> PageRows | None:
        """What the first layout with any records finds."""
        if (key := None if fields is None else tuple(fields)) not in self._plans:
            self._plans[key] = [(reader, None if key is None else reader.needed_for(key)) for reader in self.readers]
        tree = Tree.of(page)
        for reader, needed in self._plans[key]:
            contexts = reader.contexts(tree)
            if rows := reader.rows(contexts, tree, needed):
                found = PageRows(page, reader, tree, contexts, rows)
                if found.lacks_most(needed):
                    if needed:  # the other fields may show that it is a record
                        found.rows = reader.rows(contexts, tree)
                    found.is_thin = found.lacks_most(None)
                return found
        return None

"""The saved searches of a watch file, and the sending of what they find."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import msgspec

from extractor.crawl.watch.alerts import Hook, HookError, inert
from extractor.domain.model import Domain
from extractor.errors import UsageError
from extractor.output.summary import link_of, main_fields
from extractor.output.values import reading, shortened
from extractor.records.result import Record
from extractor.store.roles import digest
from extractor.store.saved_searches import SavedSearch
from extractor.store.search import statements
from extractor.store.store import Store
from extractor.store.terms import Terms

_NAME = re.compile(r"\w[\w .,+#&()'-]{0,59}")
_RECORDS_A_MESSAGE = 20
_LONGEST_FACT = 120
_ROOM_FOR_HEADING = 100


class Search(Terms, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: str
    notify: Hook | None = None  # without it, the search has only its feed

    def check(self) -> None:
        if not _NAME.fullmatch(self.name):
            raise UsageError("a search's name is a few words, such as 'Nurses in Leeds'")
        if not statements(self.as_query(), "1"):
            raise UsageError(f"the query '{self.query}' has no word to look for")

    def saved_in(self, store: Store) -> SavedSearch:
        terms = Terms(**{name: getattr(self, name) for name in Terms.__struct_fields__})
        return SavedSearch(store, self.name, terms, self._recipients())

    def deliver(self, store: Store, folder: Path) -> Iterator[int | HookError]:
        """Yields the count of records in each message that arrived, and an error for each recipient that failed."""
        saved, domain = self.saved_in(store), cache(store.domain)
        saved.look()
        for recipient, hook in self._recipients().items():
            try:
                while records := saved.undelivered(recipient, _RECORDS_A_MESSAGE):
                    texts = _fitting([_described(record, domain()) for record in records], hook.longest_text())
                    records = records[: len(texts)]
                    text = "\n\n".join([f"{self.name}: {len(records)} new", *texts])
                    hook.send({"event": "search", "search": self.name, "text": text, "records": records}, folder)
                    saved.mark_delivered(recipient, records)
                    yield len(records)
            except HookError as error:
                yield error

    def _recipients(self) -> dict[int, Hook]:
        hooks = self.notify.one_by_one() if self.notify else []
        return {digest(msgspec.to_builtins(hook)): hook for hook in hooks}


def _described(record: Record, domain: Domain) -> str:
    name, *facts = (inert(shortened(reading(record, field.name), _LONGEST_FACT)) for field in main_fields(domain))
    link = link_of(record, domain).replace("<", "%3C").replace(">", "%3E")
    return "\n".join(filter(None, [name, " · ".join(filter(None, facts)), link]))


def _fitting(texts: list[str], longest: int) -> list[str]:
    """As many as a message holds, since a service cuts or refuses a longer one, and at least one."""
    while len(texts) > 1 and sum(len(text) + 2 for text in texts) > longest - _ROOM_FOR_HEADING:
        texts.pop()
    return texts

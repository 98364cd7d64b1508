"""Applies a layout without building the page's tree.

One scan of the page finds each record's minimal subtree, and a scan of the record's bytes finds the fields in it.
A path that needs more than CSS gets lxml, on only the bytes that it can reach.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from functools import partial
from itertools import islice
from operator import attrgetter
from typing import Any

from extractor.domain.model import Domain
from extractor.pages.page import Page
from extractor.rules.apply import LayoutReader, PathReader, Tree, needs_json
from extractor.rules.declared import last_key
from extractor.rules.quick_paths import HolderPath, OuterPath, ScannedPath, Subtree, TreePath
from extractor.rules.scanning import END_MARK, PageScans, Scan, ScannedPage, Unsuited
from extractor.rules.schema import Layout, checksum
from extractor.rules.selectors import holders_of, stays_inside, telltales, translate, without_content_test

_WHOLE_PAGE = "/html/body"
_RECORD = "body > *"  # in a scan of its own markup
_REACHED_LATER = re.compile(
    r"(?:child|descendant|ancestor-or-self|preceding-sibling)::|(?<![\w\])*]/)following-sibling::"
    r"|following-sibling::.*self::|self::.*following-sibling::"
)


class Shortcut(LayoutReader):
    """Reads only the `needed` fields. Those of them that take the whole page's tree are `out_of_reach`."""

    def __init__(self, layout: Layout, domain: Domain, needed: Collection[str]) -> None:
        super().__init__(layout, domain)
        record, content = without_content_test(layout.record)
        self._record_path = record
        self.scans = PageScans(None if layout.record == _WHOLE_PAGE else _plain_css(record), telltales(record))
        self._test = self.scans.page.column(_plain_css(layout.when)) if layout.when else None
        self._content = None
        if content:
            if not (selector := translate(content, _RECORD)) or selector.rest or selector.label:
                raise Unsuited
            self._content = self.scans.within.column(selector.css)
        is_one_step = record.count("/") == 2 and not content  # what stands around the record is then of no account
        self._stops_early = layout.kind == "detail" and self.scans.record is not None and is_one_step
        self._tries_opening = self._stops_early or (layout.kind == "detail" and not (self.scans.record or layout.when))
        self.fields = {name: reader for name, reader in self.fields.items() if name in needed}
        self.out_of_reach: set[str] = set()
        for name, reader in self.fields.items():
            reader.main = main = self._quick(reader.main, is_usual=True)
            if isinstance(main, TreePath) and not main.in_reach:
                self.out_of_reach.add(name)
            if reader.fallback:
                is_usual = reader.is_positional or name not in layout.healthy or layout.healthy[name].fill < 1
                reader.fallback = self._quick(reader.fallback, is_usual)

    def scan(self, page: Page) -> ScannedPage:
        if page.media != "html":
            raise Unsuited
        return ScannedPage(page.content, self.scans)

    def contexts(self, tree: Any) -> list[Any]:
        if self._test is not None and not tree.columns[self._test]:
            return []
        if self._tries_opening and (opening := tree.opening()):
            with suppress(Unsuited):
                for start in self._subtrees(opening):
                    if self._stops_early and not start.markup.endswith(END_MARK):
                        start.page = tree  # the whole record stands in the opening
                    else:
                        start.find_uncut = partial(self._uncut, tree)
                    return [start]
            opening.fell_short()
        return self._subtrees(tree)

    def _uncut(self, page: ScannedPage) -> Subtree:
        for subtree in self._subtrees(page):
            return subtree
        raise Unsuited

    def _subtrees(self, page: ScannedPage) -> list[Subtree]:
        if not self.scans.record:
            return [Subtree(page, None, page.columns)]
        scan = self.scans.within.plan.extract
        markups = page.first_record() if self._stops_early else page.records()
        subtrees = (Subtree(page, markup, scan(markup)) for markup in markups)
        if self._content is not None:
            subtrees = (subtree for subtree in subtrees if subtree.columns[self._content])
        return list(islice(subtrees, 1 if self.layout.kind == "detail" else None))

    def _quick(self, reader: PathReader, is_usual: bool) -> PathReader:
        """The cheapest way to read a path. One that is seldom asked for must not slow the usual scan."""
        xpath, scans = reader.path.xpath, self.scans
        slow = TreePath(reader, self._record_path if scans.record else None)
        if slow.is_declared:
            scans.declared_keys.add(last_key(xpath))
        if needs_json(xpath):
            return slow
        if xpath.startswith("/") or (scans.record is None and stays_inside(xpath)):
            if not (selector := translate(xpath, "html > body")):
                return HolderPath(slow, holders) if (holders := holders_of(xpath)) else slow
            if xpath.startswith("/html/head/"):
                return OuterPath(slow, selector, scans.head, attrgetter("page.uncut.head"))
            if scans.record:
                return OuterPath(slow, selector, scans.page, attrgetter("page.uncut.columns"))
            return ScannedPath(slow, selector, scans.page, attrgetter("columns"))
        if not slow.in_reach:
            return slow
        if selector := translate(xpath, _RECORD):
            if is_usual:
                return ScannedPath(slow, selector, scans.within, attrgetter("columns"))
            own = Scan()
            return ScannedPath(slow, selector, own, lambda subtree: own.plan.extract(subtree.markup))
        return HolderPath(slow, holders) if (holders := holders_of(xpath)) else slow


def shortcut_for(layout: Layout, domain: Domain, needed: Collection[str]) -> Shortcut | None:
    """None unless learning proved these very paths, and the needed ones are all in reach."""
    if layout.tidy or layout.shortcut not in (_fingerprint(layout, layout.fields), _fingerprint(layout, needed)):
        return None
    try:
        shortcut = Shortcut(layout, domain, needed)
    except Unsuited:
        return None
    return None if shortcut.out_of_reach else shortcut


def proof(reader: LayoutReader, domain: Domain, samples: Iterable[tuple[Page, Tree]]) -> str:
    """The mark for the rule file, where the shortcut suits most samples and reads all as `reader` does, or else ""."""
    layout, outcomes = reader.layout, []
    domain = domain.with_fields({name: each.field.type for name, each in reader.fields.items()})
    try:
        names = layout.fields.keys() - Shortcut(layout, domain, layout.fields).out_of_reach
        shortcut = Shortcut(layout, domain, names)
    except Unsuited:
        return ""
    for page, tree in samples:
        outcomes.append(False)
        with suppress(Unsuited):
            scanned = shortcut.scan(page)
            if shortcut.rows(shortcut.contexts(scanned), scanned) != reader.rows(reader.contexts(tree), tree, names):
                return ""
            outcomes[-1] = True
    return _fingerprint(layout, layout.fields) if 2 * sum(outcomes) > len(outcomes) else ""


def _fingerprint(layout: Layout, proven: Collection[str]) -> str:
    """A mark from before some kinds of path were in reach holds for the other fields only."""
    is_wider = any(name in proven and _REACHED_LATER.search(rule.xpath) for name, rule in layout.fields.items())
    paths = (path.xpath for rule in layout.fields.values() for path in (rule, rule.fallback) if path)
    return checksum(" ".join([layout.record, *paths]).encode() + b" 2" * is_wider)


def _plain_css(xpath: str) -> str:
    selector = translate(xpath)
    if not selector or selector.rest or selector.label or selector.is_attribute:
        raise Unsuited
    return selector.css

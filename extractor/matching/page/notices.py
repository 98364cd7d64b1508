"""What a page says in place of records: that it is a bot check, needs a login, has expired or found nothing."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from extractor.domain.model import Domain
from extractor.matching.page.text_tree import TextTree
from extractor.pages.dom import parse
from extractor.pages.page import Page
from extractor.records.result import Verdict

_LONGEST_NOTICE = 220
_WALL = 2500  # characters; a page with more text than this is no mere wall
_SHELL = 200
_UNSEEN = frozenset({"hidden", "dialog", "declared", "state"})


@dataclass(frozen=True, slots=True)
class Notice:
    verdict: Verdict
    reason: str


def record_notice(document: TextTree, domain: Domain) -> Notice | None:
    """The page's word, in the domain's terms, that its record is closed or that its list is empty."""
    for purpose, verdict, reason in (
        ("closed", Verdict.CLOSED, "says that it is closed"),
        ("empty", Verdict.NOTHING, "says that it has no results"),
    ):
        if (words := domain.main.words.get(purpose)) and (said := _said(document, domain, words)):
            return Notice(verdict, f"{reason} ({said!r})")
    return None


def says_closed(page: Page, domain: Domain) -> bool:
    """Whether the page shows that its record is closed, though it may still show the record too."""
    notice = record_notice(TextTree(page, parse(page)), domain)
    return notice is not None and notice.verdict is Verdict.CLOSED


def why_no_record(document: TextTree, domain: Domain) -> Notice:
    runs = document.runs[document.body.first_run :]
    length = sum(run.end - run.start for run in runs if not run.node.zones & (_UNSEEN | {"navigation", "footer"}))
    if length < _WALL and (said := _said(document, domain, "notices.bot_check")):
        return Notice(Verdict.BLOCKED, f"is a bot check ({said!r})")
    if notice := record_notice(document, domain):
        return notice
    if length < _WALL:
        if said := _said(document, domain, "notices.not_found"):
            return Notice(Verdict.CLOSED, f"says that the page is gone ({said!r})")
        asks = any(node.element.get("type") == "password" and not node.zones & _UNSEEN for node in document.nodes)
        if (asks and length < _WALL / 2) or _said(document, domain, "notices.login"):
            return Notice(Verdict.BLOCKED, "is a login wall")
    if length < _SHELL and document.tree.xpath("boolean(//script[@src or not(contains(@type, 'json'))])"):
        return Notice(Verdict.APP_SHELL, "is empty until its scripts run: fetch it with --render")
    return Notice(Verdict.NOTHING, f"holds no {domain.main.name}")


def _said(document: TextTree, domain: Domain, words: str) -> str | None:
    if words not in domain.lexicon:
        return None
    phrases = domain.lexicon[words]
    return next((text[start:end] for text in _shown_lines(document) for start, end in phrases.find(text)), None)


def _shown_lines(document: TextTree) -> Iterator[str]:
    for run in document.runs:
        is_notice_sized = 8 < run.end - run.start < _LONGEST_NOTICE or not document.text[run.start].isascii()
        if is_notice_sized and not run.node.zones & (_UNSEEN | {"footer", "related"}):
            yield document.text[run.start : min(run.end, run.start + _LONGEST_NOTICE)]

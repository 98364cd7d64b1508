"""What a page says in place of records: that it is a bot check, needs a login, has expired or found nothing."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from lxml import etree

from extractor.domain.model import Domain
from extractor.matching.page.closed_notice import LONGEST_LINE, UNSEEN, ClosedWords, closed_sentence, closed_words
from extractor.matching.page.text_tree import TextTree
from extractor.pages.dom import parse
from extractor.pages.page import Page
from extractor.records.result import Verdict

_LONGEST_NOTICE = 220
_WALL = 2500  # characters; a page with more text than this is no mere wall
_SHELL = 200
_WALL_SLACK = 2  # unknown words in a notice, where the page has little else to speak of
_TEXTS = etree.XPath("body//text()[normalize-space()][not(parent::script or parent::style)]", smart_strings=False)


@dataclass(frozen=True, slots=True)
class Notice:
    verdict: Verdict
    reason: str


def record_notice(document: TextTree, domain: Domain, slack: int = 0) -> Notice | None:
    """The page's word, in the domain's terms, that its record is closed or that its list is empty."""
    if (words := _closed_words(domain)) and (said := closed_sentence(document, words, slack)):
        return Notice(Verdict.CLOSED, f"says that it is closed ({said!r})")
    if said := _said(document, domain, domain.main.words.get("empty", "")):
        return Notice(Verdict.NOTHING, f"says that it has no results ({said!r})")
    return None


def says_closed(page: Page, domain: Domain, has_record: bool = True) -> str | None:
    """The sentence by which the page shows that its record is closed, though it may still show the record too."""
    if not (words := _closed_words(domain)):
        return None
    tree = parse(page)
    if not any(len(text) <= LONGEST_LINE and words.has_state(text) for text in _TEXTS(tree)):
        return None
    return closed_sentence(TextTree(page, tree), words, 0 if has_record else _WALL_SLACK)


def says_empty(page: Page, domain: Domain) -> bool:
    """Whether the page shows that its list has no results."""
    return bool(_said(TextTree(page, parse(page)), domain, domain.main.words.get("empty", "")))


def _closed_words(domain: Domain) -> ClosedWords | None:
    return closed_words(domain.lexicon, name) if (name := domain.main.words.get("closed")) else None


def why_no_record(document: TextTree, domain: Domain) -> Notice:
    runs = document.runs[document.body.first_run :]
    length = sum(run.end - run.start for run in runs if not run.node.zones & (UNSEEN | {"navigation", "footer"}))
    if length < _WALL and (said := _said(document, domain, "notices.bot_check")):
        return Notice(Verdict.BLOCKED, f"is a bot check ({said!r})")
    if notice := record_notice(document, domain, _WALL_SLACK if length < _WALL else 0):
        return notice
    if length < _WALL:
        if said := _said(document, domain, "notices.not_found"):
            return Notice(Verdict.CLOSED, f"says that the page is gone ({said!r})")
        asks = any(node.element.get("type") == "password" and not node.zones & UNSEEN for node in document.nodes)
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
        if is_notice_sized and not run.node.zones & (UNSEEN | {"footer", "related"}):
            yield document.text[run.start : min(run.end, run.start + _LONGEST_NOTICE)]

"""Gets to what stands behind an address: past a redirect to a subdomain, a consent page and an empty search form."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace

from extractor.crawl.discover import forms
from extractor.crawl.discover.consent import least_consent
from extractor.crawl.discover.leads import list_words_in
from extractor.crawl.discover.links import hidden_labels, is_hidden, is_in_margin, links_of, shown_lines, tree_of
from extractor.crawl.discover.pagers.data import is_empty_list
from extractor.crawl.discover.paging import data_in
from extractor.crawl.http.messages import Request, Response
from extractor.crawl.session import Session, Sight
from extractor.domain.wordlist import Span
from extractor.pages.about import base_of
from extractor.pages.page import Page
from extractor.pages.text import Element, line_text

See = Callable[[Request], Sight]

_PERSONAL = frozenset({"password", "email", "file", "tel"})
_MOST_HOSTS = 3
_LONGEST_DENIAL = 120
_SENTENCE = re.compile(r"[^.!?。？]+[.!?。？]?")


def enter(session: Session, url: str, see: See) -> Sight:
    request, access = Request(url), session.fetcher.access
    access.admit_subdomain(url)
    sight = see(request)
    for _ in range(_MOST_HOSTS):
        if sight.answer.elsewhere and access.admit_subdomain(sight.answer.elsewhere):
            session.forget_samples()
            sight = see(request)
    if sight.rows or not sight.page or sight.page.media != "html":
        return sight
    return see(request) if _answer_consent(session, sight.page) else sight


def behind(session: Session, page: Page) -> Response | None:
    """For a record's page that holds no record: what stands behind its consent page, or in its only frame."""
    url, access = page.url or "", session.fetcher.access
    if page.media != "html":
        return None
    if _answer_consent(session, page):
        return session.fetcher.get(Request(url))
    links = links_of(tree_of(page), url)
    frames = [to for to, link in links if link.tag == "iframe" and not is_hidden(link) and access.admit_subdomain(to)]
    if len(frames) != 1:
        return None
    # The frame's validators do not vouch for the page around it.
    return replace(session.fetcher.get(Request(frames[0])), url=url, etag=None, modified=None)


def _answer_consent(session: Session, page: Page) -> bool:
    if not (consent := least_consent(tree_of(page), page.url or "", session.domain.lexicon)):
        return False
    session.fetcher.access.admit_subdomain(consent[1].url)
    session.fetcher.get(replace(consent[1], is_page=False))
    session.report.notice(f"{page.url}: answered its consent page with {consent[0]!r}", "consent")
    session.forget_samples()
    return True


def word_of_emptiness(session: Session, page: Page) -> str | None:
    """The line that tells a reader that the list has no records. A hidden one waits for a script, and is no word."""
    if page.media != "html":
        return "[]" if is_empty_list(data_in(page)) else None
    words, lexicon = session.domain.main.words.get("empty"), session.domain.lexicon
    lines = (text for text, block in shown_lines(tree_of(page)) if not is_in_margin(block)) if words else ()
    for sentence in (each for line in lines for each in _SENTENCE.findall(line)):
        if found := lexicon[str(words)].find(sentence) or _denials(session, sentence):
            is_supposed = lexicon["navigation.condition"].contains(sentence[: found[0][0]])
            if not is_supposed and not sentence.endswith(("?", "？")):
                return str(sentence)
    return None


def _denials(session: Session, sentence: str) -> list[Span]:
    """Those of "we don't have any open positions", but not of "no two jobs are the same"."""
    lexicon = session.domain.lexicon

    def denies_lists(end: int) -> bool:
        rest = sentence[end:]
        while not any(start <= 1 for start, _ in list_words_in(session, rest)):
            if not (between := lexicon["navigation.between"].find(rest)) or between[0][0] > 1:
                return False
            rest = rest[between[0][1] :]
        return True

    denials = lexicon["navigation.negation"].find(sentence) if len(sentence) < _LONGEST_DENIAL else []
    return [span for span in denials if span[0] and denies_lists(span[1])]


def empty_search(session: Session, sight: Sight) -> Request | None:
    """The page's search form, sent with nothing filled in. No form that asks for personal details is ever sent."""
    if not sight.page or sight.page.media != "html":
        return None
    tree = tree_of(sight.page)
    base = base_of(tree, sight.answer.url) or sight.answer.url
    for form in tree.iter("form"):
        fields = [each for each in form.iter("input", "textarea") if not is_hidden(each)]
        if any(each.tag == "textarea" or forms.kind_of(each) in _PERSONAL for each in fields):
            continue
        buttons = [each for each in form.iter("button", "input") if forms.is_submit(each)]
        searching = [each for each in buttons if session.domain.lexicon["navigation.search"].contains(_label(each))]
        button = next((each for each in searching if not _is_site_wide(each)), None)
        request = forms.submitted(form, base, button)
        if not request or (button is None and (request.method != "GET" or _is_site_wide(form))):
            continue
        hints = " ".join([line_text(form)[:2000], *(each.get("placeholder", "") for each in fields)])
        if button is not None or session.names_lists(hints) or session.path_names_lists(request.url):
            return request
    return None


def _label(button: Element) -> str:
    return " ".join([line_text(button), button.get("value", ""), *hidden_labels(button)])


def _is_site_wide(element: Element) -> bool:
    return is_in_margin(element) or any(
        next(header.iterancestors("main"), None) is None for header in element.iterancestors("header")
    )

"""Notices, among the requests that a rendered page made, the one that brought its list."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, islice
from urllib.parse import quote

from extractor.crawl.discover.paging import paging_of
from extractor.crawl.discover.rows import ListPage
from extractor.crawl.http.messages import Request, Response
from extractor.crawl.http.script_feed import ScriptFeed, data_of, filled, item_lists, values_of
from extractor.crawl.session import Session, Sight
from extractor.records.compare import squash
from extractor.records.result import Record
from extractor.urls import authority_of

Values = dict[str, str]

_OF_ONE_VISIT = re.compile(r"csrf|xsrf|nonce|verification", re.I)
_ID_FORMS = (r"\d+", r"[\da-fA-F-]{36}", r"[A-Za-z]+-\d+", r"(?=[A-Za-z]*\d)[A-Za-z\d]+")
_MOST_KEYS = 8
_WHOLE_BODY = 0.7  # of the length that a record's own page gives


def feed_behind(session: Session, shown: Sight) -> ScriptFeed | None:
    """Only one that gives the same records and links without the browser."""
    for request, response in shown.answer.data:
        if any(_OF_ONE_VISIT.search(name) for name, _ in request.headers):
            continue
        headers = tuple(pair for pair in request.headers if not pair[0].startswith("sec-"))
        feed = ScriptFeed(request.url, request.method, request.body.decode(errors="replace"), headers)
        for items in item_lists(data_of(response)):
            if _is_shown(session, feed, list(map(values_of, items)), shown) and (
                rows := _replayed(session, feed, shown)
            ):
                _find_details(session, feed, rows[0])
                return feed
    return None


def _is_shown(session: Session, feed: ScriptFeed, items: list[Values], shown: Sight) -> bool:
    """Sets the feed's link. Items that the page does not show may be drafts, unless it has further pages."""
    meaning, count = session.meaning, min(len(items), len(shown.rows))
    texts = [set(map(squash, item.values())) for item in items]
    rows = [row for row in shown.rows if any(squash(meaning.text(row, "name")) in each for each in texts)]
    if len(rows) < count or (len(items) > len(shown.rows) and not _has_more(session, shown, None)):
        return False
    links = {meaning.text(row, "link") for row in rows} - {""}
    if not any(map(authority_of, links)):
        return True
    for template in (each for item in items for link in sorted(links)[:3] for each in _templates(link, item)):
        if len(links.intersection(filled(template, item) for item in items)) >= min(count, len(links)):
            feed.link, feed.patterns = template, dict(_patterns(template, items))
            return True
    return False


def _patterns(template: str, items: list[Values]) -> Iterator[tuple[str, str]]:
    for key in (key for key in items[0] if f"{{{key}}}" in template):
        fitting = (form for form in _ID_FORMS if all(re.fullmatch(form, item.get(key, "")) for item in items))
        yield from ((key, form) for form in islice(fitting, 1))


def _templates(url: str, values: Values) -> Iterator[str]:
    """The ways in which some of the values make the address, the simplest first."""
    texts = {
        key: text
        for key, value in values.items()
        if 0 < len(value) < 500
        for text in (value, quote(value))
        if text in url
    }
    keys = sorted(texts, key=lambda key: -len(texts[key]))[:_MOST_KEYS]
    for chosen in (each for size in (1, 2, 3) for each in combinations(keys, size)):
        template = url
        for key in chosen:
            before, found, after = template.rpartition(texts[key])
            template = f"{before}{{{key}}}{after}" if found else template
        if filled(template, values) == url:
            yield template


def _replayed(session: Session, feed: ScriptFeed, shown: Sight) -> Sequence[Record]:
    sight = session.look(feed.as_answer(feed.request, session.fetcher.get(feed.request)), session.match_vouched)
    names, shown_names = ({squash(session.meaning.text(row, "name")) for row in each.rows} for each in (sight, shown))
    is_same = names <= shown_names or shown_names <= names
    count = len(shown.rows) + _has_more(session, shown, None)
    is_all = len(sight.rows) >= count or (bool(names) and _has_more(session, sight, feed.request))
    return sight.rows if is_same and is_all else []


def _has_more(session: Session, sight: Sight, request: Request | None) -> bool:
    assert sight.page
    listed = ListPage.of(sight.page, sight.rows, session.meaning)
    paging = paging_of(listed, session.domain.lexicon, request, sight.answer.headers)
    return bool(paging.later or (request and paging.guesses))


def _find_details(session: Session, feed: ScriptFeed, row: Record) -> None:
    def body_in(response: Response) -> int:
        return len(session.meaning.text(session.look(response, session.match_vouched).record or {}, "body"))

    link = session.meaning.text(row, "link")
    if not session.fetcher.access.admit_subdomain(link):
        return
    rendered = session.fetcher.get(Request(link))
    enough = _WHOLE_BODY * body_in(rendered)
    if body_in(session.fetcher.get(Request(link, is_page=False))) > enough:
        return
    if len(session.meaning.text(row, "body")) > enough:
        feed.details = "rows"
        return
    feed.details = "browser"
    for request, response in rendered.data:
        template = next(_templates(request.url, feed.values_in(link)), None) if request.method == "GET" else None
        if template and body_in(replace(response, url=link)) > enough:
            feed.details, feed.detail = "data", template
            return

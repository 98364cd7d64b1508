"""Finds records among bare URLs, those of a sitemap or of a page's links, by trying a few of each shape."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable

from extractor.crawl.discover.links import links_in
from extractor.crawl.discover.sitemaps import pages_in, shape_of
from extractor.crawl.session import Reader, Session, Sight
from extractor.errors import PageError

Samples = dict[str, list[str]]  # some URLs of each shape that leads to records

_MOST_SHAPES, _TRIES_A_SHAPE, _SAMPLES_A_SHAPE = 10, 3, 8


def shapes_in_sitemap(session: Session, sitemap: str, reader: Reader) -> Samples:
    entries = pages_in([sitemap], session.get, session.path_names_lists)
    return _by_shape(session, (entry[0] for entry in entries if not isinstance(entry, PageError)), reader)


def shapes_in_links(session: Session, sight: Sight, records: list[str], reader: Reader) -> Samples:
    """A page with a bare link to each record, or to its only one, is no listing, but serves as a sitemap.

    `records` are those of its links that are known to lead to one, whatever they say.
    """
    domain = session.domain
    names = domain.main.words.get("names")
    if not sight.page or not names or session.meaning.field("body") in (sight.record or ()):
        return {}
    links = (url for url, labels in links_in(sight.page) if domain.lexicon[names].contains(labels[0][:200]))
    return _by_shape(session, filter(session.fetcher.access.admit_subdomain, dict.fromkeys([*links, *records])), reader)


def _by_shape(session: Session, urls: Iterable[str], reader: Reader) -> Samples:
    def is_record(url: str) -> bool:
        session.heed(sight := session.look(session.sample(url), reader))
        return bool(sight.record)

    samples: defaultdict[str, list[str]] = defaultdict(list)
    counts = Counter[str]()
    for url in filter(session.fetcher.access.allows, urls):
        counts[shape := shape_of(url)] += 1
        if counts[shape] <= _SAMPLES_A_SHAPE:
            samples[shape].append(url)
    ranked = sorted(samples, key=lambda each: (session.path_names_lists(samples[each][-1]), counts[each]), reverse=True)
    return {
        each: samples[each] for each in ranked[:_MOST_SHAPES] if any(map(is_record, samples[each][-_TRIES_A_SHAPE:]))
    }

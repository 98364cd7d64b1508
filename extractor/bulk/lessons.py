"""Rules learned in passing, which stand in for the matcher only on pages like those where they agreed with it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from html import unescape
from itertools import zip_longest

from extractor.bulk.job import Job
from extractor.domain.model import Domain
from extractor.pages.document import Document
from extractor.pages.page import Page
from extractor.records.result import Reading, Record
from extractor.rules.learn.learner import learn
from extractor.rules.rules import Rules

_FEWEST_PAGES = 5
_OUTVOTED = 0.25  # the share of a field's values in which the vote of all samples may overrule the single page
_CLASS = re.compile(rb"""\s(?:class|itemprop)=["']([^"'<>]*)""")
_SHORT_TEXT = re.compile(rb">\s*+([^<>:]{2,40}+)[:<]")


@dataclass(frozen=True)
class Lesson:
    rules: str
    markup: frozenset[bytes]  # the class names and properties of the pages that proved the rules
    texts: frozenset[bytes]  # their short texts, among which are all their labels

    def read(self, page: Page, fields: Collection[str] | None) -> Reading | None:
        """None where the page may hold something that the rules were never shown."""
        rules = _compiled(self.rules)
        if not _markup_of(page) <= self.markup or _holds_label(_texts_of(page) - self.texts, rules.domain):
            return None
        return rules.read_if_healthy(page, fields)


def study(job: Job, lessons: tuple[Lesson, ...], samples: list[Document]) -> tuple[Lesson, ...]:
    """The lessons, and one more if the samples that they do not cover teach rules as good as the matcher."""
    with suppress(Exception):  # the pages are left to the matcher, which reports any fault of theirs
        pages = [page for sample in samples if isinstance(page := sample.read(job.url, job.fetched_at), Page)]
        pages = [page for page in pages if not any(lesson.read(page, job.fields) for lesson in lessons)]
        if len(pages) >= _FEWEST_PAGES and (lesson := _proven_lesson(pages, job)):
            return (*lessons, lesson)
    return lessons


def _proven_lesson(pages: list[Page], job: Job) -> Lesson | None:
    text = learn([page for number, page in enumerate(pages) if number % 3 != 2], job.domain, vouched=False).dumps()
    sound, lossy = [], []
    stated, differing = Counter[str](), Counter[str]()
    for page in pages:
        if not (reading := _compiled(text).read_if_healthy(page, job.fields)):
            continue
        pairs = list(zip_longest(map(_values, job.match(page).records), map(_values, reading.records)))
        if any(theirs is None or ours is None or theirs.keys() - ours.keys() for theirs, ours in pairs):
            lossy.append(page)
            continue
        sound.append(page)
        for theirs, ours in pairs:
            stated.update(theirs.keys())
            differing.update(name for name, value in theirs.items() if not _includes(ours[name], value))
    if len(sound) < _FEWEST_PAGES or any(count > _OUTVOTED * stated[name] for name, count in differing.items()):
        return None
    lesson = Lesson(text, frozenset().union(*map(_markup_of, sound)), frozenset().union(*map(_texts_of, sound)))
    return None if any(lesson.read(page, job.fields) for page in lossy) else lesson


def _values(record: Record) -> Record:
    """Typed where they can be, and else as worded."""
    return {name: value for name, value in (record.get("_text", {}) | record).items() if name[0] != "_"}


def _includes(ours: object, theirs: object) -> bool:
    if isinstance(ours, list) and isinstance(theirs, list):
        return all(each in ours for each in theirs)
    return ours == theirs


def _markup_of(page: Page) -> set[bytes]:
    return set(b" ".join(set(_CLASS.findall(page.content))).translate(None, b"0123456789").split())


def _texts_of(page: Page) -> set[bytes]:
    return set(_SHORT_TEXT.findall(page.content))


def _holds_label(texts: Iterable[bytes], domain: Domain) -> bool:
    if not (name := domain.main.words.get("labels")):
        return False
    return any(domain.lexicon[name].matches(unescape(text.decode(errors="ignore")).strip()) for text in texts)


_compiled = lru_cache(64)(Rules.loads)

"""Weighs the values that rules gave against the matcher's reading, the page's witnesses and the samples."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, partial
from itertools import combinations
from statistics import fmean

from extractor.domain.model import Domain
from extractor.matching.candidates.candidate import squash
from extractor.matching.path_table import Mention, PageMatch
from extractor.pages.text import line_text
from extractor.rules.apply import LayoutReader, Row
from extractor.rules.drift.likeness import (
    TOLD_BY_WORDS,
    is_foreign,
    is_in_title,
    is_known,
    likeness,
    other_kind,
    page_title,
    was_seen,
)
from extractor.rules.drift.profile import MANY_ROWS, is_stray, swap_odds
from extractor.rules.drift.witnesses import Witnesses
from extractor.rules.learn.corrections import is_persons

_LIKELY, _CONFIDENT, _SURE = 0.5, 0.8, 0.9  # the matcher's probability
_SWAP, _BY_TITLE = 3.0, 2.5  # log odds
_LIKER = 2.0  # log odds by which another value must beat one that has nothing against it
_PLAUSIBLE, _IMPLAUSIBLE = 1.0, -2.5  # log odds of a value; its shape alone cannot make it implausible
_FEW_RECORDS = 3
_PROSE = 80  # characters around a mention
_MOST_ROWS = 30  # that are compared


class Hearing:
    def __init__(self, opinion: PageMatch, domain: Domain, reader: LayoutReader, rows: Sequence[Row]) -> None:
        self._opinion, self._domain, self._reader, self._rows = opinion, domain, reader, rows
        self._class, self._layout = reader.record_class, reader.layout
        self._witnesses = Witnesses(opinion.tree, self._class, self._layout.kind)
        self._title = page_title(opinion.page.content)

    def swapped(self) -> tuple[str, ...]:
        """Markup that names a field misleads the matcher too, so values and witnesses settle this without it."""
        fields = self._class.fields
        told = [name for name in self._layout.healthy if name in fields and fields[name].role in TOLD_BY_WORDS]
        odds = {}
        for one, other in combinations(told, 2):
            if both := [row for row in self._rows if one in row and other in row][:_MOST_ROWS]:
                by_page = fmean(self._witnesses.swap_odds(fields[one], fields[other], row) for row in both)
                by_page += _BY_TITLE * any(
                    self._has_left_title(a) and self._has_entered_title(b) for a, b in ((one, other), (other, one))
                )
                odds[one, other] = by_page + swap_odds(self._reader, both, (one, other), self._domain)
        return max(
            (pair for pair in odds if odds[pair] > _SWAP and not any(map(self._is_at_home, pair))),
            key=odds.__getitem__,
            default=(),
        )

    def lost_to_the_name(self, missing: Sequence[str]) -> str | None:
        """A missing owner or place that what was read as the name looks like."""
        name, fields = self._class.name_field.name, self._class.fields
        lost = [each for each in missing if each != name and each in fields and fields[each].role in TOLD_BY_WORDS]
        if not lost or name not in self._layout.healthy or self._is_beyond_doubt(name):
            return None
        texts = self._values(name)
        own = self._likeness(name, texts)
        return next((each for each in lost if own < 0 and self._likeness(each, texts) > _PLAUSIBLE + _LIKER), None)

    def is_of_another_kind(self, name: str, missing: Sequence[str]) -> bool:
        """Whether doubtful values are wrong, where the matcher sees no records and so has no say."""
        if self._is_beyond_doubt(name):
            return False
        field, texts = self._class.fields[name], self._values(name)
        if self._are_strays(name) or (len(texts) > 3 and all(other_kind(field, text, self._class) for text in texts)):
            return True
        has_lost_more = any(
            self._class.fields[each].role in ("owner", "place") for each in missing if each in self._class.fields
        )
        return has_lost_more and self._has_left_title(name) and self._likeness(name, texts) < _PLAUSIBLE

    def is_wrong(self, name: str) -> bool:
        """Whether values that are unlike the samples' are not the field's."""
        if self._is_beyond_doubt(name):
            return False
        field, texts = self._class.fields[name], self._values(name)
        if self._are_strays(name) or self._holds_a_lost_field(name):
            return True
        if stated := [text for text in self._texts(name) if not self._is_authors(text)]:
            return not _agree(texts, stated)
        elsewhere = {squash(text) for other in self._class.fields if other != name for text in self._texts(other)}
        return field.type != "body" and _most([squash(text) in elsewhere for text in texts])

    def is_shifted(self, name: str) -> bool:
        """Whether the rule reads something in the field's stead, which now follows it or has its place in the title."""
        if not (rivals := self._rivals(name, _LIKELY)):
            return False
        if self._has_left_title(name) and is_in_title(rivals[0], self._title):
            return True
        together = self._witnesses.show_together
        return _most([any(together(text, rival) for rival in rivals) for text in self._values(name)])

    def is_outdone(self, name: str) -> bool:
        """Whether the matcher has values that look the part far better, and is sure or the rule's are plainly bad."""
        if not self._rivals(name, _LIKELY):
            return False
        return bool(self._texts(name, _SURE)) or self._likeness(name, self._values(name)) < _IMPLAUSIBLE

    def is_gone(self, name: str) -> bool:
        """Whether the page still states a field that the rules miss. If not, it is optional."""
        health, found = self._layout.healthy[name], sum(name in row for row in self._rows)
        if not found and self._is_sample_again() and self._witnesses.remembered(health):
            return True
        is_expected = min(health.records, len(self._rows)) >= MANY_ROWS
        least = _LIKELY if is_expected or self._is_sample_again() else _CONFIDENT
        stated = sum(map(self._is_own_slot, self._stated(name, least)))
        return stated > 2 * found + len(self._opinion.instances) / 3

    def _are_strays(self, name: str) -> bool:
        field, rule = self._class.fields[name], self._layout.fields[name]
        is_titled = partial(self._witnesses.adds_to_name, row=self._rows[0])  # an employer may well be called "IT"
        return _most([is_stray(field, rule, text) and not is_titled(text) for text in self._values(name)])

    def _has_left_title(self, name: str) -> bool:
        """Whether the page's title lacks a value that the samples' titles held."""
        return self._layout.healthy[name].titled and not any(
            is_in_title(text, self._title) for text in self._values(name)
        )

    def _has_entered_title(self, name: str) -> bool:
        health = self._layout.healthy[name]
        return not health.titled and any(is_in_title(text, self._title) for text in self._values(name))

    def _is_beyond_doubt(self, name: str) -> bool:
        having = [row for row in self._rows[:_MOST_ROWS] if name in row]
        if not having or is_persons(self._layout, name):
            return True  # a person's word outranks the matcher's
        field, health, rivals = self._class.fields[name], self._layout.healthy[name], self._texts(name)
        if field.type == "choice":
            return True  # a page may state several, all true
        return _most([was_seen(health, row[name]) or self._witnesses.vouch_for(field, row, rivals) for row in having])

    def _rivals(self, name: str, least: float) -> list[str]:
        """The matcher's values, if they differ from the rule's, for which nothing speaks."""
        texts, stated = self._values(name), self._texts(name, least)[:_MOST_ROWS]
        stated = [text for text in stated if not self._is_authors(text)]
        if not stated or self._is_beyond_doubt(name) or _agree(texts, stated):
            return []
        own = self._likeness(name, texts)
        return stated if own < _PLAUSIBLE and self._likeness(name, stated) > own + _LIKER else []

    def _holds_a_lost_field(self, name: str) -> bool:
        """Whether a list's values are those of a field that the rules no longer find."""
        texts = self._values(name)
        lost = [each for each, health in self._layout.healthy.items() if health.fill > 0.9 and not self._values(each)]
        return len(texts) >= _FEW_RECORDS and any(
            _most([text in stated for text in texts]) for stated in (self._texts(each, _LIKELY) for each in lost)
        )

    def _is_own_slot(self, mention: Mention) -> bool:
        """Where a field is not stated, the matcher is tempted by another field's value, or by words in the prose."""
        field = self._class.fields[mention.field]
        if field.type == "body":
            return True
        if field.is_unvalued(mention.text):
            return False  # "negotiable" is often worded and placed otherwise than a sum
        if any(
            field.derived_from and field.value_type.find(text)
            for each in field.derived_from
            for text in self._values(each)
        ):
            return False  # the record has it all the same
        others = [each for each in self._class.fields.values() if each is not field and each.role in TOLD_BY_WORDS]
        if is_foreign(field, mention.text) or any(mention.text in self._values(each.name) for each in others):
            return False
        body = self._class.with_role("body")
        is_in_body = body is not None and any(mention.text in text for text in self._values(body.name))
        return not (is_in_body and len(line_text(mention.node)) > len(mention.text) + _PROSE)

    def _is_authors(self, text: str) -> bool:
        """Whether the page shows it only in the running text, which says nothing of where the site puts a value."""
        body = self._class.with_role("body")
        count = sum(squash(each).count(squash(text)) for each in self._values(body.name)) if body else 0
        return 0 < self._witnesses.times_shown(text) <= count

    def _is_at_home(self, name: str) -> bool:
        """Whether the field's values are right where they are, whatever another field holds."""
        if self._layout.fields[name].example and self._layout.healthy[name].known < 0.5:
            return True  # a person chose values that the word lists do not know
        field = self._class.fields[name]
        return field.role == "place" and _most([is_known(field, text, strictly=True) for text in self._values(name)])

    def _is_sample_again(self) -> bool:
        name = self._class.name_field.name
        health = self._layout.healthy.get(name)
        return health is not None and any(was_seen(health, text) for text in self._values(name))

    def _likeness(self, name: str, texts: list[str]) -> float:
        field, health = self._class.fields[name], self._layout.healthy[name]
        return (
            fmean(likeness(field, health, text, self._domain) for text in texts) if field.role in TOLD_BY_WORDS else 0
        )

    def _values(self, name: str) -> list[str]:
        return [row[name] for row in self._rows[:_MOST_ROWS] if name in row]

    def _texts(self, name: str, least: float = _CONFIDENT) -> list[str]:
        """The matcher's values, but for those that the page's witnesses give to the field that the rules do."""
        return [each.text for each in self._stated(name, least) if self._vouched.get(each.text, name) == name]

    @cached_property
    def _vouched(self) -> dict[str, str]:
        row, fields = self._rows[0], self._class.fields.values()
        told = (each for each in fields if each.role in ("owner", "place") and each.name in row)
        return {row[each.name]: each.name for each in told if self._witnesses.vouch_for(each, row, ())}

    def _stated(self, name: str, least: float = _CONFIDENT) -> list[Mention]:
        mentions = (mention for instance in self._opinion.instances for mention in instance.mentions)
        return [each for each in mentions if each.field == name and each.probability >= least]


def _agree(texts: Sequence[str], stated: Sequence[str]) -> bool:
    theirs = set(map(squash, stated))
    return not _most([not any(text in each or each in text for each in theirs) for text in map(squash, texts)])


def _most(answers: Sequence[bool]) -> bool:
    return 2 * sum(answers) > len(answers)

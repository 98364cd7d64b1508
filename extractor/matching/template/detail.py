"""Reads a page as being about one record, and weighs that reading."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from extractor.matching.page.analysis import Survey
from extractor.matching.page.prose import prose_of
from extractor.matching.page.text_tree import Node
from extractor.matching.template.fields import election_order, fill
from extractor.matching.template.interpretation import LONG_ROW, SAMPLE_ROWS, Layout, field_degrees, likeness
from extractor.matching.template.scope import Region, declared_records, particulars_of

_NAME_FACTS = {"known_name": "names", "list_name": "lists"}
_FULL_BODY, _TELLING_TEXT = 900, 3000  # characters of a body


def whole_page(survey: Survey, lists: Iterable[Sequence[Node]]) -> Region:
    region = Region(survey, [survey.document.root], False)
    for rows in lists:
        links = [
            next((n.element.get("href") for n in row.descendants() if n.link is n), "#") for row in rows[:SAMPLE_ROWS]
        ]
        is_linked = len(set(links)) > 1 and not any(str(link).startswith(("#", "javascript:")) for link in links)
        if is_linked and likeness(rows[:SAMPLE_ROWS]) > 0.7:
            region.mark([row for row in rows if row.end - row.start < LONG_ROW], "in_list")
    return region


def as_detail(survey: Survey, facts: set[str], region: Region) -> Layout | None:
    observer = survey.observer
    record_class = observer.domain.main
    fill([region], election_order(record_class))
    if region.name is None:
        return None
    body, prose = region.body.text if region.body else "", prose_of(survey)
    degrees = field_degrees([region]) | {
        "sections": min(1, prose.count_in(body, "sections") / 3),
        "phrases": min(1, prose.count_in(body, "prose") / 4),
        "labels": min(1, len({kind for _, kind in particulars_of(survey)}) / 6),
    }
    degrees |= _vocabulary(survey, body) | {"body_length": min(1, len(body) / _FULL_BODY)}
    if region.body and region.body.degrees:
        degrees["linked_body"] = region.body.degrees.get("link_share", 0)
    facts = (
        facts | {f"has_{field.type}" for field in region.choices} | {f"has_{field.role}" for field in region.choices}
    )
    if survey.has_words(f"{survey.title} {survey.address}", "lists"):
        facts.add("site_of_the_kind")
    facts = facts | (region.name.facts & {"state", "h1"})
    facts |= {fact for fact, words in _NAME_FACTS.items() if survey.has_words(region.name.text, words)}
    if not (degrees["sections"] or degrees["phrases"] or "known_name" in facts):
        facts.add("no_sign")
    if len(body) < _FULL_BODY / 2:
        facts.add("short")
    if degrees["sections"] and degrees["phrases"]:
        facts.add("typical_body")
    if len(declared_records(survey)) == 1:
        facts.add("declares_one")
    if any(len(spot.text) < 40 and survey.is_mostly_words(spot.text, "action") for spot in survey.spots):
        facts.add("action")
    seen = observer.facts(facts) | survey.agreements(region.name) | observer.of_text(region.name.text)
    seen |= region.seen.get(region.name, 0) & observer.facts(("in_list", "link", "related"))
    listed, text = observer.fact("in_list"), region.name.text
    if not seen & observer.fact("in_title") and any(b & listed and s.text == text for s, b in region.seen.items()):
        seen |= observer.fact("opened_row")
    return Layout(
        "detail", [region], seen, degrees, observer.odds[record_class.layouts["detail"]].of(seen, degrees), []
    )


def _vocabulary(survey: Survey, body: str) -> dict[str, float]:
    """How many different words of the kind's own a body has."""
    lexicon, text = survey.observer.domain.lexicon, body[:_TELLING_TEXT]

    def count_of(*purposes: str) -> int:
        names = filter(None, map(survey.words.get, purposes))
        return len({entry for name in names for _, _, entry in lexicon[name].find_entries(text)})

    count, untypical = count_of("typical", "prose"), count_of("untypical")
    return {
        "other_words": untypical / (untypical + count + 1),
        "some_words": min(1, count / 3),
        "many_words": min(1, count / 10),
        "dense_words": min(1, 120 * count / (len(text) + 200)),
    }

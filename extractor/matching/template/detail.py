"""Reads a page as being about one record, and weighs that reading."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from extractor.domain.punctuation import width
from extractor.matching.candidates.candidate import Candidate
from extractor.matching.evidence.context import declared_records, page_scope, particulars_of
from extractor.matching.page.analysis import PageAnalysis
from extractor.matching.page.prose import BULLET, prose_of
from extractor.matching.page.text_tree import Node
from extractor.matching.template.fields import election_order, fill
from extractor.matching.template.interpretation import (
    LONG_ROW,
    SAMPLE_ROWS,
    Interpretation,
    field_degrees,
    likeness,
    vocabulary,
)
from extractor.matching.template.scope import Scope

_NAME_FACTS = {"known_name": "names", "list_name": "lists"}
_FULL_BODY = 900  # letters
_NUMBERED = re.compile(r"\d{4}|[0-9a-f]{8}|(?:\w+-){3}")


def whole_page(analysis: PageAnalysis, lists: Iterable[Sequence[Node]]) -> Scope:
    scope = page_scope(analysis)
    for rows in lists:
        links = [
            next((n.element.get("href") for n in row.descendants() if n.link is n), "#") for row in rows[:SAMPLE_ROWS]
        ]
        is_linked = len({str(link).partition("#")[0] for link in links}) > 1
        is_linked = is_linked and not any(str(link).startswith(("#", "javascript:")) for link in links)
        if len(rows) > 2 and "state" in rows[0].zones:
            scope.mark(list(rows), "in_list")
        elif is_linked and likeness(rows[:SAMPLE_ROWS]) > 0.7:
            scope.mark([row for row in rows if row.end - row.start < LONG_ROW], "in_list")
    return scope


def as_detail(analysis: PageAnalysis, facts: set[str], scope: Scope) -> Interpretation | None:
    observer = analysis.observer
    record_class = observer.domain.main
    fill([scope], election_order(record_class))
    if scope.name is None:
        return None
    body, prose = scope.body.text if scope.body else "", prose_of(analysis)
    kinds, shown = {kind for _, kind in particulars_of(analysis)}, analysis.document.body
    types = {field.words or field.type for field in record_class.fields.values()}
    degrees = field_degrees([scope]) | {
        "sections": min(1, prose.count_in(body, "sections") / 3),
        "phrases": min(1, prose.count_in(body, "prose") / 4),
        "labels": min(1, sum(kind in types or analysis.labels.is_known(kind) for kind in kinds) / 6),
        "pairs": min(1, len(kinds - types) / 8),
        "page_share": min(1, 2 * len(body) / max(1, shown.end - shown.start)),
    }
    degrees |= vocabulary(analysis, body) | {"body_length": min(1, width(body) / _FULL_BODY)}
    degrees |= _structure(scope, scope.name)
    if scope.body and scope.body.degrees:
        degrees["linked_body"] = scope.body.degrees.get("link_share", 0)
    facts = facts | {f"has_{field.type}" for field in scope.choices} | {f"has_{field.role}" for field in scope.choices}
    if analysis.has_words(f"{analysis.title} {analysis.address}", "lists"):
        facts.add("site_of_the_kind")
    facts = facts | (scope.name.facts & {"state", "h1"})
    facts |= {fact for fact, words in _NAME_FACTS.items() if analysis.has_words(scope.name.text, words)}
    if not (degrees["sections"] or degrees["phrases"] or "known_name" in facts):
        facts.add("no_sign")
    if width(body) < _FULL_BODY / 2:
        facts.add("short")
    if degrees["sections"] and degrees["phrases"]:
        facts.add("typical_body")
    if _NUMBERED.search(analysis.address.partition("//")[2].partition("/")[2]):
        facts.add("numbered_address")
    if len(declared_records(analysis)) == 1:
        facts.add("declares_one")
    if any(
        len(candidate.text) < 40 and analysis.is_mostly_words(candidate.text, "action")
        for candidate in analysis.candidates
    ):
        facts.add("action")
    seen = observer.facts(facts) | analysis.agreements(scope.name) | observer.of_text(scope.name.text)
    seen |= scope.seen.get(scope.name, 0) & observer.facts(("in_list", "link", "related"))
    listed, text = observer.fact("in_list"), scope.name.text
    if not seen & observer.fact("in_title") and any(b & listed and s.text == text for s, b in scope.seen.items()):
        seen |= observer.fact("opened_row")
    return Interpretation(
        "detail", [scope], seen, degrees, observer.odds[record_class.layouts["detail"]].of(seen, degrees), []
    )


def _structure(scope: Scope, name: Candidate) -> dict[str, float]:
    """The signs of one record's page that need no word of its language."""
    body, listed = scope.body, scope.analysis.observer.fact("in_list")
    if body is None or body.node.tag == "json":
        return {}
    lines = [line for line in prose_of(scope.analysis).between(body.start, body.end) if not line.linked]
    items = sum("li" in (line.node.tag, line.node.parent and line.node.parent.tag) for line in lines if line.prose)
    in_lists = [each for each, seen in scope.seen.items() if seen & listed and not each.cut and each.in_text]
    return {
        "items": min(1, (items + sum(bool(BULLET.match(line.text)) for line in lines)) / 8),
        "list_in_body": min(1, len({each.start for each in in_lists if body.start <= each.start < body.end}) / 8),
        "list_before_body": min(1, len({each.start for each in in_lists if name.end <= each.start < body.start}) / 8),
    }

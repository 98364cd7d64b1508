"""Reads a set of rows as a page's records, and weighs that reading."""

from __future__ import annotations

import math
import re
from collections import Counter
from itertools import cycle
from statistics import fmean
from urllib.parse import urljoin

from extractor.domain.punctuation import width
from extractor.matching.candidates.bodies import tells_in_full
from extractor.matching.candidates.candidate import Candidate
from extractor.matching.candidates.rows import like_rows, with_followers
from extractor.matching.evidence.context import row_scope
from extractor.matching.evidence.log_odds import sigmoid
from extractor.matching.page.analysis import PageAnalysis
from extractor.matching.page.text_tree import Node
from extractor.matching.template.agreement import is_data
from extractor.matching.template.fields import NAME_THRESHOLD, election_order, fill
from extractor.matching.template.interpretation import (
    LONG_ROW,
    SAMPLE_ROWS,
    Interpretation,
    field_degrees,
    likeness,
    vocabulary,
)
from extractor.matching.template.scope import Scope
from extractor.matching.template.slots import Samples
from extractor.matching.template.vote import Election
from extractor.records.compare import squash

_ROW_ZONES = ("navigation", "footer", "related", "hidden", "control", "state", "declared", "aside")
_MENU = 30  # links in one row
_UNDER_HEADING = 400  # characters
_SHORT_NAME = 12  # letters
_LINK_VALUES = re.compile(r"=[^&]*|\d+|[^/?]*/?(?=\?|$)")
_NUMBERED = re.compile(r"\d{3}|[0-9a-f]{8}")
_PAGER = re.compile(r"(?<!\S)1\W{1,3}2\W{1,3}3(?!\w)")


def named_rows(analysis: PageAnalysis, rows: list[Node]) -> list[Node]:
    """The rows that have a name in the same slot, which leaves out adverts, headers and spacers."""
    scopes = [row_scope(analysis, [row], names_only=True) for row in rows]
    chosen = Election(analysis.observer.domain.main.name_field, Samples(scopes)).choices(NAME_THRESHOLD)
    return [scope.roots[0] for scope in scopes if scope in chosen]


def as_listing(
    analysis: PageAnalysis, rows: list[Node], seen: int, detail: Interpretation | None
) -> Interpretation | None:
    observer, document = analysis.observer, analysis.document
    record_class = observer.domain.main
    spread = with_followers(rows)
    scopes = [row_scope(analysis, nodes) for nodes in spread[:SAMPLE_ROWS]]
    has_names = "names" in analysis.words  # without them, only its fields tell what a row is
    fields = [field for field in election_order(record_class) if field.role or field.value_type.strict or not has_names]
    fill(scopes, [field for field in fields if field.role not in ("body", "tags")])
    names = [scope.name for scope in scopes if scope.name]
    if not names:
        return None
    link_field = record_class.with_role("link")
    links = [scope.choices[link_field].candidate.text for scope in scopes if link_field in scope.choices]
    length = sum(nodes[-1].end - nodes[0].start for nodes in spread)
    degrees = field_degrees(scopes) | {
        "known_names": fmean(analysis.has_words(name.text, "names") for name in names) * min(1, len(rows) / 3) ** 0.5,
        "unlike": 1 - likeness(rows[:SAMPLE_ROWS]),
        "copies": 1
        - len({(name.text, link) for name, link in zip(names, links or cycle([""]), strict=False)}) / len(names),
        "list_names": fmean(analysis.has_words(name.text, "lists") for name in names),
        "list_links": sum(analysis.has_words(link.partition("?")[0][-200:], "lists") for link in links) / len(scopes),
        "rows": min(1, math.log(len(rows)) / math.log(15)),
        "single": float(len(rows) == 1),
        "few": float(len(rows) < 4),
        "titled": float(
            any(len(n.text) > 9 and analysis.agreements(n) & observer.fact("leads_title") for n in names)
            and len(rows) < 9
        ),
        "menus": fmean(min(1, sum(node.tag == "a" for node in r.roots[0].descendants()) / _MENU) ** 2 for r in scopes),
        "long_rows": min(1, length / len(rows) / 2000),
        "page_share": min(1, min(length, LONG_ROW * len(rows)) / max(1, document.body.end - document.body.start) * 1.5),
        "bare": fmean(len(r.name.text) > 0.85 * (r.roots[-1].end - r.roots[0].start) for r in scopes if r.name),
        "sentences": fmean(width(name.text) > 140 or name.text.endswith((".", ";", "。")) for name in names),
        **{zone: fmean(zone in row.zones for row in rows) for zone in _ROW_ZONES},
    }
    seen |= _of_most([observer.of_text(name.text) for name in names])
    counts = Counter(f"has_{kind}" for scope in scopes for field in scope.choices for kind in (field.type, field.role))
    seen |= observer.facts(name for name, count in counts.items() if 2 * count >= len(scopes))
    degrees |= _structure(analysis, scopes, names, links)
    degrees |= _rivalry(rows, detail) | _fields_outside(spread, detail)
    if len(rows) > 1 and not (degrees["declared"] and degrees.get("after_titled_text")):
        degrees["whole_records"] = _wholeness(analysis, scopes, names) * (1 - degrees["copies"])
    degrees |= _signs_of_the_kind(analysis, scopes, degrees, seen)
    return Interpretation(
        "listing", scopes, seen, degrees, observer.odds[record_class.layouts["listing"]].of(seen, degrees), rows
    )


def all_rows(analysis: PageAnalysis, listing: Interpretation) -> list[Scope]:
    """Fresh scopes for every row of the listing whose first rows were weighed."""
    rows = like_rows(analysis, listing.rows)
    rows = rows if len(rows) == len(listing.rows) else named_rows(analysis, rows)
    return [row_scope(analysis, nodes) for nodes in with_followers(rows)] if rows else []


def without_adverts(scopes: list[Scope]) -> list[Scope]:
    """Without the rows whose name is not of the kind, and which are a header or lack most of what the others state."""
    counts = Counter(field for scope in scopes for field in scope.choices if field.role not in ("name", "link"))
    usual = {field for field, count in counts.items() if count > 0.75 * len(scopes)}

    def is_record(scope: Scope) -> bool:
        analysis, name = scope.analysis, scope.name.text if scope.name else ""
        if "names" not in analysis.words or analysis.has_words(name, "names"):
            return True
        is_header = scope is scopes[0] and scope.is_row and analysis.is_mostly_words(name, "labels", 0.9)
        return not is_header and (len(usual) < 2 or len(usual & scope.choices.keys()) > len(usual) / 3)

    return list(filter(is_record, scopes))


def _of_most(seen: list[int]) -> int:
    """The tests that at least half of them pass."""
    bits = (1 << number for number in range(max(seen).bit_length()))
    return sum(bit for bit in bits if 2 * sum(bool(each & bit) for each in seen) >= len(seen))


def _structure(
    analysis: PageAnalysis, scopes: list[Scope], names: list[Candidate], links: list[str]
) -> dict[str, float]:
    """The signs of a page's main list that need no word of its language."""
    makes = Counter(_LINK_VALUES.sub("", link) for link in set(links))
    first, last = scopes[0].roots[0], scopes[-1].roots[-1]
    own = _path_of(analysis.address)
    paths = [_path_of(urljoin(analysis.address, link)) for link in links if own and "[" not in link]
    headings = [
        each.end for each in analysis.document.nodes if each.tag == "h1" and each.start < each.end <= first.start
    ]
    return {
        "below_address": sum(path.startswith(f"{own}/") for path in paths) / len(scopes),
        "beside_address": sum(_are_siblings(path, own) for path in paths) / len(scopes),
        "under_heading": float(any(first.start - end < _UNDER_HEADING for end in headings)),
        "in_main": float(any(node.tag == "main" for node in first.ancestors())),
        "declared_names": sum(squash(each.text) in analysis.declared_names for each in names if not is_data(each))
        / len(names),
        "columns": fmean(min(1, (each.roots[-1].end_run - each.roots[0].first_run - 1) / 4) for each in scopes),
        "like_links": max(makes.values(), default=0) / max(2, len(scopes)),
        "numbered_links": sum(bool(_NUMBERED.search(link)) for link in set(links)) / len(scopes),
        "short_names": fmean(width(n.text) < _SHORT_NAME and not analysis.has_words(n.text, "names") for n in names),
        "label_names": fmean(
            bool(name.facts & {"term", "is_label"})
            or any(analysis.is_mostly_words(name.text, purpose) for purpose in ("labels", "sections"))
            for name in names
        ),
        "paged": float(bool(_PAGER.search(analysis.document.text, last.end))),
    }


def _path_of(address: str) -> str:
    return re.split("[?#]", address.partition("//")[2].partition("/")[2])[0].rstrip("/")


def _are_siblings(one: str, other: str) -> bool:
    """Whether two addresses are those of two records of one kind."""
    is_numbered = all(_NUMBERED.search(each) for each in (one, other))
    return is_numbered and one != other and _LINK_VALUES.sub("", one) == _LINK_VALUES.sub("", other)


def _wholeness(analysis: PageAnalysis, scopes: list[Scope], names: list[Candidate]) -> float:
    """How far each row is a whole record: a name of the kind over a typical text, or over the same headings."""
    told = [each for each in scopes if tells_in_full(analysis, each.roots)]
    if 2 * len(told) <= len(scopes):
        return 0.0
    texts = [analysis.document.text[each.roots[0].start : each.roots[-1].end] for each in told]
    typical = fmean(vocabulary(analysis, text)["some_words"] for text in texts)
    named = fmean(
        analysis.has_words(each.text, "names") and not analysis.has_words(each.text, "sections") for each in names
    )
    return min(1, 1.5 * named) ** 2 * typical


def _rivalry(rows: list[Node], detail: Interpretation | None) -> dict[str, float]:
    """How surely the page tells of one record in full apart from these rows, and is titled after it."""
    scope = detail.scopes[0] if detail else None
    if not (detail and scope and (name := scope.name) and (body := scope.body)):
        return {}
    in_title = bool(detail.seen & scope.analysis.observer.fact("in_title"))
    if rows[0].tag == "json" and not is_data(name):
        return {"after_titled_text": detail.degrees["body_length"] * in_title * ("h1" in name.facts)}
    if any(row.start <= candidate.start < row.end for row in rows for candidate in (name, body)):
        return {}
    is_titled = in_title and body.start < rows[0].start
    return {
        "beside_record": sigmoid(detail.log_odds) * is_titled,
        "after_titled_text": detail.degrees["body_length"] * (is_titled and body.end <= rows[0].start),
        "beside_body": detail.degrees["many_words"],
    }


def _fields_outside(rows: list[list[Node]], detail: Interpretation | None) -> dict[str, float]:
    """How far the page is titled after a name outside these rows, and states that record's fields there too."""
    if not detail or not (name := (scope := detail.scopes[0]).name):
        return {}

    def is_outside(candidate: Candidate) -> bool:
        return not any(nodes[0].start <= candidate.start < nodes[-1].end for nodes in rows)

    if not (is_outside(name) and detail.seen & scope.analysis.observer.fact("in_title")):
        return {}
    others = [each for field, each in scope.choices.items() if field.role not in ("name", "link", "body")]
    stated = sum(each.probability for each in others if is_outside(each.candidate))
    return {"beside_name": 1.0, "beside_fields": min(1, stated / 2)}


def _signs_of_the_kind(
    analysis: PageAnalysis, scopes: list[Scope], degrees: dict[str, float], seen: int
) -> dict[str, float]:
    """Names alone do not make a listing of the domain: a staff page has trades in it too."""
    document, first = analysis.document, scopes[0].roots[0]
    before = [
        document.text[run.start : run.end]
        for run in document.runs[max(0, first.first_run - 4) : first.first_run]
        if not run.node.link
    ]
    announced = any(len(text) < 80 and analysis.has_words(text, "lists") for text in before)
    marked = any(
        analysis.has_words(node.hints, "lists") for node in (first, *first.children, *list(first.ancestors())[:2])
    )
    telling = any(field.type in ("choice", "salary", "price") for scope in scopes for field in scope.choices)
    titled = seen & analysis.observer.fact("list_title") or analysis.has_words(
        analysis.title + analysis.address, "lists"
    )
    is_short = first.end - first.start < 400
    return {
        "announced": float(announced),
        "announced_single": degrees["single"] * announced * is_short * degrees["list_links"],
        "list_markup": float(marked),
        "no_sign": float(
            "lists" in analysis.words and not (announced or marked or telling or titled or degrees["list_links"])
        ),
    }

"""Reads a set of rows as a page's records, and weighs that reading."""

from __future__ import annotations

import math
from collections import Counter
from itertools import cycle
from statistics import fmean

from extractor.matching.candidates.rows import like_rows, with_followers
from extractor.matching.evidence.log_odds import sigmoid
from extractor.matching.page.analysis import Survey
from extractor.matching.page.text_tree import Node
from extractor.matching.template.fields import NAME_THRESHOLD, election_order, fill
from extractor.matching.template.interpretation import LONG_ROW, SAMPLE_ROWS, Layout, field_degrees, likeness
from extractor.matching.template.scope import Region
from extractor.matching.template.slots import Samples
from extractor.matching.template.vote import Election

_ROW_ZONES = ("navigation", "footer", "related", "hidden", "control", "state", "declared")
_MENU = 30  # links in one row


def named_rows(survey: Survey, rows: list[Node]) -> list[Node]:
    """The rows that have a name in the same slot, which leaves out adverts, headers and spacers."""
    regions = [Region(survey, [row], True, names_only=True) for row in rows]
    chosen = Election(survey.observer.domain.main.name_field, Samples(regions)).choices(NAME_THRESHOLD)
    return [region.roots[0] for region in regions if region in chosen]


def as_listing(survey: Survey, rows: list[Node], seen: int, detail: Layout | None) -> Layout | None:
    observer, document = survey.observer, survey.document
    record_class = observer.domain.main
    spread = with_followers(rows)
    regions = [Region(survey, nodes, True) for nodes in spread[:SAMPLE_ROWS]]
    fill(regions, [field for field in election_order(record_class) if field.role or field.value_type.strict])
    names = [region.name for region in regions if region.name]
    if not names:
        return None
    link_field = record_class.with_role("link")
    links = [region.choices[link_field].spot.text for region in regions if link_field in region.choices]
    length = sum(nodes[-1].end - nodes[0].start for nodes in spread)
    degrees = field_degrees(regions) | {
        "known_names": fmean(survey.has_words(name.text, "names") for name in names) * min(1, len(rows) / 3) ** 0.5,
        "unlike": 1 - likeness(rows[:SAMPLE_ROWS]),
        "copies": 1
        - len({(name.text, link) for name, link in zip(names, links or cycle([""]), strict=False)}) / len(names),
        "list_names": fmean(survey.has_words(name.text, "lists") for name in names),
        "list_links": sum(survey.has_words(link.partition("?")[0][-200:], "lists") for link in links) / len(regions),
        "rows": min(1, math.log(len(rows)) / math.log(15)),
        "single": float(len(rows) == 1),
        "few": float(len(rows) < 4),
        "titled": float(
            any(len(n.text) > 9 and survey.agreements(n) & observer.fact("leads_title") for n in names[:2])
            and len(rows) < 9
        ),
        "menus": fmean(min(1, sum(node.tag == "a" for node in r.roots[0].descendants()) / _MENU) ** 2 for r in regions),
        "long_rows": min(1, length / len(rows) / 2000),
        "page_share": min(1, min(length, LONG_ROW * len(rows)) / max(1, document.body.end - document.body.start) * 1.5),
        "bare": fmean(len(r.name.text) > 0.85 * (r.roots[-1].end - r.roots[0].start) for r in regions if r.name),
        "sentences": fmean(len(name.text) > 140 or name.text.endswith((".", ";")) for name in names),
        **{zone: fmean(zone in row.zones for row in rows) for zone in _ROW_ZONES},
    }
    seen |= _of_most([observer.of_text(name.text) for name in names])
    degrees |= _rivalry(rows, detail)
    degrees |= _signs_of_the_kind(survey, regions, degrees, seen)
    return Layout(
        "listing", regions, seen, degrees, observer.odds[record_class.layouts["listing"]].of(seen, degrees), rows
    )


def all_rows(survey: Survey, listing: Layout) -> list[Region]:
    """Fresh regions for every row of the listing whose first rows were weighed."""
    rows = like_rows(survey, listing.rows)
    rows = rows if len(rows) == len(listing.rows) else named_rows(survey, rows)
    return [Region(survey, nodes, True) for nodes in with_followers(rows)] if rows else []


def without_adverts(regions: list[Region]) -> list[Region]:
    """Without the rows whose name is not of the kind, and which are a header or lack most of what the others state."""
    counts = Counter(field for region in regions for field in region.choices if field.role not in ("name", "link"))
    usual = {field for field, count in counts.items() if count > 0.75 * len(regions)}

    def is_record(region: Region) -> bool:
        survey, name = region.survey, region.name.text if region.name else ""
        if "names" not in survey.words or survey.has_words(name, "names"):
            return True
        is_header = region is regions[0] and region.is_row and survey.is_mostly_words(name, "labels", 0.9)
        return not is_header and (len(usual) < 2 or len(usual & region.choices.keys()) > len(usual) / 3)

    return list(filter(is_record, regions))


def _of_most(seen: list[int]) -> int:
    """The tests that at least half of them pass."""
    bits = (1 << number for number in range(max(seen).bit_length()))
    return sum(bit for bit in bits if 2 * sum(bool(each & bit) for each in seen) >= len(seen))


def _rivalry(rows: list[Node], detail: Layout | None) -> dict[str, float]:
    """How surely the page tells of one record in full apart from these rows, and is titled after it."""
    region = detail.regions[0] if detail else None
    if not (detail and region and (name := region.name) and (body := region.body)):
        return {}
    if any(row.start <= spot.start < row.end for row in rows for spot in (name, body)):
        return {}
    is_titled = body.start < rows[0].start and detail.seen & region.survey.observer.fact("in_title")
    return {"beside_record": sigmoid(detail.log_odds) * bool(is_titled), "beside_body": detail.degrees["many_words"]}


def _signs_of_the_kind(survey: Survey, regions: list[Region], degrees: dict[str, float], seen: int) -> dict[str, float]:
    """Names alone do not make a listing of the domain: a staff page has trades in it too."""
    document, first = survey.document, regions[0].roots[0]
    before = [
        document.text[run.start : run.end]
        for run in document.runs[max(0, first.first_run - 4) : first.first_run]
        if not run.node.link
    ]
    announced = any(len(text) < 80 and survey.has_words(text, "lists") for text in before)
    marked = any(
        survey.has_words(node.hints, "lists") for node in (first, *first.children, *list(first.ancestors())[:2])
    )
    telling = any(field.type in ("choice", "salary", "price") for region in regions for field in region.choices)
    titled = seen & survey.observer.fact("list_title") or survey.has_words(survey.title + survey.address, "lists")
    is_short = first.end - first.start < 400
    return {
        "announced": float(announced),
        "announced_single": degrees["single"] * announced * is_short * degrees["list_links"],
        "list_markup": float(marked),
        "no_sign": float(
            "lists" in survey.words and not (announced or marked or telling or titled or degrees["list_links"])
        ),
    }

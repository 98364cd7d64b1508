"""Fills a set of regions with fields, and weighs whether a page is about one record or is a listing of them."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import cycle, pairwise
from statistics import fmean

from extractor.domain.model import Field, RecordClass
from extractor.matching.bayes import sigmoid
from extractor.matching.bodies import candidates, strings_in_data
from extractor.matching.document import Node
from extractor.matching.prose import prose_of
from extractor.matching.reading import Kind
from extractor.matching.region import Region, data_holder, declared_records, particulars_of
from extractor.matching.rows import lifted, like_rows, row_sets, with_followers
from extractor.matching.slots import Samples
from extractor.matching.survey import Survey
from extractor.matching.vote import THRESHOLD, Election, Witness

_NAME_THRESHOLD = 0.03  # the layout's own evidence decides on the rest
_NAMED_BY_EXAMPLE = 20.0
_NAME_FACTS = {"known_name": "names", "list_name": "lists"}
_ROW_ZONES = ("navigation", "footer", "related", "hidden", "control", "state", "declared")
_LONG_ROW = 700  # characters
_TELLING_TEXT = 3000  # characters of a body
_MENU = 30  # links in one row
_SAMPLE_ROWS = 12  # enough to weigh a listing by


@dataclass(eq=False)
class Layout:
    """One way to read a page."""

    kind: Kind
    regions: list[Region]
    seen: int
    degrees: dict[str, float]
    log_odds: float
    rows: list[Node]

    @property
    def log_odds_as_list(self) -> float:
        """That the rows are records at all, be they the page's own or not."""
        observer = self.regions[0].survey.observer
        aside = dict.fromkeys(("related", "hidden", "page_share"), 0.0)
        return observer.odds[observer.domain.main.layouts["listing"]].of(self.seen, self.degrees | aside)


def fill(regions: Sequence[Region], fields: Sequence[Field], witness: Witness | None = None) -> None:
    """Elect each field in turn, since what one takes is evidence about the next."""
    samples = Samples(regions)
    name_field = regions[0].survey.observer.domain.main.name_field
    waiting = list(fields)
    while waiting:
        field = waiting.pop(0)
        if field.type == "body":
            if regions[0].is_row:
                continue  # a row has an excerpt at best
            for region in regions:
                _add_bodies(region, field, samples)
        election = Election(field, samples)
        rival = next((each for each in waiting if field.role == "place" and each.role == "owner"), None)
        if rival and election.gives_way_to(rival):
            waiting.insert(waiting.index(rival) + 1, field)
            continue
        if witness:
            witness(field, regions, election.ballots)
        for region, choice in election.choices(_NAME_THRESHOLD if field is name_field else THRESHOLD).items():
            region.accept(field, choice)


def election_order(record_class: RecordClass) -> list[Field]:
    """The surest first: the name, the body, typed values, and then those that only their context gives away."""

    def rank(field: Field) -> int:
        if field is record_class.name_field:
            return 0
        if field.derived_from:
            return 7
        by_role = {"link": 1, "body": 2, "place": 4, "owner": 5}
        return by_role.get(field.role or "", 3 if field.value_type.strict else 6)

    return sorted((field for field in record_class.fields.values() if field.evidence), key=rank)


def layouts_of(survey: Survey, notice: bool) -> list[Layout]:
    """Every plausible reading of the page, the likeliest first."""
    observer = survey.observer
    headings = [spot.text for spot in survey.spots if spot.node.tag == "h1" and not spot.cut][:1]
    facts = {"page", "notice"} if notice else {"page"}
    if any(survey.has_words(text, "lists") for text in headings or [survey.title]):
        facts.add("list_title")
    if any(survey.has_words(text, "other_headings") for text in headings):
        facts.add("other_heading")
    listings = {(*lifted(rows),): None for nodes in row_sets(survey) if (rows := _named(survey, nodes))}
    detail = _detail(survey, facts, whole_page(survey, listings))
    layouts = [*(_listing(survey, list(rows), observer.facts(facts), detail) for rows in listings), detail]
    plausible = sorted(filter(None, layouts), key=lambda layout: -layout.log_odds)
    plausible = [layout for layout in plausible if not any(_are_groups_of(layout, other) for other in plausible)]
    named = set(survey.exemplified.get(observer.domain.main.name_field.name, ()))
    is_plain_list = [layout for layout in plausible if len(layout.rows) > 2 and layout.degrees["unlike"] < 0.2]
    for layout in plausible if plausible and plausible[0].log_odds > 0 else is_plain_list + plausible:
        if any(choice.spot in named for region in layout.regions for choice in region.choices.values()):
            layout.log_odds = max(layout.log_odds, 0) + _NAMED_BY_EXAMPLE
            break
    return sorted(plausible, key=lambda layout: -layout.log_odds)


def whole_page(survey: Survey, lists: Iterable[Sequence[Node]]) -> Region:
    region = Region(survey, [survey.document.root], False)
    for rows in lists:
        links = [
            next((n.element.get("href") for n in row.descendants() if n.link is n), "#") for row in rows[:_SAMPLE_ROWS]
        ]
        is_linked = len(set(links)) > 1 and not any(str(link).startswith(("#", "javascript:")) for link in links)
        if is_linked and _likeness(rows[:_SAMPLE_ROWS]) > 0.7:
            region.mark([row for row in rows if row.end - row.start < _LONG_ROW], "in_list")
    return region


def without_adverts(regions: list[Region]) -> list[Region]:
    """Without the rows whose name is not of the kind, and which lack most of what the others state."""
    counts = Counter(field for region in regions for field in region.choices if field.role not in ("name", "link"))
    usual = {field for field, count in counts.items() if count > 0.75 * len(regions)}
    return [
        region
        for region in regions
        if len(usual) < 2
        or len(usual & region.choices.keys()) > len(usual) / 3
        or "names" not in region.survey.words
        or (region.name and region.survey.has_words(region.name.text, "names"))
    ]


def all_rows(survey: Survey, listing: Layout) -> list[Region]:
    """Fresh regions for every row of the listing whose first rows were weighed."""
    rows = like_rows(survey, listing.rows)
    rows = rows if len(rows) == len(listing.rows) else _named(survey, rows)
    return [Region(survey, nodes, True) for nodes in with_followers(rows)] if rows else []


def _add_bodies(region: Region, field: Field, samples: Samples) -> None:
    survey = region.survey
    observer = survey.observer
    declaring = observer.bits_of(field, "declared")
    declared = [s for s in strings_in_data(survey) if observer.observe(s) & declaring]
    spots = candidates(survey, region.name, len(declared[0].text) if len(declared) == 1 else 0)
    holder = data_holder(region.name) if region.name and "state" in region.name.facts else None
    for spot in spots:
        region.seen[spot] = observer.observe(spot)
        elsewhere = holder and "state" in spot.facts and not holder.holds(spot.node)
        if elsewhere or region.is_of_other_record(spot):
            region.seen[spot] |= observer.fact("other_record")
        elif region.other_records and "declared" in spot.facts:
            region.seen[spot] |= observer.fact("one_of_several")
    samples.add(region, spots)


def _detail(survey: Survey, facts: set[str], region: Region) -> Layout | None:
    observer = survey.observer
    record_class = observer.domain.main
    fill([region], election_order(record_class))
    if region.name is None:
        return None
    body, prose = region.body.text if region.body else "", prose_of(survey)
    degrees = _field_degrees([region]) | {
        "sections": min(1, prose.count_in(body, "sections") / 3),
        "phrases": min(1, prose.count_in(body, "prose") / 4),
        "labels": min(1, len({kind for _, kind in particulars_of(survey)}) / 6),
    }
    degrees |= _vocabulary(survey, body)
    facts = (
        facts | {f"has_{field.type}" for field in region.choices} | {f"has_{field.role}" for field in region.choices}
    )
    if survey.has_words(f"{survey.title} {survey.address}", "lists"):
        facts.add("site_of_the_kind")
    facts = facts | (region.name.facts & {"state", "h1"})
    facts |= {fact for fact, words in _NAME_FACTS.items() if survey.has_words(region.name.text, words)}
    if not (degrees["sections"] or degrees["phrases"] or "known_name" in facts):
        facts.add("no_sign")
    if degrees["sections"] and degrees["phrases"]:
        facts.add("typical_body")
    if len(declared_records(survey)) == 1:
        facts.add("declares_one")
    if any(len(spot.text) < 40 and survey.is_mostly_words(spot.text, "action") for spot in survey.spots):
        facts.add("action")
    seen = observer.facts(facts) | survey.agreements(region.name) | observer.of_text(region.name.text)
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


def _listing(survey: Survey, rows: list[Node], seen: int, detail: Layout | None) -> Layout | None:
    observer, document = survey.observer, survey.document
    record_class = observer.domain.main
    spread = with_followers(rows)
    regions = [Region(survey, nodes, True) for nodes in spread[:_SAMPLE_ROWS]]
    fill(regions, [field for field in election_order(record_class) if field.role or field.value_type.strict])
    names = [region.name for region in regions if region.name]
    if not names:
        return None
    link_field = record_class.with_role("link")
    links = [region.choices[link_field].spot.text for region in regions if link_field in region.choices]
    length = sum(nodes[-1].end - nodes[0].start for nodes in spread)
    degrees = _field_degrees(regions) | {
        "known_names": fmean(survey.has_words(name.text, "names") for name in names) * min(1, len(rows) / 3) ** 0.5,
        "unlike": 1 - _likeness(rows[:_SAMPLE_ROWS]),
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
        "page_share": min(
            1, min(length, _LONG_ROW * len(rows)) / max(1, document.body.end - document.body.start) * 1.5
        ),
        "bare": fmean(len(r.name.text) > 0.85 * (r.roots[-1].end - r.roots[0].start) for r in regions if r.name),
        "sentences": fmean(len(name.text) > 140 or name.text.endswith((".", ";")) for name in names),
        **{zone: fmean(zone in row.zones for row in rows) for zone in _ROW_ZONES},
    }
    degrees |= _rivalry(rows, detail)
    degrees |= _signs_of_the_kind(survey, regions, degrees, seen)
    return Layout(
        "listing", regions, seen, degrees, observer.odds[record_class.layouts["listing"]].of(seen, degrees), rows
    )


def _are_groups_of(outer: Layout, inner: Layout) -> bool:
    """Whether one listing's rows are sections, such as departments, that each hold several rows of the other."""
    if not (outer.rows and inner.rows) or inner.degrees["copies"] > 0.3 or inner.log_odds < outer.log_odds - 4:
        return False
    inner_names = {region.name for region in inner.regions if region.name}
    shares_names = any(region.name in inner_names for region in outer.regions)
    holds_several = [sum(row.start <= each.start < row.end for each in inner.rows) > 1 for row in outer.rows[:30]]
    return shares_names and sum(holds_several) >= 0.25 * len(holds_several) and inner.degrees["unlike"] < 0.35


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


def _named(survey: Survey, rows: list[Node]) -> list[Node]:
    """The rows that have a name in the same slot, which leaves out adverts, headers and spacers."""
    regions = [Region(survey, [row], True, names_only=True) for row in rows]
    chosen = Election(survey.observer.domain.main.name_field, Samples(regions)).choices(_NAME_THRESHOLD)
    return [region.roots[0] for region in regions if region in chosen]


def _likeness(rows: Sequence[Node]) -> float:
    """How much of their markup neighbouring rows share. The columns and sections of a page share little."""
    makes = [{node.step for node in row.descendants()} for row in rows]
    return fmean([len(one & other) / len(one | other) for one, other in pairwise(makes)] or [0.7])


def _field_degrees(regions: Sequence[Region]) -> dict[str, float]:
    shares: dict[str, float] = dict.fromkeys(("name", "link", "body", "fields"), 0.0)
    for region in regions:
        for field, choice in region.choices.items():
            if field.role in ("name", "link", "body"):
                shares[field.role] += choice.probability / len(regions)
            elif field.role != "tags":
                shares["fields"] += choice.probability / len(regions) / 3
    return shares | {"fields": min(1, shares["fields"])}

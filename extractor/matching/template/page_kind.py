"""Weighs whether a page is about one record or is a listing of them."""

from __future__ import annotations

from extractor.matching.candidates.rows import lifted, row_sets
from extractor.matching.page.analysis import PageAnalysis
from extractor.matching.template.detail import as_detail, whole_page
from extractor.matching.template.interpretation import Interpretation
from extractor.matching.template.listing import as_listing, named_rows

_NAMED_BY_EXAMPLE = 20.0


def layouts_of(analysis: PageAnalysis, notice: bool) -> list[Interpretation]:
    """Every plausible reading of the page, the likeliest first."""
    observer = analysis.observer
    headings = [
        candidate.text for candidate in analysis.candidates if candidate.node.tag == "h1" and not candidate.cut
    ][:1]
    facts = {"page", "notice"} if notice else {"page"}
    if any(analysis.has_words(text, "lists") for text in headings or [analysis.title]):
        facts.add("list_title")
    if any(analysis.has_words(text, "other_headings") for text in headings):
        facts.add("other_heading")
    if analysis.has_words(analysis.title, "other_headings"):
        facts.add("other_title")
    listings = {(*lifted(rows),): None for nodes in row_sets(analysis) if (rows := named_rows(analysis, nodes))}
    detail = as_detail(analysis, facts, whole_page(analysis, listings))
    layouts = [*(as_listing(analysis, list(rows), observer.facts(facts), detail) for rows in listings), detail]
    if detail:
        detail.add(whole_records=max((each.degrees.get("whole_records", 0) for each in layouts if each), default=0))
    plausible = sorted(filter(None, layouts), key=lambda layout: -layout.log_odds)
    plausible = [layout for layout in plausible if not any(_are_groups_of(layout, other) for other in plausible)]
    named = set(analysis.exemplified.get(observer.domain.main.name_field.name, ()))
    is_plain_list = [layout for layout in plausible if len(layout.rows) > 2 and layout.degrees["unlike"] < 0.2]
    for layout in plausible if plausible and plausible[0].log_odds > 0 else is_plain_list + plausible:
        if any(choice.candidate in named for scope in layout.scopes for choice in scope.choices.values()):
            layout.log_odds = max(layout.log_odds, 0) + _NAMED_BY_EXAMPLE
            break
    return sorted(plausible, key=lambda layout: -layout.log_odds)


def _are_groups_of(outer: Interpretation, inner: Interpretation) -> bool:
    """Whether one listing's rows are sections, such as departments, that each hold several rows of the other."""
    if not (outer.rows and inner.rows) or inner.degrees["copies"] > 0.3 or inner.log_odds < outer.log_odds - 4:
        return False
    inner_names = {scope.name for scope in inner.scopes if scope.name}
    shares_names = any(scope.name in inner_names for scope in outer.scopes)
    holds_several = [sum(row.start <= each.start < row.end for each in inner.rows) > 1 for row in outer.rows[:30]]
    return shares_names and sum(holds_several) >= 0.25 * len(holds_several) and inner.degrees["unlike"] < 0.35

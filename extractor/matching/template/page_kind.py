"""Weighs whether a page is about one record or is a listing of them."""

from __future__ import annotations

from itertools import islice

from extractor.matching.candidates.rows import lifted, row_sets
from extractor.matching.page.analysis import PageAnalysis
from extractor.matching.template.detail import as_detail, whole_page
from extractor.matching.template.interpretation import Interpretation
from extractor.matching.template.listing import as_listing, named_rows

_NAMED_BY_EXAMPLE = 20.0
_SHORT_TEXT, _FEW_WORDS = 60, 4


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
    if not any(analysis.has_words(text, "names") for text in headings) and _has_few_known_words(analysis):
        facts.add("few_known_words")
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


def _has_few_known_words(analysis: PageAnalysis) -> bool:
    """As a page has in a language without word lists, where their absence says nothing."""
    document, words_in = analysis.document, analysis.observer.words_in
    lists = {
        analysis.words[each] for each in ("lists", "names", "action", "sections", "labels") if each in analysis.words
    }
    runs = (run for run in document.runs[document.body.first_run :] if run.end - run.start < _SHORT_TEXT)
    texts = dict.fromkeys(document.text[run.start : run.end] for run in runs)
    known = (text for text in texts if not lists.isdisjoint(words_in(text)))
    return len(list(islice(known, _FEW_WORDS))) < _FEW_WORDS


def _are_groups_of(outer: Interpretation, inner: Interpretation) -> bool:
    """Whether one listing's rows are sections, such as departments, that each hold several rows of the other."""
    if not (outer.rows and inner.rows) or inner.degrees["copies"] > 0.3 or inner.log_odds < outer.log_odds - 4:
        return False
    inner_names = {scope.name for scope in inner.scopes if scope.name}
    shares_names = any(scope.name in inner_names for scope in outer.scopes)
    holds_several = [sum(row.start <= each.start < row.end for each in inner.rows) > 1 for row in outer.rows[:30]]
    return shares_names and sum(holds_several) >= 0.25 * len(holds_several) and inner.degrees["unlike"] < 0.35

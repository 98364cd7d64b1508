"""The path table as a page: each sample with its fields highlighted, beside the evidence and XPath of each match."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import count

from extractor.domain.model import Domain, label_of
from extractor.matching.path_table import Mention, PageMatch
from extractor.output.html import Html, tag, whole_page
from extractor.output.own_layout import OwnLayout
from extractor.output.page_copy import PageCopy
from extractor.output.values import readable, shortened
from extractor.rules.explain import Entry, Explanation, reasons_for

Looks = Mapping[str, Mapping[str, str]]
_GOLDEN_ANGLE = 137.5  # between the hues of neighbouring fields, so that none are alike


def explain_html(matches: Sequence[Explanation], domain: Domain) -> bytes:
    sections = [
        tag(
            "section.sample",
            tag("h2.source", match.page.source),
            tag("div.panes", page_copy(match, domain), tag("div.side", path_table(match, domain))),
        )
        for match in matches
    ]
    bar = tag("header.bar", tag("h1", "What matched, where and why"))
    return whole_page("What matched", [bar, tag("main", sections)], ["inspect.css"], ["inspect.js"])


def page_copy(match: PageMatch, domain: Domain) -> Html:
    return PageCopy(match, _looks(match, domain)).html()


def own_layout(match: PageMatch, domain: Domain) -> Html:
    return OwnLayout(match, _looks(match, domain)).html()


def read_as(value: object, wording: str) -> str:
    """A sentence on the typed value, where that is not simply the wording."""
    if value is None:
        return "kept as wording only, since it has no known form"
    return "" if value in (wording, [wording]) else f"read as {shortened(readable(value))}"


def path_table(match: Explanation, domain: Domain) -> Html:
    looks, numbers, total = _looks(match, domain), count(), len(match.instances)
    if not total:
        return tag("p.empty", f"No record: this page {match.reason}" if match.reason else "No record on this page.")
    summary = f"{label_of(match.kind or 'text')} page with {total:,} record{'s' * (total > 1)}"
    records = [_record(match, index, looks, numbers) for index in range(total)]
    return tag("div.paths", tag("h3", summary), records)


def _looks(match: PageMatch, domain: Domain) -> Looks:
    found = {each.field: label_of(each.field) for instance in match.instances for each in instance.mentions}
    labels = {name: field.label for name, field in domain.fields.items()}
    labels |= {name: label for name, label in found.items() if name not in labels}
    return {
        name: {"label": label, "style": f"--hue: {(250 + index * _GOLDEN_ANGLE) % 360:.0f}"}
        for index, (name, label) in enumerate(labels.items())
    }


def _record(match: Explanation, index: int, looks: Looks, numbers: Iterator[int]) -> Html:
    instance = match.instances[index]
    name = instance.wordings.get(instance.record_class.name_field.name, instance.record_class.name)
    root = instance.root.getroottree().getpath(instance.root)
    return tag(
        "details",
        tag("summary", shortened(name)),
        tag("p.subtree", tag("b", "The record's element"), " ", tag("code", root)),
        [
            _mention(each.mention, each.value, next(numbers), looks[each.field.name])
            if each.mention
            else _derived(each)
            for each in match.entries(index)
        ],
        open=index == 0,
    )


def _derived(entry: Entry) -> Html:
    value = tag("p.wording", shortened(readable(entry.value)))
    return tag("div.mention", tag("p", tag("b", entry.field.label)), value, tag("p.soft", entry.origin))


def _mention(mention: Mention, value: object, number: int, look: Mapping[str, str]) -> Html:
    evidence = [
        tag("li.against" if weight < 0 else "li", name, " ", tag("b", f"{weight:+.1f}") if weight else None)
        for name, weight in reasons_for(mention)
    ]
    return tag(
        "div.mention",
        tag(
            "p",
            tag("button.field", look["label"], type="button", title="Show it in the page"),
            tag("small", f"{mention.probability:.0%}", title="Probability"),
        ),
        tag("p.wording", shortened(mention.text)),
        tag("p.soft", typed) if (typed := read_as(value, mention.text)) else None,
        tag("code", mention.xpath),
        tag("ul", evidence, aria_label="Evidence", title="The reasons. A weight above 0 speaks for the value"),
        data_row=number,
        data_field=mention.field,
        style=look["style"],
    )

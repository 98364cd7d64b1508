"""The path table as a page: each sample with its fields highlighted, beside the evidence and XPath of each match."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import count

from extractor.domain.model import Domain, label_of
from extractor.matching.path_table import Instance, Mention, PageMatch
from extractor.output.html import Html, tag, whole_page
from extractor.output.page_copy import PageCopy
from extractor.output.values import shortened

Looks = Mapping[str, Mapping[str, str]]
_GOLDEN_ANGLE = 137.5  # between the hues of neighbouring fields, so that none are alike


def explain_html(matches: Sequence[PageMatch], domain: Domain) -> bytes:
    sections = [
        tag(
            "section.sample",
            tag("h2.source", match.page.source),
            tag("div.panes", page_copy(match, domain), tag("div.side", path_table(match, domain))),
        )
        for match in matches
    ]
    bar = tag("header.bar", tag("h1", "What matched, where and why"))
    return whole_page("Path table", [bar, tag("main", sections)], ["inspect.css"], ["inspect.js"])


def page_copy(match: PageMatch, domain: Domain) -> Html:
    return PageCopy(match, _looks(match, domain)).html()


def path_table(match: PageMatch, domain: Domain) -> Html:
    looks, numbers, total = _looks(match, domain), count(), len(match.instances)
    if not total:
        return tag("p.empty", f"No record: this page {match.reason}" if match.reason else "No record on this page.")
    summary = f"{label_of(match.kind or 'text')} page with {total:,} record{'s' * (total > 1)}"
    records = [_record(instance, index == 0, looks, numbers) for index, instance in enumerate(match.instances)]
    return tag("div.paths", tag("h3", summary), records)


def _looks(match: PageMatch, domain: Domain) -> Looks:
    found = {each.field: label_of(each.field) for instance in match.instances for each in instance.mentions}
    labels = {name: field.label for name, field in domain.fields.items()}
    labels |= {name: label for name, label in found.items() if name not in labels}
    return {
        name: {"label": label, "style": f"--hue: {(250 + index * _GOLDEN_ANGLE) % 360:.0f}"}
        for index, (name, label) in enumerate(labels.items())
    }


def _record(instance: Instance, is_open: bool, looks: Looks, numbers: Iterator[int]) -> Html:
    name = instance.wordings.get(instance.record_class.name_field.name, instance.record_class.name)
    root = instance.root.getroottree().getpath(instance.root)
    return tag(
        "details",
        tag("summary", shortened(name)),
        tag("p.subtree", tag("b", "Minimal subtree"), " ", tag("code", root)),
        [_mention(mention, next(numbers), looks[mention.field]) for mention in instance.mentions],
        open=is_open,
    )


def _mention(mention: Mention, number: int, look: Mapping[str, str]) -> Html:
    evidence = [
        tag("li.against" if weight < 0 else "li", name, " ", tag("b", f"{weight:+.1f}") if weight else None)
        for name, weight in mention.evidence
    ]
    return tag(
        "div.mention",
        tag(
            "p",
            tag("button.field", look["label"], type="button", title="Show it in the page"),
            tag("small", f"{mention.probability:.0%}", title="Probability"),
        ),
        tag("p.wording", shortened(mention.text)),
        tag("code", mention.xpath),
        tag("ul", evidence, aria_label="Evidence", title="What each piece of evidence adds to the log odds"),
        data_row=number,
        data_field=mention.field,
        style=look["style"],
    )

"""The workbench's pages. A button's `data-post` is the request that xslt/view/workbench.js sends for it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from urllib.parse import urlencode

from extractor.domain.model import label_of
from extractor.output.highlight import own_layout, page_copy, path_table
from extractor.output.html import Content, Html, table, tag, whole_page
from extractor.output.own_layout import has_its_styles, styles_of
from extractor.output.values import readable, reading, shortened
from extractor.records.result import Record, Verdict
from extractor.rules.explain import Explanation
from extractor.workbench.bench import Bench
from extractor.workbench.changes import corrections, pending

_MOST_ROWS = 100  # of one sample, in the table of records
_PLACES = {"/": "Rules", "/report/": "Report", "/health": "Sites"}


def screen(path: str, content: Content, has_store: bool) -> bytes:
    links = [tag("a", name, href=href, aria_current=href == path and "page") for href, name in _PLACES.items()]
    bar = tag("header.bar", tag("h1", "Extractor"), tag("nav", links) if has_store else None)
    body = [bar, content, tag("p", id="notice", role="alert")]
    scripts = ["inspect.js", "selection.js", "workbench.js"]
    return whole_page(f"{_PLACES[path]} · Extractor", body, ["inspect.css", "workbench.css"], scripts, live=True)


def workspace(bench: Bench, shown: int, view: str | None) -> Html:
    """`view` is "own" or "plain", for the styles that the sample is shown in."""
    samples = bench.state.samples
    if not samples:
        advice = "Drop a few saved pages of one site here: a listing, two or three of its entries, or both."
        welcome = tag("div.card.welcome", tag("h2", "Build a site's rules"), tag("p.soft", advice), _loaders())
        return tag("main", tag("div.toolbar", tag("nav"), _steps(bench), _save(bench)), welcome, id="bench")
    shown = shown if shown in samples else next(iter(samples))
    match = bench.explanation(shown)
    side = [_corrections(bench, match), path_table(match, bench.domain) if match.instances else None, _rule_file(bench)]
    panes = tag("div.panes", _page(bench, match, shown, view), tag("div.side", side))
    content = [_toolbar(bench, shown), panes, _records(bench, shown), _picker(bench, match)]
    return tag("main", content, id="bench", data_sample=shown)


def post_button(kind: str, text: str, path: str, title: str | None = None, **query: object) -> Html:
    return tag(kind, text, type="button", data_post=f"{path}?{urlencode(query)}", title=title, aria_label=title)


def _page(bench: Bench, match: Explanation, shown: int, view: str | None) -> Html:
    is_own = view == "own" if view else has_its_styles(match.tree)
    other, name = ("plain", "Show all text, plainly") if is_own else ("own", "Show in its own styles")
    switch = tag("a.switch", name, href=f"/?sample={shown}&view={other}") if styles_of(match.tree) else None
    return tag("div.page", (own_layout if is_own else page_copy)(match, bench.domain), switch)


def _loaders() -> Html:
    return tag(
        "form.loaders",
        tag("label.button", "Add pages", tag("input", type="file", multiple=True, id="files")),
        tag("input", type="url", name="url", placeholder="or a page's address", aria_label="A page's address"),
    )


def _toolbar(bench: Bench, shown: int) -> Html:
    tabs = [
        tag(
            "span.tab",
            tag("a", name, href=f"/?sample={number}", title=bench.sample(number).page.source),
            post_button("button", "×", "/remove", f"Remove {name}", sample=number),
            aria_current=number == shown and "true",
        )
        for number, name in _names(bench).items()
    ]
    return tag("div.toolbar", tag("nav", tabs, aria_label="Samples"), _loaders(), _steps(bench), _save(bench))


def _steps(bench: Bench) -> list[Html]:
    states = {"Undo": bench.state if len(bench.done) > 1 else None, "Redo": bench.undone[-1] if bench.undone else None}
    return [
        post_button("button", word, f"/{word.lower()}", f"{word} {state.step}")
        if state
        else tag("button", word, disabled=True)
        for word, state in states.items()
    ]


def _save(bench: Bench) -> Html | None:
    if bench.is_saved:
        return tag("span.saved", f"Saved {bench.state.target.name}")
    return post_button("button.primary", f"Save {bench.state.target.name}", "/save") if bench.state.rules else None


def _names(bench: Bench) -> dict[int, str]:
    """A short name for each sample, numbered where several share one."""
    names, seen = {}, Counter[str]()
    for number, each in bench.state.samples.items():
        name = each.page.source.replace("\\", "/").rstrip("/").rpartition("/")[2] or each.page.source
        seen[name] += 1
        names[number] = name if seen[name] == 1 else f"{name} ({seen[name]})"
    return names


def _corrections(bench: Bench, match: Explanation) -> Html:
    rules, first = bench.state.rules, bench.domain.main.name_field.label
    rows = [
        tag(
            "li",
            tag("b", label_of(name)),
            tag("span", shortened(text) or "is not on this site"),
            tag("small.soft", rules.layouts[layout].kind) if len(rules.layouts) > 1 else None,
            post_button(
                "button.quiet", "Remove", "/forget", f"Remove the correction of {name}", layout=layout, field=name
            ),
        )
        for layout, name, text in (corrections(rules) if rules else ())
        if rules
    ]
    start = f"No record was found on this page. Start with the {first.lower()}: click it in the page, or "
    advice = "Click or select the right text in the page to correct or add a field, or " if match.instances else start
    return tag(
        "div.corrections",
        [tag("p.problem", note) for note in (rules.notes if rules else ())],
        tag("p.problem", f"This page {match.reason}") if match.reason else None,
        tag("p.soft", advice, tag("button.quiet", "type it", type="button", id="type"), "."),
        tag("ul", rows) if rows else None,
        pending(bench),
    )


def _rule_file(bench: Bench) -> Html | None:
    if bench.state.rules is None:
        return None
    return tag(
        "details.rules", tag("summary", "The rule file"), tag("pre", bench.state.target.text_of(bench.state.rules))
    )


def _picker(bench: Bench, match: Explanation) -> Html:
    fields = bench.domain.fields.values() if match.instances else [bench.domain.main.name_field]
    options = [tag("option", field.label, value=field.name, data_type=field.type) for field in fields]
    if match.instances:
        options.append(tag("option", "New field…", value=""))
        options.append(tag("option", "New field for the link…", value="", data_type="url"))
    buttons = {"wider": "Take more", "narrower": "Take less", "absent": "Not on this site", "cancel": "Cancel"}
    return tag(
        "form.card",
        tag("textarea", name="text", rows=3, aria_label="The right text"),
        tag(
            "p",
            tag("select", options, name="field", aria_label="Field"),
            tag("input", name="added", placeholder="Its name", aria_label="The new field's name", hidden=True),
            tag("button.primary", "Use"),
        ),
        tag("p", [tag("button.quiet", text, type="button", id=name) for name, text in buttons.items()]),
        id="picker",
        role="dialog",
        aria_label="Correct a field",
        hidden=True,
    )


def _records(bench: Bench, shown: int) -> Html | None:
    if bench.state.rules is None:
        return None
    records = [record for each in bench.state.readings.values() for record in each.records]
    stated = {name for record in records for name in (*record, *record.get("_text", ()))}
    fields = {name: field.label for name, field in bench.domain.fields.items() if name in stated}
    heading = f"{len(records):,} record{'s' * (len(records) != 1)}"
    grid = table([heading, *fields.values()], _rows(bench, shown, list(fields)))
    return tag("section.card.records", grid, aria_label="Records of all samples", tabindex=0)


def _rows(bench: Bench, shown: int, names: list[str]) -> Iterator[Html]:
    samples = _names(bench)
    for index, each in bench.state.readings.items():
        link = tag("td", tag("a", samples[index], href=f"/?sample={index}"))
        row = "tr.current" if index == shown else "tr"
        for number, record in enumerate(each.records[:_MOST_ROWS]):
            yield tag(row, link, [_cell(record, name, f"{index} {number} {name}") for name in names])
        left_out = len(each.records) - _MOST_ROWS
        if each.verdict is not Verdict.FOUND or left_out > 0:
            yield tag(row, link, tag("td.soft", each.reason or f"and {left_out:,} more", colspan=len(names) or 1))


def _cell(record: Record, name: str, key: str) -> Html:
    wording = shortened(reading(record, name))
    value = shortened(readable(record.get(name)))
    return tag("td" if value else "td.soft", value or wording, title=wording or None, data_cell=key)

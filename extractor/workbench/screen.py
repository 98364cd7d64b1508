"""The workbench's pages. A button's `data-post` is the request that xslt/view/workbench.js sends for it."""

from __future__ import annotations

from collections.abc import Iterator
from urllib.parse import urlencode

from extractor.domain.model import label_of
from extractor.output.highlight import page_copy, path_table
from extractor.output.html import Content, Html, table, tag, whole_page
from extractor.output.values import readable, reading, shortened
from extractor.records.result import Record, Verdict
from extractor.workbench.bench import Bench

_MOST_ROWS = 100  # of one sample, in the table of records
_PLACES = {"/": "Rules", "/report/": "Report", "/health": "Sites"}


def screen(path: str, content: Content, has_store: bool, live: bool = False) -> bytes:
    links = [tag("a", name, href=href, aria_current=href == path and "page") for href, name in _PLACES.items()]
    bar = tag("header.bar", tag("h1", "Extractor"), tag("nav", links) if has_store else None)
    scripts = ["inspect.js", "workbench.js"] if live else []
    return whole_page(f"{_PLACES[path]} · Extractor", [bar, content], ["inspect.css", "workbench.css"], scripts, live)


def workspace(bench: Bench, shown: int) -> list[Html]:
    notice = tag("p", id="notice", role="alert")
    if not bench.samples:
        advice = "Drop a few saved pages of one site here: a listing, two or three of its entries, or both."
        welcome = tag("div.card.welcome", tag("h2", "Build a site's rules"), tag("p.soft", advice), _loaders())
        return [tag("main", welcome, id="bench"), notice]
    match = bench.match(shown)
    side = [_corrections(bench), path_table(match, bench.domain) if bench.rules else None, _rule_file(bench)]
    panes = tag("div.panes", page_copy(match, bench.domain), tag("div.side", side))
    return [tag("main", _toolbar(bench, shown), panes, _records(bench, shown), _picker(bench), id="bench"), notice]


def _post(kind: str, text: str, path: str, title: str | None = None, **query: object) -> Html:
    return tag(kind, text, type="button", data_post=f"{path}?{urlencode(query)}", title=title, aria_label=title)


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
            tag("a", _short_name(page.source), href=f"/?sample={index}", title=page.source),
            _post("button", "×", "/remove", f"Remove {page.source}", index=index),
            aria_current=index == shown and "true",
        )
        for index, page in enumerate(bench.samples)
    ]
    save = None
    if bench.is_saved:
        save = tag("span.saved", f"Saved as {bench.output.name}", title=str(bench.output))
    elif bench.rules:
        save = _post("button.primary", f"Save as {bench.output.name}", "/save")
    return tag("div.toolbar", tag("nav", tabs, aria_label="Samples"), _loaders(), save)


def _short_name(source: str) -> str:
    return source.replace("\\", "/").rstrip("/").rpartition("/")[2] or source


def _corrections(bench: Bench) -> Html:
    rows = [
        tag(
            "li",
            tag("b", label_of(field)),
            tag("span", shortened(text) or "is not on this site"),
            _post("button.quiet", "Undo", "/undo", f"Undo the correction of {field}", field=field),
        )
        for field, text in bench.examples.items()
    ]
    return tag(
        "div.corrections",
        [tag("p.problem", note) for note in (bench.rules.notes if bench.rules else [bench.problem])],
        tag(
            "p.soft",
            "Click or select the right text in the page to correct or add a field, or ",
            tag("button.quiet", "type it", type="button", id="type"),
            ".",
        ),
        tag("ul", rows) if rows else None,
    )


def _rule_file(bench: Bench) -> Html | None:
    if bench.rules is None:
        return None
    return tag("details.rules", tag("summary", "The rule file"), tag("pre", bench.rules.dumps(bench.output)))


def _picker(bench: Bench) -> Html:
    fields = bench.domain.fields.values()
    options = [tag("option", field.label, value=field.name, data_type=field.type) for field in fields]
    return tag(
        "form.card",
        tag("textarea", name="text", rows=2, aria_label="The right text"),
        tag(
            "p",
            tag("select", options, tag("option", "New field…", value=""), name="field", aria_label="Field"),
            tag("input", name="added", placeholder="Its name", aria_label="The new field's name", hidden=True),
            tag("button.primary", "Use"),
        ),
        tag(
            "p",
            tag("button.quiet", "Take more around it", type="button", id="wider"),
            tag("button.quiet", "Not on this site", type="button", id="absent"),
            tag("button.quiet", "Cancel", type="button", id="cancel"),
        ),
        id="picker",
        role="dialog",
        aria_label="Correct a field",
        hidden=True,
    )


def _records(bench: Bench, shown: int) -> Html | None:
    if bench.rules is None:
        return None
    records = [record for each in bench.readings for record in each.records]
    stated = {name for record in records for name in (*record, *record.get("_text", ()))}
    fields = {name: field.label for name, field in bench.domain.fields.items() if name in stated}
    heading = f"{len(records):,} record{'s' * (len(records) != 1)}"
    grid = table([heading, *fields.values()], _rows(bench, shown, list(fields)))
    return tag("section.card.records", grid, aria_label="Records of all samples", tabindex=0)


def _rows(bench: Bench, shown: int, names: list[str]) -> Iterator[Html]:
    for index, each in enumerate(bench.readings):
        link = tag("td", tag("a", _short_name(each.source), href=f"/?sample={index}"))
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

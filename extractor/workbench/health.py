"""A store's sites, with their rules' state and their last runs."""

from __future__ import annotations

from collections.abc import Sequence

from extractor.output.html import Html, table, tag
from extractor.store.health import Run, SiteHealth
from extractor.workbench.screen import post_button

_TONES = (
    {"ok": "good"}
    | dict.fromkeys(("failed", "partial", "drift", "drifted"), "bad")
    | dict.fromkeys(("interrupted", "repaired"), "warn")
)
_COUNTS = ("requests", "listed", "new", "changed", "closed", "failed")


def health_view(sites: Sequence[SiteHealth]) -> Html:
    """The sites that are in trouble come first."""
    ordered = sorted(sites, key=lambda site: _TONES.get(site.state) != "bad")
    return tag("main.health", [_site(site) for site in ordered] or tag("p.empty", "The store has no sites yet."))


def _site(site: SiteHealth) -> Html:
    rules = ["Rules ", _mark(site.rules), f" on {_time(site.rules_at)}" if site.rules_at else None]
    return tag(
        "section.card",
        tag("h2", site.name, " ", _mark(site.state)),
        tag("p.soft", site.url),
        post_button(
            "button.open", "Open in the workbench", "/open", f"Open {site.name} in the workbench", site=site.url
        ),
        tag("p", tag("b", f"{site.open:,}"), " open · ", tag("b", f"{site.closed:,}"), " closed · ", rules),
        tag(
            "div.scroll",
            table(["Run (UTC)", "Result", *map(str.capitalize, _COUNTS), "Messages"], map(_run, site.runs)),
            tabindex=0,
        ),
    )


def _run(run: Run) -> Html:
    counts = [tag("td.count", f"{getattr(run, name):,}") for name in _COUNTS]
    messages = tag("td.messages", (tag("p", message) for message in run.messages))
    return tag("tr", tag("td", _time(run.started_at)), tag("td", _mark(run.state)), counts, messages)


def _mark(state: str) -> Html:
    return tag(f"b.mark.{_TONES.get(state, 'plain')}", "OK" if state == "ok" else state)


def _time(stamp: str) -> str:
    return stamp[:16].replace("T", " ")

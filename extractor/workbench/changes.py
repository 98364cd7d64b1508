"""The corrections that rules hold, and what saving them will change."""

from __future__ import annotations

from collections.abc import Iterator
from difflib import unified_diff

from extractor.domain.model import label_of
from extractor.errors import ExtractorError
from extractor.output.html import Html, tag
from extractor.rules.rules import Rules
from extractor.rules.schema import Layout
from extractor.workbench.bench import Bench
from extractor.workbench.targets import RuleFileTarget


def corrections(rules: Rules) -> Iterator[tuple[int, str, str]]:
    """Each with its layout's number, its field, and the chosen text, which is empty for a dropped field."""
    for number, layout in enumerate(rules.layouts):
        yield from ((number, name, rule.example) for name, rule in layout.fields.items() if rule.example)
        yield from ((number, name, "") for name in layout.absent)


def pending(bench: Bench) -> Html | None:
    """Nothing where there are no earlier rules that saving would replace."""
    rules, target = bench.state.rules, bench.state.target
    if rules is None or not bench.stored or bench.is_saved:
        return None
    try:
        earlier = Rules.loads(bench.stored, target.path if isinstance(target, RuleFileTarget) else None).layouts
    except ExtractorError:
        earlier = ()
    lines = unified_diff(bench.stored.splitlines(), target.text_of(rules).splitlines(), n=2, lineterm="")
    tones = {"+": "span.added", "-": "span.removed"}
    difference = [tag(tones.get(line[0], "span"), line, "\n") for line in list(lines)[2:]]
    summary = "; ".join(_differences(earlier, rules.layouts)) or "write the same rules in today's form"
    return tag("details.pending", tag("summary", f"Save will {summary}"), tag("pre", difference))


def _differences(earlier: tuple[Layout, ...], layouts: tuple[Layout, ...]) -> Iterator[str]:
    left = list(earlier)
    for layout in layouts:
        old = next((each for each in left if (each.kind, each.record) == (layout.kind, layout.record)), None)
        if old is None:
            yield f"add rules for {layout.kind} pages"
            continue
        left.remove(old)
        for name in old.fields | layout.fields:
            if old.fields.get(name) != layout.fields.get(name):
                verb = "add" if name not in old.fields else "change" if name in layout.fields else "remove"
                yield f"{verb} {label_of(name)} on {layout.kind} pages"
    yield from (f"remove the old rules for {each.kind} pages" for each in left)

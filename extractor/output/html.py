"""Builds HTML in which every string is text unless it was built here."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from extractor.output.markup import attributes, escape
from extractor.output.view import script_hash
from extractor.resources import XSLT

_VOID = frozenset({"input", "link", "meta"})


class Html(str):
    """Markup, as opposed to text."""


Content = str | Iterable["Content"] | None


def tag(name: str, /, *content: Content, **properties: object) -> Html:
    """`tag("p.note", text, data_id=3)` is `<p class="note" data-id="3">`. None and False leave an attribute out."""
    name, *classes = name.split(".")
    given = {key.replace("_", "-"): value for key, value in properties.items() if value is not False}
    start = f"<{name}{attributes({'class': ' '.join(classes) or None, **given})}>"
    return Html(start if name in _VOID else f"{start}{joined(content)}</{name}>")


def joined(content: Content) -> Html:
    if isinstance(content, Html):
        return content
    return Html(escape(content) if isinstance(content, str) else "".join(map(joined, content or ())))


def table(headings: Iterable[Content], rows: Iterable[Content]) -> Html:
    return tag("table", tag("thead", tag("tr", (tag("th", text) for text in headings))), tag("tbody", rows))


def whole_page(
    title: str, body: Content, styles: Sequence[str], scripts: Sequence[str] = (), live: bool = False
) -> bytes:
    """A page with these files of xslt/view/ inside. It loads nothing else; a `live` one may call its server."""
    style, script = _inline(["theme.css", *styles]), _inline(scripts)
    connect = "'self'" if live else "'none'"
    policy = (
        f"default-src 'none'; style-src 'unsafe-inline'; script-src {script_hash(script)}; img-src data:; "
        f"base-uri 'none'; form-action 'none'; connect-src {connect}"
    )
    head = [
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=policy),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", title),
        tag("link", rel="icon", href="data:,"),
        tag("style", style),
    ]
    page = tag("html", tag("head", head), tag("body", body, tag("script", script)), lang="en")
    return f"<!DOCTYPE html>\n{page}\n".encode()


def _inline(names: Sequence[str]) -> Html:
    return Html("".join((XSLT / "view" / name).read_text(encoding="utf-8") for name in names))

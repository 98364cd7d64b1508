"""A web page for one record, with the structured data that search engines read, and a sitemap of such pages."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from extractor.output.html import Content, Html, tag
from extractor.output.linked_data import for_a_script
from extractor.output.markup import DECLARATION, escape
from extractor.output.summary import link_of
from extractor.output.values import DERIVED, as_list, as_words, is_web_address, readable, reading
from extractor.records.markup import from_text, sanitized
from extractor.records.result import Record

if TYPE_CHECKING:
    from extractor.domain.model import Domain, Field

MARK = tag("meta", name="generator", content="Extractor")
MOST_IN_A_SITEMAP = 50_000
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'"
_STYLE = Html(
    ":root{color-scheme:light dark}body{max-width:44rem;margin:2rem auto;padding:0 1rem;"
    "font:1.05rem/1.55 system-ui,sans-serif;overflow-wrap:anywhere}h1{line-height:1.2}"
    "header dl{display:grid;grid-template-columns:max-content 1fr;gap:.2rem 1.2rem}header dt{opacity:.7}"
    "header dd{margin:0}header p a{margin-right:1.2rem;font-weight:600}pre{white-space:pre-wrap}"
    "article{border-top:1px solid #8886;margin-top:1.5rem}article h1,article h2{font-size:1.25rem}"
)


def record_page(record: Record, domain: Domain, thing: dict[str, Any], home: str, canonical: str | None) -> bytes:
    """`thing` is its JSON-LD, and `home` the title of the list that it belongs to."""
    main, fields = domain.main, list(domain.keys.values())
    name, owner = reading(record, main.name_field.name), main.with_role("owner")
    head = [
        tag("meta", charset="utf-8"),
        MARK,
        tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", " – ".join(filter(None, [name, reading(record, owner.name) if owner else ""]))),
        tag("link", rel="canonical", href=canonical) if canonical else None,
        tag("link", rel="icon", href="data:,"),
        tag("style", _STYLE),
        tag(
            "script",
            Html(for_a_script({"@context": "https://schema.org"} | thing).decode()),
            type="application/ld+json",
        ),
    ]
    facts = [
        [tag("dt", field.label), tag("dd", text)]
        for field in fields
        if field is not main.name_field and field.type not in ("body", "url", "image", *DERIVED)
        if (text := _fact(record, field))
    ]
    links = {field.label: record.get(field.name) for field in fields if field.type == "url" and field.role != "link"}
    links["Original page"] = link_of(record, domain)
    anchors = [tag("a", label, href=link, rel="nofollow") for label, link in links.items() if is_web_address(link)]
    body = [
        tag("nav", tag("a", f"← {home}", href="../index.html")),
        tag("main", tag("header", tag("h1", name), tag("dl", facts), tag("p", anchors)), _text(record, fields)),
    ]
    return f"<!DOCTYPE html>\n{tag('html', tag('head', head), tag('body', body))}\n".encode(errors="replace")


def sitemap(entries: Iterable[tuple[str, str | None]], is_index: bool = False) -> bytes:
    """Each entry is an address and the time of its last change. An index lists other sitemaps."""
    root, item = ("sitemapindex", "sitemap") if is_index else ("urlset", "url")
    lines = [
        f"  <{item}><loc>{escape(address)}</loc>{f'<lastmod>{changed}</lastmod>' if changed else ''}</{item}>\n"
        for address, changed in entries
    ]
    text = f'<{root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{"".join(lines)}</{root}>\n'
    return DECLARATION + text.encode()


def _fact(record: Record, field: Field) -> str:
    """The value where there is one, since a wording such as "3 days ago" does not stay true."""
    values = as_list(record.get(field.name))
    shown = map(as_words, values) if field.type == "choice" else map(readable, values)
    return "; ".join(shown) or reading(record, field.name)


def _text(record: Record, fields: list[Field]) -> Content:
    markup = {field.derived_from[0]: record.get(field.name) for field in fields if field.type == "html"}
    bodies = [field.name for field in fields if field.type == "body" and field.name in record]
    return [tag("article", Html(sanitized(markup.get(name) or from_text(record[name]))), dir="auto") for name in bodies]

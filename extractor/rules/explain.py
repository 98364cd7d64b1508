"""The path table of pages, as the matcher or a site's rules fill it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path

from extractor.domain.loading import load_domain
from extractor.domain.model import Domain
from extractor.matching.matcher import match
from extractor.matching.path_table import Instance, Mention, PageMatch
from extractor.pages.dom import parse
from extractor.pages.page import Page, PageLike, as_page
from extractor.pages.text import Element
from extractor.rules.apply import LayoutReader, Tree
from extractor.rules.learn.corrections import is_persons
from extractor.rules.rules import Rules


def explain(
    pages: Iterable[PageLike], rules: Rules | None = None, domain: str | Path | Domain = "jobs"
) -> list[PageMatch]:
    samples = [as_page(page) for page in pages]
    return [_by_rules(page, rules) for page in samples] if rules else match(samples, load_domain(domain))


def _by_rules(page: Page, rules: Rules) -> PageMatch:
    reading = rules.read(page)
    for reader in rules.readers:
        tree = Tree(parse(page))
        contexts = [context for context in reader.contexts(tree) if reader.rows([context], tree)]
        if contexts and (reading.records or reading.drifted):
            is_listing = reader.layout.kind == "listing"
            instances = [
                Instance(reader.record_class, list(_mentions(reader, context, tree)), (context,) if is_listing else ())
                for context in contexts
            ]
            return PageMatch(page, tree.root, reading.verdict, reader.layout.kind, instances, reading.reason, 1.0)
    return PageMatch(page, parse(page), reading.verdict, reason=reading.reason)


def _mentions(reader: LayoutReader, context: Element, tree: Tree) -> Iterator[Mention]:
    layout = reader.layout
    for name, field in reader.fields.items():
        for role, path in (("rule", field.main), ("fallback", field.fallback)):
            if path and (text := path.read(context, tree)):
                (node, source), *more = path.places(context) or [(context, "")]
                probability = 1.0 if is_persons(layout, name) else layout.healthy[name].confidence
                siblings = tuple(element for element, _ in more) if path.path.join else ()
                yield Mention(name, text, probability, node, source, [(f"the {role} {path.path.xpath}", 0.0)], siblings)
                break

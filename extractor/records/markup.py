"""A body's own markup, cleaned so that it can be published."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import cache
from html import escape
from typing import Any

from lxml import etree

from extractor.domain.values.context import Context
from extractor.domain.values.types import UrlType
from extractor.pages.encoding import xml_safe
from extractor.pages.text import BLOCKS, UNSHOWN, visible
from extractor.pages.tree import HtmlElement

_BLOCK_TAGS = "p ul ol li dl dt dd h1 h2 h3 h4 h5 h6 blockquote pre hr table thead tbody tfoot tr th td caption"
_INLINE_TAGS = "a strong em u s code sub sup br"
_KEPT = frozenset(f"{_BLOCK_TAGS} {_INLINE_TAGS} div".split())
_TABLE_PARTS = frozenset(["thead", "tbody", "tfoot", "tr", "th", "td", "caption"])
_BLOCK = rf"/?(?:{_BLOCK_TAGS.replace(' ', '|')}|div)>"
_INLINE_ENDS = ("a", "strong", "em", "u", "s", "code", "sub", "sup", '"')
# These only tidy what the sanitiser wrote, where every tag but a link's is bare and no text holds a "<" or a ">".
# Each starts with a literal, which makes it ten times as quick.
_EMPTY = re.compile(r"<(p|div|li|ul|ol|h\d|strong|em|u|a)>(?: |<br>)*+</\1>")
_PARAGRAPH = re.compile(r"<div>([^<]*+(?:<(?:br|/?(?:strong|em|u|s|a|code|su[bp]))\b[^>]*+>[^<]*+)*)</div>")
_SPACE_BEFORE_BLOCK = re.compile(rf" <(?={_BLOCK}|br>)")
_SPACE_AFTER_BLOCK = re.compile("> " + "".join(f"(?<!{end}> )" for end in _INLINE_ENDS))
_WRAPPERS = re.compile(r"</?div>(?:</?div>)*")
_BREAKS = re.compile(r"<br>(?:<br>)*")
_STARTS_BLOCK = re.compile(rf"<{_BLOCK}|\Z")
_PREFORMATTED = re.compile(r"(<pre>.*?</pre>)", re.S)
_BULLET = re.compile(r"[•·▪●◦‣*–-]\s+|[•▪●◦‣・]")


class Body(str):
    """The wording of a running text, with the nodes of the page that it was read from."""

    nodes: Sequence[Any]
    flows: bool  # whether they run on, as neighbours do, or each is a block

    @classmethod
    def of(cls, text: str, nodes: Sequence[Any], flows: bool = False) -> Body:
        body = cls(text)
        body.nodes, body.flows = nodes, flows
        return body

    @classmethod
    def joined(cls, texts: Sequence[str]) -> Body:
        nodes = [node for text in texts for node in (text.nodes if isinstance(text, Body) else [text])]
        return cls.of("\n".join(texts), nodes)

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


def clean_html(body: str, base_url: Callable[[], str | None]) -> str | None:
    """Headings, paragraphs, lists, tables, emphasis and absolute links, and nothing else."""
    if not isinstance(body, Body):
        return from_text(body) or None
    pieces = [_markup_of(node, body.flows) for node in body.nodes]
    markup = _sanitizer().sanitize("".join(pieces))
    if " href=" in markup:
        markup = re.sub(r'<a href="([^"]*)"', lambda link: _absolute(link[1], base_url), markup)
    if "<pre>" not in markup:
        return _tidied(markup) or None
    blocks = iter(_PREFORMATTED.findall(markup))  # their spacing stays
    return _PREFORMATTED.sub(lambda _: next(blocks), _tidied(_PREFORMATTED.sub("<pre></pre>", markup)))


def as_xml(html: str) -> str:
    return sanitized(html, xml=True)


def sanitized(html: str, xml: bool = False) -> str:
    """For output: cleaned again, since a record may come from a file."""
    return xml_safe(_sanitizer(xml).sanitize(html.encode(errors="replace").decode()))


def from_text(text: str) -> str:
    """A paragraph for each line, and a list of the lines that start with a bullet."""
    blocks = []
    for line in filter(None, map(str.strip, text.splitlines())):
        bullet = _BULLET.match(line)
        shown = escape(line[bullet.end() if bullet else 0 :], quote=False)
        blocks.append(f"<ul><li>{shown}</li></ul>" if bullet else f"<p>{shown}</p>")
    return "".join(blocks).replace("</ul><ul>", "")


def _markup_of(node: Any, flows: bool) -> str:
    if isinstance(node, str):
        return escape(node) if flows else from_text(node)
    is_in_tree = type(node) is HtmlElement
    if not (is_in_tree or isinstance(node, etree._Element)):
        return ""
    if node.tag == "json":
        return "".join(f"<div>{_string_as_markup(each)}</div>" for each in _json_nodes(node))
    if node.tag == "pre" and not flows:  # as a plain-text page is
        return from_text(node.text if is_in_tree else "".join(node.itertext()))
    markup = node.html if is_in_tree else etree.tostring(node, method="html", encoding="unicode", with_tail=False)
    if node.tag in _TABLE_PARTS:  # which a parser drops outside their table
        return f"<div>{markup}</div>" if node.tag in ("td", "th") else f"<table>{markup}</table>"
    if node.tag in ("li", "dd") and not flows:
        return f"<div>{markup.partition('>')[2].rpartition('<')[0]}</div>"
    return markup if flows else f"<div>{markup}</div>"


def _json_nodes(node: Any) -> list[Any]:
    nodes = node.iter_elements(include_self=True) if type(node) is HtmlElement else node.iter()
    return [each for each in nodes if each.find("json") is None]


def _string_as_markup(node: Any) -> str:
    markup: str | None = node.attr("html") if type(node) is HtmlElement else node.get("html")
    return markup or from_text(node.text or "")


@cache
def _sanitizer(xml: bool = False) -> Any:
    from turbohtml.clean import OnDisallowed, Policy, Sanitizer

    return Sanitizer(
        Policy(
            tags=_KEPT,
            attributes={"a": frozenset(["href"])},
            url_schemes=frozenset(["http", "https", "mailto", "tel"]),
            on_disallowed_tag=OnDisallowed.STRIP,
            remove_with_content=UNSHOWN | {"math", "head", "title", "noembed", "noframes"},
            transform_tags=dict.fromkeys(BLOCKS - _KEPT - {"head", "title"}, "div") | {"b": "strong", "i": "em"},
            xml=xml,
        )
    )


def _absolute(address: str, base_url: Callable[[], str | None]) -> str:
    """The start of a link's tag. A link that would lead somewhere else on another site loses its address."""
    if not address.startswith(("https://", "http://", "mailto:", "tel:")):
        base = escape(base_url() or "")
        address = UrlType().parse(address, Context(base_url=base)) or "" if address[:1] != "#" else ""
        if not address.startswith(("https://", "http://")):
            return "<a"
    return f'<a href="{address}"'


def _tidied(markup: str) -> str:
    markup = " ".join(markup.replace("&nbsp;", " ").split())
    if not markup.isprintable():
        markup = xml_safe(visible(markup))
    count = 1
    while count:
        markup, count = _EMPTY.subn(lambda empty: _in_place_of(empty[1], empty[0]), markup)
    markup = _SPACE_AFTER_BLOCK.sub(">", _SPACE_BEFORE_BLOCK.sub("<", markup.replace("  ", " ")))
    if "<div>" in markup:
        markup = _WRAPPERS.sub("<br>", _PARAGRAPH.sub(lambda found: f"<p>{found[1]}</p>", markup))
    return _BREAKS.sub(_between_lines, markup).strip()


def _in_place_of(tag: str, empty: str) -> str:
    """An empty block still ends a line, and empty emphasis may hold the space between two words."""
    return "<br>" if tag in BLOCKS or "<br>" in empty else " " * (" " in empty)


def _between_lines(breaks: re.Match[str]) -> str:
    """Beside a block, a line break says nothing."""
    markup, start = breaks.string, breaks.start()
    follows_block = not start or (markup[start - 1] == ">" and not markup.endswith(_INLINE_ENDS, 0, start - 1))
    return "" if follows_block or _STARTS_BLOCK.match(markup, breaks.end()) else breaks[0][:8]

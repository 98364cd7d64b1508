"""XML, such as an RSS or Atom feed, as the JSON that says the same. One tree and one kind of path then serve both.

`<a:job id="7"><pay currency="EUR">9</pay><tag>x</tag><tag>y</tag></a:job>` becomes

    {"job": {"id": "7", "pay": "9", "pay_currency": "EUR", "tag": ["x", "y"]}}

Names lose their namespaces, which some feeds make of their own site's address.
"""

from __future__ import annotations

import html
import re
from typing import Any

from lxml import etree

from extractor.errors import PageError
from extractor.pages.encoding import xml_safe
from extractor.pages.text import Element

_HTML_TAGS = frozenset({"p", "div", "ul", "ol", "br", "h1", "h2", "h3", "h4", "table", "strong", "b", "em"})
_CDATA_OR_ENTITY = re.compile(r"<!\[CDATA\[.*?(?:\]\]>|\Z)|&(?!(?:amp|lt|gt|quot|apos);)(?:#?\w{1,32};)?", re.S)
_PREFIX = re.compile(r"(?<=<)(/?)[\w.-]+:")
# Feeds often use a prefix that they do not declare, or give it an address that is none. Nothing is lost by that.
_HARMLESS = etree.ErrorDomains.NAMESPACE


def xml_value(content: bytes, source: str) -> dict[str, Any]:
    """Raises PageError unless the XML is whole, since a feed that was cut short must not pass for a shorter list."""
    root, fault = _parsed(content.lstrip())
    if fault:
        root, fault = _parsed(_CDATA_OR_ENTITY.sub(_as_xml, xml_safe(content.decode())).encode().lstrip())
    if root is None or fault:
        raise PageError(source, f"is XML that is cut short or damaged ({fault})")
    return {_name(root.tag): _value(root) or []}


def _parsed(content: bytes) -> tuple[Element | None, str]:
    parser = etree.XMLParser(
        encoding="utf-8", recover=True, resolve_entities=False, remove_comments=True, remove_pis=True, collect_ids=False
    )
    try:
        root = etree.fromstring(content, parser)
    except etree.XMLSyntaxError as error:
        return None, str(error)
    faults = (each for each in parser.error_log.filter_from_errors() if each.domain != _HARMLESS)
    return root, next((f"line {each.line}: {each.message.strip()}" for each in faults), "")


def _as_xml(found: re.Match[str]) -> str:
    """Feeds that a template writes hold bare ampersands and the entities of HTML."""
    return found[0] if found[0].startswith("<") else html.escape(xml_safe(html.unescape(found[0])))


def _name(tag: object) -> str:
    return str(tag).rpartition("}")[2].rpartition(":")[2]


def _value(element: Element) -> Any:
    children = list(element.iterchildren(etree.Element))
    if _holds_markup(element, children):
        inner = (etree.tostring(child, encoding="unicode") for child in children)
        return html.escape(element.text or "") + _PREFIX.sub(r"\1", "".join(inner))
    if not children and (text := (element.text or "").strip()):
        return text
    members: dict[str, list[Any]] = {_name(name): [text] for name, text in element.items()}
    for child in children:
        name, value = _name(child.tag), _value(child)
        members.setdefault(name, []).append(value or None)
        for attribute, text in child.items() if isinstance(value, str) else ():
            members.setdefault(f"{name}_{_name(attribute)}", []).append(text)
    return {name: values if len(values) > 1 else values[0] for name, values in members.items()}


def _holds_markup(element: Element, children: list[Element]) -> bool:
    """As Atom's XHTML does, and a description that was pasted in without escaping."""
    if not children:
        return False
    return _name(children[0].tag) in _HTML_TAGS or bool((element.text or "").strip())

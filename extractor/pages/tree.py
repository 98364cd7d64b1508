"""A page's tree, as a browser builds it. Rules read it as it is, and `dom` copies it for lxml."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import TYPE_CHECKING, Any, TypeAlias

import turbohtml
from turbohtml import Text, XPath

from extractor.errors import PageError
from extractor.pages.encoding import decoded, xml_safe
from extractor.pages.limits import MAX_DEPTH, MAX_NODES

if TYPE_CHECKING:
    from extractor.pages.page import Page

HtmlElement: TypeAlias = turbohtml.Element
TOO_DEEP = f"is nested more than {MAX_DEPTH} elements deep"
TOO_MANY_NODES = f"has more than {MAX_NODES:,} elements"

_EMPTY_TAG = re.compile(r"""<(?!br\b)([a-z][\w:-]*+)((?:\s++[^\s<>=/"']++\s*+=\s*+(?:"[^"<]*+"|'[^'<]*+'))*+)\s*+/>""")
_NOT_IN_NAME = re.compile(r"^(?![A-Za-z_])|[^A-Za-z0-9_.-]")
_ODD_NAME = "translate(name(), 'aeistclrnodhfpbgmuvwxyzkjq-0123456789_', '') or name() = 'xmlns'"
_ODDLY_NAMED: Any = XPath(f"descendant-or-self::*[{_ODD_NAME} or @*[{_ODD_NAME}]]")
_REMARKS: Any = XPath("descendant::comment() | descendant::processing-instruction()")
_DEEPEST = XPath("/*" * MAX_DEPTH)  # the parser, like Chrome's, puts what is deeper beside these
_NODE_COUNT: Any = XPath("count(//*)")
# Once glibc has freed a block this large, it keeps freed memory, and no longer asks the system for each page's anew.
bytes(30_000_000)


def build_tree(page: Page) -> HtmlElement:
    """The `html` element, with a `head` and a `body`. Plain text stands in a `pre`, and JSON or XML in a `script`."""
    text = _xml_as_json(page) if page.media == "xml" else decoded(page.content)
    if page.media != "html":
        root = parse_markup("<pre></pre>" if page.media == "text" else "<body><script type=application/json>")
        next(root.iter_elements(("pre", "script"))).text = xml_safe(text)
        return root
    is_large = len(text) > 3 * MAX_NODES
    if is_large and text.count("<") > 2 * MAX_NODES:
        raise PageError(page.source, TOO_MANY_NODES)
    root = parse_markup(_EMPTY_TAG.sub(r"<\1\2></\1>", text) if text.startswith("<?xml") else text)
    if is_large:
        check_size(root, page.source)
    return root


def _xml_as_json(page: Page) -> str:
    import msgspec

    from extractor.pages.feeds import xml_value

    return msgspec.json.encode(xml_value(page.content, page.source)).decode()


def parse_markup(markup: str) -> HtmlElement:
    """The `html` element of a page or a piece of one. Nothing is refused."""
    # Without scripting, a tracking pixel in a <noscript> would end the head.
    root = turbohtml.parse(markup, positions=False, scripting=True, allow_declarative_shadow_roots=False).root
    assert root is not None
    head, unshown = root.select_one("head"), []
    for element in list(root.iter_elements(("noscript", "template", "title"))):
        if element.tag != "title":
            unshown.append(element)
        elif head is not None and element.parent != head and element.closest("svg, template") is None:
            head.append(element.extract())  # a pasted document's, which a browser does not show
    if unshown:
        for element in unshown:
            if element.tag == "noscript" and len(element) == 1 and type(element[0]) is Text:
                element[0].replace_with(*turbohtml.parse_fragment(element.text, positions=False))
        for element in reversed(unshown):
            for template in reversed(list(element.iter_elements("template", include_self=True))):
                _settle_template(template)
    return root


def check_size(root: HtmlElement, source: str) -> None:
    if _DEEPEST(root):
        raise PageError(source, TOO_DEEP)
    if _NODE_COUNT(root) > MAX_NODES:
        raise PageError(source, TOO_MANY_NODES)


def join_texts(element: HtmlElement) -> None:
    """Remove the comments, so that a text which they part is one text node."""
    for remark in _REMARKS(element):
        remark.extract()
    element.normalize()


def use_xml_names(root: HtmlElement) -> None:
    for element in _ODDLY_NAMED(root):
        if (tag := xml_name(element.tag)) != element.tag:
            element.tag = tag
        for name in list(element.attrs):
            if name == "xmlns" or xml_name(name) != name:
                value = element.attr(name) or ""
                del element.attrs[name]
                if name != "xmlns":
                    element.attrs[xml_name(name)] = value


@lru_cache(4096)
def xml_name(name: str) -> str:
    """`fb:like` and `@click` are no XML names without a namespace; `fb_like` and `__click` are."""
    return _NOT_IN_NAME.sub("_", name)


def _settle_template(template: HtmlElement) -> None:
    """A browser shows a shadow root in place of its host's children, and nothing of any other template."""
    host = template.parent
    if not (isinstance(host, HtmlElement) and template.attr("shadowrootmode") and len(template)):
        template.clear()
        return
    template.extract()
    by_slot: dict[str, list[turbohtml.Node]] = {}
    for child in list(host):
        name = child.attr("slot") if isinstance(child, HtmlElement) else ""
        by_slot.setdefault(name or "", []).append(child.extract())
    host.extend(list(template[0]))
    for slot in host.select("slot"):
        slot.replace_with(*(by_slot.pop(slot.attr("name") or "", None) or slot))

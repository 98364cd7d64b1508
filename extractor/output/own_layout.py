"""A copy of a scraped page in its own styles, for a frame in which nothing runs and nothing loads.

Three things see to that: the copy keeps only harmless elements and attributes, the frame is a sandbox without scripts,
and the policy of the page around it allows no request.
"""

from __future__ import annotations

import re

from extractor.output.html import Html, tag
from extractor.output.markup import attributes
from extractor.output.page_copy import PageCopy
from extractor.pages.text import BLOCKS, UNSHOWN, Element
from extractor.resources import XSLT

_INLINE = (
    "a abbr b bdi button cite code col colgroup del em font i img ins label mark s small span strong sub sup time u"
)
_ELEMENTS = (BLOCKS | set(_INLINE.split())) - {"form", "head", "html", "json", "noscript", "title"}
_CUSTOM_ELEMENT = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)+")
_VOID = frozenset({"br", "col", "hr", "img"})
_ATTRIBUTE = re.compile(
    r"class|id|style|dir|lang|hidden|open|role|alt|width|height|v?align|bgcolor|color|(col|row)span|cell(padd|spac)ing"
    r"|(aria-|_ng|data-(?!(m|n|label|href|attribute)$))[\w-]+"  # styles select by these too
)
_ENOUGH_STYLE, _ENOUGH_BESIDE_LINKS = 300, 30_000  # characters


def styles_of(root: Element) -> list[Element]:
    return [
        each for each in root.iter("style") if each.text and next(each.iterancestors("svg", "noscript"), None) is None
    ]


def has_its_styles(root: Element) -> bool:
    """Whether the styles in the file are likely to be most of the page's."""
    links = any("stylesheet" in each.get("rel", "").lower() for each in root.iter("link"))
    return sum(len(each.text or "") for each in styles_of(root)) > (_ENOUGH_BESIDE_LINKS if links else _ENOUGH_STYLE)


class OwnLayout(PageCopy):
    def html(self) -> Html:
        root = self._match.tree
        sheets = [(each.get("media"), each.text or "") for each in styles_of(root)]
        sheets.append((None, (XSLT / "view" / "own-layout.css").read_text(encoding="utf-8")))
        head = tag("head", [tag("style", Html(text.replace("</", "<\\/")), media=media) for media, text in sheets])
        body = self._copy(next(root.iterchildren("body")))
        source = f"<!DOCTYPE html><html{attributes(self._attributes(root))}>{head}{body}</html>"
        return tag("iframe.own", sandbox="allow-same-origin", srcdoc=source, title="The page in its own styles")

    def _name(self, element: Element) -> str:
        name = str(element.tag)
        return name if name in _ELEMENTS or _CUSTOM_ELEMENT.fullmatch(name) else super()._name(element)

    def _end_tag(self, name: str) -> str:
        return "" if name in _VOID else f"</{name}>"

    def _text_at_start(self, element: Element) -> str:
        return self._marked((element, False))

    def _attributes(self, element: Element) -> dict[str, str | None]:
        own: dict[str, str | None] = {name: value for name, value in element.items() if _ATTRIBUTE.fullmatch(name)}
        if element.tag in UNSHOWN or element.tag in ("noscript", "title", "meta", "link", "input"):
            own["style"] = "display: none"
        elif element.tag == "img" and element.get("src", "").startswith("data:image/"):
            own["src"] = element.get("src")
        return own | {"data-href": element.get("href") if element.tag == "a" else None}

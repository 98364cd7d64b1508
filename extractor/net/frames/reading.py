"""Turns a page's DOM into instance frames, as the prototypes say."""

from __future__ import annotations

from contextlib import suppress
from typing import Any
from urllib.parse import unquote, urlsplit

from lxml import etree

from extractor.errors import ModelError
from extractor.net.articles import children_with_paths
from extractor.net.frames import procedures
from extractor.net.frames.expressions import texts_of
from extractor.net.frames.frame import Frame
from extractor.net.frames.prototypes import FrameSlot, Prototype, Prototypes
from extractor.pages.dom import xml_safe
from extractor.pages.text import UNSHOWN, Element
from extractor.urls import resolved

_DEEPEST = 60  # frames within frames; deeper elements are still part of their frames' texts


def page_frames(tree: Element, address: str, prototypes: Prototypes) -> Frame:
    """The page's own frame, which holds all others."""
    base = next((base.get("href", "") for base in tree.iterfind("head/base[@href]")), "")
    return _Reader(prototypes, resolved(base, address) or address).read(tree)


class _Reader:
    def __init__(self, prototypes: Prototypes, base: str) -> None:
        self.prototypes = prototypes
        self.base = base
        self.anchors: list[str] = []  # those of elements with no frame go to the next frame

    def read(self, tree: Element) -> Frame:
        """Sources are read on the way down, procedures run on the way up, and formulas come last."""
        root = self._frame(self.prototypes.by_name["html"], tree, "/html")
        stack = [(root, True, children_with_paths(tree, "/html"))]
        depth = 0
        while stack:
            around, is_own, children = stack[-1]
            if (child := next(children, None)) is None:
                stack.pop()
                if is_own:
                    depth -= 1
                    procedures.add(around, stack[-1][0] if stack else None)
                continue
            element, path = child
            self.anchors += filter(None, [element.get("id"), (element.tag == "a" and element.get("name")) or None])
            prototype = self._prototype(element, around) if depth < _DEEPEST else None
            inner = children_with_paths(element, path) if len(element) and element.tag not in UNSHOWN else iter(())
            if prototype is None:
                stack.append((around, False, inner))
                continue
            frame = self._frame(prototype, element, path)
            if any(slot.type == "frame" for slot in prototype.slots.values()):
                depth += 1
                stack.append((frame, True, inner))
            else:
                procedures.add(frame, around)
                stack.append((around, False, inner))
        for frame in root.walk():
            self._complete(frame)
        return root

    def _prototype(self, element: Element, around: Frame | None) -> Prototype | None:
        for prototype in self.prototypes.by_tag.get(str(element.tag), ()):
            if (around is None or around.slot_for(prototype)) and all(
                _evaluate(condition, element, prototype) for condition in prototype.conditions
            ):
                return prototype
        return None

    def _frame(self, prototype: Prototype, element: Element, path: str) -> Frame:
        frame = Frame(prototype, element, path)
        if self.anchors and "label" in prototype.slots and not frame.is_a("inline"):
            frame.anchors, self.anchors = self.anchors, []
        for slot in prototype.slots.values():
            if slot.source is not None:
                self._fill(frame, slot, texts_of(_evaluate(slot.source, element, prototype)))
        return frame

    def _complete(self, frame: Frame) -> None:
        """An empty slot takes its formula's value, or else its default. Formulas see the slots before their own."""
        known: dict[str, Any] = dict.fromkeys(frame.prototype.slots, "")
        known |= {
            name: values[0] for name, values in frame.slots.items() if values and not isinstance(values[0], Frame)
        }
        for slot in frame.prototype.slots.values():
            if slot.formula is not None and not frame.slots.get(slot.name):
                self._fill(frame, slot, texts_of(_evaluate(slot.formula, frame.element, frame.prototype, known)))
            if slot.default is not None and not frame.slots.get(slot.name):
                self._fill(frame, slot, [slot.default])
            if slot.type not in ("frame", "url") and frame.slots.get(slot.name):
                known[slot.name] = frame.get(slot.name)

    def _fill(self, frame: Frame, slot: FrameSlot, texts: list[str]) -> None:
        """A value that breaks the slot's type or restrictions is left out."""
        values = []
        for text in texts:
            value = self._typed(xml_safe(text), slot, frame) if slot.one_of is None or text in slot.one_of else None
            if value is not None and (
                slot.condition is None or _evaluate(slot.condition, frame.element, frame.prototype, {"value": value})
            ):
                values.append(value)
        if values:
            frame.slots[slot.name] = values if slot.many else values[:1]

    def _typed(self, text: str, slot: FrameSlot, frame: Frame) -> Any:
        if slot.type == "integer":
            return int(text) if text.removeprefix("-").isdecimal() and len(text) < 16 else None
        if slot.type == "boolean":
            return text != "false"
        if slot.type == "url":
            element = self._url_element(text)
            prototype = None if element is None else self._prototype(element, None)
            if element is None or prototype is None or not prototype.fits(slot):
                return None
            return self._frame(prototype, element, frame.xpath)
        return text if slot.type == "text" else None

    def _url_element(self, link: str) -> Element | None:
        if (address := resolved(link, self.base)) is None:
            return None
        with suppress(ValueError):  # such as a port that is no number
            parts = urlsplit(address)
            facts = {"address": address, "scheme": parts.scheme, "host": parts.hostname, "port": parts.port}
            facts |= {"path": unquote(parts.path), "query": parts.query, "fragment": unquote(link.partition("#")[2])}
            element = etree.Element("url", {name: xml_safe(str(value)) for name, value in facts.items() if value})
            for step in element.get("path", "").split("/")[1:]:
                etree.SubElement(element, "step").text = step
            return element
        return None


def _evaluate(xpath: etree.XPath, element: Element, owner: Prototype, variables: dict[str, Any] | None = None) -> Any:
    try:
        return xpath(element, **(variables or {}))
    except (etree.XPathError, TypeError) as error:
        cause = "a function has the wrong arguments" if isinstance(error, TypeError) else str(error).lower()
        raise ModelError(f"{owner.origin}: {owner.name}: '{xpath.path}' cannot be worked out: {cause}") from None

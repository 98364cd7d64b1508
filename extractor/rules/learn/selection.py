"""A stretch of a page that a person selected, as the mention of a field."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from extractor.domain.model import Field
from extractor.errors import LearningError
from extractor.matching.path_table import Mention
from extractor.pages.text import SHOWN_ATTRIBUTE, UNSHOWN, Element, line_text, on_one_line, visible

_ADDRESSES = {"url": ("a", "href"), "image": ("img", "src")}


@dataclass(frozen=True, slots=True)
class Selection:
    """`start` and `end` count the characters of the element's shown text, without its spaces."""

    element: Element
    start: int
    end: int

    @classmethod
    def after(cls, element: Element, before: str, text: str) -> Selection:
        """From the text itself and all that precedes it within the element."""
        return cls(element, len(packed(before)), len(packed(before + text)))

    @classmethod
    def of_text(cls, root: Element, text: str) -> Selection | None:
        """The first element that has just this text or address, else the first place where the text stands."""
        body, wanted = next(root.iterchildren("body")), packed(text)
        if wanted and (start := _shown(body).find(wanted)) >= 0:
            whole = next((each for each in body.iter() if len(each) == 0 and _shown(each) == wanted), None)
            return cls(body, start, start + len(wanted)) if whole is None else cls(whole, 0, len(wanted))
        link = next((each for each in root.iter("a", "link") if each.get("href") == text), None)
        return None if link is None else cls(link, 0, len(_shown(link)))

    def narrowed(self) -> Selection:
        """The same stretch, within the smallest element that holds it."""
        for child, start, end in _children(self.element):
            if start <= self.start < self.end <= end:
                return Selection(child, self.start - start, self.end - start).narrowed()
        return self

    def mention(self, field: Field) -> Mention:
        mention = self._mention(field)
        for each in (mention, *mention.restatements):
            each.is_example = True
        return mention

    def _mention(self, field: Field) -> Mention:
        place = self.narrowed()
        node = place.element
        if field.type in _ADDRESSES:
            tag, name = _ADDRESSES[field.type]
            for each in (node, *node.iterancestors(), *node.iter()):
                if each.tag == tag and (address := on_one_line(each.get(name, ""))):
                    return Mention(field.name, address, 1.0, each, f"@{name}")
        shown = SHOWN_ATTRIBUTE.get(str(node.tag))
        if not (text := place._within(on_one_line(node.get(shown, "")) if shown else line_text(node))):
            raise LearningError("Nothing is selected.")
        if shown:
            return Mention(field.name, text, 1.0, node, f"@{shown}")
        if len(packed(text)) == len(_shown(node)):
            return Mention(field.name, text, 1.0, node)
        return place._body_part(field) if field.type == "body" else place._part(field, text)

    def _within(self, whole: str) -> str:
        letters = [found.start() for found in re.finditer(r"\S", whole)][self.start : self.end]
        return whole[letters[0] : letters[-1] + 1] if letters else ""

    def _part(self, field: Field, text: str) -> Mention:
        """It may be cut from the element's whole text, or from the one text node that holds it."""
        whole = Mention(field.name, text, 1.0, self.element)
        texts = [(self.element.text, 0), *((child.tail, end) for child, _, end in _children(self.element))]
        spans = [(start, start + len(packed(each))) for each, start in texts if each and packed(each)]
        for number, (start, end) in enumerate(spans, 1) if len(self.element) else ():
            if start <= self.start and self.end <= end:
                return Mention(field.name, text, 1.0, self.element, f"text()[{number}]", restatements=(whole,))
        return whole

    def _body_part(self, field: Field) -> Mention:
        """A body is cut only between the children of an element."""
        edges = [(start, end) for _, start, end in _children(self.element)]
        after = sum(end <= self.start for _, end in edges) - 1
        before = len(edges) - sum(start >= self.end for start, _ in edges)
        total = len(_shown(self.element))
        wider = Selection(self.element, edges[after][1] if after >= 0 else 0, [*edges, (total, 0)][before][0])
        bounds = None if (wider.start, wider.end) == (0, total) else (after, before)
        return Mention(field.name, wider._within(line_text(self.element)), 1.0, self.element, bounds=bounds)


def packed(text: str) -> str:
    """A browser and a rule space a text differently, and agree on the rest."""
    return "".join(visible(text).split())


def _shown(element: Element) -> str:
    return "" if element.tag in UNSHOWN else packed(line_text(element))


def _children(element: Element) -> Iterator[tuple[Element, int, int]]:
    """Each child, with where its text starts and ends."""
    start = len(packed(element.text or ""))
    for child in element:
        end = start + len(_shown(child))
        yield child, start, end
        start = end + len(packed(child.tail or ""))

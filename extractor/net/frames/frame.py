"""An instance frame: one element of a page, read by a prototype."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from extractor.net.frames.prototypes import Prototype
from extractor.pages.text import Element


@dataclass(eq=False, slots=True)
class Frame:
    prototype: Prototype
    element: Element
    xpath: str
    slots: dict[str, list[Any]] = field(default_factory=dict)  # plain values or frames
    anchors: list[str] = field(default_factory=list)  # the names by which a link can lead to it
    leads_to: Frame | None = None  # for a link within the page
    open_sections: list[Frame] = field(default_factory=list)  # the headings that take what is added to this frame

    def get(self, slot: str) -> Any:
        return next(iter(self.slots.get(slot, ())), None)

    def is_a(self, prototype: str) -> bool:
        return prototype in self.prototype.lineage

    def walk(self) -> Iterator[Frame]:
        """This frame and all within it, in the page's order."""
        waiting = [self]
        while waiting:
            yield (frame := waiting.pop())
            waiting += reversed([each for values in frame.slots.values() for each in values if isinstance(each, Frame)])

    def add(self, frame: Frame) -> Frame:
        """Put a frame in the first slot that takes it, or in the open section. Returns the frame that now holds it."""
        holder = self.open_sections[-1] if self.open_sections else self
        if (slot := holder.slot_for(frame.prototype)) is None:
            holder, slot = self, self.slot_for(frame.prototype)
        if slot is not None:
            holder.slots.setdefault(slot, []).append(frame)
        return holder

    def take_back(self, frame: Frame) -> None:
        """Undo the `add` of the frame that was added last."""
        for values in self.slots.values():
            if values and values[-1] is frame:
                values.pop()

    def slot_for(self, prototype: Prototype) -> str | None:
        for slot in self.prototype.slots.values():
            if slot.type == "frame" and prototype.fits(slot) and (slot.many or not self.slots.get(slot.name)):
                return slot.name
        return None

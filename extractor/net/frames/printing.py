"""Instance frames as an outline to read, and as the XML from which the net is made."""

from __future__ import annotations

import json
from collections.abc import Iterator

from lxml import etree

from extractor.net.frames.frame import Frame
from extractor.net.page_ids import page_id
from extractor.output.values import plain
from extractor.pages.text import Element


def outline(frame: Frame, indent: str = "") -> Iterator[str]:
    yield f"{indent}{frame.prototype.name}" + ("" if frame.is_a("url") else f"  {frame.xpath}")
    for name in frame.prototype.slots:
        values = frame.slots.get(name)
        if values and isinstance(values[0], Frame):
            yield f"{indent}  {name}:"
            for part in values:
                yield from outline(part, indent + "    ")
        elif values:
            yield f"{indent}  {name}: {', '.join(json.dumps(value, ensure_ascii=False) for value in values)}"


def frames_xml(root: Frame, page: str) -> Element:
    """Each frame has an id that begins with its page's, and an address has the id of the page that it leads to."""
    ids = {frame: f"{page}.{number}" for number, frame in enumerate(root.walk())}

    def element_of(frame: Frame) -> Element:
        element = etree.Element("frame", id=ids[frame], prototype=frame.prototype.name, xpath=frame.xpath)
        if frame.leads_to is not None and frame.leads_to.get("label"):
            element.set("leads-to", ids[frame.leads_to])
        if frame.is_a("url"):
            element.set("page", page_id(frame.element.attrib["address"]))
        for name, values in frame.slots.items():
            for value in values:
                slot = etree.SubElement(element, "slot", name=name)
                if isinstance(value, Frame):
                    slot.append(element_of(value))
                else:
                    slot.text = plain(value)
        return element

    return element_of(root)

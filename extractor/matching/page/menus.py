"""Zones that no markup names: menus, told by their runs of links, and sections about other records."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from extractor.matching.page.text_tree import Node, TextTree

_LONGEST_HEADING, _AT_LENGTH = 70, 350  # characters
_MENU_ENTRY = 32  # characters, on average
_LEAST_ENTRIES, _LONG_MENU = 3, 5  # a record's own tags are seldom so many
_LETTER = re.compile(r"[^\W\d]")


def mark_menus(document: TextTree) -> None:
    """Several short links of one make, with no words between them."""
    for _, group in groupby(_links_in_order(document), key=_make):
        links = [link for link in group if link]
        if len(links) >= _LEAST_ENTRIES and sum(link.end - link.start for link in links) < _MENU_ENTRY * len(links):
            for node in (node for link in links for node in link.descendants()):
                node.zones |= {"menu", "long_menu"} if len(links) >= _LONG_MENU else {"menu"}


def mark_related_sections(document: TextTree, is_heading: Callable[[str, str], bool]) -> None:
    """What follows a heading such as "Similar offers", up to the end of its section, is about other records.

    So is what follows "Latest offers", once the page has told of something else at length.
    """
    told = 0
    for run in document.runs[document.body.first_run :]:
        told += (run.end - run.start) * (run.end - run.start > _LONGEST_HEADING and not run.node.zones)
        if run.end - run.start > _LONGEST_HEADING or run.node.link or run.node.zones & {"control", "navigation"}:
            continue
        text = document.text[run.start : run.end]
        if is_heading(text, "related") or (told > _AT_LENGTH and is_heading(text, "latest")):
            for node in _section_under(run.node, run.start):
                node.zones |= {"related"}


def _links_in_order(document: TextTree) -> Iterator[Node | None]:
    """With None for the words between them."""
    last = None
    for run in document.runs[document.body.first_run :]:
        link = run.node.link
        if link is not last and (link or _LETTER.search(document.text, run.start, run.end)):
            yield (last := link)


def _make(link: Node | None) -> tuple[str, bool] | None:
    return (link.parent.tag, bool(link.zones & {"h1", "heading"})) if link and link.parent else None


def _section_under(heading: Node, start: int) -> list[Node]:
    """The siblings after a heading, up to the first that holds a list of links and any more of that one's make."""
    while heading.parent and heading.parent.end - start < _LONGEST_HEADING and _links(heading.parent.descendants()) < 2:
        heading = heading.parent
    section: list[Node] = []
    make = None
    for sibling in heading.parent.children[heading.position + 1 :] if heading.parent else []:
        nodes = list(sibling.descendants())
        is_next_heading = sibling.tag == heading.tag and sibling.tag[1:].isdigit()
        if is_next_heading or any(node.tag == "h1" for node in nodes) or (make and nodes[1:] and sibling.step != make):
            break
        section += nodes
        make = make or (sibling.step if _links(section) > 1 else None)
    return section


def _links(nodes: Iterable[Node]) -> int:
    return sum(node.tag == "a" for node in nodes)

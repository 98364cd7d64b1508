"""Lists the candidates of a page: its elements, text nodes and attributes, each followed by its parts."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from extractor.domain.model import Role
from extractor.domain.punctuation import COLONS, ends_with_colon, is_cut_short
from extractor.matching.candidates.candidate import LONGEST_VALUE, Candidate, chain_of
from extractor.matching.candidates.from_text import Cutter
from extractor.matching.evidence.word_tests import Observer
from extractor.matching.page.labels import Labels
from extractor.matching.page.markup_hints import words_of
from extractor.matching.page.text_tree import Node, TextTree
from extractor.pages.text import on_one_line

_VALUE_ATTRIBUTES = ("title", "alt", "datetime", "content", "aria-label")
_DATA_KEY = re.compile(r"(?:^| )(?:id|key|title|name|date)$")
_EMPHASIS = frozenset({"b", "strong", "em", "mark", "i", "u", "font", "sup", "sub", "wbr", "br"})
_NAMED_IN_DATA: tuple[Role, ...] = ("owner", "place", "id")
_GENERIC_KEY = re.compile(r"\w\w|name|value|label|text|display name|formatted|raw")
_LINK_ATTRIBUTES = ("href", "data-href", "data-url", "data-link")
_OPENS = re.compile(r"""(?:location(?:\.href)?\s*=|location\.assign\(|window\.open\()\s*['"]([^'"]+)['"](?!\s*\+)""")
_INTRUDING = frozenset({"hidden", "control", "ligature", "badge", "tooltip"})
_LOGO_AREA, _MENU_ENTRY = 60, 45  # characters
_ADDRESS = re.compile(r"(?:https?:)?/\S*$")


class CandidateFinder:
    def __init__(self, document: TextTree, observer: Observer, labels: Labels) -> None:
        self._document = document
        self._longest_link, self._is_pieced = cache(_longest_link), cache(_is_pieced)  # asked for each child in turn
        self._labels = labels
        self._observer = observer
        links = (each for each in observer.domain.fields.values() if each.type == "url")
        self._has_labelled_links = any(observer.bits_of(each, "label") for each in links)
        self._cutter = Cutter(observer.domain, labels, observer.words_in)

    def within(self, root: Node) -> list[Candidate]:
        """In document order, each whole before its parts."""
        candidates: list[Candidate] = []
        for node in root.descendants():
            if node.link and "navigation" in node.zones and self._is_menu_entry(node.link):
                continue
            if node.end > node.start:
                for whole in self._texts_of(node):
                    candidates += self._cutter.with_parts(whole)
            for whole in self._attributes_of(node):
                candidates += [whole] if "address" in whole.facts else self._cutter.with_parts(whole)
        return candidates

    def _is_menu_entry(self, link: Node) -> bool:
        """Menus are much of a page and hold no value. The logo may stand in one, and so may a few records' names."""
        if link.start <= self._document.body.start + _LOGO_AREA or link.end - link.start > _MENU_ENTRY:
            return False
        names = self._observer.domain.main.words.get("names")
        return names not in self._observer.words_in(self._document.line(link.start, link.end)) and bool(names)

    def _texts_of(self, node: Node) -> Iterator[Candidate]:
        document = self._document
        holders = [child for child in node.children if child.end > child.start]
        if len(holders) == 1 and holders[0].end_run - holders[0].first_run == node.end_run - node.first_run:
            return  # the child stands for both
        if node.tag == "json" and holders:
            if len(holders) <= 6 and node.end - node.start < LONGEST_VALUE:
                yield self._candidate(node, node.first_run, node.end_run, {"composite", "lines", "parts"})
            return
        text = document.text[node.start : node.end] if node.end - node.start < 20 * LONGEST_VALUE else "\n" * 9
        flowing = "\n" not in text and all(child.tag in _EMPHASIS or child.tag == "a" for child in holders)
        if len(text) <= LONGEST_VALUE and text.count("\n") < 4:
            facts = {"lines"} if "\n" in text else set()
            own_runs = node.end_run - node.first_run - sum(child.end_run - child.first_run for child in holders)
            if holders and not (flowing and own_runs) and not _is_pieced(node):
                facts.add("composite")
                if own_runs or len({child.step for child in holders}) > 1:
                    facts.add("unlike_pieces")
            if own_runs and holders and holders[-1].end == node.end and holders[-1].tag in ("a", "button"):
                facts.add("ends_with_link")
            if holders and self._labels.is_label(document.line(holders[0].start, holders[0].end)):
                facts.add("holds_label")
            if holders:
                inner = {zone for run in document.runs[node.first_run : node.end_run] for zone in run.node.zones}
                facts |= {f"holds_{zone}" for zone in inner & _INTRUDING - node.zones}
            yield self._candidate(node, node.first_run, node.end_run, facts)
        elif flowing:
            yield self._candidate(node, node.first_run, node.end_run, {"long"})
            return
        if node.end_run - node.first_run > 1:
            is_highlighted = flowing and _is_highlighted(node, holders)
            for index in _own_runs(node):
                run = document.runs[index]
                facts = {"long"} if run.end - run.start > LONGEST_VALUE else {"own_text"}
                if index + 1 < node.end_run and document.runs[index + 1].node.link not in (None, node.link):
                    facts.add("before_link")
                if is_highlighted:
                    facts |= {"part", "comma_part"}
                yield self._candidate(node, index, index + 1, facts, f"text()[{run.ordinal + 1}]")

    def _candidate(self, node: Node, first_run: int, end_run: int, facts: set[str], source: str = "") -> Candidate:
        document = self._document
        run, end = document.runs[first_run], document.runs[end_run - 1].end
        chain, outer = chain_of(node)
        if source:  # the element's name speaks for its own text, though it holds more
            chain = [node]
        text = document.line(run.start, end)
        if node.link or self._longest_link(node) > 0.7 * len(text):
            facts.add("link")
        if ends_with_colon(text) or document.text[end : end + 2].lstrip().startswith(COLONS):
            facts.add("is_label")
        if not node.link and any(each.tag in ("dt", "th") for each in chain):
            facts.add("term")
        label = self._labels.of(chain, first_run, bool(source))
        if len(text) <= LONGEST_VALUE and self._labels.is_firm(label, first_run):
            facts.add("firm_label")
        hints = " | ".join([each.hints for each in chain if each.hints])
        if node.tag == "json" and len(chain) > 1:
            facts.add("only_member")
        if node.tag == "json" and node.parent and _GENERIC_KEY.fullmatch(node.hints):
            hints += f" | {node.parent.hints}"
        if chain[-1].parent and self._is_pieced(chain[-1].parent):
            facts |= {"part", "comma_part"}
        declared = next((each.declared for each in chain if each.declares), "")
        candidate = Candidate(node, text, run.start, end, node.zones | facts, source, label=label, icon=run.icon)
        candidate.declared, candidate.hints, candidate.outer_hints = declared, hints, outer
        return candidate

    def _attributes_of(self, node: Node) -> Iterator[Candidate]:
        shown = self._document.line(node.start, node.end) if node.end - node.start < LONGEST_VALUE else ""
        if node.tag == "json":
            if _ADDRESS.match(shown):
                zones = node.zones | {"address"}
                yield Candidate(node, shown, node.start, node.end, zones, declared=node.declared, hints=node.hints)
            return
        for name, value in node.element.items() if node.tag != "form" else ():  # a form's names are its own
            if name == "onclick" and (opened := _OPENS.search(value)):
                zones = node.zones | {"address"}
                yield Candidate(node, opened[1], node.start, node.end, zones, "@onclick", "/opened", hints=node.hints)
            is_address = name in _LINK_ATTRIBUTES or (name == "content" and _ADDRESS.match(value))
            is_entry = name == "value" and node.tag == "input" and _names_id(node.hints, self._observer)
            if not (is_address or is_entry or name in _VALUE_ATTRIBUTES or _holds_data(name, self._observer)):
                continue
            text = on_one_line(value)
            if not text or text == shown or len(text) > (2000 if is_address else LONGEST_VALUE):
                continue
            facts = {"address"} if is_address else {"attribute"}
            if not is_address and is_cut_short(shown, text):
                facts.add("uncut")
            if node.link:
                facts.add("link")
            if not is_address and len(shown) > len(text) > len(shown) / 2 and text in shown:
                facts.add("core_of_text")
            chain, outer = chain_of(node)
            own = name.startswith("data-")
            hints = (
                words_of(name)
                if own
                else node.hints
                if is_entry
                else " | ".join([each.hints for each in chain if each.hints])
            )
            declared = node.declared if node.declares and name in ("content", "datetime", "href") else ""
            has_text = node.end > node.start and not own and not is_address
            label = self._labels.of(chain, node.first_run, False) if has_text else ""
            label += " " + shown if has_text and name == "datetime" else ""
            if name == "href":  # a link's words say what its address is, unless a label does
                before = self._labels.of(chain, node.first_run, False) if shown and self._has_labelled_links else ""
                label = (
                    before if before and self._labels.is_label(before) and not self._labels.is_known(shown) else shown
                )
            candidate = Candidate(node, text, node.start, node.end, node.zones | facts, f"@{name}", label=label)
            candidate.declared, candidate.hints, candidate.outer_hints = declared, hints, outer
            yield candidate


@lru_cache(4096)
def _holds_data(attribute: str, observer: Observer) -> bool:
    """Whether it is a data attribute whose name ends like that of a value, or of the record's owner, place or id."""
    if not attribute.startswith("data-"):
        return False
    words, main = words_of(attribute), observer.domain.main
    fields = filter(None, map(main.with_role, _NAMED_IN_DATA))
    named = observer.of_markup("hint", words.rpartition(" ")[2])
    return bool(_DATA_KEY.search(words)) or any(named & observer.bits_of(field, "hint") for field in fields)


def _names_id(hints: str, observer: Observer) -> bool:
    """As the entry does by which a form tells which record it is about."""
    field = observer.domain.main.with_role("id")
    return field is not None and bool(observer.of_markup("hint", hints) & observer.bits_of(field, "hint"))


def _own_runs(node: Node) -> Iterator[int]:
    index = node.first_run
    for child in node.children:
        yield from range(index, child.first_run)
        index = child.end_run
    yield from range(index, node.end_run)


def _longest_link(node: Node) -> int:
    return max((child.end - child.start for child in node.children if child.link), default=0)


def _is_pieced(node: Node) -> bool:
    """Whether it is a heading or link whose words are wrapped one by one, in elements that are not told apart."""
    if len(node.children) < 2 or not (node.link or node.zones & {"h1", "heading"}):
        return False
    return all(child.tag != "br" and (child.step == "span" or child.step in _EMPHASIS) for child in node.children)


def _is_highlighted(node: Node, holders: list[Node]) -> bool:
    """Whether its children merely stress some of its words, as a search engine's highlighting does."""
    return node.link is not None and all(child.tag in _EMPHASIS for child in holders)

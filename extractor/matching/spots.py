"""The spots of a page where a value could stand: elements, text nodes, attributes, and parts of those."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from extractor.domain.model import Domain
from extractor.matching.document import Document, Node, words_of

Spans = list[tuple[int, int]]
LONGEST_VALUE = 250
_LONGEST_LABEL = 45
_VALUE_ATTRIBUTES = ("title", "alt", "datetime", "content", "aria-label")
_LABEL_ATTRIBUTES = ("title", "aria-label", "data-label", "data-th", "data-title", "data-original-title")
_DATA_ATTRIBUTE = re.compile(r"data-.*(?:\b|_)(?:id|key|title|name|date|company|location|city)$")
_EMPHASIS = frozenset({"b", "strong", "em", "mark", "i", "u", "font", "sup", "sub", "wbr", "br"})
_SEPARATOR = re.compile(r"\s*[·•|｜⋅∙【】]\s*|\s+[-–—/»>@]+\s+|(?<=[\u4e00-\u9fff])_")
_COLON = re.compile(r"(?<!\d):\s+|\s*：\s*|(?<=[^\W\d]):(?=[^\W\d])")
_BRACKETS = re.compile(r"\s*[(（\[]([^()（）\[\]]+)[)）\]]$")
_LETTER = re.compile(r"\w")
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_GENERIC_KEY = re.compile(r"\w\w|name|value|label|text|display name|formatted|raw")
_PICTOGRAMS = re.compile(
    r"[\u2300-\u27bf\u2b00-\u2bff\U0001f300-\U0001faff][\ufe0f\u200d\s\u2600-\u27bf\U0001f300-\U0001faff]*(?=\S)"
)
_COPYRIGHT = re.compile(
    r"(?:©|[Cc]opyright)[©\s]*(?:Copyright\s)?(?:\d{4}[-–,.\s]*)*(?:by )?([^\W\d].{1,60}?)(?:,? \d{4}|\. |\.?$|,? All )"
)
_LOGO = re.compile(r"\b(?:company logo|logo(?: of| for| de| von)?|home(?: ?page)?)\b|\bлоготип\b", re.I)
_DIGIT = re.compile(r"\d")
_ADDRESS = re.compile(r"(?:https?:)?/\S*$")


@dataclass(slots=True, eq=False)
class Spot:
    node: Node
    text: str
    start: int  # in the document's text; an attribute has its element's stretch
    end: int
    facts: frozenset[str] = frozenset()
    source: str = ""  # the XPath step from the node to the text: "@title", "text()[2]", or "" for the element
    cut: str = ""  # which part of the source's text, to tell like parts apart
    label: str = ""  # the text before it, or its column's header
    after: str = ""  # the rest of its source's text
    beside: str = ""  # the neighbouring part, where only a dash or a comma lies between
    declared: str = ""  # its path in the page's declared data
    hints: str = ""
    outer_hints: str = ""
    icon: str = ""
    types: tuple[str, ...] = ()  # the strict types of which the text is one wording
    siblings: tuple[Node, ...] = ()  # further nodes that a body runs over
    degrees: dict[str, float] | None = None
    seen: int = 0  # the tests that it passes, as bits

    @property
    def in_text(self) -> bool:
        return not self.source.startswith("@")

    @property
    def is_text(self) -> bool:
        """Whether it can be a plain text value. A wording that was picked out by its type cannot."""
        return "span" not in self.facts and "parts" not in self.facts

    def overlaps(self, other: Spot) -> bool:
        if self.in_text and other.in_text:
            return self.start < other.end and other.start < self.end
        return self.node is other.node and self.source == other.source


class SpotFinder:
    def __init__(self, document: Document, domain: Domain, words_in: Callable[[str], dict[str, Spans]]) -> None:
        self._document = document
        self._words_in = words_in
        words = domain.main.words
        self._leads = words.get("leads", "")
        self._lists = words.get("lists", "")
        self._labels = words.get("labels", "")
        strict = (each for each in domain.fields.values() if each.value_type.strict and each.type != "number")
        self._finders = {each.words or each.type: each for each in strict}
        self._headers: dict[Node, list[str]] = {}
        self._typed: dict[str, list[tuple[str, int, int, int]]] = {}

    def within(self, root: Node) -> list[Spot]:
        """In document order, each whole before its parts."""
        spots: list[Spot] = []
        for node in root.descendants():
            if node.end > node.start:
                for whole in self._texts_of(node):
                    spots += self._with_parts(whole)
            for whole in self._attributes_of(node):
                spots += [whole] if "address" in whole.facts else self._with_parts(whole)
        return spots

    def _texts_of(self, node: Node) -> Iterator[Spot]:
        document = self._document
        holders = [child for child in node.children if child.end > child.start]
        if len(holders) == 1 and holders[0].end_run - holders[0].first_run == node.end_run - node.first_run:
            return  # the child stands for both
        if node.tag == "json" and holders:
            if len(holders) <= 6 and node.end - node.start < LONGEST_VALUE:
                yield self._spot(node, node.first_run, node.end_run, {"composite", "lines", "parts"})
            return
        text = document.text[node.start : node.end] if node.end - node.start < 20 * LONGEST_VALUE else "\n" * 9
        flowing = "\n" not in text and all(child.tag in _EMPHASIS or child.tag == "a" for child in holders)
        if len(text) <= LONGEST_VALUE and text.count("\n") < 4:
            facts = {"lines"} if "\n" in text else set()
            own_runs = node.end_run - node.first_run - sum(child.end_run - child.first_run for child in holders)
            if holders and not (flowing and own_runs) and not _is_pieced(node):
                facts.add("composite")
            if holders and self._is_label(document.line(holders[0].start, holders[0].end)):
                facts.add("holds_label")
            yield self._spot(node, node.first_run, node.end_run, facts)
        elif flowing:
            yield self._spot(node, node.first_run, node.end_run, {"long"})
            return
        if node.end_run - node.first_run > 1:
            for index in _own_runs(node):
                run = document.runs[index]
                facts = {"long"} if run.end - run.start > LONGEST_VALUE else {"own_text"}
                if flowing and _is_highlighted(node, holders):
                    facts |= {"part", "comma_part"}
                yield self._spot(node, index, index + 1, facts, f"text()[{run.ordinal + 1}]")

    def _spot(self, node: Node, first_run: int, end_run: int, facts: set[str], source: str = "") -> Spot:
        document = self._document
        run, end = document.runs[first_run], document.runs[end_run - 1].end
        chain, outer = chain_of(node)
        if source:  # the element's name speaks for its own text, though it holds more
            chain = [node]
        text = document.line(run.start, end)
        if node.link or any(child.link for child in node.children if child.end - child.start > 0.7 * len(text)):
            facts.add("link")
        if text.endswith((":", "：")) or document.text[end : end + 2].lstrip().startswith((":", "：")):
            facts.add("is_label")
        label = self._label(chain, first_run, bool(source))
        hints = " | ".join([each.hints for each in chain if each.hints])
        if node.tag == "json" and node.parent and _GENERIC_KEY.fullmatch(node.hints):
            hints += f" | {node.parent.hints}"
        if chain[-1].parent and _is_pieced(chain[-1].parent):
            facts |= {"part", "comma_part"}
        declared = next((each.declared for each in chain if each.declares), "")
        return Spot(
            node, text, run.start, end, node.zones | facts, source, "", label, "", "", declared, hints, outer, run.icon
        )

    def _label(self, chain: list[Node], first_run: int, is_own_text: bool) -> str:
        if chain[0].tag == "json":
            return ""
        for node in chain:
            for name in _LABEL_ATTRIBUTES:
                if (value := node.element.get(name)) and self._is_label(value):
                    return value
        for node in [chain[-1], *list(chain[-1].ancestors())[:2]]:
            if node.tag == "td" and node.first_run == first_run and (header := self._column_header(node)):
                return header
        for run in reversed(self._document.runs[max(0, first_run - 2) : first_run]):
            text = self._document.text[run.start : run.end]
            if _LETTER.search(text):
                if len(text) > _LONGEST_LABEL or (text.islower() and len(text) < 4 and is_own_text):
                    return text[-_LONGEST_LABEL:] if text.endswith((":", "：")) else ""
                return text
        return ""

    def _is_label(self, text: str) -> bool:
        known = len(text) < _LONGEST_LABEL and is_whole(text, self._words_in(text).get(self._labels, []))
        return known or text.endswith((":", "："))

    def _column_header(self, cell: Node) -> str:
        row = cell.parent
        table = next((node for node in cell.ancestors() if node.tag == "table"), None)
        if row is None or table is None:
            return ""
        if table not in self._headers:
            cells = next((node.children for node in table.descendants() if node.tag == "tr"), [])
            texts = [self._document.line(each.start, each.end) for each in cells]
            headed = all(each.tag == "th" for each in cells) or sum(map(self._is_label, texts)) > max(1, len(texts) / 2)
            self._headers[table] = texts if headed else []
        headers = self._headers[table]
        return headers[row.children.index(cell)] if len(headers) == len(row.children) else ""

    def _attributes_of(self, node: Node) -> Iterator[Spot]:
        shown = self._document.line(node.start, node.end) if node.end - node.start < LONGEST_VALUE else ""
        if node.tag == "json":
            if _ADDRESS.match(shown):
                yield Spot(
                    node,
                    shown,
                    node.start,
                    node.end,
                    node.zones | {"address"},
                    declared=node.declared,
                    hints=node.hints,
                )
            return
        for name, value in node.element.items():
            is_address = name == "href" or (name == "content" and _ADDRESS.match(value))
            if not (is_address or name in _VALUE_ATTRIBUTES or _DATA_ATTRIBUTE.match(name)):
                continue
            text = " ".join(value.split())
            if not text or text == shown or len(text) > (2000 if is_address else LONGEST_VALUE):
                continue
            facts = {"address"} if is_address else {"attribute"}
            if not is_address and shown.endswith(("...", "…")) and text.startswith(shown.rstrip(".… ")):
                facts.add("uncut")
            if node.link:
                facts.add("link")
            chain, outer = chain_of(node)
            own = name.startswith("data-")
            hints = words_of(name) if own else " | ".join([each.hints for each in chain if each.hints])
            declared = node.declared if node.declares and name in ("content", "datetime", "href") else ""
            has_text = node.end > node.start and not own and not is_address
            label = self._label(chain, node.first_run, False) if has_text else ""
            label += " " + shown if has_text and name == "datetime" else ""
            yield Spot(
                node,
                text,
                node.start,
                node.end,
                node.zones | facts,
                f"@{name}",
                "",
                label,
                "",
                "",
                declared,
                hints,
                outer,
            )

    def _with_parts(self, whole: Spot) -> list[Spot]:
        if "parts" in whole.facts:
            return [whole]
        if "long" in whole.facts:
            return list(self._typed_parts(whole))
        spots = [whole]
        if "lines" not in whole.facts and "composite" not in whole.facts:
            spots += self._parts(whole)
        typed = [part for spot in spots for part in self._typed_parts(spot)]
        # A wording that is a part already, or inside a smaller one, is not listed again.
        known = {(spot.start, spot.text) for spot in spots if spot.types}
        for part in reversed(typed):
            if (part.start, part.text) not in known:
                known.add((part.start, part.text))
                spots.append(part)
        return spots

    def _parts(self, whole: Spot) -> list[Spot]:
        parts = []
        pieces = _between(_SEPARATOR, whole.text)
        for number, (start, end) in enumerate(pieces):
            piece = whole
            if (start, end) != (0, len(whole.text)):
                piece = _part(whole, start, end, f"{number}", {"part"} if len(pieces) > 1 else set())
                if number and _is_loose(whole.text[pieces[number - 1][1] : start]):
                    piece.beside = whole.text[slice(*pieces[number - 1])]
                elif number + 1 < len(pieces) and _is_loose(whole.text[end : pieces[number + 1][0]]):
                    piece.beside = whole.text[slice(*pieces[number + 1])]
                parts.append(piece)
            if pictogram := _PICTOGRAMS.match(piece.text):
                piece.facts |= {"holds_label"}
                parts.append(piece := _part(piece, pictogram.end(), len(piece.text), "pictured", set()))
                piece.icon = unicodedata.name(pictogram[0][0], "").lower()
            if colon := _COLON.search(piece.text, 1, _LONGEST_LABEL):
                if self._is_label(piece.text[: colon.start()]):
                    whole.facts |= {"holds_label"}
                    piece.facts |= {"holds_label"}
                if colon.end() == len(piece.text):
                    continue
                facts = set() if "holds_label" in piece.facts else {"part", "after_colon"}
                parts.append(piece := _part(piece, colon.end(), len(piece.text), ":", facts))
            parts += self._loose_parts(piece)
        return parts

    def _loose_parts(self, piece: Spot) -> Iterator[Spot]:
        """What stands before and after a lead-in, a comma or closing brackets."""
        text = piece.text
        if len(text) > 120 or not text:
            return
        for start, end in self._words_in(text).get(self._leads, [])[-1:]:
            if end < len(text) - 1:
                yield _part(piece, end + (text[end] == " "), len(text), "led", {"part"})
            if start > 2:
                yield _part(piece, 0, start - (text[start - 1] == " "), "leading", {"part"})
        if owner := _COPYRIGHT.search(text):
            yield _part(piece, *owner.span(1), "copyright", {"copyright"})
        if piece.facts & {"head", "attribute"}:  # "Acme Careers", "Acme logo"
            for start, end in self._words_in(text).get(self._lists, []) + [
                found.span() for found in _LOGO.finditer(text)
            ]:
                if start > 2 and end == len(text):
                    yield _part(piece, 0, len(text[:start].rstrip(" -")), "unsuffixed", {"trimmed"})
                elif not start and end < len(text) - 2:
                    yield _part(piece, len(text) - len(text[end:].lstrip(" -:")), len(text), "unprefixed", {"trimmed"})
        if (brackets := _BRACKETS.search(text)) and brackets.start():
            yield _part(piece, 0, brackets.start(), "unbracketed", {"part", "comma_part"})
            yield _part(piece, *brackets.span(1), "bracketed", {"part", "comma_part"})
        if 0 < (comma := text.find(", ")) < len(text) - 2:
            yield _part(piece, 0, comma, "head", {"part", "comma_part"})
            yield _part(piece, comma + 2, len(text), "tail", {"part", "comma_part"})

    def _typed_parts(self, spot: Spot) -> Iterator[Spot]:
        text = spot.text
        if "comma_part" in spot.facts:
            return
        if text not in self._typed:
            self._typed[text] = list(self._wordings(text))
        for name, number, start, end in self._typed[text]:
            if not _LETTER.search(text[:start] + text[end:]):
                spot.types += (name,)
            elif "lines" not in spot.facts and not ("composite" in spot.facts and _in_one_child(spot, start, end)):
                facts = {"span", "in_prose"} if len(text) - (end - start) > 50 else {"span"}
                part = _part(spot, start, end, f"{name}{number}", facts)
                part.types = (name,)
                yield part

    def _wordings(self, text: str) -> Iterator[tuple[str, int, int, int]]:
        for name, field in self._finders.items():
            is_choice = field.type == "choice"
            if text.isdigit() or (len(text) > 120 and (is_choice or not _DIGIT.search(text))):
                continue
            spans = field.value_type.find(text)
            if is_choice and spans:  # several choices are one wording, and so is one with a short remark
                covered = sum(end - start for start, end in spans)
                spans = [(0, len(text)) if covered > 0.4 * len(text) else (spans[0][0], spans[-1][1])]
            yield from ((name, number, start, end) for number, (start, end) in enumerate(spans[:4]))


def _part(whole: Spot, start: int, end: int, cut: str, facts: set[str]) -> Spot:
    text = whole.text
    offset = whole.start + start if whole.in_text else whole.start
    before = text[max(0, start - _LONGEST_LABEL) : start]
    return replace(
        whole,
        text=text[start:end],
        start=offset,
        end=offset + end - start if whole.in_text else whole.end,
        facts=whole.facts - {"holds_label", "long", "is_label"} | facts,
        cut=f"{whole.cut}/{cut}",
        label=_SEPARATOR.split(before)[-1].rstrip() + " " if _LETTER.search(before) else whole.label,
        after=_SEPARATOR.split(text[end : end + 30])[0],
        types=(),
        declared=whole.declared if "span" in facts or cut == "pictured" else "",
    )


@lru_cache(16384)
def squash(text: str) -> str:
    """What is left to compare without case, spaces and punctuation."""
    return _NOT_ALPHANUMERIC.sub("", text.casefold())


def spots_for_example(example: str, spots: list[Spot]) -> list[Spot]:
    """The spots whose text a person gave as an example. If it is only a part of some, those parts are added."""
    wanted = " ".join(example.split())
    if same := [spot for spot in spots if spot.text == wanted] or [
        s for s in spots if squash(s.text) == squash(wanted)
    ]:
        return same
    pattern = re.compile(rf"(?<![^\W\u4e00-\u9fff]){re.escape(wanted)}(?![^\W\u4e00-\u9fff])", re.I)
    wholes = [(spot, found) for spot in spots if not spot.cut and (found := pattern.search(spot.text))]
    parts = [_part(spot, *found.span(), "example", {"part"}) for spot, found in wholes[:20]]
    spots += parts
    return parts


def is_whole(text: str, spans: Spans) -> bool:
    """Whether one of the spans is all of the text, apart from punctuation."""
    return any(not _LETTER.search(text, 0, start) and not _LETTER.search(text, end) for start, end in spans)


def _between(separator: re.Pattern[str], text: str) -> list[tuple[int, int]]:
    edges = [0, *(edge for found in separator.finditer(text) for edge in found.span()), len(text)]
    return [(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True) if end > start]


def chain_of(node: Node) -> tuple[list[Node], str]:
    """The node and those of its ancestors that hold no other text, and the hints of the next two above them."""
    chain = [node]
    while (parent := chain[-1].parent) and (parent.first_run, parent.end_run) == (node.first_run, node.end_run):
        chain.append(parent)
    if parent is None:
        return chain, ""
    return chain, f"{parent.hints} | {parent.parent.hints if parent.parent else ''}"


def _own_runs(node: Node) -> Iterator[int]:
    index = node.first_run
    for child in node.children:
        yield from range(index, child.first_run)
        index = child.end_run
    yield from range(index, node.end_run)


def _is_loose(separator: str) -> bool:
    return separator.strip() in ("-", "–", "—", "/")


def _is_pieced(node: Node) -> bool:
    """Whether it is a heading or link whose words are wrapped one by one, in elements that are not told apart."""
    if len(node.children) < 2 or not (node.link or node.zones & {"h1", "heading"}):
        return False
    return all(child.step == "span" or child.step in _EMPHASIS for child in node.children)


def _is_highlighted(node: Node, holders: list[Node]) -> bool:
    """Whether its children merely stress some of its words, as a search engine's highlighting does."""
    return node.link is not None and all(child.tag in _EMPHASIS for child in holders)


def _in_one_child(spot: Spot, start: int, end: int) -> bool:
    return any(child.start <= spot.start + start and spot.start + end <= child.end for child in spot.node.children)

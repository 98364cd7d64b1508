"""Everything that is observed on a page before any field is chosen."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cached_property, partial
from unicodedata import normalize
from urllib.parse import unquote

from extractor.matching.candidates.candidate import Candidate
from extractor.matching.candidates.from_dom import CandidateFinder
from extractor.matching.candidates.from_text import candidates_for_example
from extractor.matching.evidence.word_tests import Observer
from extractor.matching.page.labels import Labels
from extractor.matching.page.menus import mark_menus, mark_related_sections
from extractor.matching.page.site_name import DECLARED, SiteName
from extractor.matching.page.text_tree import Node, TextTree
from extractor.pages.about import own_address
from extractor.pages.text import on_one_line
from extractor.records.compare import squash
from extractor.urls import host_of

_TITLES = ("meta.og:title", "meta.twitter:title", "meta.title")
_ACCENT, _STROKED = re.compile("[\u0300-\u036f]"), str.maketrans("đłøı", "dloi")
_SHORT = 60  # characters


class PageAnalysis:
    def __init__(self, document: TextTree, observer: Observer, examples: Mapping[str, str]) -> None:
        self.document = document
        self.observer = observer
        self.words = observer.domain.main.words
        self.address = document.page.url or own_address(document.tree) or ""
        mark_menus(document)
        mark_related_sections(document, partial(self.is_mostly_words, share=0.3))
        self.labels = Labels(document, self.words.get("labels", ""), observer.words_in)
        self.candidates = CandidateFinder(document, observer, self.labels).within(document.root)
        self.examples = examples
        self.exemplified = {
            name: candidates_for_example(text, self.candidates) for name, text in examples.items() if text
        }
        for candidate in self.candidates:
            candidate.seen = observer.observe(candidate)

    @cached_property
    def candidates_of(self) -> dict[Node, list[Candidate]]:
        by_node = defaultdict(list)
        for candidate in self.candidates:
            by_node[candidate.node].append(candidate)
        return by_node

    def has_words(self, text: str, purpose: str) -> bool:
        return self.words.get(purpose) in self.observer.words_in(text)

    def is_mostly_words(self, text: str, purpose: str, share: float = 0.6) -> bool:
        spans = self.observer.words_in(text).get(self.words.get(purpose, ""), ())
        return sum(end - start for start, end in spans) > share * len(text)

    @cached_property
    def pictures(self) -> list[tuple[int, str]]:
        """Where each described picture stands, with its squashed description."""
        images = (node for node in self.document.nodes if node.tag == "img")
        return sorted((node.start, squash(alt)) for node in images if (alt := node.element.get("alt")))

    @cached_property
    def declared_names(self) -> set[str]:
        """The squashed names of the records and of the list items that the page declares."""
        kinds = (f"{self.observer.domain.main.schema}.", "ListItem.")
        return {
            squash(each.text)
            for each in self.candidates
            if "declared" in each.facts and each.declared.startswith(kinds) and each.declared.count(".") == 1
        }

    @cached_property
    def title(self) -> str:
        return on_one_line(self.document.tree.findtext("head/title") or "")

    def agreements(self, candidate: Candidate) -> int:
        """How the candidate agrees with the page's title, address and name, as bits."""
        text, fact = squash(candidate.text), self.observer.fact
        if len(text) < 2 or len(text) > 200:
            return 0
        seen = 0
        if "head" not in candidate.facts and text in self._titles and self._are_title_words(candidate.text):
            seen |= fact("in_title") | (fact("title_part") if text in self._title_parts else 0)
        if text in self._title_parts and f"\n{text}" in self._titles:
            seen |= fact("leads_title")
        if text in self._site_names:
            seen |= fact("site_name")
        if any(label in text or (len(text) > 3 and text in label) for label in self._host_labels):
            seen |= fact("like_host")
        if len(text) > 3 and _unaccented(text) in self._path:
            seen |= fact("in_url")
        if self._statements[text] > 1:
            seen |= fact("restated")
        if ways := self._site_name.ways_of(text) if len(text) < 70 else None:
            seen |= self.observer.facts(["site_like"] * (len(ways) > 1) + ["site_thrice"] * (len(ways) > 2))
            seen |= (fact("as_logo") if "logo" in ways else 0) | (fact("as_publisher") if ways != {"title"} else 0)
        return seen

    @cached_property
    def is_board(self) -> bool:
        """Whether the site carries the records of many owners, and not just its own."""
        document = self.document
        runs = [run for run in document.runs if run.end - run.start < _SHORT and run.node.tag != "json"]
        return any(
            self.has_words(text := document.text[run.start : run.end], "board")
            or (run.node.link is not None and self.is_mostly_words(text, "board_menus", 0.9))
            for run in runs
        )

    @cached_property
    def names_other_owner(self) -> bool:
        """Whether a label or a link gives an owner that is not the site itself."""
        if not (owner := self.observer.domain.main.with_role("owner")):
            return False
        labelled, linked = (self.observer.bits_of(owner, kind) for kind in ("label", "link"))
        return any(
            (
                candidate.seen & labelled
                if "firm_label" in candidate.facts
                else candidate.seen & linked and text in self._titles
            )
            for candidate in self.candidates
            if candidate.seen & (labelled | linked)
            and candidate.in_text
            and not candidate.facts & {"navigation", "footer", "head"}
            if len(text := squash(candidate.text)) > 2 and not self._site_name.ways_of(text)
            if not self.has_words(candidate.text, "lists")
        )

    def _are_title_words(self, text: str) -> bool:
        """Not just a few letters of one."""
        return not (text.isascii() and text.isalpha()) or text.lower() in self._title_words

    @cached_property
    def _title_words(self) -> set[str]:
        texts = [candidate.text.lower() for candidate in self._title_candidates]
        return {*texts, *(word for text in texts for word in re.findall(r"\w+", text))}

    @cached_property
    def _site_name(self) -> SiteName:
        def is_no_name(text: str) -> bool:
            return self.has_words(text, "names") or self.is_mostly_words(text, "lists", 0.8)

        return SiteName(self.candidates, self._host_labels, self.document.body.start, is_no_name)

    @cached_property
    def _title_candidates(self) -> list[Candidate]:
        return [
            s for s in self.candidates if "head" in s.facts and (s.node.tag == "title" or s.node.declared in _TITLES)
        ]

    @cached_property
    def _titles(self) -> str:
        return "".join(f"\n{squash(candidate.text)}" for candidate in self._title_candidates if not candidate.cut)

    @cached_property
    def _title_parts(self) -> set[str]:
        return {squash(candidate.text) for candidate in self._title_candidates}

    @cached_property
    def _site_names(self) -> set[str]:
        return {
            squash(candidate.text)
            for candidate in self.candidates
            if candidate.node.declared in DECLARED or _names_site(candidate)
        }

    @cached_property
    def _host_labels(self) -> list[str]:
        labels = (host_of(self.address) or "").split(".")[:-1]
        return [squash(label) for label in labels if len(label) > 3 and not self.is_mostly_words(label, "lists", 0.9)]

    @cached_property
    def _path(self) -> str:
        return _unaccented(squash(unquote(self.address).partition("//")[2].partition("/")[2].partition("?")[0]))

    @cached_property
    def _statements(self) -> Counter[str]:
        """In how many separate places each text stands. The head, which says all things thrice, is one place."""
        places = {
            (squash(candidate.text), -1 if "head" in candidate.facts else candidate.start)
            for candidate in self.candidates
        }
        return Counter(text for text, _ in places)


def spells(address: str, text: str, length: int) -> bool:
    """Whether an address spells out the start of a text."""
    return _unaccented(squash(text))[:length] in _unaccented(squash(unquote(address)))


def _unaccented(text: str) -> str:
    return text if text.isascii() else _ACCENT.sub("", normalize("NFD", text)).translate(_STROKED)


def _names_site(candidate: Candidate) -> bool:
    """Whether it is what remains of a whole title such as "Acme Careers"."""
    return candidate.node.tag == "title" and candidate.cut == "/unsuffixed"

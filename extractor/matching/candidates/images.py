"""A page's pictures as candidates, with what the markup tells of each and, given its file, the classifier."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from extractor.matching.candidates.candidate import Candidate, chain_of
from extractor.matching.page.analysis import PageAnalysis
from extractor.matching.page.markup_hints import words_of
from extractor.matching.page.text_tree import Node
from extractor.pages.limits import MAX_PAGE_BYTES
from extractor.records.compare import squash

IMAGES_FILE = "images.json"
_SOURCES = ("data-src", "data-original", "data-lazy-src", "data-lazy", "src")  # a lazy page's `src` is a stand-in
_SMALL, _LARGE, _STRIP = 70, 200, 3  # pixels, pixels, and a ratio of the sides
_PIXELS = re.compile(r"\s*([0-9]{1,5})(?:px)?\s*")
_SIZE_IN_ADDRESS = re.compile(r"(?<![0-9])([0-9]{2,4})x([0-9]{2,4})(?![0-9])")
_MOST_CLASSIFIED = 200  # pictures of one page


def image_candidates(analysis: PageAnalysis) -> list[Candidate]:
    """None unless the domain has a field for them. Links are then marked, so that none is taken for a picture."""
    observer = analysis.observer
    if not any(field.type == "image" for field in observer.domain.fields.values()):
        return []
    for candidate in analysis.candidates:
        if candidate.source == "@href" and candidate.node.tag == "a":
            candidate.seen |= observer.fact("link_target")
    sources = [(node, name) for node in analysis.document.nodes if node.tag == "img" and (name := _source_of(node))]
    counts = Counter(node.element.get(name) for node, name in sources)
    trained = observer.domain.trained_file(IMAGES_FILE)
    candidates = []
    for number, (node, name) in enumerate(sources):
        address = node.element.get(name, "").strip()
        count = counts[node.element.get(name)]
        facts = {"address", "image", *_size_facts(node, address), *_caption_facts(node, analysis)}
        facts |= {"repeated_image"} if count > 2 else set()
        if trained and number < _MOST_CLASSIFIED and (data := _file_of(address, analysis.document.page.source)):
            from extractor.matching.evidence.trained.pictures import picture_classifier

            if (wanted := picture_classifier(trained).probability(data, count)) is not None:
                facts.add("wanted_image" if wanted > 0.5 else "unwanted_image")
        holder = node.parent or node
        chain, outer = chain_of(holder)
        hints = " | ".join([node.hints, words_of(node.element.get("alt", "")[:20]), chain[0].hints])
        candidate = Candidate(
            node, address, node.start, node.end, node.zones | facts, f"@{name}", hints=hints, outer_hints=outer
        )
        candidate.seen = observer.observe(candidate)
        candidates.append(candidate)
    return candidates


def _source_of(node: Node) -> str | None:
    return next(
        (name for name in _SOURCES if (given := node.element.get(name, "").strip()) and given[:5] != "data:"), None
    )


def _size_facts(node: Node, address: str) -> Iterator[str]:
    get = node.element.get
    sides = []
    for name in ("width", "height"):
        styled = re.search(rf"(?<![\w-]){name}\s*:([^;]*)", get("style", ""))
        if found := _PIXELS.fullmatch(styled[1] if styled else get(name, "")):
            sides.append(int(found[1]))
    if not sides and (found := _SIZE_IN_ADDRESS.search(address[-200:])):
        sides = [int(found[1]), int(found[2])]
    if sides and max(sides) > _STRIP * min(sides):
        yield "strip_image"
    elif sides and max(sides) < _SMALL:
        yield "small_image"
    elif sides and min(sides) >= _LARGE:
        yield "large_image"


def _caption_facts(node: Node, analysis: PageAnalysis) -> Iterator[str]:
    described = squash((node.element.get("alt") or node.element.get("title") or "")[:200])[:40]
    if len(described) > 5:
        if described in squash(analysis.title):
            yield "titled_image"
        if described in squash(analysis.document.text[max(0, node.start - 150) : node.start + 250]):
            yield "captioned_image"


def _file_of(address: str, source: str) -> bytes | None:
    """A picture that was saved with the page: only from the page's own folder or below it."""
    try:
        if not Path(source).is_file() or re.match(r"[\w+.-]+:|[/\\]", address):
            return None
        folder = Path(source).resolve().parent
        path = (folder / unquote(re.split("[?#]", address)[0])).resolve()
        is_at_hand = path.is_relative_to(folder) and path.is_file() and path.stat().st_size < MAX_PAGE_BYTES
        return path.read_bytes() if is_at_hand else None
    except (OSError, ValueError):
        return None

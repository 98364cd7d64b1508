"""The text of a page or a record, ready for analysis: in passages, and without the page's navigation."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache

from extractor.domain.model import Domain
from extractor.errors import ModelError
from extractor.net.text.article import Article, Passage, plain_passages, without_list_mark
from extractor.pages.dom import parse
from extractor.pages.page import Page
from extractor.pages.text import BLOCKS, UNSHOWN, Element, line_text
from extractor.records.result import Record
from extractor.resources import KNOWLEDGE_BASE
from extractor.yamlfile import load_yaml

_HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
_NAME_WORD = re.compile(r"[A-Z]?[a-z]+")
_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.I)
_CONTAINERS = ("body", "main", "article", "section", "div", "span", "form", "t")  # the last for a table's parts
_MOSTLY_LINKS = 0.7
_LONGEST_FACT = 50
_MAIN_SHARE = 0.8
_LABEL_BYTES, _PARAGRAPH_BYTES, _LEAST_MAIN_BYTES = 30, 150, 500  # bytes, since Chinese says more in a character


def page_article(page: Page, tree: Element | None = None) -> Article:
    tree = parse(page) if tree is None else tree
    body = tree.find("body")
    assert body is not None
    if page.media == "text":
        return Article(page.source, plain_passages(body.findtext("pre") or "", "/html/body/pre"), page.url)
    passages = _Walk(body).passages
    title = " ".join((tree.findtext("head/title") or "").split())
    headings = (passage.text for passage in passages if passage.heading and len(passage.text) > 3)
    named = max((heading for heading in headings if heading in title), key=len, default=title)
    return Article(page.source, _main_part(passages, named), page.url, named)


def record_article(record: Record, domain: Domain) -> Article:
    """A record's name, tags and body."""
    passages = []
    for role in ("name", "body", "tags"):
        for field in domain.fields.values():
            if field.role == role and (value := record.get(field.name)):
                text = ", ".join(map(str, value)) if isinstance(value, list) else str(value)
                lines = filter(None, (without_list_mark(" ".join(line.split())) for line in text.splitlines()))
                passages += [Passage(line, heading=role == "name") for line in lines]
    url = next((record.get(field.name) for field in domain.fields.values() if field.role == "link"), None)
    return Article(str(url or record.get("_source", "")), passages, url)


def children_with_paths(element: Element, path: str) -> Iterator[tuple[Element, str]]:
    """lxml's own `getpath` counts the siblings anew for each, which is quadratic on a long page."""
    totals = Counter(child.tag for child in element)
    seen: Counter[object] = Counter()
    for place, child in enumerate(element, 1):
        seen[child.tag] += 1
        if not str(child.tag).replace("-", "").isalnum():
            yield child, f"{path}/*[{place}]"  # such as fb:like, which an XPath cannot name
        else:
            yield child, f"{path}/{child.tag!s}" + (f"[{seen[child.tag]}]" if totals[child.tag] > 1 else "")


def _main_part(passages: list[Passage], title: str) -> list[Passage]:
    """Outside the smallest element that holds nearly all of the prose, only the title and long passages are kept."""
    steps = [passage.xpath.split("/") for passage in passages]
    prose = [max(len(passage.text.encode()) - _LABEL_BYTES, 0) for passage in passages]
    enough = _MAIN_SHARE * sum(prose)
    inside = list(range(len(passages)))
    for depth in range(2, max(map(len, steps), default=0)):
        sizes: Counter[str] = Counter()
        for place in inside:
            sizes["".join(steps[place][depth : depth + 1])] += prose[place]
        step, size = sizes.most_common(1)[0]
        if not step or size < max(enough, _LEAST_MAIN_BYTES) or not step.startswith(_CONTAINERS):
            break
        inside = [place for place in inside if steps[place][depth : depth + 1] == [step]]
    kept = set(inside)
    return [
        passage
        for place, passage in enumerate(passages)
        if place in kept or prose[place] > _PARAGRAPH_BYTES or (passage.heading and passage.text == title)
    ]


@cache
def _navigation() -> dict[str, frozenset[str]]:
    lists = load_yaml(KNOWLEDGE_BASE / "html" / "navigation.yaml", dict[str, str], ModelError)
    return {name: frozenset(words.split()) for name, words in lists.items()}


def looks_like_navigation(element: Element) -> bool:
    navigation = _navigation()
    if element.tag in navigation["tags"]:
        return True
    if not element.attrib:
        return False
    names = _NAME_WORD.findall(f"{element.get('class', '')} {element.get('id', '')}")
    return (
        element.get("role", "").lower() in navigation["roles"]
        or element.get("hidden") is not None
        or _HIDING_STYLE.search(element.get("style", "")) is not None
        or not navigation["names"].isdisjoint(map(str.lower, names))
    )


class _Walk:
    def __init__(self, body: Element) -> None:
        self.passages: list[Passage] = []
        self._pieces: list[str] = []
        self._linked = 0
        self._sizes = _prose_sizes(body)
        self._most = self._sizes[body] / 2
        mains = (main for main in body.iter("main") if self._sizes[main] > self._most)
        root = next(mains, body)
        path = body.getroottree().getpath(root)
        self._gather(root, path, (path, False), in_link=False)
        self._close(path, False)

    def _gather(self, element: Element, path: str, block: tuple[str, bool], in_link: bool) -> None:
        """`block` is the path of the nearest block, and whether that is a heading."""
        self._add(element.text, in_link)
        for child, child_path in children_with_paths(element, path) if len(element) else ():
            if (
                child.tag in UNSHOWN
                or _is_label(child)
                or (looks_like_navigation(child) and self._sizes[child] <= self._most)
            ):
                self._add(" ", False)
            elif child.tag == "pre":
                self._close(*block)
                self.passages += plain_passages("".join(map(str, child.itertext())), child_path)
            elif child.tag in BLOCKS:
                self._close(*block)
                inner = child_path, child.tag in _HEADINGS
                self._gather(child, child_path, inner, in_link=False)
                before = child.getprevious()
                self._close(*inner, fact=before is not None and _is_label(before))
            else:
                self._gather(child, child_path, block, in_link or (child.tag == "a" and "href" in child.attrib))
                if not block[1] and _ends_label(child):
                    self._add(" · ", False)
            self._add(child.tail, in_link)

    def _add(self, text: str | None, in_link: bool) -> None:
        if text:
            self._pieces.append(text)
            self._linked += in_link * len(text.strip())

    def _close(self, path: str, heading: bool, fact: bool = False) -> None:
        text = without_list_mark(" ".join("".join(self._pieces).split()))
        is_menu = self._linked > _MOSTLY_LINKS * len(text) and not heading
        if any(map(str.isalpha, text)) and not is_menu:
            self.passages.append(Passage(text, path, heading, fact))
        self._pieces, self._linked = [], 0


def _is_label(element: Element) -> bool:
    """The name of a short fact, as in a form. A glossary's term has a longer text after it."""
    value = element.getnext()
    return (
        value is not None
        and (element.tag, value.tag) in (("dt", "dd"), ("th", "td"))
        and len(line_text(value)) < _LONGEST_FACT
    )


def _ends_label(element: Element) -> bool:
    """Styled neighbours that each begin with a capital are separate labels, and not one phrase."""
    following = element.getnext()
    if following is None or (element.tail or "").strip():
        return False
    pair = element, following
    return all(
        each.tag in ("a", "span") and each.get("class") and (each.text or "").strip()[:1].isupper() for each in pair
    )


def _prose_sizes(body: Element) -> dict[Element, int]:
    """For each element, the characters of shown text in it that are no link."""
    sizes: dict[Element, int] = {}
    for element in reversed(list(body.iter())):
        if element.tag in UNSHOWN or element.tag == "a":
            sizes[element] = 0
        else:
            inner = sum(sizes[child] + len((child.tail or "").strip()) for child in element)
            sizes[element] = len((element.text or "").strip()) + inner
    return sizes

"""The ways to name one element in an XPath step, each with a cost: how unlikely it is to last."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from pathlib import PurePosixPath

from extractor.matching.page.markup_hints import words_of
from extractor.pages.text import Element
from extractor.records.compare import squash
from extractor.rules.learn.costs import BARE, COST
from extractor.rules.xpath import literal

Step = tuple[str, float]
_TRAIT_OF_TAG = {
    **{"h1": "main heading", "h2": "subheading", "h3": "subheading", "title": "page title"},
    **{"main": "landmark", "article": "landmark", "time": "telling tag", "address": "telling tag"},
}
_TRAIT_OF_ATTRIBUTE = {
    **dict.fromkeys(("itemprop", "itemtype", "property"), "microdata"),
    **{"name": "name attribute", "id": "id", "headers": "id", "rel": "rel or role", "role": "rel or role"},
}
_DESCRIBING = frozenset({"title", "aria-label", "alt"})
_GENERATED = re.compile(
    r"^(?:css|sc|jsx|jss|svelte|emotion|e\d|ng|_)[-_\w]|\d[a-zA-Z]+\d|[a-z]\d+[a-z]|\d{3}|[a-z][A-Z]{2}|^.{1,2}$"
)
_NO_WORD = re.compile(r"[^aeiouyAEIOUY_\W\d]{5}|^(?:[a-z]{1,2}[A-Z]){2}")
_HASHED_END = re.compile(r"^([A-Za-z][\w-]{5,}?)(?:_{2,3}|--?|_)(?=[\w-]{0,7}[\dA-Z])[\w-]{4,10}$")
_STYLING = re.compile(
    r"[:\[/!]|^-|^(?:[mp][trblxyse]?|[wh]|d|gap|text|font|fw|fs|bg|border|rounded|shadow|flex|grid|col|row|items|justify|"
    r"position|hover|cursor|align|self|space|leading|tracking|max|min|overflow|opacity|float|pull|order|line|whitespace|z|u|is|has|span)(?:-|\d|$)|"
    r"^(?:block|inline|relative|absolute|hidden|truncate|clearfix|left|right|center|bold|small|large|active|odd|even|"
    r"first|last|selected|visited|new|featured|highlight|container|uppercase|group|transition)\b"
)
_ICON_STYLE = re.compile(r"-(?:regular|solid|light|thin|duotone|outlined?|fw|xs|sm|lg|\dx) ?'")
_SECTION_OF_ADDRESS = re.compile(r"/[A-Za-z_-]{3,}[/?]")


class StepNamer:
    """The class names in the samples, which tell how exactly one must be matched, and the values that they state."""

    def __init__(self, trees: Iterable[Element], values: Iterable[str] = ()) -> None:
        self._values = {text for value in values if 3 < len(text := squash(value)) < 80}
        self._classes: dict[object, set[str]] = defaultdict(set)
        for tree in trees:
            for element in tree.iter():
                if classes := element.get("class"):
                    self._classes[element.tag].add(classes)
        self._tests: dict[tuple[object, str], str] = {}

    def steps(self, element: Element, telling: Callable[[str], object] | None = None) -> list[Step]:
        """Cheapest first. A name that `telling` finds says what the element holds, and so is worth more."""
        tag = str(element.tag)
        trait = "telling tag" if "-" in tag else _TRAIT_OF_TAG.get(tag)
        steps = [(tag, COST[trait] if trait else BARE)]
        for test, name, cost in self._tests_of(element):
            if "@class" not in test and squash(name) in self._values:
                continue
            tells = telling is not None and cost < 2.5 and telling(words_of(name))
            steps.append((f"{tag}[{test}]", cost * 0.5 if tells else cost))
        return sorted(steps, key=lambda step: step[1])[:6]

    def echoes_value(self, text: str) -> bool:
        """Whether a picture's name or caption comes from the record, as a logo's does."""
        squashed = squash(text)
        return len(squashed) > 3 and any(value in squashed or value.startswith(squashed) for value in self._values)

    def _tests_of(self, element: Element) -> Iterator[tuple[str, str, float]]:
        for name, value in element.items():
            if name == "class":
                yield from self._class_tests(element, value)
            elif name == "href" and element.tag == "a":
                for section in _SECTION_OF_ADDRESS.findall(value.partition("//")[2] or value)[:1]:
                    yield f"contains(@href, {literal(section)})", section, COST["link's folder"]
            elif (cost := _attribute_cost(str(element.tag), name)) is not None:
                if value and len(value) < 60 and not re.search(r"\d{2}|[{/]|^\d", value):
                    yield f"@{name}={literal(value)}", value, cost + COST["generated value"] * is_generated(value)
                elif name == "id" and (stem := re.match(r"[A-Za-z_-]{4,}(?=\d+$)", value)):
                    yield f"starts-with(@id, {literal(stem[0])})", stem[0], COST["numbered id"]
                elif name == "itemtype":
                    yield f"contains(@itemtype, {literal(value.rpartition('/')[2])})", value, cost
                elif name.startswith("data-") and not is_generated(name):
                    yield f"@{name}", name, COST["data attribute"]

    def _class_tests(self, element: Element, classes: str) -> Iterator[tuple[str, str, float]]:
        names = classes.split()
        for name in names[:8]:
            if (stem := _HASHED_END.match(name)) and is_generated(name) and not is_generated(stem[1]):
                yield f"contains(@class, {literal(name[: stem.end(1) + 1])})", stem[1], COST["hashed class"]
            cost = COST[_trait_of_class(name)] + COST["later class"] * names.index(name)
            test = self._class_test(element.tag, name)
            yield test, name, cost + 0.15 * ("concat(" in test)  # which is hard to read
        if len(classes) < 120:
            yield f"@class={literal(classes)}", "", COST["all classes"]

    def _class_test(self, tag: object, name: str) -> str:
        """The shortest test that does not also take in a longer name."""
        if (tag, name) not in self._tests:
            holders = [classes for classes in self._classes[tag] if name in classes]
            if len(name) > 3 and all(name in classes.split() for classes in holders):
                test = f"contains(@class, {literal(name)})"
            elif all(classes == name or name not in classes.split() for classes in holders):
                test = f"@class={literal(name)}"
            else:
                test = f"contains(concat(' ', normalize-space(@class), ' '), {literal(f' {name} ')})"
            self._tests[tag, name] = test
        return self._tests[tag, name]


def _trait_of_class(name: str) -> str:
    if is_generated(name):
        return "generated class"
    return "styling class" if _STYLING.search(name) else "modifier class" if "--" in name else "class"


def _attribute_cost(tag: str, name: str) -> float | None:
    if tag == "json":
        return COST["microdata"] if name in ("key", "type") else None
    if name.startswith("data-"):
        return COST[
            "test attribute" if re.search(r"test|qa|cy|automation|-at$|-ui$|field|label", name) else "data attribute"
        ]
    return COST[_TRAIT_OF_ATTRIBUTE[name]] if name in _TRAIT_OF_ATTRIBUTE else None


def icon_steps(element: Element, namer: StepNamer, telling: Callable[[str], object] | None) -> Iterator[Step]:
    """Steps for an element without text, by what it or the picture inside it is called."""
    tag = str(element.tag)
    for inner in list(element.iter())[:5]:
        if inner.tag == "img" and any(namer.echoes_value(PurePosixPath(each).stem) for each in inner.values()):
            continue  # the record's own logo
        steps = [(step, cost) for step, cost in namer.steps(inner, telling) if "[" in step]
        # Of "icon icon-pin", only the longer name tells this icon from the next.
        tests = [(step.partition("[")[2][:-1], cost + 1.5 * _is_family(step, inner)) for step, cost in steps]
        for name, value in inner.items() if inner.tag != "a" else ():
            if name.endswith(("href", "src")) and 0 < len(picture := value.rpartition("/")[2]) < 50:
                stem = picture.rpartition("#")[2].partition(".")[0]
                tests += [(f"@*[contains(., {literal(stem)})]", 2.2 if is_generated(stem) else 1.2)] * (len(stem) > 2)
            elif name in _DESCRIBING and 0 < len(value) < 30:
                tests += [(f"@{name}={literal(value)}", 1.6)]
            elif name == "d":
                tests += [(f"starts-with(@d, {literal(value[:16])})", 2.2)]
        for test, cost in tests:
            yield (f"{tag}[{test}]" if inner is element else f"{tag}[.//{inner.tag!s}[{test}]]"), cost


def _is_family(step: str, icon: Element) -> bool:
    names = icon.get("class", "").split()
    return bool(_ICON_STYLE.search(step)) or any(
        re.search(f"' ?{re.escape(name)} ?'", step) for name in names for other in names if other.startswith(f"{name}-")
    )


@lru_cache(8192)
def is_generated(name: str) -> bool:
    """Whether a build tool made the name up, and will make up another with the next release."""
    return bool(_GENERATED.search(name) or _NO_WORD.search(name.rpartition("_")[2].rpartition("-")[2]))

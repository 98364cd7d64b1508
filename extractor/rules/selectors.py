"""Splits a rule's XPath into a CSS selector, which a scan can follow without a tree, and what is left for lxml."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from frostwork._frostwork import audit_schema

from extractor.pages.searching import Words, in_any_case

_NAME = r"[a-z][a-z0-9_-]*"
_TEXT = r"""'([^'"\\]+)'"""
_LITERAL = re.compile(r"""'[^']*'|"[^"]*\"""")
_ATTRIBUTE_TESTS = {
    rf"@({_NAME})": "[{}]",
    rf"@({_NAME})={_TEXT}": '[{}="{}"]',
    rf"contains\(@({_NAME}), {_TEXT}\)": '[{}*="{}"]',
    rf"starts-with\(@({_NAME}), {_TEXT}\)": '[{}^="{}"]',
    r"""contains\(concat\(' ', normalize-space\(@(class)\), ' '\), ' ([^'"\\\s]+) '\)""": '[{}~="{}"]',
}
_LABEL = re.compile(rf"normalize-space\(\)={_TEXT}")
_CONTAINS = re.compile(rf"contains\((?:\.|text\(\)), {_TEXT}\)")
_PLAIN_TEST = re.compile(r"[\w@*:-]+(?:\(\))?")
MARK = "extractor-mark"
_NEXT = "following-sibling::*[1]"
_SIBLINGS = {f"/{_NEXT}": " + *", "/following-sibling::*": " ~ *"}
_LEAVES = re.compile(r"\.\.|\||\$|\(:|(?:^|[\[(,=<>+\s])/|\b(?:id|lang|root)\(")
_STEP_OR_BRACKET = re.compile(r"(/?)\s*(?:([a-z-]+)\s*::\s*)?([@\w*.][\w*.-]*)|[\[\]]")
_UNNAMED_LETTERS = re.compile(r"(?:(?!fj|(?<=f)j)[a-zA-Z0-9-]){3,}")  # no named reference stands for these
_ANCESTOR = "ancestor-or-self::"


class Step(NamedTuple):
    slashes: str
    test: str
    predicates: tuple[str, ...]

    def __str__(self) -> str:
        return self.slashes + self.test + "".join(f"[{predicate}]" for predicate in self.predicates)


class Selector(NamedTuple):
    css: str  # selects elements, or their attribute
    rest: str = ""  # an XPath from each of those elements, which stays inside it
    label: tuple[str, str] | None = None  # `css` takes what follows these elements, and only this text makes a label
    is_first_step: bool = False  # `css` stands for one step that looks at any depth

    @property
    def is_attribute(self) -> bool:
        return re.search(rf"::attr\({_NAME}\)$", self.css) is not None


class Holders(NamedTuple):
    css: str  # selects the parents of a mark
    rest: str  # the XPath from each of them
    word: str  # stands in the markup of every parent that matters
    is_text: bool  # the mark is that word in a text, before which a MARK element must be put first


def translate(xpath: str, start: str = "") -> Selector | None:
    """As much of the path as CSS can say. `start` selects the element from which a relative path begins."""
    steps = list(_steps(xpath if xpath.startswith((".", "/")) else f"./{xpath}"))
    if not all(_PLAIN_TEST.fullmatch(step.test) for step in steps[1:]):
        return None
    if steps[0] == Step("", ".", ()) and start:
        css = start
    elif steps[0] == Step("", "", ()):
        css = ""
    else:
        return None
    best = None
    for reached, selector in _selectors(css, steps[1:]):
        rest = selector.rest + "".join(map(str, steps[1 + reached :]))
        if (not rest or stays_inside(f".{rest}")) and _is_supported(selector):
            best = selector._replace(rest=rest and f".{rest}", is_first_step=reached == 1 and xpath[:3] == ".//")
    return best


def telltales(record: str) -> list[list[Words]]:
    """Sets of words. A page holds at least as many of each set as it has records that stand inside one another.

    Each such record has a parent of its own, and so on up, so any of the last child steps will do.
    """
    steps = list(_steps(record))[1:]
    start = max((number for number, step in enumerate(steps) if step.slashes == "//"), default=0)
    tests = [css for step in steps[start:] for each in step.predicates if (css := _attribute_test(each))]
    words = [word for css in tests for word in _UNNAMED_LETTERS.findall(css.partition('"')[2])]
    by_tag = [Words(*in_any_case(f"<{steps[start].test.strip('*')[:3]}"))]
    # Numeric references could spell a word too.
    return [[Words(max(words, key=len)), Words("&#")], by_tag] if words else [by_tag]


def holders_of(xpath: str) -> Holders | None:
    """For a path such as `.//text()[contains(., 'Pay')]/following-sibling::*[1]`, where CSS cannot say the step."""
    steps = list(_steps(xpath))
    if len(steps) < 3 or not xpath.startswith(".//") or not steps[2].test.startswith("following-sibling::"):
        return None
    mark, rest = steps[1], "./" + xpath.removeprefix(".//")
    worded = mark.predicates and (_LABEL.fullmatch(mark.predicates[-1]) or _CONTAINS.fullmatch(mark.predicates[-1]))
    # Pages may write punctuation and special spaces as references, but seldom letters.
    word = max(re.findall(r"[^\0-/:-@[-`{-\xbf]+", worded[1]), key=len, default="") if worded else ""
    if mark.test == "text()":
        holders = Holders(f"*:has(> {MARK})", rest, word, True) if word else None
    else:
        compound = _compound(mark._replace(predicates=mark.predicates[: -1 if worded else None]))
        holders = Holders(f"*:has(> {compound})", rest, word, False) if compound else None
    is_plain = all(_PLAIN_TEST.fullmatch(step.test) for step in steps[1:]) and stays_inside(xpath)
    return holders if holders and is_plain and _is_supported(Selector(holders.css)) else None


def without_content_test(xpath: str) -> tuple[str, str]:
    """`//li[p/a]` as `//li` and `p/a`. Such a test is beyond CSS, but can be made on each element afterwards."""
    *steps, last = _steps(xpath)
    if (
        last.predicates
        and re.fullmatch(rf"{_NAME}(?:/{_NAME})*|\.//.*", test := last.predicates[-1])
        and stays_inside(test)
    ):
        return "".join(map(str, [*steps, last._replace(predicates=last.predicates[:-1])])), test
    return xpath, ""


def without_ancestor_test(xpath: str, record: str) -> tuple[str, str]:
    """`.//b[not(ancestor-or-self::a)]` as `.//b`, and CSS for a record that stands in such an ancestor.

    Of any other record, the test needs to see no more than the record itself.
    """
    path, found, tests = xpath.rpartition(f"[not({_ANCESTOR}")
    if found and tests.endswith(")]") and (own := _compound(list(_steps(record))[-1])):
        ancestors = [list(_steps(f"/{test}"))[1:] for test in tests[:-2].split(f" or {_ANCESTOR}")]
        compounds = [_compound(steps[0]) if len(steps) == 1 else None for steps in ancestors]
        # A record's own tree has a bare html and body around it, and none of its siblings.
        if all(css and css not in ("*", "html", "body") and ":nth-" not in css for css in compounds):
            enclosed = Selector(", ".join(f"{css} {own}" for css in compounds))
            if _is_supported(enclosed):
                return path, enclosed.css
    return xpath, ""


def stays_inside(xpath: str) -> bool:
    """Whether a path, by its look, reads nothing but its context element and what that holds."""
    bare = _LITERAL.sub("''", xpath)
    if _LEAVES.search(bare):
        return False
    # Only what stands below the context element has its siblings inside it.
    is_below, starts = False, [False]  # where the paths in each open bracket start
    for found in _STEP_OR_BRACKET.finditer(bare):
        slash, axis, test = found.groups()
        if found[0] == "[":
            starts.append(is_below)
        elif found[0] == "]":
            is_below = starts.pop()
        else:
            is_below = is_below if slash else starts[-1]
            if axis in (None, "child", "descendant"):
                is_below = is_below or test != "."
            elif axis != "self" and not (is_below and axis.endswith("-sibling")):
                return False
    return True


def _selectors(css: str, steps: list[Step]) -> Iterator[tuple[int, Selector]]:
    """Ever longer selectors, each with the number of steps that it stands for."""
    for count, step in enumerate(steps, 1):
        following = str(steps[count]) if count < len(steps) else ""
        if re.fullmatch(f"/@{_NAME}", str(step)) and css and not following:
            yield count, Selector(f"{css}::attr({step.test[1:]})")
            return
        if str(step) in _SIBLINGS and css:
            css += _SIBLINGS[str(step)]
            yield count, Selector(css)
            continue
        if not css and step.slashes == "/" and step.test != "html":
            return
        css += "" if not css else " > " if step.slashes == "/" else " "
        if compound := _compound(step):
            css += compound
            yield count, Selector(css)
            continue
        last = step.predicates[-1] if step.predicates else ""
        if compound := _compound(step._replace(predicates=step.predicates[:-1])):
            if words := _CONTAINS.fullmatch(last):
                yield count, Selector(f'{css}{compound}:contains("{words[1]}")', f"/self::*[{last}]")
            elif (words := _LABEL.fullmatch(last)) and following == f"/{_NEXT}":
                # Only a single word is sure to stand in the source as it does in the normalised text.
                label = f'{css}{compound}:contains("{max(words[1].split(" "), key=len)}")'
                yield count + 1, Selector(f"{label} + *", label=(label, words[1]))
        return


def _compound(step: Step) -> str | None:
    if not re.fullmatch(rf"{_NAME}|\*", step.test) or step.test == "json":
        return None
    css = step.test
    for number, predicate in enumerate(step.predicates):
        if re.fullmatch("[1-9][0-9]*", predicate) and not number:
            css += f":nth-{'child' if step.test == '*' else 'of-type'}({predicate})"
        elif (
            predicate.startswith(".//") and len(inner := list(_steps(predicate))) == 2 and (has := _compound(inner[1]))
        ):
            css += f":has({has})"
        elif test := _attribute_test(predicate):
            css += test
        else:
            return None
    return css


def _attribute_test(predicate: str) -> str | None:
    matches = ((re.fullmatch(pattern, predicate), css) for pattern, css in _ATTRIBUTE_TESTS.items())
    return next((css.format(*found.groups()) for found, css in matches if found), None)


def _is_supported(selector: Selector) -> bool:
    queries = [selector.css, *(selector.label or ())[:1]]
    return all(supported for supported, _ in audit_schema([(css, "css") for css in queries], [])[0])


def _steps(xpath: str) -> Iterator[Step]:
    """The parts between the slashes. One that is no plain step keeps its text whole, as a test that nothing passes."""
    masked = _LITERAL.sub(lambda found: "_" * len(found[0]), xpath)
    depth, starts = 0, [0]
    for position, character in enumerate(masked):
        if not depth and character in "/[" and (character == "[" or masked[position - 1 : position] != "/"):
            starts.append(position)
        depth += (character in "[(") - (character in "])")
    step = Step("", xpath[: [*starts, len(xpath)][1]], ())
    for start, end in zip(starts[1:], [*starts[2:], len(xpath)], strict=False):
        part = xpath[start:end]
        if part[0] == "/":
            yield step
            step = Step(part[: len(part) - len(part.lstrip("/"))], part.lstrip("/"), ())
        elif part[-1] == "]":
            step = step._replace(predicates=(*step.predicates, part[1:-1]))
        else:
            step = Step("", str(step) + part, ())
    yield step

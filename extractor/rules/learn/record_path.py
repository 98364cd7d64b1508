"""Finds the XPath of the records' minimal subtree, and the test that tells one layout's pages from another's."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from extractor.matching.path_table import PageMatch
from extractor.pages.text import Element, line_text
from extractor.rules.learn.costs import BARE
from extractor.rules.learn.field_paths import json_paths
from extractor.rules.learn.step_costs import Step, StepNamer
from extractor.rules.xpath import compile_xpath, literal

Telling = Callable[[str], object]  # whether a name's words speak of the records
WHOLE_PAGE = "/html/body"
_STURDY = 1.25  # the cost of an id, a landmark, or a class that speaks of the records
_ERROR = 60.0


def detail_subtree(matches: Sequence[PageMatch], namer: StepNamer, telling: Telling) -> str:
    """The lowest element that holds the record on every page. Its name must last, since all fields depend on it."""
    roots = [match.instances[0].root for match in matches]
    for element in (roots[0], *roots[0].iterancestors()):
        if element.tag in ("body", "head", "html", "json"):
            break
        for step, cost in namer.steps(
            element, telling if len(roots) > 2 else None
        ):  # fewer do not show that a class is on all
            if cost <= _STURDY and all(_only_holder(f"//{step}", root) for root in roots):
                return f"//{step}"
    return WHOLE_PAGE


def row_subtree(matches: Sequence[PageMatch], namer: StepNamer, telling: Telling) -> tuple[str, str]:
    """The XPath that selects the rows, and its last step."""
    rows = [[instance.root for instance in match.instances] for match in matches]
    instances = {instance.root: instance for match in matches for instance in match.instances}
    always = set.intersection(*({mention.field for mention in each.mentions} for each in instances.values()))
    options: dict[tuple[str, str], float] = {}
    for row in dict.fromkeys((rows[0][0], rows[0][len(rows[0]) // 2], rows[-1][-1])):
        nodes = {each.field: each.node for each in instances[row].mentions if each.field in always}
        name = nodes.pop(instances[row].record_class.name_field.name, row)
        for xpath, step, cost in _row_paths(row, name, list(nodes.values()), namer, telling):
            options.setdefault((xpath, step), cost)
    known = {line_text(row) for each in rows for row in each}
    best, bound = ("", ""), float("inf")
    for option, cost in sorted(options.items(), key=lambda option: (option[1], len(option[0][0]))):
        if cost >= bound:
            break
        for match, wanted in zip(matches, rows, strict=True):
            found = set(compile_xpath(option[0])(match.tree))
            # A copy of a row does less harm than a stranger, since records are made distinct.
            strays = sum(0.1 if line_text(row) in known else 1 for row in list(found.difference(wanted))[:200])
            errors = strays + 1.5 * len(set(wanted) - found)
            cost += (_ERROR * errors / len(wanted) + 2 * bool(errors)) / len(matches)
        if cost < bound:
            best, bound = option, cost
    return best


def row_step(rows: Sequence[Element], namer: StepNamer) -> str:
    """The step that names all these rows."""
    steps = (step for step, _ in namer.steps(rows[0]))
    return next((step for step in steps if all(map(compile_xpath(f"self::{step}"), rows))), "*")


def telling_test(own: Sequence[Element], others: Sequence[Element], namer: StepNamer) -> str | None:
    """An XPath that finds something on all of a layout's pages, and on none of the others."""
    steps: dict[str, float] = {}
    for element in own[0].iterfind("body//*"):
        for step, cost in namer.steps(element):
            steps.setdefault(step, cost + 0.3 * (len(line_text(element)) < 200 if len(steps) < 600 else 1))
    for step in sorted(steps, key=steps.__getitem__)[:600]:
        query = compile_xpath(f"//{step}")
        if not any(map(query, others)) and all(map(query, own)):
            return f"//{step}"
    return None


def _only_holder(xpath: str, root: Element) -> bool:
    found = compile_xpath(xpath)(root)
    return len(found) == 1 and (found[0] is root or found[0] in root.iterancestors())


def _row_paths(
    row: Element, name: Element, others: list[Element], namer: StepNamer, telling: Telling
) -> Iterator[tuple[str, str, float]]:
    line = [row, *row.iterancestors()]
    if row.tag == "json":
        yield from ((xpath, "json", cost + 0.8) for xpath, cost in json_paths(line[:-2]))
        if name.getparent() is row and line[1] is line[-3]:  # a list at the top, whose key sites rename at will
            top = f"/html/head/json[@from={literal(line[1].get('from', ''))}]"
            yield f"{top}/json[json[@key={literal(name.get('key', ''))}]]", "json", 0.9
        return
    own: list[Step] = namer.steps(row, telling)
    inner = [name, *name.iterancestors()]
    inner = inner[: inner.index(row)] if row in inner else []
    marks = sorted((step for element in inner for step in namer.steps(element)), key=lambda step: step[1])[:4]
    # What all records state tells them from adverts with the same markup, but may yet be optional.
    marks += [
        (step, cost + 3) for each in others if row in each.iterancestors() for step, cost in namer.steps(each)[:1]
    ]
    own += [(f"{step}[.//{mark}]", min(cost, 2.0) + 0.5 + more / 3) for step, cost in own for mark, more in marks]
    if inner:
        own.append((f"{row.tag!s}[{'/'.join(str(element.tag) for element in reversed(inner))}]", BARE + 0.5))
    for step, cost in own:
        # On a page with no results, a path with no name in it would find other things.
        yield f"//{step}", step, cost + (1.5 if cost >= BARE else 0)
        for height, ancestor in enumerate(line[1:7], 1):
            between = "".join(f"/{element.tag!s}" for element in reversed(line[1:height]))
            for anchor, anchor_cost in namer.steps(ancestor, telling)[:3]:
                both = max(min(cost, 2.4), anchor_cost) + 0.3 + 0.2 * height
                yield f"//{anchor}{between}/{step}", step, both
                if height > 1:
                    yield f"//{anchor}//{step}", step, both + 0.1
        yield f"{row.getroottree().getpath(line[1])}/{step}", step, cost + 6

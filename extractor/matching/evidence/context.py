"""How candidates stand to the page's prose, and to the fields that were already found in their scope."""

from __future__ import annotations

import re
from bisect import bisect_left
from functools import lru_cache

from extractor.domain.model import Field
from extractor.matching.candidates.bodies import strings_in_data
from extractor.matching.candidates.candidate import Candidate
from extractor.matching.page.analysis import PageAnalysis, spells
from extractor.matching.page.prose import prose_of
from extractor.matching.page.text_tree import Node
from extractor.matching.template.scope import Choice, Scope
from extractor.records.compare import squash

_BESIDE, _NEAR_BEFORE, _NEAR_AFTER, _FAR = 2, 150, 400, 1200  # runs of text, then characters
_NEXT, _CLUSTER = 5, 70  # characters
_APART = frozenset({"head", "state", "declared", "navigation", "footer", "related", "menu", "in_prose", "control"})
_HEADINGS = frozenset({"h1", "heading", "large"})
_LONG_WORD = re.compile(r"\w[\w&.-]{2,}\w|\b[A-Z]{3}\b")
_SENTENCE_START = re.compile(r"(?:\n|[.!?؟] |。)(?:\w{1,7} )?$")
_NO_NAME = frozenset({"address", "span", "lines", "comma_part"})
_CONTINUES = re.compile(r" ?[,，、،] ?\w")
_SENTENCE, _SENTENCE_BREAK = 220, re.compile(r"\n|[。؟]|(?<=[^\W\d]{3})[.!?] ")


def page_scope(analysis: PageAnalysis) -> Scope:
    observer, scope = analysis.observer, Scope(analysis, [analysis.document.root], False)
    page = observer.facts(("page", "on_board" if analysis.is_board else "own_site"))
    page |= observer.fact("other_owner") if analysis.names_other_owner else 0
    scope.seen = {
        candidate: candidate.seen | analysis.agreements(candidate) | page for candidate in analysis.candidates
    }
    _relate_to_prose(scope)
    return scope


def row_scope(analysis: PageAnalysis, roots: list[Node], names_only: bool = False) -> Scope:
    """`names_only` leaves out the candidates that cannot be a name, to save time."""
    observer, scope = analysis.observer, Scope(analysis, roots, True)
    # What all of a row is, such as hidden, counts against the listing and not against its fields.
    kept = ~observer.facts(roots[0].zones | {"menu", "long_menu"})
    row, first, longest = map(observer.fact, ("row", "first", "longest_link"))
    nodes = [node for root in roots for node in root.descendants()]
    main = max((node for node in nodes if node.link is node), key=lambda link: link.end - link.start, default=None)
    for node in nodes:
        bits = row | (longest if main and node.link is main else 0)
        for candidate in analysis.candidates_of.get(node, ()):
            if not (names_only and candidate.facts & _NO_NAME):
                is_first = candidate.start == roots[0].start
                scope.seen[candidate] = candidate.seen & kept | bits | (first if is_first else 0)
    return scope


def accept(scope: Scope, chosen: Field, choice: Choice) -> None:
    scope.choices[chosen] = choice
    candidate = choice.candidate
    if chosen.role == "body":
        scope.body = candidate
        _relate_to_body(scope, candidate)
    elif chosen.role != "link":
        taken, same, piece = map(scope.analysis.observer.fact, ("taken", "is_name", "in_name"))
        text = candidate.text
        for other in scope.seen:
            is_piece = other.cut and chosen.role == "name" and other.text in text
            if is_piece:
                scope.seen[other] |= piece | (same if other.cut.endswith(("head", "leading", "announced")) else 0)
            # A date's element often gives it again in an attribute, as <time datetime> does.
            is_restated = chosen.type == "date" and other.node is candidate.node and other.source != candidate.source
            is_restated = is_restated and "@" in other.source + candidate.source
            if is_restated or other.text == text or (other.start <= candidate.end and other.overlaps(candidate)):
                scope.seen[other] |= taken | (same if other.text == text and chosen.role == "name" else 0)
    if chosen.role == "place":
        scope.place = candidate
    if chosen is scope.analysis.observer.domain.main.name_field:
        scope.name = _shown(scope, candidate)
        _relate_to_name(scope, scope.name)


def closer_look(scope: Scope, candidate: Candidate) -> int:
    """The facts that cost too much to work out for every candidate."""
    fact, text, seen = scope.analysis.observer.fact, scope.analysis.document.text, 0
    if candidate.in_text and (
        _CONTINUES.match(text, candidate.end) or text[max(0, candidate.start - 2) : candidate.start] == ", "
    ):
        seen |= fact("fragment")
    if scope.place and candidate.in_text and 0 <= scope.place.start - candidate.end <= _NEXT:
        seen |= fact("before_place")
    if (
        scope.name
        and candidate.in_text
        and 0 <= candidate.start - scope.name.end <= _NEXT
        and "head" not in candidate.facts
    ):
        seen |= fact("after_name")
    if not scope.is_row and _is_among_particulars(scope, candidate):
        seen |= fact("among_particulars")
    if candidate.in_text and len(candidate.text) < 80 and _is_pictured(scope, candidate):
        seen |= fact("pictured")
    if scope.is_row:
        if link := candidate.node.link:
            address = link.element.get("href", "")
            seen |= fact("in_url") if len(candidate.text) > 8 and spells(address, candidate.text, 24) else 0
            own = scope.name.node.link if scope.name else None
            seen |= fact("other_link") if own and own.element.get("href") != address else 0
    elif scope.body:
        body, name = scope.body.text, _proper_name(scope, candidate.text, scope.body.text)
        count = max(body.count(candidate.text), body.count(name), body.count(name.title())) - candidate.overlaps(
            scope.body
        )
        seen |= fact("said_in_full") if body.count(candidate.text) > candidate.overlaps(scope.body) else 0
        seen |= fact("opens_sentence") if count > 0 and _opens_sentence(body, name) else 0
        seen |= fact("unsaid") if count <= 0 else fact("said_in_body") | (fact("said_often") if count > 2 else 0)
    return seen


def sentence_before(scope: Scope, candidate: Candidate) -> str:
    text = scope.analysis.document.text[max(0, candidate.start - _SENTENCE) : candidate.start]
    return _SENTENCE_BREAK.split(text)[-1] if candidate.in_text else ""


def _is_pictured(scope: Scope, candidate: Candidate) -> bool:
    """Whether a picture close by is described by the same words, as a logo is by its owner's name."""
    pictures, text = scope.analysis.pictures, squash(candidate.text)
    start, end = scope.roots[0].start, scope.roots[-1].end
    if not scope.is_row:
        start, end = candidate.start - _NEAR_AFTER, candidate.end + _NEAR_AFTER
    near = pictures[bisect_left(pictures, (start,)) : bisect_left(pictures, (end + 1,))][:8]
    return len(text) > 1 and any(text in words and len(words) < 2 * len(text) + 8 for _, words in near)


def _is_among_particulars(scope: Scope, candidate: Candidate) -> bool:
    """Whether two other short values of different kinds, or their labels, stand close by."""
    marks = particulars_of(scope.analysis)
    near = marks[bisect_left(marks, (candidate.start - _CLUSTER,)) : bisect_left(marks, (candidate.end + _CLUSTER,))]
    return len({kind for start, kind in near[:30] if not candidate.start <= start < candidate.end}) > 1


def _proper_name(scope: Scope, text: str, body: str) -> str:
    """The word by which prose would call it, such as Acme for "The Acme Group Ltd", or else all of it."""
    words_in = scope.analysis.observer.words_in
    for word in _LONG_WORD.findall(text)[:3]:
        is_common = any(not name.startswith("places") for name in words_in(word)) or f" {word.lower()} " in body
        if word[0].isupper() and not is_common:
            return str(word)
    if text.lower() == text.upper():  # no capital marks it, so it is what remains without a word such as "Ltd"
        spans = [span for name, found in words_in(text).items() if name.partition(".")[0] != "places" for span in found]
        start = max((end for first, end in spans if not first), default=0)
        end = min((first for first, last in spans if last == len(text)), default=len(text))
        return text[start:end].strip() if end - start > 1 else text
    return text


def _shown(scope: Scope, name: Candidate) -> Candidate:
    """Where the name is displayed, if it was read from the head or from declared data."""
    if not name.facts & {"head", "declared"}:
        return name
    hiding = {"head", "declared", "state", "hidden", "navigation", "related"}
    shown = [
        candidate
        for candidate in scope.seen
        if squash(candidate.text) == squash(name.text) and not candidate.facts & hiding
    ]
    return max(shown, key=lambda candidate: ("h1" in candidate.facts, "heading" in candidate.facts), default=name)


def _relate_to_prose(scope: Scope) -> None:
    """A record's name tends to stand just above its prose, and its owner's logo at the very top."""
    fact, top = scope.analysis.observer.fact, scope.analysis.document.body.start
    prose, first_heading = prose_of(scope.analysis), None
    start, longest = prose.main_start, {candidate.node.parent for candidate in strings_in_data(scope.analysis)[:1]}
    for candidate in scope.seen:
        if "head" in candidate.facts or candidate.node.tag == "json":
            scope.seen[candidate] |= fact("beside_prose") if candidate.node.parent in longest else 0
            continue
        if candidate.in_text and prose.amount(candidate.start, candidate.start + 1):
            scope.seen[candidate] |= fact("prose_line")
        if start is not None and start - _NEAR_AFTER <= candidate.start:
            scope.seen[candidate] |= fact("above_prose") if candidate.start < start else fact("below_prose_start")
        if candidate.start <= top + 30:
            scope.seen[candidate] |= fact("top")
        if first_heading in (None, candidate.start) and candidate.facts & _HEADINGS and not candidate.facts & _APART:
            first_heading = candidate.start
            scope.seen[candidate] |= fact("first_heading")


def _relate_to_name(scope: Scope, name: Candidate) -> None:
    document, fact = scope.analysis.document, scope.analysis.observer.fact
    beside, near, far, on_name = fact("beside_name"), fact("near_name"), fact("far"), fact("on_name")
    earlier, runs = fact("before_name"), document.runs
    left = runs[max(0, document.run_at(name.start) - 1)].start
    right = runs[min(len(runs) - 1, document.run_at(max(name.start, name.end - 1)) + _BESIDE)].start
    holder = data_holder(name)
    scope.other_records = _other_declared_records(scope, name)
    several = fact("one_of_several") if scope.other_records else 0
    for candidate, seen in scope.seen.items():
        if "address" in candidate.facts:
            linked = (
                candidate.node is name.node.link
                or name.node.holds(candidate.node)
                or (not name.node.link and candidate.source != "" and candidate.node.holds(name.node))
                or candidate.node.parent is holder
            )
            seen |= on_name if scope.is_row and linked else 0
        elif "declared" in candidate.facts:
            seen |= fact("other_record") if scope.is_of_other_record(candidate) else several
        elif holder or "state" in candidate.facts:
            if holder and holder.start <= candidate.start < holder.end:
                seen |= beside | near if candidate.node.parent is holder else near
            else:
                seen |= far
        elif "head" not in candidate.facts and "head" not in name.facts:
            seen |= beside if left <= candidate.start <= right else 0
            seen |= earlier if not scope.is_row and candidate.end < left else 0
            if not scope.is_row and name.start - _NEAR_BEFORE <= candidate.start <= name.end + _NEAR_AFTER:
                seen |= near
            elif not scope.is_row and abs(candidate.start - name.start) > _FAR:
                seen |= far
        scope.seen[candidate] = seen


def _other_declared_records(scope: Scope, name: Candidate) -> list[Node]:
    """Declared records that bear another name, where the page declares several."""
    records = [] if scope.is_row else declared_records(scope.analysis)
    wanted = squash(name.text)
    named = [node for node in records if node.holds(name.node)]
    named += [node for node in records if any(squash(_line(scope, child)) == wanted for child in node.children)]
    own = {node.tag == "json": node for node in reversed(named)}  # JSON-LD and microdata may each declare it
    return [node for node in records if node not in own.values() and sum(each.tag == node.tag for each in records) > 1]


def _line(scope: Scope, node: Node) -> str:
    return scope.analysis.document.line(node.start, min(node.end, node.start + 300))


def _relate_to_body(scope: Scope, body: Candidate) -> None:
    fact = scope.analysis.observer.fact
    inside, after, not_far = fact("in_body"), fact("after_body"), ~fact("far")
    # The particulars often stand in the body's first lines, or in a column straight after it.
    start = body.start if body.node.tag == "json" else prose_of(scope.analysis).first_start(body.start, body.end)
    for candidate, seen in scope.seen.items():
        if body.start <= candidate.start < body.end:
            scope.seen[candidate] = seen & not_far | (inside if candidate.start >= start else 0)
        elif candidate.start >= body.end and body.node.tag != "json":
            scope.seen[candidate] = (seen & not_far if candidate.start < body.end + _NEAR_AFTER else seen) | after


@lru_cache(4)
def particulars_of(analysis: PageAnalysis) -> list[tuple[int, str]]:
    """Where the page shows a typed value or a labelled one, with the type or the label."""
    shown = [
        candidate
        for candidate in analysis.candidates
        if len(candidate.text) < 50 and candidate.in_text and not candidate.facts & _APART
    ]
    marks = {(candidate.start, kind) for candidate in shown for kind in candidate.types}
    return sorted(marks | {(each.start, each.label) for each in shown if "firm_label" in each.facts})


def _opens_sentence(text: str, word: str) -> bool:
    """Whether a name stands first or second in a sentence, as one does that speaks for itself: "At Acme, we"."""
    start = text.find(word)
    while start >= 0:
        if _SENTENCE_START.search("\n" * (start < 12) + text[max(0, start - 12) : start]):
            return True
        start = text.find(word, start + 1)
    return False


def data_holder(name: Candidate) -> Node | None:
    """The JSON object that a name is a member of, passing over one that only holds its translations."""
    parent = name.node.parent if name.node.tag == "json" else None
    return parent.parent if parent and len(name.node.hints) == 2 else parent


def declared_records(analysis: PageAnalysis) -> list[Node]:
    """The JSON-LD objects and microdata items of the domain's class."""
    name = analysis.observer.domain.main.schema
    return [
        node
        for node in analysis.document.nodes
        if node.declared == name and node.parent and (node.element.get("type") or node.element.get("itemtype"))
    ]

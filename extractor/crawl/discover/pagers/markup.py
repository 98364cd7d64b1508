"""Reads the pager of an HTML page: links, buttons, postbacks and lists of pages to choose from.

A control leads on when enough speaks for it: what it says, where its address points, and that it stands in a pager.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from urllib.parse import urlsplit

from extractor.crawl.discover import forms
from extractor.crawl.discover.links import absolute, is_hidden, is_in_margin, target_of
from extractor.crawl.discover.pagers import controls, positions
from extractor.crawl.discover.pagers.controls import HINTS_NEXT, SAYS_MORE, SAYS_NEXT, Control
from extractor.crawl.discover.rows import ListPage
from extractor.crawl.http.messages import Request
from extractor.domain.lexicon import Lexicon
from extractor.pages.about import base_of
from extractor.pages.text import Element, line_text
from extractor.urls import authority_of, page_key

_ENOUGH, _ENOUGH_ON_A_LIST = 4.0, 3.0  # an article's "next" leads to another article, so it takes more there
_MOST_NEXT_LINKS = 3
_CONTROLS = "//a|//link|//button|//area|//*[@onclick or @hx-get or @role='button' or @type='submit' or @type='image']"
_ADDRESS = re.compile(r"https?://|[/?]|[\w-]+\.\w{3,4}\?")
_ADDRESS_ATTRIBUTE = re.compile(r"data-.*(url|href|link|next|endpoint|path).*")
IS_CURRENT = re.compile(r"(?<![a-z])(active|current|selected|cur|on|thisclass)(?![a-z])|current", re.I)
_ROW_RANGE = re.compile(r"(\d+)\s*[-–]\s*\d+")
_SCRIPT_PREFIX = re.compile(r"""location(?:\.href)?\s*=\s*(['"])([^'"]+)\1\s*\+""")


@dataclass(slots=True)
class Paging:
    next: list[Request] = field(default_factory=list)  # as the page gives them, the likeliest first
    numbered: dict[Request, int] = field(default_factory=dict)  # with the number that each link shows
    number: int | None = None  # of this page
    guesses: list[Request] = field(default_factory=list)  # of which at most one is right
    loads_more: bool = False  # what comes may be rows alone, without a page around them
    has_button: bool = False  # which only a script can follow
    says_more: bool = False  # in so many words, as in "page 1 of 3" or `hasMore`
    total: int | None = None  # of rows, as stated

    @property
    def later(self) -> list[Request]:
        """The pages after this one, the likeliest to be the next first."""
        numbered = [request for request, number in self.numbered.items() if number > (self.number or 1)]
        return list(dict.fromkeys([*self.next, *numbered]))


class Pager:
    def __init__(self, listed: ListPage, lexicon: Lexicon, request: Request) -> None:
        self._listed, self._lexicon, self._request = listed, lexicon, request
        self._url = listed.page.url or request.url
        self._base = base_of(listed.tree, self._url) or self._url

    def read(self, is_short: bool) -> Paging:
        """`is_short` says that the page states more rows than it shows, so that any run of numbers is its pager."""
        found = (controls.control_of(element, self._lexicon) for element in self._listed.tree.xpath(_CONTROLS))
        usable = [
            control
            for control in found
            if control
            and (control.onward or control.number is not None or self._may_be_wordless(control))
            and not controls.is_disabled(control.element)
            and not controls.is_in_other_widget(control.element)
        ]
        targets = {control: self._target(control) for control in usable}
        paging = self._numbers(targets, self._enough - is_short)
        self._add_next(paging, targets)
        if not paging.later:
            paging = self._choices() or paging
        if not paging.later and self._listed.count:
            self._add_buttons(paging, [control for control in usable if not targets[control]])
        return paging

    def _may_be_wordless(self, control: Control) -> bool:
        """A link in a language that we lack may still show by its address that it is the next."""
        return not control.is_back and controls.is_in_pager(control.element)

    def _target(self, control: Control) -> Request | None:
        element = control.element
        if request := forms.posted_back(element, self._base):
            return request
        named = (text for name, text in element.items() if _ADDRESS_ATTRIBUTE.fullmatch(name) and _ADDRESS.match(text))
        urls = [target_of(element, self._base), *(absolute(text, self._base) for text in named)]
        if url := next((url for url in urls if url and page_key(url) != page_key(self._url)), None):
            return Request(url)
        form = forms.form_of(element)
        # Other forms may send something, such as an application.
        if form is not None and forms.is_submit(element) and self._listed.count and self._turns_pages(control, form):
            return forms.submitted(form, self._base, element)
        return Request(self._url) if urls[0] and control.number is not None else None

    def _turns_pages(self, control: Control, form: Element) -> bool:
        fields = {each.get("name", ""): each.get("value", "") for each in form.iter("input", "button")}
        has_position = any(positions.name_among(fields, kind) for kind in (positions.PAGE, positions.OFFSET))
        holds_rows = self._listed.container is not None and form in self._listed.container.iterancestors()
        is_of_pager = has_position or holds_rows or controls.is_in_pager(control.element)
        return is_of_pager and (control.number is not None or control.onward >= HINTS_NEXT)

    def _is_other_page(self, request: Request) -> bool:
        url = request.url
        if request.method == "GET" and page_key(url) in {page_key(self._url), *self._listed.row_keys}:
            return False
        is_on_site = authority_of(url) in (authority_of(self._url), authority_of(self._base))
        return is_on_site or positions.distance(self._url, url) is not None

    def _numbers(self, targets: dict[Control, Request | None], enough: float) -> Paging:
        """The best run of numbers that count pages, and not years, days or page sizes."""
        groups: defaultdict[Element, list[Control]] = defaultdict(list)
        for control, target in targets.items():
            if control.number is not None and target and not self._listed.is_in_row(control.element):
                groups[_holder(control)].append(control)
        best, most = Paging(), 0.0
        for holder, group in groups.items():
            links = {
                target: control.number
                for control in group
                if (target := targets[control]) and control.number is not None and self._is_other_page(target)
            }
            shown = self._shown_current(holder, group, links)
            current = shown or self._implied_current(links)
            links = {target: number for target, number in links.items() if number != current}
            if not {current - 1, current + 1} & set(links.values()) or 1900 < current < 2100:
                continue
            nearest = min(links, key=lambda target: (abs(links[target] - current), -links[target]))
            is_run = len({current - 2, current - 1, current + 1, current + 2} & set(links.values())) > 1
            score = (
                1
                + (is_run or bool(shown))
                + 2 * controls.is_in_pager(holder)
                + self._by_address(nearest, backwards=True)
            )
            if score >= enough and score > most:
                best, most = Paging(numbered=dict(sorted(links.items(), key=lambda link: link[1]))), score
                best.number = current
        return best

    def _shown_current(self, holder: Element, group: list[Control], links: dict[Request, int]) -> int | None:
        """This page's number: the one that is marked, or that is no link."""
        for control in group:
            for each in (control.element, *islice(control.element.iterancestors(), 1)):
                is_marked = each.get("aria-current", "false") != "false" or IS_CURRENT.search(each.get("class", ""))
                if is_marked and each is not holder and control.number is not None:
                    return control.number
        linked = set(links.values())
        texts = (text.strip() for text in holder.itertext() if isinstance(text, str))
        shown = {controls.page_number(text, self._lexicon) for text in texts if text} - linked
        return min((number for number in shown if number and {number - 1, number + 1} & linked), default=None)

    def _implied_current(self, links: dict[Request, int]) -> int:
        linked = set(links.values())
        if gaps := [number + 1 for number in linked if number + 1 not in linked and number + 2 in linked]:
            return min(gaps)
        for target, number in links.items():
            if target.method == "GET" and positions.distance(self._url, target.url) == 1:
                return max(1, number - 1)
        return max(1, min(linked, default=0) - 1)

    def _add_next(self, paging: Paging, targets: dict[Control, Request | None]) -> None:
        scores: dict[Request, float] = {}
        loading: set[Request] = set()
        for control, target in targets.items():
            if not target or control.is_back or not self._is_other_page(target):
                continue
            number = paging.numbered.get(target)
            if number is not None and paging.number is not None:
                # The numbers settle it, whatever the words: many blogs call the newer page the next.
                is_next = number == paging.number + 1
                score = (10 + control.onward) * is_next
            elif control.number is not None or self._listed.is_in_row(control.element):
                continue
            else:
                has_own_address = control.loads_more and control.element.tag != "a"
                by_address = self._by_address(target, backwards=control.onward == SAYS_NEXT)
                score = control.onward + by_address + (controls.is_in_pager(control.element) or has_own_address)
                if not control.onward and (paging.numbered or positions.distance(self._url, target.url) != 1):
                    continue
                if control.onward < HINTS_NEXT and paging.numbered and not paging.later:
                    continue
            if score >= self._enough:
                scores[target] = max(score, scores.get(target, 0))
                loading |= {target} if control.loads_more else set()
        paging.next = [target for target in scores if scores[target] == max(scores.values())][:_MOST_NEXT_LINKS]
        paging.loads_more = not loading.isdisjoint(paging.next)

    @property
    def _enough(self) -> float:
        return _ENOUGH_ON_A_LIST if self._listed.count else _ENOUGH

    def _by_address(self, target: Request, backwards: bool) -> float:
        if target.method != "GET":
            return 2
        step, is_named = positions.distance(self._url, target.url), positions.has_position(target.url)
        if step is None:
            is_same_path = urlsplit(target.url).path.rstrip("/") == urlsplit(self._url).path.rstrip("/")
            return is_named + is_same_path + 0.5 * is_named
        if step < 0 and not backwards:
            return -3
        # Of "›" and "»", the one that goes less far is the next. A bare number may be an article's.
        return 1.5 + 1.5 * is_named + 0.1 / max(1, step) - (step < 0)

    def _choices(self) -> Paging | None:
        """A list to choose the page from."""
        for select in self._listed.tree.iter("select"):
            options = list(select.iter("option"))
            if len(options) < 2 or not self._counts_pages(select, options):
                continue
            chosen = options.index((forms.chosen_in(select) or options)[0])
            name = select.get("name", "")
            asked = str(positions.parameters_of(self._request).get(name))
            chosen = next((n for n, option in enumerate(options) if forms.value_of(option) == asked), chosen)
            if chosen + 1 == len(options):
                return Paging(number=chosen + 1)
            if request := self._choose(select, forms.value_of(options[chosen + 1])):
                return Paging([request], {request: chosen + 2}, chosen + 1)
            guess = positions.with_parameter(self._request, name or "page", forms.value_of(options[chosen + 1]))
            return Paging(number=chosen + 1, guesses=[guess], has_button=True)
        return None

    def _counts_pages(self, select: Element, options: list[Element]) -> bool:
        texts = [line_text(option) for option in options]
        firsts = [int(found[0]) if (found := re.search(r"\d{1,6}", text)) else 0 for text in texts]
        is_ranges = all(map(_ROW_RANGE.fullmatch, texts)) and firsts[:2] == [1, 1 + self._listed.count]
        if is_ranges or firsts != list(range(1, len(options) + 1)):
            return is_ranges
        parent = select.getparent()
        around = " ".join(
            [texts[0], select.get("aria-label", ""), line_text(parent)[:60] if parent is not None else ""]
        )
        return (
            any(positions.PAGE.fullmatch(positions.bare(select.get(name, ""))) for name in ("name", "id"))
            or controls.is_in_pager(select)
            or self._lexicon["paging.page"].contains(around)
            or positions.has_position(absolute(forms.value_of(options[1]), self._base) or "")
        )

    def _choose(self, select: Element, value: str) -> Request | None:
        prefix = _SCRIPT_PREFIX.search(select.get("onchange", ""))
        if prefix or _ADDRESS.match(value) or re.search(r"\.\w{3,4}$", value):
            url = absolute(prefix[2] + value if prefix else value, self._base)
            return Request(url) if url else None
        name, form = select.get("name"), forms.form_of(select)
        if not name or form is None:
            return None
        values = {name: value}
        return forms.posted_back(select, self._base, values) or forms.submitted(form, self._base, values=values)

    def _add_buttons(self, paging: Paging, buttons: list[Control]) -> None:
        """Controls with no address. Their script mostly asks for this page with another number."""
        listed = self._listed
        shown = [each for each in buttons if not is_hidden(each.element) and not listed.is_in_row(each.element)]
        turning = [each for each in shown if each.onward >= 1 and controls.is_in_pager(each.element)]
        turning += [each for each in shown if each.onward == SAYS_NEXT and listed.is_near(each.element, 2)]
        numbers = {each.number for each in shown if controls.is_in_pager(each.element)}
        # "Show more" also opens a row, a filter or a paragraph.
        loading = [
            each
            for each in shown
            if each.onward == SAYS_MORE
            and listed.is_after_rows(each.element)
            and listed.is_near(each.element)
            and not is_in_margin(each.element)
            and each.element.get("aria-expanded") is None
            and sum(other.text == each.text for other in buttons) < 3
        ]
        if turning or loading or 2 in numbers or {2, 3} <= {each.number for each in shown}:
            paging.has_button, paging.loads_more = True, bool(loading)
            paging.guesses += self._by_hidden_field()

    def _by_hidden_field(self) -> Iterator[Request]:
        for form in self._listed.tree.iter("form"):
            hidden = {each.get("name", ""): each.get("value") or "1" for each in form.iter("input")}
            if (name := positions.name_among(hidden, positions.PAGE)) and (sent := forms.submitted(form, self._base)):
                yield positions.with_parameter(sent, name, int(hidden[name]) + 1)


def _holder(control: Control) -> Element:
    """The nearest element that holds more than this control."""
    holder = control.element
    for holder in islice(control.element.iterancestors(), 4):
        if len(holder) > 1 or len(line_text(holder)) > len(control.text):
            break
    return holder

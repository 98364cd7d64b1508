"""Which control a browser should press for more of a list."""

from __future__ import annotations

from collections import Counter

from extractor.crawl.discover import forms
from extractor.crawl.discover.links import absolute, is_in_margin
from extractor.crawl.discover.pagers import controls
from extractor.crawl.discover.pagers.controls import HINTS_MORE, SAYS_NEXT, Control
from extractor.crawl.discover.pagers.markup import IS_CURRENT
from extractor.crawl.http.tab import CONTROL_NUMBER
from extractor.domain.lexicon import Lexicon
from extractor.pages.dom import parse_html
from extractor.pages.text import Element, line_text

_ANY_BASE = "http://base.invalid/"


def button_in(lexicon: Lexicon, markup: str, adds_rows: bool) -> int | None:
    """Only one that a script must follow, and none that sends a form."""
    elements = parse_html(markup.encode(errors="replace")).xpath(f"//*[@{CONTROL_NUMBER}]")
    found = [control for each in elements if (control := controls.control_of(each, lexicon))]
    usable = [control for control in found if (control.onward or control.number) and _may_press(control)]
    if adds_rows:  # "Show more" also opens each row
        texts = Counter(control.text for control in usable if control.element.tag in ("a", "button"))
        fitting = [each for each in usable if each.loads_more and each.onward >= HINTS_MORE and texts[each.text] < 3]
        fitting = [each for each in fitting if each.element.get("aria-expanded") is None]
        fitting = [each for each in fitting if not is_in_margin(each.element) or controls.is_in_pager(each.element)]
    else:
        turning = [each for each in usable if not each.loads_more]
        in_pager = [each for each in turning if controls.is_in_pager(each.element)]
        fitting = [each for each in turning if each.onward == SAYS_NEXT or (each.onward >= 1 and each in in_pager)]
        fitting = fitting or [each for each in in_pager if each.number and _follows_current(each)]
    best = max(reversed(fitting), key=lambda each: (each.onward, not _holds_control(each.element)), default=None)
    number = best.element.get(CONTROL_NUMBER, "") if best else ""
    return int(number) if number.isdecimal() and len(number) < 9 else None


def _may_press(control: Control) -> bool:
    element = control.element
    links = (*element.iter("a"), *element.iterancestors("a"))
    if any(absolute(link.get("href", ""), _ANY_BASE) or forms.postback_of(link) for link in links):
        return False
    if any(map(controls.is_disabled, element.iter())) or controls.is_in_other_widget(element):
        return False
    if forms.form_of(element) is None:
        return True
    return not forms.is_submit(element) and (control.loads_more or controls.is_in_pager(element))


def _holds_control(element: Element) -> bool:
    return any(each.get(CONTROL_NUMBER) for each in element.iterdescendants())


def _follows_current(control: Control) -> bool:
    holder = next((each for each in control.element.iterancestors() if len(each) > 1), control.element)
    marked = (
        each
        for each in holder.iterdescendants()
        if each.get("aria-current", "false") != "false"
        or IS_CURRENT.search(each.get("class", ""))
        or controls.is_disabled(each)
    )
    return any(line_text(each) == str((control.number or 0) - 1) for each in marked)

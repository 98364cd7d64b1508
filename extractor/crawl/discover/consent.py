"""Finds the way past a consent page that consents to the least."""

from __future__ import annotations

from extractor.crawl.discover import forms
from extractor.crawl.discover.links import is_in_margin, shown_lines, target_of
from extractor.crawl.http.messages import Request
from extractor.domain.lexicon import Lexicon
from extractor.pages.about import base_of
from extractor.pages.text import Element, line_text

_CHOICES = ("refuse", "save", "accept")  # the least consent first
_CHOOSING = ("hidden", "checkbox", "radio", "submit", "image", "button")
_LONGEST_WALL = 4000  # characters
_LONGEST_CHOICE = 60


def least_consent(tree: Element, url: str, lexicon: Lexicon) -> tuple[str, Request] | None:
    """What the choice says, and its request. None for any page but a wall: a banner needs no answer."""
    if not _is_wall(tree, lexicon):
        return None
    base = base_of(tree, url) or url
    offered: dict[str, list[tuple[str, Request | None]]] = {}
    for control in tree.iter("a", "button", "input"):
        label = control.get("value", "") if control.tag == "input" else line_text(control)
        if len(label) <= _LONGEST_CHOICE and (control.tag != "input" or forms.is_submit(control)):
            choice = next((name for name in _CHOICES if lexicon[f"navigation.{name}"].contains(label)), "")
            offered.setdefault(choice, []).append((label, _request(control, base)))
    # Where a refusal is offered but only a script can make it, more consent is not given in its place.
    least: list[tuple[str, Request | None]] = next((offered[name] for name in _CHOICES if name in offered), [])
    return next(((label, request) for label, request in least if request), None)


def _is_wall(tree: Element, lexicon: Lexicon) -> bool:
    lines = [(text, block) for text, block in shown_lines(tree) if not is_in_margin(block)]
    headings = [text for text, block in lines if block.tag == "h1"] or [text for text, _ in lines[:2]]
    is_about_consent = lexicon["navigation.consent"].contains
    is_short = sum(len(text) for text, _ in lines) < _LONGEST_WALL
    is_all_about_it = sum(len(text) if is_about_consent(text) else -len(text) for text, _ in lines) > 0
    has_few_links = sum(not is_in_margin(link) for link in tree.iter("a")) < 4
    is_titled = any(map(is_about_consent, [tree.findtext("head/title", ""), *headings]))
    return is_short and (is_titled or (is_all_about_it and has_few_links))


def _request(control: Element, base: str) -> Request | None:
    form = forms.form_of(control)
    if form is None or not forms.is_submit(control):
        return Request(url) if (url := target_of(control, base)) else forms.posted_back(control, base)
    fields = list(form.iter("input", "textarea"))
    if any(forms.kind_of(field) not in _CHOOSING for field in fields):
        return None  # it asks for more than a choice
    # Hidden fields and required boxes are the site's own. Any other box is consent that we can do without.
    optional = [box for box in fields if forms.kind_of(box) == "checkbox" and box.get("required") is None]
    return forms.submitted(form, base, control, without=optional)

"""The request that a browser makes when a form is sent."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping
from urllib.parse import urlencode, urlsplit

from extractor.crawl.discover.links import absolute
from extractor.crawl.http.messages import Request
from extractor.pages.text import Element, line_text

_POSTBACK = re.compile(r"""(?:__doPostBack|PostBackOptions)\(\s*\\?(['"])(.*?)\\?\1\s*,\s*\\?(['"])(.*?)\\?\3""")
_NOT_SENT = ("submit", "image", "button", "reset", "file")


def form_of(control: Element) -> Element | None:
    if name := control.get("form"):
        return next((form for form in control.getroottree().iter("form") if form.get("id") == name), None)
    return next(control.iterancestors("form"), None)


def kind_of(field: Element) -> str:
    return field.get("type", "submit" if field.tag == "button" else "text").lower()


def is_submit(control: Element) -> bool:
    return control.tag in ("button", "input") and kind_of(control) in ("submit", "image")


def submitted(
    form: Element,
    base: str,
    button: Element | None = None,
    values: Mapping[str, str] = {},
    without: Collection[Element] = (),
) -> Request | None:
    """The form as it stands, but for the given values, sent by one of its buttons."""
    fields = [pair for pair in _fields(form, without) if pair[0] not in values] + list(values.items())
    action, method = form.get("action", ""), form.get("method", "get")
    if button is not None:
        action, method = button.get("formaction", action), button.get("formmethod", method)
        if (name := button.get("name")) and kind_of(button) == "image":
            fields += [(f"{name}.x", "1"), (f"{name}.y", "1")]
        elif name:
            fields = [*(pair for pair in fields if pair[0] != name), (name, button.get("value", ""))]
    url = absolute(action, base) if action.partition("#")[0].strip() else base
    if not url:
        return None
    if method.lower() != "post":
        return Request(urlsplit(url)._replace(query=urlencode(fields)).geturl())
    kind = ("Content-Type", "application/x-www-form-urlencoded")
    return Request(url, method="POST", body=urlencode(fields).encode(), headers=(kind,))


def postback_of(control: Element) -> tuple[str, str] | None:
    """The target and argument that an ASP.NET control sends."""
    found = _POSTBACK.search(" ".join(control.get(name, "") for name in ("href", "onclick", "onchange")))
    return (found[2], found[4]) if found and not is_submit(control) else None


def posted_back(control: Element, base: str, values: Mapping[str, str] = {}) -> Request | None:
    event, form = postback_of(control), form_of(control)
    if not event or form is None:
        return None
    return submitted(form, base, values={**values, "__EVENTTARGET": event[0], "__EVENTARGUMENT": event[1]})


def value_of(option: Element) -> str:
    return option.get("value", line_text(option))


def chosen_in(select: Element) -> list[Element]:
    options = list(select.iter("option"))
    selected = [option for option in options if option.get("selected") is not None]
    return selected if select.get("multiple") is not None else selected[-1:] or options[:1]


def _fields(form: Element, without: Collection[Element]) -> Iterator[tuple[str, str]]:
    for field in form.iter("input", "select", "textarea"):
        name, kind = field.get("name"), kind_of(field)
        if not name or field.get("disabled") is not None or kind in _NOT_SENT or field in without:
            continue
        if field.tag == "select":
            yield from ((name, value_of(option)) for option in chosen_in(field) if option.get("disabled") is None)
        elif field.tag == "textarea":
            yield name, field.text or ""
        elif kind not in ("checkbox", "radio"):
            yield name, field.get("value", "")
        elif field.get("checked") is not None:
            yield name, field.get("value", "on")
